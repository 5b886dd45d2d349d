use super::*;
use crate::Source;

fn is_cell(cell: &str) -> bool {
    cell.chars().all(|ch| "0123456789.*x_-".contains(ch))
}

fn read_sheets(text: &str) -> Vec<Sheet> {
    Sheet::read(Source::new("test", text).lines().with_comments(), is_cell).unwrap()
}

/// Writes a sheet with `,` between its cells and `/` between its rows.
fn format_sheet(sheet: Sheet) -> String {
    let rows: Vec<String> = sheet.rows.iter().map(|row| row.cells.join(",")).collect();
    rows.join("/")
}

/// Each table in `text`, trimmed and formatted.
fn read(text: &str) -> Vec<String> {
    read_sheets(text).into_iter().map(Sheet::trimmed).map(format_sheet).collect()
}

/// The size and the count that the first row of `text` states.
fn stated_size(text: &str) -> Option<(Size, Option<usize>)> {
    let (size, count, _) = read_sheets(text)[0].without_size()?;
    Some((size, count))
}

#[test]
fn a_table_reads_the_same_however_it_is_written() {
    for text in [
        "1 2 3/4 0 5",
        "1 2 3\n\n4 0 5",
        "# note\n1 2 3\n# note\n4 0 5",
        "\t1 2 3\n\t\n\t4 0 5",
        "1, 2, 3,\n4, 0, 5,",
        "\"1\",\"2\",\"3\"\n'4','0','5'",
        "“1 2 3/4 0 5”",
        "1.0 2.0 3.0\n4.000e+00 0. 5.",
        "1,0;2,0;3,0\n4,0;0,0;5,0",
        "[[1,2,3],[4,0,5]]",
        "[1 2 3; 4 0 5]",
        "1,2,3;4,0,5",
        "1 2 3 | 4 0 5",
        "[\"1 2 3\", \"4 0 5\"]",
        "int board[2][3] = {{1, 2, 3},\n {4, 0, 5}};",
        "board = np.array([[1., 2., 3.],\n [4., 0., 5.]], dtype=int)",
        "{\"board\": [\n [\n 1,\n 2,\n 3\n ],\n [\n 4,\n 0,\n 5\n ]\n ]}",
        "(1 2 3)\n(4 0 5)",
        "[1] [2] [3]\n[4] [0] [5]",
        "| 1 | 2 | 3 |\n|---|:-:|---|\n| 4 | 0 | 5 |",
        "| A | B | C |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 0 | 5 |",
        "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│0│5│\n└─┴─┴─┘",
        "+-------+\n| 1 2 3 |\n| 4 0 5 |\n+-------+",
        "sep=;\n내 퍼즐;;;\n;;;\n;1;2;3\n;4;0;5\n;;;\nmade by me",
        "Puzzle 12 (easy)\n1 2 3\n4 0 5",
        "Board: 1 2 3/4 0 5",
        ",0,1,2\n0,1,2,3\n1,4,0,5",
        "1. 1 2 3\n2. 4 0 5",
    ] {
        assert_eq!(read(text), ["1,2,3/4,0,5"], "{text}");
    }
}

#[test]
fn an_empty_cell_is_kept_wherever_it_is() {
    for separator in [",", ";", "\t", " | "] {
        for (text, expected) in [
            ("_1_2/3_4_5", ",1,2/3,4,5"),
            ("1__2/3_4_5", "1,,2/3,4,5"),
            ("1_2_3/4_5_", "1,2,3/4,5,"),
        ] {
            let rows = text.split('/').map(|row| row.replace('_', separator));
            let bars = if separator.contains('|') { "|" } else { "" };
            let text: String = rows.map(|row| format!("{bars}{row}{bars}\n")).collect();
            assert_eq!(read(&text), [expected], "{text}");
        }
    }
    assert_eq!(format_sheet(read_sheets("\t\t\n\t*\t\n").remove(0)), ",,/,*,");
}

#[test]
fn several_tables_stay_apart() {
    for text in [
        "1 2\n3 0\n\n0 1\n2 3",
        "1 2/3 0\n0 1/2 3",
        "First\n1 2\n3 0\nSecond\n0 1\n2 3",
        "[[[1,2],[3,0]],[[0,1],[2,3]]]",
    ] {
        assert_eq!(read(text), ["1,2/3,0", "0,1/2,3"], "{text}");
    }
}

#[test]
fn a_typo_is_not_taken_for_a_title() {
    assert_eq!(read("1 two 3\n4 0 5"), ["1,two,3/4,0,5"]);
    assert_eq!(read("..q\n*.."), ["..q/*.."]);
}

#[test]
fn characters_that_are_run_together_are_split_into_cells() {
    for text in ["..*\n1.0", ". . *\n1 . 0", "[\"..*\", \"1.0\"]", "\t..*\n\t1.0"] {
        assert_eq!(format_sheet(read_sheets(text).remove(0).by_letters()), ".,.,*/1,.,0", "{text}");
    }
}

#[test]
fn the_first_row_can_state_the_size() {
    assert_eq!(stated_size("2\n1 2\n3 0"), Some((Size::new(2, 2), None)));
    assert_eq!(stated_size("2 3\n1 2 3\n4 0 5"), Some((Size::new(3, 2), None)));
    assert_eq!(stated_size("2x3\n\n1 2 3 4 0 5"), Some((Size::new(2, 3), None)));
    assert_eq!(stated_size("3x2/1\n..*\n..."), Some((Size::new(3, 2), Some(1))));
    assert_eq!(stated_size("1 2\n3 4\n5 0\n6 7"), None);
}

#[test]
fn endless_input_is_refused() {
    let line = Source::new("test", "1 2 3").lines().next().unwrap().unwrap();
    let error = Sheet::read(std::iter::repeat_with(|| Ok(line.clone())), |_| true).unwrap_err();
    assert!(error.to_string().contains("too large"));
}
