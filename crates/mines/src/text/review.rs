//! A review in words. No line is wider than 78 columns on the usual fields.

use std::time::Duration;

use grid_core::{Lang, Outcome, tr};

use super::percent;
use crate::review::{Guess, Review, Turn};
use crate::rules::{Setup, Workload};

fn seconds(lang: Lang, time: Duration) -> String {
    format!("{:.2}{}", time.as_secs_f64(), lang.pick("초", "s"))
}

pub(crate) fn board(lang: Lang, Setup { size, mines }: Setup, workload: Workload) -> String {
    let Workload { bbbv, openings } = workload;
    tr!(
        lang,
        "{size}, 지뢰 {mines}, 3BV {bbbv}, 빈 구역 {openings}",
        "{size}, mines {mines}, 3BV {bbbv}, openings {openings}"
    )
}

/// The figures by which players compare games.
pub(crate) fn figures(lang: Lang, review: &Review) -> String {
    let (time, clicks) = (seconds(lang, review.time), review.tally.clicks.all());
    let bbbv = match review.outcome {
        Outcome::Won => review.workload.bbbv.to_string(),
        _ => format!("{}/{}", review.tally.cleared, review.workload.bbbv),
    };
    let speed = review.tally.speed().map_or("-".into(), |speed| format!("{speed:.2}"));
    let efficiency =
        review.tally.efficiency().map_or("-".into(), |ratio| format!("{:.0}%", ratio * 100.0));
    let guesses = review.guesses.len();
    tr!(
        lang,
        "{time}  3BV {bbbv}  3BV/s {speed}  클릭 {clicks}  효율 {efficiency}  추측 {guesses}",
        "{time}  3BV {bbbv}  3BV/s {speed}  clicks {clicks}  efficiency {efficiency}  guesses {guesses}"
    )
}

/// Whether a loss was bad luck.
pub(crate) fn verdict(lang: Lang, guess: &Guess) -> String {
    let risk = percent(guess.risk);
    match (guess.safe_tile(), guess.better) {
        (Some(safe), _) => tr!(
            lang,
            "안전한 칸이 있었습니다: {safe}에 표시했습니다. 연 칸의 위험은 {risk}였습니다.",
            "A safe tile was there, lit at {safe}. Your move had a risk of {risk}."
        ),
        (None, Some((better, _))) if guess.risk == 1.0 => tr!(
            lang,
            "그 칸은 확실한 지뢰였습니다. 가장 좋은 추측은 {better}에 있었습니다.",
            "That was certain to be a mine. The best guess was at {better}."
        ),
        _ if guess.exact => tr!(
            lang,
            "운이 나빴습니다: 확실한 칸이 없었고, 연 칸의 위험은 {risk}였습니다.",
            "Bad luck: no tile was certain, and your guess had a risk of {risk}."
        ),
        _ => tr!(
            lang,
            "운이 나빴습니다: 확실한 칸을 찾지 못했고, 위험은 약 {risk}였습니다.",
            "Bad luck: nothing could be proved, and your risk was about {risk}."
        ),
    }
}

pub(crate) fn guess(lang: Lang, guess: &Guess) -> String {
    let (pos, about) = (guess.pos, if guess.exact { "" } else { "~" });
    let risk = format!("{about}{}", percent(guess.risk));
    let end = if guess.fatal { lang.pick(", 터짐", ", fatal") } else { "" };
    let advice = match guess.better.map(|(pos, risk)| (pos, risk == 0.0, percent(risk))) {
        Some((safe, true, _)) => tr!(lang, "안전한 칸 {safe}", "{safe} was safe"),
        Some((best, _, risk)) => {
            tr!(lang, "안전한 칸 없음, 최선 {best} ({risk})", "none safe, best {best} ({risk})")
        }
        None => lang.pick("안전한 칸 없음, 최선의 수", "none safe, the best move").to_owned(),
    };
    tr!(
        lang,
        "추측 {pos}, 위험 {risk}{end}: {advice}",
        "guess at {pos}, risk {risk}{end}: {advice}"
    )
}

pub(crate) fn pause(lang: Lang, turn: &Turn) -> String {
    let (pause, pos) = (seconds(lang, turn.pause), turn.pos);
    tr!(lang, "{pos}에 두기까지 {pause} 걸림", "{pause} of thought before {pos}")
}

fn luck(lang: Lang, review: &Review) -> String {
    let (survival, luck) = (percent(review.survival()), review.luck() * 100.0);
    match review.guesses.is_empty() {
        true => lang
            .pick("운: 추측이 없었으므로 운은 없습니다.", "Luck: none, since no move was a guess.")
            .to_owned(),
        false => tr!(
            lang,
            "운: {luck:+.0}%p. 이 추측들을 모두 넘길 확률은 {survival}였습니다.",
            "Luck: {luck:+.0} points. The chance of surviving these guesses was {survival}."
        ),
    }
}

/// The whole review, a line at a time.
pub(crate) fn page(lang: Lang, review: &Review) -> Vec<String> {
    let result = match review.outcome {
        Outcome::Won => lang.pick("승리", "Won"),
        Outcome::Unfinished => lang.pick("진행 중", "Unfinished"),
        Outcome::Lost | Outcome::Drawn => lang.pick("패배", "Lost"),
    };
    let item = |turn: &Turn, text: String| {
        let time = format!("{:.2}", turn.time.as_secs_f64());
        format!("  #{:<4}{time:>7}{}  {text}", turn.number, lang.pick("초", "s"))
    };
    let heading = format!("{result}: {}", board(lang, review.setup, review.workload));
    let mut lines = vec![heading, figures(lang, review)];
    let racing = super::figures::of_game(lang, &review.tally).into_iter();
    let racing = racing.chain([super::figures::difficulty(lang, review.difficulty)]);
    lines.extend(racing.filter(|line| !line.is_empty()).map(|line| format!("  {line}")));
    lines.extend([String::new(), luck(lang, review)]);
    lines.extend(review.guesses.iter().map(|(turn, it)| item(turn, guess(lang, it))));
    if let unjudged @ 1.. = review.unjudged {
        lines.push(tr!(
            lang,
            "  계산 한도를 넘어 {unjudged}수는 판정하지 못했습니다.",
            "  Past the budget, {unjudged} more moves were not judged."
        ));
    }
    let spent = [review.spent.opening, review.spent.flagging, review.spent.guessing];
    let [opening, flagging, guessing] = spent.map(|time| seconds(lang, time));
    lines.push(String::new());
    lines.push(tr!(
        lang,
        "시간: 안전한 칸 열기 {opening}, 깃발 {flagging}, 추측 {guessing}.",
        "Time: {opening} on safe tiles, {flagging} on flags, {guessing} on guesses."
    ));
    lines.extend(review.pauses.iter().map(|turn| item(turn, pause(lang, turn))));
    lines
}
