//! The fewest clicks that a search can find for a board whose mines are known.
//!
//! A plan is determined by the set of numbers that it chords on. It costs a click for each of them,
//! one for each mine beside any of them, one to start each group of them, and one for each unit of
//! 3BV that none of them uncovers. Two numbers are in one group if they are neighbours or border the
//! same opening.
//!
//! The set is found by simulated annealing. It starts as ZiNi's chords, so the plan is never worse
//! than ZiNi. Each *sweep* tries to add or remove every number in turn. A change that loses `n`
//! clicks is accepted with a chance of e^(-n/T), and the temperature T falls from sweep to sweep.
//! The seed is fixed, so a board always gets the same plan. See "The fewest clicks" in
//! `docs/mines-figures.md`.

use grid_core::{Cancel, Dice, Pos, Rules};

use super::chord_graph::{ChordGraph, NodeId};
use super::chord_set::ChordSet;
use super::tile_kinds::TileKinds;
use super::zini::{self, ZiniVariant};
use crate::rules::{Board, Game, Minefield, Move, MoveKind, Tile};

/// On Expert, ten times as many sweeps gain only a tenth of a click.
const SWEEPS: usize = 1000;

/// At first, a change that loses one click is accepted one time in 12.
const FIRST_TEMPERATURE: f64 = 0.4;

/// At the end, a change that loses one click is accepted one time in 22,000.
const LAST_TEMPERATURE: f64 = 0.1;

/// A huge board gets fewer sweeps, so that no more nodes than this are looked at. That takes about
/// a second.
const MAX_WORK: usize = 100_000_000;

/// Clicks that clear a board.
#[derive(Clone, Debug)]
pub(crate) struct Plan(Vec<Move>);

impl Plan {
    /// Searches for the shortest plan. If it is cancelled, it returns the best one so far.
    pub(crate) fn of(field: &Minefield, cancel: &Cancel) -> Self {
        let kinds = TileKinds::of(field);
        let mut set = ChordSet::new(ChordGraph::new(&kinds));
        for pos in zini::play(field, &kinds, ZiniVariant::Standard).chords {
            set.try_toggle(kinds.size().index(pos), isize::MAX);
        }
        let is_chosen = anneal(&mut set, cancel);

        let mut player = PlanPlayer::new(field);
        for number in in_playing_order(&set.graph, &is_chosen) {
            player.open_flag_and_chord(kinds.size().pos(number));
        }
        for pos in kinds.size().positions() {
            if kinds.clears_3bv(pos) {
                player.click(MoveKind::Open, pos);
            }
        }
        Self(player.clicks)
    }

    pub(crate) fn clicks(&self) -> &[Move] {
        &self.0
    }
}

/// Returns the cheapest set that any sweep ended with, as a flag for each node.
fn anneal(set: &mut ChordSet, cancel: &Cancel) -> Vec<bool> {
    let numbers = set.graph.numbers.clone();
    let mut dice = Dice::new(0);
    let mut best = set.is_chosen.clone();
    let mut best_cost = set.cost;
    for sweep in 0..=SWEEPS {
        let share_of_sweeps = sweep as f64 / SWEEPS as f64;
        let share_of_work = set.work as f64 / MAX_WORK as f64;
        let progress = share_of_sweeps.max(share_of_work).min(1.0);
        let thresholds = loss_thresholds(progress);
        for &number in &numbers {
            let draw = dice.next_u64();
            let max_loss = thresholds.iter().filter(|&&threshold| draw < threshold).count();
            set.try_toggle(number, max_loss as isize);
        }
        if set.cost < best_cost {
            best = set.is_chosen.clone();
            best_cost = set.cost;
        }
        if progress >= 1.0 || cancel.is_set() {
            break;
        }
    }
    best
}

/// Returns the values that a random `u64` must be below for a loss of one, two and three clicks to
/// be accepted. `progress` goes from 0 at the start of the search to 1 at its end.
fn loss_thresholds(progress: f64) -> [u64; 3] {
    let temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * progress;
    let chance_per_click = (-1.0 / temperature).exp();
    [1, 2, 3].map(|loss| (chance_per_click.powi(loss) * u64::MAX as f64) as u64)
}

/// Lists the chosen numbers a group at a time. Each group is walked depth first, so that every
/// number but its first has been uncovered by the time that it is played.
fn in_playing_order(graph: &ChordGraph, is_chosen: &[bool]) -> Vec<NodeId> {
    let mut order = Vec::new();
    let mut is_visited = vec![false; graph.node_count()];
    for &start in &graph.numbers {
        let mut to_visit = vec![start];
        while let Some(node) = to_visit.pop() {
            let is_in_group = is_chosen[node] || graph.is_opening(node);
            if is_visited[node] || !is_in_group {
                continue;
            }
            is_visited[node] = true;
            to_visit.extend(&graph.links[node]);
            if is_chosen[node] {
                order.push(node);
            }
        }
    }
    order
}

/// Plays a plan through the rules, and keeps only the clicks that do something.
struct PlanPlayer<'a> {
    field: &'a Minefield,
    game: Game,
    clicks: Vec<Move>,
}

impl<'a> PlanPlayer<'a> {
    fn new(field: &'a Minefield) -> Self {
        let game = Game::from_board(Board { field: field.clone(), start: None });
        Self { field, game, clicks: Vec::new() }
    }

    fn click(&mut self, kind: MoveKind, pos: Pos) {
        let click = Move::new(kind, pos);
        if self.game.play(&click) {
            self.clicks.push(click);
        }
    }

    /// Opens the number at `pos`. If it has safe tiles left to open, flags its mines and chords.
    fn open_flag_and_chord(&mut self, pos: Pos) {
        self.click(MoveKind::Open, pos);
        let neighbours = self.game.size().neighbours(pos);
        let covered = neighbours.filter(|&near| self.game.tile(near) == Tile::Covered);
        let (mines, safe): (Vec<Pos>, Vec<Pos>) =
            covered.partition(|&near| self.field.is_mine(near));
        if safe.is_empty() {
            return;
        }
        for mine in mines {
            self.click(MoveKind::Flag, mine);
        }
        self.click(MoveKind::Chord, pos);
    }
}
