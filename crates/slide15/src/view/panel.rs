//! The timer and the sitting's times, beside the large board.

use std::time::Duration;

use grid_core::{
    Console, Pos, Records, Screen, Size, Style, Table, average_of, pad, stopwatch, tr, width,
};

use crate::rules::Board;

/// The timer, the averages and a few times.
pub(crate) const LEAST: Size = Size::new(LABEL + 2 * FIGURE, 15);

const LABEL: usize = 9;
const FIGURE: usize = 9;

pub(crate) fn draw<C: Console<Rules = Board>>(
    table: &Table<C>,
    (corner, room): (Pos, Size),
    screen: &mut Screen,
) {
    let (game, lang) = (table.journal(), table.lang());
    let time = stopwatch(lang, if game.is_over() { game.time() } else { table.clock() });
    // While it runs the timer shows whole seconds, so that it is redrawn only once in each.
    let (seconds, hundredths) = time.split_at(time.find('.').unwrap_or_default());
    let (large, small, lines) = match game.start().target {
        Some(target) => {
            (game.line().len().to_string(), tr!(lang, "회", " moves"), fewest(table, target))
        }
        None => (
            seconds.to_owned(),
            if game.is_over() || !game.has_begun() { hundredths.into() } else { String::new() },
            times(table),
        ),
    };
    let digits = Screen::digits_size(&large);
    // The hundredths must fit too, or the timer would shrink at the end.
    if digits.width + ".00s ".len() <= room.width && room.height >= LEAST.height {
        screen.gotoxy(corner.x, corner.y).digits(&large, Style::PLAIN.reverse());
        let after = Pos::new(corner.x + digits.width + 1, corner.y + digits.height - 1);
        screen.gotoxy(after.x, after.y).paint(small.trim(), Style::PLAIN.bold());
    } else {
        screen
            .gotoxy(corner.x, corner.y)
            .paint(&format!(" {large}{small} "), Style::PLAIN.bold().reverse());
    }
    let top = corner.y + if room.height >= LEAST.height { digits.height + 1 } else { 2 };
    for (y, (line, style)) in (top..corner.y + room.height).zip(lines) {
        screen.gotoxy(corner.x, y).paint(&line, style);
    }
}

fn row(label: &str, figures: &[String]) -> String {
    let right = |figure: &String| " ".repeat(FIGURE.saturating_sub(width(figure)).max(1)) + figure;
    pad(label, LABEL) + &figures.iter().map(right).collect::<String>()
}

/// The sitting's last time and averages beside the records, and then its times, newest first.
fn times<C: Console>(table: &Table<C>) -> Vec<(String, Style)> {
    let (lang, times, records) = (table.lang(), table.times(), table.records());
    let show = |time: Option<Duration>| time.map_or("-".into(), |time| stopwatch(lang, time));
    let heading = lang.pick(["이번", "최고"], ["now", "best"]).map(Into::into);
    let single = [times.last().copied(), records.and_then(Records::best_time)];
    let mut lines = vec![
        (row("", &heading), Style::PLAIN.dim()),
        (row(lang.pick("시간", "time"), &single.map(show)), Style::PLAIN),
    ];
    for count in [5, 12] {
        let averages =
            [average_of(&times, count), records.and_then(|it| it.best_average_of(count))];
        lines.push((
            row(&tr!(lang, "{count}판 평균", "ao{count}"), &averages.map(show)),
            Style::PLAIN,
        ));
    }
    lines.push((String::new(), Style::PLAIN));
    let numbered = times.iter().enumerate().rev().take(12);
    lines.extend(
        numbered.map(|(n, &time)| (row(&format!("{}.", n + 1), &[show(Some(time))]), Style::PLAIN)),
    );
    lines
}

fn fewest<C: Console>(table: &Table<C>, target: usize) -> Vec<(String, Style)> {
    let lang = table.lang();
    let lines = [
        tr!(lang, "알려진 최소: {target}회", "Best known: {target}"),
        tr!(lang, "무르기는 자유입니다.", "Undo is free."),
    ];
    lines.map(|line| (line, Style::PLAIN)).into()
}
