//! The game modes that RMV and EVF files state, which the two formats number alike.

use anyhow::{Result, bail};

use super::{Recording, UnsupportedRules};

/// The highest mode that has a meaning, apart from [`NO_RULES`].
pub(super) const LAST_MODE: u16 = 16;
const NO_RULES: u16 = 65535;

/// Fails if a game of this mode cannot be replayed, and otherwise adapts `recording` to the mode.
pub(super) fn apply(mode: u16, recording: &mut Recording) -> Result<()> {
    let description = match mode {
        // These differ only in how the board was dealt.
        0..=5 => return Ok(()),
        // These may move mines during the game, and the file has them where they ended up.
        6..=10 => {
            recording.error_if_unfinished = Some(format!(
                "this game was played in mode {mode}, in which guesses are punished or forgiven, \
                 and it does not end by the ordinary rules"
            ));
            return Ok(());
        }
        11..=LAST_MODE => "chain reactions of chords or flags",
        NO_RULES => "no rules",
        _ => "unknown",
    };
    bail!(UnsupportedRules(format!("mode {mode} ({description})")))
}
