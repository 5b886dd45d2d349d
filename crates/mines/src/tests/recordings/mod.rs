//! Tests of the binary recordings. One game is written in every format, and then read back.

mod writers;

use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use grid_core::Button::{Left, Middle, Right};
use grid_core::{Dice, Journal, Outcome, Pos, Rules, Size, Source};

use crate::formats;
use crate::formats::recording::MouseAction::{Down, Move, Up};
use crate::formats::recording::{MouseEvent, Pixel, RecorderOptions, Recording, bit_order};
use crate::rules::{Game, GameStats, Minefield};
use writers::{AvfLevel, EvfHeader, MVF_KEY, OldMvf, SECRET};

/// Makes a won 8x8 game that has flags, both kinds of chord and a click off the board.
fn example() -> Recording {
    let mut mines = vec![Pos::new(1, 0), Pos::new(6, 0)];
    mines.extend((0..8).map(|x| Pos::new(x, 7)));
    let event = |millis, action, x, y| MouseEvent { millis, action, pixel: Pixel::new(x, y) };
    let events = vec![
        // Open 3,3.
        event(0, Down(Left), 56, 56),
        event(0, Up(Left), 56, 56),
        event(470, Move, 60, 50),
        // Flag 1,0.
        event(940, Down(Right), 24, 8),
        event(950, Up(Right), 24, 8),
        // Chord 0,1 with two buttons.
        event(1410, Down(Left), 8, 24),
        event(1420, Down(Right), 8, 24),
        event(1430, Up(Right), 8, 24),
        event(1440, Up(Left), 8, 24),
        // Click off the board.
        event(1880, Down(Left), 128, 128),
        event(1890, Up(Left), 128, 128),
        // Flag 6,0.
        event(2350, Down(Right), 104, 8),
        event(2360, Up(Right), 104, 8),
        // Chord 7,1 with the middle button.
        event(2820, Down(Middle), 120, 24),
        event(2830, Up(Middle), 120, 24),
    ];
    Recording {
        field: Minefield::with_mines(Size::new(8, 8), mines),
        tile_pixels: 16,
        events,
        options: RecorderOptions::default(),
        timestamp: None,
        error_if_unfinished: None,
    }
}

/// Writes [`example`] in every version of every format.
fn example_files() -> Vec<Vec<u8>> {
    let game = &example();
    let mut files = vec![
        writers::avf(game, AvfLevel::Beginner),
        writers::avf(game, AvfLevel::Custom),
        writers::rmv(game, 1, 0),
        writers::rmv(game, 2, 5),
        writers::evf(game, EvfHeader { version: 2, stated_version: 0, mode: 0 }),
    ];
    for year_digit in [b'5', b'6', b'7', b'8'] {
        files.push(writers::mvf(game, year_digit));
    }
    files.push(writers::patched_mvf(game));
    for version in [OldMvf::V0_96, OldMvf::V0_76, OldMvf::V0_75] {
        files.push(writers::old_mvf(game, version));
    }
    for version in 0..=4 {
        files.push(writers::evf(game, EvfHeader::new(version, 10)));
    }
    files.push(game.to_rawvf().unwrap().into_bytes());
    files
}

fn read(bytes: &[u8]) -> Result<Journal<Game>, String> {
    formats::read_game(&Source::new("game", bytes)).map_err(|error| format!("{error:#}"))
}

/// Writes a game without its date, which only some of the files have.
fn undated(game: &Journal<Game>) -> String {
    game.clone().dated(UNIX_EPOCH).to_string()
}

/// Saves `files` for the fuzzer to start from, if `fuzz/run` has asked for that.
fn save_fuzz_corpus(files: &[Vec<u8>]) {
    let Some(folder) = std::env::var_os("FUZZ_CORPUS") else { return };
    for (index, file) in files.iter().enumerate() {
        std::fs::write(PathBuf::from(&folder).join(index.to_string()), file).unwrap();
    }
}

#[test]
fn the_example_plays_as_it_was_meant_to() {
    let game = example().play().unwrap();
    let moves: Vec<String> = game.line().iter().map(ToString::to_string).collect();
    assert_eq!(moves, ["open 3,3", "flag 1,0", "chord 0,1", "flag 6,0", "chord 7,1"]);
    assert_eq!(game.state().outcome(), Outcome::Won);
    assert_eq!(game.time(), Duration::from_millis(2830));
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    let files = example_files();
    save_fuzz_corpus(&files);
    let expected = example().play().unwrap();
    let expected_stats = GameStats::of(&expected);
    for (index, file) in files.iter().enumerate() {
        let game = read(file).unwrap_or_else(|error| panic!("file {index}: {error}"));
        assert_eq!(undated(&game), expected.to_string(), "file {index}");
        let stats = GameStats::of(&game);
        assert_eq!(stats.clicks, expected_stats.clicks, "file {index}");
        assert_eq!(stats.path, expected_stats.path, "file {index}");
    }
}

#[test]
fn the_bits_of_mvf_are_shuffled_as_in_the_published_example() {
    assert_eq!(bit_order(MVF_KEY, 5)[..8], [22, 23, 25, 12, 19, 13, 20, 29]);
}

#[test]
fn a_cut_file_is_refused_or_is_the_whole_game() {
    let whole_game = example().play().unwrap().to_string();
    for file in example_files() {
        for length in 0..file.len() {
            if let Ok(game) = read(&file[..length]) {
                assert_eq!(undated(&game), whole_game, "{length} bytes of {file:?}");
            }
        }
    }
}

#[test]
fn the_error_for_a_damaged_file_does_not_quote_the_players_key() {
    let (start_of_secret, _) = SECRET.split_once('-').unwrap();
    let mut dice = Dice::new(5);
    for file in example_files() {
        for index in 0..file.len() {
            let mut damaged = file.clone();
            damaged[index] = dice.below(256) as u8;
            if let Err(error) = formats::read(&Source::new("game", damaged)) {
                assert!(!format!("{error:#}").contains(start_of_secret));
            }
        }
    }
}

#[test]
fn a_mode_with_other_rules_is_refused_by_name() {
    for (file, cause) in [
        (writers::evf(&example(), EvfHeader::new(3, 11)), "mode 11 (chain reactions"),
        (writers::evf(&example(), EvfHeader::new(4, 65535)), "no rules"),
        (writers::rmv(&example(), 2, 13), "mode 13"),
    ] {
        let error = read(&file).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_unfinished_game_is_refused_only_in_a_mode_that_punishes_guesses() {
    let mut unfinished = example();
    unfinished.events.pop();

    let error = read(&writers::evf(&unfinished, EvfHeader::new(3, 6))).err().unwrap();
    assert!(error.contains("guesses are punished"), "{error}");

    let game = read(&writers::evf(&unfinished, EvfHeader::new(3, 0))).unwrap();
    assert!(!game.is_over());
}

#[test]
fn the_pointer_is_known_at_each_moment() {
    let game = example().play().unwrap();
    let trace = game.state().mouse_trace().unwrap();
    assert_eq!(trace.pointer_at(Duration::ZERO), Some(Pos::new(3, 3)));
    assert_eq!(trace.pointer_at(Duration::from_secs(1)), Some(Pos::new(1, 0)));
    assert_eq!(trace.pointer_at(Duration::from_secs(2)), None);
}

#[test]
fn a_release_that_had_no_press_is_not_exported_as_a_click() {
    let mut without_press = example();
    without_press.events.remove(0);
    assert_exports_as_itself(&without_press);

    // Here a right click comes first, so the release is not the first event of all.
    let right_click: Vec<MouseEvent> = without_press.events.drain(2..4).collect();
    let at_the_start = right_click.into_iter().map(|event| MouseEvent { millis: 0, ..event });
    without_press.events.splice(0..0, at_the_start);
    assert_exports_as_itself(&without_press);
}

#[track_caller]
fn assert_exports_as_itself(without_press: &Recording) {
    let file = Source::new("game", writers::avf(without_press, AvfLevel::Beginner));
    let recording = formats::recording::read(&file).unwrap().unwrap().remove(0);
    let read_back = read(recording.to_rawvf().unwrap().as_bytes()).unwrap();
    assert_eq!(undated(&read_back), without_press.play().unwrap().to_string());
}
