//! A tip in words: its heading, and one sentence for each step.

use grid_core::{Lang, Words, plural, tr};

use super::percent;
use crate::proof::{Failure, Forced, How, Merit, Pattern, Reason, Shape, Step, Tip};

/// Without those that are glyphs already, or look like a digit.
const LETTERS: &[u8] = b"ABCDEGHJKLMNPRSTUVWY";

/// Its name in JSON, and on the screen.
pub(crate) fn pattern(pattern: Pattern) -> (&'static str, Words) {
    let same = |name| (name, [name; 2]);
    match pattern {
        Pattern::OneNumber => ("one-number", ["숫자 하나", "One number"]),
        Pattern::OneOne => same("1-1"),
        Pattern::Hole => ("hole", ["구멍", "Hole"]),
        Pattern::OneTwo => same("1-2"),
        Pattern::OneTwoOne => same("1-2-1"),
        Pattern::OneTwoTwoOne => same("1-2-2-1"),
        Pattern::TwoTwoTwo => same("2-2-2"),
        Pattern::OneThreeOne => same("1-3-1"),
        Pattern::Chain => ("chain", ["연쇄", "Chain"]),
        Pattern::Counting => ("counting", ["지뢰 세기", "Counting"]),
    }
}

/// The name of the idea, and what it comes to.
pub(crate) fn heading(lang: Lang, tip: &Tip) -> String {
    let name = match &tip.reason {
        Reason::FirstTile => lang.pick("첫 칸", "First tile").to_owned(),
        Reason::Proof(proof) => {
            match (lang.of(pattern(proof.shape.pattern).1), proof.shape.is_reduced) {
                (name, true) => tr!(lang, "지뢰를 빼면 {name}", "{name}, reduced"),
                (name, false) => name.to_owned(),
            }
        }
        Reason::Cases(_) => lang.pick("가정해 보기", "What if").to_owned(),
        Reason::Guess { merit: Merit::CoinToss(_), .. } => {
            return tr!(lang, "동전 던지기: 반반입니다.", "A coin toss: it is 50/50.");
        }
        Reason::Guess { risk, merit } => {
            let risk = percent(*risk);
            return match merit {
                Merit::Estimated => tr!(
                    lang,
                    "이 칸이 가장 좋은 추측입니다. 위험은 약 {risk}입니다.",
                    "This tile is the best guess, with a risk of about {risk}."
                ),
                _ => tr!(
                    lang,
                    "안전한 칸이 없습니다. 이 칸이 가장 좋은 추측이고, 위험은 {risk}입니다.",
                    "No tile is safe: this one is the best guess, with a risk of {risk}."
                ),
            };
        }
    };
    match (tip.is_wrong_flag, tip.is_mine) {
        (true, _) => tr!(lang, "{name}: 이 깃발은 틀렸습니다.", "{name}: this flag is wrong."),
        (_, true) => tr!(lang, "{name}: 이 칸은 지뢰입니다.", "{name}: this tile is a mine."),
        (_, false) => tr!(lang, "{name}: 이 칸은 안전합니다.", "{name}: this tile is safe."),
    }
}

pub(crate) fn first_tile(lang: Lang) -> String {
    tr!(lang, "처음 여는 칸은 언제나 안전합니다.", "The first tile that you open is never a mine.")
}

pub(crate) fn merit(lang: Lang, merit: &Merit) -> String {
    match merit {
        Merit::CoinToss(_) => tr!(
            lang,
            "A 칸은 다른 곳을 다 열어도 알 수 없습니다. 지금 하나를 고르세요.",
            "No number will ever tell the A tiles apart, so you may as well pick now."
        ),
        Merit::Safest => tr!(
            lang,
            "다른 칸은 모두 이 칸보다 위험합니다.",
            "Every other tile is more likely to be a mine."
        ),
        Merit::AsSafeAsAny => tr!(
            lang,
            "더 안전한 칸은 없고, 위험이 같은 칸 중에 이보다 도움이 될 칸도 없습니다.",
            "No tile is safer, and none that is as safe is likely to tell you more."
        ),
        Merit::Telling(least) => {
            let least = percent(*least);
            tr!(
                lang,
                "위험이 {least}인 칸도 있지만, 이 칸이 더 많이 알려 주어 이길 확률이 높습니다.",
                "Another has only {least}, but this one tells you more, and so wins more often."
            )
        }
        Merit::Estimated => tr!(
            lang,
            "너무 복잡해 확실한 칸을 찾지 못했습니다.",
            "This is too tangled to prove any tile safe."
        ),
    }
}

/// What the tiles of a step that does not settle them are called.
pub(crate) fn letter(steps: &[Step], place: usize) -> char {
    LETTERS[steps[..place].iter().filter(|step| step.verdict().is_none()).count() % LETTERS.len()]
        .into()
}

fn settled(lang: Lang, is_mine: bool, tiles: usize) -> &'static str {
    lang.of(match (is_mine, tiles) {
        (true, 1) => ["! 칸은 지뢰입니다", "the ! tile is a mine"],
        (true, _) => ["! 칸은 모두 지뢰입니다", "the ! tiles are mines"],
        (false, 1) => ["o 칸은 안전합니다", "the o tile is safe"],
        (false, _) => ["o 칸은 모두 안전합니다", "the o tiles are safe"],
    })
}

/// How many mines `steps` hold together.
fn amount<'a>(lang: Lang, steps: impl Iterator<Item = &'a Step>) -> String {
    let (least, most) =
        steps.fold((0, 0), |(least, most), step| (least + step.least, most + step.most));
    match least {
        _ if least == most => tr!(lang, "딱 {least}개", "exactly {least}"),
        0 => tr!(lang, "많아야 {most}개", "at most {most}"),
        _ => tr!(lang, "적어도 {least}개", "at least {least}"),
    }
}

pub(crate) fn step(lang: Lang, steps: &[Step], place: usize) -> String {
    let step = &steps[place];
    let so = match (step.verdict(), letter(steps, place), amount(lang, [step].into_iter())) {
        (Some(is_mine), ..) => settled(lang, is_mine, step.tiles.len()).to_owned(),
        (None, name, amount) => {
            tr!(lang, "{name} 칸에는 {amount} 있습니다", "the {name} tiles hold {amount}")
        }
    };
    let because = because(lang, steps, step);
    tr!(lang, "{because}. 그래서 {so}.", "{because}, so {so}.")
}

fn because(lang: Lang, steps: &[Step], step: &Step) -> String {
    let names: Vec<String> =
        step.regions.iter().map(|&region| letter(steps, region).into()).collect();
    let names = match names.split_last() {
        Some((last, others @ [_, ..])) if lang == Lang::En => {
            format!("{} and {last}", others.join(", "))
        }
        _ => names.join(", "),
    };
    let regions = || step.regions.iter().map(|&region| &steps[region]);
    // Where some regions are exact and others are not, only one of the bounds is of use.
    let given = match regions().find(|region| region.least != region.most) {
        Some(loose) if loose.least == 0 => amount(
            lang,
            [Step { most: regions().map(|it| it.most).sum(), ..Step::default() }].iter(),
        ),
        _ => amount(lang, regions()),
    };
    let is_mine = step.verdict() == Some(true);
    match step.how {
        How::Full => tr!(
            lang,
            "강조된 숫자마다 닫힌 칸이 그 숫자만큼뿐입니다",
            "Each lit number has just as many tiles as it needs"
        ),
        How::Sum => {
            let count = step.numbers.len();
            tr!(
                lang,
                "강조된 숫자 {count}개는 닿는 칸이 서로 겹치지 않습니다",
                "The {count} lit numbers share no tile"
            )
        }
        How::Narrowed { others } => {
            let (name, tiles) = (letter(steps, step.regions[0]), plural(others, "tile"));
            tr!(
                lang,
                "{name}에 {given} 있는데, 바깥에 남는 칸은 {others}개뿐입니다",
                "{name} holds {given} and has just {tiles} outside"
            )
        }
        How::Count { need: 0 } => tr!(lang, "지뢰를 모두 찾았습니다", "No mines are left to find"),
        How::Count { need } => match (plural(need, "mine"), names.is_empty()) {
            (mines, true) => tr!(
                lang,
                "남은 지뢰도 {need}개, 남은 칸도 {need}개입니다",
                "There are just as many tiles as the {mines} left"
            ),
            (mines, false) => tr!(
                lang,
                "남은 지뢰 {need}개 중 {given}가 {names}에 있습니다",
                "Of the {mines} left, {given} must be in {names}"
            ),
        },
        How::Number { face, need: 0, .. } => match (face, plural(face.into(), "mine")) {
            (0, _) => tr!(
                lang,
                "강조된 빈칸 둘레에는 지뢰가 없습니다",
                "The lit empty tile touches no mine"
            ),
            (_, mines) => tr!(
                lang,
                "강조된 {face} 둘레의 지뢰는 이미 다 찾았습니다",
                "The lit {face} already touches {mines}"
            ),
        },
        How::Number { face, need, others } => {
            let is_reduced = need < usize::from(face);
            let (more, mines) = (
                if is_reduced { " 더" } else { "" },
                plural(need, if is_reduced { "more mine" } else { "mine" }),
            );
            let needs = tr!(
                lang,
                "강조된 {face}에는 지뢰가 {need}개{more}",
                "The lit {face} needs {mines}"
            );
            let (tiles, spare) = (plural(need, "tile"), plural(others, "other tile"));
            if !names.is_empty() {
                tr!(
                    lang,
                    "{needs} 필요하고, {names}에 {given} 있습니다",
                    "{needs} and gets {given} from {names}"
                )
            } else if is_mine {
                tr!(
                    lang,
                    "{needs} 필요하고, 남은 칸도 {need}개뿐입니다",
                    "{needs} and has just {tiles} left"
                )
            } else if others > 0 && step.least > 0 {
                tr!(
                    lang,
                    "{needs} 필요하고, 다른 칸은 {others}개뿐입니다",
                    "{needs} and has just {spare}"
                )
            } else {
                tr!(lang, "{needs} 필요합니다", "{needs}")
            }
        }
    }
}

/// What to take away from a pattern that is worth knowing by sight.
pub(crate) fn motto(lang: Lang, shape: &Shape) -> Option<&'static str> {
    Some(lang.of(match shape.pattern {
        Pattern::OneTwoOne => [
            "기억하세요. 1-2-1에서는 지뢰가 1 옆에 있습니다.",
            "Remember: in a 1-2-1, the mines are beside the 1s.",
        ],
        Pattern::OneTwoTwoOne => [
            "기억하세요. 1-2-2-1에서는 지뢰가 2 옆에 있습니다.",
            "Remember: in a 1-2-2-1, the mines are beside the 2s.",
        ],
        _ => return None,
    }))
}

pub(crate) fn suppose(lang: Lang, is_mine: bool) -> String {
    match is_mine {
        true => tr!(lang, "이 칸이 지뢰라고 해 봅시다.", "Suppose that this tile were a mine."),
        false => tr!(lang, "이 칸이 안전하다고 해 봅시다.", "Suppose that this tile were safe."),
    }
}

pub(crate) fn forced(lang: Lang, step: &Forced) -> String {
    let has = |kind| !step.of_kind(kind).is_empty();
    let what = lang.of(match (has(true), has(false)) {
        (true, true) => ["! 칸은 지뢰, o 칸은 안전해야", "each ! a mine and each o safe"],
        (true, false) => ["! 칸은 지뢰여야", "each ! a mine"],
        (false, _) => ["o 칸은 안전해야", "each o safe"],
    });
    let who = if step.numbers.len() == 1 {
        ["강조된 숫자", "number"]
    } else {
        ["강조된 두 숫자", "pair of numbers"]
    };
    let who = lang.of(who);
    tr!(
        lang,
        "그러면 {who} 때문에 둘레의 {what} 합니다.",
        "Then the lit {who} would make {what} around it."
    )
}

/// What fails, and so what the tile is.
pub(crate) fn failure(lang: Lang, failure: &Failure, is_mine: bool) -> String {
    let what = match *failure {
        Failure::Number { has_too_many: true, .. } => tr!(
            lang,
            "강조된 숫자 둘레에 지뢰가 너무 많아집니다",
            "the lit number would touch too many mines"
        ),
        Failure::Number { .. } => tr!(
            lang,
            "강조된 숫자 둘레에 지뢰를 놓을 칸이 모자랍니다",
            "the lit number would have too few tiles for its mines"
        ),
        Failure::Numbers(_) => tr!(
            lang,
            "지뢰를 어떻게 놓아도 강조된 숫자를 모두 맞출 수는 없습니다",
            "the lit numbers could not all be met"
        ),
        Failure::Count { left, .. } => {
            let mines = plural(left, "mine");
            tr!(
                lang,
                "남은 지뢰 {left}개를 어떻게 놓아도 강조된 숫자가 맞지 않습니다",
                "the lit numbers could not be met with exactly the {mines} left"
            )
        }
    };
    let so =
        lang.of(if is_mine { ["지뢰입니다", "a mine"] } else { ["안전합니다", "safe"] });
    tr!(lang, "그러면 {what}. 그래서 이 칸은 {so}.", "But then {what}. So this tile is {so}.")
}
