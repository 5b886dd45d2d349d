//! `mines review`: judges a game, or describes a board.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use grid_core::{Cancel, Lang, Pos, Source, json_text, printable};
use serde_json::{Value, json};

use crate::figures::{Difficulty, Plan};
use crate::formats::{self, Content};
use crate::review::{Guess, Review, Turn};
use crate::rules::{Board, Minefield, Move, Setup, Workload};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines review                      your last game
  mines review *.avf --json         a line for each
  mines review board.mbf --plan     the fewest clicks that clear it

'mines stats' lists the files of your own games.";

/// Judge games for speed, guesses and luck, or describe boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewFile {
    /// Saved games, recordings (AVF, RMV, MVF, EVF, RAWVF) or boards [default: the last game played]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a JSON object for each game or board
    #[arg(long)]
    json: bool,

    /// Search for the fewest clicks that clear the board
    #[arg(long)]
    plan: bool,
}

impl ReviewFile {
    /// A file that cannot be read is reported, and the others are still reviewed.
    pub(super) fn run(
        &self,
        lang: Lang,
        last_played: impl FnOnce() -> Result<PathBuf>,
    ) -> Result<ExitCode> {
        let files = if self.files.is_empty() { vec![last_played()?] } else { self.files.clone() };
        let mut status = ExitCode::SUCCESS;
        for path in &files {
            match Source::open(path).and_then(|source| formats::read(&source)) {
                Ok(contents) => {
                    let name = Some(path.as_path()).filter(|_| files.len() > 1);
                    contents.iter().try_for_each(|content| self.print(content, name, lang))?;
                }
                Err(error) => {
                    writeln!(io::stderr(), "mines: {}", printable(&format!("{error:#}")))?;
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    fn print(&self, content: &Content, name: Option<&Path>, lang: Lang) -> io::Result<()> {
        let (mut object, mut lines, field) = match content {
            Content::Board(Board { field, .. }) => {
                let (setup, workload, difficulty) =
                    (field.setup(), field.workload(), Difficulty::of(field));
                let lines = [
                    text::review::board(lang, setup, workload),
                    text::figures::difficulty(lang, difficulty).join("  "),
                ];
                (board_json(setup, workload, difficulty), vec![lines.join("\n  ")], Some(field))
            }
            Content::Game(game) => {
                let review = Review::of(game, &Cancel::default());
                (game_json(&review), text::review::page(lang, &review), game.state().field())
            }
        };
        if self.plan {
            add_plan(field, &mut object, &mut lines, lang);
        }
        if let Some(name) = name.map(Path::to_string_lossy) {
            lines.insert(0, format!("== {}", printable(&name)));
            lines.push(String::new());
            object["file"] = name.into();
        }
        writeln!(io::stdout(), "{}", if self.json { json_text(&object) } else { lines.join("\n") })
    }
}

fn add_plan(field: Option<&Minefield>, object: &mut Value, lines: &mut Vec<String>, lang: Lang) {
    let plan = field.map(|field| Plan::of(field, &Cancel::default()));
    let click =
        |step: &Move| json!([text::figures::act(Lang::En, step.act), step.pos.x, step.pos.y]);
    object["fewest_clicks"] = json!(plan.as_ref().map(|plan| plan.0.len()));
    object["plan"] = plan.as_ref().map(|plan| plan.0.iter().map(click).collect::<Value>()).into();
    if let Some(plan) = plan {
        let clicks = plan
            .0
            .iter()
            .map(|step| format!("{} {}", text::figures::act(lang, step.act), step.pos));
        lines.extend([String::new(), text::figures::fewest(lang, &plan)]);
        lines.extend(
            clicks.collect::<Vec<_>>().chunks(4).map(|clicks| format!("  {}", clicks.join("; "))),
        );
    }
}

fn board_json(
    Setup { size, mines }: Setup,
    Workload { bbbv, openings }: Workload,
    difficulty: Difficulty,
) -> Value {
    let Difficulty { islands, zini, human_zini } = difficulty;
    json!({
        "width": size.width, "height": size.height, "mines": mines, "bbbv": bbbv, "openings": openings,
        "islands": islands, "zini": zini, "hzini": human_zini,
    })
}

fn game_json(review: &Review) -> Value {
    let (mut object, tally) =
        (board_json(review.setup, review.workload, review.difficulty), &review.tally);
    object["result"] = json!(review.outcome.json_name());
    object["seconds"] = seconds(review.time);
    object["bbbv_cleared"] = json!(tally.cleared);
    object["bbbv_per_second"] = json!(tally.speed());
    object["clicks"] = json!(tally.clicks.all());
    object["left"] = json!(tally.clicks.left);
    object["right"] = json!(tally.clicks.right);
    object["double"] = json!(tally.clicks.double);
    object["efficiency"] = json!(tally.efficiency());
    object["correctness"] = json!(tally.correctness());
    object["throughput"] = json!(tally.throughput());
    object["rqp"] = json!(tally.rqp());
    object["stnb"] = json!(tally.stnb());
    object["path"] = json!(tally.path);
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
