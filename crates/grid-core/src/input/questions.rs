//! The keys with which a player who cannot see asks about the page.
//!
//! Every letter has a meaning in one game or another, so these are the digits that the keypad's
//! arrows leave free. A list takes digits itself, so each has a function key too.

use super::Key::Char;
use super::{ActionId, Control, Key};

pub(crate) const SAY_AGAIN: ActionId = ActionId::new("say-again");
pub(crate) const SAY_ROW: ActionId = ActionId::new("say-row");
pub(crate) const SAY_COLUMN: ActionId = ActionId::new("say-column");
pub(crate) const SAY_NEIGHBOURS: ActionId = ActionId::new("say-neighbours");
pub(crate) const SAY_ALL: ActionId = ActionId::new("say-all");
pub(crate) const SAY_STATE: ActionId = ActionId::new("say-state");
pub(crate) const FIND: ActionId = ActionId::new("find");

pub(crate) const CONTROLS: [Control; 7] = [
    Control::for_action(SAY_ROW, &[Char('1'), Key::function(6)], ["행 읽기", "this row"]),
    Control::for_action(SAY_COLUMN, &[Char('3'), Key::function(7)], ["열 읽기", "this column"]),
    Control::for_action(
        SAY_NEIGHBOURS,
        &[Char('5'), Key::function(8)],
        ["둘레 읽기", "the neighbours"],
    ),
    Control::for_action(SAY_ALL, &[Char('7'), Key::function(4)], ["전체 읽기", "all rows"]),
    Control::for_action(
        SAY_STATE,
        &[Char('0'), Key::function(9)],
        ["상태와 설명 읽기", "state and text"],
    ),
    Control::for_action(SAY_AGAIN, &[Char(';'), Key::function(5)], ["다시 읽기", "say it again"]),
    Control::for_action(FIND, &[Char('/')], ["찾기", "find"]),
];
