//! A package's programs: each is a file, or a folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use yaml_rust2::Yaml;

use super::files::{MARK, Root, extension, file_name, name};
use crate::base::{Context, Result, fail};
use crate::judges::kattis::{CODE_JAM, CODE_JAM_STATUS, JUDGE};
use crate::judges::protocol::JudgeProtocol;
use crate::program::{Build, Code, Program, PythonVersion, SourceLanguage, build};
use crate::system::process::Limits;

/// What the problem.yaml of the Code Jam archive says of its judges.
const CODE_JAM_NOTE: &str = "custom judge does not follow problemtools specifications";

/// One in a language that we cannot build says so when it is needed.
pub(super) fn program(root: &Root, path: &Path) -> Program {
    let is_scripted = ["build", "run"].iter().any(|script| root.is_file(path.join(script)));
    let mut build = Build { language: Some(SourceLanguage::Unsupported), ..Build::of_file(path) };
    let files = root.files_under(path);
    let language_count = |language| files.iter().filter(|file| language_of(file) == Some(language)).count();
    let Some(language) =
        files.iter().filter_map(|file| language_of(file)).max_by_key(|&it| language_count(it)).filter(|_| !is_scripted)
    else {
        build.language = Some(if is_scripted { SourceLanguage::BuildRun } else { SourceLanguage::Unsupported });
        return Program::from_source(build);
    };
    let mut sources = Vec::from_iter(files.iter().filter(|file| language_of(file) == Some(language)).cloned());
    let is_main = |file: &PathBuf| match language {
        SourceLanguage::Java => root.text(file).is_ok_and(|text| text.contains("void main")),
        _ => file_name(file).trim_start_matches('_').starts_with("main"),
    };
    sources.sort_by_cached_key(|file| !is_main(file));
    if !matches!(language, SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Java) {
        sources.truncate(1);
    }
    build.files = root.entries(path).into_iter().filter(|entry| !sources.contains(entry)).collect();
    match language {
        SourceLanguage::C => build.flags.push("-std=gnu17".to_owned()),
        SourceLanguage::Cpp => build.flags.extend(["-std=gnu++2b", "-pthread"].map(String::from)),
        SourceLanguage::Python => build.python = Some(python_version(root, &sources[0])),
        _ => {}
    }
    Program::from_source(Build { paths: sources, language: Some(language), ..build })
}

fn language_of(file: &Path) -> Option<SourceLanguage> {
    match extension(file) {
        "C" | "c++" => Some(SourceLanguage::Cpp),
        "py2" | "py3" => Some(SourceLanguage::Python),
        other => SourceLanguage::of_extension(other),
    }
}

fn python_version(root: &Root, main: &Path) -> PythonVersion {
    let text = root.text(main).unwrap_or_default();
    let has_shebang = text.starts_with("#!") && text.lines().next().is_some_and(|line| line.contains("python2"));
    // The judges of the Code Jam archive have no shebang, and read their files as only Python 2 can.
    let is_two = extension(main) == "py" && (has_shebang || text.contains(" file(sys.argv["));
    if is_two || extension(main) == "py2" { PythonVersion::Two } else { PythonVersion::Three }
}

/// Those that can run here, and a warning for each other one. Their inputs are fixed, so judging does without them.
pub(super) fn input_validators(root: &Root, warnings: &mut Vec<String>) -> Vec<(PathBuf, Program)> {
    let paths = ["input_validators", "input_format_validators"].into_iter().flat_map(|folder| root.entries(folder));
    let mut validators = Vec::new();
    for path in paths.filter(|path| !["h", "hpp", "md", "txt"].contains(&extension(path))) {
        let program = program(root, &path);
        match build::missing_compiler(&root.0, &program.code) {
            Some(cause) => warnings.push(format!("the validator {} is not run: {cause}", name(&path))),
            None => validators.push((path, program)),
        }
    }
    validators
}

/// In the old format there may be several. Fails on one that cannot run here.
pub(super) fn output_validators(
    root: &Root,
    problem: &Yaml,
    is_legacy: bool,
) -> Result<Vec<(Program, &'static JudgeProtocol)>> {
    let mut paths = root.entries("output_validators");
    paths.retain(|path| root.is_folder(path) || !["h", "hpp", "md", "txt"].contains(&extension(path)));
    if !is_legacy && root.is_folder("output_validator") {
        paths = vec!["output_validator".into()];
    }
    if paths.is_empty() {
        fail!("its output validator is missing");
    }
    let is_code_jam = root.text(Path::new(MARK))?.contains(CODE_JAM_NOTE);
    let read = |path: &PathBuf| {
        let mut program = program(root, path);
        // The slowest judge of the Code Jam archive needs more than the usual minute.
        let seconds = problem["limits"]["validation_time"].as_i64().or(is_code_jam.then_some(600));
        program.limits = seconds.map_or(program.limits, |it| Limits::of_time(Duration::from_secs(it.unsigned_abs())));
        let Code::Source(build) = &mut program.code else { unreachable!("a package has only sources") };
        let main = build.paths[0].clone();
        let mut protocol = &JUDGE;
        if is_code_jam || file_name(&main).starts_with("custom_judge.") && !root.text(&main)?.contains("42") {
            let text = root.text(&main)?;
            if text.contains("cocolib") {
                fail!("the judge {} needs Google's library cocolib, which is missing from the archive", name(&main));
            }
            if extension(&main) == "py" && text.contains("print >>") {
                build.python = Some(PythonVersion::Two);
            }
            protocol = if text.contains("status: VALID") { &CODE_JAM_STATUS } else { &CODE_JAM };
        }
        let kind = if build.python == Some(PythonVersion::Two) { ", which is in Python 2," } else { "" };
        let missing = build::missing_compiler(&root.0, &program.code);
        missing.map_or(Ok(()), Err).context(|| format!("the judge {}{kind} cannot run", name(&main)))?;
        Ok((program, protocol))
    };
    paths.iter().map(read).collect()
}
