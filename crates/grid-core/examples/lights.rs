//! Lights Out: a complete game, to which `grid-core` adds a menu, undo, saving, records and replay.
//!
//! Run `cargo run -p grid-core --example lights`, and then the same with `-- replay` or `-- stats`.

use std::fmt;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use clap::Parser;
use grid_core::{
    ActionId, Console, Control, DealRequest, DescribedBoard, DescribedCell, Dice, Dir, Event,
    Flags, GamePreset, GameSpec, Grid, Help, Journal, Key, Lang, OptionSpec, OptionValues, Outcome,
    Params, Pos, Rules, Screen, Size, Start, Subcommand, Table,
};

// The rules.

/// The board. A cell is true while its light is on.
#[derive(Clone)]
struct Lights(Grid<bool>);

impl Lights {
    /// Deals by pressing lights on a dark board, so that the deal can always be solved.
    fn deal(size: Size, seed: u64) -> Self {
        let mut lights = Self(Grid::filled(size, false));
        let mut dice = Dice::new(seed);
        for _ in 0..9 {
            let pos = size.pos(dice.below(size.area()));
            lights.play(&pos);
        }
        lights
    }
}

impl Rules for Lights {
    type Move = Pos;
    const NAME: &str = "lights";

    fn play(&mut self, &pos: &Pos) -> bool {
        let size = self.0.size();
        if !size.contains(pos) {
            return false;
        }
        self.0[pos] = !self.0[pos];
        for dir in Dir::ALL {
            if let Some(neighbour) = size.step(pos, dir) {
                self.0[neighbour] = !self.0[neighbour];
            }
        }
        true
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

fn symbol(is_on: bool) -> &'static str {
    if is_on { "O" } else { "." }
}

impl fmt::Display for Lights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &is_on in self.0.cells() {
            f.write_str(symbol(is_on))?;
        }
        Ok(())
    }
}

impl FromStr for Lights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const EXPECTED: &str = "a board is a square of 9 to 49 letters, each O or .";
        anyhow::ensure!(text.chars().all(|c| c == 'O' || c == '.'), EXPECTED);
        let cells = text.chars().map(|c| c == 'O').collect();
        let side = text.len().isqrt().clamp(3, 7);
        let grid = Grid::from_cells(Size::new(side, side), cells).context(EXPECTED)?;
        Ok(Self(grid))
    }
}

// The user interface.

const PRESS: ActionId = ActionId::new("press");

#[derive(Default)]
struct LightsConsole {
    selected: Pos,
}

impl Console for LightsConsole {
    type Rules = Lights;
    type Answer = ();
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        Control::for_action(
            PRESS,
            &[Key::Char(' ')],
            ["십자로 켜고 끄기", "switch a cross of lights"],
        ),
    ];

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if action == PRESS {
            table.play(self.selected);
        } else if let Some(dir) = action.dir()
            && let Some(neighbour) = table.state().0.size().step(self.selected, dir)
        {
            self.selected = neighbour;
        }
    }

    fn handle(&mut self, event: Event<()>, _: &mut Table<Self>) {
        if let Event::Dealt | Event::Loaded = event {
            self.selected = Pos::default();
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        let is_won = table.state().outcome() == Outcome::Won;
        let result = if is_won { lang.pick("다 껐습니다!", "All out!") } else { "" };
        // Under `--accessible` the game is described in words, and is not drawn.
        if let Some(description) = screen.description() {
            let lights = &table.state().0;
            let cells = Grid::from_fn(lights.size(), |pos| {
                let words = if lights[pos] { ["켜짐", "on"] } else { ["꺼짐", "off"] };
                DescribedCell { symbol: symbol(lights[pos]).into(), words: lang.of(words).into() }
            });
            let selected = self.selected;
            description.board =
                Some(DescribedBoard { cells, cell_width: 2, selected, detail: String::new() });
            description.notes.push(result.to_owned());
            return;
        }
        for (pos, &is_on) in table.state().0.iter() {
            screen.gotoxy(pos.x * 3 + 2, pos.y + 1).print(symbol(is_on));
        }
        screen.gotoxy(2, 9).print(result);
        screen.gotoxy(self.selected.x * 3 + 2, self.selected.y + 1).rest_cursor();
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(22, 10)
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = lang.pick("불을 모두 끄세요.", "Put out all the lights.");
        Help { rules, ..Help::default() }
    }
}

// The options, and the menu.

const SIZE: OptionSpec =
    OptionSpec::one_of("size", ["크기", "Size"], &[("5", ["5x5"; 2]), ("3", ["3x3"; 2])]);

struct LightsParams {
    side: usize,
}

impl LightsParams {
    fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }
}

impl Params for LightsParams {
    const OPTIONS: &[OptionSpec] = &[SIZE];

    fn decode(values: &OptionValues) -> Result<Self> {
        Ok(Self { side: SIZE.value(values).parse()? })
    }

    fn encode(&self) -> OptionValues {
        OptionValues::default().with_option(&SIZE, Some(self.side))
    }

    fn kind(&self) -> String {
        self.size().to_string()
    }
}

impl GameSpec for LightsConsole {
    type Params = LightsParams;

    fn presets() -> Vec<GamePreset> {
        vec![
            GamePreset::new('3', ["작은 판", "Small"], LightsParams { side: 3 }),
            GamePreset::new('5', ["큰 판", "Large"], LightsParams { side: 5 }),
        ]
    }

    fn new_board(
        params: &LightsParams,
        _previous: Option<&Journal<Lights>>,
        request: &DealRequest,
    ) -> Result<Lights> {
        match &request.start {
            Start::Seed(seed) | Start::Daily(seed) => Ok(Lights::deal(params.size(), *seed)),
            Start::Board(source) => source.text().split_whitespace().collect::<String>().parse(),
        }
    }
}

#[derive(Parser)]
#[command(name = "lights")]
struct Cli {
    #[command(flatten)]
    flags: Flags<LightsConsole>,
    #[command(subcommand)]
    command: Option<Subcommand>,
}

fn main() -> ExitCode {
    grid_core::main(|Cli { flags, command }| match command {
        Some(command) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    })
}
