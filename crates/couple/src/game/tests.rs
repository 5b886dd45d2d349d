//! Tests of what one game hands on to the next.

use grid_core::Rules;

use super::Game;

#[test]
fn the_players_take_turns_to_start() {
    let first: Game = "1 2 1 2, preview 0, players 2".parse().unwrap();
    let second = first.redeal(0);
    let third = second.redeal(0);
    assert_eq!([first, second, third].map(|game| game.board.side_to_move), [0, 1, 0]);
}
