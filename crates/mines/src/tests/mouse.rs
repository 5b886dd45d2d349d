//! Tests of playing with the mouse, and of the keys that choose a tile.

use grid_core::Button::{Left, Middle, Right};
use grid_core::{Button, Journal, Key, Lang, Pos, Rules, Simulation};

use super::{parse_game, shows, simulate};
use crate::console::MinesConsole;
use crate::rules::{FieldSpec, Game, Logic};

const BOARD: &str = ".......*/.o*...../......../*....*../......../.*.....*";

/// The tile of [`BOARD`] that starts open. It shows 1.
const NUMBER: Pos = Pos::new(1, 1);
/// The mine beside [`NUMBER`].
const MINE: Pos = Pos::new(2, 1);
/// A mine elsewhere, which would lose the game if a stray click opened it.
const FAR_MINE: Pos = Pos::new(0, 3);

fn start() -> Simulation<MinesConsole> {
    simulate(parse_game(BOARD), Lang::En)
}

/// Returns where on the screen a tile of [`BOARD`] is drawn.
fn screen_pos(tile: Pos) -> Pos {
    Pos::new(29 + 3 * tile.x, 6 + tile.y)
}

fn press(simulation: &mut Simulation<MinesConsole>, button: Button, tile: Pos) {
    let Pos { x, y } = screen_pos(tile);
    simulation.mouse(button, true, x, y);
}

fn release(simulation: &mut Simulation<MinesConsole>, button: Button, tile: Pos) {
    let Pos { x, y } = screen_pos(tile);
    simulation.mouse(button, false, x, y);
}

fn click(simulation: &mut Simulation<MinesConsole>, button: Button, tile: Pos) {
    press(simulation, button, tile);
    release(simulation, button, tile);
}

fn moves(simulation: &mut Simulation<MinesConsole>) -> Vec<String> {
    simulation.journal().line().iter().map(ToString::to_string).collect()
}

/// Counts the tiles that are drawn as covered, and so not as pressed.
fn covered_tiles(simulation: &mut Simulation<MinesConsole>) -> usize {
    simulation.rows()[6..12].concat().matches('.').count()
}

#[test]
fn a_left_click_while_the_right_is_held_opens_nothing() {
    let mut simulation = start();
    press(&mut simulation, Right, MINE);
    click(&mut simulation, Left, FAR_MINE);
    release(&mut simulation, Right, FAR_MINE);
    assert_eq!(moves(&mut simulation), ["flag 2,1"]);
}

#[test]
fn a_release_without_a_press_opens_nothing() {
    let mut simulation = start();
    release(&mut simulation, Left, FAR_MINE);
    assert!(moves(&mut simulation).is_empty());
}

#[test]
fn a_chord_is_made_whichever_button_goes_down_or_up_first() {
    let orders = [(Left, Right), (Right, Left)];
    for (first_down, second_down) in orders {
        for (first_up, second_up) in orders {
            let mut simulation = start();
            click(&mut simulation, Right, MINE);
            press(&mut simulation, first_down, NUMBER);
            press(&mut simulation, second_down, NUMBER);
            release(&mut simulation, first_up, NUMBER);
            release(&mut simulation, second_up, FAR_MINE);
            assert_eq!(moves(&mut simulation), ["flag 2,1", "chord 1,1"]);
        }
    }
}

#[test]
fn the_middle_button_chords_and_the_left_does_if_its_setting_is_on() {
    let makes_chord = |button: Button, left_chords: &str| {
        let game = Journal::new(parse_game(BOARD));
        let mut simulation = Simulation::seated(&[("left-chords", left_chords)], game, 0);
        click(&mut simulation, Right, MINE);
        click(&mut simulation, button, NUMBER);
        moves(&mut simulation).iter().any(|step| step.starts_with("chord"))
    };
    assert!(makes_chord(Middle, "false"));
    assert!(makes_chord(Left, "true"));
    assert!(!makes_chord(Left, "false"));
}

#[test]
fn a_held_button_presses_tiles_and_dragging_moves_the_press() {
    const ALL_COVERED: usize = 47;
    let mut simulation = start();
    press(&mut simulation, Left, FAR_MINE);
    assert!(shows(&mut simulation, ":o"));
    assert_eq!(covered_tiles(&mut simulation), ALL_COVERED - 1);

    let Pos { x, y } = screen_pos(NUMBER);
    simulation.point(x, y);
    assert_eq!(covered_tiles(&mut simulation), ALL_COVERED - 8);

    simulation.point(0, 0);
    assert_eq!(covered_tiles(&mut simulation), ALL_COVERED);

    release(&mut simulation, Left, Pos::new(4, 4));
    assert_eq!(moves(&mut simulation), ["open 4,4"]);
    assert!(shows(&mut simulation, ":)"));
}

#[test]
fn a_click_on_the_face_deals_again() {
    const FACE: Pos = Pos::new(40, 5);
    let mut simulation = start();
    simulation.keys("df");
    simulation.click(Left, FACE.x, FACE.y);
    assert!(simulation.journal().seed().is_some());
    assert!(moves(&mut simulation).is_empty());
}

#[test]
fn a_key_jumps_to_each_covered_tile_beside_a_number() {
    let mut simulation = start();
    // Both `g` and Tab jump, and `f` flags the tile that was reached.
    simulation.keys("gfgf").press(Key::TAB).keys("fgfgfgfg");
    assert_eq!(
        moves(&mut simulation),
        ["flag 2,1", "flag 0,2", "flag 1,2", "flag 2,2", "flag 0,0", "flag 1,0"]
    );
}

#[test]
fn opening_the_first_tile_again_does_not_save_the_mines_again() {
    for logic in [Logic::MayNeedGuess, Logic::NoGuess] {
        let mut simulation = simulate(Game::from_seed(FieldSpec::EXPERT, logic, 1), Lang::En);
        let open_and_undo = " u";
        simulation.keys(&open_and_undo.repeat(520));
        let saved_game = simulation.journal().to_string();
        assert_eq!(saved_game.matches("field").count(), 1);
    }
}

#[test]
fn the_same_board_again_has_the_same_mines_and_begins_at_the_same_tile() {
    let game = Game::from_seed(FieldSpec::BEGINNER, Logic::NoGuess, 1);
    let mut simulation = simulate(game, Lang::En);
    // The selection moves, opens a tile and moves on.
    simulation.keys("dds dd");
    let first = simulation.journal().state().clone();

    simulation.keys("b");
    assert!(moves(&mut simulation).is_empty());

    simulation.keys(" ");
    let again = simulation.journal().state();
    assert_eq!(again.field(), first.field());
    assert_eq!(again.position(), first.position());
    assert_eq!(again.kind(), first.kind());
}
