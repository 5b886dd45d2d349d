//! Ways to write a file that are safe while another copy of the program is reading it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Adds a line to the end of a file, which is created if it is missing.
pub(super) fn append_line(path: &Path, line: &str) -> io::Result<()> {
    // Writing to a named pipe could block for ever.
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut file = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    let mut text = format!("{line}\n");
    // A crash or an editor may have left the last line without its ending.
    if last_byte(&mut file).is_some_and(|byte| byte != b'\n') {
        text.insert(0, '\n');
    }
    file.write_all(text.as_bytes())
}

/// The last byte of `file`, or `None` if the file is empty or cannot be read.
fn last_byte(file: &mut File) -> Option<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::End(-1)).ok()?;
    file.read_exact(&mut byte).ok()?;
    Some(byte[0])
}

/// Replaces a cache in one step, so that a reader finds either all the old text or all the new.
pub(super) fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let mut temporary = temporary_file_beside(path)?;
    temporary.write_all(text.as_bytes())?;
    temporary.persist(path)?;
    Ok(())
}

/// Writes the file at `path` with `write`, and replaces what was there only if all of that succeeds.
///
/// The file keeps its permissions, and a symbolic link to it stays a link. A device or a pipe cannot
/// be replaced, so it is written to directly.
pub fn write_whole_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_buffered(&File::create(path).with_context(cannot_write)?, write);
    }

    let target = follow_links(path).with_context(cannot_write)?;
    let temporary = temporary_file_beside(&target).with_context(cannot_write)?;
    if let Some(old) = old {
        ensure!(!old.permissions().readonly(), "{} is read-only", path.display());
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    write_buffered(temporary.as_file(), write)?;
    // Without this, a power cut could leave the file empty.
    temporary.as_file().sync_all().with_context(cannot_write)?;
    temporary.persist(&target).with_context(cannot_write)?;
    Ok(())
}

fn write_buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    Ok(writer.flush()?)
}

/// Returns the path that `path` leads to through symbolic links. It need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// Creates a file in the same folder as `path`. Its name starts with a dot, so that it is not taken
/// for a saved game.
fn temporary_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // `File::create_new` gives the default permissions. tempfile's own would be for the owner only.
    tempfile::Builder::new().prefix(".draft-").make_in(folder, |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all_and_nothing_is_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();

        let result = write_whole_file(&path, |file| {
            file.write_all(&[b'x'; 100_000])?;
            anyhow::bail!("the rest cannot be made")
        });
        assert!(result.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");

        write_whole_file(&path, |file| Ok(file.write_all(b"new")?)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
