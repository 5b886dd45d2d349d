//! The words of a run of puzzles.

use grid_core::{Lang, Words, plural, tr};

use super::tips::pattern_name;
use crate::puzzles::{MAX_MISTAKES, Run, RunKind};

pub(crate) const TITLE: Words = ["퍼즐", "Puzzles"];
pub(crate) const MENU_NOTE: Words =
    ["점점 어려워지는 문제, 세 번 틀릴 때까지", "harder and harder, until the third mistake"];

/// Gives the score and the rules. Its first line is the heading.
pub(crate) fn sidebar(lang: Lang, run: &Run) -> String {
    format!("{}\n\n{}", score(lang, run), rules(lang, run))
}

pub(crate) fn score(lang: Lang, run: &Run) -> String {
    let Run { solved, mistakes, .. } = run;
    let number = run.puzzles_set.max(1);
    let best = run.best();
    tr!(
        lang,
        "퍼즐 {number}\n\n맞힌 문제  {solved}\n실수       {mistakes}/{MAX_MISTAKES}\n최고 기록  {best}",
        "Puzzle {number}\n\nSolved     {solved}\nMistakes   {mistakes} of {MAX_MISTAKES}\nBest run   {best}"
    )
}

pub(crate) fn rules(lang: Lang, run: &Run) -> String {
    let rules = lang.pick(
        "문제는 점점 어려워집니다. 찍은 것, 풀이나 설명을 본 것도 실수로 칩니다.",
        "The puzzles grow harder. A guess, even a lucky one, or \"show me\" counts as a mistake.",
    );
    let kind = match run.kind {
        RunKind::Personal => tr!(
            lang,
            "느리거나 자주 틀리는 유형이 더 자주 나옵니다.",
            "What you are slow at or get wrong comes up more often."
        ),
        RunKind::Seeded(seed) => tr!(
            lang,
            "연습: 판 번호 {seed}의 문제는 누구에게나 같고, 기록에 오르지 않습니다.",
            "Practice: seed {seed} is the same run for everyone, and sets no record."
        ),
        RunKind::Focused(pattern) => {
            let name = lang.of(pattern_name(pattern));
            tr!(
                lang,
                "연습: 두 문제에 하나는 '{name}' 문제이고, 기록에 오르지 않습니다.",
                "Practice: every second puzzle is on '{name}'. It sets no record."
            )
        }
    };
    format!("{rules}\n\n{kind}")
}

/// Names the idea of a puzzle that has been solved.
pub(crate) fn that_was(lang: Lang, title: &str, is_counted: bool) -> String {
    if is_counted {
        tr!(lang, "이 문제의 유형은 '{title}'입니다.", "This puzzle was on '{title}'.")
    } else {
        tr!(
            lang,
            "이 문제의 유형은 '{title}'입니다. 한 번에 맞힌 문제만 셉니다.",
            "This puzzle was on '{title}'. Only a first try counts."
        )
    }
}

pub(crate) fn run_is_over(lang: Lang, run: &Run) -> String {
    let count = run.solved;
    let puzzles = plural(count, "puzzle");
    tr!(
        lang,
        "세 번째 실수로 끝났습니다. {count}문제를 맞혔습니다.",
        "The third mistake ends the run. You solved {puzzles}."
    )
}

pub(crate) fn against_record(lang: Lang, run: &Run) -> String {
    let best = run.best_before;
    if run.is_record() && best > 0 {
        tr!(lang, "신기록! 이전 기록은 {best}문제였습니다.", "A new record! Your best was {best}.")
    } else if run.is_record() {
        tr!(lang, "신기록!", "A new record!")
    } else if best > 0 {
        tr!(lang, "최고 기록은 {best}문제입니다.", "Your best run is {best}.")
    } else {
        String::new()
    }
}

pub(crate) fn record(lang: Lang, best: usize) -> String {
    tr!(lang, "퍼즐 최고 기록: {best}문제.", "Best run of puzzles: {best}.")
}

pub(crate) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "확실히 안전한 칸을 하나 열거나, 확실한 지뢰 하나에 깃발을 꽂으면 됩니다. 판에 꽂힌 깃발은 모두 맞습니다. \
         틀리면 그 칸을 설명하고, 같은 문제를 다시 풉니다. 세 번 틀리면 끝납니다.\n\
         설명에서 꺾쇠(>)는 지금 말하는 칸, [1]은 강조된 숫자, A와 B는 칸의 묶음, \
         o는 안전한 칸, !는 지뢰입니다.",
        "Open one tile that must be safe, or flag one that must be a mine. The flags on the board \
         are all right. A wrong tile is explained, and then you try again. The third mistake ends \
         the run.\n\
         In an explanation, > marks the tile that it is about, [1] is a \
         highlighted number, A and B are groups of tiles, o is safe and ! is a mine.",
    )
}
