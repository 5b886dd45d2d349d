//! Tests of reading and writing boards.

use grid_core::{Dice, Size, Source};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::formats::{mbf, read_board};
use crate::rules::{Board, rows};
use crate::tests::random_field;

fn read(bytes: impl Into<Vec<u8>>) -> Result<Board, String> {
    read_board(&Source::new("board", bytes.into())).map_err(|error| format!("{error:#}"))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn boards_read_back_from_text_and_from_mbf(
        width in 2..=41_usize,
        height in 1..=40_usize,
        mine_choice: Index,
        seed: u64,
    ) {
        let size = Size::new(width, height);
        let mines = 1 + mine_choice.index(size.area() - 1);
        let field = random_field(&mut Dice::new(seed), size, mines);
        let from_text = read(rows::write(&field, None, '\n')).unwrap();
        let from_mbf = read(mbf::write(&field)).unwrap();
        prop_assert_eq!(&from_text.field, &field);
        prop_assert_eq!(&from_mbf.field, &field);
    }
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    for text in [
        "..*./..../*..*",
        "..x.\n....\nX..x",
        "0010\n0000\n1001",
        "0,0,1,0\n0,0,0,0\n1,0,0,1",
        "01*1\n1222\n*11*",
        ",1,*,1\n1,2,2,2\n*,1,1,*",
        ";;x;\n;;;\nx;;;x",
        "\t\t*\t\n\t\t\t\n*\t\t\t*",
        "[[0,1,-1,1],[1,2,2,2],[-1,1,1,-1]]",
        "[\"..*.\", \"....\", \"*..*\"]",
        "My board\n4x3 3\n..*.\n\n....\n\n*..*",
        "04 03 00 03 02 00 00 02 03 02",
        "04030003020000020302",
        "# MINESWEEPER-BOARD v0.1\nrows: 3\nmines: 3\n\n\
         [real]\n01*1\n1222\n*11*\n\n\
         [view]\n01UU\n12UU\nUUUU",
    ] {
        let board = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(rows::write(&board.field, board.start, '/'), "..*./..../*..*", "{text}");
    }
}

#[test]
fn a_wrong_number_is_refused() {
    let error = read("01*1\n1322\n*11*").unwrap_err();
    assert!(error.contains("line 2: the 3 at 1,1"), "{error}");
}

#[test]
fn a_second_board_is_refused() {
    let error = read("..*\n*..\n\n*..\n..*").unwrap_err();
    assert!(error.contains("holds 2 boards"), "{error}");
}
