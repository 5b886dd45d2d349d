//! Converts between text and the bytes of a file, in UTF-8 or UTF-16.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Detects the encoding of input from its first bytes, of which a pipe may have sent only one.
    ///
    /// UTF-16 shows in the first byte of its byte-order mark, which UTF-8 never has. Without a
    /// mark, it shows in the zero byte of a first character that is ASCII.
    pub(crate) fn of(start: &[u8]) -> Self {
        match start {
            [0xff, ..] | [1..=255, 0, ..] => Self::Utf16Le,
            [0xfe, ..] | [0, 1..=255, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// Decodes `bytes`, with U+FFFD for invalid ones. A byte-order mark is kept. Half of a UTF-16
    /// code unit at the end is dropped.
    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        let whole_units = &bytes[..bytes.len() / 2 * 2];
        let (text, _had_errors) = match self {
            Self::Utf8 => UTF_8.decode_without_bom_handling(bytes),
            Self::Utf16Le => UTF_16LE.decode_without_bom_handling(whole_units),
            Self::Utf16Be => UTF_16BE.decode_without_bom_handling(whole_units),
        };
        text.into_owned()
    }

    /// Encodes `text` without adding a byte-order mark. encoding_rs has no encoder for UTF-16.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
