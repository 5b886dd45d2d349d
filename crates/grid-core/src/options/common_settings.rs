//! The settings that every game has.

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

pub(crate) const ALL: [OptionSpec; 3] = [LANG, COLOURS, BELL];

/// Returns the language that `settings` ask for, or `None` for the system's.
pub(crate) fn chosen_lang(settings: &OptionValues) -> Option<Lang> {
    clap::ValueEnum::from_str(LANG.value(settings), true).ok()
}
