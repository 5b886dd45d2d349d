//! Decides what the page of a lesson shows.

use grid_core::{Lang, Screen, Table, wrap};

use super::{LessonConsole, Stage};
use crate::console::board::Hint;
use crate::console::controls::{FLAG, OPEN, PREVIOUS_STEP, TIP};
use crate::console::tip_viewer::TipViewer;
use crate::lessons::{Task, Topic};
use crate::text::{self, hints};
use crate::view::panel::Paragraph;
use crate::view::{Layout, sidebar};

/// Wraps the introduction to `topic` for the sidebar, with an empty row between its paragraphs.
pub(super) fn introduction_rows(topic: Topic, lang: Lang) -> Vec<String> {
    let introduction = lang.of(text::lessons::introduction(topic));
    wrap(&introduction.replace('\n', "\n\n"), Layout::SIDEBAR_WIDTH)
}

impl LessonConsole {
    pub(super) fn draw_page(&self, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        if let Some(topic) = self.topic {
            sidebar::draw(&introduction_rows(topic, lang), self.board.layout(table), screen);
        }
        if let Some(exercise) = &self.exercise {
            let mut picture = self.board.picture(table.state(), table);
            let left_click_chords = true;
            self.board.mark_pressed_tiles(&mut picture, left_click_chords);
            self.board.draw_field(&picture, table, screen);
            let paragraphs = self.paragraphs(&exercise.task, lang);
            self.board.draw_panel(&paragraphs, &self.hints(), table, screen);
        } else if self.stage == Stage::NoMoreExercises {
            let message = Paragraph::bold(text::lessons::no_mistakes(lang));
            self.board.draw_panel(&[message], &[], table, screen);
        }
    }

    /// Words the task or the verdict on the answer, followed by the solution if it is being shown.
    fn paragraphs(&self, task: &Task, lang: Lang) -> Vec<Paragraph> {
        let remark = match self.stage {
            Stage::Example => text::lessons::example(lang).to_owned(),
            Stage::Asking { .. } => text::lessons::task(lang, task).to_owned(),
            Stage::Right => text::lessons::right_answer(lang).to_owned(),
            Stage::Wrong { kind, risk } => text::lessons::wrong_answer(lang, task, kind, risk),
            Stage::Loading | Stage::GivenUp | Stage::NoMoreExercises => String::new(),
        };
        let Some(solution) = &self.board.tip else { return vec![Paragraph::bold(remark)] };
        let heading = format!("{remark} {}", solution.heading(lang));
        vec![Paragraph::bold(heading.trim()), Paragraph::plain(solution.step_text(lang))]
    }

    fn hints(&self) -> Vec<Hint> {
        if let Stage::Asking { .. } = self.stage {
            return vec![(OPEN, hints::OPEN), (FLAG, hints::FLAG), (TIP, hints::SHOW_SOLUTION)];
        }
        let what_follows = if self.solution_has_next_step() {
            hints::NEXT_STEP
        } else if self.stage == Stage::Example {
            hints::FIRST_EXERCISE
        } else {
            hints::NEXT_EXERCISE
        };
        let mut row = vec![(OPEN, what_follows)];
        if self.board.tip.as_ref().is_some_and(TipViewer::has_several_steps) {
            row.push((PREVIOUS_STEP, hints::PREVIOUS_STEP));
        }
        row
    }
}
