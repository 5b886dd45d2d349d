//! Says why a click is one of the fewest that clear a board, or why it is not.

use grid_core::{Pos, Rules};

use super::{Explanation, Sentence, Sign};
use crate::lessons::fewest_clicks;
use crate::rules::{Game, Move, MoveKind};
use crate::text::speed as text;

/// Gives the reason for `click`, which is the first of a shortest plan for `game`.
pub(super) fn reason_for(game: &Game, click: &Move) -> Sentence {
    let is_empty = game.field().is_some_and(|field| field.number(click.pos) == Some(0));
    let opened = game.targets(click.kind, click.pos).len();
    let mut sentence = Sentence::new(|lang| match click.kind {
        MoveKind::Flag | MoveKind::FlagChord => text::flag_pays(lang),
        MoveKind::Chord => text::chord_opens(lang, opened),
        MoveKind::Open if is_empty => text::opening_first(lang),
        MoveKind::Open => text::plain_click(lang),
    });
    sentence.subjects.extend(known_sign(game, click));
    sentence.pointing_at(click.pos)
}

/// Judges any `click` that does something.
pub(super) fn about_click(game: &Game, click: &Move) -> Explanation {
    let is_mine = game.is_mine(click.pos);
    if is_mine != (click.kind == MoveKind::Flag) {
        let mut sentence = Sentence::new(text::marks).pointing_at(click.pos);
        sentence.subjects.extend(known_sign(game, click));
        return Explanation::new(|lang| text::wrong_kind(lang, is_mine), vec![sentence]);
    }

    let mut after = game.clone();
    after.play(click);
    let fewest = fewest_clicks(game).len();
    let with_click = 1 + fewest_clicks(&after).len();
    if with_click == fewest {
        return Explanation::new(text::good_click, vec![reason_for(game, click)]);
    }
    let mut sentence = Sentence::new(|lang| text::why_wasted(lang, click.kind));
    sentence.subjects.extend(known_sign(game, click));
    let sentences = vec![sentence.pointing_at(click.pos)];
    Explanation::new(|lang| text::wasted_click(lang, with_click, fewest), sentences)
}

/// Returns the mark that the clicked tile has in these lessons, unless it is open.
fn known_sign(game: &Game, click: &Move) -> Option<(Pos, Sign)> {
    let is_mine = game.is_mine(click.pos);
    game.number(click.pos).is_none().then_some((click.pos, Sign::mine_or_safe(is_mine)))
}
