use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rustix::process::Signal;

use crate::BINARY;
use crate::common::{Home, Pty};

const BOARD: &str = "8 2 0/4 6 1/3 7 5";

/// `R2U` as `R`, `R`, `U`.
pub(crate) fn letters(solution: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in solution.chars() {
        match letter.to_digit(10) {
            Some(count) => letters.extend(vec![letters[letters.len() - 1]; count as usize - 1]),
            None => letters.push(letter),
        }
    }
    letters
}

fn solves(board: &str, solution: &str) -> bool {
    let mut tiles: Vec<usize> = board.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    let width = tiles.len() / board.split('/').count();
    for letter in letters(solution) {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let from = match letter {
            'U' => blank + width,
            'D' => blank - width,
            'L' if blank % width < width - 1 => blank + 1,
            'R' if blank % width > 0 => blank - 1,
            _ => return false,
        };
        tiles.swap(blank, from);
    }
    tiles.pop() == Some(0) && tiles.is_sorted()
}

/// Each board's length and whether that is proved, after replaying its solution.
fn lengths(boards: &str, effort: &str) -> Vec<(u64, bool)> {
    let answers = Home::new().feed(&["solve", "--json", "--effort", effort], boards).json_lines();
    assert_eq!(answers.len(), boards.lines().count());
    let checked = boards.lines().zip(answers).map(|(board, answer)| {
        let moves = answer["moves"].as_str().unwrap();
        assert!(solves(board, moves) && answer["length"] == letters(moves).len(), "{board}");
        (answer["length"].as_u64().unwrap(), answer["optimal"] == true)
    });
    checked.collect()
}

fn generate(size: &str, count: &str) -> String {
    Home::new().run(&["generate", "--size", size, "--count", count, "--seed", "1"]).stdout
}

#[test]
fn a_letter_is_the_way_the_tile_goes() {
    assert!(solves(BOARD, "R2U2LDLDRURDLULDRULURDLU"));
    assert_eq!(lengths(&format!("{BOARD}\n1 2/3 0"), "optimal"), [(24, true), (0, true)]);
    assert_eq!(Home::new().run(&["solve", "1 2 3/0 4 5"]).stdout, "L2\n");
}

#[test]
fn boards_of_mixed_sizes_come_out_in_order() {
    let boards = ["10", "2", "5", "2x7", "6x3", "4"].map(|size| generate(size, "1")).concat();
    for ((quick, _), (rows, _)) in
        lengths(&boards, "quick").into_iter().zip(lengths(&boards, "rows"))
    {
        assert!(quick <= rows);
    }
}

#[test]
fn answers_do_not_wait_for_more_input() {
    let home = Home::new();
    let mut command = home.command(BINARY, &["solve"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in generate("3", "3").lines() {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert!(solves(board, &answers.next().unwrap().unwrap()));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn boards_are_read_however_they_were_saved() {
    let home = Home::new();
    let expected = home.run(&["solve", BOARD]).stdout;
    for text in [
        "8,2,*/4,6,1/3,7,5",
        "[8, 2, 0, 4, 6, 1, 3, 7, 5]",
        "\u{feff}# mine\r\n8\t2\t_\r\n\r\n 4\t6\t1\r\n3\t7\t5",
        "8 2 0/\n4 6 1/\n3 7 5\n",
    ] {
        assert_eq!(home.run(&["solve", &home.write("board.txt", text)]).stdout, expected, "{text}");
    }
    let two = home.write("boards.txt", format!("{BOARD}\n{BOARD}\n"));
    assert_eq!(home.run(&["solve", &two]).stdout, expected.repeat(2));
}

#[test]
fn a_bad_board_is_refused_by_line_and_cause() {
    let home = Home::new();
    for (board, cause) in [
        ("1 2 3/4 5 6/8 7 0", "line 2: this board cannot be solved: swap tiles 7 and 8"),
        ("1 2/2 0", "line 2: tile 2 is there twice, and tile 3 is missing"),
        ("1 2/3 5", "line 2: tile 5 is too high, and the blank is missing"),
        ("1 2 3/4 0", "row 2 is 2 long"),
        ("1 2 3 4 0", "5 numbers do not fill a square"),
        ("1 \x1b[2J/3 0", "is not a tile"),
        (&"1 ".repeat(101), "the largest board is 10x10"),
    ] {
        let output = home.feed(&["solve"], format!("1 2/0 3\n{board}\n"));
        output.assert_refused(1, cause);
        assert!(output.stdout == "L\n" && !output.stderr.contains('\x1b'));
    }
    let file = home.write("board.txt", "1 2 3\n\n4 5 6\n7 1 0\n");
    home.run(&["solve", &file]).assert_refused(1, "board.txt, line 4: tile 1 is there twice");
    home.run(&["solve", "/dev/zero"]).assert_refused(1, "too large");
}

#[test]
fn a_board_too_large_to_prove_names_the_efforts_that_work() {
    let output = Home::new().feed(&["solve", "--effort", "optimal"], generate("6", "1"));
    output.assert_refused(1, "--effort quick or --effort deep");
}

#[test]
fn a_long_search_shows_progress_and_can_be_interrupted() {
    let home = Home::new();
    let hardest = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    let mut search =
        Pty::spawn(home.command(BINARY, &["solve", "--effort", "optimal", hardest]), 80, 24);
    assert_eq!(search.wait_for("at least").signal(Signal::INT).exit_status(), 130);
    search.assert_restored();
    let best = search.rows().into_iter().find(|row| !row.trim().is_empty()).unwrap();
    let best = best.trim().trim_start_matches("^C");
    assert!(solves(hardest, best) && letters(best).len() < 100, "{best}");
}

#[test]
fn a_grid_or_a_scramble_is_read_from_standard_input() {
    let home = Home::new();
    assert_eq!(home.feed(&["solve"], "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n").stdout, "U3\n");
    assert_eq!(home.feed(&["solve", "--size", "3"], "R D\nD2\n").stdout, "UL\nU2\n");
    home.play(&["--size", "3", "--board", "R D"]).wait_for_rows(1, &["4       *       6"]);
    home.feed(&["solve"], "1 2 3\n".repeat(200_000)).assert_refused(1, "too large");
}

#[test]
fn the_blank_may_end_first() {
    let (home, board) = (Home::new(), "1 5 2 3/4 0 6 7/8 9 10 11/12 13 14 15");
    assert_eq!(home.run(&["solve", board, "--goal", "first"]).stdout, "DR\n");
    assert_eq!(home.run(&["solve", "L U", "--size", "4", "--goal", "first"]).stdout, "DR\n");
    home.run(&["solve", board]).assert_refused(1, "--goal first");
    home.run(&["solve", "1 2/3 0", "--goal", "first"]).assert_refused(1, "--goal last");
}

#[test]
fn the_human_effort_gives_its_stages() {
    let board = generate("4", "1");
    let answer = Home::new().feed(&["solve", "--effort", "human", "--json"], &board).json();
    let stages = answer["stages"].as_array().unwrap();
    let moves: String = stages.iter().map(|stage| stage["moves"].as_str().unwrap()).collect();
    assert!(
        solves(board.trim(), &moves)
            && letters(&moves) == letters(answer["moves"].as_str().unwrap())
    );
    assert_eq!(stages[2]["tiles"], serde_json::json!([3, 4]));
    assert!(stages[2]["text"].as_str().unwrap().starts_with("3 and 4 go in together."));
}

#[test]
fn each_metric_is_shortest_in_its_own_way() {
    let (home, boards) = (Home::new(), generate("3", "20"));
    let [moves, slides] = ["moves", "slides"].map(|metric| {
        let answers = home.feed(&["solve", "--json", "--metric", metric], &boards).json_lines();
        assert!(answers.iter().all(|answer| answer["optimal"] == true));
        ["length", "slides"]
            .map(|field| answers.iter().map(|it| it[field].as_u64().unwrap()).sum::<u64>())
    });
    assert!(moves[0] < slides[0] && slides[1] < moves[1]);
}

fn reference(file: &str) -> String {
    std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names the data folder") + "/" + file
}

/// The boards of a published set, and their optimal lengths.
fn published(name: &str) -> (String, Vec<u64>) {
    let text = std::fs::read_to_string(reference(&format!("sliding/{name}.tsv"))).unwrap();
    let rows = text.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.map(|row| (format!("{}\n", row[1]), row[2].parse::<u64>().unwrap())).unzip()
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korfs_boards_are_proved_at_their_published_lengths() {
    let (boards, optimal) = published("korf100");
    assert_eq!(lengths(&boards, "optimal"), Vec::from_iter(optimal.into_iter().map(|n| (n, true))));
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korf_and_felners_boards_come_close_to_their_published_lengths() {
    let (boards, optimal) = published("korf-felner50");
    // `deep` takes seconds for each, so it gets only the first few.
    for (effort, count, limit) in [("quick", 50, 1.025), ("deep", 4, 1.011)] {
        let boards: String = boards.split_inclusive('\n').take(count).collect();
        let found = lengths(&boards, effort).into_iter().zip(&optimal);
        let sum: f64 = found.map(|((length, _), &best)| length as f64 / best as f64).sum();
        assert!(sum / count as f64 <= limit, "{effort}: {sum}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn korfs_boards_are_proved_at_their_fewest_slides() {
    let (boards, fewest) = published("korf100-slides");
    let flags = ["solve", "--json", "--metric", "slides", "--effort", "optimal"];
    let answers = Home::new().feed(&flags, &boards).json_lines();
    assert_eq!(answers.len(), fewest.len());
    for ((board, answer), fewest) in boards.lines().zip(answers).zip(fewest) {
        assert!(solves(board, answer["moves"].as_str().unwrap()));
        assert!(answer["slides"] == fewest && answer["optimal"] == true, "{board}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn boards_as_people_write_them_give_their_answers() {
    let cases = std::fs::read_to_string(reference("inputs/expected.jsonl")).unwrap();
    let cases = cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let cases: Vec<_> =
        cases.filter(|case| case["run"].as_str().unwrap().starts_with("slide15")).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let (home, file) =
            (Home::new(), reference(&format!("inputs/{}", case["file"].as_str().unwrap())));
        let words = case["run"].as_str().unwrap().split(' ').skip(1);
        let words: Vec<_> = words.map(|word| if word == "{}" { &file } else { word }).collect();
        let output = match words[..] {
            [ref flags @ .., "<", file] => home.feed(flags, std::fs::read(file).unwrap()),
            _ => home.run(&words),
        };
        if let Some(cause) = case["refused"].as_str() {
            output.assert_refused(1, cause);
        } else {
            let moves = |answers: &[serde_json::Value]| {
                Vec::from_iter(answers.iter().map(|it| it["moves"].clone()))
            };
            assert_eq!(
                moves(&output.json_lines()),
                moves(case["expect"].as_array().unwrap()),
                "{case}"
            );
        }
    }
}
