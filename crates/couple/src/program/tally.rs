//! Counts the games that each named player has won.

use std::cmp::Reverse;

use grid_core::{Lang, Store};

use crate::game::{Game, kind};
use crate::text;

/// The line names at most this many players, the best first.
const MAX_NAMES: usize = 8;

struct Player {
    name: String,
    wins: usize,
    played: usize,
}

/// Returns a line such as `Wins: Ann 3 of 5, Bob 2 of 5`, unless no named player has finished a duel.
pub(super) fn line(store: &Store, lang: Lang) -> Option<String> {
    let mut players: Vec<Player> = Vec::new();
    for game in store.games::<Game>(kind::is_duel).filter(|game| game.is_over()) {
        let board = &game.state().board;
        for (side, name) in board.names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let wins = usize::from(board.leader() == Some(side));
            // The latest game comes first, so its spelling of a name is the one that is shown.
            let is_same = |player: &&mut Player| player.name.to_lowercase() == name.to_lowercase();
            match players.iter_mut().find(is_same) {
                Some(player) => {
                    player.wins += wins;
                    player.played += 1;
                }
                None => players.push(Player { name: name.clone(), wins, played: 1 }),
            }
        }
    }
    players.sort_by_key(|player| Reverse(player.wins));
    let mut entries = Vec::new();
    for Player { name, wins, played } in players.iter().take(MAX_NAMES) {
        entries.push(text::records::wins_of(lang, name, *wins, *played));
    }
    if entries.is_empty() { None } else { Some(text::records::tally(lang, &entries)) }
}
