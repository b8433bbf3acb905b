//! What `run` did with a contestant's own inputs: what was checked, and what was saved.

use serde_json::{Value, json};

use super::junit::{self, Case, CaseResult, Suite};
use super::stress::side_by_side;
use super::style::{self, BOLD, DIM, columns, paint};
use crate::base::objective::shown;
use crate::base::text::escape;
use crate::base::{Judgement, Language, Message, Points, Verdict, message};
use crate::run::outputs::{Attempt, Attempts, Fate, InputAttempt, SampleAttempt};

const FORMAT: u32 = 1;

/// Without its measure: the best value of the contest is not known here, so neither are the points.
fn plain(attempt: &Attempt) -> Judgement {
    let private = attempt.judgement.private.clone().filter(|_| value_of(attempt).is_none());
    Judgement { measure: None, private, ..attempt.judgement.clone() }
}

fn value_of(attempt: &Attempt) -> Option<&Points> {
    attempt.judgement.measure.as_ref().map(|measure| &measure.value)
}

pub(crate) fn json(task: Option<&str>, attempts: &Attempts, language: Language) -> Value {
    let number = |number: &Points| serde_json::from_str(&shown(number)).unwrap_or_else(|_| json!(number));
    let describe = |attempt: &Attempt| {
        let mut value = super::json::judgement(&plain(attempt), language);
        if attempt.is_unchecked() {
            (value["verdict"], value["share"]) = (json!("unchecked"), Value::Null);
        } else if let Some(own) = value_of(attempt) {
            (value["value"], value["share"]) = (number(own), Value::Null);
        }
        super::json::add_usage(&mut value, Some(attempt.usage));
        value
    };
    let sample = |(sample, id): (&SampleAttempt, u32)| {
        let mut value = describe(&sample.attempt);
        value["id"] = json!(id);
        value
    };
    let input = |input: &InputAttempt| {
        let mut value = describe(&input.attempt);
        (value["file"], value["saved"]) = (json!(input.file), json!(is_saved(input)));
        input.test.iter().for_each(|test| value["subtask"] = json!(test.subtask));
        input.best.iter().for_each(|best| value["best"] = number(best));
        value
    };
    json!({
        "format": FORMAT,
        "task": task,
        "samples": Value::from_iter(attempts.samples.iter().zip(1..).map(sample)),
        "outputs": Value::from_iter(attempts.inputs.iter().map(input)),
    })
}

fn is_saved(input: &InputAttempt) -> bool {
    matches!(input.fate, Fate::Saved | Fate::Improved)
}

pub(crate) fn text(attempts: &Attempts, language: Language) -> String {
    let mut text = samples(&attempts.samples, language) + &inputs(&attempts.inputs, language) + "\n";
    let count = |is_such: fn(&InputAttempt) -> bool| attempts.inputs.iter().filter(|input| is_such(input)).count();
    let (saved, all) = (count(is_saved), attempts.inputs.len());
    let lines = [
        (true, message!("Outputs saved: {saved} of {all}.", saved, all)),
        (
            count(|input| input.attempt.is_unchecked()) > 0,
            message!("Outputs that are not checked may still be wrong: only the organizers can judge them."),
        ),
        (
            count(|input| input.fate == Fate::EarlierKeptForSample) > 0,
            message!(
                "The program fails a sample, so it replaces no earlier output. With --subtask N it runs without samples."
            ),
        ),
        (
            count(|input| input.fate == Fate::ForeignKept) > 0,
            message!("A file that may be your own work is not replaced. Remove it to save the new output."),
        ),
    ];
    text.extend(lines.into_iter().filter(|line| line.0).map(|line| line.1.render(language) + "\n"));
    text
}

fn verdict(attempt: &Attempt, language: Language) -> String {
    match attempt.judgement.verdict {
        _ if attempt.is_unchecked() => paint(style::MIDDLING, language.say("not checked")),
        _ if value_of(attempt).is_some() => paint(style::GOOD, language.say("valid output")),
        verdict => style::verdict_in(verdict, language),
    }
}

fn why(attempt: &Attempt, language: Language) -> String {
    let message = plain(attempt).full_message().render(language);
    attempt.judgement.hint.iter().fold(message, |message, hint| message + "\n" + hint.render(language).trim_end())
}

/// A line for each. The first output that is not like the sample's is shown whole.
fn samples(samples: &[SampleAttempt], language: Language) -> String {
    let differs = |SampleAttempt { attempt, sample, .. }: &SampleAttempt| {
        matches!(attempt.judgement.verdict, Verdict::Wrong | Verdict::Partial | Verdict::Malformed)
            || attempt.is_unchecked() && sample.answer.is_some()
    };
    let (shown_whole, mut text) = (samples.iter().position(differs), String::new());
    for (index, SampleAttempt { sample, output, attempt }) in samples.iter().enumerate() {
        let title = paint(BOLD, format_args!("{} {}", language.say("Sample"), index + 1));
        let details = value_of(attempt).map(shown).into_iter().chain([why(attempt, language)]);
        let details = String::from_iter(details.filter(|it| !it.is_empty()).map(|it| format!(": {it}")));
        text += &format!("{title}  {}{details}\n", verdict(attempt, language));
        if shown_whole == Some(index) {
            text += &format!("\n{}", side_by_side(&sample.input, sample.answer.as_deref(), output, language));
        }
        if shown_whole == Some(index) || index + 1 == samples.len() {
            text += "\n";
        }
    }
    text
}

fn inputs(inputs: &[InputAttempt], language: Language) -> String {
    let has_values = inputs.iter().any(|input| input.best.is_some() || value_of(&input.attempt).is_some());
    let row = |[file, verdict, value, best, time, fate, why]: [String; 7]| {
        let values = [value, best].into_iter().filter(|_| has_values);
        Vec::from_iter([file, verdict].into_iter().chain(values).chain([time, fate, why]))
    };
    let titles = [
        language.say("Output"),
        language.say("Verdict"),
        language.say("This run"),
        language.say("Your best"),
        language.say("Time"),
        language.say("Saved"),
        language.say("Why"),
    ];
    let mut rows = vec![row(titles.map(|title| paint(DIM, title)))];
    for InputAttempt { file, attempt, fate, best, .. } in inputs {
        let number =
            |value: Option<&Points>| value.map_or("-".into(), |it| Message::decimal(shown(it)).render(language));
        let time = Message::decimal(format!("{:.2} s", attempt.usage.wall.as_secs_f64())).render(language);
        let fate = match fate {
            Fate::Saved => language.say("yes"),
            Fate::Improved => language.say("yes, a new best"),
            Fate::Dropped => language.say("no"),
            Fate::EarlierKept | Fate::EarlierKeptForSample | Fate::ForeignKept => {
                language.say("no, the earlier one stays")
            }
        };
        let (value, best) = (number(value_of(attempt)), number(best.as_ref()));
        rows.push(row([
            escape(file),
            verdict(attempt, language),
            value,
            best,
            time,
            fate.into(),
            why(attempt, language),
        ]));
    }
    columns(if has_values { "<<>>><<" } else { "<<><<" }, &rows)
}

/// What was not checked is skipped.
pub(crate) fn junit(task: Option<&str>, attempts: &Attempts) -> String {
    let case = |name: String, attempt: &Attempt| {
        let case = Case::judged(name, attempt.judgement.verdict, &plain(attempt).local_message(), Some(attempt.usage));
        if attempt.is_unchecked() {
            Case { result: CaseResult::Skipped("not checked".to_owned()), ..case }
        } else {
            case
        }
    };
    let samples = attempts.samples.iter().zip(1..).map(|(it, id)| case(format!("sample {id}"), &it.attempt));
    let inputs = attempts.inputs.iter().map(|it| case(it.file.clone(), &it.attempt));
    junit::document(&[Suite { name: task.unwrap_or("inputs").to_owned(), cases: samples.chain(inputs).collect() }])
}
