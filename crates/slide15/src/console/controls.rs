//! The actions of the game and of the lessons, with their default keys.
//!
//! An action's name is its key in the settings file, so it must never change.

use grid_core::{ActionId, Control, Key, View};

use crate::text::controls as labels;
use crate::view::steering::{FAR_DOWN, FAR_LEFT, FAR_RIGHT, FAR_UP};

/// Shows the step that a person would take next, then the blank's way as well, and then neither.
pub(crate) const METHOD: ActionId = ActionId::new("method");
/// Shows or hides the next move of the solver's solution.
pub(super) const TIP: ActionId = ActionId::new("tip");
/// Has the moves played for the player.
pub(crate) const AUTOPLAY: ActionId = ActionId::new("solver");
pub(super) const REVIEW: ActionId = ActionId::new("review");
pub(super) const TOGGLE_HOVER: ActionId = ActionId::new("hover");
/// Deals the next game or exercise, once this one is finished.
pub(crate) const DEAL: ActionId = ActionId::new("deal");

/// The controls of the game, in the order of its help.
pub(super) const IN_GAME: &[Control] = &[
    Control::UP,
    Control::LEFT,
    Control::DOWN,
    Control::RIGHT,
    FAR_UP_CONTROL,
    FAR_LEFT_CONTROL,
    FAR_DOWN_CONTROL,
    FAR_RIGHT_CONTROL,
    METHOD_CONTROL,
    TIP_CONTROL,
    AUTOPLAY_CONTROL,
    REVIEW_CONTROL,
    HOVER_CONTROL,
    View::CONTROL,
    Control::for_action(DEAL, DEAL_KEYS, labels::NEXT_GAME),
];

/// The controls of a lesson, in the order of its help.
pub(crate) const IN_LESSON: &[Control] = &[
    Control::UP,
    Control::LEFT,
    Control::DOWN,
    Control::RIGHT,
    FAR_UP_CONTROL,
    FAR_LEFT_CONTROL,
    FAR_DOWN_CONTROL,
    FAR_RIGHT_CONTROL,
    METHOD_CONTROL,
    Control::for_action(AUTOPLAY, AUTOPLAY_KEYS, labels::DEMONSTRATE).gives_advice(),
    Control::for_action(DEAL, DEAL_KEYS, labels::NEXT_EXERCISE),
];

const AUTOPLAY_KEYS: &[Key] = &[Key::Char('g')];
const DEAL_KEYS: &[Key] = &[Key::Char(' '), Key::Enter];

// The keys `i j k l` are laid out like `w a s d`, under the other hand.
const FAR_UP_CONTROL: Control =
    Control::for_action(FAR_UP, &[Key::Char('i')], labels::FAR_UP).grouped(labels::FAR_GROUP);
const FAR_LEFT_CONTROL: Control =
    Control::for_action(FAR_LEFT, &[Key::Char('j')], labels::FAR_LEFT).grouped(labels::FAR_GROUP);
const FAR_DOWN_CONTROL: Control =
    Control::for_action(FAR_DOWN, &[Key::Char('k')], labels::FAR_DOWN).grouped(labels::FAR_GROUP);
const FAR_RIGHT_CONTROL: Control =
    Control::for_action(FAR_RIGHT, &[Key::Char('l')], labels::FAR_RIGHT).grouped(labels::FAR_GROUP);

const METHOD_CONTROL: Control =
    Control::for_action(METHOD, &[Key::Char('h')], labels::METHOD).also_in_replay().gives_advice();
const TIP_CONTROL: Control =
    Control::for_action(TIP, &[Key::Char('t')], labels::TIP).also_in_replay().gives_advice();
const AUTOPLAY_CONTROL: Control =
    Control::for_action(AUTOPLAY, AUTOPLAY_KEYS, labels::AUTOPLAY).gives_advice();
const REVIEW_CONTROL: Control = Control::for_action(REVIEW, &[Key::Char('y')], labels::REVIEW);
const HOVER_CONTROL: Control =
    Control::for_action(TOGGLE_HOVER, &[Key::Char('o')], labels::TOGGLE_HOVER).also_in_replay();
