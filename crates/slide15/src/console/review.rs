//! A game's stages, as a page and as the moments of its replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use grid_core::{
    Action, Console, Control, Dir, Event, Help, Journal, Lang, Moment, Screen, Size, Style, Table,
    tr,
};

use crate::method::Review;
use crate::rules::Board;
use crate::text;

/// A replay marks this many of the longest pauses, if they are at least this long.
const PAUSES: usize = 3;
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);

/// The rows above the review, and the columns on each side of it.
const MARGIN: usize = 2;

pub(super) fn moments(game: &Journal<Board>, lang: Lang) -> Vec<Moment> {
    let mut texts = BTreeMap::<usize, Vec<String>>::new();
    for split in Review::of(game).splits.iter().filter(|split| !split.moves.is_empty()) {
        texts.entry(split.entries).or_default().push(text::review::split(lang, split));
    }
    let steps = (1..)
        .zip(game.entries())
        .filter(|(_, it)| !matches!(it.action, Action::Aid | Action::Quit));
    let steps: Vec<_> = steps.map(|(entries, entry)| (entries, entry.time)).collect();
    let mut pauses: Vec<_> =
        steps.windows(2).map(|pair| (Reverse(pair[1].1 - pair[0].1), pair[0].0)).collect();
    pauses.sort();
    for &(Reverse(time), entries) in
        pauses.iter().take(PAUSES).filter(|it| it.0.0 >= SHORTEST_PAUSE)
    {
        texts.entry(entries).or_default().push(text::review::pause(lang, time));
    }
    texts.into_iter().map(|(entries, texts)| Moment { entries, text: texts.join(" ") }).collect()
}

#[derive(Default)]
pub(crate) struct ReviewPage {
    review: Option<Review>,
    /// The lines that are scrolled off the top.
    skipped: usize,
}

impl ReviewPage {
    /// The lines, and how many of them do not fit.
    fn lines(&self, table: &Table<Self>) -> (Vec<String>, usize) {
        let (lang, room) = (table.lang(), table.room());
        let Some(review) = &self.review else { return (vec![text::thinking(lang).into()], 0) };
        let (columns, rows) = (room.width - 2 * MARGIN, room.height - MARGIN);
        let lines = text::review::lines(lang, review, columns, rows);
        let hidden = lines.len().saturating_sub(rows);
        (lines, hidden)
    }
}

impl Console for ReviewPage {
    type Rules = Board;
    type Answer = Review;
    const CONTROLS: &[Control] = &[Control::UP, Control::DOWN];

    fn handle(&mut self, event: Event<Review>, table: &mut Table<Self>) {
        let way = match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                return table.think(move |_| Review::of(&game));
            }
            Event::Answer(review) => return self.review = Some(review),
            Event::Key(key) => key.dir(),
            Event::Wheel(way) => Some(way),
            _ => None,
        };
        match way {
            Some(Dir::Up) => self.skipped = self.skipped.saturating_sub(1),
            Some(Dir::Down) => self.skipped = (self.skipped + 1).min(self.lines(table).1),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let ((lines, hidden), lang) = (self.lines(table), table.lang());
        screen.gotoxy(MARGIN, 0).paint(lang.pick("분석", "Review"), Style::PLAIN.bold());
        for (y, line) in (MARGIN..).zip(&lines[self.skipped.min(hidden)..]) {
            screen.gotoxy(MARGIN, y).print(line);
        }
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(40, 6)
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = lang.pick(
            "풀이의 글자는 타일이 간 방향입니다: U 위, D 아래, L 왼쪽, R 오른쪽. R2는 RR입니다.\n\
             표의 한 줄은 한 단계입니다. '최소'는 그 단계를 시작한 자리에서 필요했던 이동 횟수입니다.",
            "A letter is the way that a tile went: up, down, left or right. R2 is RR.\n\
             Each row is a stage. 'Fewest' is the moves that would have done, from where you began it.",
        );
        Help { rules, ..Help::default() }
    }

    fn status(&self, table: &Table<Self>) -> String {
        match self.lines(table).1.saturating_sub(self.skipped) {
            0 => String::new(),
            more => tr!(
                table.lang(),
                "아래에 {more}줄 더: 방향키나 휠",
                "{more} more below: arrows or wheel"
            ),
        }
    }
}
