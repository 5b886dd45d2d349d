//! Removes the markup from a list's cells: sounds such as `[sound:dog.mp3]`, and HTML.
//!
//! Whatever is not complete markup stays as text, such as the `<` of `x<y`. An HTML parser would
//! take that for the start of a tag and drop the rest of the field, so none is used.

use std::borrow::Cow;

use super::SAMPLE_SIZE;

/// The tags that keep words apart, and so are replaced by a space.
const SPACING_TAGS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];

/// The tags whose contents are not for reading, each with the tag that closes it.
const HIDDEN_ELEMENTS: [(&str, &str); 2] = [("style", "</style>"), ("script", "</script>")];

/// Text that shows a file to be HTML even though it does not say so.
const SIGNS_OF_HTML: [&str; 10] =
    ["<br", "</b>", "</i>", "</u>", "</div>", "</span>", "</td>", "<img ", "&nbsp;", "&amp;"];

/// The most bytes in a tag or a sound. Without a limit, a field full of `<` would be searched to
/// its end again and again.
const LONGEST_TAG: usize = 2000;

/// The most bytes in an entity.
const LONGEST_ENTITY: usize = "&CounterClockwiseContourIntegral;".len();

/// How the fields of a file are written. Either format may have sounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FieldFormat {
    Text,
    Html,
    /// The file has some HTML, but does not say so. It may be a list of tags to learn.
    LikelyHtml,
}

impl FieldFormat {
    /// Guesses the format from the first lines of `text`.
    pub(super) fn guess(text: &str) -> Self {
        let mut lines = text.lines().take(SAMPLE_SIZE);
        let is_html = lines.any(|line| SIGNS_OF_HTML.iter().any(|sign| line.contains(sign)));
        if is_html { Self::LikelyHtml } else { Self::Text }
    }
}

/// Returns `field` without its sounds. If it is HTML, its tags go too, and entities are decoded.
pub(super) fn strip(field: &str, format: FieldFormat) -> Cow<'_, str> {
    if find_markup(field, format).is_none() {
        return field.into();
    }
    let mut text = String::with_capacity(field.len());
    let mut rest = field;
    while let Some(start) = find_markup(rest, format) {
        text += &rest[..start];
        rest = &rest[start..];
        if let Some(markup) = parse_markup(rest) {
            // The back of one of Anki's cards repeats its front, up to this line.
            if rest.starts_with("<hr id=answer") || rest.starts_with("<hr id=\"answer\"") {
                text.clear();
            }
            text += &markup.replacement;
            rest = &rest[markup.length..];
        } else {
            text += &rest[..1];
            rest = &rest[1..];
        }
    }
    text += rest;
    let is_one_bare_tag = field.starts_with('<') && field.find(['>', '=']) == Some(field.len() - 1);
    if format == FieldFormat::LikelyHtml && is_one_bare_tag { field.into() } else { text.into() }
}

/// Returns the index of the first character of `text` that could start markup.
fn find_markup(text: &str, format: FieldFormat) -> Option<usize> {
    match format {
        FieldFormat::Text => text.bytes().position(|byte| byte == b'['),
        FieldFormat::Html | FieldFormat::LikelyHtml => {
            text.bytes().position(|byte| matches!(byte, b'[' | b'<' | b'&'))
        }
    }
}

/// One sound, tag or entity.
struct Markup<'a> {
    /// How many bytes it takes in the field.
    length: usize,
    replacement: Cow<'a, str>,
}

/// Parses the markup that `text` starts with, if there is any.
fn parse_markup(text: &str) -> Option<Markup<'_>> {
    if text.starts_with('<') {
        parse_tag(text)
    } else if text.starts_with('&') {
        parse_entity(text)
    } else if text.starts_with("[sound:") || text.starts_with("[anki:") {
        let sound = take_through(text, b']', LONGEST_TAG)?;
        Some(Markup { length: sound.len(), replacement: "".into() })
    } else {
        None
    }
}

/// Parses a tag such as `<img src=a.png>`, `</b>` or `<!-- note -->` at the start of `text`.
fn parse_tag(text: &str) -> Option<Markup<'_>> {
    if !text[1..].starts_with(|ch: char| ch.is_ascii_alphabetic() || ch == '/' || ch == '!') {
        return None;
    }
    let tag = take_through(text, b'>', LONGEST_TAG)?;
    let name = tag[1..].trim_start_matches('/').split([' ', '/', '>']).next()?;
    for (hidden, closing_tag) in HIDDEN_ELEMENTS {
        if name == hidden && !tag.starts_with("</") {
            let length = text.find(closing_tag).map_or(text.len(), |end| end + closing_tag.len());
            return Some(Markup { length, replacement: "".into() });
        }
    }
    let is_spacing = SPACING_TAGS.iter().any(|spacing| spacing.eq_ignore_ascii_case(name));
    let replacement = if is_spacing { " " } else { "" };
    Some(Markup { length: tag.len(), replacement: replacement.into() })
}

/// Parses an entity such as `&eacute;`, `&#233;` or `&#xe9;` at the start of `text`.
fn parse_entity(text: &str) -> Option<Markup<'_>> {
    let entity = take_through(text, b';', LONGEST_ENTITY)?;
    let name = &entity[1..entity.len() - 1];
    let replacement = if name == "nbsp" {
        // Anki writes many spaces so. It would end up as a plain space anyway, but more slowly.
        " ".into()
    } else if let Some(number) = name.strip_prefix('#') {
        // html_escape does not decode control codes, so `&#7;` would show on the card.
        parse_code_point(number)?.to_string().into()
    } else if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        html_escape::decode_html_entities(entity)
    } else {
        return None;
    };
    Some(Markup { length: entity.len(), replacement })
}

/// Parses a character's number, which is decimal as in `233`, or hexadecimal as in `xe9`.
fn parse_code_point(number: &str) -> Option<char> {
    let code_point = match number.strip_prefix(['x', 'X']) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    char::from_u32(code_point.ok()?)
}

/// Returns `text` up to and including the first `end`, if that takes at most `most_bytes`.
fn take_through(text: &str, end: u8, most_bytes: usize) -> Option<&str> {
    let index = text.bytes().take(most_bytes).position(|byte| byte == end)?;
    Some(&text[..=index])
}
