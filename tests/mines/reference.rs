//! Checks against exact answers and real replays, which are not part of the project.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Home, reference};
use crate::review;

/// Asserts that `analyze` gives the odds in the `.prob` file beside `position`.
fn assert_odds_match(position: &Path) {
    /// Stands for an open tile, which has no odds.
    const NO_ODDS: f64 = -1.0;

    let answer = Home::new().run(&["analyze", "--json", position.to_str().unwrap()]).json();
    let rows = answer["odds"].as_array().unwrap();
    let odds: Vec<&Value> = rows.iter().flat_map(|row| row.as_array().unwrap()).collect();
    let expected_text = fs::read_to_string(position.with_extension("prob")).unwrap();
    let expected_odds: Vec<&str> = expected_text.split_whitespace().collect();
    assert_eq!(odds.len(), expected_odds.len());
    for (actual, expected) in odds.into_iter().zip(expected_odds) {
        let actual = actual.as_f64().unwrap_or(NO_ODDS);
        let expected = expected.parse().unwrap_or(NO_ODDS);
        assert!((actual - expected).abs() < 1e-9, "{position:?}: {actual} and {expected}");
    }
    assert_eq!(answer["exact"], true);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn odds_match_every_reference_position() {
    let mut checked = 0;
    for entry in fs::read_dir(reference::path("positions")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            assert_odds_match(&path);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// The path of a reference replay in the format that has this extension.
fn replay_path(name: &str, extension: &str) -> String {
    let folder = reference::path("replays");
    Path::new(&folder).join(name).with_extension(extension).display().to_string()
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_replays_give_their_figures_and_reach_their_ends() {
    let home = Home::new();
    let table = reference::read_table("replays/expected.tsv");
    for row in &table.rows {
        let name = &row[0];
        let replay_file = replay_path(name, "rawvf");
        let game = review(&home, &replay_file);
        let board = review(&home, &replay_path(name, "mbf"));
        for (field, expected) in table.header.iter().zip(row).skip(1) {
            assert_eq!(game[field].as_f64(), expected.parse().ok(), "{name} {field}");
            // An MBF file holds only the board, so it has no time.
            if field != "seconds" {
                assert_eq!(board[field], game[field], "{name} {field}");
            }
        }
        let result = if name.ends_with("lost") { "lost" } else { "won" };
        assert_eq!(home.check_replay(&replay_file)["result"], result);
    }
}

/// True if `actual` is the text `expected`, or a number less than `tolerance` away from it.
fn matches_cell(actual: &Value, expected: &str, tolerance: f64) -> bool {
    if let Some(text) = actual.as_str() {
        return text == expected;
    }
    let Some(actual) = actual.as_f64() else {
        return false;
    };
    expected.parse().is_ok_and(|expected: f64| (actual - expected).abs() < tolerance)
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_recordings_give_their_figures_and_export_as_the_same_game() {
    let home = Home::new();
    let table = reference::read_table("recordings/expected.tsv");
    for row in &table.rows {
        let name = &row[0];
        // The copy has no extension, so its format must be recognised from its content.
        let bytes = fs::read(reference::path(&format!("recordings/{name}"))).unwrap();
        let file = home.write("game", bytes);
        let game = review(&home, &file);
        for (field, expected) in table.header.iter().zip(row).skip(2) {
            let actual = &game[field];
            let tolerance = if field == "path" { 0.051 } else { 1e-9 };
            assert!(
                matches_cell(actual, expected, tolerance),
                "{name}: {field} is {actual} and not {expected}"
            );
        }
        home.run(&["export", &file, "--format", "rawvf", "--output", "export"]);
        let mut exported = review(&home, "export");
        // An export has whole pixels of 16 to a tile, which changes the length of the path a little.
        let path = game["path"].as_f64().unwrap();
        let exported_path = exported["path"].as_f64().unwrap();
        assert!((exported_path - path).abs() <= 0.15 * path, "{name}: {exported_path} for {path}");
        exported["path"] = game["path"].clone();
        assert_eq!(exported, game, "{name}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn files_as_people_write_them_give_their_answers() {
    let mut cases = reference::input_cases("mines ");
    cases.extend(reference::misread_cases("mines "));
    for case in cases {
        let output = Home::new().run(&case.args());
        if let Some(cause) = &case.refusal {
            output.assert_refused(1, cause);
            continue;
        }
        let lines = output.json_lines();
        let expected_lines = case.expected.as_array().unwrap();
        assert_eq!(lines.len(), expected_lines.len(), "{}", case.file);
        for (line, expected) in lines.iter().zip(expected_lines) {
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(line[field], *value, "{}", case.file);
            }
        }
    }
}
