//! One entry for each parser. None may panic, whatever the bytes.

use grid_core::{Cancel, Journal, Source};

use crate::formats::{self, Content};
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
    let mut lines = source.lines();
    while let Ok(Some(located)) = formats::position::read(&mut lines) {
        if located.position.numbers.size().area() <= LARGEST_SOLVED {
            let mut notes = Notes::new(&located.position);
            if let Err(fault) = solver.odds(&mut notes).and_then(|_| solver.best(&mut notes)) {
                located.explain("fuzz", fault);
            }
        }
    }
}

/// Reads an MBF board, which must write and read back as itself.
pub fn mbf(bytes: &[u8]) {
    if let Ok(field) = formats::mbf::read(bytes) {
        assert_eq!(formats::mbf::read(&formats::mbf::write(&field)).ok(), Some(field));
    }
}

/// Reads a RAWVF replay, or whatever else the bytes are taken for.
pub fn rawvf(bytes: &[u8]) {
    if let Ok(Content::Game(game)) = formats::read(&Source::new("fuzz", bytes)) {
        check_game(&game);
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
