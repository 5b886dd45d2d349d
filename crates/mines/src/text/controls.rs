//! What each key does, as the help and the page for rebinding keys put it.

use grid_core::Words;

// Moving the selection. The help has one row, `SCREENFUL`, for the first four.
pub(crate) const FAR_LEFT: Words = ["한 화면 왼쪽", "a screenful left"];
pub(crate) const FAR_RIGHT: Words = ["한 화면 오른쪽", "a screenful right"];
pub(crate) const FAR_UP: Words = ["한 화면 위", "a screenful up"];
pub(crate) const FAR_DOWN: Words = ["한 화면 아래", "a screenful down"];
pub(crate) const SCREENFUL: Words =
    ["한 화면씩 이동 (휠도 됩니다)", "move by a screenful (the wheel scrolls too)"];
pub(crate) const JUMP: Words =
    ["숫자에 닿은 다음 닫힌 칸으로", "go to the next covered tile beside a number"];

// The game. Other pages use some of these too.
pub(crate) const OPEN: Words = [
    "열기 (왼쪽 버튼. 가운데 버튼은 이웃 열기)",
    "open (left button; the middle one opens neighbours)",
];
pub(crate) const FLAG: Words = ["깃발 (오른쪽 버튼)", "flag (right button)"];
pub(crate) const TIP: Words =
    ["힌트와 풀이. 한 번 더 누르면 힌트대로 실행", "tip, with its proof; again to play it"];
pub(crate) const NEXT_STEP: Words = ["풀이의 다음 단계", "a tip's next step"];
pub(crate) const PREVIOUS_STEP: Words = ["풀이의 이전 단계", "a tip's step before"];
pub(crate) const STEPS: Words =
    ["힌트 풀이의 다음 단계, 이전 단계", "the next and the previous step of a tip"];
pub(crate) const ODDS: Words =
    ["칸마다 지뢰일 확률 보기", "odds: each tile's chance of being a mine"];
pub(crate) const WHY: Words =
    ["고른 칸은 왜? 진 뒤에는 터진 칸 설명", "explain this tile, or after a loss the mine you hit"];
pub(crate) const OPEN_REVIEW: Words = ["끝난 판 복기", "review a game that has ended"];

// A lesson.
pub(crate) const OPEN_OR_GO_ON: Words = [
    "칸이나 숫자의 이웃 열기 (클릭). 설명 중에는 다음으로",
    "open a tile or a number's neighbours (click); go on",
];
pub(crate) const SHOW_OR_SKIP: Words = [
    "풀이 보기 (연속 정답이 끊김). 설명 건너뛰기",
    "show me (ends your streak); skip an explanation",
];
pub(crate) const WHY_IN_LESSON: Words =
    ["고른 칸 설명 (연속 정답이 끊김)", "explain the selected tile (ends your streak)"];
pub(crate) const EXPLANATION_STEPS: Words =
    ["설명의 다음 단계, 이전 단계", "an explanation's next step, the one before"];

// The review.
pub(crate) const TRY_MOMENT: Words =
    ["이 장면의 풀이를 보고 직접 해 보기", "see this moment's proof, and try from it"];
pub(crate) const OPEN_PLAN: Words =
    ["최소 클릭과 내 클릭 보기", "the fewest clicks, and where yours went"];
pub(crate) const CLOSE_REVIEW: Words = ["판으로 돌아가기", "back to the board"];

// The plan of the fewest clicks.
pub(crate) const PLAY_OR_PAUSE: Words = ["재생, 멈춤", "play, pause"];
pub(crate) const NEXT_CLICK: Words = ["다음 클릭", "the next click"];
pub(crate) const PREVIOUS_CLICK: Words = ["이전 클릭", "the click before"];
pub(crate) const SWITCH_CLICKS: Words =
    ["내 클릭과 최소 클릭 번갈아 보기", "switch between your clicks and the fewest"];

// Autoplay.
pub(crate) const NEXT_GAME: Words = ["새 판", "next game"];
pub(crate) const PAUSE: Words = ["일시 정지", "pause"];
pub(crate) const SWITCH_FIGURES: Words =
    ["모든 수치와 주요 수치 번갈아 보기", "switch between all figures and the main ones"];
