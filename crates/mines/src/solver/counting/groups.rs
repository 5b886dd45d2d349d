//! Sorts the tiles into groups, such that the tiles of a group are in exactly the same clues.
//!
//! The method is *partition refinement*. All tiles begin in one group. Each clue in turn splits its
//! own tiles off the groups that they are in.

use crate::solver::TileId;
use crate::solver::clue::Clue;

/// The group of the tiles that are in no clue.
pub(super) const UNTOUCHED: usize = 0;

/// The tiles that `clue` split off the group `parent`. So a group's clues are its own `clue` and
/// those of its ancestors.
#[derive(Clone, Copy, Default)]
struct Group {
    parent: usize,
    clue: usize,
    size: usize,
    /// The group that was last split off this one.
    last_child: usize,
}

/// Groups and clues are both named by their indices.
#[derive(Default)]
pub(super) struct Groups {
    groups: Vec<Group>,
    /// Each tile's group. A tile beyond the end is untouched.
    group_by_tile: Vec<u32>,
    /// The tiles that are in some clue.
    pub(super) touched: Vec<TileId>,
}

impl Groups {
    /// Replaces the groups with those of `clues`.
    pub(super) fn rebuild(&mut self, clues: &[Clue]) {
        for &tile in &self.touched {
            self.group_by_tile[tile] = UNTOUCHED as u32;
        }
        self.touched.clear();
        self.groups.clear();
        self.groups.push(Group::default());
        for (index, clue) in clues.iter().enumerate() {
            self.split_off(index, clue.tiles());
        }
    }

    /// Moves each of a clue's tiles from its group into a new child of that group.
    fn split_off(&mut self, clue: usize, tiles: &[TileId]) {
        let first_new_group = self.groups.len();
        for &tile in tiles {
            let parent = self.group_of(tile);
            if parent == UNTOUCHED {
                self.touched.push(tile);
                if tile >= self.group_by_tile.len() {
                    self.group_by_tile.resize(tile + 1, UNTOUCHED as u32);
                }
            } else {
                self.groups[parent].size -= 1;
            }
            let has_child_for_clue = self.groups[parent].last_child >= first_new_group;
            if !has_child_for_clue {
                self.groups[parent].last_child = self.groups.len();
                self.groups.push(Group { parent, clue, size: 0, last_child: 0 });
            }
            let child = self.groups[parent].last_child;
            self.groups[child].size += 1;
            self.group_by_tile[tile] = child as u32;
        }
    }

    /// Returns the number of groups, some of which are empty.
    pub(super) fn len(&self) -> usize {
        self.groups.len()
    }

    pub(super) fn group_of(&self, tile: TileId) -> usize {
        self.group_by_tile.get(tile).map_or(UNTOUCHED, |&group| group as usize)
    }

    /// Returns the number of tiles in a group other than [`UNTOUCHED`].
    pub(super) fn size(&self, group: usize) -> usize {
        self.groups[group].size
    }

    /// Returns the clues that the tiles of `group` are in, from the last to the first.
    pub(super) fn clues(&self, mut group: usize) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            if group == UNTOUCHED {
                return None;
            }
            let Group { parent, clue, .. } = self.groups[group];
            group = parent;
            Some(clue)
        })
    }
}
