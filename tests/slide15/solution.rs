//! Checks the solutions that `solve` prints, without using any of the game's own code.

use crate::common::Home;

/// Expands the counts in a solution, so that `R2U` becomes `R`, `R`, `U`.
pub(crate) fn expand_moves(solution: &str) -> Vec<char> {
    let mut moves = Vec::new();
    for ch in solution.chars() {
        if let Some(count) = ch.to_digit(10) {
            let repeated = *moves.last().unwrap();
            moves.extend(vec![repeated; count as usize - 1]);
        } else {
            moves.push(ch);
        }
    }
    moves
}

/// True if `solution` puts the tiles of `board` in order, with the blank last.
/// Each letter is the direction in which a tile slides into the blank.
pub(crate) fn solves(board: &str, solution: &str) -> bool {
    let mut tiles: Vec<usize> = board.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    let width = tiles.len() / board.split('/').count();
    for direction in expand_moves(solution) {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let from = match direction {
            'U' => blank + width,
            'D' => blank - width,
            'L' if blank % width < width - 1 => blank + 1,
            'R' if blank % width > 0 => blank - 1,
            _ => return false,
        };
        tiles.swap(blank, from);
    }
    let last = tiles.pop();
    last == Some(0) && tiles.is_sorted()
}

/// What `solve --json` says about its solution to one board.
#[derive(Debug, PartialEq)]
pub(crate) struct Answer {
    /// The number of moves.
    pub(crate) length: u64,
    /// True if the solver has proved that no solution is shorter.
    pub(crate) optimal: bool,
}

/// Runs `solve` on one board to a line, and asserts that each solution works and is as long as
/// the solver says.
pub(crate) fn solve_and_check(boards: &str, effort: &str) -> Vec<Answer> {
    let output = Home::new().run_with_input(&["solve", "--json", "--effort", effort], boards);
    let lines = output.json_lines();
    assert_eq!(lines.len(), boards.lines().count());
    let mut answers = Vec::new();
    for (board, line) in boards.lines().zip(lines) {
        let moves = line["moves"].as_str().unwrap();
        assert!(solves(board, moves), "{board}");
        assert_eq!(line["length"], expand_moves(moves).len(), "{board}");
        let length = line["length"].as_u64().unwrap();
        let optimal = line["optimal"] == true;
        answers.push(Answer { length, optimal });
    }
    answers
}
