//! Words the selection, and the answers to the player's questions.

use crate::grid::{Dir, Pos};
use crate::input::ActionId;
use crate::input::questions::{SAY_ALL, SAY_COLUMN, SAY_NEIGHBOURS, SAY_ROW};
use crate::screen::{DescribedBoard, DescribedList, Description};
use crate::text::{Lang, Words, printable};
use crate::tr;

/// A run of at least this many equal cells is given once, with its length.
const MIN_RUN: usize = 3;

/// A search that finds more cells than this gives only their places, row by row.
const MAX_FOUND: usize = 8;

/// The steps to each neighbour, in reading order, and its name.
const NEIGHBOURS: [(&[Dir], Words); 8] = [
    (&[Dir::Up, Dir::Left], ["왼쪽 위", "up left"]),
    (&[Dir::Up], ["위", "up"]),
    (&[Dir::Up, Dir::Right], ["오른쪽 위", "up right"]),
    (&[Dir::Left], ["왼쪽", "left"]),
    (&[Dir::Right], ["오른쪽", "right"]),
    (&[Dir::Down, Dir::Left], ["왼쪽 아래", "down left"]),
    (&[Dir::Down], ["아래", "down"]),
    (&[Dir::Down, Dir::Right], ["오른쪽 아래", "down right"]),
];

/// Says what is selected and where it is.
pub(super) fn selection(page: &Description, lang: Lang) -> String {
    if let Some(field) = &page.field {
        // The text is left out, because it stands on the screen and is spoken as it is typed.
        let label = &field.label;
        return tr!(lang, "{label} 입력", "Type: {label}");
    }
    if let Some(board) = &page.board {
        let Some(cell) = board.cells.get(board.selected) else { return String::new() };
        return format!(
            "{}, {}  {}",
            cell.words,
            Description::place(lang, board.selected),
            board.detail
        );
    }
    let Some(DescribedList { rows, first, selected, count, help }) = &page.list else {
        return String::new();
    };
    let Some(row) = rows.get(selected - first) else { return String::new() };
    let number = selected + 1;
    tr!(lang, "{row}\n{count}개 중 {number}번째\n{help}", "{row}\n{number} of {count}\n{help}")
}

/// Answers one of the [`questions`](crate::input::questions), in sentences.
pub(super) fn answer(question: ActionId, page: &Description, lang: Lang) -> Vec<String> {
    match (question, &page.board, &page.list) {
        (SAY_ROW, Some(board), _) => vec![row(board, board.selected.y, lang)],
        (SAY_COLUMN, Some(board), _) => vec![column(board, board.selected.x, lang)],
        (SAY_NEIGHBOURS, Some(board), _) => neighbours(board, lang),
        (SAY_ALL, Some(board), _) => {
            (0..board.cells.size().height).map(|y| row(board, y, lang)).collect()
        }
        (SAY_ALL, None, Some(list)) if list.count > 0 => rows_of_list(list, lang),
        (SAY_ROW | SAY_COLUMN, None, Some(list)) if list.count > 0 => vec![selection(page, lang)],
        _ => state(page),
    }
}

fn state(page: &Description) -> Vec<String> {
    let mut parts = page.state.clone();
    parts.extend(page.notes.iter().cloned());
    parts.extend(
        [&page.next_step, &page.prompt, &page.title, &page.introduction].map(String::clone),
    );
    parts.extend(page.keys.iter().cloned());
    parts
}

fn rows_of_list(list: &DescribedList, lang: Lang) -> Vec<String> {
    let mut parts = list.rows.clone();
    if list.rows.len() < list.count {
        let count = list.count;
        let first = list.first + 1;
        let last = list.first + list.rows.len();
        parts.insert(
            0,
            tr!(lang, "{count}개 중 {first}부터 {last}까지", "{first} to {last} of {count}"),
        );
    }
    parts
}

fn row(board: &DescribedBoard, y: usize, lang: Lang) -> String {
    let cells = cells_in_order(board, (0..board.cells.size().width).map(|x| Pos::new(x, y)), lang);
    let number = y + 1;
    tr!(lang, "{number}행: {cells}", "Row {number}: {cells}")
}

fn column(board: &DescribedBoard, x: usize, lang: Lang) -> String {
    let cells = cells_in_order(board, (0..board.cells.size().height).map(|y| Pos::new(x, y)), lang);
    let number = x + 1;
    tr!(lang, "{number}열: {cells}", "Column {number}: {cells}")
}

/// Lists the cells at `places`, such as `covered 4 times, 1, 2`.
fn cells_in_order(board: &DescribedBoard, places: impl Iterator<Item = Pos>, lang: Lang) -> String {
    // A comma parts one cell from the next, so none may stand within a cell's words.
    let all_words: Vec<String> =
        places.map(|pos| board.cells[pos].words.replace(',', "")).collect();
    let mut items = Vec::new();
    for run in all_words.chunk_by(String::eq) {
        let words = &run[0];
        let count = run.len();
        // A number before a count would sound like two cells.
        if count >= MIN_RUN && !words.ends_with(|ch: char| ch.is_ascii_digit()) {
            items.push(tr!(lang, "{words} {count}개", "{words} {count} times"));
        } else {
            items.extend_from_slice(run);
        }
    }
    items.join(", ")
}

fn neighbours(board: &DescribedBoard, lang: Lang) -> Vec<String> {
    let size = board.cells.size();
    let mut parts = Vec::new();
    for (steps, name) in NEIGHBOURS {
        if let Some(pos) = steps.iter().try_fold(board.selected, |pos, &dir| size.step(pos, dir)) {
            parts.push(format!("{}: {}", lang.of(name), board.cells[pos].words));
        }
    }
    parts
}

/// Asks what to find, or repeats what has been typed.
pub(super) fn search_so_far(text: Option<&str>, lang: Lang) -> String {
    match text {
        None | Some("") => tr!(
            lang,
            "찾을 숫자나 낱말을 쓰고 Enter를 누르세요.",
            "Type the number or the word to find, and then Enter."
        ),
        Some(text) => printable(text),
    }
}

/// Says where the cells are that are called `text`, or else those that have it in their words.
pub(super) fn find(text: &str, page: &Description, lang: Lang) -> String {
    let wanted = text.trim().to_lowercase();
    let mut whole = Vec::new();
    let mut partial = Vec::new();
    for (pos, cell) in page.board.iter().flat_map(|board| board.cells.iter()) {
        let words = cell.words.to_lowercase();
        if words.split(", ").any(|part| part == wanted) {
            whole.push((pos, &cell.words));
        } else if words.contains(&wanted) && wanted.contains(char::is_alphabetic) {
            partial.push((pos, &cell.words));
        }
    }
    let found = if whole.is_empty() { partial } else { whole };
    if found.is_empty() {
        let text = printable(text);
        return tr!(lang, "찾지 못했습니다: {text}", "Not found: {text}");
    }
    let mut lines = Vec::new();
    let count = found.len();
    if count <= MAX_FOUND {
        for (pos, words) in found {
            lines.push(format!("{words}, {}", Description::place(lang, pos)));
        }
        return lines.join("\n");
    }
    lines.push(tr!(lang, "{count}곳을 찾았습니다", "Found {count}"));
    for in_row in found.chunk_by(|(a, _), (b, _)| a.y == b.y) {
        let row = in_row[0].0.y + 1;
        let columns: Vec<String> = in_row.iter().map(|(pos, _)| (pos.x + 1).to_string()).collect();
        let noun = if columns.len() == 1 { "column" } else { "columns" };
        let columns = columns.join(", ");
        lines.push(tr!(lang, "{row}행 {columns}열", "Row {row}, {noun} {columns}"));
    }
    lines.join("\n")
}
