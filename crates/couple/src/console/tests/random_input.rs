//! Feeds random input to games of every kind, and then to their replays.

use grid_core::{Lang, Simulation};
use proptest::prelude::*;
use proptest::sample::select;

use super::Couple;
use crate::console::CoupleConsole;

const SIZES: &[&str] = &["2x1", "3x2", "1x6", "4x4", "8x6"];
const DECKS: &[&str] = &["", "", "korean", "sums", "animals"];
const PLAYERS: &[(&str, &str)] = &[
    ("players", "1"),
    ("players", "2"),
    ("vs", "easy"),
    ("vs", "perfect"),
    ("names", "가,나,다,라"),
    ("names", "Ａ,{\"b"),
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn random_input_never_panics(
        size in select(SIZES),
        deck in select(DECKS),
        players in select(PLAYERS),
        face_up in select(&["false", "true"][..]),
        lang in select(&["ko", "en"][..]),
        seed: u64,
    ) {
        let options = [("size", size), ("deck", deck), ("face-up", face_up), players];
        let mut game = Couple::start(&[("lang", lang)], &options, seed);
        game.monkey(seed, 450);

        let other_lang = if lang == "ko" { Lang::En } else { Lang::Ko };
        let saved = game.journal().clone();
        Simulation::watch(CoupleConsole::default(), saved, other_lang).monkey(seed, 150);
    }
}
