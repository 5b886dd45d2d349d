//! Keeps the bytes of the settings file as they were, on every line that a change leaves alone.
//!
//! The file is edited as tidy text: in UTF-8, with `\n` for each line end. Writing that text back
//! would alter the line ends, the encoding and any comment that is not valid UTF-8.

use std::collections::HashMap;

use crate::read::Encoding;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Returns `text` without the oddities that TOML would refuse.
pub(super) fn tidy(text: &str) -> String {
    // Old Macs end a line with a return alone, text copied from the web has no-break spaces, and DOS
    // editors end a file with Ctrl-Z.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    text.trim_end_matches('\x1a').to_owned()
}

/// Returns the bytes to write for the tidy text `edited`, in the manner of the `original` file.
pub(super) fn in_layout_of(original: &[u8], edited: &str) -> Vec<u8> {
    let encoding = Encoding::of(original);
    if encoding == Encoding::Utf8 {
        return with_original_lines(original, edited);
    }
    let as_utf8 = with_original_lines(encoding.decode(original).as_bytes(), edited);
    encoding.encode(&String::from_utf8_lossy(&as_utf8))
}

/// Writes each line of `edited` as `original` has it, and a new line with the file's first line end.
fn with_original_lines(original: &[u8], edited: &str) -> Vec<u8> {
    let mut output = Vec::new();
    let mut body = original;
    if let Some(rest) = original.strip_prefix(BYTE_ORDER_MARK) {
        output.extend(BYTE_ORDER_MARK);
        body = rest;
    }
    let lines = split_lines(body);
    let usual_end = lines.first().map_or(b"\n".as_slice(), |line| line.end);
    let mut lines_by_text = HashMap::new();
    for line in lines {
        lines_by_text.entry(tidy(&String::from_utf8_lossy(line.content))).or_insert(line);
    }
    for text in edited.lines() {
        let new_line = RawLine { content: text.as_bytes(), end: usual_end };
        let line = lines_by_text.get(text).unwrap_or(&new_line);
        output.extend(line.content);
        output.extend(line.end);
    }
    output
}

struct RawLine<'a> {
    content: &'a [u8],
    end: &'a [u8],
}

/// Splits `bytes` into lines. A last line that has no end is given that of the line before it.
fn split_lines(mut bytes: &[u8]) -> Vec<RawLine<'_>> {
    let mut lines = Vec::new();
    let mut end = b"\n".as_slice();
    while let Some(length) = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n')) {
        let (content, rest) = bytes.split_at(length);
        let end_length = if rest.starts_with(b"\r\n") { 2 } else { 1 };
        (end, bytes) = rest.split_at(end_length);
        lines.push(RawLine { content, end });
    }
    while let Some(rest) = bytes.strip_suffix(b"\x1a") {
        bytes = rest;
    }
    if !bytes.is_empty() {
        lines.push(RawLine { content: bytes, end });
    }
    lines
}
