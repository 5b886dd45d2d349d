//! The JSON object that `analyze --json` prints for a position.
//!
//! The odds are serialised directly, since building a [`Value`] of them would take longer than
//! working them out.

use std::io::{self, Write};

use grid_core::{Pos, printable};
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter};

use super::Analyze;
use crate::solver::Odds;

/// The report on an Expert position usually fits in this many bytes.
const TYPICAL_LENGTH: usize = 8 * 1024;

pub(super) struct JsonReport<'a> {
    /// The options decide whether `best` and `tip` are printed.
    pub(super) options: &'a Analyze,
    pub(super) odds: &'a Odds,
    pub(super) best: Option<Pos>,
    pub(super) tip: Value,
    /// The name of the position's file, if that is to be printed.
    pub(super) file: Option<&'a str>,
}

impl JsonReport<'_> {
    /// Returns the object on one line, with its newline.
    pub(super) fn to_line(&self) -> serde_json::Result<Vec<u8>> {
        let mut line = Vec::with_capacity(TYPICAL_LENGTH);
        let formatter = FloatCachingFormatter::default();
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut line, formatter))?;
        line.push(b'\n');
        Ok(line)
    }
}

impl Serialize for JsonReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let safe: Vec<_> = self.odds.safe_tiles().map(coordinates).collect();
        let mines: Vec<_> = self.odds.mine_tiles().map(coordinates).collect();
        let rows: Vec<_> = self.odds.risks.rows().collect();

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("safe", &safe)?;
        object.serialize_entry("mines", &mines)?;
        if !self.options.odds_only {
            object.serialize_entry("best", &self.best.map(coordinates))?;
        }
        object.serialize_entry("exact", &self.odds.exact)?;
        object.serialize_entry("odds", &rows)?;
        if self.options.explain {
            object.serialize_entry("tip", &self.tip)?;
        }
        if let Some(file) = self.file {
            object.serialize_entry("file", &printable(file))?;
        }
        object.end()
    }
}

fn coordinates(pos: Pos) -> [usize; 2] {
    [pos.x, pos.y]
}

/// Writes compact JSON, and reuses the digits of the last float. Finding digits is slow, and most
/// covered tiles have the same risk as the one before.
#[derive(Default)]
struct FloatCachingFormatter {
    last_value: Option<f64>,
    last_digits: Vec<u8>,
}

impl Formatter for FloatCachingFormatter {
    fn write_f64<W: Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        // Certain tiles are common too, and must not push the last risk out of the cache.
        if value == 0.0 {
            return writer.write_all(b"0.0");
        }
        if value == 1.0 {
            return writer.write_all(b"1.0");
        }
        if self.last_value != Some(value) {
            self.last_value = Some(value);
            self.last_digits.clear();
            CompactFormatter.write_f64(&mut self.last_digits, value)?;
        }
        writer.write_all(&self.last_digits)
    }
}
