//! The fewest clicks that a search can find for a board whose mines are known.
//!
//! A plan is a set of numbers to chord on. It costs a click for each of them, one for each mine
//! beside any of them, one to start each group of them, and one for each unit of 3BV that none of
//! them uncovers. Two are in one group if they are neighbours or border the same opening. The set
//! is found by annealing, from ZiNi's.

use grid_core::{Cancel, Dice, Pos, Rules};

use super::{Part, Terrain, zini};
use crate::rules::{Board, Game, Minefield, Move, MoveKind, Tile};

/// Each number is tried this often. On Expert ten times as many gain only a tenth of a click.
const SWEEPS: usize = 1000;

/// A plan one click worse is taken one time in 12 at first, and one in 22,000 at the end.
const TEMPERATURES: [f64; 2] = [0.4, 0.1];

/// The tiles looked at, after which a huge board makes do with fewer sweeps: about a second.
const BUDGET: usize = 100_000_000;

/// Clicks that clear a board.
#[derive(Clone, Debug)]
pub(crate) struct Plan(pub(crate) Vec<Move>);

impl Plan {
    pub(crate) fn of(field: &Minefield, cancel: &Cancel) -> Self {
        let terrain = Terrain::of(field);
        let mut search = Search::new(&terrain);
        for pos in zini::play(field, &terrain, false).chords {
            search.try_flip(terrain.size().index(pos), isize::MAX);
        }
        search.chosen = search.anneal(&terrain, cancel);
        Self(search.clicks(field, &terrain))
    }
}

/// Its nodes are the tiles in reading order, and then the openings.
struct Search {
    tiles: usize,
    /// For a number: the mines that a chord there needs flagged, which cost, and the lone tiles and
    /// the openings that it uncovers, which save.
    touches: Vec<Vec<(usize, isize)>>,
    /// The numbers and the openings that are in one group with a node, if both are in use.
    links: Vec<Vec<usize>>,
    chosen: Vec<bool>,
    /// How many chosen numbers touch each node.
    touched: Vec<u32>,
    /// The clicks over 3BV.
    cost: isize,
    seen: Vec<usize>,
    stack: Vec<usize>,
    floods: usize,
    work: usize,
}

impl Search {
    fn new(terrain: &Terrain) -> Self {
        let size = terrain.size();
        let (tiles, nodes) = (size.area(), size.area() + terrain.openings);
        let (mut touches, mut links) = (vec![Vec::new(); tiles], vec![Vec::new(); nodes]);
        for pos in size.positions().filter(|&pos| terrain.is_number(pos)) {
            let tile = size.index(pos);
            for near in size.neighbours(pos).chain([pos]) {
                match terrain.parts[near] {
                    Part::Mine => touches[tile].push((size.index(near), 1)),
                    Part::Lone => touches[tile].push((size.index(near), -1)),
                    Part::Blank(opening) if !links[tile].contains(&(tiles + opening)) => {
                        touches[tile].push((tiles + opening, -1));
                        links[tile].push(tiles + opening);
                        links[tiles + opening].push(tile);
                    }
                    Part::Blank(_) | Part::Border => {}
                }
                links[tile]
                    .extend((near != pos && terrain.is_number(near)).then(|| size.index(near)));
            }
        }
        let (chosen, touched, seen) = (vec![false; nodes], vec![0; nodes], vec![0; nodes]);
        Self {
            tiles,
            touches,
            links,
            chosen,
            touched,
            cost: 0,
            seen,
            stack: Vec::new(),
            floods: 0,
            work: 0,
        }
    }

    /// The best set that it meets.
    fn anneal(&mut self, terrain: &Terrain, cancel: &Cancel) -> Vec<bool> {
        let size = terrain.size();
        let numbers: Vec<usize> = size
            .positions()
            .filter(|&pos| terrain.is_number(pos))
            .map(|pos| size.index(pos))
            .collect();
        let (mut dice, mut best) = (Dice::new(0), (self.cost, self.chosen.clone()));
        for sweep in 0..=SWEEPS {
            let progress = (sweep as f64 / SWEEPS as f64).max(self.work as f64 / BUDGET as f64);
            let [first, last] = TEMPERATURES;
            // A loss of n clicks is allowed with a chance of e^(-n/T): the draw must be below n of these.
            let chance = (-1.0 / (first + (last - first) * progress.min(1.0))).exp();
            let bars = [1, 2, 3].map(|loss| (chance.powi(loss) * u64::MAX as f64) as u64);
            for &number in &numbers {
                let draw = dice.next_u64();
                self.try_flip(number, bars.iter().filter(|&&bar| draw < bar).count() as isize);
            }
            if self.cost < best.0 {
                best = (self.cost, self.chosen.clone());
            }
            if progress >= 1.0 || cancel.is_set() {
                break;
            }
        }
        best.1
    }

    /// Adds or drops a number, unless that loses more than `allowed` clicks.
    fn try_flip(&mut self, number: usize, allowed: isize) {
        let is_chosen = self.chosen[number];
        let alone = self.touches[number]
            .iter()
            .filter(|&&(node, _)| self.touched[node] == u32::from(is_chosen));
        // What it costs to have this number, but for the groups that it joins into one.
        let price = 2 + alone.map(|&(_, cost)| cost).sum::<isize>();
        let links = self.links[number].iter().filter(|&&node| self.is_in_use(node, number)).count()
            as isize;
        self.work += self.touches[number].len();
        let loss = |groups: isize| if is_chosen { groups - price } else { price - groups };
        // Counting groups is the slow part, and most flips fail whatever the count.
        if loss(links.min(1)).min(loss(links)) > allowed {
            return;
        }
        let loss = loss(if links > 1 { self.groups_around(number, links) } else { links });
        if loss <= allowed {
            (self.cost, self.chosen[number]) = (self.cost + loss, !is_chosen);
            for &(node, _) in &self.touches[number] {
                self.touched[node] =
                    if is_chosen { self.touched[node] - 1 } else { self.touched[node] + 1 };
            }
        }
    }

    /// Whether a link of `number` would be part of a group without it.
    fn is_in_use(&self, node: usize, number: usize) -> bool {
        if node < self.tiles {
            self.chosen[node]
        } else {
            self.touched[node] > u32::from(self.chosen[number])
        }
    }

    /// Into how many groups the `links` of `number` that are in use fall without it.
    fn groups_around(&mut self, number: usize, mut links: isize) -> isize {
        self.floods += 2;
        let (wanted, found, mut groups) = (self.floods - 1, self.floods, 0);
        for &node in &self.links[number] {
            self.seen[node] = if self.is_in_use(node, number) { wanted } else { found };
        }
        self.seen[number] = found;
        for &first in &self.links[number] {
            if self.seen[first] != wanted {
                continue;
            }
            (groups, links, self.seen[first]) = (groups + 1, links - 1, found);
            self.stack.clear();
            self.stack.push(first);
            // Breadth first, since the others are most likely near.
            let mut next = 0;
            while links > 0
                && let Some(&node) = self.stack.get(next)
            {
                next += 1;
                self.work += self.links[node].len();
                for &near in &self.links[node] {
                    if self.seen[near] != found && (near >= self.tiles || self.chosen[near]) {
                        links -=
                            isize::from(std::mem::replace(&mut self.seen[near], found) == wanted);
                        self.stack.push(near);
                    }
                }
            }
        }
        groups
    }

    /// Plays the chosen set a group at a time, and then clicks what is left.
    fn clicks(&self, field: &Minefield, terrain: &Terrain) -> Vec<Move> {
        let (size, mut clicks) = (terrain.size(), Vec::new());
        let mut game = Game::given(Board { field: field.clone(), start: None });
        let mut click = |game: &mut Game, act, pos| {
            let step = Move::new(act, pos);
            clicks.extend(game.play(&step).then_some(step));
        };
        let mut is_left: Vec<bool> =
            (0..self.links.len()).map(|node| node >= self.tiles || self.chosen[node]).collect();
        for first in 0..self.tiles {
            let mut reached = vec![first];
            while let Some(node) = reached.pop() {
                if !std::mem::take(&mut is_left[node]) {
                    continue;
                }
                reached.extend(&self.links[node]);
                let Some(pos) = (node < self.tiles).then(|| size.pos(node)) else { continue };
                click(&mut game, MoveKind::Open, pos);
                let covered = size.neighbours(pos).filter(|&near| game.tile(near) == Tile::Covered);
                let (mines, safe): (Vec<Pos>, Vec<Pos>) =
                    covered.partition(|&near| field.is_mine(near));
                mines
                    .into_iter()
                    .filter(|_| !safe.is_empty())
                    .for_each(|mine| click(&mut game, MoveKind::Flag, mine));
                click(&mut game, MoveKind::Chord, pos);
            }
        }
        let units = size
            .positions()
            .filter(|&pos| matches!(terrain.parts[pos], Part::Blank(_) | Part::Lone));
        units.for_each(|pos| click(&mut game, MoveKind::Open, pos));
        clicks
    }
}
