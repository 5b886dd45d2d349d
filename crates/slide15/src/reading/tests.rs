use grid_core::{Dice, Dir, Rules};

use super::*;
use crate::rules::Move;

fn read_with(reader: Reader, text: &str) -> Vec<String> {
    let mut found = Vec::new();
    reader.all(&Source::new("test", text), &mut |board| {
        found.push(board.map_or_else(|error| format!("{error:#}"), |(_, board)| board.to_string()));
        true
    });
    found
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
fn any_board_reads_back_with_any_blank() {
    let mut dice = Dice::new(0);
    for seed in 0..300 {
        let mut board = Board::deal(Size::new(2 + dice.below(9), 2 + dice.below(9)), seed);
        (0..seed % 60).for_each(|_| _ = board.play(&Move(Dir::ALL[dice.below(4)])));
        let highest = board.size().area().to_string();
        for (gap, blank) in [(" ", "0"), (" ", &highest), ("\t", "B"), (",", ""), (";", "-")] {
            let cell = |&tile: &u8| if tile == 0 { blank.to_owned() } else { tile.to_string() };
            let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(gap) + "\n";
            let text: String = board.tiles().rows().map(row).collect();
            assert_eq!(read(&text), [board.to_string()], "{text}");
            assert_eq!(
                read(&format!("{text}\n{text}")),
                [board.to_string(), board.to_string()],
                "{text}"
            );
        }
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
fn a_row_with_a_slip_is_not_passed_over() {
    assert!(read("1,2,3\n4,5,6\n7,inf,")[0].contains("line 3: 'inf' is not a tile"));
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
        let error = Reader::default().one(&Source::new("test", text)).unwrap_err();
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
    assert!(read("R D")[0].contains("--size") && read("1 2 3 4 0 5")[0].contains("--size"));
}

#[test]
fn any_text_gives_boards_or_a_cause() {
    const PIECES: [&str; 24] = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "9",
        "99999999999",
        " ",
        "   ",
        ",",
        ";",
        "\t",
        "\n",
        "\n\n",
        "/",
        "[",
        "]",
        "|",
        "x",
        "R",
        "#",
        ".",
        "빈",
        ":",
    ];
    let (mut dice, reader) =
        (Dice::new(0), Reader { size: Some(Size::new(3, 2)), goal: Goal::First });
    for case in 0..4000 {
        let mut text = ["", "1 2\n3 0", "2x2\n1,2,,3", "[[1,2,3],[4,0,5]]"][case % 4].to_owned();
        for _ in 0..=dice.below(8) {
            let places: Vec<_> = text.char_indices().map(|it| it.0).chain([text.len()]).collect();
            text.insert_str(places[dice.below(places.len())], PIECES[dice.below(PIECES.len())]);
        }
        let found = read_with(reader, &text);
        let is_clear = |it: &String| it.starts_with("test") || it.parse::<Board>().is_ok();
        assert!(!found.is_empty() && found.iter().all(is_clear), "{text}");
    }
}
