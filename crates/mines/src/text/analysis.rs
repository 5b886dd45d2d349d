//! What `analyze` and `autoplay` print for a person to read.

use grid_core::{Lang, Pos, tr};

use super::{percent, whole_percent};
use crate::autoplay::SeriesResult;
use crate::rules::FirstTileRule;
use crate::solver::{Odds, Position};

/// The most columns of tiles that fit 80 columns of text. Wider fields are drawn in bands.
const MAX_BAND_WIDTH: usize = 18;

/// The most tiles that a list names one by one.
const MAX_LISTED_TILES: usize = 8;

/// Returns the position drawn with its odds, followed by its certain tiles and the `best` move.
pub(crate) fn page(lang: Lang, position: &Position, odds: &Odds, best: Option<Pos>) -> String {
    let size = position.numbers.size();
    let mines = position.mines;
    let mut lines = vec![tr!(
        lang,
        "{size}, 지뢰 {mines}   o 안전, * 지뢰, % 지뢰일 확률",
        "{size}, mines {mines}   o safe, * mine, % chance of a mine"
    )];
    lines.extend(field_lines(position, odds));

    let safe_tiles = tile_list(lang, odds.safe_tiles());
    lines.push(tr!(lang, "안전한 칸: {safe_tiles}", "Safe: {safe_tiles}"));
    let mine_tiles = tile_list(lang, odds.mine_tiles());
    lines.push(tr!(lang, "지뢰: {mine_tiles}", "Mines: {mine_tiles}"));
    if let Some(best) = best
        && let Some(risk) = odds.risks[best]
    {
        let risk = percent(risk);
        lines.push(tr!(lang, "최선의 수: {best} (위험 {risk})", "Best move: {best} (risk {risk})"));
    }
    if !odds.exact {
        lines.push(tr!(
            lang,
            "너무 복잡해 다 세지 못했습니다. o와 *는 증명된 것이고, 확률은 추정입니다.",
            "Too tangled to count: o and * are proved, and the chances are estimates."
        ));
    }
    lines.join("\n") + "\n\n"
}

/// Draws the field in bands of about equal width, each under a ruler of column numbers.
fn field_lines(position: &Position, odds: &Odds) -> Vec<String> {
    let size = position.numbers.size();
    let band_count = size.width.div_ceil(MAX_BAND_WIDTH);
    let band_width = size.width.div_ceil(band_count);
    let columns: Vec<usize> = (0..size.width).collect();
    let mut lines = Vec::new();
    for band in columns.chunks(band_width) {
        let ruler: String = band.iter().map(|x| format!("{x:>4}")).collect();
        lines.push(format!("    {ruler}"));
        lines.push(format!("    +{}", "-".repeat(ruler.len())));
        for y in 0..size.height {
            let row: String = band.iter().map(|&x| cell(position, odds, Pos::new(x, y))).collect();
            lines.push(format!("{y:>3} |{}", row.trim_end()));
        }
    }
    lines
}

/// Draws one tile, four columns wide.
fn cell(position: &Position, odds: &Odds, pos: Pos) -> String {
    if let Some(number) = position.numbers[pos]
        && number > 0
    {
        return format!("{number:>3} ");
    }
    match odds.risks[pos] {
        None => "    ".to_owned(),
        Some(0.0) => "  o ".to_owned(),
        Some(1.0) => "  * ".to_owned(),
        Some(risk) => format!("{:>3}%", whole_percent(risk)),
    }
}

/// Names the first few `tiles`, and says how many more there are.
fn tile_list(lang: Lang, mut tiles: impl Iterator<Item = Pos>) -> String {
    let first_few = tiles.by_ref().take(MAX_LISTED_TILES);
    let names: Vec<String> = first_few.map(|pos| pos.to_string()).collect();
    if names.is_empty() {
        return lang.pick("확실한 칸 없음", "none certain").to_owned();
    }
    let names = names.join(" ");
    let more = tiles.count();
    if more == 0 { names } else { tr!(lang, "{names} 외 {more}칸", "{names} and {more} more") }
}

/// Returns the line that says how often the solver won.
pub(crate) fn series_summary(lang: Lang, result: &SeriesResult) -> String {
    let SeriesResult { spec, rule, seed, games, wins } = result;
    let promise = match rule {
        FirstTileRule::Safe => lang.pick("첫 칸만 안전", "safe first tile"),
        FirstTileRule::Empty => lang.pick("첫 칸은 빈칸", "empty first tile"),
    };
    let rate = result.win_rate() * 100.0;
    let [low, high] = result.confidence_interval().map(|end| end * 100.0);
    tr!(
        lang,
        "{spec}, {promise}, 판 번호 {seed}: {games}판 중 {wins}승, {rate:.2}% (95% 구간 {low:.2}% ~ {high:.2}%)",
        "{spec}, {promise}, seed {seed}: won {wins} of {games}, {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"
    )
}
