//! Draws a field, its frame and the words around it, for every page that shows one.

mod field;
mod frame;
mod layout;
mod palette;
pub(crate) mod panel;
mod tile;
mod viewport;

use std::collections::HashMap;
use std::time::Duration;

use grid_core::{Console, Field, Lang, Pos, Screen, Size, Table};

use crate::rules::Game;
use crate::solver::Chances;
pub(crate) use layout::Layout;
use palette::Palette;
pub(crate) use viewport::{MOVES, Viewport};

pub(crate) const TILES: Field = Field::one_of(
    "tiles",
    ["칸 크기", "Tile size"],
    &[
        ("auto", ["창에 맞춤", "fit the window"]),
        ("tiny", ["아주 작게", "tiny"]),
        ("small", ["작게", "small"]),
        ("medium", ["보통", "medium"]),
        ("large", ["크게", "large"]),
        ("larger", ["더 크게", "larger"]),
        ("huge", ["아주 크게", "huge"]),
    ],
)
.about([
    "창보다 큰 판은 스크롤됩니다",
    "How large the tiles are; a field that does not fit scrolls",
])
.saved_with_game();

pub(crate) const SYMBOLS: Field =
    Field::switch("symbols", ["깃발과 지뢰 기호", "Symbols"]).about([
        "F와 * 대신 기호를 씁니다. 칸이 어긋나면 끄세요",
        "Draw flags and mines as symbols, which some terminals make too wide",
    ]);

/// How the player wants things drawn, and the room for them.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    lang: Lang,
    room: Size,
    palette: &'static Palette,
    /// The cells of a tile, unless the window is to decide.
    tile: Option<Size>,
    has_symbols: bool,
}

impl Look {
    pub(crate) fn of<C: Console>(table: &Table<C>) -> Self {
        Self {
            lang: table.lang(),
            room: table.room(),
            palette: Palette::of(table.scheme()),
            tile: layout::tile_named(table.setting("tiles")),
            has_symbols: table.is_on("symbols"),
        }
    }
}

/// What is laid over a tile. Each has a glyph of its own, so colour is not needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A number that is being spoken of.
    Lit,
    /// A number that cannot be met.
    Failing,
    Safe,
    Mine,
    /// One of the tiles that a step is about, which go by this letter.
    Subject(char),
    /// One of the tiles of an earlier step.
    Cited(char),
    /// A button is held on it.
    Pressed,
    Question,
    /// How often it was clicked, and whether one of those clicks gained nothing.
    Clicked(usize, bool),
}

/// A field in its frame.
pub(crate) struct Picture<'a> {
    pub(crate) game: &'a Game,
    pub(crate) selected: Option<Pos>,
    pub(crate) marks: HashMap<Pos, Mark>,
    pub(crate) chances: Option<&'a Chances>,
    pub(crate) clock: Option<Duration>,
    /// Whether a click on the face deals again.
    pub(crate) face_deals: bool,
    /// Whether the frame names the selected tile, even if the field does not scroll.
    pub(crate) names_place: bool,
}

impl<'a> Picture<'a> {
    pub(crate) fn of(game: &'a Game, selected: Option<Pos>) -> Self {
        let (marks, chances, clock, face_deals, names_place) = Default::default();
        Self { game, selected, marks, chances, clock, face_deals, names_place }
    }

    pub(crate) fn draw(&self, layout: Layout, screen: &mut Screen) {
        frame::draw(self, layout, screen);
        field::draw(self, layout, screen);
    }
}
