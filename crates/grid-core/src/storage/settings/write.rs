//! Changes the settings file, and keeps the player's comments and layout.

use std::fs;

use anyhow::Result;
use toml_edit::{Array, DocumentMut, Item, RawString, TableLike, Value};

use super::{GAME_TABLE, KEYS_TABLE, SettingsChange, SettingsFile, layout, standard_name};
use crate::input::Keymap;
use crate::options::{OptionSpec, OptionType, OptionValues};
use crate::storage::write_whole_file;
use crate::text::Lang;

impl SettingsFile {
    /// Makes one change to the file as it is now. If the file has a line that cannot be understood,
    /// it is left alone and the error is a `SettingsError`.
    pub(crate) fn write(&self, change: &SettingsChange) -> Result<()> {
        let source = self.read_source()?;
        let text = layout::tidy(&source.text());
        let old = self.parse(&text);
        if let Some(error) = old.error {
            return Err(error.into());
        }
        let mut document: DocumentMut = text.parse()?;
        match change {
            SettingsChange::Setting { name, value } => {
                set_value(document.as_table_mut(), name, toml_value(&self.settings, name, value));
            }
            SettingsChange::Rebind { control, key, pages } => {
                let mut keymap = old.keymap.clone();
                keymap.rebind(control, *key, pages);
                write_keys(&mut document, &keymap, &old.keymap);
            }
            SettingsChange::ResetKeys => write_keys(&mut document, &Keymap::default(), &old.keymap),
            SettingsChange::Options(options) => {
                self.write_options(&mut document, options, &old.options.unwrap_or_default());
            }
        }
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let bytes = layout::in_layout_of(source.bytes(), &document.to_string());
        write_whole_file(&self.path, |file| Ok(file.write_all(&bytes)?))
    }

    /// Makes the table of the game say `options`. A line that already says the same is left alone.
    fn write_options(
        &self,
        document: &mut DocumentMut,
        options: &OptionValues,
        old: &OptionValues,
    ) {
        remove_lines(document, GAME_TABLE, |name| options.get(name).is_none());
        let Some(table) = table_mut(document, GAME_TABLE) else { return };
        for (name, value) in options.iter() {
            if old.get(name) != Some(value) {
                set_value(table, name, toml_value(self.options, name, value));
            }
        }
    }
}

/// Makes the table of keys say `keymap`. A line that already says the same is left as it was typed.
fn write_keys(document: &mut DocumentMut, keymap: &Keymap, old: &Keymap) {
    remove_lines(document, KEYS_TABLE, |name| keymap.rebound.keys().all(|action| action.0 != name));
    let Some(table) = table_mut(document, KEYS_TABLE) else { return };
    for (action, keys) in &keymap.rebound {
        if old.rebound.get(action) != Some(keys) {
            let names: Array = keys.iter().map(|key| key.name(Lang::En)).collect();
            set_value(table, action.0, names.into());
        }
    }
}

/// Returns `value` as a boolean if the option called `name` is a switch, and otherwise as a string.
fn toml_value(known: &[OptionSpec], name: &str, value: &str) -> Value {
    let option = known.iter().find(|option| option.name == name);
    match option.map(|option| option.option_type) {
        Some(OptionType::Switch) => Value::from(value == "true"),
        _ => Value::from(value),
    }
}

/// Returns the table called `name`, which is added if the document lacks it.
fn table_mut<'a>(document: &'a mut DocumentMut, name: &str) -> Option<&'a mut dyn TableLike> {
    document.entry(name).or_insert_with(toml_edit::table).as_table_like_mut()
}

/// Sets one value, and keeps the comments above its line and after it.
fn set_value(table: &mut dyn TableLike, name: &str, mut value: Value) {
    for (key, item) in table.iter_mut() {
        if standard_name(&key).eq_ignore_ascii_case(name)
            && let Some(old) = item.as_value_mut()
        {
            *value.decor_mut() = old.decor().clone();
            *old = value;
            return;
        }
    }
    table.insert(name, Item::Value(value));
}

/// Removes each line of a table whose name `is_unwanted`. Its comments move to the end of the file.
fn remove_lines(document: &mut DocumentMut, table_name: &str, is_unwanted: impl Fn(&str) -> bool) {
    let mut trailing = document.trailing().as_str().unwrap_or_default().to_owned();
    let Some(table) = table_mut(document, table_name) else { return };
    let names: Vec<String> = table.iter().map(|(name, _)| name.to_owned()).collect();
    for name in names {
        if !is_unwanted(&standard_name(&name)) {
            continue;
        }
        if let Some(key) = table.key(&name) {
            append_comment(key.leaf_decor().prefix(), &mut trailing);
        }
        if let Some(Item::Value(value)) = table.remove(&name) {
            append_comment(value.decor().suffix(), &mut trailing);
        }
    }
    document.set_trailing(trailing);
}

fn append_comment(comment: Option<&RawString>, text: &mut String) {
    let comment = comment.and_then(RawString::as_str).unwrap_or_default().trim();
    if !comment.is_empty() {
        text.push_str(comment);
        text.push('\n');
    }
}
