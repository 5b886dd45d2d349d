//! `mines insights`: which patterns cost a player time.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grid_core::Flags;
use serde_json::{Value, json};

use super::library::{exit_status, scan_and_report};
use crate::console::MinesConsole;
use crate::insights::{Insights, PatternInsight, TimedGame};
use crate::library::Collection;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines insights                    from the games played here
  mines insights recordings/expert --json

Insights in the menu also leads to examples from your games, and to puzzles.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct InsightsArgs {
    /// Saved games, recordings, or folders of them [default: the games played here]
    #[arg(value_name = "FILE|FOLDER")]
    paths: Vec<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl InsightsArgs {
    pub(super) fn run(self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        let collection =
            if self.paths.is_empty() { Collection::Own } else { Collection::Paths(self.paths) };
        let scan = scan_and_report::<TimedGame>(&collection, flags)?;
        let games: Vec<&TimedGame> = scan.games.iter().map(|game| &game.data).collect();
        let insights = Insights::of(&games);
        let report = if self.json {
            to_json(&insights).to_string()
        } else {
            text::insights::page(flags.lang(), &insights).join("\n")
        };
        writeln!(io::stdout(), "{report}")?;
        Ok(exit_status(&scan))
    }
}

fn to_json(insights: &Insights) -> Value {
    let advice: Vec<&str> =
        insights.advice().iter().map(|found| found.pattern.json_name()).collect();
    json!({
        "games": insights.games,
        "patterns": insights.patterns.iter().map(pattern_object).collect::<Value>(),
        "practise": advice,
        "travel_seconds_per_game": insights.travel_seconds_per_game.map(rounded),
        "wasted_clicks_per_game": insights.wasted_clicks_per_game.map(rounded),
    })
}

fn pattern_object(found: &PatternInsight) -> Value {
    json!({
        "pattern": found.pattern.json_name(),
        "seen": found.seen,
        "extra_seconds": found.extra_seconds.map(rounded),
        "seconds_per_game": found.seconds_per_game.map(rounded),
        "missed": found.missed,
        "losses": found.losses,
    })
}

/// Rounds to thousandths, since times are measured in milliseconds.
fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
