//! The words on screen that all games share.

use crate::{Lang, Size, tr};

type Keys = Vec<(&'static str, &'static str)>;

pub(super) fn seed(lang: Lang, seed: u64) -> String {
    tr!(lang, "시드 {seed}", "seed {seed}")
}

pub(super) fn daily(lang: Lang, seed: u64) -> String {
    tr!(lang, "오늘의 판, 시드 {seed}", "daily, seed {seed}")
}

pub(super) fn given_board(lang: Lang) -> &'static str {
    lang.pick("지정한 판", "given board")
}

pub(super) fn help_key(lang: Lang) -> &'static str {
    lang.pick("? 도움말", "? help")
}

pub(super) fn close_help(lang: Lang) -> &'static str {
    lang.pick("Esc: 게임으로 돌아가기", "Esc: back to the game")
}

pub(super) fn paused(lang: Lang) -> &'static str {
    lang.pick("일시 정지\n\np 키를 누르면 계속합니다.", "Paused\n\nPress p to go on.")
}

/// The size comes first, so that the tiniest window still shows it.
pub(super) fn too_small(lang: Lang, needs: Size, has: Size) -> String {
    tr!(
        lang,
        "{needs} 필요\n창이 너무 작습니다 (지금 {has}).",
        "Needs {needs}\nThe window is too small (now {has})."
    )
}

pub(super) fn shared_keys(lang: Lang, undo: bool) -> Keys {
    let mut keys = vec![
        ("n", lang.pick("새 판", "deal again")),
        (
            "p",
            lang.pick(
                "일시 정지: 시계를 멈추고 판을 가립니다",
                "pause: stop the clock and hide the board",
            ),
        ),
    ];
    if undo {
        keys.insert(0, ("u  r", lang.pick("무르기, 다시 하기", "undo, redo")));
    }
    [keys, leaving_keys(lang)].concat()
}

pub(super) fn replay_keys(lang: Lang) -> Keys {
    let keys = vec![
        (lang.pick("공백  p", "Space  p"), lang.pick("재생, 멈춤", "play, pause")),
        (
            lang.pick("왼쪽  오른쪽", "Left  Right"),
            lang.pick("한 수 뒤로, 앞으로", "one step back, forward"),
        ),
        (
            "+  -",
            lang.pick("빠르게, 느리게 (위, 아래 키도 됩니다)", "faster, slower (Up and Down too)"),
        ),
        ("Home  End", lang.pick("처음으로, 끝으로", "to the start, to the end")),
        ("n  b", lang.pick("표시된 다음 장면, 이전 장면", "next marked moment, the one before")),
    ];
    [keys, leaving_keys(lang)].concat()
}

fn leaving_keys(lang: Lang) -> Keys {
    vec![
        ("?  F1", lang.pick("이 도움말", "this help")),
        ("q  Esc  Ctrl-C", lang.pick("종료", "quit")),
        ("Ctrl-Z  Ctrl-L", lang.pick("셸로 잠시 나가기, 화면 다시 그리기", "suspend, redraw")),
    ]
}

pub(super) fn replay_state(lang: Lang, playing: bool) -> &'static str {
    if playing { lang.pick("재생", "replay") } else { lang.pick("멈춤", "paused") }
}

pub(super) fn replay_hint(lang: Lang, has_moments: bool) -> String {
    let next = if has_moments { lang.pick("n 장면  ", "n next  ") } else { "" };
    tr!(
        lang,
        "공백 재생  좌우 한 수  +- 속도  {next}? 도움말",
        "Space play  Arrows step  +- speed  {next}? help"
    )
}
