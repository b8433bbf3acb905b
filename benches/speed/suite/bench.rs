//! What the sections share: a scratch folder, the programs to compare, and files in that folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{self, PathBuf};

use serde_json::Value;

use super::measure::{self, Cost, Job};
use super::{ONLY_READ, Options, Result, table};

pub const ODJUDGE: &str = env!("CARGO_BIN_EXE_odjudge");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Bench {
    folder: tempfile::TempDir,
    baselines: PathBuf,
    pub pisek: Option<PathBuf>,
    pub wasm: Option<PathBuf>,
    pub against: Option<PathBuf>,
    pub contestants: usize,
    pub runs: usize,
}

impl Bench {
    pub fn new(options: &Options) -> Result<Self> {
        // A bare name is looked up on PATH; a path must not depend on the current folder.
        let program = |name: &PathBuf| if name.iter().count() > 1 { path::absolute(name) } else { Ok(name.clone()) };
        Ok(Self {
            folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?,
            baselines: path::absolute(&options.baselines)?,
            wasm: options.wasm.as_ref().map(path::absolute).transpose()?,
            against: options.against.as_ref().map(path::absolute).transpose()?,
            contestants: options.contestants.into(),
            pisek: options.pisek.as_ref().map(program).transpose()?,
            runs: options.runs.into(),
        })
    }

    /// For jobs that take seconds.
    pub fn few_runs(&self) -> usize {
        self.runs.min(3)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Creates the folders on the way.
    pub fn place(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        Ok(path)
    }

    pub fn write(&self, name: &str, text: &str) -> Result {
        Ok(fs::write(self.place(name)?, text)?)
    }

    pub fn job(&self, program: impl AsRef<OsStr>, arguments: &str) -> Job {
        Job::new(self.folder.path(), program, arguments)
    }

    pub fn odjudge(&self, arguments: &str) -> Job {
        self.job(ODJUDGE, arguments)
    }

    /// Python itself, and not a version manager's wrapper, which takes longer to start.
    pub fn python(&self) -> Result<String> {
        self.job("python3", "-c").with("import sys; print(sys.executable)").writing("python").run()?;
        Ok(fs::read_to_string(self.path("python"))?.trim_end().to_owned())
    }

    pub fn json(&self, arguments: &str) -> Result<Value> {
        self.odjudge(&format!("{arguments} --json")).writing("result.json").run()?;
        Ok(serde_json::from_slice(&fs::read(self.path("result.json"))?)?)
    }

    /// A process that reads the files through a 64 KiB buffer, and does nothing with them.
    pub fn floor(&self, files: &str) -> Result<Job> {
        Ok(self.job(std::env::current_exe()?, &format!("{ONLY_READ} {files}")))
    }

    pub fn baseline_source(&self, name: &str) -> PathBuf {
        self.baselines.join(format!("{name}.cpp"))
    }

    /// Builds it.
    pub fn baseline(&self, name: &str, arguments: &str) -> Result<Job> {
        self.job("g++", &format!("-O2 -o {name}")).with(self.baseline_source(name)).run()?;
        Ok(self.job(self.path(name), arguments))
    }

    /// Writes a subtask's input and answer, and returns their names.
    pub fn test(&self, task: &str, subtask: u64) -> Result<[String; 2]> {
        let [input, answer] = ["in", "ans"].map(|extension| format!("{task}-{subtask}.{extension}"));
        self.odjudge(&format!("input {task} {subtask}")).writing(&input).run()?;
        self.odjudge(&format!("solve {task} {input}")).writing(&answer).run()?;
        Ok([input, answer])
    }

    /// The size of these files together.
    pub fn mib(&self, files: &str) -> Result<f64> {
        let sizes = files.split_whitespace().map(|name| fs::metadata(self.path(name)).map(|about| about.len()));
        Ok(sizes.sum::<std::io::Result<u64>>()? as f64 / f64::from(1 << 20))
    }

    pub fn measure(&self, runs: usize, job: &Job) -> Result<Cost> {
        Ok(measure::alternating(runs, [job])?[0])
    }

    pub fn describe_machine(&self) -> Result<String> {
        let processors = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let empty = self.measure(self.runs, &self.floor("")?)?;
        Ok(format!(
            "Measured on {} cores of {} under {}. A process that does nothing shows {} ms and {} MiB.",
            std::thread::available_parallelism()?,
            model.map_or(std::env::consts::ARCH, |(_, model)| model),
            std::env::consts::OS,
            table::number(empty.wall_ms),
            table::number(empty.peak_mib),
        ))
    }
}
