use grid_core::{Button, Key, Lang, Outcome, Rules, Simulation, Size, Source, width};

use super::{game, play, shows};
use crate::console::{Mines, Robot};
use crate::rules::{Game, Logic, Promise, Setup};

fn outcome(simulation: &Simulation<Mines>) -> Outcome {
    simulation.journal().state().outcome()
}

#[test]
fn random_input_never_panics() {
    let setups =
        [(9, 9, 10), (30, 16, 99), (3, 3, 1), (2, 1, 1), (1, 30, 5), (70, 50, 500), (5, 5, 24)];
    for (seed, (columns, rows, mines)) in (0..7).zip(setups.into_iter().cycle()) {
        let setup = Setup::new(Size::new(columns, rows), mines).unwrap();
        let (game, lang) = (
            Game::seeded(setup, Logic::new(seed % 3 == 1, None), seed),
            [Lang::Ko, Lang::En][seed as usize % 2],
        );
        let mut simulation = play(game, lang);
        if seed % 5 == 4 {
            simulation.open(Robot::page(setup, Promise::Safe, None));
        }
        simulation.monkey(seed, 400);
        Simulation::watch(Mines::default(), simulation.journal().clone(), lang).monkey(seed, 150);
    }
}

#[test]
fn each_preset_deals_its_kind() {
    Simulation::<Mines>::start(&[], &[], 1).check_presets();
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_with_the_last() {
    let mut simulation = play(game("..*./..../...."), Lang::En);
    assert!(shows(simulation.wait(5000), "Time 0"));
    assert!(shows(simulation.keys(" ").wait(3200), "Time 3"));
    assert!(shows(simulation.keys("ddd ").wait(9000), "Time 3"));
    assert!(shows(&mut simulation, "3.20s  3BV 2"));
}

#[test]
fn tips_win_a_no_guess_expert_game_and_always_fit() {
    for (seed, lang) in [(1, Lang::Ko), (2, Lang::En)] {
        let mut simulation = play(Game::seeded(Setup::EXPERT, Logic::NoGuess, seed), lang);
        simulation.keys(lang.pick("o", ""));
        while outcome(&simulation) == Outcome::Unfinished {
            let rows = simulation.keys("t").rows();
            assert!(rows.iter().any(|row| row.ends_with(lang.pick("힌트대로 실행", "plays it"))));
            assert!(rows[19..23].iter().all(|row| width(row) < 80));
            simulation.keys("t");
        }
        assert!(shows(&mut simulation, lang.pick("추측 0", "guesses 0")));
        assert_eq!(outcome(&simulation), Outcome::Won);
    }
}

#[test]
fn a_second_t_takes_off_a_wrong_flag() {
    let mut simulation = play(game("o.*./..../...."), Lang::En);
    assert!(shows(simulation.keys("dddft"), "this flag is wrong"));
    assert!(shows(simulation.keys("t"), "Mines 1"));
    assert_eq!(outcome(simulation.keys("tttt")), Outcome::Won);
}

#[test]
fn a_loss_says_whether_it_was_bad_luck() {
    assert!(shows(play(game("o..*/...."), Lang::En).keys("ddd "), "Bad luck"));
    let mut simulation = play(game("o.*./..../...."), Lang::En);
    assert!(shows(simulation.keys("dd "), "A safe tile was there, lit at 3,0"));
    assert!(shows(&mut simulation, "1  *  o"));
    assert!(shows(simulation.keys("v"), "guess at 2,0, risk 100%, fatal: 3,0 was safe"));
    assert!(shows(simulation.press(Key::Esc).keys("u"), "1  .  ."));
    let poor = "o*....../......../.......*";
    assert!(shows(play(game(poor), Lang::En).keys("d "), "A poor guess: its risk was 33.3%"));
}

#[test]
fn one_key_goes_back_to_the_mistake_and_proves_what_was_missed() {
    let mut simulation = play(game("o.*./..../...."), Lang::En);
    assert!(shows(simulation.keys("dd y"), "One number: this tile is safe."));
    assert!(shows(&mut simulation, "(1/2) The lit 1 needs 1 mine and has just 1 tile left"));
    assert!(shows(
        simulation.keys("x"),
        "(2/2) The lit 1 already touches 1 mine, so the o tile is safe."
    ));
    assert!(shows(simulation.keys("z"), "(1/2)"));
    assert_eq!(outcome(simulation.keys(" ")), Outcome::Won);
}

#[test]
fn the_review_stands_beside_the_board_and_its_lines_jump_to_their_moments() {
    let mut simulation = play(game("o.../*..*"), Lang::En);
    let rows = simulation.keys("d ").wait(1209).keys("dds v").rows();
    assert!(
        rows[0].contains("Time 1") && rows[0].contains("Review: 4x2") && rows[1].contains("1.20s")
    );
    assert!(rows.iter().all(|row| !row.contains("1.21s")));
    let line = rows.iter().position(|row| row.contains("#1 ")).unwrap();
    assert!(
        shows(simulation.click(Button::Left, 60, line), "Time 0")
            && shows(&mut simulation, "Move 1: guess at 1,0")
    );
    assert!(shows(simulation.keys("s").press(Key::Enter), "1-1: this tile is safe."));
    assert!(shows(simulation.keys("t").press(Key::Esc), "Review: 4x2"));
    assert!(shows(simulation.press(Key::Esc), "Boom!") && !simulation.has_quit());
    assert_eq!(simulation.journal().line().len(), 2);
}

#[test]
fn the_plan_plays_itself_and_the_players_clicks_are_mapped() {
    let mut simulation = play(game("..*./..../...."), Lang::En);
    assert!(shows(simulation.keys("d a ddfdd vc"), "Click 1 of 2: open"));
    assert!(
        shows(simulation.wait(500), "Click 2 of 2")
            && shows(simulation.wait(500), "The board is cleared.")
    );
    assert!(shows(simulation.keys("c"), "+  x  x  +"));
    assert!(shows(&mut simulation, "flags no chord used 1   opens that cleared no 3BV 1"));
}

#[test]
fn a_replay_shows_the_pointer_moving() {
    let events = "0.00 lc 1 1 (5 5)\n0.00 lr 1 1 (5 5)\n0.50 mv 4 1 (55 5)\n1.00 lc 4 2 (55 20)\n2.00 lr 4 2 (55 20)\n";
    let text = format!("Width: 4\nHeight: 2\nBoard:\n000*\n0000\nEvents:\n{events}");
    let game = crate::formats::read_game(&Source::new("game", text)).unwrap();
    let mut replay = Simulation::watch(Mines::default(), game, Lang::En);
    for (millis, place) in [(1200, " 0,0 +"), (400, " 3,0 +"), (500, " 3,1 +")] {
        assert!(shows(replay.wait(millis), place));
    }
}

#[test]
fn it_says_so_when_no_board_needs_no_guess() {
    let mut simulation =
        play(Game::seeded(Setup::new(Size::new(3, 3), 1).unwrap(), Logic::NoGuess, 1), Lang::En);
    assert!(shows(simulation.keys("sd "), "try another start."));
    assert!(simulation.journal().entries().is_empty());
    assert!(!shows(simulation.keys("wa "), "Found no"));
}

#[test]
fn a_large_field_scrolls_and_clicks_follow_it() {
    let setup = Setup::new(Size::new(255, 255), 9000).unwrap();
    let mut simulation = play(Game::seeded(setup, Logic::Unpromised, 1), Lang::En);
    for _ in 0..16 {
        simulation.press(Key::End).press(Key::PageDown);
    }
    assert!(shows(&mut simulation, "254,254"));
    simulation.click(Button::Right, 2, 1);
    assert_eq!(simulation.journal().line()[0].to_string(), "flag 217,238");
}

#[test]
fn a_replay_jumps_to_each_guess_and_shows_its_odds() {
    let mut played = play(game("...*/...."), Lang::En);
    played.keys(" ").wait(100).keys("ddds ");
    let mut replay = Simulation::watch(Mines::default(), played.journal().clone(), Lang::En);
    assert!(shows(replay.keys("n"), "Next: guess at 3,1, risk 50.0%"));
    assert!(shows(replay.keys("oddd"), "3,0: 50.0% chance of a mine"));
}

#[test]
fn the_robot_plays_a_game_to_its_end() {
    let mut simulation = play(game("*."), Lang::En);
    simulation.open(Robot::page(Setup::BEGINNER, Promise::Empty, Some(1)));
    for _ in 0..100 {
        simulation.wait(1200);
    }
    assert!(shows(&mut simulation, "Victory!") && shows(simulation.keys("n"), "seed 2"));
}

#[test]
fn the_help_fits_the_window() {
    for lang in [Lang::Ko, Lang::En] {
        let rows = play(game("*."), lang).keys("?").rows();
        assert!(
            rows.iter().any(|row| row.contains("Ctrl-L")) && rows.iter().all(|row| width(row) < 80)
        );
    }
}
