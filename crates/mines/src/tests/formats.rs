use std::time::Duration;

use grid_core::{Dice, Journal, Outcome, Rules, Size, Source};

use super::random_field;
use crate::formats::{board, mbf, read_board, read_game};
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
        (whole.replace("Height: 3\n", ""), "line 3: RAWVF needs a 'Height:' line"),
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
