//! The options, and the list of sections.

mod bench;
mod building;
mod checking;
mod contest;
mod measure;
mod pisek;
mod sandbox;
mod solving;
mod table;
mod tenfold;
mod tiny_cases;
mod tools;
mod wasm;

use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use self::bench::Bench;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Section = fn(&Bench) -> Result;

const SECTIONS: [(&str, Section); 17] = [
    ("solve", solving::against_baselines),
    ("check", checking::against_baselines),
    ("turns", solving::guards_for_any_turns),
    ("pot", tiny_cases::trivial_pots),
    ("seed", pisek::scoring_from_the_seed),
    ("folder", pisek::scoring_on_a_task_folder),
    ("series", contest::whole_series),
    ("grade", contest::grading),
    ("verify", tools::verifying),
    ("shrink", tools::shrinking),
    ("strength", tools::strength),
    ("sandbox", sandbox::starting),
    ("tiny", tiny_cases::memory),
    ("tenfold", tenfold::growth),
    ("games", contest::games),
    ("wasm", wasm::against_native),
    (SLOWEST, building::from_nothing),
];
/// It takes minutes, so it runs only when it is named.
const SLOWEST: &str = "build";

#[derive(Parser)]
struct Options {
    /// A folder with comet.cpp, planes.cpp, guards.cpp and stones_check.cpp to compare with
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines"))]
    baselines: PathBuf,
    /// The module that .ci/wasm builds, to run in Node
    #[arg(long, value_name = "FILE")]
    wasm: Option<PathBuf>,
    /// An earlier odjudge, to compare `strength` with
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The size of the class to grade; each contestant takes 7 MB of disk
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(1..))]
    contestants: u16,
    /// A Python that has pisek installed, to compare with its library
    #[arg(long, value_name = "PYTHON")]
    pisek: Option<PathBuf>,
    /// Run only these sections [default: all but build]
    #[arg(long, value_delimiter = ',', value_parser = SECTIONS.map(|(name, _)| name))]
    only: Vec<String>,
    /// How many runs each median is of; jobs of seconds get fewer
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Cargo passes this under `cargo bench`, and not under `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

/// Makes this program the floor: it reads the files that follow, and nothing else.
const ONLY_READ: &str = "--only-read";

pub fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1) {
        Some(flag) if flag == ONLY_READ => std::env::args().skip(2).try_for_each(read_through),
        _ if std::env::args().any(|flag| flag == "--bench") => run(&Options::parse()),
        _ => Ok(()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn read_through(path: String) -> Result {
    let (mut file, mut buffer) = (std::fs::File::open(path)?, vec![0; 1 << 16]);
    while file.read(&mut buffer)? > 0 {}
    Ok(())
}

fn run(options: &Options) -> Result {
    let bench = Bench::new(options)?;
    println!("{}", bench.describe_machine()?);
    for (name, section) in SECTIONS {
        if options.only.is_empty() && name != SLOWEST || options.only.iter().any(|wanted| wanted == name) {
            let start = std::time::Instant::now();
            section(&bench).map_err(|error| format!("section {name}: {error}"))?;
            eprintln!("section {name} took {:.0} s", start.elapsed().as_secs_f64());
        }
    }
    Ok(())
}
