//! The link between the direction keys and moves, in both directions.
//!
//! A key moves the blank in its direction, or the tile if the setting [`INVERT`] is on.

use grid_core::{ActionId, Console, Dir, Table};

use super::annotations::NextMove;
use crate::options::INVERT;
use crate::rules::{Board, Move};
use crate::text;

// These actions slide a whole row or column at once.
pub(crate) const FAR_UP: ActionId = ActionId::new("far-up");
pub(crate) const FAR_LEFT: ActionId = ActionId::new("far-left");
pub(crate) const FAR_DOWN: ActionId = ActionId::new("far-down");
pub(crate) const FAR_RIGHT: ActionId = ActionId::new("far-right");

/// Returns the direction of an action that slides a whole row or column.
pub(super) fn far_dir(action: ActionId) -> Option<Dir> {
    match action {
        FAR_UP => Some(Dir::Up),
        FAR_LEFT => Some(Dir::Left),
        FAR_DOWN => Some(Dir::Down),
        FAR_RIGHT => Some(Dir::Right),
        _ => None,
    }
}

/// Returns true for an action that moves tiles.
pub(crate) fn is_move(action: ActionId) -> bool {
    action.dir().is_some() || far_dir(action).is_some()
}

/// Returns the move that the key for `key_dir` makes.
pub(super) fn move_for_key<C: Console>(key_dir: Dir, table: &Table<C>) -> Move {
    if INVERT.is_on(table.settings()) { Move(key_dir) } else { Move::of_blank(key_dir) }
}

/// Finds the tile that `step` slides and the key that does it, or `None` if the move is not legal.
pub(crate) fn as_next_move<C: Console<Rules = Board>>(
    step: Move,
    table: &Table<C>,
) -> Option<NextMove> {
    let cell = table.state().cell_moved_by(step)?;
    let Move(tile_dir) = step;
    let key_dir = if INVERT.is_on(table.settings()) { tile_dir } else { tile_dir.opposite() };
    Some(NextMove { cell, key_dir })
}

/// Names the key that the player has for `key_dir`.
pub(super) fn key_name<C: Console>(key_dir: Dir, table: &Table<C>) -> String {
    if !table.is_replay() {
        return table.key_for(ActionId::towards(key_dir));
    }
    // No key moves tiles in a replay, so its prompt and its tips name the default keys.
    let default_key = match key_dir {
        Dir::Up => "w",
        Dir::Down => "s",
        Dir::Left => "a",
        Dir::Right => "d",
    };
    default_key.to_owned()
}

/// Names the key for `key_dir` together with its direction, as in `s (down)`.
pub(crate) fn describe_key<C: Console>(key_dir: Dir, table: &Table<C>) -> String {
    text::tips::key_with_direction(table.lang(), &key_name(key_dir, table), key_dir)
}
