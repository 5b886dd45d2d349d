//! Reads the settings file, and keeps every line that can be understood.

use toml_edit::{Document, Item, TableLike, Value};

use super::{
    GAME_TABLE, KEYS_TABLE, SettingsError, SettingsFile, StoredSettings, layout, standard_name,
};
use crate::input::{Key, Keymap};
use crate::options::{OptionSpec, OptionValues};
use crate::read::Source;
use crate::text::excerpt;

/// Something that is wrong with the file, and its offset in the text in bytes.
struct Problem {
    offset: usize,
    cause: String,
}

impl Problem {
    fn at_key(table: &dyn TableLike, name: &str, cause: String) -> Self {
        let span = table.key(name).and_then(toml_edit::Key::span);
        Self { offset: span.map_or(0, |span| span.start), cause }
    }
}

impl SettingsFile {
    /// Reads the file. One that does not exist reads as empty.
    pub(crate) fn read(&self) -> StoredSettings {
        match self.read_source() {
            Ok(source) => self.parse(&layout::tidy(&source.text())),
            Err(error) => StoredSettings { error: Some(error), ..StoredSettings::default() },
        }
    }

    pub(super) fn read_source(&self) -> Result<Source, SettingsError> {
        match Source::open_own(&self.path) {
            Ok(Some(source)) => Ok(source),
            Ok(None) => Ok(Source::new("", "")),
            Err(error) => Err(self.error(1, error.root_cause().to_string())),
        }
    }

    pub(super) fn parse(&self, text: &str) -> StoredSettings {
        let mut stored = StoredSettings::default();
        let problems = match Document::parse(text) {
            Ok(document) => self.read_document(document.as_table(), &mut stored),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                vec![Problem { offset, cause: error.message().trim().replace('\n', ", ") }]
            }
        };
        if let Some(first) = problems.into_iter().min_by_key(|problem| problem.offset) {
            let line_ends = text.bytes().take(first.offset).filter(|&byte| byte == b'\n').count();
            stored.error = Some(self.error(line_ends + 1, first.cause));
        }
        stored
    }

    fn error(&self, line: usize, cause: String) -> SettingsError {
        SettingsError { path: self.path.clone(), line, cause }
    }

    /// Fills `stored` from the document's `root` table, and returns what could not be understood.
    fn read_document(&self, root: &dyn TableLike, stored: &mut StoredSettings) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (name, item) in root.iter() {
            let is_known_table = matches!(name, KEYS_TABLE | GAME_TABLE) && item.is_table_like();
            if !is_known_table
                && let Err(cause) = read_option(&self.settings, name, item, &mut stored.values)
            {
                problems.push(Problem::at_key(root, name, cause));
            }
        }
        if let Some(table) = root.get(GAME_TABLE).and_then(Item::as_table_like) {
            let mut options = OptionValues::default();
            for (name, item) in table.iter() {
                if let Err(cause) = read_option(self.options, name, item, &mut options) {
                    problems.push(Problem::at_key(table, name, cause));
                }
            }
            stored.options = Some(options);
        }
        if let Some(table) = root.get(KEYS_TABLE).and_then(Item::as_table_like) {
            for (name, item) in table.iter() {
                if let Err(cause) = self.read_binding(name, item, &mut stored.keymap) {
                    problems.push(Problem::at_key(table, name, cause));
                }
            }
        }
        problems
    }

    /// Reads a line such as `undo = "z"` or `undo = ["z", "Backspace"]` into `keymap`.
    fn read_binding(&self, name: &str, item: &Item, keymap: &mut Keymap) -> Result<(), String> {
        let mut actions = self.controls.iter().map(|control| control.action);
        let Some(action) = actions.find(|action| action.0.eq_ignore_ascii_case(name)) else {
            return Err(format!("there is no action called {}", excerpt(name)));
        };
        let mut keys = Vec::new();
        if let Some(array) = item.as_array() {
            for value in array {
                keys.push(parse_key(Some(value))?);
            }
        } else {
            keys.push(parse_key(item.as_value())?);
        }
        keymap.rebound.insert(action, keys);
        Ok(())
    }
}

fn parse_key(value: Option<&Value>) -> Result<Key, String> {
    let name = value.and_then(scalar_text).unwrap_or_default();
    Key::from_name(&name)
        .ok_or_else(|| format!("{} is not a key such as \"z\" or \"Space\"", excerpt(&name)))
}

/// Reads a line such as `bell = false` into `values`, if it names one of `known`.
fn read_option(
    known: &[OptionSpec],
    name: &str,
    item: &Item,
    values: &mut OptionValues,
) -> Result<(), String> {
    let wanted = standard_name(name);
    let Some(option) = known.iter().find(|option| option.name.eq_ignore_ascii_case(&wanted)) else {
        return Err(format!("there is no setting called {}", excerpt(name)));
    };
    let text = item.as_value().and_then(scalar_text);
    let Some(value) = text.as_deref().and_then(|text| option.normalise(text)) else {
        let listed = option.listed_values().join(", ");
        return Err(format!("{} must be one of these: {listed}", option.name));
    };
    values.set(option.name, value);
    Ok(())
}

/// Returns a string, a boolean or a number as text, so that `size = 4` reads like `size = "4"`.
fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        _ => None,
    }
}
