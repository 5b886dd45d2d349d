//! Turns lines into rows and the breaks between them. Where there are brackets, as in
//! `[[1, 2], [3, 4]]`, their nesting counts for more than the ends of lines do.

use super::{Row, cells};
use crate::Line;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A row, or something that separates rows.
pub(super) enum Token {
    Row(Row),
    BlankLine,
    /// The rows before this and the rows after it belong to different tables.
    TableBreak,
}

/// A bracket that has not been closed yet.
struct OpenBracket {
    /// The index of the first token inside the bracket.
    first_token: usize,
    has_inner_brackets: bool,
}

/// Splits `lines` into rows, blank lines and breaks between tables.
pub(super) fn tokenize(lines: &[Line]) -> Vec<Token> {
    let mut tokenizer = Tokenizer {
        is_tab_separated: is_tab_separated(lines),
        tokens: Vec::new(),
        open_brackets: Vec::new(),
    };
    for line in lines {
        if !cells::is_decoration(&line.text) {
            tokenizer.read_line(line);
        }
    }
    tokenizer.tokens
}

/// True if tabs separate the cells, and do not merely indent the lines. That is so if any line has
/// a tab between two cells, or if every line has a tab and none has a space between two cells.
fn is_tab_separated(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.trim().contains('\t'))
        || lines.iter().all(|line| line.text.contains('\t') && !line.text.trim().contains(' '))
}

struct Tokenizer {
    /// If true, the tabs at the ends of a line stand for empty cells.
    is_tab_separated: bool,
    tokens: Vec<Token>,
    /// The brackets around the text being read, with the innermost last.
    open_brackets: Vec<OpenBracket>,
}

impl Tokenizer {
    /// Adds the tokens of one line, taking the text from one bracket to the next at a time.
    fn read_line(&mut self, line: &Line) {
        let text = if self.is_tab_separated { &line.text } else { line.text.trim() };
        let is_blank = !self.is_tab_separated && text.is_empty();
        if self.open_brackets.is_empty() && (line.follows_blank || is_blank) {
            self.tokens.push(Token::BlankLine);
        }

        let text = strip_cell_brackets(cells::strip_label(text));
        let has_brackets = !self.open_brackets.is_empty() || text.contains(OPENING);
        for part in text.split_inclusive(is_bracket) {
            let mut content = part.trim_end_matches(is_bracket);
            if has_brackets {
                // Commas between brackets and at the ends of their lines are not empty cells.
                content = content.trim_matches(is_list_punctuation);
            }
            self.push_rows(content, line.number);
            if part.ends_with(OPENING) {
                self.open_bracket();
            } else if part.ends_with(CLOSING) {
                self.close_bracket();
            }
        }
    }

    /// Adds the rows in `text`, which has no brackets. Several rows on one line, as in `1 2/3 4`,
    /// are a table of their own unless they are inside a bracket.
    fn push_rows(&mut self, text: &str, line: usize) {
        let rows = cells::split_rows(text);
        let is_whole_table = rows.len() > 1 && self.open_brackets.is_empty();
        if is_whole_table && !self.has_read_only_a_size() {
            self.tokens.push(Token::TableBreak);
        }
        for cells in rows {
            self.tokens.push(Token::Row(Row { line, cells }));
        }
        if is_whole_table {
            self.tokens.push(Token::TableBreak);
        }
    }

    /// True if all the input so far is one short row, which may state the size of the next table
    /// and so must stay with it.
    fn has_read_only_a_size(&self) -> bool {
        match &self.tokens[..] {
            [Token::Row(row)] | [Token::Row(row), Token::BlankLine] => row.cells.len() <= 2,
            _ => false,
        }
    }

    fn open_bracket(&mut self) {
        if let Some(outer) = self.open_brackets.last_mut() {
            outer.has_inner_brackets = true;
        }
        let first_token = self.tokens.len();
        self.open_brackets.push(OpenBracket { first_token, has_inner_brackets: false });
    }

    /// Closes the innermost bracket, if one is open. A bracket around other brackets ends a table.
    /// A bracket around a list that was printed with one cell on each line makes that one row.
    fn close_bracket(&mut self) {
        let Some(bracket) = self.open_brackets.pop() else { return };
        if bracket.has_inner_brackets {
            self.tokens.push(Token::TableBreak);
        } else if let Some(row) = join_single_cells(&self.tokens[bracket.first_token..]) {
            self.tokens.truncate(bracket.first_token);
            self.tokens.push(Token::Row(row));
        }
    }
}

/// Joins `tokens` into one row, if there are any and each is a row of exactly one cell.
fn join_single_cells(tokens: &[Token]) -> Option<Row> {
    let Some(Token::Row(first)) = tokens.first() else { return None };
    let mut cells = Vec::new();
    for token in tokens {
        let Token::Row(row) = token else { return None };
        let [cell] = &row.cells[..] else { return None };
        cells.push(cell.clone());
    }
    Some(Row { line: first.line, cells })
}

/// Replaces the brackets around single cells, as in `[1] [2]`, with spaces. `[ ]` becomes `_`.
fn strip_cell_brackets(text: &str) -> String {
    let mut stripped = String::new();
    for part in text.split_inclusive(CLOSING) {
        if let Some(unclosed) = part.strip_suffix(CLOSING)
            && let Some((before, inside)) = unclosed.rsplit_once(OPENING)
            && !inside.trim().contains(cells::is_separator)
        {
            let cell = if inside.trim().is_empty() { "_" } else { inside };
            stripped += &format!("{before} {cell} ");
        } else {
            stripped += part;
        }
    }
    stripped
}

fn is_bracket(ch: char) -> bool {
    OPENING.contains(&ch) || CLOSING.contains(&ch)
}

fn is_list_punctuation(ch: char) -> bool {
    ch.is_whitespace() || ch == ',' || ch == ';'
}
