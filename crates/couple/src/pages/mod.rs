//! The pages of the menu that are about decks and players. `grid-core` draws them from their rows.

mod browser;
pub(crate) mod deck_list;
mod preview;
mod preview_lines;
mod setup;
mod whole_list;
mod words;

use grid_core::RowInput;

pub(crate) use preview::PreviewPage;
pub(crate) use setup::SetupPage;

/// Returns the one of `values` that comes before `current` for Left, and otherwise the one after it.
fn step<T: PartialEq + Clone>(values: &[T], current: &T, input: &RowInput) -> T {
    let Some(index) = values.iter().position(|value| value == current) else {
        return values.first().unwrap_or(current).clone();
    };
    let distance = if *input == RowInput::Previous { values.len() - 1 } else { 1 };
    values[(index + distance) % values.len()].clone()
}
