//! Reads a board as people write it, in any kind of table.

use anyhow::{Context, Result};
use grid_core::{Sheet, Source};

use crate::rules::{Cards, add_row, add_rows};

pub(crate) fn read_cards(source: &Source) -> Result<Cards> {
    let name = source.name();
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let sheets = Sheet::read(source.lines().with_comments(), is_number)?;
    let mut rows = Vec::new();
    for sheet in sheets {
        for row in without_size_line(sheet).rows {
            add_row(&mut rows, &row.cells.join(" "))
                .with_context(|| format!("{name}, line {}", row.line))?;
        }
    }
    if rows.is_empty() {
        // Words were taken for titles, so the plain reading names the first that is no card.
        source.read_lines(|line| add_rows(&mut rows, &line.text))?;
    }
    Cards::from_rows(&rows).with_context(|| name.to_owned())
}

/// Drops a first row such as `4x3` that gives the size of the rest. Two numbers are taken for cards.
fn without_size_line(sheet: Sheet) -> Sheet {
    match sheet.without_size() {
        Some((size, _, rest)) if sheet.rows[0].cells.len() == 1 && size.width > 1 => rest,
        _ => sheet,
    }
}
