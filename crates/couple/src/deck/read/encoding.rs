//! Bytes to text, and what to tell someone whose file is not text.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use grid_core::{Lang, Words};

const ANKI: Words = [
    "Anki 꾸러미입니다. Anki의 파일 > 내보내기에서 일반 텍스트 노트(.txt)로 저장하세요",
    "this is an Anki package: in Anki choose File > Export, and 'Notes in Plain Text'",
];
const WORKBOOK: Words = [
    "통합 문서나 문서 파일입니다. 파일 > 다른 이름으로 저장에서 CSV나 텍스트로 저장하세요",
    "this is a workbook or a document: choose File > Save As, and CSV or plain text",
];
const NOT_TEXT: Words = [
    "읽을 수 있는 텍스트가 아닙니다. UTF-8 CSV로 저장하세요",
    "this is not text in UTF-8, UTF-16, CP949 or Windows-1252: save it as CSV in UTF-8",
];

/// The text of a file, with every line ended by `\n`.
pub(super) fn text(bytes: &[u8], lang: Lang) -> Result<String> {
    if let Some(advice) = advice(bytes) {
        bail!(lang.of(advice));
    }
    let text = decode(bytes).ok_or_else(|| anyhow!(lang.of(NOT_TEXT)))?;
    // A power cut can leave zeros, and DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a', '\n', '\r']).trim_start_matches('\u{feff}');
    let codes = || text.bytes().filter(|it| it.is_ascii_control() && !it.is_ascii_whitespace());
    if text.contains('\0') && codes().count() > text.len() / 16 {
        bail!(lang.of(NOT_TEXT));
    }
    let mut lines = String::with_capacity(text.len() + 1);
    for (place, part) in text.split('\r').enumerate() {
        lines += part.strip_prefix('\n').filter(|_| place > 0).unwrap_or(part);
        lines.push('\n');
    }
    Ok(lines)
}

fn advice(bytes: &[u8]) -> Option<Words> {
    const DOCUMENTS: [&[u8]; 5] =
        [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-", b"<?xml"];
    const COLLECTION: &[u8] = b"collection.anki2";
    let is_anki = bytes.starts_with(b"SQLite format 3\0")
        || (bytes.starts_with(DOCUMENTS[0])
            && bytes.windows(COLLECTION.len()).any(|it| it == COLLECTION));
    let is_document = DOCUMENTS.iter().any(|start| bytes.starts_with(start));
    is_anki.then_some(ANKI).or(is_document.then_some(WORKBOOK))
}

fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return Some(encoding.decode(bytes).0);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text.into());
    }
    // Accented letters can pass for CP949 too, but not for its common Hangul.
    let has_hangul = bytes.windows(2).any(|it| matches!(it, [0xa4 | 0xb0..=0xc8, 0xa1..=0xfe]));
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    if let Some(text) = korean.filter(|_| has_hangul) {
        return Some(text);
    }
    let damaged = String::from_utf8_lossy(bytes);
    let faults = damaged.matches(char::REPLACEMENT_CHARACTER).count();
    if damaged.chars().filter(|letter| !letter.is_ascii()).count() > 3 * faults {
        return Some(damaged);
    }
    // No western word has four accents running, but most words of other scripts would.
    let is_western = !bytes.windows(4).any(|it| it.iter().all(|&byte| byte > 0xa0));
    is_western.then(|| WINDOWS_1252.decode(bytes).0)
}

/// In UTF-16 each line's end and each separator has a zero byte beside it.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_a_break = |byte: &&u8| b"\n\r\t,; ".contains(byte);
    let start = &bytes[..bytes.len().min(2000)];
    let breaks = start.iter().filter(is_a_break).count();
    let is_mostly = |side: usize| {
        let units = start.as_chunks::<2>().0.iter().filter(|unit| unit[1 - side] == 0);
        2 * units.map(|unit| &unit[side]).filter(is_a_break).count() > breaks
    };
    is_mostly(0).then_some(UTF_16LE).or(is_mostly(1).then_some(UTF_16BE))
}
