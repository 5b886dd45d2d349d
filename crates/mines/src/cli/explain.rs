//! What `analyze --explain` prints of a tip.

use grid_core::{Lang, Pos};
use serde_json::{Value, json};

use crate::proof::{Failure, How, Merit, Reason, Tip};
use crate::text::tips;

fn places(tiles: &[Pos]) -> Value {
    tiles.iter().map(|pos| json!([pos.x, pos.y])).collect()
}

/// Some tiles, and the sign that a sentence calls them by.
type Group = (char, Vec<Pos>);

/// Each sentence of the argument, with the tiles that it speaks of.
fn sentences(tip: &Tip, lang: Lang) -> Vec<(String, Vec<Group>)> {
    let sign = |is_mine| if is_mine { '!' } else { 'o' };
    match &tip.reason {
        Reason::FirstTile => vec![(tips::first_tile(lang), Vec::new())],
        Reason::Guess { merit, .. } => {
            let toss = if let Merit::CoinToss(tiles) = merit {
                vec![('A', tiles.clone())]
            } else {
                Vec::new()
            };
            vec![(tips::merit(lang, merit), toss)]
        }
        Reason::Proof(proof) => (proof.steps.iter().enumerate())
            .map(|(place, step)| {
                let name = step.verdict().map_or(tips::letter(&proof.steps, place), sign);
                (
                    tips::step(lang, &proof.steps, place),
                    vec![(LIT, step.numbers.clone()), (name, step.tiles.clone())],
                )
            })
            .collect(),
        Reason::Cases(cases) => {
            let forced = cases.forced.iter().map(|step| {
                let tiles = [true, false].map(|is_mine| (sign(is_mine), step.of_kind(is_mine)));
                (
                    tips::forced(lang, step),
                    [(LIT, step.numbers.clone())].into_iter().chain(tiles).collect(),
                )
            });
            let failure = (
                tips::failure(lang, &cases.failure, tip.is_mine),
                vec![(LIT, cases.failure.numbers().to_vec())],
            );
            [(tips::suppose(lang, !tip.is_mine), Vec::new())]
                .into_iter()
                .chain(forced)
                .chain([failure])
                .collect()
        }
    }
}

/// Stands for the numbers that a sentence calls lit.
const LIT: char = ' ';

pub(super) fn page(tip: &Tip, lang: Lang) -> String {
    let mut page =
        format!("{} {}  {}\n", lang.pick("힌트", "Tip"), tip.pos, tips::heading(lang, tip));
    for (sentence, groups) in sentences(tip, lang) {
        let group = |(name, tiles): &Group| {
            let name =
                if *name == LIT { lang.pick("강조", "lit").to_owned() } else { name.to_string() };
            tiles.iter().fold(format!("    {name}:"), |text, pos| format!("{text} {pos}"))
        };
        let groups: String =
            groups.iter().filter(|(_, tiles)| !tiles.is_empty()).map(group).collect();
        page += &format!("  {sentence}\n{groups}{}", if groups.is_empty() { "" } else { "\n" });
    }
    page + "\n"
}

pub(super) fn json(tip: &Tip, lang: Lang) -> Value {
    let said: Vec<String> =
        sentences(tip, lang).into_iter().map(|(sentence, _)| sentence).collect();
    let mut object = json!({
        "tile": [tip.pos.x, tip.pos.y],
        "mine": tip.is_mine,
        "pattern": tip.pattern().map(|pattern| tips::pattern(pattern).0),
        "steps": [],
        "text": tips::heading(lang, tip),
    });
    match &tip.reason {
        Reason::FirstTile => {}
        Reason::Proof(proof) => {
            let steps = proof.steps.iter().zip(said).map(|(step, text)| {
                let (cited, count) = ([&step.settled[..], &step.regions].concat(), matches!(step.how, How::Count { .. }));
                json!({
                    "numbers": places(&step.numbers), "steps": cited, "count": count,
                    "tiles": places(&step.tiles), "least": step.least, "most": step.most, "text": text,
                })
            });
            (object["steps"], object["reduced"]) = (steps.collect(), proof.shape.is_reduced.into());
        }
        Reason::Cases(cases) => {
            let forced = cases.forced.iter().zip(&said[1..]).map(|(step, text)| {
                let [mines, safe] = [true, false].map(|is_mine| places(&step.of_kind(is_mine)));
                json!({"numbers": places(&step.numbers), "mines": mines, "safe": safe, "text": text})
            });
            object["cases"] = json!({
                "forced": forced.collect::<Value>(),
                "fails": places(cases.failure.numbers()),
                "count": matches!(cases.failure, Failure::Count { .. }),
                "text": said.last(),
            });
        }
        Reason::Guess { risk, merit } => {
            object["guess"] = json!({"risk": risk, "coin_toss": matches!(merit, Merit::CoinToss(_)), "text": said[0]});
        }
    }
    object
}
