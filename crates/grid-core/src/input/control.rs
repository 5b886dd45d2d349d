//! An action with its default keys and its label.

use super::ActionId;
use super::Key::{self, Arrow, Char};
use crate::grid::Dir;
use crate::text::Words;

/// An action with its default keys and its label. The help and the page for rebinding keys are
/// written from a console's list of these.
///
/// ```
/// use grid_core::{ActionId, Control, Key};
///
/// const OPEN: ActionId = ActionId::new("open");
/// const CONTROLS: &[Control] = &[
///     Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT,
///     Control::for_action(OPEN, &[Key::Char(' '), Key::Enter], ["열기", "open"]),
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub(crate) action: ActionId,
    pub(crate) default_keys: &'static [Key],
    pub(crate) label: Words,
    pub(crate) group_label: Option<Words>,
    pub(crate) works_in_play: bool,
    pub(crate) works_in_replay: bool,
    /// True if it works even while the window is too small to show the board.
    pub(crate) works_when_too_small: bool,
    pub(crate) gives_advice: bool,
    pub(crate) skips_hold: bool,
}

const MOVE: Words = ["이동", "move"];

impl Control {
    /// [`ActionId::UP`] on `w`, the arrow and the keypad's 8.
    pub const UP: Self =
        Self::for_action(ActionId::UP, &[Char('w'), Arrow(Dir::Up), Char('8')], ["위", "up"])
            .grouped(MOVE);
    /// [`ActionId::LEFT`] on `a`, the arrow and the keypad's 4.
    pub const LEFT: Self = Self::for_action(
        ActionId::LEFT,
        &[Char('a'), Arrow(Dir::Left), Char('4')],
        ["왼쪽", "left"],
    )
    .grouped(MOVE);
    /// [`ActionId::DOWN`] on `s`, the arrow and the keypad's 2.
    pub const DOWN: Self = Self::for_action(
        ActionId::DOWN,
        &[Char('s'), Arrow(Dir::Down), Char('2')],
        ["아래", "down"],
    )
    .grouped(MOVE);
    /// [`ActionId::RIGHT`] on `d`, the arrow and the keypad's 6.
    pub const RIGHT: Self = Self::for_action(
        ActionId::RIGHT,
        &[Char('d'), Arrow(Dir::Right), Char('6')],
        ["오른쪽", "right"],
    )
    .grouped(MOVE);

    pub(crate) const HELP: Self =
        Self::for_action(ActionId::HELP, &[Char('?'), Key::function(1)], ["도움말", "help"]);
    pub(crate) const QUIT: Self = Self::for_action(
        ActionId::QUIT,
        &[Char('q'), Key::Esc],
        ["종료 (게임 중)", "quit (during play)"],
    );
    pub(crate) const MENU: Self = Self::for_action(ActionId::MENU, &[Char('m')], ["메뉴", "menu"]);

    /// Binds `action` to `default_keys`, of which there must be at least one. Hints show the first.
    pub const fn for_action(action: ActionId, default_keys: &'static [Key], label: Words) -> Self {
        assert!(!default_keys.is_empty());
        Self {
            action,
            default_keys,
            label,
            group_label: None,
            works_in_play: true,
            works_in_replay: false,
            works_when_too_small: false,
            gives_advice: false,
            skips_hold: false,
        }
    }

    /// Replaces the default keys.
    pub const fn with_keys(self, default_keys: &'static [Key]) -> Self {
        Self { default_keys, ..self }
    }

    /// Puts it in one row of the help with the neighbouring controls that have the same `label`.
    pub const fn grouped(self, label: Words) -> Self {
        Self { group_label: Some(label), ..self }
    }

    /// Makes it work in a replay as well as in play.
    pub const fn also_in_replay(self) -> Self {
        Self { works_in_replay: true, ..self }
    }

    /// Makes it work in a replay and nowhere else.
    pub const fn only_in_replay(self) -> Self {
        Self { works_in_play: false, works_in_replay: true, ..self }
    }

    /// Marks it as giving advice. It is refused in the replay of a game that can still set a record.
    pub const fn gives_advice(self) -> Self {
        Self { gives_advice: true, ..self }
    }

    /// Makes it act at once during a [`Table::hold`](crate::Table::hold), when other input waits.
    pub const fn skips_hold(self) -> Self {
        Self { skips_hold: true, ..self }
    }

    /// The controls that work on every page.
    pub(crate) fn global(has_menu: bool) -> &'static [Self] {
        if has_menu { &[Self::HELP, Self::QUIT, Self::MENU] } else { &[Self::HELP, Self::QUIT] }
    }
}
