//! What the game tells `grid-core` about itself: its presets, its list of decks, and how it deals.

mod deal;
mod deck_list;
mod record_notes;
mod saved_games;

use anyhow::Result;
use grid_core::{
    Cancel, DealRequest, GameList, GamePreset, GameSpec, Journal, Lang, OptionSpec, Size, Store,
};

use crate::console::CoupleConsole;
use crate::deck::DeckId;
use crate::game::Game;
use crate::options::{GameParams, OPTIONS_ABOVE_DECK_LIST, SETTINGS};
use crate::rules::{Level, Players, Seconds};
use crate::text::menu;

impl GameSpec for CoupleConsole {
    type Params = GameParams;

    fn presets() -> Vec<GamePreset> {
        let large = GameParams { size: Size::new(6, 6), ..GameParams::default() };
        let unseen = GameParams { preview: Some(Seconds::ZERO), ..GameParams::default() };
        let word_race = GameParams { is_face_up: true, ..with_deck("korean") };
        vec![
            GamePreset::new('1', menu::ORIGINAL, GameParams::default()),
            GamePreset::new('2', menu::MORE_CARDS, large),
            GamePreset::new('3', menu::UNSEEN, unseen),
            GamePreset::new('4', menu::TWO_PLAYERS, duel(Players::People(2))),
            GamePreset::new('5', menu::EASY_RIVAL, duel(Players::Computer(Level::Easy))),
            GamePreset::new('6', menu::HARD_RIVAL, duel(Players::Computer(Level::Perfect))),
            GamePreset::new('7', menu::PICTURES, with_deck("animals")),
            GamePreset::new('8', menu::WORD_RACE, word_race),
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

fn duel(players: Players) -> GameParams {
    GameParams { players, ..GameParams::default() }
}

fn with_deck(name: &str) -> GameParams {
    let deck = DeckId { name_or_path: name.to_owned(), columns: None };
    GameParams { deck: Some(deck), ..GameParams::default() }
}
