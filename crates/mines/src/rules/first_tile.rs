//! Keeps the first tile safe, by laying the mines only when it is opened.

use std::sync::Arc;

use grid_core::{Dice, Pos};

use super::{FieldSpec, Game, Logic, MineSource, Minefield, Move, MoveKind};

/// What is guaranteed about the first tile opened. The variants' comments are shown by `--help`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum FirstTileRule {
    /// It is not a mine
    Safe,
    /// Nor are its neighbours, if the field has room for that
    #[default]
    Empty,
}

impl FirstTileRule {
    /// Lists the tiles that must not hold a mine in a game that begins at `start`.
    pub(crate) fn mine_free_tiles(self, spec: FieldSpec, start: Pos) -> Vec<Pos> {
        let mut tiles = vec![start];
        let has_room = spec.size.neighbours(start).count() < spec.safe_tiles();
        if self == Self::Empty && has_room {
            tiles.extend(spec.size.neighbours(start));
        }
        tiles
    }
}

impl Minefield {
    /// Draws a field uniformly from those that obey `rule` in a game that begins at `start`.
    ///
    /// The seed shuffles the tiles, and the mines take the first ones that the rule allows. So with
    /// one seed, a different start moves only the mines that have to make way for it.
    pub(crate) fn random(spec: FieldSpec, seed: u64, start: Pos, rule: FirstTileRule) -> Self {
        let mut tiles: Vec<Pos> = spec.size.positions().collect();
        Dice::new(seed).shuffle(&mut tiles);
        let mine_free = rule.mine_free_tiles(spec, start);
        let allowed_tiles = tiles.into_iter().filter(|pos| !mine_free.contains(pos));
        Self::with_mines(spec.size, allowed_tiles.take(spec.mines))
    }
}

/// The result of [`Game::prepare_move`].
pub(crate) enum PreparedMove {
    /// The move can be played now.
    Ready(Move),
    /// The move opens the first tile of a no-guess game, whose mines take a slow search to find.
    NeedsSearch { seed: u64 },
}

impl Game {
    /// Makes a move, and lays the mines for it to carry if it opens the first tile.
    pub(crate) fn prepare_move(&self, kind: MoveKind, pos: Pos) -> PreparedMove {
        let mut step = Move::new(kind, pos);
        let opens_first_tile = self.field().is_none() && !self.targets(kind, pos).is_empty();
        if opens_first_tile && let MineSource::Seed(seed) = self.mine_source() {
            if let Some(known) = &self.known_first_move
                && known.pos == pos
            {
                return PreparedMove::Ready(known.clone());
            }
            if self.logic != Logic::MayNeedGuess {
                return PreparedMove::NeedsSearch { seed };
            }
            let field = Minefield::random(self.spec(), seed, pos, self.first_tile_rule);
            step.field = Some(Arc::new(field));
        }
        PreparedMove::Ready(step)
    }
}
