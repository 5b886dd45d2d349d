//! What the player has said about a word list: how to read it, and which part of it to play.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use encoding_rs::Encoding;
use serde_json::{Map, Value, json};

/// The words for the separators that are hard to type. An empty one leaves each line whole.
const SEPARATOR_NAMES: [(&str, &str); 9] = [
    ("tab", "\t"),
    ("space", " "),
    ("line", "\n"),
    ("none", ""),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("\\t", "\t"),
    ("\\n", "\n"),
];

/// Common names of encodings that the Encoding Standard does not list.
const ENCODING_ALIASES: [(&str, &str); 5] = [
    ("cp949", "euc-kr"),
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp950", "big5"),
    ("utf16", "utf-16"),
];

/// The player's choices. Whatever is `None` is guessed, or leaves the list whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) encoding: Option<&'static Encoding>,
    /// The text between two faces.
    pub(crate) separator: Option<String>,
    /// True if the list has a row that names its columns.
    pub(crate) heading: Option<bool>,
    /// The columns of the faces, such as `2,3` or `Word,Meaning`.
    pub(crate) columns: Option<String>,
    /// The text that a row's lesson must have.
    pub(crate) only: Option<String>,
    pub(crate) rows: Option<RowRange>,
}

impl Choices {
    /// Takes from `earlier` each choice of how to read the file that is not made here.
    pub(crate) fn or_reading_of(&self, earlier: &Self) -> Self {
        Self {
            encoding: self.encoding.or(earlier.encoding),
            separator: self.separator.clone().or(earlier.separator.clone()),
            heading: self.heading.or(earlier.heading),
            columns: self.columns.clone().or(earlier.columns.clone()),
            ..self.clone()
        }
    }

    /// Lists the choices that are made, each with the name and the value of its flag.
    pub(crate) fn flags(&self) -> Vec<(&'static str, String)> {
        let all = [
            ("encoding", self.encoding.map(|encoding| encoding.name().to_owned())),
            ("separator", self.separator.as_deref().map(separator_name)),
            (
                "heading",
                self.heading.map(|is_there| if is_there { "yes" } else { "no" }.to_owned()),
            ),
            ("columns", self.columns.clone()),
            ("only", self.only.clone()),
            ("rows", self.rows.map(|rows| rows.to_string())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// Adds a field to `object` for each choice that is made.
    pub(crate) fn write_json(&self, object: &mut Map<String, Value>) {
        for (name, value) in self.flags() {
            object.insert(name.to_owned(), json!(value));
        }
    }

    /// Reads what [`Choices::write_json`] wrote.
    pub(crate) fn from_json(object: &Value) -> Result<Self> {
        Ok(Self {
            encoding: object["encoding"].as_str().map(parse_encoding).transpose()?,
            separator: object["separator"].as_str().map(parse_separator).transpose()?,
            heading: object["heading"].as_str().map(parse_yes_or_no).transpose()?,
            columns: object["columns"].as_str().map(str::to_owned),
            only: object["only"].as_str().map(str::to_owned),
            rows: object["rows"].as_str().map(str::parse).transpose()?,
        })
    }
}

pub(crate) fn parse_encoding(name: &str) -> Result<&'static Encoding> {
    let alias = ENCODING_ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name.trim()));
    let label = alias.map_or(name, |(_, label)| label);
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("name an encoding such as UTF-8, CP949, Shift_JIS, GBK or windows-1252")
}

/// Parses a separator that is given as itself or by its name.
pub(crate) fn parse_separator(text: &str) -> Result<String> {
    ensure!(
        !text.is_empty() && text != "\"",
        "give the text between two faces, or tab, space, line or none"
    );
    let named = SEPARATOR_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    Ok(named.map_or(text, |(_, separator)| separator).to_owned())
}

/// Writes `separator` so that [`parse_separator`] reads it back.
pub(crate) fn separator_name(separator: &str) -> String {
    let named = SEPARATOR_NAMES.iter().find(|(_, named)| *named == separator);
    named.map_or(separator, |(name, _)| name).to_owned()
}

pub(crate) fn parse_yes_or_no(text: &str) -> Result<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => bail!("say yes or no"),
    }
}

/// A range of a list's pairs. Both ends are included, and count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowRange {
    pub(crate) first: usize,
    pub(crate) last: usize,
}

impl FromStr for RowRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const ADVICE: &str = "give the first and the last pair, from 1, such as 21-40";
        let (first, last) = text.split_once(['-', '–', '~']).context(ADVICE)?;
        let first = first.trim().parse().ok().context(ADVICE)?;
        let last = last.trim().parse().ok().context(ADVICE)?;
        ensure!(1 <= first && first <= last, ADVICE);
        Ok(Self { first, last })
    }
}

impl fmt::Display for RowRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}
