//! Reads MVF, the format of Minesweeper Clone.
//!
//! An MVF file holds no events. It holds [`Sample`]s of the mouse, and the events are the
//! differences between one sample and the next. There are two families of layout:
//!
//! - Versions 0.97, 2006 and 2007 begin with a banner that names the program, and shuffle the bits
//!   of each sample. See [`read_shuffled`].
//! - Versions up to 0.96 have no banner and do not shuffle. See [`read_unshuffled`].

use anyhow::{Context, Result, bail, ensure};
use grid_core::Button;

use super::bytes::{ByteReader, TileEncoding};
use super::{MouseAction, Pixel, Recording, STANDARD_TILE_PIXELS};
use crate::mouse::HeldButtons;

const BANNER: &[u8] = b"\x11Minesweeper Clone";
/// The offset of the last digit of the years in the banner, which tells the layout.
const YEAR_DIGIT_OFFSET: usize = 27;
const BANNER_BYTES_0_97: usize = 74;
const BANNER_BYTES_2006: usize = 71;

/// A patched Clone writes the layout of 0.97, with a short prefix in place of the banner.
const PATCHED_MAGIC: &[u8] = &[0, 0];
const PATCHED_PREFIX_BYTES: usize = 7;

/// How the files up to 0.96 begin: with the width, the height and the 16-bit mine count of a level.
const LEVEL_HEADERS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];

/// The state of the mouse at one moment.
#[derive(Clone, Copy)]
struct Sample {
    millis: i64,
    pixel: Pixel,
    held: HeldButtons,
}

/// The two layouts whose samples are shuffled. Version 2007 has that of 2006.
#[derive(Clone, Copy)]
enum Layout {
    V0_97,
    V2006,
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    if bytes.starts_with(BANNER) {
        return true;
    }
    for header @ [.., mines] in LEVEL_HEADERS {
        // An MBF board begins in the same way, but ends after two bytes for each mine.
        let mbf_length = header.len() + 2 * usize::from(mines);
        if bytes.starts_with(&header) && bytes.len() > mbf_length {
            return true;
        }
    }
    // An EVF file can begin with two zeros as well, so the whole file has to make sense.
    bytes.starts_with(PATCHED_MAGIC)
        && read(bytes).is_ok_and(|recording| !recording.events.is_empty())
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let (layout, body_offset) = if bytes.starts_with(BANNER) {
        match bytes.get(YEAR_DIGIT_OFFSET) {
            Some(b'5' | b'8') => (Layout::V0_97, BANNER_BYTES_0_97),
            Some(b'6' | b'7') => (Layout::V2006, BANNER_BYTES_2006),
            _ => bail!("its banner is of no known version"),
        }
    } else if bytes.starts_with(PATCHED_MAGIC) {
        (Layout::V0_97, PATCHED_PREFIX_BYTES)
    } else {
        return read_unshuffled(bytes);
    };
    let body = bytes.get(body_offset..).context("it ends in its banner")?;
    read_shuffled(ByteReader::new(body), layout)
}

/// Adds the events that lead from each sample to the next: a move, the presses, then the releases.
fn add_samples(samples: &[Sample], recording: &mut Recording) {
    const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
    let mut held_before = HeldButtons::default();
    for &Sample { millis, pixel, held } in samples {
        recording.add_event(millis, MouseAction::Move, pixel);
        if held == held_before {
            continue;
        }
        for button in BUTTONS {
            if held.contains(button) && !held_before.contains(button) {
                recording.add_event(millis, MouseAction::Down(button), pixel);
            }
        }
        for button in BUTTONS {
            if held_before.contains(button) && !held.contains(button) {
                recording.add_event(millis, MouseAction::Up(button), pixel);
            }
        }
        held_before = held;
    }
}

/// Returns the number that is stored in `count` bits of `value`, from bit `first` upwards.
fn bit_field(value: i64, first: u32, count: u32) -> i64 {
    (value >> first) & ((1 << count) - 1)
}

fn is_bit_set(value: i64, bit: u32) -> bool {
    bit_field(value, bit, 1) == 1
}

fn read_date(reader: &mut ByteReader) -> Result<String> {
    let [month, day] = reader.array()?;
    let year = reader.u16()?;
    let [hour, minute, second] = reader.array()?;
    if month == 0 {
        return Ok(String::new());
    }
    // Some files have 0 for the day, which would make the whole date invalid.
    let day = day.max(1);
    Ok(format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
}

/// Reads what follows the banner in versions 0.97, 2006 and 2007.
fn read_shuffled(mut reader: ByteReader, layout: Layout) -> Result<Recording> {
    let timestamp = read_date(&mut reader)?;
    let [_level, _mode] = reader.array()?;
    let _stated_time = reader.u24()?;
    if let Layout::V0_97 = layout {
        let _bbbv_and_click_counts: [u8; 10] = reader.array()?;
    }
    let question_marks = reader.u8()? != 0;
    let spec = reader.field_spec()?;
    let field = reader.mines(spec, TileEncoding::ColumnRowFromOne)?;
    let player_name_length = reader.u8()?;
    reader.skip(player_name_length.into())?;
    let shuffle_key = reader.u16()?;
    let sample_count = reader.u24()? as usize;

    let sample_bytes = match layout {
        Layout::V0_97 => 5,
        Layout::V2006 => 6,
    };
    let order = bit_order(shuffle_key, sample_bytes);
    let mut samples = Vec::new();
    for stored in reader.take(sample_count * sample_bytes)?.chunks(sample_bytes) {
        samples.push(decode_sample(unshuffle(stored, &order), layout));
    }

    let mut recording = Recording::new(field, STANDARD_TILE_PIXELS)?;
    recording.set_timestamp(&timestamp);
    recording.options.question_marks = question_marks;
    add_samples(&samples, &mut recording);
    Ok(recording)
}

/// Returns where each bit of a sample is stored, starting with its lowest bit.
///
/// Clone derives a number from the key for each byte of a sample, and writes the first eight
/// decimals of each in a row. The order is the places in that row, sorted by the digit in them.
pub(crate) fn bit_order(key: u16, sample_bytes: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];

    let mut digits = Vec::new();
    for number in &numbers[..sample_bytes] {
        let decimals = format!("{:08.0}", number.abs() * 1e8);
        // A number that rounds up to 1 has nine digits.
        digits.extend(decimals.bytes().take(8));
    }
    let mut places: Vec<usize> = (0..digits.len()).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

/// Puts the bits of a stored sample back in their order.
fn unshuffle(stored: &[u8], order: &[usize]) -> i64 {
    let mut bits = 0;
    for &place in order.iter().rev() {
        let bit = (stored[place / 8] >> (place % 8)) & 1;
        bits = (bits << 1) | i64::from(bit);
    }
    bits
}

fn decode_sample(bits: i64, layout: Layout) -> Sample {
    let held = HeldButtons {
        right: is_bit_set(bits, 0),
        middle: is_bit_set(bits, 1),
        left: is_bit_set(bits, 2),
    };
    match layout {
        Layout::V0_97 => {
            let y = bit_field(bits, 3, 9);
            let x = bit_field(bits, 12, 9);
            let hundredths = bit_field(bits, 21, 7);
            let seconds = bit_field(bits, 28, 10);
            Sample { millis: seconds * 1000 + hundredths * 10, pixel: Pixel::new(x, y), held }
        }
        Layout::V2006 => {
            // The offset lets a pointer above the board, or to its left, be stored.
            const PIXEL_OFFSET: i64 = 32;
            let y = bit_field(bits, 3, 11) - PIXEL_OFFSET;
            let x = bit_field(bits, 14, 11) - PIXEL_OFFSET;
            let millis = bit_field(bits, 25, 22);
            Sample { millis, pixel: Pixel::new(x, y), held }
        }
    }
}

/// Reads versions up to 0.96: the board, the samples, and a trailer that begins with the game's time.
fn read_unshuffled(bytes: &[u8]) -> Result<Recording> {
    const MAX_MILLIS_AFTER_SAMPLES: i64 = 1000;
    let (body, trailer) = bytes.split_at(find_trailer(bytes)?);
    let mut trailer = ByteReader::new(trailer);
    let stated_seconds = i64::from(trailer.u16()?);
    let stated_hundredths = i64::from(trailer.u8()?);
    let stated_millis = stated_seconds * 1000 + stated_hundredths * 10;

    let mut reader = ByteReader::new(body);
    let spec = reader.field_spec()?;
    let field = reader.mines(spec, TileEncoding::ColumnRowFromZero)?;
    let [question_marks, _unused] = reader.array()?;
    let mut samples = read_unshuffled_samples(reader.rest(), stated_millis);
    let last_millis = samples.last().map_or(0, |last| last.millis);
    ensure!(
        stated_millis - last_millis < MAX_MILLIS_AFTER_SAMPLES,
        "its samples end long before its stated time"
    );
    // The release that ends the game may not have been sampled.
    if let Some(&last) = samples.last() {
        samples.push(Sample { held: HeldButtons::default(), ..last });
    }

    let mut recording = Recording::new(field, STANDARD_TILE_PIXELS)?;
    recording.options.question_marks = question_marks != 0;
    add_samples(&samples, &mut recording);
    // Nothing else in such a file shows that it was cut.
    recording.error_if_unfinished =
        Some("this MVF replay is cut short or damaged: it ends before the game does".to_owned());
    Ok(recording)
}

/// Returns the offset of the trailer. The file does not count its samples, so the trailer has to be
/// found from the end, and its length depends on the version.
fn find_trailer(bytes: &[u8]) -> Result<usize> {
    const TOO_SHORT: &str = "it ends before its time and its checksum";
    const TIME_BYTES: usize = 3;
    // The player's name is padded with spaces.
    const NAME_BYTES: usize = 100;
    const BINARY_CHECKSUM_BYTES: usize = 22;
    const DECIMAL_CHECKSUM_BYTES: usize = 10;

    let [first, .., last] = bytes.last_chunk::<BINARY_CHECKSUM_BYTES>().context(TOO_SHORT)?;
    let has_binary_checksum = !first.is_ascii_digit() && !last.is_ascii_digit();
    let has_padded_name = bytes[..bytes.len() - DECIMAL_CHECKSUM_BYTES].ends_with(b"   ");
    let trailer_bytes = if has_binary_checksum {
        // Versions 0.8 to 0.96.
        TIME_BYTES + NAME_BYTES + BINARY_CHECKSUM_BYTES
    } else if has_padded_name {
        // Version 0.76.
        TIME_BYTES + NAME_BYTES + DECIMAL_CHECKSUM_BYTES
    } else {
        // Versions up to 0.75.
        TIME_BYTES + DECIMAL_CHECKSUM_BYTES
    };
    bytes.len().checked_sub(trailer_bytes).context(TOO_SHORT)
}

/// Reads samples until one has an impossible time, which shows that it is only filler.
fn read_unshuffled_samples(bytes: &[u8], stated_millis: i64) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut previous_millis = 0;
    let (records, _filler) = bytes.as_chunks();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _unused] in records {
        let millis = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if millis < previous_millis || millis > stated_millis {
            break;
        }
        previous_millis = millis;
        let x = u16::from_be_bytes([x_high, x_low]);
        let y = u16::from_be_bytes([y_high, y_low]);
        let held = HeldButtons {
            left: is_bit_set(buttons.into(), 0),
            middle: is_bit_set(buttons.into(), 1),
            right: is_bit_set(buttons.into(), 2),
        };
        samples.push(Sample { millis, pixel: Pixel::new(x.into(), y.into()), held });
    }
    samples
}
