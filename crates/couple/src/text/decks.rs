//! The words about decks: their names, and what is wrong with a word list.
