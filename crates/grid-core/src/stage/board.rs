//! The page on which a console runs. It owns the shared keys, the pauses and the clock.

use std::rc::Rc;
use std::time::Duration;

use super::controls::NEXT_LESSON;
use super::page::Make;
use super::replay::Replay;
use super::table::News;
use super::{Console, Context, Event, Help, Opening, Page, Role, Table, Wish, Wishes};
use crate::keys::Input;
use crate::records::{Ledger, Standing, Summary};
use crate::work::Pending;
use crate::{Button, Control, Journal, Key, Mouse, Pos, Rules, Screen, Size, action};

/// The most keys that wait out a hold. More are dropped.
const LONGEST_QUEUE: usize = 1 << 16;

/// Where a button is let go when a page covers the board.
const NOWHERE: Pos = Pos::new(u16::MAX as usize, u16::MAX as usize);

impl<R: Rules> Opening<R> {
    /// `console`, with `game` on its table.
    pub fn page<C: Console<Rules = R>>(console: C, game: Journal<R>) -> Self {
        let make: Make<R> =
            Box::new(|role, cx, seed| Box::new(Board::new(console, game, role, cx, seed)));
        Self { make, role: Role::Page }
    }

    /// A replay of `game` on `console`.
    pub fn replay<C: Console<Rules = R>>(console: C, game: Journal<R>) -> Self {
        Self { role: Role::Replay, ..Self::page(console, game) }
    }
}

/// A game that is over, beside the records as this ledger has them.
pub(super) struct Ending {
    pub(super) game: Summary,
    pub(super) standing: Option<Standing>,
    ledger: Rc<Ledger>,
}

pub(crate) struct Board<C: Console> {
    pub(crate) table: Table<C>,
    pub(super) console: C,
    pub(super) replay: Option<Replay<C::Rules>>,
    pub(super) ending: Option<Ending>,
    /// The buttons that the console has seen go down and not yet up.
    held: Vec<Button>,
}

impl<C: Console> Board<C> {
    pub(crate) fn new(
        console: C,
        game: Journal<C::Rules>,
        role: Role,
        cx: &Context,
        seed: u64,
    ) -> Self {
        let (shown, whole) =
            if matches!(role, Role::Replay) { (game.until(0), Some(game)) } else { (game, None) };
        let (mut table, lang) = (Table::new(shown, role, cx, seed), cx.lang);
        let replay = whole.map(|game| {
            let mut replay = Replay::new(game.clone());
            table.withholds_advice = replay.withholds_advice();
            if !table.withholds_advice {
                replay.finding_moments = table.wishes.work(move |_, _| C::moments(&game, lang));
            }
            replay
        });
        Self { table, console, replay, ending: None, held: Vec::new() }
    }

    pub(crate) fn farewell(&self) -> Vec<String> {
        self.console.farewell(&self.table)
    }

    pub(super) fn fits(&self) -> bool {
        self.table.room().holds(self.console.needs(&self.table))
    }

    /// Does `act` with the console up to date, and hands over what it wished for.
    fn visit(&mut self, cx: &Context, wishes: &mut Wishes<C::Rules>, act: impl FnOnce(&mut Self)) {
        self.table.cx = cx.clone();
        if cx.window == Size::default() {
            return;
        }
        self.tell_news();
        act(self);
        self.take_waiting();
        self.tell_news();
        wishes.0.append(&mut self.table.wishes.0);
        let game = &self.table.journal;
        self.ending.take_if(|ending| !Rc::ptr_eq(&ending.ledger, &cx.ledger));
        if self.ending.is_none() && game.is_over() && matches!(self.table.role, Role::Game) {
            let game = Summary::to_last_entry(game);
            let (standing, ledger) = (cx.ledger.standing::<C::Rules>(&game), cx.ledger.clone());
            self.ending = Some(Ending { game, standing, ledger });
        }
    }

    fn receive(&mut self, input: Input) {
        let (is_game, is_over) =
            (matches!(self.table.role, Role::Game), self.table.journal.is_over());
        let is_at_once =
            |key| self.table.controls.iter().any(|it| it.key() == key && it.acts_at_once);
        match input {
            // The other view may fit.
            Input::Key(action::VIEW) if !self.fits() => self.tell(Event::Key(action::VIEW)),
            _ if !self.fits() || self.table.waiting.len() >= LONGEST_QUEUE => {}
            Input::Key(action::PAUSE) if is_game => {
                self.table.wishes.push(Wish::Pause(self.table.controls.clone()))
            }
            // What an ending offers is meant for that game, and not for the one after the hold.
            Input::Key(key @ (action::NEXT | action::AGAIN | action::REPLAY))
                if is_game && is_over =>
            {
                self.press(key)
            }
            Input::Key(key) if is_at_once(key) => self.press(key),
            Input::Pasted(_) | Input::Row(..) => {}
            Input::Mouse(mouse) => {
                self.table.waiting.push_back(Input::Mouse(Mouse { time: self.table.now, ..mouse }))
            }
            _ => self.table.waiting.push_back(input),
        }
    }

    fn holds_input(&self) -> bool {
        let table = &self.table;
        table.is_ending
            || table.is_waiting()
            || table.timer.as_ref().is_some_and(|timer| timer.holds_input)
            || self.replay.as_ref().is_some_and(|it| it.is_not_ready_for(table.waiting.front()))
    }

    fn take_waiting(&mut self) {
        while !self.table.waiting.is_empty()
            && self.fits()
            && !self.holds_input()
            && let Some(input) = self.table.waiting.pop_front()
        {
            match input {
                Input::Key(key) => self.press(key),
                Input::Mouse(mouse) => self.click(mouse),
                Input::Wheel(dir) => self.tell(Event::Wheel(dir)),
                Input::Moved(cell) => {
                    self.console.point(cell, &mut self.table);
                    self.tell_news();
                }
                Input::Pasted(_) | Input::Row(..) => {}
            }
        }
    }

    fn click(&mut self, mouse: Mouse) {
        let was_held = self.held.contains(&mouse.button);
        self.held.retain(|&button| button != mouse.button);
        self.held.extend(mouse.down.then_some(mouse.button));
        if mouse.down || was_held {
            self.tell(Event::Mouse(mouse));
        }
    }

    fn press(&mut self, key: Key) {
        let table = &mut self.table;
        let control = table.controls.iter().find(|control| control.key() == key);
        let (is_aid, is_shared) = control.map_or((false, false), |it| (it.is_aid, it.is_shared()));
        match (table.role, key, &mut self.replay) {
            _ if is_aid && table.withholds_advice => {
                let why = table.lang().pick(
                    "아직 기록을 세울 수 있는 판이라 힌트를 드리지 않습니다.",
                    "No advice here: this game is unfinished, and can still set a record.",
                );
                table.announce(why.to_owned());
            }
            (.., Some(replay)) => {
                if !replay.press(key, table) {
                    self.tell(Event::Key(key));
                }
            }
            (Role::Game, action::NEXT, _) => table.deal(),
            (Role::Game, action::UNDO, _) => _ = table.undo(),
            (Role::Game, action::REDO, _) => _ = table.redo(),
            (Role::Game, action::AGAIN, _) if is_shared => {
                table.lay(Journal::new(C::Rules::again(&table.journal)));
                table.is_again = true;
            }
            (Role::Game, action::REPLAY, _) if is_shared => {
                table.wishes.push(Wish::Watch(table.journal.clone().into()))
            }
            (Role::Lesson(lesson), NEXT_LESSON, _) => table.wishes.push(Wish::LearnOn(lesson)),
            _ => self.tell(Event::Key(key)),
        }
        self.tell_news();
    }

    fn until_timer(&self) -> Option<Duration> {
        self.table.timer.as_ref().map(|timer| timer.due.saturating_sub(self.table.now))
    }

    /// Lets time pass, firing each timer at its own moment.
    fn let_pass(&mut self, mut time: Duration) {
        while self.fits() && !self.table.is_ending {
            let due = self.until_timer().filter(|&wait| wait <= time);
            let span = due.unwrap_or(time);
            time -= span;
            self.table.now += span;
            if self.table.clock_runs {
                self.table.clock += span;
            }
            if let Some(replay) = &mut self.replay {
                replay.pass(span, &mut self.table);
            }
            if due.is_none() {
                return;
            }
            self.table.timer = None;
            self.tell(Event::Wake);
            self.take_waiting();
        }
    }

    fn tell(&mut self, event: Event<C::Answer>) {
        self.tell_news();
        self.console.handle(event, &mut self.table);
        self.tell_news();
    }

    fn tell_news(&mut self) {
        while let Some(news) = self.table.news.take() {
            self.ending = None;
            let event = match news {
                News::Dealt => Event::Dealt,
                News::Loaded => Event::Loaded,
                News::Changed => Event::Changed,
            };
            self.console.handle(event, &mut self.table);
        }
    }
}

impl<C: Console> Page<C::Rules> for Board<C> {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<C::Rules>) {
        self.visit(cx, wishes, |this| this.receive(input));
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        if self.fits() {
            screen.set_height(self.table.room().height);
            self.console.draw(&self.table, screen);
            screen.set_height(cx.window.height);
            self.draw_footer(screen);
        } else {
            self.draw_too_small(screen);
        }
    }

    fn update(&mut self, cx: &Context, wishes: &mut Wishes<C::Rules>) {
        self.visit(cx, wishes, |this| {
            this.replay.iter_mut().for_each(Replay::update);
            if let Some(answer) = Pending::take(&mut this.table.thought) {
                this.tell(Event::Answer(answer));
            }
        });
    }

    fn let_go(&mut self, button: Button, cx: &Context, wishes: &mut Wishes<C::Rules>) {
        self.visit(cx, wishes, |this| {
            this.click(Mouse { button, down: false, pos: NOWHERE, time: this.table.now });
        });
    }

    fn pass(&mut self, time: Duration, cx: &Context, wishes: &mut Wishes<C::Rules>) {
        self.visit(cx, wishes, |this| this.let_pass(time));
    }

    fn next_wake(&self) -> Option<Duration> {
        let (table, tick) = (&self.table, self.console.tick(&self.table));
        let clock = tick.filter(|_| table.clock_runs).map(|tick| table.until_tick(tick));
        let replay = self
            .replay
            .as_ref()
            .and_then(|it| it.next_wake(table, tick.unwrap_or(Duration::from_secs(1))));
        [self.until_timer(), clock, replay].into_iter().flatten().min().filter(|_| self.fits())
    }

    fn translate(&self, key: Key, cx: &Context) -> Key {
        let unbound = if C::CONTROLS.is_empty() { key } else { Key::OTHER };
        cx.keymap.find(key, &self.table.controls).map_or(unbound, Control::key)
    }

    fn is_waiting(&self) -> bool {
        self.table.is_waiting()
    }

    fn help(&self, cx: &Context) -> Option<(Help, Vec<Control>)> {
        let mut help = self.console.help(cx.lang);
        if self.replay.is_some() {
            help.keys = std::mem::take(&mut help.keys_in_replay);
        }
        Some((help, self.table.controls.clone()))
    }
}
