//! The words on screen. Beside the board they are wrapped to 38 columns.

pub(crate) mod decks;

use std::time::Duration;

use grid_core::{Help, Lang, clip, plural, stopwatch, tr};

use crate::deck::{Pair, Skipped};
use crate::rules::{Game, Lapse, Players};
use crate::solver::Tip;

pub(crate) fn title(lang: Lang) -> &'static str {
    lang.pick("짝 맞추기 게임 Ver 1.0", "Matching Pairs Ver 1.0")
}

pub(crate) fn keys(lang: Lang, moves: &str, flip: &str, quit: &str) -> String {
    tr!(lang, "{moves}:이동. {flip}. {quit}:종료", "{moves}:move. {flip}. {quit}:quit")
}

pub(crate) fn pairs(lang: Lang, count: usize) -> String {
    lang.pick(format!("{count}쌍"), plural(count, "pair"))
}

pub(crate) fn pair([front, back]: &Pair) -> String {
    if front == back { front.clone() } else { format!("{front} = {back}") }
}

/// To the tenth while it runs, since it is drawn no more often.
pub(crate) fn timer(lang: Lang, time: Duration, is_stopped: bool) -> String {
    let mut time = stopwatch(lang, time);
    if let Some(point) = time.find('.').filter(|_| !is_stopped) {
        time.remove(point + 2);
    }
    tr!(lang, "시간 : {time}", "Time : {time}")
}

pub(crate) fn preview(lang: Lang, seconds: u64) -> String {
    tr!(lang, "미리 보기 : {seconds}초 뒤에 덮습니다", "Preview : hiding in {seconds}")
}

pub(crate) fn losses(lang: Lang, losses: &[Skipped]) -> Option<String> {
    let (first, count) = (losses.first()?.text(lang), losses.len());
    let (lines, more) = (plural(count, "line"), if count > 1 { ", ..." } else { "" });
    Some(tr!(
        lang,
        "파일에서 {count}줄을 건너뛰었습니다 ({first}{more})",
        "Skipped {lines} of the file ({first}{more})"
    ))
}

pub(crate) fn missed(lang: Lang, pairs: &[Pair]) -> Option<String> {
    let list = pairs.iter().map(pair).collect::<Vec<_>>().join(", ");
    (!pairs.is_empty()).then(|| tr!(lang, "틀린 짝 : {list}", "Missed : {list}"))
}

pub(crate) fn race_score(lang: Lang, time: Duration, lapses: usize) -> String {
    let (time, count) = (stopwatch(lang, time), plural(lapses, "lapse"));
    tr!(lang, "지난 판 : {time}, 실수 {lapses}회", "Last game : {time}, {count}")
}

pub(crate) fn attempts(lang: Lang, count: usize) -> String {
    tr!(lang, "총 시도 회수 : {count}", "Attempts : {count}")
}

pub(crate) fn cards_left(lang: Lang, count: usize) -> String {
    tr!(lang, "아직 못 찾은 것 : {count}", "Cards left : {count}")
}

pub(crate) fn congratulation(lang: Lang) -> &'static str {
    lang.pick("축하합니다. 다시 시작합니다.", "Congratulations. Starting again.")
}

pub(crate) fn score(lang: Lang, attempts: usize, lapses: usize) -> String {
    let [a, l] = [attempts, lapses].map(|count| if count == 1 { "" } else { "s" });
    tr!(
        lang,
        "지난 판 : 시도 {attempts}회, 실수 {lapses}회",
        "Last game : {attempts} attempt{a}, {lapses} lapse{l}"
    )
}

pub(crate) fn perfect_memory(lang: Lang, attempts: f64) -> String {
    let attempts = (attempts * 10.0).round() / 10.0;
    tr!(lang, "기억이 완벽하면 평균 {attempts}회", "Perfect memory averages {attempts}")
}

pub(crate) fn side(lang: Lang, game: &Game, side: usize) -> String {
    match (game.names.get(side).filter(|name| !name.is_empty()), game.setup.players, side + 1) {
        (Some(name), ..) => name.clone(),
        (_, Players::Computer(_), 1) => tr!(lang, "나", "You"),
        (_, Players::Computer(level), _) => {
            format!("{} ({})", lang.pick("컴퓨터", "Computer"), lang.of(level.name()))
        }
        (.., number) => tr!(lang, "플레이어 {number}", "Player {number}"),
    }
}

pub(crate) fn turn(lang: Lang, game: &Game, side: usize) -> String {
    match (game.setup.players, side, self::side(lang, game, side)) {
        (Players::Computer(_), 1, _) => tr!(lang, "컴퓨터 차례", "The computer's turn"),
        (Players::Computer(_), ..) if game.names.is_empty() => tr!(lang, "내 차례", "Your turn"),
        (.., name) => tr!(lang, "{name} 차례", "{name}'s turn"),
    }
}

pub(crate) fn verdict(lang: Lang, game: &Game) -> String {
    let mut scores = game.scores().to_vec();
    scores.sort_by(|a, b| b.cmp(a));
    let score = scores.iter().map(usize::to_string).collect::<Vec<_>>().join(":");
    match (game.setup.players, game.leader()) {
        (_, None) => tr!(lang, "무승부, {score}", "A draw, {score}"),
        (Players::Computer(_), Some(1)) => {
            tr!(lang, "컴퓨터 승리, {score}", "The computer wins, {score}")
        }
        (Players::Computer(_), _) if game.names.is_empty() => {
            tr!(lang, "이겼습니다! {score}", "You win, {score}")
        }
        (_, Some(leader)) => {
            let name = side(lang, game, leader);
            tr!(lang, "{name} 승리, {score}", "{name} wins, {score}")
        }
    }
}

pub(crate) fn wins(lang: Lang, count: usize) -> String {
    lang.pick(format!("{count}승"), plural(count, "win"))
}

pub(crate) fn last_duel(lang: Lang, game: &Game) -> String {
    let verdict = verdict(lang, game);
    tr!(lang, "지난 판 : {verdict}", "Last game : {verdict}")
}

pub(crate) fn withholding(lang: Lang) -> &'static str {
    lang.pick(
        "컴퓨터는 새 카드를 보여 주지 않으려고\n아는 카드를 뒤집었습니다.",
        "The computer turned a known card,\nso as to reveal nothing.",
    )
}

pub(crate) fn kept_hidden(lang: Lang) -> &'static str {
    lang.pick(
        "아직 기록을 세울 수 있는 판이라\n못 찾은 카드는 보여 주지 않습니다.",
        "This game can still set a record,\nso its cards stay hidden.",
    )
}

pub(crate) fn tip(lang: Lang, tip: Tip, face_up: bool) -> &'static str {
    match tip {
        Tip::Pair(..) if face_up => {
            lang.pick("힌트: 이 두 장이 짝입니다.", "Tip: these two are a pair.")
        }
        Tip::Partner(_) if face_up => {
            lang.pick("힌트: 이 카드가 짝입니다.", "Tip: this is its partner.")
        }
        Tip::Pair(..) => {
            lang.pick("힌트: 이 두 장은 이미 본 짝입니다.", "Tip: you have seen this pair.")
        }
        Tip::Partner(_) => {
            lang.pick("힌트: 짝은 여기에 있었습니다.", "Tip: you saw its partner here.")
        }
        Tip::Unseen(_) => lang.pick(
            "힌트: 아는 짝이 없으니\n아직 아무도 못 본 카드를 뒤집으세요.",
            "Tip: no match is known, so turn\na card that nobody has seen.",
        ),
    }
}

/// The lapse that `game` has just seen.
pub(crate) fn lapse(lang: Lang, game: &Game, lapse: Lapse) -> String {
    let (Lapse::Partner(pos) | Lapse::Pair(pos) | Lapse::Card(pos)) = lapse;
    let [a, b] = game.pair(pos).map(|face| clip(&face, 20));
    let why = match (lapse, game.faces.is_some()) {
        _ if game.setup.face_up => tr!(lang, "{a}의 짝은 {b}입니다.", "{a} goes with {b}."),
        (Lapse::Partner(_), false) => {
            tr!(lang, "다른 {a}번 카드를 이미 봤습니다.", "the other {a} had been shown.")
        }
        (Lapse::Partner(_), true) => {
            tr!(lang, "짝인 {b} 카드를 이미 봤습니다.", "its partner {b} had been shown.")
        }
        (Lapse::Pair(_), false) => {
            tr!(lang, "{a}번 카드 두 장을 이미 봤습니다.", "both {a}s had been shown.")
        }
        (Lapse::Pair(_), true) => {
            tr!(lang, "{a}, {b} 두 장을 이미 봤습니다.", "{a} and {b} had been shown.")
        }
        (Lapse::Card(_), false) => tr!(
            lang,
            "이 {a}번 카드는 이미 본 것이라 새로 알게 된 것이 없습니다.",
            "this {a} had been shown, so turning it taught nothing."
        ),
        (Lapse::Card(_), true) => {
            tr!(lang, "{a} 카드는 이미 본 것입니다.", "{a} had been shown, and taught nothing.")
        }
    };
    let count = game.lapses;
    tr!(lang, "실수 {count}: {why}", "Lapse {count}: {why}")
}

pub(crate) fn help(lang: Lang) -> Help {
    Help {
        rules: lang.pick(
            "카드마다 짝이 하나 있습니다. 같은 숫자나 그림, 또는 낱말과 그 뜻입니다. 한 번에 두 장을 뒤집어, \
             짝이면 그대로 두고 아니면 다시 덮습니다. 적은 시도로 짝을 모두 찾으세요. \
             기억했다면 피할 수 있었던 실패를 '실수'로 셉니다.\n\
             펼쳐 놓기에서는 시간을 겨루고, 틀린 짝은 다음 판에 또 나옵니다.\n\
             여럿이 하면 짝을 가장 많이 찾은 사람이 이깁니다. 덮인 짝을 맞추면 한 번 더 합니다.",
            "Every card has a partner: the same number or picture, or a word and its meaning. \
             Turn two cards: a pair stays up, and other cards are hidden again. Find all the pairs \
             in few attempts. A lapse is a mismatch that memory could have avoided.\n\
             Face up it is a race, and the pairs that you miss come back in the next game.\n\
             In a duel the most pairs win, and a hidden pair earns another turn.",
        ),
        ..Help::default()
    }
}
