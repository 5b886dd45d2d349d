//! The words about studying a deck: the state of a word, and the page at the end of a game.

use grid_core::{Lang, PageRow, plural, tr};

use crate::learning::{Counts, Day, Mistake, Standing, State};

/// Names a state. The English words are also values in the JSON, so they must never change.
pub(crate) fn state(lang: Lang, state: State) -> &'static str {
    match state {
        State::New => lang.pick("새 낱말", "new"),
        State::Learning => lang.pick("익히는 중", "learning"),
        State::Known => lang.pick("아는 낱말", "known"),
        State::Resting => lang.pick("쉬는 중", "resting"),
    }
}

/// Explains a state.
pub(crate) fn meaning(lang: Lang, state: State) -> &'static str {
    lang.of(match state {
        State::New => ["(아직 펼쳐 놓기에서 풀지 않았습니다.)", "(Not yet played face up.)"],
        State::Learning => [
            "(틀렸거나 마지막에 남은 짝이었습니다. 다른 날 첫 시도에 맞히면 아는 낱말이 됩니다.)",
            "(Missed, or left until last. It is known once its first try of a day is right.)",
        ],
        State::Known => [
            "(맞힐 때마다 더 오래 있다가 다시 나옵니다.)",
            "(Each time that it is right, it stays away for longer.)",
        ],
        State::Resting => [
            "(사흘 내리 틀려서 일주일 동안 쉽니다.)",
            "(Missed on three days running, so it rests for a week.)",
        ],
    })
}

/// Returns text such as `known, returns tomorrow`.
pub(crate) fn standing(lang: Lang, standing: Standing, today: Day) -> String {
    let state = state(lang, standing.state);
    let Some(day) = standing.returns else { return state.to_owned() };
    let day = day_name(lang, day, today);
    tr!(lang, "{state}, {day} 복습", "{state}, returns {day}")
}

fn day_name(lang: Lang, day: Day, today: Day) -> String {
    match (day - today).num_days() {
        0 => tr!(lang, "오늘", "today"),
        1 => tr!(lang, "내일", "tomorrow"),
        _ => tr!(lang, "{day}", "on {day}"),
    }
}

pub(crate) fn counts(lang: Lang, counts: Counts) -> String {
    let Counts { new, learning, known, resting, due, .. } = counts;
    let mut text = tr!(
        lang,
        "새 낱말 {new}, 익히는 중 {learning}, 아는 낱말 {known}",
        "{new} new, {learning} learning, {known} known"
    );
    if resting > 0 {
        text += &tr!(lang, ", 쉬는 중 {resting}", ", {resting} resting");
    }
    text + &tr!(lang, ". 오늘 복습할 낱말 {due}개.", ". {due} due today.")
}

/// Makes the rows above the words: the choice of a deck, and the text that is searched for.
pub(crate) fn top_rows(lang: Lang, deck_title: String, search: &str) -> Vec<PageRow> {
    let mut deck = PageRow::new(lang.pick("카드 묶음", "Deck"), deck_title);
    deck.has_arrows = true;
    deck.help = lang.of(ONLY_RACES_COUNT).to_owned();
    let mut find = PageRow::new(lang.pick("찾기:", "Search:"), search);
    find.text = Some(search.to_owned());
    find.help = tr!(
        lang,
        "낱말의 일부를 입력하세요. '익히는 중'처럼 상태를 입력해도 됩니다.",
        "Type a part of a word, or a state such as 'learning'."
    );
    vec![deck, find]
}

// The page at the end of a game.

pub(crate) const ONLY_RACES_COUNT: grid_core::Words = [
    "혼자 '펼쳐 놓기'로 했을 때만 공부로 칩니다.",
    "A game counts as study only if you play it alone, with the cards face up.",
];

/// Returns the line that says what happened, and then the right pairs.
pub(crate) fn mistake(lang: Lang, mistake: &Mistake) -> (String, Vec<String>) {
    match mistake {
        Mistake::Mismatch { first, second } => {
            let [picked, _] = super::clip_faces(first);
            let [answer, _] = super::clip_faces(second);
            let line = tr!(
                lang,
                "잘못 고른 두 장: [{picked}], [{answer}]",
                "You mismatched [{picked}] and [{answer}]"
            );
            (line, vec![super::pair(first), super::pair(second)])
        }
        Mistake::Tip(pair) => {
            (tr!(lang, "힌트로 찾은 짝:", "Found with a tip:"), vec![super::pair(pair)])
        }
    }
}

pub(crate) fn found_with_mistakes(lang: Lang) -> &'static str {
    lang.pick("다시 봐 둘 짝이 있습니다.", "Some pairs are worth another look.")
}

pub(crate) fn no_mistakes(lang: Lang) -> &'static str {
    lang.pick("하나도 틀리지 않았습니다.", "You made no mismatch.")
}

/// Says how much of a deck is left to do `today`.
pub(crate) fn still_due(lang: Lang, counts: Counts, today: Day) -> String {
    let Counts { due, new, .. } = counts;
    let pairs = plural(due, "pair");
    let mut text = tr!(
        lang,
        "오늘 더 복습할 짝 {due}개, 새 짝 {new}개.",
        "{pairs} left to review today, and {new} that you have not seen yet."
    );
    if due + new == 0
        && let Some(day) = counts.next_day
    {
        let day = day_name(lang, day, today);
        text = tr!(
            lang,
            "오늘 복습할 짝은 0개입니다. 다음 복습: {day}",
            "Nothing is left to review today. The next pairs return {day}."
        );
    }
    text
}

/// Names the keys of the page. Either of `keys` starts the next game.
pub(crate) fn end_keys(lang: Lang, keys: &[String; 2], can_scroll: bool) -> String {
    let [first, second] = keys;
    let next = tr!(
        lang,
        "{first} 또는 {second} 키를 누르면 한 판 더 합니다.",
        "To play again, press {first} or {second}."
    );
    if can_scroll {
        tr!(lang, "{next} 위아래: 더 보기.", "{next} Up, Down: see more.")
    } else {
        next
    }
}
