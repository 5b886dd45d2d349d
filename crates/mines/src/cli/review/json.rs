//! The JSON objects that `review --json` prints. `docs/mines-formats.md` lists their fields.

use std::time::Duration;

use grid_core::{Lang, Pos};
use serde_json::{Value, json};

use crate::figures::{BoardFigures, Plan};
use crate::proof::Pattern;
use crate::review::{Guess, MoveTotal, Review, Turn};
use crate::rules::{FieldSpec, FieldStats, Minefield, Move};
use crate::text::figures::move_name;

pub(super) fn board(field: &Minefield) -> Value {
    board_object(field.spec(), field.stats(), BoardFigures::of(field))
}

fn board_object(spec: FieldSpec, stats: FieldStats, figures: BoardFigures) -> Value {
    json!({
        "width": spec.size.width,
        "height": spec.size.height,
        "mines": spec.mines,
        "bbbv": stats.bbbv,
        "openings": stats.openings,
        "islands": figures.islands,
        "zini": figures.zini,
        "hzini": figures.human_zini,
    })
}

/// Returns the object for a game, which has all the fields of its board too.
pub(super) fn game(review: &Review) -> Value {
    let stats = &review.stats;
    let mut object = board_object(review.spec, review.field_stats, review.board_figures);
    object["result"] = json!(review.outcome.json_name());
    object["seconds"] = json!(seconds(review.time));
    object["bbbv_cleared"] = json!(stats.cleared);
    object["bbbv_per_second"] = json!(stats.bbbv_per_second());
    object["clicks"] = json!(stats.clicks.total());
    object["left"] = json!(stats.clicks.left);
    object["right"] = json!(stats.clicks.right);
    object["double"] = json!(stats.clicks.double);
    object["efficiency"] = json!(stats.efficiency());
    object["correctness"] = json!(stats.correctness());
    object["throughput"] = json!(stats.throughput());
    object["rqp"] = json!(stats.rqp());
    object["stnb"] = json!(stats.stnb());
    object["path"] = json!(stats.path);
    object["guesses"] =
        review.guesses.iter().map(|(turn, guess)| guess_object(turn, guess)).collect();
    object["unjudged"] = json!(review.unjudged_moves);
    object["survival"] = json!(review.survival_chance());
    object["luck"] = json!(review.luck());
    object["time"] = json!({
        "opening": seconds(review.time_spent.opening),
        "flagging": seconds(review.time_spent.flagging),
        "guessing": seconds(review.time_spent.guessing),
    });
    object["patterns"] = review.by_pattern.iter().map(pattern_object).collect();
    object["far_moves"] = total_object(review.far_moves);
    object["pauses"] = review.pauses.iter().map(pause_object).collect();
    object
}

fn guess_object(turn: &Turn, guess: &Guess) -> Value {
    json!({
        "move": turn.number,
        "seconds": seconds(turn.time),
        "tile": coordinates(guess.pos),
        "risk": guess.risk,
        "exact": guess.is_exact,
        "safe_existed": guess.safe_tile().is_some(),
        "better": guess.alternative.map(|alternative| coordinates(alternative.pos)),
        "better_risk": guess.alternative.map(|alternative| alternative.risk),
        "fatal": guess.is_fatal,
    })
}

fn total_object(total: MoveTotal) -> Value {
    json!({ "moves": total.moves, "seconds": seconds(total.time) })
}

fn pattern_object((pattern, &total): (&Pattern, &MoveTotal)) -> Value {
    let mut object = total_object(total);
    object["pattern"] = pattern.json_name().into();
    object
}

fn pause_object(turn: &Turn) -> Value {
    json!({
        "move": turn.number,
        "tile": coordinates(turn.pos),
        "seconds": seconds(turn.pause),
    })
}

/// Adds the fields that `--plan` asks for. They are null if there is no plan.
pub(super) fn add_plan(object: &mut Value, plan: Option<&Plan>) {
    object["fewest_clicks"] = json!(plan.map(|plan| plan.clicks().len()));
    object["plan"] = match plan {
        Some(plan) => plan.clicks().iter().map(click_array).collect(),
        None => Value::Null,
    };
}

fn click_array(click: &Move) -> Value {
    json!([move_name(Lang::En, click.kind), click.pos.x, click.pos.y])
}

fn coordinates(pos: Pos) -> [usize; 2] {
    [pos.x, pos.y]
}

/// Returns a time in seconds, cut off after whole milliseconds.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
