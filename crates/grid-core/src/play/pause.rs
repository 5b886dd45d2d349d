//! The page that hides the board while the game is paused.

use crate::grid::{Pos, Size};
use crate::input::{ActionId, Control, Input, Key, Mouse};
use crate::rect::Rect;
use crate::screen::{Drawing, Screen, Style};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};

const MIN_WINDOW_FOR_SIGN: Size = Size::new(40, 20);
/// Under the sign, each line has an empty row on both sides.
const ROWS_FOR_A_LINE: usize = 3;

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
        let lang = cx.lang;
        let title = lang.pick("일시 정지", "Paused");
        let advice = tr!(lang, "{key} 키를 누르면 계속합니다.", "Press {key} to go on.");
        if !cx.window.holds(MIN_WINDOW_FOR_SIGN) || screen.description().is_some() {
            screen.centre(&format!("{title}\n\n{advice}"));
            return;
        }
        let middle = Rect::new(Pos::default(), cx.window).inset(0, cx.window.height / 5);
        let (sign, words) = middle.split_rows(middle.size.height - 2 * ROWS_FOR_A_LINE);
        let (title_rows, advice_rows) = words.split_rows(ROWS_FOR_A_LINE);
        screen.avoid_half_blocks();
        Drawing::PAUSE.draw(sign, screen);
        screen.paint_centred(title, title_rows, Style::PLAIN.bold());
        screen.paint_centred(&advice, advice_rows, Style::PLAIN);
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        cx.keymap.action_for(key, &self.controls)
    }
}
