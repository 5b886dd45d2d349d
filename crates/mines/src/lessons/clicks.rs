//! Finds the fewest clicks that finish a small game whose mines are known.
//!
//! This is a breadth-first search, so the plan is exact. A state is the set of tiles that are open
//! or flagged. `figures::Plan` serves whole boards, which have far too many states for that.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use grid_core::Pos;

use crate::rules::{Game, Minefield, Move, MoveKind, Tile};

/// A set of tiles, with a bit for each in reading order. An exercise has at most 128 tiles.
type TileSet = u128;

struct Click {
    step: Move,
    /// The tiles that must be open or flagged first.
    needs: TileSet,
    /// The tiles that it opens or flags.
    gives: TileSet,
}

/// Lists the fewest clicks that open every safe tile. The flags of `game` must be right.
pub(crate) fn fewest_clicks(game: &Game) -> Vec<Move> {
    fewest_clicks_of(game, &[MoveKind::Chord, MoveKind::Open, MoveKind::Flag])
}

/// Lists the fewest clicks that use only these `kinds`. Of equal plans it takes the one whose first
/// clicks are openings, and then those that open most.
pub(super) fn fewest_clicks_of(game: &Game, kinds: &[MoveKind]) -> Vec<Move> {
    let Some(field) = game.field() else { return Vec::new() };
    let start = tile_set(field, |pos| game.tile(pos) != Tile::Covered);
    let safe_tiles = tile_set(field, |pos| !field.is_mine(pos));
    let mut clicks = Vec::new();
    for &kind in kinds {
        clicks.extend(field.size().positions().filter_map(|pos| click_at(field, kind, pos)));
    }
    clicks.retain(|click| click.gives & !start != 0);
    clicks.sort_by_key(|click| {
        let is_opening = field.number(click.step.pos) == Some(0);
        Reverse((is_opening, (click.gives & !start).count_ones()))
    });

    // Each state that has been reached has the state before it, and the click between the two.
    let mut came_from: HashMap<TileSet, (TileSet, &Click)> = HashMap::new();
    let mut queue = VecDeque::from([start]);
    while let Some(mut state) = queue.pop_front() {
        if safe_tiles & !state == 0 {
            let mut plan = Vec::new();
            while let Some(&(before, click)) = came_from.get(&state) {
                plan.insert(0, click.step.clone());
                state = before;
            }
            return plan;
        }
        for click in &clicks {
            let next = state | click.gives;
            // A chord that opens one tile would only be a roundabout way to click that tile.
            let min_gain = if click.step.kind == MoveKind::Chord { 2 } else { 1 };
            let is_useful = click.needs & !state == 0 && (next & !state).count_ones() >= min_gain;
            if is_useful && !came_from.contains_key(&next) {
                came_from.insert(next, (state, click));
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}

/// Describes the click of this `kind` at `pos`, unless that would be a mistake.
fn click_at(field: &Minefield, kind: MoveKind, pos: Pos) -> Option<Click> {
    if field.is_mine(pos) != (kind == MoveKind::Flag) {
        return None;
    }
    let size = field.size();
    let itself = 1 << size.index(pos);
    let mut click = Click { step: Move::new(kind, pos), needs: 0, gives: 0 };
    match kind {
        MoveKind::Flag | MoveKind::FlagChord => click.gives = itself,
        MoveKind::Open => click.gives = tiles_opened_by(field, pos),
        MoveKind::Chord => {
            click.needs = itself;
            for neighbour in size.neighbours(pos) {
                if field.is_mine(neighbour) {
                    click.needs |= 1 << size.index(neighbour);
                } else {
                    click.gives |= tiles_opened_by(field, neighbour);
                }
            }
        }
    }
    Some(click)
}

fn tiles_opened_by(field: &Minefield, pos: Pos) -> TileSet {
    let mut tiles: TileSet = 0;
    field.flood_fill(pos, |reached| {
        let tile = 1 << field.size().index(reached);
        let is_new = tiles & tile == 0;
        tiles |= tile;
        is_new
    });
    tiles
}

fn tile_set(field: &Minefield, is_in_set: impl Fn(Pos) -> bool) -> TileSet {
    let size = field.size();
    size.positions().filter(|&pos| is_in_set(pos)).map(|pos| 1 << size.index(pos)).sum()
}
