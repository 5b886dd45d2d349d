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

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_game_in_play_can_be_read_where_locks_are_mandatory() {
    let home = Home::new();
    let source = home.write("locks.c", include_str!("mandatory_locks.c"));
    let library = home.path().join("locks.so");
    // Rust links with `cc`, so it is there wherever these tests can be built.
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", &source, "-o"]).arg(&library);
    assert!(compiler.status().unwrap().success());
    let run =
        |args: &[&str]| home.command(BINARY, args).env("LD_PRELOAD", &library).output().unwrap();

    let mut game = start_and_move(&home);
    let path = home.saved_games().remove(0);
    let check = ["replay", path.to_str().unwrap(), "--check"];
    let mut commands = vec![&check[..], &["stats"]];
    match super::NAME {
        "mines" => commands.extend([&["review"][..], &["export", "--format", "position"]]),
        "slide15" => commands.push(&["review"]),
        _ => {}
    }
    for args in commands {
        let output = run(args);
        assert!(output.status.success(), "{args:?}: {output:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("warning"), "{output:?}");
    }
    game.quit();

    // A lock on the game's own file does stop the reading, so the emulation is in force.
    let locked = File::open(&path).unwrap();
    locked.lock().unwrap();
    assert!(!run(&check).status.success());
}

/// Windows has one folder for a program's settings and its data.
#[test]
fn the_settings_file_among_the_games_is_not_taken_for_one() {
    let home = Home::new();
    start_and_move(&home).quit();
    fs::write(home.data_dir().join("settings.toml"), "lang = \"en\"\n").unwrap();

    let mut stats = home.command(BINARY, &["stats", "--json"]);
    let output = stats.env("XDG_CONFIG_HOME", home.data_dir().parent().unwrap()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let stats: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(stats["games"].as_array().unwrap().len(), 1);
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
