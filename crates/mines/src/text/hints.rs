//! The words in the row of hints under the field. Each follows the name of a key, as in `f flag`.

use grid_core::Words;

// The game. Other pages use some of these too.
pub(crate) const ARROWS_MOVE: Words = ["방향키 이동", "Arrows move"];
pub(crate) const OPEN: Words = ["열기", "open"];
pub(crate) const FLAG: Words = ["깃발", "flag"];
pub(crate) const TIP: Words = ["힌트", "tip"];
pub(crate) const ODDS: Words = ["확률", "odds"];
pub(crate) const WHY: Words = ["이 칸은 왜?", "why this tile?"];
pub(crate) const BEST_TILE: Words = ["열 만한 칸 보기", "which tile to open"];
pub(crate) const PLAY_TIP: Words = ["힌트대로 실행", "plays it"];
pub(crate) const NEXT_STEP: Words = ["다음 설명", "next step"];
pub(crate) const PREVIOUS_STEP: Words = ["이전 설명", "previous"];
pub(crate) const SEE_WHY: Words = ["돌아가서 이유 보기", "go back and see why"];
pub(crate) const UNDO: Words = ["무르기", "undo"];
pub(crate) const REVIEW: Words = ["복기", "review"];

// A lesson.
pub(crate) const SHOW_SOLUTION: Words = ["풀이 보기", "show me"];
pub(crate) const SKIP: Words = ["건너뛰기", "skip"];
pub(crate) const SKIP_TO_NEXT: Words = ["다음 문제로 건너뛰기", "skip to a new board"];
pub(crate) const NEXT_EXAMPLE: Words = ["다음 예제", "next example"];
pub(crate) const TRY_AGAIN: Words = ["다시 풀기", "try again"];
pub(crate) const JUMP: Words = ["다음 닫힌 칸", "next covered tile"];
pub(crate) const FIRST_EXERCISE: Words = ["직접 풀기", "try one yourself"];
pub(crate) const NEXT_EXERCISE: Words = ["다음 문제", "next exercise"];
pub(crate) const RESULT_OF_RUN: Words = ["결과 보기", "see the result"];
pub(crate) const NEXT_RUN: Words = ["다시 도전", "another run"];

// The review.
pub(crate) const EARLIER_MOMENT: Words = ["이전 장면", "earlier move"];
pub(crate) const LATER_MOMENT: Words = ["다음 장면", "later move"];
pub(crate) const OPEN_PLAN: Words = ["최소 클릭", "fewest clicks"];
pub(crate) const ALL_FIGURES: Words = ["모든 수치", "all figures"];
pub(crate) const MAIN_FIGURES: Words = ["주요 수치", "main figures"];
pub(crate) const TRY_MOMENT: Words = ["풀이 보고 해 보기", "see why, and try"];

// The plan of the fewest clicks.
pub(crate) const SHOW_PLAN: Words = ["최소 클릭 보기", "the fewest clicks"];
pub(crate) const SHOW_PLAYER_CLICKS: Words = ["내 클릭 보기", "your clicks"];
pub(crate) const NEXT_CLICK: Words = ["다음", "next"];
pub(crate) const PREVIOUS_CLICK: Words = ["이전", "previous"];
pub(crate) const PLAY_PLAN: Words = ["재생", "play"];
pub(crate) const PAUSE_PLAN: Words = ["멈춤", "pause"];

// Autoplay.
pub(crate) const NEXT_GAME: Words = ["새 판", "new board"];
pub(crate) const ODDS_IN_PERCENT: Words = ["지뢰일 확률(%)", "each tile's risk, in %"];
pub(crate) const PAUSE_AUTOPLAY: Words = ["일시 정지", "pause"];
pub(crate) const RESUME_AUTOPLAY: Words = ["계속", "go on"];
pub(crate) const PLAY_AGAIN: Words = ["한 판 더", "play again"];
pub(crate) const MENU: Words = ["메뉴", "menu"];
