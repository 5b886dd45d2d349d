//! The page that runs a console. It handles the shared actions, the clock and the replay.

use std::rc::Rc;
use std::time::Duration;

use super::any_console::{AnyConsole, PageInit};
use super::confetti::Confetti;
use super::footer::{self, Ending};
use super::pause::PausePage;
use super::replay::Replay;
use super::session::{AnyEvent, Session};
use super::{Event, Help, Role, spoken_footer};
use crate::grid::{Pos, Size};
use crate::input::{ActionId, Button, Input, Key, Mouse};
use crate::model::Sighting;
use crate::screen::Screen;
use crate::ui::{Context, Effect, Effects, Page};

/// Where a mouse button is said to be released if another page covers this one at that moment.
const OFF_SCREEN: Pos = Pos::new(u16::MAX as usize, u16::MAX as usize);

pub(crate) struct PlayPage {
    console: Box<dyn AnyConsole>,
    /// False for a console with no controls of its own, which is given plain keys instead.
    has_own_controls: bool,
    replay: Option<Replay>,
    /// How the game compares with the records, once it is over.
    ending: Option<Ending>,
    /// The mouse buttons that the console has seen go down and not yet up.
    pressed_buttons: Vec<Button>,
}

impl PlayPage {
    pub(crate) fn new(init: PageInit, cx: &Context, seed: u64) -> Self {
        let PageInit { game, role, controls, find_moments, attach } = init;
        let mut replay = None;
        let mut session;
        if let Role::Replay = role {
            session = Session::new(game.truncated(0), role, controls, cx, seed);
            // Before the first move a replay shows only the deal, which costs no record. So it must
            // give no advice either.
            session.withholds_advice = !game.has_begun() && game.practice().is_none();
            // The whole game is asked, because the part that has been replayed is not over yet.
            session.is_harmless_replay =
                session.withholds_advice || Sighting::of_looking(&*game, cx.date).is_empty();
            if game.has_begun() && game.can_set_record() {
                let warning = cx.lang.of(Sighting::WARNING);
                session.effects.push(Effect::ShowNotice(warning.to_owned()));
            }
            let mut moments_task = None;
            if !session.withholds_advice {
                let copy = game.boxed_clone();
                let lang = cx.lang;
                moments_task = Some(session.effects.spawn(move |_, _| find_moments(&*copy, lang)));
            }
            replay = Some(Replay::new(game, moments_task, !cx.is_accessible()));
        } else {
            session = Session::new(game, role, controls, cx, seed);
        }
        Self {
            console: attach(session),
            has_own_controls: !controls.is_empty(),
            replay,
            ending: None,
            pressed_buttons: Vec::new(),
        }
    }

    pub(crate) fn session(&self) -> &Session {
        self.console.session()
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        self.console.session_mut()
    }

    pub(crate) fn farewell(&self) -> Vec<String> {
        self.console.farewell()
    }

    pub(crate) fn help(&self, cx: &Context) -> Help {
        let mut help = self.console.help(cx);
        if self.replay.is_some() {
            help.keys = std::mem::take(&mut help.keys_in_replay);
        }
        help
    }

    /// Returns true if the window is large enough for the console.
    fn fits(&self) -> bool {
        self.session().room().holds(self.console.needs())
    }

    /// Runs `call` with the console up to date, and then hands the console's effects to the app.
    fn run(&mut self, cx: &Context, effects: &mut Effects, call: impl FnOnce(&mut Self)) {
        self.session_mut().cx = cx.clone();
        // The console cannot lay out its board until the size of the window is known.
        if cx.window == Size::default() {
            return;
        }
        self.send_pending_events();
        self.console.remember_position();
        call(self);
        self.send_pending_events();
        effects.append(&mut self.session_mut().effects);
        self.update_ending(cx);
    }

    /// Tells the console that the game or the position has changed. It may respond with another
    /// change, hence the loop.
    fn send_pending_events(&mut self) {
        while let Some(event) = self.session_mut().pending_event.take() {
            self.ending = None;
            self.console.handle(event);
        }
    }

    fn send(&mut self, event: AnyEvent) {
        self.send_pending_events();
        self.console.handle(event);
    }

    /// Compares a finished game with the records, unless that was done with the same records.
    fn update_ending(&mut self, cx: &Context) {
        if self.ending.as_ref().is_some_and(|ending| Rc::ptr_eq(&ending.records, &cx.records)) {
            return;
        }
        let session = self.session();
        self.ending = if session.is_players_game() && session.game.is_over() {
            Some(Ending::new(session.game.summary_to_last_entry(), cx))
        } else {
            None
        };
    }
}

/// Input.
impl PlayPage {
    /// Sets the time of a mouse event, before it may have to wait in the queue.
    pub(crate) fn timestamp(&self, input: Input) -> Input {
        match input {
            Input::Mouse(mouse) => Input::Mouse(Mouse { time: self.session().clock.now, ..mouse }),
            _ => input,
        }
    }

    /// Returns true if `input` is to be handled at once, ahead of any input that is being held.
    pub(crate) fn skips_queue(&self, input: Input) -> bool {
        // The player cannot see the board, so the input is to be dropped and not kept for later.
        if !self.fits() {
            return true;
        }
        let Input::Action(action) = input else { return matches!(input, Input::Pasted(_)) };
        let session = self.session();
        match action {
            ActionId::PAUSE if session.is_players_game() => true,
            // These are meant for the game that has ended, and not for the one after the hold.
            ActionId::NEXT | ActionId::AGAIN | ActionId::REPLAY if session.is_players_game() => {
                session.game.is_over()
            }
            _ => session.control(action).is_some_and(|control| control.skips_hold),
        }
    }

    /// Returns true if the console cannot take `input` yet.
    pub(crate) fn must_hold(&self, input: Input) -> bool {
        let session = self.session();
        session.is_closing
            || session.is_waiting()
            || session.clock.timer.as_ref().is_some_and(|timer| timer.holds_input)
            || self.replay.as_ref().is_some_and(|replay| replay.must_wait(input))
            || !self.fits()
    }

    /// Tells the console that a button was released while another page covered this one.
    pub(crate) fn mouse_released(&mut self, button: Button, cx: &Context, effects: &mut Effects) {
        let time = self.session().clock.now;
        let release = Mouse { button, down: false, pos: OFF_SCREEN, time };
        self.run(cx, effects, |page| page.on_mouse(release));
    }

    fn on_input(&mut self, input: Input) {
        if !self.fits() && !self.works_when_too_small(input) {
            return;
        }
        match input {
            Input::Action(action) => self.on_action(action),
            Input::Key(key) => self.send(Event::Key(key)),
            Input::Mouse(mouse) => self.on_mouse(mouse),
            Input::Wheel(dir) => self.send(Event::Wheel(dir)),
            Input::Moved(cell) => self.console.point(cell),
            Input::Pasted(_) | Input::Edit(_) | Input::Row(..) => {}
        }
    }

    /// Returns true for the input that switches the view, since the other view may fit the window.
    fn works_when_too_small(&self, input: Input) -> bool {
        match input {
            Input::Action(action) => {
                self.session().control(action).is_some_and(|control| control.works_when_too_small)
            }
            Input::Key(key) => key == Key::Char('v'),
            _ => false,
        }
    }

    /// Passes a mouse event to the console, unless it is a release whose press the console never saw.
    fn on_mouse(&mut self, mouse: Mouse) {
        let was_pressed = self.pressed_buttons.contains(&mouse.button);
        self.pressed_buttons.retain(|&button| button != mouse.button);
        if mouse.down {
            self.pressed_buttons.push(mouse.button);
        }
        if mouse.down || was_pressed {
            self.send(Event::Mouse(mouse));
        }
    }

    /// Carries out an action that all games share, or else passes the action to the console.
    fn on_action(&mut self, action: ActionId) {
        let session = self.console.session_mut();
        let gives_advice = session.control(action).is_some_and(|control| control.gives_advice);
        if gives_advice && session.withholds_advice {
            let refusal = session.cx.lang.pick(
                "아직 기록을 세울 수 있는 판이라 힌트를 드리지 않습니다.",
                "No advice here: this game is unfinished, and can still set a record.",
            );
            session.effects.push(Effect::ShowNotice(refusal.to_owned()));
            return;
        }
        let is_handled = match &mut self.replay {
            Some(replay) => replay.on_action(action, session),
            None => on_shared_action(action, session),
        };
        if !is_handled {
            self.console.on_action(action);
        }
    }
}

/// Carries out an action that every game or every lesson has, and returns false for any other.
fn on_shared_action(action: ActionId, session: &mut Session) -> bool {
    match (session.role, action) {
        (Role::Game, ActionId::NEXT) => session.deal_next(),
        (Role::Game, ActionId::UNDO) => {
            let lang = session.cx.lang;
            let result = if session.undo() {
                ["물렀습니다", "Undone"]
            } else {
                ["무를 것이 없습니다", "Nothing to undo"]
            };
            session.say(lang.of(result).to_owned());
        }
        (Role::Game, ActionId::REDO) => {
            if !session.redo() {
                session.say(
                    session.cx.lang.pick("취소할 무르기가 없습니다", "Nothing to redo").to_owned(),
                );
            }
        }
        (Role::Game, ActionId::PAUSE) => {
            session.effects.open(PausePage { controls: session.controls.clone() });
        }
        (Role::Game, ActionId::AGAIN) if session.cx.has_menu => {
            session.begin_as_practice(session.game.restarted());
            session.is_restart = true;
        }
        (Role::Game, ActionId::REPLAY) if session.cx.has_menu => {
            session.effects.push(Effect::ReplayGame(session.game.boxed_clone()));
        }
        (Role::Lesson(lesson), ActionId::NEXT_LESSON) => {
            session.effects.push(Effect::OpenLessonAfter(lesson));
        }
        _ => return false,
    }
    true
}

/// Time.
impl PlayPage {
    /// Lets `elapsed` pass, but stops early if the console's timer fires. In that case it returns
    /// the time that is left over, so that held input can act at the right moment.
    pub(crate) fn tick(
        &mut self,
        elapsed: Duration,
        cx: &Context,
        effects: &mut Effects,
    ) -> Option<Duration> {
        let mut left_over = None;
        self.run(cx, effects, |page| {
            if !page.fits() || page.session().is_closing {
                return;
            }
            match page.session().clock.until_timer() {
                Some(until_timer) if until_timer <= elapsed => {
                    page.advance(until_timer);
                    page.session_mut().clock.timer = None;
                    page.send(Event::Wake);
                    left_over = Some(elapsed - until_timer);
                }
                _ => page.advance(elapsed),
            }
        });
        left_over
    }

    fn advance(&mut self, elapsed: Duration) {
        let session = self.console.session_mut();
        session.clock.advance(elapsed);
        session.confetti = session.confetti.take().and_then(|confetti| confetti.advanced(elapsed));
        if let Some(replay) = &mut self.replay {
            replay.tick(elapsed, session);
        }
    }

    /// Returns the time until the timer fires, the clock must be redrawn or the replay moves on.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        if !self.fits() {
            return None;
        }
        let session = self.session();
        if session.cx.is_accessible() {
            return session.clock.until_timer();
        }
        let redraw_interval = self.console.tick();
        let until_redraw = match (&self.replay, redraw_interval) {
            (Some(replay), _) => {
                replay.next_wake(session, redraw_interval.unwrap_or(Duration::from_secs(1)))
            }
            (None, Some(interval)) if session.clock.is_running => {
                Some(session.clock.until_multiple_of(interval))
            }
            (None, _) => None,
        };
        let until_frame = session.confetti.as_ref().map(Confetti::until_next_frame);
        [session.clock.until_timer(), until_redraw, until_frame].into_iter().flatten().min()
    }
}

impl Page for PlayPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        self.run(cx, effects, |page| page.on_input(input));
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        if !self.fits() {
            footer::draw_too_small(&*self.console, screen);
            return;
        }
        // The screen is shortened while the console draws, so that it cannot reach the footer.
        screen.set_height(self.session().room().height);
        self.console.draw(screen);
        if let Some(confetti) = &self.session().confetti {
            confetti.draw(screen);
        }
        screen.set_height(cx.window.height);
        screen.description.take_if(|description| description.is_blank());
        if let Some(description) = screen.description() {
            let ending = self.ending.as_ref();
            spoken_footer::describe(&*self.console, self.replay.as_ref(), ending, description);
            return;
        }
        match &self.replay {
            Some(replay) => footer::draw_for_replay(&*self.console, replay, screen),
            None => footer::draw(&*self.console, self.ending.as_ref(), screen),
        }
    }

    fn update(&mut self, cx: &Context, effects: &mut Effects) {
        self.run(cx, effects, |page| {
            if let Some(replay) = &mut page.replay {
                replay.update();
            }
            if let Some(answer) = page.session_mut().take_answer() {
                page.send(Event::Answer(answer));
            }
        });
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        let action = cx.keymap.action_for(key, &self.session().controls);
        if action.is_none() && self.has_own_controls {
            return Some(ActionId::UNBOUND);
        }
        action
    }

    fn is_waiting(&self) -> bool {
        self.session().is_waiting()
    }

    fn is_busy(&self) -> bool {
        self.session().is_busy()
    }
}
