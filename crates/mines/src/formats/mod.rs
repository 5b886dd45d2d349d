//! The files that are read and written, each known by its content and not by its name.

pub(crate) mod board;
pub(crate) mod mbf;
mod mouse;
pub(crate) mod position;
mod rawvf;

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail};
use grid_core::{Journal, Source};

use crate::rules::{Board, Deal, Game};

const ACCEPTED: &str = "mines reads its own saved games, RAWVF replays, MBF boards and text boards";

pub(crate) enum Content {
    Game(Box<Journal<Game>>),
    Board(Board),
}

pub(crate) fn read(source: &Source) -> Result<Content> {
    let game = |game| Content::Game(Box::new(game));
    if mbf::recognises(source.bytes()) {
        let field = mbf::read(source.bytes()).with_context(|| source.name().to_owned())?;
        Ok(Content::Board(Board { field, start: None }))
    } else if Journal::<Game>::recognises(source) {
        Journal::read(source).map(game)
    } else if rawvf::recognises(source) {
        rawvf::read_game(source).map(game)
    } else {
        board::read(source).map(Content::Board).map_err(|error| foreign(source).unwrap_or(error))
    }
}

pub(crate) fn read_game(source: &Source) -> Result<Journal<Game>> {
    let is_ours = || !mbf::recognises(source.bytes()) && !rawvf::recognises(source);
    match read(source) {
        Ok(Content::Game(game)) => Ok(*game),
        Ok(Content::Board(_)) => bail!(
            "{}: this is a board, with no moves to replay: give a saved game or a RAWVF replay, \
             or play it with --board",
            source.name()
        ),
        // What a saved game lacks says more here than what a board lacks.
        Err(_) if is_ours() => foreign(source).map_or_else(|| Journal::read(source), Err),
        Err(error) => Err(error),
    }
}

/// A board, or the board on which a game was played.
pub(crate) fn read_board(source: &Source) -> Result<Board> {
    if rawvf::recognises(source) {
        return Ok(Board { field: rawvf::read_field(source)?, start: None });
    }
    match read(source)? {
        Content::Board(board) => Ok(board),
        Content::Game(game) => {
            let field = game.state().field().cloned().with_context(|| {
                format!("{}: this game has no board yet, since no tile is open", source.name())
            })?;
            let start = if let Deal::Given(start) = game.state().deal() { start } else { None };
            Ok(Board { field, start })
        }
    }
}

/// What is wrong with a file that is not text, or is named after a format that is not read.
fn foreign(source: &Source) -> Option<Error> {
    let name = source.name();
    let extension =
        Path::new(name).extension().unwrap_or_default().to_string_lossy().to_uppercase();
    if ["AVF", "MVF", "RMV", "EVF"].contains(&extension.as_str()) {
        return Some(anyhow!(
            "{name}: {extension} replays are not read, so convert it to RAWVF: {ACCEPTED}"
        ));
    }
    let is_binary = |letter: char| letter == '\u{fffd}' || (letter.is_control() && letter != '\t');
    let first_line = source.lines().next().and_then(Result::ok);
    if extension != "MBF" && !first_line.is_some_and(|line| line.text.contains(is_binary)) {
        return None;
    }
    let fault = mbf::read(source.bytes()).err()?;
    Some(anyhow!("{name}: not a file that can be read (taken as MBF: {fault}); {ACCEPTED}"))
}
