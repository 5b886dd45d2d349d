//! Plays under `--accessible`, knowing nothing but the line that answers each key.

use super::{Home, Pty};

/// The sequence that erases the last line, just before the next is written.
const NEW_LINE: &str = "\x1b[J";

/// No key but a question may make the game write this much.
const MAX_BYTES_FOR_A_MOVE: usize = 400;

pub(crate) struct Listener {
    pub(crate) pty: Pty,
}

impl Listener {
    /// Starts the game, and returns it with its first line.
    pub(crate) fn start(home: &Home, args: &[&str]) -> (Self, String) {
        let command = home.command(crate::BINARY, &[&["--accessible"], args].concat());
        let mut listener = Self { pty: Pty::spawn(command) };
        let line = listener.next_line(0);
        (listener, line)
    }

    /// Presses `key`, and returns the answer.
    #[track_caller]
    pub(crate) fn ask(&mut self, key: &str) -> String {
        let start = self.pty.output.len();
        self.pty.send(key);
        self.next_line(start)
    }

    /// Does the same for a move, which must write little.
    #[track_caller]
    pub(crate) fn press(&mut self, key: &str) -> String {
        let start = self.pty.output.len();
        let line = self.ask(key);
        let written = self.pty.output.len() - start;
        assert!(written < MAX_BYTES_FOR_A_MOVE, "{written} bytes for {line:?}");
        line
    }

    /// Moves the selection to this row and column, from the place that `line` names.
    #[track_caller]
    pub(crate) fn walk(&mut self, mut line: String, to: (usize, usize)) -> String {
        loop {
            let (row, column) = place_in(&line);
            let key = match (row.cmp(&to.0) as i8, column.cmp(&to.1) as i8) {
                (-1, _) => "s",
                (1, _) => "w",
                (_, -1) => "d",
                (_, 1) => "a",
                _ => return line,
            };
            line = self.press(key);
        }
    }

    /// Asks for the whole board, and returns the words for each cell, row by row.
    pub(crate) fn read_board(&mut self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        for row in self.ask("7").split("Row ").skip(1) {
            let (_number, cells) = row.trim_end().trim_end_matches('.').split_once(": ").unwrap();
            let mut words = Vec::new();
            for cell in cells.split(", ") {
                match cell.strip_suffix(" times").and_then(|run| run.rsplit_once(' ')) {
                    Some((word, count)) => {
                        words.extend(vec![word.to_owned(); count.parse().unwrap()])
                    }
                    None => words.push(cell.to_owned()),
                }
            }
            rows.push(words);
        }
        rows
    }

    /// Waits for a line that is written after this many bytes of output.
    #[track_caller]
    fn next_line(&mut self, start: usize) -> String {
        let mut line = String::new();
        self.pty.wait_until("a line", |pty| {
            let written = String::from_utf8_lossy(&pty.output[start..]);
            let Some((before, after)) = written.rsplit_once(NEW_LINE) else { return false };
            // The line begins where the cursor is when the old one is erased.
            let mut emulator = vt100::Parser::default();
            emulator.process(before.rfind('\x1b').map_or("", |index| &before[index..]).as_bytes());
            let (top, _) = emulator.screen().cursor_position();
            let rows: Vec<String> = pty.rows().split_off(top.into());
            line = rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
            // The last thing that a frame does is to place the cursor.
            let is_whole = after.contains('\x1b') || after.ends_with('.');
            is_whole && !line.is_empty() && line != "Thinking."
        });
        line
    }
}

/// Finds the last `row 2, column 5` in `line`.
#[track_caller]
pub(crate) fn place_in(line: &str) -> (usize, usize) {
    let number = |text: &str| text.split([',', '.']).next().unwrap().parse().unwrap();
    let (before, column) = line.rsplit_once(", column ").expect(line);
    let (_, row) = before.rsplit_once("row ").unwrap();
    (number(row), number(column))
}
