//! A review in words. No line is wider than 78 columns on the usual fields.

use grid_core::{Lang, Outcome, stopwatch, tr, width};

use super::percent;
use crate::review::{Guess, Review, Turn};
use crate::rules::{Setup, Workload};

pub(crate) fn board(lang: Lang, Setup { size, mines }: Setup, workload: Workload) -> String {
    let Workload { bbbv, openings } = workload;
    tr!(
        lang,
        "{size}, 지뢰 {mines}, 3BV {bbbv}, 빈 구역 {openings}",
        "{size}, mines {mines}, 3BV {bbbv}, openings {openings}"
    )
}

fn main_figures(lang: Lang, review: &Review) -> Vec<String> {
    let (tally, guesses) = (&review.tally, review.guesses.len());
    let (clicks, bbbv) = (tally.clicks.all(), review.workload.bbbv);
    let efficiency =
        tally.efficiency().map_or("-".into(), |ratio| format!("{:.0}%", ratio * 100.0));
    vec![
        stopwatch(lang, review.time),
        if review.outcome == Outcome::Won {
            format!("3BV {bbbv}")
        } else {
            format!("3BV {}/{bbbv}", tally.cleared)
        },
        tally.speed().map_or("3BV/s -".into(), |speed| format!("3BV/s {speed:.2}")),
        tr!(lang, "클릭 {clicks}", "clicks {clicks}"),
        tr!(lang, "효율 {efficiency}", "efficiency {efficiency}"),
        tr!(lang, "추측 {guesses}", "guesses {guesses}"),
    ]
}

/// The few figures by which players compare games.
pub(crate) fn figures(lang: Lang, review: &Review) -> String {
    main_figures(lang, review).join("  ")
}

/// Every figure, each with its name.
pub(crate) fn all_figures(lang: Lang, review: &Review) -> Vec<String> {
    let openings = review.workload.openings;
    [
        main_figures(lang, review),
        super::figures::clicks(lang, review.tally.clicks),
        super::figures::of_game(lang, &review.tally),
        vec![tr!(lang, "빈 구역 {openings}", "openings {openings}")],
        super::figures::difficulty(lang, review.difficulty),
    ]
    .concat()
}

/// Whether a loss was bad luck.
pub(crate) fn verdict(lang: Lang, guess: &Guess) -> String {
    let risk = percent(guess.risk);
    match (guess.safe_tile(), guess.much_better().map(|(pos, risk)| (pos, percent(risk)))) {
        (Some(safe), _) => tr!(
            lang,
            "안전한 칸이 있었습니다: {safe}에 표시했습니다. 연 칸의 위험은 {risk}였습니다.",
            "A safe tile was there, lit at {safe}. Your move had a risk of {risk}."
        ),
        (None, _) if guess.risk == 1.0 => {
            let best = guess.better.map_or(guess.pos, |(pos, _)| pos);
            tr!(
                lang,
                "그 칸은 확실한 지뢰였습니다. 가장 좋은 추측은 {best}에 있었습니다.",
                "That was certain to be a mine. The best guess was at {best}."
            )
        }
        (None, Some((best, least))) => tr!(
            lang,
            "아쉬운 추측입니다: 연 칸의 위험은 {risk}, {best} 칸은 {least}였습니다.",
            "A poor guess: its risk was {risk}, and that of {best} only {least}."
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

fn guess(lang: Lang, guess: &Guess) -> String {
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

/// A guess, or else a long pause.
pub(crate) fn moment(lang: Lang, turn: &Turn, guessed: Option<&Guess>) -> String {
    guessed.map_or_else(|| pause(lang, turn), |it| guess(lang, it))
}

pub(crate) fn numbered(lang: Lang, turn: &Turn, guessed: Option<&Guess>) -> String {
    let (number, moment) = (turn.number, moment(lang, turn, guessed));
    tr!(lang, "{number}번째 수: {moment}", "Move {number}: {moment}")
}

/// The move's number and its time, in a column.
fn when(lang: Lang, turn: &Turn) -> String {
    let time = stopwatch(lang, turn.time);
    format!("#{:<4}{}{time}", turn.number, " ".repeat(8usize.saturating_sub(width(&time))))
}

/// A moment in a few words, for the list beside the board. `None` is the end of the game.
pub(crate) fn line(lang: Lang, review: &Review, moment: Option<&(Turn, Option<&Guess>)>) -> String {
    let Some((turn, guess)) = moment else {
        let result = result(lang, review);
        return tr!(lang, "끝: {result}", "The end: {result}");
    };
    let what = match guess {
        Some(guess) => {
            let kind = match (guess.safe_tile(), guess.much_better()) {
                (Some(_), _) => lang.pick("불필요한 추측", "needless guess"),
                (None, Some(_)) => lang.pick("아쉬운 추측", "poor guess"),
                (None, None) => lang.pick("좋은 추측", "fair guess"),
            };
            format!("{kind} {:.0}%{}", guess.risk * 100.0, if guess.fatal { " *" } else { "" })
        }
        None => format!("{} {}", lang.pick("고민", "pause of"), stopwatch(lang, turn.pause)),
    };
    format!("{}  {what}", when(lang, turn))
}

fn pause(lang: Lang, turn: &Turn) -> String {
    let (pause, pos) = (stopwatch(lang, turn.pause), turn.pos);
    tr!(lang, "{pos}에 두기까지 {pause} 걸림", "{pause} of thought before {pos}")
}

fn luck(lang: Lang, review: &Review) -> String {
    let (survival, luck) = (percent(review.survival()), review.luck() * 100.0);
    match review.guesses.is_empty() {
        true => lang
            .pick(
                "운: 추측이 없었으므로 운과 무관합니다.",
                "Luck: none, since no move was a guess.",
            )
            .to_owned(),
        false => tr!(
            lang,
            "운: {luck:+.0}%p. 이 추측들을 모두 넘길 확률은 {survival}였습니다.",
            "Luck: {luck:+.0} points. The chance of surviving these guesses was {survival}."
        ),
    }
}

fn result(lang: Lang, review: &Review) -> &'static str {
    match review.outcome {
        Outcome::Won => lang.pick("승리", "Won"),
        Outcome::Unfinished => lang.pick("미완료", "Unfinished"),
        Outcome::Lost | Outcome::Drawn => lang.pick("패배", "Lost"),
    }
}

pub(crate) fn heading(lang: Lang, review: &Review) -> String {
    let Setup { size, mines } = review.setup;
    tr!(lang, "복기: {size}, 지뢰 {mines}", "Review: {size}, mines {mines}")
}

fn spent(lang: Lang, review: &Review) -> String {
    let spent = [review.spent.opening, review.spent.flagging, review.spent.guessing];
    let [opening, flagging, guessing] = spent.map(|time| stopwatch(lang, time));
    tr!(
        lang,
        "시간: 안전한 칸 열기 {opening}, 깃발 {flagging}, 추측 {guessing}.",
        "Time: {opening} on safe tiles, {flagging} on flags, {guessing} on guesses."
    )
}

fn unjudged(lang: Lang, review: &Review) -> Option<String> {
    let moves = Some(review.unjudged).filter(|&moves| moves > 0)?;
    Some(tr!(
        lang,
        "계산 한도를 넘어 {moves}수는 판정하지 못했습니다.",
        "Past the budget, {moves} more moves were not judged."
    ))
}

/// What is said of the game as a whole.
pub(crate) fn summary(lang: Lang, review: &Review) -> Vec<String> {
    [luck(lang, review), spent(lang, review)].into_iter().chain(unjudged(lang, review)).collect()
}

/// The whole review, a line at a time.
pub(crate) fn page(lang: Lang, review: &Review) -> Vec<String> {
    let item = |turn: &Turn, text: String| format!("  {}  {text}", when(lang, turn));
    let heading =
        format!("{}: {}", result(lang, review), board(lang, review.setup, review.workload));
    let mut lines = vec![heading, figures(lang, review)];
    let racing = [
        super::figures::clicks(lang, review.tally.clicks),
        super::figures::of_game(lang, &review.tally),
        super::figures::difficulty(lang, review.difficulty),
    ];
    lines.extend(
        racing.iter().filter(|row| !row.is_empty()).map(|row| format!("  {}", row.join("  "))),
    );
    lines.extend([String::new(), luck(lang, review)]);
    lines.extend(review.guesses.iter().map(|(turn, it)| item(turn, guess(lang, it))));
    lines.extend(unjudged(lang, review).map(|line| format!("  {line}")));
    lines.extend([String::new(), spent(lang, review)]);
    lines.extend(review.pauses.iter().map(|turn| item(turn, pause(lang, turn))));
    lines
}

pub(crate) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "목록에는 추측과 오래 고민한 수가 있습니다. 줄을 고르면 그 수 직전의 판이 보입니다. \
         o는 그때 안전했던 칸, 강조된 칸은 더 나은 추측입니다.\n\
         3BV: 이웃 열기 없이 판을 푸는 최소 클릭 수\n\
         효율: 클릭 한 번에 푼 3BV\n\
         정확도: 쓸모 있었던 클릭의 비율\n\
         처리량: 쓸모 있는 클릭 한 번에 푼 3BV\n\
         RQP, STNB: 순위표의 속도 점수. RQP는 낮을수록, STNB는 높을수록 좋습니다\n\
         빈 구역, 섬: 빈칸의 무리, 빈칸에 닿지 않은 숫자의 무리\n\
         ZiNi: 이웃 열기를 잘 쓸 때의 클릭 수 어림",
        "The list has each guess and the longest pauses. Choose a line to see the board just before \
         it: o was safe, and a lit tile was a better guess.\n\
         3BV: the fewest clicks that clear the board without chords\n\
         Efficiency: 3BV cleared for each click\n\
         Correctness: the share of clicks that did something\n\
         Throughput: 3BV cleared for each of those\n\
         RQP, STNB: the rankings' scores for speed; RQP is better low, and STNB high\n\
         Openings, islands: groups of empty tiles, and of numbers away from them\n\
         ZiNi: an estimate of the fewest clicks with chords",
    )
}
