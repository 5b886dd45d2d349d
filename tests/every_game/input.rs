//! Input as terminals really send it.

use std::time::Duration;

use grid_core::Dice;

use super::{Snapshot, both_moves, snapshot, snapshot_after, start_and_move, start_fixed_board};
use crate::common::Home;
use crate::common::keys::{
    CTRL_L, DOWN, ENTER, ESC, LEFT, PASTE_END, PASTE_START, RIGHT, SHIFT_TAB, UP,
};
use crate::common::mouse::{LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, click};

/// Sends Right and Up, each in two pieces, and takes a snapshot of the result.
/// Returns `None` if the game took the first piece for the Esc key and quit.
fn snapshot_after_split_arrows() -> Option<Snapshot> {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    game.settle();
    // The last `?` opens the help, which shows that everything before it has been read.
    for piece in [ESC, "[C", "\x1b[", "A?"] {
        game.send(piece);
        std::thread::sleep(Duration::from_millis(5));
    }
    game.wait_until("the help or the end", |game| {
        game.shows("Ctrl-L") || !game.screen().alternate_screen()
    });
    if !game.shows("Ctrl-L") {
        return None;
    }
    game.send("?").wait_for("? help").settle();
    Some(snapshot(&game))
}

#[test]
fn an_arrow_split_across_two_reads_is_an_arrow() {
    let expected = snapshot_after(&format!("{RIGHT}{UP}"));
    assert_ne!(expected, snapshot_after(""));
    // A stalled machine can stretch the gap until the Esc is rightly taken alone, so try again.
    for _ in 0..20 {
        if snapshot_after_split_arrows().as_ref() == Some(&expected) {
            return;
        }
    }
    panic!("the pieces were never read as arrows");
}

#[test]
fn a_paste_does_nothing() {
    let text = "wasd fnq\n\x03".repeat(1000);
    let paste = format!("{PASTE_START}{text}{PASTE_END}");
    assert_eq!(snapshot_after(&paste), snapshot_after(""));
}

#[test]
fn a_burst_is_played_in_order_and_frames_are_skipped() {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &[]);
    game.send("sawd".repeat(1000) + &both_moves()).settle();
    // In every game, 1,000 rounds of these four keys end in the same position as 4 rounds.
    let expected = snapshot_after(&("sawd".repeat(4) + &both_moves()));
    assert_eq!(snapshot(&game), expected);
    assert!(game.output.len() < 4000 * 20, "{} bytes", game.output.len());
}

#[test]
fn caps_lock_and_the_korean_russian_and_greek_layouts_work() {
    let expected = snapshot_after("wasdwd");
    assert_ne!(expected, snapshot_after(""));
    assert_eq!(snapshot_after("WASDWD"), expected);
    assert_eq!(snapshot_after("ㅈㅁㄴㅇㅉㅇ"), expected);
    assert_eq!(snapshot_after("자잉"), snapshot_after("wkdld"));
    assert_eq!(snapshot_after("цфывЦВ"), expected);
    assert_eq!(snapshot_after("ςασδςΔ"), expected);
    // The Korean layout has this letter on the Q key.
    assert_eq!(Home::new().play(&[]).send("ㅂ").exit_status(), 0);
}

#[test]
fn arrows_and_the_keypad_are_w_a_s_d() {
    let expected = snapshot_after("wasdwd");
    assert_eq!(snapshot_after("842686"), expected);
    assert_eq!(snapshot_after(&[UP, LEFT, DOWN, RIGHT, UP, RIGHT].concat()), expected);
}

#[test]
fn clicks_outside_the_board_do_nothing() {
    let mut reports = click(LEFT_BUTTON, 79, 23);
    reports += &click(RIGHT_BUTTON, 78, 20);
    // A terminal counts cells from 1, so all the remaining clicks are off the screen.
    // The first is in the older X10 format.
    reports += "\x1b[M   \x1b[M#  ";
    for (x, y) in [(0, 0), (0, 3), (3, 0), (65535, 65535), (3, 65535), (65535, 3), (70000, 3)] {
        for button in [LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] {
            reports += &format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m");
        }
    }
    assert_eq!(snapshot_after(&reports), snapshot_after(""));
}

#[test]
fn random_input_never_breaks_a_game() {
    const WHEEL_UP: &str = "\x1b[<64;9;9M";
    let keys = [
        "w", "a", "s", "d", " ", ENTER, "f", "t", "u", "r", "v", "o", "n", "pp", "??", CTRL_L,
        "한", "\t", SHIFT_TAB, WHEEL_UP, UP, RIGHT,
    ];
    for seed in 0..3 {
        let home = Home::new();
        let mut dice = Dice::new(seed);
        let mut game = start_and_move(&home);
        for _ in 0..1500 {
            match dice.below(40) {
                0 => {
                    let columns = 1 + dice.below(120) as u16;
                    let rows = 1 + dice.below(40) as u16;
                    game.resize(columns, rows);
                }
                1..4 => {
                    game.resize(80, 24);
                }
                4..12 => {
                    let button = dice.below(3) as u8;
                    game.send(click(button, dice.below(50), dice.below(20)));
                }
                _ => {
                    game.send(keys[dice.below(keys.len())]);
                }
            }
        }
        game.quit();
        game.assert_restored();
        assert_eq!(home.run(&["stats"]).stderr, "");
    }
}
