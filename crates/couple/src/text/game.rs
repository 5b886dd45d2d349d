//! The figures and messages around the board. Beside it, a line has room for 38 columns.

use std::time::Duration;

use grid_core::{Lang, Words, plural, stopwatch, tr};

use crate::deck::SkippedLine;

pub(crate) fn title(lang: Lang) -> &'static str {
    lang.pick("짝 맞추기 게임 Ver 1.0", "Matching Pairs Ver 1.0")
}

pub(crate) fn attempts(lang: Lang, count: usize) -> String {
    tr!(lang, "시도 횟수 : {count}", "Attempts : {count}")
}

pub(crate) fn cards_left(lang: Lang, count: usize) -> String {
    tr!(lang, "남은 카드 : {count}", "Cards left : {count}")
}

/// The original game's own screen keeps its spelling.
pub(crate) fn original_attempts(lang: Lang, count: usize) -> String {
    tr!(lang, "총 시도 회수 : {count}", "Attempts : {count}")
}

pub(crate) fn original_cards_left(lang: Lang, count: usize) -> String {
    tr!(lang, "아직 못 찾은 것 : {count}", "Cards left : {count}")
}

/// Shows a running clock. It has only tenths of a second, since it is drawn no more often.
pub(crate) fn running_timer(lang: Lang, time: Duration) -> String {
    let mut time = stopwatch(lang, time);
    if let Some(point) = time.find('.') {
        let hundredths_digit = point + 2;
        time.remove(hundredths_digit);
    }
    timer(lang, &time)
}

pub(crate) fn stopped_timer(lang: Lang, time: Duration) -> String {
    timer(lang, &stopwatch(lang, time))
}

fn timer(lang: Lang, time: &str) -> String {
    tr!(lang, "시간 : {time}", "Time : {time}")
}

pub(crate) fn preview_countdown(lang: Lang, seconds: u64) -> String {
    tr!(lang, "미리 보기 : {seconds}초 남음", "Preview : hiding in {seconds}s")
}

pub(crate) fn congratulation(lang: Lang) -> &'static str {
    lang.pick("축하합니다. 다시 시작합니다.", "Congratulations. Starting again.")
}

pub(crate) const PAIRS_UNIT: Words = ["찾은 짝", "pairs"];
pub(crate) const SECONDS_UNIT: Words = ["초", "seconds"];
pub(crate) const ATTEMPTS_UNIT: Words = ["시도 횟수", "attempts"];

pub(crate) fn found_in_attempts(lang: Lang, attempts: usize) -> String {
    let in_english = format!("All found, in {}!", plural(attempts, "attempt"));
    lang.pick(format!("{attempts}번 만에 다 찾았습니다!"), in_english)
}

pub(crate) fn found_in_time(lang: Lang, time: Duration) -> String {
    let time = stopwatch(lang, time);
    tr!(lang, "{time} 만에 다 찾았습니다!", "All found, in {time}!")
}

// The last game of a lone player.

/// Names the game that a score is of, which `is_on_the_board` until the next one is dealt.
pub(crate) fn which_game(lang: Lang, is_on_the_board: bool) -> &'static str {
    if is_on_the_board {
        lang.pick("이번 판", "This game")
    } else {
        lang.pick("지난 판", "Last game")
    }
}

pub(crate) fn last_score(lang: Lang, game: &str, attempts: usize, lapses: usize) -> String {
    lang.pick(
        format!("{game} : 시도 {attempts}회, 실수 {lapses}회"),
        format!("{game} : {}, {}", plural(attempts, "attempt"), plural(lapses, "memory lapse")),
    )
}

pub(crate) fn last_race(lang: Lang, game: &str, time: Option<Duration>, lapses: usize) -> String {
    let lapses = lang.pick(format!("실수 {lapses}회"), plural(lapses, "memory lapse"));
    match time {
        Some(time) => format!("{game} : {}, {lapses}", stopwatch(lang, time)),
        None => format!("{game} : {lapses}"),
    }
}

pub(crate) fn perfect_memory(lang: Lang, attempts: f64) -> String {
    // Unlike `{:.1}`, rounding leaves a whole number without a point.
    let attempts = (attempts * 10.0).round() / 10.0;
    let unit = if attempts == 1.0 { "attempt" } else { "attempts" };
    tr!(lang, "기억이 완벽하면 평균 시도 {attempts}회", "Perfect memory averages {attempts} {unit}")
}

// Trouble with the deck's file.

/// Says that `count` lines of the file gave no pair, and what was wrong with the `first`.
pub(crate) fn lost_lines(lang: Lang, first: &SkippedLine, count: usize) -> String {
    let mut examples = super::decks::line_and_reason(lang, first);
    if count > 1 {
        examples += ", ...";
    }
    lang.pick(
        format!("짝으로 읽지 못한 줄이 {count}개 있습니다 ({examples})"),
        format!("Skipped {} of the file ({examples})", plural(count, "line")),
    )
}

pub(crate) fn deck_is_gone(lang: Lang) -> &'static str {
    lang.pick(
        "카드 묶음 파일이 없어 같은 짝을 다시 섞었습니다",
        "The deck's file is gone, so these are the same pairs again.",
    )
}

pub(crate) const FOUND: Words = ["찾음", "found"];
pub(crate) const PAIRS_FOUND: Words = ["찾은 짝", "Pairs found"];
