//! What `stress` found.

use serde_json::{Value, json};

use super::style::{BAD, BOLD, DIM, GOOD, PLAIN, columns_within, paint};
use crate::base::text::{escape, shorten};
use crate::base::{Language, Message, decode, message};
use crate::run::stress::{Failure, Search, Shrinking};
use crate::shrink::Obstacle;

const FORMAT: u32 = 1;
const SHOWN_LINES: usize = 30;
const SHOWN_CHARS: usize = 100;
/// The width above which the three texts go one under another.
const WIDEST_TABLE: usize = 90;

pub(crate) fn json(task: &str, search: &Search, language: Language) -> Value {
    let failure = search.failure.as_ref().map(|failure| {
        let mut value = super::json::judgement(&failure.judgement, language);
        value["input"] = json!(readable(&failure.input));
        value["expected"] = json!(failure.expected.as_deref().map(readable));
        value["output"] = json!(readable(&failure.output));
        value["shrinking"] = json!(failure.shrinking);
        if let Some(obstacle) = failure.obstacle {
            value["cannot_shrink"] = json!(obstacle);
        }
        value
    });
    json!({ "format": FORMAT, "task": task, "passed": search.passed, "failure": failure })
}

pub(crate) fn text(search: &Search, language: Language) -> String {
    let count = search.passed;
    let Some(failure) = &search.failure else {
        let passed = message!(
            "The program passed {count} different input." | "The program passed {count} different inputs.",
            count
        );
        let next = language.say("`odjudge run` tries the full-size ones, which also test its speed.");
        return format!("{}\n{next}\n", paint(GOOD, passed.render(language)));
    };
    let passed = message!("It passed {count} other first." | "It passed {count} others first.", count);
    format!(
        "{}\n{}\n\n{}\n{}",
        paint(BOLD, language.say("The program fails on this input.")),
        paint(DIM, message!("{passed} {note}", passed, note = shrinking_note(failure)).render(language)),
        side_by_side(&failure.input, failure.expected.as_deref(), &failure.output, language),
        super::text::judgement(&failure.judgement, language)
    )
}

fn shrinking_note(failure: &Failure) -> Message {
    let (before, after) = (failure.first_input_bytes, failure.input.len());
    match failure.shrinking {
        Shrinking::Minimal if before > after => {
            message!("The failing one was shrunk from {before} to {after} bytes.", after, before)
        }
        Shrinking::Minimal => message!("Nothing more can be cut from the failing one."),
        Shrinking::SmallestMet => {
            let smallest = message!("This is the smallest failing one that was met.");
            let why = match failure.obstacle {
                Some(Obstacle::NoValidator) => message!("With a validator in the task, odjudge could shrink it."),
                Some(Obstacle::NeedsSeed) => message!("It cannot be shrunk: judging it may need the generator's seed."),
                Some(Obstacle::NoReference) => {
                    message!("With a reference solution in the task, odjudge could shrink it.")
                }
                None => return smallest,
            };
            message!("{smallest}\n{why}", smallest, why)
        }
        Shrinking::Interrupted => message!("Shrinking was interrupted at {after} of {before} bytes.", after, before),
        Shrinking::Unrepeatable => {
            message!("It does not always behave the same on one input: look for a variable that is never set.")
        }
    }
}

/// The starts of an input and of both outputs, as columns if they fit.
pub(super) fn side_by_side(input: &[u8], expected: Option<&[u8]>, output: &[u8], language: Language) -> String {
    let lines = |bytes| lines(bytes, language);
    let (input, expected, output) = (lines(input), expected.map(lines), lines(output));
    let widest = |lines: &Vec<String>| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0).max(12);
    let width: usize = [&input, &output].into_iter().chain(&expected).map(widest).sum();

    let differs = |index: usize, line: &String| {
        let same_words = |other: &String| other.split_whitespace().eq(line.split_whitespace());
        expected.as_ref().is_some_and(|expected| !expected.get(index).is_some_and(same_words))
    };
    let marked =
        output.iter().enumerate().map(|(index, line)| paint(if differs(index, line) { BAD } else { PLAIN }, line));
    let output = Some((language.say("Its output"), marked.collect()));
    let texts: Vec<_> =
        [Some((language.say("Input"), input)), expected.map(|lines| (language.say("Expected"), lines)), output]
            .into_iter()
            .flatten()
            .collect();
    if width > WIDEST_TABLE {
        let blocks = texts.iter().map(|(title, lines)| format!("{}\n{}\n", paint(DIM, title), lines.join("\n")));
        return blocks.collect::<Vec<_>>().join("\n");
    }
    let row =
        |cells: Vec<String>| cells.into_iter().flat_map(|cell| [paint(DIM, '|'), cell]).skip(1).collect::<Vec<_>>();
    let height = texts.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
    let mut rows = vec![row(texts.iter().map(|(title, _)| paint(DIM, title)).collect())];
    for index in 0..height {
        rows.push(row(texts.iter().map(|(_, lines)| lines.get(index).cloned().unwrap_or_default()).collect()));
    }
    columns_within(None, "<<<<<", &rows)
}

fn lines(bytes: &[u8], language: Language) -> Vec<String> {
    let text = readable(bytes);
    let mut shown: Vec<_> = text.lines().take(SHOWN_LINES).map(|line| shorten(&escape(line), SHOWN_CHARS)).collect();
    match text.lines().count() - shown.len() {
        0 if shown.is_empty() => shown.push(language.say("(nothing)").to_owned()),
        0 => {}
        count => shown.push(message!("({count} more line)" | "({count} more lines)", count).render(language)),
    }
    shown
}

fn readable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&decode::for_programs(bytes).unwrap_or(bytes.into())).into_owned()
}
