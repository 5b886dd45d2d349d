//! Keys to moves, and the help that the player can ask for.

use std::time::Duration;

use grid_core::{Action, Button, Console, Control, Event, Field, Help, Journal, Key, Lang, Moment};
use grid_core::{Mouse, Opening, Pos, Screen, Size, Table, View, action};

use super::coach::Coach;
use super::keys::{self, DEAL, GO, METHOD, POINTER, REVIEW, TIP};
use super::review::{self, ReviewPage};
use super::show::{Scene, Tip, layout, prompt, stays};
use super::teacher::{PACE, Teacher};
use crate::method::{self, Review};
use crate::rules::Board;
use crate::solver::{Effort, Metric, Solution, Watch, solve};
use crate::text;
use crate::view::{classic, large, steering};

/// The time before the exit, when the solver has won.
const LAST_LOOK: Duration = Duration::from_millis(600);

pub(crate) const STAY: Field = Field::switch("stay", ["맞춘 뒤에도 계속", "Stay after a win"])
    .about(["다 맞춰도 프로그램이 끝나지 않습니다", "Stay after a win, for the next game"]);

#[derive(Default)]
pub(crate) struct Slide15 {
    aid: Aid,
    coach: Option<Coach>,
    /// While the tips follow the method.
    teacher: Option<Teacher>,
    /// Once the game is won, the solver's way from the start and the player's stages.
    verdict: Option<(Option<Solution>, Review)>,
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

pub(crate) enum Answer {
    Plan(Solution),
    Verdict(Option<Solution>, Review),
}

impl Slide15 {
    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        let (moves, is_won) = (steering::moves(key, table), table.state().is_solved());
        match (key, self.aid) {
            (action::VIEW, _) => View::switch(table),
            // A hand that runs on past the winning move must not end the wait, or its next keys
            // would go to the shell.
            _ if is_won && !moves.is_empty() => {}
            _ if is_won && !stays(table) => table.quit(),
            (DEAL, _) if is_won => table.deal(),
            (_, Aid::Playing) | (TIP, Aid::Tips { fresh: true }) => self.aid = Aid::None,
            (REVIEW, _) => {
                table.open(Opening::page(ReviewPage::default(), table.journal().clone()))
            }
            (POINTER, _) => table.choose("hover", &(!table.is_on("hover")).to_string()),
            _ if is_won => {}
            (TIP, _) => {
                self.teacher = None;
                self.begin(Aid::Tips { fresh: true }, table);
            }
            (METHOD, _) => self.teach(table),
            (GO, _) => self.begin(Aid::Playing, table),
            _ => moves.into_iter().for_each(|step| _ = table.play(step)),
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

    /// The stage, then its next key, and then nothing.
    fn teach(&mut self, table: &mut Table<Self>) {
        let board = table.state();
        match &mut self.teacher {
            None => self.teacher = Some(Teacher::new(method::course(board), board)),
            Some(teacher) if !teacher.shows_key => teacher.show_key(board),
            Some(_) => self.teacher = None,
        }
        self.aid = Aid::None;
        table.aid();
    }

    fn begin(&mut self, aid: Aid, table: &mut Table<Self>) {
        self.aid = aid;
        if self.teacher.is_none() {
            self.coach.get_or_insert_with(|| Coach::new(table.state()));
        }
        table.aid();
        if aid == Aid::Playing {
            table.wake_in(PACE);
        }
    }

    fn changed(&mut self, table: &mut Table<Self>) {
        if let Some(coach) = &mut self.coach {
            coach.follow(table.state());
        }
        if let Some(teacher) = &mut self.teacher {
            teacher.follow(table.state());
            teacher.tutor.take_up(table.state());
        }
        let last = table.journal().entries().last().map(|entry| &entry.action);
        match self.aid {
            Aid::Tips { .. } => self.aid = Aid::Tips { fresh: false },
            Aid::Playing if !matches!(last, Some(Action::Play(_))) => self.aid = Aid::None,
            _ => {}
        }
        self.verdict = None;
        if table.state().is_solved() && !table.is_replay() {
            self.won(table);
        }
    }

    /// The win stays on screen while the solver finds its own way, to compare.
    fn won(&mut self, table: &mut Table<Self>) {
        let game = table.journal().clone();
        // Whoever has had the solver's moves must see the same solver here.
        let effort = if self.coach.take().is_some() { Effort::Quick } else { Effort::Glance };
        table.think(move |cancel| {
            let best = || solve(game.start(), effort, Metric::Moves, &Watch::until(cancel));
            Answer::Verdict(game.start().target.is_none().then(best), Review::of(&game))
        });
    }

    /// Plays the next move, as soon as there is one.
    fn wake(&mut self, table: &mut Table<Self>) {
        if table.state().is_solved() {
            self.aid = Aid::None;
        } else if self.aid == Aid::Playing {
            let step = match &mut self.teacher {
                Some(teacher) => teacher.tutor.ask(table.state()),
                None => self.coach.as_ref().and_then(|coach| coach.plan()?.moves.first().copied()),
            };
            step.into_iter().for_each(|step| _ = table.play(step));
            table.wake_in(if table.state().is_solved() { LAST_LOOK } else { PACE });
        }
    }

    fn scene<'a>(&'a self, table: &'a Table<Self>) -> Scene<'a, Self> {
        let tip = match (&self.teacher, self.aid) {
            (Some(teacher), _) => Tip::Method(teacher),
            (None, Aid::None) => Tip::None,
            (None, _) => Tip::Shortest(self.coach.as_ref().and_then(Coach::plan)),
        };
        Scene { table, tip, is_playing: self.aid == Aid::Playing, verdict: self.verdict.as_ref() }
    }
}

impl Console for Slide15 {
    type Rules = Board;
    type Answer = Answer;
    const SHOWS_CLOCK: bool = true;
    const CONTROLS: &[Control] = keys::CONTROLS;

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => *self = Self::default(),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                self.click(pos, table);
            }
            Event::Changed => self.changed(table),
            Event::Wake => self.wake(table),
            Event::Answer(Answer::Verdict(best, review)) => self.verdict = Some((best, review)),
            Event::Answer(Answer::Plan(solution)) => {
                if let Some(coach) = &mut self.coach {
                    coach.answer(solution);
                }
            }
            Event::Mouse(_) | Event::Wheel(_) => {}
        }
        if self.verdict.is_some() && self.aid != Aid::Playing && !stays(table) {
            table.quit();
        }
        if self.aid != Aid::None
            && self.teacher.is_none()
            && let Some(board) = self.coach.as_mut().and_then(Coach::ask)
        {
            table.think_ahead(move |cancel| {
                Answer::Plan(solve(&board, Effort::Quick, Metric::Moves, &Watch::until(cancel)))
            });
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        if self.aid != Aid::Playing && table.is_on("hover") {
            self.click(cell, table);
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        self.scene(table).draw(screen);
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
        let (game, lang) = (table.journal(), table.lang());
        match game.start().target {
            Some(target) => text::towards(lang, game.line().len(), target),
            None if game.has_begun() => text::pace(lang, game.line().len(), table.clock()),
            None => String::new(),
        }
    }

    fn offers(&self, table: &Table<Self>) -> Vec<(Key, &'static str)> {
        let stop = (POINTER, table.lang().pick("따라가기 끄기", "hover off"));
        Vec::from_iter(table.is_on("hover").then_some(stop))
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        if table.is_replay() { Vec::new() } else { self.scene(table).farewell() }
    }

    fn moments(game: &Journal<Board>, lang: Lang) -> Vec<Moment> {
        review::moments(game, lang)
    }
}
