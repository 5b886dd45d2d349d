//! The actions of the game, with their default keys.
//!
//! An action's name is its key in the settings file, so it must never change.

use grid_core::{ActionId, Control, Key, Table, View};

use super::CoupleConsole;
use crate::text::help::{self, ReboundKeys};

pub(super) const FLIP: ActionId = ActionId::new("flip");
pub(super) const TIP: ActionId = ActionId::new("tip");
pub(super) const JUMP: ActionId = ActionId::new("jump");
/// Ends the preview early.
pub(super) const SKIP: ActionId = ActionId::new("skip");

/// The action that `grid-core` has for quitting.
const QUIT: ActionId = ActionId::new("quit");
/// The action that `grid-core` has for Space in a replay.
const PLAY_REPLAY: ActionId = ActionId::new("play");

/// The controls, in the order of the help.
pub(super) const ALL: &[Control] = &[
    Control::UP,
    Control::LEFT,
    Control::DOWN,
    Control::RIGHT,
    Control::for_action(JUMP, &[Key::Char('g'), Key::TAB], help::JUMP),
    Control::for_action(FLIP, &[Key::Char(' '), Key::Enter], help::FLIP),
    Control::for_action(TIP, &[Key::Char('t')], help::TIP).gives_advice(),
    Control::for_action(SKIP, &[Key::Char('x')], help::SKIP).skips_hold(),
    View::CONTROL.skips_hold(),
];

/// Finds which of the keys that are listed beside the board the player has changed.
pub(super) fn rebound_keys(table: &Table<CoupleConsole>) -> ReboundKeys {
    let quit = keys_if_rebound(&[QUIT], "q", table);
    if table.is_replay() {
        // A replay has no controls for moving or flipping.
        let flip = keys_if_rebound(&[PLAY_REPLAY], "Space", table);
        return ReboundKeys { moves: None, flip, quit };
    }
    let move_actions = [ActionId::UP, ActionId::LEFT, ActionId::DOWN, ActionId::RIGHT];
    ReboundKeys {
        moves: keys_if_rebound(&move_actions, "w a s d", table),
        flip: keys_if_rebound(&[FLIP], "Space", table),
        quit,
    }
}

/// Names the player's keys for `actions`, unless they are `default_keys`.
fn keys_if_rebound(
    actions: &[ActionId],
    default_keys: &str,
    table: &Table<CoupleConsole>,
) -> Option<String> {
    let names: Vec<String> = actions.iter().map(|&action| table.key_for(action)).collect();
    let keys = names.join(" ");
    if keys == default_keys { None } else { Some(keys) }
}
