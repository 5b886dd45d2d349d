//! Describes one covered tile: what opening it may tell, and what trouble it may be in.
//!
//! The chances here are rough. They treat the risks of different tiles as independent, which is
//! far quicker than counting, and the fit learns how far to trust each.

use super::map::{KINDS, Kind, Map};
use crate::solver::TileId;
use crate::solver::counting::Counter;

pub(crate) type TileFeatures = [f32; 20];

/// A riskier tile is seldom guessed, so it is not compared with the clues near it.
const MAX_RISK_TO_COMPARE: f32 = 0.35;

/// A tile's number proves something with a clue too rarely if they differ in more tiles than this.
const MAX_UNSHARED_TILES: u32 = 6;

/// The bits in a row of a bitboard.
const ROW_BITS: usize = 8;

pub(super) struct TileSummary {
    kind: Kind,
    risk: f32,
    /// The number of tiles that are in the same clues, itself included. It is zero if untouched.
    group_size: f32,
    neighbours: Neighbours,
    pairing: Pairing,
    coin_tosses: CoinTosses,
}

/// Figures about a tile's neighbours. All but the first are about the uncertain ones.
struct Neighbours {
    count_by_kind: [u8; KINDS],
    /// The chance that none is a mine, so that the tile opens an area.
    all_safe: f32,
    /// The chance that all are mines, so that the tile leads nowhere.
    all_mines: f32,
    expected_mines: f32,
    variance: f32,
    lowest_risk: f32,
}

/// What a tile's number would add to the clues near it.
#[derive(Default)]
struct Pairing {
    /// The best chance that it proves a tile by the pair rule, together with one clue.
    chance_to_prove: f32,
    /// True if some clue has the same uncertain tiles, so that the number is known already.
    tells_nothing: bool,
}

/// The chances that a tile is in the coin tosses which `guess/coin_toss.rs` describes.
#[derive(Default)]
struct CoinTosses {
    pair: f32,
    /// Like `pair`, but it also counts the pairs that have few observers left.
    nearly_pair: f32,
    square: f32,
}

impl TileSummary {
    pub(super) fn of(map: &Map, counter: &Counter, tile: TileId) -> Self {
        let kind = map.kind(tile);
        let risk = map.risk(tile);
        let neighbours = Neighbours::of(map, tile);
        // Three far neighbours are almost sure to include an observer.
        let may_be_hidden = kind.is_uncertain() && neighbours.count_by_kind[Kind::Far as usize] < 3;
        Self {
            kind,
            risk,
            group_size: if kind == Kind::Touched { counter.group_size(tile) as f32 } else { 0.0 },
            neighbours,
            pairing: if risk < MAX_RISK_TO_COMPARE {
                Pairing::of(map, tile)
            } else {
                Pairing::default()
            },
            coin_tosses: if may_be_hidden {
                CoinTosses::of(map, tile)
            } else {
                CoinTosses::default()
            },
        }
    }

    /// Returns the chance that the tile's number proves another tile.
    pub(super) fn chance_of_progress(&self) -> f32 {
        self.neighbours.all_safe.max(self.pairing.chance_to_prove)
    }

    /// Returns the tile's features. The constants only bring each to about -1 to 1.
    pub(super) fn features(&self) -> TileFeatures {
        let count = |kind: Kind| f32::from(self.neighbours.count_by_kind[kind as usize]);
        [
            1.0,
            // These say what the tile is.
            f32::from(self.kind == Kind::Safe),
            f32::from(self.kind == Kind::Touched),
            3.0 * self.risk - 1.0,
            4.0 * self.risk * (1.0 - self.risk),
            if self.group_size > 0.0 { 1.0 / self.group_size } else { 0.0 },
            // These say what is around it.
            0.4 * count(Kind::Open),
            0.7 * count(Kind::Safe),
            0.4 * count(Kind::Touched) - 1.0,
            0.4 * (count(Kind::BesideTouched) + count(Kind::Far)) - 1.0,
            0.7 * self.neighbours.expected_mines - 1.0,
            1.5 * self.neighbours.variance - 1.0,
            4.0 * self.neighbours.lowest_risk.min(0.6) - 1.0,
            // These say what its number may tell.
            3.0 * self.neighbours.all_safe,
            3.0 * self.neighbours.all_mines,
            3.0 * self.pairing.chance_to_prove,
            f32::from(self.pairing.tells_nothing),
            // These say whether it may force a guess later.
            8.0 * self.coin_tosses.pair,
            3.0 * self.coin_tosses.nearly_pair,
            16.0 * self.coin_tosses.square,
        ]
    }
}

impl Neighbours {
    fn of(map: &Map, tile: TileId) -> Self {
        let mut found = Self {
            count_by_kind: [0; KINDS],
            all_safe: 1.0,
            all_mines: 1.0,
            expected_mines: 0.0,
            variance: 0.0,
            lowest_risk: 1.0,
        };
        for neighbour in map.knowledge.neighbours(tile) {
            let kind = map.kind(neighbour);
            found.count_by_kind[kind as usize] += 1;
            // A certain neighbour gets risks that change nothing, which is quicker than a branch.
            let is_uncertain = f32::from(kind.is_uncertain());
            let risk_or_zero = is_uncertain * map.risk(neighbour);
            let risk_or_one = risk_or_zero + (1.0 - is_uncertain);
            found.all_safe *= 1.0 - risk_or_zero;
            found.all_mines *= risk_or_one;
            found.expected_mines += risk_or_zero;
            found.variance += risk_or_zero * (1.0 - risk_or_zero);
            found.lowest_risk = found.lowest_risk.min(risk_or_one);
        }
        found
    }
}

impl Pairing {
    /// Compares `tile` with each clue within two tiles of it. Their neighbours are put on one 7×7
    /// bitboard, in whose middle `tile` is.
    fn of(map: &Map, tile: TileId) -> Self {
        let stride = map.knowledge.stride();
        let ours = u64::from(map.uncertain_around(tile)) << (2 * ROW_BITS + 2);
        let tile_itself = 1 << (3 * ROW_BITS + 3);
        let mut pairing = Self::default();
        for y in 0..5 {
            let row_start = tile + y * stride - 2 * stride - 2;
            let row = &map.clue_bits[row_start..row_start + 5];
            if row == [0; 5] {
                continue;
            }
            for (x, &clue) in row.iter().enumerate() {
                let theirs = (u64::from(clue) << (y * ROW_BITS + x)) & !tile_itself;
                if theirs & ours == 0 {
                    continue;
                }
                if theirs == ours {
                    pairing.tells_nothing = true;
                } else if (theirs ^ ours).count_ones() <= MAX_UNSHARED_TILES {
                    let chance = chance_of_decisive_pair(map, tile, ours, theirs);
                    pairing.chance_to_prove = pairing.chance_to_prove.max(chance);
                }
            }
        }
        pairing
    }
}

/// Returns the chance that the tiles which are only in one of two bitboards are all mines, while
/// those which are only in the other are all safe. `middle` is the tile in the bitboards' middle.
fn chance_of_decisive_pair(map: &Map, middle: TileId, ours: u64, theirs: u64) -> f32 {
    let stride = map.knowledge.stride();
    let mut ours_are_mines = 1.0;
    let mut theirs_are_mines = 1.0;
    let mut unshared = ours ^ theirs;
    while unshared != 0 {
        // Take the lowest set bit.
        let bit = unshared.trailing_zeros() as usize;
        unshared &= unshared - 1;
        let risk = map.risk(middle + bit / ROW_BITS * stride + bit % ROW_BITS - 3 * stride - 3);
        let chance = if (ours >> bit) & 1 == 1 { risk } else { 1.0 - risk };
        ours_are_mines *= chance;
        theirs_are_mines *= 1.0 - chance;
    }
    ours_are_mines + theirs_are_mines
}

impl CoinTosses {
    fn of(map: &Map, tile: TileId) -> Self {
        let down = map.knowledge.stride() as isize;
        let mut found = Self::default();
        // Each turn of the axes gives one of the four pairs and one of the four squares.
        for (x_step, y_step) in [(1, down), (down, -1), (-1, -down), (-down, 1)] {
            let risk =
                |x: isize, y: isize| map.risk(tile.wrapping_add_signed(x * x_step + y * y_step));
            let doubt = |x: isize, y: isize| risk(x, y).min(1.0 - risk(x, y));
            if doubt(1, 0) == 0.0 {
                continue;
            }

            let behind = risk(-1, -1) * risk(-1, 0) * risk(-1, 1);
            let beyond = risk(2, -1) * risk(2, 0) * risk(2, 1);
            let one_mine = risk(0, 0).min(risk(1, 0));
            found.pair += one_mine * behind * beyond;
            found.nearly_pair += one_mine * (behind * beyond).sqrt().sqrt();

            let corners = risk(-1, -1) * risk(2, -1) * risk(-1, 2) * risk(2, 2);
            let least_doubt = doubt(0, 0).min(doubt(1, 0)).min(doubt(0, 1)).min(doubt(1, 1));
            found.square += least_doubt * least_doubt * corners;
        }
        found
    }
}
