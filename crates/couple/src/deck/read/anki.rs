//! Turns two of Anki's exports into plain pairs: cloze notes, and cards whose back repeats the front.

use std::borrow::Cow;

use super::rows::{ListRow, sample_of};

/// A cloze is written `{{c1::answer}}` or `{{c1::answer::hint}}`.
pub(super) const CLOZE_START: &str = "{{c";

/// The most cards that one note gives. Each is a copy of the note, so without a limit a long one
/// could fill the memory.
const MAX_CARDS_OF_NOTE: usize = 10;

/// A piece of a cloze note's text.
enum Piece<'a> {
    Text(&'a str),
    Cloze { number: &'a str, answer: &'a str, hint: &'a str },
}

/// Replaces each row that has clozes with a row for each of their numbers, as Anki makes a card for
/// each. The text with a gap takes the place of the note, and the answer that of the next cell.
pub(super) fn split_clozes(rows: &mut Vec<ListRow>) {
    for row in std::mem::take(rows) {
        let column = row.cells.iter().position(|cell| cell.contains(CLOZE_START)).unwrap_or(0);
        let cards = cards_of(row.cell(column));
        if cards.is_empty() {
            rows.push(row);
            continue;
        }
        for [question, answer] in cards {
            let mut cells = row.cells.clone();
            cells.resize(cells.len().max(column + 2), Cow::default());
            cells[column] = question.into();
            cells[column + 1] = answer.into();
            rows.push(ListRow { cells, ..row });
        }
    }
}

/// Lists the question and the answer for each number among the clozes of `note`.
fn cards_of(note: &str) -> Vec<[String; 2]> {
    let pieces = split_into_pieces(note);
    let mut numbers = Vec::new();
    for piece in &pieces {
        if let Piece::Cloze { number, .. } = piece
            && !numbers.contains(number)
            && numbers.len() < MAX_CARDS_OF_NOTE
        {
            numbers.push(*number);
        }
    }

    let mut cards = Vec::new();
    for asked in numbers {
        let mut question = String::new();
        let mut answers = Vec::new();
        for piece in &pieces {
            match *piece {
                Piece::Cloze { number, answer, hint } if number == asked => {
                    question += &format!("[{hint}]");
                    answers.push(answer);
                }
                Piece::Text(text) | Piece::Cloze { answer: text, .. } => question += text,
            }
        }
        cards.push([question, answers.join(", ")]);
    }
    cards
}

fn split_into_pieces(note: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = note;
    while let Some((before, after)) = rest.split_once(CLOZE_START)
        && let Some((cloze, after)) = after.split_once("}}")
        && let Some((number, contents)) = cloze.split_once("::")
    {
        let (answer, hint) = contents.split_once("::").unwrap_or((contents, "..."));
        pieces.push(Piece::Text(before));
        pieces.push(Piece::Cloze { number, answer, hint });
        rest = after;
    }
    pieces.push(Piece::Text(rest));
    pieces
}

/// Takes the front off the start of each back, if all the first rows have it there. "Cards in Plain
/// Text" without HTML has nothing else between the two.
pub(super) fn remove_repeated_fronts(rows: &mut [ListRow]) {
    let back_alone = |row: &ListRow| {
        let rest = row.cell(1).strip_prefix(row.cell(0))?;
        rest.starts_with(char::is_whitespace).then(|| rest.trim_start().to_owned())
    };
    if rows.len() < 2 || sample_of(rows).iter().any(|row| back_alone(row).is_none()) {
        return;
    }
    for row in rows {
        if let Some(back) = back_alone(row) {
            row.cells[1] = back.into();
        }
    }
}
