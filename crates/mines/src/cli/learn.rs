//! `mines learn`: the lessons, and the mistakes in recordings.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use grid_core::{Flags, Source, usage_error};

use crate::console::{Mines, course};
use crate::formats::{self, Content};

const EXAMPLES: &str = "\
Examples:
  mines learn                  the list of lessons
  mines learn 1-2-1
  mines learn mistakes *.avf   where you guessed although a tile was safe";

/// Take the lessons, or practise your own mistakes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct LearnFrom {
    #[command(flatten)]
    choice: grid_core::Learn,

    /// After 'mistakes', saved games or recordings [default: your latest games]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl LearnFrom {
    pub(super) fn run(&self, flags: &Flags<Mines>) -> Result<ExitCode> {
        let is_mistakes =
            self.choice.lesson().is_some_and(|name| name.eq_ignore_ascii_case(course::MISTAKES));
        ensure!(
            self.files.is_empty() || is_mistakes,
            usage_error("only 'learn mistakes' takes files")
        );
        let mut named = Vec::new();
        for path in &self.files {
            let source = Source::open(path)?;
            for content in formats::read(&source)? {
                match content {
                    Content::Game(game) => named.push(*game),
                    Content::Board(_) => {
                        bail!("{}: this is a board, with no moves to learn from", source.name())
                    }
                }
            }
        }
        self.choice.run(flags, |lesson| Some(course::open(lesson, named)))
    }
}
