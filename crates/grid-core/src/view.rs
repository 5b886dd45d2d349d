//! The two views of a game that has an original screen.

use crate::{Console, Control, Field, Table, action};

/// How large a game draws its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would print them, and stretch `--help`")]
pub enum View {
    #[default]
    Classic,
    Large,
}

impl View {
    /// The view as one of [`Program::SETTINGS`](crate::Program::SETTINGS), called `view`.
    pub const SETTING: Field = Field::one_of(
        "view",
        ["화면", "View"],
        &[("classic", ["원작 그대로", "classic"]), ("large", ["큰 화면", "large"])],
    )
    .about(["게임 중에도 바꿀 수 있습니다", "The view to start in"])
    .saved_with_game();

    /// The key that switches it. A console answers with [`View::switch`].
    pub const CONTROL: Control = Control::new(
        "view",
        &[action::VIEW],
        ["화면 바꾸기: 원작 화면, 큰 화면", "view: classic or large"],
    )
    .also_in_replay();

    /// The view that `table` is to be drawn in.
    pub fn of<C: Console>(table: &Table<C>) -> Self {
        if table.setting("view") == "large" { Self::Large } else { Self::Classic }
    }

    /// Changes to the other view, for the rest of the sitting.
    pub fn switch<C: Console>(table: &mut Table<C>) {
        table.choose("view", if Self::of(table) == Self::Large { "classic" } else { "large" });
    }

    /// The other view.
    pub fn switched(self) -> Self {
        match self {
            Self::Classic => Self::Large,
            Self::Large => Self::Classic,
        }
    }
}
