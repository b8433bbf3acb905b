//! Ctrl-C, and a request to terminate: end the running programs, remove the temporary folders, exit.
//!
//! The handler is installed at the first use of anything here, so commands that need none pay nothing.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once};
use std::{fs, io};

use super::platform::{Group, make_private, on_interrupt};
use crate::base::{Context, Result};
use crate::system::file;
use crate::system::threads::lock;

/// What shells report for a command that Ctrl-C ended.
const EXIT_CODE: i32 = 130;

static HANDLER: Once = Once::new();
static STATE: Mutex<State> =
    Mutex::new(State { is_interrupted: false, holds: 0, groups: Vec::new(), folders: Vec::new(), last_words: None });

struct State {
    is_interrupted: bool,
    holds: usize,
    groups: Vec<Group>,
    folders: Vec<PathBuf>,
    last_words: Option<Box<dyn FnOnce() + Send>>,
}

impl State {
    /// Cleans up and exits, if an interrupt is waiting. The lock stays taken until the exit, so no thread
    /// gets to report a program that we killed as crashed.
    fn exit_if_due(&mut self) {
        if self.is_interrupted && self.holds == 0 {
            self.clean_up();
            if let Some(say) = self.last_words.take() {
                say();
            }
            std::process::exit(EXIT_CODE);
        }
    }

    fn clean_up(&self) {
        self.groups.iter().for_each(Group::kill_all);
        self.folders.iter().for_each(|folder| remove(folder));
    }
}

fn state() -> MutexGuard<'static, State> {
    HANDLER.call_once(|| {
        on_interrupt(|| {
            let mut state = state();
            state.is_interrupted = true;
            state.exit_if_due();
        });
    });
    lock(&STATE)
}

/// Installs `handler` in place of ours, for a command that winds down by itself. Call this first, and
/// [`clean_up`] before exiting.
#[cfg(feature = "server")]
pub(crate) fn leave_signals_to_caller(handler: fn()) {
    HANDLER.call_once(|| on_interrupt(handler));
}

/// Ends the running programs and removes the temporary folders.
#[cfg(feature = "server")]
pub(crate) fn clean_up() {
    state().clean_up();
}

/// Cleans up as an interrupt does and exits, without waiting for anything: the caller may be in the middle of any
/// step. It returns if that cannot be done. What is left is then cleared away as after a kill.
pub(crate) fn abandon_work(exit_code: i32) {
    if let Ok(state) = STATE.try_lock()
        && state.holds == 0
    {
        state.clean_up();
        std::process::exit(exit_code);
    }
}

/// Puts off an interrupt's exit until the value is dropped. For short steps that must not stop halfway.
pub(crate) fn hold() -> Hold {
    state().holds += 1;
    Hold(())
}

#[must_use = "the exit is put off only while this lives"]
pub(crate) struct Hold(());

impl Drop for Hold {
    fn drop(&mut self) {
        let mut state = state();
        state.holds -= 1;
        state.exit_if_due();
    }
}

/// Has an interrupt call `say` before its exit, for a command whose unfinished result is of use.
/// It must start no program and make no temporary folder.
pub(crate) fn last_words(say: impl FnOnce() + Send + 'static) -> LastWords {
    state().last_words = Some(Box::new(say));
    LastWords(())
}

#[must_use = "they are said only while this lives"]
pub(crate) struct LastWords(());

impl Drop for LastWords {
    fn drop(&mut self) {
        state().last_words = None;
    }
}

/// Creates folders inside a [`TempFolder`]. It waits for an interrupt's clean-up, and so for the exit,
/// where [`fs::create_dir_all`] would bring the removed folder back.
pub(crate) fn create_folders(path: &Path) -> io::Result<()> {
    let _no_clean_up = state();
    fs::create_dir_all(path)
}

/// Writes a file inside a [`TempFolder`], with the folders on the way.
pub(crate) fn put(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), create_folders).and_then(|()| fs::write(path, bytes));
    written.context(|| format!("cannot write {}", file::name(path)))
}

/// A group of processes that an interrupt ends, for as long as this lives.
pub(super) struct Registered(Group);

impl Registered {
    pub(super) fn new(group: Group) -> Self {
        state().groups.push(group);
        Self(group)
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        state().groups.retain(|group| *group != self.0);
    }
}

/// A new folder with an absolute path, removed with its contents when dropped or on an interrupt.
/// Renaming it away keeps it.
pub(crate) struct TempFolder(PathBuf);

impl TempFolder {
    /// In the system's place for temporary files, readable by this user alone.
    pub(crate) fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        make_private(builder.prefix("odjudge-"));
        Self::create(&builder, &std::env::temp_dir())
    }

    /// Named `prefix` and some random letters.
    pub(crate) fn new_in(parent: &Path, prefix: &str) -> Result<Self> {
        Self::create(tempfile::Builder::new().prefix(prefix), parent)
    }

    fn create(builder: &tempfile::Builder, parent: &Path) -> Result<Self> {
        let _hold = hold();
        let folder =
            builder.tempdir_in(parent).context(|| format!("cannot make a folder in {}", file::name(parent)))?;
        let path = folder.keep();
        state().folders.push(path.clone());
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        remove(&self.0);
        state().folders.retain(|folder| *folder != self.0);
    }
}

/// Removes a folder. It tries again for a moment, since another thread or a dying program may still be writing there.
fn remove(folder: &Path) {
    for pause in [1, 5, 25, 100] {
        match fs::remove_dir_all(folder) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                std::thread::sleep(std::time::Duration::from_millis(pause));
            }
            _ => return,
        }
    }
}
