//! What the menu remembers, and the file that it is kept in.

use std::fs;

use super::{NAME, Picture, picture, picture_after, script};
use crate::common::{DOWN, Home, RIGHT};

/// A preset that is not the original game.
fn preset() -> &'static str {
    if NAME == "slide15" { "m3" } else { "m2" }
}

/// A picture without the rows that name the keys, or a cursor that rests after them.
fn board((mut rows, cursor): Picture) -> Picture {
    let cursor = cursor.filter(|&(x, y)| usize::from(x) <= rows[usize::from(y)].len());
    rows.retain(|row| !row.contains("quit") && !row.contains("move"));
    (rows, cursor)
}

/// The seed on the quiet line.
fn seed(row: String) -> String {
    row.split_whitespace().nth(1).unwrap().to_owned()
}

#[test]
fn a_choice_applies_at_once_and_the_next_time_unless_a_flag_says_otherwise() {
    let home = Home::new();
    let mut game = home.play(&[]);
    assert_eq!(game.send("mo").send(RIGHT).wait_for("설정").send("q").exit_status(), 0);
    let written = fs::read_to_string(home.settings()).unwrap();
    assert_eq!(written, "lang = \"ko\"\n");
    home.play(&["--seed", "1"]).wait_for("? 도움말");
    assert!(home.run(&["stats"]).stdout.contains("없습니다"));
    for flags in [&["--lang", "en"][..], &["--original"]] {
        assert_eq!(home.play(flags).wait_for("? help").send("q").exit_status(), 0);
    }
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), written);
}

#[test]
fn nothing_is_remembered_under_no_save() {
    let home = Home::new();
    let mut game = home.play(&["--no-save"]);
    game.send(preset()).send("mo").send(RIGHT).wait_for("설정");
    assert_eq!(game.send("q").exit_status(), 0);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_kind_last_chosen_is_for_bare_starts_only() {
    let (home, fresh) = (Home::new(), Home::new());
    assert_eq!(home.play(&[]).send(preset()).settle().send("q").exit_status(), 0);
    let shape = |home: &Home, flags: &[&str]| {
        // A move in every game, on any board.
        let mut game = home.play(flags);
        game.send("wasd d ").settle();
        let seed = seed(game.row(23));
        crate::common::wait_until("a saved game", || !home.saved_games().is_empty());
        assert_eq!(game.send("q").exit_status(), 0);
        let kind = home.stats()["games"][0]["kind"].clone();
        fs::remove_dir_all(home.data()).unwrap();
        (kind, seed)
    };
    let original = shape(&fresh, &["--seed", "5"]);
    assert_ne!(shape(&home, &[]).0, original.0);
    assert_eq!(shape(&home, &["--original"]).0, original.0);
    assert_eq!(shape(&home, &["--seed", "5"]), original);
}

#[test]
fn a_key_is_rebound_by_pressing_it_as_on_azerty() {
    let home = Home::new();
    let mut game = home.play(script().board);
    game.send("mo").click_on("Keys").click_on("  left  ").wait_for("Press the new key").send("q");
    assert_eq!(game.wait_for("q  Left").send("\x03").exit_status(), 0);
    let expected = board(picture_after("wdwa"));
    assert_ne!(expected, board(picture_after("wdw")));
    let mut game = home.play(script().board);
    assert_eq!(board(picture(game.send("wdwq").settle())), expected);
    game.send("?").wait_for("w q s d").send("?");
    game.send("mo").click_on("Keys").wait_for("Enter change").send("\x1b[F\r");
    assert_eq!(game.send("q").exit_status(), 0);
}

#[test]
fn the_file_keeps_its_comments_however_it_was_saved() {
    let text = "# Mine.\nLang = 'EN' # for now\n\n[keys] # left hand\nup = \"z\"\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), windows.into_bytes(), utf16] {
        let home = Home::new();
        home.write_settings(bytes);
        let mut game = home.play_with(&[("LANG", "ko_KR.UTF-8")], script().board);
        assert_eq!(board(picture(game.send("z").settle())), board(picture_after("w")));
        game.send("mo").send(DOWN).send(RIGHT).wait_for("classic grey");
        assert_eq!(game.send("q").exit_status(), 0);
        let written = fs::read_to_string(home.settings()).unwrap();
        let mut wanted = text.lines().chain(["colours = \"grey\""]);
        assert!(wanted.all(|line| written.contains(line)), "{written}");
    }
}

#[test]
fn a_damaged_file_is_named_with_its_line_and_never_overwritten() {
    for bad in ["lang = ", "lang = \"fr\"", "volume = 3", "\x1b[31m = 1", "keys.up = \"Hyper\""] {
        let (home, text) = (Home::new(), format!("# Mine.\nbell = false\n{bad}\n"));
        home.write_settings(&text);
        let mut game = home.play(script().board);
        game.wait_for("settings.toml, line 3").send(script().moves[0]).settle();
        assert_eq!(picture(&game), picture_after(script().moves[0]));
        assert_eq!(game.send("mo").send(RIGHT).wait_for("설정").send("q").exit_status(), 0);
        assert!(game.screen().contents().replace('\n', "").contains("settings.toml, line 3: "));
        assert!(!String::from_utf8_lossy(&game.output).contains("\x1b[31m ="));
        assert_eq!(fs::read_to_string(home.settings()).unwrap(), text);
    }
}

#[test]
fn a_resumed_game_keeps_the_view_that_it_was_played_in() {
    let home = Home::new();
    let mut game = home.play(script().board);
    let seen = picture(game.resize(120, 40).send(script().moves[0]).send("v").settle());
    assert_eq!(game.send("q").exit_status(), 0);
    for (flags, keys) in [(&["--resume"][..], ""), (&[], "mc\r")] {
        let mut game = home.play(flags);
        game.resize(120, 40).send(keys).wait("that view", |game| picture(game) == seen);
    }
    assert!(!home.settings().exists());
}
