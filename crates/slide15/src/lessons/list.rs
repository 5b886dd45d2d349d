//! The table of the lessons. To add one, give it a row here and its words in `text::lessons`.

use grid_core::Size;

use super::spec::{Guidance, LessonSpec, Start};
use crate::text;

/// What the first lesson begins with. It is two moves from the goal, and is not recorded.
pub(super) const WARM_UP: LessonSpec = LessonSpec {
    name: "warm-up",
    text: text::lessons::THE_GAME,
    size: Size::new(3, 3),
    stages: 0..4,
    start: Start::NearlySolved,
    guidance: Guidance::Step,
};

/// The lessons, in the order in which they are taught.
pub(super) const LESSONS: &[LessonSpec] = &[
    LessonSpec {
        name: "tile",
        text: text::lessons::ONE_TILE,
        size: Size::new(3, 3),
        stages: 0..1,
        start: Start::Any,
        guidance: Guidance::Way,
    },
    LessonSpec {
        name: "next",
        text: text::lessons::NEXT_TILE,
        size: Size::new(4, 4),
        stages: 1..2,
        start: Start::Any,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "pair",
        text: text::lessons::LAST_TWO_OF_ROW,
        size: Size::new(4, 4),
        stages: 2..3,
        start: Start::WithoutTrap,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "swapped",
        text: text::lessons::SWAPPED_PAIR,
        size: Size::new(4, 4),
        stages: 2..3,
        start: Start::Swapped,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "column",
        text: text::lessons::LAST_TWO_OF_COLUMN,
        size: Size::new(4, 4),
        stages: 4..5,
        start: Start::Any,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "three",
        text: text::lessons::LAST_THREE,
        size: Size::new(3, 3),
        stages: 3..4,
        start: Start::Any,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "two-rows",
        text: text::lessons::LAST_TWO_ROWS,
        size: Size::new(4, 2),
        stages: 0..3,
        start: Start::Any,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "3x3",
        text: text::lessons::WHOLE_3X3,
        size: Size::new(3, 3),
        stages: 0..4,
        start: Start::Any,
        guidance: Guidance::Step,
    },
    LessonSpec {
        name: "colours",
        text: text::lessons::COLOURS,
        size: Size::new(4, 4),
        stages: 0..5,
        start: Start::Any,
        guidance: Guidance::None,
    },
    LessonSpec {
        name: "4x4",
        text: text::lessons::WHOLE_4X4,
        size: Size::new(4, 4),
        stages: 0..9,
        start: Start::Any,
        guidance: Guidance::None,
    },
    LessonSpec {
        name: "5x5",
        text: text::lessons::WHOLE_5X5,
        size: Size::new(5, 5),
        stages: 0..16,
        start: Start::Any,
        guidance: Guidance::None,
    },
];
