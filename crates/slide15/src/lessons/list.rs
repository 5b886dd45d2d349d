//! The table of the lessons. To add one, give it a row here and its words in `text::lessons`.

use grid_core::Size;

use super::spec::LessonSpec;
use crate::text;

/// The lessons, in the order in which they are taught.
pub(super) const LESSONS: &[LessonSpec] = &[
    LessonSpec {
        name: "tile",
        text: text::lessons::ONE_TILE,
        size: Size::new(3, 3),
        stages: 0..1,
        starts_swapped: false,
    },
    LessonSpec {
        name: "next",
        text: text::lessons::NEXT_TILE,
        size: Size::new(4, 4),
        stages: 1..2,
        starts_swapped: false,
    },
    LessonSpec {
        name: "pair",
        text: text::lessons::LAST_TWO_OF_ROW,
        size: Size::new(4, 4),
        stages: 2..3,
        starts_swapped: false,
    },
    LessonSpec {
        name: "swapped",
        text: text::lessons::SWAPPED_PAIR,
        size: Size::new(4, 4),
        stages: 2..3,
        starts_swapped: true,
    },
    LessonSpec {
        name: "column",
        text: text::lessons::LAST_TWO_OF_COLUMN,
        size: Size::new(4, 4),
        stages: 4..5,
        starts_swapped: false,
    },
    LessonSpec {
        name: "three",
        text: text::lessons::LAST_THREE,
        size: Size::new(3, 3),
        stages: 3..4,
        starts_swapped: false,
    },
    LessonSpec {
        name: "two-rows",
        text: text::lessons::LAST_TWO_ROWS,
        size: Size::new(4, 2),
        stages: 0..3,
        starts_swapped: false,
    },
    LessonSpec {
        name: "3x3",
        text: text::lessons::WHOLE_3X3,
        size: Size::new(3, 3),
        stages: 0..4,
        starts_swapped: false,
    },
    LessonSpec {
        name: "colours",
        text: text::lessons::COLOURS,
        size: Size::new(4, 4),
        stages: 0..5,
        starts_swapped: false,
    },
    LessonSpec {
        name: "4x4",
        text: text::lessons::WHOLE_4X4,
        size: Size::new(4, 4),
        stages: 0..9,
        starts_swapped: false,
    },
    LessonSpec {
        name: "5x5",
        text: text::lessons::WHOLE_5X5,
        size: Size::new(5, 5),
        stages: 0..16,
        starts_swapped: false,
    },
];
