//! The rules on the help page, and the words for the keys.

use grid_core::{Lang, Words, tr};

use crate::rules::Board;

// The labels of the controls.

pub(crate) const FLIP: Words = ["뒤집기 (클릭도 됩니다)", "flip (or click)"];
pub(crate) const TIP: Words = ["힌트 (연습이 됩니다)", "tip (makes the game practice)"];
pub(crate) const JUMP: Words = ["아직 남은 다음 카드로", "go to the next card that is left"];
pub(crate) const SKIP: Words = ["미리 보기 건너뛰기", "skip the preview"];
pub(crate) const SKIP_IN_FOOTER: Words = ["미리 보기 건너뛰기", "skip preview"];

pub(crate) const CLICK_A_CARD: Words = ["마우스로도 할 수 있습니다.", "The mouse works too."];

pub(crate) fn rules(lang: Lang) -> &'static str {
    lang.pick(
        "카드마다 짝이 하나 있습니다. 같은 숫자나 그림, 또는 낱말과 그 뜻입니다. 한 번에 두 장을 뒤집어, \
         짝이면 그대로 두고 아니면 다시 덮습니다. 적은 시도로 짝을 모두 찾으세요. \
         기억했다면 피할 수 있었던 실패를 '실수'로 셉니다.\n\
         펼쳐 놓기에서는 시간을 겨루고, 틀린 짝은 그날 안에, 맞힌 짝은 며칠 뒤에 다시 나옵니다.\n\
         여럿이 하면 짝을 가장 많이 찾은 사람이 이깁니다. 덮인 짝을 맞추면 한 번 더 합니다.",
        "Every card has a partner: the same number or picture, or a word and its meaning. \
         Turn two cards: a pair stays up, and other cards are hidden again. Find all the pairs \
         in few attempts. A lapse is a mismatch that memory could have avoided.\n\
         Face up it is a race, and pairs return: missed ones soon, known ones after days.\n\
         In a duel the most pairs win, and a hidden pair earns another turn.",
    )
}

/// The names of the keys that the player has chosen. A field is `None` if it has its default keys.
pub(crate) struct ReboundKeys {
    pub(crate) moves: Option<String>,
    pub(crate) flip: Option<String>,
    pub(crate) quit: Option<String>,
}

/// Returns a line such as `Arrows:move. Space:flip. Esc:quit`.
pub(crate) fn keys_line(lang: Lang, board: &Board, rebound: &ReboundKeys) -> String {
    // The original game keeps its own, older Korean names for the keys.
    let is_original_game = board.faces.is_none() && !board.setup.is_face_up;
    let arrows = if is_original_game { ["커서키", "Arrows"] } else { ["방향키", "Arrows"] };
    let space = if is_original_game { ["공백", "Space"] } else { ["Space", "Space"] };

    let moves = rebound.moves.as_deref().unwrap_or(lang.of(arrows));
    let flip = rebound.flip.as_deref().unwrap_or(lang.of(space));
    let quit = rebound.quit.as_deref().unwrap_or("Esc");
    if board.setup.is_face_up {
        tr!(
            lang,
            "{moves}:이동. {flip}:고르기. {quit}:종료",
            "{moves}:move. {flip}:pick. {quit}:quit"
        )
    } else {
        tr!(
            lang,
            "{moves}:이동. {flip}:뒤집기. {quit}:종료",
            "{moves}:move. {flip}:flip. {quit}:quit"
        )
    }
}
