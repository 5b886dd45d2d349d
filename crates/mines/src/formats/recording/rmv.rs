//! RMV, from Viennasweeper, in its two versions.

use anyhow::{Result, bail, ensure};
use grid_core::Button;

use super::bytes::Bytes;
use super::{MouseAction, Recording, USUAL_SQUARE, field_of, setup_of};

/// Where the board is in the window, from which version 1 measures.
const CORNER: [i64; 2] = [12, 56];

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut rest = Bytes(&bytes[b"*rmv".len()..]);
    let version = rest.u16()?;
    ensure!(matches!(version, 1 | 2), "it is of version {version}, and only 1 and 2 are known");
    let is_old = version == 1;
    // The file's length, and in version 2 its writer.
    rest.take(if is_old { 4 } else { 6 })?;
    let summary = if is_old { rest.length(2)? } else { 0 };
    let texts = summary + rest.length(2)? + rest.length(2)?;
    let (board, flags, settings) = (rest.length(2)?, rest.length(2)?, rest.length(2)?);
    let extensions = if is_old { 0 } else { rest.length(2)? };
    let (events, _checksum) = (rest.length(4)?, rest.length(2)?);
    rest.take(texts)?;

    let mut board = Bytes(rest.take(board)?);
    board.take(4)?;
    let field =
        field_of(setup_of(board.length(1)?, board.length(1)?, board.u16()?)?, || board.pos(0))?;
    let mut flags = Bytes(rest.take(flags)?);
    let mut recording = match *rest.take(settings)? {
        [marks, _, mode, _, ref more @ ..] if is_old || more.len() >= 3 => {
            let mut recording =
                Recording::new(field, if is_old { USUAL_SQUARE } else { more[2].into() })?;
            recording.habits.marks = marks != 0;
            recording.set_mode(mode.into())?;
            recording
        }
        _ => bail!("its settings are too few"),
    };
    for _ in 0..if flags.0.is_empty() { 0 } else { flags.u16()? } {
        recording.add_click(0, Button::Right, flags.pos(0)?);
    }
    rest.take(extensions)?;
    read_events(Bytes(rest.take(events)?), is_old, &mut recording)?;
    Ok(recording)
}

fn read_events(mut events: Bytes, is_old: bool, recording: &mut Recording) -> Result<()> {
    let mut last: Option<(i64, [i64; 2])> = None;
    loop {
        let code = events.u8()?;
        let (millis, deed, pixel) = match (code, MouseAction::numbered(code), last) {
            (_, Some(deed), _) => {
                let (millis, _) = (events.number(3)?, events.u8()?);
                let corner = if is_old { CORNER } else { [0, 0] };
                (millis, deed, [events.i16()? - corner[0], events.i16()? - corner[1]])
            }
            (28, _, Some((millis, [x, y]))) if !is_old => {
                // Two signed numbers of four bits: shifting a signed byte right copies its sign.
                let (later, step) = (events.number(1)?, events.u8()?.cast_signed());
                (
                    millis + later,
                    MouseAction::Move,
                    [x + i64::from(step >> 4), y + i64::from(step << 4 >> 4)],
                )
            }
            // How a tile now looks, and a change of clock.
            (9..=14 | 18..=27 | 0, ..) => {
                events.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            (15..=17, ..) => return Ok(()),
            _ => bail!("it has an event of the unknown code {code}"),
        };
        // It begins with the release that starts the game.
        if last.replace((millis, pixel)).is_none() {
            recording.add(millis, MouseAction::Down(Button::Left), pixel);
        }
        recording.add(millis, deed, pixel);
    }
}
