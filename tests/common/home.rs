use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::Pty;
use crate::BINARY;

/// A temporary home folder, which is also where programs run.
pub(crate) struct Home(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) status: i32,
    pub(crate) bytes: Vec<u8>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, and returns its path.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path().join(name);
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    }

    pub(crate) fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.path()).env_clear().env("HOME", self.path());
        command.envs([("PATH", "/usr/bin:/bin"), ("TERM", "xterm-256color"), ("LANG", "C.UTF-8")]);
        command
    }

    /// Starts the game in an 80×24 terminal, and waits for its first frame.
    pub(crate) fn play(&self, args: &[&str]) -> Pty {
        self.play_with(&[], args)
    }

    pub(crate) fn play_with(&self, env: &[(&str, &str)], args: &[&str]) -> Pty {
        let mut command = self.command(BINARY, args);
        command.envs(env.iter().copied());
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait("the first frame", |pty| !pty.row(23).is_empty());
        pty
    }

    /// Runs the game with no terminal.
    pub(crate) fn run(&self, args: &[&str]) -> Output {
        self.feed(args, "")
    }

    pub(crate) fn feed(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut command = self.command(BINARY, args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
            bytes: output.stdout,
        }
    }

    pub(crate) fn stats(&self) -> Value {
        self.run(&["stats", "--json"]).json()
    }

    /// Where the game keeps its files.
    pub(crate) fn data(&self) -> PathBuf {
        let data =
            if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
        self.path().join(data).join(Path::new(BINARY).file_name().unwrap())
    }

    /// The settings file, which need not be there.
    pub(crate) fn settings(&self) -> PathBuf {
        let config = if cfg!(target_os = "macos") { "Library/Preferences" } else { ".config" };
        self.path().join(config).join(Path::new(BINARY).file_name().unwrap()).join("settings.toml")
    }

    pub(crate) fn write_settings(&self, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.settings().parent().unwrap()).unwrap();
        fs::write(self.settings(), contents).unwrap();
    }

    pub(crate) fn saved_games(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(self.data()).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some()).collect();
        paths.sort();
        paths
    }
}

impl Output {
    /// Each line of a successful run.
    #[track_caller]
    pub(crate) fn json_lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        let [object] = self.json_lines().try_into().unwrap();
        object
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.stderr.contains(cause),
            "wanted {status} and {cause:?}: {self:?}"
        );
    }
}
