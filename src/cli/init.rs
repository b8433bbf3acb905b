//! `odjudge init`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Common, Outcome, output};
use crate::base::{Context, Result, Seed, fail, file, save};
use crate::process::interrupt;

const SEED_FILE: &str = "secret.seed";
const IGNORE_FILE: &str = ".gitignore";
const IGNORED: &str = "# The secret seed, and what is made from it or handed in.\n\
    secret.seed\n/tests/\n/handout/\n/submissions/\n/odjudge.db*\n";
const PROGRAMS: [&str; 4] = ["generate", "validate", "solve", "ignores_order"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// The contest's folder; no file in it is overwritten
    dir: PathBuf,
    /// The language of the task's programs
    #[arg(long, alias = "lang", value_enum, default_value_t = ProgramLanguage::Python)]
    language: ProgramLanguage,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ProgramLanguage {
    Python,
    #[value(alias = "c++")]
    Cpp,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let files = files(args.language);
    if let Some(path) = files.iter().map(|(name, _)| args.dir.join(name)).find(|path| path.symlink_metadata().is_ok()) {
        fail!("{} is in the way, so nothing was written; choose another folder", file::name(&path));
    }
    let _uninterrupted = interrupt::hold();
    // Before the secret exists, so that git never sees it.
    let ignore_file = args.dir.join(IGNORE_FILE);
    add_ignored(&ignore_file).context(|| format!("cannot write {}", file::name(&ignore_file)))?;
    for (done, (name, content)) in files.iter().enumerate() {
        let path = args.dir.join(name);
        let saved =
            if name == SEED_FILE { save_secret(&path, content) } else { save::whole(&path, content.as_bytes()) };
        if saved.is_err() {
            for (name, _) in &files[..done] {
                let _ = fs::remove_file(args.dir.join(name));
            }
        }
        saved?;
    }
    let folder = file::name(&args.dir);
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).chain([IGNORE_FILE]).collect();
    output::result(common, || json!({"folder": folder, "files": names}), || next_steps(&folder))?;
    Ok(Outcome::Done)
}

fn files(language: ProgramLanguage) -> Vec<(String, String)> {
    let (extension, sources) = match language {
        ProgramLanguage::Python => (
            "py",
            [
                include_str!("../../starter/python/generate.py"),
                include_str!("../../starter/python/validate.py"),
                include_str!("../../starter/python/solve.py"),
                include_str!("../../starter/python/ignores_order.py"),
            ],
        ),
        ProgramLanguage::Cpp => (
            "cpp",
            [
                include_str!("../../starter/cpp/generate.cpp"),
                include_str!("../../starter/cpp/validate.cpp"),
                include_str!("../../starter/cpp/solve.cpp"),
                include_str!("../../starter/cpp/ignores_order.cpp"),
            ],
        ),
    };
    let others = [
        ("tasks.toml", include_str!("../../starter/tasks.toml").replace("EXTENSION", extension)),
        (SEED_FILE, Seed::fresh_text() + "\n"),
        (".github/workflows/verify.yml", include_str!("../../starter/verify.yml").to_owned()),
        ("profit/statement.md", include_str!("../../starter/statement.md").to_owned()),
        ("profit/sample.in", "5\n9 2 5 7 1\n".to_owned()),
        ("profit/sample.ans", "5\n".to_owned()),
    ];
    let programs =
        PROGRAMS.iter().zip(sources).map(|(name, source)| (format!("profit/{name}.{extension}"), source.to_owned()));
    others.into_iter().map(|(name, content)| (name.to_owned(), content)).chain(programs).collect()
}

/// A repository that was just cloned may have the file already.
fn add_ignored(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut ignore_file = fs::File::options().create(true).append(true).open(path)?;
    let gap = if ignore_file.metadata()?.len() > 0 { "\n" } else { "" };
    write!(ignore_file, "{gap}{IGNORED}")
}

/// A temporary file starts out readable by its owner alone, and stays so.
fn save_secret(path: &Path, secret: &str) -> Result<()> {
    let save = || -> io::Result<()> {
        let mut aside = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
        aside.write_all(secret.as_bytes())?;
        aside.persist_noclobber(path)?.sync_all()
    };
    save().context(|| format!("cannot write {}", file::name(path)))
}

fn next_steps(folder: &str) -> String {
    format!(
        "Started a contest in {folder}, with the task `profit`.\n\
         \n\
         Every command there makes its inputs from the secret in {SEED_FILE}. Git ignores that file,\n\
         so keep a copy somewhere safe: without it the same inputs cannot be made again.\n\
         \n\
         Next, in that folder:\n\
         \x20 odjudge verify                  check the task\n\
         \x20 odjudge show profit             read its statement\n\
         \x20 odjudge generate --out tests    write its inputs and expected outputs\n"
    )
}
