//! From lines to rows, where the nesting of brackets says more than the ends of lines do.

use super::{Row, cells};
use crate::Line;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

pub(super) enum Piece {
    Row(Row),
    /// A blank line.
    Gap,
    /// The end of a table.
    Break,
}

/// A bracket that is open.
struct Group {
    /// Where its rows start among the pieces.
    start: usize,
    holds_groups: bool,
}

pub(super) fn pieces(lines: &[Line]) -> Vec<Piece> {
    let (mut pieces, mut open) = (Vec::new(), Vec::<Group>::new());
    let has_tabs = lines.iter().any(|line| line.text.trim().contains('\t'))
        || lines.iter().all(|line| line.text.contains('\t') && !line.text.trim().contains(' '));
    for line in lines.iter().filter(|line| !cells::is_rule(&line.text)) {
        if open.is_empty() && (line.follows_blank || (!has_tabs && line.text.trim().is_empty())) {
            pieces.push(Piece::Gap);
        }
        let text = unboxed(cells::unlabelled(if has_tabs { &line.text } else { line.text.trim() }));
        let has_brackets = !open.is_empty() || text.contains(OPENING);
        for part in
            text.split_inclusive(|letter| OPENING.contains(&letter) || CLOSING.contains(&letter))
        {
            let bare = part.trim_end_matches(OPENING).trim_end_matches(CLOSING);
            // Commas between brackets and at the ends of their lines are not empty cells.
            let bare = if has_brackets {
                bare.trim_matches(|it: char| it.is_whitespace() || it == ',' || it == ';')
            } else {
                bare
            };
            let rows = cells::rows(bare);
            let is_whole = rows.len() > 1 && open.is_empty();
            if is_whole && !follows_a_size(&pieces) {
                pieces.push(Piece::Break);
            }
            pieces
                .extend(rows.into_iter().map(|cells| Piece::Row(Row { line: line.number, cells })));
            pieces.extend(is_whole.then_some(Piece::Break));
            if part.ends_with(OPENING) {
                open.last_mut().into_iter().for_each(|outer| outer.holds_groups = true);
                open.push(Group { start: pieces.len(), holds_groups: false });
            } else if part.ends_with(CLOSING)
                && let Some(group) = open.pop()
            {
                close(&group, &mut pieces);
            }
        }
    }
    pieces
}

fn follows_a_size(pieces: &[Piece]) -> bool {
    matches!(pieces, [Piece::Row(row)] | [Piece::Row(row), Piece::Gap] if row.cells.len() <= 2)
}

fn close(group: &Group, pieces: &mut Vec<Piece>) {
    let single = |piece: &Piece| match piece {
        Piece::Row(Row { line, cells }) if cells.len() == 1 => Some((*line, cells[0].clone())),
        _ => None,
    };
    if group.holds_groups {
        pieces.push(Piece::Break);
    } else if let Some(cells) = pieces[group.start..].iter().map(single).collect::<Option<Vec<_>>>()
        && let Some(&(line, _)) = cells.first()
    {
        // A list that is printed a cell to a line.
        pieces.truncate(group.start);
        pieces.push(Piece::Row(Row {
            line,
            cells: cells.into_iter().map(|(_, cell)| cell).collect(),
        }));
    }
}

/// Brackets around one cell, as in `[1] [2]`, only set it apart.
fn unboxed(text: &str) -> String {
    let mut plain = String::new();
    for part in text.split_inclusive(CLOSING) {
        let boxed = part.strip_suffix(CLOSING).and_then(|part| part.rsplit_once(OPENING));
        match boxed.filter(|(_, inside)| !inside.trim().contains(cells::is_separator)) {
            Some((before, inside)) if inside.trim().is_empty() => plain += &format!("{before} _ "),
            Some((before, inside)) => plain += &format!("{before} {inside} "),
            None => plain += part,
        }
    }
    plain
}
