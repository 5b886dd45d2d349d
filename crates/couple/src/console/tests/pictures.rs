//! Tests of the deck of pictures, the players' colours, and the end of a game that waits.

use std::collections::HashSet;

use grid_core::{Button, Journal, Pos, Size};

use super::{Couple, shows};
use crate::deck::{built_in, pictures};

const BLUE: u8 = 75;
const RED: u8 = 203;
const DARK_BLUE: u8 = 25;
const DARK_RED: u8 = 124;
const CREAM: u8 = 229;

fn count(game: &mut Couple, colour: u8) -> usize {
    game.pixels().cells().iter().filter(|&&pixel| pixel == Some(colour)).count()
}

fn seated(settings: &[(&str, &str)], game: &str) -> Couple {
    Couple::seated(settings, Journal::new(game.parse().unwrap()), 1)
}

/// Returns the places of the ink of the picture called `name`, on the first card of a 4×4 board.
fn outline(name: &str, half_blocks: &str, window: Size) -> Vec<Pos> {
    let json = serde_json::json!({"deck": pictures::NAME, "faces": vec![name; 16]});
    let board = format!("1 1 2 2/3 3 4 4/5 5 6 6/7 7 8 8, preview 0 {json}");
    let mut game = seated(&[("half-blocks", half_blocks)], &board);
    let hidden = game.resize(window).pixels();
    let shown = game.keys(" ").pixels();
    let is_ink = |&pos: &Pos| shown[pos] != hidden[pos] && shown[pos] != Some(CREAM);
    shown.size().positions().filter(is_ink).collect()
}

#[test]
fn the_pictures_differ_in_shape_and_grow_with_the_window() {
    let names: Vec<String> =
        built_in::pairs(pictures::NAME).unwrap().into_iter().map(|[name, _]| name).collect();
    for half_blocks in ["on", "off"] {
        let small: Vec<HashSet<Pos>> = names
            .iter()
            .map(|name| outline(name, half_blocks, Size::new(80, 24)).into_iter().collect())
            .collect();
        for (index, first) in small.iter().enumerate() {
            for (other, second) in small[..index].iter().enumerate() {
                let difference = first.symmetric_difference(second).count();
                assert!(difference >= 8, "{} and {}: {difference}", names[index], names[other]);
            }
        }
        assert!(outline("heart", half_blocks, Size::new(200, 55)).len() > 3 * small[0].len());
    }
}

#[test]
fn without_colour_a_tall_card_names_its_picture() {
    let json = serde_json::json!({"deck": pictures::NAME, "faces": vec!["rocket"; 4]});
    let mut game = seated(&[], &format!("1 1/2 2, preview 0 {json}"));
    let names_it = |game: &mut Couple, has_colour| {
        let letters = game.letters(has_colour);
        letters.iter().map(|&(_, ch, _)| ch).collect::<String>().contains("rocket")
    };
    assert!(!names_it(&mut game, false));
    assert!(names_it(game.keys(" "), false));
    assert!(!names_it(&mut game, true));
}

#[test]
fn face_up_a_small_picture_shows_that_it_is_picked_or_mismatched() {
    const PICKED: u8 = 26;
    const MISMATCHED: u8 = 160;
    let faces = ["star", "moon", "tree", "note", "cup", "cat", "crown", "boat"].repeat(2);
    let json = serde_json::json!({"deck": pictures::NAME, "faces": faces});
    let mut game = seated(&[], &format!("1 2 3 4/1 2 3 4/5 6 7 8/5 6 7 8, face up {json}"));
    assert_eq!([count(&mut game, PICKED), count(&mut game, MISMATCHED)], [0, 0]);
    assert!(count(game.keys(" d"), PICKED) > 0);
    assert!(count(game.keys(" "), MISMATCHED) > 0);
}

#[test]
fn colours_show_whose_turn_it_is_and_whose_each_pair_is() {
    let mut game = seated(&[("view", "large")], "1 1 2 3/2 3 4 4, preview 0, players 2, starter 1");
    // The backs have the colour of the player to move, and only a name has the other's.
    assert!(count(&mut game, DARK_BLUE) > 5 * count(&mut game, DARK_RED));
    let selected_card = count(&mut game, DARK_BLUE) / 7;
    let blue_at_first = count(&mut game, BLUE);
    let red_at_first = count(&mut game, RED);
    game.keys(" d d");
    // The selected card was already blue, and now the pair and a card in the pile are too.
    assert!(count(&mut game, BLUE) > blue_at_first + 2 * selected_card);
    assert_eq!(count(&mut game, RED), red_at_first);

    game.keys(" d ").wait(1000);
    assert!(count(&mut game, DARK_RED) > 5 * count(&mut game, DARK_BLUE));
    game.keys("s a ");
    let board = &game.journal().state().board;
    assert_eq!([board.pile(0), board.pile(1)], [[Pos::new(0, 0)], [Pos::new(3, 1)]]);
    assert_eq!(board.owner(Pos::new(2, 1)), Some(1));
}

#[test]
fn only_the_classic_game_of_numbers_deals_again_by_itself() {
    let cases = [
        ("classic", "", false),
        ("large", "", true),
        ("classic", "pictures", true),
        ("classic", "animals", true),
    ];
    for (view, deck, waits) in cases {
        let options = [("size", "2x1"), ("preview", "0"), ("deck", deck)];
        let mut game = Couple::start(&[("view", view), ("half-blocks", "off")], &options, 1);
        assert_eq!(game.keys(" d ").wait(60_000).journal().is_over(), waits, "{view} {deck}");
        if waits {
            assert!(game.is_idle() && shows(&mut game, "All found, in 1 attempt!"));
            let rows = game.rows();
            let y = rows.iter().position(|row| row.contains("Play again")).unwrap();
            let x = grid_core::width(rows[y].split("Play again").next().unwrap());
            assert!(!game.click(Button::Left, x, y).journal().has_begun());
        }
    }
}

#[test]
fn every_view_is_drawn_in_every_window() {
    let duel = ("names", "Mina,Joon,Somebody Quite Long,D");
    for options in [
        [("deck", "pictures"), ("size", "8x6")],
        [("deck", "pictures"), duel],
        [("deck", "sums"), duel],
        [("size", "2x1"), duel],
    ] {
        let mut game = Couple::start(&[("view", "large")], &options, 1);
        for keys in ["x", &"t t ".repeat(8), "m"] {
            game.keys(keys);
            for window in
                (20..210).step_by(19).flat_map(|x| (5..60).step_by(6).map(move |y| Size::new(x, y)))
            {
                assert_eq!(game.resize(window).rows().len(), window.height);
            }
            game.resize(Size::new(80, 24));
        }
    }
}
