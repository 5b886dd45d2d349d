//! Every action with its keys. A key is rebound by pressing it.

use super::list::{Area, List, QUIET, Row, STRONG};
use crate::keys::{Input, Keymap, keys_typed};
use crate::stage::{Context, Page, Wish, Wishes};
use crate::{Control, Key, Rules, Screen, tr};

/// The replay's place among the pages.
const REPLAY: usize = 1;

pub(super) struct Keys {
    pages: Vec<Vec<Control>>,
    /// Each action once, with the first page that has it.
    actions: Vec<(Control, usize)>,
    list: List,
    listens: bool,
}

impl Keys {
    pub(super) fn new(pages: Vec<Vec<Control>>) -> Self {
        let mut actions: Vec<(Control, usize)> = Vec::new();
        for (page, controls) in pages.iter().enumerate() {
            let (shared, own): (Vec<_>, Vec<_>) =
                controls.iter().partition(|control| control.is_shared());
            for &control in own.into_iter().chain(shared) {
                if actions.iter().all(|(known, _)| known.name != control.name) {
                    actions.push((control, page));
                }
            }
        }
        Self { pages, actions, list: List::default(), listens: false }
    }
}

impl<R: Rules> Page<R> for Keys {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        match (self.listens, input) {
            (true, Input::Key(key)) => {
                self.listens = false;
                let key = if let Key::Char(letter) = key {
                    keys_typed(letter).parse().ok().map(Key::Char)
                } else {
                    Some(key)
                };
                if let (Some(key), Some((control, _))) =
                    (key.filter(|&key| key != Key::Esc), self.actions.get(self.list.selected))
                {
                    let mut keymap = Keymap::clone(&cx.keymap);
                    keymap.bind(control, key, &self.pages);
                    wishes.push(Wish::Rebind(keymap));
                }
            }
            (true, Input::Row(..)) | (false, _) => {
                let is_picked = self.list.handle(input, self.actions.len() + 1) == Some(Key::Enter);
                self.listens = is_picked && self.list.selected < self.actions.len();
                if is_picked && !self.listens {
                    wishes.push(Wish::Rebind(Keymap::default()));
                }
            }
            _ => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area = Area::titled(lang.pick("키 바꾸기", "Keys"), cx, screen);
        match self.listens {
            true => area.foot(
                lang.pick("새 키를 누르세요.   Esc 취소", "Press the new key.   Esc cancel"),
                STRONG,
                screen,
            ),
            false => area.foot(
                lang.pick(
                    "방향키 고르기   Enter 첫 번째 키 바꾸기",
                    "Arrows choose   Enter change its first key",
                ),
                QUIET,
                screen,
            ),
        }
        let row = |place: usize| {
            let Some((control, page)) = self.actions.get(place) else {
                return Row::new(lang.pick("모든 키를 처음대로", "Put every key back"), "")
                    .apart(true);
            };
            let keys = cx.keymap.keys(control, &self.pages[*page]);
            let mut names: Vec<String> = keys.iter().map(|key| key.name(lang)).collect();
            if self.listens && place == self.list.selected {
                names.splice(..names.len().min(1), ["_".to_owned()]);
            }
            // The help says more after a colon.
            let label =
                lang.of(control.label).split([':', '(']).next().unwrap_or_default().trim_end();
            let label = if *page == REPLAY {
                tr!(lang, "다시 보기: {label}", "replay: {label}")
            } else {
                label.to_owned()
            };
            Row::new(label, names.join("  "))
        };
        self.list.draw(area, self.actions.len() + 1, row, screen);
    }

    fn takes_text(&self) -> bool {
        self.listens
    }
}
