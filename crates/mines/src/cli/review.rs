//! `mines review`: judges a game, or describes a board.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use grid_core::{Cancel, Lang, Pos, Source};
use serde_json::{Value, json};

use crate::formats::{self, Content};
use crate::review::{Guess, Review, Turn};
use crate::rules::{Board, Setup, Workload};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines review game.rawvf
  mines review board.mbf --json

'mines stats' lists the files of your own games.";

/// Judge a game's speed, guesses and luck, or describe a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewFile {
    /// A saved game, a RAWVF replay, or an MBF or text board
    file: PathBuf,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl ReviewFile {
    pub(super) fn run(&self, lang: Lang) -> Result<()> {
        let (object, page) = match formats::read(&Source::open(&self.file)?)? {
            Content::Board(Board { field, .. }) => {
                let (setup, workload) = (field.setup(), field.workload());
                (board_json(setup, workload), text::review::board(lang, setup, workload))
            }
            Content::Game(game) => {
                let review = Review::of(&game, &Cancel::default());
                (game_json(&review), text::review::page(lang, &review).join("\n"))
            }
        };
        Ok(writeln!(io::stdout(), "{}", if self.json { object.to_string() } else { page })?)
    }
}

fn board_json(Setup { size, mines }: Setup, Workload { bbbv, openings }: Workload) -> Value {
    json!({"width": size.width, "height": size.height, "mines": mines, "bbbv": bbbv, "openings": openings})
}

fn game_json(review: &Review) -> Value {
    let mut object = board_json(review.setup, review.workload);
    object["result"] = json!(review.outcome.json_name());
    object["seconds"] = seconds(review.time);
    object["bbbv_cleared"] = json!(review.cleared);
    object["bbbv_per_second"] = json!(review.speed());
    object["clicks"] = json!(review.clicks);
    object["efficiency"] = json!(review.efficiency());
    object["guesses"] =
        review.guesses.iter().map(|(turn, guess)| guess_json(turn, guess)).collect();
    object["unjudged"] = json!(review.unjudged);
    object["survival"] = json!(review.survival());
    object["luck"] = json!(review.luck());
    object["time"] = json!({
        "opening": seconds(review.spent.opening),
        "flagging": seconds(review.spent.flagging),
        "guessing": seconds(review.spent.guessing),
    });
    let pause = |turn: &Turn| json!({"move": turn.number, "tile": place(turn.pos), "seconds": seconds(turn.pause)});
    object["pauses"] = review.pauses.iter().map(pause).collect();
    object
}

fn guess_json(turn: &Turn, guess: &Guess) -> Value {
    json!({
        "move": turn.number,
        "seconds": seconds(turn.time),
        "tile": place(guess.pos),
        "risk": guess.risk,
        "exact": guess.exact,
        "safe_existed": guess.safe_tile().is_some(),
        "better": guess.better.map(|(pos, _)| place(pos)),
        "better_risk": guess.better.map(|(_, risk)| risk),
        "fatal": guess.fatal,
    })
}

fn place(pos: Pos) -> [usize; 2] {
    [pos.x, pos.y]
}

fn seconds(time: Duration) -> Value {
    json!(time.as_millis() as f64 / 1000.0)
}
