//! The programs of a terry task: sources, or what task-maker has built from them.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use crate::program::{Build, Companion, Program, SourceLanguage};

/// How task-maker ends the name of a program that it has built for this platform.
pub(super) fn platform_suffix() -> String {
    match (OS, ARCH) {
        ("macos", "aarch64") => "darwin.arm64".to_owned(),
        ("macos", arch) => format!("darwin.{arch}"),
        ("windows", "x86_64") => "windows.amd64".to_owned(),
        (os, arch) => format!("{os}.{arch}"),
    }
}

/// The manager of this name: its source, else its build for this platform, else a script that has no extension.
/// A script that is named for another platform will do too.
pub(super) fn find<'a>(managers: &'a [PathBuf], name: &str) -> Option<&'a Path> {
    let own = format!("{name}.{}", platform_suffix());
    let named = managers.iter().filter(|path| path.file_prefix().is_some_and(|prefix| prefix == name));
    named.min_by_key(|path| (!is_source(path), !path.ends_with(&own), path.extension().is_some())).map(PathBuf::as_path)
}

pub(super) fn is_source(path: &Path) -> bool {
    Build::of_file(path).language_by_name().is_some()
}

/// A source with task-maker's flags.
pub(super) fn build(path: &Path) -> Build {
    let build = Build::of_file(path);
    let flags: &[&str] = match build.language_by_name() {
        Some(SourceLanguage::Cpp) => &["-std=c++17", "-DEVAL"],
        Some(SourceLanguage::C) => &["-std=c11", "-DEVAL"],
        Some(SourceLanguage::Pascal) => &["-dEVAL"],
        _ => &[],
    };
    Build { flags: flags.iter().map(|&flag| flag.to_owned()).collect(), ..build }
}

/// A generator, validator or checker, with the official solution wherever it may look for that.
pub(super) fn program(managers: &[PathBuf], path: &Path) -> Program {
    let own = build(path);
    let companion = find(managers, "solution").map(|solution| {
        let built = PathBuf::from(format!("solution.{}", platform_suffix()));
        let mut places = vec![path.with_file_name(&built), built];
        // A script may put `solution` for the first word of its own name.
        if matches!(own.language_by_name(), None | Some(SourceLanguage::Python | SourceLanguage::Script)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            places.push(path.with_file_name(format!("solution{}", &name[name.find('.').unwrap_or(name.len())..])));
        }
        Box::new(Companion { build: build(solution), word: "solution", places })
    });
    Program::from_source(Build { companion, ..own })
}
