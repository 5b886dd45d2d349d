//! Saved games, boards, MBF and RAWVF, through `review`, `replay` and `--board`.

use serde_json::{Value, json};

use crate::common::Home;

const FORMAT_1: &str = include_str!("format-1.txt");

const RAWVF: &str = "RawVF_Version: Rev5\r\nWidth: 4\r\nHeight: 2\r\nMines: 1\r\nBoard:\r\n000*\r\n0000\r\n\
    Events:\r\n0.00 lc 1 1 (5 5)\r\n0.00 lr 1 1 (5 5)\r\n1.20 lc 4 2 (55 20)\r\n1.25 lr 4 2 (55 20)\r\n";

fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object[name].clone()).collect()
}

#[test]
fn a_game_saved_in_format_1_still_opens() {
    let home = Home::new();
    let file = home.write("game", FORMAT_1);
    let game = home.run(&["replay", &file, "--check"]).json();
    assert_eq!(fields(&game, "result moves seconds practice"), json!(["won", 4, 9.125, true]));
    let review = home.run(&["review", &file, "--json"]).json();
    assert_eq!(fields(&review, "width height mines clicks"), json!([5, 4, 3, 5]));
}

#[test]
fn a_replay_is_known_by_its_content_and_reviewed() {
    let home = Home::new();
    let file = home.write("game.mbf", RAWVF);
    let review = home.run(&["review", &file, "--json"]).json();
    let figures = fields(&review, "result seconds bbbv openings clicks efficiency luck");
    assert_eq!(figures, json!(["won", 1.25, 2, 1, 2, 1.0, 0.5]));
    assert_eq!(
        fields(&review["guesses"][0], "tile risk safe_existed"),
        json!([[3, 1], 0.5, false])
    );
    for (lang, words) in [("en", "guess at 3,1, risk 50.0%"), ("ko", "추측 3,1, 위험 50.0%")] {
        assert!(home.run(&["review", &file, "--lang", lang]).stdout.contains(words));
    }
    home.play(&["replay", &file]).wait_for("Victory!");
    home.play(&["--board", &file]).send(" ").wait_for("1  .");
}

#[test]
fn a_generated_board_is_the_same_as_text_and_as_mbf() {
    let home = Home::new();
    let [text, mbf] = ["text", "mbf"].map(|format| {
        let board = home.run(&["generate", "--level", "expert", "--seed", "2", "--format", format]);
        home.write(format, board.bytes)
    });
    assert_eq!(std::fs::read(&mbf).unwrap()[..4], [30, 16, 0, 99]);
    let review = |file| home.run(&["review", file, "--json"]).json();
    assert_eq!(review(&text), review(&mbf));
    home.play(&["--board", &mbf]).wait_for("Mines 99");
    home.run(&["replay", &mbf, "--check"]).assert_refused(1, "no moves to replay");
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let utf16: Vec<u8> =
        "\u{feff}o..*\r\n....\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = "\u{feff}# mine\n\n  o . . *  \r . . . .";
    for bytes in [b"o..*/....", &utf16[..], typed.as_bytes()] {
        let board = home.run(&["review", &home.write("board", bytes), "--json"]).json();
        assert_eq!(fields(&board, "width height mines bbbv"), json!([4, 2, 1, 2]));
    }
}

#[test]
fn bad_files_say_what_is_wrong() {
    let home = Home::new();
    let wide = ".".repeat(256);
    let cases: [(&str, &[u8], &str); 10] = [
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
    let cut = home.write("cut", &RAWVF[..RAWVF.len() - 22]);
    home.run(&["review", &cut]).assert_refused(1, "cut short");
    home.run(&["replay", &home.write("game.rmv", "*rmv"), "--check"]).assert_refused(1, "RMV");
}

#[test]
fn what_is_exported_reads_back_the_same() {
    let home = Home::new();
    let file = home.write("game", FORMAT_1);
    let review = |file: &str| home.run(&["review", file, "--json"]).json();
    for format in ["rawvf", "mbf", "position"] {
        assert_eq!(home.run(&["export", &file, "--format", format, "--output", format]).status, 0);
        let again = home.run(&["export", format, "--format", format]);
        assert!(
            format == "position" || again.bytes == std::fs::read(home.path().join(format)).unwrap()
        );
    }
    let (mut saved, recorded) = (review(&file), review("rawvf"));
    assert!(saved["path"].is_null() && recorded["path"].as_f64() > Some(0.0));
    saved["path"] = recorded["path"].clone();
    assert_eq!(saved, recorded);
    assert_eq!(fields(&review("mbf"), "mines bbbv zini"), fields(&saved, "mines bbbv zini"));
    let analysis = |file: &str| home.run(&["analyze", file, "--json"]).json();
    assert_eq!([analysis("position"), analysis("rawvf")], [analysis(&file), analysis(&file)]);
    home.run(&["export", &file, "--format", "mbf", "--output", &file])
        .assert_refused(1, "give another");
}

#[test]
fn a_lost_game_is_analyzed_before_the_move_that_lost() {
    let home = Home::new();
    let lost = home.write("lost", RAWVF.replace("4 2 (55 20)", "4 1 (55 5)"));
    assert_eq!(home.run(&["export", &lost, "--format", "position"]).stdout, "4x2 1\n001.\n001.\n");
    assert_eq!(home.run(&["analyze", &lost, "--json"]).json()["odds"][0][3], 0.5);
}

#[test]
fn many_files_are_reviewed_and_a_bad_one_stops_none() {
    let home = Home::new();
    let files = [("a\u{9b}", RAWVF), ("bad", "?"), ("two", "..*\n...\n\n*..\n..*")]
        .map(|(name, text)| home.write(name, text));
    let output = home.run(&["review", "--json", "--plan", &files[0], &files[1], &files[2]]);
    output.assert_refused(1, "bad, line 1");
    let lines: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<_> = lines.iter().map(|line| fields(line, "file mines fewest_clicks")).collect();
    assert_eq!(found, [json!([files[0], 1, 2]), json!([files[2], 1, 2]), json!([files[2], 2, 4])]);
    assert_eq!(lines[0]["plan"], json!([["open", 0, 0], ["open", 3, 1]]));
    assert!(!output.stdout.contains('\u{9b}'));
}

#[test]
fn endless_input_is_refused() {
    Home::new().run(&["analyze", "/dev/zero"]).assert_refused(1, "too long");
    Home::new().run(&["review", "/dev/zero"]).assert_refused(1, "too large");
}
