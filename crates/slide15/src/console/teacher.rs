//! The tips that follow the method, as they are shown in a game and in a lesson.

use std::time::Duration;

use grid_core::{Console, Table};

use super::keys::{GO, METHOD};
use crate::method::{Stage, Tutor};
use crate::rules::Board;
use crate::text;
use crate::view::{Caption, Marks, steering};

/// The time between two moves that are played for the player.
pub(crate) const PACE: Duration = Duration::from_millis(150);

pub(crate) struct Teacher {
    pub(crate) tutor: Tutor,
    /// Whether the next key has been asked for, since the last move.
    pub(crate) shows_key: bool,
}

impl Teacher {
    pub(crate) fn new(course: Vec<Stage>, board: &Board) -> Self {
        Self { tutor: Tutor::new(course, board), shows_key: false }
    }

    pub(crate) fn follow(&mut self, board: &Board) {
        self.tutor.follow(board);
        self.shows_key = false;
    }

    pub(crate) fn show_key(&mut self, board: &Board) {
        self.shows_key = self.tutor.ask(board).is_some();
    }

    pub(crate) fn marks<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Marks<'_> {
        let next = self.tutor.next().filter(|_| self.shows_key);
        Marks {
            next: next.and_then(|step| steering::key_for(step, table)),
            stage: self.tutor.stage(),
        }
    }

    pub(crate) fn caption<C: Console<Rules = Board>>(
        &self,
        is_playing: bool,
        table: &Table<C>,
    ) -> Caption {
        let (Some(stage), (board, way), lang) =
            (self.tutor.stage(), &self.tutor.outset, table.lang())
        else {
            return Caption::default();
        };
        let [mut headline, detail] = text::method::advice(lang, stage, board, way);
        if is_playing {
            headline = format!("{headline} {}", text::any_key_stops(lang));
            return Caption { headline, detail, ..Caption::default() };
        }
        if let Some((_, way)) = self.marks(table).next {
            headline = format!(
                "{headline} {}",
                text::next_key(lang, &steering::key_name(way, table), way)
            );
        }
        let again =
            if self.shows_key { ["숨기기", "hide"] } else { ["다음 키 보기", "next key"] };
        let keys = [(METHOD, lang.of(again)), (GO, lang.pick("시범 보기", "show me"))];
        Caption {
            headline,
            detail,
            keys: table.hints(&keys[..if table.is_replay() { 1 } else { 2 }]),
        }
    }
}
