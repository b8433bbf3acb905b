//! What `strength` found, as text, JSON and JUnit.

use std::time::Duration;

use serde_json::{Value, json};

use super::junit::{self, Case, CaseResult, Suite};
use super::style::{BAD, BOLD, DIM, GOOD, MIDDLING, columns, paint};
use crate::base::text::{counted, escape, quote, shorten};
use crate::strength::{Kind, Place, ProgramReport, Tally, TaskReport, Witness, contestant_of};

const FORMAT: u32 = 1;
/// The most of a witness that the text shows, and that JSON holds.
const SHOWN_LINES: usize = 8;
const SHOWN_CHARS: usize = 100;
const JSON_BYTES: usize = 4096;
/// How many programs without full points are shown in full. The rest get a row each.
const DETAILED: usize = 5;

/// The reports of one run.
pub(crate) struct Summary<'a> {
    pub(crate) reports: &'a [TaskReport],
    pub(crate) seeds: u32,
    /// For each task.
    pub(crate) budget: Duration,
    /// Whether `--subtask` chose the subtasks.
    pub(crate) is_narrowed: bool,
}

impl Summary<'_> {
    pub(crate) fn text(&self) -> String {
        let tasks: String = self.reports.iter().map(|report| self.task_text(report) + "\n").collect();
        tasks + &self.conclusion() + "\n"
    }

    fn task_text(&self, report: &TaskReport) -> String {
        let mut text = paint(BOLD, escape(&report.id)) + "\n";
        if let Some(error) = &report.error {
            return text + &labelled(paint(BAD.bold(), "error"), error);
        }
        text += &labelled(paint(DIM, "tried"), &self.effort(report));
        let wrong = Vec::from_iter(report.programs.iter().filter(|program| program.witness.is_some()));
        let mut earning = 0..DETAILED;
        let (detailed, brief): (Vec<_>, Vec<_>) = wrong.into_iter().partition(|program| {
            program.is_uncaught()
                || program.kind == Kind::Source
                || program.undeserved_passes() > 0 && earning.next().is_some()
        });
        for program in detailed {
            let style = if program.is_uncaught() { BAD.bold() } else { MIDDLING };
            text += &format!("\n  {}\n{}", paint(style, self.headline(program)), details(program));
        }
        let (undecided, caught): (Vec<_>, Vec<_>) = brief.into_iter().partition(|program| program.is_undecided());
        for (programs, result) in [(undecided, "not tried on all the tests"), (caught, "without full points")] {
            if !programs.is_empty() {
                let table = table(report, &programs);
                text += &format!("\n  Proven wrong, and {result} (seeds passed/tried in each subtask):\n{table}");
            }
        }
        let remarks = weaknesses(report).into_iter().map(|line| labelled(paint(MIDDLING.bold(), "weak"), &line));
        let notes = self.caveats(report).into_iter().map(|line| labelled(paint(MIDDLING, "note"), &line));
        let rest: String = remarks.chain(notes).collect();
        if rest.is_empty() { text } else { text + "\n" + &rest }
    }

    /// What was tried, and with what result in numbers.
    fn effort(&self, report: &TaskReport) -> String {
        let count =
            |keep: &dyn Fn(&ProgramReport) -> bool| report.programs.iter().filter(|program| keep(program)).count();
        let declared = count(&|program| program.kind == Kind::Solution);
        let mut programs = counted(declared, "declared solution");
        if let Some(mutants) = &report.mutants {
            let itself = if count(&|program| program.kind == Kind::Source) > 0 { ", and that file itself" } else { "" };
            let built = format!("{} of {}{itself}", counted(mutants.built, "mutant"), escape(&mutants.source));
            programs = if declared == 0 { built } else { format!("{programs} and {built}") };
            let left_out = mutants.possible - mutants.built - mutants.not_compiled;
            let others = [(mutants.not_compiled, "did not compile"), (left_out, "were left out")];
            let others = Vec::from_iter(
                others.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{count} more {why}")),
            );
            programs.extend((!others.is_empty()).then(|| format!(" ({})", others.join(", "))));
        }
        let wrong = count(&|program| program.witness.is_some());
        let slow = count(&|program| program.witness.is_none() && program.tallies.iter().any(|tally| tally.slow > 0));
        let is_untried = |program: &ProgramReport| program.tallies.iter().all(|tally| tally.tried() == 0);
        let untried = count(&|program| program.witness.is_none() && is_untried(program));
        let results = [
            (slow, "only slow"),
            (
                report.programs.len() - wrong - slow - untried,
                if report.is_out_of_time() { "not rejected so far" } else { "never rejected" },
            ),
            (untried, "not tried on the tests"),
        ];
        let others: String = results
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, result)| format!(", {count} {result}"))
            .collect();
        format!(
            "{programs}\non {} and {}, in {} s of a budget of {} s\n{wrong} proven wrong{others}",
            counted(self.seeds as usize, "seed"),
            counted(report.searched, "other input"),
            report.spent.as_secs(),
            self.budget.as_secs(),
        )
    }

    fn headline(&self, program: &ProgramReport) -> String {
        let name = match program.kind {
            Kind::Source => format!("{} itself", escape(&program.name)),
            _ => shorten(&escape(&program.name), SHOWN_CHARS),
        };
        let prize = if self.is_narrowed { "passes the chosen subtasks" } else { "gets full points" };
        match program.full_points.len() {
            0 if program.is_undecided() => format!("{name} is wrong, and was not tried on all the tests"),
            0 if program.undeserved_passes() == 0 => format!("{name} is wrong"),
            0 => format!("{name} is wrong, and earns points that it should not"),
            count => format!("{name} is wrong, and {prize} on {count} of {}", counted(program.seeds as usize, "seed")),
        }
    }

    /// What was left untried, and the task's other notes.
    fn caveats(&self, report: &TaskReport) -> Vec<String> {
        let steps = Vec::from_iter(report.cut_short.iter().map(|step| step.name())).join(", and while ");
        let budget = (!steps.is_empty()).then(|| match report.is_out_of_time() {
            true => format!("time ran out while {steps}; {}", self.more_time()),
            false => format!("time ran out while {steps}, when it was already settled who gets full points"),
        });
        let undecided = match report.programs.iter().filter(|program| program.is_undecided()).count() {
            0 => None,
            count => Some(format!("{} could not be tried on all the tests", counted(count, "wrong program"))),
        };
        budget.into_iter().chain(undecided).chain(report.notes.iter().cloned()).collect()
    }

    fn more_time(&self) -> String {
        let seconds = 3 * self.budget.as_secs().max(60);
        format!("give it more with --budget {seconds}, or ask for less with --seeds, --mutants or --subtask")
    }

    fn conclusion(&self) -> String {
        let ids = |keep: &dyn Fn(&TaskReport) -> bool| {
            Vec::from_iter(self.reports.iter().filter(|report| keep(report)).map(|report| escape(&report.id)))
                .join(", ")
        };
        let prize = if self.is_narrowed { "all the chosen subtasks" } else { "full points" };
        let doubts = [
            (ids(&|report| report.error.is_some()), "Could not be examined"),
            (
                ids(&|report| report.error.is_none() && !has_evidence(report)),
                "No wrong program was tried on the tests, so this says nothing about them",
            ),
            (
                ids(&|report| report.error.is_none() && !report.is_out_of_time() && !report.is_finished()),
                "Not finished, because a wrong program could not be tried on all the tests (see the notes)",
            ),
            (ids(&TaskReport::is_out_of_time), &format!("Not finished, because time ran out ({})", self.more_time())),
            (ids(&|report| !weaknesses(report).is_empty()), "See the lines marked weak"),
        ];
        let doubts = doubts.iter().filter(|(ids, _)| !ids.is_empty()).map(|(ids, doubt)| format!("{doubt}: {ids}."));
        let doubts = Vec::from_iter(doubts.map(|doubt| paint(MIDDLING, doubt)));
        let uncaught = Vec::from_iter(self.reports.iter().flat_map(TaskReport::uncaught));
        let verdict = if let Some(first) = uncaught.first() {
            let (programs, ids) =
                (counted(uncaught.len(), "wrong program"), ids(&|report| report.uncaught().next().is_some()));
            let advice = match first.witness.as_ref().and_then(|witness| witness.file.as_ref()) {
                Some(_) => "Add their witnesses to a subtask's `files`, or make the generator produce such inputs.",
                None => "Make the generator produce inputs like their witnesses, or save those with --out DIR.",
            };
            Some(format!("{}\n{advice}", paint(BAD.bold(), format_args!("{programs} can get {prize}: {ids}."))))
        } else {
            let style = if doubts.is_empty() { GOOD.bold() } else { BOLD };
            let seeds = counted(self.seeds as usize, "seed");
            let sentence = format!("No program that was proven wrong got {prize} ({seeds}).");
            let is_finished = self.reports.iter().all(TaskReport::is_finished);
            (is_finished && self.reports.iter().any(has_evidence)).then(|| paint(style, sentence))
        };
        Vec::from_iter(verdict.into_iter().chain(doubts)).join("\n")
    }

    pub(crate) fn json(&self) -> Value {
        let task = |report: &TaskReport| {
            let guesses = report.guessable.iter().map(|it| {
                json!({ "subtask": it.subtask, "output": String::from_utf8_lossy(&it.output), "passed": it.passed, "seeds": it.seeds })
            });
            json!({
                "id": report.id,
                "programs": Value::from_iter(report.programs.iter().map(program_json)),
                "mutants": report.mutants,
                "unreached_limits": report.unreached,
                "guessable": Value::from_iter(guesses),
                "searched": report.searched,
                "finished": report.is_finished(),
                "budget_held": report.cut_short.is_empty(),
                "notes": self.caveats(report),
                "error": report.error,
            })
        };
        let tasks = Value::from_iter(self.reports.iter().map(task));
        json!({ "format": FORMAT, "seeds": self.seeds, "budget_seconds": self.budget.as_secs(), "tasks": tasks })
    }

    pub(crate) fn junit(&self) -> String {
        let case = |name: &str, result| Case { name: name.to_owned(), seconds: None, result };
        let of_program = |program: &ProgramReport| {
            let result = match &program.witness {
                None => CaseResult::Skipped("it was not proven wrong".to_owned()),
                Some(_) if program.is_uncaught() => {
                    let details = anstream::adapter::strip_str(&details(program)).to_string();
                    CaseResult::Failed(format!("{}\n{details}", self.headline(program)))
                }
                Some(_) if program.is_undecided() => CaseResult::Error(self.headline(program)),
                Some(_) => CaseResult::Passed,
            };
            case(&program.name, result)
        };
        let suite = |report: &TaskReport| {
            let remarks = [self.caveats(report), weaknesses(report)].concat();
            let whole = match &report.error {
                Some(error) => CaseResult::Error(error.clone()),
                None if !report.is_finished() => CaseResult::Error(remarks.join("\n")),
                None if !has_evidence(report) => {
                    CaseResult::Skipped(format!("no program was proven wrong\n{}", remarks.join("\n")))
                }
                None if remarks.is_empty() => CaseResult::Passed,
                None => CaseResult::Skipped(remarks.join("\n")),
            };
            let cases = std::iter::once(case("examination", whole)).chain(report.programs.iter().map(of_program));
            Suite { name: report.id.clone(), cases: cases.collect() }
        };
        junit::document(&Vec::from_iter(self.reports.iter().map(suite)))
    }
}

/// Whether some wrong program was tried on the tests.
fn has_evidence(report: &TaskReport) -> bool {
    report.programs.iter().any(|program| program.witness.is_some() && program.seeds > 0)
}

fn weaknesses(report: &TaskReport) -> Vec<String> {
    let limits = report.unreached.iter().map(|limit| {
        format!(
            "subtask {} declares {} = {}, and nothing in its inputs comes near that",
            limit.subtask,
            escape(&limit.name),
            limit.value
        )
    });
    let guesses = report.guessable.iter().map(|guess| {
        let (output, seeds) = (quote(guess.output.trim_ascii()), counted(guess.seeds, "seed"));
        format!(
            "subtask {} can be guessed: the output {output} passes it on {} of {seeds}",
            guess.subtask, guess.passed
        )
    });
    limits.chain(guesses).collect()
}

fn labelled(label: String, text: &str) -> String {
    columns("<<<", &[vec![String::new(), label, text.to_owned()]])
}

fn details(program: &ProgramReport) -> String {
    let mut rows = Vec::new();
    let mut row = |label: &str, text: String| rows.push(vec!["  ".to_owned(), paint(DIM, label), text]);
    if let Some(change) = &program.change {
        row(&format!("line {}", change.line), shorten(&escape(&change.before), SHOWN_CHARS));
        row("became", shorten(&escape(&change.after), SHOWN_CHARS));
    }
    let tallies = program.tallies.iter().map(|tally| match tally.tried() {
        0 => format!("subtask {} not tried", tally.subtask),
        tried => format!(
            "subtask {} on {} of {tried}{}",
            tally.subtask,
            tally.passed,
            if tally.slow > 0 { " (slow)" } else { "" }
        ),
    });
    row("passes", Vec::from_iter(tallies).join(", "));
    if let Some(round) = program.full_points.first().filter(|_| program.full_points.len() < program.seeds as usize) {
        row(
            "in full",
            contestant_of(*round).map_or("for example under the contest's own seed".into(), |name| {
                format!("for example under --contestant {name}")
            }),
        );
    }
    if let Some(witness) = &program.witness {
        let ids = Vec::from_iter(witness.subtasks.iter().map(u32::to_string));
        let valid = match ids.len() {
            0 => String::new(),
            count => format!(", valid for subtask{} {}", if count > 1 { "s" } else { "" }, ids.join(", ")),
        };
        let file = witness.file.as_ref().map_or(String::new(), |file| format!(", saved as {}", escape(file)));
        let aside = if matches!(witness.place, Place::Sample(_)) { " (samples carry no points)" } else { "" };
        row("witness", format!("{}{aside}{valid}{file}{}", witness.place, excerpt(witness)));
        row(
            "gets",
            shorten(
                &escape(format!("{}: {}", witness.verdict, witness.message).trim_end_matches([':', ' '])),
                2 * SHOWN_CHARS,
            ),
        );
    }
    columns("<<<", &rows)
}

/// The witness's first lines, each after a line break.
fn excerpt(witness: &Witness) -> String {
    if witness.is_secret {
        return String::new();
    }
    let lines = witness.input.trim_ascii_end().split(|byte| *byte == b'\n');
    let shown =
        |line: &[u8]| shorten(&escape(&String::from_utf8_lossy(&line[..line.len().min(4 * SHOWN_CHARS)])), SHOWN_CHARS);
    let more = lines.clone().count().checked_sub(SHOWN_LINES).filter(|more| *more > 0);
    let all =
        lines.take(SHOWN_LINES).map(shown).chain(more.map(|more| format!("… and {}", counted(more, "more line"))));
    all.map(|line| format!("\n| {line}")).collect()
}

fn table(report: &TaskReport, programs: &[&ProgramReport]) -> String {
    let ids = report.subtasks.iter().map(u32::to_string);
    let titles = ["  ", "Program"].map(String::from).into_iter().chain(ids).chain(["Witness".to_owned()]);
    let mut rows = vec![Vec::from_iter(titles.map(|title| paint(DIM, title)))];
    let cell = |tally: &Tally| match tally.tried() {
        0 => paint(DIM, '-'),
        tried if tally.slow == tried => paint(DIM, "slow"),
        tried => paint(if tally.passed > 0 { MIDDLING } else { DIM }, format_args!("{}/{tried}", tally.passed)),
    };
    // The mutated file is named above, and its folder would crowd out the change.
    let folder = report.mutants.as_ref().map_or("", |it| it.source.trim_end_matches(|c| !std::path::is_separator(c)));
    for program in programs {
        let witness = program.witness.iter().map(|it| it.file.as_deref().map_or_else(|| it.place.to_string(), escape));
        let short = program.name.strip_prefix(folder).filter(|_| program.kind == Kind::Mutant);
        let name = [String::new(), shorten(&escape(short.unwrap_or(&program.name)), 50)];
        rows.push(name.into_iter().chain(program.tallies.iter().map(cell)).chain(witness).collect());
    }
    columns(&format!("<<{}<", ">".repeat(report.subtasks.len())), &rows)
}

fn program_json(program: &ProgramReport) -> Value {
    let witness = program.witness.as_ref().map(|witness| {
        let is_shown = !witness.is_secret && witness.input.len() <= JSON_BYTES;
        json!({
            "file": witness.file,
            "input": is_shown.then(|| String::from_utf8_lossy(&witness.input)),
            "bytes": witness.input.len(),
            "origin": witness.place.to_string(),
            "subtasks": witness.subtasks,
            "verdict": witness.verdict,
            "message": witness.message,
        })
    });
    let change = program
        .change
        .as_ref()
        .map(|it| json!({ "line": it.line, "column": it.column, "before": it.before, "after": it.after }));
    let tally = |it: &Tally| json!({ "id": it.subtask, "seeds": it.tried(), "passed": it.passed, "slow": it.slow });
    json!({
        "name": program.name,
        "kind": program.kind,
        "seeds": program.seeds,
        "full_points": program.full_points.len(),
        "untried_seeds": program.untried_seeds,
        "witness": witness,
        "change": change,
        "subtasks": Value::from_iter(program.tallies.iter().map(tally)),
        "full_points_for": Value::from_iter(program.full_points.iter().map(|round| contestant_of(*round))),
    })
}
