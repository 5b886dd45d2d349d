//! What the app does differently for a player who cannot see.

use std::time::Duration;

use super::App;
use crate::input::questions::{self, SAY_AGAIN, SAY_ALL, SAY_STATE};
use crate::input::{ActionId, Input, Key, keys_typed};
use crate::options::common_settings::BOARD_SYMBOLS;
use crate::screen::{Description, Screen};
use crate::tr;

/// The answer to a key waits this long for a thread, so that it can be given in one piece.
const LONGEST_SILENCE: Duration = Duration::from_millis(400);

impl App {
    /// Hands `input` to the narrator. Returns true if the page is not to get it.
    pub(super) fn narrate_input(&mut self, input: Input) -> bool {
        let key = match input {
            Input::Key(key) => key,
            // The places that a click could hit are not on the screen.
            Input::Mouse(_) | Input::Wheel(_) | Input::Moved(_) => return true,
            _ => return false,
        };
        if self.narrator.is_searching() {
            self.narrator.type_in_search(key);
            return true;
        }
        let key = self.on_latin_keyboard(key);
        if let Some(question) = self.question_for(key) {
            self.narrator.ask(question);
            return true;
        }
        self.narrator.note_key(self.action_for(key));
        false
    }

    /// Returns the last key that the page will get for `key`, which may be a capital or in Hangul.
    fn on_latin_keyboard(&self, key: Key) -> Key {
        let takes_text = self.top_page().is_some_and(|page| page.takes_text());
        match key {
            Key::Char(typed) if !takes_text => keys_typed(typed).pop().map_or(key, Key::Char),
            _ => key,
        }
    }

    /// Finds the question that `key` asks. A key that means something to the page asks none.
    fn question_for(&self, key: Key) -> Option<ActionId> {
        let question = self.cx.keymap.action_for(key, &questions::CONTROLS)?;
        let page = self.top_page()?;
        let is_free = if self.top_play_page().is_some() {
            matches!(self.action_for(key), None | Some(ActionId::UNBOUND))
        } else {
            key.function_number().is_some() || (question == SAY_AGAIN && !page.takes_text())
        };
        is_free.then_some(question)
    }

    /// Names the first key that asks `question` on the top page.
    fn key_to_ask(&self, question: ActionId) -> Option<String> {
        let control = questions::CONTROLS.iter().find(|control| control.action == question)?;
        let keys = self.cx.keymap.keys_for(control, &questions::CONTROLS);
        let key = keys.into_iter().find(|&key| self.question_for(key).is_some())?;
        Some(self.cx.key_name(key))
    }

    /// Lists the keys that ask about the top page, and says how to silence its symbols.
    fn first_hints(&self, page: &Description) -> Vec<String> {
        let lang = self.cx.lang;
        let mut keys = Vec::new();
        for control in questions::CONTROLS {
            let is_of_use = match control.action {
                SAY_STATE | SAY_AGAIN => page.field.is_none(),
                SAY_ALL => page.field.is_none() && (page.board.is_some() || page.list.is_some()),
                _ => page.board.is_some(),
            };
            if is_of_use && let Some(key) = self.key_to_ask(control.action) {
                keys.push(format!("{key}: {}", lang.of(control.label)));
            }
        }
        if page.board.is_some() && !page.hides_symbols && self.cx.has_menu {
            keys.push(tr!(
                lang,
                "대답 뒤에 읽히는 판의 기호는 메뉴의 설정에서 끌 수 있습니다",
                "The board's symbols follow an answer, unless you turn them off in the menu's Settings"
            ));
        }
        keys
    }

    /// Returns true while the top page is about to change with no more input.
    pub(super) fn is_busy(&self) -> bool {
        self.game_task.is_some()
            || self.folder_task.is_some()
            || self.top_page().is_some_and(|page| page.is_busy())
    }

    /// Returns the time until the answer to a key is given without waiting any longer.
    pub(super) fn until_end_of_silence(&self) -> Option<Duration> {
        let is_silent = self.is_busy() && self.busy_for < LONGEST_SILENCE;
        is_silent.then(|| LONGEST_SILENCE - self.busy_for)
    }

    /// Makes the frame for a screen reader.
    pub(super) fn narrate(&mut self, has_colour: bool) -> Screen {
        let lang = self.cx.lang;
        let mut screen = Screen::new(self.cx.window, self.cx.look(has_colour));
        if self.until_end_of_silence().is_some() {
            // The last frame stays as it is.
        } else if self.is_waiting() {
            self.narrator.say_thinking(lang);
        } else if let Some(page) = self.top_page() {
            screen.description = Some(Box::default());
            page.draw(&self.cx, &mut screen);
            let Some(mut description) = screen.description.take() else { return screen };
            description.hides_symbols = !BOARD_SYMBOLS.is_on(&self.cx.settings);
            description.first_hints = self.first_hints(&description);
            if let Some(notice) = self.notice.take() {
                self.narrator.add_news(notice.text);
            }
            self.narrator.describe(*description, self.pages.len(), self.cx.window, lang);
        }

        let key = self.key_to_ask(SAY_AGAIN).unwrap_or_default();
        let mut frame = screen.blank_like(self.cx.window);
        self.narrator.draw(&key, lang, &mut frame);
        frame
    }
}
