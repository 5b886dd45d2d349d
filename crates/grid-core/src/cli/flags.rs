//! The flags for playing a game, which are made from its options and its settings.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::CommonFlags;
use super::play::ParsedFlags;
use super::saved::last_played;
use crate::model::{Journal, Rules, RulesInfo};
use crate::options::common_settings::ACCESSIBLE;
use crate::options::{OptionSpec, OptionType, OptionValues, Params};
use crate::play::ConsolePage;
use crate::read::argument;
use crate::spec::{GamePage, GameSpec, ProgramSpec};
use crate::storage::Store;
use crate::terminal::Terminal;
use crate::text::Lang;
use crate::ui::NewGame;

const ORIGINAL: &str = "original";

/// The [`CommonFlags`], `--original`, and a flag for each option and setting of the game `G`.
/// Flatten it into the program's command line.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/spec.rs"));
/// # fn main() {
/// use clap::Parser;
///
/// #[derive(Parser)]
/// struct Cli {
///     #[command(flatten)]
///     flags: grid_core::Flags<Walker>,
///     #[command(subcommand)]
///     command: Option<grid_core::Subcommand>,
/// }
///
/// assert!(Cli::try_parse_from(["walk", "--far", "--seed", "7"]).is_ok());
/// assert!(Cli::try_parse_from(["walk", "--far", "--resume"]).is_err());
/// # }
/// ```
pub struct Flags<G> {
    pub(crate) parsed: ParsedFlags,
    game: PhantomData<G>,
}

impl<G: GameSpec> Flags<G> {
    /// Returns the language for a subcommand: the flag's, or else the settings', or the system's.
    pub fn lang(&self) -> Lang {
        self.parsed.lang()
    }

    /// Returns the player's saved games.
    pub fn store(&self) -> Store {
        Store::for_game(G::Rules::NAME, !self.parsed.common.no_save)
    }

    /// Finds the file of the game that was last played, for a subcommand that was given none.
    pub fn last_played(&self) -> Result<PathBuf> {
        last_played(&RulesInfo::of::<G::Rules>(), &self.store())
    }

    /// Records that a subcommand shows the board of `game`. If that game or another on the same
    /// board could still have set a record, it goes on as practice.
    pub fn mark_as_seen(&self, game: &Journal<G::Rules>) {
        self.parsed.mark_as_seen(game, &self.store());
    }

    /// Plays in the terminal until the player quits.
    pub fn play(&self) -> Result<ExitCode> {
        self.parsed.play()
    }

    /// Shows `page` in the terminal. Closing it ends the program.
    pub fn open(&self, page: ConsolePage<G::Rules>) -> Result<ExitCode> {
        self.parsed.open(page.init)
    }

    /// Like [`Flags::open`], for a page with no board.
    pub fn open_game_page(&self, page: Box<dyn GamePage>) -> Result<ExitCode> {
        Terminal::check()?;
        let mut launcher = self.parsed.launcher();
        let new_game = NewGame::random(OptionValues::default(), launcher.app.context());
        launcher.app.open_game_page(page, new_game);
        launcher.run()
    }
}

impl<G: GameSpec> Args for Flags<G> {
    fn augment_args(command: clap::Command) -> clap::Command {
        add_flags(command, G::Params::OPTIONS, G::settings())
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<G: GameSpec> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let parsed = ParsedFlags {
            make_spec: ProgramSpec::of::<G>,
            common: CommonFlags::from_arg_matches(matches)?,
            ignores_settings_file: matches.get_flag(ORIGINAL),
            options: given_values(G::Params::OPTIONS, matches),
            settings: given_values(&[G::settings(), &[ACCESSIBLE]].concat(), matches),
        };
        check_conflicts(G::Params::OPTIONS, &parsed.options, matches)?;
        Ok(Self { parsed, game: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn add_flags(
    mut command: clap::Command,
    options: &[OptionSpec],
    settings: &[OptionSpec],
) -> clap::Command {
    // It comes first, because whoever needs it has to listen to the help from its top.
    command = command.arg(make_flag(&ACCESSIBLE).global(true).display_order(0));
    for option in options.iter().filter(|option| option.has_flag) {
        let mut flag = make_flag(option).conflicts_with("resume");
        if !option.is_allowed_with_board {
            flag = flag.conflicts_with("board");
        }
        command = command.arg(flag);
    }
    for setting in settings.iter().filter(|setting| setting.has_flag) {
        command = command.arg(make_flag(setting));
    }
    let original = Arg::new(ORIGINAL)
        .long(ORIGINAL)
        .global(true)
        .action(ArgAction::SetTrue)
        .help("Ignore the settings that the menu has kept");
    CommonFlags::augment_args(command).arg(original)
}

fn make_flag(option: &OptionSpec) -> Arg {
    let mut help = Lang::En.of(option.help).to_owned();
    let mut flag = Arg::new(option.name).long(option.name);
    if !option.is_default_always_allowed {
        flag = flag.conflicts_with_all(option.conflicts);
    }
    let flag = match option.option_type {
        OptionType::Switch => return flag.action(ArgAction::SetTrue).help(help),
        OptionType::OneOf(_) => {
            let mut values = option.listed_values();
            values.retain(|value| !value.is_empty());
            flag.value_name("NAME")
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(values))
        }
        OptionType::Text { placeholder, .. } => {
            flag.value_name(placeholder).allow_negative_numbers(true).value_parser(argument())
        }
    };
    // clap is not told the default, because then a flag that was left out would count as given.
    if !option.default.is_empty() {
        help += &format!(" [default: {}]", option.default);
    }
    flag.help(help)
}

/// Refuses the conflicts that depend on an option's value, which clap cannot express.
fn check_conflicts(
    options: &[OptionSpec],
    values: &OptionValues,
    matches: &ArgMatches,
) -> Result<(), clap::Error> {
    for option in options.iter().filter(|option| option.is_default_always_allowed) {
        let value = option.value(values);
        for &other in option.conflicts {
            let is_given = matches.value_source(other) == Some(ValueSource::CommandLine);
            if is_given && value != option.default {
                let message =
                    format!("'--{} {value}' cannot be used with '--{other}'\n", option.name);
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
            }
        }
    }
    Ok(())
}

/// Collects the values of those of `options` that are on the command line.
fn given_values(options: &[OptionSpec], matches: &ArgMatches) -> OptionValues {
    let mut values = OptionValues::default();
    for option in options.iter().filter(|option| option.has_flag) {
        if let OptionType::Switch = option.option_type {
            if matches.get_flag(option.name) {
                values.set(option.name, "true");
            }
        } else if let Some(text) = matches.get_one::<String>(option.name)
            && let Some(value) = option.normalise(text)
        {
            values.set(option.name, value);
        }
    }
    values
}
