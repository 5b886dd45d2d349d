//! Which controls work on which sort of page.

use crate::grid::Dir;
use crate::input::{ActionId, Control, Key};
use crate::model::Lesson;
use crate::text::Words;

/// What a console's page is for.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// The player's game. It is the only one that is saved.
    Game,
    Replay,
    Lesson(Lesson),
    /// Any other page of a game's own, such as a review.
    Page,
}

const UNDO: Control = Control::for_action(ActionId::UNDO, &[Key::Char('u')], ["무르기", "undo"]);
const REDO: Control =
    Control::for_action(ActionId::REDO, &[Key::Char('r')], ["무르기 취소", "redo"]);
const NEXT: Control = Control::for_action(
    ActionId::NEXT,
    &[Key::Char('n'), Key::function(2)],
    ["새 판", "next game"],
);
const PAUSE: Control =
    Control::for_action(ActionId::PAUSE, &[Key::Char('p')], ["일시 정지", "pause"]);
const AGAIN: Control = Control::for_action(
    ActionId::AGAIN,
    &[Key::Char('b'), Key::function(3)],
    ["같은 판 처음부터", "this board again"],
);
const REPLAY: Control =
    Control::for_action(ActionId::REPLAY, &[Key::Char('e')], ["다시 보기", "replay"]);
const NEXT_LESSON: Control =
    Control::for_action(ActionId::NEXT_LESSON, &[Key::TAB], ["다음 수업", "next lesson"]);

pub(super) const PLAY: ActionId = ActionId::new("play");
pub(super) const STEP_BACK: ActionId = ActionId::new("step-back");
pub(super) const STEP_FORWARD: ActionId = ActionId::new("step-forward");
pub(super) const FASTER: ActionId = ActionId::new("faster");
pub(super) const SLOWER: ActionId = ActionId::new("slower");
pub(super) const TO_START: ActionId = ActionId::new("to-start");
pub(super) const TO_END: ActionId = ActionId::new("to-end");
pub(super) const NEXT_MOMENT: ActionId = ActionId::new("next-moment");
pub(super) const PREVIOUS_MOMENT: ActionId = ActionId::new("last-moment");

const STEPS: Words = ["한 수 뒤로, 앞으로", "one step back, forward"];
const SPEED: Words = ["빠르게, 느리게", "faster, slower"];
const ENDS: Words = ["처음으로, 끝으로", "to the start, to the end"];
const MOMENTS: Words = ["표시된 다음 장면, 이전 장면", "next and previous highlight"];

const REPLAY_CONTROLS: [Control; 9] = [
    Control::for_action(
        PLAY,
        &[Key::Char(' '), Key::Char('p'), Key::Enter],
        ["재생, 멈춤", "play, pause"],
    ),
    Control::for_action(
        STEP_BACK,
        &[Key::Arrow(Dir::Left), Key::Char(','), Key::Char('u'), Key::Char('<')],
        ["한 수 뒤로", "one step back"],
    )
    .grouped(STEPS),
    Control::for_action(
        STEP_FORWARD,
        &[Key::Arrow(Dir::Right), Key::Char('.'), Key::Char('r'), Key::Char('>')],
        ["한 수 앞으로", "one step forward"],
    )
    .grouped(STEPS),
    Control::for_action(
        FASTER,
        &[Key::Char('+'), Key::Arrow(Dir::Up), Key::Char('=')],
        ["빠르게", "faster"],
    )
    .grouped(SPEED),
    Control::for_action(
        SLOWER,
        &[Key::Char('-'), Key::Arrow(Dir::Down), Key::Char('_')],
        ["느리게", "slower"],
    )
    .grouped(SPEED),
    Control::for_action(TO_START, &[Key::Home], ["처음으로", "to the start"]).grouped(ENDS),
    Control::for_action(TO_END, &[Key::End], ["끝으로", "to the end"]).grouped(ENDS),
    Control::for_action(
        NEXT_MOMENT,
        &[Key::Char('n'), Key::Char(']')],
        ["다음 장면", "next highlight"],
    )
    .grouped(MOMENTS),
    Control::for_action(
        PREVIOUS_MOMENT,
        &[Key::Char('b'), Key::Char('[')],
        ["이전 장면", "previous highlight"],
    )
    .grouped(MOMENTS),
];

/// Lists every control of a page whose console has `own_controls`. The shared ones come first, so
/// that they win if a console uses the same key.
pub(crate) fn controls_for(
    role: Role,
    own_controls: &[Control],
    has_undo: bool,
    has_menu: bool,
) -> Vec<Control> {
    let mut controls = Vec::new();
    match role {
        Role::Game => {
            if has_undo {
                controls.extend([UNDO, REDO]);
            }
            controls.extend([NEXT, PAUSE]);
            if has_menu {
                controls.extend([AGAIN, REPLAY]);
            }
        }
        Role::Replay => controls.extend(REPLAY_CONTROLS),
        Role::Lesson(_) => controls.push(NEXT_LESSON),
        Role::Page => {}
    }
    controls.extend(Control::global(has_menu));

    for control in own_controls {
        let works_here = match role {
            Role::Replay => control.works_in_replay,
            _ => control.works_in_play,
        };
        if works_here {
            controls.push(*control);
        }
    }
    controls
}

/// Returns true for a control that every game has. The help lists those briefly, at its end.
pub(crate) fn is_shared(control: &Control) -> bool {
    matches!(
        control.action,
        ActionId::UNDO
            | ActionId::REDO
            | ActionId::NEXT
            | ActionId::PAUSE
            | ActionId::AGAIN
            | ActionId::REPLAY
            | ActionId::NEXT_LESSON
            | ActionId::HELP
            | ActionId::QUIT
            | ActionId::MENU
    )
}
