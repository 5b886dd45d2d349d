//! The review of a game, in words: the solution, a table of its stages, and a replay's moments.

use std::time::Duration;

use grid_core::{
    Help, Lang, Size, Words, align_right, decimal_seconds, pad, plural, stopwatch, tr, width, wrap,
};

use crate::method::{Order, Review, Split, StageRecords};
use crate::rules::{Move, format_moves};

const TILES_WIDTH: usize = 9;
const TIME_WIDTH: usize = 8;
const MOVES_WIDTH: usize = 7;
const FEWEST_WIDTH: usize = 8;
const TABLE_WIDTH: usize = TILES_WIDTH + TIME_WIDTH + MOVES_WIDTH + FEWEST_WIDTH;

/// The space between two parts of the table that stand side by side.
const GAP: &str = "      ";

/// Writes the solution in lines of at most `columns`, and then a table of the stages. If all that
/// would take more than `rows`, the table is cut into parts that stand side by side.
pub(crate) fn lines(lang: Lang, review: &Review, columns: usize, rows: usize) -> Vec<String> {
    let solution = wrap_solution(solution_label(lang, review), &review.solution, columns);
    with_table(solution, lang, review, Size::new(columns, rows))
}

/// Does the same for the page of the review, which has room for a verdict and a key to the letters.
pub(crate) fn page_lines(lang: Lang, review: &Review, room: Size) -> Vec<String> {
    let runs: Vec<String> = review.solution.chunk_by(Move::eq).map(format_moves).collect();
    let text = format!(
        "{}\n{}\n{}\n({})",
        verdict(lang, review),
        solution_label(lang, review).trim_end(),
        runs.join(" "),
        lang.of(LETTERS_LEGEND)
    );
    with_table(wrap(&text, room.width), lang, review, room)
}

fn with_table(mut lines: Vec<String>, lang: Lang, review: &Review, room: Size) -> Vec<String> {
    let Size { width: columns, height: rows } = room;
    lines.push(String::new());

    let table_height = 1 + review.splits.len();
    let mut parts = 1;
    if lines.len() + table_height > rows {
        let parts_that_fit = columns.saturating_add(GAP.len()) / (TABLE_WIDTH + GAP.len());
        parts = parts_that_fit.max(1);
    }
    lines.extend(stage_table(lang, &review.splits, parts));
    lines
}

/// Says how many moves were more than their stages needed, and which stage had the most of them.
pub(crate) fn verdict(lang: Lang, review: &Review) -> String {
    if review.splits.is_empty() {
        return tr!(lang, "끝낸 단계가 아직 없습니다.", "No stage is finished yet.");
    }
    let extra_in = |split: &&Split| split.moves.len().saturating_sub(split.fewest);
    let count = review.solution.len();
    let moves = plural(count, "move");
    let extra: usize = review.splits.iter().map(|split| extra_in(&split)).sum();
    let Some(worst) = review.splits.iter().max_by_key(extra_in).filter(|_| extra > 0) else {
        return tr!(
            lang,
            "이동 {count}회. 어느 단계에도 낭비가 없었습니다.",
            "You made {moves}, and wasted none in any stage."
        );
    };
    let tiles = stage_name(lang, &join_tiles(&worst.tiles, ", "));
    tr!(
        lang,
        "이동 {count}회 중 {extra}회는 줄일 수 있었습니다. 가장 많이 더 쓴 곳: {tiles}",
        "You made {moves} and could have saved {extra}, the most on {tiles}."
    )
}

fn solution_label(lang: Lang, review: &Review) -> &'static str {
    // Only the last stage of a board has three tiles.
    let is_finished = review.splits.last().is_some_and(|split| split.tiles.len() >= 3);
    if !is_finished {
        return lang.pick("둔 수 (미완료): ", "Moves made (unfinished): ");
    }
    match review.order {
        Order::Fringe => lang.pick(
            "둔 수 (윗줄과 왼쪽 줄 번갈아): ",
            "Moves made (you solved rows and columns in turn): ",
        ),
        Order::Rows => lang.pick("둔 수 (가로줄 차례로): ", "Moves made (you solved row by row): "),
        Order::Columns => {
            lang.pick("둔 수 (세로줄 차례로): ", "Moves made (you solved column by column): ")
        }
        Order::Mixed => lang.pick("둔 수: ", "Moves made: "),
    }
}

/// Writes `label` and then `moves`, in lines that never break between a letter and its count.
fn wrap_solution(label: &str, moves: &[Move], columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = label.to_owned();
    let mut line_width = width(label);
    for run in moves.chunk_by(Move::eq) {
        let run = format_moves(run);
        if line_width + run.len() > columns {
            lines.push(line);
            line = String::new();
            line_width = 0;
        }
        line += &run;
        line_width += run.len();
    }
    lines.push(line);
    lines
}

/// Writes a row for each stage, in at most `max_parts` parts side by side, each with a heading.
fn stage_table(lang: Lang, splits: &[Split], max_parts: usize) -> Vec<String> {
    if splits.is_empty() {
        return Vec::new();
    }
    let rows_per_part = splits.len().div_ceil(max_parts);
    let parts: Vec<&[Split]> = splits.chunks(rows_per_part).collect();
    let heading = table_row(
        lang.pick(["타일", "시간", "이동", "최소"], ["tiles", "time", "moves", "fewest"]),
    );

    let mut lines = vec![vec![heading; parts.len()].join(GAP)];
    for y in 0..rows_per_part {
        let mut rows_side_by_side = Vec::new();
        for part in &parts {
            if let Some(split) = part.get(y) {
                rows_side_by_side.push(stage_row(lang, split));
            }
        }
        lines.push(rows_side_by_side.join(GAP));
    }
    lines
}

fn stage_row(lang: Lang, split: &Split) -> String {
    table_row([
        &join_tiles(&split.tiles, " "),
        &stopwatch(lang, split.time),
        &split.moves.len().to_string(),
        &split.fewest.to_string(),
    ])
}

fn table_row([tiles, time, moves, fewest]: [&str; 4]) -> String {
    let mut row = pad(tiles, TILES_WIDTH);
    row += &align_right(time, TIME_WIDTH);
    row += &align_right(moves, MOVES_WIDTH);
    row += &align_right(fewest, FEWEST_WIDTH);
    row
}

fn join_tiles(tiles: &[u8], separator: &str) -> String {
    let numbers: Vec<String> = tiles.iter().map(u8::to_string).collect();
    numbers.join(separator)
}

/// Writes the mean and the best time of each stage, for the records.
pub(crate) fn stage_records(lang: Lang, records: &StageRecords) -> Vec<String> {
    const STAGES_PER_LINE: usize = 2;
    const COLUMN_WIDTH: usize = 39;
    if records.stages.is_empty() {
        return Vec::new();
    }
    let count = records.wins;
    let wins = plural(count, "win");
    let mut lines = vec![tr!(
        lang,
        "최근 {count}승에서 타일을 놓는 데 걸린 시간(초):",
        "Seconds to place each group of tiles, in the last {wins}:"
    )];
    for stages in records.stages.chunks(STAGES_PER_LINE) {
        let mut line = String::new();
        for stage in stages {
            let tiles = stage_name(lang, &join_tiles(&stage.tiles, " "));
            let mean = decimal_seconds(stage.mean());
            let best = decimal_seconds(stage.best());
            let cell = tr!(
                lang,
                "{tiles}: 평균 {mean}, 최고 {best} ",
                "{tiles}: mean {mean}, best {best} "
            );
            line += &pad(&cell, COLUMN_WIDTH);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// Describes the moment of a replay at which a stage is finished.
pub(crate) fn stage_finished(lang: Lang, split: &Split) -> String {
    let tiles = join_tiles(&split.tiles, ", ");
    let count = split.moves.len();
    let moves = plural(count, "move");
    let fewest = split.fewest;
    let time = stopwatch(lang, split.time);
    tr!(
        lang,
        "{tiles}번 완성: 이동 {count}회 (최소 {fewest}회), {time}.",
        "{tiles} home: {moves} (fewest {fewest}), {time}."
    )
}

/// Describes the moment of a replay at which the player paused.
pub(crate) fn pause(lang: Lang, length: Duration) -> String {
    let length = stopwatch(lang, length);
    tr!(lang, "여기서 {length} 멈춤.", "A pause of {length} here.")
}

/// Tells the player of the `review` subcommand.
pub(crate) fn see_subcommand(lang: Lang) -> &'static str {
    lang.pick("단계별 분석 보기: slide15 review", "For each stage's time and moves: slide15 review")
}

const LETTERS_LEGEND: Words = [
    "U D L R: 타일을 위, 아래, 왼쪽, 오른쪽으로. R2는 두 번",
    "U D L R: a tile goes up, down, left, right. R2 is twice.",
];

/// What the two parts of a stage's bar stand for.
pub(crate) const BAR_LEGEND: [Words; 2] =
    [["꼭 필요한 이동", "moves that were needed"], ["더 쓴 이동", "extra moves"]];

pub(crate) fn starting_board(lang: Lang, has_colour: bool) -> &'static str {
    if !has_colour {
        return lang.pick(
            "시작할 때의 판 (바탕 없는 숫자는 제자리)",
            "At the start (bare digit: at home)",
        );
    }
    lang.pick("시작할 때의 판 (흰 숫자는 제자리)", "At the start (white digit: at home)")
}

pub(crate) fn title(lang: Lang) -> &'static str {
    lang.pick("분석", "Review")
}

/// Says that `count` more lines can be scrolled to.
pub(crate) fn more_below(lang: Lang, count: usize) -> String {
    tr!(lang, "아래에 {count}줄 더: 방향키나 휠", "{count} more below: arrows or wheel")
}

pub(crate) fn help(lang: Lang) -> Help {
    let rules = lang.pick(
        "풀이의 글자는 타일이 간 방향입니다: U 위, D 아래, L 왼쪽, R 오른쪽. R2는 RR입니다.\n\
         표의 한 줄은 한 단계입니다. '최소'는 그 단계를 시작한 자리에서 필요했던 이동 횟수입니다.",
        "A letter is the way that a tile went: up, down, left or right. R2 is RR.\n\
         Each row is a stage. 'Fewest' is the moves that would have done, from where you began it.",
    );
    Help { rules, ..Help::default() }
}

/// Names a stage by its `tiles`, which have spaces between them.
pub(crate) fn stage_name(lang: Lang, tiles: &str) -> String {
    let noun = if tiles.contains(' ') { "tiles" } else { "tile" };
    tr!(lang, "타일 {tiles}", "{noun} {tiles}")
}
