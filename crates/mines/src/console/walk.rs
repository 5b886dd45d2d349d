//! A tip, shown a step at a time.

use grid_core::{Key, Lang, Style};

use crate::rules::Game;
use crate::solver::Tip;
use crate::text;
use crate::view::panel::STRONG;
use crate::view::{Layout, Mark, Marks, Viewport};

pub(crate) struct Walk {
    pub(super) tip: Tip,
}

impl Walk {
    pub(super) fn new(tip: Tip) -> Self {
        Self { tip }
    }

    pub(super) fn press(&mut self, _: Key) {}

    pub(super) fn bring_into_view(&self, view: &mut Viewport, layout: Layout) {
        view.selected = self.tip.pos;
        view.show([self.tip.pos].into_iter(), layout);
    }

    pub(super) fn marks(&self) -> Marks {
        self.tip.proof.iter().map(|&pos| (pos, Mark::Lit)).collect()
    }

    pub(super) fn words(&self, game: &Game, lang: Lang) -> Vec<(String, Style)> {
        vec![(text::tips::reason(lang, &self.tip, game), STRONG)]
    }

    pub(super) fn keys(&self, _: Lang) -> Vec<(Key, &'static str)> {
        Vec::new()
    }
}
