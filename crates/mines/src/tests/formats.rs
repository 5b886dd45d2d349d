use std::time::Duration;

use grid_core::{Dice, Journal, Outcome, Rules, Size, Source};

use super::random_field;
use crate::formats::position::Positions;
use crate::formats::{Content, board, mbf, read, read_board, read_game};
use crate::rules::Game;

const HEADING: &str = "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n000*\n";

/// Opens the mine in the corner, which ends any recording.
const BLAST: &str = "9.0 lc (56 40)\n9.1 lr (56 40)\n";

fn replay(text: &str) -> anyhow::Result<Journal<Game>> {
    read_game(&Source::new("game", text))
}

/// The moves that `events` make, before the blast.
fn moves(heading: &str, events: &str) -> String {
    let events: String = events.split(';').map(|event| format!("1.0 {}\n", event.trim())).collect();
    let game = replay(&format!("{heading}{HEADING}{events}{BLAST}")).unwrap();
    let moves: Vec<_> = game.line().iter().map(ToString::to_string).collect();
    moves.join("; ")
}

#[test]
fn boards_read_back_from_text_and_from_mbf() {
    let mut dice = Dice::new(9);
    for _ in 0..100 {
        let size = Size::new(2 + dice.below(40), 1 + dice.below(40));
        let mines = 1 + dice.below(size.area() - 1);
        let field = random_field(&mut dice, size, mines);
        for bytes in [board::write(&field, None, '\n').into_bytes(), mbf::write(&field)] {
            assert_eq!(read_board(&Source::new("board", bytes)).unwrap().field, field);
        }
    }
}

#[test]
fn buttons_act_as_in_the_programs_that_record() {
    let begun = "lc (24 8); lr (24 8); rc (8 8); rr (8 8)";
    let chords = [
        "lc (24 8); rc (24 8); rr (24 8); lr (40 40)",
        "rc (24 8); lc (24 8); lr (24 8); rr (40 40)",
        "mc (24 8); mr (24 8)",
        "sc (24 8); lr (24 8)",
    ];
    for chord in chords {
        assert_eq!(
            moves("", &format!("{begun}; {chord}")),
            "open 1,0; flag 0,0; chord 1,0; open 3,2"
        );
    }
    assert_eq!(moves("", "lc (8 8); lr (-3 8); lc (8 8); lr 5 1 (70 8)"), "open 3,2");
    assert_eq!(moves("", "lr 2 1; lr 2 1"), "open 1,0; open 3,2 wasted 1");
    assert_eq!(moves("", "lc 2 1; lr 2 1; lr 3 1; rr 3 1"), "open 1,0; open 3,2");
}

#[test]
fn each_dialect_plays_by_its_own_rules() {
    let left_on_a_number = "lc 2 1; lr 2 1; rc 1 1; rr 1 1; lc 2 1; lr 2 1";
    assert_eq!(
        moves("SuperClick: ON\n", left_on_a_number),
        "open 1,0; flag 0,0; chord 1,0; open 3,2"
    );
    assert_eq!(
        moves("SuperClick: Off\n", left_on_a_number),
        "open 1,0; flag 0,0; open 3,2 wasted 1"
    );
    assert_eq!(moves("ElmarTechnique: On\n", "lc 2 1; lr 1 2"), "open 1,0; open 3,2");
    let stays = |heading| replay(&format!("{heading}{HEADING}{BLAST}")).unwrap().state().flags_stay;
    assert_eq!(
        ["", "Program: LlamaSweeper\n", "Lives: 1\nAutoflag: Off\n"].map(stays),
        [true, false, true]
    );
}

#[test]
fn no_line_of_the_heading_is_needed_and_a_file_may_hold_several_games() {
    let whole = replay(&format!("{HEADING}{BLAST}")).unwrap().to_string();
    let lines: Vec<_> = HEADING.split_inclusive('\n').collect();
    for left_out in 0..16 {
        let kept = lines.iter().enumerate().filter(|(place, _)| left_out >> place & 1 == 0);
        let heading: String = kept.map(|(_, line)| *line).collect();
        assert_eq!(replay(&format!("{heading}{BLAST}")).unwrap().to_string(), whole, "{heading}");
    }
    let two = format!(
        "Description: one\n{HEADING}{BLAST}Description: two\n{HEADING}1 lr 2 1\n2 nonstandard\n"
    );
    let outcome = |content| match content {
        Content::Game(game) => game.state().outcome(),
        Content::Board(_) => panic!(),
    };
    let games = read(&Source::new("games", two)).unwrap().into_iter();
    assert_eq!(games.map(outcome).collect::<Vec<_>>(), [Outcome::Lost, Outcome::Unfinished]);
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
        "# MINESWEEPER-BOARD v0.1\nrows: 3\nmines: 3\n\n[real]\n01*1\n1222\n*11*\n\n[view]\n01UU\n12UU\nUUUU",
    ] {
        let read = read_board(&Source::new("board", text))
            .unwrap_or_else(|error| panic!("{text}: {error:#}"));
        assert_eq!(board::write(&read.field, read.start, '/'), "..*./..../*..*", "{text}");
    }
    let refusal = |text| format!("{:#}", read_board(&Source::new("board", text)).unwrap_err());
    assert!(refusal("01*1\n1322\n*11*").contains("line 2: the 3 at 1,1"));
    assert!(refusal("..*\n*..\n\n*..\n..*").contains("holds 2 boards"));
}

#[test]
fn a_position_reads_the_same_however_it_is_written() {
    let read = |text: &str, mines| {
        let source = Source::new("test", text);
        let mut positions = Positions::new(source.lines(), mines);
        let all =
            std::iter::from_fn(|| positions.next().transpose()).map(|it| it.map(|it| it.write()));
        all.collect::<anyhow::Result<String>>().unwrap_or_else(|error| format!("{error:#}"))
    };
    let plain = "4x3 3\n..10\n.F21\n....\n";
    for text in [
        plain,
        "# note\n#####\n4x3/3\n# note\n. . 1 0\n. F 2 1\n. . . .",
        "4x3x3\nHH10\nHF21\nHHHH",
        "4x3 3\n##10\n#F21\n####",
        "Puzzle\n4x3,3,,\n?,?,1,\n?,F,2,1\n?,?,?,?",
        "4x3 3\n+-+-+-+-+\n|x|x|1| |\n|x|f|2|1|\n|x|x|x|x|\n+-+-+-+-+",
        "rows: 3\nmines: 3\n[real]\n0*10\n1*21\n01*1\n[view]\nUU10\nUF21\nUUUU",
    ] {
        assert_eq!([read(text, None), read(text, Some(3))], [plain; 2], "{text}");
    }
    for text in [
        "..10\n.F21\n....",
        "xx1.\nxF21\nxxxx",
        "##10/#F21/####",
        "[[10,10,1,0],[10,11,2,1],[10,10,10,10]]",
        "10,10,1,0\n10,11,2,1\n10,10,10,10",
    ] {
        assert_eq!(read(text, Some(3)), plain, "{text}");
        assert_eq!(read(&format!("{text}\n\n{text}"), Some(3)), plain.repeat(2), "{text}");
        assert!(read(text, None).contains("--mines"), "{text}");
    }
    assert!(read("3x1 1\n0.?", None).contains("may be covered or open"));
}

#[test]
fn question_marks_come_between_a_flag_and_nothing() {
    let thrice = "rc (8 8); rr (8 8); rc (8 8); rr (8 8); rc (8 8); rr (8 8)";
    let (with, without) =
        ("flag 0,0; flag 0,0; open 3,2 wasted 1", "flag 0,0; flag 0,0; flag 0,0; open 3,2");
    assert_eq!(moves("Marks: On\n", thrice), with);
    assert_eq!(moves("", &format!("mt; {thrice}")), with);
    assert_eq!(moves("Marks: On\n", &format!("mt; {thrice}")), without);
}

#[test]
fn a_replay_may_have_any_heading_and_report_its_effects() {
    let events = "Events:\n0.000 start\n-0.3 rc (99 99)\n-0.2 rr (99 99)\n0 lr (40 8)\nnumber1 2 1\n2,5 lr 1 1 (8 8) (l)\n2.5 boom";
    let text = [
        b"Player: \xb9\xda\xff\r\nLevel: expert\nSquareSize: 32\n",
        HEADING.as_bytes(),
        events.as_bytes(),
    ];
    let game = read_game(&Source::new("game", text.concat())).unwrap();
    assert_eq!((game.line().len(), game.state().outcome()), (2, Outcome::Lost));
    assert_eq!(game.time(), Duration::from_millis(2500));
    assert!(replay(&game.to_string()).unwrap().state().flags_stay);
}

#[test]
fn a_cut_or_inconsistent_file_says_what_is_wrong() {
    let whole = format!("{HEADING}{BLAST}");
    let cases = [
        (whole.replace("Mines: 2", "Mines: 3"), "says 3 mines, but its board has 2"),
        (format!("Lives: 3\n{whole}"), "played with 'Lives'"),
        (format!("autoflag: ON\n{whole}"), "played with 'Autoflag'"),
        (whole.replace("9.1", "Board:\n9.1"), "a second 'Board:'"),
        (whole.replace("Width: 4", "Width: 5"), "line 5: '*000' is not a row"),
        (whole.replace("000*\n", "000*\n0000\n"), "line 8: the board has more rows"),
        (format!("SquareSize: 0\n{whole}"), "line 1: '0' is not a number above 0"),
    ];
    for (text, cause) in cases {
        let error = format!("{:#}", replay(&text).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
    for length in 0..whole.trim_end().len() {
        assert!(replay(&whole[..length]).is_err(), "{length}");
    }
}
