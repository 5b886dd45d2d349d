//! The working of a guess, in the lessons on guessing.

use grid_core::{Lang, Pos, plural, tr};

use super::rough_percent;
use crate::lessons::{WEIGHT_OF_FEWER_MINES, Ways};

pub(crate) fn coin_toss(lang: Lang) -> String {
    tr!(lang, "이 두 칸은 끝까지 반반입니다.", "These two tiles are a coin toss.")
}

pub(crate) fn first_way_of_toss(lang: Lang) -> String {
    tr!(
        lang,
        "만약 ! 표시 칸이 지뢰이고 o 표시 칸이 안전하다고 해도, 어느 숫자와도 어긋나지 않습니다.",
        "Suppose that the tile marked ! is the mine, and the one marked o is safe. That fits the numbers."
    )
}

pub(crate) fn second_way_of_toss(lang: Lang) -> String {
    tr!(
        lang,
        "둘을 맞바꿔도 어긋나는 숫자가 없습니다.",
        "The other way round fits the numbers too."
    )
}

pub(crate) fn nothing_will_tell(lang: Lang) -> String {
    tr!(
        lang,
        "두 A 표시 칸 중 한쪽에만 닿는 칸 가운데 앞으로 열 칸이 없습니다. 그래서 기다려도 \
         구별할 수 없습니다.",
        "No tile that could still be opened touches just one of the two marked A, so waiting \
         will not tell them apart."
    )
}

pub(crate) fn no_coin_toss(lang: Lang) -> String {
    tr!(
        lang,
        "꺾쇠(>) 칸은 끝까지 반반인 칸이 아닙니다.",
        "The tile marked > is not part of a coin toss."
    )
}

pub(crate) fn why_no_coin_toss(lang: Lang, risk: f64) -> String {
    let chance = rough_percent(risk);
    if chance == rough_percent(0.5) {
        return tr!(
            lang,
            "지금은 반반쯤이지만, 다른 칸을 열다 보면 새 숫자로 알게 될 수 있습니다.",
            "Its chances are about even now, but a number that is opened later may settle it."
        );
    }
    tr!(
        lang,
        "이 칸이 지뢰일 확률은 50%가 아니라 {chance}입니다.",
        "Its chance of being a mine is {chance}, and not 50%."
    )
}

pub(crate) fn working(lang: Lang) -> String {
    tr!(lang, "이렇게 계산합니다.", "How to work it out.")
}

pub(crate) fn risks(lang: Lang, risk: f64) -> String {
    let chance = rough_percent(risk);
    tr!(
        lang,
        "꺾쇠(>) 칸이 지뢰일 확률은 {chance}입니다.",
        "The tile marked > has a {chance} chance of being a mine."
    )
}

pub(crate) fn opens(lang: Lang, chance: f64) -> String {
    let chance = rough_percent(chance);
    tr!(
        lang,
        "꺾쇠(>) 칸에서 둘레가 열릴 확률은 {chance}입니다.",
        "The tile marked > has a {chance} chance of opening an area."
    )
}

/// Describes the way with this `index`, whose tiles are marked as mines or as safe.
pub(crate) fn one_way(lang: Lang, ways: &Ways, index: usize) -> String {
    let number = index + 1;
    let count = ways.layouts.len();
    let way = tr!(
        lang,
        "{count}가지 경우 중 {number}번째: ! 표시 칸은 지뢰, o 표시 칸은 안전.",
        "Way {number} of {count}: a mine on each tile marked !, and none on those marked o."
    );
    let weight = if ways.weight(&ways.layouts[index]) == 1 {
        tr!(lang, "1점입니다.", "It gets 1 point.")
    } else {
        let fewer = ways.layouts[index].len();
        let more = fewer + 1;
        let mines = plural(fewer, "mine");
        tr!(
            lang,
            "지뢰가 {more}개인 경우도 있는데 이것은 {fewer}개뿐이라 {WEIGHT_OF_FEWER_MINES}점입니다.",
            "It has {mines} where a later way has {more}, so it gets {WEIGHT_OF_FEWER_MINES} points."
        )
    };
    format!("{way} {weight}")
}

pub(crate) fn near_risk(lang: Lang, ways: &Ways, tile: Pos) -> String {
    let total = ways.total_weight();
    let weights: Vec<String> = ways.layouts.iter().map(|it| ways.weight(it).to_string()).collect();
    let sum = weights.join("+");
    let with_mine = ways.weight_with_mine(tile);
    let chance = rough_percent(ways.risk(tile));
    tr!(
        lang,
        "모두 {sum} = {total}점이고, 그중 꺾쇠(>) 칸이 지뢰인 경우는 {with_mine}점입니다. 그래서 지뢰일 \
         확률은 {with_mine}/{total}, 곧 {chance}입니다.",
        "The ways have {sum} = {total} points. Those that put a mine on the tile marked > have \
         {with_mine}. So its chance is {with_mine} in {total}: {chance}."
    )
}

pub(crate) fn fewest_ways(lang: Lang) -> String {
    tr!(
        lang,
        "숫자에 닿은 칸 중에서 꺾쇠(>) 칸보다 확률이 낮은 칸은 없습니다.",
        "No tile beside the numbers has a lower chance than the one marked >."
    )
}

pub(crate) fn far_risk(lang: Lang, ways: &Ways) -> String {
    let left = ways.mines_left;
    let near = ways.near_mines();
    let far = ways.far_mines();
    let count = ways.far_tiles.len();
    let tiles = plural(count, "far tile");
    let chance = rough_percent(ways.far_risk());
    tr!(
        lang,
        "남은 지뢰 {left}개 중 {near}개쯤은 A 표시 칸에 있습니다. 나머지 {far}개가 꺾쇠(>) 칸 같은 \
         먼 칸 {count}개에 있으니 확률은 {chance}입니다.",
        "The tiles marked A hold about {near} of the {left} mines left. That leaves {far} for the \
         {tiles}, such as the one marked >: a chance of {chance}."
    )
}

/// Compares the safest tile beside the numbers with a far one.
pub(crate) fn lowest_chances(lang: Lang, ways: &Ways) -> String {
    let near = rough_percent(ways.risk(ways.safest_near_tile()));
    let far = rough_percent(ways.far_risk());
    tr!(
        lang,
        "숫자 옆에서 가장 낮은 확률은 {near}, 먼 칸은 {far}입니다.",
        "The lowest chance beside the numbers is {near}, and a far tile has {far}."
    )
}

/// Makes that comparison, and names the better tile.
pub(crate) fn near_or_far(lang: Lang, ways: &Ways) -> String {
    let chances = lowest_chances(lang, ways);
    tr!(lang, "{chances} 그래서 꺾쇠(>) 칸을 엽니다.", "{chances} So open the tile marked >.")
}

pub(crate) fn opening(lang: Lang, neighbours: usize, chance: f64) -> String {
    let chance = rough_percent(chance);
    tr!(
        lang,
        "꺾쇠(>) 칸의 둘레는 A 표시 칸 {neighbours}개입니다. 그중에 지뢰가 하나도 없어야 둘레가 \
         열리는데, 그 확률은 {chance}입니다.",
        "The tile marked > has {neighbours} neighbours, marked A. An area opens only if none is \
         a mine: a chance of {chance}."
    )
}

pub(crate) fn corner_has_fewer_neighbours(lang: Lang) -> String {
    tr!(
        lang,
        "구석은 둘레가 세 칸뿐이라 이보다 잘 열립니다.",
        "A corner has only 3 neighbours, so it opens an area more often than that."
    )
}

pub(crate) fn corner_is_best(lang: Lang, ways: &Ways) -> String {
    let chances = lowest_chances(lang, ways);
    tr!(
        lang,
        "{chances} 그러니 먼 칸 중에서도 꺾쇠(>) 칸 같은 구석을 여세요.",
        "{chances} So open a far tile, and among those a corner, such as the one marked >."
    )
}

/// Comes before a sentence about a tile that is not the answer.
pub(crate) fn to_compare(lang: Lang) -> &'static str {
    lang.pick("비교해 봅시다.", "To compare:")
}
