//! Reads AVF, the format of Minesweeper Arbiter.
//!
//! | Bytes | Content |
//! |---|---|
//! | 5 | The program's version, and noise |
//! | 1 | The level |
//! | 4, for a custom level | The width - 1, the height - 1, and two bytes for the number of mines |
//! | 2 for each mine | Its row and its column, from 1 |
//! | Varies | Bytes of no use, of which the last but one says whether question marks are on |
//! | Varies | The stamp, a text from `[` to `]` that dates the game |
//! | A few | Filler |
//! | 8 for each event | See [`read_events`] |
//! | The rest | The checksum and the player's name, which are not read |

use anyhow::{Context, Result, bail};
use grid_core::{Button, Size};

use super::bytes::{ByteReader, TileEncoding};
use super::{MouseAction, Pixel, Recording, STANDARD_TILE_PIXELS, unknown_event};
use crate::rules::FieldSpec;

const BYTES_BEFORE_LEVEL: usize = 5;
const BYTES_PER_MINE: usize = 2;

const BEGINNER: u8 = 3;
const INTERMEDIATE: u8 = 4;
const EXPERT: u8 = 5;
const CUSTOM: u8 = 6;

const QUESTION_MARKS_ON: u8 = 17;

/// AVF has no magic number, so it is recognised by a level and, after the mines, a stamp.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let mut reader = ByteReader::new(bytes);
    let Ok(spec) = read_level(&mut reader) else { return false };
    reader.skip(BYTES_PER_MINE * spec.mines).is_ok() && find_stamp(reader.rest()).is_some()
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut reader = ByteReader::new(bytes);
    let spec = read_level(&mut reader)?;
    let field = reader.mines(spec, TileEncoding::RowColumnFromOne)?;
    let mut recording = Recording::new(field, STANDARD_TILE_PIXELS)?;

    let stamp_start = find_stamp(reader.rest()).context("it has no stamp")?;
    let before_stamp = reader.take(stamp_start)?;
    recording.options.question_marks = matches!(before_stamp, [.., QUESTION_MARKS_ON, _]);
    let stamp_end = reader.rest().iter().position(|&byte| byte == b']');
    let stamp = reader.take(stamp_end.context("its stamp has no end")? + 1)?;
    // The start is the first field with a time of day in it.
    if let Some(start) = String::from_utf8_lossy(stamp).split('|').find(|field| field.contains(':'))
    {
        recording.set_timestamp(start);
    }

    let first_event = find_first_event(reader.rest()).context("it has no events")?;
    reader.skip(first_event)?;
    read_events(reader, &mut recording)?;
    Ok(recording)
}

fn read_level(reader: &mut ByteReader) -> Result<FieldSpec> {
    reader.skip(BYTES_BEFORE_LEVEL)?;
    match reader.u8()? {
        // Arbiter's beginner level is smaller than ours.
        BEGINNER => FieldSpec::new(Size::new(8, 8), 10),
        INTERMEDIATE => Ok(FieldSpec::INTERMEDIATE),
        EXPERT => Ok(FieldSpec::EXPERT),
        CUSTOM => {
            let width = usize::from(reader.u8()?) + 1;
            let height = usize::from(reader.u8()?) + 1;
            let mines = reader.u16()?;
            FieldSpec::new(Size::new(width, height), mines.into())
        }
        _ => bail!("its level is unknown"),
    }
}

/// Finds the `[` of the stamp. A digit for the level and a `|` follow it, which tells it from a `[`
/// that occurs by chance.
fn find_stamp(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

/// Finds the first event by its second and third bytes: the high byte of x is 0 or 1, and the game
/// is in its first second.
fn find_first_event(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [_, 0 | 1, 1]))
}

/// An event stores its whole seconds plus one, so a 0 there marks the end of the list.
fn read_events(mut reader: ByteReader, recording: &mut Recording) -> Result<()> {
    const BYTES_PER_EVENT: usize = 8;
    recording.events.reserve(reader.rest().len() / BYTES_PER_EVENT);
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            reader.array()?;
        let seconds_plus_one = i64::from(u16::from_be_bytes([seconds_high, seconds_low]));
        if seconds_plus_one == 0 {
            return Ok(());
        }
        let millis = (seconds_plus_one - 1) * 1000 + i64::from(hundredths) * 10;
        let x = u16::from_be_bytes([x_high, x_low]);
        let y = u16::from_be_bytes([y_high, y_low]);
        recording.add_event(millis, decode_action(code)?, Pixel::new(x.into(), y.into()));
    }
}

fn decode_action(code: u8) -> Result<MouseAction> {
    Ok(match code {
        1 => MouseAction::Move,
        3 => MouseAction::Down(Button::Left),
        11 => MouseAction::ShiftDown,
        5 | 21 => MouseAction::Up(Button::Left),
        9 => MouseAction::Down(Button::Right),
        17 | 145 => MouseAction::Up(Button::Right),
        33 => MouseAction::Down(Button::Middle),
        65 | 193 => MouseAction::Up(Button::Middle),
        _ => return Err(unknown_event(code)),
    })
}
