//! Keys to moves, and the board to the screen.

mod classic;
mod coach;
mod large;
mod palette;
#[cfg(test)]
mod tests;

use std::time::Duration;

use grid_core::{
    Action, Button, Console, Control, Dir, Event, Field, Help, Key, Lang, Motion, Mouse, Pos,
};
use grid_core::{Screen, Size, Style, Table, View, action, width};

use crate::rules::{Board, Move};
use crate::solver::{Effort, Solution, Watch, solve};
use crate::text;
use coach::Coach;
use large::Layout;

/// The time between two of the solver's moves, and before the exit when it has won.
const PACE: Duration = Duration::from_millis(150);
const LAST_LOOK: Duration = Duration::from_millis(600);

const TIP: Key = Key::Char('t');
const GO: Key = Key::Char('g');
const DEAL: Key = Key::Char(' ');

pub(crate) const INVERT: Field =
    Field::switch("invert", ["키로 타일 움직이기", "Keys move the tile"])
        .about([
            "키가 빈칸 대신 타일을 움직입니다",
            "Let the keys move the tile, and not the blank",
        ])
        .saved_with_game();
pub(crate) const HOVER: Field = Field::switch("hover", ["포인터 따라가기", "Hover"])
    .about(["빈칸이 마우스 포인터를 따라갑니다", "Let the blank follow the pointer"])
    .saved_with_game();
pub(crate) const STAY: Field = Field::switch("stay", ["맞춘 뒤에도 계속", "Stay after a win"])
    .about(["다 맞춰도 프로그램이 끝나지 않습니다", "Stay after a win, for the next game"]);

#[derive(Default)]
pub(crate) struct Slide15 {
    aid: Aid,
    coach: Option<Coach>,
    /// The solver's way from the start, once the game is won.
    best: Option<Solution>,
}

/// What the solver is doing for the player.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Aid {
    #[default]
    None,
    /// Tips stay on from move to move. `fresh` means that none was made since `t`.
    Tips {
        fresh: bool,
    },
    Playing,
}

impl Slide15 {
    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        match (key, self.aid) {
            (action::VIEW, _) => View::switch(table),
            _ if table.state().is_solved() && !stays(table) => table.quit(),
            (DEAL, _) if table.state().is_solved() => table.deal(),
            (_, Aid::Playing) | (TIP, Aid::Tips { fresh: true }) => self.aid = Aid::None,
            (TIP, _) => self.begin(Aid::Tips { fresh: true }, table),
            (GO, _) => self.begin(Aid::Playing, table),
            _ => {
                if let Some(dir) = key.dir() {
                    table.play(if table.is_on("invert") { Move(dir) } else { Move::of_blank(dir) });
                }
            }
        }
    }

    fn click(&mut self, click: Pos, table: &mut Table<Self>) {
        if self.aid == Aid::Playing {
            self.aid = Aid::None;
            return;
        }
        let cell = match View::of(table) {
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
        self.best = None;
        if table.state().is_solved() && !table.is_replay() {
            self.won(table);
        }
    }

    /// The win stays on screen while the solver finds its own way, to compare.
    fn won(&mut self, table: &mut Table<Self>) {
        let start = table.journal().start().clone();
        // Whoever has had the solver's moves must see the same solver here, where that is quick.
        let is_warm = self.coach.take().is_some() && start.size().area() <= 25;
        let effort = if is_warm { Effort::Quick } else { Effort::Glance };
        table.think(move |cancel| solve(&start, effort, &Watch::until(cancel)));
    }

    /// Plays the solver's next move, as soon as there is one.
    fn wake(&mut self, table: &mut Table<Self>) {
        if table.state().is_solved() {
            self.aid = Aid::None;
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

    /// The tile to slide next, and the way of the key that does it.
    fn next(&self, table: &Table<Self>) -> Option<(Pos, Dir)> {
        let &step = self.plan()?.moves.first()?;
        let way = if table.is_on("invert") { step.0 } else { step.0.opposite() };
        Some((table.state().mover(step)?, way))
    }

    fn advice(&self, table: &Table<Self>) -> String {
        let (board, lang) = (table.state(), table.lang());
        match (self.aid, self.plan().zip(self.next(table))) {
            _ if board.is_solved() => text::sitting(lang, &table.times()),
            (Aid::None, _) => String::new(),
            (_, None) => text::thinking(lang).into(),
            (Aid::Playing, Some((plan, _))) => text::playing(lang, plan),
            (_, Some((plan, (pos, dir)))) => {
                let key = text::key_and_way(lang, &key_name(dir, table), dir);
                text::tip(lang, &key, board.tiles()[pos], plan)
            }
        }
    }
}

fn stays(table: &Table<Slide15>) -> bool {
    table.is_on("stay") || table.is_from_menu()
}

fn key_name(way: Dir, table: &Table<Slide15>) -> String {
    table.key_name(Key::Char(match way {
        Dir::Up => 'w',
        Dir::Down => 's',
        Dir::Left => 'a',
        Dir::Right => 'd',
    }))
}

fn prompt(table: &Table<Slide15>) -> String {
    if table.state().is_solved() {
        return text::win(table.lang()).into();
    }
    let [w, s, a, d] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right].map(|way| key_name(way, table));
    text::prompt(table.lang(), [w, s, a, d, table.key_name(action::QUIT)])
}

fn layout(table: &Table<Slide15>) -> Layout {
    Layout::new(table.state().size(), table.room())
}

impl Console for Slide15 {
    type Rules = Board;
    type Answer = Solution;
    const SHOWS_CLOCK: bool = true;
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        Control::new(
            "tip",
            &[TIP],
            ["힌트: 최단 풀이의 다음 이동", "tip: the next move of a short solution"],
        )
        .also_in_replay()
        .advising(),
        Control::new(
            "solver",
            &[GO],
            ["자동 풀이 (아무 키나 누르면 멈춤)", "let the solver play, until any key"],
        )
        .advising(),
        View::CONTROL,
        Control::new(
            "deal",
            &[DEAL, Key::Enter],
            ["다 맞춘 뒤 새 판", "after a win, the next game"],
        ),
    ];

    fn handle(&mut self, event: Event<Solution>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => *self = Self::default(),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                self.click(pos, table);
            }
            Event::Changed => self.changed(table),
            Event::Wake => self.wake(table),
            Event::Answer(best) if table.state().is_solved() => self.best = Some(best),
            Event::Answer(solution) => {
                if let Some(coach) = &mut self.coach {
                    coach.answer(solution);
                }
            }
            Event::Mouse(_) | Event::Wheel(_) => {}
        }
        if self.best.is_some() && self.aid != Aid::Playing && !stays(table) {
            table.quit();
        }
        if self.aid != Aid::None
            && let Some(board) = self.coach.as_mut().and_then(Coach::ask)
        {
            table.think_ahead(move |cancel| solve(&board, Effort::Quick, &Watch::until(cancel)));
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        if self.aid != Aid::Playing && table.is_on("hover") {
            self.click(cell, table);
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (board, lang, room) = (table.state(), table.lang(), table.room());
        let (next, advice) = (self.next(table), self.advice(table));
        let bold = Style::PLAIN.bold();
        if table.is_on("hover") && !table.is_replay() && !board.is_solved() {
            screen.follow_pointer(Motion::Always);
        }
        match View::of(table) {
            View::Classic => {
                let row = (board.size().height + 2).min(room.height.saturating_sub(1));
                screen.gotoxy(0, row).paint(&advice, bold);
                classic::draw(board, next.map(|(pos, _)| pos), &prompt(table), screen);
            }
            View::Large => {
                let layout = layout(table);
                layout.draw(board, next, table.scheme(), screen);
                let middle = |columns: usize| room.width.saturating_sub(columns) / 2;
                if board.is_solved() {
                    screen
                        .gotoxy(middle(width(text::win(lang))), layout.bottom)
                        .paint(text::win(lang), bold);
                } else if !table.is_replay() {
                    let keys = table.hints(&[
                        (TIP, lang.pick("힌트", "tip")),
                        (GO, lang.pick("자동 풀이", "solve")),
                        (action::VIEW, lang.pick("화면", "view")),
                    ]);
                    keys.draw(
                        screen.gotoxy(middle(keys.width()), layout.bottom),
                        Style::PLAIN.dim(),
                    );
                }
                screen.gotoxy(middle(width(&advice)), layout.bottom + 1).paint(&advice, bold);
            }
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        match View::of(table) {
            View::Classic => classic::needs(table.state().size(), &prompt(table)),
            View::Large => large::needs(table.state().size()),
        }
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang)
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
        let mut lines = classic::farewell(game.state(), &prompt(table), lang);
        if game.state().is_solved() {
            let was_aided = game.entries().iter().any(|entry| entry.action == Action::Aid);
            lines.push(text::played(lang, game.line(), game.time(), was_aided));
            lines.extend(self.best.iter().map(|best| text::solvers(lang, best)));
        }
        lines
    }
}
