//! `settings.toml`. People edit it too, so a change rewrites only the lines that it concerns.

mod layout;
mod read;
mod write;

use std::fmt;
use std::path::PathBuf;

use crate::input::{Control, Key, Keymap};
use crate::options::{OptionSpec, OptionValues};

/// The table that holds the rebound keys.
const KEYS_TABLE: &str = "keys";
/// The table that holds the options last chosen in the menu.
const GAME_TABLE: &str = "game";

/// The name of the file. On Windows it lies among the saved games.
pub(super) const FILE_NAME: &str = "settings.toml";

/// A game's settings file, with the names that it may hold.
pub(crate) struct SettingsFile {
    pub(crate) path: PathBuf,
    pub(crate) settings: Vec<OptionSpec>,
    pub(crate) options: &'static [OptionSpec],
    pub(crate) controls: Vec<Control>,
}

impl SettingsFile {
    /// Returns the file's path for the program called `name`, or `None` if the home is unknown.
    pub(crate) fn path_for(name: &str) -> Option<PathBuf> {
        Some(super::config_dir()?.join(name).join(FILE_NAME))
    }
}

/// What was read from the file.
#[derive(Clone, Default)]
pub(crate) struct StoredSettings {
    pub(crate) values: OptionValues,
    pub(crate) keymap: Keymap,
    /// The options that were last chosen in the menu, if any ever were.
    pub(crate) options: Option<OptionValues>,
    /// The first thing that is wrong with the file. The lines that could be read still apply.
    pub(crate) error: Option<SettingsError>,
}

/// A line of the file that cannot be understood.
#[derive(Clone, Debug)]
pub(crate) struct SettingsError {
    path: PathBuf,
    pub(crate) line: usize,
    cause: String,
}

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}: {}", self.path.display(), self.line, self.cause)
    }
}

impl std::error::Error for SettingsError {}

/// Something that the player has chosen in the menu, to be written to the file.
#[derive(Clone, Debug)]
pub(crate) enum SettingsChange {
    Setting {
        name: &'static str,
        value: String,
    },
    /// `key` becomes the first key of `control`. `pages` holds the controls of every page.
    Rebind {
        control: Control,
        key: Key,
        pages: Vec<Vec<Control>>,
    },
    ResetKeys,
    Options(OptionValues),
}

/// Returns a key of the file in its standard spelling. People also type capitals and underscores.
fn standard_name(typed: &str) -> String {
    typed.replace('_', "-").to_ascii_lowercase()
}
