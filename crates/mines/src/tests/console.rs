//! Plays each page with keys and clicks, and reads the screen.

use grid_core::{Button, Key, Lang, Outcome, Pos, Rules, Simulation, Size, Source, width};

use super::{parse_game, shows, simulate};
use crate::console::{AutoplayConsole, MinesConsole};
use crate::formats;
use crate::rules::{FieldSpec, FirstTileRule, Game, Logic};

/// The tile at 2,0 is provably a mine, and the one at 3,0 is provably safe.
const SOLVABLE_BOARD: &str = "o.*./..../....";

/// Starts a game in English, on a board whose rows are joined by `/`.
fn start(board: &str) -> Simulation<MinesConsole> {
    simulate(parse_game(board), Lang::En)
}

fn spec(columns: usize, rows: usize, mines: usize) -> FieldSpec {
    FieldSpec::new(Size::new(columns, rows), mines).unwrap()
}

fn outcome(simulation: &Simulation<MinesConsole>) -> Outcome {
    simulation.journal().state().outcome()
}

/// Replays what has been played in `simulation`.
fn replay_of(simulation: &Simulation<MinesConsole>, lang: Lang) -> Simulation<MinesConsole> {
    Simulation::watch(MinesConsole::default(), simulation.journal().clone(), lang)
}

#[test]
fn random_input_never_panics_in_a_game_or_its_replay() {
    let cases = [
        (spec(9, 9, 10), Logic::MayNeedGuess, Lang::Ko),
        (spec(30, 16, 99), Logic::NoGuess, Lang::En),
        (spec(3, 3, 1), Logic::MayNeedGuess, Lang::Ko),
        (spec(2, 1, 1), Logic::MayNeedGuess, Lang::En),
        (spec(1, 30, 5), Logic::NoGuess, Lang::Ko),
        (spec(70, 50, 500), Logic::MayNeedGuess, Lang::En),
        (spec(5, 5, 24), Logic::MayNeedGuess, Lang::Ko),
    ];
    for (seed, (spec, logic, lang)) in (0..).zip(cases) {
        let mut simulation = simulate(Game::from_seed(spec, logic, seed), lang);
        simulation.monkey(seed, 400);
        replay_of(&simulation, lang).monkey(seed, 150);
    }
}

#[test]
fn random_input_never_panics_in_autoplay() {
    let mut simulation = simulate(parse_game("*."), Lang::Ko);
    simulation.open(AutoplayConsole::page(spec(1, 30, 5), FirstTileRule::Safe, None));
    simulation.monkey(4, 400);
}

#[test]
fn each_preset_deals_its_kind() {
    let kinds = [
        ('1', "9x9/10"),
        ('2', "16x16/40"),
        ('3', "30x16/99"),
        ('4', "9x9/10 easy"),
        ('5', "16x16/40 medium"),
        ('6', "30x16/99 hard"),
        ('7', "30x20/130 evil"),
    ];
    let mut simulation = Simulation::<MinesConsole>::start(&[], &[], 1);
    for (key, kind) in kinds {
        simulation.keys("m").press(Key::Char(key));
        assert_eq!(simulation.journal().start().kind(), kind);
    }
    simulation.check_presets();
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_with_the_last() {
    let mut simulation = start("..*./..../....");
    assert!(shows(simulation.wait(5000), "Time 0"));
    assert!(shows(simulation.keys(" ").wait(3200), "Time 3"));
    assert!(shows(simulation.keys("ddd ").wait(9000), "Time 3"));
    assert!(shows(&mut simulation, "3.20s, 2 clicks (2 needed: 100%)"));
}

#[test]
fn tips_win_a_no_guess_expert_game_and_always_fit() {
    for (seed, lang, shows_odds) in [(1, Lang::Ko, true), (2, Lang::En, false)] {
        let game = Game::from_seed(FieldSpec::EXPERT, Logic::NoGuess, seed);
        let mut simulation = simulate(game, lang);
        if shows_odds {
            simulation.keys("o");
        }
        let last_hint = lang.pick("힌트대로 실행", "plays it");
        while outcome(&simulation) == Outcome::Unfinished {
            let rows = simulation.keys("t").rows();
            assert!(rows.iter().any(|row| row.ends_with(last_hint)));
            let panel = &rows[19..23];
            assert!(panel.iter().all(|row| width(row) < 80));
            simulation.keys("t");
        }
        assert!(shows(&mut simulation, lang.pick("추측 0", "0 guesses")));
        assert_eq!(outcome(&simulation), Outcome::Won);
    }
}

#[test]
fn a_second_t_takes_off_a_wrong_flag() {
    let mut simulation = start(SOLVABLE_BOARD);
    assert!(shows(simulation.keys("dddft"), "is safe, so its flag is wrong"));
    assert!(shows(simulation.keys("t"), "Mines 1"));
    assert_eq!(outcome(simulation.keys("tttt")), Outcome::Won);
}

#[test]
fn a_loss_by_guessing_says_whether_the_guess_was_a_good_one() {
    let mut unlucky = start("o..*/....");
    assert!(shows(unlucky.keys("ddd "), "Bad luck"));
    let mut careless = start("o*....../......../.......*");
    assert!(shows(careless.keys("d "), "A poor guess: its risk was 33.3%"));
}

#[test]
fn a_loss_shows_the_safe_tile_that_was_missed() {
    let mut simulation = start(SOLVABLE_BOARD);
    assert!(shows(simulation.keys("dd "), "Another tile, marked o, was safe"));
    assert!(shows(&mut simulation, "1  *  o"));
    assert!(shows(&mut simulation, "You opened 10 of the 11 safe tiles"));
    assert!(shows(simulation.keys("v"), "a guess, risk 100%, fatal: a tile was safe (marked o)"));
    assert!(shows(simulation.press(Key::Esc).keys("u"), "1  .  ."));
}

#[test]
fn after_a_loss_the_fatal_tile_is_proved_first_and_then_another() {
    let mut simulation = start(SOLVABLE_BOARD);
    assert!(shows(simulation.keys("dd y"), "One number: the tile marked > is a mine."));
    assert!(shows(&mut simulation, "so the tile marked > is a mine."), "it has only one name");
    assert!(shows(&mut simulation, "> <"));
    assert!(shows(simulation.keys("t"), "Another tile. One number: the tile marked > is safe."));
    assert!(shows(
        &mut simulation,
        "(1/2) The highlighted 1 needs 1 mine and has just 1 tile left"
    ));
    assert!(shows(&mut simulation, "! > <"));
    assert!(shows(simulation.keys("x"), "already touches 1 mine, so the tile marked > is safe."));
    assert!(shows(&mut simulation, "! > <"));
    assert!(shows(simulation.keys("z"), "(1/2)"));
    assert_eq!(outcome(simulation.keys(" ")), Outcome::Won);
}

#[test]
fn why_explains_the_selected_tile_and_counts_as_a_tip() {
    let mut simulation = start("o..*/....");
    assert!(shows(simulation.keys("y"), "Select a covered tile"));
    assert!(!simulation.journal().was_helped());
    assert!(shows(simulation.keys("dddy"), "the tile marked > may be a mine (50.0%)"));
    assert!(shows(&mut simulation, ">!<"));
    assert!(shows(simulation.keys("x"), ">o<"));
    assert!(simulation.journal().was_helped());
}

#[test]
fn the_review_stands_beside_the_board_and_its_lines_jump_to_their_moments() {
    let mut simulation = start("o.../*..*");
    let rows = simulation.keys("d ").wait(1209).keys("dds v").rows();
    assert!(rows[0].contains("Time 1"));
    assert!(rows[0].contains("Review: 4x2"));
    assert!(rows[1].contains("1.20s"));
    assert!(!shows(&mut simulation, "1.21s"));

    let row_of_first_move = rows.iter().position(|row| row.contains("#1 ")).unwrap();
    simulation.click(Button::Left, 60, row_of_first_move);
    assert!(shows(&mut simulation, "Time 0"));
    assert!(shows(&mut simulation, "Move 1, marked >: a guess"));

    // Trying a moment out leaves the player's own game as it was.
    assert!(shows(simulation.keys("s").press(Key::Enter), "1-1: the tile marked > is safe."));
    assert!(shows(simulation.keys("t").press(Key::Esc), "Review: 4x2"));
    assert!(shows(simulation.press(Key::Esc), "Boom!"));
    assert!(!simulation.has_quit());
    assert_eq!(simulation.journal().line().len(), 2);
}

#[test]
fn the_plan_plays_itself_and_the_players_clicks_are_mapped() {
    let mut simulation = start("..*./..../....");
    assert!(shows(simulation.keys("d a ddfdd vc"), "Click 1 of 2: open"));
    assert!(shows(simulation.wait(500), "Click 2 of 2"));
    assert!(shows(simulation.wait(500), "The board is cleared."));
    assert!(shows(simulation.keys("z"), "Click 2 of 2"));
    assert!(shows(simulation.keys("x "), "Click 1 of 2"));
    assert!(shows(simulation.keys("c"), "+  x  x  +"));
    assert!(shows(&mut simulation, "flags no chord used 1   opens that cleared no 3BV 1"));
}

#[test]
fn a_replay_shows_the_pointer_moving() {
    let recording = "\
Width: 4
Height: 2
Board:
000*
0000
Events:
0.00 lc 1 1 (5 5)
0.00 lr 1 1 (5 5)
0.50 mv 4 1 (55 5)
1.00 lc 4 2 (55 20)
2.00 lr 4 2 (55 20)
";
    let game = formats::read_game(&Source::new("game", recording)).unwrap();
    let mut replay = Simulation::watch(MinesConsole::default(), game, Lang::En);
    // The frame gives the coordinates of the pointer's tile, just before its bottom right corner.
    assert!(shows(replay.wait(1200), " 0,0 +"));
    assert!(shows(replay.wait(400), " 3,0 +"));
    assert!(shows(replay.wait(500), " 3,1 +"));
}

#[test]
fn it_says_so_when_no_board_needs_no_guess() {
    let mut simulation = simulate(Game::from_seed(spec(3, 3, 1), Logic::NoGuess, 1), Lang::En);
    assert!(shows(simulation.keys("sd "), "try another start."));
    assert!(simulation.journal().entries().is_empty());
    assert!(!shows(simulation.keys("wa "), "Found no"));
}

#[test]
fn a_large_field_scrolls_and_clicks_follow_it() {
    let game = Game::from_seed(spec(255, 255, 9000), Logic::MayNeedGuess, 1);
    let mut simulation = simulate(game, Lang::En);
    for _ in 0..16 {
        simulation.press(Key::End).press(Key::PageDown);
    }
    assert!(shows(&mut simulation, "254,254"));
    simulation.click(Button::Right, 2, 1);
    assert_eq!(simulation.journal().line()[0].to_string(), "flag 217,238");
}

#[test]
fn a_replay_jumps_to_each_guess_and_shows_its_odds() {
    let mut simulation = start("...*/....");
    simulation.keys(" ").wait(100).keys("ddds ");
    let mut replay = replay_of(&simulation, Lang::En);
    assert!(shows(replay.keys("n"), "Next: a guess, risk 50.0%"));
    assert!(shows(replay.keys("oddd"), "Selected tile: 50.0% chance of a mine"));
}

#[test]
fn autoplay_plays_a_game_to_its_end() {
    let mut simulation = start("*.");
    simulation.open(AutoplayConsole::page(FieldSpec::BEGINNER, FirstTileRule::Empty, Some(1)));
    for _ in 0..100 {
        simulation.wait(1200);
    }
    assert!(shows(&mut simulation, "Victory!"));
    assert!(shows(simulation.keys("n"), "seed 2"));
}

#[test]
fn the_help_fits_the_window() {
    for lang in [Lang::Ko, Lang::En] {
        let mut simulation = simulate(parse_game("*."), lang);
        assert!(shows(simulation.keys("?"), "Ctrl-L"));
        assert!(simulation.rows().iter().all(|row| width(row) < 80));
    }
}

#[test]
fn with_only_a_safe_first_tile_the_first_tip_is_a_corner() {
    let mut game = Game::from_seed(FieldSpec::EXPERT, Logic::MayNeedGuess, 2);
    game.first_tile_rule = FirstTileRule::Safe;
    let mut simulation = simulate(game, Lang::En);
    simulation.keys("t").keys("t");
    let numbers = simulation.journal().state().position().numbers;
    assert!(numbers[Pos::new(0, 0)].is_some());
}
