//! The declaration of one option or setting.

use anyhow::{Error, Result};

use super::OptionValues;
use super::values::{OFF, ON};
use crate::error::UsageError;
use crate::text::{Lang, Words, excerpt};

/// The declaration of one option or setting. Its name is both the flag and the key in the settings
/// file, and its label is the row in the menu.
///
/// ```
/// use grid_core::{OptionSpec, OptionValues, Size};
///
/// const SIZE: OptionSpec = OptionSpec::text("size", ["크기", "Size"], "WxH", &["4x4", "5x5"])
///     .help(["2x2부터 9x9까지", "From 2x2 to 9x9"])
///     .default_value("5x5");
///
/// let values = OptionValues::default().with_option(&SIZE, Some(Size::new(4, 3)));
/// assert_eq!(SIZE.parse(&values, str::parse).unwrap(), Some(Size::new(4, 3)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub(crate) name: &'static str,
    pub(crate) label: Words,
    pub(crate) help: Words,
    pub(crate) option_type: OptionType,
    value_labels: &'static [(&'static str, Words)],
    /// The value that applies when none is given. It is empty if there is no such value.
    pub(crate) default: &'static str,
    pub(crate) conflicts: &'static [&'static str],
    /// True if the default value goes with the options in `conflicts`, even as a flag.
    pub(crate) is_default_always_allowed: bool,
    /// The option that this one says more about.
    owner: Option<&'static Self>,
    pub(crate) has_flag: bool,
    pub(crate) has_row: bool,
    pub(crate) is_allowed_with_board: bool,
    pub(crate) is_saved_with_game: bool,
}

/// The values that an option accepts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionType {
    Switch,
    OneOf(&'static [(&'static str, Words)]),
    Text { placeholder: &'static str, suggestions: &'static [&'static str] },
}

/// Declaring an option.
impl OptionSpec {
    const fn new(
        name: &'static str,
        label: Words,
        option_type: OptionType,
        default: &'static str,
    ) -> Self {
        Self {
            name,
            label,
            help: ["", ""],
            option_type,
            value_labels: &[],
            default,
            conflicts: &[],
            is_default_always_allowed: false,
            owner: None,
            has_flag: true,
            has_row: true,
            is_allowed_with_board: false,
            is_saved_with_game: false,
        }
    }

    /// Declares an option that is on or off. It is off by default.
    pub const fn switch(name: &'static str, label: Words) -> Self {
        Self::new(name, label, OptionType::Switch, OFF)
    }

    /// Declares an option that takes one of `values`, each with its label in the menu. The first is
    /// the default. The value `""` stands for leaving the flag out.
    pub const fn one_of(
        name: &'static str,
        label: Words,
        values: &'static [(&'static str, Words)],
    ) -> Self {
        Self::new(name, label, OptionType::OneOf(values), values[0].0)
    }

    /// Declares an option that takes any text. `placeholder` names the value in `--help`, and the
    /// arrow keys in the form cycle through `suggestions`. A setting cannot be of this type.
    pub const fn text(
        name: &'static str,
        label: Words,
        placeholder: &'static str,
        suggestions: &'static [&'static str],
    ) -> Self {
        Self::new(name, label, OptionType::Text { placeholder, suggestions }, "")
    }

    /// Sets the line that the form and `--help` show. It should state the range of values.
    pub const fn help(self, help: Words) -> Self {
        Self { help, ..self }
    }

    /// Sets labels that the form shows in place of some values of a text option.
    pub const fn value_labels(self, value_labels: &'static [(&'static str, Words)]) -> Self {
        Self { value_labels, ..self }
    }

    /// Sets the value that applies when none is given. For a switch, pass `"true"`.
    pub const fn default_value(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    /// Names the options that cannot be given together with this one, as flags or in the menu.
    /// A settings file that was edited by hand may still hold both.
    pub const fn conflicts_with(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    /// Like [`OptionSpec::conflicts_with`], but a flag that only spells out the default is allowed.
    pub const fn conflicts_unless_default(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, is_default_always_allowed: true, ..self }
    }

    /// Says that this option describes the value of `owner`, as a file's columns describe that
    /// file. Choosing `owner` in the menu then removes it.
    pub const fn belongs_to(self, owner: &'static Self) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// Leaves an option out of the form for a custom game, because one of the game's pages has it.
    pub const fn without_row(self) -> Self {
        Self { has_row: false, ..self }
    }

    /// Allows the flag together with `--board`, for an option that does not shape the board.
    pub const fn allowed_with_board(self) -> Self {
        Self { is_allowed_with_board: true, ..self }
    }

    /// Leaves a setting out of the flags, so that only the menu and the file offer it.
    pub const fn without_flag(self) -> Self {
        Self { has_flag: false, ..self }
    }

    /// Stores a setting in each saved game, so that a resumed game is played as it was before.
    pub const fn saved_with_game(self) -> Self {
        Self { is_saved_with_game: true, ..self }
    }
}

/// Reading an option's value.
impl OptionSpec {
    /// Returns the value that was given, or else the default.
    pub fn value<'a>(&self, values: &'a OptionValues) -> &'a str {
        values.get(self.name).unwrap_or(self.default)
    }

    /// Returns true if this switch is on.
    pub fn is_on(&self, values: &OptionValues) -> bool {
        self.value(values) == ON
    }

    /// Runs `parse` on the value, if one was given. An error from it counts as a wrong command
    /// line, and in the form it selects this option's row.
    pub fn parse<T>(
        &self,
        values: &OptionValues,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(text) = values.get(self.name) else { return Ok(None) };
        match parse(text) {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(self.invalid_value(text, &error)),
        }
    }

    fn invalid_value(&self, text: &str, cause: &Error) -> Error {
        let message = format!("invalid value {} for '--{}': {cause:#}", excerpt(text), self.name);
        Error::msg(UsageError { message, option: Some(self.name) })
    }

    /// The values that the arrow keys cycle through.
    pub(crate) fn listed_values(&self) -> Vec<&'static str> {
        match self.option_type {
            OptionType::Switch => vec![OFF, ON],
            OptionType::OneOf(values) => values.iter().map(|&(value, _)| value).collect(),
            OptionType::Text { suggestions, .. } => suggestions.to_vec(),
        }
    }

    /// Returns `value` in its standard spelling, or `None` if this option does not accept it.
    pub(crate) fn normalise<'a>(&self, value: &'a str) -> Option<&'a str> {
        if let OptionType::Text { .. } = self.option_type {
            return Some(value);
        }
        self.listed_values().into_iter().find(|listed| listed.eq_ignore_ascii_case(value.trim()))
    }

    /// The text that a form shows for `value`.
    pub(crate) fn label_of<'a>(&self, value: &'a str, lang: Lang) -> &'a str {
        let labels = match self.option_type {
            OptionType::Switch => &[(OFF, ["끔", "off"]), (ON, ["켬", "on"])],
            OptionType::OneOf(values) => values,
            OptionType::Text { .. } => self.value_labels,
        };
        for &(labelled, label) in labels {
            if labelled == value {
                return lang.of(label);
            }
        }
        if value.is_empty() {
            lang.pick("없음 (Enter로 입력)", "none (Enter to type)")
        } else {
            value
        }
    }
}

/// Writing an option's value.
impl OptionValues {
    /// Collects the default of each of `options` that has one.
    pub(crate) fn defaults(options: &[OptionSpec]) -> Self {
        let mut values = Self::default();
        for option in options {
            values.set(option.name, option.default);
        }
        values
    }

    /// Adds the value of `option`, if there is one.
    pub fn with_option(self, option: &OptionSpec, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(option.name, value),
            None => self,
        }
    }

    /// Adds the state of `switch`, unless that is its default.
    pub fn with_switch(self, switch: &OptionSpec, is_on: bool) -> Self {
        let value = if is_on { ON } else { OFF };
        if value == switch.default { self } else { self.with(switch.name, value) }
    }

    /// Applies a choice that the player made in a form. A form shows an absent option as its
    /// default, so choosing the default removes the option. Any other value removes those of
    /// `all_options` that conflict with it. Those that belong to it are always removed.
    pub(crate) fn choose(&mut self, option: &OptionSpec, value: &str, all_options: &[OptionSpec]) {
        for other in all_options {
            if other.owner.is_some_and(|owner| owner.name == option.name) {
                self.remove(other.name);
            }
        }
        if value.is_empty() || value == option.default {
            self.remove(option.name);
            return;
        }
        self.remove_conflicts_of(option, all_options);
        self.set(option.name, value);
    }

    /// Removes those of `all_options` that cannot be given together with `option`.
    pub(crate) fn remove_conflicts_of(&mut self, option: &OptionSpec, all_options: &[OptionSpec]) {
        for other in all_options {
            if option.conflicts.contains(&other.name) || other.conflicts.contains(&option.name) {
                self.remove(other.name);
            }
        }
    }
}
