//! Keys to flips, the pauses between them, and the computer's turns.

mod cards;
mod classic;
mod large;
mod lines;
mod notes;
mod palette;
mod panel;
mod spread;

use std::collections::HashMap;
use std::time::Duration;

use grid_core::{
    Action, Button, Console, Control, Dice, Event, Help, Journal, Key, Lang, Moment, Mouse, Pos,
    Rules, Screen, Size, Table, View, action,
};

use crate::rules::{Flip, Game, Level, MOST_PLAYERS, Mismatch, Players};
use crate::solver::{self, Tip};
use crate::text;

const FLIP: Key = Key::Char(' ');
const TIP: Key = Key::Char('t');
const SKIP: Key = Key::Char('x');

const CONGRATULATION: Duration = Duration::from_secs(2);
const COMPUTER_PACE: Duration = Duration::from_millis(500);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const TIMER_TICK: Duration = Duration::from_millis(100);

/// What the game is waiting for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Person,
    /// With so many seconds left, rounded up.
    Preview(u64),
    Mismatch,
    Computer(Level),
    Congratulation,
}

/// How a card is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Hidden,
    /// In the preview, or in a face-up game.
    Shown,
    /// The first card of an attempt.
    Up,
    Mismatched,
    Matched,
}

/// Who plays, and under which names.
type Company = (Players, Vec<String>);

#[derive(Default)]
pub(crate) struct CoupleConsole {
    selected: Pos,
    phase: Phase,
    tip: Option<Tip>,
    /// Whether the computer's last turn was played to reveal nothing.
    withheld: bool,
    last_game: Option<Journal<Game>>,
    /// The games that each side has won in this sitting.
    tallies: HashMap<Company, [usize; MOST_PLAYERS]>,
    last_click: Option<(Pos, Duration)>,
    /// For the computer's choices, with the seed of the game that would go on with them.
    dice: Option<(Dice, Option<u64>)>,
}

impl Console for CoupleConsole {
    type Rules = Game;
    type Answer = ();
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        Control::new("flip", &[FLIP, Key::Enter], ["뒤집기 (클릭도 됩니다)", "flip (or click)"]),
        Control::new("tip", &[TIP], ["힌트 (연습이 됩니다)", "tip (makes the game practice)"])
            .advising(),
        Control::new("skip", &[SKIP], ["미리 보기 건너뛰기", "skip the preview"]).at_once(),
        View::CONTROL.at_once(),
    ];

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Dealt => self.begin(table),
            Event::Key(action::VIEW) => View::switch(table),
            _ if table.is_replay() => self.follow(table),
            Event::Loaded => {
                self.reset(table);
                self.follow(table);
                self.next_turn(table);
            }
            Event::Changed => self.after_flip(table),
            Event::Wake => self.wake(table),
            Event::Key(SKIP) => self.skip_preview(table),
            // In a duel, what is typed while the turn passes was not meant for the next side.
            _ if self.phase != Phase::Person => {}
            Event::Key(FLIP) => self.flip(table),
            Event::Key(TIP) => self.give_tip(table),
            Event::Key(key) => {
                let step =
                    key.dir().and_then(|dir| table.state().cards.size().step(self.selected, dir));
                self.selected = step.unwrap_or(self.selected);
            }
            Event::Mouse(mouse) if mouse.down && mouse.button == Button::Left => {
                self.click(mouse, table)
            }
            Event::Mouse(_) | Event::Wheel(_) | Event::Answer(()) => {}
        }
    }

    fn tick(&self, table: &Table<Self>) -> Option<Duration> {
        table.state().setup.face_up.then_some(TIMER_TICK)
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        match View::of(table) {
            _ if table.state().faces.is_some() => spread::draw(self, table, screen),
            View::Classic => classic::draw(self, table, screen),
            View::Large => large::draw(self, table, screen),
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        let board = table.state().cards.size();
        match table.state().faces {
            Some(_) => spread::needs(board),
            None => Size::new(classic::side_column(board) + panel::SIZE.width, panel::SIZE.height),
        }
    }

    fn offers(&self, table: &Table<Self>) -> Vec<(Key, &'static str)> {
        let skip = (SKIP, table.lang().pick("미리 보기 건너뛰기", "skip preview"));
        self.countdown().map(|_| skip).into_iter().collect()
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang)
    }

    fn moments(journal: &Journal<Game>, lang: Lang) -> Vec<Moment> {
        let (mut game, mut moments) = (journal.start().clone(), Vec::new());
        for (entries, entry) in (1..).zip(journal.entries()) {
            if let Action::Play(flip) = &entry.action
                && game.play(flip)
                && let Some(lapse) = game.mismatch.and_then(|mismatch| mismatch.lapse)
            {
                moments.push(Moment { entries, text: text::lapse(lang, &game, lapse) });
            }
        }
        moments
    }
}

impl CoupleConsole {
    fn reset(&mut self, table: &mut Table<Self>) {
        (self.selected, self.tip, self.withheld) = (Pos::default(), None, false);
        self.last_game.take_if(|last| last.start().kind() != table.state().kind());
        // The games that follow `--seed` share one run of choices.
        let seed = table.journal().seed();
        let dice = match self.dice.take() {
            Some((dice, next)) if next == seed => dice,
            // Inverted, so that the choices share nothing with the shuffle.
            _ => Dice::new(!seed.unwrap_or_else(|| table.fresh_seed())),
        };
        self.dice = Some((dice, seed.map(|seed| seed.wrapping_add(1))));
    }

    fn begin(&mut self, table: &mut Table<Self>) {
        self.reset(table);
        let setup = table.state().setup;
        match setup.has_preview() {
            true => self.preview(setup.preview.0, table),
            false => self.next_turn(table),
        }
    }

    /// Holds until the countdown's next second.
    fn preview(&mut self, left: Duration, table: &mut Table<Self>) {
        let seconds = left.as_millis().div_ceil(1000) as u64;
        self.phase = Phase::Preview(seconds);
        table.hold(left - Duration::from_secs(seconds - 1));
    }

    fn skip_preview(&mut self, table: &mut Table<Self>) {
        if self.countdown().is_some() {
            // This takes the place of the hold.
            table.wake_in(Duration::ZERO);
            self.next_turn(table);
        }
    }

    /// Selects the card last turned in a saved game.
    fn follow(&mut self, table: &Table<Self>) {
        self.selected = table.journal().line().last().map_or(Pos::default(), |flip| flip.0);
    }

    /// A lone player's keys wait out the pause, as in the original.
    fn pause(&mut self, phase: Phase, time: Duration, table: &mut Table<Self>) {
        self.phase = phase;
        if table.state().setup.is_duel() { table.wake_in(time) } else { table.hold(time) }
    }

    fn next_turn(&mut self, table: &mut Table<Self>) {
        match (table.state().setup.players, table.state().turn) {
            (Players::Computer(level), 1) => {
                self.pause(Phase::Computer(level), COMPUTER_PACE, table)
            }
            _ => self.phase = Phase::Person,
        }
    }

    fn flip(&mut self, table: &mut Table<Self>) {
        if table.play(Flip(self.selected)) {
            self.withheld = false;
        }
    }

    fn click(&mut self, mouse: Mouse, table: &mut Table<Self>) {
        let card = match View::of(table) {
            _ if table.state().faces.is_some() => spread::card_at(mouse.pos, table),
            View::Classic => classic::card_at(mouse.pos, table),
            View::Large => large::card_at(mouse.pos, table),
        };
        let Some(card) = card else { return };
        // The second click of a double would wait out a mismatch, and then turn the card again.
        let before = self.last_click.replace((card, mouse.time));
        if !before.is_some_and(|(same, time)| same == card && mouse.time < time + DOUBLE_CLICK) {
            self.selected = card;
            self.flip(table);
        }
    }

    fn after_flip(&mut self, table: &mut Table<Self>) {
        // The tip for a pair still points at its second card.
        let up = table.state().up;
        self.tip = match self.tip {
            Some(Tip::Pair(first, second)) if up == Some(first) => Some(Tip::Partner(second)),
            _ => None,
        };
        if table.state().mismatch.is_some() {
            return self.pause(Phase::Mismatch, table.state().setup.pause.0, table);
        }
        if table.journal().line().last().is_some_and(|flip| table.state().matched[flip.0]) {
            table.bell();
        }
        if !table.journal().is_over() {
            return self.next_turn(table);
        }
        if let Some(winner) = table.state().leader() {
            self.tallies.entry(company(table.state())).or_default()[winner] += 1;
        }
        self.last_game = Some(table.journal().clone());
        self.pause(Phase::Congratulation, CONGRATULATION, table);
    }

    fn wake(&mut self, table: &mut Table<Self>) {
        match self.phase {
            Phase::Congratulation => table.deal(),
            Phase::Computer(level) => {
                if let Some((dice, _)) = &mut self.dice
                    && let Some(choice) = solver::choose(level, table.state().knowledge(), dice)
                {
                    self.withheld = choice.withholds;
                    table.play(Flip(choice.card));
                }
            }
            Phase::Preview(seconds @ 2..) => self.preview(Duration::from_secs(seconds - 1), table),
            Phase::Person | Phase::Preview(_) | Phase::Mismatch => self.next_turn(table),
        }
    }

    fn give_tip(&mut self, table: &mut Table<Self>) {
        self.tip = table.state().knowledge().tip();
        self.selected = self.tip.map_or(self.selected, Tip::card);
        table.aid();
    }
}

/// What the views ask.
impl CoupleConsole {
    fn countdown(&self) -> Option<u64> {
        if let Phase::Preview(seconds) = self.phase { Some(seconds) } else { None }
    }

    /// A mismatch, while it shows.
    fn mismatch_up(&self, table: &Table<Self>) -> Option<Mismatch> {
        let game = table.state();
        // A replay's clock stands at the last move while it is stepped through.
        let shows = match table.is_replay() {
            true => table.clock() <= table.journal().time() + game.setup.pause.0,
            false => self.phase == Phase::Mismatch,
        };
        game.mismatch.filter(|_| shows)
    }

    fn look(&self, pos: Pos, table: &Table<Self>) -> Look {
        let game = table.state();
        let previewing = match table.is_replay() {
            true => game.setup.has_preview() && table.journal().line().is_empty(),
            false => self.countdown().is_some(),
        };
        match self.mismatch_up(table) {
            _ if game.matched[pos] => Look::Matched,
            // A second look could be carried back to the game.
            _ if table.withholds_advice() => Look::Hidden,
            _ if game.up == Some(pos) => Look::Up,
            Some(mismatch) if mismatch.cards.contains(&pos) => Look::Mismatched,
            _ if previewing || game.setup.face_up => Look::Shown,
            _ => Look::Hidden,
        }
    }

    /// The rules hand over the turn at once, but it is seen to pass when the cards are hidden.
    fn turn(&self, table: &Table<Self>) -> Option<usize> {
        let turn = self.mismatch_up(table).map_or(table.state().turn, |mismatch| mismatch.side);
        (!table.journal().is_over()).then_some(turn)
    }

    /// Each side's wins, once any side has one.
    fn tally(&self, game: &Game) -> Option<[usize; MOST_PLAYERS]> {
        self.tallies.get(&company(game)).copied()
    }

    fn is_tipped(&self, pos: Pos) -> bool {
        self.tip.is_some_and(|tip| {
            tip.card() == pos || matches!(tip, Tip::Pair(_, second) if second == pos)
        })
    }
}

fn company(game: &Game) -> Company {
    (game.setup.players, game.names.clone())
}

#[cfg(test)]
mod tests;
