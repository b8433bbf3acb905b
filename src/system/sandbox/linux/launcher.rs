//! Starting a confined program about as fast as any other.
//!
//! Installing a seccomp filter is slow, so a launcher thread installs it once, and its children inherit it. The
//! launcher stays outside Landlock's rules, or a program could signal it and so end odjudge. Each child enters them
//! by itself. The standard library would `fork` for that, at a cost that grows with our memory, so the child borrows
//! our memory until its `exec`, as under `posix_spawn`.

#![expect(unsafe_code, reason = "the standard library runs code in a child only after a fork")]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{env, io, ptr, thread};

use landlock::{AccessFs, PathBeneath, RulesetCreated, RulesetCreatedAttr};
use rustix::fs::{Mode, OFlags};

use super::filter::Filter;

const CHILD_STACK_BYTES: usize = 256 << 10;

/// One start, with everything allocated beforehand.
struct Request {
    /// The program first.
    words: Vec<CString>,
    variables: Vec<CString>,
    folder: CString,
    streams: [OwnedFd; 3],
    ruleset: RulesetCreated,
}

/// The way to a launcher thread, which ends when this is dropped.
struct Launcher {
    requests: Sender<Request>,
    replies: Receiver<io::Result<i32>>,
}

thread_local! {
    /// Each thread has launchers of its own, so that no start waits for another.
    static LAUNCHERS: RefCell<BTreeMap<Filter, Launcher>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) fn spawn(
    command: &Command,
    streams: [OwnedFd; 3],
    ruleset: RulesetCreated,
    filter: Filter,
) -> io::Result<i32> {
    let text = |word: &OsStr| CString::new(word.as_bytes());
    let variable = |name: &OsStr, value: &OsStr| CString::new([name.as_bytes(), b"=", value.as_bytes()].concat());
    let inherited = env::vars_os().filter(|(name, _)| command.get_envs().all(|(changed, _)| changed != name));
    let added = command.get_envs().filter_map(|(name, value)| Some(variable(name, value?)));
    let request = Request {
        words: [command.get_program()].into_iter().chain(command.get_args()).map(text).collect::<Result<_, _>>()?,
        variables: inherited.map(|(name, value)| variable(&name, &value)).chain(added).collect::<Result<_, _>>()?,
        folder: text(command.get_current_dir().map_or(".".as_ref(), |folder| folder.as_os_str()))?,
        streams,
        ruleset,
    };
    LAUNCHERS.with_borrow_mut(|launchers| {
        let launcher = match launchers.entry(filter) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Launcher::new(filter)?),
        };
        launcher.requests.send(request).map_err(|_| io::ErrorKind::BrokenPipe)?;
        launcher.replies.recv().map_err(io::Error::other)?
    })
}

impl Launcher {
    fn new(filter: Filter) -> io::Result<Self> {
        let program = filter.compile().map_err(io::Error::other)?;
        let ((requests, inbox), (outbox, replies)) = (channel::<Request>(), channel());
        thread::Builder::new().name("launcher".to_owned()).spawn(move || {
            let confined =
                drop_capabilities().and_then(|()| seccompiler::apply_filter(&program).map_err(io::Error::other));
            let mut stack = vec![0u128; CHILD_STACK_BYTES / size_of::<u128>()];
            for request in inbox {
                let started = match &confined {
                    Ok(()) => start(&request, &mut stack),
                    Err(error) => {
                        Err(io::Error::other(format!("the sandbox failed (--no-sandbox turns it off): {error}")))
                    }
                };
                // It holds the pipes' other ends, which must be closed by the time the caller reads.
                drop(request);
                let _ = outbox.send(started);
            }
        })?;
        Ok(Self { requests, replies })
    }
}

/// Takes root's powers from this thread and its children, except that of reading other users' files: in a container
/// the contest often belongs to one.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_OVERRIDE: u32 = 1 << 1;
    let (mut header, mut sets) = ([VERSION_3, 0], [0u32; 6]);
    // SAFETY: the kernel reads a header of two words, and writes two sets of three.
    check(unsafe { libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()) } as c_int)?;
    let kept = [sets[0] & DAC_OVERRIDE, sets[1] & DAC_OVERRIDE, 0, 0, 0, 0];
    // SAFETY: as above, but it only reads the sets.
    check(unsafe { libc::syscall(libc::SYS_capset, header.as_mut_ptr(), kept.as_ptr()) } as c_int).map(drop)
}

/// What the child gets from the launcher, and where it leaves the cause of a failure.
struct Shared<'a> {
    request: &'a Request,
    words: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    failure: Option<io::Error>,
}

fn start(request: &Request, stack: &mut [u128]) -> io::Result<i32> {
    extern "C" fn child(shared: *mut c_void) -> c_int {
        // SAFETY: it points to the `Shared` below, whose thread sleeps until we exec or exit.
        let shared = unsafe { &mut *shared.cast::<Shared>() };
        let Err(error) = become_program(shared);
        shared.failure = Some(error);
        127
    }

    let pointers = |texts: &[CString]| texts.iter().map(|text| text.as_ptr()).chain([ptr::null()]).collect();
    let (words, variables) = (pointers(&request.words), pointers(&request.variables));
    let mut shared = Shared { request, words, variables, failure: None };
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has an aligned stack of its own, and this thread sleeps while the child uses `shared`.
    let id =
        check(unsafe { libc::clone(child, stack.as_mut_ptr_range().end.cast(), flags, (&raw mut shared).cast()) })?;
    let Some(failure) = shared.failure else { return Ok(id) };
    // SAFETY: a null pointer asks for no status.
    unsafe { libc::waitpid(id, ptr::null_mut(), 0) };
    Err(failure)
}

/// Runs in the child, on our memory, so it allocates nothing and takes no lock.
fn become_program(shared: &Shared) -> io::Result<std::convert::Infallible> {
    let Request { streams, folder, ruleset, .. } = shared.request;
    // SAFETY: these calls change only the child's own state, and `folder` is a live C string.
    unsafe {
        check(libc::setpgid(0, 0))?;
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        for (stream, number) in streams.iter().zip(0..) {
            check(libc::dup2(stream.as_raw_fd(), number))?;
        }
        // A file that our own parent has left open may be the seed's.
        check(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) as c_int)?;
        check(libc::chdir(folder.as_ptr()))?;
    }
    let mut ruleset = ruleset.try_clone()?;
    // Runtimes and sanitizers read their own maps there.
    if let Ok(own) = rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
        let rule = PathBeneath::new(own, AccessFs::ReadFile | AccessFs::ReadDir);
        ruleset = ruleset.add_rule(rule).map_err(|_| io::Error::last_os_error())?;
    }
    ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
    // SAFETY: both lists hold live C strings, and end with a null pointer.
    unsafe { libc::execvpe(shared.words[0], shared.words.as_ptr(), shared.variables.as_ptr()) };
    Err(io::Error::last_os_error())
}

fn check(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
