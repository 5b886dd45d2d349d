//! The page for a game's [`GameList`], with a few options above the list that go with any item.

use super::area::{Area, DIM};
use super::form::{Form, FormEvent};
use super::game_page::GamePageView;
use super::list::{ListRow, index_of_digit};
use crate::input::{ActionId, Input, Key};
use crate::options::{OptionSpec, OptionValues};
use crate::screen::Screen;
use crate::spec::{GameList, ListItem};
use crate::text::{Lang, Words, printable};
use crate::ui::{Context, Effect, Effects, NewGame, Page, menu_action_for};
use crate::work::Task;

pub(super) struct GameListPage {
    title: Words,
    /// All of the game's options. The form shows only some of them.
    all_options: &'static [OptionSpec],
    values: OptionValues,
    form: Form,
    items_task: Option<Task<Vec<ListItem>>>,
    items: Vec<ListItem>,
    remarks: Vec<String>,
}

impl GameListPage {
    pub(super) fn new(
        list: GameList,
        all_options: &'static [OptionSpec],
        values: OptionValues,
        lang: Lang,
        effects: &mut Effects,
    ) -> Self {
        let mut shown_options = all_options.to_vec();
        shown_options.retain(|option| list.option_names.contains(&option.name));
        let mut form = Form::new(shown_options);
        form.allows_typing = false;
        Self {
            title: list.title,
            all_options,
            values,
            form,
            items_task: Some(effects.spawn(move |store, _| (list.find_items)(store, lang))),
            items: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// Counts the items that open pages, which come before those that start games.
    fn link_count(&self) -> usize {
        self.items.iter().filter(|item| item.page.is_some()).count()
    }

    fn index_of_key(&self, key: Key) -> Option<usize> {
        if let Some(index) = index_of_digit(key) {
            return Some(self.link_count() + index);
        }
        let has_key = |item: &ListItem| item.page.is_some_and(|page| Key::Char(page.key) == key);
        self.items.iter().position(has_key)
    }

    fn activate(&self, index: usize, cx: &Context, effects: &mut Effects) {
        let Some(item) = self.items.get(index) else { return };
        let mut values = self.values.clone();
        for option in self.all_options {
            if let Some(value) = item.options.get(option.name) {
                values.choose(option, value, self.all_options);
            }
        }
        let mut new_game = NewGame::random(values, cx);
        if let Some(link) = item.page {
            effects.open(GamePageView::new((link.open)(&new_game.options), new_game));
        } else {
            new_game.may_show_page_first = true;
            effects.push(Effect::StartGame(new_game));
        }
    }
}

impl Page for GameListPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        if let Input::Key(key) = input
            && let Some(index) = self.index_of_key(key)
        {
            self.activate(index, cx, effects);
            return;
        }
        match self.form.handle(input, &self.values, self.items.len()) {
            Some(FormEvent::Changed(option, value)) => {
                self.values.choose(&option, &value, self.all_options);
            }
            Some(FormEvent::Pressed(index)) => self.activate(index, cx, effects),
            None => {}
        }
    }

    fn update(&mut self, _: &Context, _: &mut Effects) {
        let Some(found) = Task::take_result(&mut self.items_task) else { return };
        for item in found {
            if item.is_remark() {
                self.remarks.push(item.note);
            } else {
                self.items.push(item);
            }
        }
        self.items.sort_by_key(|item| item.page.is_none());
        self.form.list.selected = self.form.options.len() + self.link_count();
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        // The keys that the page shows must work, whatever the player has bound to them.
        if self.index_of_key(key).is_some() { None } else { menu_action_for(key, cx) }
    }

    fn is_waiting(&self) -> bool {
        self.items_task.is_some()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let mut shown = self.values.clone();
        let selected = self.form.list.selected.checked_sub(self.form.options.len());
        if let Some(item) = selected.and_then(|index| self.items.get(index)) {
            shown.extend(&item.options);
        }
        let mut area = Area::beside_sample(cx.lang.of(self.title), &shown, cx, screen);
        for remark in &self.remarks {
            area.paragraph(&printable(remark), DIM, screen);
        }
        if !self.remarks.is_empty() {
            area.top += 1;
        }
        let mut rows = Vec::new();
        let link_count = self.link_count();
        for (index, item) in self.items.iter().enumerate() {
            let mut row = ListRow::new(printable(&item.name), printable(&item.note));
            row.starts_group = index == link_count;
            match item.page {
                Some(link) => row.key = link.key.to_string(),
                None => row = row.numbered(index - link_count),
            }
            rows.push(row);
        }
        self.form.draw(area, &self.values, &rows, cx.lang, screen);
    }
}
