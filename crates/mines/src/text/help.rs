//! The paragraphs at the top of each page's help.

use grid_core::Lang;

pub(crate) fn game(lang: Lang) -> &'static str {
    lang.pick(
        "지뢰가 없는 칸을 모두 열면 이깁니다. 숫자는 둘레 여덟 칸에 있는 지뢰의 수입니다. \
         처음 여는 칸은 안전합니다. 깃발을 다 꽂은 숫자를 다시 열면 나머지 이웃이 열립니다(이웃 열기). \
         힌트는 안전한 칸을, 없으면 가장 좋은 추측을 알려 줍니다. \
         힌트, 확률, 무르기를 쓴 판은 기록에 오르지 않습니다.\n\
         작은 칸에서는  . 닫힌 칸   F 깃발   * 지뢰   X 틀린 깃발\n\
         3BV: 이웃 열기 없는 최소 클릭 수",
        "Open every tile that is not a mine. A number counts the mines in the eight tiles around \
         it. The first tile is safe. Open a number whose flags are all placed to open its other \
         neighbours (a chord). A tip shows a safe tile, or else the best guess. \
         After a tip, the odds or an undo, a game sets no record.\n\
         On the smallest tiles:  . covered   F flag   * mine   X wrong flag\n\
         3BV is the fewest clicks that clear a board with no chord.",
    )
}

pub(crate) fn lesson(lang: Lang) -> &'static str {
    lang.pick(
        "예제를 본 뒤 문제를 풉니다. 운으로 맞힌 것은 정답이 아닙니다. 틀리면 그 칸을 설명하고, \
         같은 문제를 다시 풉니다.\n\
         설명에서 꺾쇠(>)는 지금 말하는 칸, [1]은 강조된 숫자, A와 B는 칸의 묶음, o는 안전한 칸, \
         !는 지뢰입니다. 판 번호는 문제마다 다른 번호, 9x9는 판의 크기입니다. 판 위의 얼굴은 이기면 바뀝니다.",
        "After the examples come exercises. A lucky guess is not a right answer. A wrong tile is \
         explained, and then you try again.\n\
         In an explanation, > marks the tile that it is about, [1] is a highlighted number, A and \
         B are groups of tiles, o is safe and ! is a mine. A seed is the number of an exercise, and 9x9 a board's size. The face above it changes when you win.",
    )
}

pub(crate) fn autoplay(lang: Lang) -> &'static str {
    lang.pick(
        "자동 풀이가 힌트대로 둡니다. 열린 숫자만 보고 판단합니다.\n\
         3BV는 이웃 열기 없이 판을 푸는 최소 클릭 수이고, 효율은 클릭 한 번에 푼 3BV입니다.",
        "The solver plays its own tips. It sees nothing but the open numbers.\n\
         3BV is the fewest clicks that clear the board one tile or area at a time, and efficiency is \
         the 3BV cleared for each click.",
    )
}

pub(crate) fn plan(lang: Lang) -> &'static str {
    lang.pick(
        "지뢰 위치를 다 알 때 이 판을 가장 적게 클릭해 푸는 방법입니다. \
         이웃 열기는 숫자를 다시 열어 그 이웃을 한꺼번에 여는 것이고, 3BV는 그것 없이 필요한 클릭 수입니다.\n\
         내 클릭에서 +는 3BV를 풀었거나 이웃 열기에 쓰인 클릭이고, x는 그렇지 않은 클릭입니다. \
         두 번 이상 클릭한 칸에는 두 개가 붙습니다.",
        "The fewest clicks that a search finds for this board, with the mines known. \
         A chord opens all of a number's neighbours, and 3BV is the clicks needed with none.\n\
         Among your clicks, + cleared some 3BV or served a chord, and x did not. \
         A tile that was clicked more than once has two signs.",
    )
}
