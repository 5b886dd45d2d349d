//! What the page of a lesson does differently when it sets a run of puzzles.

use grid_core::{ConsolePage, Table};

use super::{Answer, LessonConsole, Stage};
use crate::console::board::BoardWidget;
use crate::puzzles::{Run, RunKind};
use crate::rules::Game;

/// The height of the sidebar, which holds the score and the rules of a run.
const SIDEBAR_ROWS: usize = 14;

impl LessonConsole {
    pub(in crate::console) fn puzzles_page(kind: RunKind) -> ConsolePage<Game> {
        let board = BoardWidget::with_sidebar(SIDEBAR_ROWS);
        Self { board, run_kind: Some(kind), ..Self::default() }.into_page()
    }

    /// Starts the work that finds the next puzzle. It begins or ends the run if that is due.
    pub(super) fn load_puzzle(&mut self, kind: RunKind, table: &mut Table<Self>) {
        let Some(run) = &mut self.run else {
            begin_run(kind, 0, table);
            return;
        };
        if run.is_over() {
            self.stage = Stage::RunOver;
            self.board.clear_advice();
            return;
        }
        let (topic, seed) = run.next_puzzle();
        table.wait_for(move |_, cancel| {
            Answer::Exercise(topic.exercise(seed, cancel).map(Box::new))
        });
    }

    /// Returns true once the last mistake has been made, even while that is still being explained.
    pub(super) fn is_run_over(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_over)
    }

    /// Begins another run. After a seeded one, it has the next seed.
    pub(super) fn begin_next_run(&mut self, table: &mut Table<Self>) {
        let Some(last) = self.run.take() else { return };
        let kind = match last.kind {
            RunKind::Seeded(seed) => RunKind::Seeded(seed.wrapping_add(1)),
            kind => kind,
        };
        self.run_kind = Some(kind);
        begin_run(kind, last.best(), table);
    }
}

/// `best_here` is the record so far on this page, which `--no-save` keeps out of the progress file.
fn begin_run(kind: RunKind, best_here: usize, table: &mut Table<LessonConsole>) {
    let seed = table.fresh_seed();
    table.wait_for(move |store, cancel| {
        let mut run = Run::begin(kind, seed, store, cancel);
        run.best_before = run.best_before.max(best_here);
        Answer::Run(Box::new(run))
    });
}
