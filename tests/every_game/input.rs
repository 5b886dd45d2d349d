//! Input as terminals really send it.

use grid_core::Dice;

use super::{begun, picture, picture_after, script};
use crate::common::{DOWN, ESC, Home, LEFT, RIGHT, UP, click};

#[test]
fn an_arrow_split_across_two_reads_is_an_arrow() {
    let expected = picture_after(&format!("{RIGHT}{UP}"));
    assert_ne!(expected, picture_after(""));
    // A stalled machine can stretch the gap until the Esc is rightly taken alone, so try again.
    let rejoined = (0..20).any(|_| {
        let home = Home::new();
        let mut game = home.play(script().board);
        game.settle();
        for part in [ESC, "[C", "\x1b[", "A?"] {
            game.send(part);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        game.wait("an answer", |game| game.shows("Ctrl-L") || !game.screen().alternate_screen());
        game.shows("Ctrl-L") && picture(game.send("?").wait_for("? help").settle()) == expected
    });
    assert!(rejoined);
}

#[test]
fn a_paste_does_nothing() {
    let paste = format!("\x1b[200~{}\x1b[201~", "wasd fnq\n\x03".repeat(1000));
    assert_eq!(picture_after(&paste), picture_after(""));
}

#[test]
fn a_burst_is_played_in_order_and_frames_are_skipped() {
    let home = Home::new();
    let mut game = home.play(script().board);
    let last = script().moves.concat();
    let burst = format!("{}{last}", "sawd".repeat(1000));
    game.send(burst).settle();
    // Twelve rounds bring every game back to where four do.
    assert_eq!(picture(&game), picture_after(&format!("{}{last}", "sawd".repeat(4))));
    assert!(game.output.len() < 4000 * 20, "{} bytes", game.output.len());
}

#[test]
fn caps_lock_and_the_korean_russian_and_greek_layouts_work() {
    let expected = picture_after("wasdwd");
    assert_ne!(expected, picture_after(""));
    assert_eq!(picture_after("WASDWD"), expected);
    assert_eq!(picture_after("ㅈㅁㄴㅇㅉㅇ"), expected);
    assert_eq!(picture_after("자잉"), picture_after("wkdld"));
    assert_eq!(picture_after("цфывЦВ"), expected);
    assert_eq!(picture_after("ςασδςΔ"), expected);
    assert_eq!(Home::new().play(&[]).send("ㅂ").exit_status(), 0);
}

#[test]
fn arrows_and_the_keypad_are_w_a_s_d() {
    assert_eq!(picture_after("842686"), picture_after("wasdwd"));
    assert_eq!(
        picture_after(&[UP, LEFT, DOWN, RIGHT, UP, RIGHT].concat()),
        picture_after("wasdwd")
    );
}

#[test]
fn clicks_outside_the_board_do_nothing() {
    let mut reports = click(0, 79, 23) + &click(2, 78, 20) + "\x1b[M   \x1b[M#  ";
    for (x, y) in [(0, 0), (0, 3), (3, 0), (65535, 65535), (3, 65535), (65535, 3), (70000, 3)] {
        for button in 0..3 {
            reports += &format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m");
        }
    }
    assert_eq!(picture_after(&reports), picture_after(""));
}

#[test]
fn random_input_never_breaks_a_game() {
    const KEYS: [&str; 22] = [
        "w",
        "a",
        "s",
        "d",
        " ",
        "\r",
        "f",
        "t",
        "u",
        "r",
        "v",
        "o",
        "n",
        "pp",
        "??",
        "\x0c",
        "한",
        "\t",
        "\x1b[Z",
        "\x1b[<64;9;9M",
        UP,
        RIGHT,
    ];
    for seed in 0..3 {
        let (home, mut dice) = (Home::new(), Dice::new(seed));
        let mut game = begun(&home);
        for _ in 0..1500 {
            match dice.below(40) {
                0 => game.resize(1 + dice.below(120) as u16, 1 + dice.below(40) as u16),
                1..4 => game.resize(80, 24),
                4..12 => game.send(click(dice.below(3) as u8, dice.below(50), dice.below(20))),
                _ => game.send(KEYS[dice.below(KEYS.len())]),
            };
        }
        assert_eq!(game.send("q").exit_status(), 0);
        game.assert_restored();
        assert_eq!(home.run(&["stats"]).stderr, "");
    }
}
