//! Works out the player's progress from the saved games, so that it needs no file of its own.

use grid_core::{Cancel, Journal, Store};

use super::{Progress, day_of, results};
use crate::game::{Game, kind};

/// Goes through every race with a deck. `latest` is the game just played, whose file may be missing
/// or out of date.
pub(crate) fn progress_from_saved_games(
    latest: Option<&Journal<Game>>,
    store: &Store,
    cancel: &Cancel,
) -> Progress {
    let mut newest_first = Vec::new();
    if let Some(latest) = latest
        && latest.start().board.setup.is_race()
    {
        newest_first.push((day_of(latest.started()), results(latest)));
    }
    for saved in store.games::<Game>(|kind| kind::deck_name(kind).is_some() && kind::is_race(kind))
    {
        if cancel.is_set() {
            break;
        }
        let is_latest = latest.is_some_and(|latest| latest.started() == saved.started());
        if !is_latest {
            newest_first.push((day_of(saved.started()), results(&saved)));
        }
    }

    let mut progress = Progress::default();
    for (day, game_results) in newest_first.into_iter().rev() {
        progress.add_game(day, game_results);
    }
    progress
}
