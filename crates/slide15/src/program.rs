//! What the game tells `grid-core` about itself: its presets, its pages, and how it deals.

use anyhow::{Result, bail};
use grid_core::{
    Cancel, Console, ConsolePage, Control, DealRequest, GamePreset, GameSpec, Journal, Lang,
    Lesson, OptionSpec, Pos, Rect, Screen, Size, Source, Start, Store, usage_error,
};

use crate::console::{ReviewPage, Slide15};
use crate::lessons::{self, LessonPage};
use crate::method::StageRecords;
use crate::options::{DEFAULT_SIZE, GameParams, SETTINGS};
use crate::reading::Reader;
use crate::rules::Board;
use crate::solver::{Effort, MAX_CELLS_TO_PROVE, Metric, Progress, solve};
use crate::text::{self, presets};
use crate::view::sample;

impl GameSpec for Slide15 {
    type Params = GameParams;

    fn presets() -> Vec<GamePreset> {
        vec![
            GamePreset::new('3', presets::PUZZLE_8, GameParams::square(3)),
            GamePreset::new('4', presets::PUZZLE_15, GameParams::square(4)),
            GamePreset::new('5', presets::PUZZLE_24, GameParams::square(5)),
            GamePreset::new('6', presets::PUZZLE_35, GameParams::square(6)),
            GamePreset::new('7', presets::PUZZLE_48, GameParams::square(7)),
            GamePreset::new('8', presets::PUZZLE_63, GameParams::square(8)),
            GamePreset::new('9', presets::PUZZLE_80, GameParams::square(9)),
            GamePreset::new('0', presets::FEWEST_4X4, GameParams::fewest_moves(Size::new(4, 4))),
        ]
    }

    fn new_board(
        params: &GameParams,
        _previous: Option<&Journal<Board>>,
        request: &DealRequest,
    ) -> Result<Board> {
        let mut board = match &request.start {
            Start::Seed(seed) | Start::Daily(seed) => Board::deal(params.size_or_default(), *seed),
            Start::Board(source) => read_given_board(source, params.size)?,
        };
        if params.is_for_fewest_moves {
            board.target = Some(find_target(&board, request.cancel));
        }
        Ok(board)
    }

    /// A game for the fewest moves needs the solver to find its target, which is too slow for
    /// `Rules::redeal`.
    fn next_params(start: &Board) -> Option<GameParams> {
        if start.target.is_some() { Some(GameParams::fewest_moves(start.size())) } else { None }
    }

    fn draw_sample(params: &GameParams, _lang: Lang, screen: &mut Screen) {
        const SEED: u64 = 1;
        let board = Board::deal(params.size_or_default(), SEED);
        sample::draw(&board, Rect::new(Pos::default(), screen.size()), screen);
    }

    fn settings() -> &'static [OptionSpec] {
        SETTINGS
    }

    fn page_controls() -> Vec<&'static [Control]> {
        vec![LessonPage::CONTROLS, ReviewPage::CONTROLS]
    }

    fn lessons() -> Vec<Lesson> {
        lessons::all()
    }

    fn open_lesson(lesson: &Lesson) -> Option<ConsolePage<Board>> {
        lessons::open(lesson)
    }

    fn record_notes(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        text::review::stage_records(lang, &StageRecords::of(kind, store, cancel))
    }
}

/// Reads the board that the player gave with `--board` or in the menu. `size` is that of `--size`.
fn read_given_board(source: &Source, size: Option<Size>) -> Result<Board> {
    let reader = Reader { size: size.or(Some(DEFAULT_SIZE)), ..Reader::default() };
    let board = reader.read_one(source)?;
    let name = source.name();
    if board.is_solved() {
        bail!("{name}: this board is already solved: give a mixed one");
    }
    if let Some(size) = size
        && size != board.size()
    {
        let message = format!("{name}: this board is {}, but --size is {size}", board.size());
        return Err(usage_error(message));
    }
    Ok(board)
}

/// Finds the number of moves to beat in a game for the fewest moves.
fn find_target(board: &Board, cancel: &Cancel) -> usize {
    // On a small board the deep search nearly always ends early, with a proof.
    let is_small = board.size().area() <= MAX_CELLS_TO_PROVE;
    let effort = if is_small { Effort::Deep } else { Effort::Quick };
    let solution = solve(board, effort, Metric::Moves, &Progress::with_cancel(cancel));
    solution.moves.len()
}
