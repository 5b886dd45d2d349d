//! The settings that the games share.

use super::{OptionSpec, OptionValues};
use crate::text::Lang;

pub(crate) const LANG: OptionSpec = OptionSpec::one_of(
    "lang",
    ["언어 (Language)", "Language (언어)"],
    &[("system", ["시스템 설정", "the system's"]), ("ko", ["한국어"; 2]), ("en", ["English"; 2])],
);

pub(crate) const COLOURS: OptionSpec = OptionSpec::one_of(
    "colours",
    ["색", "Colours"],
    &[
        ("usual", ["기본", "usual"]),
        ("grey", ["고전 회색", "classic grey"]),
        ("colour-blind", ["색각 보정", "colour-blind"]),
        ("terminal", ["터미널의 16색", "the terminal's 16"]),
    ],
);

pub(crate) const BELL: OptionSpec =
    OptionSpec::switch("bell", ["소리", "Bell"]).default_value("true");

pub(crate) const ANIMATIONS: OptionSpec =
    OptionSpec::switch("animations", ["색종이 애니메이션", "Confetti animation"])
        .help(["이기면 색종이가 잠깐 날립니다", "Let confetti fall for a moment after a win"])
        .default_value("true");

pub(crate) const HALF_BLOCKS: OptionSpec = OptionSpec::one_of(
    "half-blocks",
    ["정밀한 그림", "Detailed pictures"],
    &[("auto", ["자동", "automatic"]), ("on", ["켬", "on"]), ("off", ["끔", "off"])],
)
.help([
    "켜면 그림과 큰 숫자가 두 배 정밀해집니다. 그림이 깨져 보이는 터미널에서는 끄세요",
    "Pictures and large digits get twice the detail. Turn it off if they look torn",
]);

pub(crate) const ACCESSIBLE: OptionSpec =
    OptionSpec::switch("accessible", ["화면 낭독기 모드", "Screen reader mode"]).help([
        "화면 낭독기와 점자 단말기에 맞게, 키를 누를 때마다 짧은 글 한 줄로 답합니다",
        "Answer each key with a line of words, for screen readers and braille displays",
    ]);

/// It has a row in the menu only while [`ACCESSIBLE`] is on.
pub(crate) const BOARD_SYMBOLS: OptionSpec =
    OptionSpec::switch("board-symbols", ["판을 기호로 쓰기", "Write the board in symbols"])
        .help([
            "점자 단말기에는 켜 두세요. 끄면 대답 뒤에 숫자와 기호가 따라 읽히지 않습니다",
            "Keep it on for a braille display. When it is off, no symbols are read after an answer",
        ])
        .default_value("true");

/// A setting for a game that shows a clock. List it in
/// [`GameSpec::settings`](crate::GameSpec::settings), and ask
/// [`Table::hides_clock`](crate::Table::hides_clock).
pub const HIDE_CLOCK: OptionSpec =
    OptionSpec::switch("hide-clock", ["시계 숨기기", "Hide the clock"])
        .help(["판이 끝난 뒤에야 시간이 보입니다", "Show the time only when the game is over"]);

pub(crate) const ALL: [OptionSpec; 7] =
    [LANG, COLOURS, BELL, ANIMATIONS, HALF_BLOCKS, ACCESSIBLE, BOARD_SYMBOLS];

/// Returns the language that `settings` ask for, or `None` for the system's.
pub(crate) fn chosen_lang(settings: &OptionValues) -> Option<Lang> {
    clap::ValueEnum::from_str(LANG.value(settings), true).ok()
}
