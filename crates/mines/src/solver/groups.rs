//! Tiles that the same clues touch are alike, and are counted as one group.

use super::notes::{Clue, Id};

/// The group of every tile that no clue touches.
pub(super) const UNTOUCHED: usize = 0;

/// The tiles of `parent` that `clue` touches. So a group's clues are found by walking upward.
#[derive(Clone, Copy, Default)]
struct Group {
    parent: usize,
    clue: usize,
    size: usize,
    /// The group that was last split off this one.
    child: usize,
}

#[derive(Default)]
pub(super) struct Groups {
    groups: Vec<Group>,
    of_tile: Vec<u32>,
    /// The tiles that some clue touches.
    pub(super) touched: Vec<Id>,
}

impl Groups {
    pub(super) fn sort(&mut self, clues: &[Clue]) {
        self.touched.drain(..).for_each(|tile| self.of_tile[tile] = UNTOUCHED as u32);
        self.groups.clear();
        self.groups.push(Group::default());
        for (clue, tiles) in clues.iter().map(Clue::tiles).enumerate() {
            let first_new = self.groups.len();
            for &tile in tiles {
                let parent = self.of(tile);
                if parent == UNTOUCHED {
                    self.touched.push(tile);
                    self.of_tile.resize(self.of_tile.len().max(tile + 1), UNTOUCHED as u32);
                } else {
                    self.groups[parent].size -= 1;
                }
                if self.groups[parent].child < first_new {
                    self.groups[parent].child = self.groups.len();
                    self.groups.push(Group { parent, clue, size: 0, child: 0 });
                }
                let child = self.groups[parent].child;
                self.groups[child].size += 1;
                self.of_tile[tile] = child as u32;
            }
        }
    }

    /// How many groups there are, some of them empty.
    pub(super) fn len(&self) -> usize {
        self.groups.len()
    }

    pub(super) fn of(&self, tile: Id) -> usize {
        self.of_tile.get(tile).map_or(UNTOUCHED, |&group| group as usize)
    }

    pub(super) fn size(&self, group: usize) -> usize {
        self.groups[group].size
    }

    pub(super) fn clues(&self, group: usize) -> impl Iterator<Item = usize> {
        let line = std::iter::successors(Some(group), |&group| Some(self.groups[group].parent));
        line.take_while(|&group| group != UNTOUCHED).map(|group| self.groups[group].clue)
    }
}
