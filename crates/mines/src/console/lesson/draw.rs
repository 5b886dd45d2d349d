//! Decides what the page of a lesson shows.

use grid_core::{Description, Lang, Outcome, Pos, Rules, Screen, Table, Words, wrap};

use super::{LessonConsole, Stage};
use crate::console::board::Hint;
use crate::console::controls::{FLAG, JUMP, OPEN, PREVIOUS_STEP, TIP, WHY};
use crate::console::tip_viewer::TipViewer;
use crate::lessons::{Exercise, GuessIdea, Task, Topic};
use crate::puzzles::Run;
use crate::rules::Tile;
use crate::text::places::{Places, with_places};
use crate::text::{self, hints};
use crate::view::panel::Paragraph;
use crate::view::{Layout, Mark, sidebar};

/// Wraps the introduction to `topic` for the sidebar, with an empty row between its paragraphs.
pub(super) fn introduction_rows(topic: Topic, title: Words, lang: Lang) -> Vec<String> {
    let introduction = lang.of(text::introductions::introduction(topic));
    let whole = format!("{}\n{introduction}", lang.of(title));
    wrap(&whole.replace('\n', "\n\n"), Layout::SIDEBAR_WIDTH)
}

impl LessonConsole {
    pub(super) fn draw_page(&self, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        if let Some((topic, title)) = self.topic {
            sidebar::draw(&introduction_rows(topic, title, lang), self.board.layout(table), screen);
        }
        if let Some(run) = &self.run {
            let rows = wrap(&text::puzzles::sidebar(lang, run), Layout::SIDEBAR_WIDTH);
            sidebar::draw(&rows, self.board.layout(table), screen);
        }
        if let Some(exercise) = &self.exercise {
            let mut picture = self.board.picture(table.state(), table);
            for (pos, mark) in self.marks_of_task(exercise) {
                picture.marks.entry(pos).or_insert(mark);
            }
            // Beside the marks of an explanation, the selection would be taken for one more.
            picture.hides_selection = self.stage != Stage::Asking && self.board.tip.is_some();
            let left_click_chords = true;
            self.board.mark_pressed_tiles(&mut picture, left_click_chords);
            self.board.draw_field(&picture, table, screen);
            let mut paragraphs = self.paragraphs(exercise, table);
            if let Some(cause) = self.refusal {
                let reason = text::lessons::no_answer(lang, cause);
                if let Some(description) = screen.description() {
                    // As a note it would be said only for the first of several refusals.
                    description.next_step = self.board.with_places(reason, &picture, lang);
                } else {
                    paragraphs.truncate(1);
                    paragraphs.push(Paragraph::bold(reason));
                }
            }
            self.board.draw_panel(&picture, &paragraphs, &self.hints(), table, screen);
        } else if self.stage == Stage::NoMoreExercises {
            let message = Paragraph::bold(text::lessons::no_mistakes(lang));
            let picture = self.board.picture(table.state(), table);
            self.board.draw_panel(&picture, &[message], &[], table, screen);
        }
        // This comes last, so that a verdict is heard before the score.
        if let Some(description) = screen.description() {
            self.describe_sidebar(lang, description);
        }
    }

    fn describe_sidebar(&self, lang: Lang, description: &mut Description) {
        if let Some((topic, _)) = self.topic {
            let introduction = lang.of(text::introductions::introduction(topic));
            description.introduction = with_places(lang, introduction, &Places::new());
        }
        if let Some(run) = &self.run {
            description.title.insert_str(0, &format!("{}\n", lang.of(text::spoken::PUZZLES)));
            description.introduction = text::puzzles::rules(lang, run);
            description.notes.push(text::puzzles::score(lang, run));
        }
    }

    /// Returns true in the lesson where the learner must find out which kind of guess is due.
    fn mixes_guesses(&self) -> bool {
        matches!(self.topic, Some((Topic::Guessing, _)))
    }

    /// Lists the marks that the task speaks of.
    fn marks_of_task(&self, exercise: &Exercise) -> Vec<(Pos, Mark)> {
        let game = &exercise.game;
        let mut marks = Vec::new();
        match &exercise.task {
            Task::FewestClicks(_) if game.outcome() == Outcome::Unfinished => {
                for pos in game.size().positions().filter(|&pos| game.tile(pos) == Tile::Covered) {
                    let is_mine = game.is_mine(pos);
                    marks.push((pos, if is_mine { Mark::Mine } else { Mark::Safe }));
                }
            }
            _ if self.stage != Stage::Asking || self.mixes_guesses() => {}
            Task::OpenSafeTile(_) => marks.push((exercise.start, Mark::Pointed(None))),
            Task::Guess { idea: GuessIdea::Ways | GuessIdea::FarTile, ways, .. } => {
                marks.extend(ways.near_tiles.iter().map(|&pos| (pos, Mark::Subject('A'))));
            }
            _ => {}
        }
        marks
    }

    /// Words the explanation if there is one, and otherwise the task or its result.
    fn paragraphs(&self, exercise: &Exercise, table: &Table<Self>) -> Vec<Paragraph> {
        let lang = table.lang();
        if let Some(viewer) = &self.board.tip {
            let mut heading = viewer.heading(lang).to_owned();
            if let Some(index) = self.example
                && !exercise.task.is_whole_board()
            {
                let label = text::lessons::example(lang, index, self.example_count());
                heading = format!("{label} {heading}");
            }
            return vec![Paragraph::bold(heading), Paragraph::plain(viewer.step_text(table))];
        }
        match self.stage {
            Stage::RunOver => self.run.iter().flat_map(|run| run_result(run, lang)).collect(),
            Stage::Asking if self.mixes_guesses() => {
                vec![Paragraph::bold(text::lessons::best_guess(lang))]
            }
            Stage::Asking => task_paragraphs(&exercise.task, lang),
            Stage::Finished => self.result_paragraphs(exercise, lang),
            Stage::Loading | Stage::Correcting | Stage::NoMoreExercises => Vec::new(),
        }
    }

    fn result_paragraphs(&self, exercise: &Exercise, lang: Lang) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        if exercise.task.is_whole_board() {
            paragraphs.push(Paragraph::bold(text::lessons::board_cleared(lang)));
            paragraphs.push(Paragraph::plain(text::lessons::mines_are_shown(lang)));
        } else if self.example.is_none() {
            paragraphs.push(Paragraph::bold(text::lessons::right_answer(lang)));
        }
        if let Some(run) = &self.run {
            let title = lang.of(run.current.title);
            let is_counted = self.attempt.result == Some(true);
            paragraphs.push(Paragraph::plain(text::puzzles::that_was(lang, title, is_counted)));
        } else if self.attempt.result == Some(false) {
            paragraphs.push(Paragraph::plain(text::lessons::streak_ends(lang)));
        }
        paragraphs
    }

    fn hints(&self) -> Vec<Hint> {
        if self.stage == Stage::Asking {
            let mut row = vec![(OPEN, hints::OPEN), (FLAG, hints::FLAG), (JUMP, hints::JUMP)];
            if self.example.is_some() {
                row.push((TIP, hints::SKIP));
            } else if !self.attempt.is_guided {
                row.extend([(TIP, hints::SHOW_SOLUTION), (WHY, hints::WHY)]);
            }
            return row;
        }
        let what_follows = if self.has_next_step() {
            hints::NEXT_STEP
        } else if self.stage == Stage::RunOver {
            hints::NEXT_RUN
        } else if self.is_run_over() {
            hints::RESULT_OF_RUN
        } else if self.stage == Stage::Correcting {
            hints::TRY_AGAIN
        } else if self.next_example().is_some() {
            hints::NEXT_EXAMPLE
        } else if self.example.is_some() {
            hints::FIRST_EXERCISE
        } else {
            hints::NEXT_EXERCISE
        };
        let mut row = vec![(OPEN, what_follows)];
        if self.board.tip.as_ref().is_some_and(TipViewer::has_several_steps) {
            let leaves_exercise =
                self.stage == Stage::Finished && self.example.is_none() && !self.is_run_over();
            let skip = if leaves_exercise { hints::SKIP_TO_NEXT } else { hints::SKIP };
            row.extend([(PREVIOUS_STEP, hints::PREVIOUS_STEP), (TIP, skip)]);
        }
        row
    }
}

fn run_result(run: &Run, lang: Lang) -> [Paragraph; 2] {
    [
        Paragraph::bold(text::puzzles::run_is_over(lang, run)),
        Paragraph::plain(text::puzzles::against_record(lang, run)),
    ]
}

fn task_paragraphs(task: &Task, lang: Lang) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::bold(text::lessons::task(lang, task))];
    if let Task::OpenSafeTile(symmetry) = task {
        paragraphs.push(Paragraph::plain(text::lessons::disguise(lang, *symmetry)));
    }
    paragraphs
}
