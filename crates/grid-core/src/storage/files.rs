//! Ways to write a file that are safe while another copy of the program is reading it.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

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

/// Replaces a file in one step, so that a reader finds either all the old text or all the new.
pub(super) fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    write_temporary_file(path, text)?.persist(path)?;
    Ok(())
}

/// Replaces a file in one step, and first waits until the new text is on the disk, so that a power
/// cut cannot leave the file empty.
pub(super) fn replace_file_synced(path: &Path, text: &str) -> io::Result<()> {
    let temporary = write_temporary_file(path, text)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

/// Writes `text` to a new file in the same folder as `path`. Its name starts with a dot, so that it
/// is not taken for a saved game.
fn write_temporary_file(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // `File::create_new` gives the default permissions. tempfile's own would be for the owner only.
    let mut temporary = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    Ok(temporary)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_replaced_file_has_the_default_permissions_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let default_permissions = fs::metadata(&path).unwrap().permissions();

        replace_file_synced(&path, "new").unwrap();

        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions(), default_permissions);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
