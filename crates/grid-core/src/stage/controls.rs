//! Which keys work where.

use super::{Lesson, replay_keys};
use crate::keys::LEAVING;
use crate::{Control, Key, action};

pub(super) const NEXT_LESSON: Key = Key::TAB;

/// What a console's table is for.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// The player's game, which alone is saved.
    Game,
    Replay,
    /// A page of a game's own.
    Page,
    Lesson(Lesson),
}

const UNDOING: [Control; 2] = [
    Control::new("undo", &[action::UNDO], ["무르기", "undo"]),
    Control::new("redo", &[action::REDO], ["무르기 취소", "redo"]),
];

const PLAYING: [Control; 2] = [
    Control::new("next", &[action::NEXT, Key::function(2)], ["새 판", "next game"]),
    Control::new("pause", &[action::PAUSE], ["일시 정지", "pause"]),
];

const WITH_A_MENU: [Control; 2] = [
    Control::new(
        "again",
        &[action::AGAIN, Key::function(3)],
        ["같은 판 처음부터", "this board again"],
    ),
    Control::new("replay", &[action::REPLAY], ["다시 보기", "replay"]),
];

const LEARNING: [Control; 1] =
    [Control::new("next-lesson", &[NEXT_LESSON], ["다음 단계", "next lesson"])];

/// Every control of a console whose own are `own`, those that go first when keys clash leading.
pub(crate) fn controls(
    role: Role,
    own: &[Control],
    has_undo: bool,
    has_menu: bool,
) -> Vec<Control> {
    let only_if =
        |is_wanted: bool, controls: &'static [Control]| if is_wanted { controls } else { &[] };
    let shared: [&[Control]; 3] = match role {
        Role::Game => [only_if(has_undo, &UNDOING), &PLAYING, only_if(has_menu, &WITH_A_MENU)],
        Role::Replay => [&replay_keys::CONTROLS, &[], &[]],
        Role::Page => [&[]; 3],
        Role::Lesson(_) => [&LEARNING, &[], &[]],
    };
    let own = own
        .iter()
        .filter(|it| if matches!(role, Role::Replay) { it.in_replay } else { it.in_play });
    let leaving = &LEAVING[..LEAVING.len() - usize::from(!has_menu)];
    shared.into_iter().flatten().chain(leaving).chain(own).copied().collect()
}

impl Control {
    /// Whether it is one of those that the help lists briefly, since every game has them.
    pub(crate) fn is_shared(&self) -> bool {
        let mut shared =
            UNDOING.iter().chain(&PLAYING).chain(&WITH_A_MENU).chain(&LEARNING).chain(&LEAVING);
        shared.any(|control| control.name == self.name)
    }
}
