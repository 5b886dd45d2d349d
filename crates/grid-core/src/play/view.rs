//! The two views of a game that has an original screen.

use super::{Console, Table};
use crate::input::{ActionId, Control, Key};
use crate::options::OptionSpec;

/// How large a game draws its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would print them, and stretch `--help`")]
pub enum View {
    #[default]
    Classic,
    Large,
}

impl View {
    /// The setting that holds the view. List it in [`GameSpec::settings`](crate::GameSpec::settings).
    pub const SETTING: OptionSpec = OptionSpec::one_of(
        "view",
        ["화면", "View"],
        &[("classic", ["원작 그대로", "classic"]), ("large", ["큰 화면", "large"])],
    )
    .help(["게임 중에도 바꿀 수 있습니다", "The view to start in"])
    .saved_with_game();

    /// The control for [`ActionId::VIEW`], to which a console responds with [`View::switch`]. It
    /// works even when the window is too small, because the other view may fit.
    pub const CONTROL: Control = Control {
        works_when_too_small: true,
        ..Control::for_action(
            ActionId::VIEW,
            &[Key::Char('v')],
            ["화면 바꾸기: 원작 화면, 큰 화면", "view: classic or large"],
        )
        .also_in_replay()
    };

    /// Returns the view that `table` is to be drawn in.
    pub fn of<C: Console>(table: &Table<C>) -> Self {
        if Self::SETTING.value(table.settings()) == "large" { Self::Large } else { Self::Classic }
    }

    /// Changes to the other view until the program ends.
    pub fn switch<C: Console>(table: &mut Table<C>) {
        let other = match Self::of(table) {
            Self::Classic => "large",
            Self::Large => "classic",
        };
        table.set_setting(&Self::SETTING, other);
    }
}
