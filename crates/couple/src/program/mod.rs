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
        Self::presets_after(&GameParams::default())
    }

    /// Who plays and what is on the cards are separate choices, so a preset for one keeps the other.
    fn presets_after(last: &GameParams) -> Vec<GamePreset> {
        let same_players = last.with_default_cards();
        let large = GameParams { size: Size::new(6, 6), ..same_players.clone() };
        let unseen = GameParams { preview: Some(Seconds::ZERO), ..same_players.clone() };
        let pictures = GameParams { deck: built_in_deck("animals"), ..same_players.clone() };
        let word_race =
            GameParams { deck: built_in_deck("korean"), is_face_up: true, ..same_players };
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
            GamePreset::new('7', menu::PICTURES, pictures),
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

fn built_in_deck(name: &str) -> Option<DeckId> {
    Some(DeckId { name_or_path: name.to_owned(), columns: None })
}
