//! The page of a lesson: its examples, and then one exercise after another.
//!
//! The position of each exercise becomes the page's game, and right answers are played in it. A run
//! of puzzles is a lesson with no examples and no single topic.

mod answers;
mod draw;
mod mistake_queue;
mod puzzles;

use std::time::Duration;

use grid_core::{
    ActionId, Console, ConsolePage, Control, Event, Help, Journal, Lang, Pos, Screen, Size, Table,
    Words,
};

use super::board::BoardWidget;
use super::controls::{self, FLAG, OPEN, TIP, WHY};
use super::tip_viewer::TipViewer;
use crate::explanation::{self, Explanation};
use crate::lessons::mistakes::Mistake;
use crate::lessons::{Exercise, NoAnswer, Topic};
use crate::puzzles::{Run, RunKind};
use crate::rules::{FieldSpec, Game, Logic, MoveKind};
use crate::text;
use crate::view::Layout;
use mistake_queue::MistakeQueue;

/// The result of work on a thread.
pub(super) enum Answer {
    Exercise(Option<Box<Exercise>>),
    Mistakes(Vec<Mistake>),
    Run(Box<Run>),
    Explanation(Option<Explanation>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// The first exercise has not arrived yet.
    #[default]
    Loading,
    /// The page is waiting for a move.
    Asking,
    /// A tile is being explained, and then the same position is asked again.
    Correcting,
    /// The exercise is over, though its solution may still be on the screen.
    Finished,
    NoMoreExercises,
    /// The third mistake has ended a run of puzzles.
    RunOver,
}

/// How the exercise on the board has gone so far.
#[derive(Default)]
struct Attempt {
    started: Duration,
    /// Whether it was recorded as right. It is `None` until then, since only the first try counts.
    result: Option<bool>,
    has_slipped: bool,
    /// True if each move is pointed out before it is made.
    is_guided: bool,
}

#[derive(Default)]
pub(super) struct LessonConsole {
    board: BoardWidget,
    /// The topic and its title. It is `None` for the player's own mistakes, and for puzzles.
    topic: Option<(Topic, Words)>,
    /// It is empty in a lesson on a topic.
    mistakes: MistakeQueue,
    /// The kind of run, if the page sets puzzles.
    run_kind: Option<RunKind>,
    /// The run of puzzles, once it has begun.
    run: Option<Run>,
    /// The index of the example on the board. It is `None` once the exercises have begun.
    example: Option<usize>,
    exercise: Option<Exercise>,
    attempt: Attempt,
    stage: Stage,
    /// Why the last key or click was no answer. It is shown until the next one.
    refusal: Option<NoAnswer>,
}

impl Console for LessonConsole {
    type Rules = Game;
    type Answer = Answer;
    const CONTROLS: &[Control] = controls::IN_LESSON;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        self.refusal = None;
        match action {
            OPEN => self.open_or_chord(table),
            FLAG => self.on_move(MoveKind::Flag, table),
            TIP => self.show_solution_or_skip(table),
            WHY => self.ask_why(table),
            _ => self.board.on_action(action, table),
        }
    }

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt if self.stage == Stage::Loading => self.load_exercise(table),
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
        if self.topic.is_some() || self.run_kind.is_some() {
            Layout::MIN_ROOM_WITH_SIDEBAR
        } else {
            Layout::min_room(table.state().size())
        }
    }

    fn describe_change(&self, before: &Game, table: &Table<Self>) -> String {
        text::spoken::change(table.lang(), before, table.state())
    }

    fn spoken_help(&self, lang: Lang) -> Help {
        Help { rules: text::spoken::without_legend(self.help(lang).rules), ..Help::default() }
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = if self.run_kind.is_some() {
            text::puzzles::help(lang)
        } else {
            text::help::lesson(lang)
        };
        Help { rules, ..Help::default() }
    }
}

/// Opening the page.
impl LessonConsole {
    pub(super) fn topic_page(topic: Topic, title: Words) -> ConsolePage<Game> {
        // The sidebar holds either language, so that nothing moves when the player switches.
        let korean_rows = draw::introduction_rows(topic, title, Lang::Ko).len();
        let english_rows = draw::introduction_rows(topic, title, Lang::En).len();
        let board = BoardWidget::with_sidebar(korean_rows.max(english_rows));
        Self { board, topic: Some((topic, title)), example: Some(0), ..Self::default() }.into_page()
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

/// Going from one example or exercise to the next.
impl LessonConsole {
    fn example_count(&self) -> usize {
        self.topic.map_or(0, |(topic, _)| topic.example_count())
    }

    fn next_example(&self) -> Option<usize> {
        Some(self.example? + 1).filter(|&index| index < self.example_count())
    }

    fn go_to_next_exercise(&mut self, table: &mut Table<Self>) {
        self.example = self.next_example();
        self.load_exercise(table);
    }

    /// Starts the work that finds the example or the exercise which is due.
    fn load_exercise(&mut self, table: &mut Table<Self>) {
        let found = |exercise: Option<Exercise>| Answer::Exercise(exercise.map(Box::new));
        if let Some(kind) = self.run_kind {
            self.load_puzzle(kind, table);
        } else if let Some((topic, _)) = self.topic {
            if let Some(index) = self.example {
                table.wait_for(move |_, cancel| found(topic.example(index, cancel)));
            } else {
                let seed = table.next_exercise_seed();
                table.wait_for(move |_, cancel| found(topic.exercise(seed, cancel)));
            }
        } else if let Some(mistake) = self.mistakes.current().cloned() {
            table.wait_for(move |_, _| found(mistake.exercise()));
        } else {
            let queue = self.mistakes.clone();
            table.wait_for(move |store, cancel| Answer::Mistakes(queue.find_more(store, cancel)));
        }
    }

    /// Has a thread work out an explanation of the exercise, which is then shown.
    fn explain(
        &self,
        table: &mut Table<Self>,
        work: impl FnOnce(&Exercise) -> Option<Explanation> + Send + 'static,
    ) {
        if let Some(exercise) = self.exercise.clone() {
            table.wait_for(move |_, _| Answer::Explanation(work(&exercise)));
        }
    }

    fn on_work_done(&mut self, result: Answer, table: &mut Table<Self>) {
        match result {
            Answer::Exercise(Some(exercise)) => self.show_exercise(*exercise, table),
            Answer::Mistakes(mistakes) if !mistakes.is_empty() => {
                self.mistakes.add(mistakes);
                self.load_exercise(table);
            }
            Answer::Run(run) => {
                self.run = Some(*run);
                self.load_exercise(table);
            }
            Answer::Exercise(None) | Answer::Mistakes(_) => {
                self.exercise = None;
                self.stage = Stage::NoMoreExercises;
            }
            Answer::Explanation(Some(explanation)) => {
                self.board.show_tip(TipViewer::new(explanation), table);
            }
            Answer::Explanation(None) => {}
        }
    }

    fn show_exercise(&mut self, exercise: Exercise, table: &mut Table<Self>) {
        table.replace_game(Journal::new(exercise.game.clone()));
        self.board.clear_advice();
        self.board.select(exercise.start, table);
        let is_example = self.example.is_some();
        // An example that takes several moves is played by the learner, and any other is only read.
        let is_played = exercise.task.is_whole_board();
        self.exercise = Some(exercise);
        self.attempt =
            Attempt { started: table.now(), is_guided: is_example, ..Attempt::default() };
        if is_example && !is_played {
            self.stage = Stage::Finished;
            self.explain(table, explanation::exercise::example);
        } else {
            self.ask(table);
        }
    }
}
