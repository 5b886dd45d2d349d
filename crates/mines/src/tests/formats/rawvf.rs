//! Tests of reading and playing RAWVF.

use std::time::Duration;

use grid_core::{Journal, Outcome, Rules, Source};

use crate::formats::{self, Content};
use crate::rules::Game;

const HEADER_AND_BOARD: &str = "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n000*\n";

/// The events that open the mine at 3,2, which ends any recording.
const LOSING_CLICK: &str = "9.0 lc (56 40)\n9.1 lr (56 40)\n";

fn read(text: &str) -> anyhow::Result<Journal<Game>> {
    formats::read_game(&Source::new("game", text))
}

/// Makes a file from extra lines of the header and from events, and ends it with the losing click.
fn file(settings: &str, events: &str) -> String {
    format!("{settings}{HEADER_AND_BOARD}{events}{LOSING_CLICK}")
}

/// Plays `events`, which have no times and are joined by `;`, and lists the moves that result.
fn moves(settings: &str, events: &str) -> String {
    let lines: String = events.split(';').map(|event| format!("1.0 {}\n", event.trim())).collect();
    let game = read(&file(settings, &lines)).unwrap();
    let moves: Vec<String> = game.line().iter().map(ToString::to_string).collect();
    moves.join("; ")
}

#[test]
fn every_way_to_chord_is_understood() {
    let open_and_flag = "lc (24 8); lr (24 8); rc (8 8); rr (8 8)";
    for chord in [
        "lc (24 8); rc (24 8); rr (24 8); lr (40 40)",
        "rc (24 8); lc (24 8); lr (24 8); rr (40 40)",
        "mc (24 8); mr (24 8)",
        "sc (24 8); lr (24 8)",
    ] {
        let events = format!("{open_and_flag}; {chord}");
        assert_eq!(moves("", &events), "open 1,0; flag 0,0; chord 1,0; open 3,2");
    }
}

#[test]
fn a_release_off_the_board_does_nothing() {
    assert_eq!(moves("", "lc (8 8); lr (-3 8); lc (8 8); lr 5 1 (70 8)"), "open 3,2");
}

#[test]
fn a_lone_release_is_a_click_only_until_the_first_press() {
    assert_eq!(moves("", "lr 2 1; lr 2 1"), "open 1,0; open 3,2 wasted 1");
    assert_eq!(moves("", "lc 2 1; lr 2 1; lr 3 1; rr 3 1"), "open 1,0; open 3,2");
}

#[test]
fn super_click_makes_a_left_click_on_a_number_chord() {
    let events = "lc 2 1; lr 2 1; rc 1 1; rr 1 1; lc 2 1; lr 2 1";
    assert_eq!(moves("SuperClick: ON\n", events), "open 1,0; flag 0,0; chord 1,0; open 3,2");
    assert_eq!(moves("SuperClick: Off\n", events), "open 1,0; flag 0,0; open 3,2 wasted 1");
}

#[test]
fn the_elmar_technique_opens_on_the_press() {
    assert_eq!(moves("ElmarTechnique: On\n", "lc 2 1; lr 1 2"), "open 1,0; open 3,2");
}

#[test]
fn flags_stay_except_in_llamasweeper() {
    let flags_stay = |settings| read(&file(settings, "")).unwrap().state().flags_stay;
    assert!(flags_stay(""));
    assert!(flags_stay("Lives: 1\nAutoflag: Off\n"));
    assert!(!flags_stay("Program: LlamaSweeper\n"));
}

#[test]
fn question_marks_come_between_a_flag_and_nothing() {
    let three_clicks = "rc (8 8); rr (8 8); rc (8 8); rr (8 8); rc (8 8); rr (8 8)";
    let toggle_first = format!("mt; {three_clicks}");
    let with_marks = "flag 0,0; flag 0,0; open 3,2 wasted 1";
    let without_marks = "flag 0,0; flag 0,0; flag 0,0; open 3,2";
    assert_eq!(moves("Marks: On\n", three_clicks), with_marks);
    assert_eq!(moves("", &toggle_first), with_marks);
    assert_eq!(moves("Marks: On\n", &toggle_first), without_marks);
}

#[test]
fn no_line_of_the_header_is_needed() {
    const HEADER_LINES: usize = 4;
    let expected = read(&file("", "")).unwrap().to_string();
    // Each bit of the mask leaves out one line.
    for mask in 0..1_u32 << HEADER_LINES {
        let mut text = String::new();
        for (index, line) in HEADER_AND_BOARD.split_inclusive('\n').enumerate() {
            if mask & (1 << index) == 0 {
                text += line;
            }
        }
        text += LOSING_CLICK;
        assert_eq!(read(&text).unwrap().to_string(), expected, "{text}");
    }
}

#[test]
fn a_file_may_hold_several_games() {
    let lost = file("Description: one\n", "");
    let unfinished = format!("Description: two\n{HEADER_AND_BOARD}1 lr 2 1\n2 nonstandard\n");
    let mut outcomes = Vec::new();
    for content in formats::read(&Source::new("games", lost + &unfinished)).unwrap() {
        let Content::Game(game) = content else { panic!("a game was read as a board") };
        outcomes.push(game.state().outcome());
    }
    assert_eq!(outcomes, [Outcome::Lost, Outcome::Unfinished]);
}

#[test]
fn unknown_lines_and_badly_encoded_names_are_skipped() {
    let settings = b"Player: \xb9\xda\xff\r\nLevel: expert\nSquareSize: 32\n";
    let events = "\
Events:
0.000 start
-0.3 rc (99 99)
-0.2 rr (99 99)
0 lr (40 8)
number1 2 1
2,5 lr 1 1 (8 8) (l)
2.5 boom";
    let bytes = [settings, HEADER_AND_BOARD.as_bytes(), events.as_bytes()].concat();
    let game = formats::read_game(&Source::new("game", bytes)).unwrap();
    assert_eq!(game.line().len(), 2);
    assert_eq!(game.state().outcome(), Outcome::Lost);
    assert_eq!(game.time(), Duration::from_millis(2500));

    let saved_and_read_back = read(&game.to_string()).unwrap();
    assert!(saved_and_read_back.state().flags_stay);
}

#[test]
fn an_inconsistent_file_says_what_is_wrong() {
    let sound = file("", "");
    let cases = [
        (sound.replace("Mines: 2", "Mines: 3"), "says 3 mines, but its board has 2"),
        (file("Lives: 3\n", ""), "played with 'Lives'"),
        (file("autoflag: ON\n", ""), "played with 'Autoflag'"),
        (sound.replace("9.1", "Board:\n9.1"), "a second 'Board:'"),
        (sound.replace("Width: 4", "Width: 5"), "line 5: '*000' is not a row"),
        (sound.replace("000*\n", "000*\n0000\n"), "line 8: the board has more rows"),
        (file("SquareSize: 0\n", ""), "line 1: '0' is not a number above 0"),
    ];
    for (text, cause) in cases {
        let error = format!("{:#}", read(&text).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let whole = file("", "");
    for length in 0..whole.trim_end().len() {
        assert!(read(&whole[..length]).is_err(), "{length}");
    }
}
