//! Tests of the fit: its gradient against differences, and its result against where it began.

use super::*;
use crate::rules::{FieldSpec, FirstTileRule};

/// Returns the mean of the error that `gradient.rs` describes.
fn mean_error(samples: &[&Sample], weights: &[Row]) -> f64 {
    let mut sum = 0.0;
    for sample in samples {
        let outputs = sample.regions.iter().map(|region| network::run(region, weights).output);
        let output = f64::from(outputs.sum::<f32>());
        sum += f64::from(sample.importance) * (output.exp() - f64::from(sample.target) * output);
    }
    sum / samples.len() as f64
}

fn samples_of_shipped_weights(games: u64) -> Vec<Sample> {
    let strategy = quick_strategy(&network::SHIPPED_WEIGHTS);
    (0..games)
        .flat_map(|seed| SelfPlay::samples_of_game(&strategy, GameMix::default(), seed))
        .collect()
}

#[test]
fn the_gradient_agrees_with_small_changes_to_each_layer() {
    let samples = samples_of_shipped_weights(6);
    let batch: Vec<&Sample> = samples.iter().collect();
    let weights = random_weights(&mut Dice::new(1));
    let gradient = gradient::of_batch(&batch, &weights);
    let output_layer = network::OUTPUT_ROW..ROWS;
    for layer in [network::TILE_LAYER, network::REGION_LAYER, network::HIDDEN_LAYER, output_layer] {
        let slopes = gradient[layer.clone()].as_flattened();
        let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let error_after = |step: f32| {
            let mut moved = weights.clone();
            for (weight, slope) in moved[layer.clone()].as_flattened_mut().iter_mut().zip(slopes) {
                *weight += step * slope / length;
            }
            mean_error(&batch, &moved)
        };
        let measured = (error_after(0.002) - error_after(-0.002)) / 0.004;
        let expected = f64::from(length) / batch.len() as f64;
        assert!((measured / expected - 1.0).abs() < 0.02, "{layer:?}: {measured}, not {expected}");
    }
}

#[test]
fn the_optimiser_learns_most_of_what_the_shipped_weights_know() {
    let samples = samples_of_shipped_weights(60);
    let all: Vec<&Sample> = samples.iter().collect();
    let mut dice = Dice::new(2);
    let mut optimiser = Optimiser::new(random_weights(&mut dice));
    let error_before = mean_error(&all, &optimiser.weights);
    for _ in 0..1000 {
        let batch: Vec<&Sample> = (0..8).map(|_| all[dice.below(all.len())]).collect();
        optimiser.step(&gradient::of_batch(&batch, &optimiser.weights), 0.01);
    }
    let gain = error_before - mean_error(&all, &optimiser.average_weights);
    let gain_of_shipped = error_before - mean_error(&all, &network::SHIPPED_WEIGHTS);
    assert!(gain_of_shipped > 0.0 && gain > 0.8 * gain_of_shipped, "{gain} of {gain_of_shipped}");
}

#[test]
fn the_flags_choose_the_games_to_learn_from() {
    let strategy = quick_strategy(&network::SHIPPED_WEIGHTS);
    let first_target = |spec, rule| {
        let mix = GameMix { spec: Some(spec), rule: Some(rule) };
        let games = (0..40).map(|seed| SelfPlay::samples_of_game(&strategy, mix, seed));
        let targets: Vec<f32> = games.filter_map(|game| Some(game.first()?.target)).collect();
        targets.iter().sum::<f32>() / targets.len() as f32
    };
    // The solver wins about 97%, 55% and 41% of these games.
    assert!(first_target(FieldSpec::BEGINNER, FirstTileRule::Empty) > 0.9);
    assert!((0.49..0.6).contains(&first_target(FieldSpec::EXPERT, FirstTileRule::Empty)));
    assert!((0.33..0.47).contains(&first_target(FieldSpec::EXPERT, FirstTileRule::Safe)));
}
