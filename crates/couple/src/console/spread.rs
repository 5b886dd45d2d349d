//! The screen of a game with a deck. Words need the whole width, so the text goes above and below.

use grid_core::{Pos, Screen, Size, Style, Table, View, clip, pad, width};

use super::cards::Layout;
use super::{CoupleConsole, Look, Phase, lines, notes};
use crate::rules::{Faces, Game, deck_title};
use crate::{learning, text};

/// The rows above the cards and below them, each with a free one.
const HEAD: usize = 3;
const FOOT: usize = 3;
/// The text is this wide where the window allows, however small the board.
const TEXT_WIDTH: usize = 76;
const GAP: &str = "   ";

pub(super) fn needs(board: Size) -> Size {
    Size::new(60, HEAD + 2 * board.height - 1 + FOOT)
}

struct Spread {
    cards: Layout,
    /// The corner of the text above the cards.
    corner: Pos,
    columns: usize,
    /// The first row of the text below them.
    foot: usize,
}

impl Spread {
    fn of(table: &Table<CoupleConsole>) -> Self {
        let (room, game) = (table.room(), table.state());
        let faces = game.faces.as_deref().map_or(&[][..], Faces::texts);
        let least_columns = TEXT_WIDTH.min(room.width - 2);
        let mut cards = fitted(table, faces, FOOT);
        // A face that is shortened gets the rows to be shown whole.
        let longest = faces.iter().map(|face| lines::wrap(face, least_columns).len()).max();
        let is_short = faces.iter().any(|face| cards.lines(face).1);
        let foot = longest.filter(|_| is_short).map_or(FOOT, |rows| FOOT.max(rows + 1));
        if foot > FOOT {
            cards = fitted(table, faces, foot);
        }
        let size = cards.size();
        let columns = least_columns.max(size.width - 4);
        let top = room.height.saturating_sub(HEAD + size.height + foot).div_ceil(2);
        cards.place_at(Pos::new(room.width.saturating_sub(size.width) / 2, top + HEAD));
        let corner = Pos::new((room.width - columns) / 2, top);
        Self { cards, corner, columns, foot: top + HEAD + size.height + 1 }
    }
}

/// In the classic view the cards are as large as their text needs, and in the large one larger.
fn fitted(table: &Table<CoupleConsole>, faces: &[String], foot: usize) -> Layout {
    let room = Size::new(table.room().width, table.room().height.saturating_sub(HEAD + foot));
    let words = faces.iter().flat_map(|face| face.split(' ')).map(width);
    let mut layout = Layout::largest(table.state().cards.size(), room, words.max().unwrap_or(0));
    let least = if View::of(table) == View::Large { Size::new(24, 7) } else { Size::new(10, 3) };
    let widest = faces.iter().map(|face| width(face) + 4).max().unwrap_or(0);
    let columns = layout.card.width.min(widest.next_multiple_of(2).clamp(least.width, 40));
    let tallest = faces.iter().map(|face| lines::wrap(face, columns.saturating_sub(2)).len()).max();
    let tallest = tallest.unwrap_or(1);
    let rows = layout.card.height.min(tallest.max(least.height));
    // An odd height puts a line in the very middle.
    let rows = if rows > tallest.max(2) { rows - (1 - rows % 2) } else { rows };
    layout.card = Size::new(columns, rows);
    layout
}

pub(super) fn card_at(cell: Pos, table: &Table<CoupleConsole>) -> Option<Pos> {
    Spread::of(table).cards.card_at(cell)
}

pub(super) fn draw(console: &CoupleConsole, table: &Table<CoupleConsole>, screen: &mut Screen) {
    let spread = Spread::of(table);
    spread.cards.draw(console, table, screen);
    spread.draw_figures(table, screen);
    screen.gotoxy(spread.corner.x, spread.corner.y + 1);
    match table.state().setup.is_duel() {
        true => spread.draw_sides(console, table, screen),
        false => {
            _ = screen.paint(
                &clip(&notes::score(console, table).join(GAP), spread.columns),
                Style::PLAIN.dim(),
            )
        }
    }
    spread.draw_foot(console, table, screen);
}

impl Spread {
    fn draw_figures(&self, table: &Table<CoupleConsole>, screen: &mut Screen) {
        let (game, lang, Pos { x, y }) = (table.state(), table.lang(), self.corner);
        let counts =
            [text::attempts(lang, game.attempts), text::cards_left(lang, game.cards_left())]
                .join(GAP);
        // As wide as it will grow, so that the rest keeps still.
        let timer =
            notes::timer(table).map(|it| pad(&format!("{GAP}{it}"), 17)).unwrap_or_default();
        let left = self.columns.saturating_sub(width(&counts) + width(&timer));
        let name = game.faces.as_ref().map(|faces| faces.deck.name()).unwrap_or_default();
        screen
            .gotoxy(x, y)
            .paint(&clip(deck_title(&name, lang), left.saturating_sub(2)), Style::PLAIN.bold());
        screen.gotoxy(x + left, y).print(&counts).paint(&timer, Style::PLAIN.bold());
    }

    fn draw_sides(
        &self,
        console: &CoupleConsole,
        table: &Table<CoupleConsole>,
        screen: &mut Screen,
    ) {
        let (game, lang) = (table.state(), table.lang());
        let each = self.columns / game.scores().len();
        let names: Vec<_> = (0..game.scores().len()).map(|it| text::side(lang, game, it)).collect();
        let is_crowded =
            names.iter().any(|name| width(name) + width(&text::pairs(lang, 10)) + 4 > each);
        for (side, (name, &pairs)) in names.iter().zip(game.scores()).enumerate() {
            let score = if is_crowded { pairs.to_string() } else { text::pairs(lang, pairs) };
            let name = clip(name, each.saturating_sub(width(&score) + 4));
            let is_to_move = console.turn(table) == Some(side);
            let (mark, style) =
                if is_to_move { ('>', Style::PLAIN.reverse()) } else { (' ', Style::PLAIN) };
            screen.gotoxy(self.corner.x + side * each, self.corner.y + 1);
            screen.paint(&format!("{mark}{name}  {score} "), style);
        }
    }

    fn draw_foot(
        &self,
        console: &CoupleConsole,
        table: &Table<CoupleConsole>,
        screen: &mut Screen,
    ) {
        let (game, lang) = (table.state(), table.lang());
        let strong = notes::ending(table)
            .or(console.countdown().map(|seconds| text::preview(lang, seconds)));
        let whole = self.shortened_face(console, table).filter(|_| strong.is_none());
        let style = if strong.is_some() { Style::PLAIN.bold() } else { Style::PLAIN };
        let mut rows = match whole {
            Some(face) => lines::wrap(&face, self.columns),
            None => {
                let words = strong.or_else(|| remark(console, table)).unwrap_or_default();
                lines::fit(&words, Size::new(self.columns, FOOT - 1)).0
            }
        };
        // In a small window a very long face covers cards, but is whole.
        let top = self.foot.min(table.room().height.saturating_sub(rows.len()));
        for (y, row) in (top..).zip(&mut rows) {
            screen.gotoxy(0, y).print(&" ".repeat(table.room().width));
            screen.gotoxy(self.corner.x, y).paint(row, style);
        }
        if rows.len() == 1 {
            let tally = console.tally(game).filter(|_| game.setup.is_duel());
            let line =
                tally.map_or_else(|| notes::keys(table), |wins| tally_line(game, &wins, table));
            let style = if tally.is_some() { Style::PLAIN } else { Style::PLAIN.dim() };
            screen.gotoxy(self.corner.x, top + 1).paint(&clip(&line, self.columns), style);
        }
    }

    /// The face in hand, if its card cannot show all of it: the selected one, or the one just turned.
    fn shortened_face(
        &self,
        console: &CoupleConsole,
        table: &Table<CoupleConsole>,
    ) -> Option<String> {
        let last = table.journal().line().last().map(|flip| flip.0);
        let cards = match console.phase {
            Phase::Person => [Some(console.selected), table.state().up],
            _ => [last, None],
        };
        let shown =
            cards.into_iter().flatten().filter(|&pos| console.look(pos, table) != Look::Hidden);
        shown.map(|pos| table.state().face(pos)).find(|face| self.cards.lines(face).1)
    }
}

/// What the player has most use for just now.
fn remark(console: &CoupleConsole, table: &Table<CoupleConsole>) -> Option<String> {
    let (game, lang) = (table.state(), table.lang());
    let is_race = game.setup.face_up && !game.setup.is_duel();
    let lesson = game.mismatch.filter(|_| is_race).map(|it| text::pair(&game.pair(it.cards[0])));
    let before_play = || {
        let last = notes::last_alone(console, table).filter(|_| is_race);
        let results = last.map(learning::results).unwrap_or_default();
        let missed: Vec<_> = results.into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        text::losses(lang, &game.faces.as_ref()?.losses).or_else(|| text::missed(lang, &missed))
    };
    notes::message(console, table)
        .or(lesson)
        .or_else(|| table.journal().line().is_empty().then(before_play)?)
}

fn tally_line(game: &Game, wins: &[usize], table: &Table<CoupleConsole>) -> String {
    let lang = table.lang();
    let side =
        |side: usize| format!("{} {}", text::side(lang, game, side), text::wins(lang, wins[side]));
    (0..game.scores().len()).map(side).collect::<Vec<_>>().join(", ")
}
