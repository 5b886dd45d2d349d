//! The page of the game. It turns keys and clicks into flips, and tells the board widget what to show.

mod controls;
mod description;
mod ending;
mod marks;
mod notes;
mod self_paced;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::HashMap;
use std::time::Duration;

use grid_core::{
    Action, ActionId, Console, Control, Dice, Event, Help, Hints, Journal, Lang, Moment, Pos,
    Screen, Size, Table, View,
};

use crate::game::{Flip, Game};
use crate::rules::{Board, Level, MAX_PLAYERS, Players};
use crate::solver::{self, Tip};
use crate::text;
use crate::view::{BoardWidget, EndPage};
use ending::DeckCounts;

/// How often the clock of a face-up game is redrawn.
const TIMER_TICK: Duration = Duration::from_millis(100);

/// The state of the page that is not part of the saved game.
#[derive(Default)]
pub(crate) struct CoupleConsole {
    widget: BoardWidget,
    phase: Phase,
    /// True if a key ends the phase, and no timer.
    awaits_key: bool,
    tip: Option<Tip>,
    /// What is shown in place of the cards, once a game of words is over.
    end_page: Option<EndPage>,
    /// True if the computer turned its last card in order to reveal nothing.
    has_computer_withheld: bool,
    computer_dice: Option<ComputerDice>,
    /// The last game that was finished, as long as the games since have been of the same kind.
    last_game: Option<Journal<Game>>,
    /// The number of games that each side of a group has won since the program started.
    wins: HashMap<Group, [usize; MAX_PLAYERS]>,
}

/// What the game is waiting for. Each phase but the first and the last ends with an `Event::Wake`,
/// or for a player who cannot see, with a key.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// A person is to turn a card.
    #[default]
    PersonsTurn,
    /// Every card shows. The seconds are rounded up.
    Preview { seconds_left: u64 },
    /// Two cards that do not match are showing.
    Mismatch,
    /// The computer is about to turn a card.
    ComputersTurn(Level),
    /// A classic game is over, and the next is about to be dealt.
    GameOver,
    /// Any other game is over, and has been showing its result since this time.
    Result { since: Duration },
}

/// The random numbers for the computer's choices.
struct ComputerDice {
    dice: Dice,
    /// The seed of the game that would carry on with these dice.
    next_game_seed: Option<u64>,
}

/// The players whose wins are counted together.
#[derive(PartialEq, Eq, Hash)]
struct Group {
    players: Players,
    names: Vec<String>,
}

impl Group {
    fn of(board: &Board) -> Self {
        Self { players: board.setup.players, names: board.names.clone() }
    }
}

impl Console for CoupleConsole {
    type Rules = Game;
    type Answer = Option<DeckCounts>;
    const CONTROLS: &[Control] = controls::ALL;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if let Phase::Result { since } = self.phase
            && action != ActionId::VIEW
        {
            self.act_on_result(action, since, table);
            return;
        }
        // The setting may have been turned on since the deal.
        if table.is_accessible() && !table.is_replay() {
            Self::set_pace(table);
        }
        if self.awaits_key && self.go_on(action, table) {
            return;
        }
        match action {
            ActionId::VIEW => View::switch(table),
            _ if table.is_replay() => self.select_last_flip(table),
            controls::SKIP => self.skip_preview(table),
            // In a duel, a key that is pressed while the turn passes is not meant for the next side.
            _ if self.phase != Phase::PersonsTurn => {}
            controls::FLIP => self.flip(self.widget.selected, table),
            controls::TIP => self.give_tip(table),
            _ => self.move_selection(action, table),
        }
    }

    fn handle(&mut self, event: Event<Self::Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt => self.start_game(table),
            _ if table.is_replay() => self.select_last_flip(table),
            Event::Loaded => self.resume_game(table),
            Event::Changed => self.after_flip(table),
            Event::Wake => self.end_phase(table),
            Event::Answer(Some(counts)) => self.show_counts(&counts, table),
            Event::Wheel(dir) if self.end_page.is_some() => {
                self.on_action(ActionId::towards(dir), table)
            }
            Event::Mouse(mouse) if self.end_page.is_some() && mouse.down => {
                self.on_action(controls::FLIP, table)
            }
            Event::Mouse(mouse) if self.phase == Phase::PersonsTurn => {
                if let Some(card) = self.widget.handle_mouse(mouse, table) {
                    self.flip(card, table);
                }
            }
            _ => {}
        }
    }

    fn tick(&self, table: &Table<Self>) -> Option<Duration> {
        table.state().board.setup.is_face_up.then_some(TIMER_TICK)
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        if let Some(description) = screen.description() {
            self.describe(table, description);
            return;
        }
        self.widget.draw(
            &self.marks(table),
            &self.notes(table),
            self.end_page.as_ref(),
            table,
            screen,
        );
    }

    fn describe_change(&self, before: &Game, table: &Table<Self>) -> String {
        let Some(card) = last_flip(table) else { return String::new() };
        let side = before.board.side_to_move;
        text::spoken::flip(table.lang(), table.state(), card, side, table.is_replay())
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        BoardWidget::needs(&table.state().board)
    }

    fn footer_hints(&self, table: &Table<Self>) -> Hints {
        let mut hints = Hints::default();
        if self.is_in_preview() {
            hints = table
                .action_hints(&[(controls::SKIP, table.lang().of(text::help::SKIP_IN_FOOTER))]);
        }
        if !BoardWidget::has_side_panel(table) {
            View::offer_large(&mut hints, table);
        }
        hints
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help::rules(lang), ..Help::default() }
    }

    /// A replay marks each lapse.
    fn moments(journal: &Journal<Game>, lang: Lang) -> Vec<Moment> {
        let mut board = journal.start().board.clone();
        let mut moments = Vec::new();
        for (index, entry) in journal.entries().iter().enumerate() {
            let Action::Play(Flip(pos)) = entry.action else { continue };
            board.flip(pos);
            if let Some(mismatch) = board.mismatch
                && let Some(lapse) = mismatch.lapse
            {
                let text = text::advice::lapse(lang, &board, journal.start().has_pictures(), lapse);
                moments.push(Moment { entries: index + 1, text });
            }
        }
        moments
    }
}

impl CoupleConsole {
    /// Carries out an action that moves the selection, and ignores any other.
    fn move_selection(&mut self, action: ActionId, table: &Table<Self>) {
        let board = &table.state().board;
        if action == controls::JUMP {
            self.widget.jump(board);
        } else if let Some(dir) = action.dir() {
            self.widget.move_selection(dir, board);
        }
    }

    /// Turns `card` for the person whose turn it is.
    fn flip(&mut self, card: Pos, table: &mut Table<Self>) {
        let is_legal = table.play(Flip(card));
        if is_legal {
            self.has_computer_withheld = false;
        }
    }

    fn give_tip(&mut self, table: &mut Table<Self>) {
        self.tip = solver::find_tip(&table.state().board.knowledge());
        if let Some(tip) = self.tip {
            self.widget.selected = tip.next_card();
        }
        table.record_aid();
    }

    fn select_last_flip(&mut self, table: &Table<Self>) {
        self.widget.selected = last_flip(table).unwrap_or_default();
    }

    fn is_in_preview(&self) -> bool {
        matches!(self.phase, Phase::Preview { .. })
    }
}

/// Returns the card that was turned last, if any has been.
fn last_flip(table: &Table<CoupleConsole>) -> Option<Pos> {
    table.journal().line().last().map(|flip| flip.0)
}
