//! Tests of sorting and filtering games, and of comparing two.

use std::time::{Duration, SystemTime};

use chrono::{Local, TimeZone};
use grid_core::{Action, Journal, Lang, Outcome, Size};

use super::{parse_game, shows, simulate};
use crate::console::CompareConsole;
use crate::library::{Column, GameFacts, Indexed, Query};
use crate::rules::Game;

/// Plays `moves` at even intervals that end after `millis`, on this day of 2024.
fn game(board: &str, moves: &[&str], millis: u64, (month, day): (u32, u32)) -> Journal<Game> {
    let date: SystemTime = Local.with_ymd_and_hms(2024, month, day, 23, 30, 0).unwrap().into();
    let mut game = Journal::new(parse_game(board)).dated(date);
    for (index, step) in moves.iter().enumerate() {
        let time = Duration::from_millis(millis * (index as u64 + 1) / moves.len() as u64);
        assert!(game.push(time, Action::Play(step.parse().unwrap())));
    }
    game
}

/// Makes a win of 3BV 2, a win of 3BV 1 with a flag, and a loss on a larger board.
fn games() -> [Journal<Game>; 3] {
    [
        game(".*.", &["open 0,0", "open 2,0"], 61_509, (1, 31)),
        game("*..", &["flag 0,0", "open 2,0"], 2_000, (2, 1)),
        game(".*.*.", &["open 0,0", "open 1,0"], 500, (3, 15)),
    ]
}

fn select(query: &Query) -> Vec<usize> {
    query.select(games().each_ref().map(GameFacts::of).iter())
}

#[test]
fn each_column_sorts_the_best_or_the_newest_first() {
    for (column, expected) in [
        (Column::Date, [2, 1, 0]),
        (Column::Level, [2, 1, 0]),
        (Column::Result, [1, 0, 2]),
        (Column::Time, [2, 1, 0]),
        (Column::Bbbv, [2, 0, 1]),
        (Column::Speed, [2, 1, 0]),
        (Column::Efficiency, [0, 2, 1]),
        (Column::Flags, [0, 2, 1]),
    ] {
        let mut query = Query::default();
        query.sort_by(column);
        assert_eq!(select(&query), expected, "{column:?}");
    }
    assert_eq!(select(&Query { is_descending: false, ..Query::default() }), [0, 1, 2]);
}

#[test]
fn filters_combine() {
    let won = Query { outcome: Some(Outcome::Won), ..Query::default() };
    assert_eq!(select(&won), [1, 0]);
    assert_eq!(select(&Query { has_flags: Some(false), ..won }), [0]);
    assert_eq!(select(&Query { kind: Some("5x1/2".into()), ..Query::default() }), [2]);
}

fn bounded(column: Column, is_upper: bool, text: &str) -> Option<Vec<usize>> {
    let mut query = Query::default();
    let bound = query.bounds.iter_mut().find(|it| (it.column, it.is_upper) == (column, is_upper));
    bound.unwrap().set(text).then(|| select(&query))
}

#[test]
fn a_bound_is_read_as_people_type_it_and_takes_in_what_the_list_shows() {
    for (column, is_upper, text, expected) in [
        (Column::Date, true, "2024", &[2, 1, 0][..]),
        (Column::Date, true, "2024-01", &[0]),
        (Column::Date, true, "2024. 2. 1.", &[1, 0]),
        (Column::Date, false, "2024년 2월", &[2, 1]),
        (Column::Date, false, "2024/3/15", &[2]),
        (Column::Time, true, "1:01.50", &[2, 1, 0]),
        (Column::Time, true, "61,49 s", &[2, 1]),
        (Column::Time, false, "2초", &[1, 0]),
        (Column::Bbbv, false, " 2 ", &[2, 0]),
        (Column::Speed, true, "0.03", &[0]),
        (Column::Efficiency, false, "100%", &[0]),
        (Column::Efficiency, false, "", &[2, 1, 0]),
    ] {
        assert_eq!(bounded(column, is_upper, text).as_deref(), Some(expected), "{text}");
    }
    for text in ["31-01-2024", "2024-13", "2024-02-30", "May"] {
        assert_eq!(bounded(Column::Date, false, text), None, "{text}");
    }
    for text in ["fast", "-1", "NaN", "inf", "1:"] {
        assert_eq!(bounded(Column::Time, false, text), None, "{text}");
    }
}

#[test]
fn two_games_are_drawn_as_curves_that_end_with_their_games() {
    let [slow, quick, _] = games();
    let mut simulation = simulate(parse_game("o.*"), Lang::En);
    simulation.open(CompareConsole::page([slow, quick]));
    let rows = simulation.rows();
    assert!(rows[4].starts_with("    2 |"), "{rows:#?}");
    let mut columns_of_quick = Vec::new();
    let mut end_of_slow = 0;
    for (pos, sign, _) in simulation.letters(false) {
        if (4..19).contains(&pos.y) && sign == 'o' {
            columns_of_quick.push(pos.x);
        } else if pos.y == 4 && sign == '#' {
            end_of_slow = pos.x;
        }
    }
    assert_eq!(end_of_slow, 78);
    let last = columns_of_quick.into_iter().max();
    assert_eq!(last, Some(7 + 3), "2 of 61 seconds reach into the fourth of 72 columns");
    assert!(shows(&mut simulation, "# Each quarter of the 3BV took  30.75s  0.00s  30.75s"));
    assert!(shows(simulation.resize(Size::new(40, 15)), "1:01.50"));
}
