//! RAWVF, the text form of the replays that competitive players record.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Grid, Journal, Lines, Pos, Size, Source, excerpt};

use super::mouse::{Button, Mouse};
use crate::rules::{Board, Field, Game, Setup};

/// The lines that are looked through to tell a replay from other text.
const LINES_TO_RECOGNISE: usize = 200;

/// No game lasts this long, and sums of such times cannot overflow.
const MOST_SECONDS: f64 = 1e9;

pub(super) fn recognises(source: &Source) -> bool {
    source.lines().take(LINES_TO_RECOGNISE).map_while(Result::ok).any(|line| {
        matches!(key_and_value(&line.text), Some((key, _)) if key == "rawvf_version" || key == "width")
    })
}

pub(super) fn read_field(source: &Source) -> Result<Field> {
    let mut lines = source.lines();
    let heading = Heading::read(&mut lines)?;
    read_rows(&mut lines, heading.setup)
}

pub(super) fn read_game(source: &Source) -> Result<Journal<Game>> {
    let (name, mut lines) = (source.name(), source.lines());
    let heading = Heading::read(&mut lines)?;
    let mut game = Game::given(Board { field: read_rows(&mut lines, heading.setup)?, start: None });
    game.flags_stay = true;
    let (mut mouse, mut last) = (Mouse::new(game, heading.marks), 0);
    for line in lines {
        let line = line?;
        last = line.number;
        play_line(&line.text, &heading, &mut mouse)
            .with_context(|| format!("{name}, line {last}"))?;
        if mouse.journal.is_over() {
            return Ok(mouse.journal);
        }
    }
    ensure!(last > 0, "{name}: this RAWVF replay is cut short: no events follow its board");
    bail!(
        "{name}, line {last}: this RAWVF replay is cut short, or its events do not fit its board: \
         they end before the game is won or lost"
    )
}

fn key_and_value(line: &str) -> Option<(String, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()))
}

struct Heading {
    setup: Setup,
    square_size: usize,
    marks: bool,
}

impl Heading {
    /// Reads up to and including `Board:`.
    fn read(lines: &mut Lines<&[u8]>) -> Result<Self> {
        let name = lines.name().to_owned();
        let (mut width, mut height, mut mines, mut square_size) = (None, None, None, 16);
        let mut marks = false;
        for line in lines {
            let line = line?;
            let Some((key, value)) = key_and_value(&line.text) else { continue };
            let at = || format!("{name}, line {}", line.number);
            let number = || {
                let number = value.parse().ok().filter(|&number: &usize| number > 0);
                number.with_context(|| {
                    format!("{}: {} is not a number above 0", at(), excerpt(value))
                })
            };
            match key.as_str() {
                "width" => width = Some(number()?),
                "height" => height = Some(number()?),
                "mines" => mines = Some(number()?),
                "squaresize" => square_size = number()?,
                "marks" => marks = ["on", "1", "true", "yes"].contains(&&*value.to_lowercase()),
                "board" => {
                    let missing =
                        |key| format!("{}: RAWVF needs a '{key}:' line before 'Board:'", at());
                    let width = width.with_context(|| missing("Width"))?;
                    let size = Size::new(width, height.with_context(|| missing("Height"))?);
                    let setup = Setup::new(size, mines.with_context(|| missing("Mines"))?);
                    return Ok(Self { setup: setup.with_context(at)?, square_size, marks });
                }
                _ => {}
            }
        }
        bail!("{name}: this RAWVF replay is cut short: it has no 'Board:' line")
    }
}

fn read_rows(lines: &mut Lines<&[u8]>, Setup { size, mines }: Setup) -> Result<Field> {
    let (name, mut tiles) = (lines.name().to_owned(), Vec::new());
    for line in lines.take(size.height) {
        let line = line?;
        ensure!(
            is_row(&line.text) && line.text.len() == size.width,
            "{name}, line {}: {} is not a row of this {size} RAWVF board, which takes {} of '*' \
             mine and '0' safe",
            line.number,
            excerpt(&line.text),
            size.width
        );
        tiles.extend(line.text.bytes().map(|tile| tile == b'*'));
    }
    let (rows, found) = (tiles.len() / size.width, tiles.iter().filter(|&&mine| mine).count());
    let tiles = Grid::from_cells(size, tiles).with_context(|| {
        format!("{name}: this RAWVF replay is cut short: its {size} board ends after {rows} rows")
    })?;
    ensure!(found == mines, "{name}: its heading says {mines} mines, but its board has {found}");
    Field::new(&tiles)
}

fn is_row(text: &str) -> bool {
    text.bytes().all(|tile| matches!(tile, b'*' | b'.' | b'0'..=b'8'))
}

/// Plays `SECONDS CODE [COLUMN ROW] (PX PY)`. Other lines only report effects.
fn play_line(text: &str, heading: &Heading, mouse: &mut Mouse) -> Result<()> {
    let size = heading.setup.size;
    ensure!(!is_row(text) || text.len() != size.width, "the board has more rows than {size}");
    let (before, pixel) = text.split_once('(').unwrap_or((text, ""));
    let mut words = before.split_whitespace();
    let (Some(seconds), Some(code)) = (words.next(), words.next()) else { return Ok(()) };
    let (button, down) = match code.to_ascii_lowercase().as_str() {
        "lc" => (Button::Left, true),
        "sc" => (Button::ShiftLeft, true),
        "lr" => (Button::Left, false),
        "rc" => (Button::Right, true),
        "rr" => (Button::Right, false),
        "mr" => (Button::Middle, false),
        "mt" => {
            mouse.marks ^= true;
            return Ok(());
        }
        _ => return Ok(()),
    };
    let wrong = || {
        format!("{} is cut short, or is not an event such as '1.25 lc 2 3 (24 40)'", excerpt(text))
    };
    let seconds = seconds.replace(',', ".").parse().ok().filter(|s: &f64| s.abs() < MOST_SECONDS);
    let time = Duration::from_millis((seconds.with_context(wrong)? * 1000.0).round() as u64);
    let square = heading.square_size as f64;
    let tile = match pixel.split_once(')') {
        Some((pixel, _)) => {
            two_numbers(pixel.split([' ', '\t', ','])).map(|xy| xy.map(|n| n / square))
        }
        None if text.contains('(') => None,
        None => two_numbers(words).map(|xy| xy.map(|n| n - 1.0)),
    };
    let [x, y] = tile.with_context(wrong)?;
    let pos = Some(Pos::new(x as usize, y as usize));
    mouse.event(time, button, down, pos.filter(|&pos| x >= 0.0 && y >= 0.0 && size.contains(pos)));
    Ok(())
}

fn two_numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<[f64; 2]> {
    let mut numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    Some([numbers.next()??, numbers.next()??])
}
