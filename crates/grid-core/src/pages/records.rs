//! The records of one kind of game at a time, with its chart and its latest games.

use std::rc::Rc;

use super::games::reading;
use super::list::{Area, List, QUIET, Row, STRONG, flow};
use crate::keys::Input;
use crate::program::Offer;
use crate::records::Stored;
use crate::records::report::{self, Chart};
use crate::stage::{Context, Page, Wish, Wishes};
use crate::work::Pending;
use crate::{Dir, Key, Records, Rules, Screen, Style, clip, printable, width};

/// The list of games keeps this many rows, with its heading, and the chart gets up to so many more.
const LEAST_FOR_GAMES: usize = 6;
const TALLEST_CHART: usize = 6;

pub(super) struct RecordsPage<R: Rules> {
    offer: Rc<Offer<R>>,
    /// The kind on show, once there is one.
    kind: Option<String>,
    list: List,
    remarks: Vec<String>,
    finding_remarks: Option<Pending<Vec<String>>>,
}

impl<R: Rules> RecordsPage<R> {
    pub(super) fn new(offer: Rc<Offer<R>>) -> Self {
        Self {
            offer,
            kind: None,
            list: List::default(),
            remarks: Vec::new(),
            finding_remarks: None,
        }
    }

    fn place(&self, cx: &Context) -> Option<usize> {
        cx.ledger.records.iter().position(|records| Some(&records.kind) == self.kind.as_ref())
    }

    /// Newest first.
    fn games<'a>(&self, cx: &'a Context) -> Vec<&'a Stored> {
        cx.ledger
            .games()
            .rev()
            .filter(|game| Some(&game.summary.kind) == self.kind.as_ref())
            .collect()
    }

    fn turn_to(&mut self, place: usize, cx: &Context, wishes: &mut Wishes<R>) {
        let kinds = &cx.ledger.records;
        let Some(Records { kind, .. }) = place.checked_rem(kinds.len()).map(|place| &kinds[place])
        else {
            return;
        };
        (self.kind, self.list, self.remarks) = (Some(kind.clone()), List::default(), Vec::new());
        let (kind, lang, remarks) = (kind.clone(), cx.lang, self.offer.remarks);
        self.finding_remarks =
            wishes.work(move |store, cancel| remarks(&kind, store, lang, cancel));
    }
}

impl<R: Rules> Page<R> for RecordsPage<R> {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        let (games, Some(place)) = (self.games(cx), self.place(cx)) else { return };
        match (self.list.handle(input, games.len()), games.get(self.list.selected)) {
            (Some(Key::Arrow(Dir::Left)), _) => {
                self.turn_to(place + cx.ledger.records.len() - 1, cx, wishes)
            }
            (Some(Key::Arrow(Dir::Right)), _) => self.turn_to(place + 1, cx, wishes),
            (Some(Key::Enter), Some(game)) => {
                wishes.push(Wish::WatchFile(game.path.clone(), game.summary.started))
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &Context, wishes: &mut Wishes<R>) {
        if self.place(cx).is_none() {
            self.turn_to(0, cx, wishes);
        }
        if let Some(remarks) = Pending::take(&mut self.finding_remarks) {
            self.remarks = remarks;
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (lang, kinds) = (cx.lang, &cx.ledger.records);
        let mut area = Area::titled(lang.pick("기록", "Records"), cx, screen);
        let Some(place) = self.place(cx) else {
            let why = if cx.ledger.is_read() { report::no_games(lang) } else { reading(lang) };
            return area.paragraph(why, Style::PLAIN, screen);
        };
        let keys = lang.pick(
            "좌우 다른 종류   위아래 게임 고르기   Enter 다시 보기",
            "Left, Right other kinds   Up, Down choose a game   Enter replay",
        );
        area.foot(keys, QUIET, screen);
        area.bottom += 1;
        let (records, title) =
            (&kinds[place], clip(&report::kind::<R>(&kinds[place].kind, lang), 34));
        area.line(screen).button("[<] ", QUIET, Key::Arrow(Dir::Left)).paint(&title, STRONG);
        screen.paint(&format!(" {}/{}", place + 1, kinds.len()), QUIET).button(
            " [>]",
            QUIET,
            Key::Arrow(Dir::Right),
        );
        screen.print("   ").print(&report::counts(records, lang));
        for line in flow(report::facts::<R>(records, lang), area.width) {
            area.line(screen);
            for (label, value) in line {
                screen.print(&label).print(" ").paint(&value, STRONG).print("   ");
            }
        }
        self.remarks
            .iter()
            .for_each(|remark| area.paragraph(&printable(remark), Style::PLAIN, screen));
        area.top += 1;
        draw_charts(&report::charts::<R>(records, lang), &mut area, cx, screen);
        area.line(screen).paint(report::latest_games(lang), QUIET);
        let games = self.games(cx);
        let row = |place: usize| {
            let game = &games[place].summary;
            Row::new(
                report::date_and_result(game, lang).trim_end(),
                report::figures::<R>(game, lang),
            )
        };
        self.list.draw(area, games.len(), row, screen);
    }
}

/// The times stand tall, and each other figure is a row under the same games.
fn draw_charts(charts: &[Chart], area: &mut Area, cx: &Context, screen: &mut Screen) {
    let Some((times, others)) = charts.split_first().filter(|(times, _)| times.heights.len() > 1)
    else {
        return;
    };
    let rows @ 2.. =
        area.rows().saturating_sub(LEAST_FOR_GAMES + others.len() + 2).min(TALLEST_CHART)
    else {
        return;
    };
    let labels: Vec<String> =
        others.iter().map(|chart| format!("{} {}", chart.label, chart.range())).collect();
    let axis =
        labels.iter().chain([&times.low, &times.high]).map(|label| width(label)).max().unwrap_or(0);
    // A bar has two columns, since a Korean terminal may draw it two wide.
    let hidden = times.heights.len().saturating_sub(area.width.saturating_sub(axis + 2) / 2);
    let count = times.heights.len() - hidden;
    let heading = crate::tr!(
        cx.lang,
        "최근 {count}승의 시간 (오른쪽이 최근)",
        "Times of the last {count} wins, the latest on the right"
    );
    area.line(screen).paint(&heading, QUIET);
    let mut draw = |label: &str, chart: &Chart, row: usize, rows: usize, style: Style| {
        area.line(screen).print(&" ".repeat(axis - width(label))).print(label).paint(" |", QUIET);
        chart
            .bars(row, rows)
            .skip(hidden)
            .for_each(|bar| _ = screen.paint(&format!("{bar} "), style));
    };
    for row in (0..rows).rev() {
        let label = if row == 0 {
            &times.low
        } else if row == rows - 1 {
            &times.high
        } else {
            ""
        };
        draw(label, times, row, rows, Style::PLAIN.fg(6));
    }
    others.iter().zip(&labels).for_each(|(chart, label)| draw(label, chart, 0, 1, QUIET));
    area.top += 1;
}
