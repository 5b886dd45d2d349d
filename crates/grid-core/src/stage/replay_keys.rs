//! The keys of a replay.

use crate::{Control, Dir, Key, Words};

pub(super) const PLAY: Key = Key::Char(' ');
pub(super) const BACK: Key = Key::Arrow(Dir::Left);
pub(super) const FORWARD: Key = Key::Arrow(Dir::Right);
pub(super) const FASTER: Key = Key::Char('+');
pub(super) const SLOWER: Key = Key::Char('-');
pub(super) const NEXT_MOMENT: Key = Key::Char('n');
pub(super) const LAST_MOMENT: Key = Key::Char('b');

const STEP: Words = ["한 수 뒤로, 앞으로", "one step back, forward"];
const SPEED: Words = ["빠르게, 느리게", "faster, slower"];
const ENDS: Words = ["처음으로, 끝으로", "to the start, to the end"];
const MOMENTS: Words = ["표시된 다음 장면, 이전 장면", "next marked moment, the one before"];

pub(crate) const CONTROLS: [Control; 9] = [
    Control::new("play", &[PLAY, Key::Char('p'), Key::Enter], ["재생, 멈춤", "play, pause"]),
    Control::new(
        "step-back",
        &[BACK, Key::Char(','), Key::Char('u')],
        ["한 수 뒤로", "one step back"],
    )
    .grouped(STEP),
    Control::new(
        "step-forward",
        &[FORWARD, Key::Char('.'), Key::Char('r')],
        ["한 수 앞으로", "one step forward"],
    )
    .grouped(STEP),
    Control::new("faster", &[FASTER, Key::Arrow(Dir::Up), Key::Char('=')], ["빠르게", "faster"])
        .grouped(SPEED),
    Control::new("slower", &[SLOWER, Key::Arrow(Dir::Down), Key::Char('_')], ["느리게", "slower"])
        .grouped(SPEED),
    Control::new("to-start", &[Key::Home], ["처음으로", "to the start"]).grouped(ENDS),
    Control::new("to-end", &[Key::End], ["끝으로", "to the end"]).grouped(ENDS),
    Control::new("next-moment", &[NEXT_MOMENT, Key::Char(']')], ["다음 장면", "next moment"])
        .grouped(MOMENTS),
    Control::new("last-moment", &[LAST_MOMENT, Key::Char('[')], ["이전 장면", "the moment before"])
        .grouped(MOMENTS),
];
