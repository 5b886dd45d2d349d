//! The settings, in layers.

use crate::options::{OptionSpec, OptionValues};

/// The settings from each of their sources. A later layer overrides an earlier one: the defaults,
/// the app's suggestions, the settings file, the flags, the changes made in this run, and the resumed game.
pub(super) struct SettingsLayers {
    declared: Vec<OptionSpec>,
    suggested: OptionValues,
    file: OptionValues,
    flags: OptionValues,
    this_run: OptionValues,
    /// The view and the controls that a resumed game was saved with. This layer never holds a
    /// setting that a flag gave, or that the player has changed since resuming.
    resumed_game: OptionValues,
}

impl SettingsLayers {
    pub(super) fn new(declared: Vec<OptionSpec>, file: OptionValues, flags: OptionValues) -> Self {
        Self {
            declared,
            suggested: OptionValues::default(),
            file,
            flags,
            this_run: OptionValues::default(),
            resumed_game: OptionValues::default(),
        }
    }

    /// Returns the settings that are in force.
    pub(super) fn merged(&self) -> OptionValues {
        let mut values = OptionValues::defaults(&self.declared);
        for layer in [&self.suggested, &self.file, &self.flags, &self.this_run, &self.resumed_game]
        {
            values.extend(layer);
        }
        values
    }

    /// Gives `setting` another default, which holds unless the player has chosen a value.
    pub(super) fn suggest(&mut self, setting: &OptionSpec, value: &str) {
        self.suggested.set(setting.name, value);
    }

    /// Applies a change that the player has just made.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.this_run.set(name, value);
        self.resumed_game.remove(name);
    }

    /// Applies the settings that a game was `saved` with. One that is absent was at its default.
    pub(super) fn set_resumed_game(&mut self, saved: &OptionValues) {
        for setting in &self.declared {
            if setting.is_saved_with_game && self.flags.get(setting.name).is_none() {
                let value = setting.normalise(setting.value(saved)).unwrap_or(setting.default);
                self.resumed_game.set(setting.name, value);
            }
        }
    }

    pub(super) fn clear_resumed_game(&mut self) {
        self.resumed_game = OptionValues::default();
    }

    /// Picks from `values` the settings that are to be written into a saved game.
    pub(super) fn to_save_with_game(&self, values: &OptionValues) -> OptionValues {
        let mut to_save = OptionValues::default();
        for setting in &self.declared {
            let value = setting.value(values);
            if setting.is_saved_with_game && value != setting.default {
                to_save.set(setting.name, value);
            }
        }
        to_save
    }
}
