//! Pyodide, which is Python for browsers. It is larger than all of odjudge, so it is fetched only for a site that needs it.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use flate2::read::GzDecoder;

use super::folder::Folder;
use crate::base::{Context, Error, Result, fail};
use crate::system::file::{self, MIB};
use crate::system::process::TempFolder;
use crate::system::{cache, process};

const VERSION: &str = "314.0.8";
/// BLAKE3 of that version's archive.
const HASH: &str = "33f373118830fdb9a76edf10c8fa2bddd97915c130c730b3b9e6023e695820c6";
/// Each with its name in the site: some web servers do not know that `.mjs` is JavaScript.
const FILES: [(&str, &str); 4] = [
    ("pyodide.mjs", "pyodide.js"),
    ("pyodide.asm.mjs", "pyodide.asm.js"),
    ("pyodide.asm.wasm", "pyodide.asm.wasm"),
    ("python_stdlib.zip", "python_stdlib.zip"),
];
const LOCK_FILE: &str = "pyodide-lock.json";
const NOTICE: &str = "This is Pyodide (https://pyodide.org), under the Mozilla Public License 2.0, with CPython, under the \
    Python Software Foundation License. Its source is at https://github.com/pyodide/pyodide.\n";
const MAX_BYTES: u64 = 256 * MIB;

/// Adds it to the site, and returns the address of its folder. `given` is its npm package, packed or not.
pub(super) fn ship(folder: &Folder, given: Option<&Path>) -> Result<String> {
    let advice = || {
        format!(
            "a judge or a picture in Python needs Pyodide; install npm, or get the npm package pyodide@{VERSION} \
             and name it with --pyodide"
        )
    };
    let path = given.map_or_else(|| fetched().context(advice), |path| Ok(path.to_owned()))?;
    let mut unpacked = if path.is_dir() { BTreeMap::new() } else { unpack(&path).context(|| file::name(&path))? };
    // With its version, so that no browser's cache mixes two.
    let place = format!("pyodide-{VERSION}");
    for (name, in_site) in FILES.into_iter().chain([(LOCK_FILE, LOCK_FILE)]) {
        let Some(bytes) = unpacked.remove(name).or_else(|| std::fs::read(path.join(name)).ok()) else {
            fail!("{} is not the npm package pyodide@{VERSION}: it has no {name}", file::name(&path));
        };
        folder.add(&format!("{place}/{in_site}"), bytes)?;
    }
    Ok(folder.add(&format!("{place}/NOTICE.txt"), NOTICE)?.replace("NOTICE.txt", ""))
}

/// The archive in the cache. npm brings it there, since that knows the user's registry and proxy.
fn fetched() -> Result<PathBuf> {
    let name = format!("pyodide-{VERSION}.tgz");
    let fetch = |home: &Path| {
        let npm =
            ["npm.cmd", "npm"].into_iter().find_map(process::find_program).ok_or(Error::new("npm is not installed"))?;
        let (mut command, empty) = (Command::new(npm), TempFolder::new()?);
        command.args(["pack", "--ignore-scripts", "--loglevel=error", &format!("pyodide@{VERSION}")]);
        let ended = command.current_dir(empty.path()).stdin(Stdio::null()).output().context(|| "cannot start npm")?;
        if !ended.status.success() {
            fail!("npm failed:\n{}", String::from_utf8_lossy(&ended.stderr).trim_end());
        }
        let archive = file::read(&empty.path().join(&name), MAX_BYTES)?;
        if blake3::hash(&archive).to_hex().as_str() != HASH {
            fail!("npm brought another {name} than the one that odjudge was tested with");
        }
        process::interrupt::put(&home.join(&name), &*archive)
    };
    Ok(cache::package(&cache::Key::new("pyodide").with(HASH), fetch)?.join(&name))
}

/// The files of a `.tgz`, by their names.
fn unpack(path: &Path) -> std::io::Result<BTreeMap<String, Vec<u8>>> {
    let (mut archive, mut files) =
        (tar::Archive::new(GzDecoder::new(std::fs::File::open(path)?).take(MAX_BYTES)), BTreeMap::new());
    for entry in archive.entries()? {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        files.insert(entry.path()?.file_name().unwrap_or_default().display().to_string(), bytes);
    }
    Ok(files)
}
