//! `odjudge init`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::{Context, Result, Seed, fail};
use crate::system::file;
use crate::system::process::interrupt;

const SEED_FILE: &str = "secret.seed";
const IGNORE_FILE: &str = ".gitignore";
const IGNORED: &str = "# The secret seed, and what is made from it.\n\
    secret.seed\n/tests/\n/handout/\n*.replaced/\n\
    # Pupils' data: rosters, downloads, results and the server's database.\n\
    /*.csv\n/*.xlsx\n/*.ods\n/*.zip\n/*.json\n/*.xml\n/*.html\n/submissions/\n/class/\n/scoreboard/\n/feedback/\n/*.db*\n";
/// The folder in which each file is written before it gets its name. One that is left over tells of a killed `init`.
const UNFINISHED: &str = ".odjudge-init";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The contest's folder; no file in it is overwritten
    dir: PathBuf,
    /// The language of the task's programs
    #[arg(long, value_enum, default_value_t = ProgramLanguage::Python)]
    language: ProgramLanguage,
    /// The kind of task to start with
    #[arg(long, value_enum, default_value_t = TaskKind::Plain)]
    kind: TaskKind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TaskKind {
    /// Each input has one right output
    Plain,
    /// Several outputs are right, and a public judge decides
    Judge,
    /// A better output earns more; with a public judge and a picture
    #[value(alias = "optimization")]
    Optimisation,
}

/// A task that works as it is.
struct Starter {
    id: &'static str,
    /// Its blocks of `tasks.toml`.
    entry: String,
    lock: &'static str,
    /// Those of its folder, by name.
    files: Vec<(&'static str, &'static str)>,
}

/// These files of a folder in our repository, with their names.
macro_rules! files_in {
    ($folder:literal: $($name:literal),*) => { vec![$(($name, include_str!(concat!("../../", $folder, "/", $name)))),*] };
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ProgramLanguage {
    Python,
    #[value(alias = "c++")]
    Cpp,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let starter = starter(args.kind, args.language)?;
    let (files, unfinished) = (files(&starter), args.dir.join(UNFINISHED));
    let is_retry = unfinished.is_dir();
    let mut missing = Vec::new();
    for (name, content) in &files {
        let path = args.dir.join(name);
        let is_ours = || name == SEED_FILE || fs::read(&path).is_ok_and(|found| found == content.as_bytes());
        if path.symlink_metadata().is_err() {
            missing.push((path, content));
        } else if !(is_retry && is_ours()) {
            fail!("{} is in the way, so nothing was written; choose another folder", file::name(&path));
        }
    }
    let _uninterrupted = interrupt::hold();
    // Before the secret exists, so that git never sees it.
    let ignore_file = args.dir.join(IGNORE_FILE);
    add_ignored(&ignore_file).context(|| format!("cannot write {}", file::name(&ignore_file)))?;
    for (done, (path, content)) in missing.iter().enumerate() {
        let saved = save_new(path, content, &unfinished).context(|| format!("cannot write {}", file::name(path)));
        if saved.is_err() && !is_retry {
            missing[..done].iter().for_each(|(path, _)| _ = fs::remove_file(path));
            let _ = fs::remove_dir_all(&unfinished);
        }
        saved?;
    }
    let folder = file::name(&args.dir);
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).chain([IGNORE_FILE]).collect();
    let printed =
        output::result(common, || json!({"folder": folder, "files": names}), || next_steps(&folder, starter.id));
    let _ = fs::remove_dir_all(&unfinished);
    printed.map(|()| Outcome::Done)
}

fn starter(kind: TaskKind, language: ProgramLanguage) -> Result<Starter> {
    let profit = |extension, lock, mut files: Vec<_>| {
        files.extend(files_in!("starter": "statement.md"));
        files.extend([("sample.in", "5\n9 2 5 7 1\n"), ("sample.ans", "5\n")]);
        let entry = include_str!("../../starter/task.toml").replace("EXTENSION", extension);
        Starter { id: "profit", entry, lock, files }
    };
    Ok(match (kind, language) {
        (TaskKind::Plain, ProgramLanguage::Python) => profit(
            "py",
            include_str!("../../starter/python/tasks.lock"),
            files_in!("starter/python": "generate.py", "validate.py", "solve.py", "ignores_order.py"),
        ),
        (TaskKind::Plain, ProgramLanguage::Cpp) => profit(
            "cpp",
            include_str!("../../starter/cpp/tasks.lock"),
            files_in!("starter/cpp": "generate.cpp", "validate.cpp", "solve.cpp", "ignores_order.cpp"),
        ),
        (TaskKind::Judge, ProgramLanguage::Python) => Starter {
            id: "pair",
            entry: include_str!("../../starter/pair/task.toml").to_owned(),
            lock: include_str!("../../starter/pair/tasks.lock"),
            files: files_in!("starter/pair":
                "statement.md", "sample.in", "generate.py", "validate.py", "solve.py", "judge.py", "buys_twice.py"),
        },
        (TaskKind::Optimisation, ProgramLanguage::Python) => Starter {
            id: "tour",
            entry: include_str!("../../starter/tour/task.toml").to_owned(),
            lock: include_str!("../../starter/tour/tasks.lock"),
            files: files_in!("examples/tour": "statement.md", "sample.in",
                "generate.py", "validate.py", "nearest.py", "judge.py", "draw.py", "in_order.py"),
        },
        (_, ProgramLanguage::Cpp) => fail!(
            "this kind of task starts in Python, so that its judge also runs in a browser; leave out --language, and \
             replace any of its programs later"
        ),
    })
}

fn files(Starter { id, entry, lock, files }: &Starter) -> Vec<(String, String)> {
    let of_contest = [
        ("tasks.toml", format!("{}\n{entry}", include_str!("../../starter/contest.toml"))),
        (SEED_FILE, Seed::fresh_text() + "\n"),
        (".github/workflows/verify.yml", include_str!("../../starter/verify.yml").to_owned()),
        // Not beside tasks.toml, where it would fail `verify` at each edit of the first draft.
        (".github/starter.lock", (*lock).to_owned()),
    ];
    let of_task = files.iter().map(|(name, content)| (format!("{id}/{name}"), (*content).to_owned()));
    of_contest.into_iter().map(|(name, content)| (name.to_owned(), content)).chain(of_task).collect()
}

/// Appends our lines to `.gitignore`, which a repository that was just cloned may have already.
fn add_ignored(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut ignore_file = fs::File::options().create(true).append(true).open(path)?;
    let old = fs::read(path)?;
    if String::from_utf8_lossy(&old).contains(IGNORED) {
        return Ok(());
    }
    let gap = if old.is_empty() { "" } else { "\n" };
    ignore_file.write_all(format!("{gap}{IGNORED}").as_bytes())
}

/// Makes a file appear whole, and never over another.
fn save_new(path: &Path, content: &str, unfinished: &Path) -> io::Result<()> {
    fs::create_dir_all(unfinished)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // A temporary file starts out readable by its owner alone, which suits only the secret.
    let mut aside = if path.ends_with(SEED_FILE) {
        tempfile::NamedTempFile::new_in(unfinished)?
    } else {
        tempfile::Builder::new().make_in(unfinished, |path| fs::File::create_new(path))?
    };
    aside.write_all(content.as_bytes())?;
    aside.persist_noclobber(path)?.sync_all()
}

fn next_steps(folder: &str, task: &str) -> String {
    format!(
        "Started a contest in {folder}, with the task `{task}`.\n\
         \n\
         Every command there makes its inputs from the secret in {SEED_FILE}. Git ignores that file,\n\
         so keep a copy somewhere safe: without it the same inputs cannot be made again.\n\
         \n\
         Next, in that folder:\n\
         \x20 odjudge verify                  check the task\n\
         \x20 odjudge verify --update-lock    pin its inputs and results; CI fails on a change that is not pinned\n\
         \x20 odjudge show {task:18} read its statement\n\
         \x20 odjudge generate                write tests/ for you, and handout/ for the class\n"
    )
}
