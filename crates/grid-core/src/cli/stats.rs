//! What `stats` prints.

use serde_json::Value;

use crate::records::{Stored, report};
use crate::{Lang, Records, Rules, json_text, pad, printable, width};

const LATEST_GAMES: usize = 5;

fn records<R: Rules>(games: &[Stored]) -> Vec<Records> {
    Records::by_kind::<R>(games.iter().map(|game| &game.summary))
}

fn objects<R: Rules>(games: &[Stored]) -> impl Iterator<Item = Value> {
    games.iter().rev().map(|game| game.summary.to_json::<R>(&game.path))
}

pub(super) fn json<R: Rules>(games: &[Stored]) -> String {
    let records: Vec<_> =
        records::<R>(games).iter().map(Records::to_json::<R>).map(|it| json_text(&it)).collect();
    let games: Vec<_> = objects::<R>(games).map(|game| json_text(&game)).collect();
    // A game at a time, since a tree of thousands would take ten times the memory of its text.
    format!("{{\"records\":[{}],\"games\":[{}]}}\n", records.join(","), games.join(","))
}

pub(super) fn csv<R: Rules>(games: &[Stored]) -> String {
    let mut columns = vec!["started", "kind", "result", "moves", "seconds", "practice"];
    columns.extend(Some(R::figure_name(Lang::En)).filter(|name| !name.is_empty()));
    columns.extend(R::MEASURES.iter().map(|measure| measure.name));
    columns.extend(games.iter().any(|game| game.summary.winner.is_some()).then_some("winner"));
    columns.push("file");
    let row = |game: Value| {
        columns.iter().map(|&column| cell(&game[column])).collect::<Vec<_>>().join(",")
    };
    [columns.join(",")]
        .into_iter()
        .chain(objects::<R>(games).map(row))
        .map(|row| row + "\n")
        .collect()
}

fn cell(value: &Value) -> String {
    let Value::String(text) = value else {
        return if value.is_null() { String::new() } else { value.to_string() };
    };
    // A spreadsheet would take it for a formula.
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", printable(text));
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub(super) fn page<R: Rules>(
    games: &[Stored],
    lang: Lang,
    remarks: impl Fn(&str) -> Vec<String>,
) -> String {
    if games.is_empty() {
        return format!("{}\n", report::no_games(lang));
    }
    let mut lines = Vec::new();
    for records in records::<R>(games) {
        let mut rows =
            vec![(lang.pick("게임", "games").to_owned(), report::counts(&records, lang))];
        rows.extend(report::facts::<R>(&records, lang));
        for chart in report::charts::<R>(&records, lang) {
            rows.push((
                chart.label.to_owned(),
                format!("{}  {}", chart.bars(0, 1).collect::<String>(), chart.range()),
            ));
        }
        let labels = rows.iter().map(|(label, _)| width(label) + 2).fold(14, usize::max);
        lines.push(report::kind::<R>(&records.kind, lang));
        lines.extend(rows.iter().map(|(label, value)| format!("  {}{value}", pad(label, labels))));
        lines
            .extend(remarks(&records.kind).iter().map(|remark| format!("  {}", printable(remark))));
        lines.push(String::new());
    }
    lines.push(report::latest_games(lang).to_owned());
    for Stored { path, summary, .. } in games.iter().rev().take(LATEST_GAMES) {
        let (kind, figures) =
            (report::kind::<R>(&summary.kind, lang), report::figures::<R>(summary, lang));
        lines.push(format!("  {}{kind}, {figures}", report::date_and_result(summary, lang)));
        lines.push(format!("    {}", printable(&path.to_string_lossy())));
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_cell_is_a_formula_or_runs_into_the_next() {
    let cells = ["=1+1", " @x", "-2", "a,\"b\"", "\t=1", "4x4"].map(|text| cell(&text.into()));
    assert_eq!(cells, ["'=1+1", "' @x", "'-2", "\"a,\"\"b\"\"\"", "'\\t=1", "4x4"]);
    assert_eq!([cell(&(-2).into()), cell(&Value::Null)], ["-2", ""]);
}
