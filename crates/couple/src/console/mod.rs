//! Keys to flips, the pauses between them, and the computer's turns.

mod classic;
mod large;
mod palette;
mod panel;

use std::time::Duration;

use grid_core::{
    Action, Button, Console, Control, Dice, Event, Help, Journal, Key, Lang, Moment, Mouse, Pos,
    Rules, Screen, Size, Table, View, action,
};

use crate::rules::{Flip, Game, Level, Players};
use crate::solver::{self, Tip};
use crate::text;

const FLIP: Key = Key::Char(' ');
const TIP: Key = Key::Char('t');

const CONGRATULATION: Duration = Duration::from_secs(2);
const COMPUTER_PACE: Duration = Duration::from_millis(500);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What the game is waiting for. Keys wait out all but the first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Person,
    Preview,
    Mismatch,
    Computer(Level),
    Congratulation,
}

/// How a card is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Hidden,
    Up(u8),
    Matched(u8),
}

#[derive(Default)]
pub(crate) struct CoupleConsole {
    selected: Pos,
    phase: Phase,
    tip: Option<Tip>,
    /// Whether the computer's last turn was played to reveal nothing.
    withheld: bool,
    last_game: Option<Game>,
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

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        match View::of(table) {
            View::Classic => classic::draw(self, table, screen),
            View::Large => large::draw(self, table, screen),
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        let side_column = classic::side_column(table.state().cards.size());
        Size::new(side_column + panel::SIZE.width, panel::SIZE.height)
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
                moments.push(Moment { entries, text: text::lapse(lang, game.lapses, lapse) });
            }
        }
        moments
    }
}

impl CoupleConsole {
    fn reset(&mut self, table: &mut Table<Self>) {
        (self.selected, self.tip, self.withheld) = (Pos::default(), None, false);
        self.last_game.take_if(|last| last.kind() != table.state().kind());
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
            true => self.hold(Phase::Preview, setup.preview.0, table),
            false => self.next_turn(table),
        }
    }

    /// Selects the card last turned in a saved game.
    fn follow(&mut self, table: &Table<Self>) {
        self.selected = table.journal().line().last().map_or(Pos::default(), |flip| flip.0);
    }

    fn hold(&mut self, phase: Phase, time: Duration, table: &mut Table<Self>) {
        self.phase = phase;
        table.hold(time);
    }

    fn next_turn(&mut self, table: &mut Table<Self>) {
        match (table.state().setup.players, table.state().turn) {
            (Players::Computer(level), 1) => {
                self.hold(Phase::Computer(level), COMPUTER_PACE, table)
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
            return self.hold(Phase::Mismatch, table.state().setup.pause.0, table);
        }
        if up.is_none() {
            table.bell();
        }
        if !table.journal().is_over() {
            self.next_turn(table);
        } else {
            self.last_game = Some(table.state().clone());
            self.hold(Phase::Congratulation, CONGRATULATION, table);
        }
    }

    fn wake(&mut self, table: &mut Table<Self>) {
        // Whatever was typed meanwhile was not meant by the person whose turn it now is.
        if table.state().setup.players == Players::Two && self.phase != Phase::Preview {
            table.drop_waiting();
        }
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
            Phase::Person | Phase::Preview | Phase::Mismatch => self.next_turn(table),
        }
    }

    fn give_tip(&mut self, table: &mut Table<Self>) {
        self.tip = table.state().knowledge().tip();
        self.selected = self.tip.map_or(self.selected, Tip::card);
        table.aid();
    }

    /// The two cards of a mismatch, while they show.
    fn mismatch_up(&self, table: &Table<Self>) -> Option<[Pos; 2]> {
        let game = table.state();
        // A replay's clock stands at the last move while it is stepped through.
        let shows = match table.is_replay() {
            true => table.clock() <= table.journal().time() + game.setup.pause.0,
            false => self.phase == Phase::Mismatch,
        };
        game.mismatch.filter(|_| shows).map(|mismatch| mismatch.cards)
    }

    fn face(&self, pos: Pos, table: &Table<Self>) -> Face {
        let game = table.state();
        let previewing = match table.is_replay() {
            true => game.setup.has_preview() && table.journal().line().is_empty(),
            false => self.phase == Phase::Preview,
        };
        if previewing || game.matched[pos] {
            Face::Matched(game.cards.at(pos))
        } else if game.up == Some(pos)
            || self.mismatch_up(table).is_some_and(|cards| cards.contains(&pos))
        {
            Face::Up(game.cards.at(pos))
        } else {
            Face::Hidden
        }
    }

    fn is_tipped(&self, pos: Pos) -> bool {
        self.tip.is_some_and(|tip| {
            tip.card() == pos || matches!(tip, Tip::Pair(_, second) if second == pos)
        })
    }
}

#[cfg(test)]
mod tests;
