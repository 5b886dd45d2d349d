//! Tests of games whose cards have words or pictures.

use grid_core::{Scheme, Size, width};

use super::{Couple, play, shows};
use crate::deck::built_in;
use crate::rules::Cards;
use crate::view::{lines, palette};

/// Starts a game of two pairs, in which `first` and `second` are the top row.
fn with_faces(first: &str, second: &str, settings: &str) -> Couple {
    let words = serde_json::json!({"deck": "/gone/list.txt", "faces": [first, second, "x", "y"]});
    play(&format!("1 2/1 2, {settings} {words}"))
}

#[test]
fn face_up_is_a_race_in_which_a_pick_can_be_put_back() {
    let mut game = with_faces("dog", "cat", "face up");
    assert!(shows(game.wait(5000), "Time : 0.0s"));
    assert!(shows(&mut game, "dog"));
    assert!(shows(game.keys("  ").wait(1250), "Time : 1.2s"));
    assert!(shows(&mut game, "Attempts : 0"));
    assert!(shows(game.keys(" d "), "dog = x"));
    assert!(shows(game.wait(1000).keys(" s a w "), "This game : 1 memory lapse"));
    assert!(shows(&mut game, "All found, in 2.25s!") && !shows(&mut game, "Time :"));

    // The end waits, even if the last key was pressed twice.
    for text in ["You mismatched [dog] and [cat]", "dog = x", "cat = y"] {
        assert!(shows(game.wait(100).keys(" "), text));
    }
    assert!(shows(game.wait(60_000), "To play again, press n or Space"));
    // The file is gone, so the same pairs are dealt again, with no answer beside them.
    assert!(shows(game.keys(" "), "file is gone"));
    assert!(shows(&mut game, "Cards left : 4") && !shows(&mut game, " = "));
}

#[test]
fn the_end_of_a_game_scrolls_to_its_last_mismatch() {
    let faces: Vec<String> =
        ["a", "b"].iter().flat_map(|side| (1..=8).map(move |n| format!("{side}{n}"))).collect();
    let words = serde_json::json!({"deck": "/gone/list.txt", "faces": faces});
    let mut game = play(&format!("1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8, pause 0, face up {words}"));
    game.keys(&" d ".repeat(7)).wait(1).keys(&" s wa".repeat(7)).keys(" s ");
    assert!(shows(&mut game, "Up, Down: see more") && !shows(&mut game, "a8 = b8"));
    assert!(shows(game.keys(&"s".repeat(30)), "a8 = b8"));
    assert!(shows(game.keys(&"w".repeat(30)), "You mismatched [a1] and [a2]"));
}

#[test]
fn face_up_the_turn_passes_after_a_pair_too() {
    assert!(shows(
        with_faces("dog", "cat", "face up, players 2").keys(" s "),
        ">Player 2: 0 pairs"
    ));
}

#[test]
fn a_face_that_is_too_long_is_shortened_and_shown_whole_when_selected() {
    let long = (0..99).map(|n| format!("w{n:03}")).collect::<Vec<_>>().join(" ");
    let mut game = with_faces("dog", &long, "face up");
    assert!(shows(&mut game, ".."));
    assert!(!shows(&mut game, "w098"));
    let whole = game.keys("d").rows().iter().map(|row| row.trim()).collect::<Vec<_>>().join(" ");
    assert!(whole.contains(&long) && whole.contains("dog"), "{whole}");
    assert!(!shows(with_faces("dog", &long, "preview 0").keys("d"), "w0"), "it is hidden");
}

/// Lists faces whose widths are easy to get wrong.
fn awkward_faces() -> Vec<String> {
    let emoji = "👨\u{200d}👩\u{200d}👧\u{200d}👦🇰🇷👍🏽";
    let faces = [
        "고맙습니다 정말로",
        "q\u{323}\u{307}",
        emoji,
        "สวัสดีครับ",
        "বাবা মা",
        "அம்மா",
        "नमस्ते दुनिया",
        &"漢".repeat(30),
    ];
    faces.map(str::to_owned).to_vec()
}

#[test]
fn no_script_spills_over_its_card() {
    let face_style = palette::card_colours(Scheme::Usual).neutral_face;
    for face in awkward_faces() {
        for size in [Size::new(4, 4), Size::new(8, 6)] {
            let words = serde_json::json!({"deck": "list", "faces": vec![&face; size.area()]});
            let mut game = play(&format!("{}, face up {words}", Cards::deal(size, 1)));
            for window in [Size::new(60, 18), Size::new(80, 24), Size::new(200, 50)] {
                // The cards are all alike, so none may have lost a letter to its neighbour.
                let letters = game.resize(window).letters(true);
                let on_cards = letters.iter().filter(|(_, _, style)| *style == face_style).count();
                assert!(on_cards > 0, "{face} {size} {window}");
                assert_eq!(on_cards % size.area(), 0, "{face} {size} {window}");
            }
        }
    }
}

#[test]
fn a_face_fits_its_room_and_says_if_it_was_shortened() {
    for face in awkward_faces() {
        for columns in 2..12 {
            let fitted = lines::fit(&face, Size::new(columns, 2));
            assert!(fitted.lines.len() <= 2);
            assert!(fitted.lines.iter().all(|line| width(line) <= columns));
            let is_whole = fitted.lines.concat().replace(' ', "") == face.replace(' ', "");
            assert_eq!(fitted.is_shortened, !is_whole);
        }
    }
}

#[test]
fn combining_marks_stay_on_their_letter() {
    let face = "q\u{323}\u{307}";
    assert!(shows(&mut with_faces(face, "b", "face up"), face));
}

#[test]
fn the_computer_finishes_a_game_with_every_deck() {
    for deck in built_in::NAMES {
        for face_up in ["true", "false"] {
            let options = [("deck", deck), ("vs", "normal"), ("face-up", face_up)];
            let mut game = Couple::start(&[], &options, 1);
            assert!(
                (0..500).any(|_| game.wait(500).keys("t").journal().is_over()
                    || game.keys(" ").journal().is_over()),
                "{deck}"
            );
            let board = &game.journal().state().board;
            assert!(board.attempts > board.scores()[0], "{deck}");
            game.wait(400).keys(" ");
            assert_eq!(game.wait(2000).journal().state().board.setup.starter, 1);
        }
    }
}

#[test]
fn a_small_deck_gets_a_smaller_board() {
    let size = |deck, size| {
        let game = Couple::start(&[], &[("deck", deck), ("size", size)], 1);
        game.journal().start().board.cards.size().to_string()
    };
    // There are only 17 different sums.
    assert_eq!([size("sums", "8x6"), size("times", "8x6")], ["8x4", "8x6"]);
}

#[test]
fn a_seed_deals_the_same_words_in_every_release() {
    let game = Couple::start(&[], &[("deck", "korean"), ("size", "3x2")], 7);
    let faces = game.journal().start().board.faces.as_ref().unwrap().texts();
    assert_eq!(faces, ["cloud", "telephone", "fruit", "전화", "구름", "과일"]);
}

#[test]
fn a_vowel_sign_that_takes_a_column_is_given_one() {
    for (face, columns) in [("বাবা", 4), ("அம்மா", 4)] {
        assert_eq!(width(face), columns);
        let letters = with_faces(face, "b", "face up").letters(true);
        let last_sign = face.chars().last().unwrap();
        assert!(letters.iter().any(|&(_, letter, _)| letter == last_sign), "{face}");
    }
}
