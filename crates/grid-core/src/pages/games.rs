//! The unfinished games, to go on with.

use super::list::{Area, List, QUIET, Row};
use crate::keys::Input;
use crate::records::report;
use crate::stage::{Context, Page, Wish, Wishes};
use crate::{Key, Lang, Rules, Screen, Style};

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
