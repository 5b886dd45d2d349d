//! The `deck` subcommand, which shows how a list is read and how well its words are known.

use std::io::{self, Write};
use std::time::SystemTime;

use anyhow::Result;
use grid_core::{Cancel, Flags, Lang, OptionValues, argument, pad, printable, width};
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::console::CoupleConsole;
use crate::deck::{Deck, DeckId};
use crate::learning::{Counts, Day, Standing, day_of, progress_from_saved_games};
use crate::options::decode_choices;
use crate::text;

#[derive(clap::Args)]
pub(super) struct DeckCommand {
    /// A list of words, or animals, letters, hangul, korean, sums or times
    #[arg(value_name = "NAME|FILE", value_parser = argument())]
    name: String,

    /// The two columns of the file, by number from 1 or by heading
    #[arg(long, value_name = "A,B")]
    columns: Option<String>,

    /// The encoding of the file, such as CP949 or windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,

    /// The text between two faces, or tab, space, line or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,

    /// Whether a row of the file names its columns
    #[arg(long, value_name = "yes|no")]
    heading: Option<String>,

    /// Only the rows with this text in another column, their tags or the title above
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,

    /// Only these pairs, counted from 1
    #[arg(long, value_name = "A-B")]
    rows: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A deck, and how each of its pairs stands today.
struct Report {
    deck: Deck,
    standings: Vec<Standing>,
    counts: Counts,
    today: Day,
}

impl DeckCommand {
    pub(super) fn run(&self, flags: &Flags<CoupleConsole>) -> Result<()> {
        // JSON is read by programs, so its words do not depend on the player's language.
        let lang = if self.json { Lang::En } else { flags.lang() };
        let store = flags.store();
        let named =
            DeckId { choices: decode_choices(&self.choices())?, ..DeckId::named(&self.name) };
        let deck = named.find(&store, lang)?.open(&store, lang)?.deck;

        let today = day_of(SystemTime::now());
        let progress = progress_from_saved_games(None, &store, &Cancel::default());
        let standings = deck.pairs.iter().map(|pair| progress.standing(pair, today)).collect();
        let report = Report { standings, counts: progress.counts(&deck.pairs, today), today, deck };
        let output = if self.json { serde_json::to_string(&report)? } else { report.to_text(lang) };
        writeln!(io::stdout(), "{output}")?;
        for doubt in text::doubts::with_flags(lang, &report.deck) {
            writeln!(io::stderr(), "couple: warning: {}", printable(&doubt))?;
        }
        Ok(())
    }

    fn choices(&self) -> OptionValues {
        let mut values = OptionValues::default();
        for (name, value) in [
            ("columns", &self.columns),
            ("encoding", &self.encoding),
            ("separator", &self.separator),
            ("heading", &self.heading),
            ("only", &self.only),
            ("rows", &self.rows),
        ] {
            values = values.with(name, value.as_deref().unwrap_or_default());
        }
        values
    }
}

impl Report {
    /// Returns the pairs in columns, followed by their number and by the lines that were skipped.
    fn to_text(&self, lang: Lang) -> String {
        const WIDEST_COLUMN: usize = 38;
        let deck = &self.deck;
        let [front_width, back_width] = [0, 1].map(|side| {
            deck.pairs.iter().map(|pair| width(&pair[side])).max().unwrap_or(0).min(WIDEST_COLUMN)
        });
        let is_begun = self.counts.new < deck.pairs.len();

        let mut lines = Vec::new();
        for ([front, back], &standing) in deck.pairs.iter().zip(&self.standings) {
            let front = pad(front, front_width);
            if is_begun {
                let standing = text::study::standing(lang, standing, self.today);
                lines.push(format!("{front}  {}  {standing}", pad(back, back_width)));
            } else {
                lines.push(format!("{front}  {back}"));
            }
        }
        lines.push(String::new());
        lines.push(text::pairs(lang, deck.pairs.len()));
        lines.extend(deck.skipped.iter().map(|skipped| text::decks::skipped_line(lang, skipped)));
        lines.push(text::study::counts(lang, self.counts));
        if !deck.lessons.is_empty() {
            lines.push(text::decks::lessons(lang, &deck.lessons));
        }
        let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
        lines.join("\n")
    }
}

/// Unlike `json!`, this does not copy the pairs, of which there may be many. What comes from the file
/// has been tidied, and so holds no control code.
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let deck = &self.deck;
        let mut skipped_lines: Vec<Value> = Vec::new();
        for skipped in &deck.skipped {
            let reason = text::decks::skip_reason(Lang::En, skipped.reason);
            skipped_lines.push(json!({"line": skipped.line, "why": reason, "text": skipped.text}));
        }
        let reading = deck.reading.as_ref();
        let columns = reading.map(|reading| reading.face_columns.map(|column| column + 1));
        let words: Vec<WordJson> = self.standings.iter().copied().map(WordJson).collect();

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("pairs", &deck.pairs)?;
        object.serialize_entry("skipped", &skipped_lines)?;
        object.serialize_entry("encoding", &reading.map(|reading| reading.encoding))?;
        object.serialize_entry("separator", &reading.map(|reading| &reading.separator))?;
        object.serialize_entry("columns", &columns)?;
        object.serialize_entry("heading", &reading.map(|reading| reading.heading.is_some()))?;
        object.serialize_entry("doubts", &text::doubts::with_flags(Lang::En, deck))?;
        object.serialize_entry("lessons", &deck.lessons)?;
        object.serialize_entry("words", &words)?;
        object.serialize_entry("due", &self.counts.due)?;
        object.end()
    }
}

struct WordJson(Standing);

impl Serialize for WordJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("state", text::study::state(Lang::En, self.0.state))?;
        object.serialize_entry("returns", &self.0.returns.map(|day| day.to_string()))?;
        object.end()
    }
}
