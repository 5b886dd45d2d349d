//! Notes each board that is shown, and makes a game practice once its board was seen off the clock.

use std::time::SystemTime;

use super::App;
use crate::model::{BoardId, Origin, Sighting};
use crate::ui::Effect;

/// The boards that have been shown.
#[derive(Default)]
pub(super) struct SeenBoards {
    /// The sightings of this run, which under `--no-save` are in no file.
    own: Vec<Sighting>,
    /// The sightings that were last read from the disk, including those of other copies.
    stored: Vec<Sighting>,
    /// The sightings that the top page made at the last look, so that they are not made again.
    on_screen: Vec<Sighting>,
    /// The start and the boards of the game that has been compared with every sighting so far.
    checked: Option<(SystemTime, Vec<BoardId>)>,
}

impl App {
    /// Returns true if a sighting on the disk could cost the game a record. A random deal before its
    /// first move need not ask, which keeps the file from delaying the first frame.
    pub(crate) fn needs_stored_sightings(&self) -> bool {
        let Some(game) = self.current_game() else { return false };
        let is_daily = matches!(game.metadata().origin, Origin::Daily(_));
        game.can_set_record() && (game.has_begun() || is_daily)
    }

    /// Takes the sightings that are on the disk.
    pub(crate) fn set_stored_sightings(&mut self, sightings: Vec<Sighting>) {
        self.seen.stored = sightings;
        self.seen.checked = None;
        self.check_game_against_sightings();
    }

    /// Notes the board that the next frame will show, whichever page has it.
    pub(crate) fn note_sightings(&mut self) {
        let sightings = match self.top_play_page() {
            Some(page) => page.session().sightings(self.cx.date),
            None => Vec::new(),
        };
        let without_date = |sighting: &Sighting| (sighting.board, sighting.played_in);
        let is_same =
            sightings.iter().map(without_date).eq(self.seen.on_screen.iter().map(without_date));
        if !is_same && !sightings.is_empty() {
            self.seen.own.extend(&sightings);
            self.seen.checked = None;
            self.host_effects.push(Effect::SaveSightings(sightings.clone()));
        }
        self.seen.on_screen = sightings;
        self.check_game_against_sightings();
    }

    fn check_game_against_sightings(&mut self) {
        let Some(page) = &mut self.game else { return };
        let session = page.session_mut();
        let game = session.game.as_ref();
        let has_sightings = !self.seen.own.is_empty() || !self.seen.stored.is_empty();
        if !has_sightings || !game.can_set_record() {
            return;
        }
        let board_ids = game.board_ids();
        let identity = Some((game.metadata().started, board_ids.clone()));
        if self.seen.checked == identity {
            return;
        }
        self.seen.checked = identity;
        let mut sightings = self.seen.own.iter().chain(&self.seen.stored);
        if sightings.any(|sighting| sighting.spoils(game, &board_ids)) {
            session.mark_board_as_seen();
        }
    }
}
