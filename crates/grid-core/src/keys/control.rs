//! The table in which a key names an action. The help and the page of keys are written from it.

use super::Key::{self, Arrow, Char};
use crate::{Dir, Words};

/// Something that the player can ask for by a key.
///
/// Whichever key is pressed for it, however they have been rebound, the console is told of its
/// first usual key. So that key stands for the action in the code.
///
/// ```
/// use grid_core::{Control, Key};
///
/// const OPEN: Key = Key::Char(' ');
/// const CONTROLS: &[Control] = &[
///     Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT,
///     Control::new("open", &[OPEN, Key::Enter], ["열기", "open"]),
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub(crate) name: &'static str,
    pub(crate) keys: &'static [Key],
    pub(crate) label: Words,
    pub(crate) group: Option<Words>,
    pub(crate) in_play: bool,
    pub(crate) in_replay: bool,
    pub(crate) is_aid: bool,
    pub(crate) acts_at_once: bool,
}

const MOVE: Words = ["이동", "move"];

impl Control {
    /// `w`, the arrow and the keypad's 8. [`Key::dir`] tells these four apart.
    pub const UP: Self =
        Self::new("up", &[Char('w'), Arrow(Dir::Up), Char('8')], ["위", "up"]).grouped(MOVE);
    /// `a`, the arrow and the keypad's 4.
    pub const LEFT: Self =
        Self::new("left", &[Char('a'), Arrow(Dir::Left), Char('4')], ["왼쪽", "left"])
            .grouped(MOVE);
    /// `s`, the arrow and the keypad's 2.
    pub const DOWN: Self =
        Self::new("down", &[Char('s'), Arrow(Dir::Down), Char('2')], ["아래", "down"])
            .grouped(MOVE);
    /// `d`, the arrow and the keypad's 6.
    pub const RIGHT: Self =
        Self::new("right", &[Char('d'), Arrow(Dir::Right), Char('6')], ["오른쪽", "right"])
            .grouped(MOVE);

    /// `name` is its line in the settings file, and controls of one name are rebound together.
    pub const fn new(name: &'static str, keys: &'static [Key], label: Words) -> Self {
        assert!(!keys.is_empty());
        let (in_play, in_replay, is_aid, acts_at_once) = (true, false, false, false);
        Self { name, keys, label, group: None, in_play, in_replay, is_aid, acts_at_once }
    }

    /// With other usual keys.
    pub const fn with_keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    /// Sharing a row of the help, with these words, with its neighbours that have the same.
    pub const fn grouped(self, words: Words) -> Self {
        Self { group: Some(words), ..self }
    }

    /// Working in a replay too.
    pub const fn also_in_replay(self) -> Self {
        Self { in_replay: true, ..self }
    }

    /// Working in a replay and nowhere else.
    pub const fn only_in_replay(self) -> Self {
        Self { in_play: false, in_replay: true, ..self }
    }

    /// Giving advice, which a replay withholds from a game that can still set a record.
    pub const fn advising(self) -> Self {
        Self { is_aid: true, ..self }
    }

    /// Not waiting out a [`Table::hold`](crate::Table::hold).
    pub const fn at_once(self) -> Self {
        Self { acts_at_once: true, ..self }
    }

    pub(crate) const fn key(&self) -> Key {
        self.keys[0]
    }
}

/// The keys that stand for the actions which every game has.
pub mod action {
    use super::Key;

    /// Deals the next game.
    pub const NEXT: Key = Key::Char('n');
    /// The same board from its beginning.
    pub const AGAIN: Key = Key::Char('b');
    /// Replays the game on the board.
    pub const REPLAY: Key = Key::Char('e');
    /// Takes a move back.
    pub const UNDO: Key = Key::Char('u');
    /// Plays it again.
    pub const REDO: Key = Key::Char('r');
    /// Stops the clock and hides the board.
    pub const PAUSE: Key = Key::Char('p');
    /// Opens the menu.
    pub const MENU: Key = Key::Char('m');
    /// Opens the help.
    pub const HELP: Key = Key::Char('?');
    /// Ends the program.
    pub const QUIT: Key = Key::Char('q');
    /// Switches the view. It is the console's, but is heard even where the board does not fit.
    pub const VIEW: Key = Key::Char('v');
}

/// What works on every page. Only a game with a menu has the last.
pub(crate) const LEAVING: [Control; 3] = [
    Control::new("help", &[action::HELP, Key::function(1)], ["도움말", "help"]),
    Control::new("quit", &[action::QUIT, Key::Esc], ["종료", "quit"]),
    Control::new("menu", &[action::MENU], ["메뉴", "menu"]),
];
