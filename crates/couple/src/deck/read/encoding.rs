//! Turns the bytes of a file into text, or tells the player what kind of file it is instead.
//!
//! encoding_rs does the decoding. Most files are in UTF-8 or have a byte-order mark, and chardetng
//! guesses the encoding of the others. Three kinds of file are tested for first, because chardetng
//! does not recognise them: UTF-16 without a mark, UTF-8 with a few damaged bytes, and Korean that
//! is short or stands beside Hanja or kana.

use std::borrow::Cow;

use anyhow::{Result, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use grid_core::Lang;

use crate::text;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The first bytes of workbooks and documents: Office's new and old formats, RTF, PDF and XML.
const DOCUMENT_SIGNATURES: [&[u8]; 5] =
    [ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-", b"<?xml"];

/// Returns the text of a file, with every line ended by `\n`.
pub(super) fn decode_file(bytes: &[u8], lang: Lang) -> Result<String> {
    if is_anki_package(bytes) {
        bail!(text::decks::cannot_read_anki_package(lang));
    }
    if DOCUMENT_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        bail!(text::decks::cannot_read_document(lang));
    }
    let Some(decoded) = decode(bytes) else {
        bail!(text::decks::not_text(lang));
    };
    // A power cut can leave zeros at the end of a file, and DOS ends one with Ctrl-Z.
    let contents = decoded.trim_end_matches(['\0', '\x1a', '\n', '\r']);
    let contents = contents.trim_start_matches('\u{feff}');
    if is_binary(contents.as_bytes()) {
        bail!(text::decks::not_text(lang));
    }
    Ok(normalise_line_ends(contents))
}

/// Returns true for Anki's SQLite database, and for a zip file that holds one.
fn is_anki_package(bytes: &[u8]) -> bool {
    const DATABASE_NAME: &[u8] = b"collection.anki2";
    if bytes.starts_with(ZIP_SIGNATURE) {
        return bytes.windows(DATABASE_NAME.len()).any(|window| window == DATABASE_NAME);
    }
    bytes.starts_with(b"SQLite format 3\0")
}

/// Decodes `bytes` in the first encoding that fits them, or returns `None` if they are not text.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Some((encoding, _bom_length)) = Encoding::for_bom(bytes) {
        return Some(encoding.decode_with_bom_removal(bytes).0);
    }
    if let Some(encoding) = detect_utf16_without_bom(bytes) {
        return Some(encoding.decode_without_bom_handling(bytes).0);
    }
    if let Ok(utf8) = str::from_utf8(bytes) {
        return Some(utf8.into());
    }
    if let Some(decoded) = decode_cp949(bytes).or_else(|| decode_damaged_utf8(bytes)) {
        return Some(decoded);
    }
    // Some old encodings accept any bytes at all, even those of a picture.
    if is_binary(bytes) {
        return None;
    }
    Some(guess_encoding(bytes).decode_without_bom_handling(bytes).0)
}

/// Detects UTF-16 by the zero byte that it puts beside each line end and separator.
fn detect_utf16_without_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_BYTES: usize = 2000;
    const BREAKS: &[u8] = b"\n\r\t,; ";
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let (units, _odd_byte) = sample.as_chunks::<2>();
    let breaks = sample.iter().filter(|byte| BREAKS.contains(byte)).count();
    let little = units.iter().filter(|[low, high]| *high == 0 && BREAKS.contains(low)).count();
    let big = units.iter().filter(|[high, low]| *high == 0 && BREAKS.contains(low)).count();
    if 2 * little > breaks {
        Some(UTF_16LE)
    } else if 2 * big > breaks {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Decodes `bytes` as CP949 if they have some common Hangul and hardly any damage. The Hangul must
/// be common, because a western accented letter and the letter after it can pass for rare Hangul.
fn decode_cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    const DAMAGE_LIMIT: f64 = 0.05;
    // The single letters start with A4, and the common syllables with B0 to C8.
    let has_hangul = bytes.windows(2).any(|two| matches!(two, [0xa4 | 0xb0..=0xc8, 0xa1..=0xfe]));
    if !has_hangul {
        return None;
    }
    // What encoding_rs calls EUC-KR is CP949.
    let (decoded, has_errors) = EUC_KR.decode_without_bom_handling(bytes);
    if !has_errors || damaged_share(&decoded) < DAMAGE_LIMIT { Some(decoded) } else { None }
}

/// Decodes `bytes` as UTF-8 if most of the characters beyond ASCII are undamaged.
fn decode_damaged_utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    const DAMAGE_LIMIT: f64 = 1.0 / 3.0;
    let decoded = String::from_utf8_lossy(bytes);
    if damaged_share(&decoded) < DAMAGE_LIMIT { Some(decoded) } else { None }
}

/// Returns the share of the characters beyond ASCII that could not be decoded, from 0 to 1.
fn damaged_share(decoded: &str) -> f64 {
    let damaged = decoded.matches(char::REPLACEMENT_CHARACTER).count();
    let non_ascii = decoded.chars().filter(|ch| !ch.is_ascii()).count();
    damaged as f64 / non_ascii as f64
}

/// Asks chardetng which of the encodings from before Unicode `bytes` are in.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, so it gets only a sample. Lines of pure ASCII would tell it nothing.
    const SAMPLE_BYTES: usize = 2000;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = false;
    detector.feed(&sample, is_whole_file);
    // chardetng takes a country's web domain as a hint. Without a western one, it often takes a
    // French or Portuguese list for Baltic or Central European text.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// Returns true if there is a zero among `bytes`, and more than one in 16 is a control code. Zeros
/// at the very end do not count.
fn is_binary(mut bytes: &[u8]) -> bool {
    while let Some(rest) = bytes.strip_suffix(b"\0") {
        bytes = rest;
    }
    if !bytes.contains(&0) {
        return false;
    }
    let is_control_code = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    bytes.iter().filter(is_control_code).count() > bytes.len() / 16
}

/// Replaces each `\r\n` and each lone `\r` with `\n`, and adds a `\n` after the last line.
fn normalise_line_ends(contents: &str) -> String {
    let mut result = String::with_capacity(contents.len() + 1);
    let mut rest = contents;
    while let Some((before, after)) = rest.split_once('\r') {
        result += before;
        result.push('\n');
        rest = after.strip_prefix('\n').unwrap_or(after);
    }
    result += rest;
    result.push('\n');
    result
}
