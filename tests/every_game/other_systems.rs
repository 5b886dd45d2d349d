//! Conditions of other systems and other countries, made on this one.

use std::fs::{self, File};

use super::{fixture, start_and_move};
use crate::BINARY;
use crate::common::{Home, Pty, assert_contains};

/// On Windows nobody can read a locked file, not even the process that locked it.
#[test]
fn the_game_in_play_is_locked_without_locking_its_file() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    let path = home.saved_games().remove(0);
    File::open(&path).unwrap().try_lock().unwrap();

    let mut second = Pty::spawn(home.command(BINARY, &["--resume"]));
    assert_eq!(second.exit_status(), 1);
    assert_contains(&second.output_text(), "another copy");

    game.quit();
    for entry in fs::read_dir(home.data_dir()).unwrap() {
        assert_ne!(entry.unwrap().path().extension(), Some("lock".as_ref()));
    }
}

#[test]
fn dates_are_local_on_the_screen_and_utc_for_scripts() {
    let home = Home::new();
    let mut lines: Vec<&str> = fixture().format_1_game.lines().collect();
    lines[1] = "started 2026-01-31T20:30:00.000Z";
    fs::create_dir_all(home.data_dir()).unwrap();
    fs::write(home.data_dir().join("game.txt"), lines.join("\n") + "\n").unwrap();

    let in_seoul = |args: &[&str]| {
        let output = home.command(BINARY, args).env("TZ", "KST-9").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_contains(&in_seoul(&["stats"]), "2026-02-01 05:30");
    assert_contains(&in_seoul(&["stats", "--json"]), "2026-01-31T20:30:00.000Z");
    assert_contains(&in_seoul(&["stats", "--csv"]), "2026-01-31T20:30:00.000Z");
}

#[test]
fn the_csv_has_a_byte_order_mark_only_on_request() {
    let home = Home::new();
    let plain = home.run(&["stats", "--csv"]).stdout;
    assert!(plain.starts_with("started,"));
    assert_eq!(home.run(&["stats", "--csv", "--bom"]).stdout, format!("\u{feff}{plain}"));
    home.run(&["stats", "--bom"]).assert_refused(2, "--csv");
}
