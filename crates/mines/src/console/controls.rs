//! Every action, with its default keys on each page. A page's help lists them in the order given here.

use grid_core::Key::{Arrow, Char};
use grid_core::{ActionId, Control, Dir, Key};

use crate::text::controls as label;
use crate::view::Movement;

// The settings file stores these names, so they must never change.
const FAR_LEFT: ActionId = ActionId::new("far-left");
const FAR_RIGHT: ActionId = ActionId::new("far-right");
const FAR_UP: ActionId = ActionId::new("far-up");
const FAR_DOWN: ActionId = ActionId::new("far-down");
pub(super) const JUMP: ActionId = ActionId::new("jump");
pub(super) const OPEN: ActionId = ActionId::new("open");
pub(super) const FLAG: ActionId = ActionId::new("flag");
pub(super) const TIP: ActionId = ActionId::new("tip");
pub(super) const NEXT_STEP: ActionId = ActionId::new("next-step");
pub(super) const PREVIOUS_STEP: ActionId = ActionId::new("last-step");
pub(super) const ODDS: ActionId = ActionId::new("odds");
pub(super) const WHY: ActionId = ActionId::new("why");
pub(super) const REVIEW: ActionId = ActionId::new("review");
pub(super) const TRY: ActionId = ActionId::new("try");
pub(super) const CLICKS: ActionId = ActionId::new("clicks");
pub(super) const FIGURES: ActionId = ActionId::new("figures");
pub(super) const PLAY: ActionId = ActionId::new("play");

/// Returns how `action` moves the selection, or `None` if it does something else.
pub(super) fn movement(action: ActionId) -> Option<Movement> {
    match action {
        FAR_LEFT => Some(Movement::Screenful(Dir::Left)),
        FAR_RIGHT => Some(Movement::Screenful(Dir::Right)),
        FAR_UP => Some(Movement::Screenful(Dir::Up)),
        FAR_DOWN => Some(Movement::Screenful(Dir::Down)),
        JUMP => Some(Movement::Jump),
        _ => action.dir().map(Movement::OneTile),
    }
}

// The four directions have the keys of vi, besides those that every game has.
const MOVE_UP: Control =
    Control::UP.with_keys(&[Char('w'), Arrow(Dir::Up), Char('k'), Char('8')]).also_in_replay();
const MOVE_LEFT: Control =
    Control::LEFT.with_keys(&[Char('a'), Arrow(Dir::Left), Char('h'), Char('4')]).also_in_replay();
const MOVE_DOWN: Control =
    Control::DOWN.with_keys(&[Char('s'), Arrow(Dir::Down), Char('j'), Char('2')]).also_in_replay();
const MOVE_RIGHT: Control = Control::RIGHT
    .with_keys(&[Char('d'), Arrow(Dir::Right), Char('l'), Char('6')])
    .also_in_replay();

// A replay uses Home and End for its own start and end.
const MOVE_FAR_LEFT: Control =
    Control::for_action(FAR_LEFT, &[Key::Home], label::FAR_LEFT).grouped(label::SCREENFUL);
const MOVE_FAR_RIGHT: Control =
    Control::for_action(FAR_RIGHT, &[Key::End], label::FAR_RIGHT).grouped(label::SCREENFUL);
const MOVE_FAR_UP: Control = Control::for_action(FAR_UP, &[Key::PageUp], label::FAR_UP)
    .grouped(label::SCREENFUL)
    .also_in_replay();
const MOVE_FAR_DOWN: Control = Control::for_action(FAR_DOWN, &[Key::PageDown], label::FAR_DOWN)
    .grouped(label::SCREENFUL)
    .also_in_replay();
const JUMP_TO_TILE: Control = Control::for_action(JUMP, &[Char('g'), Key::TAB], label::JUMP);

const OPEN_KEYS: &[Key] = &[Char(' '), Key::Enter];
const OPEN_TILE: Control = Control::for_action(OPEN, OPEN_KEYS, label::OPEN);
const FLAG_TILE: Control = Control::for_action(FLAG, &[Char('f')], label::FLAG);

const SHOW_TIP: Control =
    Control::for_action(TIP, &[Char('t')], label::TIP).also_in_replay().gives_advice();
const SHOW_NEXT_STEP: Control = Control::for_action(NEXT_STEP, &[Char('x')], label::NEXT_STEP)
    .grouped(label::STEPS)
    .also_in_replay();
const SHOW_PREVIOUS_STEP: Control =
    Control::for_action(PREVIOUS_STEP, &[Char('z')], label::PREVIOUS_STEP)
        .grouped(label::STEPS)
        .also_in_replay();
const SHOW_ODDS: Control =
    Control::for_action(ODDS, &[Char('o')], label::ODDS).also_in_replay().gives_advice();

pub(super) const IN_GAME: &[Control] = &[
    MOVE_UP,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_RIGHT,
    MOVE_FAR_LEFT,
    MOVE_FAR_RIGHT,
    MOVE_FAR_UP,
    MOVE_FAR_DOWN,
    JUMP_TO_TILE,
    OPEN_TILE,
    FLAG_TILE,
    SHOW_TIP,
    SHOW_NEXT_STEP,
    SHOW_PREVIOUS_STEP,
    SHOW_ODDS,
    Control::for_action(WHY, &[Char('y')], label::WHY).also_in_replay().gives_advice(),
    Control::for_action(REVIEW, &[Char('v')], label::OPEN_REVIEW).also_in_replay(),
];

pub(super) const IN_LESSON: &[Control] = &[
    MOVE_UP,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_RIGHT,
    MOVE_FAR_LEFT,
    MOVE_FAR_RIGHT,
    MOVE_FAR_UP,
    MOVE_FAR_DOWN,
    JUMP_TO_TILE,
    Control::for_action(OPEN, OPEN_KEYS, label::OPEN_OR_GO_ON),
    FLAG_TILE,
    Control::for_action(TIP, &[Char('t')], label::SHOW_OR_SKIP),
    Control::for_action(WHY, &[Char('y')], label::WHY_IN_LESSON),
    SHOW_NEXT_STEP.grouped(label::EXPLANATION_STEPS),
    SHOW_PREVIOUS_STEP.grouped(label::EXPLANATION_STEPS),
];

pub(super) const IN_REVIEW: &[Control] = &[
    MOVE_UP,
    MOVE_DOWN,
    Control::for_action(TRY, &[Key::Enter, Char(' ')], label::TRY_MOMENT),
    Control::for_action(CLICKS, &[Char('c')], label::OPEN_PLAN),
    Control::for_action(FIGURES, &[Char('i')], label::SWITCH_FIGURES),
    Control::for_action(REVIEW, &[Char('v')], label::CLOSE_REVIEW),
];

pub(super) const IN_PLAN: &[Control] = &[
    MOVE_UP,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_RIGHT,
    Control::for_action(PLAY, &[Char(' '), Char('p'), Key::Enter], label::PLAY_OR_PAUSE),
    Control::for_action(NEXT_STEP, &[Char('x')], label::NEXT_CLICK),
    Control::for_action(PREVIOUS_STEP, &[Char('z')], label::PREVIOUS_CLICK),
    Control::for_action(CLICKS, &[Char('c')], label::SWITCH_CLICKS),
];

pub(super) const IN_AUTOPLAY: &[Control] = &[
    MOVE_UP,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_RIGHT,
    Control::for_action(ActionId::NEXT, &[Char('n')], label::NEXT_GAME),
    Control::for_action(ActionId::PAUSE, &[Char('p')], label::PAUSE),
    SHOW_ODDS,
];
