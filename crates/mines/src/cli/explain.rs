//! What `analyze --explain` prints about a tip, as text or as JSON.

use std::collections::BTreeMap;

use grid_core::{Lang, Pos};
use serde_json::{Value, json};

use crate::explanation::{self, Sentence, Sign};
use crate::proof::{CaseProof, Conflict, GuessKind, Inference, Reason, Step, Tip, TwoLayouts};
use crate::text::{self, tips};

/// Writes a heading, and then each sentence of the tip with its tiles on the line below.
pub(super) fn page(tip: &Tip, lang: Lang) -> String {
    let label = text::explain::tip_label(lang);
    let mut page = format!("{label} {}  {}\n", tip.pos, tips::heading(lang, tip, tips::THIS_TILE));
    for sentence in explanation::tip::sentences(tip) {
        page += &format!("  {}\n", sentence.text.of(lang));
        let tiles = tiles_line(&sentence, lang);
        if !tiles.is_empty() {
            page += &format!("{tiles}\n");
        }
    }
    page + "\n"
}

/// Lists the tiles of `sentence` by what it calls them, as in `    highlighted: 1,0    o: 2,0 2,1`.
fn tiles_line(sentence: &Sentence, lang: Lang) -> String {
    let mut line = String::new();
    if !sentence.numbers.is_empty() {
        line += &named_tiles(text::explain::highlighted_label(lang), &sentence.numbers);
    }
    let mut tiles_by_sign: BTreeMap<Sign, Vec<Pos>> = BTreeMap::new();
    for &(pos, sign) in &sentence.subjects {
        tiles_by_sign.entry(sign).or_default().push(pos);
    }
    for (sign, tiles) in tiles_by_sign {
        line += &named_tiles(&sign.to_char().to_string(), &tiles);
    }
    line
}

fn named_tiles(name: &str, tiles: &[Pos]) -> String {
    let tiles: Vec<String> = tiles.iter().map(Pos::to_string).collect();
    format!("    {name}: {}", tiles.join(" "))
}

/// Builds the value of the `tip` field.
pub(super) fn json(tip: &Tip, lang: Lang) -> Value {
    let sentences = explanation::tip::sentences(tip);
    let texts: Vec<&str> = sentences.iter().map(|sentence| sentence.text.of(lang)).collect();
    let mut object = json!({
        "tile": [tip.pos.x, tip.pos.y],
        "mine": tip.is_mine,
        "pattern": tip.pattern().map(|pattern| pattern.json_name()),
        "steps": [],
        "text": tips::heading(lang, tip, tips::THIS_TILE),
    });
    match &tip.reason {
        Reason::FirstTile => {}
        Reason::Proof(proof) => {
            let steps = proof.steps.iter().zip(texts);
            object["steps"] = steps.map(|(step, text)| step_json(step, text)).collect();
            object["reduced"] = json!(proof.pattern_match.is_reduced);
        }
        Reason::CaseProof(cases) => object["cases"] = cases_json(cases, &texts),
        Reason::Guess { risk, kind } => {
            let is_coin_toss = matches!(kind, GuessKind::CoinToss(_));
            object["guess"] = json!({"risk": risk, "coin_toss": is_coin_toss, "text": texts[0]});
        }
        Reason::Either { risk, layouts } => {
            object["mine"] = Value::Null;
            object["risk"] = json!(risk);
            object["layouts"] = layouts.as_ref().map_or(Value::Null, layouts_json);
        }
    }
    object
}

fn layouts_json(layouts: &TwoLayouts) -> Value {
    json!({"mine": tiles_json(&layouts.if_mine), "safe": tiles_json(&layouts.if_safe)})
}

fn step_json(step: &Step, text: &str) -> Value {
    let mut cited_steps = step.settled.clone();
    cited_steps.extend(&step.regions);
    json!({
        "numbers": tiles_json(&step.numbers),
        "steps": cited_steps,
        "count": matches!(step.inference, Inference::Count { .. }),
        "tiles": tiles_json(&step.tiles),
        "least": step.least,
        "most": step.most,
        "text": text,
    })
}

/// Describes a proof by contradiction. `texts` holds the supposition, then a sentence for each
/// forced step, and then the failure.
fn cases_json(cases: &CaseProof, texts: &[&str]) -> Value {
    let mut forced = Vec::new();
    for (step, text) in cases.forced.iter().zip(&texts[1..]) {
        let mines = step.of_kind(true);
        let safe_tiles = step.of_kind(false);
        forced.push(json!({
            "numbers": tiles_json(&step.numbers),
            "mines": tiles_json(&mines),
            "safe": tiles_json(&safe_tiles),
            "text": text,
        }));
    }
    json!({
        "forced": forced,
        "fails": tiles_json(cases.conflict.numbers()),
        "count": matches!(cases.conflict, Conflict::Count { .. }),
        "text": texts.last(),
    })
}

/// Makes an array of `[x, y]` pairs.
fn tiles_json(tiles: &[Pos]) -> Value {
    tiles.iter().map(|pos| json!([pos.x, pos.y])).collect()
}
