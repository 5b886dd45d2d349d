//! Hands the game to `grid-core`: how a board is dealt, and where the options and lessons are.

use anyhow::{Result, anyhow};
use grid_core::{
    Cancel, ConsolePage, Control, DealRequest, GamePreset, GameSpec, Journal, Lang, Lesson,
    MenuLink, OptionSpec, Pos, Rules, Screen, Source, Start, Store, usage_error,
};

use crate::console::{self, MinesConsole, course};
use crate::lessons::Losses;
use crate::library::folders;
use crate::options::{self, MinesParams};
use crate::rules::{Board, FieldSpec, Game, Logic, Move, MoveKind};
use crate::{deal, formats, pages, puzzles, text, view};

/// A grade is checked before the game begins only on a field of at most this many tiles.
const MAX_TILES_TO_CHECK: usize = 400;

impl GameSpec for MinesConsole {
    type Params = MinesParams;

    fn presets() -> Vec<GamePreset> {
        options::presets(&MinesParams::default())
    }

    fn presets_after(last: &MinesParams) -> Vec<GamePreset> {
        options::presets(last)
    }

    fn new_board(
        params: &MinesParams,
        _previous: Option<&Journal<Game>>,
        request: &DealRequest,
    ) -> Result<Game> {
        let spec = params.spec();
        let logic = params.logic();
        let game = match &request.start {
            Start::Board(source) => Game::from_board(formats::read_board(source)?),
            Start::Daily(seed) => deal_daily(spec, *seed, request)?,
            Start::Seed(seed) => {
                let mut game = Game::from_seed(spec, logic, *seed);
                if logic.grade().is_some() && spec.size.area() <= MAX_TILES_TO_CHECK {
                    game.known_first_move = Some(find_first_move(spec, logic, *seed, request)?);
                }
                game
            }
        };
        Ok(params.with_racing_rules(game))
    }

    fn draw_sample(params: &MinesParams, lang: Lang, screen: &mut Screen) {
        if let Some(game) = sample_game(params.spec()) {
            view::sample::draw(&game, Vec::new(), lang, screen);
        }
    }

    fn draw_lesson_sample(lesson: &Lesson, lang: Lang, screen: &mut Screen) {
        course::draw_sample(lesson, lang, screen);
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

    fn menu_links() -> &'static [MenuLink] {
        pages::MENU_LINKS
    }

    fn read_replay(source: &Source) -> Result<Journal<Game>> {
        formats::read_game(source)
    }

    fn other_records(store: &Store, lang: Lang) -> Option<String> {
        let mut sentences = Vec::new();
        let best_run = puzzles::best_run(&store.attempts());
        if best_run > 0 {
            sentences.push(text::puzzles::record(lang, best_run));
        }
        if !folders::added(store).is_empty() {
            sentences.push(text::library::where_records_are(lang));
        }
        if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
    }

    fn record_notes(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        let losses = Losses::of(kind, store, cancel);
        text::lessons::costliest_pattern(lang, &losses).into_iter().collect()
    }
}

/// Makes a game for the picture beside the menu: one opening, with flags on the mines around it.
fn sample_game(spec: FieldSpec) -> Option<Game> {
    const SEED: u64 = 3;
    let start = spec.middle();
    let field = deal::field(spec, Logic::MayNeedGuess, SEED, start, &Cancel::default()).ok()?;
    let mut game = Game::from_board(Board { field, start: Some(start) });
    for pos in spec.size.positions() {
        if game.is_mine(pos) && game.touches_a_number(pos) {
            game.play(&Move::new(MoveKind::Flag, pos));
        }
    }
    Some(game)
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

/// Finds a first move that deals a field of the wanted grade, in the middle or else in a corner.
/// If there is none, the grade is refused, so that the player hears of it before the game begins.
///
/// The mines that a seed deals depend on the first tile, so any other first move needs a new search.
fn find_first_move(
    spec: FieldSpec,
    logic: Logic,
    seed: u64,
    request: &DealRequest,
) -> Result<Move> {
    let search_from = |start: Pos| {
        let field = deal::field(spec, logic, seed, start, request.cancel)?;
        Ok(Move { field: Some(field.into()), ..Move::new(MoveKind::Open, start) })
    };
    search_from(spec.middle()).or_else(|_| search_from(Pos::new(0, 0))).map_err(|cause| {
        usage_error(text::dealing::refusal(request.lang, spec, logic, None, cause))
    })
}
