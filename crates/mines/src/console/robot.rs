//! A page on which the solver follows its own tips.

use std::time::Duration;

use grid_core::{
    Console, Control, Event, Help, Journal, Key, Lang, Opening, Screen, Size, Table, action, tr,
};

use super::coach::{Advice, Question, acts_of};
use super::ending::ending;
use super::keys::{NEXT_STEP, ODDS, SHOW_ODDS};
use crate::autoplay::first_tile;
use crate::proof::{Goal, Pattern};
use crate::review::Review;
use crate::rules::{Board, Game, Logic, Move, MoveKind, Promise, Setup, ordinary};
use crate::view::{Layout, MOVES, Picture, Viewport, panel};

/// How long a step stays up, if it needs only one number and if it needs more.
const PACE: [Duration; 2] = [Duration::from_millis(80), Duration::from_millis(1200)];

pub(crate) enum Answer {
    Advice(Box<Advice>),
    Review(Box<Review>),
}

#[derive(Default)]
pub(crate) struct Robot {
    promise: Promise,
    seed: Option<u64>,
    view: Viewport,
    advice: Advice,
    review: Option<Box<Review>>,
    shows_odds: bool,
    is_paused: bool,
}

impl Robot {
    /// It plays the deal of `seed`, or else of any, and then those after it.
    pub(crate) fn page(setup: Setup, promise: Promise, seed: Option<u64>) -> Opening<Game> {
        let blank = Journal::new(Game::seeded(setup, Logic::Unpromised, 0));
        Opening::page(Self { promise, seed, ..Self::default() }, blank)
    }

    fn deal(&mut self, table: &mut Table<Self>) {
        let (setup, seed) =
            (table.state().setup(), *self.seed.get_or_insert_with(|| table.fresh_seed()));
        let start = first_tile(setup.size, self.promise);
        let field = ordinary(setup, seed, start, self.promise);
        table.lay(Journal::new(Game::given(Board { field, start: Some(start) })));
    }

    fn think(&mut self, table: &mut Table<Self>) {
        (self.advice.walk, self.review) = (None, None);
        if table.journal().is_over() {
            let journal = table.journal().clone();
            self.advice.chances = None;
            return table.think(move |cancel| Answer::Review(Review::of(&journal, cancel).into()));
        }
        let mut question = Question::about(table.state(), self.view.selected);
        (question.goal, question.wants_odds) = (Some(Goal::AnyTile), self.shows_odds);
        table.think(|cancel| Answer::Advice(question.answer(cancel).into()));
    }
}

impl Console for Robot {
    type Rules = Game;
    type Answer = Answer;
    const SHOWS_CLOCK: bool = true;
    const CONTROLS: &[Control] = &[
        MOVES[0],
        MOVES[1],
        MOVES[2],
        MOVES[3],
        Control::new("next", &[action::NEXT], ["새 판", "next game"]),
        Control::new("pause", &[action::PAUSE], ["일시 정지", "pause"]),
        SHOW_ODDS,
    ];

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        let layout = self.view.layout(table);
        match event {
            Event::Dealt if table.state().field().is_none() => self.deal(table),
            Event::Dealt | Event::Loaded | Event::Changed => self.think(table),
            Event::Key(action::NEXT) => {
                self.seed = self.seed.map(|seed| seed.wrapping_add(1));
                self.deal(table);
            }
            Event::Key(key @ (action::PAUSE | ODDS)) => {
                *(if key == ODDS { &mut self.shows_odds } else { &mut self.is_paused }) ^= true;
                self.think(table);
            }
            Event::Key(key) => _ = self.view.press(key, table.state(), layout),
            Event::Wheel(dir) => self.view.scroll(dir, layout),
            Event::Answer(Answer::Review(review)) => self.review = Some(review),
            Event::Answer(Answer::Advice(advice)) => {
                self.advice = *advice;
                if let Some(walk) = &self.advice.walk {
                    walk.bring_into_view(&mut self.view, layout);
                    table
                        .wake_in(PACE[usize::from(walk.tip.pattern() != Some(Pattern::OneNumber))]);
                }
            }
            Event::Wake if self.is_paused => {}
            Event::Wake if self.advice.walk.as_ref().is_some_and(|walk| !walk.is_at_end()) => {
                self.advice.walk.iter_mut().for_each(|walk| walk.press(NEXT_STEP));
                table.wake_in(PACE[1]);
            }
            Event::Wake => {
                if let Some(walk) = self.advice.walk.take() {
                    let play = |&act: &MoveKind| Move::new(act, walk.tip.pos);
                    acts_of(&walk.tip, table.state())
                        .iter()
                        .map(play)
                        .for_each(|step| _ = table.play(step));
                }
            }
            Event::Mouse(_) => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (game, lang, layout) = (table.state(), table.lang(), self.view.layout(table));
        let picture = Picture {
            marks: self.advice.walk.iter().flat_map(|walk| walk.marks()).collect(),
            chances: self.advice.chances.as_ref(),
            clock: Some(table.clock()),
            face_deals: true,
            ..Picture::of(game, Some(self.view.selected))
        };
        picture.draw(layout, screen);
        let keys: [(Key, _); 3] = [
            (action::NEXT, lang.pick("새 판", "next")),
            (
                action::PAUSE,
                if self.is_paused {
                    lang.pick("계속", "go on")
                } else {
                    lang.pick("일시 정지", "pause")
                },
            ),
            (ODDS, lang.pick("확률", "odds")),
        ];
        match table.journal().is_over() {
            true => ending(game, self.review.as_deref(), lang).draw(
                table.hints(&keys[..1]),
                layout,
                screen,
            ),
            false => {
                let mut words = self.advice.words(game, self.view.selected, lang);
                // So that the keys keep their row between tips.
                words.push(Default::default());
                panel::say(&words, table.hints(&keys), layout, screen);
            }
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = lang.pick(
            "자동 풀이가 힌트대로 둡니다. 열린 숫자만 보고 판단합니다.",
            "The solver plays its own tips. It sees nothing but the open numbers.",
        );
        Help { rules, ..Help::default() }
    }

    fn status(&self, table: &Table<Self>) -> String {
        self.seed.map_or(String::new(), |seed| tr!(table.lang(), "시드 {seed}", "seed {seed}"))
    }
}
