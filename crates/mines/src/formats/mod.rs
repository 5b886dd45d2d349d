//! The files that are read and written, each known by its content and not by its name.

pub(crate) mod board;
pub(crate) mod mbf;
pub(crate) mod position;
pub(crate) mod recording;

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use grid_core::{Journal, Source};

use crate::rules::{Board, Game, MineSource};
use recording::Recording;

const ACCEPTED: &str = "mines reads its own saved games, AVF, RMV, MVF, EVF and RAWVF replays, MBF boards and text boards";

pub(crate) enum Content {
    Game(Box<Journal<Game>>),
    Board(Board),
}

/// The games or the boards in a file. There is at least one.
pub(crate) fn read(source: &Source) -> Result<Vec<Content>> {
    let game = |game| Content::Game(Box::new(game));
    if mbf::recognises(source.bytes()) {
        let field = mbf::read(source.bytes()).with_context(|| source.name().to_owned())?;
        Ok(vec![Content::Board(Board { field, start: None })])
    } else if Journal::<Game>::recognises(source) {
        Ok(vec![game(Journal::read(source)?)])
    } else if let Some(recordings) = recording::read(source) {
        let play = |recording: &Recording| {
            recording.play().map(game).with_context(|| source.name().to_owned())
        };
        recordings?.iter().map(play).collect()
    } else if let Some(error) = foreign(source) {
        Err(error)
    } else {
        Ok(board::read(source)?.into_iter().map(Content::Board).collect())
    }
}

/// Whether a file that starts like `source` is a saved game or a recording.
pub(crate) fn is_game(source: &Source) -> bool {
    Journal::<Game>::recognises(source)
        || recording::read(source).is_some()
        || foreign(source).is_some()
}

/// The first game in a file.
pub(crate) fn read_game(source: &Source) -> Result<Journal<Game>> {
    match read(source).map(|contents| contents.into_iter().next()) {
        Ok(Some(Content::Game(game))) => Ok(*game),
        Ok(_) => bail!(
            "{}: this is a board, with no moves to replay: give a saved game or a recording, or \
             play it with --board",
            source.name()
        ),
        // What a saved game lacks says more here than what a board lacks.
        Err(_) if !is_game(source) => Journal::read(source),
        Err(error) => Err(error),
    }
}

/// A board, or the board on which a game was played.
pub(crate) fn read_board(source: &Source) -> Result<Board> {
    let name = source.name();
    if !mbf::recognises(source.bytes())
        && let Some(field) = recording::read_field(source)
    {
        return Ok(Board { field: field?, start: None });
    }
    let mut contents = read(source)?;
    ensure!(
        contents.len() == 1,
        "{name}: this holds {} boards, and only one can be taken: give it a file of its own",
        contents.len()
    );
    match contents.remove(0) {
        Content::Board(board) => Ok(board),
        Content::Game(game) => board_of(&game).with_context(|| name.to_owned()),
    }
}

fn board_of(game: &Journal<Game>) -> Result<Board> {
    let field = game
        .state()
        .field()
        .cloned()
        .context("this game has no board yet, since no tile is open")?;
    Ok(Board {
        field,
        start: if let MineSource::Given(start) = game.state().mine_source() { start } else { None },
    })
}

/// The name of the part of Metasweeper's `.board` file that `line` begins.
fn section(line: &str) -> Option<String> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
    ["real", "view"].contains(&name.as_str()).then_some(name)
}

/// What is wrong with a file that is not text. None of its bytes is quoted, since a recording may
/// hold a key.
fn foreign(source: &Source) -> Option<Error> {
    let name = source.name();
    let extension =
        Path::new(name).extension().unwrap_or_default().to_string_lossy().to_uppercase();
    let is_binary = |letter: char| letter.is_control() && letter != '\t';
    let has_binary = source.lines().take(3).flatten().any(|line| line.text.contains(is_binary));
    if !has_binary && !source.bytes().is_empty() {
        return None;
    } else if ["AVF", "MVF", "RMV", "EVF"].contains(&extension.as_str()) {
        return Some(anyhow!(
            "{name}: this {extension} replay is cut short or damaged: it does not begin like one"
        ));
    }
    let fault = mbf::read(source.bytes()).err().filter(|_| has_binary)?;
    Some(anyhow!("{name}: not a file that can be read (taken as MBF: {fault}); {ACCEPTED}"))
}
