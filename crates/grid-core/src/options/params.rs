//! A game's options as one typed value.

use anyhow::Result;

use super::{OptionSpec, OptionValues};

/// Everything that the player can choose about the next game, as one typed value.
///
/// The flags, the form for a custom game and the settings file all hold the options as text, in
/// [`OptionValues`]. [`Params::decode`] is the one place that parses that text, and
/// [`Params::encode`] the one place that writes it.
///
/// To add an option, declare an [`OptionSpec`], list it in [`Params::OPTIONS`], and give it a field
/// here. The documentation of [`GameSpec`](crate::GameSpec) has an example.
pub trait Params: Sized {
    /// The options, in the order of the form's rows and of `--help`.
    const OPTIONS: &'static [OptionSpec];

    /// Parses the options that were given. An option that was left out is absent from `values`,
    /// which is not the same as being given its default.
    fn decode(values: &OptionValues) -> Result<Self>;

    /// Writes the options as text that [`Params::decode`] reads back.
    fn encode(&self) -> OptionValues;

    /// The [`Rules::kind`](crate::Rules::kind) of a random game with these options. The menu uses
    /// it to show a preset's best time.
    fn kind(&self) -> String;
}
