//! The page of a lesson: a worked example, and then one exercise after another.
//!
//! The position of each exercise becomes the page's game, and right answers are played in it.

mod draw;
mod mistake_queue;

use std::time::Duration;

use grid_core::{
    ActionId, Console, ConsolePage, Control, Event, Help, Journal, Lang, Mouse, Pos, Screen, Size,
    Table,
};

use super::advice::Advice;
use super::board::BoardWidget;
use super::controls::{self, FLAG, NEXT_STEP, OPEN, TIP};
use super::tip_viewer::TipViewer;
use crate::lessons::mistakes::Mistake;
use crate::lessons::{Exercise, Task, Topic, Verdict};
use crate::mouse::Click;
use crate::proof::Goal;
use crate::rules::{FieldSpec, Game, Logic, Move, MoveKind};
use crate::text;
use crate::view::Layout;
use mistake_queue::MistakeQueue;

/// The result of work on a thread.
pub(super) enum Answer {
    /// The exercise to show now.
    Exercise(Option<Exercise>),
    /// The exercise to show after the current one.
    NextExercise(Option<Exercise>),
    Mistakes(Vec<Mistake>),
    Advice(Box<Advice>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// The first exercise has not arrived yet.
    #[default]
    Loading,
    /// The exercise is shown with its solution, and takes no answer.
    Example,
    /// The page has been waiting for the player's answer since this time.
    Asking {
        since: Duration,
    },
    Right,
    /// The player made a move of this kind, on a tile with this chance of being a mine.
    Wrong {
        kind: MoveKind,
        risk: f64,
    },
    GivenUp,
    NoMoreExercises,
}

#[derive(Default)]
pub(super) struct LessonConsole {
    board: BoardWidget,
    /// It is `None` in the lesson on the player's own mistakes.
    topic: Option<Topic>,
    /// It is empty in a lesson on a topic.
    mistakes: MistakeQueue,
    exercise: Option<Exercise>,
    /// The next exercise on the topic, which is found while the player thinks about this one.
    next_exercise: Option<Exercise>,
    stage: Stage,
}

impl Console for LessonConsole {
    type Rules = Game;
    type Answer = Answer;
    const CONTROLS: &[Control] = controls::IN_LESSON;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        match action {
            OPEN => self.open_or_chord(table),
            FLAG => self.on_move(MoveKind::Flag, table),
            TIP => self.finish_exercise(Stage::GivenUp, table),
            _ => self.board.on_action(action, table),
        }
    }

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt if self.stage == Stage::Loading => {
                let seed = self.topic.map_or(0, Topic::example_seed);
                self.load_exercise(seed, table);
            }
            Event::Answer(answer) => self.on_work_done(answer, table),
            Event::Mouse(mouse) => self.on_mouse(mouse, table),
            Event::Wheel(dir) => self.board.on_wheel(dir, table),
            _ => {}
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        self.board.on_pointer_moved(cell, table);
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        self.draw_page(table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        match self.topic {
            Some(_) => Layout::MIN_ROOM_WITH_SIDEBAR,
            None => Layout::min_room(table.state().size()),
        }
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help::lesson(lang), ..Help::default() }
    }
}

/// Opening the page.
impl LessonConsole {
    pub(super) fn topic_page(topic: Topic) -> ConsolePage<Game> {
        // The sidebar holds either language, so that nothing moves when the player switches.
        let korean_rows = draw::introduction_rows(topic, Lang::Ko).len();
        let english_rows = draw::introduction_rows(topic, Lang::En).len();
        let mut board = BoardWidget::with_sidebar(korean_rows.max(english_rows));
        if topic == Topic::Guessing {
            board.toggle_odds();
        }
        Self { board, topic: Some(topic), ..Self::default() }.into_page()
    }

    /// Makes the page on the mistakes in `named_games`, or in the latest games if none is named.
    pub(super) fn mistakes_page(named_games: Vec<Journal<Game>>) -> ConsolePage<Game> {
        Self { mistakes: MistakeQueue::new(named_games), ..Self::default() }.into_page()
    }

    fn into_page(self) -> ConsolePage<Game> {
        // A page must have a game from the start. This one is never drawn.
        let placeholder = Game::from_seed(FieldSpec::BEGINNER, Logic::MayNeedGuess, 0);
        ConsolePage::new(self, Journal::new(placeholder))
    }
}

/// Finding exercises and their solutions.
impl LessonConsole {
    /// Shows the next exercise, or starts the work that finds it. Only a topic uses `seed`.
    fn load_exercise(&mut self, seed: u64, table: &mut Table<Self>) {
        if let Some(exercise) = self.next_exercise.take() {
            self.show_exercise(exercise, table);
        } else if let Some(topic) = self.topic {
            table.wait_for(move |_, cancel| Answer::Exercise(topic.exercise(seed, cancel)));
        } else {
            self.load_mistake(table);
        }
    }

    fn load_mistake(&self, table: &mut Table<Self>) {
        if let Some(mistake) = self.mistakes.current().cloned() {
            table.wait_for(move |_, _| Answer::Exercise(mistake.exercise()));
        } else {
            let queue = self.mistakes.clone();
            table.wait_for(move |store, cancel| Answer::Mistakes(queue.find_more(store, cancel)));
        }
    }

    /// Starts to look for the exercise after this one, unless it has been found already.
    fn prepare_next_exercise(&self, table: &mut Table<Self>) {
        if let Some(topic) = self.topic
            && self.next_exercise.is_none()
        {
            let seed = table.fresh_seed();
            table.spawn_for_game(move |cancel| Answer::NextExercise(topic.exercise(seed, cancel)));
        }
    }

    fn request_solution(&self, table: &mut Table<Self>) {
        let Some(exercise) = &self.exercise else { return };
        let goal = if exercise.task == Task::OpenSafeTile { Goal::SafeTile } else { Goal::AnyTile };
        let request = self.board.advice_request(table.state(), Some(goal));
        table.wait_for(move |_, cancel| Answer::Advice(request.solve(cancel)));
    }

    fn on_work_done(&mut self, result: Answer, table: &mut Table<Self>) {
        match result {
            Answer::Exercise(Some(exercise)) => self.show_exercise(exercise, table),
            Answer::NextExercise(exercise) => self.next_exercise = exercise,
            Answer::Mistakes(mistakes) if !mistakes.is_empty() => {
                self.mistakes.add(mistakes);
                self.load_mistake(table);
            }
            Answer::Exercise(None) | Answer::Mistakes(_) => {
                self.exercise = None;
                self.stage = Stage::NoMoreExercises;
            }
            Answer::Advice(advice) => {
                self.board.show_advice(*advice, table);
                // A page has only one thread, so this had to wait until the solution was found.
                self.prepare_next_exercise(table);
            }
        }
    }

    fn show_exercise(&mut self, exercise: Exercise, table: &mut Table<Self>) {
        table.replace_game(Journal::new(exercise.game.clone()));
        self.board.clear_advice();
        self.board.select(exercise.start, table);
        self.exercise = Some(exercise);

        let is_example = self.stage == Stage::Loading && self.topic.is_some();
        if is_example {
            self.stage = Stage::Example;
            self.request_solution(table);
        } else {
            self.stage = Stage::Asking { since: table.now() };
            self.prepare_next_exercise(table);
        }
    }
}

/// Taking the player's answers.
impl LessonConsole {
    fn on_mouse(&mut self, mouse: Mouse, table: &mut Table<Self>) {
        match self.board.on_mouse(mouse, table) {
            Some(Click::Left) => self.open_or_chord(table),
            Some(Click::Right) => self.on_move(MoveKind::Flag, table),
            Some(Click::Chord) => self.on_move(MoveKind::Chord, table),
            Some(Click::WastedRight) | None => {}
        }
    }

    fn open_or_chord(&mut self, table: &mut Table<Self>) {
        let kind = table.state().open_or_chord(self.board.selected());
        self.on_move(kind, table);
    }

    /// Takes a move as the answer if one is awaited. Otherwise any move but a flag goes on, first
    /// through the steps of the solution and then to the next exercise.
    fn on_move(&mut self, kind: MoveKind, table: &mut Table<Self>) {
        match self.stage {
            Stage::Loading | Stage::NoMoreExercises => {}
            Stage::Asking { .. } => self.judge(kind, table),
            _ if kind == MoveKind::Flag => {}
            _ if self.solution_has_next_step() => self.board.on_action(NEXT_STEP, table),
            _ => self.load_exercise(table.fresh_seed(), table),
        }
    }

    fn solution_has_next_step(&self) -> bool {
        self.board.tip.as_ref().is_some_and(TipViewer::has_next_step)
    }

    /// Judges a move on the selected tile, and plays it if it is right.
    fn judge(&mut self, kind: MoveKind, table: &mut Table<Self>) {
        let Some(exercise) = &mut self.exercise else { return };
        let pos = self.board.selected();
        let Some(verdict) = exercise.answer(kind, pos) else { return };
        if let Verdict::Wrong(risk) = verdict {
            self.finish_exercise(Stage::Wrong { kind, risk }, table);
            return;
        }
        // Even the best guess may hit a mine, so a guess is never played.
        let is_guess = matches!(exercise.task, Task::CoinToss(_) | Task::Guess(_));
        if !is_guess {
            table.play(Move::new(kind, pos));
        }
        if verdict == Verdict::Solved {
            self.finish_exercise(Stage::Right, table);
        }
    }

    /// Records how the exercise ended, if it was still waiting for an answer.
    fn finish_exercise(&mut self, result: Stage, table: &mut Table<Self>) {
        let Stage::Asking { since } = self.stage else { return };
        self.stage = result;
        let is_right = result == Stage::Right;
        let exercise_name = self.mistakes.current().map_or("", |mistake| &mistake.name);
        table.record_attempt(is_right, table.now() - since, exercise_name);
        self.mistakes.record_answer(is_right);
        // A right guess is explained too, because the odds are what that lesson teaches.
        if !is_right || self.topic == Some(Topic::Guessing) {
            self.request_solution(table);
        }
    }
}
