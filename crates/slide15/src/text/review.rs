//! A review, in words.

use std::time::Duration;

use grid_core::{Lang, pad, plural, stopwatch, tr, width};

use crate::method::{Order, Review, Split};
use crate::rules::spell;

/// The widths of a stage's tiles, time, moves and fewest moves, and the space between two tables.
const CELLS: [usize; 4] = [9, 8, 7, 8];
const GAP: &str = "      ";

fn tiles(split: &Split) -> String {
    split.tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// The solution, cut into lines of `columns`, and a table of the stages. If that would take more
/// than `rows`, the table is cut into parts that stand side by side.
pub(crate) fn lines(lang: Lang, review: &Review, columns: usize, rows: usize) -> Vec<String> {
    let mut lines = vec![match review.order {
        _ if review.splits.last().is_none_or(|split| split.tiles.len() < 3) => {
            tr!(lang, "풀이 (미완료): ", "Solution (unfinished): ")
        }
        Order::Fringe => tr!(lang, "풀이 (윗줄과 왼쪽 줄 번갈아): ", "Solution (by fringe): "),
        Order::Rows => tr!(lang, "풀이 (가로줄 차례로): ", "Solution (by rows): "),
        Order::Columns => tr!(lang, "풀이 (세로줄 차례로): ", "Solution (by columns): "),
        Order::Mixed => tr!(lang, "풀이: ", "Solution: "),
    }];
    let mut used = width(&lines[0]);
    for run in review.solution.chunk_by(PartialEq::eq).map(spell) {
        used += run.len();
        match lines.last_mut().filter(|_| used <= columns) {
            Some(line) => *line += &run,
            None => {
                used = run.len();
                lines.push(run);
            }
        }
    }
    let row = |cells: [String; 4]| {
        let figures = cells.iter().zip(CELLS).skip(1);
        let figures =
            figures.map(|(cell, room)| " ".repeat(room.saturating_sub(width(cell)).max(1)) + cell);
        pad(&cells[0], CELLS[0]) + &figures.collect::<String>()
    };
    let stage = |it: &Split| {
        row([
            tiles(it),
            stopwatch(lang, it.time),
            it.moves.len().to_string(),
            it.fewest.to_string(),
        ])
    };
    let heading = row(lang
        .pick(["타일", "시간", "이동", "최소"], ["tiles", "time", "moves", "fewest"])
        .map(Into::into));
    lines.push(String::new());
    let is_tall = lines.len() + 1 + review.splits.len() > rows;
    let part = CELLS.iter().sum::<usize>() + GAP.len();
    let abreast = if is_tall { columns.saturating_add(GAP.len()) / part } else { 1 };
    let rows = review.splits.len().div_ceil(abreast.max(1)).max(1);
    let tables: Vec<_> = review.splits.chunks(rows).collect();
    lines.extend((!tables.is_empty()).then(|| vec![heading; tables.len()].join(GAP)));
    for y in 0..rows.min(review.splits.len()) {
        lines.push(
            Vec::from_iter(tables.iter().filter_map(|table| table.get(y)).map(stage)).join(GAP),
        );
    }
    lines
}

pub(crate) fn split(lang: Lang, split: &Split) -> String {
    let (tiles, time, fewest) =
        (tiles(split).replace(' ', ", "), stopwatch(lang, split.time), split.fewest);
    let (count, moves) = (split.moves.len(), plural(split.moves.len(), "move"));
    tr!(
        lang,
        "{tiles}번 완성: 이동 {count}회 (최소 {fewest}회), {time}.",
        "{tiles} home: {moves} (fewest {fewest}), {time}."
    )
}

pub(crate) fn pause(lang: Lang, time: Duration) -> String {
    let time = stopwatch(lang, time);
    tr!(lang, "여기서 {time} 멈춤.", "A pause of {time} here.")
}

pub(crate) fn pointer(lang: Lang) -> &'static str {
    lang.pick("단계별 분석 보기: slide15 review", "For each stage's time and moves: slide15 review")
}
