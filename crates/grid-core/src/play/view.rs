//! The two views of a game that has an original screen.

use super::{Console, Hints, Priority, Table};
use crate::input::{ActionId, Control, Key};
use crate::options::OptionSpec;
use crate::screen::Style;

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
        &[("classic", ["기본 화면", "classic"]), ("large", ["큰 화면", "large"])],
    )
    .help(["게임 중에도 바꿀 수 있습니다", "The view to start in"])
    .saved_with_game();

    /// The value of [`View::SETTING`] for the large view.
    pub(crate) const LARGE_VALUE: &str = "large";

    /// The control for [`ActionId::VIEW`], to which a console responds with [`View::switch`]. It
    /// works even when the window is too small, because the other view may fit.
    pub const CONTROL: Control = Control {
        works_when_too_small: true,
        ..Control::for_action(
            ActionId::VIEW,
            &[Key::Char('v')],
            ["화면 바꾸기: 기본 화면, 큰 화면", "switch the view: classic or large"],
        )
        .also_in_replay()
    };

    /// Returns the view that `table` is to be drawn in.
    pub fn of<C: Console>(table: &Table<C>) -> Self {
        let value = Self::SETTING.value(table.settings());
        if value == Self::LARGE_VALUE { Self::Large } else { Self::Classic }
    }

    /// Adds the key for the large view to a footer's `hints`, if the classic view is in a large window.
    pub fn offer_large<C: Console>(hints: &mut Hints, table: &Table<C>) {
        if Self::of(table) == Self::Classic && table.is_large_window() {
            let label = table.lang().pick("큰 화면", "large view");
            let hint = table.session.hint(ActionId::VIEW, label, Priority::High);
            hints.0.insert(0, hint.styled(Style::PLAIN.bold()));
        }
    }

    /// Changes to the other view until the program ends.
    pub fn switch<C: Console>(table: &mut Table<C>) {
        let other = match Self::of(table) {
            Self::Classic => Self::LARGE_VALUE,
            Self::Large => "classic",
        };
        table.set_setting(&Self::SETTING, other);
    }
}
