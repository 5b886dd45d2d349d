use grid_core::{Dice, Pos};

use super::{count_around, odds_of, position, small_position};
use crate::solver::{Position, Reason, Solver, Tip};

fn tip(position: &Position, flags: &[Pos]) -> Option<Tip> {
    Solver::default().tip(position, &odds_of(position), flags, Pos::default())
}

#[test]
fn each_kind_of_deduction_is_named() {
    let reason = |text| tip(&position(text), &[]).unwrap().reason;
    assert_eq!(reason("3x2 1/01./01."), Reason::Guess { risk: 0.5, exact: true });
    assert_eq!(reason("3x2 2/02./02."), Reason::OneNumber);
    assert_eq!(reason("4x2 2/11../...."), Reason::Overlap { shared: 1 });
    assert_eq!(reason("4x2 1/1.../...."), Reason::Count { left: 1 });
}

#[test]
fn a_wrong_flag_comes_first_and_a_doubtful_one_is_not_trusted() {
    let wrong = tip(&position("4x2 2/11../...."), &[Pos::new(2, 1)]).unwrap();
    assert_eq!(
        (wrong.pos, wrong.reason, wrong.proof.len()),
        (Pos::new(2, 1), Reason::WrongFlag, 2)
    );
    let doubtful = tip(&position("3x2 1/01./01."), &[Pos::new(2, 0)]).unwrap();
    assert_eq!(doubtful.reason, Reason::Guess { risk: 0.5, exact: true });
}

#[test]
fn the_lit_numbers_alone_prove_the_tip() {
    let (mut dice, mut chains) = (Dice::new(8), 0);
    for _ in 0..3000 {
        let position = small_position(&mut dice);
        let (size, odds) = (position.numbers.size(), odds_of(&position));
        let flags: Vec<_> = odds.tiles_at(1.0).filter(|_| dice.below(2) == 0).collect();
        let Some(tip) = tip(&position, &flags) else { continue };
        let certain = odds.tiles_at(0.0).count() + odds.tiles_at(1.0).count() - flags.len();
        if let Reason::Guess { risk, .. } = tip.reason {
            assert_eq!((certain, odds.risks[tip.pos]), (0, Some(risk)));
            continue;
        }
        assert_eq!(odds.risks[tip.pos], Some(f64::from(tip.is_mine)));
        let covered = position.numbers.cells().iter().filter(|number| number.is_none()).count();
        if matches!(tip.reason, Reason::Count { .. }) || covered > 12 {
            continue;
        }
        chains += usize::from(tip.reason == Reason::Chain);
        // Whatever the number of mines, and whatever the other numbers say.
        let has_mine = |layout: u32, pos| layout >> size.index(pos) & 1 == 1;
        let tiles: Vec<_> =
            size.positions().filter(|&pos| position.numbers[pos].is_none()).collect();
        for choice in 0..1u32 << covered {
            let layout =
                (0..covered).map(|bit| (choice >> bit & 1) << size.index(tiles[bit])).sum();
            let fits = |&pos: &Pos| position.numbers[pos] == Some(count_around(size, layout, pos));
            if tip.proof.iter().all(fits) && flags.iter().all(|&flag| has_mine(layout, flag)) {
                assert_eq!(has_mine(layout, tip.pos), tip.is_mine, "{position:?} {tip:?}");
            }
        }
    }
    assert!(chains > 0);
}
