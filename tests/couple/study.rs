//! Studying a list by days: which words are dealt, what is said of them, and on which cards.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, Pty, assert_contains};

/// The two faces of a pair of cards.
#[derive(Debug, PartialEq)]
struct Pair {
    front: String,
    back: String,
}

/// Twenty pairs in which no face is part of another, so each can be found on the screen.
fn deck_pairs() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (number, syllable) in (10..30).zip('가'..) {
        pairs.push(Pair { front: format!("word{number}"), back: format!("낱말{syllable}") });
    }
    pairs
}

/// The text of a CSV file that holds [`deck_pairs`].
fn deck_csv() -> String {
    deck_pairs().iter().map(|pair| format!("{},{}\n", pair.front, pair.back)).collect()
}

/// Those of [`deck_pairs`] that lie face up on the board, in the order of the deck.
fn dealt_pairs(game: &mut Pty) -> Vec<Pair> {
    let rows = game.settle().rows();
    let board = rows[2..].concat();
    deck_pairs().into_iter().filter(|pair| board.contains(&pair.front)).collect()
}

/// Starts a game with these flags, and returns the pairs that it deals.
fn pairs_dealt_by(home: &Home, flags: &[&str]) -> Vec<Pair> {
    let mut game = home.play(flags);
    game.wait_for("Time :");
    dealt_pairs(&mut game)
}

/// Makes the first attempt of a game a miss of the first of `pairs`, with the second as the answer.
fn miss_first(game: &mut Pty, pairs: &[Pair]) {
    game.click_on(&pairs[0].front).click_on(&pairs[1].front).wait_for("Attempts : 1");
}

/// Plays a game in which only the first pair is missed and the second is left until last. Returns the
/// pairs that it had.
fn play_with_one_miss(game: &mut Pty) -> Vec<Pair> {
    game.wait_for("Time : 0.0s");
    let pairs = dealt_pairs(game);
    miss_first(game, &pairs);
    for (found, pair) in pairs.iter().rev().enumerate() {
        game.wait_for(&format!("Cards left : {}", 16 - 2 * found));
        game.click_on(&pair.back).click_on(&pair.front);
    }
    game.wait_for("left to review today");
    pairs
}

/// Returns what `deck --json` says of `pair`.
fn word_in(home: &Home, file: &str, pair: &Pair) -> Value {
    let deck = home.run(&["deck", file, "--json"]).json();
    let index = deck["pairs"].as_array().unwrap().iter().position(|faces| faces[0] == pair.front);
    deck["words"][index.unwrap()].clone()
}

/// Makes the only saved game one that was played at the time `started`.
fn set_start(home: &Home, started: &str) {
    let text = home.read_saved_game();
    let old_line = text.lines().find(|line| line.starts_with("started")).unwrap();
    fs::write(&home.saved_games()[0], text.replace(old_line, &format!("started {started}")))
        .unwrap();
}

#[test]
fn a_missed_word_comes_back_and_known_ones_stay_away() {
    let home = Home::new();
    let file = home.write("words.csv", deck_csv());
    let flags = ["--deck", &file, "--face-up", "--pause", "0"];
    let seeded_flags = [&flags[..], &["--seed", "3"]].concat();
    let seeded_deal = pairs_dealt_by(&home, &seeded_flags);

    let mut game = home.play(&flags);
    let first_deal = play_with_one_miss(&mut game);
    game.wait_for("1 pair left to review today, and 12 that you have not seen yet.");
    for pair in &first_deal[..2] {
        assert!(game.shows(&format!("{} = {}", pair.front, pair.back)));
    }
    game.send("n").wait_for("Time : 0.0s");
    assert!(!game.shows(" = "), "an answer stands beside its cards");
    let second_deal = dealt_pairs(&mut game);
    game.quit();

    // The missed pair returns, in the same run and in the next.
    for deal in [second_deal, pairs_dealt_by(&home, &flags)] {
        assert!(deal.len() == 8 && deal.contains(&first_deal[0]));
        assert!(first_deal[2..].iter().all(|known| !deal.contains(known)));
    }
    // What a seed deals does not depend on what the player knows.
    assert_eq!(pairs_dealt_by(&home, &seeded_flags), seeded_deal);

    let page = home.run(&["stats"]).stdout;
    assert_contains(&page, "Known: 6 of 20 pairs (30%)");
    let hardest = &first_deal[0];
    assert_contains(&page, &format!("{} = {} (1 time)", hardest.front, hardest.back));
    home.play(&["--lang", "ko"]).send("mr").wait_for("아는 짝: 20쌍 중 6쌍 (30%)");
}

#[test]
fn a_missed_word_comes_back_when_nothing_is_saved() {
    let home = Home::new();
    let file = home.write("words.csv", deck_csv());
    let mut game = home.play(&["--deck", &file, "--face-up", "--pause", "0", "--no-save"]);
    game.wait_for("Time :");
    let first_deal = dealt_pairs(&mut game);
    miss_first(&mut game, &first_deal);

    game.send("n").wait_for("Attempts : 0");
    assert!(dealt_pairs(&mut game).contains(&first_deal[0]));
}

#[test]
fn each_word_is_listed_with_its_state_and_its_local_day() {
    let home = Home::new();
    let file = home.write("words.csv", deck_csv());
    let mut game = home.play(&["--deck", &file, "--face-up", "--pause", "0"]);
    let pairs = play_with_one_miss(&mut game);
    game.quit();
    // A date in the future gives the same answers whenever the test runs.
    set_start(&home, "2100-01-31T20:30:00.000Z");

    assert_eq!(
        word_in(&home, &file, &pairs[0]),
        json!({"state": "learning", "returns": "2100-02-01"})
    );
    assert_eq!(
        word_in(&home, &file, &pairs[2]),
        json!({"state": "known", "returns": "2100-02-03"})
    );
    let text = home.run(&["deck", &file]).stdout;
    assert_contains(&text, &format!("{}  known, returns on 2100-02-03", pairs[2].back));
    assert_contains(&text, "12 new, 2 learning, 6 known.");

    let mut in_seoul = home.play_with_env(&[("TZ", "KST-9")], &[]);
    in_seoul.send("mil").wait_for("12 new, 2 learning, 6 known").send(&pairs[2].back);
    in_seoul.wait_until("one word", |page| page.rows().concat().matches(" = ").count() == 1);
    in_seoul.wait_for("known, returns on 2100-02-04");

    set_start(&home, "2020-01-31T20:30:00.000Z");
    assert_eq!(home.run(&["deck", &file, "--json"]).json()["due"], 8);
}

#[test]
fn lists_of_one_name_are_kept_apart_and_a_moved_or_edited_one_is_not() {
    let home = Home::new();
    let kind_after_a_move = |file: &str| {
        home.play(&["--deck", file, "--face-up"]).wait_for("Time :").send(" ").settle().quit();
        home.latest_game()["kind"].as_str().unwrap().to_owned()
    };
    for folder in ["first", "second", "moved"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    let first = home.write("first/words.csv", deck_csv());
    let mut game = home.play(&["--deck", &first, "--face-up", "--pause", "0"]);
    let pairs = play_with_one_miss(&mut game);
    game.quit();

    let second = home.write("second/words.csv", deck_csv().replace("word", "mot"));
    assert_eq!(kind_after_a_move(&second), "4x4:words.csv#2 face up");
    assert_contains(&home.run(&["deck", &second]).stdout, "20 new");

    fs::remove_file(&first).unwrap();
    let moved = home.write("moved/words.csv", deck_csv() + "added,더함\n");
    assert_eq!(kind_after_a_move(&moved), "4x4:words.csv face up");
    assert_eq!(word_in(&home, &moved, &pairs[2])["state"], "known");
    assert_eq!(kind_after_a_move(&second), "4x4:words.csv#2 face up");

    fs::write(&second, deck_csv().replace("word", "Wort")).unwrap();
    assert_eq!(kind_after_a_move(&second), "4x4:words.csv#3 face up");
}

#[test]
fn long_faces_get_fewer_and_wider_cards_unless_the_board_was_chosen() {
    let home = Home::new();
    let sentence = "On the way home from school she stopped to look in the window of shop";
    for (face, cards) in [(sentence, 8), ("Geschwindigkeitsgrenze", 12), ("short", 16)] {
        let list: String = (10..30).map(|n| format!("{face}{n}\t뜻{n}\n")).collect();
        let file = home.write("long.txt", list);
        let mut game = home.play(&["--deck", &file, "--face-up"]);
        let screen = game.wait_for(&format!("Cards left : {cards}")).settle().rows().concat();
        let last_word = face.rsplit(' ').next().unwrap();
        assert_eq!(screen.matches(last_word).count(), cards / 2, "{screen}");
        assert!(!screen.contains(".."));

        for flags in [&["--size", "4x4"][..], &["--seed", "1"], &["--daily"]] {
            home.play(&[&["--deck", &file], flags].concat()).wait_for("Cards left : 16");
        }
    }
}
