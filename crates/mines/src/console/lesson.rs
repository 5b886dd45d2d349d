//! A lesson's page: a worked example, and then one exercise after another.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use grid_core::{
    Console, Control, Event, Help, Journal, Key, Lang, Opening, Pos, Screen, Size, Style, Table,
    wrap,
};

use super::coach::{Advice, Question};
use super::keys::{self, FLAG, LAST_STEP, NEXT_STEP, OPEN, TIP};
use super::pointer::Pointer;
use crate::lessons::mistakes::{self, Mistake};
use crate::lessons::{Exercise, Task, Topic, Verdict};
use crate::mouse::Click;
use crate::proof::Goal;
use crate::rules::{Game, Logic, MoveKind, Setup};
use crate::text::lessons as text;
use crate::view::panel::{self, STRONG};
use crate::view::{Layout, MOVES, Picture, Viewport};

pub(super) enum Answer {
    Exercise(Option<Box<Exercise>>),
    /// The exercise after this one.
    Spare(Option<Box<Exercise>>),
    Mistakes(Vec<Mistake>),
    Advice(Box<Advice>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Example,
    /// Since this time.
    Asking(Duration),
    Right,
    /// With what was done, and the risk of its tile.
    Wrong(MoveKind, f64),
    GivenUp,
    NothingToDo,
}

#[derive(Default)]
pub(super) struct LessonPage {
    /// `None` for the player's own mistakes.
    topic: Option<Topic>,
    named: Vec<Journal<Game>>,
    /// The first is the one on show.
    due: VecDeque<Mistake>,
    seen: HashSet<String>,
    exercise: Option<Box<Exercise>>,
    /// The next one, which is found while the player thinks.
    spare: Option<Box<Exercise>>,
    stage: Stage,
    advice: Advice,
    view: Viewport,
    pointer: Pointer,
}

fn introduction(topic: Topic, lang: Lang) -> Vec<String> {
    wrap(&lang.of(text::introduction(topic)).replace('\n', "\n\n"), Layout::SIDE)
}

impl LessonPage {
    pub(super) fn on(topic: Topic) -> Opening<Game> {
        let [korean, english] = [Lang::Ko, Lang::En].map(|lang| introduction(topic, lang).len());
        Self {
            topic: Some(topic),
            view: Viewport::with_side(korean.max(english)),
            ..Self::default()
        }
        .page()
    }

    pub(super) fn of_mistakes(named: Vec<Journal<Game>>) -> Opening<Game> {
        Self { named, stage: Stage::GivenUp, ..Self::default() }.page()
    }

    fn page(self) -> Opening<Game> {
        Opening::page(self, Journal::new(Game::seeded(Setup::BEGINNER, Logic::Unpromised, 0)))
    }

    fn fetch(&mut self, seed: u64, table: &mut Table<Self>) {
        match (self.topic, self.due.front().cloned()) {
            _ if self.spare.is_some() => {
                let spare = self.spare.take();
                self.hear(Answer::Exercise(spare), table);
            }
            (Some(topic), _) => table.wait_for(move |_, cancel| {
                Answer::Exercise(topic.exercise(seed, cancel).map(Box::new))
            }),
            (None, Some(mistake)) => {
                table.wait_for(move |_, _| Answer::Exercise(mistake.exercise().map(Box::new)))
            }
            (None, None) => {
                let (named, seen) = (self.named.clone(), self.seen.clone());
                table.wait_for(move |store, cancel| {
                    Answer::Mistakes(mistakes::due(&named, store, &seen, cancel))
                });
            }
        }
    }

    fn hear(&mut self, answer: Answer, table: &mut Table<Self>) {
        match answer {
            Answer::Mistakes(due) if !due.is_empty() => {
                self.seen.extend(due.iter().map(|mistake| mistake.name.clone()));
                self.due = due.into();
                self.fetch(0, table);
            }
            Answer::Mistakes(_) | Answer::Exercise(None) => {
                (self.exercise, self.advice, self.stage) =
                    (None, Advice::default(), Stage::NothingToDo)
            }
            Answer::Exercise(Some(exercise)) => {
                if self.exercise.is_some() || self.stage != Stage::Example {
                    self.stage = Stage::Asking(table.now());
                }
                // The table's board only gives the size. The exercise keeps the one that is played.
                table.lay(Journal::new(exercise.game.clone()));
                (self.view.selected, self.advice) = (exercise.start, Advice::default());
                self.view.select(exercise.start, self.view.layout(table));
                self.exercise = Some(exercise);
                if self.stage == Stage::Example {
                    self.explain(table);
                } else {
                    self.look_ahead(table);
                }
            }
            Answer::Spare(exercise) => self.spare = exercise,
            Answer::Advice(advice) => {
                self.advice = *advice;
                self.turn(LAST_STEP, table);
                self.look_ahead(table);
            }
        }
    }

    fn look_ahead(&self, table: &mut Table<Self>) {
        if let Some(topic) = self.topic.filter(|_| self.spare.is_none()) {
            let seed = table.fresh_seed();
            table.think_ahead(move |cancel| {
                Answer::Spare(topic.exercise(seed, cancel).map(Box::new))
            });
        }
    }

    fn explain(&self, table: &mut Table<Self>) {
        let Some(exercise) = &self.exercise else { return };
        let mut question = Question::about(&exercise.game, self.view.selected);
        question.goal =
            Some(if exercise.task == Task::Open { Goal::SafeTile } else { Goal::AnyTile });
        question.wants_odds = self.topic == Some(Topic::Guessing);
        table.wait_for(|_, cancel| Answer::Advice(question.answer(cancel).into()));
    }

    fn turn(&mut self, key: Key, table: &Table<Self>) {
        let layout = self.view.layout(table);
        if let Some(walk) = &mut self.advice.walk {
            walk.press(key);
            walk.bring_into_view(&mut self.view, layout);
        }
    }

    fn has_more_to_say(&self) -> bool {
        self.advice.walk.as_ref().is_some_and(|walk| !walk.is_at_end())
    }

    /// Answers, or once that is done goes on through the proof and to the next exercise.
    fn act(&mut self, act: MoveKind, table: &mut Table<Self>) {
        let has_more_to_say = self.has_more_to_say();
        match (self.stage, &mut self.exercise) {
            (Stage::Asking(_), Some(exercise)) => match exercise.answer(act, self.view.selected) {
                Some(Verdict::Solved) => self.finish(Stage::Right, table),
                Some(Verdict::Wrong(risk)) => self.finish(Stage::Wrong(act, risk), table),
                Some(Verdict::Fine) | None => {}
            },
            _ if act == MoveKind::Flag => {}
            _ if has_more_to_say => self.turn(NEXT_STEP, table),
            _ => self.fetch(table.fresh_seed(), table),
        }
    }

    fn finish(&mut self, stage: Stage, table: &mut Table<Self>) {
        let (Stage::Asking(since), is_right) = (self.stage, stage == Stage::Right) else { return };
        let mut mistake = self.due.pop_front();
        table.answered(is_right, table.now() - since, mistake.as_ref().map_or("", |it| &it.name));
        self.due.extend(mistake.take_if(|mistake| mistake.answered(is_right)));
        self.stage = stage;
        if !is_right || self.topic == Some(Topic::Guessing) {
            self.explain(table);
        }
    }

    fn press(&mut self, key: Key, game: &Game, table: &mut Table<Self>) {
        match key {
            _ if self.view.press(key, game, self.view.layout(table)) => {}
            OPEN => self.act(game.meaning_of_open(self.view.selected), table),
            FLAG => self.act(MoveKind::Flag, table),
            TIP => self.finish(Stage::GivenUp, table),
            NEXT_STEP | LAST_STEP => self.turn(key, table),
            _ => {}
        }
    }

    fn words(&self, exercise: &Exercise, lang: Lang) -> Vec<(String, Style)> {
        let remark = match self.stage {
            Stage::Asking(_) => text::task(lang, &exercise.task).to_owned(),
            Stage::Example => lang.pick("예제.", "Example.").to_owned(),
            Stage::Right => lang.pick("정답입니다!", "Right!").to_owned(),
            Stage::Wrong(act, risk) => text::wrong(lang, &exercise.task, act, risk),
            Stage::GivenUp | Stage::NothingToDo => String::new(),
        };
        let mut words = self
            .advice
            .walk
            .as_ref()
            .map_or(vec![(String::new(), STRONG)], |walk| walk.words(lang));
        words[0].0 = format!("{remark} {}", words[0].0).trim().to_owned();
        words
    }

    fn keys(&self, lang: Lang) -> Vec<(Key, &'static str)> {
        let mut keys = match self.stage {
            Stage::Asking(_) => vec![
                (OPEN, ["열기", "open"]),
                (FLAG, ["깃발", "flag"]),
                (TIP, ["풀이 보기", "show me"]),
            ],
            _ if self.has_more_to_say() => vec![(OPEN, ["다음 설명", "next step"])],
            Stage::Example => vec![(OPEN, ["직접 풀기", "your turn"])],
            _ => vec![(OPEN, ["다음 문제", "next one"])],
        };
        keys.extend(
            self.advice
                .walk
                .iter()
                .filter(|walk| !walk.keys(lang).is_empty())
                .map(|_| (LAST_STEP, ["이전 설명", "back"])),
        );
        keys.into_iter().map(|(key, words)| (key, lang.of(words))).collect()
    }
}

impl Console for LessonPage {
    type Rules = Game;
    type Answer = Answer;
    const CONTROLS: &[Control] = keys::BOARD.split_at(MOVES.len() + keys::IN_LESSONS).0;

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        let (game, layout) =
            (self.exercise.as_ref().map(|it| it.game.clone()), self.view.layout(table));
        match (event, game) {
            (Event::Dealt, None) => self.fetch(self.topic.map_or(0, Topic::example), table),
            (Event::Answer(answer), _) => self.hear(answer, table),
            (Event::Key(key), Some(game)) => self.press(key, &game, table),
            (Event::Mouse(mouse), Some(game)) => {
                match self.pointer.click(mouse, &game, &mut self.view, layout) {
                    Some(Click::Left) => self.press(OPEN, &game, table),
                    Some(Click::Right) => self.act(MoveKind::Flag, table),
                    Some(Click::Double) => self.act(MoveKind::Chord, table),
                    Some(Click::Idle) | None => {}
                }
            }
            (Event::Wheel(dir), _) => self.view.scroll(dir, layout),
            _ => {}
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        let layout = self.view.layout(table);
        self.pointer.drag(cell, &mut self.view, layout);
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (lang, layout) = (table.lang(), self.view.layout(table));
        let lines = self.topic.into_iter().flat_map(|topic| introduction(topic, lang));
        for (y, line) in (layout.side.y..layout.side_bottom).zip(lines) {
            screen
                .gotoxy(layout.side.x, y)
                .paint(&line, if y == layout.side.y { STRONG } else { Style::PLAIN });
        }
        let Some(exercise) = &self.exercise else {
            let words = (self.stage == Stage::NothingToDo)
                .then(|| (text::no_mistakes(lang).to_owned(), STRONG));
            return panel::say(words.as_slice(), table.hints(&[]), layout, screen);
        };
        let mut picture = Picture::of(&exercise.game, Some(self.view.selected));
        picture.chances = self.advice.chances.as_ref();
        picture.marks.extend(self.advice.walk.iter().flat_map(|walk| walk.marks()));
        picture.marks.extend(self.pointer.pressed(&exercise.game, true));
        self.pointer.follow(screen);
        picture.draw(layout, screen);
        panel::say(&self.words(exercise, lang), table.hints(&self.keys(lang)), layout, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        let least = Layout::needs(table.state().size());
        if self.topic.is_some() { Layout::NEEDS_WITH_SIDE } else { least }
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help(lang), ..Help::default() }
    }
}
