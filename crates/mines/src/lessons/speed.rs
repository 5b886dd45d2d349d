//! Finds exercises on speed. Each is a board that is finished but for a small patch.

use grid_core::{Cancel, Dice, Pos, Rules, Size};

use super::clicks::{fewest_clicks, fewest_clicks_of};
use super::{Exercise, FIELD, SpeedIdea, Task};
use crate::rules::{Board, FirstTileRule, Game, Minefield, Move, MoveKind, Tile};

const PATCH: Size = Size::new(4, 3);

/// An exercise takes at most this many clicks, so that a learner can plan them all.
const MAX_CLICKS: usize = 4;

/// The idea of the lesson must save at least this many clicks over opening each tile by itself.
const MIN_SAVING: usize = 2;

/// Tries one board after another until one suits, or the search is cancelled.
pub(super) fn find_exercise(idea: SpeedIdea, dice: &mut Dice, cancel: &Cancel) -> Option<Exercise> {
    while !cancel.is_set() {
        let game = game_with_patch(idea, dice);
        if needs_idea(idea, &game) {
            let task = Task::FewestClicks(fewest_clicks(&game).len());
            return Exercise::with_idle_start(game, task);
        }
    }
    None
}

fn game_with_patch(idea: SpeedIdea, dice: &mut Dice) -> Game {
    let field = Minefield::random(FIELD, dice.next_u64(), FIELD.middle(), FirstTileRule::Safe);
    let left = dice.below(FIELD.size.width - PATCH.width + 1);
    let top = dice.below(FIELD.size.height - PATCH.height + 1);
    let is_in_patch = |pos: Pos| {
        (left..left + PATCH.width).contains(&pos.x) && (top..top + PATCH.height).contains(&pos.y)
    };
    let mut game = Game::from_board(Board { field: field.clone(), start: None });
    for pos in FIELD.size.positions() {
        if !field.is_mine(pos) && !is_in_patch(pos) {
            game.play(&Move::new(MoveKind::Open, pos));
        } else if field.is_mine(pos) && (!is_in_patch(pos) || idea == SpeedIdea::Chording) {
            game.play(&Move::new(MoveKind::Flag, pos));
        }
    }
    game
}

/// Returns true if `idea` is the way to the fewest clicks in `game`, and no later lesson is needed.
fn needs_idea(idea: SpeedIdea, game: &Game) -> bool {
    let Some(field) = game.field() else { return false };
    let covered = FIELD.size.positions().filter(|&pos| game.tile(pos) == Tile::Covered);
    let (mines, safe_tiles): (Vec<Pos>, Vec<Pos>) = covered.partition(|&pos| field.is_mine(pos));
    let has_opening = safe_tiles.iter().any(|&pos| field.number(pos) == Some(0));
    if has_opening != (idea == SpeedIdea::OpeningsFirst) {
        return false;
    }

    let plan = fewest_clicks(game);
    if !(2..=MAX_CLICKS).contains(&plan.len()) || safe_tiles.len() < plan.len() + MIN_SAVING {
        return false;
    }
    let count = |kind: MoveKind| plan.iter().filter(|click| click.kind == kind).count();
    match idea {
        SpeedIdea::Chording => count(MoveKind::Chord) == plan.len(),
        SpeedIdea::FlagsThatPay => {
            let without_flags = fewest_clicks_of(game, &[MoveKind::Chord, MoveKind::Open]);
            plan.len() < without_flags.len() && count(MoveKind::Flag) < mines.len()
        }
        SpeedIdea::OpeningsFirst => count(MoveKind::Open) == plan.len(),
    }
}
