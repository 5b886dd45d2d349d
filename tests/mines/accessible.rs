//! Wins a game from the written lines alone.

use crate::common::Home;
use crate::common::listener::{Listener, place_in};

type Place = (usize, usize);

/// Finds a tile that one number settles, and the key for it. Rows and columns count from 1.
fn next_move(board: &[Vec<String>]) -> (Place, &'static str) {
    let mut tiles = Vec::new();
    for (row, words) in (1..).zip(board) {
        tiles.extend((1..).zip(words).map(|(column, word)| ((row, column), word.as_str())));
    }
    for &((row, column), word) in &tiles {
        let Ok(number) = word.parse::<usize>() else { continue };
        let around = |wanted: &str| -> Vec<Place> {
            let touches = |(r, c): Place| r.abs_diff(row) <= 1 && c.abs_diff(column) <= 1;
            tiles
                .iter()
                .filter(|&&(place, word)| touches(place) && word == wanted)
                .map(|it| it.0)
                .collect()
        };
        let (covered, flags) = (around("covered"), around("flag").len());
        match covered.first() {
            Some(&place) if flags == number => return (place, " "),
            Some(&place) if flags + covered.len() == number => return (place, "f"),
            _ => {}
        }
    }
    panic!("an easy board needs only single numbers: {board:?}");
}

#[test]
fn a_game_is_won_from_the_written_lines_alone_and_sets_a_record() {
    let home = Home::new();
    let (mut game, first_line) = Listener::start(&home, &["--logic", "easy"]);
    let mut selection = game.walk(first_line, (5, 5));
    let mut answer = game.press(" ");
    assert!(answer.starts_with("Opened "), "{answer}");
    while !answer.contains("Victory!") {
        let (place, key) = next_move(&game.read_board());
        selection = game.walk(selection, place);
        let (row, column) = place_in(&selection);
        assert_eq!(game.pty.cursor(), Some((column as u16 - 1, row as u16 - 1)));
        answer = game.press(key);
    }
    game.pty.quit();
    assert_eq!(home.latest_game()["result"], "won");
    assert_eq!(home.latest_game()["practice"], false);
}

#[test]
fn a_step_writes_its_line_and_nothing_else() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["--board", "o..*/...."]);
    game.press("d");
    let start = game.pty.output.len();
    assert_eq!(game.press("d"), "1, row 1, column 3, 2 covered around.");
    let written = String::from_utf8_lossy(&game.pty.output[start..]).into_owned();
    assert_eq!(written, "\x1b[3;1H\x1b[J1, row 1, column 3, 2 covered around.\x1b[1;3H");
}

/// Selects the corner of a field where one move opens all but four tiles.
fn before_a_huge_opening(home: &Home) -> Listener {
    let mut rows = vec![".".repeat(30); 16];
    rows[0] = "*.".to_owned() + &".".repeat(28);
    rows[1] = "**".to_owned() + &".".repeat(28);
    let (mut game, first_line) = Listener::start(home, &["--board", &rows.join("/")]);
    game.walk(first_line, (16, 1));
    game
}

#[test]
fn ctrl_l_writes_the_rest_of_a_huge_opening_at_once() {
    let home = Home::new();
    let mut game = before_a_huge_opening(&home);
    game.press(" ");
    game.pty.wait_for_cursor(0, 15);
    assert!(!game.pty.shows("..1"));
    game.pty.send("\x0c").wait_for("..1");
}

#[test]
fn a_huge_opening_is_written_over_several_keys_with_no_tile_that_did_not_change() {
    let home = Home::new();
    let mut game = before_a_huge_opening(&home);
    let start = game.pty.output.len();
    assert!(game.press(" ").starts_with("Opened 476 tiles."));
    game.pty.wait_for_cursor(0, 15);
    assert_eq!(game.pty.row(0), ".".repeat(30), "the far rows wait for the next key");
    for row in [14, 13] {
        game.press("w");
        game.pty.wait_for_cursor(0, row);
    }
    assert_eq!(game.pty.rows()[..3], ["..1", "..1", "221"]);
    let written = String::from_utf8_lossy(&game.pty.output[start..]);
    assert!(!written.contains(".."), "a covered tile is written again: {written:?}");
}

#[test]
fn a_long_explanation_is_cut_short_until_it_is_asked_for() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["puzzles", "--seed", "3", "--lang", "ko"]);
    let mut answers = ["g", "f", "t"].repeat(20).into_iter().map(|key| game.ask(key));
    let short = answers.find(|answer| answer.contains("끝까지 듣기")).unwrap();
    let (beginning, _) = short.split_once(" 세미콜론").unwrap();
    let whole = game.ask(";");
    assert!(whole.starts_with(beginning) && !whole.contains("끝까지 듣기"), "{whole}");
    assert!(whole.len() > short.len());
}

#[test]
fn a_search_with_many_finds_names_them_all_row_by_row() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["--board", "o*.../...../....*"]);
    game.pty.send("/covered").wait_for("covered.");
    game.pty.send("\r").wait_for("Found 14. Row 1, columns 2, 3, 4, 5. Row 2, columns 1, 2,");
    game.pty.wait_for("Row 3");
}
