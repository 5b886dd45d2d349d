//! Positions, directions, sizes and grids.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use anyhow::{Error, Result, bail};

use crate::excerpt;

/// A column and a row, from 0 at the top left. Written `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Pos {
    /// Column `x` of row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }
}

/// One of the four directions on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that points the other way.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A width and a height. Written `WxH`, and read from that or from one number for a square.
///
/// ```
/// use grid_core::{Dir, Pos, Size};
///
/// let size: Size = "4".parse()?;
/// assert_eq!(size.step(Pos::new(0, 0), Dir::Right), Some(Pos::new(1, 0)));
/// assert_eq!(size.step(Pos::new(0, 0), Dir::Up), None);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// `width` columns by `height` rows.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// True if `pos` is inside a grid of this size.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// True if `other` is neither wider nor taller than this size.
    #[inline]
    pub const fn holds(self, other: Self) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    /// The index of `pos` in reading order.
    #[inline]
    pub const fn index(self, pos: Pos) -> usize {
        pos.y * self.width + pos.x
    }

    /// The position at `index` in reading order.
    #[inline]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index % self.width, index / self.width)
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// Every position but `start`, in reading order from the one after it, wrapping around.
    pub fn positions_after(self, start: Pos) -> impl Iterator<Item = Pos> {
        (1..self.area()).map(move |offset| self.pos((self.index(start) + offset) % self.area()))
    }

    /// The position next to `pos` in the direction `dir`, or `None` if that is off the edge.
    #[inline]
    pub fn step(self, pos: Pos, dir: Dir) -> Option<Pos> {
        let Pos { x, y } = pos;
        let next = match dir {
            Dir::Up => Pos::new(x, y.checked_sub(1)?),
            Dir::Down => Pos::new(x, y.checked_add(1)?),
            Dir::Left => Pos::new(x.checked_sub(1)?, y),
            Dir::Right => Pos::new(x.checked_add(1)?, y),
        };
        self.contains(next).then_some(next)
    }

    /// The up to eight positions around `pos`, in reading order.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        const OFFSETS: [(isize, isize); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or the left wraps around to a huge number, which is outside too.
        OFFSETS
            .into_iter()
            .map(move |(dx, dy)| {
                Pos::new(pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy))
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }
}

/// A value for every cell of a rectangle. Indexing outside it is a bug, and panics.
///
/// ```
/// use grid_core::{Dir, Grid, Pos, Size};
///
/// let mut grid = Grid::filled(Size::new(3, 2), '.');
/// let below = grid.size().step(Pos::new(2, 0), Dir::Down).unwrap();
/// grid[below] = '*';
/// assert_eq!(String::from_iter(grid.cells()), ".....*");
/// assert!(std::panic::catch_unwind(|| grid[Pos::new(3, 0)]).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid with each cell worked out from its position, in reading order.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(cell).collect() }
    }

    /// A grid of `cells` in reading order, if they fill it exactly.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        if cells.len() == size.area() { Some(Self { size, cells }) } else { None }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, or `None` outside.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        if self.size.contains(pos) { Some(&self[pos]) } else { None }
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1))
    }

    /// Each cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        assert!(pos.x < self.size.width, "beyond the last column");
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        assert!(pos.x < self.size.width, "beyond the last column");
        &mut self.cells[self.size.index(pos)]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Parses two numbers, each of which may have spaces around it.
fn parse_pair(first: &str, second: &str) -> Option<(usize, usize)> {
    let first = first.trim().parse().ok()?;
    let second = second.trim().parse().ok()?;
    Some((first, second))
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((x, y)) = text.split_once(',')
            && let Some((x, y)) = parse_pair(x, y)
        {
            return Ok(Self::new(x, y));
        }
        bail!("{} is not a place: write X,Y counting from 0, such as 3,4", excerpt(text))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A single number is both the width and the height.
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        if let Some((width, height)) = parse_pair(width, height) {
            return Ok(Self::new(width, height));
        }
        bail!("{} is not a size: write WIDTHxHEIGHT, such as 5x4, or 4 for 4x4", excerpt(text))
    }
}
