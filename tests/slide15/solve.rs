//! The `solve` subcommand.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rustix::process::Signal;
use serde_json::json;

use crate::BINARY;
use crate::common::{Home, Pty, assert_lacks};
use crate::solution::{Answer, expand_moves, solve_and_check, solves};

const BOARD: &str = "8 2 0/4 6 1/3 7 5";

/// The first `count` boards of this size from seed 1, one to a line.
fn generate(size: &str, count: usize) -> String {
    let count = count.to_string();
    Home::new().run(&["generate", "--size", size, "--count", &count, "--seed", "1"]).stdout
}

#[test]
fn a_letter_is_the_way_the_tile_goes() {
    assert!(solves(BOARD, "R2U2LDLDRURDLULDRULURDLU"));
    let answers = solve_and_check(&format!("{BOARD}\n1 2/3 0"), "optimal");
    let expected = [Answer { length: 24, optimal: true }, Answer { length: 0, optimal: true }];
    assert_eq!(answers, expected);
    assert_eq!(Home::new().run(&["solve", "1 2 3/0 4 5"]).stdout, "L2\n");
}

#[test]
fn boards_of_mixed_sizes_come_out_in_order() {
    let mut boards = String::new();
    for size in ["10", "2", "5", "2x7", "6x3", "4"] {
        boards += &generate(size, 1);
    }
    let quick_answers = solve_and_check(&boards, "quick");
    let rows_answers = solve_and_check(&boards, "rows");
    for (quick, rows) in quick_answers.iter().zip(&rows_answers) {
        assert!(quick.length <= rows.length);
    }
}

#[test]
fn answers_do_not_wait_for_more_input() {
    let home = Home::new();
    let mut command = home.command(BINARY, &["solve"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in generate("3", 3).lines() {
        writeln!(stdin, "{board}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(solves(board, &answer));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn boards_are_read_however_they_were_saved() {
    let home = Home::new();
    let expected = home.run(&["solve", BOARD]).stdout;
    let variants = [
        "8,2,*/4,6,1/3,7,5",
        "[8, 2, 0, 4, 6, 1, 3, 7, 5]",
        "\u{feff}# mine\r\n8\t2\t_\r\n\r\n 4\t6\t1\r\n3\t7\t5",
        "8 2 0/\n4 6 1/\n3 7 5\n",
    ];
    for text in variants {
        let file = home.write("board.txt", text);
        assert_eq!(home.run(&["solve", &file]).stdout, expected, "{text}");
    }
    let two_boards = home.write("boards.txt", format!("{BOARD}\n{BOARD}\n"));
    assert_eq!(home.run(&["solve", &two_boards]).stdout, expected.repeat(2));
}

#[test]
fn a_bad_board_is_refused_by_line_and_cause() {
    let home = Home::new();
    let too_many_tiles = "1 ".repeat(101);
    let cases = [
        ("1 2 3/4 5 6/8 7 0", "line 2: this board cannot be solved: swap tiles 7 and 8"),
        ("1 2/2 0", "line 2: tile 2 is there twice, and tile 3 is missing"),
        ("1 2/3 5", "line 2: tile 5 is too high, and the blank is missing"),
        ("1 2 3/4 0", "row 2 is 2 long"),
        ("1 2 3 4 0", "5 numbers do not fill a square"),
        ("1 \x1b[2J/3 0", "is not a tile"),
        (&too_many_tiles, "the largest board is 10x10"),
    ];
    for (board, cause) in cases {
        // The good board on the first line is still answered.
        let output = home.run_with_input(&["solve"], format!("1 2/0 3\n{board}\n"));
        output.assert_refused(1, cause);
        assert_eq!(output.stdout, "L\n");
        assert_lacks(&output.stderr, "\x1b");
    }
    let file = home.write("board.txt", "1 2 3\n\n4 5 6\n7 1 0\n");
    home.run(&["solve", &file]).assert_refused(1, "board.txt, line 4: tile 1 is there twice");
    home.run(&["solve", "/dev/zero"]).assert_refused(1, "too large");
}

#[test]
fn a_board_too_large_to_prove_names_the_efforts_that_work() {
    let output = Home::new().run_with_input(&["solve", "--effort", "optimal"], generate("6", 1));
    output.assert_refused(1, "--effort quick or --effort deep");
}

#[test]
fn a_long_search_shows_progress_and_can_be_interrupted() {
    let home = Home::new();
    let hardest = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    let mut search = Pty::spawn(home.command(BINARY, &["solve", "--effort", "optimal", hardest]));
    search.wait_for("at least").signal(Signal::INT);
    assert_eq!(search.exit_status(), 130);
    search.assert_restored();

    let rows = search.non_blank_rows();
    let best_so_far = rows[0].trim().trim_start_matches("^C");
    assert!(solves(hardest, best_so_far), "{best_so_far}");
    assert!(expand_moves(best_so_far).len() < 100, "{best_so_far}");
}

#[test]
fn a_grid_or_a_scramble_is_read_from_standard_input() {
    let home = Home::new();
    let grid = "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n";
    assert_eq!(home.run_with_input(&["solve"], grid).stdout, "U3\n");
    assert_eq!(home.run_with_input(&["solve", "--size", "3"], "R D\nD2\n").stdout, "UL\nU2\n");
    home.play(&["--size", "3", "--board", "R D"]).wait_for_rows(1, &["4       *       6"]);
    home.run_with_input(&["solve"], "1 2 3\n".repeat(200_000)).assert_refused(1, "too large");
}

#[test]
fn the_blank_may_end_first() {
    let home = Home::new();
    let board = "1 5 2 3/4 0 6 7/8 9 10 11/12 13 14 15";
    assert_eq!(home.run(&["solve", board, "--goal", "first"]).stdout, "DR\n");
    assert_eq!(home.run(&["solve", "L U", "--size", "4", "--goal", "first"]).stdout, "DR\n");
    home.run(&["solve", board]).assert_refused(1, "--goal first");
    home.run(&["solve", "1 2/3 0", "--goal", "first"]).assert_refused(1, "--goal last");
}

#[test]
fn the_human_effort_gives_its_stages() {
    let board = generate("4", 1);
    let args = ["solve", "--effort", "human", "--json"];
    let answer = Home::new().run_with_input(&args, &board).json();
    let stages = answer["stages"].as_array().unwrap();
    let moves: String = stages.iter().map(|stage| stage["moves"].as_str().unwrap()).collect();
    assert!(solves(board.trim(), &moves));
    assert_eq!(expand_moves(&moves), expand_moves(answer["moves"].as_str().unwrap()));
    assert_eq!(stages[2]["tiles"], json!([3, 4]));
    assert!(stages[2]["text"].as_str().unwrap().starts_with("3 and 4 go in together."));
}

#[test]
fn each_step_brings_its_tile_to_its_cell_and_moves_no_kept_tile() {
    for (goal, board) in [("last", "6 2 7 4/5 1 3 0"), ("first", "8 0 6/5 4 7/2 3 1")] {
        let args = ["solve", board, "--effort", "steps", "--goal", goal, "--json"];
        let answer = Home::new().run(&args).json();
        let width = board.split('/').next().unwrap().split(' ').count();
        let mut tiles: Vec<u64> = board.split([' ', '/']).map(|n| n.parse().unwrap()).collect();
        let mut all_moves = String::new();
        for step in answer["steps"].as_array().unwrap() {
            let moves = step["moves"].as_str().unwrap();
            all_moves += moves;
            for letter in expand_moves(moves) {
                let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
                let from = match letter {
                    'U' => blank + width,
                    'D' => blank - width,
                    'L' => blank + 1,
                    _ => blank - 1,
                };
                assert!(!step["keep"].as_array().unwrap().contains(&json!(tiles[from])));
                tiles.swap(blank, from);
            }
            let [x, y] = [0, 1].map(|axis| step["to"][axis].as_u64().unwrap() as usize);
            assert_eq!(step["tile"], tiles[y * width + x]);
            assert!(step["text"].as_str().unwrap().starts_with("Bring "));
        }
        assert_eq!(expand_moves(&all_moves), expand_moves(answer["moves"].as_str().unwrap()));
        assert!(tiles.iter().filter(|&&tile| tile != 0).is_sorted());
    }
}

/// The moves and the slides of several solutions, each added up.
struct Totals {
    moves: u64,
    slides: u64,
}

/// Solves `boards`, asserts that each solution is proved shortest by `metric`, and adds them up.
fn solve_by_metric(boards: &str, metric: &str) -> Totals {
    let output = Home::new().run_with_input(&["solve", "--json", "--metric", metric], boards);
    let mut totals = Totals { moves: 0, slides: 0 };
    for answer in output.json_lines() {
        assert_eq!(answer["optimal"], true);
        totals.moves += answer["length"].as_u64().unwrap();
        totals.slides += answer["slides"].as_u64().unwrap();
    }
    totals
}

#[test]
fn each_metric_is_shortest_in_its_own_way() {
    let boards = generate("3", 20);
    let by_moves = solve_by_metric(&boards, "moves");
    let by_slides = solve_by_metric(&boards, "slides");
    assert!(by_moves.moves < by_slides.moves);
    assert!(by_slides.slides < by_moves.slides);
}

#[test]
fn standard_input_is_refused_like_a_file() {
    let solve = |input| Home::new().run_with_input(&["solve"], input);
    solve("hello there\n").assert_refused(1, "there is no board");
    solve("1 2 3/4 0 6/7 5 8\nGoal\n1 2 3/4 5 6/7 8 0\n").assert_refused(1, "--goal");
    assert_eq!(solve("1 2 3\n4 5 6\n# 7 8\n").stdout, "L2\n");
}

#[test]
fn a_board_that_begins_with_its_blank_reads_alike_from_anywhere() {
    let home = Home::new();
    let piped = home.run_with_input(&["solve", "--json"], "# 1 2\n4 5 3\n7 8 6\n").json();
    assert_eq!(piped["length"], 4);
    home.play(&["--board", "- 1 2/4 5 3/7 8 6"]).wait_for("given board");
}

#[test]
fn the_example_in_the_manual_prints_what_it_shows() {
    let board = "1 2 3/0 4 6/7 5 8";
    let printed = Home::new().run(&["solve", board, "--json"]).stdout;
    let example = format!("$ slide15 solve '{board}' --json\n{printed}```");
    assert!(include_str!("../../docs/slide15.md").contains(&example), "{example}");
}
