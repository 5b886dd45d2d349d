//! The output of the `stats` command, as JSON, as CSV or as a page of text.
//!
//! Each function takes the games oldest first, and lists them newest first.

use std::io::{self, Write};

use anyhow::Result;
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;

use crate::model::RulesInfo;
use crate::records::{StoredGame, report, without_restarts};
use crate::text::is_terminal_control;
use crate::{Lang, Outcome, Records, pad, printable, width};

/// The page of text lists this many games.
const LATEST_GAMES: usize = 5;

/// The column of labels on the page of text is at least this wide.
const MIN_LABEL_WIDTH: usize = 14;

fn records_by_kind(info: &RulesInfo, games: &[StoredGame]) -> Vec<Records> {
    Records::by_kind(info, games.iter().map(|game| &game.summary))
}

/// One line of JSON: an object with the `records` of each kind, and then the `games`.
pub(super) fn json(info: &RulesInfo, games: &[StoredGame]) -> Result<String> {
    let records: Vec<Value> =
        records_by_kind(info, games).iter().map(|records| records.to_json(info)).collect();

    let mut output = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut output, TerminalSafeFormatter);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("records", &records)?;
    object.serialize_entry("games", &GameList { info, games })?;
    object.end()?;
    output.push(b'\n');
    Ok(String::from_utf8(output)?)
}

/// Serializes games one at a time. One `Value` for thousands of games would take ten times the
/// memory of their text.
struct GameList<'a> {
    info: &'a RulesInfo,
    games: &'a [StoredGame],
}

impl Serialize for GameList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let newest_first = self.games.iter().rev();
        serializer.collect_seq(newest_first.map(|game| game.summary.to_json(self.info, &game.path)))
    }
}

/// Writes compact JSON, and escapes every character that a terminal would obey, as
/// [`json_text`](crate::json_text) does. JSON itself escapes only the ASCII controls.
struct TerminalSafeFormatter;

impl Formatter for TerminalSafeFormatter {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        for ch in fragment.chars() {
            if is_terminal_control(ch) {
                write!(writer, "\\u{:04x}", u32::from(ch))?;
            } else {
                writer.write_all(ch.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
        }
        Ok(())
    }
}

/// A row of headings, and then a row for each game. The columns are fields of the game's JSON.
pub(super) fn csv(info: &RulesInfo, games: &[StoredGame]) -> Result<String> {
    let columns = csv_columns(info, games);
    let mut writer = csv_writer();
    writer.write_record(&columns)?;
    for game in games.iter().rev() {
        let mut object = game.summary.to_json(info, &game.path);
        object["draw"] = Value::Bool(game.summary.outcome == Outcome::Drawn);
        writer.write_record(columns.iter().map(|&column| csv_cell(&object[column])))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn csv_writer() -> csv::Writer<Vec<u8>> {
    // Some spreadsheets split cells at semicolons. Naming the semicolon as the comment character
    // makes the writer quote every cell that has one.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new())
}

fn csv_columns(info: &RulesInfo, games: &[StoredGame]) -> Vec<&'static str> {
    let mut columns = vec!["started", "kind", "result", "moves", "seconds", "practice"];
    let figure_name = (info.figure_name)(Lang::En);
    if !figure_name.is_empty() {
        columns.push(figure_name);
    }
    for measure in info.measures {
        columns.push(measure.name);
    }
    if games.iter().any(|game| game.summary.winner.is_some()) {
        columns.push("winner");
    }
    columns.push("file");
    // This column is the last, so that scripts which count the columns keep working.
    columns.push("draw");
    columns
}

/// The text of one cell, before quoting. Text that a spreadsheet would run as a formula gets an
/// apostrophe in front.
fn csv_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            if text.trim_start().starts_with(['=', '+', '-', '@']) {
                format!("'{}", printable(text))
            } else {
                printable(text)
            }
        }
        _ => value.to_string(),
    }
}

/// The records of each kind and then the latest games, for a person to read. `notes` gives the
/// game's own lines to print under the records of a kind.
pub(super) fn page(
    info: &RulesInfo,
    games: &[StoredGame],
    lang: Lang,
    is_accessible: bool,
    notes: &dyn Fn(&str) -> Vec<String>,
) -> String {
    if games.is_empty() {
        return format!("{}\n", report::no_games(lang));
    }
    let mut lines = Vec::new();
    for records in records_by_kind(info, games) {
        lines.push(report::kind_name(info, &records.kind, lang));
        lines.extend(record_lines(info, &records, lang, is_accessible));
        for note in notes(&records.kind) {
            lines.push(format!("  {}", printable(&note)));
        }
        lines.push(String::new());
    }
    lines.push(report::latest_games(lang).to_owned());
    for game in without_restarts(info, games.iter().rev().collect()).into_iter().take(LATEST_GAMES)
    {
        let date_and_result = report::date_and_result(&game.summary, lang);
        let kind = report::kind_name(info, &game.summary.kind, lang);
        let figures = report::figures(info, &game.summary, lang);
        lines.push(format!("  {date_and_result}{kind}, {figures}"));
        lines.push(format!("    {}", printable(&game.path.to_string_lossy())));
    }
    lines.join("\n") + "\n"
}

/// The counts, the records and the charts of one kind, as an indented table of labels and values.
fn record_lines(
    info: &RulesInfo,
    records: &Records,
    lang: Lang,
    is_accessible: bool,
) -> Vec<String> {
    let mut rows = vec![(lang.pick("게임", "games").to_owned(), report::counts(records, lang))];
    rows.extend(report::facts(info, records, lang));
    for chart in report::charts(info, records, lang) {
        let bars: String = chart.bars(0, 1).into_iter().collect();
        let picture = format!("{bars}  {}", chart.range());
        let shown = if is_accessible { chart.in_words(lang) } else { picture };
        rows.push((chart.label.to_owned(), shown));
    }
    let widest_label = rows.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
    let label_width = MIN_LABEL_WIDTH.max(widest_label + 2);
    rows.iter().map(|(label, value)| format!("  {}{value}", pad(label, label_width))).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn no_cell_is_a_formula_or_runs_into_the_next() {
        let cases = [
            (json!("=1+1"), "'=1+1"),
            (json!(" @x"), "' @x"),
            (json!("-2"), "'-2"),
            (json!("a,\"b\""), "\"a,\"\"b\"\"\""),
            (json!("a;b"), "\"a;b\""),
            (json!("\t=1"), "'\\t=1"),
            (json!("4x4"), "4x4"),
            (json!(-2), "-2"),
            (Value::Null, ""),
        ];
        for (value, expected) in cases {
            let mut writer = csv_writer();
            writer.write_record([csv_cell(&value).as_str(), "next"]).unwrap();
            let row = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            assert_eq!(row, format!("{expected},next\n"));
        }
    }

    #[test]
    fn json_is_escaped_like_json_text() {
        let value = json!({ "kind": "a\"\\\n\u{1b}\u{7f}\u{9b}\u{202e}한" });
        let mut output = Vec::new();
        let mut serializer =
            serde_json::Serializer::with_formatter(&mut output, TerminalSafeFormatter);
        value.serialize(&mut serializer).unwrap();
        assert_eq!(String::from_utf8(output).unwrap(), crate::json_text(&value));
    }
}
