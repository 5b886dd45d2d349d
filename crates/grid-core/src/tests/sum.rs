//! A very small game for the tests: add digits until the sum is a million.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result};

use crate::{
    Console, ConsolePage, DealRequest, Event, GameList, GamePreset, GameSpec, Help, Journal, Key,
    Lang, Lesson, ListItem, OptionSpec, OptionValues, Outcome, Params, Rules, Screen, Size, Table,
};

/// The digest depends on every move and on their order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sum {
    pub(crate) total: u32,
    pub(crate) digest: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Add(pub(crate) u32);

impl Rules for Sum {
    type Move = Add;
    const NAME: &str = "sum";

    fn play(&mut self, &Add(digit): &Add) -> bool {
        let legal = (1..=9).contains(&digit);
        if legal {
            self.total += digit;
            self.digest = self.digest.wrapping_mul(31).wrapping_add(digit);
        }
        legal
    }

    fn outcome(&self) -> Outcome {
        if self.total >= 1_000_000 { Outcome::Won } else { Outcome::Unfinished }
    }

    fn redeal(&self, _: u64) -> Self {
        Self::default()
    }

    fn kind(&self) -> String {
        "plain".into()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.total)
    }
}

impl FromStr for Sum {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { total: text.parse()?, digest: 0 })
    }
}

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Add {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }
}

/// A console with no controls, which therefore gets every key as an event.
///
/// Digits are moves. `t` copies the sum on a thread and then shows it, and `w` does the same but
/// makes input wait. `!` panics, and `@` panics on a thread.
#[derive(Default)]
pub(crate) struct Keypad {
    answer: Option<u32>,
}

impl Console for Keypad {
    type Rules = Sum;
    type Answer = u32;

    fn handle(&mut self, event: Event<u32>, table: &mut Table<Self>) {
        let total = table.state().total;
        match event {
            Event::Key(Key::Char('!')) => panic!("as asked"),
            Event::Key(Key::Char('@')) => table.spawn(|_| panic!("as asked")),
            Event::Key(Key::Char('t')) => table.spawn(move |_| total),
            Event::Key(Key::Char('w')) => table.wait_for(move |_, _| total),
            Event::Key(Key::Char(key)) => {
                table.play(Add(key.to_digit(10).unwrap_or(0)));
            }
            Event::Answer(total) => self.answer = Some(total),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        screen.print(&format!("sum {} at {}", table.state().total, table.clock().as_millis()));
        if let Some(answer) = self.answer {
            screen.gotoxy(0, 1).print(&format!("thought of {answer}"));
        }
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(20, 5)
    }

    fn help(&self, _: Lang) -> Help {
        Help::default()
    }
}

const FROM: OptionSpec = OptionSpec::text("from", ["시작", "From"], "N", &["0", "999990"]);

pub(crate) struct SumParams {
    from: Option<Sum>,
}

impl Params for SumParams {
    const OPTIONS: &[OptionSpec] = &[FROM];

    fn decode(values: &OptionValues) -> Result<Self> {
        Ok(Self { from: FROM.parse(values, str::parse)? })
    }

    fn encode(&self) -> OptionValues {
        OptionValues::default().with_option(&FROM, self.from.as_ref())
    }

    fn kind(&self) -> String {
        Sum::default().kind()
    }
}

impl GameSpec for Keypad {
    type Params = SumParams;

    fn presets() -> Vec<GamePreset> {
        let nearly_won = Sum { total: 999_990, digest: 0 };
        vec![GamePreset::new('1', ["끝", "End"], SumParams { from: Some(nearly_won) })]
    }

    fn new_board(params: &SumParams, _: Option<&Journal<Sum>>, _: &DealRequest) -> Result<Sum> {
        Ok(params.from.clone().unwrap_or_default())
    }

    fn lessons() -> Vec<Lesson> {
        vec![Lesson::new("add", ["더하기", "Adding"], ["", ""], 1)]
    }

    fn open_lesson(_: &Lesson) -> Option<ConsolePage<Sum>> {
        Some(ConsolePage::new(Self::default(), Journal::new(Sum::default())))
    }

    fn list() -> Option<GameList> {
        Some(GameList {
            title: ["목록", "Sums"],
            note: ["", ""],
            option_names: &[],
            find_items: |_, _| {
                let options = OptionValues::of(&[("from", "7")]);
                vec![ListItem::new("Seven".into(), String::new(), options)]
            },
        })
    }
}
