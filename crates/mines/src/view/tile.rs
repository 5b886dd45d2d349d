//! What one tile shows.

use grid_core::{Outcome, Pos, Rules, Style};

use super::{Layout, Mark, Picture};
use crate::rules::Tile;
use crate::solver::Chances;
use crate::text::whole_percent;

pub(super) struct Face {
    /// It goes in the middle. A tile too narrow for it drops its first letter.
    pub(super) text: String,
    pub(super) style: Style,
    /// The colour of its block digit, if it is a plain number.
    pub(super) ink: Option<u8>,
}

impl Face {
    fn new(text: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), style, ink: None }
    }

    pub(super) fn of(picture: &Picture, pos: Pos, layout: Layout, has_colour: bool) -> Self {
        let (game, mark) = (picture.game, picture.marks.get(&pos).copied());
        let odds = picture.chances.filter(|_| game.tile(pos) == Tile::Covered);
        let mut face = match mark {
            Some(mark) => marked(mark, plain(picture, pos, layout), pos, layout, has_colour),
            None => odds
                .and_then(|chances| with_odds(chances, picture, pos, layout, has_colour))
                .unwrap_or_else(|| plain(picture, pos, layout)),
        };
        let is_blast = game.blast() == Some(pos);
        if is_blast && (!has_colour || layout.tile.height > 1) {
            face.text = format!(">{}<", face.text);
        }
        let keeps_its_colour = is_blast || mark == Some(Mark::Pressed);
        match (picture.selected == Some(pos), has_colour) {
            (true, false) => face.style = face.style.reverse(),
            (true, true) if !keeps_its_colour => face.style = layout.look.palette.selected.bold(),
            _ => {}
        }
        face
    }
}

fn square(pos: Pos) -> usize {
    (pos.x + pos.y) % 2
}

/// With nothing laid over it.
fn plain(picture: &Picture, pos: Pos, layout: Layout) -> Face {
    let (game, palette) = (picture.game, layout.look.palette);
    let (open, covered) =
        (Style::PLAIN.bg(palette.open[square(pos)]), palette.covered[square(pos)]);
    let (flag, mine) = if layout.look.has_symbols { ('⚑', '✹') } else { ('F', '*') };
    let is_mine = || game.field().is_some_and(|field| field.is_mine(pos));
    match (game.number(pos), game.tile(pos), game.outcome()) {
        (Some(0), ..) => Face::new("", open),
        (Some(number), ..) => {
            let ink = palette.numbers[usize::from(number) - 1];
            Face { ink: Some(ink), ..Face::new(number, open.fg(ink).bold()) }
        }
        (_, _, Outcome::Won) => Face::new(mine, palette.safe.bold()),
        _ if game.blast() == Some(pos) => Face::new(mine, palette.blast.bold()),
        (_, Tile::Flagged, Outcome::Lost) if !is_mine() => {
            Face::new('X', palette.wrong_flag.bold())
        }
        // After a loss, only what went wrong stands out.
        (_, Tile::Flagged, Outcome::Lost) => Face::new(flag, covered.bold()),
        (_, _, Outcome::Lost) if is_mine() => Face::new(mine, covered.bold()),
        (_, Tile::Flagged, _) => Face::new(flag, palette.flag.bold()),
        _ => Face::new('.', covered),
    }
}

fn marked(mark: Mark, plain: Face, pos: Pos, layout: Layout, has_colour: bool) -> Face {
    let palette = layout.look.palette;
    let strong = |style: Style| if has_colour { style.bold() } else { style.bold().underline() };
    let lit = |style| match layout.tile.width {
        2 => Face::new(&plain.text, strong(style)),
        _ => Face::new(format!("[{:1}]", plain.text), strong(style)),
    };
    match mark {
        Mark::Lit => lit(palette.lit),
        Mark::Failing => lit(palette.blast),
        Mark::Safe if plain.text == "X" => Face::new('X', strong(palette.safe)),
        Mark::Safe => Face::new('o', strong(palette.safe)),
        Mark::Mine => Face::new('!', strong(palette.mine)),
        Mark::Subject(letter) => Face::new(letter, strong(palette.subject)),
        Mark::Cited(letter) => Face::new(letter, palette.cited),
        Mark::Pressed => Face::new("", Style::PLAIN.bg(palette.open[square(pos)])),
        Mark::Question => Face::new('?', plain.style.bold()),
        Mark::Clicked(count, false) => Face::new("+".repeat(count.min(2)), strong(palette.subject)),
        Mark::Clicked(count, true) => {
            Face::new("x".repeat(count.min(2)), strong(palette.wrong_flag))
        }
    }
}

/// The tiles far from any number all have one figure, which the panel gives.
fn with_odds(
    chances: &Chances,
    picture: &Picture,
    pos: Pos,
    layout: Layout,
    has_colour: bool,
) -> Option<Face> {
    let (palette, risk, is_best) =
        (layout.look.palette, chances.odds.risks[pos]?, chances.best == Some(pos));
    let percent = whole_percent(risk);
    let text = match (risk, layout.tile.width, is_best) {
        (0.0, ..) => return Some(Face::new('o', palette.safe.bold())),
        (1.0, ..) => return Some(Face::new('!', palette.mine.bold())),
        _ if !is_best && !picture.game.touches_a_number(pos) => return None,
        (_, ..=3, false) => format!(" {percent:02}"),
        (_, ..=3, true) => format!(">{percent:02}"),
        (.., false) => format!("{percent}%"),
        (.., true) => format!(">{percent}%<"),
    };
    let style = match palette.heat(risk) {
        _ if is_best && has_colour => palette.lit.bold(),
        _ if is_best => Style::PLAIN.bold().reverse(),
        // Figures that touch would otherwise read as one.
        heat if layout.tile.width == 2 && square(pos) == 1 => heat.underline(),
        heat => heat,
    };
    Some(Face::new(text, style))
}
