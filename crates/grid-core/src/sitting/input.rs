//! Input on its way to the top page, and the keys that work on every page.

use super::{GRACE, Only, Sitting, TIME_TO_READ};
use crate::keys::{Input, keys_typed};
use crate::pages::{HelpPage, Menu};
use crate::stage::{Page, Wishes};
use crate::{Button, Console, Key, Mouse, Rules, Screen, action};

/// The most input that waits for work. More is dropped.
const LONGEST_QUEUE: usize = 1 << 16;

impl<C: Console> Sitting<C> {
    pub(crate) fn input(&mut self, input: Input) {
        if self.queue.len() < LONGEST_QUEUE || self.is_leaving(input) {
            self.queue.push_back(input);
        }
        self.take_queue();
    }

    pub(super) fn take_queue(&mut self) {
        while !self.quitting {
            if !self.is_waiting() {
                self.waited = Default::default();
            } else if let Some(place) =
                self.queue.iter().position(|&it| self.waited >= GRACE && self.is_leaving(it))
            {
                self.queue.drain(..place);
            } else {
                return;
            }
            let Some(input) = self.queue.pop_front() else { return };
            self.dispatch(input);
        }
    }

    /// Whether it is Esc or quits, which a long wait does not hold up.
    fn is_leaving(&self, input: Input) -> bool {
        let quits =
            |key| self.top().is_some_and(|page| page.translate(key, &self.cx) == action::QUIT);
        match input {
            Input::Key(Key::Char(letter)) => keys_typed(letter).chars().map(Key::Char).any(quits),
            Input::Key(key) => key == Key::Esc || quits(key),
            _ => false,
        }
    }

    fn dispatch(&mut self, input: Input) {
        if matches!(input, Input::Key(_) | Input::Mouse(_)) {
            self.notice.take_if(|notice| notice.shown_for.is_some_and(|time| time >= TIME_TO_READ));
        }
        match input {
            Input::Mouse(Mouse { down: true, pos, .. }) if !self.cx.window.contains(pos) => {}
            Input::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                // Drawn afresh, since input may have come after the last frame.
                let mut screen = Screen::new(self.cx.window, false);
                self.top().inspect(|page| page.draw(&self.cx, &mut screen));
                self.act(screen.button_at(pos).unwrap_or(input));
            }
            Input::Mouse(Mouse { button, down: false, .. }) if self.is_covered() => {
                self.hand_over(input);
                let mut wishes = Wishes(Vec::new());
                self.board.iter_mut().for_each(|board| board.let_go(button, &self.cx, &mut wishes));
                self.pages
                    .iter_mut()
                    .for_each(|(page, _)| page.let_go(button, &self.cx, &mut wishes));
                self.grant(wishes);
            }
            Input::Key(_) if self.top().is_some_and(Page::takes_text) => self.hand_over(input),
            Input::Key(Key::Char(letter)) => {
                keys_typed(letter).chars().for_each(|key| self.press(Key::Char(key)))
            }
            Input::Key(key) => self.press(key),
            _ => self.hand_over(input),
        }
    }

    fn press(&mut self, key: Key) {
        if let Some(page) = self.top().filter(|_| !self.quitting) {
            self.act(Input::Key(if key == Key::Esc { key } else { page.translate(key, &self.cx) }));
        }
    }

    fn act(&mut self, input: Input) {
        let is_on_top = |only| self.pages.last().is_some_and(|page| page.1 == Some(only));
        match input {
            Input::Key(Key::Esc) if self.arriving.is_some() => self.stop_waiting(),
            Input::Key(Key::Esc) => self.close_page(),
            Input::Key(action::QUIT) => self.quitting = true,
            Input::Key(action::HELP) if is_on_top(Only::Help) => self.close_page(),
            Input::Key(action::HELP) => self.open_help(),
            Input::Key(action::MENU) if is_on_top(Only::Menu) => self.close_page(),
            Input::Key(action::MENU) if self.extras.is_some() => self.open_menu(),
            _ => self.hand_over(input),
        }
    }

    fn hand_over(&mut self, input: Input) {
        self.visit(|page, cx, wishes| page.handle(input, cx, wishes));
    }

    pub(super) fn open_help(&mut self) {
        let pages = self.pages.iter().rev().filter_map(|(page, _)| page.help(&self.cx));
        let of_the_game = self
            .extras
            .iter()
            .map(|it| ((it.console)().help(self.cx.lang), it.offer.pages[0].clone()));
        let help = pages
            .chain(self.board.iter().filter_map(|board| board.help(&self.cx)))
            .chain(of_the_game)
            .next();
        if let Some(help) = help {
            self.open_page(Box::new(HelpPage::new(help)), Some(Only::Help));
        }
    }

    fn open_menu(&mut self) {
        if let Some(place) = self.pages.iter().position(|page| page.1 == Some(Only::Menu)) {
            self.pages.truncate(place + 1);
        } else if let Some(extras) = &self.extras {
            let on_board =
                self.board.iter().map(|board| board.table.journal.start().kind()).collect();
            let menu = Menu::new(extras.offer.clone(), self.kind.clone(), on_board, &self.cx);
            self.pages.pop_if(|page| page.1 == Some(Only::Help));
            self.open_page(Box::new(menu), Some(Only::Menu));
            // Another copy may have saved games meanwhile.
            self.read_folder();
        }
    }

    pub(super) fn open_page(&mut self, page: Box<dyn Page<C::Rules>>, only: Option<Only>) {
        self.pages.push((page, only));
        self.notice.take_if(|notice| notice.shown_for.is_some());
        self.refresh();
    }

    /// With nothing under it, or on the board, that ends the sitting.
    pub(super) fn close_page(&mut self) {
        self.quitting |= self.pages.pop().is_none() || self.top().is_none();
        self.refresh();
    }
}
