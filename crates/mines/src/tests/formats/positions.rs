//! Tests of reading positions.

use grid_core::Source;

use crate::formats::position::PositionReader;

/// The position that the tests write in other ways.
const POSITION: &str = "4x3 3\n..10\n.F21\n....\n";

/// Reads every position in `text`, and writes them in our own notation.
fn rewrite(text: &str, mines: Option<usize>) -> Result<String, String> {
    let source = Source::new("test", text);
    let mut reader = PositionReader::new(source.lines(), mines);
    let mut rewritten = String::new();
    while let Some(position) = reader.next().map_err(|error| format!("{error:#}"))? {
        rewritten += &position.to_text();
    }
    Ok(rewritten)
}

#[test]
fn a_position_that_states_its_mines_reads_the_same_however_it_is_written() {
    for text in [
        POSITION,
        "# note\n#####\n4x3/3\n# note\n. . 1 0\n. F 2 1\n. . . .",
        "4x3x3\nHH10\nHF21\nHHHH",
        "4x3 3\n##10\n#F21\n####",
        "Puzzle\n4x3,3,,\n?,?,1,\n?,F,2,1\n?,?,?,?",
        "4x3 3\n+-+-+-+-+\n|x|x|1| |\n|x|f|2|1|\n|x|x|x|x|\n+-+-+-+-+",
        "rows: 3\nmines: 3\n[real]\n0*10\n1*21\n01*1\n[view]\nUU10\nUF21\nUUUU",
    ] {
        assert_eq!(rewrite(text, None).as_deref(), Ok(POSITION), "{text}");
        assert_eq!(rewrite(text, Some(3)).as_deref(), Ok(POSITION), "{text}");
    }
}

#[test]
fn a_position_with_no_heading_needs_to_be_told_its_mines() {
    for text in [
        "..10\n.F21\n....",
        "xx1.\nxF21\nxxxx",
        "##10/#F21/####",
        "[[10,10,1,0],[10,11,2,1],[10,10,10,10]]",
        "10,10,1,0\n10,11,2,1\n10,10,10,10",
    ] {
        assert_eq!(rewrite(text, Some(3)).as_deref(), Ok(POSITION), "{text}");
        let twice = format!("{text}\n\n{text}");
        assert_eq!(rewrite(&twice, Some(3)), Ok(POSITION.repeat(2)), "{text}");
        assert!(rewrite(text, None).unwrap_err().contains("--mines"), "{text}");
    }
}

#[test]
fn a_dot_that_could_be_covered_or_open_is_refused() {
    let error = rewrite("3x1 1\n0.?", None).unwrap_err();
    assert!(error.contains("may be covered or open"), "{error}");
}
