//! The fuzzer's entry points, one for each parser. None may panic, whatever the bytes.

use grid_core::{Cancel, Journal, Pos, Source};

use crate::figures::Plan;
use crate::formats::position::{InputPosition, PositionReader};
use crate::formats::recording::{self, Format};
use crate::formats::{self, Content};
use crate::insights::{Insights, MIN_GAMES, TimedGame};
use crate::library::Indexed;
use crate::proof::{Goal, Tip};
use crate::review::Review;
use crate::rules::{Game, rows};
use crate::solver::{Knowledge, Solver};

/// A field with more tiles is parsed but not solved, which would only slow the fuzzer down.
const MAX_SOLVED_TILES: usize = 100;

/// Reads a saved game, which must write and read back as itself.
pub fn saved_game(bytes: &[u8]) {
    if let Ok(game) = Journal::<Game>::read(&Source::new("fuzz", bytes)) {
        check_game(&game);
    }
}

/// Reads a text board, which must write and read back as itself.
pub fn board(bytes: &[u8]) {
    if let Ok(board) = formats::read_board(&Source::new("fuzz", bytes)) {
        let text = rows::write(&board.field, board.start, '/');
        assert_eq!(rows::parse(&text).ok(), Some(board));
    }
}

/// Reads positions, and solves them.
pub fn position(bytes: &[u8]) {
    let source = Source::new("fuzz", bytes);
    // Half of the inputs are read as if `--mines 3` had been given.
    let mines = if bytes.len().is_multiple_of(2) { Some(3) } else { None };
    let mut reader = PositionReader::new(source.lines(), mines);
    let mut solver = Solver::default();
    while let Ok(Some(input)) = reader.next() {
        if input.position.numbers.size().area() <= MAX_SOLVED_TILES {
            analyse(&input, &mut solver);
        }
    }
}

/// Does the work of `mines analyze --explain`, and drops the results.
fn analyse(input: &InputPosition, solver: &mut Solver) {
    let mut knowledge = Knowledge::new(&input.position);
    let best = solver.odds(&mut knowledge).and_then(|_| solver.best_tile(&mut knowledge));
    if let Err(contradiction) = best {
        input.contradiction_error("fuzz", contradiction);
        return;
    }
    if let Ok(odds) = solver.odds(&mut knowledge) {
        let goal = Goal::of_player(&input.flags);
        Tip::simplest(solver, &input.position, &odds, &input.flags, goal, Pos::default());
    }
}

/// Reads an MBF board, which must write and read back as itself.
pub fn mbf(bytes: &[u8]) {
    let Ok(field) = formats::mbf::read(bytes) else { return };
    if field.size().area() <= MAX_SOLVED_TILES {
        Plan::of(&field, &Cancel::default());
    }
    let written = formats::mbf::write(&field);
    assert_eq!(formats::mbf::read(&written).ok(), Some(field));
}

/// Reads an AVF recording.
pub fn avf(bytes: &[u8]) {
    recording(Format::Avf, bytes);
}

/// Reads an EVF recording.
pub fn evf(bytes: &[u8]) {
    recording(Format::Evf, bytes);
}

/// Reads an MVF recording.
pub fn mvf(bytes: &[u8]) {
    recording(Format::Mvf, bytes);
}

/// Reads a RAWVF recording.
pub fn rawvf(bytes: &[u8]) {
    recording(Format::Rawvf, bytes);
}

/// Reads an RMV recording.
pub fn rmv(bytes: &[u8]) {
    recording(Format::Rmv, bytes);
}

/// Reads a recording, whose export must play the same. Bytes that would be taken for another format
/// are passed over, so that the fuzzer spends all its time on this one.
fn recording(format: Format, bytes: &[u8]) {
    let source = Source::new("fuzz.evf", bytes);
    if Format::of(&source) != format {
        return;
    }
    let Some(Ok(recordings)) = recording::read(&source) else { return };
    for recording in recordings {
        let Ok(game) = recording.play() else { continue };
        let Ok(export) = recording.to_rawvf() else { continue };
        check_game(&game);
        match formats::read(&Source::new("export", export)).as_deref() {
            Ok([Content::Game(read_back)]) => assert_eq!(read_back.to_string(), game.to_string()),
            other => panic!("the export is not one game: {:?}", other.err()),
        }
    }
}

/// Checks that `game` writes and reads back as itself, and that it can be reviewed.
fn check_game(game: &Journal<Game>) {
    let text = game.to_string();
    let read_back = Journal::<Game>::read(&Source::new("fuzz", text.clone()));
    assert_eq!(read_back.map(|game| game.to_string()).ok(), Some(text));
    if game.state().size().area() <= MAX_SOLVED_TILES {
        Review::of(game, &Cancel::default());
        let timed = TimedGame::of(game);
        Insights::of(&[&timed; MIN_GAMES]);
    }
}
