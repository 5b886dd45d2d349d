//! What the game tells `grid-core` about itself: its presets, its list of decks, and how it deals.

mod deal;
mod namesakes;
mod record_notes;
mod tally;

use anyhow::Result;
use grid_core::{
    Cancel, DealRequest, GameList, GamePage, GamePreset, GameSpec, Journal, Lang, MenuLink,
    OptionSpec, PageAction, Screen, Size, Store,
};

use crate::console::CoupleConsole;
use crate::deck::built_in;
use crate::deck::{DeckId, pictures};
use crate::game::Game;
use crate::options::{DEFAULT_SIZE, GameParams, OPTIONS_ABOVE_DECK_LIST, SETTINGS};
use crate::pages::{PreviewPage, SetupPage, deck_list};
use crate::rules::{Level, Players, Seconds};
use crate::text::{self, menu};
use crate::view;

impl GameSpec for CoupleConsole {
    type Params = GameParams;

    fn presets() -> Vec<GamePreset> {
        Self::presets_after(&GameParams::default())
    }

    /// Who plays and what is on the cards are separate choices, so a preset for one keeps the other.
    fn presets_after(last: &GameParams) -> Vec<GamePreset> {
        let same_players = last.with_default_cards();
        let large = GameParams { size: Some(Size::new(6, 6)), ..same_players.clone() };
        let unseen = GameParams { preview: Some(Seconds::ZERO), ..same_players.clone() };
        let animals =
            GameParams { deck: Some(DeckId::named(built_in::ANIMALS)), ..same_players.clone() };
        let pictures = GameParams {
            deck: Some(DeckId::named(pictures::NAME)),
            size: Some(GameParams::SIZE_FOR_CHILDREN),
            ..same_players.clone()
        };
        let word_race =
            GameParams { deck: Some(DeckId::named("korean")), is_face_up: true, ..same_players };
        let two_players = last.with_players(Players::People(2));
        let easy_rival = last.with_players(Players::Computer(Level::Easy));
        let hard_rival = last.with_players(Players::Computer(Level::Perfect));
        vec![
            GamePreset::new('1', menu::ORIGINAL, GameParams::default()),
            GamePreset::new('2', menu::MORE_CARDS, large),
            GamePreset::new('3', menu::UNSEEN, unseen),
            GamePreset::new('4', menu::TWO_PLAYERS, two_players),
            GamePreset::new('5', menu::EASY_RIVAL, easy_rival),
            GamePreset::new('6', menu::HARD_RIVAL, hard_rival),
            GamePreset::new('7', menu::ANIMALS, animals),
            GamePreset::new('8', menu::WORD_RACE, word_race),
            GamePreset::new('9', menu::PICTURES, pictures),
        ]
    }

    fn new_board(
        params: &GameParams,
        previous: Option<&Journal<Game>>,
        request: &DealRequest,
    ) -> Result<Game> {
        deal::new_game(params, previous, request)
    }

    /// A game with a deck must read the deck and the saved games, which `Rules::redeal` cannot.
    fn next_params(start: &Game) -> Option<GameParams> {
        if start.deck.is_some() { Some(GameParams::of_game(start)) } else { None }
    }

    fn warnings(game: &Game, lang: Lang) -> Vec<String> {
        match game.file_report() {
            Some(report) if !report.is_confirmed => text::doubts::with_flags(lang, &report.deck),
            _ => Vec::new(),
        }
    }

    /// The menu shows the preview of a file that is new, has changed, or has lessons to choose from.
    /// From the command line, only a doubt that the player has not yet seen holds up the game.
    fn page_before_game(
        game: &Game,
        params: GameParams,
        is_from_menu: bool,
    ) -> Option<Box<dyn GamePage>> {
        let report = game.file_report()?;
        let id = game.deck_id().filter(|id| id.can_reload())?;
        let needs_preview = if is_from_menu {
            !report.is_confirmed || !report.deck.lessons.is_empty()
        } else {
            !report.is_confirmed && !report.deck.doubts.is_empty()
        };
        if needs_preview { Some(Box::new(PreviewPage::new(id.clone(), params))) } else { None }
    }

    fn draw_sample(params: &GameParams, lang: Lang, screen: &mut Screen) {
        // A narrow place shows the board on its side, so that the cards can be larger.
        let room = screen.size();
        let mut size = params.size.unwrap_or(DEFAULT_SIZE);
        if 2 * room.width < 3 * room.height && size.width > size.height {
            size = Size::new(size.height, size.width);
        }
        view::sample::draw(&deal::sample_game(params, size), lang, screen);
    }

    fn menu_links() -> &'static [MenuLink] {
        &[MenuLink {
            key: 'p',
            title: text::setup::TITLE,
            note: text::setup::NOTE,
            open: || PageAction::Open(Box::new(SetupPage::default())),
        }]
    }

    fn other_records(store: &Store, lang: Lang) -> Option<String> {
        tally::line(store, lang)
    }

    fn settings() -> &'static [OptionSpec] {
        SETTINGS
    }

    fn list() -> Option<GameList> {
        Some(GameList {
            title: menu::DECKS,
            note: menu::DECKS_NOTE,
            option_names: OPTIONS_ABOVE_DECK_LIST,
            find_items: deck_list::items,
        })
    }

    fn record_notes(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        record_notes::lines(kind, store, lang, cancel)
    }
}
