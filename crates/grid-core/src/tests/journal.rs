//! The journal against a naive model, and its text form.

use std::time::Duration;

use crate::{Action, Dice, Journal, Rules, Source};

use super::sum::{Add, Sum};

const HEADING: &str =
    "sum saved game, format 1\nstarted 2026-01-31T12:00:00.000Z\ndeal random 7\nboard 0\n";

fn read(text: &str) -> Result<Journal<Sum>, String> {
    Journal::read(&Source::new("game.txt", text)).map_err(|error| format!("{error:#}"))
}

#[test]
fn any_journal_agrees_with_a_plain_stack_and_reads_back_the_same() {
    for seed in 0..100 {
        let (mut dice, mut journal) = (Dice::new(seed), Journal::new(Sum::default()));
        let (mut done, mut undone, mut time) = (Vec::new(), Vec::new(), Duration::ZERO);
        for _ in 0..40 {
            let kind = dice.below(6);
            for _ in 0..dice.below(70) {
                time += Duration::from_micros(dice.below(3_000_000) as u64);
                let step = Add(1 + dice.below(9) as u32);
                let (action, allowed) = match kind {
                    0 => (Action::Undo, done.pop().map(|step| undone.push(step)).is_some()),
                    1 => (Action::Redo, undone.pop().map(|step| done.push(step)).is_some()),
                    2 => ([Action::Aid, Action::Quit, Action::Quit][dice.below(3)].clone(), true),
                    _ => {
                        undone.clear();
                        done.push(step);
                        (Action::Play(step), true)
                    }
                };
                assert_eq!(journal.push(time, action), allowed);
            }
            let mut expected = Sum::default();
            assert!(done.iter().all(|step| expected.play(step)));
            assert_eq!((journal.state(), journal.line()), (&expected, &done[..]));
        }
        let copy = read(&journal.to_string()).unwrap();
        assert_eq!((copy.state(), copy.entries()), (journal.state(), journal.entries()));
    }
}

#[test]
fn a_last_line_cut_anywhere_is_dropped() {
    let last = "12.500 4;";
    for length in 0..=last.len() {
        let journal = read(&format!("{HEADING}0.000 3;\n{}", &last[..length])).unwrap();
        assert_eq!(journal.state().total, if length == last.len() { 7 } else { 3 });
    }
}

#[test]
fn damage_is_named_with_its_line() {
    for (text, cause) in [
        (String::new(), "game.txt: not a saved game"),
        (HEADING.replace("format 1", "format 2"), "game.txt: saved by a newer version"),
        (HEADING.replace("sum", "mines"), "a saved game of 'mines', not of sum"),
        (HEADING.replace("board 0\n", ""), "ends before its 'board' line"),
        (HEADING.replace("01-31", "02-31"), "game.txt, line 2"),
        (HEADING.replace("random", "lucky"), "game.txt, line 3"),
        (
            format!("{HEADING}0.000 undo;\n"),
            "line 5: this saved game is damaged: '0.000 undo;' is not possible",
        ),
        (
            format!("{HEADING}2 1;\n1 1;\n"),
            "line 6: this saved game is damaged: the time runs backwards",
        ),
        (format!("{HEADING}NaN 1;\n"), "is not an entry"),
        (format!("{HEADING}\x1b[2J\n"), r"'\u{1b}[2J' is not an entry"),
    ] {
        let error = read(&text).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_title_is_known_whatever_its_spaces() {
    let source = Source::new("game.txt", HEADING.replace(' ', "\u{a0}"));
    assert!(Journal::<Sum>::recognises(&source) && Journal::<Sum>::read(&source).is_ok());
}

#[test]
fn help_and_undo_make_a_game_practice() {
    let is_practice =
        |entries: &str| read(&format!("{HEADING}0 1;\n{entries}")).unwrap().practice().is_some();
    assert_eq!(["1 quit;", "1 aid;", "1 undo;\n1 redo;"].map(is_practice), [false, true, true]);
}
