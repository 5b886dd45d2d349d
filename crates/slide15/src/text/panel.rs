//! The lines of the panel beside the large board.

use std::time::Duration;

use grid_core::{Lang, Words, align_right, pad, stopwatch, tr};

use super::time_or_dash;

pub(crate) const TIME: Words = ["시간", "Time"];
pub(crate) const TIMES_SO_FAR: Words = ["지금까지의 시간", "Your times so far"];
pub(crate) const MOVES: Words = ["이동", "Moves"];
pub(crate) const ONE_COLOUR_AT_A_TIME: Words =
    ["1번의 색부터 한 색씩 맞추세요.", "Place one colour at a time."];

const LABEL_WIDTH: usize = 9;
const TIME_WIDTH: usize = 9;

/// The width of the table of times. A row has a label, a time from this run, and the record.
pub(crate) const TABLE_WIDTH: usize = LABEL_WIDTH + 2 * TIME_WIDTH;

pub(crate) fn heading(lang: Lang) -> String {
    row("", &lang.pick(["이번", "최고"], ["now", "best"]))
}

/// Returns the row for the time of a single game.
pub(crate) fn single_row(lang: Lang, latest: Option<Duration>, best: Option<Duration>) -> String {
    row(lang.pick("시간", "time"), &[&time_or_dash(lang, latest), &time_or_dash(lang, best)])
}

/// Returns the row for the average of `count` games.
pub(crate) fn average_row(
    lang: Lang,
    count: usize,
    latest: Option<Duration>,
    best: Option<Duration>,
) -> String {
    let label = tr!(lang, "{count}판 평균", "avg of {count}");
    row(&label, &[&time_or_dash(lang, latest), &time_or_dash(lang, best)])
}

/// Returns a row of the numbered list of this run's times.
pub(crate) fn numbered_row(lang: Lang, number: usize, time: Duration) -> String {
    row(&format!("{number}."), &[&stopwatch(lang, time)])
}

fn row(label: &str, cells: &[&str]) -> String {
    let mut row = pad(label, LABEL_WIDTH);
    for cell in cells {
        row += &align_right(cell, TIME_WIDTH);
    }
    row
}

/// Returns the unit that follows the count of moves.
pub(crate) fn moves_unit(lang: Lang) -> &'static str {
    lang.pick("회", " moves")
}

pub(crate) fn best_known(lang: Lang, target: usize) -> String {
    tr!(lang, "알려진 최소: {target}회", "Best known: {target}")
}

pub(crate) fn undo_is_free(lang: Lang) -> &'static str {
    lang.pick("무르기는 자유입니다.", "Undo is free.")
}

pub(crate) fn how_to_move(lang: Lang, is_inverted: bool) -> &'static str {
    if is_inverted {
        return lang.pick(
            "방향키를 누르거나 타일을 클릭하면 타일이 빈칸(*)으로 밀립니다.",
            "Arrow keys or a click slide a tile into the blank (*).",
        );
    }
    lang.pick(
        "방향키는 빈칸(*)을 움직입니다. 타일을 클릭해서 밀어도 됩니다.",
        "Arrow keys move the blank (*). A click slides a tile.",
    )
}

pub(crate) fn what_colours_mean(lang: Lang) -> &'static str {
    lang.pick(
        "같은 색 타일이 왼쪽 위부터 가로줄 하나와 세로줄 하나를 채웁니다. 다 놓은 타일은 어두워집니다.",
        "Each colour fills one row and one column, starting from the top left. Placed tiles turn dark.",
    )
}
