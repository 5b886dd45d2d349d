//! The menu, from which every other page is reached.

use std::rc::Rc;

use super::area::Area;
use super::custom::{CustomGamePage, DAILY};
use super::game_list::GameListPage;
use super::game_page::carry_out;
use super::lessons::LessonsPage;
use super::list::{List, ListEvent, ListRow};
use super::records::RecordsPage;
use super::settings::SettingsPage;
use super::unfinished::UnfinishedGamesPage;
use crate::input::{ActionId, Control, Input, Key};
use crate::model::Origin;
use crate::options::OptionValues;
use crate::records::{Records, report};
use crate::screen::Screen;
use crate::spec::{GameList, GamePreset, MenuLink, ProgramSpec};
use crate::text::{Lang, Words, pad, plural, stopwatch, width};
use crate::tr;
use crate::ui::{Context, Effect, Effects, NewGame, Page, menu_action_for};

/// A row of the menu.
enum MenuItem {
    Continue,
    Preset(GamePreset),
    List(GameList),
    Custom,
    Daily,
    Learn,
    Link(MenuLink),
    Records,
    Settings,
    Help,
    Quit,
}

impl MenuItem {
    /// Returns the item's own key. Help and Quit have none, since the player can rebind them.
    fn key(&self) -> Option<char> {
        match self {
            Self::Continue => Some('c'),
            Self::Preset(preset) => Some(preset.key),
            Self::List(_) => Some('i'),
            Self::Custom => Some('n'),
            Self::Daily => Some('t'),
            Self::Learn => Some('l'),
            Self::Link(link) => Some(link.key),
            Self::Records => Some('r'),
            Self::Settings => Some('o'),
            Self::Help | Self::Quit => None,
        }
    }

    fn key_name(&self, cx: &Context) -> String {
        match self {
            Self::Help => cx.key_for(ActionId::HELP, Control::global(true)),
            Self::Quit => cx.key_for(ActionId::QUIT, Control::global(true)),
            _ => self.key().map(String::from).unwrap_or_default(),
        }
    }

    fn label(&self) -> Words {
        match self {
            Self::Continue => ["이어 하기", "Continue"],
            Self::Preset(preset) => preset.name,
            Self::List(list) => list.title,
            Self::Custom => ["맞춤 게임", "Custom game"],
            Self::Daily => ["오늘의 판", "Daily"],
            Self::Learn => ["배우기", "Learn"],
            Self::Link(link) => link.title,
            Self::Records => ["기록", "Records"],
            Self::Settings => ["설정", "Settings"],
            Self::Help => ["도움말", "Help"],
            Self::Quit => ["종료", "Quit"],
        }
    }
}

/// The index of the first preset, which comes right after Continue.
const FIRST_PRESET: usize = 1;

/// The rows of the game's name in large letters, with an empty one above and below.
const LOGO_ROWS: usize = 7;
/// The terminal's own cyan, which shows on a dark background and on a light one.
const LOGO_COLOUR: u8 = 6;
/// The empty rows between the groups of the menu.
const GROUP_GAPS: usize = 3;

pub(crate) struct MenuPage {
    spec: Rc<ProgramSpec>,
    /// The options that the player last chose.
    options: OptionValues,
    /// The [`Rules::kind`](crate::Rules::kind) of the game on the board.
    current_kind: Option<String>,
    presets: Vec<GamePreset>,
    items: Vec<MenuItem>,
    list: List,
}

impl MenuPage {
    pub(crate) fn new(spec: Rc<ProgramSpec>, current_kind: Option<String>, cx: &Context) -> Self {
        let options = OptionValues::clone(&cx.chosen_options);
        let presets = (spec.presets)(&options);
        let mut items = vec![MenuItem::Continue];
        for preset in &presets {
            items.push(MenuItem::Preset(preset.clone()));
        }
        if let Some(list) = spec.list {
            items.push(MenuItem::List(list));
        }
        items.extend([MenuItem::Custom, MenuItem::Daily]);
        if !spec.lessons.is_empty() {
            items.push(MenuItem::Learn);
        }
        items.extend(spec.menu_links.iter().copied().map(MenuItem::Link));
        items.extend([MenuItem::Records, MenuItem::Settings, MenuItem::Help, MenuItem::Quit]);

        let mut list = List::default();
        if cx.records.unfinished_count() == 0 {
            let is_current = |preset: &GamePreset| current_kind.as_ref() == Some(&preset.kind);
            list.selected = FIRST_PRESET + presets.iter().position(is_current).unwrap_or(0);
        }
        Self { spec, options, current_kind, presets, items, list }
    }

    fn index_of_key(&self, key: Key) -> Option<usize> {
        self.items.iter().position(|item| item.key().map(Key::Char) == Some(key))
    }

    fn activate_selected(&self, cx: &Context, effects: &mut Effects) {
        let spec = &self.spec;
        let mut options = self.options.clone();
        match &self.items[self.list.selected] {
            MenuItem::Continue => effects.open(UnfinishedGamesPage::default()),
            MenuItem::Preset(preset) => {
                effects.push(Effect::StartGame(NewGame::random(preset.options.clone(), cx)));
            }
            MenuItem::List(list) => {
                let page = GameListPage::new(*list, spec.options, options, cx.lang, effects);
                effects.open(page);
            }
            MenuItem::Custom => effects.open(CustomGamePage::new(spec.options, options)),
            MenuItem::Daily => {
                options.remove_conflicts_of(&DAILY, spec.options);
                effects.push(Effect::StartGame(NewGame::new(options, Origin::daily(cx.date))));
            }
            MenuItem::Learn => effects.open(LessonsPage::new(spec.lessons.clone())),
            MenuItem::Link(link) => {
                carry_out((link.open)(), NewGame::random(options, cx), cx, effects)
            }
            MenuItem::Records => {
                let page = RecordsPage::new(spec.clone(), cx.lang, effects);
                effects.open(page);
            }
            MenuItem::Settings => effects.open(SettingsPage::new(spec.clone(), options, cx)),
            MenuItem::Help => effects.push(Effect::OpenHelp),
            MenuItem::Quit => effects.push(Effect::Quit),
        }
    }

    fn note(&self, item: &MenuItem, cx: &Context) -> String {
        let lang = cx.lang;
        let unfinished = cx.records.unfinished_count();
        match item {
            MenuItem::Continue if unfinished > 0 => {
                lang.pick(format!("미완료 {unfinished}판"), plural(unfinished, "unfinished game"))
            }
            MenuItem::Preset(preset) => self.preset_note(preset, cx),
            MenuItem::List(list) => lang.of(list.note).to_owned(),
            MenuItem::Link(link) => lang.of(link.note).to_owned(),
            MenuItem::Daily => {
                let time = Origin::local_time_of_new_daily(cx.date);
                tr!(
                    lang,
                    "누구에게나 같은 판, 매일 {time}에 바뀜",
                    "the same for everyone, new at {time}"
                )
            }
            MenuItem::Settings => {
                tr!(lang, "언어 (Language), 화면, 키", "language (언어), look and keys")
            }
            _ => String::new(),
        }
    }

    /// Gives a preset's kind, its best time, and whether it is the game on the board.
    fn preset_note(&self, preset: &GamePreset, cx: &Context) -> String {
        let lang = cx.lang;
        let mut column_width = 0;
        for other in &self.presets {
            if let Some(name) = self.kind_name(other, lang) {
                column_width = column_width.max(width(&name) + 3);
            }
        }
        let mut note = pad(&self.kind_name(preset, lang).unwrap_or_default(), column_width);
        if let Some(best) = cx.records.records_of(&preset.kind).and_then(Records::best_time) {
            let best = stopwatch(lang, best);
            note += &tr!(lang, "최고 {best}   ", "best {best}   ");
        }
        if self.current_kind.as_ref() == Some(&preset.kind) {
            note += lang.pick("(현재 판)", "(current game)");
        }
        note
    }

    /// Names a preset's kind, unless that would only repeat the preset's own name.
    fn kind_name(&self, preset: &GamePreset, lang: Lang) -> Option<String> {
        let name = report::kind_name(&self.spec.rules, &preset.kind, lang);
        if name == lang.of(preset.name) { None } else { Some(name) }
    }
}

impl Page for MenuPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        match self.list.handle(input, self.items.len()) {
            Some(ListEvent::Activate) => self.activate_selected(cx, effects),
            Some(ListEvent::OtherKey(key)) => {
                if let Some(index) = self.index_of_key(key) {
                    self.list.selected = index;
                    self.activate_selected(cx, effects);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let shown_options = match &self.items[self.list.selected] {
            MenuItem::Preset(preset) => &preset.options,
            _ => &self.options,
        };
        let mut area = Area::beside_sample(cx.rules.name, shown_options, cx, screen);
        if let Some(description) = screen.description() {
            description.title = tr!(lang, "메뉴", "Menu");
        }
        let hints = if cx.is_accessible() {
            lang.pick(
                "방향키와 Enter, 또는 줄 앞의 키",
                "Use the arrows and Enter, or a row's own key",
            )
        } else {
            lang.pick(
                "방향키 고르기   Enter 열기 (줄 앞의 키를 누르거나 줄을 클릭해도 됩니다)",
                "Arrows choose   Enter open (or press a row's own key, or click it)",
            )
        };
        area.key_hints(hints, screen);
        if area.is_roomy && area.height() >= self.items.len() + LOGO_ROWS + GROUP_GAPS {
            let logo = area.take_rows(LOGO_ROWS).inset(0, 1);
            screen.large_text(&cx.rules.name.to_uppercase(), logo, Some(LOGO_COLOUR));
        }
        let make_row = |index: usize| {
            let item = &self.items[index];
            let mut row = ListRow::new(lang.of(item.label()), self.note(item, cx));
            row.key = item.key_name(cx);
            row.starts_group =
                index == FIRST_PRESET || matches!(item, MenuItem::Custom | MenuItem::Records);
            row
        };
        self.list.draw(area, self.items.len(), &make_row, screen);
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        // The keys that the menu shows must work, whatever the player has bound to them.
        if self.index_of_key(key).is_some() { None } else { menu_action_for(key, cx) }
    }
}
