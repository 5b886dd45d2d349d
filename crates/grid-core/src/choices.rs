//! Options, declared once for the flags, the menu and the settings file, and their values.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Lang, Words};

const ON: &str = "true";
const OFF: &str = "false";

/// One option of a kind of game, or one setting. It becomes a flag, a row of a form and a line of
/// the settings file.
///
/// ```
/// use grid_core::Field;
///
/// const SIZE: Field = Field::text("size", ["크기", "Size"], "WxH", &["4x4", "5x5"])
///     .about(["2x2부터 9x9까지", "From 2x2 to 9x9"])
///     .usually("5x5");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) label: Words,
    pub(crate) about: Words,
    pub(crate) values: Values,
    value_names: &'static [(&'static str, Words)],
    pub(crate) usual: &'static str,
    pub(crate) excludes: &'static [&'static str],
    pub(crate) has_flag: bool,
    pub(crate) suits_a_board: bool,
    pub(crate) is_saved: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Values {
    Switch,
    OneOf(&'static [(&'static str, Words)]),
    Text { placeholder: &'static str, steps: &'static [&'static str] },
}

impl Field {
    const fn new(name: &'static str, label: Words, values: Values, usual: &'static str) -> Self {
        Self {
            name,
            label,
            about: ["", ""],
            values,
            value_names: &[],
            usual,
            excludes: &[],
            has_flag: true,
            suits_a_board: false,
            is_saved: false,
        }
    }

    /// Something that is off or on.
    pub const fn switch(name: &'static str, label: Words) -> Self {
        Self::new(name, label, Values::Switch, OFF)
    }

    /// One of these values, usually the first. A value of `""` stands for leaving the flag out.
    pub const fn one_of(
        name: &'static str,
        label: Words,
        values: &'static [(&'static str, Words)],
    ) -> Self {
        Self::new(name, label, Values::OneOf(values), values[0].0)
    }

    /// Something typed, for a kind of game. Clicks and arrows go through `steps`.
    pub const fn text(
        name: &'static str,
        label: Words,
        placeholder: &'static str,
        steps: &'static [&'static str],
    ) -> Self {
        Self::new(name, label, Values::Text { placeholder, steps }, "")
    }

    /// With a line for the form and for `--help`, which states its range.
    pub const fn about(self, about: Words) -> Self {
        Self { about, ..self }
    }

    /// A text of which the form shows these values by a name.
    pub const fn naming(self, value_names: &'static [(&'static str, Words)]) -> Self {
        Self { value_names, ..self }
    }

    /// With this value until another is chosen. A switch takes `"true"`.
    pub const fn usually(self, usual: &'static str) -> Self {
        Self { usual, ..self }
    }

    /// Never together with the fields of these names.
    pub const fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    /// Allowed beside `--board`, since it does not shape the board.
    pub const fn suiting_a_board(self) -> Self {
        Self { suits_a_board: true, ..self }
    }

    /// A setting that only the menu and the file offer.
    pub const fn without_flag(self) -> Self {
        Self { has_flag: false, ..self }
    }

    /// A setting that a resumed game keeps.
    pub const fn saved_with_game(self) -> Self {
        Self { is_saved: true, ..self }
    }

    /// The values that it is stepped through.
    pub(crate) fn steps(&self) -> Vec<&'static str> {
        match self.values {
            Values::Switch => vec![OFF, ON],
            Values::OneOf(values) => values.iter().map(|&(value, _)| value).collect(),
            Values::Text { steps, .. } => steps.to_vec(),
        }
    }

    /// `value` as it is kept, if this field can have it.
    pub(crate) fn accept<'a>(&self, value: &'a str) -> Option<&'a str> {
        match self.values {
            Values::Text { .. } => Some(value),
            _ => self.steps().into_iter().find(|step| step.eq_ignore_ascii_case(value.trim())),
        }
    }

    /// Its value among `choices`, or else its usual one.
    pub(crate) fn value<'a>(&self, choices: &'a Choices) -> &'a str {
        choices.get(self.name).unwrap_or(self.usual)
    }

    pub(crate) fn show<'a>(&self, value: &'a str, lang: Lang) -> &'a str {
        let names = match self.values {
            Values::Switch => &[(OFF, ["끔", "off"]), (ON, ["켬", "on"])],
            Values::OneOf(values) => values,
            Values::Text { .. } => self.value_names,
        };
        let named = names.iter().find(|known| known.0 == value).map(|known| lang.of(known.1));
        named.unwrap_or(if value.is_empty() { "-" } else { value })
    }
}

/// A value for some [`Field`]s: a kind of game, or the settings.
///
/// ```
/// use grid_core::Choices;
///
/// let kind = Choices::of(&[("size", "4x4")]).with("no-guess", true);
/// assert_eq!(kind.get("size"), Some("4x4"));
/// assert!(kind.is_on("no-guess"));
/// assert_eq!(kind.to_string(), "no-guess=true size=4x4");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(BTreeMap<String, String>);

impl Choices {
    /// Each name with its value.
    pub fn of(pairs: &[(&str, &str)]) -> Self {
        pairs.iter().fold(Self::default(), |choices, (name, value)| choices.with(name, value))
    }

    /// With this value too. An empty one is no choice.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, &value.to_string());
        self
    }

    /// The value that was chosen.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Whether a switch is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(ON)
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        match value {
            "" => self.0.remove(name),
            _ => self.0.insert(name.to_owned(), value.to_owned()),
        };
    }

    /// Sets `field`, and clears those of `fields` that cannot go with it.
    pub(crate) fn choose(&mut self, field: &Field, value: &str, fields: &[Field]) {
        let clashes = |other: &&Field| {
            field.excludes.contains(&other.name) || other.excludes.contains(&field.name)
        };
        fields
            .iter()
            .filter(|_| !value.is_empty())
            .filter(clashes)
            .for_each(|other| self.set(other.name, ""));
        self.set(field.name, value);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// With `other`'s values in place of its own.
    pub(crate) fn overlaid(self, other: &Self) -> Self {
        other.iter().fold(self, |choices, (name, value)| choices.with(name, value))
    }

    /// With the usual value of each of `fields` that has none.
    pub(crate) fn filled(&self, fields: &[Field]) -> Self {
        fields.iter().fold(self.clone(), |all, field| all.with(field.name, field.value(self)))
    }

    /// Reads its text back, passing over any word that is not a choice.
    pub(crate) fn from_words(text: &str) -> Self {
        let pairs: Vec<_> =
            text.split_whitespace().filter_map(|word| word.split_once('=')).collect();
        Self::of(&pairs)
    }
}

impl Lang {
    /// The language that `settings` ask for.
    pub(crate) fn chosen(settings: &Choices) -> Option<Self> {
        clap::ValueEnum::from_str(settings.get("lang")?, true).ok()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> =
            self.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.write_str(&words.join(" "))
    }
}
