//! Only fair games set records, and records are kept.

use std::fs;

use serde_json::{Value, json};

use super::{NAME, field_of_each_game, fixture, save_unfinished_game, win_tiny_game};
use crate::common::{Home, assert_contains, assert_lacks};

#[test]
fn only_a_fair_win_sets_a_record() {
    let home = Home::new();
    assert_lacks(&win_tiny_game(&home, &["--seed", "1"]), "record");
    assert_eq!(home.stats()["records"][0]["best_seconds"], Value::Null);
    assert_contains(&win_tiny_game(&home, &[]), "record");

    let stats = home.stats();
    let records = &stats["records"][0];
    let game = &stats["games"][0];
    assert_eq!(records["played"], 2);
    assert_eq!(records["won"], 2);
    assert_eq!(records["streak"], 1);
    assert_eq!(records["best_seconds"], game["seconds"]);
    assert_eq!(records["fewest_moves"], game["moves"]);
    assert_eq!(field_of_each_game(&home, "practice"), json!([false, true]));

    let file = game["file"].as_str().unwrap();
    assert_eq!(home.check_replay(file), *game);
    home.run(&["--resume", file]).assert_refused(1, "is over");

    let page = home.run(&["stats"]).stdout;
    assert_contains(&page, "2 played, 2 won, 1 practice");
    assert_contains(&page, file);
    assert_contains(&page, "▁");
    assert_contains(&home.run(&["stats", "--lang", "ko"]).stdout, "2판 2승");
}

/// The two lines of a saved daily game that say what was dealt.
struct DailyHeader {
    /// The last word of the `deal` line.
    date: String,
    /// The whole `board` line.
    board: String,
}

fn read_daily_header(file: &Value) -> DailyHeader {
    let text = fs::read_to_string(file.as_str().unwrap()).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let date = lines[2].split(' ').next_back().unwrap();
    DailyHeader { date: date.to_owned(), board: lines[3].to_owned() }
}

#[test]
fn only_the_first_try_at_a_days_deal_counts() {
    let home = Home::new();
    let flags: &[&str] =
        if NAME == "couple" { &["--daily", "--preview", "0"] } else { &["--daily"] };
    // These keys make a move in every game, on any board. In mines they try to flag each tile.
    let one_row = "fd".repeat(9) + "aaaaaaaas";
    let keys = format!("w wwwwaaaa{}", one_row.repeat(9));
    for _ in 0..2 {
        home.play(flags).wait_for("daily").send(&keys).quit();
    }

    let files = field_of_each_game(&home, "file");
    let first = read_daily_header(&files[1]);
    let second = read_daily_header(&files[0]);
    // Midnight may come between the two games.
    let same_day = first.date == second.date;
    assert_eq!(first.board == second.board, same_day);
    assert_eq!(field_of_each_game(&home, "practice"), json!([same_day, false]));
}

#[test]
fn the_index_changes_no_answer() {
    let home = Home::new();
    let file = save_unfinished_game(&home);
    for copy in 0..100 {
        fs::copy(&file, home.data_dir().join(format!("{copy}.txt"))).unwrap();
    }
    let index_path = home.data_dir().join(".index");
    let expected = home.run(&["stats", "--json", "--no-save"]).json();
    assert!(!index_path.exists());

    // The first run writes the index, and the second reads it.
    assert_eq!(home.stats(), expected);
    let index = fs::read(&index_path).unwrap();
    assert_eq!(home.stats(), expected);

    // The index is cut in half.
    fs::write(&index_path, &index[..index.len() / 2]).unwrap();
    assert_eq!(home.stats(), expected);

    // The figures in the index are edited.
    let edited = String::from_utf8(index).unwrap().replace("\t1\t", "\t7\t");
    assert_contains(&edited, "\t7\t");
    fs::write(&index_path, edited).unwrap();
    assert_eq!(home.stats(), expected);

    // One game gains a move and another is deleted, so the total stays the same.
    home.play(&["--resume", file.to_str().unwrap()]).send(fixture().second_move).quit();
    fs::remove_file(home.data_dir().join("7.txt")).unwrap();
    let moves = field_of_each_game(&home, "moves");
    let total: u64 = moves.as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(total, 101);
}

/// The seed in the footer of a daily game, which is its date as eight digits.
fn daily_date(footer: &str) -> Option<String> {
    let (_, rest) = footer.split_once("seed ")?;
    Some(rest[..8].to_owned())
}

#[test]
fn a_daily_that_was_only_looked_at_has_been_tried() {
    let home = Home::new();
    let mut first = home.play(&["--daily"]);
    first.wait_for("? help");
    let first_date = daily_date(&first.footer());
    assert!(first_date.is_some());
    assert!(!first.shows("practice"));
    first.quit();

    let mut second = home.play(&["--daily"]);
    second.settle();
    // Midnight may come between the two games.
    let same_day = daily_date(&second.footer()) == first_date;
    assert_eq!(second.shows("practice: second try"), same_day);
}

#[test]
fn a_game_says_that_it_is_practice_from_the_tip_on() {
    let home = Home::new();
    let mut game = home.play(&[]);
    assert!(!game.settle().shows("practice"));
    // A tip in mines needs an open tile.
    let tip_keys = if NAME == "mines" { " t" } else { "t" };
    game.send(tip_keys).wait_for("practice: tip");
    home.play(&["--seed", "1"]).wait_for("practice: chosen seed");
    home.play(&["--seed", "1", "--lang", "ko"]).wait_for("연습: 고른 판 번호");
}

#[test]
fn the_replay_before_the_first_move_gives_no_tip() {
    let home = Home::new();
    let mut replay = home.play(&[]);
    replay.send("e").wait_for("speed").send("t");
    // A replay of couple has no tips at all.
    if NAME != "couple" {
        replay.wait_for("No advice here");
    }
    replay.quit();
}

/// The text that a CSV cell should have for this JSON value.
fn csv_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

#[test]
fn the_csv_has_a_row_for_each_game_with_the_figures_of_the_json() {
    let home = Home::new();
    win_tiny_game(&home, &[]);
    save_unfinished_game(&home);
    let csv = home.run(&["stats", "--csv"]).stdout;
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 3);

    let header = &rows[0];
    let stats = home.stats();
    for (row, game) in rows[1..].iter().zip(stats["games"].as_array().unwrap()) {
        // The JSON has this field only for a draw.
        let mut game = game.clone();
        game["draw"] = json!(false);
        let expected: Vec<String> = header.iter().map(|&name| csv_cell(&game[name])).collect();
        assert_eq!(*row, expected);
    }
}
