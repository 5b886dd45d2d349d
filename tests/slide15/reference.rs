//! Checks against published boards and sample files, which are not part of the project.

use std::fs;

use serde_json::Value;

use crate::common::{Home, reference};
use crate::solution::{Answer, solve_and_check, solves};

/// A published set of boards.
struct PublishedSet {
    /// Each board as one line, with its newline.
    boards: Vec<String>,
    /// The length of a shortest solution to each board.
    shortest: Vec<u64>,
}

fn read_published_set(name: &str) -> PublishedSet {
    let mut set = PublishedSet { boards: Vec::new(), shortest: Vec::new() };
    for row in reference::read_table(&format!("sliding/{name}.tsv")).rows {
        set.boards.push(format!("{}\n", row[1]));
        set.shortest.push(row[2].parse().unwrap());
    }
    set
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korfs_boards_are_proved_at_their_published_lengths() {
    let set = read_published_set("korf100");
    let expected: Vec<Answer> =
        set.shortest.iter().map(|&length| Answer { length, optimal: true }).collect();
    assert_eq!(solve_and_check(&set.boards.concat(), "optimal"), expected);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korf_and_felners_boards_come_close_to_their_published_lengths() {
    let set = read_published_set("korf-felner50");
    // `deep` takes seconds for each board, so it gets only the first few.
    for (effort, count, max_mean_ratio) in [("quick", 50, 1.025), ("deep", 4, 1.011)] {
        let answers = solve_and_check(&set.boards[..count].concat(), effort);
        let mut sum_of_ratios = 0.0;
        for (answer, &shortest) in answers.iter().zip(&set.shortest) {
            sum_of_ratios += answer.length as f64 / shortest as f64;
        }
        let mean_ratio = sum_of_ratios / count as f64;
        assert!(mean_ratio <= max_mean_ratio, "{effort}: {mean_ratio}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korfs_boards_are_proved_at_their_fewest_slides() {
    let set = read_published_set("korf100-slides");
    let args = ["solve", "--json", "--metric", "slides", "--effort", "optimal"];
    let answers = Home::new().run_with_input(&args, set.boards.concat()).json_lines();
    assert_eq!(answers.len(), set.shortest.len());
    for (index, answer) in answers.iter().enumerate() {
        let board = set.boards[index].trim_end();
        assert!(solves(board, answer["moves"].as_str().unwrap()), "{board}");
        assert_eq!(answer["slides"], set.shortest[index], "{board}");
        assert_eq!(answer["optimal"], true, "{board}");
    }
}

/// The `moves` field of each answer.
fn moves_of(answers: &[Value]) -> Vec<Value> {
    answers.iter().map(|answer| answer["moves"].clone()).collect()
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn boards_as_people_write_them_give_their_answers() {
    let mut cases = reference::input_cases("slide15");
    cases.extend(reference::misread_cases("slide15"));
    for case in cases {
        let home = Home::new();
        let args = case.args();
        // A command that ends in `< FILE` reads the sample from standard input.
        let output = if let [flags @ .., "<", file] = args.as_slice() {
            home.run_with_input(flags, fs::read(file).unwrap())
        } else {
            home.run(&args)
        };
        if let Some(cause) = &case.refusal {
            output.assert_refused(1, cause);
        } else {
            let expected = moves_of(case.expected.as_array().unwrap());
            assert_eq!(moves_of(&output.json_lines()), expected, "{}: {args:?}", case.file);
        }
    }
}
