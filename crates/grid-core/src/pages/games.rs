//! Lists of games to play: the unfinished ones, and those that a game lists itself.

use super::list::{Area, List, QUIET, Row};
use crate::keys::Input;
use crate::records::report;
use crate::stage::{Context, Deal, Page, Wanted, Wish, Wishes};
use crate::work::Pending;
use crate::{Choices, Field, Key, Lang, Listed, Rules, Screen, Style, Words, printable};

pub(super) fn reading(lang: Lang) -> &'static str {
    lang.pick("읽는 중...", "Reading...")
}

#[derive(Default)]
pub(super) struct Continue {
    list: List,
    /// Enter was pressed before the folder had been read.
    is_picked: bool,
}

impl<R: Rules> Page<R> for Continue {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        self.is_picked = self.list.handle(input, cx.ledger.unfinished().len()) == Some(Key::Enter);
        self.update(cx, wishes);
    }

    fn update(&mut self, cx: &Context, wishes: &mut Wishes<R>) {
        if cx.ledger.is_read()
            && std::mem::take(&mut self.is_picked)
            && let Some(game) = cx.ledger.unfinished().get(self.list.selected)
        {
            wishes.push(Wish::Resume(game.path.clone(), game.summary.started));
        }
    }

    fn is_waiting(&self) -> bool {
        self.is_picked
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (lang, games) = (cx.lang, cx.ledger.unfinished());
        let mut area = Area::titled(lang.pick("이어 하기", "Continue"), cx, screen);
        if games.is_empty() {
            let none = lang.pick("끝내지 않은 게임이 없습니다.", "No game is unfinished.");
            return area.paragraph(
                if cx.ledger.is_read() { none } else { reading(lang) },
                Style::PLAIN,
                screen,
            );
        }
        area.foot(
            lang.pick(
                "방향키 고르기   Enter 이어 하기   (시각은 UTC)",
                "Arrows choose   Enter go on   (dates in UTC)",
            ),
            QUIET,
            screen,
        );
        let row = |place: usize| {
            let game = &games[place].summary;
            Row::new(
                report::kind::<R>(&game.kind, lang),
                format!("{}  {}", report::date(game), report::figures::<R>(game, lang)),
            )
        };
        self.list.draw(area, games.len(), row, screen);
    }
}

pub(super) struct Listing {
    pub(super) title: Words,
    pub(super) fields: &'static [Field],
    pub(super) kind: Choices,
    pub(super) finding: Option<Pending<Vec<Listed>>>,
    pub(super) rows: Vec<Listed>,
    pub(super) list: List,
}

impl<R: Rules> Page<R> for Listing {
    fn handle(&mut self, input: Input, _: &Context, wishes: &mut Wishes<R>) {
        let picked = match self.list.handle(input, self.rows.len()) {
            Some(Key::Enter) => Some(self.list.selected),
            Some(Key::Char(digit @ '1'..='9')) => Some(usize::from(digit as u8 - b'1')),
            _ => None,
        };
        if let Some(row) = picked.and_then(|place| self.rows.get(place)) {
            let mut kind = self.kind.clone();
            for field in self.fields {
                row.choices.get(field.name).inspect(|value| kind.choose(field, value, self.fields));
            }
            wishes.push(Wish::Start(Wanted::new(kind, Deal::Random)));
        }
    }

    fn update(&mut self, _: &Context, _: &mut Wishes<R>) {
        if let Some(rows) = Pending::take(&mut self.finding) {
            self.rows = rows;
        }
    }

    fn is_waiting(&self) -> bool {
        self.finding.is_some()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let mut area = Area::titled(cx.lang.of(self.title), cx, screen);
        area.foot(
            cx.lang.pick("방향키 고르기   Enter 시작", "Arrows choose   Enter start"),
            QUIET,
            screen,
        );
        let row = |place: usize| Row {
            key: if place < 9 { (place + 1).to_string() } else { String::new() },
            ..Row::new(printable(&self.rows[place].name), printable(&self.rows[place].note))
        };
        self.list.draw(area, self.rows.len(), row, screen);
    }
}
