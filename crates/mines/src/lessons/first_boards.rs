//! The small boards on which the rules are learnt. One number at a time is enough to clear them.

use grid_core::{Cancel, Dice, Pos, Size};

use super::{Exercise, Task};
use crate::rules::{Board, FieldSpec, FirstTileRule, Game, Minefield, Tile};
use crate::solver::Knowledge;

const FIELD: FieldSpec = FieldSpec { size: Size::new(7, 5), mines: 4 };

/// An exercise leaves at least this many safe tiles to open.
const MIN_TILES_TO_OPEN: usize = 3;

/// Tries one board after another until one suits, or the search is cancelled.
pub(super) fn find_exercise(dice: &mut Dice, cancel: &Cancel) -> Option<Exercise> {
    let start = FIELD.middle();
    while !cancel.is_set() {
        let field = Minefield::random(FIELD, dice.next_u64(), start, FirstTileRule::Empty);
        let game = Game::from_board(Board { field, start: Some(start) });
        let covered = FIELD.size.positions().filter(|&pos| game.tile(pos) == Tile::Covered).count();
        if covered >= FIELD.mines + MIN_TILES_TO_OPEN && single_numbers_clear(&game) == Some(true) {
            return Exercise::new(game, Task::Clear, start);
        }
    }
    None
}

/// Covers the board of `exercise` again, so that the learner makes the first click as well.
pub(super) fn as_first_game(exercise: &Exercise) -> Option<Exercise> {
    let game = Game::from_board(Board { field: exercise.game.field()?.clone(), start: None });
    Exercise::new(game, Task::FirstGame(exercise.start), Pos::new(0, 0))
}

fn single_numbers_clear(game: &Game) -> Option<bool> {
    let field = game.field()?;
    let mut knowledge = Knowledge::new(&game.position());
    while knowledge.deduce_from_one().ok()? {
        while let Some(tile) = knowledge.safe_tile() {
            knowledge.open(tile, field.number(knowledge.pos(tile))?);
        }
    }
    Some(knowledge.unknown_count == 0)
}
