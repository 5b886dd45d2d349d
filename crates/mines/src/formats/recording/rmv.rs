//! Reads RMV, the format of Viennasweeper, in both of its versions.
//!
//! A file is `*rmv`, a header that gives the length of each section, and then the sections in the
//! order of [`SectionLengths`].

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use grid_core::Button;

use super::bytes::{ByteReader, TileEncoding};
use super::{MouseAction, MouseEvent, Pixel, Recording, STANDARD_TILE_PIXELS, mode, unknown_event};
use crate::rules::Minefield;

const MAGIC: &[u8] = b"*rmv";

/// Version 1 measures pixels from the corner of the window, in which the board is at this offset.
const V1_BOARD_LEFT: i64 = 12;
const V1_BOARD_TOP: i64 = 56;

// The event codes, besides those of `MouseAction::from_common_code`.
const CLOCK_CHANGED: u8 = 0;
const TILE_MARKED: RangeInclusive<u8> = 9..=14;
const GAME_ENDED: RangeInclusive<u8> = 15..=17;
const TILE_OPENED: RangeInclusive<u8> = 18..=27;
/// Only version 2 has this code.
const SHORT_MOVE: u8 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

/// The length of each section in bytes. A section that the file's version lacks has length 0.
#[derive(Default)]
struct SectionLengths {
    summary: usize,
    program: usize,
    player: usize,
    board: usize,
    /// The flags that were placed before the first tile was opened.
    early_flags: usize,
    settings: usize,
    extensions: usize,
    events: usize,
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut reader = ByteReader::new(bytes);
    reader.skip(MAGIC.len())?;
    let version = match reader.u16()? {
        1 => Version::One,
        2 => Version::Two,
        other => bail!("it is of version {other}, and only 1 and 2 are known"),
    };
    let lengths = read_section_lengths(&mut reader, version)?;

    reader.skip(lengths.summary + lengths.program + lengths.player)?;
    let mut board = ByteReader::new(reader.take(lengths.board)?);
    let seconds_since_1970 = board.u32()?;
    let spec = board.field_spec()?;
    let field = board.mines(spec, TileEncoding::ColumnRowFromZero)?;
    let early_flags = reader.take(lengths.early_flags)?;
    let settings = reader.take(lengths.settings)?;
    let mut recording = new_recording(field, settings, version)?;
    recording.set_timestamp(&seconds_since_1970.to_string());
    add_early_flags(early_flags, &mut recording)?;
    reader.skip(lengths.extensions)?;
    add_events(reader.take(lengths.events)?, version, &mut recording)?;
    Ok(recording)
}

fn read_section_lengths(reader: &mut ByteReader, version: Version) -> Result<SectionLengths> {
    if version == Version::Two {
        let _program_and_its_version = reader.u16()?;
    }
    // Real files of version 2 state a wrong length, so it is not checked.
    let _file_length = reader.u32()?;
    let mut lengths = SectionLengths::default();
    if version == Version::One {
        lengths.summary = reader.u16()?.into();
    }
    lengths.program = reader.u16()?.into();
    lengths.player = reader.u16()?.into();
    lengths.board = reader.u16()?.into();
    lengths.early_flags = reader.u16()?.into();
    lengths.settings = reader.u16()?.into();
    if version == Version::Two {
        lengths.extensions = reader.u16()?.into();
    }
    lengths.events = reader.u32()? as usize;
    let _checksum_length = reader.u16()?;
    Ok(lengths)
}

/// Makes a recording with no events yet, from the section of settings.
fn new_recording(field: Minefield, settings: &[u8], version: Version) -> Result<Recording> {
    const TOO_FEW: &str = "its settings are too few";
    let &[question_marks, _is_flagless, mode, _level, ref more @ ..] = settings else {
        bail!(TOO_FEW)
    };
    let tile_pixels = match (version, more) {
        (Version::One, _) => STANDARD_TILE_PIXELS,
        (Version::Two, &[_bbbv_low, _bbbv_high, tile_pixels, ..]) => tile_pixels.into(),
        (Version::Two, _) => bail!(TOO_FEW),
    };
    let mut recording = Recording::new(field, tile_pixels)?;
    recording.options.question_marks = question_marks != 0;
    mode::apply(mode.into(), &mut recording)?;
    Ok(recording)
}

fn add_early_flags(section: &[u8], recording: &mut Recording) -> Result<()> {
    if section.is_empty() {
        return Ok(());
    }
    let mut reader = ByteReader::new(section);
    let count = reader.u16()?;
    for _ in 0..count {
        let tile = reader.tile(TileEncoding::ColumnRowFromZero)?;
        recording.add_click(0, Button::Right, tile);
    }
    Ok(())
}

fn add_events(section: &[u8], version: Version, recording: &mut Recording) -> Result<()> {
    let mut reader = ByteReader::new(section);
    let mut previous: Option<MouseEvent> = None;
    loop {
        let code = reader.u8()?;
        let event = if let Some(action) = MouseAction::from_common_code(code) {
            read_mouse_event(&mut reader, action, version)?
        } else if code == SHORT_MOVE
            && version == Version::Two
            && let Some(previous) = previous
        {
            read_short_move(&mut reader, previous)?
        } else if GAME_ENDED.contains(&code) {
            return Ok(());
        } else {
            skip_other_event(&mut reader, code)?;
            continue;
        };
        if previous.is_none() {
            // The file begins with the release that starts the game, and leaves out its press.
            recording.add_event(event.millis, MouseAction::Down(Button::Left), event.pixel);
        }
        recording.events.push(event);
        previous = Some(event);
    }
}

fn read_mouse_event(
    reader: &mut ByteReader,
    action: MouseAction,
    version: Version,
) -> Result<MouseEvent> {
    let millis = reader.u24()?.into();
    let _unused = reader.u8()?;
    let mut x = i64::from(reader.i16()?);
    let mut y = i64::from(reader.i16()?);
    if version == Version::One {
        x -= V1_BOARD_LEFT;
        y -= V1_BOARD_TOP;
    }
    Ok(MouseEvent { millis, action, pixel: Pixel::new(x, y) })
}

/// Reads a move that is stored as its difference from the previous event: a byte for the time, and
/// a byte whose two halves are signed steps in x and y.
fn read_short_move(reader: &mut ByteReader, previous: MouseEvent) -> Result<MouseEvent> {
    let delay = reader.u8()?;
    let steps = reader.u8()?.cast_signed();
    // Shifting a signed byte to the right keeps its sign.
    let x_step = steps >> 4;
    let y_step = (steps << 4) >> 4;
    let pixel =
        Pixel { x: previous.pixel.x + f64::from(x_step), y: previous.pixel.y + f64::from(y_step) };
    Ok(MouseEvent { millis: previous.millis + i64::from(delay), action: MouseAction::Move, pixel })
}

/// Skips an event that is not needed to play the game.
fn skip_other_event(reader: &mut ByteReader, code: u8) -> Result<()> {
    if code == CLOCK_CHANGED {
        let _clock = reader.u32()?;
        return Ok(());
    }
    ensure!(TILE_MARKED.contains(&code) || TILE_OPENED.contains(&code), unknown_event(code));
    let _tile = reader.u16()?;
    Ok(())
}
