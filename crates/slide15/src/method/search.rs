//! The shortest way to bring one or two tiles home.
//!
//! It is a breadth-first search from the goal, over the cells of the tiles and the blank. A 10×10
//! has a million such states, so those that differ only in the blank are handled as one set.

use grid_core::{Dir, Size};

use crate::rules::Move;

/// Bit n stands for cell n. On a 4×4 the cells around `1 << 5` are those 1 and 4 bits away.
pub(super) type Cells = u128;

/// The cells of two tiles. A single tile stands for both.
pub(super) type Places = [usize; 2];

/// The fewest moves from `start` to `goal`, with the blank never leaving the `free` cells and
/// ending in one of `goal`'s. There are none if there is no way.
pub(super) fn shortest(
    size: Size,
    free: Cells,
    start: (Places, usize),
    goal: (Places, Cells),
) -> Vec<Move> {
    let holds = |layer: &[(Places, Cells)], (places, blank): (Places, usize)| {
        layer.iter().any(|&(known, blanks)| known == places && blanks >> blank & 1 == 1)
    };
    // These keep a step sideways from wrapping into another row.
    let left: Cells = (0..size.height).map(|y| 1 << (y * size.width)).sum();
    let right = left << (size.width - 1);
    let around = |set: Cells| {
        ((set & !left) >> 1 | (set & !right) << 1 | set >> size.width | set << size.width) & free
    };
    let index = |[a, b]: Places| a * size.area() + b;
    let (mut reached, mut fresh) = (vec![0; size.area().pow(2)], vec![0; size.area().pow(2)]);
    let (mut layers, mut layer) = (Vec::new(), vec![goal]);
    reached[index(goal.0)] = goal.1;
    while !layer.is_empty() && reached[index(start.0)] >> start.1 & 1 == 0 {
        let mut touched = Vec::new();
        let mut add = |places: Places, blanks: Cells| {
            let new = blanks & !reached[index(places)];
            touched.extend((new != 0 && fresh[index(places)] == 0).then_some(places));
            reached[index(places)] |= new;
            fresh[index(places)] |= new;
        };
        for &(places @ [a, b], blanks) in &layer {
            add(places, around(blanks) & !(1 << a | 1 << b));
            for tile in places {
                let mut beside = around(1 << tile) & blanks;
                while beside != 0 {
                    add(slid(places, tile, beside.trailing_zeros() as usize), 1 << tile);
                    beside &= beside - 1;
                }
            }
        }
        let next = touched.into_iter().map(|it| (it, std::mem::take(&mut fresh[index(it)])));
        layers.push(std::mem::replace(&mut layer, next.collect()));
    }
    let mut state = start;
    let steps = layers.iter().rev().map_while(|layer| {
        let (places, blank) = state;
        let mut steps = Dir::ALL.into_iter().filter_map(|dir| {
            let to = size.index(size.step(size.pos(blank), dir)?);
            Some((dir, (slid(places, to, blank), to)))
        });
        let dir;
        (dir, state) = steps.find(|&(_, next)| holds(layer, next))?;
        Some(Move::of_blank(dir))
    });
    steps.collect()
}

/// Where the tiles are, once whatever is at `from` has gone `to` the blank's cell.
fn slid(places: Places, from: usize, to: usize) -> Places {
    places.map(|place| if place == from { to } else { place })
}
