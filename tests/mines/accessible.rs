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
