//! Getting a package as a plain folder. One that is not so already is written into the cache, and stays as it is.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use yaml_rust2::Yaml;

use super::files::{MARK, Root, extension, file_name, is_given, name, scalar};
use crate::base::{Context, Result, fail};
use crate::system::cache::{self, Key};
use crate::system::file::{self, MIB};
use crate::system::process::interrupt::{create_folders, put};

const MAX_UNPACKED_BYTES: u64 = 4096 * MIB;
const MAX_ENTRIES: usize = 100_000;
/// Those in which `constants` are filled in.
const PROGRAMS: [&str; 4] = ["input_validators", "output_validator", "submissions", "include"];
/// All else at the top of a package that we read.
const OTHERS: [&str; 9] = [
    MARK,
    ".timelimit",
    "statement.pdf",
    "data",
    "statement",
    "problem_statement",
    "attachments",
    "input_format_validators",
    "output_validators",
];

/// What a file of the plain folder is made of.
enum Content {
    /// These files, one after another.
    Joined(Vec<PathBuf>),
    Text(String),
}

pub(super) fn open(path: &Path) -> Result<Root> {
    let folder = if path.is_dir() { path.to_owned() } else { unzip(path)? };
    let root = |folder: PathBuf| folder.canonicalize().map(Root).context(|| file::name(&folder));
    let own = root(folder)?;
    let tops = PROGRAMS.into_iter().chain(OTHERS);
    let files = Vec::from_iter(tops.flat_map(|top| own.files_under(Path::new(top))));
    let changes = changes(&own, &files)?;
    if changes.is_empty() { Ok(own) } else { root(rewrite(&own, files, changes)?) }
}

fn unzip(path: &Path) -> Result<PathBuf> {
    let mut archive = File::open(path).and_then(|file| Ok(zip::ZipArchive::new(file)?)).context(|| "it is no zip")?;
    if archive.len() > MAX_ENTRIES || archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
        fail!("it holds more than {} MiB or {MAX_ENTRIES} files; unpack it yourself", MAX_UNPACKED_BYTES / MIB);
    }
    let key = Key::new("zip").with(hash(path)?.as_bytes());
    let top = cache::package(&key, |folder| archive.extract(folder).context(|| "it cannot be unpacked"))?;
    let inner = fs::read_dir(&top).into_iter().flatten().flatten().map(|entry| entry.path());
    match &Vec::from_iter([top.clone()].into_iter().chain(inner).filter(|it| it.join(MARK).is_file()))[..] {
        [only] => Ok(only.clone()),
        [] => fail!("it holds no {MARK}, so it is no Kattis package"),
        _ => fail!("it holds several packages; unpack it, and name one of them"),
    }
}

fn hash(path: &Path) -> Result<blake3::Hash> {
    let hashed = File::open(path).and_then(|file| Ok(blake3::Hasher::new().update_reader(file)?.finalize()));
    hashed.context(|| format!("cannot read {}", file::name(path)))
}

/// The files that are not yet what they stand for.
fn changes(root: &Root, files: &[PathBuf]) -> Result<BTreeMap<PathBuf, Content>> {
    let (mut changes, constants) = (BTreeMap::new(), constants(&root.yaml(MARK)?["constants"]));
    for path in files {
        let is_data = path.starts_with("data");
        let takes_constants = PROGRAMS.iter().any(|top| path.starts_with(top))
            || ["md", "yaml"].contains(&extension(path)) && path != MARK;
        if is_data && extension(path).strip_prefix("part").is_some_and(|number| number.parse::<u32>().is_ok()) {
            changes.extend(joined_parts(root, path)?);
        } else if let Some(target) = is_data.then(|| target_of_text_link(root, path, 0)).flatten() {
            changes.insert(path.clone(), Content::Joined(vec![target]));
        } else if let Some(Ok(text)) =
            (takes_constants && !constants.is_empty()).then(|| fs::read_to_string(root.0.join(path)))
        {
            let filled = constants.iter().fold(text.clone(), |text, (name, value)| text.replace(name, value));
            if filled != text {
                root.require(path)?;
                changes.insert(path.clone(), Content::Text(filled));
            }
        }
    }
    Ok(changes)
}

/// Each `{{name}}` and `{{name.variant}}`, with its value.
fn constants(all: &Yaml) -> Vec<(String, String)> {
    let mut constants = Vec::new();
    for (name, given) in all.as_hash().into_iter().flatten() {
        let value = if is_given(&given["value"]) { &given["value"] } else { given };
        let variants = given.as_hash().into_iter().flatten().map(|(key, value)| (scalar(key), value));
        for (variant, value) in [(None, value), (Some("value".to_owned()), value)].into_iter().chain(variants) {
            let name = Vec::from_iter(scalar(name).into_iter().chain(variant)).join(".");
            constants.extend(scalar(value).map(|value| (format!("{{{{{name}}}}}"), value)));
        }
    }
    constants
}

/// The Code Jam archive cuts a large file into `1.in.part00`, `1.in.part01` and so on.
fn joined_parts(root: &Root, part: &Path) -> Result<Option<(PathBuf, Content)>> {
    let whole = part.with_extension("");
    if root.is_file(&whole) {
        return Ok(None);
    }
    let parts = (0..).map(|number| whole.with_file_name(format!("{}.part{number:02}", file_name(&whole))));
    let parts = Vec::from_iter(parts.take_while(|part| root.is_file(part)));
    if !parts.iter().any(|own| own == part) {
        fail!("{}.part{:02} is missing", name(&whole), parts.len());
    }
    Ok(Some((whole, Content::Joined(parts))))
}

/// Git on Windows saves a link as a small file that holds the target's path, with no line end.
fn target_of_text_link(root: &Root, path: &Path, depth: u32) -> Option<PathBuf> {
    let is_small = root.0.join(path).metadata().is_ok_and(|file| (1..256).contains(&file.len()));
    let text = (is_small && depth < 8).then(|| fs::read_to_string(root.0.join(path)).ok())??;
    let target = file::tidy(&path.with_file_name(&text));
    let is_link = !text.contains('\n') && extension(&target) == extension(path) && target != path;
    (is_link && root.is_file(&target)).then(|| target_of_text_link(root, &target, depth + 1).unwrap_or(target))
}

fn rewrite(root: &Root, files: Vec<PathBuf>, changes: BTreeMap<PathBuf, Content>) -> Result<PathBuf> {
    // What is left out is reported as missing where it is needed.
    let kept = files.into_iter().filter(|path| root.require(path).is_ok());
    let mut all = BTreeMap::from_iter(kept.map(|path| (path.clone(), Content::Joined(vec![path]))));
    all.extend(changes);
    let mut key = Key::new("rewritten");
    for (path, content) in &all {
        key = match content {
            Content::Text(text) => key.with(name(path)).with(text),
            Content::Joined(parts) => {
                let hash = |part: &PathBuf| root.require(part).and_then(|()| Ok(*hash(&root.0.join(part))?.as_bytes()));
                key.with(name(path)).with_all(parts.iter().map(hash).collect::<Result<Vec<_>>>()?)
            }
        };
    }
    let join = |parts: &[PathBuf], to: &Path| {
        to.parent().map_or(Ok(()), create_folders)?;
        let mut whole = File::create(to)?;
        parts.iter().try_for_each(|part| io::copy(&mut File::open(root.0.join(part))?, &mut whole).map(drop))
    };
    cache::package(&key, |folder| {
        all.iter().try_for_each(|(path, content)| match content {
            Content::Text(text) => put(&folder.join(path), text),
            Content::Joined(parts) => join(parts, &folder.join(path)).context(|| format!("cannot copy {}", name(path))),
        })
    })
}
