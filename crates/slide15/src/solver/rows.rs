//! The way people solve: one row or column at a time. It is long, but it cannot fail.

use std::collections::VecDeque;

use grid_core::{Dir, Pos, Size};

use super::position::{Position, beside};
use crate::rules::Move;

/// Brings home the top row, or of a wide board the left column, and returns the puzzle that is
/// left. A 2×2 is solved outright.
pub(super) fn clear_line(mut position: Position, moves: &mut Vec<Move>) -> Position {
    let Size { width, height } = position.size;
    let (line, corner): (Vec<usize>, _) = match (width, height) {
        (2, 2) => (vec![0, 1], Pos::new(0, 0)),
        _ if height >= width => ((0..width).collect(), Pos::new(0, 1)),
        _ => ((0..height).map(|y| y * width).collect(), Pos::new(1, 0)),
    };
    // The last tile cannot go in without moving the one before it, so those two go together.
    let pair = line.len() - 2;
    for first in 0..=pair {
        let tiles = if first == pair { &line[pair..] } else { &line[first..=first] };
        let found = bring_home(&position, tiles, &line[..first]);
        position.play(&found);
        moves.extend(found);
    }
    if (width, height) == (2, 2) && !position.is_solved() {
        position.play(&[Move(Dir::Left)]);
        moves.push(Move(Dir::Left));
    }
    position.cropped(corner)
}

/// The fewest moves that bring one or two tiles home and leave the `fixed` cells alone.
fn bring_home(position: &Position, tiles: &[usize], fixed: &[usize]) -> Vec<Move> {
    let size = position.size;
    let step = |blank, dir: Dir| {
        Some((beside(size, blank, dir.opposite()).filter(|from| !fixed.contains(from))?, dir))
    };
    let steps: Vec<_> =
        (0..size.area()).map(|blank| Dir::ALL.map(|dir| step(blank, dir))).collect();
    let goal = [tiles[0], tiles[tiles.len() - 1]];
    let index = |[a, b, blank]: [usize; 3]| (a * size.area() + b) * size.area() + blank;
    let slide = |[a, b, blank]: [usize; 3], from: usize| {
        [if a == from { blank } else { a }, if b == from { blank } else { b }, from]
    };
    let start = [position.find(goal[0]), position.find(goal[1]), position.blank()];
    let mut reached_by = vec![None; size.area().pow(3)];
    let (mut state, mut queue) = (start, VecDeque::from([start]));
    while state[..2] != goal
        && let Some(next) = queue.pop_front()
    {
        state = next;
        for (from, dir) in steps[state[2]].into_iter().flatten() {
            let next = slide(state, from);
            if next != start && reached_by[index(next)].is_none() {
                reached_by[index(next)] = Some(dir);
                queue.push_back(next);
            }
        }
    }
    let mut moves = Vec::new();
    while let Some(dir) = reached_by[index(state)]
        && let Some(back) = beside(size, state[2], dir)
    {
        moves.push(Move(dir));
        state = slide(state, back);
    }
    moves.reverse();
    moves
}
