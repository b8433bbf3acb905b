use std::time::Duration;

use super::*;
use crate::system::file::MIB;

const LONG: Duration = Duration::from_secs(120);
const SHORT: Duration = Duration::from_millis(300);

fn shell(script: &str) -> Job {
    Job::new("sh", ["-c", script], Limits::new(LONG, 8 * MIB))
}

fn limited(script: &str, change: impl FnOnce(&mut Limits)) -> Finished {
    let mut job = shell(script);
    change(&mut job.limits);
    run(&job).unwrap()
}

#[test]
fn a_program_gets_its_input_folder_and_environment() {
    let folder = TempFolder::new().unwrap();
    std::fs::write(folder.path().join("note"), "from a file\n").unwrap();
    std::fs::write(folder.path().join("input"), "from stdin\n").unwrap();
    let job = Job {
        stdin: Some(folder.path().join("input")),
        folder: Some(folder.path().into()),
        env: vec![("WORD".into(), "it's set".into())],
        ..shell("cat - note; echo $WORD >&2; exit 42")
    };
    let finished = run(&job).unwrap();
    assert_eq!(finished.ending, Ending::Exited(42));
    assert_eq!((&*finished.stdout, &*finished.stderr), (&b"from stdin\nfrom a file\n"[..], &b"it's set\n"[..]));

    let shown = Job { stdin: Some(folder.path().join("note")), ..job }.shell_command();
    let again = run(&shell(&shown)).unwrap();
    assert_eq!((&*again.stdout, &*again.stderr), (&b"from a file\nfrom a file\n"[..], &b"it's set\n"[..]));
}

#[test]
fn full_pipes_never_deadlock() {
    let input = vec![b'7'; 3 * MIB as usize];
    let folder = TempFolder::new().unwrap();
    std::fs::write(folder.path().join("input"), &input).unwrap();
    let fed = |script| run(&Job { stdin: Some(folder.path().join("input")), ..shell(script) }).unwrap();
    assert_eq!(fed("cat").stdout, input);
    assert_eq!(fed("true").ending, Ending::Exited(0));

    let loud = fed("echo first >&2; head -c 1048576 /dev/zero >&2; head -c 1048576 /dev/zero; echo '\nlast' >&2");
    assert_eq!((loud.ending, loud.stdout.len()), (Ending::Exited(0), MIB as usize));
    assert!(loud.stderr.starts_with(b"first\n") && loud.stderr.len() < 70_000);
    assert_eq!(loud.stderr_tail(1), "last");
}

#[test]
fn threads_do_not_mix_their_programs_up() {
    std::thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || {
                for round in 0..10 {
                    let text = format!("{thread} {round}");
                    let finished = run(&shell(&format!("printf '{text}'"))).unwrap();
                    assert_eq!((finished.ending, &*finished.stdout), (Ending::Exited(0), text.as_bytes()));
                }
            });
        }
    });
}

#[test]
fn endless_printing_is_stopped_wherever_it_goes() {
    for script in ["yes", "yes >&2", "yes > file"] {
        let folder = TempFolder::new().unwrap();
        let mut job = Job { folder: Some(folder.path().into()), scratch: Some(folder.path().into()), ..shell(script) };
        job.limits.scratch = Some(8 * MIB);
        let finished = run(&job).unwrap();
        assert_eq!(finished.ending, Ending::OutputLimit(8 * MIB), "{script}");
        assert!(finished.stdout.len() as u64 <= 8 * MIB);
    }
}

#[test]
fn the_output_limit_is_exact() {
    assert_eq!(limited("printf 12345", |limits| limits.output = 5).ending, Ending::Exited(0));
    assert_eq!(limited("printf 123456", |limits| limits.output = 5).ending, Ending::OutputLimit(5));
}

#[test]
fn cpu_time_and_wall_time_are_limited_apart() {
    assert_eq!(limited("sleep 100", |limits| limits.wall = SHORT).ending, Ending::WallLimit(SHORT));
    assert_eq!(limited("exec >&- 2>&-; sleep 100", |limits| limits.wall = SHORT).ending, Ending::WallLimit(SHORT));
    assert_eq!(limited("sleep 0.4", |limits| limits.cpu = Some(SHORT)).ending, Ending::Exited(0));
}

#[test]
fn a_crash_is_not_hidden_by_a_child_that_holds_the_pipe() {
    assert_eq!(run(&shell("sleep 1000 & exit 3")).unwrap().ending, Ending::Exited(3));
    assert!(run(&shell("kill -FPE $$")).unwrap().ending.to_string().contains("division by zero"));
}

#[test]
fn a_missing_program_is_an_error_that_names_it() {
    let error = run(&Job::new("no-such-program", ["x"], Limits::new(LONG, 1))).err().unwrap();
    assert!(error.to_string().starts_with("cannot run no-such-program: "), "{error}");
    assert_eq!(find_program("no-such-program"), None);
    assert!(find_program("sh").unwrap().is_absolute());
}

#[test]
fn a_temporary_folder_goes_with_its_contents() {
    let folder = TempFolder::new().unwrap();
    let script = folder.path().join("script");
    std::fs::write(&script, "#!/bin/sh\necho $1").unwrap();
    assert!(!is_executable(&script));
    make_executable(&script).unwrap();
    assert_eq!(run(&Job::new(&script, ["hello"], Limits::new(LONG, 100))).unwrap().stdout, b"hello\n");
    let path = folder.path().to_owned();
    drop(folder);
    assert!(!path.exists());
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    /// The shell holds a string of this many bytes.
    fn holding(bytes: u64) -> String {
        format!("x=$(head -c {bytes} /dev/zero | tr '\\0' x)")
    }

    fn assert_dies(printed_id: &[u8]) {
        let id: u32 = String::from_utf8_lossy(printed_id).trim().parse().unwrap();
        let is_dead = || std::fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z"));
        let mut waits = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
        assert!(waits.any(|_| is_dead()), "process {id} is left");
    }

    #[test]
    fn no_process_is_left() {
        let wall = Duration::from_secs(2);
        std::thread::scope(|scope| {
            for (script, ending) in [
                ("sleep 100 & echo $!", Ending::OutputHeldOpen(wall)),
                ("setsid sleep 100 & echo $!", Ending::OutputHeldOpen(wall)),
                ("setsid sleep 100 >/dev/null & echo $!; wait", Ending::WallLimit(wall)),
                ("sleep 100 >/dev/null & echo $!", Ending::Exited(0)),
            ] {
                scope.spawn(move || {
                    let finished = limited(script, |limits| limits.wall = wall);
                    assert_eq!(finished.ending, ending, "{script}");
                    assert_dies(&finished.stdout);
                });
            }
        });
    }

    #[test]
    fn a_child_process_counts_towards_the_limits() {
        let busy = limited("(while :; do :; done); true", |limits| limits.cpu = Some(SHORT));
        assert_eq!(busy.ending, Ending::CpuLimit(SHORT));
        assert!(busy.usage.cpu > SHORT);

        let script = format!("({}; sleep 100; true); true", holding(20 * MIB));
        assert_eq!(limited(&script, |limits| limits.memory = Some(16 * MIB)).ending, Ending::MemoryLimit(16 * MIB));
    }

    #[test]
    fn our_own_memory_is_not_charged_to_the_program() {
        let held = std::hint::black_box(vec![1u8; 400 * MIB as usize]);
        let peak_of = |script: &str| limited(script, |limits| limits.memory = Some(100 * MIB)).usage.peak_memory_bytes;
        let peak = peak_of(&format!("{}; sleep 0.3; true", holding(MIB))).unwrap();
        assert!((MIB..8 * MIB).contains(&peak), "{peak}");
        for _ in 0..50 {
            assert!(peak_of("true") < Some(8 * MIB));
        }
        drop(held);
    }
}
