//! Reads the reference data, which is not part of the project. The environment variable
//! `REFERENCE_DATA` names its folder, and the tests that need it are ignored by default.

use std::fs;

use serde_json::Value;

use super::parse_json_lines;

/// The full path of a file or folder in the reference data.
pub(crate) fn path(name: &str) -> String {
    let folder = std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA is not set");
    format!("{folder}/{name}")
}

/// A file of tab-separated values.
pub(crate) struct Table {
    /// The names of the columns, from the first line.
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<String>>,
}

/// Reads a file of tab-separated values, which must have at least one row below its header.
pub(crate) fn read_table(name: &str) -> Table {
    let text = fs::read_to_string(path(name)).unwrap();
    let mut rows: Vec<Vec<String>> = Vec::new();
    for line in text.lines() {
        rows.push(line.split('\t').map(str::to_owned).collect());
    }
    assert!(rows.len() > 1, "{name} has no rows");
    let header = rows.remove(0);
    Table { header, rows }
}

/// A sample input file, and what a game must answer when it is given that file.
pub(crate) struct InputCase {
    /// The command line, starting with the game's name. `{}` stands for the file.
    pub(crate) command: String,
    /// The full path of the sample.
    pub(crate) file: String,
    /// Part of the error message, if the game must refuse the file.
    pub(crate) refusal: Option<String>,
    /// The lines of JSON that the game must print otherwise, as an array.
    pub(crate) expected: Value,
}

impl InputCase {
    /// The arguments after the game's name, with the sample's path filled in.
    pub(crate) fn args(&self) -> Vec<&str> {
        let words = self.command.split(' ').skip(1);
        words.map(|word| if word == "{}" { &self.file } else { word }).collect()
    }
}

/// The cases whose command line starts with `prefix`. There must be at least one.
pub(crate) fn input_cases(prefix: &str) -> Vec<InputCase> {
    cases_in("inputs", prefix)
}

/// Like [`input_cases`], for files that are easy to misread.
pub(crate) fn misread_cases(prefix: &str) -> Vec<InputCase> {
    cases_in("misread", prefix)
}

fn cases_in(folder: &str, prefix: &str) -> Vec<InputCase> {
    let text = fs::read_to_string(path(&format!("{folder}/expected.jsonl"))).unwrap();
    let mut cases = Vec::new();
    for case in parse_json_lines(&text) {
        let command = case["run"].as_str().unwrap();
        if command.starts_with(prefix) {
            cases.push(InputCase {
                command: command.to_owned(),
                file: path(&format!("{folder}/{}", case["file"].as_str().unwrap())),
                refusal: case["refused"].as_str().map(str::to_owned),
                expected: case["expect"].clone(),
            });
        }
    }
    assert!(!cases.is_empty(), "no case starts with {prefix:?}");
    cases
}
