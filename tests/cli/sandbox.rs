//! The sandbox. Each refusal is tried by a program on files, listeners and processes that the test sets up, and the
//! same program succeeds with `--no-sandbox`. These tests need Linux 6.12 or later.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Folder, Ran};

const SEED: &str = "the-contests-own-secret";
const ADVICE: &str = "the sandbox may be the cause: `readable` in tasks.toml grants a folder";
const PARTS: &str = "generator = 'gen.sh'\nreference = 'solve.sh'";

/// A contest in `c`, whose programs lie beside its secrets, and `outside/file` next to it.
struct Contest(Folder);

impl Contest {
    fn new() -> Self {
        let folder = Folder::new();
        folder.write("c/secret.seed", SEED).write("c/gen.sh", "echo 21").write("c/solve.sh", "echo 42");
        folder.write("outside/file", "7\n").write("c/data/1.txt", "data");
        let contest = Self(folder);
        contest.configure("", PARTS);
        contest
    }

    fn configure(&self, top: &str, task: &str) -> &Self {
        let text =
            format!("seed_file = 'secret.seed'\n{top}\n[[task]]\nid = 't'\n{task}\nsubtask = [{{ points = 1 }}]");
        self.write("tasks.toml", &text)
    }

    /// `ROOT` in the text stands for the folder above the contest.
    fn write(&self, name: &str, text: &str) -> &Self {
        self.0.write(format!("c/{name}"), text.replace("ROOT/", &self.0.path("").to_string_lossy()));
        self
    }

    /// The cache lies in the contest's folder too.
    fn command(&self, line: &str) -> Command {
        let mut command = self.0.command(shlex::split(line).unwrap());
        command.current_dir(self.0.path("c")).env("ODJUDGE_CACHE", self.0.path("c/cache"));
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), b"")
    }

    /// Those of the Python statements that succeed in `probe.py`, which is started by `line`.
    fn successes<'a>(&self, attempts: &[&'a str], line: &str, adjust: impl Fn(&mut Command)) -> Vec<&'a str> {
        let probe = format!(
            "import ctypes, glob, os, resource, socket, subprocess, sys, tempfile, threading\n\
             def succeeds(code):\n    try: exec(code, globals())\n    except (OSError, AssertionError): return '0'\n    return '1'\n\
             sys.exit('got ' + ''.join(map(succeeds, {attempts:?})) + '.')"
        );
        let mut command = self.write("probe.py", &probe).command(line);
        adjust(&mut command);
        let ran = Ran::of(&mut command, b"");
        let said = format!("{}{}", ran.stdout, ran.stderr);
        let results = said.split_once("got ").and_then(|(_, rest)| rest.split_once('.')).expect(&said).0;
        assert_eq!(results.len(), attempts.len(), "{said}");
        attempts.iter().zip(results.chars()).filter(|(_, result)| *result == '1').map(|(code, _)| *code).collect()
    }

    /// Both as the task's generator and as a contestant's source, only the `allowed` attempts succeed. Then all do,
    /// with the sandbox off.
    #[track_caller]
    fn assert_refuses(&self, allowed: &[&str], refused: &[&str], options: &str, adjust: impl Fn(&mut Command)) {
        let all = [allowed, refused].concat();
        self.configure("", PARTS);
        assert_eq!(self.successes(&all, &format!("{options} run t -- probe.py"), &adjust), allowed);
        self.configure("", "generator = 'probe.py'\nreference = 'solve.sh'");
        assert_eq!(self.successes(&all, &format!("{options} input t 1"), &adjust), allowed);
        assert_eq!(self.successes(&all, &format!("{options} --no-sandbox input t 1"), &adjust), all);
    }

    fn assert_cache_lacks_the_seed(&self) {
        let files = walkdir::WalkDir::new(self.0.path("c/cache")).into_iter().map(Result::unwrap);
        let files = Vec::from_iter(files.filter(|entry| entry.path().is_file()));
        assert!(!files.is_empty());
        for file in files {
            assert!(!String::from_utf8_lossy(&fs::read(file.path()).unwrap()).contains(SEED), "{file:?}");
        }
    }
}

fn reads(paths: &str) -> Vec<String> {
    paths.split_whitespace().map(|path| format!("open(glob.glob('ROOT/{path}')[0], 'rb').read(1)")).collect()
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

#[test]
fn secrets_in_a_programs_own_folder_and_all_other_files_are_refused() {
    let contest = Contest::new();
    contest.write("roster.csv", "contestant\nAnna\n").write("gen.sh", "echo $2");
    for options in ["--out tests --seed old", "--out tests", "--out data/set", "--out class --roster roster.csv"] {
        contest.run(&format!("generate {options}")).exits(0);
    }
    let database = format!("SQLite format 3\0{}", " ".repeat(4096 - 16));
    contest.write("named", "").write("odjudge.db", "").write("odjudge.db-wal", "").write("data/renamed", &database);
    contest.write("handout/t/01.in", "").write("class/roster.csv", "").write(".git/config", "").write("other", SEED);
    fs::hard_link(contest.0.path("c/other"), contest.0.path("c/data/hard")).unwrap();
    symlink("secret.seed", contest.0.path("c/to-seed")).unwrap();
    symlink("../outside", contest.0.path("c/to-outside")).unwrap();
    let refused = reads(
        "c/secret.seed c/other c/data/hard c/to-seed c/odjudge.db c/named c/odjudge.db-wal c/data/renamed c/tests/t/01.ans \
         c/tests/manifest.toml c/tests.replaced/*/t/01.ans c/data/set/t/01.ans c/class/*/t/01.ans c/class/roster.csv \
         c/handout/t/01.in c/cache/*/results/* c/.git/config outside/file c/to-outside/file",
    );
    contest.assert_refuses(&borrowed(&reads("c/data/1.txt")), &borrowed(&refused), "--seed-file other", |command| {
        command.env("ODJUDGE_DATABASE", "sqlite://named");
    });
}

#[test]
fn a_contest_in_the_home_folder_or_a_toolchains_keeps_its_secrets() {
    let (allowed, refused) = (reads("c/roster.txt"), reads("c/secret.seed c/tests/t/01.ans"));
    for (variable, folder) in [("TMPDIR", "c"), ("TMPDIR", ""), ("HOME", "c"), ("PYTHONPATH", "c"), ("JAVA_HOME", "")] {
        let contest = Contest::new();
        contest.write("roster.txt", "").run("generate --out tests").exits(0);
        contest.assert_refuses(&borrowed(&allowed), &borrowed(&refused), "", |command| {
            command.env(variable, contest.0.path(folder));
        });
    }
}

#[test]
fn a_set_that_was_generated_among_the_sources_is_refused() {
    let contest = Contest::new();
    contest.run("generate --out .").exits(0);
    contest.assert_refuses(&borrowed(&reads("c/data/1.txt")), &borrowed(&reads("c/t/01.ans")), "", |_| {});
}

#[test]
fn a_contestants_source_gets_nothing_of_the_task_but_its_include() {
    let contest = Contest::new();
    contest.write("sample.in", "1").write("sample.ans", "42").write("how.md", "").write("../lib/n.h", "#define N 42");
    let task = format!("{PARTS}\nsamples = 'sample.in'\neditorial = 'how.md'\nreadable = '../outside'");
    contest.configure("include = '../lib'", &task);
    let attempts = reads("lib/n.h c/sample.in c/solve.sh c/gen.sh c/sample.ans c/how.md outside/file");
    let attempts = borrowed(&attempts);
    assert_eq!(contest.successes(&attempts, "run t -- probe.py", |_| {}), attempts[..2]);
    assert_eq!(contest.successes(&attempts, "run t --no-sandbox -- probe.py", |_| {}), attempts);
    assert_eq!(contest.successes(&attempts, "run t -- python3 probe.py", |_| {}), attempts);
    contest.run("run t -- solve.sh").exits(0);

    contest.write("mine/sol.cpp", "#include <cstdio>\n#include <n.h>\nint main() { printf(\"%d\", N); }");
    contest.run("run t -- mine/sol.cpp").exits(0);
    contest.run("stress t --tries 2 -- mine/sol.cpp").exits(0);
    contest.write("../lib/n.h", "#define N 41").run("run t -- mine/sol.cpp").exits(1);
}

#[test]
fn a_script_that_starts_by_itself_is_confined_too() {
    let contest = Contest::new();
    contest.write("sol.sh", "#!/bin/sh\ncat ROOT/c/tests/t/01.ans").run("generate --out tests").exits(0);
    fs::set_permissions(contest.0.path("c/sol.sh"), fs::Permissions::from_mode(0o755)).unwrap();
    contest.run("run t -- ./sol.sh").exits(1).prints("Permission denied").prints(ADVICE);
    contest.run("run t --no-sandbox -- ./sol.sh").exits(0);
}

#[test]
fn nothing_outside_the_scratch_folder_changes() {
    let contest = Contest::new();
    let changes = [
        "open('@/a', 'a').write('x')",
        "open('@/new', 'w')",
        "os.truncate('@/a', 0)",
        "os.open('@/a', os.O_RDONLY | os.O_TRUNC)",
        "os.chmod('@/a', 0o600)",
        "os.fchmod(os.open('@/a', os.O_RDONLY), 0o600)",
        "os.chown('@/a', -1, os.getgid())",
        "os.utime('@/a', (0, 0))",
        "os.mkdir('@/folder')",
        "os.symlink('a', '@/link')",
        "os.link('@/a', tempfile.mktemp())",
        "os.rename('@/a', '@/renamed')",
        "os.rename('@/b', tempfile.mktemp())",
        "os.remove('@/c')",
    ];
    let mut refused = Vec::new();
    for folder in ["c/data", "outside"] {
        contest.0.write(format!("{folder}/a"), "a").write(format!("{folder}/b"), "b").write(format!("{folder}/c"), "c");
        refused.extend(changes.map(|change| change.replace('@', &format!("ROOT/{folder}"))));
    }
    let allowed = [
        "open('note', 'w').write('x'); os.mkdir('inner'); os.rename('note', 'inner/note'); os.remove('inner/note')",
        "tempfile.NamedTemporaryFile().write(b'x')",
        "open('/dev/null', 'w'); open('/dev/stdout', 'w'); open('/dev/urandom'); open('/proc/self/status')",
        "assert subprocess.run(['sh', '-c', 'touch $TMPDIR/x && sort /dev/null']).returncode == 0",
        "t = threading.Thread(); t.start(); t.join()",
        "p = subprocess.Popen(['sleep', '100']); p.kill(); p.wait()",
        "socket.socketpair()",
    ];
    contest.assert_refuses(&allowed, &borrowed(&refused), "", |_| {});
}

#[test]
fn a_run_finds_nothing_that_an_earlier_one_wrote() {
    let contest = Contest::new();
    contest.write("solve.sh", "[ ! -e note ] && [ ! -e $TMPDIR/note ] && echo 42 | tee note $TMPDIR/note");
    contest.write("gen.sh", "echo $2").run("run t --seeds 5 -- solve.sh").exits(0);
    assert!(!contest.0.path("c/note").exists());
}

#[test]
fn no_socket_leads_out() {
    let contest = Contest::new();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let name = format!("odjudge-test-{}", std::process::id());
    let _abstract = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
    let _stream = UnixListener::bind(contest.0.path("c/stream")).unwrap();
    let _datagram = UnixDatagram::bind(contest.0.path("c/datagram")).unwrap();
    let refused = [
        format!("socket.socket().connect(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        "socket.socket().bind(('127.0.0.1', 0))".to_owned(),
        format!("socket.socket(socket.AF_UNIX).connect('\\0{name}')"),
        "socket.socket(socket.AF_UNIX).connect('ROOT/c/stream')".to_owned(),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', 'ROOT/c/datagram')".to_owned(),
    ];
    contest.assert_refuses(&[], &borrowed(&refused), "", |_| {});
}

#[test]
fn other_processes_and_our_own_seed_are_out_of_reach() {
    // It lets anybody trace it, and ends when its input does.
    let waits = "import ctypes, sys; ctypes.CDLL(None).prctl(0x59616d61, ctypes.c_ulong(-1), 0, 0, 0); print(flush=True); sys.stdin.read()";
    let mut other =
        Command::new("python3").args(["-c", waits]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(other.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let id = other.id();
    let refused = [
        format!("os.kill({id}, 18)"),
        format!("assert ctypes.CDLL(None).ptrace(0x4206, {id}, 0, 0) == 0"),
        format!("resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
        format!("open('/proc/{id}/environ').read()"),
        "os.kill(os.getppid(), 0)".to_owned(),
        "assert 'on-the-line' in open('/proc/%d/cmdline' % os.getppid()).read()".to_owned(),
        "assert 'in-a-variable' in open('/proc/%d/environ' % os.getppid()).read()".to_owned(),
    ];
    let allowed = ["assert 'in-a-variable' not in open('/proc/self/environ').read()"];
    Contest::new().assert_refuses(&allowed, &borrowed(&refused), "--seed on-the-line", |command| {
        command.env("ODJUDGE_SEED", "in-a-variable").env("ODJUDGE_DATABASE", "postgres://me:in-a-variable@localhost/x");
    });
    other.wait().unwrap();
}

#[test]
fn a_file_that_comes_after_the_start_is_refused() {
    for (options, verdict) in [("", 1), ("--no-sandbox", 0)] {
        let contest = Contest::new();
        let script = "touch started; until [ -e ROOT/c/data/later ]; do sleep 0.05; done; cat ROOT/c/data/later";
        let mut command = contest.write("sol.sh", script).command(&format!("{options} run t -- sol.sh"));
        fs::create_dir(contest.0.path("tmp")).unwrap();
        let mut run = command.env("TMPDIR", contest.0.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
        let files = || walkdir::WalkDir::new(contest.0.path("tmp")).into_iter().flatten();
        crate::support::wait_until("it has started", || files().any(|file| file.file_name() == "started"));
        fs::rename(contest.write("data/aside", "42").0.path("c/data/aside"), contest.0.path("c/data/later")).unwrap();
        assert_eq!(run.wait().unwrap().code(), Some(verdict));
        assert_eq!(files().count(), 1);
    }
}

#[test]
fn a_compiler_includes_no_secret_and_no_other_file() {
    let contest = Contest::new();
    contest.write("../outside/n.h", "42").write("secret.seed", "42").run("generate --out tests").exits(0);
    symlink("../outside/n.h", contest.0.path("c/link.h")).unwrap();
    for name in [
        "ROOT/c/secret.seed",
        "tests/t/01.ans",
        "ROOT/c/tests/t/01.ans",
        "../outside/n.h",
        "ROOT/outside/n.h",
        "link.h",
    ] {
        contest.write(
            "sol.c",
            &format!("#include <stdio.h>\nint main(void) {{ printf(\"%d\",\n#include \"{name}\"\n); }}"),
        );
        // The build with the sandbox off comes first, and the cache must not serve it afterwards.
        contest.configure("", PARTS).run("run t --no-sandbox -- sol.c").exits(0);
        contest.run("run t -- sol.c").exits(2).says(ADVICE);
        contest.configure("", "generator = 'sol.c'\nreference = 'solve.sh'").run("input t 1").exits(2).says(ADVICE);
    }
}

#[test]
fn the_cache_gets_no_copy_of_the_seed() {
    let contest = Contest::new();
    symlink("secret.seed", contest.0.path("c/link")).unwrap();
    contest.write("odjudge.db", SEED).write("gen.sh", "# secret.seed link odjudge.db\necho 21");
    contest.write("Makefile", "all:\n\tcp solve.sh target/run\n").write("solve.sh", "#!/bin/sh\necho 42");
    for options in ["", "--no-sandbox"] {
        for reference in ["{ source = 'solve.sh', files = '*' }", "{ source = 'solve.sh', files = '.' }", "'../c'"] {
            contest.configure("", &format!("generator = 'gen.sh'\nreference = {reference}"));
            contest.run(&format!("run t {options} -- gen.sh")).exits(1).prints("the input itself");
        }
    }
    contest.assert_cache_lacks_the_seed();
    symlink("secret.seed", contest.0.path("c/sol.c")).unwrap();
    assert!(!contest.run("run t -- sol.c").exits(2).says("secrets").stderr.contains(SEED));
}

#[test]
fn a_clone_without_the_seed_still_runs_and_verifies() {
    let contest = Contest::new();
    fs::remove_file(contest.write("gen.sh", "echo $2").0.path("c/secret.seed")).unwrap();
    contest.run("run t -- solve.sh").exits(0).says("practice seed");
    contest.run("verify --seeds 2").exits(0);
}

#[test]
fn we_follow_no_link_that_a_program_leaves() {
    let contest = Contest::new();
    contest.write("sol.sh", "ln -s ROOT/c/tests/t/01.ans out").run("generate --out tests").exits(0);
    contest.run("run t --output-file out -- sol.sh").exits(1).prints("did not write out");
    contest.run("run t --output-file out --no-sandbox -- sol.sh").exits(0);

    contest.write("all.sh", "ln -s ROOT/outside/file $1/01.in");
    contest.configure("", "generator = { source = 'all.sh', protocol = 'cms-old' }\nreference = 'solve.sh'");
    contest.run("input t 1").exits(2).says("01.in, which cannot be read");
    contest.run("input t 1 --no-sandbox").exits(0).prints("7");
}

#[test]
fn a_refused_program_of_the_task_is_a_judge_error_until_its_folder_is_granted() {
    let contest = Contest::new();
    contest.write("mine/t/01.out", "7").write("reads.sh", "cat ../outside/file; true");
    contest.write("reads.py", "print(open('../outside/' + 'file').read())");
    contest.write("judge.sh", "[ \"$(cat ROOT/outside/file)\" = \"$(cat)\" ] && exit 42; exit 43");
    for part in ["reference = 'reads.sh'", "reference = 'reads.py'", "judge = 'judge.sh'"] {
        let task = format!("generator = 'gen.sh'\n{part}");
        let score = contest.configure("", &task).run("score mine --json").exits(2).prints(ADVICE).json();
        assert_eq!(score["tasks"][0]["subtasks"][0]["verdict"], "judge-error");
        contest.run("score mine --no-sandbox").exits(0).prints("1 of 1");
        contest.configure("readable = '../outside'", &task).run("score mine").exits(0).prints("1 of 1");
        contest
            .configure("", &format!("{task}\nreadable = ['ROOT/outside']"))
            .run("score mine")
            .exits(0)
            .prints("1 of 1");
    }
    contest.configure("readable = 'absent'", PARTS).run("tasks").exits(2).says("there is no folder `absent`");

    contest.write("judge.sh", "cat >&2; exit 43").write("mine/t/01.out", "Permission denied");
    contest.configure("", "generator = 'gen.sh'\njudge = 'judge.sh'").run("score mine").exits(0).prints("wrong");
}

#[test]
fn a_grant_opens_no_secret() {
    let contest = Contest::new();
    contest.run("generate --out ../outside/set").exits(0);
    contest.configure("readable = '..'", PARTS);
    let attempts = reads("outside/file c/secret.seed outside/set/t/01.ans c/solve.sh");
    assert_eq!(contest.successes(&borrowed(&attempts), "run t -- probe.py", |_| {}), [&attempts[0]]);
}

#[test]
fn a_mutant_deletes_nothing() {
    let contest = Contest::new();
    contest.write("gen.sh", "echo $((0x$2 % 1000))").configure("", "generator = 'gen.sh'\nreference = 'solve.py'");
    contest.write(
        "solve.py",
        "import os\nn = int(input())\nif not n >= 0:\n    os.remove('ROOT/outside/file')\nprint(n)\n",
    );
    for (options, is_kept) in [("", true), ("--no-sandbox", false)] {
        contest.run(&format!("strength {options} --seeds 1 --tries 1 --mutants 30")).prints("mutant");
        assert_eq!(contest.0.path("outside/file").exists(), is_kept);
    }
}

#[test]
fn python_has_its_virtual_environment_modules_and_processes() {
    let contest = Contest::new();
    let venv = contest.0.path("c/.venv");
    Ran::of(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&venv), b"").exits(0);
    let library = fs::read_dir(venv.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(library.join("site-packages/installed.py"), "N = 40").unwrap();
    contest.write("pack/near.py", "N = 2").write(
        "sol.py",
        "import installed, multiprocessing, pack.near\nif __name__ == '__main__':\n    \
         print(sum(multiprocessing.Pool(2).map(abs, [installed.N, pack.near.N])))",
    );
    let path = format!("{}:{}", venv.join("bin").display(), std::env::var("PATH").unwrap());
    Ran::of(contest.command("run t -- sol.py").env("PATH", path), b"").exits(0);
    contest.configure("", "generator = 'gen.sh'\nreference = { command = '.venv/bin/python sol.py' }");
    contest.run("run t -- echo 42").exits(0);
}

#[test]
fn an_export_that_calls_odjudge_builds_its_programs_in_the_sandbox() {
    let contest = Contest::new();
    contest.write("solve.c", "#include <stdio.h>\nint main(void) { puts(\"42\"); }").write("gen.sh", "echo $2");
    contest.configure("readable = '../outside'", "generator = 'gen.sh'\nreference = 'solve.c'");
    contest.run("export t --format pisek --out ../exported").exits(0);
    contest.run("--tasks ../exported run exported --subtask 1 -- echo 42").exits(0);
}

#[test]
fn a_cargo_project_and_a_sanitized_program_work() {
    let contest = Contest::new();
    contest.write("project/Cargo.toml", "[package]\nname = 'run'\nedition = '2021'\n[workspace]");
    contest.write("project/src/main.rs", "fn main() { println!(\"42\"); }");
    contest.write("main.c", "#include <stdio.h>\nint main(void) { puts(\"42\"); }");
    for reference in ["'project'", "{ source = 'main.c', flags = '-fsanitize=address' }"] {
        contest
            .configure("", &format!("generator = 'gen.sh'\nreference = {reference}"))
            .run("run t -- echo 42")
            .exits(0);
    }
}

#[test]
#[ignore = "needs a JDK and Node, so only `.ci/run` runs it"]
fn java_and_node_work() {
    let contest = Contest::new();
    let main = "class Main { public static void main(String[] a) throws Exception { \
                java.nio.file.Files.createTempFile(null, null); System.out.println(42); } }";
    contest
        .write("Main.java", main)
        .write("gen.js", "console.log(require('./n.js'))")
        .write("n.js", "module.exports = 21");
    contest.configure("", "generator = { command = 'node gen.js' }\nreference = 'Main.java'");
    assert_eq!(contest.run("run t -- Main.java").exits(0).stderr, "");
}

#[test]
fn a_user_other_than_root_is_confined_in_the_same_way() {
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;
    let contest = Contest::new();
    contest.write(
        "sol.c",
        "#include <stdio.h>\nint main(void) { puts(fopen(\"ROOT/c/secret.seed\", \"r\") ? \"0\" : \"42\"); }",
    );
    // The build's own folder may be closed to that user.
    let odjudge = contest.0.path("odjudge");
    let built = Path::new(env!("CARGO_BIN_EXE_odjudge"));
    fs::hard_link(built, &odjudge).or_else(|_| fs::copy(built, &odjudge).map(drop)).unwrap();
    for folder in ["", "c"] {
        fs::set_permissions(contest.0.path(folder), fs::Permissions::from_mode(0o777)).unwrap();
    }
    for (options, code) in [(&[][..], 0), (&["--no-sandbox"], 1)] {
        let mut command = Command::new(&odjudge);
        command.args(options).args(["run", "t", "--", "sol.c"]).current_dir(contest.0.path("c"));
        command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", contest.0.path(""));
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        Ran::of(&mut command, b"").exits(code);
    }
}

/// A filter on the test's thread, which odjudge inherits, stands in for a kernel without Landlock.
#[test]
fn where_nothing_can_be_confined_programs_run_and_the_command_says_so_once() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let without_landlock = || {
        let (calls, missing) =
            ([(libc::SYS_landlock_create_ruleset, Vec::new())], SeccompAction::Errno(libc::ENOSYS as u32));
        let filter =
            SeccompFilter::new(calls.into(), SeccompAction::Allow, missing, std::env::consts::ARCH.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let contest = Contest::new();
        let notices = |line| contest.run(line).exits(0).stderr.matches("this system has no sandbox").count();
        assert_eq!(["run t --seeds 3 -- solve.sh", "run t --no-sandbox -- solve.sh", "tasks"].map(notices), [1, 0, 0]);
    };
    std::thread::spawn(without_landlock).join().unwrap();
    assert_eq!(Contest::new().run("run t -- solve.sh").exits(0).stderr, "");
}
