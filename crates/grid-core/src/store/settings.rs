//! `settings.toml`, which people edit too. Only the line that changes is written.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;
use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use crate::choices::Values;
use crate::keys::Keymap;
use crate::{Choices, Control, Field, Key, Lang, Source, excerpt};

const KEYS: &str = "keys";
const GAME: &str = "game";

/// What the file may hold.
pub(crate) struct Schema {
    pub(crate) settings: Vec<Field>,
    pub(crate) kind: &'static [Field],
    pub(crate) controls: Vec<Control>,
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) choices: Choices,
    pub(crate) keymap: Keymap,
    /// The kind of game that was last chosen in the menu.
    pub(crate) kind: Option<Choices>,
    /// The first thing that is wrong. The lines that could be understood still apply.
    pub(crate) damage: Option<Damage>,
}

#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub(crate) path: PathBuf,
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl std::fmt::Display for Damage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}, line {}: {}", self.path.display(), self.line, self.cause)
    }
}

impl std::error::Error for Damage {}

/// Something that the player has chosen in the menu.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Setting(&'static str, String),
    Keys(Keymap),
    Kind(Choices),
}

/// What is wrong, and where in the text.
type Fault = (Option<Range<usize>>, String);

pub(crate) fn path(program: &str) -> Option<PathBuf> {
    Some(super::system()?.config_dir().join(program).join("settings.toml"))
}

impl Schema {
    pub(crate) fn read(&self, path: &Path) -> Settings {
        self.load(path).0
    }

    /// The settings, and the text that they were read from.
    fn load(&self, path: &Path) -> (Settings, String) {
        let (mut settings, mut faults) = (Settings::default(), Vec::new());
        let source = Source::open_own(path).unwrap_or_else(|error| {
            faults.push((None, error.root_cause().to_string()));
            None
        });
        let text = source.map(|source| source.text()).unwrap_or_default();
        // Old Macs end lines with a return alone, and web pages give spaces that do not break.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        match Document::parse(text.trim_end_matches('\x1a')) {
            Ok(document) => self.take(document.as_table(), &mut settings, &mut faults),
            Err(error) => faults.push((error.span(), error.message().trim().replace('\n', ", "))),
        }
        settings.damage = faults
            .into_iter()
            .min_by_key(|(span, _)| span.as_ref().map(|it| it.start))
            .map(|(span, cause)| {
                let before = text.bytes().take(span.map_or(0, |span| span.start));
                Damage {
                    path: path.to_owned(),
                    line: before.filter(|&byte| byte == b'\n').count() + 1,
                    cause,
                }
            });
        (settings, text)
    }

    fn take(&self, top: &dyn TableLike, settings: &mut Settings, faults: &mut Vec<Fault>) {
        let mut each =
            |table: &dyn TableLike, take: &mut dyn FnMut(&str, &Item) -> Result<(), String>| {
                for (name, item) in table.iter() {
                    let span = table.key(name).and_then(toml_edit::Key::span);
                    faults.extend(take(name, item).err().map(|cause| (span, cause)));
                }
            };
        each(top, &mut |name, item| match name {
            KEYS | GAME if item.is_table_like() => Ok(()),
            _ => choose(&self.settings, name, item, &mut settings.choices),
        });
        if let Some(game) = top.get(GAME).and_then(Item::as_table_like) {
            let kind = settings.kind.insert(Choices::default());
            each(game, &mut |name, item| choose(self.kind, name, item, kind));
        }
        if let Some(keys) = top.get(KEYS).and_then(Item::as_table_like) {
            each(keys, &mut |name, item| self.bind(name, item, &mut settings.keymap));
        }
    }

    fn bind(&self, name: &str, item: &Item, keymap: &mut Keymap) -> Result<(), String> {
        let control = self.controls.iter().find(|control| control.name.eq_ignore_ascii_case(name));
        let control =
            control.ok_or_else(|| format!("there is no action called {}", excerpt(name)))?;
        let values: Vec<_> =
            item.as_array().map_or(vec![item.as_value()], |keys| keys.iter().map(Some).collect());
        let key = |value: Option<&Value>| {
            let name = value.and_then(text_of).unwrap_or_default();
            Key::named(&name).ok_or_else(|| {
                format!("{} is not a key such as \"z\" or \"Space\"", excerpt(&name))
            })
        };
        keymap.0.insert(control.name, values.into_iter().map(key).collect::<Result<_, _>>()?);
        Ok(())
    }

    /// Makes one change to the file as it is now, unless that is damaged.
    pub(crate) fn write(&self, path: &Path, change: &Change) -> Result<()> {
        let (old, text) = self.load(path);
        if let Some(damage) = old.damage {
            return Err(damage.into());
        }
        let mut document: DocumentMut = text.trim_end_matches('\x1a').parse()?;
        let typed = |fields: &[Field], name: &str, value: &str| -> Value {
            let is_switch =
                fields.iter().any(|it| it.name == name && matches!(it.values, Values::Switch));
            if is_switch { (value == "true").into() } else { value.into() }
        };
        match change {
            Change::Setting(name, value) => {
                set(document.as_table_mut(), name, typed(&self.settings, name, value))
            }
            Change::Keys(keymap) => {
                let changed =
                    keymap.0.iter().filter(|&(name, keys)| old.keymap.0.get(name) != Some(keys));
                let names = |keys: &[Key]| {
                    keys.iter().map(|key| key.name(Lang::En)).collect::<Array>().into()
                };
                let values = changed.map(|(name, keys)| (*name, names(keys)));
                set_table(&mut document, KEYS, values.collect(), |name| {
                    keymap.0.contains_key(name)
                });
            }
            Change::Kind(kind) => {
                let values = kind.iter().map(|(name, value)| (name, typed(self.kind, name, value)));
                set_table(&mut document, GAME, values.collect(), |name| kind.get(name).is_some());
            }
        }
        // The file may be a link into a folder of dotfiles.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let is_read_only = fs::metadata(&path).is_ok_and(|file| file.permissions().readonly());
        anyhow::ensure!(!is_read_only, "{} is read-only", path.display());
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(super::replace(&path, &document.to_string(), true)?)
    }
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        _ => None,
    }
}

fn choose(fields: &[Field], name: &str, item: &Item, choices: &mut Choices) -> Result<(), String> {
    let field =
        fields.iter().find(|field| field.name.eq_ignore_ascii_case(&name.replace('_', "-")));
    let field = field.ok_or_else(|| format!("there is no setting called {}", excerpt(name)))?;
    let text = item.as_value().and_then(text_of);
    let value = text.as_deref().and_then(|text| field.accept(text));
    let value = value.ok_or_else(|| format!("{} is one of {:?}", field.name, field.steps()))?;
    choices.set(field.name, value);
    Ok(())
}

/// Keeps the comments above a line and after it.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let is_same = |old: &str| old.replace('_', "-").eq_ignore_ascii_case(name);
    let old =
        table.iter_mut().find(|(old, _)| is_same(old)).and_then(|(_, old)| old.as_value_mut());
    match old {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(name, Item::Value(value)),
    }
}

/// Sets `values` and drops each line that is not `kept`. The comments of those go to the end.
fn set_table(
    document: &mut DocumentMut,
    name: &str,
    values: Vec<(&str, Value)>,
    kept: impl Fn(&str) -> bool,
) {
    let mut comments = document.trailing().as_str().unwrap_or_default().to_owned();
    if let Some(table) = document.entry(name).or_insert_with(toml_edit::table).as_table_like_mut() {
        let is_dropped = |name: &&str| !kept(&name.replace('_', "-").to_lowercase());
        let dropped: Vec<String> =
            table.iter().map(|(name, _)| name).filter(is_dropped).map(Into::into).collect();
        for name in dropped {
            let above = table.key(&name).and_then(|key| key.leaf_decor().prefix().cloned());
            let after =
                table.remove(&name).and_then(|item| item.as_value()?.decor().suffix().cloned());
            let notes = [above, after]
                .into_iter()
                .flatten()
                .filter_map(|it| Some(it.as_str()?.trim().to_owned()));
            comments.extend(notes.filter(|note| !note.is_empty()).map(|note| note + "\n"));
        }
        values.into_iter().for_each(|(name, value)| set(table, name, value));
    }
    document.set_trailing(comments);
}
