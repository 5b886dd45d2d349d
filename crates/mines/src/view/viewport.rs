//! The selected tile, and the part of the field that is in view.

use grid_core::{Console, Control, Dir, Key, Pos, Table, Words};

use super::{Layout, Look};
use crate::rules::{Game, Tile};

/// The tiles that one notch of the wheel scrolls.
const NOTCH: usize = 3;

const JUMP: Key = Key::Char('g');
const SCREENFUL: Words =
    ["한 화면씩 이동 (휠도 됩니다)", "move by a screenful (the wheel scrolls too)"];

/// The controls that [`Viewport::press`] answers.
pub(crate) const MOVES: [Control; 9] = [
    Control::UP
        .with_keys(&[Key::Char('w'), Key::Arrow(Dir::Up), Key::Char('k'), Key::Char('8')])
        .also_in_replay(),
    Control::LEFT
        .with_keys(&[Key::Char('a'), Key::Arrow(Dir::Left), Key::Char('h'), Key::Char('4')])
        .also_in_replay(),
    Control::DOWN
        .with_keys(&[Key::Char('s'), Key::Arrow(Dir::Down), Key::Char('j'), Key::Char('2')])
        .also_in_replay(),
    Control::RIGHT
        .with_keys(&[Key::Char('d'), Key::Arrow(Dir::Right), Key::Char('l'), Key::Char('6')])
        .also_in_replay(),
    Control::new("far-left", &[Key::Home], ["한 화면 왼쪽", "a screenful left"]).grouped(SCREENFUL),
    Control::new("far-right", &[Key::End], ["한 화면 오른쪽", "a screenful right"])
        .grouped(SCREENFUL),
    Control::new("far-up", &[Key::PageUp], ["한 화면 위", "a screenful up"])
        .grouped(SCREENFUL)
        .also_in_replay(),
    Control::new("far-down", &[Key::PageDown], ["한 화면 아래", "a screenful down"])
        .grouped(SCREENFUL)
        .also_in_replay(),
    Control::new(
        "jump",
        &[JUMP, Key::TAB],
        ["숫자에 닿은 다음 닫힌 칸으로", "go to the next covered tile by a number"],
    ),
];

#[derive(Clone, Copy, Default)]
pub(crate) struct Viewport {
    pub(crate) selected: Pos,
    /// The tile at the top left of the view.
    corner: Pos,
    /// The rows of the words that stand beside the field, if any do.
    side_rows: usize,
}

impl Viewport {
    pub(crate) fn with_side(side_rows: usize) -> Self {
        Self { side_rows, ..Self::default() }
    }

    pub(crate) fn layout<C: Console<Rules = Game>>(self, table: &Table<C>) -> Layout {
        Layout::new(table.state().size(), Look::of(table), self.corner, self.side_rows)
            .showing(self.selected, false)
    }

    pub(crate) fn select(&mut self, tile: Pos, layout: Layout) {
        (self.selected, self.corner) = (tile, layout.showing(tile, true).corner);
    }

    /// Selects the tile in `cell` without scrolling, so that it stays under the pointer.
    pub(crate) fn point(&mut self, cell: Pos, layout: Layout) -> Option<Pos> {
        layout.tile_at(cell).inspect(|&tile| (self.selected, self.corner) = (tile, layout.corner))
    }

    /// Scrolls as little as will show each of `tiles` in turn, so the last is sure to show.
    pub(crate) fn show(&mut self, tiles: impl Iterator<Item = Pos>, layout: Layout) {
        let layout = tiles.fold(layout, |layout, tile| layout.showing(tile, true));
        (self.corner, self.selected) = (layout.corner, layout.nearest_in_view(self.selected));
    }

    pub(crate) fn scroll(&mut self, dir: Dir, layout: Layout) {
        self.show([].into_iter(), layout.scrolled(dir, NOTCH));
    }

    /// Acts on one of [`MOVES`], or returns false.
    pub(crate) fn press(&mut self, key: Key, game: &Game, layout: Layout) -> bool {
        let (size, from) = (game.size(), self.selected);
        let walk = |dir, steps| (0..steps).fold(from, |pos, _| size.step(pos, dir).unwrap_or(pos));
        let tile = match (key, key.dir()) {
            (_, Some(dir)) => walk(dir, 1),
            (Key::Home, _) => walk(Dir::Left, layout.view.width),
            (Key::End, _) => walk(Dir::Right, layout.view.width),
            (Key::PageUp, _) => walk(Dir::Up, layout.view.height),
            (Key::PageDown, _) => walk(Dir::Down, layout.view.height),
            (JUMP, _) => (1..=size.area())
                .map(|ahead| size.pos((size.index(from) + ahead) % size.area()))
                .find(|&pos| game.tile(pos) == Tile::Covered && game.touches_a_number(pos))
                .unwrap_or(from),
            _ => return false,
        };
        self.select(tile, layout);
        true
    }
}
