//! What is stored for one tile.
//!
//! The tests here use `&` and `|` in place of `&&` and `||`. They run in the hottest loops, where
//! a branch that cannot be predicted costs more than working out both sides.

/// What is known about whether a tile is a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileState {
    Unknown,
    /// The tile is proved safe, and is not open yet.
    Safe,
    /// The tile is proved to be a mine.
    Mine,
    Open,
    /// The tile is padding outside the field.
    Border,
}

#[derive(Clone, Copy)]
pub(super) struct TileInfo {
    pub(super) state: TileState,
    /// A bit for each neighbour that is unknown. The lowest bit is the top left neighbour, and the
    /// rest follow in reading order.
    pub(super) unknown_mask: u8,
    /// The tile's number, once it is open, minus the known mines around it.
    pub(super) mines_needed: i8,
    /// True while the tile is in the list of numbers to try in a pair.
    pub(super) is_pending_pair: bool,
}

/// The number of set bits in each byte. Without a target feature, `count_ones` takes a dozen
/// instructions.
const BIT_COUNTS: [i8; 256] = {
    let mut counts = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        counts[byte] = byte.count_ones() as i8;
        byte += 1;
    }
    counts
};

/// Returns the bit that stands for a tile in the `unknown_mask` of its neighbour number
/// `direction`. Seen from that neighbour, the tile lies in the opposite direction, `7 - direction`.
pub(super) const fn bit_seen_from(direction: usize) -> u8 {
    0b1000_0000 >> direction
}

impl TileInfo {
    pub(super) const BORDER: Self =
        Self { state: TileState::Border, unknown_mask: 0, mines_needed: 0, is_pending_pair: false };

    /// Returns the number of neighbours that are unknown.
    pub(super) fn count_unknown(self) -> i8 {
        BIT_COUNTS[usize::from(self.unknown_mask)]
    }

    /// Returns true if the tile is open and touches an unknown tile.
    pub(super) fn is_clue(self) -> bool {
        (self.state == TileState::Open) & (self.unknown_mask != 0)
    }

    /// Returns true if the number leaves no choice: its unknown neighbours are all safe, or are all
    /// mines, or it cannot be satisfied at all.
    pub(super) fn is_forced(self) -> bool {
        let unknown = self.count_unknown();
        (self.mines_needed <= 0) | (self.mines_needed >= unknown)
    }

    /// Returns true if the number has too many mines around it, or too few tiles for its mines.
    pub(super) fn is_unsatisfiable(self) -> bool {
        let unknown = self.count_unknown();
        (self.mines_needed < 0) | (self.mines_needed > unknown)
    }

    /// Returns the unknown neighbours as an 8×8 bitboard, with a byte for each row and the top left
    /// neighbour at `x`, `y`. Two tiles' neighbours can then be compared with `&`.
    pub(super) fn bitboard(self, x: usize, y: usize) -> u64 {
        let bits = u64::from(self.unknown_mask);
        let top_row = bits & 0b111;
        let left = (bits >> 3) & 1;
        let right = (bits >> 4) & 1;
        let bottom_row = bits >> 5;
        let square = top_row | (left << 8) | (right << 10) | (bottom_row << 16);
        square << (y * 8 + x)
    }
}
