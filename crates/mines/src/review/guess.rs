//! A guess that a player made, and how it compares with the solver's move.

use grid_core::Pos;

/// A move that opened a tile which was not provably safe.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub(crate) pos: Pos,
    /// The chance that the move would hit a mine.
    pub(crate) risk: f64,
    /// False if the risks are estimates.
    pub(crate) is_exact: bool,
    /// What the solver would have opened instead, or `None` if it would have done the same.
    pub(crate) alternative: Option<Alternative>,
    /// True if the move did hit a mine.
    pub(crate) is_fatal: bool,
}

/// A better tile to open than the one that the player chose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Alternative {
    pub(crate) pos: Pos,
    /// The tile's chance of being a mine, which is 0 if it was provably safe.
    pub(crate) risk: f64,
}

impl Guess {
    /// Returns a tile that was provably safe, if there was one.
    pub(crate) fn safe_tile(&self) -> Option<Pos> {
        let alternative = self.alternative?;
        if alternative.risk == 0.0 { Some(alternative.pos) } else { None }
    }

    /// Returns the solver's move, unless this guess was about as good.
    pub(crate) fn alternative_to_show(&self) -> Option<Alternative> {
        if self.safe_tile().is_some() || self.risk == 1.0 {
            return self.alternative;
        }
        self.much_safer_alternative()
    }

    /// Returns the solver's move, if this guess was clearly riskier than that.
    pub(crate) fn much_safer_alternative(&self) -> Option<Alternative> {
        self.alternative.filter(|alternative| is_clearly_riskier(self.risk, alternative.risk))
    }
}

/// Returns true if `risk` exceeds `best_risk` both by a quarter and by two percentage points.
/// Within that margin, what a tile may reveal can matter more than its risk.
pub(crate) fn is_clearly_riskier(risk: f64, best_risk: f64) -> bool {
    risk > best_risk * 1.25 && risk > best_risk + 0.02
}
