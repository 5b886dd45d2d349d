//! What `grid-core` promises, tested on each game.

mod command_line;
mod input;
mod interference;
mod menu;
mod records;
mod settings;
mod signals;
mod storage;
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Home, Pty};

const NAME: &str = env!("CARGO_PKG_NAME");

type Picture = (Vec<String>, Option<(u16, u16)>);

/// How to play this game without knowing its rules.
struct Script {
    /// Flags for a fixed board that starts with no pause.
    board: &'static [&'static str],
    /// Keys that make its first two moves.
    moves: [&'static str; 2],
    /// Flags for a random board so small that `win` wins it.
    tiny: &'static [&'static str],
    win: &'static str,
    /// A game that the first release saved.
    format_1: &'static str,
}

fn script() -> Script {
    match NAME {
        "slide15" => Script {
            board: &["--board", "1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0"],
            moves: ["w", "a"],
            tiny: &["--size", "2"],
            win: "wasdwasdwasd",
            format_1: include_str!("../slide15/format-1.txt"),
        },
        "couple" => Script {
            board: &["--board", "1 1 2 2/3 3 4 4/5 5 6 6", "--preview", "0"],
            moves: [" d ", "d d "],
            tiny: &["--size", "2x1", "--preview", "0"],
            win: " d ",
            format_1: include_str!("../couple/format-1.txt"),
        },
        _ => Script {
            board: &["--board", "..../****/...."],
            moves: ["wwwaaa ", "d "],
            tiny: &["--size", "3", "--mines", "8"],
            win: " ",
            format_1: include_str!("../mines/format-1.txt"),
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
fn picture(game: &Pty) -> Picture {
    let mut rows = game.rows();
    rows.pop();
    rows.retain(|row| !row.contains("Time"));
    (rows, game.cursor())
}

/// The picture after typing `keys` on the fixed board.
fn picture_after(keys: &str) -> Picture {
    picture(Home::new().play(script().board).send(keys).settle())
}

/// One field of each saved game, newest first.
fn column(home: &Home, field: &str) -> Value {
    home.stats()["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

/// Wins a tiny game, and returns everything that the program wrote.
fn win(home: &Home, flags: &[&str]) -> String {
    let mut game = home.play(&[script().tiny, flags].concat());
    assert_eq!(game.send(script().win).send("q").exit_status(), 0);
    String::from_utf8_lossy(&game.output).into()
}

/// `play` makes both moves, and between them waits where the clock must stand still. The wait grows
/// until it outlasts all the rest, so that a clock which ran on is caught on the slowest machine.
fn assert_clock_stops(play: impl Fn(&Home, &dyn Fn())) {
    let mut away = Duration::from_millis(400);
    loop {
        let (home, start) = (Home::new(), Instant::now());
        play(&home, &|| std::thread::sleep(away));
        let (rest, game) = (start.elapsed() - away, &home.stats()["games"][0]);
        assert_eq!(game["moves"], 2);
        assert!(game["seconds"].as_f64().unwrap() <= rest.as_secs_f64());
        if rest < away {
            return;
        }
        away = rest * 2;
    }
}
