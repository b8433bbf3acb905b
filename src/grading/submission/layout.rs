//! Telling from a file's name and folders which task and subtask it answers.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::kind;
use super::order::split_version_number;
use super::spelling::{is_number, spells, words};
use super::versions::{Fit, Resubmissions};
use crate::base::file_kind::split_archive;
use crate::base::spelling::split_copy_number;
use crate::base::text::nearest;
use crate::base::{Message, message};
use crate::task::{Task, TestId};

const OUTPUT_WORDS: [&str; 4] = ["output", "out", "výstup", "vystup"];
const INPUT_WORDS: [&str; 4] = ["input", "in", "vstup", "zadani"];
const NUMBER_WORDS: [&str; 2] = ["subtask", "test"];

#[derive(Default)]
pub(crate) struct Layout {
    /// Ids and codes, the longest first, so that a task `sum-2` is not taken for `sum`.
    names: Vec<Name>,
    /// The words of each id, code and title, with the task's id.
    spellings: Vec<(Vec<String>, String)>,
    /// The task of a file that names none.
    default_task: Option<String>,
    /// Whether the submission's own name is that task's.
    is_in_default_folder: bool,
    tasks: Vec<Arc<Task>>,
    pub(super) resubmissions: Resubmissions,
}

struct Name {
    lower_case: String,
    task: String,
    is_code: bool,
}

/// What a file is, by its name.
#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    Output {
        task: String,
        test: TestId,
        fit: Fit,
    },
    /// A test set's expected output, unless a contestant has named their own so.
    Answer {
        task: String,
        test: TestId,
    },
    /// It looks like an output. The text says how to name it.
    Unclear(Message),
    /// It could be anything. The text says how to name an output.
    Unknown(Message),
    Archive,
    /// It may hold an output, but it or a folder above it is hidden.
    Hidden,
    /// Of a kind that is known not to be an output.
    Other,
}

impl Layout {
    /// `tasks` are all of the contest's, so that one task's file is never taken for another's.
    pub(crate) fn new(tasks: &[Arc<Task>], default_task: Option<&str>, resubmissions: Resubmissions) -> Self {
        let infos = tasks.iter().map(|task| &task.info);
        let names = infos.map(|it| (&*it.id, it.code.as_deref(), it.title.versions().map(String::as_str).collect()));
        Self { tasks: tasks.to_vec(), resubmissions, ..Self::of_names(names, default_task) }
    }

    /// From each task's id, code and titles.
    fn of_names<'a>(
        tasks: impl Iterator<Item = (&'a str, Option<&'a str>, Vec<&'a str>)>,
        default_task: Option<&str>,
    ) -> Self {
        let (mut names, mut spellings) = (Vec::new(), Vec::new());
        for (id, code, titles) in tasks {
            let name = |text: &str, is_code| Name { lower_case: fold(text), task: id.to_owned(), is_code };
            names.extend(code.map(|code| name(code, true)).into_iter().chain([name(id, false)]));
            spellings.extend(titles.into_iter().chain(code).chain([id]).map(|text| (words(text), id.to_owned())));
        }
        names.sort_by_key(|name| std::cmp::Reverse(name.lower_case.len()));
        Self { names, spellings, default_task: default_task.map(str::to_owned), ..Self::default() }
    }

    /// Lets the submission's own name stand for the task, as in `odjudge score guards/`.
    pub(crate) fn or_in_folder(mut self, folder: &str) -> Self {
        let named = self.task_of_folder(&fold(folder)).map(|(task, _)| task.to_owned());
        self.default_task = self.default_task.or(named.clone());
        self.is_in_default_folder = named.is_some() && named == self.default_task;
        self
    }

    pub(crate) fn may_hold_output(&self, path: &str) -> bool {
        self.read(path) != Reading::Other
    }

    pub(crate) fn is_output(&self, path: &str) -> bool {
        matches!(self.read(path), Reading::Output { .. })
    }

    pub(crate) fn names_task(&self, folder: &str) -> bool {
        self.task_of_folder(&fold(folder)).is_some()
    }

    /// Whether a word in plain letters is one of a task's id, code or title, or of its series'.
    pub(crate) fn has_word(&self, word: &str) -> bool {
        let series = self.tasks.iter().map(|task| &task.info.series);
        let of_series = series.flat_map(|series| series.title.versions().chain([&series.id])).flat_map(|it| words(it));
        self.spellings.iter().flat_map(|(words, _)| words.iter().cloned()).chain(of_series).any(|own| own == word)
    }

    /// What the pupil called a file or an archive, where a platform has put a title or a date before that.
    pub(crate) fn without_prefix(&self, name: String, is_folder: bool) -> String {
        let fits = |name: &str| if is_folder { self.names_task(name) } else { self.is_output(name) };
        let starts = name.match_indices('_').chain(name.match_indices(" - ")).map(|(place, gap)| place + gap.len());
        let mut ends = Vec::from_iter(starts.map(|start| &name[start..]).filter(|end| fits(end)));
        // One that names its task, or else the shortest, since the numbers before it are the date's.
        let has_task = |end: &str| self.names.iter().any(|task| fold(end).starts_with(&task.lower_case));
        ends.sort_by_key(|end| (!has_task(end), end.len()));
        ends.first().filter(|_| !fits(&name)).map_or(name.clone(), |end| (*end).to_owned())
    }

    /// An output's name without the `-2` that Canvas adds to a name that it has seen, unless that names an input.
    pub(crate) fn without_upload_number(&self, name: String) -> String {
        let names_input = |name: &str| match self.read(name) {
            Reading::Output { task, test, .. } => self
                .task(&task)
                .is_some_and(|task| test.part == 1 || task.tests(test.subtask).is_ok_and(|all| all.contains(&test))),
            _ => false,
        };
        let shortened = name.rsplit_once('.').and_then(|(stem, ending)| {
            let (stem, _) = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok())?;
            Some(format!("{stem}.{ending}"))
        });
        shortened.filter(|short| names_input(short) && !names_input(&name)).unwrap_or(name)
    }

    fn task(&self, id: &str) -> Option<&Arc<Task>> {
        self.tasks.iter().find(|task| task.info.id == id)
    }

    pub(super) fn read(&self, path: &str) -> Reading {
        // `01 (1).out` is a version of `01.out`.
        let original = |piece: &str| {
            let (stem, end) = piece.split_at(piece.trim_end_matches(['/', '.']).len());
            split_copy_number(stem).map(|(it, _)| it).filter(|it| !it.is_empty()).unwrap_or(stem).to_owned() + end
        };
        let path = String::from_iter(fold(path).split_inclusive(['/', '.']).map(original));
        let mut folders = Vec::from_iter(parts(&path).map(|part| part.trim_start_matches('.')));
        let file = folders.pop().unwrap_or_default();
        let is_among_tools_files = parts(&path).last().is_some_and(kind::is_hidden)
            || folders.iter().any(|folder| kind::is_build_folder(folder));
        let is_like_output = || says_output(file) || is_number(file) || file.ends_with(".txt");
        let is_written_work = || {
            let task = [file].iter().chain(folders.iter().rev()).find_map(|name| self.task_of_folder(name));
            task.is_some_and(|(task, _)| self.task(task).is_some_and(|task| task.info.is_manual()))
        };
        match self.read_file(&folders, file) {
            Reading::Unknown(_) | Reading::Unclear(_) if is_written_work() && !says_output(file) => Reading::Other,
            Reading::Unknown(_) if is_among_tools_files && !is_like_output() => Reading::Other,
            Reading::Other => Reading::Other,
            _ if path.split('/').any(kind::is_hidden) => Reading::Hidden,
            reading => reading,
        }
    }

    fn read_file(&self, folders: &[&str], file: &str) -> Reading {
        // A pupil may hand in their whole folder of the handout.
        if file.starts_with("attachment-") && self.place(folders, "").0.is_some() && !file.ends_with(".out") {
            return Reading::Other;
        }
        if split_archive(file).is_some() {
            return Reading::Archive;
        }
        let without_txt = file.trim_end_matches(".txt");
        let (stem, extension) = without_txt.rsplit_once('.').unwrap_or((without_txt, ""));
        if file == "a.out" || kind::is_never_output(extension) {
            return Reading::Other;
        }
        // `for f in *.in; do … > $f.out` makes `01.in.out`.
        let stem = if extension == "out" { stem.trim_end_matches(".out").trim_end_matches(".in") } else { stem };
        let stem = split_version_number(stem).map_or(stem, |(stem, _)| stem);
        let (task, number) = self.place(folders, stem);
        if kind::is_sample(stem) && number.is_none() {
            return Reading::Other;
        }
        let advice = || match (task, number) {
            (Some((task, _)), Some((test, _))) => {
                message!("if it is one, name it {name}", name = format!("{task}/{test}.out"))
            }
            (Some((task, _)), None) => message!("name it by its subtask, like {task}/01.out", task),
            (None, _) => self.advice_without_task(folders, number.is_some()),
        };
        match (extension, task, number) {
            ("out", Some((task, fit)), Some((test, _))) => Reading::Output { task: task.to_owned(), test, fit },
            ("", Some((task, _)), Some((test, true))) => {
                Reading::Output { task: task.to_owned(), test, fit: Fit::Doubtful }
            }
            ("ans", Some((task, _)), Some((test, _))) => Reading::Answer { task: task.to_owned(), test },
            ("out", ..) | ("", Some(_), Some(_)) | ("", _, Some((_, true))) => Reading::Unclear(advice()),
            _ if kind::is_document(extension) && (number.is_some() || says_output(stem)) => {
                Reading::Unknown(message!("it must be plain text; {advice}", advice = advice()))
            }
            _ if says_output(file) => Reading::Unknown(advice()),
            _ if kind::is_document(extension) || is_input_or_note(without_txt) => Reading::Other,
            _ => Reading::Unknown(advice()),
        }
    }

    /// The task, and what [`read_number`] finds.
    #[expect(clippy::type_complexity, reason = "two findings, each with how sure it is")]
    fn place(&self, folders: &[&str], stem: &str) -> (Option<(&str, Fit)>, Option<(TestId, bool)>) {
        let by_folder = folders.iter().rev().find_map(|folder| self.task_of_folder(folder));
        // In a task's folder, `01-2` is an input's stem even where a task is named `01`.
        let is_exact = (by_folder.is_some() || self.is_in_default_folder) && TestId::parse(stem).is_some();
        let by_file = self.names.iter().filter(|_| !is_exact).find_map(|name| {
            let rest = stem.strip_prefix(&name.lower_case)?;
            let runs_on = name.lower_case.ends_with(|c: char| c.is_ascii_digit()) && is_number(rest);
            Some((name.task.as_str(), read_number(rest).filter(|_| !runs_on)?))
        });
        if let Some((task, number)) = by_file {
            return (Some((task, Fit::Sure)), Some(number));
        }
        let fit = if folders.is_empty() { Fit::Sure } else { Fit::Doubtful };
        (by_folder.or(self.default_task.as_deref().map(|task| (task, fit))), read_number(stem))
    }

    /// `guards`, `34-Z4-3` and `34-Z4-3 Dozorci` are sure; `guards-old` may be a backup. An archive is a folder too.
    fn task_of_folder(&self, folder: &str) -> Option<(&str, Fit)> {
        let folder = split_archive(folder).map_or(folder, |(stem, _)| stem);
        let by_start = self.names.iter().find_map(|name| {
            let rest = folder.strip_prefix(&name.lower_case).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
            Some((name.task.as_str(), if rest.is_empty() || name.is_code { Fit::Sure } else { Fit::Doubtful }))
        });
        by_start.filter(|&(_, fit)| fit == Fit::Sure).or_else(|| self.spelled_in(folder)).or(by_start)
    }

    /// The task with the longest name that the folder spells, unless another has one as long.
    fn spelled_in(&self, folder: &str) -> Option<(&str, Fit)> {
        let folder = words(folder);
        let spelled = self.spellings.iter().filter(|(name, _)| spells(&folder, name));
        let found = Vec::from_iter(spelled.map(|(name, task)| (name.concat().len(), task.as_str())));
        let &(longest, task) = found.iter().max()?;
        found.iter().all(|&(length, other)| length < longest || other == task).then_some((task, Fit::Spelled))
    }

    /// The folders above an output's task. Those of one person are usually all the same.
    pub(super) fn home_of(&self, path: &str) -> String {
        let folders = parts(path.rsplit_once('/').map_or("", |(folders, _)| folders));
        Vec::from_iter(folders.take_while(|folder| self.task_of_folder(&fold(folder)).is_none())).join("/")
    }

    fn advice_without_task(&self, folders: &[&str], has_number: bool) -> Message {
        let ids = || self.names.iter().map(|name| name.task.as_str());
        if !has_number {
            return message!("name it by its task and subtask, like TASK/01.out");
        }
        match folders.last().and_then(|folder| nearest(folder, ids())) {
            Some(meant) => message!("should its folder be named `{meant}`?", meant),
            None => message!("put it in a folder named after its task, or name one task with --task"),
        }
    }
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|part| !["", ".", ".."].contains(part))
}

fn says_output(name: &str) -> bool {
    words(name).iter().any(|word| OUTPUT_WORDS.contains(&word.as_str()))
}

/// `input1`, `comet-vstup`, `README`.
fn is_input_or_note(name: &str) -> bool {
    let words = Vec::from_iter(words(name).into_iter().filter(|word| !is_number(word)));
    let is_input = |word: &String| INPUT_WORDS.contains(&word.as_str());
    words.first().is_some_and(|word| is_input(word) || kind::is_note(word)) || words.last().is_some_and(is_input)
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
        let tasks = [
            ("guards", Some("34-Z4-3"), vec!["Guards in a maze", "Dozorci v bludišti"]),
            ("stones", None, vec!["Kamínky"]),
            ("sum", None, vec!["Sums"]),
            ("sum-2", None, vec!["Sums"]),
            ("01", None, vec![]),
            ("02", None, vec![]),
        ];
        Layout::of_names(tasks.into_iter(), default_task).read(path)
    }

    fn output(task: &str, stem: &str, fit: Fit) -> Reading {
        Reading::Output { task: task.to_owned(), test: TestId::parse(stem).unwrap(), fit }
    }

    #[test]
    fn an_exact_name_is_never_read_in_another_way() {
        for (task, stem) in [("01", "01"), ("01", "01-2"), ("01", "02-2"), ("02", "01-2"), ("guards", "02-3")] {
            assert_eq!(read(&format!("{task}/{stem}.out"), None), output(task, stem, Fit::Sure));
        }
        assert_eq!(read("01-2.out", None), output("01", "2", Fit::Sure));
    }

    #[test]
    fn codes_and_titles_are_found_in_any_spelling() {
        for (folder, task) in [
            ("ksp-34-z-4-3", "guards"),
            ("KSP 34-Z4-3", "guards"),
            ("34_Z4_03.tar.gz", "guards"),
            ("34z43", "guards"),
            ("3. Dozorci v bludisti", "guards"),
            ("GuardsInAMaze", "guards"),
            ("Guards in a maze", "guards"),
            ("4 Kami\u{301}nky", "stones"),
            ("sum_2", "sum-2"),
        ] {
            assert_eq!(read(&format!("{folder}/01.out"), None), output(task, "1", Fit::Spelled), "{folder}");
        }
        for folder in ["Sums", "Petr Stones", "Version 1", "ksp-134-z4-3", "ksp-34-z4-31"] {
            assert!(matches!(read(&format!("{folder}/01.out"), None), Reading::Unclear(_)), "{folder}");
        }
    }

    #[test]
    fn what_may_be_an_output_is_not_passed_over() {
        for path in ["out.txt", "guards/reseni.txt", "guards/01.dat", "01.docx", "guards/01.out.bak", "obj/result.txt"]
        {
            assert!(matches!(read(path, None), Reading::Unknown(_)), "{path}");
        }
        for path in [".old/guards/01.out", "guards/.01.out", "guards/.out", ".all.zip"] {
            assert_eq!(read(path, None), Reading::Hidden, "{path}");
        }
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
            assert_eq!(read(path, Some("sum")), output("guards", "1", Fit::Sure), "{path}");
        }
        assert_eq!(read("guards/03-2.out", None), output("guards", "3-2", Fit::Sure));
        assert_eq!(read("sum-2/01.out", None), output("sum-2", "1", Fit::Sure));
        assert_eq!(read("sum-2.out", None), output("sum", "2", Fit::Sure));
        assert_eq!(read("02.out", Some("sum")), output("sum", "2", Fit::Sure));
    }

    #[test]
    fn doubtful_names_give_way() {
        for path in ["guards-old/01.out", "guards/output1.txt", "other/01.out"] {
            assert_eq!(read(path, Some("guards")), output("guards", "1", Fit::Doubtful), "{path}");
        }
    }

    #[test]
    fn other_files_are_passed_over() {
        for path in [
            "guards/01.in",
            ".gitignore",
            "popis.pdf",
            "target/debug/build-script",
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
            ("guards/first.out", "like guards/01.out"),
            ("guards/02.txt", "guards/02.out"),
        ] {
            assert!(matches!(read(path, None), Reading::Unclear(text) if text.to_string().contains(advice)), "{path}");
        }
    }
}
