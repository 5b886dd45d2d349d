//! The clock and the replay, with time as a number.

use crate::{Dir, Journal, Key, Lang, Simulation, Size};

use super::sum::{Keypad, Sum};

fn play() -> Simulation<Keypad> {
    Simulation::play(Keypad::default(), Journal::new(Sum::default()), Lang::En)
}

fn top(game: &mut Simulation<Keypad>) -> String {
    game.rows().remove(0)
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_while_the_board_is_hidden() {
    let mut game = play();
    assert_eq!(top(game.wait(5000).keys("1").wait(100)), "sum 1 at 100");
    assert_eq!(top(game.keys("p1").wait(5000).keys("p").wait(100)), "sum 1 at 200");
    assert_eq!(top(game.keys("?1").wait(5000).press(Key::Esc).wait(100)), "sum 1 at 300");
    game.resize(Size::new(19, 24)).keys("1n").wait(5000);
    assert_eq!(top(game.resize(Size::new(80, 24)).wait(100)), "sum 1 at 400");
    assert_eq!(top(game.keys("n").wait(100)), "sum 0 at 0");
}

#[test]
fn a_resumed_clock_goes_on_at_the_next_move() {
    let saved = play().keys("1").wait(700).keys("2").journal().clone();
    let mut game = Simulation::play(Keypad::default(), saved, Lang::En);
    assert_eq!(top(game.wait(5000)), "sum 3 at 700");
    assert_eq!(top(game.keys("u").wait(100)), "sum 1 at 800");
}

#[test]
fn a_replay_keeps_the_pace_and_steps_both_ways() {
    let saved = play()
        .keys("1")
        .wait(2000)
        .keys("2")
        .wait(2000)
        .keys("u")
        .wait(2000)
        .keys("5")
        .journal()
        .clone();
    let mut replay = Simulation::watch(Keypad::default(), saved, Lang::En);
    assert_eq!(top(replay.wait(999)), "sum 0 at 0");
    assert_eq!(top(replay.wait(2000)), "sum 1 at 1999");
    assert_eq!(top(replay.wait(1)), "sum 3 at 2000");
    assert_eq!(top(replay.keys(" 9").wait(9000)), "sum 3 at 2000");
    assert_eq!(top(replay.keys("+ ").wait(1000)), "sum 1 at 4000");
    assert_eq!(top(replay.press(Key::Arrow(Dir::Left)).wait(9000)), "sum 3 at 2000");
    assert_eq!(top(replay.press(Key::End).press(Key::Arrow(Dir::Right))), "sum 6 at 6000");
    assert!(replay.rows()[23].starts_with(" replay paused  4/4  0:06  x2"));
    assert_eq!(top(replay.keys(" ")), "sum 0 at 0");
}
