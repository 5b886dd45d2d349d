use grid_core::{Dice, Grid, Lang, Pos, width};

use super::checker::Checker;
use super::{odds_of, position, small_position};
use crate::proof::{Goal, Merit, Pattern, Reason, Tip};
use crate::rules::{Promise, Setup, ordinary};
use crate::solver::{Notes, Position, Solver, State};
use crate::text::tips;

/// The tip, once its argument has been checked.
fn tip(position: &Position, flags: &[Pos], goal: Goal) -> Option<Tip> {
    let odds = odds_of(position);
    let tip = Tip::find(&mut Solver::default(), position, &odds, flags, (goal, Pos::default()))?;
    let known_mines: Vec<Pos> = odds.tiles_at(1.0).filter(|pos| flags.contains(pos)).collect();
    Checker { position, known_mines: &known_mines }.check(&tip);
    let has_certain = odds.tiles_at(0.0).count() > 0
        || (goal == Goal::AnyTile && odds.tiles_at(1.0).count() > known_mines.len());
    assert_eq!(matches!(tip.reason, Reason::Guess { .. }), !has_certain);
    assert!(goal == Goal::AnyTile || !tip.is_mine);
    if let Reason::Proof(proof) = &tip.reason {
        for (place, lang) in
            (0..proof.steps.len()).flat_map(|place| [(place, Lang::Ko), (place, Lang::En)])
        {
            assert!(width(&tips::step(lang, &proof.steps, place)) < 140);
        }
    }
    Some(tip)
}

#[test]
fn each_pattern_gets_its_longest_name() {
    let cases = [
        ("4x2 1/01../01..", Pattern::Counting),
        ("4x2 2/11../....", Pattern::OneOne),
        ("4x2 3/13../....", Pattern::OneTwo),
        ("3x2 2/121/...", Pattern::OneTwoOne),
        ("4x2 2/1221/....", Pattern::OneTwoTwoOne),
        ("4x2 1/1.../....", Pattern::Counting),
        ("3x1 1/0..", Pattern::OneNumber),
    ];
    for (text, pattern) in cases {
        assert_eq!(
            tip(&position(text), &[], Goal::AnyTile).unwrap().pattern(),
            Some(pattern),
            "{text}"
        );
    }
    assert_eq!(
        tip(&position("3x2 2/121/..."), &[], Goal::SafeTile).unwrap().pattern(),
        Some(Pattern::OneTwoOne)
    );
}

#[test]
fn a_reduced_pattern_is_named_as_one() {
    let flags = [Pos::new(1, 0)];
    let found = tip(&position("3x3 3/1.1/232/..."), &flags, Goal::AnyTile).unwrap();
    assert_eq!(tips::heading(Lang::En, &found), "1-2-1, reduced: this tile is a mine.");
}

#[test]
fn a_wrong_flag_comes_first_and_a_doubtful_one_is_not_trusted() {
    let wrong = tip(&position("4x2 2/11../...."), &[Pos::new(2, 1)], Goal::AnyTile).unwrap();
    assert_eq!((wrong.pos, wrong.is_wrong_flag), (Pos::new(2, 1), true));
    let doubtful = tip(&position("3x2 1/01./01."), &[Pos::new(2, 0)], Goal::AnyTile).unwrap();
    assert!(matches!(doubtful.reason, Reason::Guess { risk: 0.5, .. }));
}

#[test]
fn only_a_true_coin_toss_is_called_one() {
    let is_toss = |text| {
        let reason = tip(&position(text), &[], Goal::SafeTile).unwrap().reason;
        matches!(reason, Reason::Guess { merit: Merit::CoinToss(_), .. })
    };
    assert!(is_toss("3x2 1/01./01."));
    // These two are at 50% too, but the last tile can tell them apart.
    assert!(!is_toss("5x1 2/.1..."));
}

#[test]
fn every_step_follows_in_small_positions() {
    let (mut dice, mut wrong_flags) = (Dice::new(8), 0);
    for _ in 0..2000 {
        let position = small_position(&mut dice);
        let covered = position.numbers.iter().filter(|(_, number)| number.is_none());
        let flags: Vec<Pos> = covered.map(|(pos, _)| pos).filter(|_| dice.below(8) == 0).collect();
        wrong_flags += tip(&position, &flags, Goal::of_player(&flags))
            .iter()
            .filter(|it| it.is_wrong_flag)
            .count();
    }
    assert!(wrong_flags > 50);
}

/// Visits the positions of an Expert game in which no single number gives a tile, with the mines
/// found so far, and whether a tile is certain though no pair gives it.
fn play_expert(seed: u64, mut visit: impl FnMut(&Position, &[Pos], bool)) -> Option<()> {
    let (Setup { size, mines }, start) = (Setup::EXPERT, Pos::new(3, 3));
    let (field, mut solver) =
        (ordinary(Setup::EXPERT, seed, start, Promise::Empty), Solver::default());
    let mut notes = Notes::new(&Position::covered(size, mines));
    notes.mark(notes.id(start), false);
    loop {
        while let Some(tile) = notes.safe_tile() {
            notes.open(tile, field.number(notes.pos(tile))?);
        }
        if notes.deduce_from_one().ok()? {
            continue;
        }
        let is = |pos, state| notes.state(notes.id(pos)) == state;
        let position = Position {
            numbers: Grid::from_fn(size, |pos| field.number(pos).filter(|_| is(pos, State::Open))),
            mines,
        };
        let (flags, unknown): (Vec<Pos>, _) =
            (size.positions().filter(|&pos| is(pos, State::Mine)).collect(), notes.unknown);
        if notes.deduce_from_two() {
            visit(&position, &flags, false);
        } else if solver.prove(&mut notes).ok()? && notes.unknown < unknown {
            visit(&position, &flags, true);
        } else {
            let guess = solver.best(&mut notes).ok()??;
            notes.mark(notes.id(guess), false);
        }
    }
}

#[test]
fn every_step_follows_in_expert_games_and_most_stalls_get_a_short_proof() {
    let (mut stalls, mut short, mut by_cases) = (0, 0, 0);
    for seed in 0..120 {
        play_expert(seed, |position, flags, is_stall| {
            if is_stall || seed < 20 {
                tip(position, &[], Goal::SafeTile);
                let reason = tip(position, flags, Goal::AnyTile).unwrap().reason;
                stalls += usize::from(is_stall);
                short += usize::from(
                    is_stall && matches!(&reason, Reason::Proof(proof) if proof.steps.len() <= 8),
                );
                by_cases += usize::from(matches!(reason, Reason::Cases(_)));
            }
        });
    }
    assert!(
        stalls > 50 && by_cases > 0 && short * 5 >= stalls * 4,
        "{short} and {by_cases} of {stalls}"
    );
}
