//! The command line.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Command, Dice, Options, Size, Start, View};

use crate::console::Couple;
use crate::rules::{Cards, Game, Level, Players, Seconds, Setup, check_size};

const EXAMPLES: &str = "\
Examples:
  couple                             the original: 16 cards and a 2-second preview
  couple --size 6 --view large       36 cards, large and in colour
  couple --preview 0 --pause 0.5     no preview, and a brisker pace
  couple --vs perfect                a duel with the computer
  couple --board '1 2/2 1'           exactly this board
  couple stats                       your records and lapses";

/// Find the pairs in as few attempts as you can
#[derive(Parser)]
#[command(name = "couple", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    /// An even number of cards, up to 8 wide and 6 high [default: 4x4]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with_all = ["board", "resume"])]
    size: Option<Size>,

    /// How long every card shows at the start, 0 for none [default: 2, or 0 in a duel]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, conflicts_with = "resume")]
    preview: Option<Seconds>,

    /// How long a mismatch shows [default: 1]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, conflicts_with = "resume")]
    pause: Option<Seconds>,

    /// 2 for a duel at one keyboard
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2), conflicts_with = "resume")]
    players: Option<u8>,

    /// Duel with the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, conflicts_with_all = ["players", "resume"])]
    vs: Option<Level>,

    /// The view to start in
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    view: View,

    #[command(flatten)]
    options: Options,

    #[command(subcommand)]
    command: Option<Command>,
}

fn size(text: &str) -> Result<Size> {
    check_size(text.parse()?)
}

impl Cli {
    fn setup(&self) -> Setup {
        let usual = Setup::usual(match (self.vs, self.players) {
            (Some(level), _) => Players::Computer(level),
            (_, Some(2)) => Players::Two,
            _ => Players::One,
        });
        Setup {
            preview: self.preview.unwrap_or(usual.preview),
            pause: self.pause.unwrap_or(usual.pause),
            ..usual
        }
    }
}

pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    // Inverted, so that the computer's choices share nothing with the shuffle.
    let dice = Dice::new(!cli.options.seed.unwrap_or_else(Dice::fresh_seed));
    let console = Couple::new(cli.view, dice);
    if let Some(command) = cli.command {
        return command.run::<Cli, _>(&cli.options, console);
    }
    cli.options.play(console, |start| {
        let cards = match start {
            Start::Seed(seed) | Start::Daily(seed) => {
                Cards::deal(cli.size.unwrap_or(Size::new(4, 4)), seed)
            }
            Start::Board(source) => Cards::read(&source)?,
        };
        Ok(Game::new(cards, cli.setup()))
    })
}
