//! The text form of options and settings.

use std::collections::BTreeMap;
use std::fmt;

/// The value of a switch that is on.
pub(super) const ON: &str = "true";
/// The value of a switch that is off.
pub(super) const OFF: &str = "false";

/// The values of some options or settings, as text, by name.
///
/// ```
/// use grid_core::OptionValues;
///
/// let values = OptionValues::of(&[("size", "4x4")]).with("no-guess", true);
/// assert_eq!(values.get("size"), Some("4x4"));
/// assert_eq!(values.to_string(), "no-guess=true size=4x4");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OptionValues(BTreeMap<String, String>);

impl OptionValues {
    /// Collects pairs of a name and a value.
    pub fn of(pairs: &[(&str, &str)]) -> Self {
        let mut values = Self::default();
        for (name, value) in pairs {
            values.set(name, value);
        }
        values
    }

    /// Adds one value. An empty value removes the name.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, &value.to_string());
        self
    }

    /// Returns the value of `name`, if it was given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Sets one value. An empty value removes the name.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        if value.is_empty() {
            self.remove(name);
        } else {
            self.0.insert(name.to_owned(), value.to_owned());
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Copies every value of `other`, replacing any value of the same name.
    pub(crate) fn extend(&mut self, other: &Self) {
        for (name, value) in other.iter() {
            self.set(name, value);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Parses the text that `Display` writes. Words that are not `name=value` are ignored.
    pub(crate) fn from_words(text: &str) -> Self {
        let mut values = Self::default();
        for word in text.split_whitespace() {
            if let Some((name, value)) = word.split_once('=') {
                values.set(name, value);
            }
        }
        values
    }
}

impl fmt::Display for OptionValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> =
            self.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.write_str(&words.join(" "))
    }
}
