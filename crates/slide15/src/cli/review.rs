//! The `review` subcommand.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grid_core::{Flags, Journal, Source, json_text};
use serde_json::json;

use crate::console::Slide15;
use crate::method::{self, Split};
use crate::rules::{Board, slides, spell};
use crate::text;

#[derive(clap::Args)]
pub(super) struct Review {
    /// A saved game [default: the last one played]
    file: Option<PathBuf>,

    /// Print {"solution", "length", "slides", "order", "stages"}
    #[arg(long)]
    json: bool,
}

impl Review {
    pub(super) fn run(self, flags: &Flags<Slide15>) -> Result<ExitCode> {
        let path = self.file.map_or_else(|| flags.last_played(), Ok)?;
        let review = method::Review::of(&Journal::<Board>::read(&Source::open(&path)?)?);
        let text = if self.json {
            let stage = |Split { tiles, moves, time, fewest, .. }: &Split| {
                let seconds = time.as_millis() as f64 / 1000.0;
                json!({"tiles": tiles, "moves": moves.len(), "seconds": seconds, "fewest": fewest, "solution": spell(moves)})
            };
            json_text(&json!({
                "solution": spell(&review.solution),
                "length": review.solution.len(),
                "slides": slides(&review.solution),
                "order": format!("{:?}", review.order).to_lowercase(),
                "stages": Vec::from_iter(review.splits.iter().map(stage)),
            }))
        } else {
            text::review::lines(flags.lang(), &review, usize::MAX, usize::MAX).join("\n")
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }
}
