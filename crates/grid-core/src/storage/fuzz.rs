//! The fuzzer's entry points for the files that every game keeps. None may panic, whatever the bytes.

use std::fs;

use anyhow::Result;

use super::play_log::PlayLog;
use super::{SettingsChange, SettingsFile, Store};
use crate::input::{ActionId, Control, Key};
use crate::options::common_settings;

/// Reads a settings file. If it is sound, it must still be so after a change, and hold that change.
pub fn settings(bytes: &[u8]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = SettingsFile {
        path: folder.path().join("settings.toml"),
        settings: common_settings::ALL.to_vec(),
        options: &common_settings::ALL,
        controls: vec![Control::for_action(
            ActionId::new("undo"),
            &[Key::Char('u')],
            ["무르기", "undo"],
        )],
    };
    fs::write(&file.path, bytes)?;
    if file.read().error.is_some() {
        return Ok(());
    }
    file.write(&SettingsChange::Setting { name: "lang", value: "ko".to_owned() })?;
    file.write(&SettingsChange::ResetKeys)?;
    let changed = file.read();
    assert!(changed.error.is_none(), "{:?}", changed.error);
    assert_eq!(changed.values.get("lang"), Some("ko"));
    Ok(())
}

/// Reads the bytes as the progress in lessons, the boards that were seen, and the order of play.
pub fn logs(bytes: &[u8]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("lessons"))?;
    for name in ["lessons/progress.txt", ".seen", ".played"] {
        fs::write(folder.path().join(name), bytes)?;
    }
    let store = Store { folder: Some(folder.path().to_owned()), ..Store::default() };
    store.attempts();
    store.sightings();
    PlayLog::read(folder.path());
    Ok(())
}
