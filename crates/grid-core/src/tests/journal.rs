//! Tests of the journal against a simple model, and of its text form.

use std::time::{Duration, UNIX_EPOCH};

use proptest::collection::vec;
use proptest::prelude::*;

use super::sum::{Add, Sum};
use crate::model::Origin;
use crate::{Action, Entry, Journal, Rules, Source};

const HEADER: &str =
    "sum saved game, format 1\nstarted 2026-01-31T12:00:00.000Z\ndeal random 7\nboard 0\n";

fn read(text: &str) -> Result<Journal<Sum>, String> {
    Journal::read(&Source::new("game.txt", text)).map_err(|error| format!("{error:#}"))
}

/// Undo and redo in the simplest way, with two stacks of moves.
#[derive(Default)]
struct Stacks {
    done: Vec<Add>,
    undone: Vec<Add>,
}

impl Stacks {
    /// Returns false if there is nothing to undo or redo.
    fn apply(&mut self, action: &Action<Add>) -> bool {
        match *action {
            Action::Play(step) => {
                self.undone.clear();
                self.done.push(step);
            }
            Action::Undo => match self.done.pop() {
                Some(step) => self.undone.push(step),
                None => return false,
            },
            Action::Redo => match self.undone.pop() {
                Some(step) => self.done.push(step),
                None => return false,
            },
            Action::Aid | Action::Quit => {}
        }
        true
    }

    fn state(&self) -> Sum {
        let mut state = Sum::default();
        for step in &self.done {
            assert!(state.play(step));
        }
        state
    }
}

/// A run of one sort of action, each with the microseconds that pass before it. Long runs of undos
/// are what reach back past the journal's snapshots.
fn run_of_actions() -> impl Strategy<Value = Vec<(u64, Action<Add>)>> {
    let play = (1..=9_u32).prop_map(|digit| Action::Play(Add(digit)));
    prop_oneof![
        3 => run_of(play),
        1 => run_of(Just(Action::Undo)),
        1 => run_of(Just(Action::Redo)),
        1 => run_of(prop_oneof![Just(Action::Aid), Just(Action::Quit)]),
    ]
}

fn run_of(
    action: impl Strategy<Value = Action<Add>>,
) -> impl Strategy<Value = Vec<(u64, Action<Add>)>> {
    vec((0..3_000_000_u64, action), 0..70)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn any_journal_agrees_with_two_stacks_and_reads_back_the_same(
        runs in vec(run_of_actions(), 0..80),
    ) {
        let mut journal = Journal::new(Sum::default());
        let mut stacks = Stacks::default();
        let mut time = Duration::ZERO;
        for run in runs {
            for (micros, action) in run {
                time += Duration::from_micros(micros);
                let is_legal = stacks.apply(&action);
                prop_assert_eq!(journal.push(time, action), is_legal);
            }
            prop_assert_eq!(journal.state(), &stacks.state());
            prop_assert_eq!(journal.line(), &stacks.done);
        }
        let copy = read(&journal.to_string()).unwrap();
        prop_assert_eq!(copy.state(), journal.state());
        prop_assert_eq!(copy.entries(), journal.entries());
    }
}

#[test]
fn a_move_belongs_to_the_entry_that_last_played_it() {
    let entries = "0 1;\n1 2;\n2 undo;\n3 aid;\n4 redo;\n5 3;\n6 undo;\n";
    let journal = read(&format!("{HEADER}{entries}")).unwrap();
    assert_eq!(journal.line_entry_indices(), [0, 4]);
}

#[test]
fn a_file_and_an_entry_are_written_as_they_were_read() {
    let text = format!("{HEADER}0.000 3;\n1.250 undo;\n");
    assert_eq!(read(&text).unwrap().to_string(), text);
    let entry: Entry<Add> = "1.250 3;".parse().unwrap();
    assert_eq!(entry.to_string(), "1.250 3;");
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let first_of_february = UNIX_EPOCH + Duration::from_secs(1_769_904_000);
    let just_before = first_of_february - Duration::from_millis(1);
    assert_eq!(Origin::daily(first_of_february), Origin::Daily(20260201));
    assert_eq!(Origin::daily(just_before), Origin::Daily(20260131));
    assert_eq!(Origin::daily(UNIX_EPOCH - Duration::from_secs(1)), Origin::Daily(19700101));
}

#[test]
fn a_last_line_cut_anywhere_is_dropped() {
    let last_line = "12.500 4;";
    for length in 0..=last_line.len() {
        let journal = read(&format!("{HEADER}0.000 3;\n{}", &last_line[..length])).unwrap();
        let expected = if length == last_line.len() { 7 } else { 3 };
        assert_eq!(journal.state().total, expected);
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let cases = [
        (String::new(), "game.txt: not a saved game"),
        (HEADER.replace("format 1", "format 0"), "game.txt: not a saved game"),
        (HEADER.replace("format 1", "format 2"), "game.txt: saved by a newer version"),
        (HEADER.replace("sum", "mines"), "a saved game of 'mines', not of sum"),
        (HEADER.replace("board 0\n", ""), "ends before its 'board' line"),
        (HEADER.replace("01-31", "02-31"), "game.txt, line 2"),
        (HEADER.replace("random", "lucky"), "game.txt, line 3"),
        (
            format!("{HEADER}0.000 undo;\n"),
            "line 5: this saved game is damaged: '0.000 undo;' is not possible",
        ),
        (
            format!("{HEADER}2 1;\n1 1;\n"),
            "line 6: this saved game is damaged: the time runs backwards",
        ),
        (format!("{HEADER}NaN 1;\n"), "is not an entry"),
        (format!("{HEADER}\x1b[2J\n"), r"'\u{1b}[2J' is not an entry"),
    ];
    for (text, cause) in cases {
        let error = read(&text).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_title_is_known_whatever_its_spaces() {
    let source = Source::new("game.txt", HEADER.replace(' ', "\u{a0}"));
    assert!(Journal::<Sum>::recognises(&source));
    assert!(Journal::<Sum>::read(&source).is_ok());
}

#[test]
fn help_and_undo_make_a_game_practice() {
    let is_practice = |entries: &str| {
        let journal = read(&format!("{HEADER}0 1;\n{entries}")).unwrap();
        journal.practice().is_some()
    };
    assert!(!is_practice("1 quit;"));
    assert!(is_practice("1 aid;"));
    assert!(is_practice("1 undo;\n1 redo;"));
}
