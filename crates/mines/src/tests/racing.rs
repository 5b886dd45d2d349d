//! Tests of the options and settings for racing.

use grid_core::{Button, Journal, Key, Lang, Outcome, Pos, Rules, Simulation};

use super::{parse_game, shows};
use crate::console::MinesConsole;
use crate::formats::recording::Recording;
use crate::rules::{Game, GameStats};

type Mines = Simulation<MinesConsole>;

#[test]
fn a_first_tile_that_is_only_safe_is_often_a_number() {
    let mut numbers = 0;
    for seed in 0..40 {
        let mut game = Mines::start(&[], &[("level", "expert"), ("first", "safe")], seed);
        let first = game.keys("ds ").journal().state().number(Pos::new(1, 1));
        numbers += usize::from(first.unwrap() > 0);
    }
    // An Expert tile touches no mine about one time in six.
    assert!((26..40).contains(&numbers), "{numbers}");
}

#[test]
fn the_rules_for_racing_last_into_the_next_games_and_have_their_own_records() {
    let mut game = Mines::start(&[], &[("first", "safe"), ("flag-chords", "true")], 1);
    let kind = |game: &mut Mines| game.journal().start().kind();
    assert!(game.keys(" ").journal().to_string().starts_with("mines saved game, format 3\n"));
    assert_eq!(kind(game.keys("n")), "9x9/10 first-safe flag-chords");
    assert_eq!(kind(game.keys("m3")), "30x16/99 first-safe flag-chords");
    assert_eq!(kind(game.keys("mt")), "30x16/99 daily flag-chords");
    game.check_presets();
}

/// Once 1,0 is open, the 2 at 1,1 has only two covered neighbours. The 2 at 3,1 has three.
const BOARD: &str = "*.*.*/...../o....";

fn with_flag_chords(has_flag_chords: bool) -> Mines {
    let mut start: Game = parse_game(BOARD);
    start.has_flag_chords = has_flag_chords;
    let mut game = Mines::seated(&[], Journal::new(start), 0);
    game.keys("wwd s");
    game
}

#[test]
fn a_flag_on_a_number_flags_its_neighbours_only_if_all_must_be_mines() {
    let mut game = with_flag_chords(true);
    assert_eq!(game.keys("f").journal().state().flags(), [Pos::new(0, 0), Pos::new(2, 0)]);
    assert_eq!(game.journal().line().last().unwrap().to_string(), "flag-chord 1,1");
    assert_eq!(GameStats::of(game.journal()).clicks.right, 1);
    let exported = Recording::of_game(game.journal()).unwrap().play().unwrap();
    assert_eq!(exported.state().flags(), game.journal().state().flags());

    assert!(game.keys("u").journal().state().flags().is_empty());
    assert!(game.keys("ddf").journal().state().flags().is_empty());
    assert!(with_flag_chords(false).keys("f").journal().state().flags().is_empty());
}

#[test]
fn a_right_click_makes_a_flag_chord_too() {
    let mut game = with_flag_chords(true);
    let rows = game.rows();
    let y = rows.iter().rposition(|row| row.contains(" 2 ")).unwrap();
    let x = rows[y].find(" 2 ").unwrap() + 1;
    assert_eq!(game.click(Button::Right, x, y).journal().state().flags().len(), 2);
}

#[test]
fn a_hidden_clock_shows_when_the_game_is_over() {
    let mut game = Mines::seated(&[("hide-clock", "true")], Journal::new(parse_game(".*.")), 0);
    assert!(!shows(game.keys(" ").wait(3000), "Time"));
    assert!(shows(game.keys("dd "), "Time 3"));
}

#[test]
fn space_deals_again_only_with_its_setting() {
    for (setting, outcome) in [("false", Outcome::Won), ("true", Outcome::Unfinished)] {
        let mut game =
            Mines::seated(&[("space-deals", setting)], Journal::new(parse_game(".*")), 0);
        assert_eq!(game.keys("  ").journal().state().outcome(), outcome);
    }
}

#[test]
fn restarts_are_kept_apart_from_the_games_to_continue() {
    let mut game = Mines::start(&[], &[("level", "expert")], 1);
    game.keys(" ").press(Key::End).keys("fn");
    for _ in 0..12 {
        game.wait(100).keys(" n");
    }
    // The game that was played last is no restart, however short it is.
    assert!(shows(game.wait(100).keys(" m"), "2 unfinished games"));
    assert_eq!(game.keys("r").rows().iter().filter(|row| row.contains("unfinished")).count(), 2);
    assert!(shows(game.keys("mc"), "12 games dropped at the very start"));
    assert!(shows(game.press(Key::End).press(Key::Enter), "1 move"));
    assert_eq!(game.press(Key::Enter).journal().line().len(), 1);
}

#[test]
fn the_review_shows_a_whole_expert_board_and_a_replay_its_running_speed() {
    for lang in [Lang::En, Lang::Ko] {
        let settings = [("lang", lang.pick("ko", "en"))];
        let mut game = Mines::start(&settings, &[("level", "expert")], 1);
        while !game.journal().is_over() {
            game.wait(250).keys(" g");
        }
        let top_of_frame = |game: &mut Mines| {
            let row = game.rows().into_iter().find(|row| row.contains(":(")).unwrap();
            grid_core::width(&row[..row.rfind('+').unwrap()])
        };
        game.keys("v").keys(&"s".repeat(20));
        assert_eq!(top_of_frame(&mut game), 63, "30 tiles of 2 columns, and the frame");
        assert!(!shows(&mut game, "ZiNi") && shows(game.keys("i"), "ZiNi"));

        game.keys("ve").wait(1120);
        assert!(shows(&mut game, lang.pick("시간 0.12", "Time 0.12")));
        let cleared = game.journal().until(1).state().cleared_bbbv() as f64;
        let speed = cleared / 0.12;
        assert!(shows(&mut game, &grid_core::tr!(lang, "초당 {speed:.2}", "{speed:.2} a second")));
    }
}
