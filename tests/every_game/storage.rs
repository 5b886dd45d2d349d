//! No game is ever lost.

use std::fs;
use std::time::{Duration, SystemTime};

use rustix::process::Signal;
use serde_json::json;

use super::{NAME, begun, column, left_game, picture, picture_after, script};
use crate::BINARY;
use crate::common::{Home, LEFT, Pty};

#[test]
fn a_game_with_no_move_leaves_no_file() {
    let home = Home::new();
    let mut game = home.play(script().board);
    assert_eq!(game.send("nq").exit_status(), 0);
    assert!(!game.shows("--resume"));
    let mut game = home.play(&[script().board, &["--no-save"]].concat());
    assert_eq!(game.send(script().moves[0]).send("q").exit_status(), 0);
    assert_eq!(home.stats(), json!({"records": [], "games": []}));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    home.run(&["--resume"]).assert_refused(1, "no unfinished game");
    home.run(&["replay"]).assert_refused(1, "no saved game");
}

#[test]
fn kill_9_loses_nothing_that_was_seen() {
    let home = Home::new();
    let mut game = begun(&home);
    let seen = picture(&game);
    assert_eq!(game.signal(Signal::KILL).exit_status(), 137);
    let mut game = home.play(&["--resume"]);
    assert_eq!(picture(game.settle()), seen);
    assert_eq!(
        picture(game.send(script().moves[1]).settle()),
        picture_after(&script().moves.concat())
    );
    assert_eq!(game.send("q").exit_status(), 0);
    assert!(game.shows(&format!("Saved. To go on: {NAME} --resume")));
    assert_eq!(column(&home, "moves"), json!([2]));
}

#[test]
fn a_new_deal_keeps_the_game_that_it_replaces() {
    let home = Home::new();
    assert_eq!(home.play(script().board).send(script().moves.concat() + "nq").exit_status(), 0);
    assert_eq!(column(&home, "moves"), json!([2]));
}

#[test]
fn a_file_resumes_however_it_was_saved_or_torn() {
    let home = Home::new();
    let text = fs::read_to_string(left_game(&home)).unwrap();
    let windows = format!("\u{feff}# from a friend\n\n{text}").replace('\n', " \r\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for bytes in [
        format!("{text}999.000 un").into_bytes(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        utf16(&windows),
        utf16(&format!("{windows}999.0")),
        windows.into(),
    ] {
        let file = home.write("friend.txt", bytes);
        assert_eq!(home.run(&["replay", &file, "--check"]).json()["moves"], 1);
        let mut game = home.play(&["--resume", &file]);
        assert_eq!(game.send(script().moves[1]).send("q").exit_status(), 0);
        assert!(game.screen().contents().contains("friend.txt"));
        let checked = home.run(&["replay", "friend.txt", "--check"]).json();
        assert_eq!(checked["moves"], 2);
        assert!(checked["file"].as_str().unwrap().starts_with('/'));
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let home = Home::new();
    let text = fs::read_to_string(left_game(&home)).unwrap();
    for (bad, cause) in [
        (text.replace("format 1", "format 99"), "newer version"),
        (text.replacen("0.000 ", "0.000 \x1b[31m", 1), "line 5"),
        ("\0\0\0".to_owned(), "not a saved game"),
    ] {
        let path = home.data().join("bad.txt");
        fs::write(&path, &bad).unwrap();
        let stats = home.run(&["stats", "--json"]);
        assert_eq!(stats.json()["games"].as_array().unwrap().len(), 1);
        let resume = home.run(&["--resume", path.to_str().unwrap()]);
        resume.assert_refused(1, cause);
        for said in [stats.stderr, resume.stderr] {
            assert!(
                said.contains("bad.txt") && said.contains(cause) && !said.contains('\x1b'),
                "{said}"
            );
        }
        assert_eq!(home.play(&["--resume"]).send("q").exit_status(), 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), bad);
    }
}

#[test]
fn two_copies_lose_nothing_and_cannot_share_a_game() {
    let home = Home::new();
    let (mut first, mut second) = (begun(&home), begun(&home));
    home.run(&["--resume"]).assert_refused(1, "another copy");
    assert_eq!(second.send(script().moves[1]).send("q").exit_status(), 0);
    let mut resumed = home.play(&["--resume"]);
    for file in home.saved_games() {
        home.run(&["--resume", file.to_str().unwrap()]).assert_refused(1, "another copy");
    }
    assert_eq!((first.send("q").exit_status(), resumed.send("q").exit_status()), (0, 0));
    assert_eq!(column(&home, "moves"), json!([2, 1]));
}

#[test]
fn with_nowhere_to_write_it_plays_on_and_says_so_once() {
    let home = Home::new();
    let file = left_game(&home);
    let before = fs::read(&file).unwrap();
    let full_disk = |args: &[&str]| {
        home.command("sh", &[&["-c", r#"ulimit -f 0; exec "$0" "$@""#, BINARY], args].concat())
    };
    let mut no_folder = home.command(BINARY, script().board);
    no_folder.env("XDG_DATA_HOME", "/dev/null").env("HOME", "/dev/null");
    let all_moves = script().moves.concat();
    for (command, keys) in [
        (full_disk(script().board), all_moves.as_str()),
        (full_disk(&["--resume"]), script().moves[1]),
        (no_folder, all_moves.as_str()),
    ] {
        let mut game = Pty::spawn(command, 80, 24);
        game.wait_for("? help").send(keys).wait_for("not saving");
        let expected = picture_after(&all_moves);
        game.wait("both moves", |game| picture(game) == expected);
        assert_eq!(game.send("n").send(script().moves[0]).send("q").exit_status(), 0);
        assert_eq!(String::from_utf8_lossy(&game.output).matches("saving").count(), 1);
        assert!(!game.shows("--resume"));
    }
    assert_eq!(home.saved_games(), [file.as_path()]);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn replay_shows_the_last_game_and_steps_back() {
    let home = Home::new();
    assert_eq!(home.play(script().board).send(script().moves.concat()).send("q").exit_status(), 0);
    let before = fs::read(&home.saved_games()[0]).unwrap();
    let steps = if NAME == "couple" { 4 } else { 2 };
    let mut replay = home.play(&["replay"]);
    replay.wait_for(&format!("paused  {steps}/{steps}"));
    assert_eq!(picture(&replay).0[..6], picture_after(&script().moves.concat()).0[..6]);
    replay.send(LEFT.repeat(steps / 2)).wait_for(&format!("{}/{steps}", steps / 2)).settle();
    assert_eq!(picture(&replay).0[..6], picture_after(script().moves[0]).0[..6]);
    assert_eq!(replay.send("wtfq").exit_status(), 0);
    replay.assert_restored();
    assert_eq!(fs::read(&home.saved_games()[0]).unwrap(), before);
}

#[test]
fn a_note_after_an_entry_is_kept_and_so_is_its_move() {
    let home = Home::new();
    let file = left_game(&home);
    let text = fs::read_to_string(&file).unwrap();
    let moves = text.lines().filter(|line| !line.ends_with("quit;") && !line.starts_with('#'));
    let noted = moves.collect::<Vec<_>>().join("\n") + " # good move";
    fs::write(&file, &noted).unwrap();
    assert_eq!(home.play(&["--resume"]).send(script().moves[1]).send("q").exit_status(), 0);
    assert_eq!(column(&home, "moves"), json!([2]));
    assert!(fs::read_to_string(&file).unwrap().starts_with(&(noted + "\n")));
}

#[test]
fn resume_opens_the_last_game_played_after_the_clock_was_set_back() {
    let home = Home::new();
    let older = left_game(&home);
    let text = fs::read_to_string(&older).unwrap();
    fs::write(&older, text.replace("started 20", "started 21")).unwrap();
    let next_year = SystemTime::now() + Duration::from_secs(365 * 86_400);
    fs::File::options().write(true).open(&older).unwrap().set_modified(next_year).unwrap();
    let before = fs::read(&older).unwrap();
    assert_eq!(begun(&home).send("q").exit_status(), 0);
    assert_eq!(home.play(&["--resume"]).send(script().moves[1]).send("q").exit_status(), 0);
    assert_eq!(column(&home, "moves"), json!([2, 1]));
    assert_eq!(fs::read(&older).unwrap(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_name_is_not_utf_8_is_a_game_like_any_other() {
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let renamed = home.data().join(std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
    fs::rename(left_game(&home), &renamed).unwrap();
    let mut command = home.command(BINARY, &["--resume"]);
    command.arg(&renamed);
    let mut game = Pty::spawn(command, 80, 24);
    assert_eq!(game.wait_for("? help").send(script().moves[1]).send("q").exit_status(), 0);
    assert_eq!(column(&home, "moves"), json!([2]));
    let check = home.command(BINARY, &["replay", "--check"]).arg(&renamed).output().unwrap();
    assert!(check.status.success(), "{check:?}");
}

#[test]
fn a_folder_of_the_first_release_opens_with_and_without_its_index() {
    let home = Home::new();
    let file = home.data().join("old.txt");
    fs::create_dir_all(home.data()).unwrap();
    fs::write(&file, script().format_1).unwrap();
    let without = home.stats();
    assert_eq!(without["games"].as_array().unwrap().len(), 1);
    // That release summed games up differently, so not even a line for this very file is believed.
    let stamp = fs::metadata(&file).unwrap();
    let changed = stamp.modified().unwrap().duration_since(SystemTime::UNIX_EPOCH).unwrap();
    let key = format!("\"old.txt\" {} {}", changed.as_nanos(), stamp.len());
    let index = format!("index 1.0.0\n{key}\t1769860800000\t3x3\t1\t77\t1234\t\tfalse\n");
    fs::write(home.data().join(".index"), index).unwrap();
    assert_eq!(home.stats(), without);
    assert_eq!(fs::read_to_string(&file).unwrap(), script().format_1);
}
