//! The picture of a game that stands beside the menu.

use grid_core::{Lang, OptionValues, Pos, Screen, Size};

use super::appearance::Appearance;
use super::palette::Palette;
use super::{Layout, Picture};
use crate::rules::Game;

/// Fills `screen` with `game`, or with the middle of it if the field is too large.
pub(crate) fn draw(game: &Game, lang: Lang, screen: &mut Screen) {
    let appearance = Appearance {
        lang,
        palette: Palette::of(screen.scheme()),
        tile_size: None,
        is_large_window: true,
        is_sample: true,
    };
    let field = game.size();
    let layout = Layout::new(field, screen.size(), Size::default(), appearance);
    let view = layout.view_size;
    let top_left = Pos::new((field.width - view.width) / 2, (field.height - view.height) / 2);
    let settings = OptionValues::default();
    let mut picture = Picture::new(game, &settings, game.spec().middle());
    picture.hides_selection = true;
    picture.draw(layout.scrolled_to(top_left), screen);
}
