//! Reading a word list as it was saved: bytes to text, text to rows, and rows to pairs.

mod anki;
mod columns;
mod encoding;
mod rows;
mod separator;

use anyhow::{Context, Result, ensure};
use grid_core::{Lang, Source, tr};
use rustc_hash::FxHashMap;

use super::face::{LONGEST_FACE, tidy};
use super::list::{Deck, Pair, Skipped, Why};
use anki::Header;
use columns::Layout;
use separator::Separator;

const MOST_LINES: usize = 500_000;
const MOST_CELLS: usize = 4_000_000;

/// `columns` are those that the player has picked, as in `2,3` or `Word,Meaning`.
pub(crate) fn read(source: &Source, columns: Option<&str>, lang: Lang) -> Result<Deck> {
    read_bytes(source.bytes(), columns, lang).with_context(|| source.name().to_owned())
}

fn read_bytes(bytes: &[u8], columns: Option<&str>, lang: Lang) -> Result<Deck> {
    let text = separator::with_a_line_each(encoding::text(bytes, lang)?);
    let (header, body) = Header::split_off(&text);
    // The file may have been saved again since its header was written.
    let stated = header.separator.filter(|&byte| body.contains(char::from(byte)));
    let separator = stated.map_or_else(|| Separator::of(body), Separator::table);
    let lines = separator::count(body, b'\n');
    ensure!(
        lines <= MOST_LINES && lines + separator.count_in(body) <= MOST_CELLS,
        tr!(
            lang,
            "너무 큽니다. {MOST_LINES}줄, {MOST_CELLS}칸까지 읽습니다",
            "too large: at most {MOST_LINES} lines and {MOST_CELLS} cells are read"
        )
    );
    // CSV knows a quote only straight after the separator.
    let is_spaced =
        stated.is_none() && matches!(separator, Separator::Table { byte: b',', tight: false });
    let closed_up = is_spaced.then(|| body.replace(", \"", ",\""));
    let (rows, mut skipped) =
        rows::split(closed_up.as_deref().unwrap_or(body), header.lines + 1, separator);
    let layout = Layout::of(&rows, &header, columns, lang)?;
    let mut found = Vec::with_capacity(rows.len());
    for (place, row) in rows.iter().enumerate() {
        let pair = layout.faces(&rows, place).map(|faces| faces.map(|it| tidy(&header.plain(it))));
        match pair.and_then(check) {
            Ok(pair) => found.push((row.line, pair)),
            Err(why) => skipped.push(Skipped { line: row.line, why }),
        }
    }
    let pairs = without_repeats(found, &mut skipped);
    skipped.sort_by_key(|skipped| skipped.line);
    let loss = skipped.iter().find(|it| it.why.is_a_loss());
    let cause = loss.map(|it| format!(" ({})", it.text(lang))).unwrap_or_default();
    ensure!(
        !pairs.is_empty(),
        tr!(
            lang,
            "짝이 하나도 없습니다{cause}. 'dog,개'처럼 한 줄에 한 짝씩 쓰세요",
            "there are no pairs{cause}: write one on each line, such as 'dog,개'"
        )
    );
    Ok(Deck { pairs, skipped })
}

fn check(pair: Pair) -> Result<Pair, Why> {
    let either = |is_so: fn(&String) -> bool| pair.iter().any(is_so);
    if either(String::is_empty) {
        Err(Why::OneFace)
    } else if either(|face| face.chars().any(|it| it == char::REPLACEMENT_CHARACTER)) {
        Err(Why::Unreadable)
    } else if either(|face| face.len() > LONGEST_FACE && face.chars().count() > LONGEST_FACE) {
        Err(Why::TooLong)
    } else {
        Ok(pair)
    }
}

fn without_repeats(found: Vec<(usize, Pair)>, skipped: &mut Vec<Skipped>) -> Vec<Pair> {
    let mut lines = FxHashMap::with_capacity_and_hasher(found.len(), Default::default());
    let mut is_new = Vec::with_capacity(found.len());
    for (line, [front, back]) in &found {
        let faces = if front < back { (front, back) } else { (back, front) };
        let first = *lines.entry(faces).or_insert(*line);
        skipped
            .extend((first != *line).then_some(Skipped { line: *line, why: Why::Repeats(first) }));
        is_new.push(first == *line);
    }
    found.into_iter().zip(is_new).filter_map(|((_, pair), is_new)| is_new.then_some(pair)).collect()
}
