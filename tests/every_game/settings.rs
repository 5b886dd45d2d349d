//! What the menu remembers, and the file that it is kept in.

use std::thread;

use serde_json::Value;

use super::{
    NAME, Snapshot, fixture, snapshot, snapshot_after, start_fixed_board, wait_for_snapshot,
};
use crate::common::keys::{CTRL_C, DOWN, END, ENTER, RIGHT};
use crate::common::{Home, Pty, assert_contains, assert_lacks, poll_until, utf16_le};

/// The keys that open the menu and choose a preset other than the original game.
fn other_preset_keys() -> &'static str {
    if NAME == "slide15" { "m3" } else { "m2" }
}

/// Opens the settings, and changes the first of them from English to Korean.
#[track_caller]
fn switch_to_korean(game: &mut Pty) {
    game.send("mo").send(RIGHT).wait_for("설정");
}

/// Removes what depends on the key bindings: the rows that name keys, and the cursor if it rests
/// beyond the end of its row, as it does after a prompt that lists them.
fn without_key_names(snapshot: Snapshot) -> Snapshot {
    let Snapshot { mut rows, cursor } = snapshot;
    let cursor = cursor.filter(|&(x, y)| usize::from(x) <= rows[usize::from(y)].len());
    rows.retain(|row| !row.contains("quit") && !row.contains("move"));
    Snapshot { rows, cursor }
}

#[test]
fn a_choice_applies_at_once_and_the_next_time_unless_a_flag_says_otherwise() {
    let home = Home::new();
    let mut game = home.play(&[]);
    switch_to_korean(&mut game);
    game.quit();
    let written = home.read_settings();
    assert_eq!(written, "lang = \"ko\"\n");

    home.play(&["--seed", "1"]).wait_for("? 도움말");
    assert_contains(&home.run(&["stats"]).stdout, "없습니다");

    home.play(&["--lang", "en"]).wait_for("? help").quit();
    home.play(&["--original"]).wait_for("? help").quit();
    assert_eq!(home.read_settings(), written);
}

#[test]
fn nothing_is_remembered_under_no_save() {
    let home = Home::new();
    let mut game = home.play(&["--no-save"]);
    game.send(other_preset_keys());
    switch_to_korean(&mut game);
    game.quit();
    assert!(home.is_empty());
}

/// Which game was dealt.
#[derive(Debug, PartialEq)]
struct Deal {
    /// The kind of game, as `stats --json` names it.
    kind: Value,
    /// The seed in the footer.
    seed: String,
}

/// Finds out what `flags` deal by playing a move, in a home that has no saved game.
fn deal_with(home: &Home, flags: &[&str]) -> Deal {
    let mut game = home.play(flags);
    // These keys make a move in every game, on any board.
    game.send("wasd d ").settle();
    let seed = game.footer().split_whitespace().nth(1).unwrap().to_owned();
    poll_until("a saved game", || !home.saved_games().is_empty());
    game.quit();
    Deal { kind: home.latest_game()["kind"].clone(), seed }
}

/// Finds out what `flags` deal for a player who chose another preset in the previous run.
fn deal_after_other_preset(flags: &[&str]) -> Deal {
    let home = Home::new();
    home.play(&[]).send(other_preset_keys()).settle().quit();
    deal_with(&home, flags)
}

#[test]
fn the_kind_last_chosen_is_for_bare_starts_only() {
    // The games run side by side, because in couple each of them waits for its preview to end.
    thread::scope(|scope| {
        let bare = scope.spawn(|| deal_after_other_preset(&[]));
        let with_original = scope.spawn(|| deal_after_other_preset(&["--original"]));
        let with_seed = scope.spawn(|| deal_after_other_preset(&["--seed", "5"]));
        let original = deal_with(&Home::new(), &["--seed", "5"]);

        assert_ne!(bare.join().unwrap().kind, original.kind);
        assert_eq!(with_original.join().unwrap().kind, original.kind);
        assert_eq!(with_seed.join().unwrap(), original);
    });
}

#[test]
fn a_key_is_rebound_by_pressing_it_as_on_azerty() {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    game.send("mo").click_on("Keys").click_on("  left  ").wait_for("Press the new key");
    game.send("q").wait_for("q or Left");
    assert_eq!(game.send(CTRL_C).exit_status(), 0);

    // In the next run, `q` does what `a` does by default.
    let expected = without_key_names(snapshot_after("wdwa"));
    assert_ne!(expected, without_key_names(snapshot_after("wdw")));
    let mut game = start_fixed_board(&home, &[]);
    game.send("wdwq").settle();
    assert_eq!(without_key_names(snapshot(&game)), expected);
    game.send("?").wait_for("w q s d").send("?");

    // The last row of the page restores the default keys, so `q` quits again.
    game.send("mo").click_on("Keys").wait_for("Enter change").send(format!("{END}{ENTER}"));
    game.quit();
}

#[test]
fn the_file_keeps_its_comments_however_it_was_saved() {
    let text = "# Mine.\nLang = 'EN' # for now\n\n[keys] # left hand\nup = \"z\"\n";
    let windows_text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let after_moving_up = without_key_names(snapshot_after("w"));
    for bytes in [text.as_bytes(), windows_text.as_bytes(), &utf16_le(&windows_text)] {
        let home = Home::new();
        home.write_settings(bytes);
        let mut game = home.play_with_env(&[("LANG", "ko_KR.UTF-8")], fixture().fixed_board);
        game.send("z").settle();
        assert_eq!(without_key_names(snapshot(&game)), after_moving_up);

        game.send("mo").send(DOWN).send(RIGHT).wait_for("classic grey").quit();
        let written = grid_core::Source::open(&home.settings_path()).unwrap().text();
        for line in text.lines() {
            assert_contains(&written, line);
        }
        assert_contains(&written, "colours = \"grey\"");
    }
}

#[test]
fn a_damaged_file_is_named_with_its_line_and_never_overwritten() {
    let after_first_move = snapshot_after(fixture().first_move);
    let bad_lines =
        ["lang = ", "lang = \"fr\"", "volume = 3", "\x1b[31m = 1", "keys.up = \"Hyper\""];
    for bad_line in bad_lines {
        let home = Home::new();
        let text = format!("# Mine.\nbell = false\n{bad_line}\n");
        home.write_settings(&text);
        let mut game = start_fixed_board(&home, &[]);
        game.wait_for("settings.toml, line 3").send(fixture().first_move).settle();
        assert_eq!(snapshot(&game), after_first_move);

        switch_to_korean(&mut game);
        game.quit();
        let last_message = game.screen().contents().replace('\n', "");
        assert_contains(&last_message, "settings.toml, line 3: ");
        assert_lacks(&game.output_text(), "\x1b[31m =");
        assert_eq!(home.read_settings(), text);
    }
}

#[test]
fn a_resumed_game_keeps_the_view_that_it_was_played_in() {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    game.resize(120, 40).send(fixture().first_move).send("v").settle();
    let seen = snapshot(&game);
    game.quit();

    // The game is resumed once by the flag and once from the menu.
    let cases: [(&[&str], &str); _] = [(&["--resume"], ""), (&[], "mc\r")];
    for (flags, keys) in cases {
        let mut game = home.play(flags);
        game.resize(120, 40).send(keys);
        wait_for_snapshot(&mut game, &seen);
    }
    assert!(!home.settings_path().exists());
}
