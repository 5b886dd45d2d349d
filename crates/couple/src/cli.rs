//! The command line, and the `deck` subcommand.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Flags, Lang, Subcommand, argument, pad, printable, width};
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::console::CoupleConsole;
use crate::deck::{self, Deck, DeckId};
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

/// Runs the subcommand, or plays the game if there is none.
pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    let flags = cli.flags;
    match cli.command {
        Some(Command::Deck { name, columns, json }) => {
            // JSON is read by programs, so its words do not depend on the player's language.
            let lang = if json { Lang::En } else { flags.lang() };
            let decks_folder = flags.store().folder().map(deck::folder);
            let id = DeckId::find(&name, columns.as_deref(), decks_folder.as_deref(), lang)?;
            let deck = id.load(lang)?;
            let output = if json {
                serde_json::to_string(&DeckJson(&deck))?
            } else {
                format_deck(&deck, lang)
            };
            writeln!(io::stdout(), "{output}")?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Shared(command)) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    }
}

/// The object that `deck --json` prints. Unlike `json!`, this does not copy the pairs, of which
/// there may be many. A face holds no control code, so the JSON is safe to print as it is.
struct DeckJson<'a>(&'a Deck);

impl Serialize for DeckJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let deck = self.0;
        let mut skipped_lines: Vec<Value> = Vec::new();
        for skipped in &deck.skipped {
            let reason = text::decks::skip_reason(Lang::En, skipped.reason);
            skipped_lines.push(json!({"line": skipped.line, "why": reason}));
        }
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("pairs", &deck.pairs)?;
        object.serialize_entry("skipped", &skipped_lines)?;
        object.end()
    }
}

/// Returns the pairs in two columns, followed by their number and by the lines that were skipped.
fn format_deck(deck: &Deck, lang: Lang) -> String {
    const WIDEST_COLUMN: usize = 38;
    let widest_front = deck.pairs.iter().map(|[front, _]| width(front)).max().unwrap_or(0);
    let column_width = widest_front.min(WIDEST_COLUMN);

    let mut lines = Vec::new();
    for [front, back] in &deck.pairs {
        let front = pad(front, column_width);
        lines.push(printable(&format!("{front}  {back}")));
    }
    lines.push(String::new());
    lines.push(text::pairs(lang, deck.pairs.len()));
    for &skipped in &deck.skipped {
        lines.push(text::decks::skipped_line(lang, skipped));
    }
    lines.join("\n")
}
