//! The state of one group of tiles during a search, and how a move changes it.

/// The bits of a [`GroupState`] that hold the count.
const COUNT_MASK: u32 = 0b11;

/// Where the tiles of a group are, as the address of the first bit for that placement. The address
/// is a multiple of 16, so its two lowest bits are free to hold the group's count modulo 4.
///
/// On a 4×4, two tiles in cells 3 and 5 are placement `3 + 5 * 16 = 83`. With a count of 6 the state
/// is `83 * 16 + 2`, and the bit for the blank in cell 7 is at the address `83 * 16 + 7`.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct GroupState(u32);

/// What the move of one tile does to its group, in one orientation.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct GroupMove {
    /// This wraps around when the address goes down.
    address_change: u32,
    /// What the cell of the blank adds to the address after the move.
    blank_term: u8,
    group: u8,
}

impl GroupMove {
    pub(super) fn new(group: usize, address_change: u32, blank_term: u32) -> Self {
        Self { address_change, blank_term: blank_term as u8, group: group as u8 }
    }

    /// Returns the index of the group that the tile is in.
    #[inline(always)]
    pub(in crate::solver) fn group(self) -> usize {
        self.group.into()
    }
}

impl GroupState {
    pub(super) fn new(address: u32, count_modulo_4: u32) -> Self {
        Self(address | count_modulo_4)
    }

    /// Moves a tile. The count is out of date until [`GroupState::update_count`] is called.
    #[inline(always)]
    pub(in crate::solver) fn after(self, group_move: GroupMove) -> Self {
        Self(self.0.wrapping_add(group_move.address_change))
    }

    /// Returns the address of the database's bit for this state, which `last_move` has led to.
    #[inline(always)]
    pub(in crate::solver) fn bit_address(self, last_move: GroupMove) -> u32 {
        (self.0 & !COUNT_MASK) + u32::from(last_move.blank_term)
    }

    /// Updates the count after a move, given the database's bit. Returns the change, 1 or -1.
    #[inline(always)]
    pub(in crate::solver) fn update_count(&mut self, second_bit: u32) -> i32 {
        let lowest_bit = !self.0 & 1;
        let new_count = second_bit << 1 | lowest_bit;
        // Modulo 4, the difference is 1 if the count went up and 3 if it went down.
        let difference = new_count.wrapping_sub(self.0) & COUNT_MASK;
        self.0 = self.0 & !COUNT_MASK | new_count;
        2 - difference as i32
    }
}
