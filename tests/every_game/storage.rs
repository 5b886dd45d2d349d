//! No game is ever lost.

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{NAME, begun, left_game, picture, picture_after, script};
use crate::BINARY;
use crate::common::{Home, LEFT, Pty};

fn column(home: &Home, field: &str) -> Value {
    home.stats()["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

/// Wins a tiny game, and returns everything that the program wrote.
fn win(home: &Home, flags: &[&str]) -> String {
    let mut game = home.play(&[script().tiny, flags].concat());
    assert_eq!(game.send(script().win).send("q").exit_status(), 0);
    String::from_utf8_lossy(&game.output).into()
}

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
        (text.replace("format 1", "format 2"), "newer version"),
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
fn only_a_fair_win_sets_a_record() {
    let home = Home::new();
    assert!(!win(&home, &["--seed", "1"]).contains("record"));
    assert_eq!(home.stats()["records"][0]["best_seconds"], Value::Null);
    assert!(win(&home, &[]).contains("record"));
    let stats = home.stats();
    let (records, game) = (&stats["records"][0], &stats["games"][0]);
    assert_eq!([&records["played"], &records["won"], &records["streak"]], [2, 2, 1]);
    assert_eq!(
        (&records["best_seconds"], &records["fewest_moves"]),
        (&game["seconds"], &game["moves"])
    );
    assert_eq!(column(&home, "practice"), json!([false, true]));
    let file = game["file"].as_str().unwrap();
    assert_eq!(&home.run(&["replay", file, "--check"]).json(), game);
    home.run(&["--resume", file]).assert_refused(1, "is over");
    let page = home.run(&["stats"]).stdout;
    assert!(
        page.contains("2 played, 2 won, 1 practice") && page.contains(file) && page.contains('▁'),
        "{page}"
    );
    assert!(home.run(&["stats", "--lang", "ko"]).stdout.contains("2판 2승"));
}

#[test]
fn only_the_first_try_at_a_days_deal_counts() {
    let home = Home::new();
    for _ in 0..2 {
        let flags: &[&str] =
            if NAME == "couple" { &["--daily", "--preview", "0"] } else { &["--daily"] };
        // A move in every game, on any board.
        let keys = format!("w wwwwaaaa{}", format!("{}aaaaaaaas", "fd".repeat(9)).repeat(9));
        assert_eq!(home.play(flags).wait_for("daily").send(keys).send("q").exit_status(), 0);
    }
    let lines = |file: &Value| -> Vec<String> {
        fs::read_to_string(file.as_str().unwrap()).unwrap().lines().map(str::to_owned).collect()
    };
    let files = column(&home, "file");
    let (second, first) = (lines(&files[0]), lines(&files[1]));
    let same_day = first[2].split(' ').next_back() == second[2].split(' ').next_back();
    assert_eq!(first[3] == second[3], same_day);
    assert_eq!(column(&home, "practice"), json!([same_day, false]));
}

#[test]
fn the_index_changes_no_answer() {
    let home = Home::new();
    let file = left_game(&home);
    for copy in 0..100 {
        fs::copy(&file, home.data().join(format!("{copy}.txt"))).unwrap();
    }
    let index = home.data().join(".index");
    let slow = home.run(&["stats", "--json", "--no-save"]).json();
    assert!(!index.exists());
    assert_eq!(home.stats(), slow);
    let written = fs::read(&index).unwrap();
    assert_eq!(home.stats(), slow);
    fs::write(&index, &written[..written.len() / 2]).unwrap();
    assert_eq!(home.stats(), slow);
    let mut game = home.play(&["--resume", file.to_str().unwrap()]);
    assert_eq!(game.send(script().moves[1]).send("q").exit_status(), 0);
    fs::remove_file(home.data().join("7.txt")).unwrap();
    let moves = column(&home, "moves");
    assert_eq!(
        moves.as_array().unwrap().iter().map(|moves| moves.as_u64().unwrap()).sum::<u64>(),
        101
    );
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
