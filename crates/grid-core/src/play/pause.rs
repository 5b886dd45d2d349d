//! The page that hides the board while the game is paused.

use crate::grid::Pos;
use crate::input::{ActionId, Control, Input, Key, Mouse};
use crate::rect::Rect;
use crate::screen::{Drawing, Screen, is_large_window};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};

pub(super) struct PausePage {
    /// The controls of the board below, so that the key that paused the game also resumes it.
    pub(super) controls: Vec<Control>,
}

impl Page for PausePage {
    fn handle(&mut self, input: Input, _: &Context, effects: &mut Effects) {
        if let Input::Action(ActionId::PAUSE) | Input::Mouse(Mouse { down: true, .. }) = input {
            effects.push(Effect::ClosePage);
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let key = cx.key_for(ActionId::PAUSE, &self.controls);
        screen.centre(&tr!(
            cx.lang,
            "일시 정지\n\n{key} 키를 누르면 계속합니다.",
            "Paused\n\nPress {key} to go on."
        ));
        if is_large_window(cx.window) {
            let (above_text, _) =
                Rect::new(Pos::default(), cx.window).split_rows(cx.window.height / 2 - 3);
            let (_, place) = above_text.split_rows(above_text.size.height / 3);
            Drawing::PAUSE.draw(place, screen);
        }
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        cx.keymap.action_for(key, &self.controls)
    }
}
