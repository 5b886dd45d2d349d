//! The words of a review. No line is wider than 78 columns on the usual fields.
//!
//! A *moment* is a move worth a second look: a guess, or a move that came after a long pause.

use std::cmp::Reverse;

use grid_core::{Lang, Outcome, align_right, pad, plural, stopwatch, tr, width};

use super::figures::{board_figures, clicks_by_kind, ranking_figures};
use super::game_figures::figures_line;
use super::percent;
use super::tips::pattern_name;
use crate::figures::BoardFigures;
use crate::proof::Pattern;
use crate::review::{Guess, MoveTotal, NEAR_DISTANCE, Review, Turn};
use crate::rules::{FieldSpec, FieldStats, Minefield};

/// In a list of moves, the times are aligned to the right of a column this wide.
const TIME_COLUMN_WIDTH: usize = 8;

/// Returns the lines that `mines review` prints for a game.
pub(crate) fn game_page(lang: Lang, review: &Review) -> Vec<String> {
    let outcome = outcome_name(lang, review.outcome);
    let board = board_line(lang, review.spec, review.field_stats);
    let mut lines = vec![format!("{outcome}: {board}"), figures_line(lang, review)];
    let rows = [
        clicks_by_kind(lang, review.stats.clicks),
        ranking_figures(lang, &review.stats),
        board_figures(lang, review.board_figures),
    ];
    for row in rows {
        if !row.is_empty() {
            lines.push(format!("  {}", row.join("  ")));
        }
    }

    lines.push(String::new());
    let mut luck_line = luck(lang, review);
    if !review.guesses.is_empty() {
        luck_line += &format!(" ({})", luck_in_points(lang, review));
    }
    lines.push(luck_line);
    for (turn, guess) in &review.guesses {
        lines.push(format!("  {}  {}", number_and_time(lang, turn), describe_guess(lang, guess)));
    }
    if let Some(warning) = unjudged_warning(lang, review) {
        lines.push(format!("  {warning}"));
    }

    lines.push(String::new());
    lines.push(time_spent(lang, review));
    for (&pattern, &total) in &review.by_pattern {
        lines.push(total_row(lang, lang.of(pattern_name(pattern)), total));
    }
    if review.far_moves.moves > 0 {
        lines.push(far_moves(lang, review.far_moves));
    }
    for turn in &review.pauses {
        lines.push(format!("  {}  {}", number_and_time(lang, turn), describe_pause(lang, turn)));
    }
    lines
}

/// Returns the lines that `mines review` prints for a board that has no moves.
pub(crate) fn board_page(lang: Lang, field: &Minefield) -> Vec<String> {
    let figures = board_figures(lang, BoardFigures::of(field));
    vec![board_line(lang, field.spec(), field.stats()), format!("  {}", figures.join("  "))]
}

fn board_line(lang: Lang, spec: FieldSpec, stats: FieldStats) -> String {
    let FieldSpec { size, mines } = spec;
    let FieldStats { bbbv, openings } = stats;
    tr!(
        lang,
        "{size}, 지뢰 {mines}, 3BV {bbbv}, 빈 구역 {openings}",
        "{size}, mines {mines}, 3BV {bbbv}, openings {openings}"
    )
}

pub(crate) fn heading(lang: Lang, review: &Review) -> String {
    let FieldSpec { size, mines } = review.spec;
    tr!(lang, "복기: {size}, 지뢰 {mines}", "Review: {size}, mines {mines}")
}

/// Returns the heading of the list of moments, each of which begins with the number of its move.
pub(crate) fn moments_heading(lang: Lang) -> &'static str {
    lang.pick("다시 볼 수", "Key moves")
}

pub(crate) fn short_heading(lang: Lang) -> &'static str {
    lang.pick("복기", "Review")
}

pub(crate) fn outcome_name(lang: Lang, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => lang.pick("승리", "Won"),
        Outcome::Unfinished => lang.pick("미완료", "Unfinished"),
        Outcome::Lost | Outcome::Drawn => lang.pick("패배", "Lost"),
    }
}

/// Says whether the guess that lost a game was a mistake or bad luck.
pub(crate) fn verdict(lang: Lang, guess: &Guess) -> String {
    let risk = percent(guess.risk);
    if guess.safe_tile().is_some() {
        tr!(
            lang,
            "연 칸의 위험은 {risk}였습니다. 그 대신 o 표시 칸이 확실히 안전했습니다.",
            "Your move had a risk of {risk}. Another tile, marked o, was safe."
        )
    } else if guess.risk == 1.0 {
        tr!(
            lang,
            "그 칸은 확실한 지뢰였습니다. 가장 좋은 추측은 강조된 칸이었습니다.",
            "That was certain to be a mine. The best guess was the highlighted tile."
        )
    } else if let Some(alternative) = guess.much_safer_alternative() {
        let best_risk = percent(alternative.risk);
        tr!(
            lang,
            "아쉬운 추측입니다: 연 칸의 위험은 {risk}, 강조된 칸은 {best_risk}였습니다.",
            "A poor guess: its risk was {risk}, and the highlighted tile had {best_risk}."
        )
    } else if guess.is_exact {
        tr!(
            lang,
            "운이 나빴습니다: 확실한 칸이 없었고, 연 칸의 위험은 {risk}였습니다.",
            "Bad luck: no tile was certain, and the guess had a risk of {risk}."
        )
    } else {
        tr!(
            lang,
            "운이 나빴습니다: 확실한 칸을 찾지 못했고, 위험은 약 {risk}였습니다.",
            "Bad luck: nothing could be proved, and the risk was about {risk}."
        )
    }
}

/// Describes the guess if there is one, and otherwise the pause before the move. It names no place,
/// because the board on the screen has no axes.
pub(crate) fn describe_moment(lang: Lang, turn: &Turn, guess: Option<&Guess>) -> String {
    let Some(guess) = guess else {
        let pause = stopwatch(lang, turn.pause);
        return tr!(lang, "{pause} 고민함", "{pause} of thought");
    };
    let advice = match guess.alternative {
        Some(_) if guess.safe_tile().is_some() => tr!(lang, "안전한 칸 있음", "a tile was safe"),
        Some(best) => {
            let risk = percent(best.risk);
            tr!(lang, "최선의 추측은 {risk}", "the best had {risk}")
        }
        None => tr!(lang, "최선의 선택", "it was the best choice"),
    };
    let risk = risk_and_result(lang, guess);
    tr!(lang, "추측, {risk}: {advice}", "a guess, {risk}: {advice}")
}

/// Describes a moment on a board that marks its move and any better tile.
pub(crate) fn numbered_moment(lang: Lang, turn: &Turn, guess: Option<&Guess>) -> String {
    let number = turn.number;
    let moment = describe_moment(lang, turn, guess);
    let mark = match guess.and_then(|guess| guess.alternative) {
        Some(better) if better.risk == 0.0 => lang.pick(" (o 표시)", " (marked o)"),
        Some(_) => lang.pick(" (강조된 칸)", " (highlighted)"),
        None => "",
    };
    tr!(lang, "{number}번째 수 (>): {moment}{mark}", "Move {number}, marked >: {moment}{mark}")
}

/// Returns text such as `risk 12.5%, fatal`.
fn risk_and_result(lang: Lang, guess: &Guess) -> String {
    let about = if guess.is_exact { "" } else { "~" };
    let risk = percent(guess.risk);
    let fatal = if guess.is_fatal { lang.pick(", 터짐", ", fatal") } else { "" };
    tr!(lang, "위험 {about}{risk}{fatal}", "risk {about}{risk}{fatal}")
}

fn describe_guess(lang: Lang, guess: &Guess) -> String {
    let pos = guess.pos;
    let risk = risk_and_result(lang, guess);
    let advice = if let Some(safe) = guess.safe_tile() {
        tr!(lang, "안전한 칸 {safe}", "{safe} was safe")
    } else if let Some(alternative) = guess.alternative {
        let best = alternative.pos;
        let risk = percent(alternative.risk);
        tr!(lang, "안전한 칸 없음, 최선 {best} ({risk})", "none safe, best {best} ({risk})")
    } else {
        tr!(lang, "최선의 선택", "it was the best choice")
    };
    tr!(lang, "추측 {pos}, {risk}: {advice}", "guess at {pos}, {risk}: {advice}")
}

fn describe_pause(lang: Lang, turn: &Turn) -> String {
    let pause = stopwatch(lang, turn.pause);
    let pos = turn.pos;
    tr!(lang, "{pos}에 두기까지 {pause} 걸림", "{pause} of thought before {pos}")
}

/// Sums up a moment for the list beside the board. `None` stands for the end of the game.
pub(crate) fn list_row(
    lang: Lang,
    review: &Review,
    moment: Option<&(Turn, Option<&Guess>)>,
    is_narrow: bool,
) -> String {
    let Some((turn, guess)) = moment else {
        let outcome = outcome_name(lang, review.outcome);
        return tr!(lang, "끝: {outcome}", "The end: {outcome}");
    };
    if is_narrow {
        let number = turn.number;
        return match guess {
            Some(guess) if guess.is_fatal => {
                tr!(lang, "#{number:<4} 추측 *", "#{number:<4} guess *")
            }
            Some(_) => tr!(lang, "#{number:<4} 추측", "#{number:<4} guess"),
            None => tr!(lang, "#{number:<4} 고민", "#{number:<4} slow"),
        };
    }
    let when = number_and_time(lang, turn);
    let Some(guess) = guess else {
        let pause = stopwatch(lang, turn.pause);
        return tr!(lang, "{when}  고민 {pause}", "{when}  slow, {pause}");
    };
    let kind = if guess.safe_tile().is_some() {
        lang.pick("불필요한 추측", "needless guess")
    } else if guess.much_safer_alternative().is_some() {
        lang.pick("아쉬운 추측", "poor guess")
    } else {
        lang.pick("무난한 추측", "fair guess")
    };
    let mine = if guess.is_fatal { " *" } else { "" };
    format!("{when}  {kind} {:.0}%{mine}", guess.risk * 100.0)
}

/// Returns a move's number and its time, padded so that they line up in a list.
fn number_and_time(lang: Lang, turn: &Turn) -> String {
    let time = stopwatch(lang, turn.time);
    format!("#{:<4}{}", turn.number, align_right(&time, TIME_COLUMN_WIDTH))
}

/// Returns the lines about the game as a whole.
pub(crate) fn summary(lang: Lang, review: &Review) -> Vec<String> {
    let mut lines = vec![luck(lang, review), time_spent(lang, review)];
    if let Some(warning) = unjudged_warning(lang, review) {
        lines.push(warning);
    } else if !review.by_pattern.is_empty() {
        lines.push(time_by_pattern(lang, review));
    }
    lines
}

fn luck(lang: Lang, review: &Review) -> String {
    if review.guesses.is_empty() {
        return tr!(
            lang,
            "운: 추측이 없었으므로 운과 무관합니다.",
            "Luck: none, since no move was a guess."
        );
    }
    let survival = percent(review.survival_chance());
    let result = if review.outcome == Outcome::Lost {
        ["못 넘겼습니다", "did not"]
    } else {
        ["넘겼습니다", "did"]
    };
    let result = lang.of(result);
    tr!(
        lang,
        "운: 추측을 모두 넘길 확률은 {survival}였고, {result}.",
        "Luck: you had a {survival} chance to survive the guesses, and {result}."
    )
}

pub(super) fn luck_in_points(lang: Lang, review: &Review) -> String {
    // An integer has no negative zero, which a little bad luck would otherwise round to.
    let luck = (review.luck() * 100.0).round() as i32;
    tr!(lang, "운 {luck:+}%p", "luck {luck:+}")
}

fn time_spent(lang: Lang, review: &Review) -> String {
    let opening = stopwatch(lang, review.time_spent.opening);
    let flagging = stopwatch(lang, review.time_spent.flagging);
    let guessing = stopwatch(lang, review.time_spent.guessing);
    tr!(
        lang,
        "시간: 안전한 칸 열기 {opening}, 깃발 {flagging}, 추측 {guessing}.",
        "Time: {opening} on safe tiles, {flagging} on flags, {guessing} on guesses."
    )
}

/// Makes a row such as `1-2   3.20s for 7 moves`.
fn total_row(lang: Lang, name: &str, total: MoveTotal) -> String {
    const NAME_WIDTH: usize = 11;
    let name = pad(name, NAME_WIDTH);
    let time = align_right(&stopwatch(lang, total.time), TIME_COLUMN_WIDTH);
    let count = total.moves;
    let moves = plural(count, "move");
    tr!(lang, "  {name}{time}  {count}수", "  {name}{time}  for {moves}")
}

fn far_moves(lang: Lang, total: MoveTotal) -> String {
    let time = stopwatch(lang, total.time);
    let count = total.moves;
    let moves = plural(count, "move");
    tr!(
        lang,
        "전체 시간 중 {time}는 앞 수에서 {NEAR_DISTANCE}칸보다 먼 {count}수에 들었습니다.",
        "Of all that time, {time} went on {moves} more than {NEAR_DISTANCE} tiles from the one before."
    )
}

/// Gives the time of each pattern on one line, the longest first, for as many as fit.
fn time_by_pattern(lang: Lang, review: &Review) -> String {
    const MAX_WIDTH: usize = 78;
    let mut totals: Vec<(&Pattern, &MoveTotal)> = review.by_pattern.iter().collect();
    totals.sort_by_key(|(_, total)| Reverse(total.time));
    let mut line = tr!(lang, "패턴별 시간:", "Time by pattern:");
    for (&pattern, total) in totals {
        let part =
            format!(" {} ({}),", lang.of(pattern_name(pattern)), stopwatch(lang, total.time));
        if width(&line) + width(&part) > MAX_WIDTH {
            break;
        }
        line += &part;
    }
    line.trim_end_matches(',').to_owned()
}

fn unjudged_warning(lang: Lang, review: &Review) -> Option<String> {
    let moves = review.unjudged_moves;
    if moves == 0 {
        return None;
    }
    Some(tr!(
        lang,
        "계산 한도를 넘어 {moves}수는 판정하지 못했습니다.",
        "Past the budget, {moves} more moves were not judged."
    ))
}

pub(crate) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "목록에는 추측과 오래 고민한 수가 있습니다. 줄을 고르면 그 수 직전의 판이 보이고, \
         그때 안전했던 칸이나 더 나은 추측도 알려 줍니다.\n\
         이웃 열기: 깃발을 다 꽂은 숫자를 다시 열어 그 이웃을 한꺼번에 여는 것\n\
         3BV: 이웃 열기 없이 판을 푸는 최소 클릭 수\n\
         효율: 클릭 한 번에 푼 3BV\n\
         정확도: 쓸모 있었던 클릭의 비율\n\
         처리량: 쓸모 있는 클릭 한 번에 푼 3BV\n\
         RQP, STNB: 순위표의 속도 점수. RQP는 낮을수록, STNB는 높을수록 좋습니다\n\
         빈 구역, 섬: 빈칸의 무리, 빈칸에 닿지 않은 숫자의 무리\n\
         ZiNi: 이웃 열기를 잘 쓸 때의 클릭 수 어림",
        "The list has each guess and the longest pauses. Choose a line to see the board just before \
         it, and any tile that was safe or a better guess.\n\
         Chord: opening a number that has all its flags, to open its neighbours\n\
         3BV: the fewest clicks that clear the board without chords\n\
         Efficiency: 3BV cleared for each click\n\
         Correctness: the share of clicks that did something\n\
         Throughput: 3BV cleared for each of those\n\
         RQP, STNB: the rankings' scores for speed; RQP is better low, and STNB high\n\
         Openings, islands: groups of empty tiles, and of numbers away from them\n\
         ZiNi: an estimate of the fewest clicks with chords",
    )
}
