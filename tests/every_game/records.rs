//! Records are earned, and then kept.

use std::fs;

use serde_json::{Value, json};

use super::{NAME, column, left_game, script, win};
use crate::common::Home;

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
    let times = String::from_utf8(written).unwrap().replace("\t1\t", "\t7\t");
    assert!(times.contains("\t7\t"));
    fs::write(&index, times).unwrap();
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
fn a_daily_that_was_only_looked_at_has_been_tried() {
    let home = Home::new();
    let day = |row: String| row.split("seed ").nth(1).map(|rest| rest[..8].to_owned());
    let mut first = home.play(&["--daily"]);
    let first_day = day(first.wait_for("? help").row(23));
    assert!(!first.shows("practice") && first_day.is_some());
    assert_eq!(first.send("q").exit_status(), 0);
    let mut second = home.play(&["--daily"]);
    let same_day = day(second.settle().row(23)) == first_day;
    assert_eq!(second.shows("practice: second try"), same_day);
}

#[test]
fn a_game_says_that_it_is_practice_from_the_tip_on() {
    let home = Home::new();
    let mut game = home.play(&[]);
    assert!(!game.settle().shows("practice"));
    // A tip in mines needs an open tile.
    game.send(if NAME == "mines" { " t" } else { "t" }).wait_for("practice: tip");
    home.play(&["--seed", "1"]).wait_for("practice: chosen seed");
    home.play(&["--seed", "1", "--lang", "ko"]).wait_for("연습: 고른 시드");
}

#[test]
fn the_replay_of_a_game_that_can_still_set_a_record_gives_no_tip() {
    let home = Home::new();
    let file = left_game(&home);
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replace("deal given", "deal random 1")).unwrap();
    let mut replay = home.play(&["replay"]);
    replay.wait_for("paused").send("t");
    // A replay of couple has no tips at all.
    if NAME != "couple" {
        replay.wait_for("No advice here");
    }
    assert_eq!(replay.send("q").exit_status(), 0);
    assert_eq!(column(&home, "practice"), json!([false]));
}

#[test]
fn the_csv_has_a_row_for_each_game_with_the_figures_of_the_json() {
    let home = Home::new();
    win(&home, &[]);
    left_game(&home);
    let csv = home.run(&["stats", "--csv"]).stdout;
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 3);
    for (row, game) in rows[1..].iter().zip(home.stats()["games"].as_array().unwrap()) {
        let cell = |value: &Value| match value {
            Value::Null => String::new(),
            _ => value.as_str().map_or(value.to_string(), str::to_owned),
        };
        assert_eq!(*row, rows[0].iter().map(|&name| cell(&game[name])).collect::<Vec<_>>());
    }
}
