//! The name that players have for a deduction.

use grid_core::Pos;

use super::facts::{Fact, Scene, Source};

/// From the simplest. Among the pairs, a later one also has the longer name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    OneNumber,
    OneOne,
    Hole,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    TwoTwoTwo,
    OneThreeOne,
    Chain,
    Counting,
}

/// A pattern where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) pattern: Pattern,
    /// Whether it shows only once the known mines are taken off its numbers.
    pub(crate) is_reduced: bool,
    pub(crate) numbers: Vec<Pos>,
}

type Offset = (isize, isize);

fn place(source: &Source) -> Pos {
    source.number.map_or(Pos::default(), |(pos, _)| pos)
}

fn offset(from: Pos, to: Pos) -> Offset {
    (to.x as isize - from.x as isize, to.y as isize - from.y as isize)
}

/// The way from one number to another, if they stand side by side.
fn way(from: &Source, to: &Source) -> Option<Offset> {
    Some(offset(place(from), place(to))).filter(|(x, y)| x.abs() + y.abs() == 1)
}

fn sources(facts: &[Fact], fact: usize, found: &mut Vec<Source>) {
    let Fact { source, parts, .. } = &facts[fact];
    if found.iter().all(|known| known.number != source.number) {
        found.push(*source);
    }
    parts.iter().for_each(|part| sources(facts, part.fact, found));
}

impl Shape {
    /// `fact` settles its tiles, and `scene` is as it was then.
    pub(super) fn of(scene: &Scene, facts: &[Fact], fact: usize) -> Self {
        let mut numbers = Vec::new();
        sources(facts, fact, &mut numbers);
        let pattern = match numbers[..] {
            [Source { number: None, .. }, ..] => Pattern::Counting,
            [_] => Pattern::OneNumber,
            [outer, inner] if outer.need == inner.need => {
                if is_hole(scene, &outer, &inner) {
                    Pattern::Hole
                } else {
                    Pattern::OneOne
                }
            }
            [..] if numbers.len() == 2 => {
                numbers.sort_by_key(|number| number.need);
                numbers.extend(rest_of_wall(scene, &numbers[0], &numbers[1]).into_iter().flatten());
                [Pattern::OneTwo, Pattern::OneTwoOne, Pattern::OneTwoTwoOne][numbers.len() - 2]
            }
            [a, b, c] => {
                [[a, b, c], [b, c, a], [c, a, b]].iter().find_map(corner).unwrap_or(Pattern::Chain)
            }
            _ => Pattern::Chain,
        };
        let is_reduced =
            |it: &Source| it.number.is_some_and(|(_, face)| usize::from(face) != it.need);
        let is_named = !matches!(pattern, Pattern::OneNumber | Pattern::Chain | Pattern::Counting);
        Self {
            pattern,
            is_reduced: is_named && numbers.iter().any(is_reduced),
            numbers: numbers.iter().filter_map(|it| Some(it.number?.0)).collect(),
        }
    }
}

/// Whether `outer` stands in a gap, between the only two tiles of `inner`.
fn is_hole(scene: &Scene, outer: &Source, inner: &Source) -> bool {
    let tiles: Vec<Offset> =
        scene.places(inner.tiles).map(|tile| offset(place(outer), tile)).collect();
    way(outer, inner).is_some() && matches!(tiles[..], [(x, y), other] if other == (-x, -y))
}

/// The numbers that make a 1 and a 2 into a 1-2-1 or a 1-2-2-1.
fn rest_of_wall(scene: &Scene, one: &Source, two: &Source) -> Option<Vec<Source>> {
    let along = way(one, two).filter(|_| one.need == 1)?;
    // The side on which a 2 has its three tiles in a row.
    let side = |number: &Source| {
        let across = |(x, y): Offset| x * along.1 + y * along.0;
        let sides: Vec<isize> =
            scene.places(number.tiles).map(|tile| across(offset(place(number), tile))).collect();
        (number.need == 2 && (sides == [1; 3] || sides == [-1; 3])).then(|| sides[0])
    };
    let after = |number: &Source| {
        scene.numbers.iter().find(|next| way(number, next) == Some(along)).copied()
    };
    let (wall, third) = (side(two)?, after(two)?);
    if third.need == 1 {
        return Some(vec![third]);
    }
    let fourth = after(&third).filter(|fourth| side(&third) == Some(wall) && fourth.need == 1)?;
    Some(vec![third, fourth])
}

/// A number that touches five tiles, with one on each of two sides of it.
fn corner([middle, one, other]: &[Source; 3]) -> Option<Pattern> {
    let (first, second) = (way(middle, one)?, way(middle, other)?);
    let is_corner = first.0 * second.0 + first.1 * second.1 == 0 && middle.tiles.len() == 5;
    match [one.need, middle.need, other.need] {
        [1, 3, 1] if is_corner => Some(Pattern::OneThreeOne),
        [2, 2, 2] if is_corner => Some(Pattern::TwoTwoTwo),
        _ => None,
    }
}
