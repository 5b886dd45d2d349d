//! The top of the preview: the first pairs, their number, the skipped lines and the doubts.

use grid_core::{Lang, Size, Style, clip, pad, width, wrap};

use crate::deck::{Deck, Pair};
use crate::text;

const MIN_PAIRS: usize = 2;
const MAX_PAIRS: usize = 10;

/// Returns the lines that fit `room`. The doubts and the `error` have the first claim on it.
pub(super) fn lines(
    deck: &Deck,
    error: Option<&str>,
    room: Size,
    lang: Lang,
) -> Vec<(String, Style)> {
    let mut warnings = Vec::new();
    let doubts = deck.doubts.iter().map(|doubt| text::doubts::doubt(lang, doubt, deck));
    for warning in error.map(str::to_owned).into_iter().chain(doubts) {
        warnings.extend(wrap(&format!("(!) {warning}"), room.width));
    }
    let count_rows = 1;
    let free_rows = room.height.saturating_sub(warnings.len() + count_rows);

    // The lines that were meant as pairs matter more than the titles.
    let mut skipped = deck.unexpected_skips();
    skipped.sort_by_key(|skipped| !skipped.reason.is_a_loss());
    skipped.truncate((free_rows / 2).max(free_rows.saturating_sub(deck.pairs.len())));
    skipped.sort_by_key(|skipped| skipped.line);
    let pair_rows = (free_rows - skipped.len()).clamp(MIN_PAIRS, MAX_PAIRS).min(deck.pairs.len());

    let mut lines = Vec::new();
    for line in pair_lines(&deck.pairs[..pair_rows], room.width) {
        lines.push((line, Style::PLAIN));
    }
    if deck.reading.is_some() {
        lines.push((text::preview::counts(lang, deck), Style::PLAIN.bold()));
    }
    for skipped in skipped {
        lines.push((text::decks::skipped_line(lang, skipped), Style::PLAIN.dim()));
    }
    lines.extend(warnings.into_iter().map(|line| (line, Style::PLAIN.bold())));
    // The rows below keep still while the lines change, so that an arrow stays under the pointer.
    lines.resize(lines.len().max(room.height), (String::new(), Style::PLAIN));
    lines
}

/// Puts the faces of `pairs` in two columns, each in brackets like a card.
fn pair_lines(pairs: &[Pair], columns: usize) -> Vec<String> {
    const OTHER_COLUMNS: usize = "  []  []".len();
    let both_faces = columns.saturating_sub(OTHER_COLUMNS);
    let widest = |side: usize| pairs.iter().map(|pair| width(&pair[side])).max().unwrap_or(0);
    let front_width = widest(0).min(both_faces.saturating_sub(widest(1)).max(both_faces / 2));
    let mut lines = Vec::new();
    for [front, back] in pairs {
        let front = pad(&format!("[{}]", clip(front, front_width)), front_width + "[]".len());
        lines.push(format!("  {front}  [{}]", clip(back, both_faces - front_width)));
    }
    lines
}
