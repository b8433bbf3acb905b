//! Finding an installed program by its name.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use super::ending::Ending;
use super::job::{Job, Limits};
use super::platform::{PYTHON_NAMES, is_executable};
use super::start::run;
use crate::system::file::MIB;
use crate::system::threads::lock;

/// Where on `PATH` a program of this name is. On Windows `.exe` may be left out.
/// For `python` and `python3`, Python under another name will do.
pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    if is_python(name) { python_named(name).or_else(find_python) } else { on_path(name).next() }
}

/// Whether this is one of Python's two usual names, of which a machine often has only one.
pub(crate) fn is_python(name: &str) -> bool {
    ["python", "python3"].contains(&name.strip_suffix(EXE_SUFFIX).unwrap_or(name))
}

/// Python, under any name that it has on this platform.
pub(crate) fn find_python() -> Option<PathBuf> {
    PYTHON_NAMES.iter().find_map(|name| python_named(name))
}

/// Each candidate is asked, since a version manager's `python2` may lead nowhere.
pub(crate) fn find_python_2() -> Option<PathBuf> {
    static FOUND: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let question = ["-c", "import sys; assert sys.version_info[0] == 2; sys.stdout.write(sys.executable)"];
        ["python2", "python2.7", "pypy", "python"].into_iter().flat_map(on_path).find_map(|found| {
            let answer = run(&Job::new(found, question, Limits::new(Duration::from_secs(60), MIB))).ok()?;
            (answer.ending == Ending::Exited(0)).then(|| PathBuf::from(&*String::from_utf8_lossy(&answer.stdout)))
        })
    });
    FOUND.clone()
}

fn python_named(name: &str) -> Option<PathBuf> {
    on_path(name).find_map(|found| if cfg!(windows) { interpreter_behind(&found) } else { Some(found) })
}

/// The Python 3 that `launcher` starts, if any. Windows comes with a `python.exe` that only advertises
/// the Microsoft Store, and `py.exe` may follow a script's shebang to that one.
pub(crate) fn interpreter_behind(launcher: &Path) -> Option<PathBuf> {
    static ANSWERS: Mutex<BTreeMap<PathBuf, Option<PathBuf>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let question = ["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"];
        let answer = run(&Job::new(launcher, question, Limits::new(Duration::from_secs(60), MIB))).ok()?;
        let path = PathBuf::from(&*String::from_utf8_lossy(&answer.stdout));
        (answer.ending == Ending::Exited(0)).then(|| if is_executable(&path) { path } else { launcher.to_owned() })
    };
    lock(&ANSWERS).entry(launcher.to_owned()).or_insert_with(ask).clone()
}

fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    let names = [format!("{name}{EXE_SUFFIX}"), name.to_owned()];
    let folders = Vec::from_iter(std::env::var_os("PATH").iter().flat_map(std::env::split_paths));
    let candidates = folders.into_iter().flat_map(move |folder| names.each_ref().map(|name| folder.join(name)));
    candidates.filter(|candidate| is_executable(candidate)).filter_map(|found| std::path::absolute(found).ok())
}
