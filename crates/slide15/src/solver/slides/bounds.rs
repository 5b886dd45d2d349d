//! Lower bounds on the slides that a board of up to 16 cells needs.
//!
//! One slide moves several tiles, so bounds for groups of tiles do not add up. Here the tiles are
//! sorted into four classes instead, and the whole puzzle is solved for tiles that are told apart
//! only by class.
//!
//! A slide along a row does not change the order in which the tiles are read by rows. So that
//! order and the blank's row stand for every position that such a slide can reach, and likewise
//! for columns. One [`Reading`] for them all makes the database a quarter as large on a 4×4.

use std::collections::HashMap;
use std::sync::OnceLock;

use grid_core::Size;

pub(crate) const MOST_CELLS: usize = 16;

const UNREACHED: u8 = u8::MAX;

/// The classes of the tiles, by rows or by columns, in two bits each from the lowest up. The blank
/// is left out: the classes 1, 0, blank, 3 are `0b11_00_01`.
pub(super) type Reading = u32;

/// How to go from reading by one kind of line to reading by the other.
pub(super) struct Axis {
    /// The cells in a line, and the number of lines.
    pub(super) size: Size,
    /// Where each byte of a reading that has a gap for the blank goes in the other order.
    turned: [[u32; 256]; 4],
}

impl Axis {
    /// By rows, and by columns.
    pub(super) fn both(size: Size) -> [Self; 2] {
        [size, Size::new(size.height, size.width)].map(|size| {
            let moved = |cell: usize, class: u32| match cell < size.area() {
                true => class << (2 * (cell % size.width * size.height + cell / size.width)),
                false => 0,
            };
            let spread = |byte: usize, bits: usize| {
                (0..4).map(|n| moved(4 * byte + n, (bits >> (2 * n) & 3) as u32)).sum()
            };
            let turned = std::array::from_fn(|byte| std::array::from_fn(|bits| spread(byte, bits)));
            Self { size, turned }
        })
    }

    /// The other axis' reading, once the blank has gone to `place` in `line`.
    ///
    /// With the blank third, `0b11_00_01` is opened to `0b11_00_00_01`: the two tiles below the
    /// mask `0b11_11` stay, and the rest move up. Closing the gap is the same the other way.
    #[inline(always)]
    pub(super) fn turn(&self, reading: Reading, line: usize, place: usize) -> Reading {
        let below = |cell: usize| (1u32 << (2 * cell)) - 1;
        let stays = below(line * self.size.width + place);
        let [a, b, c, d] =
            (reading & stays | (reading & !stays) << 2).to_le_bytes().map(usize::from);
        let turned = self.turned[0][a] | self.turned[1][b] | self.turned[2][c] | self.turned[3][d];
        let stays = below(place * self.size.height + line);
        turned & stays | turned >> 2 & !stays
    }
}

/// Numbers the readings that have the right count of each class, without gaps: a reading's high
/// half gives where a run of numbers begins, and its low half the place in that run.
struct Numbering {
    starts: Vec<u32>,
    places: Vec<u16>,
    /// For each high half, which of `lows` complete it.
    kinds: Vec<usize>,
    lows: Vec<Vec<u16>>,
    count: usize,
}

impl Numbering {
    fn new(goal: Reading, tiles: usize) -> Self {
        // A byte for each class: two 0s and one 3 are `0x01_00_00_02`.
        let census = |reading: u32, tiles: usize| -> u32 {
            (0..tiles).map(|n| 1 << (8 * (reading >> (2 * n) & 3))).sum()
        };
        let (low, high) = (tiles.min(8), tiles.saturating_sub(8));
        let (mut known, mut lows, mut places) = (HashMap::new(), vec![Vec::new()], Vec::new());
        for half in 0..1u32 << (2 * low) {
            let kind = *known.entry(census(half, low)).or_insert_with(|| {
                lows.push(Vec::new());
                lows.len() - 1
            });
            places.push(lows[kind].len() as u16);
            lows[kind].push(half as u16);
        }
        let (mut starts, mut kinds, mut count) = (Vec::new(), Vec::new(), 0);
        for half in 0..1u32 << (2 * high) {
            let rest = census(goal, tiles).wrapping_sub(census(half, high));
            let kind = known.get(&rest).copied().unwrap_or(0);
            starts.push(count as u32);
            kinds.push(kind);
            count += lows[kind].len();
        }
        Self { starts, places, kinds, lows, count }
    }

    #[inline(always)]
    fn of(&self, reading: Reading, line: usize) -> u32 {
        let place = self.places[usize::from(reading as u16)];
        (line * self.count) as u32 + self.starts[reading as usize >> 16] + u32::from(place)
    }
}

/// For each axis, line of the blank and reading, the slides that are needed after one along it.
pub(super) struct Bounds {
    numbering: Numbering,
    pub(super) slides: [Vec<u8>; 2],
}

/// Each tile's class on each of two sides. Together they name it. On a 4×4 they are its home's row
/// and its column.
pub(super) fn classes(tile: usize) -> [u32; 2] {
    [tile as u32 / 4, tile as u32 % 4]
}

/// The reading of `tiles` on each side, along `axis`.
pub(super) fn read(size: Size, tiles: &[u8], axis: usize) -> [Reading; 2] {
    let cell =
        |n: usize| if axis == 0 { n } else { n % size.height * size.width + n / size.height };
    let tiles = (0..size.area()).rev().map(|n| usize::from(tiles[cell(n)]));
    let tiles = tiles.filter(|&tile| tile != size.area() - 1).map(classes);
    tiles.fold([0; 2], |[a, b], [first, second]| [a << 2 | first, b << 2 | second])
}

impl Bounds {
    /// They are computed when they are first wanted, and kept.
    pub(super) fn of(size: Size, side: usize) -> &'static Self {
        static KEPT: [[[OnceLock<Bounds>; 2]; 9]; 9] =
            [const { [const { [const { OnceLock::new() }; 2] }; 9] }; 9];
        KEPT[size.width][size.height][side].get_or_init(|| Self::new(size, side))
    }

    #[inline(always)]
    pub(super) fn address(&self, reading: Reading, line: usize) -> u32 {
        self.numbering.of(reading, line)
    }

    /// Searches breadth first from the goal. It keeps no queue, and finds each layer by its depth.
    fn new(size: Size, side: usize) -> Self {
        let (axes, solved) = (Axis::both(size), Vec::from_iter(0..size.area() as u8));
        let numbering = Numbering::new(read(size, &solved, 0)[side], size.area() - 1);
        let mut slides = [0, 1].map(|axis| {
            let lines = axes[axis].size.height;
            let mut slides = vec![UNREACHED; lines * numbering.count];
            slides[numbering.of(read(size, &solved, axis)[side], lines - 1) as usize] = 0;
            slides
        });
        for depth in 0.. {
            let [rows, columns] = &mut slides;
            if deepen(&axes[0], &numbering, rows, columns, depth)
                + deepen(&axes[1], &numbering, columns, rows, depth)
                == 0
            {
                break;
            }
        }
        Self { numbering, slides }
    }
}

/// Marks in `other` what is one slide beyond the readings of `own` at `depth`, and counts those.
fn deepen(axis: &Axis, numbering: &Numbering, own: &[u8], other: &mut [u8], depth: u8) -> usize {
    let (mut count, mut layer, mut addresses) = (0, Vec::new(), Vec::new());
    for (line, own) in own.chunks(numbering.count).enumerate() {
        for (high, (&start, &kind)) in (0..).zip(numbering.starts.iter().zip(&numbering.kinds)) {
            let lows = &numbering.lows[kind];
            let own = &own[start as usize..][..lows.len()];
            if !own.contains(&depth) {
                continue;
            }
            layer.resize(lows.len(), 0);
            let mut kept = 0;
            for (&low, &slides) in lows.iter().zip(own) {
                layer[kept] = high << 16 | u32::from(low);
                kept += usize::from(slides == depth);
            }
            count += kept;
            for place in 0..axis.size.width {
                let next = |&reading| numbering.of(axis.turn(reading, line, place), place);
                addresses.extend(layer[..kept].iter().map(next));
            }
            // A loop this short lets many cache misses overlap.
            for address in addresses.drain(..) {
                let slides = &mut other[address as usize];
                *slides = (*slides).min(depth + 1);
            }
        }
    }
    count
}
