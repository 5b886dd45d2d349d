//! The tiles, and how they slide.

use grid_core::{Choices, Dice, Dir, Grid, Journal, Lang, Measure, Outcome, Pos, Rules, Size};

pub(crate) const BLANK: u8 = 0;
pub(crate) const LONGEST_SIDE: usize = 10;
pub(crate) const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

/// The tiles from 1 up and the blank, always in an order that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(super) tiles: Grid<u8>,
    blank: Pos,
    /// In a game for the fewest moves, the best solution that was known when it was dealt.
    pub(crate) target: Option<usize>,
}

/// One tile slides this way into the blank, so the blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(pub(crate) Dir);

impl Move {
    pub(crate) fn of_blank(dir: Dir) -> Self {
        Self(dir.opposite())
    }

    pub(crate) fn reversed(self) -> Self {
        Self(self.0.opposite())
    }
}

impl Board {
    /// The tiles in order, and then the blank.
    pub(crate) fn solved(size: Size) -> Self {
        Self::of(Grid::from_fn(size, |pos| ((size.index(pos) + 1) % size.area()) as u8))
    }

    /// A board whose `tiles` are known to be in an order that can be solved.
    pub(crate) fn of(tiles: Grid<u8>) -> Self {
        let blank = tiles.iter().find(|(_, tile)| **tile == BLANK).map(|(pos, _)| pos);
        Self { tiles, blank: blank.unwrap_or_default(), target: None }
    }

    /// Any unsolved board with the blank at the bottom right, each as likely as the next.
    pub(crate) fn deal(size: Size, seed: u64) -> Self {
        let (mut board, mut dice) = (Self::solved(size), Dice::new(seed));
        while board.is_solved() {
            dice.shuffle(&mut board.tiles.cells_mut()[..size.area() - 1]);
            if !board.is_solvable() {
                board.tiles.cells_mut().swap(0, 1);
            }
        }
        board
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    pub(crate) fn tiles(&self) -> &Grid<u8> {
        &self.tiles
    }

    pub(crate) fn blank(&self) -> Pos {
        self.blank
    }

    /// Where `tile` belongs.
    pub(crate) fn home(&self, tile: u8) -> Pos {
        let size = self.size();
        size.pos(if tile == BLANK { size.area() } else { tile.into() } - 1)
    }

    /// Where `tile` is.
    pub(crate) fn place(&self, tile: u8) -> Pos {
        self.size().pos(self.tiles.cells().iter().position(|&it| it == tile).unwrap_or_default())
    }

    pub(crate) fn is_home(&self, tile: u8) -> bool {
        self.tiles[self.home(tile)] == tile
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.tiles
            .cells()
            .iter()
            .zip(1..self.size().area())
            .all(|(&tile, n)| n == usize::from(tile))
    }

    /// The place of the tile that `step` would slide, if there is one.
    pub(crate) fn mover(&self, step: Move) -> Option<Pos> {
        self.size().step(self.blank, step.0.opposite())
    }

    /// The moves that bring the blank to `pos`, if that is in its row or column.
    pub(crate) fn moves_to(&self, pos: Pos) -> Vec<Move> {
        let Pos { x, y } = self.blank;
        let (dir, count) = match pos {
            _ if !self.size().contains(pos) || (pos.x != x && pos.y != y) => return Vec::new(),
            _ if pos.x < x => (Dir::Left, x - pos.x),
            _ if pos.x > x => (Dir::Right, pos.x - x),
            _ if pos.y < y => (Dir::Up, y - pos.y),
            _ => (Dir::Down, pos.y - y),
        };
        vec![Move::of_blank(dir); count]
    }

    /// Each move is a swap that takes the blank one step. So the swaps that would sort the board
    /// and the blank's steps to its home must be both even or both odd, and that is enough.
    pub(super) fn is_solvable(&self) -> bool {
        let size = self.size();
        let homes: Vec<_> = self.tiles.cells().iter().map(|&t| size.index(self.home(t))).collect();
        let swaps = (0..homes.len()).map(|i| homes[..i].iter().filter(|&&h| h > homes[i]).count());
        (swaps.sum::<usize>() + distance(self.blank, self.home(BLANK))).is_multiple_of(2)
    }
}

/// The moves when a run of tiles that go the same way counts as one.
pub(crate) fn slides(moves: &[Move]) -> usize {
    moves.chunk_by(Move::eq).count()
}

/// The steps between two cells.
pub(crate) fn distance(a: Pos, b: Pos) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

impl Rules for Board {
    type Move = Move;
    const NAME: &str = "slide15";
    const FORMAT: u32 = 2;
    const MEASURES: &[Measure] = &[Measure::new("excess", ["점수", "score"], 0).lowest().charted()];

    fn play(&mut self, &step: &Move) -> bool {
        let Some(from) = self.mover(step) else { return false };
        self.tiles[self.blank] = std::mem::replace(&mut self.tiles[from], BLANK);
        self.blank = from;
        true
    }

    fn outcome(&self) -> Outcome {
        if self.is_solved() { Outcome::Won } else { Outcome::Unfinished }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self::deal(self.size(), seed)
    }

    fn kind(&self) -> String {
        self.size().to_string() + self.target.map_or("", |_| " fewest")
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        kind.replace("fewest", lang.pick("최소 이동", "fewest moves"))
    }

    /// The target takes the solver to find.
    fn next_kind(&self) -> Option<Choices> {
        self.target.map(|_| Choices::of(&[("fewest", "true")]).with("size", self.size()))
    }

    fn undo_is_free(&self) -> bool {
        self.target.is_some()
    }

    fn format(&self) -> u32 {
        if self.target.is_some() { 2 } else { 1 }
    }

    fn measure(game: &Journal<Self>) -> Vec<Option<f64>> {
        let target = game.start().target.filter(|_| game.is_over());
        vec![target.map(|target| game.line().len() as f64 - target as f64)]
    }
}
