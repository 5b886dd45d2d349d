//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Flags, Lang, Subcommand, argument, pad, printable, tr, width};
use serde_json::{Value, json};

use crate::console::CoupleConsole;
use crate::deck::{self, Deck, DeckId, Skipped};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  couple                             the original; m opens the menu
  couple --deck words.csv            your own list of words, such as dog,개
  couple --deck korean --face-up     a vocabulary race against the clock
  couple --names Mum,Dad,Me          three players
  couple --size 6 --view large       36 cards, large and in colour
  couple --preview 0 --pause 0.5     no preview, and a brisker pace
  couple --vs perfect                a duel with the computer
  couple --board \"1 2/2 1\"           exactly this board
  couple stats                       your records and lapses";

/// Find the pairs in as few attempts as you can
#[derive(Parser)]
#[command(name = "couple", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(flatten)]
    flags: Flags<CoupleConsole>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show a deck as it is read, with the lines that were skipped
    Deck {
        /// A list of words, or animals, letters, hangul, korean, sums or times
        #[arg(value_name = "NAME|FILE", value_parser = argument())]
        name: String,
        /// The two columns of the file, by number from 1 or by heading
        #[arg(long, value_name = "A,B")]
        columns: Option<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    #[command(flatten)]
    Shared(Subcommand),
}

pub(crate) fn run(Cli { flags, command }: Cli) -> Result<ExitCode> {
    match command {
        Some(Command::Deck { name, columns, json }) => {
            let lang = if json { Lang::En } else { flags.lang() };
            let folder = flags.store().folder().map(deck::folder);
            let deck =
                DeckId::find(&name, columns.as_deref(), folder.as_deref(), lang)?.load(lang)?;
            let text = if json { as_json(&deck)? } else { as_table(&deck, lang) };
            writeln!(io::stdout(), "{text}")?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Shared(command)) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    }
}

/// A face holds no control code, so its JSON is safe to print as it is.
fn as_json(Deck { pairs, skipped }: &Deck) -> Result<String> {
    let skipped = skipped.iter().map(|it| json!({"line": it.line, "why": it.why.text(Lang::En)}));
    let (pairs, skipped) = (serde_json::to_string(pairs)?, Value::from_iter(skipped));
    Ok(format!(r#"{{"pairs":{pairs},"skipped":{skipped}}}"#))
}

fn as_table(Deck { pairs, skipped }: &Deck, lang: Lang) -> String {
    const WIDEST_COLUMN: usize = 38;
    let column = pairs.iter().map(|pair| width(&pair[0])).max().unwrap_or(0).min(WIDEST_COLUMN);
    let rows =
        pairs.iter().map(|[front, back]| printable(&format!("{}  {back}", pad(front, column))));
    let remark = |skipped: &Skipped| {
        let line = skipped.text(lang);
        tr!(lang, "건너뛴 {line}", "skipped {line}")
    };
    let count = format!("\n{}", text::pairs(lang, pairs.len()));
    rows.chain([count]).chain(skipped.iter().map(remark)).collect::<Vec<_>>().join("\n")
}
