//! The large view: coloured tiles that grow with the window.

use grid_core::{Dir, Pos, Scheme, Screen, Size, Style};

use super::palette;
use crate::rules::{BLANK, Board};

/// The rows below the board: the prompt and a tip.
const FOOT: usize = 2;

const ROOM_FOR_DIGITS: Size = Size::new(16, 7);

/// Where the tiles go.
pub(super) struct Layout {
    corner: Pos,
    tile: Size,
    /// From one tile to the next.
    pitch: Size,
    /// The first row below the board.
    pub(super) bottom: usize,
}

pub(super) fn needs(size: Size) -> Size {
    Size::new(size.width * 5, size.height + FOOT)
}

impl Layout {
    /// The largest tiles that fit, about square, with the board in the middle.
    pub(super) fn new(size: Size, room: Size) -> Self {
        let free = Size::new(room.width, room.height.saturating_sub(FOOT));
        let with_gaps = |rows: usize| {
            let tile = Size::new(2 * rows + 2, rows);
            (tile, Size::new(tile.width + 2, rows + 1))
        };
        let extent = |(tile, pitch): (Size, Size)| {
            let width = (size.width - 1) * pitch.width + tile.width;
            Size::new(width, (size.height - 1) * pitch.height + tile.height)
        };
        // An odd number of rows keeps the number in the middle.
        let mut choices = [9, 7, 5, 3, 2, 1].into_iter().map(with_gaps);
        let tightest = (Size::new(4, 1), Size::new(5, 1));
        let choice = choices.find(|&it| free.holds(extent(it))).unwrap_or(tightest);
        let Size { width, height } = extent(choice);
        let corner =
            Pos::new(free.width.saturating_sub(width) / 2, free.height.saturating_sub(height) / 2);
        let bottom = (corner.y + height + 1).min(free.height);
        Self { corner, tile: choice.0, pitch: choice.1, bottom }
    }

    pub(super) fn cell_at(&self, click: Pos) -> Option<Pos> {
        let (x, y) = (click.x.checked_sub(self.corner.x)?, click.y.checked_sub(self.corner.y)?);
        Some(Pos::new(x / self.pitch.width, y / self.pitch.height))
    }

    /// `tip` is the tile to slide next, and the way of the key that does it.
    pub(super) fn draw(
        &self,
        board: &Board,
        tip: Option<(Pos, Dir)>,
        scheme: Scheme,
        screen: &mut Screen,
    ) {
        let Size { width, height } = self.tile;
        for (pos, &tile) in board.tiles().iter() {
            let left = self.corner.x + pos.x * self.pitch.width;
            let top = self.corner.y + pos.y * self.pitch.height;
            let middle = top + (height - 1) / 2;
            if tile == BLANK {
                let (mark, style) = match tip {
                    Some((_, dir)) => (arrows(dir), Style::PLAIN.bold()),
                    None => ("*", Style::PLAIN.dim()),
                };
                screen.gotoxy(left, middle).paint(&format!("{mark:^width$}"), style);
                continue;
            }
            let (style, ink) = styles(board, pos, scheme, screen.has_colour());
            for y in top..top + height {
                screen.gotoxy(left, y).paint(&" ".repeat(width), style);
            }
            let is_home = board.home(tile) == pos;
            if self.tile.holds(ROOM_FOR_DIGITS) && screen.has_colour() {
                let number = tile.to_string();
                let indent = (width - Screen::digits_size(&number).width) / 2;
                screen.gotoxy(left + indent, middle - 2).digits(&number, ink);
            } else {
                let label = if is_home { format!("[{tile}]") } else { tile.to_string() };
                let style =
                    if tip.is_some_and(|tip| tip.0 == pos) { style.underline() } else { style };
                let indent = (width + 1 - label.len()) / 2;
                screen.gotoxy(left + indent, middle).paint(&label, style.bold());
            }
        }
    }
}

fn arrows(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "^^",
        Dir::Down => "vv",
        Dir::Left => "<<",
        Dir::Right => ">>",
    }
}

/// The tile at `pos`, and a block of its large digits.
fn styles(board: &Board, pos: Pos, scheme: Scheme, has_colour: bool) -> (Style, Style) {
    let home = board.home(board.tiles()[pos]);
    let (paper, ink) = palette::tile(scheme, home.x.min(home.y), home == pos);
    let face = if has_colour { Style::PLAIN.bg(paper).fg(ink) } else { Style::PLAIN.reverse() };
    (face, Style::PLAIN.bg(ink))
}
