//! Words and values in the visitor's language.

use jiff::Timestamp;

use super::visitor::Visitor;
use crate::base::{Language, Message, Points, Translated, Verdict, message};
use crate::server::clock::span;
use crate::server::store::{Person, Submission};
use crate::system::file::MIB;
use crate::system::threads::lock;

impl Visitor {
    pub(super) fn say(&self, english: &'static str) -> &'static str {
        self.language.say(english)
    }

    pub(super) fn tell(&self, message: &Message) -> String {
        message.render(self.language)
    }

    pub(super) fn other_languages(&self) -> impl Iterator<Item = Language> {
        Language::ALL.into_iter().filter(|language| *language != self.language && !self.holds_typed_text)
    }

    pub(super) fn text<'a>(&self, text: &'a Translated<String>) -> &'a str {
        text.get(self.language)
    }

    pub(super) fn points(&self, points: &Points) -> String {
        self.tell(&points.into())
    }

    pub(super) fn out_of(&self, points: &Points, most: &Points) -> String {
        format!("{}\u{A0}/\u{A0}{}", self.points(points), self.points(most))
    }

    pub(super) fn verdict(&self, verdict: &Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => self.say("Accepted"),
            Verdict::Partial => self.say("Partly right"),
            Verdict::Wrong => self.say("Wrong"),
            Verdict::Malformed => self.say("Unreadable"),
            Verdict::Missing => self.say("Not counted"),
            Verdict::JudgeError => self.say("Judge error"),
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit | Verdict::Crashed => verdict.name(),
        }
    }

    pub(super) fn verdict_on(&self, submission: &Submission) -> &'static str {
        if submission.is_input_changed { self.say("Void input") } else { self.verdict(&submission.judgement.verdict) }
    }

    /// The contest's title, or else that of its only series.
    pub(super) fn contest_name(&self) -> &str {
        match (&self.state.rules.title, &self.state.rules.series[..]) {
            (Some(title), _) => self.text(title),
            (_, [only]) if self.text(&only.title) != only.id && only.is_published(self.now) => self.text(&only.title),
            _ => "odjudge",
        }
    }

    /// The title of a task that the database names, or its id if it is gone.
    pub(super) fn task_title<'a>(&'a self, id: &'a str) -> &'a str {
        self.state.rules.task_by_id(id).map_or(id, |served| self.text(&served.info().title))
    }

    pub(super) fn broken_edit(&self) -> Option<String> {
        lock(&self.state.broken_edit).as_ref().map(|error| self.tell(&error.into()))
    }

    pub(super) fn seconds_left(&self, end: Timestamp) -> i64 {
        end.as_second() - self.now.as_second()
    }

    pub(super) fn name_of<'a>(&self, person: &'a Person) -> &'a str {
        if person.is_guest { self.say("Guest") } else { &person.name }
    }

    /// A time in the page's one zone: that of its task, or else the contest's.
    pub(super) fn time(&self, time: Timestamp) -> String {
        let zone = self.task().map_or_else(|| self.state.rules.time_zone(), |task| task.series.time_zone.clone());
        crate::tables::time::in_words(time, &zone, self.language)
    }

    /// The time that is left until `end`.
    pub(super) fn time_left(&self, end: Timestamp) -> String {
        span(self.seconds_left(end))
    }

    /// "1 of 3 inputs solved", where a subtask has several.
    pub(super) fn solved_inputs(&self, solved: usize, count: usize) -> Option<String> {
        (count > 1).then(|| self.tell(&message!("{solved} of {count} inputs solved", solved, count)))
    }

    pub(super) fn size(&self, bytes: u64) -> String {
        match bytes {
            0..10_000 => format!("{bytes} B"),
            _ if bytes < 10 * MIB => format!("{} KiB", bytes >> 10),
            _ => format!("{} MiB", bytes / MIB),
        }
    }
}
