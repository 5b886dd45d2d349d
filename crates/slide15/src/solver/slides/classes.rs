//! A position with its tiles sorted into four classes, packed into one number.
//!
//! A slide along a row does not change the order in which the tiles are read row by row. So that
//! order and the row of the blank stand for every position that such a slide can reach. The same
//! holds for columns. Treating those positions as one makes a database for a 4×4 a quarter as large.

use grid_core::{Pos, Size};

use crate::solver::position::{Position, blank_tile, transposed};

pub(super) const BITS_PER_CLASS: usize = 2;
pub(super) const CLASS_MASK: u32 = 0b11;
const CLASS_COUNT: usize = 4;
const CLASSES_PER_BYTE: usize = 4;

/// The classes of the tiles, read line by line along an [`Axis`] and packed from the lowest bits up.
/// The blank is left out, so the classes 1, 0, blank, 3 are `0b11_00_01`.
pub(super) type ClassList = u32;

/// The kind of line that a slide goes along, or that the tiles are read along.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    /// Returns the size that the board has when its lines along this axis are taken as rows.
    pub(super) fn orient_size(self, size: Size) -> Size {
        match self {
            Self::Rows => size,
            Self::Columns => Size::new(size.height, size.width),
        }
    }

    /// Converts a cell of the board to one of [`Axis::orient_size`], or the other way round.
    pub(super) fn orient_pos(self, pos: Pos) -> Pos {
        match self {
            Self::Rows => pos,
            Self::Columns => transposed(pos),
        }
    }
}

/// A way to sort the tiles into classes. The two classes of a tile together identify it.
#[derive(Clone, Copy)]
pub(super) enum Scheme {
    /// The class is the number of the tile divided by 4. On a 4×4 that is its home row.
    Quotient,
    /// The class is the number of the tile modulo 4. On a 4×4 that is its home column.
    Remainder,
}

impl Scheme {
    pub(super) const BOTH: [Self; 2] = [Self::Quotient, Self::Remainder];

    /// Reads the classes of the tiles of `position` along `axis`.
    pub(super) fn class_list(self, position: &Position, axis: Axis) -> ClassList {
        let mut list = 0;
        let mut shift = 0;
        for pos in axis.orient_size(position.size).positions() {
            let tile = position.tile_at(axis.orient_pos(pos));
            if tile == blank_tile(position.size) {
                continue;
            }
            let class = match self {
                Self::Quotient => tile / CLASS_COUNT,
                Self::Remainder => tile % CLASS_COUNT,
            };
            list |= (class as u32) << shift;
            shift += BITS_PER_CLASS;
        }
        list
    }
}

/// Converts a [`ClassList`] along one axis into the list along the other.
pub(super) struct Transposer {
    pub(super) line_length: usize,
    pub(super) line_count: usize,
    /// For each byte of a list that has a gap for the blank, and for each value of that byte, the
    /// bits that it becomes in the other order.
    byte_tables: [[u32; 256]; 4],
}

impl Transposer {
    /// Makes the transposer for lists that are read along `axis`.
    pub(super) fn new(size: Size, axis: Axis) -> Self {
        let from_size = axis.orient_size(size);
        let to_size = axis.other().orient_size(size);
        let mut byte_tables = [[0; 256]; 4];
        for (index, pos) in from_size.positions().enumerate() {
            let from_shift = BITS_PER_CLASS * (index % CLASSES_PER_BYTE);
            let to_shift = BITS_PER_CLASS * to_size.index(transposed(pos));
            for (byte, bits) in byte_tables[index / CLASSES_PER_BYTE].iter_mut().enumerate() {
                let class = byte as u32 >> from_shift & CLASS_MASK;
                *bits |= class << to_shift;
            }
        }
        Self { line_length: from_size.width, line_count: from_size.height, byte_tables }
    }

    /// Returns the list along the other axis, for when the blank is at `place` in `line`.
    ///
    /// It opens a gap for the blank, reorders all the cells, and closes the gap again. With the blank
    /// third, `0b11_00_01` opens to `0b11_00_00_01`: two classes stay, and the rest move up.
    #[inline(always)]
    pub(super) fn transpose(&self, list: ClassList, line: usize, place: usize) -> ClassList {
        let before_blank = mask_of_first(line * self.line_length + place);
        let with_gap = list & before_blank | (list & !before_blank) << BITS_PER_CLASS;
        let [a, b, c, d] = with_gap.to_le_bytes().map(usize::from);
        let tables = &self.byte_tables;
        let reordered = tables[0][a] | tables[1][b] | tables[2][c] | tables[3][d];
        let before_blank = mask_of_first(place * self.line_count + line);
        reordered & before_blank | reordered >> BITS_PER_CLASS & !before_blank
    }
}

/// Returns the mask that selects the first `count` classes of a list.
#[inline(always)]
fn mask_of_first(count: usize) -> u32 {
    (1 << (BITS_PER_CLASS * count)) - 1
}
