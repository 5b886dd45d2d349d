//! Lights Out: a whole game, which gets a menu, undo, saving, records and replay for nothing.
//!
//! `cargo run -p grid-core --example lights`, and then the same with `-- replay` or `-- stats`.

use std::{fmt, process::ExitCode, str::FromStr};

use anyhow::{Context, Error, Result};
use clap::Parser;
use grid_core::{Console, Control, Dice, Dir, Event, Field, Flags, Grid, Help, Key, Lang, Order};
use grid_core::{Outcome, Pos, Preset, Program, Rules, Screen, Size, Start, Subcommand, Table};

const PRESS: Key = Key::Char(' ');

#[derive(Clone)]
struct Lights(Grid<bool>);

impl Lights {
    /// Presses on a dark board, so that it can always be put out again.
    fn deal(size: Size, seed: u64) -> Self {
        let (mut lights, mut dice) = (Self(Grid::filled(size, false)), Dice::new(seed));
        (0..9).for_each(|_| _ = lights.play(&size.pos(dice.below(size.area()))));
        lights
    }
}

impl Rules for Lights {
    type Move = Pos;
    const NAME: &str = "lights";

    fn play(&mut self, &pos: &Pos) -> bool {
        let size = self.0.size();
        if size.contains(pos) {
            let beside = Dir::ALL.into_iter().filter_map(|dir| size.step(pos, dir));
            beside.chain([pos]).for_each(|light| self.0[light] ^= true);
        }
        size.contains(pos)
    }

    fn outcome(&self) -> Outcome {
        if self.0.cells().contains(&true) { Outcome::Unfinished } else { Outcome::Won }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self::deal(self.0.size(), seed)
    }

    fn kind(&self) -> String {
        self.0.size().to_string()
    }
}

impl fmt::Display for Lights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.cells().iter().try_for_each(|&lit| f.write_str(if lit { "O" } else { "." }))
    }
}

impl FromStr for Lights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let cells = text.chars().map(|c| "O.".contains(c).then_some(c == 'O')).collect();
        let side = text.len().isqrt().clamp(3, 7);
        let grid = Option::and_then(cells, |cells| Grid::from_cells(Size::new(side, side), cells));
        grid.map(Self).context("a board is a square of 9 to 49 letters, each O or .")
    }
}

#[derive(Default)]
struct Selection(Pos);

impl Console for Selection {
    type Rules = Lights;
    type Answer = ();
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        Control::new("press", &[PRESS], ["십자로 켜고 끄기", "switch a cross of lights"]),
    ];

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        let step = |dir| table.state().0.size().step(self.0, dir);
        match event {
            Event::Dealt | Event::Loaded => self.0 = Pos::default(),
            Event::Key(PRESS) => _ = table.play(self.0),
            Event::Key(key) => self.0 = key.dir().and_then(step).unwrap_or(self.0),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        for (pos, &lit) in table.state().0.iter() {
            screen.gotoxy(pos.x * 3 + 2, pos.y + 1).print(if lit { "O" } else { "." });
        }
        if table.state().outcome() == Outcome::Won {
            screen.gotoxy(2, 9).print(table.lang().pick("다 껐습니다!", "All out!"));
        }
        screen.gotoxy(self.0.x * 3 + 2, self.0.y + 1).rest_cursor();
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(22, 10)
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            rules: lang.pick("불을 모두 끄세요.", "Put out all the lights."), ..Help::default()
        }
    }
}

impl Program for Selection {
    const FIELDS: &[Field] =
        &[Field::one_of("size", ["크기", "Size"], &[("5", ["5x5"; 2]), ("3", ["3x3"; 2])])];
    const PRESETS: &[Preset] = &[
        Preset::new('3', ["작은 판", "Small"], &[("size", "3")], "3x3"),
        Preset::new('5', ["큰 판", "Large"], &[("size", "5")], "5x5"),
    ];

    fn deal(order: &Order<Lights>) -> Result<Lights> {
        let size = order.value("size", str::parse)?.unwrap_or_default();
        match &order.start {
            Start::Seed(seed) | Start::Daily(seed) => Ok(Lights::deal(size, *seed)),
            Start::Board(source) => source.text().split_whitespace().collect::<String>().parse(),
        }
    }
}

#[derive(Parser)]
#[command(name = "lights")]
struct Cli {
    #[command(flatten)]
    flags: Flags<Selection>,
    #[command(subcommand)]
    command: Option<Subcommand>,
}

fn main() -> ExitCode {
    grid_core::main(|Cli { flags, command }| match command {
        Some(command) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    })
}
