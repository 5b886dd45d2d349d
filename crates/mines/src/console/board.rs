//! The player's board, which also shows replays.

use std::collections::HashSet;
use std::time::Duration;

use grid_core::{Cancel, Console, Control, Event, Field, Help, Journal, Key, Lang, Moment, Mouse};
use grid_core::{Opening, Outcome, Pos, Rules, Screen, Size, Table, action};

use super::coach::{Advice, Question, acts_of};
use super::ending::ending;
use super::keys::{self, FLAG, ODDS, OPEN, REVIEW, TIP, WHY};
use super::pointer::Pointer;
use super::review::ReviewPage;
use crate::deal::{self, Refusal};
use crate::mouse::Click;
use crate::proof::Goal;
use crate::review::Review;
use crate::rules::{self, Game, MineSource, Move, MoveKind, PreparedMove, Tile};
use crate::text;
use crate::view::panel::{self, STRONG};
use crate::view::{Layout, Mark, Picture, Viewport};

pub(crate) const QUESTIONS: Field = Field::switch("questions", ["물음표", "Question marks"])
    .about(["깃발을 빼면 물음표가 남습니다", "Let a flag that is taken off leave a question mark"])
    .saved_with_game();

pub(crate) const LEFT_CHORDS: Field =
    Field::switch("left-chords", ["왼쪽 클릭으로 이웃 열기", "Left click chords"])
        .about([
            "깃발을 다 꽂은 숫자를 클릭하면 이웃이 열립니다",
            "A left click on a number whose flags are placed opens its neighbours",
        ])
        .usually("true")
        .without_flag()
        .saved_with_game();

/// How often a recording's pointer is drawn.
const POINTER_TICK: Duration = Duration::from_millis(40);

pub(crate) enum Answer {
    Advice(Box<Advice>),
    Review(Box<Review>),
    /// The mines for a game that begins at the selected tile.
    Field(Result<rules::Minefield, Refusal>),
}

#[derive(Default)]
pub(crate) struct Mines {
    view: Viewport,
    pointer: Pointer,
    /// The clicks since the last move that did nothing.
    wasted: u16,
    questions: HashSet<Pos>,
    shows_odds: bool,
    /// Its odds are kept while newer ones are worked out, so that the field does not flicker.
    advice: Advice,
    review: Option<Box<Review>>,
    refusal: Option<(Pos, Refusal)>,
    /// The move that laid the last mines, so that the same board again begins at the same tile.
    opening: Option<Move>,
    /// Whether the next position is one in which a mistake was made, and gets its tip unasked.
    explains: bool,
    /// Whether it is a page over the review, and not the player's game.
    is_trial: bool,
    /// In a replay, whether the selection was moved by hand since the last move.
    is_browsing: bool,
}

impl Mines {
    /// A page on which to try `game` on from where it stands, with a tip to begin with.
    fn trial(game: Journal<Game>) -> Opening<Game> {
        Opening::page(Self { is_trial: true, explains: true, ..Self::default() }, game)
    }

    fn select(&mut self, tile: Pos, table: &Table<Self>) {
        self.view.select(tile, self.view.layout(table));
    }

    fn begin(&mut self, table: &mut Table<Self>) {
        let (game, Self { pointer, opening, explains, is_trial, .. }) =
            (table.state(), std::mem::take(self));
        let opening = opening.filter(|step| step.field.as_deref() == game.field());
        let start = if let MineSource::Given(start) = game.mine_source() { start } else { None };
        let last = table.journal().line().last().or(opening.as_ref()).map(|step| step.pos);
        *self = Self { pointer, opening, explains, is_trial, ..Self::default() };
        self.select(last.or(start).unwrap_or_default(), table);
        self.position_changed(table);
    }

    fn position_changed(&mut self, table: &mut Table<Self>) {
        (self.advice.walk, self.review, self.refusal, self.is_browsing) = (None, None, None, false);
        let (game, line) = (table.state(), table.journal().line());
        self.questions.retain(|&pos| game.tile(pos) == Tile::Covered);
        self.opening =
            line.iter().find(|step| step.field.is_some()).cloned().or(self.opening.take());
        if let Some(tile) =
            game.blast().or(line.last().filter(|_| table.is_replay()).map(|step| step.pos))
        {
            self.select(tile, table);
        }
        if table.journal().is_over() {
            let journal = table.journal().clone();
            self.advice.chances = None;
            table.think(move |cancel| Answer::Review(Review::of(&journal, cancel).into()));
        } else {
            self.consult(self.explains, table);
        }
        self.explains = false;
    }

    /// Keys wait for a tip, since the next may be the one that plays it.
    fn consult(&self, wants_tip: bool, table: &mut Table<Self>) {
        if !wants_tip && !self.shows_odds {
            return;
        }
        let mut question = Question::about(table.state(), self.view.selected);
        let is_about_safety = table.is_replay() || self.explains;
        question.goal = question
            .goal
            .filter(|_| wants_tip)
            .map(|goal| if is_about_safety { Goal::SafeTile } else { goal });
        question.wants_odds = self.shows_odds;
        table.aid();
        match wants_tip {
            true => table.wait_for(|_, cancel| Answer::Advice(question.answer(cancel).into())),
            false => table.think(|cancel| Answer::Advice(question.answer(cancel).into())),
        }
    }

    fn hear(&mut self, answer: Answer, table: &mut Table<Self>) {
        let layout = self.view.layout(table);
        match answer {
            Answer::Review(review) => {
                let tiles = review.missed_tile().into_iter().chain(table.state().blast());
                self.view.show(tiles, layout);
                self.review = Some(review);
            }
            Answer::Advice(advice) => {
                advice.walk.iter().for_each(|walk| walk.bring_into_view(&mut self.view, layout));
                let (chances, walk) = (advice.chances.filter(|_| self.shows_odds), advice.walk);
                self.advice = Advice { chances, walk: walk.or(self.advice.walk.take()) };
            }
            Answer::Field(Ok(field)) => self.play(
                Move { field: Some(field.into()), ..Move::new(MoveKind::Open, self.view.selected) },
                table,
            ),
            Answer::Field(Err(why)) => self.refusal = Some((self.view.selected, why)),
        }
    }

    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        let (layout, is_over) = (self.view.layout(table), table.journal().is_over());
        match key {
            _ if self.view.press(key, table.state(), layout) => self.is_browsing = true,
            REVIEW if is_over && !self.is_trial => {
                table.open(ReviewPage::of(table.journal(), Self::trial))
            }
            WHY if table.state().outcome() == Outcome::Lost => self.explains = table.undo(),
            _ if is_over => {}
            OPEN => self.act(table.state().meaning_of_open(self.view.selected), table),
            FLAG => self.mark(table),
            ODDS => {
                (self.shows_odds, self.advice.chances) = (!self.shows_odds, None);
                self.consult(false, table);
            }
            TIP => match self.advice.walk.take() {
                Some(walk) => {
                    self.select(walk.tip.pos, table);
                    acts_of(&walk.tip, table.state()).iter().for_each(|&act| self.act(act, table));
                }
                None => self.consult(true, table),
            },
            keys::NEXT_STEP | keys::LAST_STEP => {
                if let Some(walk) = &mut self.advice.walk {
                    walk.press(key);
                    walk.bring_into_view(&mut self.view, layout);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, mouse: Mouse, table: &mut Table<Self>) {
        let (game, layout) = (table.state(), self.view.layout(table));
        self.is_browsing = true;
        match self.pointer.click(mouse, game, &mut self.view, layout) {
            _ if table.is_replay() || table.journal().is_over() => {}
            Some(Click::Left) if table.is_on("left-chords") => {
                self.act(game.meaning_of_open(self.view.selected), table)
            }
            Some(Click::Left) => self.act(MoveKind::Open, table),
            Some(Click::Right) => self.mark(table),
            Some(Click::Double) => self.act(MoveKind::Chord, table),
            Some(Click::Idle) => self.wasted = self.wasted.saturating_add(1),
            None => {}
        }
    }

    /// Goes from nothing to a flag, to a question mark if they are on, and back to nothing.
    fn mark(&mut self, table: &mut Table<Self>) {
        let pos = self.view.selected;
        if self.questions.remove(&pos) {
            self.wasted = self.wasted.saturating_add(1);
            return;
        }
        if table.is_on("questions") && table.state().tile(pos) == Tile::Flagged {
            self.questions.insert(pos);
        }
        self.act(MoveKind::Flag, table);
    }

    fn act(&mut self, act: MoveKind, table: &mut Table<Self>) {
        let (game, pos) = (table.state(), self.view.selected);
        let is_this = |step: &Move| step.field.is_some() && (step.act, step.pos) == (act, pos);
        if table.journal().undone().first().is_some_and(is_this) {
            // Played afresh, it would save all the mines once more.
            table.redo();
            return;
        }
        match game.prepare_move(act, pos) {
            _ if table.is_replay() => {}
            PreparedMove::Ready(step) => self.play(step, table),
            PreparedMove::NeedsSearch { seed } => {
                let (setup, logic) = (game.setup(), game.logic);
                table.wait_for(move |_, cancel| {
                    Answer::Field(deal::field(setup, logic, seed, pos, cancel))
                });
            }
        }
    }

    fn play(&mut self, step: Move, table: &mut Table<Self>) {
        let is_played = table.play(Move { wasted: self.wasted, ..step });
        self.wasted = if is_played { 0 } else { self.wasted.saturating_add(1) };
    }

    fn picture<'a>(&'a self, table: &'a Table<Self>) -> Picture<'a> {
        let (game, is_over) = (table.state(), table.journal().is_over());
        let is_following = !self.is_browsing && !is_over && self.advice.walk.is_none();
        let pointer = game.trace.as_ref().filter(|_| table.is_replay() && is_following);
        let pointer = pointer.and_then(|trace| trace.pointer_at(table.clock()));
        let mut picture = Picture::of(game, pointer.or(Some(self.view.selected)));
        picture
            .marks
            .extend(self.questions.iter().filter(|_| !is_over).map(|&pos| (pos, Mark::Question)));
        picture.marks.extend(self.advice.walk.iter().flat_map(|walk| walk.marks()));
        picture.marks.extend(
            self.review.iter().flat_map(|review| review.missed_tile()).map(|pos| (pos, Mark::Safe)),
        );
        if !is_over && !table.is_replay() {
            picture.marks.extend(self.pointer.pressed(game, table.is_on("left-chords")));
        }
        Picture {
            chances: self.advice.chances.as_ref(),
            clock: Some(table.clock()),
            face_deals: !table.is_replay() && !self.is_trial,
            names_place: table.is_replay() || is_over || self.shows_odds,
            ..picture
        }
    }

    /// The keys that are of use now.
    fn keys(&self, table: &Table<Self>) -> Vec<(Key, &'static str)> {
        let (lang, is_played, outcome) =
            (table.lang(), !table.is_replay(), table.state().outcome());
        let (mut keys, offers) = match (&self.advice.walk, outcome) {
            (Some(walk), _) => {
                (walk.keys(lang), vec![(is_played, TIP, ["힌트대로 실행", "plays it"])])
            }
            (None, Outcome::Unfinished) => (
                Vec::new(),
                vec![
                    (is_played, OPEN, ["열기", "open"]),
                    (is_played, FLAG, ["깃발", "flag"]),
                    (true, TIP, ["힌트", "tip"]),
                    (true, ODDS, ["확률", "odds"]),
                ],
            ),
            (None, _) => (
                Vec::new(),
                vec![
                    (
                        is_played && outcome == Outcome::Lost,
                        WHY,
                        ["돌아가서 이유 보기", "go back and see why"],
                    ),
                    (is_played && !self.is_trial, action::UNDO, ["무르기", "undo"]),
                    (!self.is_trial, REVIEW, ["복기", "review"]),
                ],
            ),
        };
        keys.extend(
            offers.into_iter().filter(|offer| offer.0).map(|(_, key, words)| (key, lang.of(words))),
        );
        keys
    }
}

impl Console for Mines {
    type Rules = Game;
    type Answer = Answer;
    const CONTROLS: &[Control] = &keys::BOARD;

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => self.begin(table),
            Event::Changed => self.position_changed(table),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(mouse) => self.click(mouse, table),
            Event::Wheel(dir) => self.view.scroll(dir, self.view.layout(table)),
            Event::Answer(answer) => self.hear(answer, table),
            Event::Wake => {}
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        let layout = self.view.layout(table);
        self.pointer.drag(cell, &mut self.view, layout);
    }

    fn tick(&self, table: &Table<Self>) -> Option<Duration> {
        Some(if table.is_replay() && table.state().trace.is_some() {
            POINTER_TICK
        } else {
            Duration::from_secs(1)
        })
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (game, lang, layout) = (table.state(), table.lang(), self.view.layout(table));
        let (picture, keys) = (self.picture(table), table.hints(&self.keys(table)));
        self.pointer.follow(screen);
        picture.draw(layout, screen);
        if table.journal().is_over() {
            return ending(game, self.review.as_deref(), lang).draw(keys, layout, screen);
        }
        let words = match self.refusal {
            Some((pos, why)) => {
                vec![(text::refusal_in_play(lang, game.setup(), game.logic, pos, why), STRONG)]
            }
            None => self.advice.words(game, picture.selected.unwrap_or_default(), lang),
        };
        panel::say(&words, keys, layout, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::rules(lang), ..Help::default() }
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        let won = self.review.iter().filter(|_| table.state().outcome() == Outcome::Won);
        won.map(|review| text::review::figures(table.lang(), review)).collect()
    }

    fn moments(game: &Journal<Game>, lang: Lang) -> Vec<Moment> {
        let review = Review::of(game, &Cancel::default());
        let moment = |(turn, guess)| Moment {
            text: format!("{}{}", text::next_move(lang), text::review::moment(lang, &turn, guess)),
            entries: turn.entries,
        };
        review.moments().into_iter().map(moment).collect()
    }
}
