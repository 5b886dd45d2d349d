//! The rules of Minesweeper: state and moves, with no I/O and no clock.

mod kind;
mod logic;
mod minefield;
mod notation;
mod promise;
pub(crate) mod rows;
mod setup;
mod tally;

use std::sync::Arc;

use grid_core::{Grid, Journal, Lang, Measure, Outcome, Pos, Rules, Size};

use crate::solver::Position;
pub(crate) use logic::{Grade, Logic};
pub(crate) use minefield::{Board, Minefield, Workload};
pub(crate) use promise::{Promise, ordinary};
pub(crate) use setup::{LONGEST_SIDE, Level, Setup};
pub(crate) use tally::{Clicks, Tally, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Covered,
    Flagged,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Open,
    /// Puts a flag on, or takes it off.
    Flag,
    /// Opens the other neighbours of a number whose flags are all placed.
    Chord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) act: MoveKind,
    pub(crate) pos: Pos,
    /// The clicks just before it that did nothing. They count against efficiency.
    pub(crate) wasted: u16,
    /// The mines, which the first tile opened brings with it because they depend on it.
    pub(crate) field: Option<Arc<Minefield>>,
}

impl Move {
    pub(crate) fn new(act: MoveKind, pos: Pos) -> Self {
        Self { act, pos, wasted: 0, field: None }
    }
}

/// The result of [`Game::prepare_move`].
pub(crate) enum PreparedMove {
    /// The move can be played now.
    Ready(Move),
    /// The move opens the first tile of a no-guess game, whose mines take a slow search to find.
    NeedsSearch { seed: u64 },
}

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MineSource {
    /// They are laid from this seed when the first tile is opened.
    Seed(u64),
    /// They are there from the start, and this tile may be open.
    Given(Option<Pos>),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) logic: Logic,
    /// Whether an opening leaves flagged tiles covered, as in the programs that record RAWVF.
    pub(crate) flags_stay: bool,
    /// What the mouse did, if the game is another program's recording. It is not saved.
    pub(crate) trace: Option<Arc<Trace>>,
    setup: Setup,
    mine_source: MineSource,
    field: Option<Arc<Minefield>>,
    tiles: Grid<Tile>,
    flags: usize,
    opened: usize,
    /// The mine that went off.
    blast: Option<Pos>,
}

impl Game {
    pub(crate) fn seeded(setup: Setup, logic: Logic, seed: u64) -> Self {
        Self {
            logic,
            flags_stay: false,
            trace: None,
            setup,
            mine_source: MineSource::Seed(seed),
            field: None,
            tiles: Grid::filled(setup.size, Tile::Covered),
            flags: 0,
            opened: 0,
            blast: None,
        }
    }

    pub(crate) fn given(Board { field, start }: Board) -> Self {
        let covered = Self::seeded(field.setup(), Logic::Unpromised, 0);
        let mut game =
            Self { mine_source: MineSource::Given(start), field: Some(field.into()), ..covered };
        game.open(start);
        game
    }

    /// A game that is under way, with each tile as `tile` says. It cannot be saved.
    pub(crate) fn staged(field: Minefield, tile: impl FnMut(Pos) -> Tile) -> Self {
        let tiles = Grid::from_fn(field.setup().size, tile);
        let [flags, opened] = [Tile::Flagged, Tile::Open]
            .map(|kind| tiles.cells().iter().filter(|&&it| it == kind).count());
        Self { tiles, flags, opened, ..Self::given(Board { field, start: None }) }
    }

    pub(crate) fn promising(self, logic: Logic) -> Self {
        Self { logic, ..self }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn size(&self) -> Size {
        self.setup.size
    }

    pub(crate) fn mine_source(&self) -> MineSource {
        self.mine_source
    }

    /// The mines, once they are laid.
    pub(crate) fn field(&self) -> Option<&Minefield> {
        self.field.as_deref()
    }

    pub(crate) fn tile(&self, pos: Pos) -> Tile {
        self.tiles[pos]
    }

    /// The number on an open tile.
    pub(crate) fn number(&self, pos: Pos) -> Option<u8> {
        self.field().filter(|_| self.tiles[pos] == Tile::Open)?.number(pos)
    }

    pub(crate) fn blast(&self) -> Option<Pos> {
        self.blast
    }

    /// The mines left to flag, which can go below zero.
    pub(crate) fn mines_left(&self) -> isize {
        self.setup.mines as isize - self.flags as isize
    }

    pub(crate) fn flags(&self) -> Vec<Pos> {
        self.size().positions().filter(|&pos| self.tiles[pos] == Tile::Flagged).collect()
    }

    pub(crate) fn touches_a_number(&self, pos: Pos) -> bool {
        self.size().neighbours(pos).any(|near| self.tiles[near] == Tile::Open)
    }

    /// What the player sees, which is all that the solver is given.
    pub(crate) fn position(&self) -> Position {
        let numbers = Grid::from_fn(self.size(), |pos| self.number(pos));
        Position { numbers, mines: self.setup.mines }
    }

    /// Opening a tile that is already open is a chord.
    pub(crate) fn meaning_of_open(&self, pos: Pos) -> MoveKind {
        if self.tiles[pos] == Tile::Open { MoveKind::Chord } else { MoveKind::Open }
    }

    /// The move for `act` at `pos`. The first tile opened brings mines that keep its [`Promise`].
    pub(crate) fn prepare_move(&self, act: MoveKind, pos: Pos) -> PreparedMove {
        let is_first = self.field.is_none() && !self.targets(act, pos).is_empty();
        let field = match self.mine_source {
            MineSource::Seed(seed) if is_first && self.logic != Logic::Unpromised => {
                return PreparedMove::NeedsSearch { seed };
            }
            MineSource::Seed(seed) if is_first => {
                Some(ordinary(self.setup, seed, pos, Promise::Empty).into())
            }
            _ => None,
        };
        PreparedMove::Ready(Move { field, ..Move::new(act, pos) })
    }

    /// The tiles that `act` at `pos` opens by hand, before any opening spreads.
    pub(crate) fn targets(&self, act: MoveKind, pos: Pos) -> Vec<Pos> {
        let around =
            |tile| self.size().neighbours(pos).filter(move |&near| self.tiles[near] == tile);
        match (act, self.number(pos)) {
            (MoveKind::Open, _) if self.tiles[pos] == Tile::Covered => vec![pos],
            (MoveKind::Chord, Some(number))
                if around(Tile::Flagged).count() == usize::from(number) =>
            {
                around(Tile::Covered).collect()
            }
            _ => Vec::new(),
        }
    }

    fn flag(&mut self, pos: Pos) -> bool {
        (self.tiles[pos], self.flags) = match self.tiles[pos] {
            Tile::Covered => (Tile::Flagged, self.flags + 1),
            Tile::Flagged => (Tile::Covered, self.flags - 1),
            Tile::Open => return false,
        };
        true
    }

    fn open(&mut self, targets: impl IntoIterator<Item = Pos>) {
        let Some(field) = &self.field else { return };
        let (size, tiles) = (self.setup.size, self.tiles.cells_mut());
        let mut uncover = |tile: usize| {
            match tiles[tile] {
                Tile::Open => return false,
                Tile::Flagged if self.flags_stay => return false,
                Tile::Flagged => self.flags -= 1,
                Tile::Covered => {}
            }
            (tiles[tile], self.opened) = (Tile::Open, self.opened + 1);
            true
        };
        for target in targets {
            match field.opening(target) {
                _ if field.is_mine(target) => _ = self.blast.get_or_insert(target),
                Some(opening) if !self.flags_stay => {
                    opening.iter().for_each(|&tile| _ = uncover(tile))
                }
                _ => field.spread(target, |pos| uncover(size.index(pos))),
            }
        }
    }
}

impl Rules for Game {
    type Move = Move;
    const NAME: &str = "mines";
    const FORMAT: u32 = 2;
    const MEASURES: &[Measure] = tally::MEASURES;

    fn play(&mut self, &Move { act, pos, ref field, .. }: &Move) -> bool {
        if !self.size().contains(pos) {
            return false;
        }
        if act == MoveKind::Flag {
            return field.is_none() && self.flag(pos);
        }
        let targets = self.targets(act, pos);
        match (&self.field, field) {
            _ if targets.is_empty() => return false,
            (Some(_), None) => {}
            (None, Some(laid)) if laid.setup() == self.setup && !laid.is_mine(pos) => {
                self.field = Some(laid.clone());
            }
            _ => return false,
        }
        self.open(targets);
        true
    }

    fn outcome(&self) -> Outcome {
        match self.blast {
            Some(_) => Outcome::Lost,
            None if self.opened == self.setup.safe_tiles() => Outcome::Won,
            None => Outcome::Unfinished,
        }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self::seeded(self.setup, self.logic, seed)
    }

    fn again(game: &Journal<Self>) -> Self {
        let (start, field) = (game.start(), game.state().field.clone());
        match start.mine_source {
            MineSource::Seed(_) if field.is_some() => {
                Self { mine_source: MineSource::Given(None), field, ..start.clone() }
            }
            _ => Self { trace: None, ..start.clone() },
        }
    }

    fn kind(&self) -> String {
        kind::of(self)
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        kind::name(kind, lang)
    }

    fn format(&self) -> u32 {
        if self.logic.grade().is_some() { 2 } else { 1 }
    }

    fn measure(game: &Journal<Self>) -> Vec<Option<f64>> {
        tally::measure(game)
    }

    fn figure(&self) -> Option<usize> {
        self.field().map(|field| field.workload().bbbv)
    }

    fn figure_name(_: Lang) -> &'static str {
        "3BV"
    }
}
