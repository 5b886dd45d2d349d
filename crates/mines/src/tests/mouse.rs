use grid_core::Button::{Left, Middle, Right};
use grid_core::{Button, Journal, Key, Lang, Rules, Simulation};

use super::{game, play, shows};
use crate::console::Mines;
use crate::rules::{Game, Logic, Setup};

const BOARD: &str = ".......*/.o*...../......../*....*../......../.*.....*";

/// The cell of a tile on that board.
fn cell((x, y): (usize, usize)) -> (usize, usize) {
    (29 + 3 * x, 6 + y)
}

type MouseAction = (Button, bool, (usize, usize));

fn after(simulation: &mut Simulation<Mines>, deeds: &[MouseAction]) -> String {
    for &(button, down, tile) in deeds {
        simulation.mouse(button, down, cell(tile).0, cell(tile).1);
    }
    simulation.journal().line().iter().map(|step| format!("{step};")).collect()
}

fn moves(deeds: &[MouseAction]) -> String {
    after(&mut play(game(BOARD), Lang::En), deeds)
}

#[test]
fn a_left_click_while_the_right_is_held_opens_nothing() {
    let deeds = [
        (Right, true, (2, 1)),
        (Left, true, (0, 3)),
        (Left, false, (0, 3)),
        (Right, false, (0, 3)),
    ];
    assert_eq!(moves(&deeds), "flag 2,1;");
    assert_eq!(moves(&[(Left, false, (0, 3))]), "");
}

#[test]
fn a_chord_is_made_whichever_button_goes_down_or_up_first() {
    let flag = [(Right, true, (2, 1)), (Right, false, (2, 1))];
    for (down, up) in [[Left, Right], [Right, Left]]
        .into_iter()
        .flat_map(|it| [(it, [Left, Right]), (it, [Right, Left])])
    {
        let chord = [
            (down[0], true, (1, 1)),
            (down[1], true, (1, 1)),
            (up[0], false, (1, 1)),
            (up[1], false, (0, 3)),
        ];
        assert_eq!(moves(&[&flag[..], &chord].concat()), "flag 2,1;chord 1,1;");
    }
    for (button, setting, chords) in
        [(Middle, "false", true), (Left, "true", true), (Left, "false", false)]
    {
        let mut simulation =
            Simulation::seated(&[("left-chords", setting)], Journal::new(game(BOARD)), 0);
        let deeds = [&flag[..], &[(button, true, (1, 1)), (button, false, (1, 1))]].concat();
        assert_eq!(after(&mut simulation, &deeds).contains("chord"), chords);
    }
}

#[test]
fn a_held_button_presses_tiles_and_dragging_moves_the_press() {
    let mut simulation = play(game(BOARD), Lang::En);
    let covered =
        |simulation: &mut Simulation<Mines>| simulation.rows()[6..12].concat().matches('.').count();
    after(&mut simulation, &[(Left, true, (0, 3))]);
    assert!(shows(&mut simulation, ":o") && covered(&mut simulation) == 46);
    assert_eq!(covered(simulation.point(cell((1, 1)).0, cell((1, 1)).1)), 39);
    assert_eq!(covered(simulation.point(0, 0)), 47);
    assert_eq!(after(&mut simulation, &[(Left, false, (4, 4))]), "open 4,4;");
    assert!(shows(&mut simulation, ":)"));
}

#[test]
fn a_click_on_the_face_deals_again() {
    let mut simulation = play(game(BOARD), Lang::En);
    assert!(simulation.keys("df").click(Left, 40, 5).journal().seed().is_some());
    assert!(simulation.journal().line().is_empty());
}

#[test]
fn a_key_jumps_to_each_covered_tile_beside_a_number() {
    let mut simulation = play(game(BOARD), Lang::En);
    simulation.keys("gfgf").press(Key::TAB).keys("fgfgfgfg");
    assert_eq!(
        after(&mut simulation, &[]),
        "flag 2,1;flag 0,2;flag 1,2;flag 2,2;flag 0,0;flag 1,0;"
    );
}

#[test]
fn opening_the_first_tile_again_does_not_save_the_mines_again() {
    for logic in [Logic::Unpromised, Logic::NoGuess] {
        let mut simulation = play(Game::seeded(Setup::EXPERT, logic, 1), Lang::En);
        assert_eq!(
            simulation.keys(&" u".repeat(520)).journal().to_string().matches("field").count(),
            1
        );
    }
}

#[test]
fn the_same_board_again_has_the_same_mines_and_begins_at_the_same_tile() {
    let mut simulation = play(Game::seeded(Setup::BEGINNER, Logic::NoGuess, 1), Lang::En);
    let first = simulation.keys("dds dd").journal().state().clone();
    assert!(simulation.keys("b").journal().line().is_empty());
    let again = simulation.keys(" ").journal().state();
    assert_eq!(
        (again.field(), again.position(), again.kind()),
        (first.field(), first.position(), first.kind())
    );
}
