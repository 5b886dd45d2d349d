//! One entry for each parser. None may panic, whatever the bytes.

use grid_core::{Cancel, Journal, Pos, Source};

use crate::figures::Plan;
use crate::formats::position::Positions;
use crate::formats::{self, Content, recording};
use crate::proof::{Goal, Tip};
use crate::review::Review;
use crate::rules::Game;
use crate::solver::{Notes, Solver};

/// Larger fields are parsed but not solved, which would only slow the search down.
const LARGEST_SOLVED: usize = 100;

/// Reads a saved game, which must write and read back as itself.
pub fn saved_game(bytes: &[u8]) {
    if let Ok(game) = Journal::<Game>::read(&Source::new("fuzz", bytes)) {
        check_game(&game);
    }
}

/// Reads a text board, which must write and read back as itself.
pub fn board(bytes: &[u8]) {
    if let Ok(board) = formats::read_board(&Source::new("fuzz", bytes)) {
        let text = formats::board::write(&board.field, board.start, '/');
        assert_eq!(formats::board::parse(&text).ok(), Some(board));
    }
}

/// Reads positions, and solves them.
pub fn position(bytes: &[u8]) {
    let (source, mut solver) = (Source::new("fuzz", bytes), Solver::default());
    let mut positions = Positions::new(source.lines(), (bytes.len() % 2 == 0).then_some(3));
    while let Ok(Some(located)) = positions.next() {
        if located.position.numbers.size().area() <= LARGEST_SOLVED {
            let mut notes = Notes::new(&located.position);
            if let Err(fault) = solver.odds(&mut notes).and_then(|_| solver.best(&mut notes)) {
                located.explain("fuzz", fault);
            } else if let Ok(odds) = solver.odds(&mut notes) {
                let wish = (Goal::of_player(&located.flags), Pos::default());
                Tip::find(&mut solver, &located.position, &odds, &located.flags, wish);
            }
        }
    }
}

/// Reads an MBF board, which must write and read back as itself.
pub fn mbf(bytes: &[u8]) {
    if let Ok(field) = formats::mbf::read(bytes) {
        if field.setup().size.area() <= LARGEST_SOLVED {
            Plan::of(&field, &Cancel::default());
        }
        assert_eq!(formats::mbf::read(&formats::mbf::write(&field)).ok(), Some(field));
    }
}

/// Reads a recording in whichever format the bytes are taken for. Its export must play the same.
pub fn recording(bytes: &[u8]) {
    let source = Source::new("fuzz.evf", bytes);
    for recording in recording::read(&source).into_iter().flatten().flatten() {
        let (Ok(game), Ok(text)) = (recording.play(), recording.to_rawvf()) else { continue };
        check_game(&game);
        match formats::read(&Source::new("export", text)).as_deref() {
            Ok([Content::Game(again)]) => assert_eq!(again.to_string(), game.to_string()),
            other => panic!("{:?}", other.err()),
        }
    }
}

fn check_game(game: &Journal<Game>) {
    let text = game.to_string();
    let again = Journal::<Game>::read(&Source::new("fuzz", text.clone()));
    assert_eq!(again.map(|game| game.to_string()).ok(), Some(text));
    if game.state().size().area() <= LARGEST_SOLVED {
        Review::of(game, &Cancel::default());
    }
}
