//! The clicks of a game, what they achieved, and the figures that players make of the two.

use std::time::Duration;

use grid_core::{Grid, Journal, Measure, Outcome, Pos, Rules};

use super::{Game, MineSource, MoveKind, Setup, Tile};

/// What only a recording knows of a game.
#[derive(Debug, Default)]
pub(crate) struct Trace {
    pub(crate) clicks: Clicks,
    /// The pointer's way, in pixels of a 16-pixel tile.
    pub(crate) path: f64,
    /// When the pointer came to each tile, or left the board.
    pub(crate) pointer: Vec<(Duration, Option<Pos>)>,
}

impl Trace {
    pub(crate) fn pointer_at(&self, time: Duration) -> Option<Pos> {
        let past = self.pointer.partition_point(|&(then, _)| then <= time);
        self.pointer[..past].last()?.1
    }
}

/// Whether or not they did anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clicks {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) double: usize,
}

impl Clicks {
    pub(crate) fn count(&mut self, act: MoveKind) {
        *match act {
            MoveKind::Open => &mut self.left,
            MoveKind::Flag => &mut self.right,
            MoveKind::Chord => &mut self.double,
        } += 1;
    }

    pub(crate) fn all(self) -> usize {
        self.left + self.right + self.double
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub(crate) clicks: Clicks,
    /// The clicks that opened a safe tile, chorded, or flagged a mine for the first time.
    pub(crate) effective: usize,
    /// The part of the 3BV that is cleared.
    pub(crate) cleared: usize,
    pub(crate) path: Option<f64>,
    setup: Setup,
    bbbv: usize,
    seconds: f64,
}

pub(super) const MEASURES: &[Measure] = &[
    Measure::new("bbbv_per_second", ["3BV/s"; 2], 2).highest().charted(),
    Measure::new("efficiency", ["효율", "efficiency"], 0).percent().highest(),
    Measure::new("flagless_seconds", ["깃발 없는 시간", "flagless time"], 2).seconds().lowest(),
];

pub(super) fn measure(game: &Journal<Game>) -> Vec<Option<f64>> {
    let tally = Tally::of(game);
    let is_flagless = game.line().iter().all(|step| step.act != MoveKind::Flag);
    let is_won = game.state().outcome() == Outcome::Won;
    vec![tally.speed(), tally.efficiency(), (is_flagless && is_won).then_some(tally.seconds)]
}

fn ratio(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}

impl Tally {
    pub(crate) fn of(game: &Journal<Game>) -> Self {
        let end = game.state();
        // A tile that starts open is a click that the player was spared.
        let free = usize::from(matches!(end.mine_source(), MineSource::Given(Some(_))));
        let (mut clicks, mut effective) = (Clicks { left: free, ..Clicks::default() }, free);
        let mut flagged = Grid::filled(end.size(), false);
        for step in game.line() {
            clicks.count(step.act);
            // A saved game does not say which kind they were. Most are chords that were not ready.
            clicks.double += usize::from(step.wasted);
            let is_mine = end.field().is_some_and(|field| field.is_mine(step.pos));
            effective += usize::from(match step.act {
                MoveKind::Open => !is_mine,
                MoveKind::Flag => is_mine && !std::mem::replace(&mut flagged[step.pos], true),
                MoveKind::Chord => true,
            });
        }
        let is_open = |pos| end.tile(pos) == Tile::Open;
        Self {
            clicks: end.trace.as_ref().map_or(clicks, |trace| trace.clicks),
            effective,
            cleared: end.field().map_or(0, |field| field.workload_done(is_open).bbbv),
            path: end.trace.as_ref().map(|trace| trace.path),
            setup: end.setup(),
            bbbv: end.field().map_or(0, |field| field.workload().bbbv),
            seconds: game.time().as_millis() as f64 / 1000.0,
        }
    }

    /// 3BV/s.
    pub(crate) fn speed(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.seconds)
    }

    /// 3BV cleared for each click. Chords can take it above 1.
    pub(crate) fn efficiency(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.clicks.all() as f64)
    }

    pub(crate) fn correctness(&self) -> Option<f64> {
        ratio(self.effective as f64, self.clicks.all() as f64)
    }

    pub(crate) fn throughput(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.effective as f64)
    }

    /// Lower is better.
    pub(crate) fn rqp(&self) -> Option<f64> {
        ratio(self.seconds + 1.0, self.speed()?)
    }

    /// The constants are the rankings', and exist for their three boards only.
    pub(crate) fn stnb(&self) -> Option<f64> {
        let constant = match (self.setup.size.width, self.setup.size.height, self.setup.mines) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        let share = ratio(self.cleared as f64, self.bbbv as f64)?;
        ratio(constant * share.sqrt(), ratio(self.seconds.powf(1.7), self.cleared as f64)?)
    }
}
