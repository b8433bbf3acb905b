//! Telling from a file's name and folders which task and subtask it answers.

use unicode_normalization::UnicodeNormalization;

use crate::base::text::nearest;
use crate::task::{TaskInfo, TestId};

const OUTPUT_WORDS: [&str; 4] = ["output", "out", "výstup", "vystup"];
const NUMBER_WORDS: [&str; 2] = ["subtask", "test"];

pub(crate) struct Layout {
    /// The longest first, so that a task `sum-2` is not taken for `sum`.
    names: Vec<Name>,
    /// The task of a file that names none.
    default_task: Option<String>,
}

struct Name {
    lower_case: String,
    task: String,
    is_code: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    /// A file that is not `is_sure` counts only where no other is.
    Output {
        task: String,
        test: TestId,
        is_sure: bool,
    },
    /// It looks like an output. The text says how to name it.
    Unclear(String),
    Other,
}

impl Layout {
    /// `tasks` are all of the contest's, so that one task's file is never taken for another's.
    pub(crate) fn new<'a>(tasks: impl Iterator<Item = &'a TaskInfo>, default_task: Option<&str>) -> Self {
        Self::of_names(tasks.map(|task| (task.id.as_str(), task.code.as_deref())), default_task)
    }

    fn of_names<'a>(tasks: impl Iterator<Item = (&'a str, Option<&'a str>)>, default_task: Option<&str>) -> Self {
        let mut names = Vec::new();
        for (id, code) in tasks {
            let name = |text: &str, is_code| Name { lower_case: fold(text), task: id.to_owned(), is_code };
            names.extend(code.map(|code| name(code, true)).into_iter().chain([name(id, false)]));
        }
        names.sort_by_key(|name| std::cmp::Reverse(name.lower_case.len()));
        Self { names, default_task: default_task.map(str::to_owned) }
    }

    /// Lets the submission's own name stand for the task, as in `odjudge score guards/`.
    pub(crate) fn or_in_folder(mut self, folder: &str) -> Self {
        let named = self.task_of_folder(&fold(folder)).map(|(task, _)| task.to_owned());
        self.default_task = self.default_task.or(named);
        self
    }

    pub(super) fn read(&self, path: &str) -> Reading {
        let path = fold(path);
        let mut folders: Vec<_> = path.split('/').filter(|part| !["", ".", ".."].contains(part)).collect();
        let file = folders.pop().unwrap_or_default();
        let without_txt = file.trim_end_matches(".txt");
        let has_extension = without_txt.ends_with(".out");
        // `for f in *.in; do … > $f.out` makes `01.in.out`.
        let stem =
            if has_extension { without_txt.trim_end_matches(".out").trim_end_matches(".in") } else { without_txt };
        if file == "a.out" || (!has_extension && stem.contains('.')) {
            return Reading::Other;
        }

        let by_file = self.names.iter().find_map(|name| {
            let rest = stem.strip_prefix(&name.lower_case)?;
            let runs_on = name.lower_case.ends_with(|c: char| c.is_ascii_digit())
                && rest.starts_with(|c: char| c.is_ascii_digit());
            Some((name.task.as_str(), read_number(rest).filter(|_| !runs_on)?))
        });
        let number = by_file.map(|(_, number)| number).or_else(|| read_number(stem));
        let by_folder = || folders.iter().rev().find_map(|folder| self.task_of_folder(folder));
        let by_default = || Some((self.default_task.as_deref()?, folders.is_empty()));
        let task = by_file.map(|(task, _)| (task, true)).or_else(by_folder).or_else(by_default);
        match (task, number) {
            (Some((task, is_sure)), Some((test, says_output))) if has_extension || says_output => {
                Reading::Output { task: task.to_owned(), test, is_sure: is_sure && has_extension }
            }
            (Some((task, _)), Some((test, _))) => Reading::Unclear(format!("if it is one, name it {task}/{test}.out")),
            _ if !has_extension && !number.is_some_and(|(_, says_output)| says_output) => Reading::Other,
            (Some((task, _)), None) => Reading::Unclear(format!("name it by its subtask, like {task}/01.out")),
            (None, _) => Reading::Unclear(self.advice_without_task(&folders)),
        }
    }

    /// `guards`, `34-Z4-3` and `34-Z4-3 Dozorci` are sure; `guards-old` may be a backup.
    fn task_of_folder(&self, folder: &str) -> Option<(&str, bool)> {
        let folder = folder.trim_end_matches(".zip");
        self.names.iter().find_map(|name| {
            let rest = folder.strip_prefix(&name.lower_case).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
            Some((name.task.as_str(), rest.is_empty() || name.is_code))
        })
    }

    fn advice_without_task(&self, folders: &[&str]) -> String {
        let ids = || self.names.iter().map(|name| name.task.as_str());
        match folders.last().and_then(|folder| nearest(folder, ids())) {
            Some(meant) => format!("should its folder be named `{meant}`?"),
            None => "put it in a folder named after its task, or name one task with --task".to_owned(),
        }
    }
}

fn fold(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Reads `01`, `-1`, `output1` or `03-2_out`, and tells whether a word for "output" was there.
fn read_number(text: &str) -> Option<(TestId, bool)> {
    let is_filler = |c: char| matches!(c, '-' | '_' | '.' | ' ');
    let (start, end) = (text.find(|c: char| c.is_ascii_digit())?, text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let mut words = text[..start].split(is_filler).chain(text[end..].split(is_filler)).filter(|word| !word.is_empty());
    let says_output = words.clone().any(|word| OUTPUT_WORDS.contains(&word));
    let is_known = words.all(|word| OUTPUT_WORDS.contains(&word) || NUMBER_WORDS.contains(&word));
    Some((TestId::parse(&text[start..end]).filter(|_| is_known)?, says_output))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &str, default_task: Option<&str>) -> Reading {
        let tasks = [("guards", Some("34-Z4-3")), ("sum", None), ("sum-2", None)];
        Layout::of_names(tasks.into_iter(), default_task).read(path)
    }

    fn output(task: &str, stem: &str, is_sure: bool) -> Reading {
        Reading::Output { task: task.to_owned(), test: TestId::parse(stem).unwrap(), is_sure }
    }

    #[test]
    fn usual_names_are_found() {
        for path in [
            "guards/01.out",
            "GUARDS/1.OUT",
            "a/b/34-z4-3/01.out.txt",
            "34-Z4-3 Dozorci v bludis\u{30C}ti/out/output1.out",
            "guards-01.out",
            "sum/guards1.out",
            "34-Z4-3-01.out",
            "./guards/01.in.out",
            "guards/vy\u{301}stup_1.out",
        ] {
            assert_eq!(read(path, Some("sum")), output("guards", "1", true), "{path}");
        }
        assert_eq!(read("guards/03-2.out", None), output("guards", "3-2", true));
        assert_eq!(read("sum-2/01.out", None), output("sum-2", "1", true));
        assert_eq!(read("sum-2.out", None), output("sum", "2", true));
        assert_eq!(read("02.out", Some("sum")), output("sum", "2", true));
    }

    #[test]
    fn doubtful_names_give_way() {
        for path in ["guards-old/01.out", "guards/output1.txt", "other/01.out"] {
            assert_eq!(read(path, Some("guards")), output("guards", "1", false), "{path}");
        }
    }

    #[test]
    fn other_files_are_passed_over() {
        for path in [
            "guards/01.in",
            "guards/01.ans",
            "guards/01.in.txt",
            "guards/input1.txt",
            "guards/1.py",
            "a.out",
            "notes.txt",
        ] {
            assert_eq!(read(path, None), Reading::Other, "{path}");
        }
    }

    #[test]
    fn a_near_miss_gets_advice() {
        for (path, advice) in [
            ("01.out", "--task"),
            ("gaurds/01.out", "`guards`?"),
            ("34-Z4-31/01.out", "--task"),
            ("guards/01 (1).out", "like guards/01.out"),
            ("guards/02.txt", "guards/02.out"),
        ] {
            assert!(matches!(read(path, None), Reading::Unclear(text) if text.contains(advice)), "{path}");
        }
    }
}
