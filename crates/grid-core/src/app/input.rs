//! The way of input from the queue to the top page, and the actions that work on every page.
//!
//! [`App::input`] queues it, `dispatch` turns a key or a click into an action, and `act` handles the
//! actions that work everywhere. The rest goes to `route_to_page`. A page of the menu gets it at once,
//! but a game may be busy, so its input is held until `deliver_held_input` finds the game ready.

use std::time::Duration;

use super::{App, SHORT_WAIT};
use crate::compat;
use crate::grid::Pos;
use crate::input::{ActionId, Button, Input, Key, Mouse, keys_typed};
use crate::pages::{HelpPage, MenuPage};
use crate::play::PlayPage;
use crate::screen::Screen;
use crate::ui::Effects;

impl App {
    /// Takes one piece of input from the terminal.
    pub(crate) fn input(&mut self, input: Input) {
        if !self.queue.is_full() || self.is_esc_or_quit(input) {
            self.queue.push(input);
        }
        self.process_queue();
    }

    /// Acts on the queued input, until there is none or it must wait for a thread.
    pub(super) fn process_queue(&mut self) {
        self.deliver_held_input();
        while !self.is_quitting {
            if !self.is_waiting() {
                self.waited = Duration::ZERO;
            } else if self.waited >= SHORT_WAIT
                && let Some(index) = self.find_esc_or_quit()
            {
                // The player has given up on the wait, so the input before that key is dropped.
                self.queue.skip(index);
            } else {
                return;
            }
            let Some(input) = self.queue.pop() else { return };
            self.dispatch(input);
            self.deliver_held_input();
        }
    }

    fn find_esc_or_quit(&self) -> Option<usize> {
        self.queue.new_input().position(|input| self.is_esc_or_quit(input))
    }

    fn is_esc_or_quit(&self, input: Input) -> bool {
        let quits = |key: Key| self.action_for(key) == Some(ActionId::QUIT);
        match input {
            Input::Key(Key::Esc) => true,
            Input::Key(Key::Char(typed)) => keys_typed(typed).chars().map(Key::Char).any(quits),
            Input::Key(key) => quits(key),
            _ => false,
        }
    }

    /// Finds the action that `key` is bound to on the top page.
    pub(super) fn action_for(&self, key: Key) -> Option<ActionId> {
        self.top_page()?.action_for(key, &self.cx)
    }

    fn dispatch(&mut self, input: Input) {
        if self.cx.is_accessible() && self.narrate_input(input) {
            return;
        }
        if let Input::Key(_) | Input::Mouse(_) = input {
            self.clear_notice_if_read();
        }
        // The release of the button that made the winning move must not end the celebration.
        if let Input::Key(_) | Input::Mouse(Mouse { down: true, .. }) = input
            && let Some(game) = &mut self.game
        {
            game.session_mut().stop_animation();
        }
        let takes_text = self.top_page().is_some_and(|page| page.takes_text());
        match input {
            Input::Key(_) if takes_text => self.route_to_page(input),
            // With a Korean keyboard layout, one syllable stands for several keys.
            Input::Key(Key::Char(typed)) => {
                for key in keys_typed(typed).chars() {
                    self.on_key(Key::Char(key));
                }
            }
            Input::Key(key) => self.on_key(key),
            Input::Mouse(mouse) => self.on_mouse(mouse),
            _ => self.route_to_page(input),
        }
    }

    fn on_key(&mut self, key: Key) {
        if self.is_quitting {
            return;
        }
        match self.action_for(key) {
            // Esc is not looked up, so that it closes a page whatever the player has bound.
            Some(action) if key != Key::Esc => self.act(Input::Action(action)),
            _ => self.act(Input::Key(key)),
        }
        self.deliver_held_input();
    }

    fn on_mouse(&mut self, mouse: Mouse) {
        if !mouse.down {
            self.release_on_covered_pages(mouse.button);
            self.route_to_page(Input::Mouse(mouse));
        } else if mouse.button == Button::Left
            && let Some(input) = self.button_at(mouse.pos)
        {
            self.act(input);
        } else if self.cx.window.contains(mouse.pos) {
            self.route_to_page(Input::Mouse(mouse));
        }
    }

    /// Finds what a click on `pos` stands for, if the top page has a button there.
    fn button_at(&self, pos: Pos) -> Option<Input> {
        // The page is drawn again, because other input may have changed it since the last frame.
        let mut screen = Screen::new(self.cx.window, self.cx.look(false));
        self.top_page()?.draw(&self.cx, &mut screen);
        let input = screen.button_at(pos)?;
        Some(compat::resolve_key_button(input, self.top_play_page()))
    }

    /// Tells the consoles under the top page of a release, since they may have seen the press.
    fn release_on_covered_pages(&mut self, button: Button) {
        let Some((_, covered)) = self.pages.split_last_mut() else { return };
        let mut effects = Effects::default();
        if let Some(game) = &mut self.game {
            game.mouse_released(button, &self.cx, &mut effects);
        }
        for page in covered {
            if let Some(page) = page.downcast_mut::<PlayPage>() {
                page.mouse_released(button, &self.cx, &mut effects);
            }
        }
        self.apply_all(effects);
    }

    /// Handles Esc, quitting, the help and the menu, and routes anything else to the top page.
    fn act(&mut self, input: Input) {
        match input {
            Input::Key(Key::Esc) if self.game_task.is_some() => self.cancel_game_task(),
            Input::Key(Key::Esc) => self.close_page(),
            Input::Action(ActionId::QUIT) => self.is_quitting = true,
            Input::Action(ActionId::HELP) if self.top_page_is::<HelpPage>() => self.close_page(),
            Input::Action(ActionId::HELP) => self.open_help(),
            Input::Action(ActionId::MENU) if self.top_page_is::<MenuPage>() => self.close_page(),
            Input::Action(ActionId::MENU) if self.cx.has_menu => self.open_menu(),
            _ => self.route_to_page(input),
        }
    }

    /// Gives `input` to the top page, or holds it if that page runs a console. A console may be busy,
    /// as while a mismatch shows, so its input always lines up for `deliver_held_input`.
    fn route_to_page(&mut self, input: Input) {
        if let Some(page) = self.top_play_page()
            && !page.skips_queue(input)
        {
            self.queue.hold(page.timestamp(input), self.pages.len());
        } else {
            self.call_top_page(|page, cx, effects| page.handle(input, cx, effects));
        }
    }

    /// Gives the top page the input that is held for it, for as long as the page can take it.
    pub(super) fn deliver_held_input(&mut self) {
        while !self.is_quitting
            && let Some(input) = self.queue.peek_held(self.pages.len())
            && self.top_play_page().is_some_and(|page| !page.must_hold(input))
        {
            self.queue.remove_held(self.pages.len());
            self.call_top_page(|page, cx, effects| page.handle(input, cx, effects));
        }
    }
}
