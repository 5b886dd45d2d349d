//! The moments that a replay marks: the end of each stage, and the player's longest pauses.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use grid_core::{Action, Journal, Lang, Moment};

use crate::method::Review;
use crate::rules::Board;
use crate::text;

const MAX_PAUSES: usize = 3;
const MIN_PAUSE: Duration = Duration::from_secs(1);

/// The time between one change to the board and the next.
struct Pause {
    /// The number of the journal's entries that had been played when it began.
    entries: usize,
    length: Duration,
}

/// Lists the moments of `game` in order. Remarks about the same position share one moment.
pub(super) fn find_moments(game: &Journal<Board>, lang: Lang) -> Vec<Moment> {
    let mut remarks_by_entries: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for split in Review::of(game).splits {
        if !split.moves.is_empty() {
            let remark = text::review::stage_finished(lang, &split);
            remarks_by_entries.entry(split.entries).or_default().push(remark);
        }
    }
    for pause in longest_pauses(game) {
        let remark = text::review::pause(lang, pause.length);
        remarks_by_entries.entry(pause.entries).or_default().push(remark);
    }

    let mut moments = Vec::new();
    for (entries, remarks) in remarks_by_entries {
        moments.push(Moment { entries, text: remarks.join(" ") });
    }
    moments
}

/// Lists the longest pauses that are worth a remark. Of two equal ones, the earlier comes first.
fn longest_pauses(game: &Journal<Board>) -> Vec<Pause> {
    let entries = game.entries();
    let mut board_changes = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if matches!(entry.action, Action::Play(_) | Action::Undo | Action::Redo) {
            board_changes.push(index);
        }
    }

    let mut pauses = Vec::new();
    for pair in board_changes.windows(2) {
        let before = pair[0];
        let after = pair[1];
        let length = entries[after].time - entries[before].time;
        if length >= MIN_PAUSE {
            pauses.push(Pause { entries: before + 1, length });
        }
    }
    pauses.sort_by_key(|pause| Reverse(pause.length));
    pauses.truncate(MAX_PAUSES);
    pauses
}
