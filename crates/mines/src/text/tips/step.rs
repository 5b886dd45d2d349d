//! The sentence for one step of a proof, which always has the form "REASON, so CONCLUSION."

use grid_core::{Lang, plural, tr};

use crate::proof::{Inference, Step};

/// The letters that name groups of tiles. Those that mark something else on the board, or look like
/// a digit, are left out.
const LETTERS: &[u8] = b"ABCDEGHJKLMNPRSTUVWY";

/// Returns the letter that names the tiles of a step. The same tiles keep the same letter. A step
/// that settles its tiles uses up no letter, because they are marked as mines or as safe.
pub(crate) fn letter(steps: &[Step], index: usize) -> char {
    let mut named_groups = Vec::new();
    for step in steps.iter().take_while(|step| step.tiles != steps[index].tiles) {
        if step.verdict().is_none() && !named_groups.contains(&&step.tiles) {
            named_groups.push(&step.tiles);
        }
    }
    char::from(LETTERS[named_groups.len() % LETTERS.len()])
}

/// Returns the sentence for the step at `index` of a proof.
pub(crate) fn step(lang: Lang, steps: &[Step], index: usize) -> String {
    let reason = reason(lang, steps, index);
    let conclusion = conclusion(lang, steps, index);
    tr!(lang, "{reason}. 그래서 {conclusion}.", "{reason}, so {conclusion}.")
}

/// Returns the sentence for the last step of a proof, which settles only the tile marked `>`.
pub(crate) fn last_step(lang: Lang, steps: &[Step], is_mine: bool) -> String {
    let reason = reason(lang, steps, steps.len() - 1);
    let tile = lang.of(super::MARKED_TILE);
    if is_mine {
        tr!(lang, "{reason}. 그래서 {tile}은 지뢰입니다.", "{reason}, so {tile} is a mine.")
    } else {
        tr!(lang, "{reason}. 그래서 {tile}은 안전합니다.", "{reason}, so {tile} is safe.")
    }
}

fn conclusion(lang: Lang, steps: &[Step], index: usize) -> String {
    let step = &steps[index];
    let is_one_tile = step.tiles.len() == 1;
    match step.verdict() {
        Some(true) if is_one_tile => {
            tr!(lang, "! 표시 칸은 지뢰입니다", "the tile marked ! is a mine")
        }
        Some(true) => tr!(lang, "! 표시 칸은 모두 지뢰입니다", "the tiles marked ! are mines"),
        Some(false) if is_one_tile => {
            tr!(lang, "o 표시 칸은 안전합니다", "the tile marked o is safe")
        }
        Some(false) => tr!(lang, "o 표시 칸은 모두 안전합니다", "the tiles marked o are safe"),
        None => {
            let name = letter(steps, index);
            let amount = amount(lang, step.least, step.most);
            tr!(
                lang,
                "{name} 표시 칸들을 통틀어 {amount} 있습니다",
                "the tiles marked {name} hold {amount}"
            )
        }
    }
}

fn reason(lang: Lang, steps: &[Step], index: usize) -> String {
    let step = &steps[index];
    match step.inference {
        Inference::Number { value, need: 0, .. } => satisfied_number_reason(lang, value),
        Inference::Number { value, need, others } => {
            unsatisfied_number_reason(lang, steps, index, value, need, others)
        }
        Inference::Count { need } => mine_count_reason(lang, steps, step, need),
        Inference::Narrowed { others } => {
            let name = region_names(lang, steps, step);
            let amount = amount_in_regions(lang, steps, step);
            let tiles = plural(others, "tile");
            tr!(
                lang,
                "{name}에 {amount} 있는데, 바깥에 남는 칸은 {others}개뿐입니다",
                "{name} holds {amount} and has just {tiles} outside"
            )
        }
        Inference::AllMines => tr!(
            lang,
            "강조된 숫자마다 닫힌 칸이 그 숫자만큼뿐입니다",
            "Each highlighted number has just as many tiles as it needs"
        ),
        Inference::Sum => {
            let count = step.numbers.len();
            tr!(
                lang,
                "강조된 숫자 {count}개는 닿는 칸이 서로 겹치지 않습니다",
                "The {count} highlighted numbers share no tile"
            )
        }
    }
}

/// Says that a number which shows `value` needs no more mines.
fn satisfied_number_reason(lang: Lang, value: u8) -> String {
    if value == 0 {
        return tr!(
            lang,
            "강조된 빈칸 둘레에는 지뢰가 없습니다",
            "The highlighted empty tile touches no mine"
        );
    }
    let mines = plural(usize::from(value), "mine");
    tr!(
        lang,
        "강조된 {value} 둘레의 지뢰는 이미 다 찾았습니다",
        "The highlighted {value} already touches {mines}"
    )
}

/// Says that a number which shows `value` still needs `need` mines, and what limits where they can
/// be. It has `others` tiles that the step is not about.
fn unsatisfied_number_reason(
    lang: Lang,
    steps: &[Step],
    index: usize,
    value: u8,
    need: usize,
    others: usize,
) -> String {
    let step = &steps[index];
    let name = letter(steps, index);
    let needs = if need < usize::from(value) {
        let mines = plural(need, "more mine");
        tr!(lang, "강조된 {value}에는 지뢰가 {need}개 더", "The highlighted {value} needs {mines}")
    } else {
        let mines = plural(need, "mine");
        tr!(lang, "강조된 {value}에는 지뢰가 {need}개", "The highlighted {value} needs {mines}")
    };
    if !step.regions.is_empty() {
        let names = region_names(lang, steps, step);
        let amount = amount_in_regions(lang, steps, step);
        if others > 0 && step.verdict().is_none() {
            let tiles = plural(others, "more tile");
            return tr!(
                lang,
                "{needs} 필요하고, {names}에 {amount} 있고, {name} 말고도 {others}칸이 남습니다",
                "{needs}, gets {amount} from {names} and has {tiles} besides {name}"
            );
        }
        tr!(
            lang,
            "{needs} 필요하고, {names}에 {amount} 있습니다",
            "{needs} and gets {amount} from {names}"
        )
    } else if step.verdict() == Some(true) {
        let tiles = plural(need, "tile");
        tr!(
            lang,
            "{needs} 필요하고, 남은 칸도 {need}개뿐입니다",
            "{needs} and has just {tiles} left"
        )
    } else if others > 0 && step.least > 0 {
        let tiles = plural(others, "covered tile");
        tr!(
            lang,
            "{needs} 필요하고, {name} 말고 닿은 닫힌 칸은 {others}개뿐입니다",
            "{needs} and has just {tiles} besides {name}"
        )
    } else if others > 0 {
        tr!(lang, "{needs} 필요하니, 그 일부에 더 많을 수는 없습니다", "{needs} and no more")
    } else {
        tr!(lang, "{needs} 필요합니다", "{needs}")
    }
}

fn mine_count_reason(lang: Lang, steps: &[Step], step: &Step, mines_left: usize) -> String {
    let mines = plural(mines_left, "mine");
    if mines_left == 0 {
        tr!(lang, "지뢰를 모두 찾았습니다", "No mines are left to find")
    } else if step.regions.is_empty() {
        tr!(
            lang,
            "남은 지뢰도 {mines_left}개, 남은 칸도 {mines_left}개입니다",
            "There are just as many tiles as the {mines} left"
        )
    } else {
        let names = region_names(lang, steps, step);
        let amount = amount_in_regions(lang, steps, step);
        tr!(
            lang,
            "남은 지뢰 {mines_left}개 중 {amount}가 {names}에 있습니다",
            "Of the {mines} left, {amount} must be in {names}"
        )
    }
}

/// Lists the letters of the regions that `step` cites, such as "A, B and C".
fn region_names(lang: Lang, steps: &[Step], step: &Step) -> String {
    let mut names = String::new();
    for (index, &region) in step.regions.iter().enumerate() {
        if index > 0 {
            let is_last = index + 1 == step.regions.len();
            names += if is_last { lang.pick(", ", " and ") } else { ", " };
        }
        names.push(letter(steps, region));
    }
    if step.regions.len() > 1 {
        names += lang.pick(" 전체", "");
    }
    names
}

/// Says how many mines the regions that `step` cites hold together.
fn amount_in_regions(lang: Lang, steps: &[Step], step: &Step) -> String {
    let regions: Vec<&Step> = step.regions.iter().map(|&region| &steps[region]).collect();
    let least = regions.iter().map(|region| region.least).sum();
    let most = regions.iter().map(|region| region.most).sum();
    // If a region has only an upper bound, the step relies on the upper bound of the total, even
    // though exact regions beside it give the total a lower bound too.
    let first_inexact = regions.iter().find(|region| !region.is_exact());
    let is_upper_bound = first_inexact.is_some_and(|region| region.least == 0);
    if is_upper_bound { amount(lang, 0, most) } else { amount(lang, least, most) }
}

/// Words a range of mines by one bound, which is the lower one unless that is 0.
fn amount(lang: Lang, least: usize, most: usize) -> String {
    if least == most {
        tr!(lang, "딱 {least}개", "exactly {least}")
    } else if least == 0 {
        tr!(lang, "많아야 {most}개", "at most {most}")
    } else {
        tr!(lang, "적어도 {least}개", "at least {least}")
    }
}
