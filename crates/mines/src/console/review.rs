//! The review of a game, beside its board at the moment that is chosen.

use grid_core::{
    Button, Console, Control, Dir, Event, Help, Journal, Key, Lang, Mouse, Opening, Pos,
};
use grid_core::{Screen, Size, Style, Table, clip, pad};

use super::keys::REVIEW;
use super::plan::{CLICKS, PlanPage};
use crate::review::{Guess, Review, Turn};
use crate::rules::Game;
use crate::text;
use crate::view::panel::{self, STRONG};
use crate::view::{Layout, MOVES, Mark, Picture, Viewport};

const TRY: Key = Key::Enter;

/// Makes a page on which to play on from a position.
type Trial = fn(Journal<Game>) -> Opening<Game>;

pub(super) struct ReviewPage {
    trial: Trial,
    view: Viewport,
    review: Option<Box<Review>>,
    /// Its place among the moments, after which comes the end of the game.
    line: usize,
    /// The game up to that line.
    shown: Journal<Game>,
}

impl ReviewPage {
    pub(super) fn of(game: &Journal<Game>, trial: Trial) -> Opening<Game> {
        let (view, shown) = (Viewport::with_side(Layout::SIDE_ROWS), game.clone());
        Opening::page(Self { trial, view, review: None, line: 0, shown }, game.clone())
    }

    fn moments(&self) -> Vec<(Turn, Option<&Guess>)> {
        self.review.as_deref().map(Review::moments).unwrap_or_default()
    }

    fn go_to(&mut self, line: usize, table: &Table<Self>) {
        let moments = self.moments();
        let (line, game) = (line.min(moments.len()), table.journal());
        let (entries, tiles) = match moments.get(line) {
            Some((turn, Some(guess))) => {
                (turn.entries, [guess.better.map(|(pos, _)| pos), Some(guess.pos)])
            }
            Some((turn, None)) => (turn.entries, [None, Some(turn.pos)]),
            None => (
                game.entries().len(),
                [None, game.state().blast().or(game.line().last().map(|step| step.pos))],
            ),
        };
        let layout = self.view.layout(table);
        (self.line, self.shown, self.view.selected) =
            (line, game.until(entries), tiles[1].unwrap_or_default());
        self.view.show(tiles.into_iter().flatten(), layout);
    }

    /// The heading, and then the figures, two to a row.
    fn figure_rows(&self, lang: Lang) -> Vec<String> {
        let Some(review) = &self.review else { return Vec::new() };
        let figures = text::review::all_figures(lang, review);
        let row =
            |pair: &[String]| pair.iter().map(|figure| pad(figure, Layout::SIDE / 2)).collect();
        [text::review::heading(lang, review)]
            .into_iter()
            .chain(figures.chunks(2).map(row))
            .collect()
    }

    /// Each line of the list that is in view, with its row of the screen.
    fn rows(&self, table: &Table<Self>) -> impl Iterator<Item = (usize, usize)> {
        let layout = self.view.layout(table);
        let top = (layout.side.y + self.figure_rows(table.lang()).len() + 1)
            .min(layout.side_bottom.saturating_sub(3));
        let (count, rows) = (self.moments().len() + 1, layout.side_bottom - top);
        let first = self.line.saturating_sub(rows / 2).min(count.saturating_sub(rows));
        (first..count).zip(top..layout.side_bottom)
    }
}

impl Console for ReviewPage {
    type Rules = Game;
    type Answer = Box<Review>;
    const CONTROLS: &[Control] = &[
        MOVES[0],
        MOVES[2],
        Control::new(
            "try",
            &[TRY, Key::Char(' ')],
            ["이 장면의 풀이를 보고 직접 해 보기", "see this moment's proof, and try from it"],
        ),
        Control::new(
            "clicks",
            &[CLICKS],
            ["최소 클릭과 내 클릭 보기", "the fewest clicks, and where yours went"],
        ),
        Control::new("review", &[REVIEW], ["판으로 돌아가기", "back to the board"]),
    ];

    fn handle(&mut self, event: Event<Box<Review>>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                table.wait_for(move |_, cancel| Review::of(&game, cancel).into());
            }
            Event::Answer(review) => {
                let fatal =
                    review.moments().iter().position(|(_, guess)| guess.is_some_and(|it| it.fatal));
                self.review = Some(review);
                self.go_to(fatal.unwrap_or(usize::MAX), table);
            }
            Event::Key(CLICKS) => table.open(PlanPage::of(table.journal())),
            Event::Key(REVIEW) => table.quit(),
            Event::Key(TRY) if !self.shown.is_over() => {
                table.open((self.trial)(self.shown.clone()))
            }
            Event::Key(Key::Char('w')) | Event::Wheel(Dir::Up) => {
                self.go_to(self.line.saturating_sub(1), table)
            }
            Event::Key(Key::Char('s')) | Event::Wheel(Dir::Down) => {
                self.go_to(self.line + 1, table)
            }
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. })
                if pos.x >= self.view.layout(table).side.x =>
            {
                let clicked = self.rows(table).find(|&(_, y)| y == pos.y);
                clicked.into_iter().for_each(|(line, _)| self.go_to(line, table));
            }
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (Some(review), lang, layout) = (&self.review, table.lang(), self.view.layout(table))
        else {
            return;
        };
        let (moments, Pos { x: left, y: top }) = (self.moments(), layout.side);
        let moment = moments.get(self.line);
        let clock = Some(moment.map_or(review.time, |(turn, _)| turn.time));
        let mut picture = Picture {
            clock,
            names_place: true,
            ..Picture::of(self.shown.state(), Some(self.view.selected))
        };
        let better = moment.and_then(|(_, guess)| (*guess)?.better);
        picture.marks.extend(
            better.map(|(pos, risk)| (pos, if risk == 0.0 { Mark::Safe } else { Mark::Lit })),
        );
        if layout.has_field() {
            picture.draw(layout, screen);
        }
        let rows: Vec<_> = self.rows(table).collect();
        for (y, row) in (top..rows.first().map_or(top, |row| row.1)).zip(self.figure_rows(lang)) {
            screen.gotoxy(left, y).paint(&row, if y == top { STRONG } else { Style::PLAIN });
        }
        for (line, y) in rows {
            let words = clip(&text::review::line(lang, review, moments.get(line)), Layout::SIDE);
            let style = if line == self.line { Style::PLAIN.reverse() } else { Style::PLAIN };
            screen.gotoxy(left, y).paint(&pad(&words, Layout::SIDE), style);
        }
        let words = match moment {
            Some((turn, guess)) => vec![(text::review::numbered(lang, turn, *guess), STRONG)],
            None => text::review::summary(lang, review)
                .into_iter()
                .map(|line| (line, Style::PLAIN))
                .collect(),
        };
        let mut keys = vec![
            (Key::Char('w'), lang.pick("이전 장면", "earlier")),
            (Key::Char('s'), lang.pick("다음 장면", "later")),
        ];
        keys.push((CLICKS, lang.pick("최소 클릭", "fewest clicks")));
        keys.extend(moment.map(|_| (TRY, lang.pick("풀이 보고 해 보기", "see why, and try"))));
        panel::say(&words, table.hints(&keys), layout, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::review::help(lang), ..Help::default() }
    }
}
