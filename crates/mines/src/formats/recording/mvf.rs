//! MVF, from Minesweeper Clone. It holds samples of the mouse, and no events.

use anyhow::{Context, Result, bail, ensure};
use grid_core::Button;

use super::bytes::Bytes;
use super::{MouseAction, Recording, USUAL_SQUARE, field_of, setup_of};

const BANNER: &[u8] = b"\x11Minesweeper Clone";

/// How the files with no banner begin: the width, the height and the mines of a level.
const LEVELS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];

/// A patched Clone writes two zeros, and the body of 0.97 from here.
const PATCHED_BODY: usize = 7;

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, Default)]
struct Sample {
    millis: i64,
    pixel: [i64; 2],
    /// Whether each of `BUTTONS` is down.
    down: [bool; 3],
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(BANNER)
        || LEVELS
            .iter()
            .any(|level| bytes.starts_with(level) && bytes.len() > 4 + 2 * usize::from(level[3]))
        || (bytes.starts_with(&[0, 0])
            && read(bytes).is_ok_and(|recording| !recording.events.is_empty()))
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let from = |offset: usize| bytes.get(offset..).map(Bytes).context("it ends in its banner");
    match (bytes.starts_with(BANNER), bytes.get(27)) {
        (true, Some(b'5' | b'8')) => shuffled(from(74)?, true),
        (true, Some(b'6' | b'7')) => shuffled(from(71)?, false),
        (true, _) => bail!("its banner is of no known version"),
        (false, _) if bytes.starts_with(&[0, 0]) => shuffled(from(PATCHED_BODY)?, true),
        (false, _) => plain(bytes),
    }
}

fn add_samples(recording: &mut Recording, samples: impl Iterator<Item = Sample>) {
    let mut last = Sample::default();
    for sample in samples {
        recording.add(sample.millis, MouseAction::Move, sample.pixel);
        for (is_down, deed) in
            [(true, MouseAction::Down as fn(Button) -> MouseAction), (false, MouseAction::Up)]
        {
            for button in (0..BUTTONS.len())
                .filter(|&it| sample.down[it] == is_down && last.down[it] != is_down)
            {
                recording.add(sample.millis, deed(BUTTONS[button]), sample.pixel);
            }
        }
        last = sample;
    }
}

/// Versions 0.97, 2006 and 2007.
fn shuffled(mut body: Bytes, is_097: bool) -> Result<Recording> {
    // The date, the level, the mode, the time, and in 0.97 some figures.
    body.take(if is_097 { 22 } else { 12 })?;
    let marks = body.u8()? != 0;
    let field = field_of(setup_of(body.length(1)?, body.length(1)?, body.u16()?)?, || body.pos(1))?;
    let mut recording = Recording::new(field, USUAL_SQUARE)?;
    recording.habits.marks = marks;
    body.skip_counted(1)?;
    let length = if is_097 { 5 } else { 6 };
    let (order, count) = (bit_order(body.u16()?, length), body.length(3)?);
    let sample = |stored: &[u8]| {
        let plain = order
            .iter()
            .rev()
            .fold(0, |plain, &bit| plain << 1 | i64::from(stored[bit / 8] >> (bit % 8) & 1));
        let bits = |first: u32, count: u32| plain >> first & ((1 << count) - 1);
        let (millis, pixel) = match is_097 {
            true => (bits(28, 10) * 1000 + bits(21, 7) * 10, [bits(12, 9), bits(3, 9)]),
            false => (bits(25, 22), [bits(14, 11) - 32, bits(3, 11) - 32]),
        };
        Sample { millis, pixel, down: [2, 0, 1].map(|bit| bits(bit, 1) == 1) }
    };
    add_samples(&mut recording, body.take(count * length)?.chunks(length).map(sample));
    Ok(recording)
}

/// Where each bit of a sample is stored: the places of a row of digits, sorted by their digits.
pub(crate) fn bit_order(key: u16, bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits =
        |number: &f64| format!("{:08.0}", number.abs() * 1e8).into_bytes().into_iter().take(8);
    let digits: Vec<u8> = numbers[..bytes].iter().flat_map(eight_digits).collect();
    let mut places: Vec<usize> = (0..digits.len()).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

/// Versions up to 0.96, whose samples end where the stated time is.
fn plain(bytes: &[u8]) -> Result<Recording> {
    let from_end = |count: usize| {
        bytes.len().checked_sub(count).context("it ends before its time and its checksum")
    };
    let after_samples = match (&bytes[from_end(22)?..], &bytes[from_end(13)?..]) {
        ([first, .., last], _) if !first.is_ascii_digit() && !last.is_ascii_digit() => {
            from_end(125)?
        }
        (_, [b' ', b' ', b' ', ..]) => from_end(113)?,
        _ => from_end(13)?,
    };
    let (mut body, mut stated) = (Bytes(&bytes[..after_samples]), Bytes(&bytes[after_samples..]));
    let stated = stated.number(2)? * 1000 + stated.number(1)? * 10;
    let field = field_of(setup_of(body.length(1)?, body.length(1)?, body.u16()?)?, || body.pos(0))?;
    let mut recording = Recording::new(field, USUAL_SQUARE)?;
    recording.habits.marks = body.array::<2>()?[0] != 0;
    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in body.0.as_chunks().0 {
        let millis = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if millis > stated || samples.last().is_some_and(|last| millis < last.millis) {
            break;
        }
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|it| u16::from_be_bytes(it).into());
        samples.push(Sample { millis, pixel, down: [0, 2, 1].map(|bit| buttons >> bit & 1 == 1) });
    }
    let last = samples.last().map_or(0, |last| last.millis);
    ensure!(stated - last < 1000, "its samples end long before its stated time");
    samples.extend(samples.last().map(|&last| Sample { down: [false; 3], ..last }));
    add_samples(&mut recording, samples.into_iter());
    // Nothing else in such a file shows that it was cut.
    recording.must_end =
        Some("this MVF replay is cut short or damaged: it ends before the game does".into());
    Ok(recording)
}
