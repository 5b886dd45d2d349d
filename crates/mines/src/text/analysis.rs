//! A position drawn with its odds, for a person to read.

use grid_core::{Lang, Pos, tr};

use super::{percent, whole_percent};
use crate::solver::{Odds, Position};

/// The most columns of tiles that fit 80 columns of text. Wider fields are drawn in bands.
const WIDEST_BAND: usize = 18;

/// The most tiles that are listed by place.
const LONGEST_LIST: usize = 8;

pub(crate) fn page(lang: Lang, position: &Position, odds: &Odds, best: Option<Pos>) -> String {
    let (size, mines) = (position.numbers.size(), position.mines);
    let mut lines = vec![tr!(
        lang,
        "{size}, 지뢰 {mines}   o 안전, * 지뢰, % 지뢰일 확률",
        "{size}, mines {mines}   o safe, * mine, % chance of a mine"
    )];
    let cell = |pos: Pos| match (position.numbers[pos], odds.risks[pos]) {
        (Some(number @ 1..), _) => format!("{number:>3} "),
        (_, None) => "    ".to_owned(),
        (_, Some(0.0)) => "  o ".to_owned(),
        (_, Some(1.0)) => "  * ".to_owned(),
        (_, Some(risk)) => format!("{:>3}%", whole_percent(risk)),
    };
    let columns: Vec<usize> = (0..size.width).collect();
    for band in columns.chunks(size.width.div_ceil(size.width.div_ceil(WIDEST_BAND))) {
        let ruler: String = band.iter().map(|x| format!("{x:>4}")).collect();
        lines.extend([format!("    {ruler}"), format!("    +{}", "-".repeat(ruler.len()))]);
        for y in 0..size.height {
            let row: String = band.iter().map(|&x| cell(Pos::new(x, y))).collect();
            lines.push(format!("{y:>3} |{}", row.trim_end()));
        }
    }
    lines.push(format!("{}: {}", lang.pick("안전한 칸", "Safe"), list(lang, odds, 0.0)));
    lines.push(format!("{}: {}", lang.pick("지뢰", "Mines"), list(lang, odds, 1.0)));
    if let Some((best, Some(risk))) = best.map(|best| (best, odds.risks[best].map(percent))) {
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

fn list(lang: Lang, odds: &Odds, risk: f64) -> String {
    let places: Vec<_> =
        odds.tiles_at(risk).take(LONGEST_LIST).map(|pos| pos.to_string()).collect();
    match (places.join(" "), odds.tiles_at(risk).count() - places.len()) {
        (places, _) if places.is_empty() => lang.pick("확실한 칸 없음", "none certain").to_owned(),
        (places, 0) => places,
        (places, more) => tr!(lang, "{places} 외 {more}칸", "{places} and {more} more"),
    }
}
