//! The parts of a solution that `solve` explains: the stages of the method, or the steps as taught.

use grid_core::{Lang, Size};
use serde_json::{Value, json};

use crate::method::{self, Pair, Step, StepKind};
use crate::rules::{Board, Goal, Move, format_moves};
use crate::text;

/// A stage or a step, in the terms of the goal that was asked for.
pub(super) struct Part {
    pub(super) moves: String,
    pub(super) text: String,
    /// A JSON object that says which tiles it is about.
    tiles: Value,
}

impl Part {
    pub(super) fn to_json(&self) -> Value {
        let mut object = self.tiles.clone();
        object["moves"] = json!(self.moves);
        object["text"] = json!(self.text);
        object
    }
}

pub(super) fn format_for_goal(moves: &[Move], goal: Goal) -> String {
    let converted: Vec<Move> = moves.iter().map(|&step| goal.convert_move(step)).collect();
    format_moves(&converted)
}

/// Cuts the `solution` of `--effort human` into its stages, with the advice for each.
pub(super) fn stages(start: &Board, solution: &[Move], goal: Goal, lang: Lang) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut board = start.clone();
    let mut remaining = solution;
    for stage in method::plan_stages(start) {
        let board_before = board.clone();
        let move_count = stage.play_until_done(&mut board, remaining);
        let (moves, later_moves) = remaining.split_at(move_count);
        remaining = later_moves;

        let tiles = convert_tiles(&stage.tiles, start.size(), goal);
        let text = if moves.is_empty() {
            text::method::in_place(lang, &tiles)
        } else if goal == Goal::First {
            // The full advice says "below" and "right", which would be wrong for this goal.
            text::method::task(lang, &tiles)
        } else {
            let advice = text::method::stage_advice(lang, &stage, &board_before, moves);
            format!("{} {}", advice.task, advice.trick)
        };
        let moves = format_for_goal(moves, goal);
        parts.push(Part { moves, text, tiles: json!({ "tiles": tiles }) });
    }
    parts
}

/// Lists the steps of `--effort steps`.
pub(super) fn steps(start: &Board, goal: Goal, lang: Lang) -> Vec<Part> {
    let mut parts = Vec::new();
    for (step, moves) in method::solve_in_steps(&method::plan_stages(start), start) {
        let step = convert_step(&step, start.size(), goal);
        parts.push(Part {
            moves: format_for_goal(&moves, goal),
            text: text::steps::task(lang, &step),
            tiles: json!({ "tile": step.tile, "to": [step.to.x, step.to.y], "keep": step.keep }),
        });
    }
    parts
}

fn convert_tiles(tiles: &[u8], size: Size, goal: Goal) -> Vec<u8> {
    tiles.iter().map(|&tile| goal.convert_tile(size, tile)).collect()
}

fn convert_step(step: &Step, size: Size, goal: Goal) -> Step {
    let convert_pair = |pair: Pair| Pair {
        first: goal.convert_tile(size, pair.first),
        second: goal.convert_tile(size, pair.second),
    };
    let kind = match step.kind {
        StepKind::Home | StepKind::Rotate | StepKind::Follow => step.kind,
        StepKind::Lead(pair) => StepKind::Lead(convert_pair(pair)),
        StepKind::Park(pair) => StepKind::Park(convert_pair(pair)),
        StepKind::Evict(pair) => StepKind::Evict(convert_pair(pair)),
        StepKind::LineUp(pair) => StepKind::LineUp(convert_pair(pair)),
        StepKind::Blank(pair) => StepKind::Blank(convert_pair(pair)),
    };
    let mut keep = convert_tiles(&step.keep, size, goal);
    keep.sort_unstable();
    Step {
        kind,
        tile: goal.convert_tile(size, step.tile),
        to: goal.convert_cell(size, step.to),
        keep,
    }
}
