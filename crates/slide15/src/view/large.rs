//! The large view: coloured tiles that grow with the window.

use grid_core::{Dir, Pos, Scheme, Screen, Size, Style, clip, width};

use super::marks::{Caption, Marks};
use super::palette;
use crate::rules::{BLANK, Board};

/// The rows of a [`Caption`].
const FOOT: usize = 3;

/// Between the board and the panel beside it.
const MARGIN: usize = 4;
const WIDEST_PANEL: usize = 31;

const ROOM_FOR_DIGITS: Size = Size::new(16, 7);

/// A tile's size and the step to the next, largest first. Odd sides put a single digit in the
/// middle, but block digits are an even number of columns wide.
const TILES: [(Size, Size); 8] = [
    (Size::new(20, 9), Size::new(22, 10)),
    (Size::new(16, 7), Size::new(18, 8)),
    (Size::new(11, 5), Size::new(13, 6)),
    (Size::new(7, 3), Size::new(9, 4)),
    (Size::new(7, 3), Size::new(8, 3)),
    (Size::new(5, 1), Size::new(7, 2)),
    (Size::new(5, 1), Size::new(6, 2)),
    (Size::new(5, 1), Size::new(6, 1)),
];
const TIGHTEST: (Size, Size) = (Size::new(4, 1), Size::new(5, 1));

/// Where the tiles go.
pub(crate) struct Layout {
    corner: Pos,
    tile: Size,
    pitch: Size,
    /// The first row of the caption.
    bottom: usize,
    /// The corner and the size of the room beside the board, if there is enough.
    pub(crate) panel: Option<(Pos, Size)>,
}

pub(crate) fn needs(size: Size) -> Size {
    Size::new(size.width * TIGHTEST.1.width, size.height + FOOT)
}

impl Layout {
    /// The largest tiles that fit, if possible beside a `panel` of at least this size.
    pub(crate) fn new(size: Size, room: Size, panel: Size) -> Self {
        let free = Size::new(room.width, room.height.saturating_sub(FOOT));
        let extent = |(tile, pitch): (Size, Size)| {
            let width = (size.width - 1) * pitch.width + tile.width;
            Size::new(width, (size.height - 1) * pitch.height + tile.height)
        };
        let largest = |beside: usize| {
            TILES.into_iter().find(|&it| {
                extent(it).width + beside <= free.width && extent(it).height <= free.height
            })
        };
        let with_panel = largest(MARGIN + panel.width);
        let (tile, pitch) = with_panel.or_else(|| largest(0)).unwrap_or(TIGHTEST);
        let board = extent((tile, pitch));
        let beside =
            with_panel.map_or(0, |_| (free.width - board.width).min(MARGIN + WIDEST_PANEL));
        let height = board.height.max(with_panel.map_or(0, |_| panel.height.min(free.height)));
        let corner = Pos::new(
            free.width.saturating_sub(board.width + beside) / 2,
            free.height.saturating_sub(height) / 2,
        );
        let panel = with_panel.map(|_| {
            (
                Pos::new(corner.x + board.width + MARGIN, corner.y),
                Size::new(beside - MARGIN, height),
            )
        });
        Self { corner, tile, pitch, bottom: (corner.y + height + 1).min(free.height), panel }
    }

    pub(crate) fn cell_at(&self, click: Pos) -> Option<Pos> {
        let (x, y) = (click.x.checked_sub(self.corner.x)?, click.y.checked_sub(self.corner.y)?);
        Some(Pos::new(x / self.pitch.width, y / self.pitch.height))
    }

    fn corner_of(&self, pos: Pos) -> Pos {
        Pos::new(
            self.corner.x + pos.x * self.pitch.width,
            self.corner.y + pos.y * self.pitch.height,
        )
    }

    pub(crate) fn draw(&self, board: &Board, marks: Marks, scheme: Scheme, screen: &mut Screen) {
        for (pos, &tile) in board.tiles().iter() {
            if tile == BLANK {
                let (mark, style) = match marks.next {
                    Some((_, dir)) => (arrows(dir), Style::PLAIN.bold()),
                    None => ("*", Style::PLAIN.dim()),
                };
                self.label(pos, mark, style, screen);
            } else {
                self.draw_tile(board, pos, marks, scheme, screen);
            }
        }
        for &tile in marks.stage.iter().flat_map(|stage| &stage.tiles) {
            self.mark_home(board, tile, scheme, screen);
        }
    }

    fn draw_tile(
        &self,
        board: &Board,
        pos: Pos,
        marks: Marks,
        scheme: Scheme,
        screen: &mut Screen,
    ) {
        let (tile, Pos { x: left, y: top }) = (board.tiles()[pos], self.corner_of(pos));
        let (home, Size { width, height }) = (board.home(tile), self.tile);
        let colours = match marks.has(tile) {
            true => palette::marked(scheme),
            false => palette::tile(scheme, home.x.min(home.y), home == pos),
        };
        let face = face(colours, screen);
        for row in 0..height {
            // With no gap between rows, a line sets the tiles apart.
            let is_edge = height > 1 && row + 1 == self.pitch.height;
            screen
                .gotoxy(left, top + row)
                .paint(&" ".repeat(width), if is_edge { face.underline() } else { face });
        }
        let (number, is_next) = (tile.to_string(), marks.next.is_some_and(|next| next.0 == pos));
        if self.tile.holds(ROOM_FOR_DIGITS) && screen.has_colour() {
            let indent = (width - Screen::digits_size(&number).width) / 2;
            screen
                .gotoxy(left + indent, top + height / 2 - 2)
                .digits(&number, Style::PLAIN.bg(colours.1));
        } else {
            let label = match (marks.has(tile), home == pos) {
                (true, _) => format!(">{tile}<"),
                (_, true) => format!("[{tile}]"),
                _ => number,
            };
            self.label(pos, &label, if is_next { face.underline() } else { face }.bold(), screen);
        }
    }

    fn label(&self, pos: Pos, text: &str, style: Style, screen: &mut Screen) {
        let Pos { x, y } = self.corner_of(pos);
        screen
            .gotoxy(x + (self.tile.width - text.len()) / 2, y + self.tile.height / 2)
            .paint(text, style);
    }

    /// A tag in the corner of the tile's home, or where there is no room, brackets around it.
    fn mark_home(&self, board: &Board, tile: u8, scheme: Scheme, screen: &mut Screen) {
        let (Pos { x, y }, style) =
            (self.corner_of(board.home(tile)), face(palette::marked(scheme), screen).bold());
        if self.tile.height > 1 {
            screen.gotoxy(x, y).paint(&format!("({tile})"), style);
        } else {
            screen.gotoxy(x.saturating_sub(1), y).paint("(", style);
            screen.gotoxy(x + self.tile.width, y).paint(")", style);
        }
    }

    pub(crate) fn draw_caption(&self, caption: Caption, screen: &mut Screen) {
        let columns = screen.size().width;
        let middle = |width: usize| columns.saturating_sub(width) / 2;
        let lines = [(caption.headline, Style::PLAIN.bold()), (caption.detail, Style::PLAIN)];
        for (y, (line, style)) in (self.bottom..).zip(lines) {
            screen.gotoxy(middle(width(&line)), y).paint(&clip(&line, columns), style);
        }
        let keys = caption.keys.within(columns);
        keys.draw(screen.gotoxy(middle(keys.width()), self.bottom + 2), Style::PLAIN.dim());
    }
}

fn arrows(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "^^^",
        Dir::Down => "vvv",
        Dir::Left => "<<<",
        Dir::Right => ">>>",
    }
}

fn face((paper, ink): palette::Colours, screen: &Screen) -> Style {
    if screen.has_colour() { Style::PLAIN.bg(paper).fg(ink) } else { Style::PLAIN.reverse() }
}
