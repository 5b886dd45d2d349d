//! The picture of a game that stands beside the menu.

use grid_core::{Hints, Lang, OptionValues, Pos, Screen, Size};

use super::appearance::Appearance;
use super::palette::Palette;
use super::panel::{self, Paragraph};
use super::{Layout, Mark, Picture};
use crate::rules::Game;
use crate::text;

/// Fills `screen` with `game` and its `marks`, or with the middle of it if the field is too large.
pub(crate) fn draw(game: &Game, marks: Vec<(Pos, Mark)>, lang: Lang, screen: &mut Screen) {
    let appearance = Appearance {
        lang,
        palette: Palette::of(screen.scheme()),
        tile_size: None,
        is_large_window: true,
        is_sample: true,
        shows_odds: false,
    };
    let field = game.size();
    let layout = Layout::new(field, screen.size(), Size::default(), appearance);
    let view = layout.view_size;
    let top_left = Pos::new((field.width - view.width) / 2, (field.height - view.height) / 2);
    let settings = OptionValues::default();
    let mut picture = Picture::new(game, &settings, game.spec().middle());
    picture.hides_selection = true;
    picture.marks.extend(marks);
    let layout = layout.scrolled_to(top_left);
    picture.draw(layout, screen);
    let mut legend = Vec::new();
    for (mark, words) in
        [(Mark::Safe, text::board::SAFE_LEGEND), (Mark::Mine, text::board::MINE_LEGEND)]
    {
        if picture.marks.values().any(|&other| other == mark) {
            legend.push(lang.of(words));
        }
    }
    panel::draw(&[Paragraph::plain(legend.join("   "))], Hints::default(), layout, screen);
}
