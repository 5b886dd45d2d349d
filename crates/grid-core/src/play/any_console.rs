//! A console with its type erased, so that the page that runs it need not be generic.

use std::marker::PhantomData;
use std::time::Duration;

use super::session::{AnyEvent, Session};
use super::{Console, Event, Help, Hints, Moment, Role, Table, help_of};
use crate::grid::{Pos, Size};
use crate::input::{ActionId, Control};
use crate::model::{AnyJournal, Journal, Rules};
use crate::screen::Screen;
use crate::text::Lang;
use crate::ui::Context;

/// A console and a game that are ready to be opened as a page, such as a review or a lesson.
/// Nothing played there is saved, and its only shared keys are the help, the menu and quitting.
pub struct ConsolePage<R: Rules> {
    pub(crate) init: PageInit,
    rules: PhantomData<R>,
}

impl<R: Rules> ConsolePage<R> {
    /// Makes a page that runs `console` on `game`.
    pub fn new<C: Console<Rules = R>>(console: C, game: Journal<R>) -> Self {
        Self { init: PageInit::new(console, Box::new(game), Role::Page), rules: PhantomData }
    }

    /// Makes a page that replays `game` on `console`.
    pub fn replay<C: Console<Rules = R>>(console: C, game: Journal<R>) -> Self {
        Self { init: PageInit::new(console, Box::new(game), Role::Replay), rules: PhantomData }
    }
}

/// Everything that a `PlayPage` is made from.
pub(crate) struct PageInit {
    pub(crate) game: Box<dyn AnyJournal>,
    pub(crate) role: Role,
    pub(super) controls: &'static [Control],
    pub(super) find_moments: fn(&dyn AnyJournal, Lang) -> Vec<Moment>,
    /// Joins the console to the session that the page makes for it.
    pub(super) attach: Box<dyn FnOnce(Session) -> Box<dyn AnyConsole>>,
}

impl PageInit {
    /// `game` must be a journal of `C::Rules`.
    pub(crate) fn new<C: Console>(console: C, game: Box<dyn AnyJournal>, role: Role) -> Self {
        Self {
            game,
            role,
            controls: C::CONTROLS,
            find_moments: |game, lang| C::moments(game.typed(), lang),
            attach: Box::new(|session| {
                Box::new(ConsoleWithTable {
                    console,
                    table: Table::new(session),
                    last_position: None,
                })
            }),
        }
    }
}

/// A [`Console`] of any type, together with its [`Table`]. Each method calls the console's method of
/// the same name.
pub(super) trait AnyConsole {
    fn session(&self) -> &Session;
    fn session_mut(&mut self) -> &mut Session;
    /// Keeps the position for [`Console::describe_change`], if the player is to be told of changes.
    fn remember_position(&mut self);
    fn on_action(&mut self, action: ActionId);
    fn handle(&mut self, event: AnyEvent);
    fn point(&mut self, cell: Pos);
    fn tick(&self) -> Option<Duration>;
    fn draw(&self, screen: &mut Screen);
    fn needs(&self) -> Size;
    fn help(&self, cx: &Context) -> Help;
    fn status(&self) -> String;
    fn footer_hints(&self) -> Hints;
    fn farewell(&self) -> Vec<String>;
}

struct ConsoleWithTable<C: Console> {
    console: C,
    table: Table<C>,
    last_position: Option<C::Rules>,
}

impl<C: Console> AnyConsole for ConsoleWithTable<C> {
    fn session(&self) -> &Session {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.table.session
    }

    fn remember_position(&mut self) {
        self.last_position = self.table.is_accessible().then(|| self.table.state().clone());
    }

    fn on_action(&mut self, action: ActionId) {
        self.console.on_action(action, &mut self.table);
    }

    fn handle(&mut self, event: AnyEvent) {
        let event = match event {
            Event::Dealt => Event::Dealt,
            Event::Loaded => Event::Loaded,
            Event::Changed => Event::Changed,
            Event::Key(key) => Event::Key(key),
            Event::Mouse(mouse) => Event::Mouse(mouse),
            Event::Wheel(dir) => Event::Wheel(dir),
            Event::Wake => Event::Wake,
            Event::Answer(answer) => {
                Event::Answer(*answer.downcast().expect("a table spawns only its console's work"))
            }
        };
        if let (Event::Changed, Some(before)) = (&event, &self.last_position) {
            let change = self.console.describe_change(before, &self.table);
            self.table.session.say(change);
        }
        self.remember_position();
        self.console.handle(event, &mut self.table);
    }

    fn point(&mut self, cell: Pos) {
        self.console.point(cell, &mut self.table);
    }

    fn tick(&self) -> Option<Duration> {
        self.console.tick(&self.table)
    }

    fn draw(&self, screen: &mut Screen) {
        self.console.draw(&self.table, screen);
    }

    fn needs(&self) -> Size {
        self.console.needs(&self.table)
    }

    fn help(&self, cx: &Context) -> Help {
        help_of(&self.console, cx)
    }

    fn status(&self) -> String {
        self.console.status(&self.table)
    }

    fn footer_hints(&self) -> Hints {
        self.console.footer_hints(&self.table)
    }

    fn farewell(&self) -> Vec<String> {
        self.console.farewell(&self.table)
    }
}
