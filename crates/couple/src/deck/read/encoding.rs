//! Turns the bytes of a file into text, or tells the player what kind of file it is instead.
//!
//! encoding_rs does the decoding. Most files are in UTF-8 or have a byte-order mark, and chardetng
//! guesses the encoding of the others. It does not recognise three kinds of file, so those are tested
//! for here: UTF-16 without a mark, UTF-8 with a few damaged bytes, and Korean that is short or stands
//! beside Hanja or kana.

use anyhow::{Result, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use grid_core::{Lang, locale};

use crate::deck::Doubt;
use crate::text;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The first bytes of workbooks and documents: Office's new and old formats, RTF, PDF and XML.
const DOCUMENT_SIGNATURES: [&[u8]; 5] =
    [ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-", b"<?xml"];

/// The text of a file.
pub(super) struct Decoded {
    /// Every line of it ends with `\n`.
    pub(super) text: String,
    pub(super) encoding: &'static Encoding,
    pub(super) doubt: Option<Doubt>,
}

/// An encoding, and another that is about as likely if there is one.
struct Guess {
    encoding: &'static Encoding,
    rival: Option<&'static Encoding>,
}

/// Decodes a file in the `chosen` encoding, or else in the one that it seems to have.
pub(super) fn decode_file(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
    lang: Lang,
) -> Result<Decoded> {
    if is_anki_package(bytes) {
        bail!(text::decks::cannot_read_anki_package(lang));
    }
    if DOCUMENT_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        bail!(text::decks::cannot_read_document(lang));
    }
    let guess = match chosen.or_else(|| detect_unicode(bytes)) {
        Some(encoding) => Guess { encoding, rival: None },
        // Some old encodings accept any bytes at all, even those of a picture.
        None if is_binary(bytes) => bail!(text::decks::not_text(lang)),
        None => guess_old_encoding(bytes, &locale().unwrap_or_default()),
    };
    let (decoded, encoding, _has_errors) = guess.encoding.decode(bytes);
    // A power cut can leave zeros at the end of a file, and DOS ends one with Ctrl-Z.
    let contents = decoded.trim_end_matches(['\0', '\x1a', '\n', '\r']);
    let contents = contents.trim_start_matches('\u{feff}');
    if is_binary(contents.as_bytes()) {
        bail!(text::decks::not_text(lang));
    }
    let doubt =
        guess.rival.map(|rival| Doubt::Encoding { used: encoding.name(), other: rival.name() });
    Ok(Decoded { text: normalise_line_ends(contents), encoding, doubt })
}

/// Returns true for Anki's SQLite database, and for a zip file that holds one.
fn is_anki_package(bytes: &[u8]) -> bool {
    const DATABASE_NAME: &[u8] = b"collection.anki2";
    if bytes.starts_with(ZIP_SIGNATURE) {
        return bytes.windows(DATABASE_NAME.len()).any(|window| window == DATABASE_NAME);
    }
    bytes.starts_with(b"SQLite format 3\0")
}

/// Returns the form of Unicode that `bytes` are in, if they are in one.
fn detect_unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    const DAMAGE_LIMIT: f64 = 1.0 / 3.0;
    if let Some((encoding, _bom_length)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    if let Some(encoding) = detect_utf16_without_bom(bytes) {
        return Some(encoding);
    }
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return Some(UTF_8);
    }
    let sample = sample_beyond_ascii(bytes);
    let is_damaged_utf8 = damaged_share(&String::from_utf8_lossy(&sample)) < DAMAGE_LIMIT;
    if is_damaged_utf8 && !is_korean(&sample) { Some(UTF_8) } else { None }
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

/// Returns true if `bytes` in CP949 give everyday Korean: hardly any damage, some Hangul, few rare
/// syllables, and no Hanja within a word of Hangul. Other encodings seldom pass for that.
fn is_korean(bytes: &[u8]) -> bool {
    const DAMAGE_LIMIT: f64 = 0.05;
    // What encoding_rs calls EUC-KR is CP949.
    let (decoded, _has_errors) = EUC_KR.decode_without_bom_handling(bytes);
    let is_hangul = |ch: char| matches!(ch, '가'..='힣' | 'ㄱ'..='ㅣ');
    let is_hanja = |ch: char| matches!(ch, '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}');
    let hangul: String = decoded.chars().filter(|&ch| is_hangul(ch)).collect();
    // Both bytes of a common syllable are at least A1.
    let rare_syllables = EUC_KR
        .encode(&hangul)
        .0
        .chunks(2)
        .filter(|two| two.iter().any(|&byte| byte < 0xa1))
        .count();
    let mut words = decoded.split(|ch: char| !ch.is_alphabetic());
    let has_mixed_word = words.any(|word| word.contains(is_hangul) && word.contains(is_hanja));
    !hangul.is_empty()
        && 3 * rare_syllables <= hangul.chars().count()
        && !has_mixed_word
        && damaged_share(&decoded) < DAMAGE_LIMIT
}

/// Returns the share of the characters beyond ASCII that could not be decoded, from 0 to 1.
fn damaged_share(decoded: &str) -> f64 {
    let damaged = decoded.matches(char::REPLACEMENT_CHARACTER).count();
    let non_ascii = decoded.chars().filter(|ch| !ch.is_ascii()).count();
    damaged as f64 / non_ascii as f64
}

/// Returns the first lines that are not pure ASCII. A guess from all of a file would be slow.
fn sample_beyond_ascii(bytes: &[u8]) -> Vec<u8> {
    const SAMPLE_BYTES: usize = 2000;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    lines.flatten().copied().take(SAMPLE_BYTES).collect()
}

/// Guesses which of the encodings from before Unicode `bytes` are in, for a player in `locale`.
fn guess_old_encoding(bytes: &[u8], locale: &str) -> Guess {
    /// With fewer bytes beyond ASCII than this, chardetng often takes western text for Baltic.
    const TOO_FEW_TO_GUESS: usize = 4;
    const TOO_FEW_TO_BE_SURE: usize = 12;
    const WESTERN_COUNTRY: &str = "us";

    let sample = sample_beyond_ascii(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = false;
    detector.feed(&sample, is_whole_file);
    let guess_in = |country: &str| detector.guess(Some(country.as_bytes()), Utf8Detection::Deny);
    let unhinted = detector.guess(None, Utf8Detection::Deny);
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();

    let (encoding, rival) = if unhinted == EUC_KR || is_korean(&sample) {
        let is_sure = locale.starts_with("ko") || evidence >= TOO_FEW_TO_BE_SURE;
        (EUC_KR, if is_sure { EUC_KR } else { unhinted })
    } else if let Some(country) = country_hint(locale) {
        (guess_in(&country), unhinted)
    } else if evidence < TOO_FEW_TO_GUESS {
        (guess_in(WESTERN_COUNTRY), unhinted)
    } else {
        (unhinted, guess_in(WESTERN_COUNTRY))
    };
    let rival_text = rival.decode(&sample).0;
    let gives_words = rival_text.chars().all(|ch| ch.is_ascii() || ch.is_alphabetic());
    let is_in_doubt = gives_words && rival_text != encoding.decode(&sample).0;
    Guess { encoding, rival: is_in_doubt.then_some(rival) }
}

/// Returns the country of a locale such as `pl_PL.UTF-8`. An English locale says little of the files
/// on a machine, and with Korea as a hint chardetng takes almost any text for Korean.
fn country_hint(locale: &str) -> Option<String> {
    let mut parts = locale.split(['_', '-', '.', '@']);
    if matches!(parts.next()?, "en" | "ko") {
        return None;
    }
    let country =
        parts.find(|part| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_uppercase()))?;
    Some(country.to_ascii_lowercase())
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
