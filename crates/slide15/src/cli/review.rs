//! The `review` subcommand.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grid_core::{Flags, Journal, Source, json_text};
use serde_json::{Value, json};

use crate::console::Slide15;
use crate::method::{self, Order, Split};
use crate::rules::{Board, count_slides, format_moves};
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
        let path = match self.file {
            Some(path) => path,
            None => flags.last_played()?,
        };
        let game = Journal::<Board>::read(&Source::open(&path)?)?;
        flags.mark_as_seen(&game);
        let review = method::Review::of(&game);
        let output = if self.json {
            json_text(&review_json(&review))
        } else {
            let no_limit = usize::MAX;
            text::review::lines(flags.lang(), &review, no_limit, no_limit).join("\n")
        };
        writeln!(io::stdout(), "{output}")?;
        Ok(ExitCode::SUCCESS)
    }
}

fn review_json(review: &method::Review) -> Value {
    let order = match review.order {
        Order::Fringe => "fringe",
        Order::Rows => "rows",
        Order::Columns => "columns",
        Order::Mixed => "mixed",
    };
    let stages: Vec<Value> = review.splits.iter().map(split_json).collect();
    json!({
        "solution": format_moves(&review.solution),
        "length": review.solution.len(),
        "slides": count_slides(&review.solution),
        "order": order,
        "stages": stages,
    })
}

fn split_json(split: &Split) -> Value {
    json!({
        "tiles": split.tiles,
        "moves": split.moves.len(),
        "seconds": split.time.as_millis() as f64 / 1000.0,
        "fewest": split.fewest,
        "solution": format_moves(&split.moves),
    })
}
