//! The labels that `analyze --explain` puts around the sentences of a tip.

use grid_core::Lang;

pub(crate) fn tip_label(lang: Lang) -> &'static str {
    lang.pick("힌트", "Tip")
}

/// Returns the label for the numbers that a sentence calls "highlighted".
pub(crate) fn highlighted_label(lang: Lang) -> &'static str {
    lang.pick("강조", "highlighted")
}
