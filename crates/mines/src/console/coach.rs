//! Puts a position to the solver for its odds and a tip, and words what comes back.

use grid_core::{Cancel, Lang, Pos, Style};

use super::walk::Walk;
use crate::autoplay::first_tile;
use crate::proof::{Goal, Reason, Tip};
use crate::rules::{Game, MoveKind, Promise, Tile};
use crate::solver::{Chances, Notes, Position, Solver};
use crate::text;
use crate::view::panel::STRONG;

/// All that the solver is told, which is only what the player sees.
pub(super) struct Question {
    position: Position,
    flags: Vec<Pos>,
    near: Pos,
    /// Where to begin, if the mines are still to be laid.
    first: Option<Pos>,
    pub(super) wants_odds: bool,
    /// What the tip is to arrive at, if one is wanted.
    pub(super) goal: Option<Goal>,
}

#[derive(Default)]
pub(crate) struct Advice {
    pub(super) chances: Option<Chances>,
    pub(super) walk: Option<Walk>,
}

impl Question {
    pub(super) fn about(game: &Game, near: Pos) -> Self {
        let (position, flags) = (game.position(), game.flags());
        let first = game.field().is_none().then(|| first_tile(game.size(), Promise::Empty));
        Self {
            goal: Some(Goal::of_player(&flags)),
            position,
            flags,
            near,
            first,
            wants_odds: false,
        }
    }

    pub(super) fn answer(self, cancel: &Cancel) -> Advice {
        let (mut solver, mut notes) = (Solver::default(), Notes::new(&self.position));
        let Ok(mut odds) = solver.odds(&mut notes) else { return Advice::default() };
        if self.first.is_some() {
            odds.risks.cells_mut().fill(Some(0.0));
        }
        let tip = self.goal.filter(|_| !cancel.is_set()).and_then(|goal| match self.first {
            Some(pos) => {
                Some(Tip { pos, is_mine: false, is_wrong_flag: false, reason: Reason::FirstTile })
            }
            None => Tip::find(&mut solver, &self.position, &odds, &self.flags, (goal, self.near)),
        });
        let chances = (self.wants_odds && !cancel.is_set()).then(|| {
            let best = match &tip {
                _ if odds.tiles_at(0.0).next().is_some() => None,
                Some(Tip { pos, reason: Reason::Guess { .. }, .. }) => Some(*pos),
                _ => solver.best(&mut notes).ok().flatten(),
            };
            Chances { odds, best }
        });
        Advice { chances, walk: tip.map(Walk::new) }
    }
}

impl Advice {
    /// The lines under the field.
    pub(super) fn words(&self, game: &Game, selected: Pos, lang: Lang) -> Vec<(String, Style)> {
        let mut lines = self.walk.as_ref().map_or(Vec::new(), |walk| walk.words(lang));
        if let Some(chances @ Chances { odds, .. }) = &self.chances {
            let risk =
                odds.risks[selected].map(|risk| text::risk_of(lang, selected, risk, odds.exact));
            lines.extend(
                risk.map(|text| (text, if lines.is_empty() { STRONG } else { Style::PLAIN })),
            );
            let far = game
                .size()
                .positions()
                .find(|&pos| game.tile(pos) != Tile::Open && !game.touches_a_number(pos));
            lines.push((text::odds_key(lang, chances, far), Style::PLAIN));
        }
        lines
    }
}

/// What playing `tip` does to its tile. A wrong flag only comes off.
pub(super) fn acts_of(tip: &Tip, game: &Game) -> &'static [MoveKind] {
    match (tip.is_mine || tip.is_wrong_flag, game.tile(tip.pos)) {
        (true, _) => &[MoveKind::Flag],
        (false, Tile::Flagged) => &[MoveKind::Flag, MoveKind::Open],
        (false, _) => &[MoveKind::Open],
    }
}
