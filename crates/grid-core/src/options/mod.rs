//! Options and settings. Each is declared once, and becomes a flag, a row in the menu and a line of
//! the settings file.
//!
//! An *option* chooses what is dealt, such as the size of the board. A game's options together are
//! its [`Params`]. A *setting* changes how any game looks or is controlled, such as the language.

pub(crate) mod common_settings;
mod params;
mod spec;
mod values;

pub use params::Params;
pub use spec::OptionSpec;
pub(crate) use spec::OptionType;
pub use values::OptionValues;
