//! Hands the game to `grid-core`: how a board is dealt, and where the options and lessons are.

use anyhow::{Result, anyhow};
use grid_core::{
    Cancel, ConsolePage, Control, DealRequest, GamePreset, GameSpec, Journal, Lang, Lesson,
    OptionSpec, Pos, Source, Start, Store, usage_error,
};

use crate::console::{self, MinesConsole, course};
use crate::lessons::Losses;
use crate::options::{self, MinesParams};
use crate::rules::{Board, FieldSpec, Game, Logic};
use crate::{deal, formats, text};

/// A grade is checked before the game begins only on a field of at most this many tiles.
const MAX_TILES_TO_CHECK: usize = 400;

impl GameSpec for MinesConsole {
    type Params = MinesParams;

    fn presets() -> Vec<GamePreset> {
        options::presets()
    }

    fn new_board(
        params: &MinesParams,
        _previous: Option<&Journal<Game>>,
        request: &DealRequest,
    ) -> Result<Game> {
        let spec = params.spec();
        let logic = params.logic();
        match &request.start {
            Start::Board(source) => Ok(Game::from_board(formats::read_board(source)?)),
            Start::Daily(seed) => deal_daily(spec, *seed, request),
            Start::Seed(seed) => {
                if logic.grade().is_some() && spec.size.area() <= MAX_TILES_TO_CHECK {
                    check_grade_is_possible(spec, logic, *seed, request)?;
                }
                Ok(Game::from_seed(spec, logic, *seed))
            }
        }
    }

    fn settings() -> &'static [OptionSpec] {
        options::SETTINGS
    }

    fn page_controls() -> Vec<&'static [Control]> {
        console::page_controls()
    }

    fn lessons() -> Vec<Lesson> {
        course::lessons()
    }

    fn open_lesson(lesson: &Lesson) -> Option<ConsolePage<Game>> {
        course::page(lesson, Vec::new())
    }

    fn read_replay(source: &Source) -> Result<Journal<Game>> {
        formats::read_game(source)
    }

    fn record_notes(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        let losses = Losses::of(kind, store, cancel);
        text::lessons::costliest_pattern(lang, &losses).into_iter().collect()
    }
}

/// Deals the board of the day. It needs no guess, and its middle tile is open from the start, so
/// that every player gets the same mines.
fn deal_daily(spec: FieldSpec, seed: u64, request: &DealRequest) -> Result<Game> {
    let logic = Logic::NoGuess;
    let start = spec.middle();
    match deal::field(spec, logic, seed, start, request.cancel) {
        Ok(field) => Ok(Game::from_board(Board { field, start: Some(start) }).with_logic(logic)),
        Err(cause) => Err(anyhow!(text::dealing::refusal(request.lang, spec, logic, None, cause))),
    }
}

/// Refuses a grade that no field of this size and number of mines seems to have, so that the player
/// hears of it before the game begins. It tries a start in the middle, and then one in a corner.
///
/// The field that it finds is thrown away. The mines that a seed deals depend on the first tile that
/// the player opens, which is not known yet, so that move runs a search of its own.
fn check_grade_is_possible(
    spec: FieldSpec,
    logic: Logic,
    seed: u64,
    request: &DealRequest,
) -> Result<()> {
    if deal::field(spec, logic, seed, spec.middle(), request.cancel).is_ok() {
        return Ok(());
    }
    let corner = Pos::new(0, 0);
    if let Err(cause) = deal::field(spec, logic, seed, corner, request.cancel) {
        return Err(usage_error(text::dealing::refusal(request.lang, spec, logic, None, cause)));
    }
    Ok(())
}
