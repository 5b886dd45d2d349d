//! What `grid-core` promises, tested on each game.

mod accessible;
mod command_line;
mod fair_play;
mod input;
mod interference;
mod manual;
mod menu;
mod other_systems;
mod records;
mod released;
mod settings;
mod settings_file;
mod signals;
mod storage;
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Home, Pty};

/// The name of the game that these tests are compiled for.
const NAME: &str = env!("CARGO_PKG_NAME");

/// What a test needs in order to play a game without knowing its rules.
struct Fixture {
    /// Flags for the fixed board, which is the same every time and starts with no pause.
    fixed_board: &'static [&'static str],
    /// Keys that make a first move on the fixed board.
    first_move: &'static str,
    /// Keys that make a second move, which does not end the game.
    second_move: &'static str,
    /// Flags for a random board so small that `winning_keys` always wins it.
    tiny_board: &'static [&'static str],
    winning_keys: &'static str,
    /// A game that the first release saved.
    format_1_game: &'static str,
}

/// The fixture of the game under test.
fn fixture() -> Fixture {
    match NAME {
        "slide15" => Fixture {
            fixed_board: &["--board", "1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0"],
            first_move: "w",
            second_move: "a",
            tiny_board: &["--size", "2"],
            winning_keys: "wasdwasdwasd",
            format_1_game: include_str!("../slide15/format-1.txt"),
        },
        "couple" => Fixture {
            fixed_board: &["--board", "1 1 2 2/3 3 4 4/5 5 6 6", "--preview", "0"],
            first_move: " d ",
            second_move: "d d ",
            tiny_board: &["--size", "2x1", "--preview", "0"],
            winning_keys: " d ",
            format_1_game: include_str!("../couple/format-1.txt"),
        },
        "mines" => Fixture {
            fixed_board: &["--board", "..../****/...."],
            first_move: "wwwaaa ",
            second_move: "d ",
            tiny_board: &["--size", "3", "--mines", "8"],
            winning_keys: " ",
            format_1_game: include_str!("../mines/format-1.txt"),
        },
        _ => panic!("{NAME} has no fixture"),
    }
}

/// The keys of the first two moves on the fixed board.
fn both_moves() -> String {
    [fixture().first_move, fixture().second_move].concat()
}

/// Starts the game on the fixed board, with further `flags`.
fn start_fixed_board(home: &Home, flags: &[&str]) -> Pty {
    home.play(&[fixture().fixed_board, flags].concat())
}

/// Starts the game on the fixed board, makes the first move, and waits until that is drawn.
fn start_and_move(home: &Home) -> Pty {
    let mut game = start_fixed_board(home, &[]);
    game.send(fixture().first_move).settle();
    game
}

/// Makes the first move on the fixed board, quits, and returns the path of the saved game.
fn save_unfinished_game(home: &Home) -> PathBuf {
    start_and_move(home).quit();
    PathBuf::from(home.latest_game()["file"].as_str().unwrap())
}

/// Wins on the tiny board with further `flags`, and returns everything that the program wrote.
fn win_tiny_game(home: &Home, flags: &[&str]) -> String {
    let mut game = home.play(&[fixture().tiny_board, flags].concat());
    game.send(fixture().winning_keys).quit();
    game.output_text()
}

/// A JSON array of one field from the summary of each saved game, newest first.
fn field_of_each_game(home: &Home, field: &str) -> Value {
    let stats = home.stats();
    let games = stats["games"].as_array().unwrap();
    games.iter().map(|game| game[field].clone()).collect()
}

/// What is on the screen, without the rows that change as time passes.
#[derive(Debug, PartialEq)]
struct Snapshot {
    rows: Vec<String>,
    cursor: Option<(u16, u16)>,
}

/// Takes a snapshot of the screen. The footer and any row with a clock are left out.
fn snapshot(game: &Pty) -> Snapshot {
    let mut rows = game.rows();
    rows.pop();
    rows.retain(|row| !row.contains("Time"));
    Snapshot { rows, cursor: game.cursor() }
}

/// Types `keys` on the fixed board in a fresh home, and takes a snapshot of the result.
fn snapshot_after(keys: &str) -> Snapshot {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    game.send(keys).settle();
    snapshot(&game)
}

/// Waits until the screen matches `expected`.
#[track_caller]
fn wait_for_snapshot(game: &mut Pty, expected: &Snapshot) {
    game.wait_until(&format!("{expected:#?}"), |game| snapshot(game) == *expected);
}

/// Asserts that the game's clock does not count a break between two moves.
///
/// `play` makes both moves and quits. Between the moves it does whatever should stop the clock, and
/// sleeps for the duration that it is given. The test is repeated with a longer break until the
/// break outlasts the rest of the run, so a clock that kept running is caught on any machine.
fn assert_clock_stops(play: impl Fn(&Home, Duration)) {
    let mut break_time = Duration::from_millis(400);
    loop {
        let home = Home::new();
        let start = Instant::now();
        play(&home, break_time);
        let active_time = start.elapsed() - break_time;

        let game = home.latest_game();
        assert_eq!(game["moves"], 2);
        assert!(game["seconds"].as_f64().unwrap() <= active_time.as_secs_f64());
        if active_time < break_time {
            return;
        }
        break_time = active_time * 2;
    }
}
