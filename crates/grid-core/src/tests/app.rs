//! The stack of pages, and work whose answer comes late.

use crate::{Key, Simulation};

use super::sum::Keypad;

fn start(lang: &str) -> Simulation<Keypad> {
    Simulation::start(&[("lang", lang)], &[], 1)
}

#[test]
fn the_monkey_visits_every_page_and_repeats_from_its_seed() {
    let run = |seed| {
        let mut game = start("en");
        game.monkey(seed, 6000);
        (game.titles().clone(), game.rows(), game.journal().to_string())
    };
    let first = run(1);
    let second = run(2);
    for title in ["sum", "Continue", "Sums", "Custom game", "Learn", "Records", "Settings", "Keys"]
    {
        assert!(first.0.contains(title) || second.0.contains(title), "{title} was never shown");
    }
    assert_eq!(run(1), first);
    assert_ne!(second, first);
}

#[test]
fn an_answer_for_a_position_that_has_changed_is_dropped() {
    let thought = |keys: &str| start("en").delay_work().keys(keys).finish_work().rows().remove(1);
    assert_eq!(thought("1t"), "thought of 1");
    assert_eq!(["1t2", "1tu", "1tn", "1t2u"].map(thought), [""; 4]);
    assert_eq!(thought("1t2t"), "thought of 3");
}

#[test]
fn moves_wait_for_needed_work_but_quitting_does_not() {
    let mut game = start("en");
    game.delay_work().keys("1w2").wait(1500);
    assert_eq!(game.journal().state().total, 1);
    assert_eq!(game.rows()[23], "Thinking... 1s");
    assert_eq!(game.finish_work().journal().state().total, 3);
    assert!(game.delay_work().keys("w2q").wait(50).has_quit());
}

#[test]
fn esc_gives_up_on_a_slow_deal_and_its_game_never_comes() {
    let mut game = start("en");
    game.keys("5m").delay_work().keys("1").wait(100).press(Key::Esc).finish_work();
    assert_eq!(game.journal().state().total, 5);
    assert_eq!(game.keys("1").journal().state().total, 999_990);
}

#[test]
fn the_menu_does_not_wait_for_the_records() {
    let mut game = start("ko");
    let rows = game.delay_work().keys("mo").rows();
    assert!(rows[0].contains("설정"), "{rows:#?}");
}
