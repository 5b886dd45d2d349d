//! Keys to moves, and the board to the screen.

mod classic;
mod coach;
mod large;
#[cfg(test)]
mod tests;

use std::time::Duration;

use grid_core::{Action, Button, Console, Dir, Event, Help, Key, Lang, Mouse, Pos};
use grid_core::{Screen, Size, Style, Table, View, width};

use crate::rules::{Board, Move};
use crate::solver::{Effort, Solution, Watch, solve};
use crate::text;
use coach::Coach;
use large::Layout;

/// The time between two of the solver's moves, and before the exit when it has won.
const PACE: Duration = Duration::from_millis(150);
const LAST_LOOK: Duration = Duration::from_millis(600);

pub(crate) struct Slide15 {
    view: View,
    /// Whether a key names the way that the tile goes, and not the blank.
    invert: bool,
    aid: Aid,
    coach: Option<Coach>,
}

/// What the solver is doing for the player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aid {
    None,
    /// Tips stay on from move to move. `fresh` means that none was made since `t`.
    Tips {
        fresh: bool,
    },
    Playing,
}

impl Slide15 {
    pub(crate) fn new(view: View, invert: bool) -> Self {
        Self { view, invert, aid: Aid::None, coach: None }
    }

    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        match (key, self.aid) {
            (Key::Char('v'), _) => self.view = self.view.switched(),
            (_, Aid::Playing) | (Key::Char('t'), Aid::Tips { fresh: true }) => self.aid = Aid::None,
            (Key::Char('t'), _) => self.begin(Aid::Tips { fresh: true }, table),
            (Key::Char('g'), _) if !table.is_replay() => self.begin(Aid::Playing, table),
            _ => {
                if let Some(dir) = key.dir() {
                    table.play(if self.invert { Move(dir) } else { Move::of_blank(dir) });
                }
            }
        }
    }

    fn click(&mut self, click: Pos, table: &mut Table<Self>) {
        if self.aid == Aid::Playing {
            self.aid = Aid::None;
            return;
        }
        let cell = match self.view {
            View::Classic => Some(classic::cell_at(click)),
            View::Large => layout(table).cell_at(click),
        };
        for step in cell.map(|cell| table.state().moves_to(cell)).unwrap_or_default() {
            table.play(step);
        }
    }

    fn begin(&mut self, aid: Aid, table: &mut Table<Self>) {
        self.aid = aid;
        self.coach.get_or_insert_with(|| Coach::new(table.state()));
        table.aid();
        if aid == Aid::Playing {
            table.wake_in(PACE);
        }
    }

    fn changed(&mut self, table: &mut Table<Self>) {
        if let Some(coach) = &mut self.coach {
            coach.follow(table.state());
        }
        let last = table.journal().entries().last().map(|entry| &entry.action);
        match self.aid {
            Aid::Tips { .. } => self.aid = Aid::Tips { fresh: false },
            Aid::Playing if !matches!(last, Some(Action::Play(_))) => self.aid = Aid::None,
            _ => {}
        }
        if table.state().is_solved() && self.aid != Aid::Playing {
            table.quit();
        }
    }

    /// Plays the solver's next move, as soon as there is one.
    fn wake(&mut self, table: &mut Table<Self>) {
        if table.state().is_solved() {
            table.quit();
        } else if self.aid == Aid::Playing {
            if let Some(&step) = self.plan().and_then(|plan| plan.moves.first()) {
                table.play(step);
            }
            table.wake_in(if table.state().is_solved() { LAST_LOOK } else { PACE });
        }
    }

    fn plan(&self) -> Option<&Solution> {
        self.coach.as_ref().filter(|_| self.aid != Aid::None)?.plan()
    }

    /// The tile to slide next, and its way.
    fn next(&self, board: &Board) -> Option<(Pos, Dir)> {
        let &step = self.plan()?.moves.first()?;
        Some((board.mover(step)?, step.0))
    }

    fn advice(&self, board: &Board, lang: Lang) -> String {
        match (self.aid, self.plan().zip(self.next(board))) {
            _ if self.aid == Aid::None || board.is_solved() => String::new(),
            (_, None) => text::thinking(lang).into(),
            (Aid::Playing, Some((plan, _))) => text::playing(lang, plan),
            (_, Some((plan, (pos, dir)))) => {
                let key = if self.invert { dir } else { dir.opposite() };
                text::tip(lang, key, board.tiles()[pos], plan)
            }
        }
    }
}

fn layout(table: &Table<Slide15>) -> Layout {
    Layout::new(table.state().size(), table.room())
}

impl Console for Slide15 {
    type Rules = Board;
    type Answer = Solution;
    const SHOWS_CLOCK: bool = true;

    fn handle(&mut self, event: Event<Solution>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => (self.aid, self.coach) = (Aid::None, None),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                self.click(pos, table);
            }
            Event::Changed => self.changed(table),
            Event::Wake => self.wake(table),
            Event::Answer(solution) => {
                if let Some(coach) = &mut self.coach {
                    coach.answer(solution);
                }
            }
            Event::Mouse(_) | Event::Wheel(_) => {}
        }
        if self.aid != Aid::None
            && let Some(board) = self.coach.as_mut().and_then(Coach::ask)
        {
            table.think_ahead(move |cancel| {
                solve(&board, Effort::Quick, &Watch { cancel: cancel.clone(), ..Watch::default() })
            });
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (board, lang, room) = (table.state(), table.lang(), table.room());
        let (next, advice) = (self.next(board), self.advice(board, lang));
        let bold = Style::PLAIN.bold();
        match self.view {
            View::Classic => {
                let row = (board.size().height + 2).min(room.height.saturating_sub(1));
                screen.gotoxy(0, row).paint(&advice, bold);
                classic::draw(board, next.map(|(pos, _)| pos), lang, screen);
            }
            View::Large => {
                let layout = layout(table);
                layout.draw(board, next, screen);
                let keys = match board.is_solved() {
                    true => (text::win(lang), bold),
                    false if table.is_replay() => ("", bold),
                    false => (text::keys(lang), Style::PLAIN.dim()),
                };
                for (row, (line, style)) in (layout.bottom..).zip([keys, (&advice, bold)]) {
                    screen
                        .gotoxy(room.width.saturating_sub(width(line)) / 2, row)
                        .paint(line, style);
                }
            }
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        match self.view {
            View::Classic => classic::needs(table.state().size(), table.lang()),
            View::Large => large::needs(table.state().size()),
        }
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang, self.invert)
    }

    fn status(&self, table: &Table<Self>) -> String {
        let game = table.journal();
        if game.has_begun() {
            text::pace(table.lang(), game.line().len(), table.clock())
        } else {
            String::new()
        }
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        if table.is_replay() {
            return Vec::new();
        }
        let (game, lang) = (table.journal(), table.lang());
        let mut lines = classic::farewell(game.state(), lang);
        if game.state().is_solved() {
            // Whoever has had the solver's moves must see the same solver here, where that is quick.
            let is_warm = self.coach.is_some() && game.start().size().area() <= 25;
            let effort = if is_warm { Effort::Quick } else { Effort::Glance };
            let best = solve(game.start(), effort, &Watch::default());
            lines.extend(text::comparison(lang, game.line(), game.time(), &best));
        }
        lines
    }
}
