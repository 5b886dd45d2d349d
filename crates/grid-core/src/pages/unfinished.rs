//! The list of unfinished games, from which one can be resumed.

use super::area::{Area, DIM};
use super::list::{List, ListEvent, ListRow};
use crate::input::Input;
use crate::records::report;
use crate::screen::{Screen, Style};
use crate::text::Words;
use crate::ui::{Context, Effect, Effects, Page};

/// What a page says while the saved games are still being read.
pub(super) const READING: Words = ["읽는 중...", "Reading..."];

#[derive(Default)]
pub(super) struct UnfinishedGamesPage {
    list: List,
    /// True from Enter until the saved games have been read and the selected one can be resumed.
    wants_to_resume: bool,
}

impl Page for UnfinishedGamesPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        let event = self.list.handle(input, cx.records.unfinished().len());
        self.wants_to_resume = event == Some(ListEvent::Activate);
        self.update(cx, effects);
    }

    fn update(&mut self, cx: &Context, effects: &mut Effects) {
        if !self.wants_to_resume || !cx.records.is_loaded() {
            return;
        }
        self.wants_to_resume = false;
        if let Some(&game) = cx.records.unfinished().get(self.list.selected) {
            effects.push(Effect::ResumeGame(game.clone()));
        }
    }

    fn is_waiting(&self) -> bool {
        self.wants_to_resume
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area = Area::below_title(lang.pick("이어 하기", "Continue"), cx, screen);
        let games = cx.records.unfinished();
        if games.is_empty() {
            let none = ["끝내지 않은 게임이 없습니다.", "No game is unfinished."];
            let text = if cx.records.is_loaded() { none } else { READING };
            area.paragraph(lang.of(text), Style::PLAIN, screen);
            return;
        }
        let hints = lang.pick("방향키 고르기   Enter 이어 하기", "Arrows choose   Enter go on");
        area.footer(hints, DIM, screen);
        let make_row = |index: usize| {
            let game = &games[index].summary;
            let note =
                format!("{}  {}", report::date(game), report::figures(&cx.rules, game, lang));
            ListRow::new(report::kind_name(&cx.rules, &game.kind, lang), note)
        };
        self.list.draw(area, games.len(), &make_row, screen);
    }
}
