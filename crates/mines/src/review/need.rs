//! Works out what a player had to see to make each move of a game.
//!
//! A model of the player follows the game. It knows whatever single numbers give, and whatever the
//! player's earlier moves showed that they had seen. A move on a tile that it knows needed one
//! number. For any other tile it takes the simplest proof, and remembers what that settles. So a
//! pattern is credited once, to the first move that depends on it, whether or not there are flags.

use grid_core::{Pos, Rules};

use super::judge::record_numbers_opened_from;
use crate::proof::{Goal, Pattern, learn_tile};
use crate::rules::{Game, Move, MoveKind, Tile};
use crate::solver::{Knowledge, Solver, TileState};

/// The budget of one game, in the solver's units of work. Beyond it, only single numbers are named.
const MAX_WORK: usize = 100_000_000;

/// Naming a pattern also goes over the whole field, at this much work for each tile.
const WORK_PER_TILE: usize = 40;

/// What a player had to see to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Pattern(Pattern),
    /// The move was a guess. If a tile was safe, this is the simplest pattern that gave one.
    Guess {
        missed: Option<Pattern>,
    },
    /// It was the first tile, a flag that was removed or not proved, or a move beyond the budget.
    Other,
}

/// The model of a player, which is given the moves of a game one after another.
pub(crate) struct PlayerModel {
    game: Game,
    known: Knowledge,
    solver: Solver,
    /// The work of going over the field, which the solver does not count itself.
    extra_work: usize,
}

impl PlayerModel {
    pub(crate) fn new(start: &Game) -> Self {
        Self {
            game: start.clone(),
            known: Knowledge::new(&start.position()),
            solver: Solver::default(),
            extra_work: 0,
        }
    }

    /// Plays the game's next move, and returns what it needed.
    pub(crate) fn play(&mut self, step: &Move) -> Need {
        let need = self.need_of(step);
        let opened = self.game.targets(step.kind, step.pos);
        self.game.play(step);
        for tile in opened {
            record_numbers_opened_from(tile, &self.game, &mut self.known);
        }
        need
    }

    /// Returns the game as it stands, with a flag on each mine that the player knows and on no other.
    pub(crate) fn game_with_known_flags(&mut self) -> Option<Game> {
        self.deduce_from_single_numbers();
        let field = self.game.field()?.clone();
        Some(Game::from_tiles(field, |pos| match self.known.state(self.known.id(pos)) {
            TileState::Open => Tile::Open,
            TileState::Mine => Tile::Flagged,
            _ => Tile::Covered,
        }))
    }

    /// Lists the tiles that `step` opens or flags, and that the player does not yet know to be right.
    pub(crate) fn unknown_tiles_of(&mut self, step: &Move) -> Vec<Pos> {
        self.deduce_from_single_numbers();
        let mut tiles = match step.kind {
            MoveKind::Flag => vec![step.pos],
            MoveKind::FlagChord => self.game.flag_chord_targets(step.pos),
            MoveKind::Open | MoveKind::Chord => self.game.targets(step.kind, step.pos),
        };
        tiles.retain(|&pos| !proves(&self.known, pos, step));
        tiles
    }

    fn deduce_from_single_numbers(&mut self) {
        while self.known.deduce_from_one() == Ok(true) {}
    }

    fn need_of(&mut self, step: &Move) -> Need {
        let is_before_first_tile = self.known.unknown_count == self.game.size().area();
        let removes_flag = step.kind == MoveKind::Flag && self.game.tile(step.pos) == Tile::Flagged;
        if is_before_first_tile || removes_flag {
            return Need::Other;
        }
        let tiles = self.unknown_tiles_of(step);
        if tiles.is_empty() {
            return Need::Pattern(Pattern::OneNumber);
        }
        if self.solver.work() + self.extra_work > MAX_WORK {
            return Need::Other;
        }
        self.extra_work += WORK_PER_TILE * self.game.size().area();

        // Pairs of numbers prove most tiles, and cost far less than counting does.
        let mut provable = self.known.clone();
        let proves_all =
            |provable: &Knowledge| tiles.iter().all(|&pos| proves(provable, pos, step));
        if provable.deduce_all().is_err()
            || (!proves_all(&provable) && self.solver.mark_certain_tiles(&mut provable).is_err())
        {
            return Need::Other;
        }
        if proves_all(&provable) {
            Need::Pattern(self.learn(&tiles, step))
        } else if step.kind.is_flagging() {
            Need::Other
        } else {
            let had_safe_tile = provable.safe_tile().is_some();
            Need::Guess {
                missed: had_safe_tile.then(|| self.simplest_way_to_a_safe_tile(step.pos)),
            }
        }
    }

    /// Adds `tiles` to what is known, and returns the hardest pattern that this takes. An argument
    /// by cases counts as a chain.
    fn learn(&mut self, tiles: &[Pos], step: &Move) -> Pattern {
        let position = self.game.position();
        let mut hardest = Pattern::OneNumber;
        for &tile in tiles {
            if self.known.is_unknown(tile) {
                let pattern = learn_tile(&position, &mut self.known, Goal::Tile(tile), tile);
                hardest = hardest.max(pattern.unwrap_or(Pattern::Chain));
                self.known.mark(self.known.id(tile), step.kind.is_flagging());
                self.deduce_from_single_numbers();
            }
        }
        hardest
    }

    /// Some tile must be safe. The player did not see it, so nothing is added to what they know.
    fn simplest_way_to_a_safe_tile(&mut self, near: Pos) -> Pattern {
        if self.known.safe_tile().is_some() {
            return Pattern::OneNumber;
        }
        learn_tile(&self.game.position(), &mut self.known.clone(), Goal::SafeTile, near)
            .unwrap_or(Pattern::Chain)
    }
}

/// Returns true if `knowledge` has the tile at `pos` as what `step` takes it for.
fn proves(knowledge: &Knowledge, pos: Pos, step: &Move) -> bool {
    let wanted = if step.kind.is_flagging() { TileState::Mine } else { TileState::Safe };
    knowledge.state(knowledge.id(pos)) == wanted
}
