//! Tests of the two views and of the colours.

use grid_core::{Button, Journal, Pos, Size};

use super::{Couple, SMALL, cards, play, shows};
use crate::game::Game;
use crate::rules::{Cards, Players, Setup, sizes_within};

#[test]
fn every_size_fits_80_by_24_in_both_views_and_can_be_clicked() {
    for size in sizes_within(Size::new(8, 6)) {
        for view in ["classic", "large"] {
            let journal = Journal::new(Game::new(Cards::deal(size, 1), Setup::new(Players::ALONE)));
            let mut game = Couple::seated(&[("view", view)], journal, 1);
            // With no colour, even the largest cards have their numbers in brackets.
            let mut ends = game.letters(false);
            ends.retain(|letter| letter.1 == ']');
            assert_eq!(ends.len(), size.area(), "{size}");
            assert!(shows(&mut game, "Arrows:move. Space:flip. Esc:quit"));

            let Pos { x, y } = ends[size.area() - 1].0;
            game.wait(2000).click(Button::Left, x - 1, y);
            assert_eq!(game.journal().state().board.up, Some(size.pos(size.area() - 1)), "{size}");
        }
    }
}

#[test]
fn the_large_preview_counts_down_and_either_can_be_skipped() {
    let mut game = play("1 2/2 1, preview 2.5");
    assert!(!shows(&mut game, "Preview"));
    assert!(shows(game.keys("v"), "Preview : hiding in 3"));
    assert!(shows(game.wait(500), "hiding in 2"));
    assert!(shows(game.wait(1999), "hiding in 1"));
    assert!(!shows(game.wait(1), "Preview"));
    assert!(!shows(&mut game, "skip"));

    assert_eq!(cards(play(SMALL).keys("d x")), "? 2 ? ?");
    assert_eq!(cards(play(SMALL).keys("x d ").wait(999).keys("x")), "1 2 ? ?");
    let mut game = play(SMALL);
    let x = game.rows()[23].find("x skip preview").unwrap();
    assert_eq!(cards(game.click(Button::Left, x, 23)), "? ? ? ?");
}

#[test]
fn large_cards_keep_a_margin_and_have_block_digits_where_they_fit() {
    let mut game = Couple::start(&[("view", "large")], &[], 1);
    let hatched = game.keys("x").letters(false);
    assert!(hatched.iter().all(|(pos, ..)| pos.y == 23 || (1..22).contains(&pos.y)));
    assert!(shows(game.keys("n"), "[8]"));
    assert!(!shows(game.resize(Size::new(100, 36)), "[8]"));
    assert!(shows(&mut game, "Preview"));
}

#[test]
fn every_scheme_can_be_read() {
    for colours in ["usual", "grey", "colour-blind"] {
        let settings = [("colours", colours), ("view", "large")];
        let mut game = Couple::start(&settings, &[("size", "8x6")], 1);
        assert_eq!(game.faint_letters(), [], "{colours}");
        assert_eq!(game.wait(2000).keys("t").faint_letters(), [], "{colours}");
        for keys in ["sdsd", "m8t", " ", "d "] {
            assert_eq!(game.keys(keys).faint_letters(), [], "{colours}");
        }
    }
}
