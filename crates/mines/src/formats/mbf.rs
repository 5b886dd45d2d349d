//! MBF, the binary board format of competitive players' programs.
//!
//! | Bytes | Content |
//! |---|---|
//! | 1, 1 | The width and the height |
//! | 2 | The number of mines, big-endian |
//! | 2 for each mine | Its column and its row, from 0 |

use anyhow::{Context, Result, ensure};
use grid_core::{Grid, Pos, Size, Source};

use crate::rules::{FieldSpec, Minefield};

const HEADER_BYTES: usize = 4;
const BYTES_PER_MINE: usize = 2;

pub(crate) fn write(field: &Minefield) -> Vec<u8> {
    let FieldSpec { size, mines } = field.spec();
    let mut bytes = vec![size.width as u8, size.height as u8];
    bytes.extend((mines as u16).to_be_bytes());
    for mine in field.mine_positions() {
        bytes.extend([mine.x as u8, mine.y as u8]);
    }
    bytes
}

/// MBF has no magic number, so it is recognised by having the length that its header implies.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    let Some((size, mines)) = size_and_mines(bytes) else { return false };
    bytes.len() == file_length(mines) && mines <= size.area()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Minefield> {
    let (size, mines) = size_and_mines(bytes)
        .context("this MBF board is cut short: its heading alone takes 4 bytes")?;
    FieldSpec::new(size, mines)?;
    ensure!(
        bytes.len() == file_length(mines),
        "an MBF board of {mines} mines takes {} bytes, but this has {}",
        file_length(mines),
        bytes.len()
    );
    let mut is_mine = Grid::filled(size, false);
    for mine in bytes[HEADER_BYTES..].chunks(BYTES_PER_MINE) {
        let pos = Pos::new(mine[0].into(), mine[1].into());
        ensure!(size.contains(pos), "the mine at {pos} is outside this {size} MBF board");
        ensure!(!is_mine[pos], "this MBF board lists the mine at {pos} twice");
        is_mine[pos] = true;
    }
    Minefield::new(&is_mine)
}

/// Reads the header, without checking it.
fn size_and_mines(bytes: &[u8]) -> Option<(Size, usize)> {
    let &[width, height, mines_high, mines_low] = bytes.first_chunk::<HEADER_BYTES>()?;
    let size = Size::new(width.into(), height.into());
    let mines = u16::from_be_bytes([mines_high, mines_low]);
    Some((size, mines.into()))
}

fn file_length(mines: usize) -> usize {
    HEADER_BYTES + BYTES_PER_MINE * mines
}

/// Returns the bytes of `source`, if it looks like an MBF board that is written in hexadecimal.
pub(super) fn decode_hex(source: &Source) -> Option<Vec<u8>> {
    let mut digits: Vec<u8> = Vec::new();
    let mut line_count = 0;
    let mut is_in_pairs = true;
    let mut has_one_letter_word = false;
    for line in source.lines() {
        line_count += 1;
        for word in line.ok()?.text.split([' ', '\t', ',', '"']) {
            if word.is_empty() {
                continue;
            }
            let word_digits = word.trim_start_matches("0x");
            is_in_pairs &= word_digits.len() == 2;
            has_one_letter_word |= word.len() == 1;
            for digit in word_digits.chars() {
                digits.push(digit.to_digit(16)? as u8);
            }
        }
    }
    let bytes: Vec<u8> = digits.chunks_exact(2).map(|pair| pair[0] * 16 + pair[1]).collect();

    // Lines of nothing but 0 and 1 are a text board, with 1 for a mine.
    let is_text_board = line_count > 1 && digits.iter().all(|&digit| digit <= 1);
    if bytes.len() < HEADER_BYTES || is_text_board {
        return None;
    }
    // Digits that are not in pairs could be a text board too, so they must make a whole MBF file.
    let is_whole_file = digits.len() == 2 * bytes.len() && recognises(&bytes);
    if is_in_pairs || (is_whole_file && !has_one_letter_word) { Some(bytes) } else { None }
}
