//! `--accessible` on the pages that all games share.

use super::fixture;
use crate::common::keys::{DOWN, ENTER, ESC, LEFT, RIGHT};
use crate::common::listener::Listener;
use crate::common::{Home, Pty, assert_contains, assert_lacks};

/// Returns the text from the cursor to the end of its row.
fn at_cursor(game: &Listener) -> String {
    let (x, y) = game.pty.cursor().expect("the cursor shows");
    game.pty.row(y.into()).chars().skip(x.into()).collect()
}

/// Goes down a list until the selected row begins with `label`.
fn go_down_to(game: &mut Listener, label: &str) {
    assert!((0..30).any(|_| game.ask(DOWN).starts_with(label)), "no row is {label}");
}

#[test]
fn the_help_names_the_flag_first() {
    let help = Home::new().run(&["--help"]).stdout;
    let (_, options) = help.split_once("Options:").unwrap();
    assert!(options.trim_start().starts_with("--accessible"), "{options}");
}

#[test]
fn the_cursor_stands_on_the_row_of_a_menu_and_a_setting_is_changed_by_ear() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, fixture().fixed_board);
    assert!(game.ask("m").starts_with("Menu."));
    assert_contains(&game.ask("o"), "Settings. Language");
    go_down_to(&mut game, "Bell: on");
    assert!(at_cursor(&game).starts_with(" Bell: on"));
    assert!(game.press(RIGHT).starts_with("Bell: off"));
    assert!(game.ask(";").starts_with("Bell: off"));
    game.pty.quit();
    assert_contains(&home.read_settings(), "bell = false");
}

#[test]
fn the_setting_does_what_the_flag_does_in_korean_too() {
    let home = Home::new();
    home.write_settings("accessible = true\nlang = \"ko\"\n");
    let mut game = Pty::spawn(home.command(crate::BINARY, fixture().fixed_board));
    game.wait_for("1: 행 읽기").send("1").wait_for("행: ");
    assert!(game.cursor().is_some());
}

#[test]
fn without_symbols_the_screen_holds_nothing_but_the_line() {
    let home = Home::new();
    home.write_settings("board-symbols = false\n");
    let (mut game, _) = Listener::start(&home, fixture().fixed_board);
    for key in fixture().first_move.chars() {
        let line = game.press(&key.to_string());
        assert_eq!(game.pty.non_blank_rows().concat().trim_start(), line);
        assert_eq!(game.pty.cursor(), Some((0, 0)));
    }
}

#[test]
fn the_cursor_stands_in_a_field_and_typing_writes_only_what_is_typed() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, fixture().fixed_board);
    game.ask("m");
    game.ask("n");
    go_down_to(&mut game, "Seed");
    assert!(game.ask(ENTER).starts_with("Type: Seed."));
    let start = game.pty.output.len();
    game.pty.send("42").wait_for_cursor(2, 0).send(LEFT).wait_for_cursor(1, 0);
    assert_eq!(at_cursor(&game), "2");
    assert_lacks(&String::from_utf8_lossy(&game.pty.output[start..]), "Seed");
    assert!(game.ask(ENTER).starts_with("Seed: 42."));
}

#[test]
fn no_page_has_colours_or_characters_that_draw() {
    let home = Home::new();
    for _ in 0..2 {
        let mut game = home.play(fixture().tiny_board);
        game.send(fixture().winning_keys).send("q").exit_status();
    }
    let (mut game, _) = Listener::start(&home, fixture().fixed_board);
    game.ask("m");
    assert_contains(&game.ask("r"), "recent times: from the latest back, ");
    for key in [ESC, "c", ESC, "o", ESC, "n", ESC, "?", DOWN] {
        game.ask(key);
    }
    let written = game.pty.output_text() + &home.run(&["stats", "--accessible"]).stdout;
    for picture in ["▁", "█", "▄", "▀", "|", "---", "[<]", "38;5", "48;5", "\x1b[7m"] {
        assert_lacks(&written, picture);
    }
}
