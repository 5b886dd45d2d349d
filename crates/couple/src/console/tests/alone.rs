//! Tests of a game for one player: its pauses, its tips and its replay.

use grid_core::{Button, Dir, Key, Lang, Simulation};

use super::{Couple, NO_PREVIEW, SMALL, cards, play, shows};
use crate::console::CoupleConsole;

#[test]
fn the_pauses_are_the_originals() {
    let mut game = play(SMALL);
    assert_eq!(cards(game.wait(1999)), "[1] [2] [2] [1]");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
    assert_eq!(cards(game.keys(" d ").wait(999)), "1 2 ? ?");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
    game.keys(" sa w sd ").wait(1999);
    assert_eq!(game.rows()[22], format!("{:26}Congratulations. Starting again.", ""));
    assert_eq!(game.wait(1).rows()[22], "");
    assert!(shows(&mut game, "Attempts : 0"));
    assert!(cards(&mut game).starts_with('['));
    game.wait(2000).keys(" ");
    assert!(shows(&mut game, "Last game : 3 attempts, 1 memory lapse"));
    assert!(shows(&mut game, "Perfect memory averages 2"));
}

#[test]
fn keys_wait_out_a_pause_so_a_third_card_is_never_up() {
    let mut game = play(SMALL);
    assert_eq!(cards(game.keys(" d s ").wait(2000)), "1 2 ? ?");
    assert_eq!(cards(game.wait(999)), "1 2 ? ?");
    assert_eq!(cards(game.wait(1)), "? ? ? 1");
}

#[test]
fn a_double_click_is_one_flip() {
    let mut game = play(NO_PREVIEW);
    game.click(Button::Left, 2, 2).click(Button::Left, 2, 2);
    game.click(Button::Left, 7, 2).wait(150).click(Button::Left, 7, 2);
    assert_eq!(cards(&mut game), "1 2 ? ? ? ?");
    assert_eq!(cards(game.wait(2000)), "? ? ? ? ? ?");
    assert_eq!(cards(game.click(Button::Left, 7, 2)), "? 2 ? ? ? ?");
}

#[test]
fn no_card_shows_during_a_pause_and_the_preview_waits() {
    let mut game = play(SMALL);
    let paused = game.wait(500).keys("p").wait(60_000).rows().concat();
    assert!(paused.contains("Paused") && !paused.contains(['1', '2']));
    assert_eq!(cards(game.keys("p").wait(1499)), "[1] [2] [2] [1]");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
}

#[test]
fn resuming_shows_only_the_cards_that_were_up() {
    let resumed = |keys: &str| {
        let saved = play(SMALL).wait(2000).keys(keys).journal().clone();
        cards(&mut Simulation::seated(&[], saved, 1))
    };
    assert_eq!(resumed("d "), "? 2 ? ?");
    assert_eq!(resumed(" d "), "? ? ? ?");
    assert_eq!(resumed(" ds "), "[1] ? ? [1]");
}

#[test]
fn there_is_no_undo() {
    assert_eq!(cards(play(NO_PREVIEW).keys(" u")), "1 ? ? ? ? ?");
}

#[test]
fn tips_use_what_has_been_shown() {
    let mut game = play(NO_PREVIEW);
    assert!(shows(game.keys("t"), "a card that nobody has seen"));
    assert_eq!(cards(game.keys(" t ").wait(1000).keys("t t ")), "? ? 3 1 ? ?");
    assert!(shows(game.wait(1000).keys("t"), "you have seen this pair"));
    assert!(shows(game.keys(" "), "matches the one that is up"));
    assert_eq!(cards(game.keys("t ")), "[1] ? ? [1] ? ?");
}

#[test]
fn a_replay_marks_each_lapse() {
    let saved = play(NO_PREVIEW).keys(" d sa dd ").wait(1000).journal().clone();
    let mut replay = Simulation::watch(CoupleConsole::default(), saved, Lang::En);
    assert_eq!(replay.keys("n").rows()[22], "Lapse 1: the other 1 had been shown.");
    assert_eq!(cards(replay.wait(5000)), "? ? ? 1 ? 3");
    assert_eq!(replay.press(Key::Arrow(Dir::Left)).rows()[22], "");
}

#[test]
fn the_menu_opens_at_once_during_every_pause() {
    let duel = "1 2/2 1, preview 0, vs perfect";
    for (board, keys, wait) in
        [(SMALL, "", 0), (NO_PREVIEW, " d ", 0), ("1 1, preview 0", " d ", 0), (duel, " d ", 1200)]
    {
        let mut game = play(board);
        let before = game.keys(keys).wait(wait).rows();
        assert!(shows(game.keys("m"), "Custom game"), "{board}");
        assert_eq!(game.wait(9000).press(Key::Esc).rows()[..23], before[..23], "{board}");
    }
}

#[test]
fn each_preset_deals_its_kind() {
    Couple::start(&[], &[], 1).check_presets();
}

#[test]
fn a_replay_before_the_first_flip_gives_no_second_look() {
    let mut game = Couple::start(&[], &[("size", "2x2")], 1);
    assert_eq!(cards(game.keys("xe")), "? ? ? ?");
    assert!(shows(game.wait(5000), "its cards stay hidden"));
    assert_eq!(cards(&mut game), "? ? ? ?");
    assert!(!shows(game.press(Key::Esc), "practice"));

    assert!(cards(game.keys(" e").press(Key::Home)).starts_with('['));
    assert!(shows(game.wait(5000).press(Key::Esc), "practice: board seen"));
}
