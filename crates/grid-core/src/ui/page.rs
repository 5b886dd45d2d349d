//! The trait for one screenful of the program.

use std::any::Any;

use anyhow::Error;

use super::{Context, Effects};
use crate::input::{ActionId, Control, Input, Key};
use crate::screen::Screen;

/// One screenful of the program, such as the board, the menu or the help. The app keeps a stack of
/// pages, and only the top one is drawn and gets input.
pub(crate) trait Page: Any {
    /// Reacts to input. The app has already dealt with Esc, quitting, the help and the menu.
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects);

    fn draw(&self, cx: &Context, screen: &mut Screen);

    /// Called when the context has changed, a thread has finished, or the page has come to the top.
    fn update(&mut self, _cx: &Context, _effects: &mut Effects) {}

    /// Finds the action that `key` triggers here. With `None`, the page is given the key itself.
    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        menu_action_for(key, cx)
    }

    /// Returns true while the page wants every key exactly as it was typed, including Esc.
    fn takes_text(&self) -> bool {
        false
    }

    /// Returns true while input must wait for a thread that the page has started.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Returns true while the page is about to change with no more input, as when a thread is to answer.
    fn is_busy(&self) -> bool {
        self.is_waiting()
    }

    /// Says how far that thread has come, if it tells.
    fn progress(&self) -> String {
        String::new()
    }

    /// Called when the game that the page asked for cannot be dealt. Returns true if the page will
    /// show the error itself.
    fn deal_failed(&mut self, _error: &Error, _cx: &Context) -> bool {
        false
    }
}

impl dyn Page {
    pub(crate) fn is<P: Page>(&self) -> bool {
        self.downcast_ref::<P>().is_some()
    }

    pub(crate) fn downcast_ref<P: Page>(&self) -> Option<&P> {
        let any: &dyn Any = self;
        any.downcast_ref()
    }

    pub(crate) fn downcast_mut<P: Page>(&mut self) -> Option<&mut P> {
        let any: &mut dyn Any = self;
        any.downcast_mut()
    }
}

/// Finds the action that `key` triggers in the menu and the pages that it leads to. The keys that
/// work a list always keep their meaning there, whatever the player has bound to them.
pub(crate) fn menu_action_for(key: Key, cx: &Context) -> Option<ActionId> {
    let chooses_row = matches!(key, Key::Char('0'..='9' | ' ') | Key::Enter);
    let moves_in_list = matches!(
        key,
        Key::Arrow(_) | Key::TAB | Key::Home | Key::End | Key::PageUp | Key::PageDown
    );
    if chooses_row || moves_in_list {
        return None;
    }
    let mut controls = Control::global(cx.has_menu).to_vec();
    controls.extend([Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT]);
    cx.keymap.action_for(key, &controls)
}
