//! Perfect play over a list of layouts: the tile that wins the most of them.

use grid_core::Dice;
use rustc_hash::FxHashMap;

use super::counter::Mask;
use super::notes::{Id, Notes};

/// What a tile shows in one layout: the bit of its number, or this one for a mine.
const MINE: u16 = 1 << 15;

/// Rows are padded to a multiple of this, so that whole vectors of them are summed at once.
const LANES: usize = 16;

/// The most layouts that are searched. Their counts must fit a `u16`.
pub(super) const MOST_LAYOUTS: usize = 20_000;

/// The budget of one search, in layouts looked at. Each step costs about as much as 16 more.
const MOST_WORK: usize = 20_000_000;

/// What is known of the most layouts of a set that can be won.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u16),
    AtMost(u16),
}

struct OutOfWork;

struct Search {
    /// A row for each layout, with a column for each tile.
    shown: Vec<u16>,
    columns: usize,
    /// A random number for each layout. A set is known by their sum.
    keys: Vec<u64>,
    known: FxHashMap<u64, Wins>,
    /// The sets of layouts being searched, one above the other.
    stack: Vec<u16>,
    /// Likewise the guesses to try: how many layouts each survives, and its column.
    guesses: Vec<(u16, u16)>,
    work_left: usize,
}

/// The best of `tiles` to open when none is safe, or `None` if the budget runs out.
pub(super) fn best_tile(notes: &Notes, tiles: &[Id], layouts: &[Mask]) -> Option<Id> {
    let mut search = Search::new(notes, tiles, layouts);
    let (_, column) = search.best_guess(0, layouts.len(), 0).ok()?;
    let is_safe = |bit: &usize| layouts.first().is_some_and(|layout| layout >> bit & 1 == 0);
    // When no tile can tell anything, exactly one layout is won whichever is aimed at.
    let safest = (0..tiles.len())
        .filter(is_safe)
        .min_by_key(|bit| layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count());
    column.or(safest).map(|column| tiles[column])
}

impl Search {
    fn new(notes: &Notes, tiles: &[Id], layouts: &[Mask]) -> Self {
        let columns = tiles.len().next_multiple_of(LANES);
        let mut shown = vec![MINE; columns * layouts.len()];
        for (column, &tile) in tiles.iter().enumerate() {
            let bit = |near| tiles.iter().position(|&tile| tile == near).map(|bit| 1 << bit);
            let around: Mask = notes.unknown_around(tile).filter_map(bit).sum();
            for (row, layout) in shown.chunks_mut(columns).zip(layouts) {
                if layout >> column & 1 == 0 {
                    row[column] = 1 << (layout & around).count_ones();
                }
            }
        }
        let mut dice = Dice::new(0);
        Self {
            shown,
            columns,
            keys: layouts.iter().map(|_| dice.next_u64()).collect(),
            known: FxHashMap::default(),
            stack: (0..layouts.len() as u16).collect(),
            guesses: Vec::new(),
            work_left: MOST_WORK,
        }
    }

    /// The most wins among the `len` layouts from `start` on the stack, if that is above `floor`.
    /// Otherwise some number that is neither below the truth nor above `floor`.
    fn wins(&mut self, start: usize, len: usize, floor: usize) -> Result<usize, OutOfWork> {
        if len <= floor.max(1) {
            return Ok(len);
        }
        let set = self.stack[start..start + len].iter();
        let key = set.fold(0u64, |sum, &layout| sum.wrapping_add(self.keys[usize::from(layout)]));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins.into()),
            Some(&Wins::AtMost(wins)) if usize::from(wins) <= floor => return Ok(wins.into()),
            _ => {}
        }
        let (wins, _) = self.best_guess(start, len, floor)?;
        let fact = if wins > floor { Wins::Exactly } else { Wins::AtMost };
        self.known.insert(key, fact(wins as u16));
        Ok(wins)
    }

    /// Like [`Search::wins`], with the column to open.
    fn best_guess(
        &mut self,
        start: usize,
        len: usize,
        floor: usize,
    ) -> Result<(usize, Option<usize>), OutOfWork> {
        let work = (len + 16) * self.columns / LANES;
        self.work_left = self.work_left.checked_sub(work).ok_or(OutOfWork)?;
        let first = self.guesses.len();
        self.list_guesses(start, len);
        let mut best = (1, None);
        for guess in first..self.guesses.len() {
            let (survivors, column) = self.guesses[guess];
            let floor = floor.max(best.0);
            let wins = match usize::from(survivors) {
                survivors if survivors <= floor => survivors,
                _ => self.open(start, len, column.into(), floor)?,
            };
            if wins > best.0 {
                best = (wins, Some(column.into()));
            }
        }
        self.guesses.truncate(first);
        Ok(best)
    }

    /// Lists the tiles that can show more than one number, safest first. One that is safe costs
    /// nothing, so it is then listed alone.
    fn list_guesses(&mut self, start: usize, len: usize) {
        let first = self.guesses.len();
        for block in (0..self.columns).step_by(LANES) {
            let (mut seen, mut mines) = ([0; LANES], [0; LANES]);
            for &layout in &self.stack[start..start + len] {
                let row = &self.shown[usize::from(layout) * self.columns + block..][..LANES];
                for lane in 0..LANES {
                    // A 1, a 3 and a mine are 0b10, 0b1000 and `MINE`, which alone divides to 1.
                    seen[lane] |= row[lane];
                    mines[lane] += row[lane] / MINE;
                }
            }
            for lane in 0..LANES {
                let numbers = seen[lane] & !MINE;
                // Two numbers or more: without its lowest bit 0b0110 is 0b0100, and 0b0100 is 0.
                if numbers & numbers.wrapping_sub(1) != 0 {
                    let guess = (len as u16 - mines[lane], (block + lane) as u16);
                    if mines[lane] == 0 {
                        self.guesses.truncate(first);
                        return self.guesses.push(guess);
                    }
                    self.guesses.push(guess);
                }
            }
        }
        self.guesses[first..].sort_unstable_by_key(|&(survivors, column)| (!survivors, column));
    }

    /// Like [`Search::wins`], when `column` is opened next.
    fn open(
        &mut self,
        start: usize,
        len: usize,
        column: usize,
        floor: usize,
    ) -> Result<usize, OutOfWork> {
        self.work_left = self.work_left.checked_sub(len + 16).ok_or(OutOfWork)?;
        let shows = |layout: u16| {
            self.shown[usize::from(layout) * self.columns + column].trailing_zeros() as usize
        };
        let mut sizes = [0; 16];
        self.stack[start..start + len].iter().for_each(|&layout| sizes[shows(layout)] += 1);
        let top = self.stack.len();
        let mut end = top;
        let mut ends = sizes.map(|size| {
            end += size;
            end - size
        });
        self.stack.resize(end, 0);
        for index in start..start + len {
            let layout = self.stack[index];
            let end = &mut ends[shows(layout)];
            self.stack[*end] = layout;
            *end += 1;
        }
        // Every layout counts as won until its part has been searched.
        let mut hope = len - sizes[MINE.ilog2() as usize];
        for number in (0..=8).filter(|&number| sizes[number] > 1) {
            let (size, others) = (sizes[number], hope - sizes[number]);
            hope = others + self.wins(ends[number] - size, size, floor.saturating_sub(others))?;
            if hope <= floor {
                break;
            }
        }
        self.stack.truncate(top);
        Ok(hope)
    }
}
