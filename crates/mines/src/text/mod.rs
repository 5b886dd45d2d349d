//! The words on screen, each in Korean and English.

pub(crate) mod analysis;
pub(crate) mod figures;
pub(crate) mod review;
pub(crate) mod tips;

use grid_core::{Help, Lang, Pos, tr};

/// A chance to a tenth of a percent, which is 0% or 100% only if it is certain.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", chance * 100.0),
        _ => format!("{:.1}%", (chance * 100.0).clamp(0.1, 99.9)),
    }
}

/// Likewise in whole percents, for a chance that is not certain.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

pub(crate) fn mines_left(lang: Lang, left: isize) -> String {
    tr!(lang, "지뢰 {left}", "Mines {left}")
}

pub(crate) fn clock(lang: Lang, seconds: u64) -> String {
    tr!(lang, "시간 {seconds}", "Time {seconds}")
}

pub(crate) fn no_guess(lang: Lang) -> &'static str {
    lang.pick("추측 없음", "no-guess")
}

pub(crate) fn keys_in_play(lang: Lang) -> &'static str {
    lang.pick("공백 열기  f 깃발  t 힌트  o 확률", "Space open  f flag  t tip  o odds")
}

pub(crate) fn keys_in_replay(lang: Lang) -> &'static str {
    lang.pick("t 힌트  o 확률", "t tip  o odds")
}

pub(crate) fn keys_at_the_end(lang: Lang, is_replay: bool) -> &'static str {
    match is_replay {
        true => lang.pick("v 복기", "v review"),
        false => lang.pick("n 새 판  u 무르기  v 복기", "n new  u undo  v review"),
    }
}

pub(crate) fn keys_in_review(lang: Lang) -> &'static str {
    lang.pick("v 판으로 돌아가기  w s 스크롤", "v back to the field  w s scroll")
}

pub(crate) fn tip_again(lang: Lang) -> &'static str {
    lang.pick("t 한 번 더: 그대로 두기", "t again plays it")
}

pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각 중...", "Thinking...")
}

pub(crate) fn no_board_found(lang: Lang) -> &'static str {
    lang.pick(
        "이 칸에서 시작해 추측 없이 풀리는 판을 찾지 못했습니다. 다른 칸을 열거나 지뢰를 줄이세요.",
        "No board that needs no guess was found from this tile. Try another tile, or fewer mines.",
    )
}

pub(crate) fn risk_of(lang: Lang, pos: Pos, risk: f64, exact: bool) -> String {
    let chance = percent(risk);
    match risk {
        0.0 => tr!(lang, "{pos}: 안전 (지뢰일 확률 0%)", "{pos}: safe (0% chance of a mine)"),
        _ if exact || risk == 1.0 => {
            tr!(lang, "{pos}: 지뢰일 확률 {chance}", "{pos}: {chance} chance of a mine")
        }
        _ => tr!(
            lang,
            "{pos}: 지뢰일 확률 약 {chance} (추정)",
            "{pos}: about {chance} chance of a mine (estimate)"
        ),
    }
}

/// What the two ends of the odds' scale are called.
pub(crate) fn safe_and_mine(lang: Lang) -> (&'static str, &'static str) {
    lang.pick(("안전", "지뢰"), ("safe", "mine"))
}

pub(crate) fn defeat(lang: Lang) -> &'static str {
    lang.pick("펑!", "Boom!")
}

/// The title and the message, as the original has them.
pub(crate) fn victory(lang: Lang) -> (&'static str, &'static str) {
    lang.pick(
        ("승리!", "지뢰를 다찾았습니다.  승리!"),
        ("Victory!", "You found all the mines.  Victory!"),
    )
}

pub(crate) fn help(lang: Lang) -> Help {
    let rules = lang.pick(
        "지뢰가 없는 칸을 모두 열면 이깁니다. 숫자는 둘레 여덟 칸에 있는 지뢰의 수입니다. \
         처음 여는 칸은 안전합니다. 깃발을 다 꽂은 숫자를 다시 열면 나머지 이웃이 열립니다. \
         힌트, 확률, 무르기를 쓴 판은 기록에 오르지 않습니다.\n\
         . 닫힌 칸   F 깃발   * 지뢰   X 틀린 깃발",
        "Open every tile that is not a mine. A number counts the mines in the eight tiles around \
         it. The first tile is safe. Open a number whose flags are all placed to open its other \
         neighbours. A tip, the odds or an undo makes the game practice.\n\
         . covered   F flag   * mine   X wrong flag",
    );
    let odds =
        ("o", lang.pick("칸마다 지뢰일 확률 보기", "odds: each tile's chance of being a mine"));
    let review = ("v", lang.pick("끝난 판 복기", "review a game that has ended"));
    let keys = vec![
        lang.pick(("방향키  wasd  hjkl", "이동"), ("Arrows  wasd  hjkl", "move")),
        (
            "Home End PgUp PgDn",
            lang.pick(
                "한 화면씩 이동 (휠도 됩니다)",
                "move by a screenful (the wheel scrolls too)",
            ),
        ),
        lang.pick(
            ("공백  Enter", "열기 (왼쪽 버튼; 가운데 버튼은 이웃 열기)"),
            ("Space  Enter", "open (left button; the middle one opens neighbours)"),
        ),
        ("f", lang.pick("깃발 (오른쪽 버튼)", "flag (right button)")),
        (
            "t",
            lang.pick(
                "힌트와 그 이유; 한 번 더 누르면 그대로 둡니다",
                "tip, with its reason; again to play it",
            ),
        ),
        odds,
        review,
    ];
    let select = ("wasd  hjkl", lang.pick("칸 고르기", "select a tile"));
    let tip = ("t", lang.pick("이 장면의 힌트", "tip for this step"));
    Help { rules, keys, keys_in_replay: vec![select, odds, tip, review] }
}

/// What a replay says before a marked move.
pub(crate) fn next_move(lang: Lang) -> &'static str {
    lang.pick("다음 수: ", "Next: ")
}
