//! A writer for each binary format, and what the readers make of their files.

use grid_core::{Button, Dice, Outcome, Pos, Rules, Size, Source};

use crate::formats::recording::{Event, MouseAction, RecorderOptions, Recording, bit_order};
use crate::formats::{read, read_game};
use crate::rules::{Minefield, Tally};

/// A secret of the player's, which every writer puts in its file.
const KEY: &[u8] = b"secret-key";

/// An 8x8 game with a flag, both kinds of chord and a click off the board, which is won.
fn sample() -> Recording {
    use Button::{Left, Middle, Right};
    let mines = (0..8).map(|x| Pos::new(x, 7)).chain([Pos::new(1, 0), Pos::new(6, 0)]);
    let field = Minefield::with_mines(Size::new(8, 8), mines);
    let click = |button| vec![MouseAction::Down(button), MouseAction::Up(button)];
    let both = vec![
        MouseAction::Down(Left),
        MouseAction::Down(Right),
        MouseAction::Up(Right),
        MouseAction::Up(Left),
    ];
    let turns = [
        (click(Left), [56.0, 56.0]),
        (vec![MouseAction::Move], [60.0, 50.0]),
        (click(Right), [24.0, 8.0]),
        (both, [8.0, 24.0]),
        (click(Left), [128.0, 128.0]),
        (click(Right), [104.0, 8.0]),
        (click(Middle), [120.0, 24.0]),
    ];
    let mut events = Vec::new();
    for (turn, (deeds, pixel)) in (0..).zip(turns) {
        let millis = |step: i64| if turn == 0 { 0 } else { turn * 470 + step * 10 };
        events.extend((0..).zip(deeds).map(|(step, deed)| Event {
            millis: millis(step),
            deed,
            pixel,
        }));
    }
    Recording { field, square: 16, events, habits: RecorderOptions::default(), must_end: None }
}

fn number(value: impl TryInto<i64>, bytes: usize) -> Vec<u8> {
    value.try_into().ok().unwrap().to_be_bytes()[8 - bytes..].to_vec()
}

fn mines(game: &Recording, place: impl Fn(Pos) -> [usize; 2]) -> Vec<u8> {
    let places = game.field.setup().size.positions().filter(|&pos| game.field.is_mine(pos));
    places.flat_map(place).map(|it| it as u8).collect()
}

fn parts(event: &Event) -> (i64, i64, i64, u8) {
    let code = match event.deed {
        MouseAction::Down(button) | MouseAction::Up(button) => {
            let first =
                [Button::Left, Button::Right, Button::Middle].iter().position(|&it| it == button);
            2 + 2 * first.unwrap() as u8 + u8::from(event.deed == MouseAction::Up(button))
        }
        _ => 1,
    };
    (event.millis, event.pixel[0] as i64, event.pixel[1] as i64, code)
}

fn avf(game: &Recording, is_custom: bool) -> Vec<u8> {
    let level: &[u8] = if is_custom { &[6, 7, 7, 0, 10] } else { &[3] };
    let stamp = b"[?\x7f\x00[0|5.3.2020.10:15:02:1125|5.10:15:22:6625|B3T3.83]\x05\x09";
    let mut file =
        [&[52, 9, 9, 9, 9], level, &mines(game, |pos| [pos.y + 1, pos.x + 1]), stamp].concat();
    for (millis, x, y, code) in game.events.iter().map(parts) {
        let code = [0, 1, 3, 5, 9, 145, 33, 193][usize::from(code)];
        file.extend([
            code,
            0,
            (millis / 1000 + 1) as u8,
            x as u8,
            (millis % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    [&file, &[0; 8][..], KEY].concat()
}

fn rmv(game: &Recording, version: u8, mode: u8) -> Vec<u8> {
    let (mut events, mut last) = (vec![11, 0, 0], (0, 0, 0));
    for (millis, x, y, code) in game.events[1..].iter().map(parts) {
        let [left, top] = if version == 1 { [12, 56] } else { [0, 0] };
        events.extend(match (version, code) {
            // Its time is of no account, but its place is.
            (2, 1) => vec![28, 200, ((x - last.1) << 4 | (y - last.2) & 15) as u8],
            _ => [vec![code], number(millis, 3), vec![0], number(x + left, 2), number(y + top, 2)]
                .concat(),
        });
        last = (millis, x, y);
    }
    events.extend([16, 0, 0, 0, 0, 0, 0, 0, 0]);
    let board = [vec![0, 0, 0, 0, 8, 8, 0, 10], mines(game, |pos| [pos.x, pos.y])].concat();
    let settings = [0, 0, mode, 0, 3, 0, 16][..if version == 1 { 4 } else { 7 }].to_vec();
    let mut sections = vec![b"Vienna".to_vec(), KEY.to_vec(), board, Vec::new(), settings];
    sections.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);
    let lengths = sections.iter().flat_map(|section| number(section.len(), 2)).collect();
    let heading =
        [b"*rmv\0".to_vec(), vec![version], vec![1; 2 + 2 * usize::from(version)], lengths];
    [heading.concat(), number(events.len(), 4), vec![0, 0], sections.concat(), events].concat()
}

/// Each event's time and place, and which of the left, the right and the middle are then down.
fn samples(game: &Recording) -> Vec<(i64, i64, i64, [i64; 3])> {
    let mut down = [0; 3];
    let sample = |(millis, x, y, code): (i64, i64, i64, u8)| {
        (code > 1).then(|| down[usize::from(code / 2 - 1)] = i64::from(code % 2 == 0));
        (millis, x, y, down)
    };
    game.events.iter().map(parts).map(sample).collect()
}

fn mvf(game: &Recording, year: u8) -> Vec<u8> {
    let (start, unused, length) = match year {
        0 => (vec![0; 7], 22, 5),
        b'5' | b'8' => {
            ([b"\x11Minesweeper Clone\x092003-200", &[year][..], &[9; 46]].concat(), 22, 5)
        }
        _ => ([b"\x11Minesweeper Clone\x092003-200", &[year][..], &[9; 43]].concat(), 12, 6),
    };
    let board = [vec![0, 8, 8, 0, 10], mines(game, |pos| [pos.x + 1, pos.y + 1])].concat();
    let counts = [number(40694, 2), number(game.events.len(), 3)].concat();
    let mut file =
        [start, vec![1; unused], board, number(KEY.len(), 1), KEY.to_vec(), counts].concat();
    for (millis, x, y, [left, right, middle]) in samples(game) {
        let plain = right
            | middle << 1
            | left << 2
            | match length {
                5 => y << 3 | x << 12 | (millis % 1000 / 10) << 21 | (millis / 1000) << 28,
                _ => (y + 32) << 3 | (x + 32) << 14 | millis << 25,
            };
        let stored: i64 = (0..)
            .zip(bit_order(40694, length))
            .map(|(bit, place)| (plain >> bit & 1) << place)
            .sum();
        file.extend(&stored.to_le_bytes()[..length]);
    }
    [file, vec![7; 32]].concat()
}

fn old_mvf(game: &Recording, name: usize, checksum: &[u8]) -> Vec<u8> {
    let mut file = [vec![8, 8, 0, 10], mines(game, |pos| [pos.x, pos.y]), vec![0, 0]].concat();
    for (millis, x, y, [left, right, middle]) in samples(game) {
        file.extend(
            [millis / 1000, millis % 1000 / 10, left | middle << 1 | right << 2, 0, x, 0, y, 0]
                .map(|it| it as u8),
        );
    }
    [file, vec![0; 8], vec![0, 2, 83], vec![b' '; name], checksum.to_vec()].concat()
}

fn evf(game: &Recording, version: u8, stated: u8, mode: u16) -> Vec<u8> {
    let size = game.field.setup().size;
    let map = (0..8)
        .map(|y| (0..8).fold(0, |row, x| row << 1 | u8::from(game.field.is_mine(Pos::new(x, y)))));
    let flags = vec![0x80; if version < 3 { 1 } else { 2 }];
    let mut file = [
        vec![stated],
        flags,
        vec![size.height as u8, size.width as u8, 0, 10, 16],
        number(mode, 2),
    ]
    .concat();
    let strings = |count| [KEY, &[0]].concat().repeat(count);
    file.extend(match version {
        4 => [vec![1; 6 + 18], strings(4), vec![0, 1, 9], map.collect(), vec![0, 1], strings(1)]
            .concat(),
        _ => [vec![1; 5], strings(if version < 2 { 7 } else { 8 }), map.collect()].concat(),
    });
    let mut last = (0, 0, 0, 0);
    for event @ (millis, x, y, code) in game.events.iter().map(parts) {
        let code = match (code, last.3) {
            (4, 2) => 9,
            (6 | 7, _) if version >= 3 => 12,
            _ => code,
        };
        file.extend(match version {
            4 => [
                vec![255],
                number(millis - last.0, 2),
                vec![100, 0, 1, 1, code, 0],
                number(x - last.1, 2),
                number(y - last.2, 2),
            ]
            .concat(),
            _ => [vec![code], number(millis, 3), number(x, 2), number(y, 2)].concat(),
        });
        last = event;
    }
    [file, if version == 4 { vec![82, 0, 0, 0, 2, 7, 7] } else { vec![255] }].concat()
}

fn files() -> Vec<Vec<u8>> {
    let game = &sample();
    let mut files = vec![
        avf(game, false),
        avf(game, true),
        rmv(game, 1, 0),
        rmv(game, 2, 5),
        evf(game, 2, 0, 0),
    ];
    files.extend([b'5', b'6', b'7', b'8', 0].map(|year| mvf(game, year)));
    files.extend([
        old_mvf(game, 100, &[b'x'; 22]),
        old_mvf(game, 100, b"0123456789"),
        old_mvf(game, 0, b"0123456789"),
    ]);
    files.extend((0..=4).map(|version| evf(game, version, version, 10)));
    files.push(game.to_rawvf().unwrap().into_bytes());
    files
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    // `fuzz/run` starts from these files.
    if let Some(corpus) = std::env::var_os("FUZZ_CORPUS").map(std::path::PathBuf::from) {
        (0..)
            .zip(files())
            .for_each(|(n, file)| std::fs::write(corpus.join(format!("{n}")), file).unwrap());
    }
    let expected = sample().play().unwrap();
    let moves: Vec<_> = expected.line().iter().map(ToString::to_string).collect();
    assert_eq!(moves, ["open 3,3", "flag 1,0", "chord 0,1", "flag 6,0", "chord 7,1"]);
    assert_eq!((expected.state().outcome(), expected.time().as_millis()), (Outcome::Won, 2830));
    for (place, file) in files().into_iter().enumerate() {
        let game = read_game(&Source::new("game", file))
            .unwrap_or_else(|error| panic!("{place}: {error:#}"));
        assert_eq!(game.to_string(), expected.to_string(), "{place}");
        let [found, expected] = [&game, &expected].map(Tally::of);
        assert_eq!((found.clicks, found.path), (expected.clicks, expected.path), "{place}");
    }
}

#[test]
fn the_bits_of_mvf_are_shuffled_as_in_the_published_example() {
    assert_eq!(bit_order(40694, 5)[..8], [22, 23, 25, 12, 19, 13, 20, 29]);
}

#[test]
fn a_cut_file_is_refused_or_is_the_whole_game_and_a_damaged_one_tells_no_secret() {
    let (whole, mut dice) = (sample().play().unwrap().to_string(), Dice::new(5));
    for file in files() {
        for length in 0..file.len() {
            let game = read_game(&Source::new("game", &file[..length]));
            assert!(game.map_or(true, |game| game.to_string() == whole), "{length} of {file:?}");
            let mut damaged = file.clone();
            damaged[length] = dice.below(256) as u8;
            let error = read(&Source::new("game", damaged)).err().map(|error| format!("{error:#}"));
            assert!(!error.unwrap_or_default().contains("secret"));
        }
    }
}

#[test]
fn a_mode_with_other_rules_is_refused_by_name() {
    let mut unfinished = sample();
    unfinished.events.pop();
    for (file, cause) in [
        (evf(&sample(), 3, 3, 11), "mode 11 (chain reactions"),
        (evf(&sample(), 4, 4, 65535), "no rules"),
        (rmv(&sample(), 2, 13), "mode 13"),
        (evf(&unfinished, 3, 3, 6), "guesses are punished"),
    ] {
        let error = format!("{:#}", read_game(&Source::new("game", file)).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
    assert!(!read_game(&Source::new("game", evf(&unfinished, 3, 3, 0))).unwrap().is_over());
}

#[test]
fn the_pointer_is_known_at_each_moment() {
    let game = sample().play().unwrap();
    let pointer = |millis| {
        game.state().trace.as_ref().unwrap().pointer_at(std::time::Duration::from_millis(millis))
    };
    assert_eq!([0, 1000, 2000].map(pointer), [Some(Pos::new(3, 3)), Some(Pos::new(1, 0)), None]);
}

#[test]
fn a_release_that_had_no_press_is_not_exported_as_a_click() {
    let mut recording = sample();
    recording.events.remove(0);
    let again = read_game(&Source::new("export", recording.to_rawvf().unwrap())).unwrap();
    assert_eq!(again.to_string(), recording.play().unwrap().to_string());
}
