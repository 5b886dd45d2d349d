//! Beam search in which a step is a whole slide.

use grid_core::Cancel;

use crate::rules::MOST_CELLS;
use crate::solver::estimate::Estimate;
use crate::solver::position::{Position, edges, fingerprints};
use crate::solver::trail::{Child, Link, Trail};
use crate::solver::weights::Weights;

pub(crate) fn search(start: &Position, width: usize, weights: &Weights, cancel: &Cancel) -> Trail {
    match start.tiles.len() {
        ..=16 => run::<16>(start, width, weights, cancel),
        _ => run::<MOST_CELLS>(start, width, weights, cancel),
    }
}

fn run<const CELLS: usize>(
    start: &Position,
    width: usize,
    weights: &Weights,
    cancel: &Cancel,
) -> Trail {
    let (cells, edges) = (start.tiles.len(), edges(start));
    let (estimate, keys) = (Estimate::new(start.size, &edges, weights), fingerprints(cells, 0));
    let standing = edges.len() - 1;
    // For each edge, those that start the next slide, and the one that carries this slide on.
    let (mut turns, mut straight) = (Vec::new(), Vec::new());
    for (number, edge) in edges.iter().enumerate() {
        let onward = edge.onward[..edge.onward_count].iter().copied();
        let goes_on = |&next: &u16| number != standing && edges[usize::from(next)].dir == edge.dir;
        straight.push(onward.clone().find(goes_on));
        turns.push(onward.filter(|next| !goes_on(next)).collect::<Vec<_>>());
    }
    let mut tiles = [0; CELLS];
    tiles[..cells].copy_from_slice(&start.tiles);
    let rest = (start.fingerprint(&keys), tiles);
    let mut layer = vec![Child { link: Link::new(0, standing as u16), score: 0, rest }];
    let (mut trail, mut children) = (Trail::new(start.size, &edges), Vec::new());
    let mut seen = vec![0; (width * 4).next_power_of_two()];
    let mask = seen.len() - 1;
    while !layer.is_empty() && !trail.is_stuck() && !cancel.is_set() {
        for (parent, node) in layer.iter().enumerate() {
            for &first in &turns[node.link.edge()] {
                let (mut score, (mut key, mut tiles), mut next) =
                    (node.score, node.rest, Some(first));
                while let Some(edge) = next {
                    let (link, edge) = (Link::new(parent, edge), usize::from(edge));
                    let (from, blank) = (edges[edge].from, edges[edge].blank);
                    let row = usize::from(tiles[from]) * cells;
                    key ^= keys[row + from] ^ keys[row + blank];
                    if key == 0 {
                        return trail.solved_by(link);
                    }
                    score += estimate.change(&tiles, edge);
                    tiles.swap(from, blank);
                    if std::mem::replace(&mut seen[key as usize & mask], key) != key {
                        children.push(Child { link, score, rest: (key, tiles) });
                    }
                    next = straight[edge];
                }
            }
        }
        trail.extend(&mut children, width);
        std::mem::swap(&mut layer, &mut children);
        children.clear();
    }
    trail
}
