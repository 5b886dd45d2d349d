//! The few paragraphs beside the board of each lesson.

use grid_core::Words;

use crate::lessons::{GuessIdea, SpeedIdea, Topic};
use crate::proof::Pattern;

/// Returns a few short paragraphs, one to a line. They must fit the sidebar.
pub(crate) fn introduction(topic: Topic) -> Words {
    match topic {
        Topic::Rules => [
            "닫힌 칸(.) 몇 개에는 지뢰가 숨어 있습니다. 나머지 칸을 모두 열면 이깁니다.\n\
             열린 칸의 숫자는 그 둘레 여덟 칸에 있는 지뢰의 수입니다. 숫자가 없으면 0이고, 둘레가 저절로 열립니다.\n\
             깃발(F)은 찾아낸 지뢰에 꽂아 두는 표시입니다. 판 위쪽의 '지뢰'는 지뢰 수에서 깃발 수를 뺀 값입니다.",
            "Some covered tiles (.) hide mines. Open all the others to win.\n\
             An open tile's number counts the mines in the eight tiles around it. No number means none, and then those tiles open by themselves.\n\
             A flag (F) marks a mine that you have found. The top of the board counts those with no flag yet.",
        ],
        Topic::Pattern(Pattern::OneOne) => [
            "1 두 개가 나란히 있습니다. 첫째 1에 닿은 닫힌 칸이 모두 둘째 1에도 닿습니다.\n\
             첫째 1의 지뢰가 곧 둘째 1의 지뢰입니다. 그래서 둘째 1의 나머지 칸은 안전합니다.\n\
             판의 가장자리부터 찾아보세요.",
            "Two 1s stand side by side. Every covered tile that touches the first also touches the second.\n\
             So the first one's mine is also the second one's mine. The second one's other tiles are safe.\n\
             Look at the edges of the board first.",
        ],
        Topic::Pattern(Pattern::OneTwo) => [
            "1과 2가 나란히 있습니다. 둘이 함께 닿는 칸에는 지뢰가 하나까지만 들어갑니다.\n\
             2에는 하나가 더 필요합니다. 2에만 닿는 칸이 하나뿐이면 그 칸이 지뢰입니다.\n\
             그때 1에만 닿는 칸은 안전합니다.",
            "A 1 stands beside a 2. The tiles that touch both can hold only one mine.\n\
             The 2 needs one more. If it has just one other tile, that tile is a mine.\n\
             Then the 1's other tiles are safe.",
        ],
        Topic::Pattern(Pattern::OneTwoOne) => [
            "일렬로 늘어선 닫힌 칸(벽)을 따라 1, 2, 1이 놓여 있습니다. 1-2를 양쪽에서 한 번씩 쓰면 됩니다.\n\
             지뢰는 각 1과 마주 보는 닫힌 칸에 있습니다. 2와 마주 보는 칸은 안전합니다.",
            "A 1, a 2 and a 1 stand along a wall of covered tiles. That is a 1-2 from both ends.\n\
             In the wall, the tile that faces each 1 squarely is a mine. The one that faces the 2 is safe.",
        ],
        Topic::Pattern(Pattern::OneTwoTwoOne) => [
            "일렬로 늘어선 닫힌 칸(벽)을 따라 1, 2, 2, 1이 놓여 있습니다. 이것도 1-2를 양쪽에서 쓰면 됩니다.\n\
             지뢰는 각 2와 마주 보는 닫힌 칸에 있습니다. 1과 마주 보는 칸은 안전합니다.",
            "A 1, two 2s and a 1 stand along a wall of covered tiles. This too is a 1-2 from both ends.\n\
             In the wall, the tile that faces each 2 squarely is a mine. Those that face the 1s are safe.",
        ],
        Topic::Pattern(_) => [
            "숫자 하나를 골라 둘레를 세어 보세요. 대각선까지 여덟 칸이 그 숫자에 '닿은' 칸입니다.\n\
             깃발이 그 숫자만큼 있으면, 나머지 칸은 모두 안전합니다.\n\
             닫힌 칸과 깃발을 합쳐 그 숫자만큼이면, 닫힌 칸은 모두 지뢰입니다.",
            "Pick a number, and count what is around it. It touches eight tiles, the diagonal ones too.\n\
             Does it have all its flags? Then its other tiles are safe.\n\
             Does it have just as many covered tiles as it still needs? Then they are all mines.",
        ],
        Topic::Reduction => [
            "숫자에서 둘레의 깃발 수를 빼세요. 깃발 하나에 닿은 3은 2와 같습니다.\n\
             그러면 아는 모양이 나타납니다. 깃발에 하나씩 닿은 2-3-2는 1-2-1입니다.",
            "Take each number's flags off it. A 3 that touches one flag is really a 2.\n\
             Then the patterns you know appear. A 2-3-2 with one flag each is a 1-2-1.",
        ],
        Topic::Holes => [
            "일렬로 늘어선 닫힌 칸(벽) 가운데 한 칸만 열려 있습니다. 이것이 구멍입니다. 구멍 앞의 숫자는 구멍 양옆의 두 칸에만 닿습니다.\n\
             두 숫자에 필요한 지뢰 수가 같으면 1-1입니다. 구멍 뒤쪽 칸은 모두 안전합니다.",
            "A hole is one open tile in a wall of covered tiles. The number just outside it touches only the hole's two sides.\n\
             If the two numbers need the same, this is a 1-1. The tiles deeper in the wall that touch the hole are safe.",
        ],
        Topic::Corners => [
            "모퉁이의 숫자는 다섯 칸에 닿습니다. 양쪽에 두 칸씩, 그리고 꼭짓점 한 칸입니다.\n\
             1-3-1: 양쪽에 많아야 하나씩 있습니다. 그래서 꼭짓점은 지뢰입니다.\n\
             2-2-2: 양쪽에 적어도 하나씩 있습니다. 그래서 꼭짓점은 안전하고, 양 끝의 2에만 닿는 칸은 지뢰입니다.",
            "A number at a corner touches five tiles: two on each side, and the corner tile.\n\
             1-3-1: each side holds at most one mine. So the corner tile is a mine.\n\
             2-2-2: each side holds at least one. So the corner tile is safe, and each outer 2's third tile is a mine.",
        ],
        Topic::Chains => [
            "어느 칸인지 몰라도 \"이 두 칸 중 하나가 지뢰\"라는 것은 알 수 있습니다.\n\
             그 사실을 옆 숫자에 적용해 보세요. 그 숫자의 나머지 칸에 몇 개가 있는지 알게 됩니다.\n\
             확실한 칸이 나올 때까지 이어 가세요.",
            "You may know that two tiles hold one mine, but not which.\n\
             Use that on the next number. It tells you how many mines that number's other tiles hold.\n\
             Go on like this until a tile is certain.",
        ],
        Topic::Counting => [
            "판 위쪽에 남은 지뢰 수가 있습니다.\n\
             닿는 칸이 서로 겹치지 않는 숫자들을 고르세요. 필요한 지뢰 수를 더하세요.\n\
             합이 남은 지뢰 수와 같으면 다른 칸은 모두 안전합니다.\n\
             합을 빼고 남은 지뢰 수가 다른 칸의 수와 같으면, 모두 지뢰입니다.",
            "The top of the board shows how many mines are left.\n\
             Pick numbers that share no tile, and add up what they need.\n\
             Is that all the mines left? Then every other tile is safe.\n\
             Are two mines left over, and only two other tiles? Then both are mines.",
        ],
        Topic::CoinToss => [
            "확실한 칸이 하나도 없으면 찍어야 합니다.\n\
             두 칸 중 하나가 지뢰인데, 앞으로 열 어떤 숫자로도 둘을 구별할 수 없는 때가 있습니다. 끝까지 반반인 곳입니다.\n\
             판의 가장자리나 깃발로 막힌 곳에 잘 생깁니다. 기다려도 소용없으니 바로 고르세요.",
            "Sometimes no tile is certain, and you must guess.\n\
             Two tiles may share one mine, while no number that you could ever open would tell them apart. That is a coin toss.\n\
             Look for two tiles that the edge or the flags shut in. Waiting will not help, so pick one at once.",
        ],
        Topic::Guess(GuessIdea::Ways) => [
            "숫자에 닿은 칸에 지뢰를 놓는 경우를 모두 찾으세요. 숫자가 다 맞아야 합니다.\n\
             경우마다 1점입니다. 그런데 한 칸이 안전할 확률은 지뢰일 확률의 4배쯤입니다. 그래서 지뢰가 하나 적은 경우는 4점입니다.\n\
             지뢰인 경우의 점수 합이 가장 작은 칸이 가장 안전합니다.",
            "List the ways to put mines beside the numbers, so that every number fits.\n\
             Each way gets 1 point. But a tile is about 4 times as likely to be safe as to be a mine. So a way that has one mine fewer than another gets 4.\n\
             For each tile, add up the ways that put a mine on it. The lowest sum is the safest.",
        ],
        Topic::Guess(GuessIdea::FarTile) => [
            "어느 숫자에도 닿지 않은 칸을 '먼 칸'이라고 합니다. 먼 칸은 지뢰일 확률이 모두 같습니다.\n\
             숫자 옆에 있을 지뢰를 빼고, 남은 지뢰 수를 먼 칸의 수로 나누세요.\n\
             숫자 옆의 가장 안전한 칸과 견주어 낮은 쪽을 여세요.",
            "A far tile is one that touches no number. All far tiles have the same chance of being a mine.\n\
             Take the mines that are not beside the numbers, and divide by the number of far tiles.\n\
             Compare it with the safest tile beside the numbers, and open the one with the lower chance.",
        ],
        Topic::Guess(GuessIdea::Corner) => [
            "먼 칸을 찍을 때는 열고 나서 단서가 많이 나올 칸이 좋습니다.\n\
             둘레에 지뢰가 하나도 없으면 넓게 열립니다.\n\
             가운데 칸은 둘레가 여덟 칸, 가장자리는 다섯, 구석은 셋입니다. 그래서 구석이 가장 잘 열립니다.",
            "Among far tiles, choose the one that will tell you most.\n\
             If none of its neighbours is a mine, a whole area opens.\n\
             A tile in the middle has eight neighbours, one on an edge has five, and a corner has three. So a corner opens most often.",
        ],
        Topic::Guessing => [
            "끝까지 반반인 두 칸은 바로 고르세요.\n\
             아니면 경우를 세세요. 지뢰가 하나 적은 경우는 1점이 아니라 4점입니다.\n\
             숫자에 닿지 않은 '먼 칸'의 확률도 구해서, 더 낮은 쪽을 여세요.\n\
             먼 칸을 연다면 구석을 고르세요.",
            "Take a coin toss at once: no number will ever settle it.\n\
             Otherwise count the ways. One with a mine fewer gets 4 points, not 1.\n\
             Work out the chance of a far tile too, which touches no number. Open whichever is lower.\n\
             Among far tiles, take a corner.",
        ],
        Topic::Speed(SpeedIdea::Chording) => [
            "깃발이 다 꽂힌 숫자를 다시 열면, 그 숫자의 닫힌 이웃이 한꺼번에 열립니다. 이것이 '이웃 열기'입니다.\n\
             여기서는 안전한 칸을 o로 미리 표시해 두었습니다.\n\
             안전한 칸에 가장 많이 닿은 숫자부터 찾으세요. 방금 열린 숫자도 쓸 수 있습니다.",
            "Open a number that has all its flags, and all its covered neighbours open at once. That is called a chord.\n\
             Here the safe tiles are marked o for you, so only the clicks matter.\n\
             Look for the number that touches most of them. One that has just opened will do too.",
        ],
        Topic::Speed(SpeedIdea::FlagsThatPay) => [
            "깃발 없이도 이길 수 있습니다. 깃발은 이웃 열기(숫자를 다시 열기)를 하려고 꽂습니다.\n\
             깃발 하나와 이웃 열기 한 번은 클릭 두 번입니다. 세 칸 이상 열려야 이득입니다. 숫자부터 열어야 할 때도 있습니다.\n\
             안전한 칸은 o, 지뢰는 !입니다. 필요한 지뢰에만 깃발을 꽂으세요.",
            "You can win with no flags. A flag is worth its click only if a chord needs it.\n\
             One flag and one chord are two clicks, so they pay if they open three tiles or more. You may have to open the number first.\n\
             Safe tiles are marked o, and mines are marked !. Flag only those that you need.",
        ],
        Topic::Speed(SpeedIdea::OpeningsFirst) => [
            "지뢰에 닿지 않은 칸을 열면 둘레가 모두 공짜로 열립니다. 이것이 '빈 구역'입니다.\n\
             그 둘레의 칸을 먼저 하나씩 열면 클릭을 낭비합니다.\n\
             안전한 칸은 o, 지뢰는 !입니다. 지뢰에도 깃발에도 닿지 않은 안전한 칸부터 여세요.",
            "A tile that touches no mine opens all the tiles around it for free. That is called an opening.\n\
             To open one of those tiles by itself first is a wasted click.\n\
             Safe tiles are marked o, and mines are marked !. Begin with a safe one that touches no mine and no flag.",
        ],
    }
}
