//! Gives a deduction the name that players have for it, such as 1-2-1.
//!
//! This is pattern matching after the event: the search knows no patterns, and a deduction is
//! named by the numbers that it used, how many mines each still needs, and how they stand to each
//! other. The patterns are those in the table under "Lessons" in `docs/mines-learning.md`.

use grid_core::Pos;

use super::equations::{Equation, EquationSystem};
use super::fact::{Fact, FactId};

/// A kind of deduction. They are ordered from the simplest, and a pattern comes after those that
/// it contains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    OneNumber,
    /// Two numbers need equally many mines, and the tiles of one lie within those of the other.
    OneOne,
    /// A 1-1 whose outer number stands in a gap in a wall of covered tiles.
    Hole,
    /// Two numbers share tiles, and one needs more mines than the other.
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Three 2s around a corner.
    TwoTwoTwo,
    /// A 3 at a corner, between two 1s.
    OneThreeOne,
    /// Three or more numbers that form none of the named patterns.
    Chain,
    /// A deduction that uses the count of mines left.
    Counting,
}

impl Pattern {
    /// Every pattern, in order.
    pub(crate) const ALL: [Self; 10] = [
        Self::OneNumber,
        Self::OneOne,
        Self::Hole,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::TwoTwoTwo,
        Self::OneThreeOne,
        Self::Chain,
        Self::Counting,
    ];

    /// Returns the name that `mines analyze --explain --json` prints.
    pub(crate) fn json_name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::Hole => "hole",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::TwoTwoTwo => "2-2-2",
            Self::OneThreeOne => "1-3-1",
            Self::Chain => "chain",
            Self::Counting => "counting",
        }
    }
}

/// A pattern that has been found on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PatternMatch {
    pub(crate) pattern: Pattern,
    /// True if the pattern shows only after the known mines are subtracted from its numbers.
    pub(crate) is_reduced: bool,
    pub(crate) numbers: Vec<Pos>,
    /// The two mines of a 1-2-1 or a 1-2-2-1. It is empty for any other pattern.
    pub(crate) mines_in_wall: Vec<Pos>,
}

impl PatternMatch {
    /// Names `fact`, which settles its tiles. `system` must be as it was when that was derived.
    pub(super) fn recognise(system: &EquationSystem, facts: &[Fact], fact: FactId) -> Self {
        let mut equations = Vec::new();
        collect_equations(facts, fact, &mut equations);
        if facts[fact].equation.is_mine_count() {
            return Self::new(Pattern::Counting, &equations);
        }
        match equations[..] {
            [_] => Self::new(Pattern::OneNumber, &equations),
            [outer, inner] => Self::recognise_pair(system, outer, inner),
            [a, b, c] => {
                // Any of the three may be the one at the corner.
                let pattern = corner_pattern(&a, &b, &c)
                    .or_else(|| corner_pattern(&b, &c, &a))
                    .or_else(|| corner_pattern(&c, &a, &b));
                Self::new(pattern.unwrap_or(Pattern::Chain), &equations)
            }
            _ => Self::new(Pattern::Chain, &equations),
        }
    }

    /// Names a deduction in which `inner` helps to settle some tiles of `outer`.
    fn recognise_pair(system: &EquationSystem, outer: Equation, inner: Equation) -> Self {
        if outer.mines == inner.mines {
            let pattern =
                if is_hole(system, &outer, &inner) { Pattern::Hole } else { Pattern::OneOne };
            return Self::new(pattern, &[outer, inner]);
        }
        let mut pair = [outer, inner];
        pair.sort_by_key(|number| number.mines);
        let [smaller, larger] = pair;
        Self::extend_along_wall(system, smaller, larger)
            .unwrap_or_else(|| Self::new(Pattern::OneTwo, &pair))
    }

    /// Returns the 1-2-1 or the 1-2-2-1 that begins with `first` and `second`, if there is one.
    fn extend_along_wall(
        system: &EquationSystem,
        first: Equation,
        second: Equation,
    ) -> Option<Self> {
        if first.mines != 1 || second.mines != 2 {
            return None;
        }
        let along = direction(&first, &second)?;
        let wall = wall_side(system, &second, along)?;
        let third = next_number(system, &second, along)?;
        if third.mines == 1 {
            let mines = (second.tiles - third.tiles) | (second.tiles - first.tiles);
            let found = Self::new(Pattern::OneTwoOne, &[first, second, third]);
            return Some(Self { mines_in_wall: system.positions_of(mines).collect(), ..found });
        }
        let fourth = next_number(system, &third, along)?;
        if third.mines == 2 && fourth.mines == 1 && wall_side(system, &third, along) == Some(wall) {
            let mines = second.tiles & third.tiles;
            let found = Self::new(Pattern::OneTwoTwoOne, &[first, second, third, fourth]);
            return Some(Self { mines_in_wall: system.positions_of(mines).collect(), ..found });
        }
        None
    }

    fn new(pattern: Pattern, equations: &[Equation]) -> Self {
        // Only a pattern that is known by its digits can be hidden by known mines.
        let has_digits =
            !matches!(pattern, Pattern::OneNumber | Pattern::Chain | Pattern::Counting);
        Self {
            pattern,
            is_reduced: has_digits && equations.iter().any(touches_known_mine),
            numbers: equations.iter().filter_map(Equation::pos).collect(),
            mines_in_wall: Vec::new(),
        }
    }
}

/// Adds to `found` each equation that `fact` rests on, once, starting with the fact's own.
fn collect_equations(facts: &[Fact], fact: FactId, found: &mut Vec<Equation>) {
    let Fact { equation, premises, .. } = &facts[fact];
    if found.iter().all(|known| known.number != equation.number) {
        found.push(*equation);
    }
    for premise in premises {
        collect_equations(facts, premise.fact, found);
    }
}

fn touches_known_mine(equation: &Equation) -> bool {
    equation.number.is_some_and(|number| usize::from(number.value) != equation.mines)
}

/// The displacement from one tile to another.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Offset {
    x: isize,
    y: isize,
}

impl Offset {
    fn between(from: Pos, to: Pos) -> Self {
        Self { x: to.x as isize - from.x as isize, y: to.y as isize - from.y as isize }
    }

    fn is_opposite_to(self, other: Self) -> bool {
        self.x == -other.x && self.y == -other.y
    }

    fn is_perpendicular_to(self, other: Self) -> bool {
        self.x * other.x + self.y * other.y == 0
    }
}

/// Returns the direction from one number to another, if they are side by side in a row or a column.
fn direction(from: &Equation, to: &Equation) -> Option<Offset> {
    let offset = Offset::between(from.pos()?, to.pos()?);
    if offset.x.abs() + offset.y.abs() == 1 { Some(offset) } else { None }
}

/// Returns the number that stands next to `number` in the direction `along`.
fn next_number(system: &EquationSystem, number: &Equation, along: Offset) -> Option<Equation> {
    system.numbers.iter().find(|next| direction(number, next) == Some(along)).copied()
}

/// If the only tiles of `number` are three in a line that runs `along`, returns on which side of
/// the number that wall is, as 1 or -1.
fn wall_side(system: &EquationSystem, number: &Equation, along: Offset) -> Option<isize> {
    let pos = number.pos()?;
    let mut sides = Vec::new();
    for tile in system.positions_of(number.tiles) {
        let offset = Offset::between(pos, tile);
        // The product keeps only the part of the offset that is at right angles to `along`.
        sides.push(offset.x * along.y + offset.y * along.x);
    }
    match sides[..] {
        [1, 1, 1] => Some(1),
        [-1, -1, -1] => Some(-1),
        _ => None,
    }
}

/// Returns true if `outer` stands next to `inner`, in a gap between the only two tiles of `inner`.
fn is_hole(system: &EquationSystem, outer: &Equation, inner: &Equation) -> bool {
    let Some(gap) = outer.pos() else { return false };
    let tiles: Vec<Pos> = system.positions_of(inner.tiles).collect();
    let [one, other] = tiles[..] else { return false };
    direction(outer, inner).is_some()
        && Offset::between(gap, one).is_opposite_to(Offset::between(gap, other))
}

/// Names three numbers that form an L with `middle` at the corner of an open area, where it has
/// five unknown tiles.
fn corner_pattern(middle: &Equation, one: &Equation, other: &Equation) -> Option<Pattern> {
    let to_one = direction(middle, one)?;
    let to_other = direction(middle, other)?;
    if !to_one.is_perpendicular_to(to_other) || middle.tiles.len() != 5 {
        return None;
    }
    match [one.mines, middle.mines, other.mines] {
        [1, 3, 1] => Some(Pattern::OneThreeOne),
        [2, 2, 2] => Some(Pattern::TwoTwoTwo),
        _ => None,
    }
}
