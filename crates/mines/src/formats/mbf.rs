//! MBF, the binary board format of competitive players' programs.

use anyhow::{Result, bail, ensure};
use grid_core::{Grid, Pos, Size};

use crate::rules::{Minefield, Setup};

pub(crate) fn write(field: &Minefield) -> Vec<u8> {
    let Setup { size, mines } = field.setup();
    let mut bytes = vec![size.width as u8, size.height as u8];
    bytes.extend((mines as u16).to_be_bytes());
    let places = size.positions().filter(|&pos| field.is_mine(pos));
    bytes.extend(places.flat_map(|pos| [pos.x as u8, pos.y as u8]));
    bytes
}

/// MBF has no magic number: its length is what tells.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref places @ ..] = bytes else { return false };
    let mines = count(high, low);
    places.len() == 2 * mines && mines <= usize::from(width) * usize::from(height)
}

fn count(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Minefield> {
    let &[width, height, high, low, ref places @ ..] = bytes else {
        bail!("this MBF board is cut short: its heading alone takes 4 bytes")
    };
    let Setup { size, mines } =
        Setup::new(Size::new(width.into(), height.into()), count(high, low))?;
    ensure!(
        places.len() == 2 * mines,
        "an MBF board of {mines} mines takes {} bytes, but this has {}",
        4 + 2 * mines,
        bytes.len()
    );
    let mut laid = Grid::filled(size, false);
    for place in places.chunks(2) {
        let pos = Pos::new(place[0].into(), place[1].into());
        ensure!(size.contains(pos), "the mine at {pos} is outside this {size} MBF board");
        ensure!(!laid[pos], "this MBF board lists the mine at {pos} twice");
        laid[pos] = true;
    }
    Minefield::new(&laid)
}
