//! Every option and setting of the game. Each becomes a flag, a row in the menu and a line of the
//! settings file.
//!
//! A *setting* changes how any game looks or is controlled. To add one, declare it here, list it in
//! [`SETTINGS`], and read it where it matters, as in `STAY.is_on(table.settings())`.
//!
//! An *option* chooses what is dealt. To add one, declare it here, list it in `OPTIONS`, and give it a
//! field in [`GameParams`] with a line in `decode` and in `encode`. Then use the field in `new_board`
//! in `program.rs`. The next game keeps only the size, unless `next_params` there asks for more.
//!
//! An option that changes the rules needs more: see "Adding an option" in `docs/architecture.md`.

use anyhow::Result;
use grid_core::{HIDE_CLOCK, OptionSpec, OptionValues, Params, Size, View};

use crate::rules::{kind_of, read_size};

// The options.

/// The size of the original game's board. It must agree with the default value of [`SIZE`].
pub(crate) const DEFAULT_SIZE: Size = Size::new(5, 5);

const SUGGESTED_SIZES: &[&str] = &["2x2", "3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"];

const SIZE: OptionSpec = OptionSpec::text("size", ["크기", "Size"], "WxH", SUGGESTED_SIZES)
    .help(["2x2부터 10x10까지. 4x4가 15 퍼즐입니다", "From 2x2 to 10x10; 4 is the 15-puzzle"])
    .default_value("5x5")
    .allowed_with_board();

const FEWEST: OptionSpec = OptionSpec::switch("fewest", ["최소 이동", "Fewest moves"])
    .help([
        "무르기는 자유이고, 알려진 최소 이동과의 차이가 점수입니다",
        "Play for the fewest moves, with free undo, against the best known",
    ])
    .allowed_with_board();

/// The values of all the options.
pub(crate) struct GameParams {
    /// The size, or `None` if it was left out. A given board may then have any size.
    pub(crate) size: Option<Size>,
    /// True if the game is played for the fewest moves, and not for the best time.
    pub(crate) is_for_fewest_moves: bool,
}

impl GameParams {
    pub(crate) fn size_or_default(&self) -> Size {
        self.size.unwrap_or(DEFAULT_SIZE)
    }

    /// Returns the options for an ordinary game on a square board.
    pub(crate) fn square(side: usize) -> Self {
        Self { size: Some(Size::new(side, side)), is_for_fewest_moves: false }
    }

    /// Returns the options for a game for the fewest moves.
    pub(crate) fn fewest_moves(size: Size) -> Self {
        Self { size: Some(size), is_for_fewest_moves: true }
    }
}

impl Params for GameParams {
    const OPTIONS: &[OptionSpec] = &[SIZE, FEWEST];

    fn decode(values: &OptionValues) -> Result<Self> {
        Ok(Self { size: SIZE.parse(values, read_size)?, is_for_fewest_moves: FEWEST.is_on(values) })
    }

    fn encode(&self) -> OptionValues {
        OptionValues::default()
            .with_option(&SIZE, self.size)
            .with_switch(&FEWEST, self.is_for_fewest_moves)
    }

    fn kind(&self) -> String {
        kind_of(self.size_or_default(), self.is_for_fewest_moves)
    }
}

// The settings.

/// The settings, in the order of the menu and of `--help`.
pub(crate) const SETTINGS: &[OptionSpec] = &[View::SETTING, INVERT, HOVER, STAY, HIDE_CLOCK];

pub(crate) const INVERT: OptionSpec =
    OptionSpec::switch("invert", ["키로 타일 움직이기", "Keys move the tile"])
        .help(["키가 빈칸 대신 타일을 움직입니다", "Let the keys move the tile, and not the blank"])
        .saved_with_game();

pub(crate) const HOVER: OptionSpec = OptionSpec::switch("hover", ["포인터 따라가기", "Hover"])
    .help(["빈칸이 마우스 포인터를 따라갑니다", "Let the blank follow the pointer"])
    .saved_with_game();

pub(crate) const STAY: OptionSpec =
    OptionSpec::switch("stay", ["맞춘 뒤에도 계속", "Stay after a win"])
        .help(["다 맞춰도 프로그램이 끝나지 않습니다", "Stay after a win, for the next game"]);
