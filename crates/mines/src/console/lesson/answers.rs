//! Takes the learner's answers and questions.

use grid_core::{Mouse, Table};

use super::{LessonConsole, Stage};
use crate::console::controls::{FLAG, NEXT_STEP, OPEN};
use crate::console::tip_viewer::TipViewer;
use crate::explanation::exercise::{about_move, next_move, solution};
use crate::explanation::{Bilingual, Explanation};
use crate::lessons::{NoAnswer, Task, Verdict};
use crate::mouse::Click;
use crate::puzzles::PROGRESS_NAME;
use crate::rules::{Move, MoveKind};
use crate::text;

impl LessonConsole {
    /// Waits for a move, and points it out if the learner is being guided.
    pub(super) fn ask(&mut self, table: &Table<Self>) {
        self.stage = Stage::Asking;
        self.board.tip = None;
        if self.attempt.is_guided
            && let Some(exercise) = &self.exercise
            && let Some((step, reason)) = next_move(exercise)
        {
            let key = table.key_for(if step.kind == MoveKind::Flag { FLAG } else { OPEN });
            let heading = Bilingual::new(|lang| text::lessons::instruction(lang, step.kind, &key));
            // The selection stays where it is, since getting to the tile is part of the lesson.
            self.board.tip = Some(TipViewer::new(Explanation { heading, sentences: vec![reason] }));
        }
    }

    pub(super) fn on_mouse(&mut self, mouse: Mouse, table: &mut Table<Self>) {
        if mouse.down {
            self.refusal = None;
        }
        match self.board.on_mouse(mouse, table) {
            Some(Click::Left) => self.open_or_chord(table),
            Some(Click::Right) => self.on_move(MoveKind::Flag, table),
            Some(Click::Chord) => self.on_move(MoveKind::Chord, table),
            Some(Click::RightOnOpen) | None => {}
        }
    }

    pub(super) fn open_or_chord(&mut self, table: &mut Table<Self>) {
        let kind = table.state().open_or_chord(self.board.selected());
        self.on_move(kind, table);
    }

    /// Takes a move as the answer if one is awaited, and a flag during a correction too. Any other
    /// click goes on through the steps of the explanation, and then beyond it.
    pub(super) fn on_move(&mut self, kind: MoveKind, table: &mut Table<Self>) {
        match self.stage {
            Stage::Asking => self.judge(Move::new(kind, self.board.selected()), table),
            // A learner who has just been told that a tile is a mine will want to flag it.
            Stage::Correcting if kind == MoveKind::Flag && !self.is_run_over() => {
                self.ask(table);
                self.judge(Move::new(kind, self.board.selected()), table);
            }
            _ if kind == MoveKind::Flag => self.refusal = Some(NoAnswer::NotAsked),
            Stage::RunOver => self.begin_next_run(table),
            _ if self.has_next_step() => self.board.on_action(NEXT_STEP, table),
            _ => self.leave_explanation(table),
        }
    }

    pub(super) fn has_next_step(&self) -> bool {
        self.board.tip.as_ref().is_some_and(TipViewer::has_next_step)
    }

    fn leave_explanation(&mut self, table: &mut Table<Self>) {
        match self.stage {
            Stage::Correcting if !self.is_run_over() => self.ask(table),
            Stage::Correcting | Stage::Finished => self.go_to_next_exercise(table),
            Stage::Loading | Stage::Asking | Stage::RunOver | Stage::NoMoreExercises => {}
        }
    }

    /// Shows the solution of an exercise. During an example or an explanation, it skips that.
    pub(super) fn show_solution_or_skip(&mut self, table: &mut Table<Self>) {
        let Some(exercise) = &self.exercise else { return };
        if self.stage != Stage::Asking {
            self.leave_explanation(table);
        } else if self.example.is_some() {
            self.go_to_next_exercise(table);
        } else if exercise.task.is_whole_board() {
            self.record(false, table);
            self.attempt.is_guided = true;
            self.ask(table);
        } else {
            self.record(false, table);
            self.stage = Stage::Finished;
            let near = self.board.selected();
            self.explain(table, move |exercise| solution(exercise, near));
        }
    }

    /// Explains the selected tile, which counts as help.
    pub(super) fn ask_why(&mut self, table: &mut Table<Self>) {
        let Some(exercise) = &self.exercise else { return };
        if self.stage == Stage::RunOver {
            return;
        }
        let game = &exercise.game;
        let tile = self.board.selected();
        let is_speed = matches!(exercise.task, Task::FewestClicks(_));
        let kind = if !is_speed {
            MoveKind::Open
        } else if game.is_mine(tile) {
            MoveKind::Flag
        } else {
            game.open_or_chord(tile)
        };
        let step = Move::new(kind, tile);
        if let Err(cause) = exercise.check(&step) {
            self.refusal = Some(cause);
            return;
        }
        // The tile that was guessed in the game is never the answer, so it gives nothing away.
        let is_old_guess = matches!(exercise.task, Task::OpenSafeTile(_)) && tile == exercise.start;
        if self.stage != Stage::Finished {
            self.stage = Stage::Correcting;
            if !is_old_guess {
                self.record(false, table);
            }
        }
        self.explain(table, move |exercise| about_move(exercise, &step));
    }

    /// Judges a move, and plays it if it is right.
    fn judge(&mut self, step: Move, table: &mut Table<Self>) {
        let Some(exercise) = &mut self.exercise else { return };
        let is_guess = exercise.task.is_guess();
        match exercise.answer(&step) {
            Err(cause) => self.refusal = Some(cause),
            Ok(Verdict::Wrong) => self.correct(step, table),
            Ok(Verdict::RightSoFar) => {
                table.play(step);
                self.ask(table);
            }
            Ok(Verdict::Solved) => {
                self.record(true, table);
                self.stage = Stage::Finished;
                self.board.tip = None;
                if is_guess {
                    // A right guess is explained too, because the working is what is being taught.
                    let remark = if self.attempt.result == Some(true) {
                        text::lessons::right_answer
                    } else {
                        text::lessons::right_but_not_counted
                    };
                    self.explain(table, move |exercise| {
                        Some(solution(exercise, step.pos)?.after_remark(remark))
                    });
                } else {
                    table.play(step);
                }
            }
        }
    }

    /// Explains a wrong move. In the first lesson, one slip on each board is forgiven.
    fn correct(&mut self, step: Move, table: &mut Table<Self>) {
        let is_first_lesson = self.exercise.as_ref().is_some_and(|it| it.task == Task::Clear);
        let is_forgiven = self.example.is_some() || (is_first_lesson && !self.attempt.has_slipped);
        self.attempt.has_slipped = true;
        self.stage = Stage::Correcting;
        let remark =
            if is_forgiven { text::lessons::forgiven_slip } else { text::lessons::wrong_answer };
        if !is_forgiven {
            self.record(false, table);
        }
        self.explain(table, move |exercise| {
            Some(about_move(exercise, &step)?.after_remark(remark))
        });
    }

    /// Records how the exercise went, unless it is an example or has been recorded already.
    fn record(&mut self, is_right: bool, table: &mut Table<Self>) {
        if self.example.is_some() || self.attempt.result.is_some() {
            return;
        }
        self.attempt.result = Some(is_right);
        let time = table.now() - self.attempt.started;
        if let Some(run) = &mut self.run {
            table.record_attempt_in(PROGRESS_NAME, is_right, time, &run.record_answer(is_right));
            return;
        }
        let exercise_name = self.mistakes.current().map_or("", |mistake| &mistake.name);
        table.record_attempt(is_right, time, exercise_name);
        self.mistakes.record_answer(is_right);
    }
}
