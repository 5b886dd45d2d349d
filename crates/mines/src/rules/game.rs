//! The state of one game, and what each move does to it.

use std::sync::{Arc, OnceLock};

use grid_core::{Grid, Journal, Lang, Measure, Outcome, Pos, Rules, Size};

use super::Position;
use super::{Board, FieldSpec, FirstTileRule, Logic, Minefield, MouseTrace, Move, MoveKind};
use super::{kind, rows, stats};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Covered,
    Flagged,
    Open,
}

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MineSource {
    /// The mines are laid from this seed when the first tile is opened.
    Seed(u64),
    /// The mines are there from the start. The value is the tile that starts open, if one does.
    Given(Option<Pos>),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    spec: FieldSpec,
    mine_source: MineSource,
    /// The mines, or `None` until they are laid.
    field: Option<Arc<Minefield>>,
    tiles: Grid<Tile>,
    flag_count: usize,
    open_count: usize,
    exploded_mine: Option<Pos>,
    /// A first move whose mines have been searched for already, so that it needs no second search.
    pub(crate) known_first_move: Option<Move>,
    pub(crate) logic: Logic,
    pub(crate) first_tile_rule: FirstTileRule,
    /// True if [`MoveKind::FlagChord`] is allowed.
    pub(crate) has_flag_chords: bool,
    /// True if an opening leaves flagged tiles covered, as it does in most other programs.
    pub(crate) flags_stay: bool,
    /// What the mouse did, if the game is another program's recording. No rule reads it. It is
    /// filled in for every state of the game at once, when the whole recording has been played.
    pub(crate) trace: Option<Arc<OnceLock<MouseTrace>>>,
}

impl Rules for Game {
    type Move = Move;
    const NAME: &str = "mines";
    const FORMAT: u32 = 3;
    const RESTART_MOVES: usize = 1;
    const MEASURES: &[Measure] = stats::MEASURES;

    fn play(&mut self, step: &Move) -> bool {
        if !self.size().contains(step.pos) {
            return false;
        }
        if step.kind == MoveKind::Flag {
            return step.field.is_none() && self.toggle_flag(step.pos);
        }
        if step.kind == MoveKind::FlagChord {
            return step.field.is_none() && self.flag_around(step.pos);
        }
        let targets = self.targets(step.kind, step.pos);
        if targets.is_empty() || !self.has_right_field(step) {
            return false;
        }
        if self.field.is_none() {
            self.field = step.field.clone();
        }
        for target in targets {
            self.open(target);
        }
        true
    }

    fn outcome(&self) -> Outcome {
        if self.exploded_mine.is_some() {
            Outcome::Lost
        } else if self.open_count == self.spec.safe_tiles() {
            Outcome::Won
        } else {
            Outcome::Unfinished
        }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self {
            first_tile_rule: self.first_tile_rule,
            has_flag_chords: self.has_flag_chords,
            ..Self::from_seed(self.spec, self.logic, seed)
        }
    }

    fn again(game: &Journal<Self>) -> Self {
        let mut start = game.start().clone();
        start.trace = None;
        // A seed lays other mines for another first tile, so the mines themselves are kept.
        if start.field.is_none() && game.state().field.is_some() {
            start.field = game.state().field.clone();
            start.mine_source = MineSource::Given(None);
        }
        start
    }

    /// A seed lays nearly the same mines for any first tile, so it identifies the board as well.
    fn board_keys(game: &Journal<Self>) -> Vec<String> {
        let state = game.state();
        let mut keys = Vec::new();
        if let MineSource::Seed(seed) = state.mine_source {
            keys.push(format!("{} seed {seed}", state.size()));
        }
        if let Some(field) = state.field() {
            keys.push(rows::write(field, None, '/'));
        }
        keys
    }

    fn kind(&self) -> String {
        kind::of_game(self)
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        text::kinds::kind_name(lang, kind)
    }

    /// Format 2 added the grades, and format 3 the rules for racing.
    fn format(&self) -> u32 {
        if self.first_tile_rule == FirstTileRule::Safe || self.has_flag_chords {
            3
        } else if self.logic.grade().is_some() {
            2
        } else {
            1
        }
    }

    fn measure(game: &Journal<Self>) -> Vec<Option<f64>> {
        stats::measure(game)
    }

    fn figure(&self) -> Option<usize> {
        self.field().map(|field| field.stats().bbbv)
    }

    fn figure_name(_: Lang) -> &'static str {
        "3BV"
    }
}

/// What the moves do.
impl Game {
    /// Lists the tiles that a move opens directly, before any opening spreads from them.
    pub(crate) fn targets(&self, kind: MoveKind, pos: Pos) -> Vec<Pos> {
        match kind {
            MoveKind::Open if self.tiles[pos] == Tile::Covered => vec![pos],
            MoveKind::Chord if self.has_all_its_flags(pos) => {
                self.neighbours_that_are(Tile::Covered, pos).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns true if `pos` is open and has exactly as many flags around it as its number.
    fn has_all_its_flags(&self, pos: Pos) -> bool {
        let Some(number) = self.number(pos) else { return false };
        self.neighbours_that_are(Tile::Flagged, pos).count() == usize::from(number)
    }

    fn neighbours_that_are(&self, tile: Tile, pos: Pos) -> impl Iterator<Item = Pos> {
        self.size().neighbours(pos).filter(move |&neighbour| self.tiles[neighbour] == tile)
    }

    /// Checks the mines that an open or a chord carries. It must carry none if they are already
    /// laid, and otherwise mines that fit this game and leave its own tile safe.
    fn has_right_field(&self, step: &Move) -> bool {
        match &step.field {
            None => self.field.is_some(),
            Some(field) => {
                self.field.is_none() && field.spec() == self.spec && !field.is_mine(step.pos)
            }
        }
    }

    /// Returns false if the tile is open, and so cannot take a flag.
    fn toggle_flag(&mut self, pos: Pos) -> bool {
        match self.tiles[pos] {
            Tile::Covered => {
                self.tiles[pos] = Tile::Flagged;
                self.flag_count += 1;
            }
            Tile::Flagged => {
                self.tiles[pos] = Tile::Covered;
                self.flag_count -= 1;
            }
            Tile::Open => return false,
        }
        true
    }

    /// Lists the tiles that a [`MoveKind::FlagChord`] on `pos` would flag.
    pub(crate) fn flag_chord_targets(&self, pos: Pos) -> Vec<Pos> {
        let Some(number) = self.number(pos) else { return Vec::new() };
        let covered: Vec<Pos> = self.neighbours_that_are(Tile::Covered, pos).collect();
        let flags = self.neighbours_that_are(Tile::Flagged, pos).count();
        let are_all_mines = covered.len() + flags == usize::from(number);
        if self.has_flag_chords && are_all_mines { covered } else { Vec::new() }
    }

    /// Returns false if there is nothing to flag.
    fn flag_around(&mut self, pos: Pos) -> bool {
        let targets = self.flag_chord_targets(pos);
        for &target in &targets {
            self.toggle_flag(target);
        }
        !targets.is_empty()
    }

    /// Opens a tile, and the whole of its opening if it is empty.
    fn open(&mut self, pos: Pos) {
        let Some(field) = self.field.clone() else { return };
        if field.is_mine(pos) {
            // A chord can hit several mines, of which the first is the one that explodes.
            self.exploded_mine.get_or_insert(pos);
        } else if let Some(opening) = field.opening_at(pos)
            && !self.flags_stay
        {
            // No flag can block the opening, so its cached tiles save a flood fill.
            for &index in opening {
                self.uncover(index);
            }
        } else {
            let size = self.size();
            field.flood_fill(pos, |reached| self.uncover(size.index(reached)));
        }
    }

    /// Opens only the safe tile with this index in reading order. Returns true if it changed.
    #[inline]
    fn uncover(&mut self, index: usize) -> bool {
        let tile = &mut self.tiles.cells_mut()[index];
        match *tile {
            Tile::Open => return false,
            Tile::Flagged if self.flags_stay => return false,
            Tile::Flagged => self.flag_count -= 1,
            Tile::Covered => {}
        }
        *tile = Tile::Open;
        self.open_count += 1;
        true
    }
}

/// Making a game.
impl Game {
    /// Makes a game whose mines are laid when its first tile is opened.
    pub(crate) fn from_seed(spec: FieldSpec, logic: Logic, seed: u64) -> Self {
        Self::covered(spec, MineSource::Seed(seed)).with_logic(logic)
    }

    /// Makes a game on mines that are already laid.
    pub(crate) fn from_board(board: Board) -> Self {
        let mut game = Self::covered(board.field.spec(), MineSource::Given(board.start));
        game.field = Some(Arc::new(board.field));
        if let Some(start) = board.start {
            game.open(start);
        }
        game
    }

    /// Makes a game that is under way. It cannot be saved, because no moves lead to it.
    pub(crate) fn from_tiles(field: Minefield, tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let mut game = Self::from_board(Board { field, start: None });
        game.tiles = Grid::from_fn(game.size(), tile_at);
        for tile in game.tiles.cells() {
            match tile {
                Tile::Flagged => game.flag_count += 1,
                Tile::Open => game.open_count += 1,
                Tile::Covered => {}
            }
        }
        game
    }

    pub(crate) fn with_logic(self, logic: Logic) -> Self {
        Self { logic, ..self }
    }

    fn covered(spec: FieldSpec, mine_source: MineSource) -> Self {
        Self {
            spec,
            mine_source,
            field: None,
            tiles: Grid::filled(spec.size, Tile::Covered),
            flag_count: 0,
            open_count: 0,
            exploded_mine: None,
            known_first_move: None,
            logic: Logic::MayNeedGuess,
            first_tile_rule: FirstTileRule::Empty,
            has_flag_chords: false,
            flags_stay: false,
            trace: None,
        }
    }
}

/// Reading the state.
impl Game {
    pub(crate) fn spec(&self) -> FieldSpec {
        self.spec
    }

    pub(crate) fn size(&self) -> Size {
        self.spec.size
    }

    pub(crate) fn mine_source(&self) -> MineSource {
        self.mine_source
    }

    /// Returns the tile that was open before the first move, if there was one.
    pub(crate) fn start_tile(&self) -> Option<Pos> {
        match self.mine_source {
            MineSource::Given(start) => start,
            MineSource::Seed(_) => None,
        }
    }

    /// Returns what the mouse did, if the game is another program's recording.
    pub(crate) fn mouse_trace(&self) -> Option<&MouseTrace> {
        self.trace.as_ref()?.get()
    }

    /// Returns the mines, once they are laid.
    pub(crate) fn field(&self) -> Option<&Minefield> {
        self.field.as_deref()
    }

    /// Returns true if a mine lies at `pos`. None does before the mines are laid.
    pub(crate) fn is_mine(&self, pos: Pos) -> bool {
        self.field().is_some_and(|field| field.is_mine(pos))
    }

    pub(crate) fn tile(&self, pos: Pos) -> Tile {
        self.tiles[pos]
    }

    /// Returns the number on a tile, or `None` if the tile is not open.
    pub(crate) fn number(&self, pos: Pos) -> Option<u8> {
        if self.tiles[pos] != Tile::Open {
            return None;
        }
        self.field()?.number(pos)
    }

    /// Returns the mine that lost the game.
    pub(crate) fn exploded_mine(&self) -> Option<Pos> {
        self.exploded_mine
    }

    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    /// Returns the number of mines minus the number of flags, which can be below zero.
    pub(crate) fn mines_left(&self) -> isize {
        self.spec.mines as isize - self.flag_count as isize
    }

    /// Returns how much of the 3BV is cleared.
    pub(crate) fn cleared_bbbv(&self) -> usize {
        self.field().map_or(0, |field| field.cleared_bbbv(|pos| self.tiles[pos] == Tile::Open))
    }

    pub(crate) fn flags(&self) -> Vec<Pos> {
        self.size().positions().filter(|&pos| self.tiles[pos] == Tile::Flagged).collect()
    }

    pub(crate) fn touches_a_number(&self, pos: Pos) -> bool {
        self.neighbours_that_are(Tile::Open, pos).next().is_some()
    }

    /// Returns what the player sees, which is all that the solver is given.
    pub(crate) fn position(&self) -> Position {
        let numbers = Grid::from_fn(self.size(), |pos| self.number(pos));
        Position { numbers, mines: self.spec.mines }
    }

    /// Returns the move that the player means by opening `pos`: a chord if it is already open.
    pub(crate) fn open_or_chord(&self, pos: Pos) -> MoveKind {
        if self.tiles[pos] == Tile::Open { MoveKind::Chord } else { MoveKind::Open }
    }
}
