//! Reads and writes files of games, boards and positions. `docs/mines-formats.md` describes them.
//!
//! A file's format is told from its content, not from its name.

pub(crate) mod board;
mod dashes;
pub(crate) mod mbf;
mod metasweeper;
pub(crate) mod position;
pub(crate) mod recording;

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use grid_core::{Journal, Source};

use crate::rules::{Board, Game};

const ACCEPTED_FORMATS: &str = "mines reads its own saved games, AVF, RMV, MVF, EVF and RAWVF \
                                replays, MBF boards and text boards";

/// One of the things that a file holds.
pub(crate) enum Content {
    Game(Box<Journal<Game>>),
    Board(Board),
}

/// Reads the games or the boards in a file. There is at least one.
pub(crate) fn read(source: &Source) -> Result<Vec<Content>> {
    let name = || source.name().to_owned();
    if mbf::recognises(source.bytes()) {
        let field = mbf::read(source.bytes()).with_context(name)?;
        return Ok(vec![Content::Board(Board { field, start: None })]);
    }
    let games = read_games(source)?;
    if !games.is_empty() {
        return Ok(games.into_iter().map(|game| Content::Game(Box::new(game))).collect());
    }
    if let Some(error) = binary_file_error(source) {
        return Err(error);
    }
    let boards = board::read(source)?;
    Ok(boards.into_iter().map(Content::Board).collect())
}

/// Reads the games in a saved game or a recording. There are none if it is any other file.
pub(crate) fn read_games(source: &Source) -> Result<Vec<Journal<Game>>> {
    let mut games = Vec::new();
    if mbf::recognises(source.bytes()) {
        return Ok(games);
    }
    if Journal::<Game>::recognises(source) {
        games.push(Journal::read(source)?);
    } else if let Some(recordings) = recording::read(source) {
        for recording in recordings? {
            games.push(recording.play().with_context(|| source.name().to_owned())?);
        }
    }
    Ok(games)
}

/// Returns the name of the format of recording that the extension of `path` stands for.
pub(crate) fn format_by_extension(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    ["AVF", "MVF", "RMV", "EVF", "RAWVF"]
        .into_iter()
        .find(|name| extension.eq_ignore_ascii_case(name))
}

/// Makes the error for a file that is named like a recording in `format`, and is none.
pub(crate) fn not_a_recording(name: &str, format: &str) -> Error {
    anyhow!("{name}: this {format} replay is cut short or damaged: it does not begin like one")
}

/// Returns true if `source` begins like a saved game or a recording, even a damaged one.
pub(crate) fn begins_like_a_game(source: &Source) -> bool {
    Journal::<Game>::recognises(source) || recording::read(source).is_some()
}

/// Returns true if `source` is a game, or is binary and so can be no text board or position.
pub(crate) fn is_game(source: &Source) -> bool {
    begins_like_a_game(source) || binary_file_error(source).is_some()
}

/// Reads the first game in a file.
pub(crate) fn read_game(source: &Source) -> Result<Journal<Game>> {
    let contents = match read(source) {
        Ok(contents) => contents,
        Err(error) if is_game(source) => return Err(error),
        // The error says why the file is not a board. It helps more to say why it is not a game.
        Err(_) => return Journal::read(source),
    };
    match contents.into_iter().next() {
        Some(Content::Game(game)) => Ok(*game),
        _ => bail!(
            "{}: this is a board, with no moves to replay: give a saved game or a recording, or \
             play it with --board",
            source.name()
        ),
    }
}

/// Reads the only board in a file, or the board on which its game was played.
pub(crate) fn read_board(source: &Source) -> Result<Board> {
    if !mbf::recognises(source.bytes())
        && let Some(field) = recording::read_field(source)
    {
        return Ok(Board { field: field?, start: None });
    }
    let name = source.name();
    let mut contents = read(source)?;
    ensure!(
        contents.len() == 1,
        "{name}: this holds {} boards, and only one can be taken: give it a file of its own",
        contents.len()
    );
    match contents.remove(0) {
        Content::Board(board) => Ok(board),
        Content::Game(game) => board_of_game(game.state()).with_context(|| name.to_owned()),
    }
}

fn board_of_game(game: &Game) -> Result<Board> {
    let field = game.field().context("this game has no board yet, since no tile is open")?;
    Ok(Board { field: field.clone(), start: game.start_tile() })
}

/// Says what is wrong with a file that no reader recognised, if it is binary or an empty recording.
/// The message quotes none of its bytes, because a recording may hold the player's tournament key.
fn binary_file_error(source: &Source) -> Option<Error> {
    let is_binary = looks_binary(source);
    if !is_binary && !source.bytes().is_empty() {
        return None;
    }
    let name = source.name();
    if let Some(format) = format_by_extension(Path::new(name)) {
        return Some(not_a_recording(name, format));
    }
    if is_binary && let Err(error) = mbf::read(source.bytes()) {
        return Some(anyhow!(
            "{name}: not a file that can be read (taken as MBF: {error}); {ACCEPTED_FORMATS}"
        ));
    }
    None
}

/// Returns true if one of the first lines holds a control character other than a tab.
fn looks_binary(source: &Source) -> bool {
    const LINES_TO_CHECK: usize = 3;
    let mut lines = source.lines().take(LINES_TO_CHECK).flatten();
    lines.any(|line| line.text.contains(|letter: char| letter.is_control() && letter != '\t'))
}
