//! No game is ever lost.

use std::fs;
use std::process::Command;
use std::time::{Duration, SystemTime};

use rustix::process::Signal;
use serde_json::json;

use super::{
    NAME, both_moves, field_of_each_game, fixture, save_unfinished_game, snapshot, snapshot_after,
    start_and_move, start_fixed_board, wait_for_snapshot,
};
use crate::BINARY;
use crate::common::keys::LEFT;
use crate::common::{Home, Pty, assert_contains, assert_lacks, utf16_le};

#[test]
fn a_game_with_no_move_leaves_no_file() {
    let home = Home::new();
    let mut game = home.play(&[]);
    assert_eq!(game.send("nq").exit_status(), 0);
    assert!(!game.shows("--resume"));
    start_fixed_board(&home, &["--no-save"]).send(fixture().first_move).quit();

    assert_eq!(home.stats(), json!({"records": [], "games": []}));
    assert!(home.is_empty());
    home.run(&["--resume"]).assert_refused(1, "no unfinished game");
    home.run(&["replay"]).assert_refused(1, "no saved game");
}

#[test]
fn kill_9_loses_nothing_that_was_seen() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    let seen = snapshot(&game);
    assert_eq!(game.signal(Signal::KILL).exit_status(), 137);

    let mut resumed = home.play(&["--resume"]);
    resumed.settle();
    assert_eq!(snapshot(&resumed), seen);
    resumed.send(fixture().second_move).settle();
    assert_eq!(snapshot(&resumed), snapshot_after(&both_moves()));
    resumed.quit();
    assert!(resumed.shows(&format!("Saved. To go on: {NAME} --resume")));
    assert_eq!(field_of_each_game(&home, "moves"), json!([2]));
}

#[test]
fn a_new_deal_keeps_the_game_that_it_replaces() {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    assert_eq!(game.send(both_moves() + "nq").exit_status(), 0);
    assert_eq!(field_of_each_game(&home, "moves"), json!([2]));
}

#[test]
fn a_file_resumes_however_it_was_saved_or_torn() {
    let home = Home::new();
    let text = fs::read_to_string(save_unfinished_game(&home)).unwrap();
    let windows_text = format!("\u{feff}# from a friend\n\n{text}").replace('\n', " \r\n");
    let variants = [
        format!("{text}999.000 un").into_bytes(),
        text.trim_end().as_bytes().to_vec(),
        text.replace('\n', "\r").into_bytes(),
        utf16_le(&windows_text),
        utf16_le(&format!("{windows_text}999.0")),
        windows_text.into_bytes(),
    ];
    for bytes in variants {
        let file = home.write("friend.txt", bytes);
        assert_eq!(home.check_replay(&file)["moves"], 1);

        let mut game = home.play(&["--resume", &file]);
        game.send(fixture().second_move).quit();
        assert_contains(&game.screen().contents(), "friend.txt");

        let summary = home.check_replay("friend.txt");
        assert_eq!(summary["moves"], 2);
        assert!(summary["file"].as_str().unwrap().starts_with('/'));
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let home = Home::new();
    let text = fs::read_to_string(save_unfinished_game(&home)).unwrap();
    let cases = [
        (text.replace("format 1", "format 99"), "newer version"),
        (text.replacen("0.000 ", "0.000 \x1b[31m", 1), "line 5"),
        ("\0\0\0".to_owned(), "not a saved game"),
    ];
    for (bad_text, cause) in cases {
        let path = home.data_dir().join("bad.txt");
        fs::write(&path, &bad_text).unwrap();
        let stats = home.run(&["stats", "--json"]);
        assert_eq!(stats.json()["games"].as_array().unwrap().len(), 1);
        let resume = home.run(&["--resume", path.to_str().unwrap()]);
        resume.assert_refused(1, cause);
        for message in [stats.stderr, resume.stderr] {
            assert_contains(&message, "bad.txt");
            assert_contains(&message, cause);
            assert_lacks(&message, "\x1b");
        }
        home.play(&["--resume"]).quit();
        assert_eq!(fs::read_to_string(&path).unwrap(), bad_text);
    }
}

#[test]
fn two_copies_lose_nothing_and_cannot_share_a_game() {
    let home = Home::new();
    let mut first = start_and_move(&home);
    let mut second = start_and_move(&home);
    home.run(&["--resume"]).assert_refused(1, "another copy");

    second.send(fixture().second_move).quit();
    let mut resumed = home.play(&["--resume"]);
    for file in home.saved_games() {
        home.run(&["--resume", file.to_str().unwrap()]).assert_refused(1, "another copy");
    }

    first.quit();
    resumed.quit();
    assert_eq!(field_of_each_game(&home, "moves"), json!([2, 1]));
}

/// Prepares to run the game with a file size limit of zero, so that every write to a file fails.
fn command_with_full_disk(home: &Home, args: &[&str]) -> Command {
    let mut command = home.command("sh", &["-c", r#"ulimit -f 0; exec "$0" "$@""#, BINARY]);
    command.args(args);
    command
}

#[test]
fn with_nowhere_to_write_it_plays_on_and_says_so_once() {
    let home = Home::new();
    let file = save_unfinished_game(&home);
    let before = fs::read(&file).unwrap();
    let expected = snapshot_after(&both_moves());

    let mut without_data_dir = home.command(BINARY, fixture().fixed_board);
    without_data_dir.env("XDG_DATA_HOME", "/dev/null").env("HOME", "/dev/null");
    let cases = [
        (command_with_full_disk(&home, fixture().fixed_board), both_moves()),
        (command_with_full_disk(&home, &["--resume"]), fixture().second_move.to_owned()),
        (without_data_dir, both_moves()),
    ];
    for (command, keys) in cases {
        let mut game = Pty::spawn(command);
        game.wait_for("? help").send(keys).wait_for("not saving");
        wait_for_snapshot(&mut game, &expected);
        game.send("n").send(fixture().first_move).quit();
        assert_eq!(game.output_text().matches("saving").count(), 1);
        assert!(!game.shows("--resume"));
    }
    assert_eq!(home.saved_games(), [file.as_path()]);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn replay_shows_the_last_game_and_steps_back() {
    let home = Home::new();
    start_fixed_board(&home, &[]).send(both_moves()).quit();
    let before = home.read_saved_game();
    // A move in couple flips two cards, and each flip is a step of the replay.
    let steps_per_move = if NAME == "couple" { 2 } else { 1 };
    let steps = 2 * steps_per_move;

    let mut replay = home.play(&["replay"]);
    replay.wait_for(&format!("paused  {steps}/{steps}"));
    assert_eq!(snapshot(&replay).rows[..6], snapshot_after(&both_moves()).rows[..6]);

    replay.send(LEFT.repeat(steps_per_move));
    replay.wait_for(&format!("{steps_per_move}/{steps}")).settle();
    assert_eq!(snapshot(&replay).rows[..6], snapshot_after(fixture().first_move).rows[..6]);

    // The keys that would change a game in progress must leave the file as it is.
    assert_eq!(replay.send("wtfq").exit_status(), 0);
    replay.assert_restored();
    assert_eq!(home.read_saved_game(), before);
}

#[test]
fn a_note_after_an_entry_is_kept_and_so_is_its_move() {
    let home = Home::new();
    let file = save_unfinished_game(&home);
    let text = fs::read_to_string(&file).unwrap();
    // Without these lines the file ends with the move, so the note lands on the move's line.
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.ends_with("quit;") && !line.starts_with('#')).collect();
    let with_note = lines.join("\n") + " # good move";
    fs::write(&file, &with_note).unwrap();

    home.play(&["--resume"]).send(fixture().second_move).quit();
    assert_eq!(field_of_each_game(&home, "moves"), json!([2]));
    assert!(fs::read_to_string(&file).unwrap().starts_with(&format!("{with_note}\n")));
}

#[test]
fn resume_opens_the_last_game_played_after_the_clock_was_set_back() {
    let home = Home::new();
    // The older game is dated in the future, both in its text and in the file system.
    let older = save_unfinished_game(&home);
    let text = fs::read_to_string(&older).unwrap();
    fs::write(&older, text.replace("started 20", "started 21")).unwrap();
    let next_year = SystemTime::now() + Duration::from_secs(365 * 86_400);
    fs::File::options().write(true).open(&older).unwrap().set_modified(next_year).unwrap();
    let before = fs::read(&older).unwrap();

    start_and_move(&home).quit();
    home.play(&["--resume"]).send(fixture().second_move).quit();
    assert_eq!(field_of_each_game(&home, "moves"), json!([2, 1]));
    assert_eq!(fs::read(&older).unwrap(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_name_is_not_utf_8_is_a_game_like_any_other() {
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let renamed = home.data_dir().join(std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
    fs::rename(save_unfinished_game(&home), &renamed).unwrap();

    let mut command = home.command(BINARY, &["--resume"]);
    command.arg(&renamed);
    Pty::spawn(command).wait_for("? help").send(fixture().second_move).quit();
    assert_eq!(field_of_each_game(&home, "moves"), json!([2]));

    let check = home.command(BINARY, &["replay", "--check"]).arg(&renamed).output().unwrap();
    assert!(check.status.success(), "{check:?}");
}

#[test]
fn a_folder_of_the_first_release_opens_with_and_without_its_index() {
    let home = Home::new();
    let file = home.data_dir().join("old.txt");
    fs::create_dir_all(home.data_dir()).unwrap();
    fs::write(&file, fixture().format_1_game).unwrap();
    let stats_without_index = home.stats();
    assert_eq!(stats_without_index["games"].as_array().unwrap().len(), 1);

    // The first release summarised games differently. Its index must be ignored, even where a line
    // matches the name, time and size of a file.
    let metadata = fs::metadata(&file).unwrap();
    let modified = metadata.modified().unwrap().duration_since(SystemTime::UNIX_EPOCH).unwrap();
    let key = format!("\"old.txt\" {} {}", modified.as_nanos(), metadata.len());
    let index = format!("index 1.0.0\n{key}\t1769860800000\t3x3\t1\t77\t1234\t\tfalse\n");
    fs::write(home.data_dir().join(".index"), index).unwrap();
    assert_eq!(home.stats(), stats_without_index);
    assert_eq!(fs::read_to_string(&file).unwrap(), fixture().format_1_game);
}
