//! The game works in any terminal, whatever its size, colours and language.

use super::{
    fixture, snapshot, snapshot_after, start_and_move, start_fixed_board, wait_for_snapshot,
};
use crate::BINARY;
use crate::common::keys::{CTRL_L, ESC, F1};
use crate::common::{Home, Pty, assert_contains, assert_lacks};

/// The part of an escape sequence that comes before the number of a colour in the palette of 256.
const PALETTE_COLOUR: &str = "8;5;";

#[test]
fn ctrl_l_redraws() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    let before = snapshot(&game);
    game.inject_output("\x1b[Hnoise\r\nfrom another program");
    game.send(CTRL_L);
    wait_for_snapshot(&mut game, &before);
}

/// The columns and rows in the message "Needs WIDTHxHEIGHT" on the screen.
fn needed_size(game: &Pty) -> (u16, u16) {
    let text = game.rows().concat();
    let size = text.split_whitespace().skip_while(|word| *word != "Needs").nth(1).unwrap();
    let (columns, rows) = size.split_once('x').unwrap();
    (columns.parse().unwrap(), rows.parse().unwrap())
}

#[test]
fn a_small_window_says_what_it_needs_and_takes_no_moves() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    let before = snapshot(&game);
    game.resize(40, 3).wait_for("now 40x3");
    let (columns, rows) = needed_size(&game);
    // The help shows that the keys before it have been read.
    game.send(fixture().second_move).send("n?").wait_for("Esc");
    game.send(ESC).wait_for("now 40x3");

    game.resize(1, 1).wait_until("one letter", |game| game.rows().concat() == "N");
    game.resize(columns, rows).wait_for("given board");
    game.resize(80, 24);
    wait_for_snapshot(&mut game, &before);
}

#[test]
fn a_terminal_of_no_size_plays() {
    let home = Home::new();
    let mut game = Pty::spawn_with_size(home.command(BINARY, fixture().fixed_board), 0, 0);
    game.wait_for("? help").send(fixture().first_move).settle();
    assert_eq!(snapshot(&game), snapshot_after(fixture().first_move));
}

#[test]
fn without_a_terminal_it_says_so_in_one_line() {
    let home = Home::new();
    let output = home.run(&[]);
    output.assert_refused(1, "needs a terminal");
    assert_eq!(output.stdout, "");
    assert_eq!(output.stderr.lines().count(), 1);

    let mut command = home.command(BINARY, &[]);
    command.env("TERM", "dumb");
    let mut game = Pty::spawn(command);
    assert_eq!(game.exit_status(), 1);
    let message = game.output_text();
    assert_contains(&message, "dumb");
    assert!(!message.trim_end().contains(char::is_control), "{message:?}");
}

#[test]
fn no_color_drops_only_the_colours() {
    let home = Home::new();
    let mut game = home.play_with_env(&[("NO_COLOR", "1")], fixture().fixed_board);
    game.send(fixture().first_move).settle();
    assert_eq!(snapshot(&game), snapshot_after(fixture().first_move));
    assert!(game.cursor().is_some());
    // The other view, the odds and a tip would all be drawn in colour.
    game.send("vot").settle();
    assert_lacks(&game.output_text(), PALETTE_COLOUR);
}

#[test]
fn the_help_and_the_pause_hide_the_board() {
    let cases = [("en", "Ctrl-L redraw", "Paused"), ("ko", "다시 그리기", "일시 정지")];
    for (lang, end_of_help, paused) in cases {
        let home = Home::new();
        let mut game = start_fixed_board(&home, &["--lang", lang]);
        game.settle();
        let before = snapshot(&game);
        game.send(F1).wait_for(end_of_help).send(ESC);
        wait_for_snapshot(&mut game, &before);

        game.send("p").wait_for(paused);
        game.wait_until("no board", |game| game.non_blank_rows().len() == 2);
        game.send(fixture().first_move).send("p").settle();
        assert_eq!(snapshot(&game), before);
    }
}

#[test]
fn the_language_follows_the_locale() {
    let cases: [(&[(&str, &str)], &str); _] = [
        (&[("LANG", "ko_KR.UTF-8")], "? 도움말"),
        (&[("LANG", "ko_KR.UTF-8"), ("LC_MESSAGES", "en_GB")], "? help"),
        (&[("LC_ALL", "ko"), ("LC_MESSAGES", "en_GB")], "? 도움말"),
        (&[("LC_ALL", ""), ("LANG", "kok_IN")], "? help"),
    ];
    for (env, help) in cases {
        Home::new().play_with_env(env, &[]).wait_for(help);
    }
}

#[test]
fn a_console_of_16_colours_is_sent_no_others() {
    let home = Home::new();
    let mut game = home.play_with_env(&[("TERM", "linux")], fixture().fixed_board);
    game.send(fixture().first_move).send("vot").settle();
    let output = game.output_text();
    for rest in output.split(PALETTE_COLOUR).skip(1) {
        let digits = rest.split(['m', ';']).next().unwrap();
        let colour: u8 = digits.parse().unwrap();
        assert!(colour < 16, "{output:?}");
    }
    assert!(!game.non_blank_rows().is_empty());
}

#[test]
fn with_no_second_screen_the_last_words_are_not_inside_the_board() {
    const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
    const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
    const RESET_TERMINAL: &str = "\x1bc";

    let home = Home::new();
    let mut game = start_and_move(&home);
    game.quit();
    let expected = game.non_blank_rows();

    // The same output is shown again as a terminal without an alternate screen would show it.
    let output =
        game.output_text().replace(ENTER_ALTERNATE_SCREEN, "").replace(LEAVE_ALTERNATE_SCREEN, "");
    game.inject_output(RESET_TERMINAL).inject_output(&output);
    assert_eq!(game.non_blank_rows(), expected);
    assert!(game.shows("Saved."));
}
