//! The menu, from which everything else is reached.

use std::rc::Rc;

use super::custom::Custom;
use super::games::Continue;
use super::lessons::Lessons;
use super::list::{Area, List, QUIET, Row};
use super::listing::Listing;
use super::records::RecordsPage;
use super::settings::Settings;
use crate::keys::Input;
use crate::program::Offer;
use crate::records::report;
use crate::stage::{Context, Deal, Page, Wanted, Wish, Wishes};
use crate::{
    Choices, Key, Preset, Records, Rules, Screen, Words, action, pad, plural, stopwatch, tr, width,
};

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    Preset(Preset),
    List(Words),
    Custom,
    Daily,
    Learn,
    Records,
    Settings,
    Help,
    Quit,
}

impl Entry {
    /// None of these letters moves the selection.
    fn key(self) -> Key {
        Key::Char(match self {
            Self::Continue => 'c',
            Self::Preset(preset) => preset.key,
            Self::List(_) => 'i',
            Self::Custom => 'n',
            Self::Daily => 't',
            Self::Learn => 'l',
            Self::Records => 'r',
            Self::Settings => 'o',
            Self::Help => return action::HELP,
            Self::Quit => return action::QUIT,
        })
    }

    fn label(self) -> Words {
        match self {
            Self::Continue => ["이어 하기", "Continue"],
            Self::Preset(preset) => preset.name,
            Self::List(title) => title,
            Self::Custom => ["맞춤 게임", "Custom game"],
            Self::Daily => ["오늘의 판", "Daily"],
            Self::Learn => ["배우기", "Learn"],
            Self::Records => ["기록", "Records"],
            Self::Settings => ["설정", "Settings"],
            Self::Help => ["도움말", "Help"],
            Self::Quit => ["종료", "Quit"],
        }
    }
}

pub(crate) struct Menu<R: Rules> {
    offer: Rc<Offer<R>>,
    /// The kind of game that was last chosen.
    kind: Choices,
    /// The [`Rules::kind`] of the game on the board.
    on_board: String,
    entries: Vec<Entry>,
    list: List,
}

impl<R: Rules> Menu<R> {
    pub(crate) fn new(offer: Rc<Offer<R>>, kind: Choices, on_board: String, cx: &Context) -> Self {
        let mut entries = vec![Entry::Continue];
        entries.extend(offer.presets.iter().map(|&preset| Entry::Preset(preset)));
        entries.extend(offer.list.map(Entry::List));
        entries.extend([Entry::Custom, Entry::Daily]);
        entries.extend(offer.lessons.first().map(|_| Entry::Learn));
        entries.extend([Entry::Records, Entry::Settings, Entry::Help, Entry::Quit]);
        let current = offer.presets.iter().position(|preset| preset.kind == on_board);
        let selected = if cx.ledger.unfinished_count > 0 { 0 } else { 1 + current.unwrap_or(0) };
        Self { offer, kind, on_board, entries, list: List { selected } }
    }

    fn note(&self, entry: Entry, cx: &Context) -> String {
        let lang = cx.lang;
        // A name that is only the kind need not be said twice.
        let kind = |preset: &Preset| {
            Some(report::kind::<R>(preset.kind, lang)).filter(|it| it != lang.of(preset.name))
        };
        match (entry, cx.ledger.unfinished_count) {
            (Entry::Continue, count @ 1..) => {
                lang.pick(format!("미완료 {count}판"), plural(count, "unfinished game"))
            }
            (Entry::Preset(preset), _) => {
                let widest =
                    self.offer.presets.iter().filter_map(kind).map(|kind| width(&kind) + 3).max();
                let best = cx.ledger.records_of(preset.kind).and_then(Records::best_time);
                let best = best
                    .map(|best| stopwatch(lang, best))
                    .map(|best| tr!(lang, "최고 {best}", "best {best}"));
                pad(&kind(&preset).unwrap_or_default(), widest.unwrap_or(0))
                    + &best.map_or(String::new(), |best| best + "   ")
                    + if preset.kind == self.on_board { lang.pick("(지금)", "(now)") } else { "" }
            }
            (Entry::List(_), _) => lang.of(self.offer.list_note).to_owned(),
            (Entry::Daily, _) => {
                tr!(lang, "오늘은 누구에게나 같은 판", "today's deal, the same for everyone")
            }
            (Entry::Settings, _) => {
                tr!(lang, "언어 (Language), 화면, 키", "language (언어), look and keys")
            }
            _ => String::new(),
        }
    }
}

impl<R: Rules> Page<R> for Menu<R> {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        let place = match self.list.handle(input, self.entries.len()) {
            Some(Key::Enter) => Some(self.list.selected),
            key => self.entries.iter().position(|entry| Some(entry.key()) == key),
        };
        self.list.selected = place.unwrap_or(self.list.selected);
        let (offer, kind, lang) = (&self.offer, self.kind.clone(), cx.lang);
        match place.map(|place| self.entries[place]) {
            Some(Entry::Continue) => wishes.open(Continue::default()),
            Some(Entry::Preset(preset)) => {
                wishes.push(Wish::Start(Wanted::new(Choices::of(preset.choices), Deal::Random)))
            }
            Some(Entry::List(title)) => {
                let listing = Listing::new(title, offer, kind, lang, wishes);
                wishes.open(listing);
            }
            Some(Entry::Custom) => wishes.open(Custom::new(offer.fields, kind)),
            Some(Entry::Daily) => wishes.push(Wish::Start(Wanted::new(kind, Deal::Daily))),
            Some(Entry::Learn) => wishes.open(Lessons::new(offer.lessons)),
            Some(Entry::Records) => wishes.open(RecordsPage::new(offer.clone())),
            Some(Entry::Settings) => wishes.open(Settings::new(offer.clone())),
            Some(Entry::Help) => wishes.push(Wish::Help),
            Some(Entry::Quit) => wishes.push(Wish::Quit),
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area = Area::titled(R::NAME, cx, screen);
        let keys = lang.pick(
            "줄 앞의 키를 누르거나 클릭하세요. 방향키와 Enter도 됩니다.",
            "Press a row's key or click it. Arrows and Enter work too.",
        );
        area.foot(keys, QUIET, screen);
        let row = |place: usize| {
            let entry = self.entries[place];
            let starts_group = place == 1 || matches!(entry, Entry::Custom | Entry::Records);
            let key = cx.key_name(entry.key(), cx.leaving());
            Row {
                key,
                ..Row::new(lang.of(entry.label()), self.note(entry, cx)).apart(starts_group)
            }
        };
        self.list.draw(area, self.entries.len(), row, screen);
    }
}
