//! `analyze`, `generate` and `autoplay`, and the flags that shape a field.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::BINARY;
use crate::common::{Home, assert_contains, split_args};

const POSITION: &str = "4x2 2\n11..\nF...\n";

#[test]
fn analyze_prints_what_is_certain_and_the_odds() {
    let home = Home::new();
    let expected = json!({
        "safe": [[2, 0], [2, 1]], "mines": [], "exact": true,
        "odds": [[null, null, 0.0, 0.5], [0.5, 0.5, 0.0, 0.5]],
    });
    let output = home.run_with_input(&["analyze", "--json", "--odds-only"], POSITION);
    assert_eq!(output.json(), expected);

    let file = home.write("position", POSITION.repeat(2));
    let answers = home.run(&["analyze", "--json", &file, &file]).json_lines();
    assert_eq!(answers.len(), 4);
    assert_eq!(answers[3]["best"][0], 2);
}

#[test]
fn analyze_explains_the_tip_step_by_step() {
    let home = Home::new();
    let answer = home.run_with_input(&["analyze", "--explain", "--json"], POSITION).json();
    let steps = json!([
        {
            "numbers": [[0, 0]], "steps": [], "count": false,
            "tiles": [[0, 1], [1, 1]], "least": 1, "most": 1,
            "text": "The highlighted 1 needs 1 mine, so the tiles marked A hold exactly 1.",
        },
        {
            "numbers": [[1, 0]], "steps": [0], "count": false,
            "tiles": [[2, 0], [2, 1]], "least": 0, "most": 0,
            "text": "The highlighted 1 needs 1 mine and gets exactly 1 from A, so the tiles marked o are safe.",
        },
    ]);
    let tip = &answer["tip"];
    assert_eq!(tip["tile"], json!([2, 0]));
    assert_eq!(tip["mine"], false);
    assert_eq!(tip["pattern"], "1-1");
    assert_eq!(tip["steps"], steps);

    let page = home.run_with_input(&["analyze", "--explain"], POSITION).stdout;
    assert_contains(&page, "highlighted: 1,0    o: 2,0 2,1");
}

#[test]
fn analyze_explains_any_covered_tile() {
    let home = Home::new();
    let about = |tile: &str| {
        home.run_with_input(&["analyze", "--explain", "--json", "--tile", tile], POSITION)
    };
    let certain = about("2,1").json();
    assert_eq!(certain["tip"]["tile"], json!([2, 1]));
    assert_eq!(certain["tip"]["mine"], false);
    assert_eq!(certain["tip"]["pattern"], "1-1");

    let either = about("0,1").json();
    assert!(either["tip"]["mine"].is_null());
    assert_eq!(either["tip"]["risk"], 0.5);
    for (layout, mine) in [("mine", json!([0, 1])), ("safe", json!([1, 1]))] {
        let mines = either["tip"]["layouts"][layout].as_array().unwrap();
        assert!(mines.len() == 2 && mines.contains(&mine), "{either}");
    }

    assert_contains(&about("0,0").stderr, "--tile 0,0 is open");
    assert_contains(&about("4,0").stderr, "outside this 4x2 position");
}

#[test]
fn analyze_draws_the_position_in_both_languages() {
    for (lang, safe) in [("en", "Safe: 2,0 2,1"), ("ko", "안전한 칸: 2,0 2,1")] {
        let page = Home::new().run_with_input(&["analyze", "--lang", lang], POSITION).stdout;
        assert_contains(&page, "  0 |  1   1   o  50%\n  1 | 50% 50%  o  50%\n");
        assert_contains(&page, safe);
    }
}

#[test]
fn analyze_answers_before_it_waits_for_more() {
    let home = Home::new();
    let mut command = home.command(BINARY, &["analyze", "--json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        stdin.write_all(POSITION.as_bytes()).unwrap();
        let line = lines.next().unwrap().unwrap();
        let answer: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(answer["exact"], true);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyze_refuses_with_the_line_and_the_cause() {
    let cases = [
        ("3x2 4\n...\n..4", "line 3: this position contradicts itself: the 4 at 2,1 cannot be met"),
        ("3x2 1\n..2\n...", "line 1: this position contradicts itself: the mine count of 1"),
        ("3x2 1\n..\n...", "line 2: this row has 2 tiles, but the position is 3 wide"),
        ("3x2 1\n...\n.\x1b.", "line 3: '\\u{1b}' is not a tile"),
        ("3x2 1\n...", "ends after 1 rows"),
        ("999x2 1", "each side is 1 to 255"),
        ("hello", "write WxH MINES"),
        ("", "there is no position"),
    ];
    for (text, cause) in cases {
        Home::new().run_with_input(&["analyze"], text).assert_refused(1, cause);
    }
}

#[test]
fn generate_prints_boards_and_nothing_else() {
    let home = Home::new();
    let two_boards = home.run(&split_args("generate --size 7x5 --mines 6 --seed 4 --count 2"));
    let boards: Vec<&str> = two_boards.stdout.split_terminator("\n\n").collect();
    assert_eq!(boards.len(), 2);
    for board in boards {
        // Five rows of seven tiles have four newlines between them, and the start is in the centre.
        assert_eq!(board.len(), 39);
        assert_eq!(board.matches('*').count(), 6);
        assert_eq!(board.find('o'), Some(19));
    }
    let next_seed = home.run(&split_args("generate --size 7x5 --mines 6 --seed 5"));
    assert!(two_boards.stdout.ends_with(&next_seed.stdout));
}

#[test]
fn generate_never_falls_back_to_a_board_that_needs_a_guess() {
    let output = Home::new().run(&["generate", "--no-guess", "--size", "3", "--mines", "1"]);
    output.assert_refused(1, "with 1 mine that needs no guess from 1,1: try another start");
    assert!(output.stdout.is_empty());
}

/// The result of 300 seeded games that the solver plays on this many threads.
fn autoplay_on_threads(threads: usize) -> Value {
    let home = Home::new();
    let mut command = home.command(BINARY, &split_args("autoplay --games 300 --seed 9 --json"));
    let output = command.env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn autoplay_says_what_the_first_tile_was_promised() {
    for rule in ["safe", "empty"] {
        let args = format!("autoplay --games 3 --seed 9 --lang en --first {rule}");
        let output = Home::new().command(BINARY, &split_args(&args)).output().unwrap();
        let line = String::from_utf8(output.stdout).unwrap();
        assert!(line.starts_with(&format!("9x9/10, {rule} first tile, seed 9: won ")), "{line}");
    }
}

#[test]
fn autoplay_gives_one_result_on_any_number_of_cores() {
    let result = autoplay_on_threads(1);
    assert_eq!(result, autoplay_on_threads(5));

    let rate = result["wins"].as_f64().unwrap() / 300.0;
    assert!(rate > 0.9);
    assert!((result["rate"].as_f64().unwrap() - rate).abs() < 1e-12);
    assert!(result["interval"][0].as_f64().unwrap() < rate);
    assert!(rate < result["interval"][1].as_f64().unwrap());
}

#[test]
fn impossible_flags_are_refused_with_what_is_allowed() {
    let cases = [
        ("--size 5 --mines 99", "1 to 24 mines"),
        ("--mines 0", "1 to 80 mines"),
        ("--size 256x9", "1 to 255"),
        ("--size 1", "at least 2 tiles"),
        ("--level expert --mines 5", "cannot be used with"),
        ("--no-guess --board .*", "cannot be used with"),
        ("--level expert --resume", "cannot be used with"),
        ("--level expert generate", "cannot come before"),
        ("generate --start 9,0", "0,0 to 8,8"),
        ("generate --format mbf --count 2", "holds one board"),
        ("--logic hard --size 20x1", "too simple"),
        ("autoplay --games 0", "--games"),
    ];
    for (line, cause) in cases {
        Home::new().run(&split_args(line)).assert_refused(2, cause);
    }
}
