//! The words on screen, each in Korean and English.

use grid_core::{Help, Lang};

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
