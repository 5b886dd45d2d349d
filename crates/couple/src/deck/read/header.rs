//! Parses the lines at the top of a file that say how to read the rest. These are Anki's
//! `#key:value` lines and Excel's `sep=;`.

use super::markup::FieldFormat;
use crate::deck::choices;

/// What the top of a file states about its format. For most files that is nothing.
#[derive(Default)]
pub(super) struct FileHeader<'a> {
    /// How many lines the header takes.
    pub(super) line_count: usize,
    pub(super) separator: Option<u8>,
    /// True if the header has any of Anki's keys. Anki writes no title and no row of headings.
    pub(super) is_anki: bool,
    /// The columns, from 0, in which Anki puts a note's GUID, type, deck or tags.
    pub(super) metadata_columns: Vec<usize>,
    /// The column, from 0, in which Anki puts a note's tags.
    pub(super) tags_column: Option<usize>,
    pub(super) field_format: Option<FieldFormat>,
    /// The value of Anki's `#columns:`, which is the names of the columns with separators between.
    joined_column_names: &'a str,
}

impl<'a> FileHeader<'a> {
    /// Returns the header of `text`, and the text after it.
    pub(super) fn split_from(text: &'a str) -> (Self, &'a str) {
        let mut header = Self::default();
        let mut body = text;
        while let Some((line, rest)) = body.split_once('\n') {
            // A list that was copied from Markdown may start with a code fence.
            let belongs_to_header = line.trim().is_empty()
                || line.starts_with("```")
                || header.read_excel_line(line.trim_start())
                || header.read_anki_line(line.trim_start());
            if !belongs_to_header {
                break;
            }
            header.line_count += 1;
            body = rest;
        }
        (header, body)
    }

    /// Reads a line such as `sep=;`, which may be in quotes. Returns false for any other line.
    fn read_excel_line(&mut self, line: &str) -> bool {
        let Some(value) = line.trim_start_matches('"').strip_prefix("sep=") else { return false };
        let Some(first_char) = value.get(..1) else { return false };
        self.separator = parse_separator(first_char);
        true
    }

    /// Reads a line such as `#html:true`. Returns false for any line that is not one of Anki's.
    fn read_anki_line(&mut self, line: &'a str) -> bool {
        let Some(setting) = line.strip_prefix('#') else { return false };
        let Some((key, value)) = setting.split_once(':') else { return false };
        let key = key.trim().to_ascii_lowercase();
        match key.as_str() {
            "separator" => self.separator = parse_separator(value),
            "html" => {
                let is_html = value.trim().eq_ignore_ascii_case("true");
                self.field_format =
                    Some(if is_html { FieldFormat::Html } else { FieldFormat::Text });
            }
            "columns" => self.joined_column_names = value,
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let Ok(number) = value.trim().parse::<usize>() else { return false };
                if number > 0 {
                    self.metadata_columns.push(number - 1);
                    if key == "tags column" {
                        self.tags_column = Some(number - 1);
                    }
                }
            }
            // These keys matter only to Anki itself.
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ => return false,
        }
        self.is_anki = true;
        true
    }

    /// Returns the names that the header gives to the columns.
    pub(super) fn column_names(&self) -> impl Iterator<Item = &'a str> {
        let separator = self.separator.unwrap_or(b'\t');
        self.joined_column_names.split(char::from(separator))
    }
}

/// Parses a separator of one byte, which is given as itself or by one of Anki's names for it.
fn parse_separator(value: &str) -> Option<u8> {
    let value = if value.len() == 1 { value } else { value.trim() };
    if value.eq_ignore_ascii_case("colon") {
        return Some(b':');
    }
    match choices::parse_separator(value).ok()?.as_bytes() {
        &[byte] if byte != b'\n' => Some(byte),
        _ => None,
    }
}
