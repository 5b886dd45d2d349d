use std::{fmt, str::FromStr};

use grid_core::{Dice, Outcome, Pos, Rules};

/// Walk home to 0,0, a step at a time.
#[derive(Clone)]
struct Walk(Pos);

impl Rules for Walk {
    type Move = Pos;
    const NAME: &str = "walk";

    fn play(&mut self, &to: &Pos) -> bool {
        let is_a_step = to.x.abs_diff(self.0.x).saturating_add(to.y.abs_diff(self.0.y)) == 1;
        if is_a_step {
            self.0 = to;
        }
        is_a_step
    }

    fn outcome(&self) -> Outcome {
        if self.0 == Pos::default() { Outcome::Won } else { Outcome::Unfinished }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self(Pos::new(1 + Dice::new(seed).below(9), self.0.y))
    }

    fn kind(&self) -> String {
        format!("row-{}", self.0.y)
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Walk {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Ok(Self(text.parse()?))
    }
}
