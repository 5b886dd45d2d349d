//! Lights Out: a whole game, which gets undo, saving, records and replay for nothing.
//!
//! `cargo run -p grid-core --example lights`, and then the same with `-- replay` or `-- stats`.

use std::{fmt, process::ExitCode, str::FromStr};

use anyhow::{Context, Error, Result};
use clap::Parser;
use grid_core::{Command, Console, Dice, Dir, Event, Grid, Help, Key, Lang, Options, Outcome};
use grid_core::{Pos, Rules, Screen, Size, Start, Table};

const SIZE: Size = Size::new(5, 5);

#[derive(Clone)]
struct Lights(Grid<bool>);

impl Lights {
    /// Presses on a dark board, so that it can always be put out again.
    fn deal(seed: u64) -> Self {
        let (mut lights, mut dice) = (Self(Grid::filled(SIZE, false)), Dice::new(seed));
        (0..9).for_each(|_| _ = lights.play(&SIZE.pos(dice.below(SIZE.area()))));
        lights
    }
}

impl Rules for Lights {
    type Move = Pos;
    const NAME: &str = "lights";

    fn play(&mut self, &pos: &Pos) -> bool {
        if SIZE.contains(pos) {
            let beside = Dir::ALL.into_iter().filter_map(|dir| SIZE.step(pos, dir));
            beside.chain([pos]).for_each(|light| self.0[light] ^= true);
        }
        SIZE.contains(pos)
    }

    fn outcome(&self) -> Outcome {
        if self.0.cells().contains(&true) { Outcome::Unfinished } else { Outcome::Won }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self::deal(seed)
    }

    fn kind(&self) -> String {
        SIZE.to_string()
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
        let grid = Option::and_then(cells, |cells| Grid::from_cells(SIZE, cells));
        grid.map(Self).context("a board is 25 letters, each O or .")
    }
}

struct Selection(Pos);

impl Console for Selection {
    type Rules = Lights;
    type Answer = ();

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Key(Key::Arrow(dir)) => self.0 = SIZE.step(self.0, dir).unwrap_or(self.0),
            Event::Key(Key::Char(' ')) => _ = table.play(self.0),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        for (pos, &lit) in table.state().0.iter() {
            screen.gotoxy(pos.x * 3 + 2, pos.y + 1).print(if lit { "O" } else { "." });
        }
        if table.state().outcome() == Outcome::Won {
            screen.gotoxy(2, 7).print(table.lang().pick("다 껐습니다!", "All out!"));
        }
        screen.gotoxy(self.0.x * 3 + 2, self.0.y + 1).rest_cursor();
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(16, 8)
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = lang.pick("불을 모두 끄세요.", "Put out all the lights.");
        let press = lang.pick(("공백", "십자로 켜고 끄기"), ("Space", "switch a cross of lights"));
        Help { rules, keys: vec![press], ..Help::default() }
    }
}

#[derive(Parser)]
#[command(name = "lights")]
struct Cli {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    let console = Selection(Pos::default());
    grid_core::main(|Cli { options, command }| match command {
        Some(command) => command.run::<Cli, _>(&options, console),
        None => options.play(console, |start| match start {
            Start::Seed(seed) | Start::Daily(seed) => Ok(Lights::deal(seed)),
            Start::Board(source) => {
                source.lines().map(|line| Ok(line?.text)).collect::<Result<String>>()?.parse()
            }
        }),
    })
}
