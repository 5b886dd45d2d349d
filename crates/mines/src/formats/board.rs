//! Boards as people and other programs write them.

use anyhow::{Context, Result, anyhow, ensure};
use grid_core::{Line, Pos, Sheet, Source};

use super::{mbf, section};
use crate::rules::Board;
use crate::rules::rows::Rows;
#[cfg(any(test, fuzzing))]
pub(crate) use crate::rules::rows::parse;
pub(crate) use crate::rules::rows::write;

const MINES: [&str; 4] = ["*", "x", "X", "9"];

fn is_cell(cell: &str) -> bool {
    cell == "-1" || cell.chars().all(|letter| "*xX.oO_".contains(letter) || letter.is_ascii_digit())
}

/// Every board in `source`. There is at least one.
pub(super) fn read(source: &Source) -> Result<Vec<Board>> {
    let name = || source.name().to_owned();
    if let Some(bytes) = hex(source) {
        return Ok(vec![Board { field: mbf::read(&bytes).with_context(name)?, start: None }]);
    }
    let mut is_wanted = true;
    let is_the_board = |line: &Result<Line>| {
        line.iter().filter_map(|line| section(&line.text)).for_each(|it| is_wanted = it == "real");
        is_wanted
    };
    let sheets = Sheet::read(source.lines().with_comments().filter(is_the_board), is_cell)?;
    ensure!(
        !sheets.is_empty(),
        "{}: there is no board: write rows of '.' safe and '*' mine",
        name()
    );
    sheets.into_iter().map(|sheet| board(sheet, source.name())).collect()
}

/// The bytes of an MBF board that is written in hexadecimal.
fn hex(source: &Source) -> Option<Vec<u8>> {
    let lines: Vec<String> = source
        .lines()
        .map(|line| Some(line.ok()?.text).filter(|it| it.is_ascii()))
        .collect::<Option<_>>()?;
    let words = || {
        lines
            .iter()
            .flat_map(|line| line.split([' ', '\t', ',', '"']).filter(|word| !word.is_empty()))
    };
    let digits: Vec<u32> = words()
        .flat_map(|word| word.trim_start_matches("0x").chars())
        .map(|it| it.to_digit(16))
        .collect::<Option<_>>()?;
    let bytes: Vec<u8> =
        digits.chunks_exact(2).map(|pair| (pair[0] * 16 + pair[1]) as u8).collect();
    let is_in_pairs = words().all(|word| word.trim_start_matches("0x").len() == 2);
    let is_a_table = lines.len() > 1 && digits.iter().all(|&digit| digit <= 1);
    let is_whole = digits.len() == 2 * bytes.len() && mbf::recognises(&bytes);
    (bytes.len() >= 4
        && !is_a_table
        && (is_in_pairs || (is_whole && words().all(|word| word.len() >= 2))))
    .then_some(bytes)
}

fn board(sheet: Sheet, name: &str) -> Result<Board> {
    // `0 1` above one row of two is a row too.
    let stated = sheet.without_size().filter(|(size, ..)| size.width.min(size.height) > 1);
    let (count, mut sheet) = stated.map_or((None, sheet), |(_, count, rest)| (count, rest));
    sheet
        .rows
        .iter_mut()
        .flat_map(|row| &mut row.cells)
        .filter(|cell| *cell == "-1")
        .for_each(|cell| *cell = "*".into());
    let has = |sheet: &Sheet, wanted: &dyn Fn(&str) -> bool| {
        sheet.rows.iter().flat_map(|row| &row.cells).any(|cell| wanted(cell))
    };
    // Where safe tiles have no sign of their own, the empty cells at the edges are tiles too.
    let is_padded = has(&sheet, &|cell| cell.contains(['.', '0', '_']));
    let sheet = if is_padded { sheet.trimmed() } else { sheet }.by_letters();
    let ones_are_mines =
        !has(&sheet, &|cell| MINES.contains(&cell) || matches!(cell.parse(), Ok(2..=8)));
    let (mut rows, mut numbers) = (Rows::default(), Vec::new());
    for (y, row) in sheet.rows.iter().enumerate() {
        let tile = |(x, cell): (usize, &String)| match cell.parse::<u8>() {
            _ if MINES.contains(&cell.as_str()) || (ones_are_mines && cell == "1") => '*',
            Ok(number) => {
                numbers.extend((number > 0).then_some((Pos::new(x, y), number, row.line)));
                '.'
            }
            Err(_) => cell.chars().find(|&letter| letter != '_').unwrap_or('.'),
        };
        rows.add(row.cells.iter().enumerate().map(tile))
            .with_context(|| format!("{name}, line {}", row.line))?;
    }
    let board = rows.finish().with_context(|| name.to_owned())?;
    if let Some((pos, number, line)) =
        numbers.into_iter().find(|&(pos, number, _)| board.field.number(pos) != Some(number))
    {
        return Err(anyhow!(
            "{name}, line {line}: the {number} at {pos} does not count the mines around it; if this is \
             what a player sees, give it to 'mines analyze'"
        ));
    }
    let found = board.field.setup().mines;
    ensure!(
        count.is_none_or(|count| count == found),
        "{name}: its first line says {} mines, but its board has {found}",
        count.unwrap_or(0)
    );
    Ok(board)
}
