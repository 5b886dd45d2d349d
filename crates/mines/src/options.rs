//! Every option and setting of the game, and the presets in its menu.
//!
//! An option chooses what is dealt, and a setting changes how a game looks or is played. `grid-core`
//! makes the flag, the row in the menu and the line in the settings file from each declaration.
//!
//! - To add a setting, declare it here and list it in [`SETTINGS`]. Then read it where it matters:
//!   from `table.settings()` in `console`, or from `picture.settings` in `view`. The lessons draw with
//!   `view` too, so a setting that is read there also applies to them.
//! - To add an option, declare it here, list it in `OPTIONS`, and give it a field in [`MinesParams`]
//!   with a line in `decode` and in `encode`. Then use the field in `program.rs`. The next game comes
//!   from `Game::redeal`, which keeps only what is named there.
//!
//! An option that changes the rules needs more: see "Adding an option" in `docs/architecture.md`.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use grid_core::{
    GamePreset, HIDE_CLOCK, OptionSpec, OptionValues, Params, Rules, Size, usage_error,
};

use crate::rules::{FieldSpec, FirstTileRule, Game, Grade, Level, Logic};
use crate::text::kinds::GRADE_LABELS;
use crate::text::presets as title;

// The options.

const LEVEL: OptionSpec = OptionSpec::one_of(
    "level",
    ["난이도", "Level"],
    &[
        ("", ["기본 (초급)", "default (beginner)"]),
        ("beginner", ["초급", "beginner"]),
        ("intermediate", ["중급", "intermediate"]),
        ("expert", ["고급", "expert"]),
    ],
)
.help([
    "9x9에 지뢰 10개, 16x16에 40개, 30x16에 99개. 고르지 않으면 초급",
    "9x9 with 10 mines (the usual one), 16x16 with 40, or 30x16 with 99",
])
.conflicts_with(&["size", "mines"]);

const SIZE: OptionSpec = OptionSpec::text(
    "size",
    ["크기", "Size"],
    "WxH",
    &["", "8x8", "12x12", "20x14", "30x20", "60x40"],
)
.value_labels(&[("", ["난이도대로", "set by the level"])])
.help(["한 변은 1부터 255까지, 모두 2칸 이상", "A field of your own, from 2x1 to 255x255"]);

const MINES: OptionSpec = OptionSpec::text(
    "mines",
    ["지뢰", "Mines"],
    "N",
    &["", "5", "10", "20", "40", "60", "99", "130"],
)
.value_labels(&[("", ["크기에 맞게", "to suit the size"])])
.help([
    "1개부터 칸 수보다 하나 적게까지. 비우면 여섯 칸에 하나쯤",
    "From 1 to all tiles but one; usually a level's, or else 1 tile in 6",
]);

const NO_GUESS: OptionSpec = OptionSpec::switch("no-guess", ["추측 없음", "No guessing"]).help([
    "추측 없이 풀 수 있는 판만 나옵니다",
    "Deal only boards that can be cleared without a guess",
]);

const LOGIC: OptionSpec = OptionSpec::one_of(
    "logic",
    ["논리 등급", "Logic"],
    &[
        ("", ["상관없음", "any"]),
        GRADE_LABELS[0],
        GRADE_LABELS[1],
        GRADE_LABELS[2],
        GRADE_LABELS[3],
    ],
)
.help([
    "추측 없이, 이만큼의 추리가 필요한 판만 나옵니다",
    "Deal only no-guess boards that need this much reasoning",
]);

const FIRST_TILE: OptionSpec = OptionSpec::one_of(
    "first",
    ["첫 칸", "First tile"],
    &[
        ("empty", ["둘레까지 안전", "opens an area"]),
        ("safe", ["첫 칸만 안전", "only safe, as in the rankings"]),
    ],
)
.help([
    "'첫 칸만 안전'은 순위 사이트의 규칙으로, 기록이 따로 남습니다. 이대로 시작하면 메뉴의 난이도에도 계속 적용됩니다",
    "'safe' is the ranking sites' rule: the first tile may be a number. It has its own \
     records, and the menu's levels keep it",
])
.conflicts_unless_default(&["no-guess", "logic", "daily", "board"])
.allowed_with_board();

const FLAG_CHORDS: OptionSpec = OptionSpec::switch("flag-chords", ["한꺼번에 깃발", "Flag chords"])
    .help([
        "숫자에서 오른쪽 클릭이나 f: 닫힌 이웃이 모두 지뢰면 깃발을 꽂습니다. 기록이 따로 남고, 이대로 시작하면 계속 적용됩니다",
        "A right click or f on a number flags its neighbours if all must be mines. It has its own \
         records, and the menu's levels keep it",
    ])
    .allowed_with_board();

/// The options that the player gave for the next game. A field is `None` if its option was left out.
#[derive(Clone, Copy, Default)]
pub(crate) struct MinesParams {
    level: Option<Level>,
    size: Option<Size>,
    mines: Option<usize>,
    no_guess: bool,
    grade: Option<Grade>,
    first_tile_rule: Option<FirstTileRule>,
    has_flag_chords: bool,
}

impl MinesParams {
    /// Returns the size and the number of mines, with defaults for whatever was left out.
    pub(crate) fn spec(&self) -> FieldSpec {
        let default = FieldSpec::from_options(self.level, self.size, self.grade);
        FieldSpec { size: default.size, mines: self.mines.unwrap_or(default.mines) }
    }

    pub(crate) fn logic(&self) -> Logic {
        Logic::new(self.no_guess, self.grade)
    }

    /// Gives `game` the rules for racing that were chosen.
    pub(crate) fn with_racing_rules(&self, mut game: Game) -> Game {
        game.first_tile_rule = self.first_tile_rule.unwrap_or_default();
        game.has_flag_chords = self.has_flag_chords;
        game
    }
}

impl Params for MinesParams {
    const OPTIONS: &[OptionSpec] = &[LEVEL, SIZE, MINES, NO_GUESS, LOGIC, FIRST_TILE, FLAG_CHORDS];

    fn decode(values: &OptionValues) -> Result<Self> {
        let grade = LOGIC.parse(values, parse_variant)?;
        let level = LEVEL.parse(values, parse_variant)?;
        let size = SIZE.parse(values, parse_size)?;
        // The number of mines comes last, because it is checked against the size that the rest give.
        let field_size = FieldSpec::from_options(level, size, grade).size;
        let mines = MINES.parse(values, |text| parse_mines(text, field_size))?;
        let params = Self {
            level,
            size,
            mines,
            no_guess: NO_GUESS.is_on(values),
            grade,
            first_tile_rule: FIRST_TILE.parse(values, parse_variant)?,
            has_flag_chords: FLAG_CHORDS.is_on(values),
        };
        // Flags and the form refuse this earlier, but a settings file may have been edited.
        if params.first_tile_rule == Some(FirstTileRule::Safe)
            && params.logic() != Logic::MayNeedGuess
        {
            return Err(usage_error("a game that needs no guess cannot have '--first safe'"));
        }
        Ok(params)
    }

    fn encode(&self) -> OptionValues {
        OptionValues::default()
            .with_option(&LEVEL, self.level.and_then(variant_name))
            .with_option(&SIZE, self.size)
            .with_option(&MINES, self.mines)
            .with_switch(&NO_GUESS, self.no_guess)
            .with_option(&LOGIC, self.grade.and_then(variant_name))
            .with_option(&FIRST_TILE, self.first_tile_rule.and_then(variant_name))
            .with_switch(&FLAG_CHORDS, self.has_flag_chords)
    }

    fn kind(&self) -> String {
        // The kind of a game does not depend on its seed.
        self.with_racing_rules(Game::from_seed(self.spec(), self.logic(), 0)).kind()
    }
}

/// Parses the name of a level or a grade, in upper or lower case.
fn parse_variant<T: ValueEnum>(name: &str) -> Result<T> {
    let ignore_case = true;
    T::from_str(name, ignore_case).map_err(|message| anyhow!(message))
}

/// Returns the name that [`parse_variant`] reads as `variant`.
fn variant_name(variant: impl ValueEnum) -> Option<String> {
    Some(variant.to_possible_value()?.get_name().to_owned())
}

fn parse_size(text: &str) -> Result<Size> {
    let size = text.parse()?;
    FieldSpec::check_size(size)?;
    Ok(size)
}

/// Parses a number of mines, and checks that a field of `size` can hold that many.
fn parse_mines(text: &str, size: Size) -> Result<usize> {
    let mines = text.trim().parse().map_err(|_| anyhow!("write a whole number"))?;
    Ok(FieldSpec::new(size, mines)?.mines)
}

// The presets.

/// The size of the first board for children.
pub(crate) const CHILDRENS_SIZE: Size = Size::new(6, 6);

/// Lists the games that the menu starts with one key. They keep the rules for racing that the
/// `last` game had, as far as those fit.
pub(crate) fn presets(last: &MinesParams) -> Vec<GamePreset> {
    let no_options = MinesParams { has_flag_chords: last.has_flag_chords, ..Default::default() };
    let racing = MinesParams { first_tile_rule: last.first_tile_rule, ..no_options };
    let beginner = MinesParams { level: Some(Level::Beginner), ..racing };
    let intermediate = MinesParams { level: Some(Level::Intermediate), ..racing };
    let expert = MinesParams { level: Some(Level::Expert), ..racing };
    let easy = MinesParams { grade: Some(Grade::Easy), ..no_options };
    let medium =
        MinesParams { grade: Some(Grade::Medium), level: intermediate.level, ..no_options };
    let hard = MinesParams { grade: Some(Grade::Hard), level: expert.level, ..no_options };
    let evil = MinesParams { grade: Some(Grade::Evil), ..no_options };
    let first_board = MinesParams { size: Some(CHILDRENS_SIZE), mines: Some(4), ..easy };
    vec![
        GamePreset::new('1', title::BEGINNER, beginner),
        GamePreset::new('2', title::INTERMEDIATE, intermediate),
        GamePreset::new('3', title::EXPERT, expert),
        GamePreset::new('4', title::EASY, easy),
        GamePreset::new('5', title::MEDIUM, medium),
        GamePreset::new('6', title::HARD, hard),
        GamePreset::new('7', title::EVIL, evil),
        GamePreset::new('8', title::FIRST_BOARD, first_board),
    ]
}

// The settings.

/// The settings, in the order of their rows in the menu.
pub(crate) const SETTINGS: &[OptionSpec] =
    &[TILE_SIZE, SYMBOLS, QUESTION_MARKS, LEFT_CLICK_CHORDS, HIDE_CLOCK, SPACE_DEALS];

/// The size of a tile on the screen. `view/appearance.rs` gives the cells for each value.
pub(crate) const TILE_SIZE: OptionSpec = OptionSpec::one_of(
    "tiles",
    ["칸 크기", "Tile size"],
    &[
        ("auto", ["창에 맞춤", "fit the window"]),
        ("tiny", ["아주 작게", "tiny"]),
        ("small", ["작게", "small"]),
        ("medium", ["보통", "medium"]),
        ("large", ["크게", "large"]),
        ("larger", ["더 크게", "larger"]),
        ("huge", ["아주 크게", "huge"]),
    ],
)
.help(["창보다 큰 판은 스크롤됩니다", "How large the tiles are; a field that does not fit scrolls"])
.saved_with_game();

pub(crate) const SYMBOLS: OptionSpec =
    OptionSpec::switch("symbols", ["F와 * 대신 그림 기호", "Symbols for F and *"]).help([
        "F와 * 대신 기호를 씁니다. 칸이 어긋나면 끄세요",
        "Draw flags and mines as symbols, which some terminals make too wide",
    ]);

pub(crate) const QUESTION_MARKS: OptionSpec =
    OptionSpec::switch("questions", ["물음표", "Question marks"])
        .help([
            "깃발을 빼면 물음표가 남습니다",
            "Let a flag that is taken off leave a question mark",
        ])
        .saved_with_game();

pub(crate) const LEFT_CLICK_CHORDS: OptionSpec =
    OptionSpec::switch("left-chords", ["왼쪽 클릭으로 이웃 열기", "Click opens neighbours"])
        .help([
            "깃발을 다 꽂은 숫자를 클릭하면 이웃이 열립니다",
            "A left click on a number whose flags are placed opens its neighbours",
        ])
        .default_value("true")
        .without_flag()
        .saved_with_game();

pub(crate) const SPACE_DEALS: OptionSpec =
    OptionSpec::switch("space-deals", ["Space로 새 판", "Space key plays again"]).help([
        "끝난 판에서 칸을 여는 키를 누르면 새 판이 나옵니다",
        "On a finished board, let the keys that open a tile deal the next game",
    ]);
