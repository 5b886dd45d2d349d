//! A board and a move as a saved game holds them.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use grid_core::{Grid, excerpt, json_text};
use serde_json::{Value, json};

use super::faces::Faces;
use super::{Flip, Game, check_names, check_size};
use crate::deck::{DeckId, LONGEST_FACE, tidy};

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.cards, self.setup)?;
        let mut words = json!({});
        if let Some(Faces { deck, wanted, texts, .. }) = self.faces.as_deref() {
            words = json!({"deck": deck.deck, "size": wanted.to_string(), "faces": texts.cells()});
            deck.columns.iter().for_each(|columns| words["columns"] = json!(columns));
        }
        if !self.names.is_empty() {
            words["names"] = json!(self.names);
        }
        if words == json!({}) {
            return Ok(());
        }
        // The reader of saved games takes full-width letters for narrow ones.
        format!(" {}", json_text(&words)).chars().try_for_each(|letter| match letter {
            '！'..='～' => write!(f, "\\u{:04x}", u32::from(letter)),
            _ => f.write_char(letter),
        })
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (text, words) = text.split_at(text.find('{').unwrap_or(text.len()));
        let (cards, setup) =
            text.split_once(',').context("the cards have no settings after them")?;
        let mut game = Self::new(cards.parse()?, setup.parse()?);
        if words.is_empty() {
            return Ok(game);
        }
        let words: Value = serde_json::from_str(words).context("the part in braces is not JSON")?;
        game.names = check_names(texts(&words, "names")?, game.setup.players)?;
        let faces = texts(&words, "faces")?;
        if !faces.is_empty() {
            let text = |key: &str| words[key].as_str().map(str::to_owned);
            let size = game.cards.size();
            game = game.with_faces(Faces {
                deck: DeckId {
                    deck: text("deck").context("the faces have no deck")?,
                    columns: text("columns"),
                },
                wanted: text("size").map_or(Ok(size), |size| check_size(size.parse()?))?,
                losses: Vec::new(),
                texts: Grid::from_cells(size, faces).context("each card must have one face")?,
            });
        }
        Ok(game)
    }
}

fn texts(words: &Value, key: &str) -> Result<Vec<String>> {
    let texts: Option<Vec<String>> = serde_json::from_value(words[key].clone())
        .with_context(|| format!("'{key}' is not a list of texts"))?;
    let texts: Vec<String> = texts.iter().flatten().map(|text| tidy(text)).collect();
    let fits = |text: &String| text.chars().count() <= LONGEST_FACE;
    ensure!(texts.iter().all(fits), "one of the {key} has more than {LONGEST_FACE} characters");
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
        let pos = text.strip_prefix("flip");
        Ok(Self(
            pos.with_context(|| format!("{} is not a move such as 'flip 3,0'", excerpt(text)))?
                .parse()?,
        ))
    }
}
