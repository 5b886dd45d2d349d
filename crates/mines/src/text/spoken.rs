//! The words for a player who cannot see the board.

use grid_core::{Description, Lang, Outcome, Pos, Rules, Words, plural, tr};

use super::percent;
use super::places::list_of;
use crate::rules::{Game, Tile};
use crate::solver::OddsAndGuess;

pub(crate) const NAME: Words = ["지뢰 찾기", "Minesweeper"];
const SAFE: Words = ["안전", "safe"];
const MINE: Words = ["지뢰", "mine"];
pub(crate) const SHOWN_SAFE: Words = ["안전으로 표시", "shown as safe"];
pub(crate) const SHOWN_AS_MINE: Words = ["지뢰로 표시", "shown as a mine"];
pub(crate) const ODDS_OFF: Words = ["확률을 껐습니다", "Odds off"];
pub(crate) const PUZZLES: Words = ["퍼즐", "Puzzles"];
pub(crate) const QUESTION_MARK: Words = ["물음표", "question mark"];
pub(crate) const USEFUL_CLICK: Words = ["도움이 된 클릭", "useful click"];
pub(crate) const WASTED_CLICK: Words = ["얻은 것이 없는 클릭", "wasted click"];

pub(crate) fn board_size(lang: Lang, game: &Game) -> String {
    let size = game.size();
    let rows = plural(size.height, "row");
    let columns = plural(size.width, "column");
    lang.pick(format!("{}행 {}열 판", size.height, size.width), format!("{rows}, {columns}"))
}

/// Names the tile at `pos` as it shows. The end of the game reveals the mines.
pub(crate) fn tile(lang: Lang, game: &Game, pos: Pos) -> String {
    let is_over = game.outcome() != Outcome::Unfinished;
    let is_flagged = game.tile(pos) == Tile::Flagged;
    let words = match game.number(pos) {
        Some(0) => ["빈칸", "empty"],
        Some(number) => return number.to_string(),
        None if is_flagged && is_over && !game.is_mine(pos) => ["틀린 깃발", "wrong flag"],
        None if is_flagged => ["깃발", "flag"],
        None if is_over && game.is_mine(pos) => MINE,
        None => ["닫힘", "covered"],
    };
    lang.of(words).to_owned()
}

/// Counts the covered tiles and the flags around a number. It is empty for any other tile.
pub(crate) fn around(lang: Lang, game: &Game, pos: Pos) -> String {
    if game.number(pos).is_none_or(|number| number == 0) {
        return String::new();
    }
    let count =
        |tile: Tile| game.size().neighbours(pos).filter(|&it| game.tile(it) == tile).count();
    let covered = count(Tile::Covered);
    let flag_count = count(Tile::Flagged);
    if flag_count == 0 {
        return tr!(lang, "둘레에 닫힌 칸 {covered}개", "{covered} covered around");
    }
    let flags = plural(flag_count, "flag");
    if covered == 0 {
        return tr!(
            lang,
            "둘레에 깃발 {flag_count}개, 닫힌 칸은 없음",
            "{flags} and nothing covered around"
        );
    }
    tr!(
        lang,
        "둘레에 닫힌 칸 {covered}개와 깃발 {flag_count}개",
        "{covered} covered and {flags} around"
    )
}

pub(crate) fn group(lang: Lang, letter: char) -> String {
    tr!(lang, "{letter} 묶음", "group {letter}")
}

pub(crate) fn risk(lang: Lang, chance: f64) -> String {
    if chance == 0.0 {
        return lang.of(SAFE).to_owned();
    }
    let chance = percent(chance);
    tr!(lang, "위험 {chance}", "risk {chance}")
}

pub(crate) fn mines_left(lang: Lang, game: &Game) -> String {
    let count = game.mines_left();
    tr!(lang, "남은 지뢰 {count}개", "Mines left: {count}")
}

pub(crate) fn tiles_covered(lang: Lang, game: &Game) -> String {
    let count = game.size().positions().filter(|&pos| game.tile(pos) == Tile::Covered).count();
    tr!(lang, "닫힌 칸 {count}개", "Covered: {count}")
}

/// Says how `game` differs from what it was `before`.
pub(crate) fn change(lang: Lang, before: &Game, game: &Game) -> String {
    if let Some(mine) = game.exploded_mine() {
        return format!("{}, {}", lang.of(MINE), Description::place(lang, mine));
    }
    let opened = open_only_in(game, before);
    let covered_count = open_only_in(before, game).len();
    let opened_count = opened.len();
    let mines_left = mines_left(lang, game);
    if let [pos] = opened[..] {
        let place = Description::place(lang, pos);
        let tile = tile(lang, game, pos);
        let around = around(lang, game, pos);
        tr!(lang, "{tile}, 열림, {place}  {around}", "{tile}, opened, {place}  {around}")
    } else if opened_count > 0 {
        let what = opened_tiles(lang, game, &opened);
        tr!(lang, "{opened_count}칸을 열었습니다\n{what}", "Opened {opened_count} tiles\n{what}")
    } else if covered_count > 0 {
        let tiles = plural(covered_count, "tile");
        tr!(lang, "{covered_count}칸을 다시 닫았습니다", "Covered {tiles} again")
    } else if game.mines_left() < before.mines_left() {
        tr!(lang, "깃발을 꽂았습니다\n{mines_left}", "Flagged\n{mines_left}")
    } else if game.mines_left() > before.mines_left() {
        tr!(lang, "깃발을 뺐습니다\n{mines_left}", "Flag taken off\n{mines_left}")
    } else {
        String::new()
    }
}

/// Gives each of a few `opened` tiles, or else the rows and the columns that they span.
fn opened_tiles(lang: Lang, game: &Game, opened: &[Pos]) -> String {
    const MAX_LISTED: usize = 3;
    if opened.len() <= MAX_LISTED {
        let describe =
            |&pos: &Pos| format!("{}, {}", tile(lang, game, pos), Description::place(lang, pos));
        return opened.iter().map(describe).collect::<Vec<_>>().join("\n");
    }
    let rows = span(lang, opened.iter().map(|pos| pos.y + 1).collect(), ["행", "row"]);
    let columns = span(lang, opened.iter().map(|pos| pos.x + 1).collect(), ["열", "column"]);
    format!("{rows}, {columns}")
}

/// Words the range of `numbers`, as in `rows 2 to 5`.
fn span(lang: Lang, numbers: Vec<usize>, noun: Words) -> String {
    let noun = lang.of(noun);
    let first = numbers.iter().min().copied().unwrap_or_default();
    let last = numbers.iter().max().copied().unwrap_or_default();
    if first == last {
        return tr!(lang, "{first}{noun}", "{noun} {first}");
    }
    tr!(lang, "{first}{noun}부터 {last}{noun}", "{noun}s {first} to {last}")
}

/// Lists the tiles that are open in `game` and not in `other`.
fn open_only_in(game: &Game, other: &Game) -> Vec<Pos> {
    let is_wanted = |&pos: &Pos| game.number(pos).is_some() && other.number(pos).is_none();
    game.size().positions().filter(is_wanted).collect()
}

/// Sums up the odds. Each tile's own risk is said with that tile.
pub(crate) fn odds(lang: Lang, shown: &OddsAndGuess) -> String {
    let odds = &shown.odds;
    let safe_tiles: Vec<Pos> = odds.safe_tiles().collect();
    if !safe_tiles.is_empty() {
        let places = list_of(lang, &safe_tiles);
        return tr!(lang, "안전한 칸: {places}", "Safe: {places}");
    }
    let Some(best) = shown.best else { return String::new() };
    let place = Description::place(lang, best);
    let risk = risk(lang, odds.risks[best].unwrap_or_default());
    tr!(lang, "최선의 추측: {place}, {risk}", "Best guess: {place}, {risk}")
}

pub(crate) fn step_number(lang: Lang, number: usize, count: usize) -> String {
    tr!(lang, "설명 {count}개 중 {number}번째.", "Step {number} of {count}.")
}

pub(crate) fn moment_number(lang: Lang, number: usize, count: usize) -> String {
    tr!(lang, "장면 {count}개 중 {number}번째", "Moment {number} of {count}")
}

/// Returns the first paragraph of a page's help. Those after it explain the marks.
pub(crate) fn without_legend(help: &'static str) -> &'static str {
    help.lines().next().unwrap_or_default()
}
