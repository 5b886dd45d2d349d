//! Wins a game from the written lines alone.

use std::collections::{HashSet, VecDeque};

use crate::common::keys::ENTER;
use crate::common::listener::{Listener, place_in};
use crate::common::{Home, assert_lacks};

/// Searches breadth first for the keys that solve a board of three columns and two rows.
fn solve(start: Vec<String>) -> String {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start, String::new())]);
    loop {
        let (board, keys) = queue.pop_front().expect("every deal can be solved");
        if board == ["1", "2", "3", "4", "5", "blank"] {
            return keys;
        }
        let blank = board.iter().position(|word| word == "blank").unwrap();
        let mut steps = vec![if blank < 3 { ('s', blank + 3) } else { ('w', blank - 3) }];
        steps.extend((blank % 3 > 0).then(|| ('a', blank - 1)));
        steps.extend((blank % 3 < 2).then(|| ('d', blank + 1)));
        for (key, cell) in steps {
            let mut next = board.clone();
            next.swap(blank, cell);
            if seen.insert(next.clone()) {
                queue.push_back((next, format!("{keys}{key}")));
            }
        }
    }
}

#[test]
fn a_game_is_won_from_the_written_lines_alone_and_sets_a_record() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["--size", "3x2"]);
    let board = game.read_board().concat();
    game.ask("/");
    game.ask("4");
    let (row, column) = place_in(&game.ask(ENTER));
    assert_eq!(board[3 * (row - 1) + column - 1], "4");

    let keys = solve(board);
    let (keys, last_key) = keys.split_at(keys.len() - 1);
    for key in keys.chars() {
        let (row, column) = place_in(&game.press(&key.to_string()));
        assert_eq!(game.pty.cursor(), Some((3 * (column as u16 - 1), row as u16 - 1)));
    }
    assert_eq!(game.pty.send(last_key).exit_status(), 0);
    assert!(game.pty.shows("All the numbers are in order."));
    assert_lacks(&game.pty.rows().concat(), "w : up");
    assert_eq!(home.latest_game()["result"], "won");
    assert_eq!(home.latest_game()["practice"], false);
}
