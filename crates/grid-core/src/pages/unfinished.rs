//! The list of unfinished games, from which one can be resumed.

use super::area::{Area, BOLD, within};
use super::list::{List, ListEvent, ListRow};
use super::record_charts::draw_figure;
use crate::grid::Size;
use crate::input::Input;
use crate::model::Summary;
use crate::records::{StoredGame, report};
use crate::rect::Rect;
use crate::screen::{Drawing, Screen, Style};
use crate::spec::PageWidth;
use crate::text::{Words, minutes_and_seconds, plural};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};

/// What a page says while the saved games are still being read.
pub(super) const READING: Words = ["읽는 중...", "Reading..."];

const BOARD_IS_HIDDEN: Words =
    ["이어 할 때까지 판은 가려 둡니다.", "The board is hidden until you go on."];

/// The largest size of the sign of a pause with the figures under it.
const MAX_PICTURE: Size = Size::new(90, 46);
/// In a small window, the figures of the selected game stand under the list if this many rows are free.
const ROWS_FOR_FIGURES: usize = 9;

#[derive(Default)]
pub(super) struct UnfinishedGamesPage {
    list: List,
    /// True from Enter until the saved games have been read and the selected one can be resumed.
    wants_to_resume: bool,
    /// True if the page lists the restarts, which the last row of the ordinary page leads to.
    shows_restarts: bool,
}

impl UnfinishedGamesPage {
    fn games<'a>(&self, cx: &'a Context) -> Vec<&'a StoredGame> {
        let unfinished = cx.records.unfinished();
        if self.shows_restarts { unfinished.restarts } else { unfinished.games }
    }

    /// Makes the row that leads to the restarts, if the page has one.
    fn restarts_row(&self, cx: &Context) -> Option<ListRow> {
        let count = cx.records.unfinished().restarts.len();
        if count == 0 || self.shows_restarts {
            return None;
        }
        let games = plural(count, "game");
        let label = tr!(
            cx.lang,
            "시작하자마자 그만둔 {count}판...",
            "{games} dropped at the very start..."
        );
        Some(ListRow { starts_group: true, ..ListRow::new(label, "") })
    }

    fn row_count(&self, cx: &Context) -> usize {
        self.games(cx).len() + usize::from(self.restarts_row(cx).is_some())
    }
}

impl Page for UnfinishedGamesPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        let event = self.list.handle(input, self.row_count(cx));
        self.wants_to_resume = event == Some(ListEvent::Activate);
        self.update(cx, effects);
    }

    fn update(&mut self, cx: &Context, effects: &mut Effects) {
        if !self.wants_to_resume || !cx.records.is_loaded() {
            return;
        }
        self.wants_to_resume = false;
        if let Some(&game) = self.games(cx).get(self.list.selected) {
            effects.push(Effect::ResumeGame(game.clone()));
        } else if self.restarts_row(cx).is_some() {
            effects.open(Self { shows_restarts: true, ..Self::default() });
        }
    }

    fn is_waiting(&self) -> bool {
        self.wants_to_resume
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area =
            Area::below_title(lang.pick("이어 하기", "Continue"), PageWidth::Narrow, cx, screen);
        let games = self.games(cx);
        match (area.picture, games.get(self.list.selected)) {
            (Some(place), Some(game)) => draw_paused(&game.summary, place, cx, screen),
            _ => area.draw_sample(&cx.chosen_options, cx, screen),
        }
        let row_count = self.row_count(cx);
        if row_count == 0 {
            let none = ["끝내지 않은 게임이 없습니다.", "No game is unfinished."];
            let text = if cx.records.is_loaded() { none } else { READING };
            area.paragraph(lang.of(text), Style::PLAIN, screen);
            return;
        }
        let hints = lang.pick("방향키 고르기   Enter 이어 하기", "Arrows choose   Enter go on");
        area.key_hints(hints, screen);
        if area.picture.is_none() && !cx.is_accessible() {
            area.paragraph(lang.of(BOARD_IS_HIDDEN), Style::PLAIN, screen);
            area.top += 1;
            if let Some(game) = games.get(self.list.selected)
                && area.height() > row_count + ROWS_FOR_FIGURES
            {
                let place =
                    Area { top: area.top + row_count + 2, ..area }.take_rows(ROWS_FOR_FIGURES - 2);
                let (left, right) = place.split_columns(place.size.width / 2);
                screen.avoid_half_blocks();
                draw_time_and_moves(&game.summary, [left, right], cx, screen);
            }
        }
        let make_row = |index: usize| {
            let Some(StoredGame { summary: game, .. }) = games.get(index) else {
                return self.restarts_row(cx).unwrap_or_default();
            };
            let note =
                format!("{}  {}", report::date(game), report::figures(&cx.rules, game, lang));
            ListRow::new(report::kind_name(&cx.rules, &game.kind, lang), note)
        };
        self.list.draw(area, row_count, &make_row, screen);
    }
}

/// Shows how far `game` has come. Its board stays hidden, since it must not be seen off the clock.
fn draw_paused(game: &Summary, place: Rect, cx: &Context, screen: &mut Screen) {
    let lang = cx.lang;
    let place = within(place, MAX_PICTURE);
    let (sign, rest) = place.split_rows(place.size.height / 4);
    Drawing::PAUSE.draw(sign, screen);

    let (caption, figures) = rest.split_rows(5);
    screen.paint_centred(lang.of(BOARD_IS_HIDDEN), caption, BOLD);

    let (upper, lower) = figures.split_rows(figures.size.height / 2);
    draw_time_and_moves(game, [upper.inset(0, 1), lower.inset(0, 1)], cx, screen);
}

fn draw_time_and_moves(game: &Summary, places: [Rect; 2], cx: &Context, screen: &mut Screen) {
    let lang = cx.lang;
    let time = minutes_and_seconds(game.time);
    draw_figure(lang.pick("지난 시간", "time so far"), &time, places[0], screen);
    let noun = lang.of(cx.rules.move_noun);
    let label = tr!(lang, "{noun} 횟수", "{noun}s so far");
    draw_figure(&label, &game.moves.to_string(), places[1], screen);
}
