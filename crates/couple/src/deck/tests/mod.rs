//! Tests of decks, and the helpers that they share.

mod built_in;
mod guessing;
mod picking;
mod reading;
mod text;

use anyhow::Result;
use grid_core::{Lang, Source};

use super::{Choices, Deck, Pair, SkipReason};

/// The pairs that most tests write in some form, and expect to read back.
const WORDS: [[&str; 2]; 3] = [["dog", "개"], ["cat", "고양이"], ["thank you", "고맙습니다"]];

/// Writes a line for each of [`WORDS`]. In `template`, `A` and `B` stand for the faces and `N` for
/// the number of the row.
fn write_words(template: &str) -> String {
    let mut text = String::new();
    for (index, [front, back]) in WORDS.iter().enumerate() {
        let number = (index + 1).to_string();
        text += &template.replace('N', &number).replace('A', front).replace('B', back);
        text.push('\n');
    }
    text
}

fn read_deck(bytes: impl Into<Vec<u8>>, columns: Option<&str>) -> Result<Deck> {
    read_with(bytes, &Choices { columns: columns.map(str::to_owned), ..Choices::default() })
}

fn read_with(bytes: impl Into<Vec<u8>>, choices: &Choices) -> Result<Deck> {
    let deck = super::read(&Source::new("list", bytes), choices, Lang::En)?;
    deck.check_has_pairs(Lang::En)?;
    Ok(deck)
}

/// Lists the number and the reason of each line that was skipped.
fn skipped_lines(deck: &Deck) -> Vec<(usize, SkipReason)> {
    deck.skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect()
}

#[track_caller]
fn read_pairs(bytes: impl Into<Vec<u8>>) -> Vec<Pair> {
    read_deck(bytes, None).unwrap().pairs
}

/// Returns the message with which a file is refused.
#[track_caller]
fn read_error(bytes: impl Into<Vec<u8>>, columns: Option<&str>) -> String {
    format!("{:#}", read_deck(bytes, columns).unwrap_err())
}
