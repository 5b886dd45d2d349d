//! A set of numbers to chord on, whose cost in clicks is kept up to date as numbers come and go.
//!
//! `plan` explains the cost. A *group* is a connected component of the chosen numbers and the
//! openings that they border. One click starts a group, and its chords uncover the rest of it.

use super::chord_graph::{ChordGraph, NodeId};

pub(super) struct ChordSet {
    pub(super) graph: ChordGraph,
    /// For each node, true if it is a number in the set.
    pub(super) is_chosen: Vec<bool>,
    /// The clicks that the set's plan takes, less the board's 3BV.
    pub(super) cost: isize,
    /// How many nodes have been looked at, which is the unit of the search's budget.
    pub(super) work: usize,
    /// For each node, how many chosen numbers touch it.
    touch_counts: Vec<u32>,
    /// For each node, the stamp that `count_groups_around` last gave it. Every call uses new
    /// stamps, so this never needs clearing.
    stamps: Vec<usize>,
    last_stamp: usize,
    /// The queue of `count_groups_around`, which is kept to save allocations.
    queue: Vec<NodeId>,
}

impl ChordSet {
    /// Makes the empty set, whose plan clicks each unit of 3BV.
    pub(super) fn new(graph: ChordGraph) -> Self {
        let nodes = graph.node_count();
        Self {
            graph,
            is_chosen: vec![false; nodes],
            cost: 0,
            work: 0,
            touch_counts: vec![0; nodes],
            stamps: vec![0; nodes],
            last_stamp: 0,
            queue: Vec::new(),
        }
    }

    /// Adds `number` to the set or removes it, unless that raises the cost by more than `max_loss`.
    pub(super) fn try_toggle(&mut self, number: NodeId, max_loss: isize) {
        let was_chosen = self.is_chosen[number];
        let cost_alone = self.cost_as_own_group(number);
        let links = self.count_links_in_use(number);
        self.work += self.graph.touches[number].len();

        // Having the number saves the starting click of each group that it joins.
        let loss_if_joining =
            |groups: isize| if was_chosen { groups - cost_alone } else { cost_alone - groups };

        // Counting groups is the slow part, and most toggles fail whatever the count is.
        let fewest_groups = links.min(1);
        let most_groups = links;
        if loss_if_joining(fewest_groups).min(loss_if_joining(most_groups)) > max_loss {
            return;
        }
        let groups = if links > 1 { self.count_groups_around(number, links) } else { links };
        let loss = loss_if_joining(groups);
        if loss <= max_loss {
            self.cost += loss;
            self.toggle(number);
        }
    }

    fn toggle(&mut self, number: NodeId) {
        let was_chosen = self.is_chosen[number];
        self.is_chosen[number] = !was_chosen;
        for touch in &self.graph.touches[number] {
            if was_chosen {
                self.touch_counts[touch.node] -= 1;
            } else {
                self.touch_counts[touch.node] += 1;
            }
        }
    }

    /// Returns the clicks that having `number` would add to the plan if it joined no other group.
    fn cost_as_own_group(&self, number: NodeId) -> isize {
        // One click opens the number, and one chords on it.
        let mut cost = 2;
        let own_touches = u32::from(self.is_chosen[number]);
        for touch in &self.graph.touches[number] {
            let no_other_touches_it = self.touch_counts[touch.node] == own_touches;
            if no_other_touches_it {
                cost += touch.cost;
            }
        }
        cost
    }

    fn count_links_in_use(&self, number: NodeId) -> isize {
        let links = &self.graph.links[number];
        links.iter().filter(|&&node| self.is_in_use_without(node, number)).count() as isize
    }

    /// Returns true if `node`, which is linked to `number`, would be in a group without `number`.
    fn is_in_use_without(&self, node: NodeId, number: NodeId) -> bool {
        if self.graph.is_opening(node) {
            let own_touches = u32::from(self.is_chosen[number]);
            self.touch_counts[node] > own_touches
        } else {
            self.is_chosen[node]
        }
    }

    /// Counts the groups that the links of `number` belong to when `number` itself is left out.
    /// Each group is searched breadth first, since the other links are most likely near, and the
    /// search stops as soon as all `links_in_use` have been reached.
    fn count_groups_around(&mut self, number: NodeId, links_in_use: isize) -> isize {
        let wanted = self.last_stamp + 1;
        let visited = self.last_stamp + 2;
        self.last_stamp = visited;
        for &link in &self.graph.links[number] {
            self.stamps[link] = if self.is_in_use_without(link, number) { wanted } else { visited };
        }
        self.stamps[number] = visited;

        let mut groups = 0;
        let mut links_left = links_in_use;
        for &start in &self.graph.links[number] {
            if self.stamps[start] != wanted {
                continue;
            }
            groups += 1;
            links_left -= 1;
            self.stamps[start] = visited;
            self.queue.clear();
            self.queue.push(start);
            let mut next = 0;
            while links_left > 0 && next < self.queue.len() {
                let links = &self.graph.links[self.queue[next]];
                next += 1;
                self.work += links.len();
                for &node in links {
                    let stamp = self.stamps[node];
                    if stamp != visited && (self.graph.is_opening(node) || self.is_chosen[node]) {
                        links_left -= isize::from(stamp == wanted);
                        self.stamps[node] = visited;
                        self.queue.push(node);
                    }
                }
            }
        }
        groups
    }
}
