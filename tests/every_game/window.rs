//! Whatever the window is or becomes.

use super::{begun, picture, picture_after, script};
use crate::BINARY;
use crate::common::{ESC, Home, Pty};

#[test]
fn ctrl_l_redraws() {
    let home = Home::new();
    let mut game = begun(&home);
    let before = picture(&game);
    game.scribble("\x1b[Hnoise\r\nfrom another program");
    game.send("\x0c").wait("the same game", |game| picture(game) == before);
}

#[test]
fn a_small_window_says_what_it_needs_and_takes_no_moves() {
    let home = Home::new();
    let mut game = begun(&home);
    let before = picture(&game);
    game.resize(40, 3).wait_for("now 40x3");
    let needs = game
        .rows()
        .concat()
        .split_whitespace()
        .skip_while(|word| *word != "Needs")
        .nth(1)
        .unwrap()
        .to_owned();
    let (width, height) = needs.split_once('x').unwrap();
    // The help shows that the keys before it have been read.
    game.send(script().moves[1]).send("n?").wait_for("Esc").send(ESC).wait_for("now 40x3");
    game.resize(1, 1).wait("one letter", |game| game.rows().concat() == "N");
    game.resize(width.parse().unwrap(), height.parse().unwrap()).wait_for("given board");
    game.resize(80, 24).wait("the same game", |game| picture(game) == before);
}

#[test]
fn a_terminal_of_no_size_plays() {
    let home = Home::new();
    let mut game = Pty::spawn(home.command(BINARY, script().board), 0, 0);
    game.wait_for("? help").send(script().moves[0]).settle();
    assert_eq!(picture(&game), picture_after(script().moves[0]));
}

#[test]
fn without_a_terminal_it_says_so_in_one_line() {
    let home = Home::new();
    let output = home.run(&[]);
    output.assert_refused(1, "needs a terminal");
    assert_eq!((output.stdout.as_str(), output.stderr.lines().count()), ("", 1));

    let mut command = home.command(BINARY, &[]);
    command.env("TERM", "dumb");
    let mut game = Pty::spawn(command, 80, 24);
    assert_eq!(game.exit_status(), 1);
    let said = String::from_utf8_lossy(&game.output);
    assert!(said.contains("dumb") && !said.trim_end().contains(char::is_control), "{said:?}");
}

#[test]
fn no_color_drops_only_the_colours() {
    let home = Home::new();
    let mut game = home.play_with(&[("NO_COLOR", "1")], script().board);
    game.send(script().moves[0]).settle();
    assert_eq!(picture(&game), picture_after(script().moves[0]));
    assert!(game.cursor().is_some());
    game.send("vot").settle();
    assert!(!String::from_utf8_lossy(&game.output).contains("8;5;"));
}

#[test]
fn the_help_and_the_pause_hide_the_board() {
    for (lang, last_key, paused) in
        [("en", "suspend, redraw", "Paused"), ("ko", "다시 그리기", "일시 정지")]
    {
        let home = Home::new();
        let mut game = home.play(&[script().board, &["--lang", lang]].concat());
        let before = picture(game.settle());
        game.send("\x1bOP")
            .wait_for(last_key)
            .send(ESC)
            .wait("the board", |game| picture(game) == before);
        game.send("p").wait_for(paused);
        game.wait("no board", |game| game.rows().iter().filter(|row| !row.is_empty()).count() == 2);
        game.send(script().moves[0]).send("p").settle();
        assert_eq!(picture(&game), before);
    }
}

#[test]
fn the_language_follows_the_locale() {
    for (env, help) in [
        (&[("LANG", "ko_KR.UTF-8")][..], "? 도움말"),
        (&[("LANG", "ko_KR.UTF-8"), ("LC_MESSAGES", "en_GB")], "? help"),
        (&[("LC_ALL", "ko"), ("LC_MESSAGES", "en_GB")], "? 도움말"),
        (&[("LC_ALL", ""), ("LANG", "kok_IN")], "? help"),
    ] {
        Home::new().play_with(env, &[]).wait_for(help);
    }
}

#[test]
fn a_console_of_16_colours_is_sent_no_others() {
    let home = Home::new();
    let mut game = home.play_with(&[("TERM", "linux")], script().board);
    game.send(script().moves[0]).send("vot").settle();
    let output = String::from_utf8_lossy(&game.output);
    let number = |rest: &str| rest.split(['m', ';']).next().unwrap().parse::<u8>().unwrap();
    assert!(output.split("8;5;").skip(1).all(|rest| number(rest) < 16), "{output:?}");
    assert!(game.rows().iter().any(|row| !row.is_empty()));
}

#[test]
fn with_no_second_screen_the_last_words_are_not_inside_the_board() {
    let home = Home::new();
    let mut game = begun(&home);
    assert_eq!(game.send("q").exit_status(), 0);
    let words = |game: &Pty| game.rows().into_iter().filter(|row| !row.is_empty()).collect();
    let expected: Vec<String> = words(&game);
    let output = String::from_utf8_lossy(&game.output).replace("\x1b[?1049h", "");
    game.scribble("\x1bc").scribble(&output.replace("\x1b[?1049l", ""));
    assert_eq!(words(&game), expected);
    assert!(game.shows("Saved."));
}
