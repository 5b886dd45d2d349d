//! The rules of Minesweeper: the state of a game and its moves, with no I/O and no clock.
//!
//! A field is a grid of covered tiles, some of which hide mines. The player *opens* tiles. Opening
//! a mine loses, and opening the last safe tile wins. An open tile shows how many of its eight
//! neighbours are mines. A tile that shows 0 is *empty* and opens its neighbours by itself, and the
//! region that opens in this way is an *opening*. A *flag* marks a tile that the player believes to
//! be a mine. A *chord* on a number that has all its flags opens its other neighbours at once.
//!
//! Start with `game`, which holds all of those rules. The other modules support it:
//!
//! - `moves`, `minefield`, `field_spec` and `position` hold the types that it is written in.
//! - `first_tile` lays the mines so that the first tile is safe, and `logic` says whether they are
//!   laid so that no guess is needed.
//! - `notation`, `rows` and `kind` give a game its text forms, which [`grid_core::Rules`] requires.
//! - `stats` and `trace` describe how a game was played. They have no effect on play.

mod field_spec;
mod first_tile;
mod game;
mod kind;
mod logic;
mod minefield;
mod moves;
mod notation;
mod position;
pub(crate) mod rows;
mod stats;
mod trace;

pub(crate) use field_spec::{FieldSpec, Level, MAX_SIDE};
pub(crate) use first_tile::{FirstTileRule, PreparedMove};
pub(crate) use game::{Game, MineSource, Tile};
pub(crate) use kind::{DAILY_WORD, FIRST_SAFE_WORD, FLAG_CHORDS_WORD};
pub(crate) use logic::{Grade, Logic};
pub(crate) use minefield::{Board, FieldStats, Minefield};
pub(crate) use moves::{Move, MoveKind};
pub(crate) use position::Position;
pub(crate) use stats::{Clicks, EFFICIENCY_MEASURE, GameStats, SPEED_MEASURE};
pub(crate) use trace::MouseTrace;
