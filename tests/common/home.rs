//! A temporary home folder, and the ways to run the game in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{Pty, parse_json_lines};
use crate::BINARY;

/// A temporary home folder, which is also the working directory of the programs that a test runs.
/// The folder is deleted when this is dropped.
pub(crate) struct Home(tempfile::TempDir);

impl Home {
    /// Creates an empty home folder.
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The path of the home folder itself.
    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// True if no file or folder has been created in the home folder.
    pub(crate) fn is_empty(&self) -> bool {
        fs::read_dir(self.path()).unwrap().next().is_none()
    }

    /// Writes a file in the home folder, and returns its full path.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path().join(name);
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    }

    /// Prepares to run `program` in this home, with none of the tester's environment variables.
    pub(crate) fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(self.path())
            .env_clear()
            .env("HOME", self.path())
            .env("PATH", "/usr/bin:/bin")
            .env("TERM", "xterm-256color")
            .env("TZ", "UTC")
            .env("LANG", "C.UTF-8");
        command
    }

    /// Starts the game in an 80×24 terminal, and waits for its first frame.
    pub(crate) fn play(&self, args: &[&str]) -> Pty {
        self.play_with_env(&[], args)
    }

    /// Like [`Home::play`], with further environment variables as pairs of name and value.
    pub(crate) fn play_with_env(&self, env: &[(&str, &str)], args: &[&str]) -> Pty {
        let mut command = self.command(BINARY, args);
        command.envs(env.iter().copied());
        let mut pty = Pty::spawn(command);
        pty.wait_until("the first frame", |pty| !pty.footer().is_empty());
        pty
    }

    /// Runs the game to its end, with no terminal and with empty standard input.
    pub(crate) fn run(&self, args: &[&str]) -> Output {
        self.run_with_input(args, "")
    }

    /// Runs the game to its end, with no terminal and with `input` as its standard input.
    pub(crate) fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut command = self.command(BINARY, args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();

        // Another thread writes the input, so that full pipes cannot block both processes.
        // The write may fail, because the game is free to exit before it has read everything.
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        std::thread::spawn(move || stdin.write_all(&input));

        let output = child.wait_with_output().unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            stdout_bytes: output.stdout,
        }
    }

    /// What `stats --json` prints: the records, and the saved games from newest to oldest.
    pub(crate) fn stats(&self) -> Value {
        self.run(&["stats", "--json"]).json()
    }

    /// The summary of the newest saved game, as `stats --json` prints it.
    pub(crate) fn latest_game(&self) -> Value {
        self.stats()["games"][0].clone()
    }

    /// The summary that `replay --check` prints for the game in `file`.
    #[track_caller]
    pub(crate) fn check_replay(&self, file: &str) -> Value {
        self.run(&["replay", file, "--check"]).json()
    }

    /// The folder in which the game saves its games. It need not exist yet.
    pub(crate) fn data_dir(&self) -> PathBuf {
        let base =
            if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
        self.path().join(base).join(env!("CARGO_PKG_NAME"))
    }

    /// The path of the game's settings file. It need not exist yet.
    pub(crate) fn settings_path(&self) -> PathBuf {
        let base = if cfg!(target_os = "macos") { "Library/Preferences" } else { ".config" };
        self.path().join(base).join(env!("CARGO_PKG_NAME")).join("settings.toml")
    }

    /// The text of the settings file, which must exist.
    pub(crate) fn read_settings(&self) -> String {
        fs::read_to_string(self.settings_path()).unwrap()
    }

    /// Writes the settings file, and creates its folder if necessary.
    pub(crate) fn write_settings(&self, contents: impl AsRef<[u8]>) {
        let path = self.settings_path();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// The paths of the saved games, sorted by name.
    pub(crate) fn saved_games(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.data_dir()) else {
            return Vec::new();
        };
        let mut paths = Vec::new();
        for entry in entries {
            let path = entry.unwrap().path();
            let is_hidden = path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
            if path.extension().is_some() && !is_hidden {
                paths.push(path);
            }
        }
        paths.sort();
        paths
    }

    /// The text of the first of [`Home::saved_games`].
    pub(crate) fn read_saved_game(&self) -> String {
        fs::read_to_string(&self.saved_games()[0]).unwrap()
    }
}

/// The result of running the game with no terminal.
#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// The standard output exactly as it was written, for binary formats.
    pub(crate) stdout_bytes: Vec<u8>,
}

impl Output {
    /// Asserts that the run succeeded, and parses each line that it printed as JSON.
    #[track_caller]
    pub(crate) fn json_lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.stderr);
        parse_json_lines(&self.stdout)
    }

    /// Asserts that the run succeeded and printed one line, and parses that line as JSON.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        let mut lines = self.json_lines();
        assert_eq!(lines.len(), 1, "{}", self.stdout);
        lines.remove(0)
    }

    /// Asserts that the run ended with `status`, and that its error message contains `cause`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.stderr.contains(cause),
            "wanted {status} and {cause:?}: {self:?}"
        );
    }
}
