//! What `grid-core` promises, tested on each game.

mod command_line;
mod input;
mod signals;
mod storage;
mod window;

use std::path::PathBuf;

use crate::common::{Home, Pty};

const NAME: &str = env!("CARGO_PKG_NAME");

/// How to play this game without knowing its rules.
struct Script {
    /// Flags for a fixed board that starts with no pause.
    board: &'static [&'static str],
    /// Keys that make its first two moves.
    moves: [&'static str; 2],
    /// Flags for a random board so small that `win` wins it.
    tiny: &'static [&'static str],
    win: &'static str,
}

fn script() -> Script {
    match NAME {
        "slide15" => Script {
            board: &["--board", "1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0"],
            moves: ["w", "a"],
            tiny: &["--size", "2"],
            win: "wasdwasdwasd",
        },
        "couple" => Script {
            board: &["--board", "1 1 2 2/3 3 4 4/5 5 6 6", "--preview", "0"],
            moves: [" d ", "d d "],
            tiny: &["--size", "2x1", "--preview", "0"],
            win: " d ",
        },
        _ => Script {
            board: &["--board", "..../****/...."],
            moves: ["wwwaaa ", "d "],
            tiny: &["--size", "3", "--mines", "8"],
            win: " ",
        },
    }
}

/// The fixed board after its first move.
fn begun(home: &Home) -> Pty {
    let mut game = home.play(script().board);
    game.send(script().moves[0]).settle();
    game
}

/// The file of a game that was left after its first move.
fn left_game(home: &Home) -> PathBuf {
    assert_eq!(begun(home).send("q").exit_status(), 0);
    home.stats()["games"][0]["file"].as_str().unwrap().into()
}

/// The rows and the cursor, without the clocks.
fn picture(game: &Pty) -> (Vec<String>, Option<(u16, u16)>) {
    let mut rows = game.rows();
    rows.pop();
    rows.retain(|row| !row.contains("Time"));
    (rows, game.cursor())
}

/// The picture after typing `keys` on the fixed board.
fn picture_after(keys: &str) -> (Vec<String>, Option<(u16, u16)>) {
    picture(Home::new().play(script().board).send(keys).settle())
}
