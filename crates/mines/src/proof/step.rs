//! One step of a proof, as the player is shown it.

use grid_core::Pos;

/// States that `tiles` hold from `least` to `most` mines. That follows from the numbers and the
/// earlier steps that it cites, and from nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) tiles: Vec<Pos>,
    pub(crate) least: usize,
    pub(crate) most: usize,
    /// The open numbers that the step cites.
    pub(crate) numbers: Vec<Pos>,
    /// The indices of the earlier steps that it cites for how many mines their tiles hold.
    pub(crate) regions: Vec<usize>,
    /// The indices of the earlier steps that it cites for having settled tiles.
    pub(crate) settled: Vec<usize>,
    pub(crate) inference: Inference,
}

/// The way in which a step follows from what it cites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// A number that shows `value` still needs `need` mines. It has `others` unknown tiles that are
    /// in neither this step nor its regions.
    Number { value: u8, need: usize, others: usize },
    /// The whole board has `need` mines left.
    Count { need: usize },
    /// The step's tiles are those of its one region, with `others` of them left out.
    Narrowed { others: usize },
    /// The step's numbers share no tile, and each has only as many tiles as it needs mines.
    AllMines,
    /// The step's numbers share no tile, so their mines can be added up.
    Sum,
}

impl Step {
    /// Makes a step that cites nothing yet.
    pub(super) fn new(tiles: Vec<Pos>, least: usize, most: usize, inference: Inference) -> Self {
        Self {
            tiles,
            least,
            most,
            numbers: Vec::new(),
            regions: Vec::new(),
            settled: Vec::new(),
            inference,
        }
    }

    /// Returns `Some(true)` if the step proves all its tiles to be mines, `Some(false)` if it proves
    /// them safe, and `None` if it does not settle them.
    pub(crate) fn verdict(&self) -> Option<bool> {
        if self.most == 0 {
            Some(false)
        } else if self.least == self.tiles.len() {
            Some(true)
        } else {
            None
        }
    }

    /// Returns true if the step says exactly how many mines its tiles hold.
    pub(crate) fn is_exact(&self) -> bool {
        self.least == self.most
    }
}
