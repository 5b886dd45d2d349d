//! The whole command line for playing a [`Program`], made from its tables.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::launch::{self, Launch};
use super::{Options, complain};
use crate::choices::Values;
use crate::program::Offer;
use crate::sitting::Extras;
use crate::stage::Deal;
use crate::store::settings::{self, Settings};
use crate::{
    Cancel, Choices, Field, Lang, Opening, Order, Program, Rules, Store, argument, printable, tr,
};

const ORIGINAL: &str = "original";

/// [`Options`], `--original`, and a flag for each of `P`'s fields and settings. Flatten it into the
/// program's command line.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/program.rs"));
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
/// let cli = Cli::parse_from(["walk", "--far", "--seed", "7"]);
/// assert_eq!(cli.flags.options().seed, Some(7));
/// assert!(Cli::try_parse_from(["walk", "--far", "--resume"]).is_err());
/// # }
/// ```
pub struct Flags<P> {
    options: Options,
    ignores_settings: bool,
    kind: Choices,
    settings: Choices,
    program: PhantomData<P>,
}

impl<P: Program> Flags<P> {
    /// The flags that every game has.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The language for a subcommand: the flag's, else the settings', else the system's.
    pub fn lang(&self) -> Lang {
        let stored = || {
            let Settings { choices, damage, .. } = self.stored();
            damage.into_iter().for_each(|damage| {
                complain(&format!("{}: warning", P::Rules::NAME), &damage.into())
            });
            Lang::chosen(&choices)
        };
        self.options.lang.or_else(stored).unwrap_or_else(|| self.options.lang())
    }

    /// The player's saved games.
    pub fn store(&self) -> Store {
        Store::of::<P::Rules>(!self.options.no_save)
    }

    /// The file of the game that was last played, for a subcommand that was given none.
    pub fn last_played(&self) -> Result<PathBuf> {
        launch::last_played::<P::Rules>(&self.store())
    }

    /// Plays in the terminal until the player quits.
    pub fn play(&self) -> Result<ExitCode> {
        let stored = self.stored();
        let is_random = matches!(self.options.deal(), Deal::Random);
        let is_bare = is_random && self.kind.is_empty() && self.options.resume.is_none();
        let mut remembered = stored.kind.clone().filter(|_| is_bare);
        let (mut launch, mut failure) = (self.launch(stored), None);
        let game = launch.first_game(|store, start| {
            let deal = |kind: &Choices| {
                let (kind, start, cancel) =
                    (kind.filled(P::FIELDS), start.clone(), &Cancel::default());
                P::deal(&Order {
                    kind,
                    start,
                    is_random,
                    previous: None,
                    lang: Lang::En,
                    store,
                    cancel,
                })
            };
            // A kind that was fine once, such as a deck that is gone, must not keep the game from starting.
            remembered.as_ref().map(deal).unwrap_or_else(|| deal(&self.kind)).or_else(|error| {
                match remembered.take() {
                    Some(_) => deal(&self.kind)
                        .inspect(|_| failure = Some(printable(&format!("{error:#}")))),
                    None => Err(error),
                }
            })
        })?;
        if let Some(cause) = failure {
            let lang = launch.sitting.lang();
            launch.sitting.announce(tr!(
                lang,
                "지난번에 고른 게임을 열 수 없습니다: {cause}",
                "Not the game last chosen: {cause}"
            ));
        }
        let table = &mut launch.sitting.seat(P::default(), game).table;
        (table.is_from_menu, table.reminds) = (remembered.is_some(), is_bare);
        launch.sitting.kind = remembered.unwrap_or_else(|| self.kind.clone());
        launch.run()
    }

    /// Shows `page` in the terminal. Closing it ends the program.
    pub fn open(&self, page: Opening<P::Rules>) -> Result<ExitCode> {
        self.launch(self.stored()).open(page)
    }

    pub(super) fn stored(&self) -> Settings {
        let path =
            settings::path(P::Rules::NAME).filter(|path| !self.ignores_settings && path.exists());
        path.map(|path| Offer::of::<P>().schema().read(&path)).unwrap_or_default()
    }

    pub(super) fn launch(&self, stored: Settings) -> Launch<'_, P> {
        Launch::new(&self.options, Some(Extras::default()), stored, self.settings.clone())
    }
}

fn flag(field: &Field) -> Arg {
    let about = Lang::En.of(field.about);
    let flag = Arg::new(field.name).long(field.name).conflicts_with_all(field.excludes);
    let flag = match field.values {
        Values::Switch => return flag.action(ArgAction::SetTrue).help(about),
        Values::OneOf(_) => {
            let values = field.steps().into_iter().filter(|value| !value.is_empty());
            flag.value_name("NAME")
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(values))
        }
        Values::Text { placeholder, .. } => {
            flag.value_name(placeholder).allow_negative_numbers(true).value_parser(argument())
        }
    };
    flag.help(if field.usual.is_empty() {
        about.to_owned()
    } else {
        format!("{about} [default: {}]", field.usual)
    })
}

fn given(fields: &[Field], matches: &ArgMatches) -> Choices {
    let value = |field: &Field| match field.values {
        Values::Switch => matches.get_flag(field.name).then_some("true"),
        _ => matches.get_one::<String>(field.name).and_then(|text| field.accept(text)),
    };
    let fields = fields.iter().filter(|field| field.has_flag);
    fields.fold(Choices::default(), |all, field| {
        all.with(field.name, value(field).unwrap_or_default())
    })
}

impl<P: Program> Args for Flags<P> {
    fn augment_args(command: clap::Command) -> clap::Command {
        let shaping = |field: &Field| {
            flag(field)
                .conflicts_with_all(&["resume", "board"][..2 - usize::from(field.suits_a_board)])
        };
        let command = command.args(P::FIELDS.iter().filter(|field| field.has_flag).map(shaping));
        let command = command.args(P::SETTINGS.iter().filter(|field| field.has_flag).map(flag));
        let original = Arg::new(ORIGINAL).long(ORIGINAL).global(true).action(ArgAction::SetTrue);
        Options::augment_args(command)
            .arg(original.help("Ignore the settings that the menu has kept"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<P: Program> FromArgMatches for Flags<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            options: Options::from_arg_matches(matches)?,
            ignores_settings: matches.get_flag(ORIGINAL),
            kind: given(P::FIELDS, matches),
            settings: given(P::SETTINGS, matches),
            program: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
