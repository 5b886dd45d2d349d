//! The lines above a list that say how to read it, and the HTML in Anki's fields.

use std::borrow::Cow;

const SEPARATORS: [(&str, u8); 6] = [
    ("comma", b','),
    ("semicolon", b';'),
    ("tab", b'\t'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];
const ENTITIES: [(&str, char); 6] =
    [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
/// The tags that keep words apart.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];
/// A longer one is taken for text, so that a field full of `<` is not searched again and again.
const LONGEST_MARKUP: usize = 2000;

/// Anki's `#key:value` lines, or Excel's `sep=;`.
#[derive(Default)]
pub(super) struct Header<'a> {
    pub(super) lines: usize,
    pub(super) separator: Option<u8>,
    /// Anki writes no title and no row of headings.
    pub(super) is_anki: bool,
    /// The columns that are no fields, from 0.
    pub(super) left_out: Vec<usize>,
    names: &'a str,
    is_html: bool,
}

impl<'a> Header<'a> {
    /// The header, and the text after it.
    pub(super) fn split_off(mut text: &'a str) -> (Self, &'a str) {
        let mut header = Self::default();
        while let Some((line, rest)) = text.split_once('\n')
            && (line.trim().is_empty()
                || line.starts_with("```")
                || header.take(line.trim_start()).is_some())
        {
            (header.lines, text) = (header.lines + 1, rest);
        }
        (header, text)
    }

    fn take(&mut self, line: &'a str) -> Option<()> {
        if let Some(value) = line.trim_start_matches('"').strip_prefix("sep=") {
            self.separator = separator(value.get(..1)?);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => self.separator = separator(value),
            "html" => self.is_html = value.trim().eq_ignore_ascii_case("true"),
            "columns" => self.names = value,
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.left_out.extend(value.trim().parse::<usize>().ok()?.checked_sub(1))
            }
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }

    pub(super) fn names(&self) -> Vec<&'a str> {
        self.names.split(char::from(self.separator.unwrap_or(b'\t'))).collect()
    }

    /// A field without its tags, entities and sounds.
    pub(super) fn plain<'f>(&self, mut field: &'f str) -> Cow<'f, str> {
        let may_start = |byte: u8| byte == b'[' || (self.is_html && matches!(byte, b'<' | b'&'));
        if !field.bytes().any(may_start) {
            return field.into();
        }
        let mut text = String::with_capacity(field.len());
        while let Some(at) = field.bytes().position(may_start) {
            let (before, rest) = field.split_at(at);
            let (length, letter) = markup(rest).unwrap_or((1, rest.chars().next()));
            text += before;
            text.extend(letter);
            field = &rest[length..];
        }
        (text + field).into()
    }
}

fn separator(value: &str) -> Option<u8> {
    let named = SEPARATORS.iter().find(|it| it.0.eq_ignore_ascii_case(value.trim()));
    match value.as_bytes() {
        &[letter] => Some(letter).filter(|&it| it != b'"'),
        _ => named.map(|it| it.1),
    }
}

/// The length of the markup that `text` starts with, and the letter that it stands for.
fn markup(text: &str) -> Option<(usize, Option<char>)> {
    let inside = |end: u8, most: usize| {
        text.bytes().take(most).position(|byte| byte == end).map(|at| &text[1..at])
    };
    let (inside, letter) = if text.starts_with("[sound:") {
        (inside(b']', LONGEST_MARKUP)?, None)
    } else if text.strip_prefix('<').is_some_and(|it| it.starts_with(is_start_of_tag)) {
        let tag = inside(b'>', LONGEST_MARKUP)?;
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
        (tag, BREAKS.iter().any(|it| it.eq_ignore_ascii_case(name)).then_some(' '))
    } else {
        let name = inside(b';', "&#x10ffff;".len()).filter(|_| text.starts_with('&'))?;
        (name, Some(entity(name)?))
    };
    Some((inside.len() + 2, letter))
}

fn is_start_of_tag(letter: char) -> bool {
    letter.is_ascii_alphabetic() || matches!(letter, '/' | '!')
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|it| it.0 == name).map(|it| it.1);
    };
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
