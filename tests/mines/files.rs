//! Saved games, boards, MBF and RAWVF, through `review`, `replay` and `--board`.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, assert_contains, assert_lacks, parse_json_lines, utf16_le};
use crate::review;

const FORMAT_1: &str = include_str!("format-1.txt");

/// A replay of a 4×2 game that is won in two clicks, of which the second is a guess.
const RAWVF: &str = "RawVF_Version: Rev5\r\n\
    Width: 4\r\n\
    Height: 2\r\n\
    Mines: 1\r\n\
    Board:\r\n\
    000*\r\n\
    0000\r\n\
    Events:\r\n\
    0.00 lc 1 1 (5 5)\r\n\
    0.00 lr 1 1 (5 5)\r\n\
    1.20 lc 4 2 (55 20)\r\n\
    1.25 lr 4 2 (55 20)\r\n";

/// Asserts that `actual` has each field of the object `expected`. It may have others too.
#[track_caller]
fn assert_fields(actual: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(actual[name], *value, "{name} in {actual}");
    }
}

/// What `analyze --json` prints for a file that holds one position or one game.
#[track_caller]
fn analyze(home: &Home, file: &str) -> Value {
    home.run(&["analyze", file, "--json"]).json()
}

#[test]
fn a_game_saved_in_format_1_still_opens() {
    let home = Home::new();
    let file = home.write("game", FORMAT_1);
    assert_fields(
        &home.check_replay(&file),
        json!({"result": "won", "moves": 4, "seconds": 9.125, "practice": true}),
    );
    assert_fields(&review(&home, &file), json!({"width": 5, "height": 4, "mines": 3, "clicks": 5}));
}

#[test]
fn a_replay_is_known_by_its_content_and_reviewed() {
    let home = Home::new();
    let file = home.write("game.mbf", RAWVF);
    let figures = review(&home, &file);
    let expected = json!({
        "result": "won", "seconds": 1.25, "bbbv": 2, "openings": 1,
        "clicks": 2, "efficiency": 1.0, "luck": 0.5,
    });
    assert_fields(&figures, expected);
    let guess = &figures["guesses"][0];
    assert_fields(guess, json!({"tile": [3, 1], "risk": 0.5, "safe_existed": false}));

    for (lang, text) in [("en", "guess at 3,1, risk 50.0%"), ("ko", "추측 3,1, 위험 50.0%")] {
        assert_contains(&home.run(&["review", &file, "--lang", lang]).stdout, text);
    }
    home.play(&["replay", &file]).wait_for("Victory!");
    home.play(&["--board", &file]).send(" ").wait_for("1  .");
}

/// Writes the expert board of seed 2 to a file in `format`, and returns the file's path.
fn write_expert_board(home: &Home, format: &str) -> String {
    let output = home.run(&["generate", "--level", "expert", "--seed", "2", "--format", format]);
    home.write(format, output.stdout_bytes)
}

#[test]
fn a_generated_board_is_the_same_as_text_and_as_mbf() {
    let home = Home::new();
    let text_file = write_expert_board(&home, "text");
    let mbf_file = write_expert_board(&home, "mbf");
    // An MBF file starts with the width, the height, and the number of mines in two bytes.
    assert_eq!(fs::read(&mbf_file).unwrap()[..4], [30, 16, 0, 99]);
    assert_eq!(review(&home, &text_file), review(&home, &mbf_file));
    home.play(&["--board", &mbf_file]).wait_for("Mines 99");
    home.run(&["replay", &mbf_file, "--check"]).assert_refused(1, "no moves to replay");
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let one_line = "o..*/....";
    let utf16 = utf16_le("\u{feff}o..*\r\n....\r\n");
    let hand_typed = "\u{feff}# mine\n\n  o . . *  \r . . . .";
    for bytes in [one_line.as_bytes(), &utf16, hand_typed.as_bytes()] {
        let file = home.write("board", bytes);
        let expected = json!({"width": 4, "height": 2, "mines": 1, "bbbv": 2});
        assert_fields(&review(&home, &file), expected);
    }
}

#[test]
fn bad_files_say_what_is_wrong() {
    let home = Home::new();
    let wide = ".".repeat(256);
    let cases: [(&str, &[u8], &str); _] = [
        ("game.avf", b"\x03\x91\x00\x07junk", "this AVF replay is cut short or damaged"),
        ("game.zip", b"PK\x03\x04hello", "RAWVF replays, MBF boards"),
        ("cut", &[9, 9, 0, 10, 1, 1], "takes 24 bytes, but this has 6"),
        ("twice", &[9, 9, 0, 2, 1, 1, 1, 1], "the mine at 1,1 twice"),
        ("outside", &[9, 9, 0, 1, 9, 0], "outside this 9x9"),
        ("ragged", b"..*\n..", "ragged, line 2: row 2 has 2 tiles"),
        ("starts", b"o.*\no..", "a second 'o'"),
        ("clear", b"...", "takes 1 to 2 mines"),
        ("wide", wide.as_bytes(), "at most 255"),
        ("empty", b"", "there is no board"),
    ];
    for (name, bytes, cause) in cases {
        let file = home.write(name, bytes);
        home.run(&["review", &file]).assert_refused(1, cause);
        home.run(&["--board", &file]).assert_refused(1, cause);
    }
    let truncated = home.write("cut", &RAWVF[..RAWVF.len() - 22]);
    home.run(&["review", &truncated]).assert_refused(1, "cut short");
    let rmv = home.write("game.rmv", "*rmv");
    home.run(&["replay", &rmv, "--check"]).assert_refused(1, "RMV");
}

#[test]
fn what_is_exported_reads_back_the_same() {
    let home = Home::new();
    let file = home.write("game", FORMAT_1);
    // Each exported file is named after its format.
    for format in ["rawvf", "mbf", "position"] {
        assert_eq!(home.run(&["export", &file, "--format", format, "--output", format]).status, 0);
    }
    for format in ["rawvf", "mbf"] {
        let exported_again = home.run(&["export", format, "--format", format]).stdout_bytes;
        assert_eq!(exported_again, fs::read(home.path().join(format)).unwrap());
    }

    // The two reviews differ only in the length of the pointer's path, which a saved game lacks.
    let mut saved = review(&home, &file);
    let rawvf = review(&home, "rawvf");
    assert!(saved["path"].is_null());
    assert!(rawvf["path"].as_f64().unwrap() > 0.0);
    saved["path"] = rawvf["path"].clone();
    assert_eq!(saved, rawvf);

    let mbf = review(&home, "mbf");
    for field in ["mines", "bbbv", "zini"] {
        assert_eq!(mbf[field], saved[field], "{field}");
    }

    let analysis = analyze(&home, &file);
    assert_eq!(analyze(&home, "position"), analysis);
    assert_eq!(analyze(&home, "rawvf"), analysis);

    let over_its_input = home.run(&["export", &file, "--format", "mbf", "--output", &file]);
    over_its_input.assert_refused(1, "give another");
}

#[test]
fn a_lost_game_is_analyzed_before_the_move_that_lost() {
    let home = Home::new();
    let lost = home.write("lost", RAWVF.replace("4 2 (55 20)", "4 1 (55 5)"));
    assert_eq!(home.run(&["export", &lost, "--format", "position"]).stdout, "4x2 1\n001.\n001.\n");
    assert_eq!(analyze(&home, &lost)["odds"][0][3], 0.5);
}

#[test]
fn many_files_are_reviewed_and_a_bad_one_stops_none() {
    let home = Home::new();
    let replay = home.write("a\u{9b}", RAWVF);
    let bad = home.write("bad", "?");
    let two_boards = home.write("two", "..*\n...\n\n*..\n..*");
    let output = home.run(&["review", "--json", "--plan", &replay, &bad, &two_boards]);
    output.assert_refused(1, "bad, line 1");

    let lines = parse_json_lines(&output.stdout);
    assert_eq!(lines.len(), 3);
    assert_fields(&lines[0], json!({"file": replay, "mines": 1, "fewest_clicks": 2}));
    assert_fields(&lines[1], json!({"file": two_boards, "mines": 1, "fewest_clicks": 2}));
    assert_fields(&lines[2], json!({"file": two_boards, "mines": 2, "fewest_clicks": 4}));
    assert_eq!(lines[0]["plan"], json!([["open", 0, 0], ["open", 3, 1]]));
    assert_lacks(&output.stdout, "\u{9b}");
}

#[test]
fn many_boards_are_described_without_the_heading_of_a_table() {
    let home = Home::new();
    let board = home.write("board", "..*\n...");
    let output = home.run(&["review", &board, &board, &board, &board]).stdout;
    assert!(output.starts_with("== "), "{output}");
}

#[test]
fn endless_input_is_refused() {
    Home::new().run(&["analyze", "/dev/zero"]).assert_refused(1, "too long");
    Home::new().run(&["review", "/dev/zero"]).assert_refused(1, "too large");
}
