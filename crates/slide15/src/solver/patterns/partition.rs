//! Splits the tiles into groups. Tiles whose homes are close get in each other's way the most, so
//! the bound is best if they share a group.

use grid_core::Size;

const GROUPS_4X4: [&[u8]; 3] = [&[0, 1, 2, 3, 4], &[5, 8, 9, 12, 13], &[6, 7, 10, 11, 14]];
const LARGE_GROUPS_4X4: [&[u8]; 3] = [&[0, 1, 4, 5, 8, 9], &[2, 3, 6, 7, 10, 11], &[12, 13, 14]];
const GROUPS_5X5: [&[u8]; 6] = [
    &[0, 1, 5, 6],
    &[2, 3, 4, 7],
    &[8, 9, 13, 14],
    &[10, 15, 20, 21],
    &[11, 12, 16, 17],
    &[18, 19, 22, 23],
];

/// Returns groups whose databases take a fraction of a second to compute.
pub(super) fn usual_groups(size: Size) -> Vec<Vec<u8>> {
    if size == Size::new(4, 4) {
        return GROUPS_4X4.map(Vec::from).into();
    }
    if size == Size::new(5, 5) {
        return GROUPS_5X5.map(Vec::from).into();
    }
    let tiles_per_group = match size.area() {
        13..=16 => 5,
        ..=super::MAX_CELLS => 4,
        _ => 1,
    };
    strips(size, tiles_per_group)
}

/// Returns groups of up to six tiles.
pub(super) fn large_groups(size: Size) -> Vec<Vec<u8>> {
    if size == Size::new(4, 4) { LARGE_GROUPS_4X4.map(Vec::from).into() } else { strips(size, 6) }
}

/// Groups the tiles row by row, or column by column if the columns are shorter.
fn strips(size: Size, tiles_per_group: usize) -> Vec<Vec<u8>> {
    let mut tiles: Vec<u8> = (0..size.area() as u8 - 1).collect();
    if size.width > size.height {
        tiles.sort_by_key(|&tile| size.pos(tile.into()).x);
    }
    tiles.chunks(tiles_per_group).map(Vec::from).collect()
}
