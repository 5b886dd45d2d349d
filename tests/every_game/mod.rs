//! What `grid-core` promises, tested on each game.
