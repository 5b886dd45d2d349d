//! The words for the figures that players compare, and for the plan of the fewest clicks.

use grid_core::{Lang, tr};

use crate::figures::{BoardFigures, ClickUsage, Plan};
use crate::rules::{Clicks, GameStats, MoveKind};

/// `mines review --plan` lists this many clicks on a line.
const CLICKS_PER_LINE: usize = 4;

/// Lists the islands and both kinds of ZiNi, each with its name.
pub(super) fn board_figures(lang: Lang, figures: BoardFigures) -> Vec<String> {
    let BoardFigures { islands, zini, human_zini } = figures;
    vec![
        tr!(lang, "섬 {islands}", "islands {islands}"),
        format!("ZiNi {zini}"),
        tr!(lang, "사람식 ZiNi {human_zini}", "human ZiNi {human_zini}"),
    ]
}

/// Lists the number of clicks of each kind, with the kind's name.
pub(super) fn clicks_by_kind(lang: Lang, clicks: Clicks) -> Vec<String> {
    let Clicks { left, right, double } = clicks;
    vec![
        tr!(lang, "왼쪽 {left}", "left {left}"),
        tr!(lang, "오른쪽 {right}", "right {right}"),
        tr!(lang, "이웃 열기 {double}", "chords {double}"),
    ]
}

/// Lists the figures of play that rankings use, leaving out those that this game does not have.
pub(super) fn ranking_figures(lang: Lang, stats: &GameStats) -> Vec<String> {
    let mut figures = Vec::new();
    if let Some(correctness) = stats.correctness() {
        let percent = correctness * 100.0;
        figures.push(tr!(lang, "정확도 {percent:.0}%", "correctness {percent:.0}%"));
    }
    if let Some(throughput) = stats.throughput() {
        figures.push(tr!(lang, "처리량 {throughput:.2}", "throughput {throughput:.2}"));
    }
    if let Some(rqp) = stats.rqp() {
        figures.push(format!("RQP {rqp:.2}"));
    }
    if let Some(stnb) = stats.stnb() {
        figures.push(format!("STNB {stnb:.1}"));
    }
    if let Some(path) = stats.path {
        figures.push(tr!(lang, "이동 거리 {path:.0}", "path {path:.0}"));
    }
    figures
}

fn kinds_in_words(lang: Lang, clicks: Clicks) -> String {
    let Clicks { left, right, double } = clicks;
    tr!(
        lang,
        "열기 {left}, 깃발 {right}, 이웃 열기 {double}",
        "{left} to open, {right} to flag, {double} on numbers"
    )
}

/// Says how many clicks of each kind the plan takes.
pub(crate) fn fewest_clicks(lang: Lang, plan: &Plan) -> String {
    let mut clicks = Clicks::default();
    for click in plan.clicks() {
        clicks.add(click.kind);
    }
    let total = clicks.total();
    let kinds = kinds_in_words(lang, clicks);
    tr!(lang, "찾아낸 최소 클릭 {total}회: {kinds}", "Fewest clicks found: {total} ({kinds})")
}

/// Says how many clicks of each kind the player made.
pub(crate) fn own_clicks(lang: Lang, clicks: Clicks) -> String {
    let total = clicks.total();
    let kinds = kinds_in_words(lang, clicks);
    tr!(lang, "내 클릭 {total}회: {kinds}", "Your clicks: {total} ({kinds})")
}

/// Describes the click of `plan` that comes after `played` clicks.
pub(crate) fn next_click(lang: Lang, plan: &Plan, played: usize) -> String {
    let Some(click) = plan.clicks().get(played) else {
        return tr!(lang, "다 풀었습니다.", "The board is cleared.");
    };
    let number = played + 1;
    let total = plan.clicks().len();
    let kind = move_name(lang, click.kind);
    tr!(
        lang,
        "클릭 {number}/{total}: 꺾쇠(>) 칸에서 {kind}",
        "Click {number} of {total}: {kind} the tile marked >"
    )
}

/// Returns the lines that `mines review --plan` adds: the totals, and then every click.
pub(crate) fn plan_page(lang: Lang, plan: &Plan) -> Vec<String> {
    let mut clicks = Vec::new();
    for click in plan.clicks() {
        clicks.push(format!("{} {}", move_name(lang, click.kind), click.pos));
    }
    let mut lines = vec![fewest_clicks(lang, plan)];
    for row in clicks.chunks(CLICKS_PER_LINE) {
        lines.push(format!("  {}", row.join("; ")));
    }
    lines
}

/// Returns the lines under the map of the player's clicks: the totals, the key to the map's signs,
/// and the clicks that gained nothing.
pub(crate) fn click_usage(lang: Lang, usage: &ClickUsage, own: Clicks, plan: &Plan) -> [String; 3] {
    let ClickUsage { unused_flags, useless_opens, idle_clicks, .. } = usage;
    let own = own.total();
    let fewest = plan.clicks().len();
    [
        tr!(
            lang,
            "내 클릭은 {own}회, 판 전체의 최소 클릭은 {fewest}회입니다.",
            "Your clicks: {own}. The fewest for the whole board: {fewest}."
        ),
        tr!(
            lang,
            "+ 도움이 된 클릭   x 얻은 것이 없는 클릭",
            "+ a click that gained something   x one that did not"
        ),
        tr!(
            lang,
            "쓰지 않은 깃발 {unused_flags}   3BV를 풀지 못한 열기 {useless_opens}   \
             헛클릭 {idle_clicks}",
            "flags no chord used {unused_flags}   opens that cleared no 3BV {useless_opens}   \
             idle clicks {idle_clicks}"
        ),
    ]
}

pub(crate) fn move_name(lang: Lang, kind: MoveKind) -> &'static str {
    match kind {
        MoveKind::Open => lang.pick("열기", "open"),
        MoveKind::Flag | MoveKind::FlagChord => lang.pick("깃발", "flag"),
        MoveKind::Chord => lang.pick("이웃 열기", "chord"),
    }
}
