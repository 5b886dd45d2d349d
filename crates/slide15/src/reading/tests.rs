//! Tests of the forms in which a board may be written.

use grid_core::{Dir, Rules, Size, Source};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::Reader;
use crate::rules::{BLANK, Board, Goal, MAX_SIDE, Move};

/// Returns the text of each board or error that `reader` finds.
fn read_with(reader: Reader, text: &str) -> Vec<String> {
    let mut results = Vec::new();
    reader.read_all(&Source::new("test", text), &mut |result| {
        match result {
            Ok(found) => results.push(found.board.to_string()),
            Err(error) => results.push(format!("{error:#}")),
        }
        true
    });
    results
}

fn read(text: &str) -> Vec<String> {
    read_with(Reader::default(), text)
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    for text in [
        "1 2 3 4 x 6 7 5 8",
        "1 2 3/4 9 6/7 5 8",
        "1 2 3\n4 -- 6\n7 5 8",
        "1 2 3\n4 __ 6\n7 5 8",
        "1 2 3\n4   6\n7 5 8",
        "1 2 3/4 0 6\n7 5 8",
        "1,2,3,\n4,,6,\n7,5,8,",
        "1,,2,,3\n4,,0,,6\n7,,5,,8",
        "[[1, 2, 3], [4, None, 6],\n [7, 5, 8]]",
        "1E+00,,2,3\n4,,,6\n7,,5,8",
        "1-2-3\n4-_-6\n7-5-8",
        "1-2-3/4-0-6/7-5-8",
        "1 2 3\n4 -1 6\n7 5 8",
        "Goal: two moves\n1 2 3\n4 0 6\n7 5 8",
        "  1 2 3\n1 1 2 3\n2 4 0 6\n3 7 5 8",
        "123406758",
        "123 4_6 758",
        "123/4x6/758",
        "3\n123\n406\n758",
        "3x3\n1 2 3 4 0 6 7 5 8",
        "# 1 2 3\nMy puzzle\n3 3\n1 2 3\n4 0 6\n7 5 8",
        "12 1 2 3 4 0 6 7 5 8",
        "12\t1 2 3/4 0 6/7 5 8",
    ] {
        assert_eq!(read(text), ["1 2 3/4 0 6/7 5 8"], "{text}");
    }
}

#[test]
fn a_missing_blank_is_at_the_end_unless_a_gap_shows_it() {
    assert_eq!(read("1 2 3\n4 8 5\n7 6"), ["1 2 3/4 8 5/7 6 0"]);
    assert_eq!(read("1 2 3 4 8 5 7 6"), ["1 2 3/4 8 5/7 6 0"]);
    assert_eq!(read("1 2 3\n4 8 5\n7   6"), ["1 2 3/4 8 5/7 0 6"]);
    assert_eq!(read(",1,2,3,4,5,6,7,8"), ["0 1 2/3 4 5/6 7 8"]);
}

#[test]
fn a_row_with_a_typo_is_not_skipped() {
    assert!(read("1,2,3\n4,5,6\n7,inf,")[0].contains("line 3: 'inf' is not a tile"));
}

#[test]
fn a_start_with_its_goal_is_refused_before_either_is_solved() {
    for text in [
        "Start\n1 2 3\n4 _ 6\n7 5 8\nGoal\n1 2 3\n4 5 6\n_ 7 8",
        "Goal state:\n1 2 3\n4 5 6\n7 8 0\n\nInitial state:\n1 2 3\n4 0 6\n7 5 8",
        "1 2 3/4 0 6/7 5 8\n목표\n1 2 3/4 5 6/7 8 0",
        "start: 1 2 3/4 0 6/7 5 8\ngoal: 1 2 3/4 5 6/7 8 0",
    ] {
        let results = read(text);
        assert_eq!(results.len(), 1, "{results:?}");
        assert!(results[0].contains("--goal"), "{results:?}");
    }
}

#[test]
fn a_hash_that_begins_a_row_is_the_blank_and_not_a_comment() {
    assert_eq!(read("1 2 3\n4 5 6\n# 7 8"), ["1 2 3/4 5 6/0 7 8"]);
    assert_eq!(read("# 1 2\n3 4 5\n6 7 8"), ["0 1 2/3 4 5/6 7 8"]);
    assert_eq!(read("# 1 2/3 4 5/6 7 8"), ["0 1 2/3 4 5/6 7 8"]);
    assert_eq!(read("# 1 2/3 0\n1 2/0 3"), ["1 2/0 3"]);
    assert_eq!(read("# 3 3\n1 2 3\n4 0 6\n7 5 8"), ["1 2 3/4 0 6/7 5 8"]);
}

#[test]
fn several_boards_stay_apart() {
    for text in [
        "1 2 0 3\n0 2 1 3",
        "2\n1 2 0 3\n0 2 1 3",
        "1. 1 2/0 3\n2. 0 2/1 3",
        "1 2\n0 3\n\n0 2\n1 3",
    ] {
        assert_eq!(read(text), ["1 2/0 3", "0 2/1 3"], "{text}");
        let error = Reader::default().read_one(&Source::new("test", text)).unwrap_err();
        assert!(error.to_string().contains("a second board"));
    }
}

#[test]
fn a_size_shapes_lists_and_scrambles() {
    let reader = Reader { size: Some(Size::new(3, 2)), goal: Goal::Last };
    assert_eq!(
        read_with(reader, "1 2 3 4 0 5\nR2D\nScramble: r, d"),
        ["1 2 3/4 0 5", "0 2 3/1 4 5", "1 0 3/4 2 5"]
    );
    assert!(read_with(reader, "R3")[0].contains("letter 1, R, goes off a 3x2 board"));
    assert!(read("R D")[0].contains("--size"));
    assert!(read("1 2 3 4 0 5")[0].contains("--size"));
}

fn write_board(board: &Board, separator: &str, blank: &str) -> String {
    let mut text = String::new();
    for row in board.tiles().rows() {
        let mut cells = Vec::new();
        for &tile in row {
            cells.push(if tile == BLANK { blank.to_owned() } else { tile.to_string() });
        }
        text += &cells.join(separator);
        text += "\n";
    }
    text
}

/// Texts that are about to be damaged.
const GOOD_TEXTS: &[&str] = &["", "1 2\n3 0", "2x2\n1,2,,3", "[[1,2,3],[4,0,5]]"];

/// Pieces that are put into them.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "3", "4", "9", "99999999999", " ", "   ", ",", ";", "\t", "\n", "\n\n", "/", "[",
    "]", "|", "x", "R", "#", ".", "빈", ":",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn any_board_reads_back_with_any_blank(
        width in 2..=MAX_SIDE,
        height in 2..=MAX_SIDE,
        seed: u64,
        dirs in vec(select(&Dir::ALL[..]), 0..60),
    ) {
        let mut board = Board::deal(Size::new(width, height), seed);
        for dir in dirs {
            board.play(&Move(dir));
        }
        let expected = board.to_string();
        let highest = board.size().area().to_string();
        for (separator, blank) in [(" ", "0"), (" ", &highest), ("\t", "B"), (",", ""), (";", "-")] {
            let text = write_board(&board, separator, blank);
            assert_eq!(read(&text), [expected.as_str()], "{text}");
            assert_eq!(read(&format!("{text}\n{text}")), [expected.as_str(); 2], "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn any_text_gives_boards_or_a_cause(
        good_text in select(GOOD_TEXTS),
        insertions in vec((any::<Index>(), select(PIECES)), 1..9),
    ) {
        let mut letters: Vec<char> = good_text.chars().collect();
        for (place, piece) in insertions {
            let index = place.index(letters.len() + 1);
            letters.splice(index..index, piece.chars());
        }
        let text: String = letters.into_iter().collect();
        let reader = Reader { size: Some(Size::new(3, 2)), goal: Goal::First };
        let results = read_with(reader, &text);
        assert!(!results.is_empty(), "{text}");
        for result in results {
            let names_its_source = result.starts_with("test");
            assert!(names_its_source || result.parse::<Board>().is_ok(), "{text}");
        }
    }
}
