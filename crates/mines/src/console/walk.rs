//! A tip, shown a step at a time.

use grid_core::{Key, Lang, Pos, Style};

use super::keys::{LAST_STEP, NEXT_STEP};
use crate::proof::{Cases, Merit, Proof, Reason, Step, Tip};
use crate::text::tips;
use crate::view::panel::STRONG;
use crate::view::{Layout, Mark, Viewport};

/// Some marks on the field, and a sentence about them in each language.
struct Slide {
    marks: Vec<(Pos, Mark)>,
    words: [String; 2],
}

impl Slide {
    fn new(marks: Vec<(Pos, Mark)>, words: impl Fn(Lang) -> String) -> Self {
        Self { marks, words: [Lang::Ko, Lang::En].map(words) }
    }
}

pub(crate) struct Walk {
    pub(super) tip: Tip,
    /// There is at least one.
    slides: Vec<Slide>,
    shown: usize,
}

impl Walk {
    pub(super) fn new(tip: Tip) -> Self {
        let slides = match &tip.reason {
            Reason::FirstTile => vec![Slide::new(Vec::new(), tips::first_tile)],
            Reason::Proof(proof) => of_proof(proof),
            Reason::Cases(cases) => of_cases(cases, &tip),
            Reason::Guess { merit, .. } => {
                let tiles = if let Merit::CoinToss(tiles) = merit { &tiles[..] } else { &[] };
                vec![Slide::new(marked(tiles, Mark::Subject('A')).collect(), |lang| {
                    tips::merit(lang, merit)
                })]
            }
        };
        Self { tip, slides, shown: 0 }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.shown + 1 == self.slides.len()
    }

    pub(super) fn press(&mut self, key: Key) {
        match key {
            LAST_STEP => self.shown = self.shown.saturating_sub(1),
            _ => self.shown += usize::from(!self.is_at_end()),
        }
    }

    /// Selects the tip's tile, with as much of this step in view as will fit.
    pub(super) fn bring_into_view(&self, view: &mut Viewport, layout: Layout) {
        view.selected = self.tip.pos;
        view.show(self.marks().map(|(pos, _)| pos).chain([self.tip.pos]), layout);
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> {
        self.slides[self.shown].marks.iter().copied()
    }

    pub(super) fn words(&self, lang: Lang) -> Vec<(String, Style)> {
        let (heading, [korean, english]) =
            (tips::heading(lang, &self.tip), &self.slides[self.shown].words);
        let place = if self.slides.len() > 1 {
            format!("({}/{}) ", self.shown + 1, self.slides.len())
        } else {
            String::new()
        };
        vec![(heading, STRONG), (place + lang.pick(korean, english), Style::PLAIN)]
    }

    /// They stay at the ends too, so that the row does not shift under a pointer.
    pub(super) fn keys(&self, lang: Lang) -> Vec<(Key, &'static str)> {
        let keys = vec![
            (NEXT_STEP, lang.pick("다음 설명", "next step")),
            (LAST_STEP, lang.pick("이전 설명", "back")),
        ];
        if self.slides.len() > 1 { keys } else { Vec::new() }
    }
}

fn marked(tiles: &[Pos], mark: Mark) -> impl Iterator<Item = (Pos, Mark)> {
    tiles.iter().map(move |&pos| (pos, mark))
}

fn settled(is_mine: bool) -> Mark {
    if is_mine { Mark::Mine } else { Mark::Safe }
}

fn marks_of(steps: &[Step], place: usize) -> Vec<(Pos, Mark)> {
    let tiles = |place: usize, lettered: fn(char) -> Mark| {
        marked(
            &steps[place].tiles,
            steps[place].verdict().map_or(lettered(tips::letter(steps, place)), settled),
        )
    };
    let step = &steps[place];
    let cited =
        step.settled.iter().chain(&step.regions).flat_map(|&cited| tiles(cited, Mark::Cited));
    cited.chain(tiles(place, Mark::Subject)).chain(marked(&step.numbers, Mark::Lit)).collect()
}

fn of_proof(Proof { shape, steps }: &Proof) -> Vec<Slide> {
    let slides = (0..steps.len())
        .map(|place| Slide::new(marks_of(steps, place), |lang| tips::step(lang, steps, place)));
    let motto = tips::motto(Lang::En, shape).map(|_| {
        Slide::new(marked(&shape.numbers, Mark::Lit).collect(), |lang| {
            tips::motto(lang, shape).unwrap_or_default().to_owned()
        })
    });
    slides.chain(motto).collect()
}

/// What has been supposed and forced stays marked, up to the end.
fn of_cases(Cases { forced, failure }: &Cases, tip: &Tip) -> Vec<Slide> {
    let mut so_far = vec![(tip.pos, settled(!tip.is_mine))];
    let mut slides = vec![Slide::new(so_far.clone(), |lang| tips::suppose(lang, !tip.is_mine))];
    for step in forced {
        so_far.extend(step.tiles.iter().map(|&(pos, is_mine)| (pos, settled(is_mine))));
        let marks = so_far.iter().copied().chain(marked(&step.numbers, Mark::Lit));
        slides.push(Slide::new(marks.collect(), |lang| tips::forced(lang, step)));
    }
    so_far.extend(marked(failure.numbers(), Mark::Failing));
    slides.push(Slide::new(so_far, |lang| tips::failure(lang, failure, tip.is_mine)));
    slides
}
