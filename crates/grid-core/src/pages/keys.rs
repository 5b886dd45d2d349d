//! Every action with its keys. The player rebinds one by pressing the new key.

use std::rc::Rc;

use super::area::Area;
use super::list::{List, ListEvent, ListRow};
use crate::input::{Control, Input, Key};
use crate::play::is_shared;
use crate::screen::Screen;
use crate::storage::SettingsChange;
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};

/// The index of the replay in `ProgramSpec::controls_by_page`.
const REPLAY_PAGE: usize = 1;

pub(super) struct KeysPage {
    controls_by_page: Vec<Vec<Control>>,
    /// One entry for each action. A row that restores the defaults follows them.
    entries: Vec<KeyEntry>,
    list: List,
    /// True while the page waits for the new key.
    is_listening: bool,
}

struct KeyEntry {
    control: Control,
    /// The index of the first page that has the action.
    page: usize,
}

impl KeysPage {
    pub(super) fn new(controls_by_page: Vec<Vec<Control>>) -> Self {
        let mut entries: Vec<KeyEntry> = Vec::new();
        for (page, controls) in controls_by_page.iter().enumerate() {
            let mut own_first = controls.clone();
            own_first.sort_by_key(is_shared);
            for control in own_first {
                if entries.iter().all(|entry| entry.control.action != control.action) {
                    entries.push(KeyEntry { control, page });
                }
            }
        }
        Self { controls_by_page, entries, list: List::default(), is_listening: false }
    }

    /// Returns the change that binds `pressed` to the selected action, or `None` if it cannot be.
    fn rebinding(&self, pressed: Key) -> Option<SettingsChange> {
        let key = match pressed {
            Key::Esc => return None,
            Key::Char(ch) => Key::that_types(ch)?,
            _ => pressed,
        };
        let entry = self.entries.get(self.list.selected)?;
        Some(SettingsChange::Rebind {
            control: entry.control,
            key,
            pages: self.controls_by_page.clone(),
        })
    }

    /// Says which other action `change` takes a key from, and what that action is left with.
    fn side_effect(&self, change: &SettingsChange, cx: &Context) -> Option<String> {
        let SettingsChange::Rebind { control, key, pages } = change else { return None };
        let mut after = cx.clone();
        Rc::make_mut(&mut after.keymap).rebind(control, *key, pages);
        for index in 0..self.entries.len() {
            let ListRow { label, note: keys, .. } = self.row(index, &after);
            if index != self.list.selected && keys != self.row(index, cx).note {
                let keys = if keys.is_empty() { cx.lang.pick("없음", "none") } else { &keys };
                return Some(tr!(
                    cx.lang,
                    "'{label}'의 키도 바뀌었습니다: {keys}",
                    "The keys for '{label}' changed too: {keys}"
                ));
            }
        }
        None
    }

    fn row(&self, index: usize, cx: &Context) -> ListRow {
        let lang = cx.lang;
        let Some(entry) = self.entries.get(index) else {
            let reset = ListRow::new(lang.pick("모든 키를 처음대로", "Reset all keys"), "");
            return ListRow { starts_group: true, ..reset };
        };
        let keys = cx.keymap.keys_for(&entry.control, &self.controls_by_page[entry.page]);
        let mut names: Vec<String> = keys.iter().map(|&key| cx.key_name(key)).collect();
        if self.is_listening && index == self.list.selected && !cx.is_accessible() {
            match names.first_mut() {
                Some(first) => *first = "_".to_owned(),
                None => names.push("_".to_owned()),
            }
        }

        // What follows a colon or a bracket in a label is detail for the help page.
        let full_label = lang.of(entry.control.label);
        let label = full_label.split([':', '(']).next().unwrap_or_default().trim_end();
        let names = names.join(lang.pick(" 또는 ", " or "));
        if entry.page == REPLAY_PAGE {
            return ListRow::new(tr!(lang, "다시 보기: {label}", "replay: {label}"), names);
        }
        ListRow::new(label, names)
    }
}

impl Page for KeysPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        if self.is_listening {
            match input {
                Input::Key(key) => {
                    self.is_listening = false;
                    if let Some(change) = self.rebinding(key) {
                        if let Some(notice) = self.side_effect(&change, cx) {
                            effects.push(Effect::ShowNotice(notice));
                        }
                        effects.push(Effect::SaveSettings(change));
                    }
                    return;
                }
                Input::Row(..) => self.is_listening = false,
                _ => return,
            }
        }
        if self.list.handle(input, self.entries.len() + 1) != Some(ListEvent::Activate) {
            return;
        }
        if self.list.selected < self.entries.len() {
            self.is_listening = true;
        } else {
            effects.push(Effect::SaveSettings(SettingsChange::ResetKeys));
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area =
            Area::beside_sample(lang.pick("키 바꾸기", "Keys"), &cx.chosen_options, cx, screen);
        if self.is_listening {
            let prompt =
                lang.pick("새 키를 누르세요.   Esc 취소", "Press the new key.   Esc cancel");
            area.alert(prompt, screen);
        } else {
            let hints = lang.pick(
                "방향키 고르기   Enter 첫 번째 키 바꾸기",
                "Arrows choose   Enter change its first key",
            );
            area.key_hints(hints, screen);
        }
        self.list.draw(area, self.entries.len() + 1, &|index| self.row(index, cx), screen);
    }

    fn takes_text(&self) -> bool {
        self.is_listening
    }
}
