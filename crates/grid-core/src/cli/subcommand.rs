//! The subcommands that every game has.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use super::saved::{last_played, read_saved_games};
use super::{Flags, manual, stats};
use crate::model::{AnyJournal, RulesInfo, Summary};
use crate::play::Role;
use crate::read::Source;
use crate::records::StoredGame;
use crate::spec::{GameSpec, ProgramSpec};
use crate::storage::Store;
use crate::text::{Lang, json_text};
use crate::work::Cancel;

/// The subcommands that every game has.
#[derive(Clone, Debug, clap::Subcommand)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub enum Subcommand {
    /// Show your records and latest games
    #[non_exhaustive]
    Stats {
        /// Print one JSON object, with every game
        #[arg(long)]
        json: bool,
        /// Print a row for each game, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Start the CSV with a byte-order mark, which Excel needs to read Korean
        #[arg(long, requires = "csv")]
        bom: bool,
    },
    /// Watch a saved game
    #[non_exhaustive]
    Replay {
        /// The game [default: the last one played]
        file: Option<PathBuf>,
        /// Only check every move, and print the game's JSON object
        #[arg(long)]
        check: bool,
    },
    /// Print completions for a shell
    #[non_exhaustive]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// What the subcommands need to know about the game that they run for.
pub(crate) struct SubcommandContext<'a> {
    pub(crate) rules: RulesInfo,
    pub(crate) store: Store,
    /// Builds the program's whole command line, for the completions and the manual.
    pub(crate) command_line: fn() -> clap::Command,
    /// Finds the language. It may warn of a damaged settings file, so it is called only if needed.
    pub(crate) lang: &'a dyn Fn() -> Lang,
    /// Finds whether charts are wanted in words. It reads the settings, so it too waits until needed.
    pub(crate) is_accessible: &'a dyn Fn() -> bool,
    pub(crate) record_notes: fn(&str, &Store, Lang, &Cancel) -> Vec<String>,
    pub(crate) read_replay: fn(&Source) -> Result<Box<dyn AnyJournal>>,
    /// Replays a game in the terminal.
    pub(crate) watch: Box<dyn FnOnce(Box<dyn AnyJournal>) -> Result<ExitCode> + 'a>,
}

impl Subcommand {
    /// Runs the subcommand, for the program whose whole command line is `Cli`.
    pub fn run<Cli: CommandFactory, G: GameSpec>(self, flags: &Flags<G>) -> Result<ExitCode> {
        let spec = ProgramSpec::of::<G>();
        self.run_with(SubcommandContext {
            rules: spec.rules,
            store: flags.store(),
            command_line: Cli::command,
            lang: &|| flags.lang(),
            is_accessible: &|| flags.parsed.is_accessible(),
            record_notes: spec.record_notes,
            read_replay: spec.read_replay,
            watch: Box::new(|game| flags.parsed.open((spec.board_page)(game, Role::Replay))),
        })
    }

    /// Prints what this subcommand would, if it is `stats`, but of `games` in place of the player's
    /// own. Each has the path of its file, and they must come oldest first.
    pub fn print_stats_of<G: GameSpec>(
        &self,
        games: Vec<(PathBuf, Summary)>,
        flags: &Flags<G>,
    ) -> Result<()> {
        let games: Vec<StoredGame> = games
            .into_iter()
            .map(|(path, summary)| StoredGame { path, recency: 0, summary })
            .collect();
        let rules = RulesInfo::of::<G::Rules>();
        let is_accessible = || flags.parsed.is_accessible();
        self.print_stats(&rules, &games, &|| flags.lang(), &is_accessible, &|_, _| Vec::new())
    }

    /// `notes` gives the game's own lines about a kind, in a language.
    fn print_stats(
        &self,
        rules: &RulesInfo,
        games: &[StoredGame],
        lang: &dyn Fn() -> Lang,
        is_accessible: &dyn Fn() -> bool,
        notes: &dyn Fn(&str, Lang) -> Vec<String>,
    ) -> Result<()> {
        let text = match self {
            Self::Stats { json: true, .. } => stats::json(rules, games)?,
            Self::Stats { csv: true, bom, .. } => {
                let mark = if *bom { "\u{feff}" } else { "" };
                format!("{mark}{}", stats::csv(rules, games)?)
            }
            _ => {
                let lang = lang();
                stats::page(rules, games, lang, is_accessible(), &|kind| notes(kind, lang))
            }
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    pub(crate) fn run_with(self, cx: SubcommandContext) -> Result<ExitCode> {
        let mut output: Vec<u8> = Vec::new();
        match self {
            Self::Stats { .. } => {
                let games = read_saved_games(&cx.rules, &cx.store)?.games;
                let notes =
                    |kind: &str, lang| (cx.record_notes)(kind, &cx.store, lang, &Cancel::default());
                self.print_stats(&cx.rules, &games, cx.lang, cx.is_accessible, &notes)?;
            }
            Self::Replay { file, check } => {
                let path = match file {
                    Some(path) => path,
                    None => last_played(&cx.rules, &cx.store)?,
                };
                let game = (cx.read_replay)(&Source::open(&path)?)?;
                if !check {
                    return (cx.watch)(game);
                }
                writeln!(output, "{}", game_json(game.as_ref(), &path)?)?;
            }
            Self::Completions { shell } => {
                clap_complete::generate(
                    shell,
                    &mut (cx.command_line)(),
                    cx.rules.name,
                    &mut output,
                );
            }
            Self::Man => manual::write((cx.command_line)(), &mut output)?,
        }
        io::stdout().write_all(&output)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Describes a whole game as JSON. If play went on after an ending, it describes that ending too.
fn game_json(game: &dyn AnyJournal, path: &Path) -> Result<String> {
    let path = std::path::absolute(path)?;
    let mut object = game.summary_to_last_entry().to_json(&game.info(), &path);
    if game.continued_after_ending() {
        object["first_ending"] = game.summary().to_json(&game.info(), &path);
    }
    Ok(json_text(&object))
}
