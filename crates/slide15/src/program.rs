//! What the menu and the flags offer: the kinds of game, and the settings.

use anyhow::{Result, ensure};
use grid_core::{
    Console, Control, Field, Lesson, Opening, Order, Preset, Program, Size, Start, View,
    usage_error,
};

use crate::console::{ReviewPage, STAY, Slide15};
use crate::lessons::{Drill, LESSONS};
use crate::reading::Reader;
use crate::rules::{Board, read_size};
use crate::solver::{Effort, MOST_CELLS_TO_PROVE, Metric, Watch, solve};
use crate::view::steering::{HOVER, INVERT};

pub(crate) const USUAL_SIZE: Size = Size::new(5, 5);

const SIZES: &[&str] = &["2x2", "3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"];

impl Program for Slide15 {
    const FIELDS: &[Field] = &[
        Field::text("size", ["크기", "Size"], "WxH", SIZES)
            .about([
                "2x2부터 10x10까지. 4x4가 15 퍼즐입니다",
                "From 2x2 to 10x10; 4 is the 15-puzzle",
            ])
            .usually("5x5")
            .suiting_a_board(),
        Field::switch("fewest", ["최소 이동", "Fewest moves"])
            .about([
                "무르기는 자유이고, 알려진 최소 이동과의 차이가 점수입니다",
                "Play for the fewest moves, with free undo, against the best known",
            ])
            .suiting_a_board(),
    ];

    const PRESETS: &[Preset] = &[
        Preset::new('3', ["8 퍼즐", "8-puzzle"], &[("size", "3x3")], "3x3"),
        Preset::new('4', ["15 퍼즐", "15-puzzle"], &[("size", "4x4")], "4x4"),
        Preset::new('5', ["24 퍼즐", "24-puzzle"], &[("size", "5x5")], "5x5"),
        Preset::new('6', ["35 퍼즐", "35-puzzle"], &[("size", "6x6")], "6x6"),
        Preset::new('7', ["48 퍼즐", "48-puzzle"], &[("size", "7x7")], "7x7"),
        Preset::new('8', ["63 퍼즐", "63-puzzle"], &[("size", "8x8")], "8x8"),
        Preset::new('9', ["80 퍼즐", "80-puzzle"], &[("size", "9x9")], "9x9"),
        Preset::new(
            '0',
            ["4x4 최소 이동", "4x4 fewest moves"],
            &[("size", "4x4"), ("fewest", "true")],
            "4x4 fewest",
        ),
    ];

    const SETTINGS: &[Field] = &[View::SETTING, INVERT, HOVER, STAY];

    const LESSONS: &[Lesson] = &LESSONS;

    const PAGES: &[&[Control]] = &[Drill::CONTROLS, ReviewPage::CONTROLS];

    fn deal(order: &Order<Board>) -> Result<Board> {
        let size = order.value("size", read_size)?.unwrap_or(USUAL_SIZE);
        let mut board = match &order.start {
            Start::Seed(seed) | Start::Daily(seed) => Board::deal(size, *seed),
            Start::Board(source) => {
                let (_, board) = Reader { size: Some(size), ..Reader::default() }.one(source)?;
                let (name, own) = (source.name(), board.size());
                ensure!(
                    !board.is_solved(),
                    "{name}: this board is already solved: give a mixed one"
                );
                ensure!(
                    size == own || size == USUAL_SIZE,
                    usage_error(format!("{name}: this board is {own}, but --size is {size}"))
                );
                board
            }
        };
        if order.kind.is_on("fewest") {
            // On a small board the deep search nearly always ends early, with a proof.
            let effort = if board.size().area() <= MOST_CELLS_TO_PROVE {
                Effort::Deep
            } else {
                Effort::Quick
            };
            board.target =
                Some(solve(&board, effort, Metric::Moves, &Watch::until(order.cancel)).moves.len());
        }
        Ok(board)
    }

    fn lesson(lesson: &Lesson) -> Option<Opening<Board>> {
        Drill::open(lesson)
    }
}
