//! The text of a game and of a move in a saved file.
//!
//! A game is its cards and its setup. If it has faces or names, a JSON object with those follows:
//!
//! ```text
//! 1 2/2 1, preview 2, pause 1
//! 1 1, preview 2, pause 1 {"deck":"korean","faces":["dog","개"],"size":"2x1"}
//! ```

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{excerpt, json_text};
use serde_json::{Map, Value, json};

use super::{DeckInfo, Flip, Game};
use crate::deck::{Choices, DeckId, LONGEST_FACE, tidy};
use crate::rules::{Faces, check_names, check_size};

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.board.cards, self.board.setup)?;
        let fields = json_fields(self);
        if !fields.is_empty() {
            let json = json_text(&Value::Object(fields));
            write!(f, " {}", escape_full_width(&json))?;
        }
        Ok(())
    }
}

/// Collects the deck, the faces and the names of `game`, as far as it has them.
fn json_fields(game: &Game) -> Map<String, Value> {
    let mut fields = Map::new();
    if let Some(deck) = &game.deck {
        fields.insert("deck".to_owned(), json!(deck.id.name_or_path));
        if let Some(size) = deck.wanted_size {
            fields.insert("size".to_owned(), json!(size.to_string()));
        }
        if deck.id.number > 1 {
            fields.insert("list".to_owned(), json!(deck.id.number));
        }
        deck.id.choices.write_json(&mut fields);
    }
    if let Some(faces) = &game.board.faces {
        fields.insert("faces".to_owned(), json!(faces.texts()));
    }
    if !game.board.names.is_empty() {
        fields.insert("names".to_owned(), json!(game.board.names));
    }
    fields
}

/// Writes each full-width letter in `json` as an escape, because the reader of saved games would
/// otherwise turn `Ａ` into `A`.
fn escape_full_width(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for ch in json.chars() {
        match ch {
            '！'..='～' => escaped += &format!("\\u{:04x}", u32::from(ch)),
            _ => escaped.push(ch),
        }
    }
    escaped
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let json_start = text.find('{').unwrap_or(text.len());
        let (text, json) = text.split_at(json_start);
        let (cards, setup) =
            text.split_once(',').context("the cards have no settings after them")?;
        let mut game = Self::new(cards.parse()?, setup.parse()?);
        if json.is_empty() {
            return Ok(game);
        }

        let fields: Value = serde_json::from_str(json).context("the part in braces is not JSON")?;
        game.board.names = check_names(read_texts(&fields, "names")?, game.board.setup.players)?;
        let texts = read_texts(&fields, "faces")?;
        if !texts.is_empty() {
            let size = game.board.cards.size();
            let deck = read_deck_info(&fields)?;
            let faces = Faces::from_texts(size, texts).context("each card must have one face")?;
            game.set_faces(faces, deck);
        }
        Ok(game)
    }
}

fn read_deck_info(fields: &Value) -> Result<DeckInfo> {
    let mut id = DeckId::named(fields["deck"].as_str().context("the faces have no deck")?);
    id.choices = Choices::from_json(fields)?;
    if let Some(number) = fields["list"].as_u64() {
        id.number = number.try_into()?;
    }
    let wanted_size = match fields["size"].as_str() {
        Some(size) => Some(check_size(size.parse()?)?),
        None => None,
    };
    Ok(DeckInfo { id, wanted_size, report: None })
}

/// Reads the list of texts under `key`, and makes each safe to draw. A missing list is empty.
fn read_texts(fields: &Value, key: &str) -> Result<Vec<String>> {
    let list: Option<Vec<String>> = serde_json::from_value(fields[key].clone())
        .with_context(|| format!("'{key}' is not a list of texts"))?;
    let mut texts = Vec::new();
    for text in list.unwrap_or_default() {
        let text = tidy(&text);
        ensure!(
            text.chars().count() <= LONGEST_FACE,
            "one of the {key} has more than {LONGEST_FACE} characters"
        );
        texts.push(text);
    }
    Ok(texts)
}

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "flip {}", self.0)
    }
}

impl FromStr for Flip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some(pos) = text.strip_prefix("flip") else {
            bail!("{} is not a move such as 'flip 3,0'", excerpt(text));
        };
        Ok(Self(pos.parse()?))
    }
}
