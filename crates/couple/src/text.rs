//! The words on screen. Those beside the board are at most 38 columns wide.

use grid_core::{Help, Lang, Outcome, Rules, plural, tr};

use crate::rules::{Game, Lapse, Level, Players};
use crate::solver::Tip;

pub(crate) fn title(lang: Lang) -> &'static str {
    lang.pick("짝 맞추기 게임 Ver 1.0", "Matching Pairs Ver 1.0")
}

pub(crate) fn keys(lang: Lang, moves: &str, flip: &str, quit: &str) -> String {
    tr!(lang, "{moves}:이동. {flip}:뒤집기. {quit}:종료", "{moves}:move. {flip}:flip. {quit}:quit")
}

pub(crate) fn pairs(lang: Lang, count: usize) -> String {
    lang.pick(format!("{count}쌍"), plural(count, "pair"))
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

pub(crate) fn side(lang: Lang, players: Players, side: usize) -> &'static str {
    match (players, side) {
        (Players::Computer(_), 0) => lang.pick("나", "You"),
        (Players::Computer(Level::Easy), _) => lang.pick("컴퓨터 (쉬움)", "Computer (easy)"),
        (Players::Computer(Level::Normal), _) => lang.pick("컴퓨터 (보통)", "Computer (normal)"),
        (Players::Computer(Level::Perfect), _) => lang.pick("컴퓨터 (완벽)", "Computer (perfect)"),
        (_, 0) => lang.pick("플레이어 1", "Player 1"),
        _ => lang.pick("플레이어 2", "Player 2"),
    }
}

pub(crate) fn turn(lang: Lang, players: Players, side: usize) -> &'static str {
    match (players, side) {
        (Players::Computer(_), 0) => lang.pick("내 차례", "Your turn"),
        (Players::Computer(_), _) => lang.pick("컴퓨터 차례", "The computer's turn"),
        (_, 0) => lang.pick("플레이어 1 차례", "Player 1's turn"),
        _ => lang.pick("플레이어 2 차례", "Player 2's turn"),
    }
}

pub(crate) fn verdict(lang: Lang, game: &Game) -> String {
    let who = match (game.setup.players, game.outcome()) {
        (Players::Computer(_), Outcome::Won) => lang.pick("이겼습니다", "You win"),
        (Players::Computer(_), Outcome::Lost) => lang.pick("컴퓨터 승리", "The computer wins"),
        (_, Outcome::Won) => lang.pick("플레이어 1 승리", "Player 1 wins"),
        (_, Outcome::Lost) => lang.pick("플레이어 2 승리", "Player 2 wins"),
        _ => lang.pick("무승부", "A draw"),
    };
    let [first, second] = game.pairs;
    format!("{who}, {}:{}", first.max(second), first.min(second))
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

pub(crate) fn tip(lang: Lang, tip: Tip) -> &'static str {
    match tip {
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

pub(crate) fn lapse(lang: Lang, count: usize, lapse: Lapse) -> String {
    let why = match lapse {
        Lapse::Partner(n) => {
            tr!(lang, "다른 {n}번 카드를 이미 봤습니다.", "the other {n} had been shown.")
        }
        Lapse::Pair(n) => {
            tr!(lang, "{n}번 카드 두 장을 이미 봤습니다.", "both {n}s had been shown.")
        }
        Lapse::Card(n) => tr!(
            lang,
            "이 {n}번 카드는 이미 본 것이라 새로 알게 된 것이 없습니다.",
            "this {n} had been shown, so turning it taught nothing."
        ),
    };
    tr!(lang, "실수 {count}: {why}", "Lapse {count}: {why}")
}

pub(crate) fn help(lang: Lang) -> Help {
    Help {
        rules: lang.pick(
            "모든 숫자는 두 장씩 있습니다. 한 번에 두 장을 뒤집어, 같으면 그대로 두고 다르면 다시 덮습니다. \
             적은 시도로 짝을 모두 찾으세요.\n\
             기억했다면 피할 수 있었던 실패를 '실수'로 셉니다.\n\
             대결에서는 짝을 맞추면 한 번 더 하고, 짝을 더 많이 찾은 쪽이 이깁니다.",
            "Every number is there twice. Turn two cards: a pair stays up, and other cards are \
             hidden again. Find all the pairs in few attempts.\n\
             A lapse is a mismatch that memory could have avoided.\n\
             In a duel a pair earns another turn, and the side with more pairs wins.",
        ),
        ..Help::default()
    }
}
