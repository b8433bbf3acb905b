//! The zip that a contestant hands in: the outputs in a handout, under the names that `grade` reads.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::outputs::readable;
use super::saved::SavedFiles;
use crate::base::{Context, Judgement, Result, fail, message};
use crate::system::{file, save};
use crate::task::{Origin, Task, TestId};
use crate::test_set::TestSet;

/// Outputs by their names in the zip.
#[derive(Default)]
pub(crate) struct Packed {
    pub(crate) outputs: Vec<String>,
    pub(crate) missing: Vec<String>,
    /// Those of the `outputs` that do not pass what can be checked here.
    pub(crate) rejected: Vec<(String, Judgement)>,
}

/// Fails, and writes nothing, if there is no output at all.
pub(crate) fn write(tasks: &[Arc<Task>], set: &TestSet, target: &Path, max_bytes: u64) -> Result<Packed> {
    let (mut zip, mut packed) = (ZipWriter::new(Cursor::new(Vec::new())), Packed::default());
    let cannot_write = || message!("cannot write {name}", name = file::name(target));
    for task in tasks {
        let (id, folder) = (&task.info.id, set.folder.join(&task.info.id));
        let present = file::files_in(&folder, Path::new("")).unwrap_or_default();
        for test in set.tests(id) {
            let name = format!("{id}/{test}.out");
            let Some(found) = output_among(&present, test).context(|| id)? else {
                packed.missing.push(name);
                continue;
            };
            let output = file::read(&folder.join(found), max_bytes)?;
            let judgement = match task.recipe.checks_any_output() {
                true => (set.handed_out_input(id, test))
                    .and_then(|input| task.open(&input, Origin::of_test(test, None)))
                    .map_or_else(Judgement::judge_error, |instance| instance.check(&output)),
                false => readable(&output, task.recipe.formats.unwrap_or_default().output),
            };
            // An output has no time of its own in the zip, so the same outputs give the same file.
            zip.start_file(name.as_str(), SimpleFileOptions::default()).context(cannot_write)?;
            zip.write_all(&output).context(cannot_write)?;
            packed.rejected.extend((!judgement.verdict.passes()).then(|| (name.clone(), judgement)));
            packed.outputs.push(name);
        }
    }
    if let (Some(name), []) = (packed.missing.first(), &packed.outputs[..]) {
        fail!(message!(
            "there is no output to pack: {name} and all others are missing; `odjudge run` saves them",
            name
        ));
    }
    let bytes = zip.finish().context(cannot_write)?.into_inner();
    let mut saved = SavedFiles::open(&set.folder)?;
    if !file::read_file(target, max_bytes).is_ok_and(|older| saved.has(&older)) {
        save::check(target)?;
    }
    saved.save(target, &bytes).map(|()| packed)
}

/// `01.out`, or else the one file that a person has named like it, such as `1.out` or Notepad's `01.out.txt`.
fn output_among(names: &[PathBuf], test: TestId) -> Result<Option<&PathBuf>> {
    let exact = PathBuf::from(format!("{test}.out"));
    let is_alike = |name: &&PathBuf| {
        let name = name.to_string_lossy().to_lowercase();
        let stem = name.trim_end_matches(".txt").strip_suffix(".out");
        stem.and_then(|stem| TestId::parse(stem.trim_end_matches(".out").trim_end_matches(".in"))) == Some(test)
    };
    match Vec::from_iter(names.iter().filter(is_alike))[..] {
        [one, other, ..] => {
            let (one, other) = (file::name(one), file::name(other));
            let name = exact.display();
            fail!(message!("both {one} and {other} could be the output; keep one, as {name}", one, other, name))
        }
        ref found => Ok(found.first().copied()),
    }
}
