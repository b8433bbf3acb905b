//! What the judge says of one output.

use std::fmt::{self, Display};

use super::message::{Message, Style, message};
use super::objective::Measure;
use super::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Accepted,
    Partial,
    Wrong,
    Malformed,
    Missing,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crashed,
    JudgeError,
}

impl Verdict {
    /// Accepted, partial or wrong.
    pub(crate) fn of_share(share: &Points) -> Self {
        match share {
            _ if share.is_zero() => Self::Wrong,
            _ if *share < Points::whole(1) => Self::Partial,
            _ => Self::Accepted,
        }
    }

    /// Whether the output is valid, whatever its points.
    pub(crate) fn passes(self) -> bool {
        matches!(self, Self::Accepted | Self::Partial)
    }

    /// The verdict for programs, in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Partial => "partial",
            Self::Wrong => "wrong",
            Self::Malformed => "malformed",
            Self::Missing => "missing",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::Crashed => "crashed",
            Self::JudgeError => "judge-error",
        }
    }

    /// The verdict for people. In English it is the [name](Self::name).
    pub(crate) fn word(self) -> Message {
        match self {
            Self::Accepted => message!("accepted"),
            Self::Partial => message!("partial"),
            Self::Wrong => message!("wrong"),
            Self::Malformed => message!("malformed"),
            Self::Missing => message!("missing"),
            Self::TimeLimit => message!("time-limit"),
            Self::MemoryLimit => message!("memory-limit"),
            Self::OutputLimit => message!("output-limit"),
            Self::Crashed => message!("crashed"),
            Self::JudgeError => message!("judge-error"),
        }
    }

    #[cfg(feature = "server")]
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        use serde::de::{Deserialize, IntoDeserializer, value};
        Self::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// The share of the subtask's points: 1 when accepted.
    #[serde(with = "super::points::exactly")]
    pub(crate) share: Points,
    /// Where and why. It gives no answer away, so the server may show it.
    pub(crate) message: Message,
    /// What only local commands and organizers see: the expected value, a judge's note, or the
    /// whole story of a judge error. It may span lines.
    pub(crate) private: Option<Message>,
    /// More help. It is local only if it spans lines, as a marked excerpt does.
    pub(crate) hint: Option<Message>,
    /// The common mistakes that give exactly this output, the likeliest first. Local only.
    pub(crate) mistakes: Vec<Message>,
    /// For a valid output of an optimisation task. The verdict and the share follow from it.
    pub(crate) measure: Option<Box<Measure>>,
}

impl Judgement {
    pub(crate) fn accepted() -> Self {
        Self::scored(Points::whole(1), "")
    }

    /// Accepted, partial or wrong, by the share.
    pub(crate) fn scored(share: Points, message: impl Into<Message>) -> Self {
        let verdict = Verdict::of_share(&share);
        Self { share, ..Self::rejected(verdict, message) }
    }

    pub(crate) fn rejected(verdict: Verdict, message: impl Into<Message>) -> Self {
        let message = message.into().trimmed().styled(Style::OneLine);
        Self { verdict, share: Points::zero(), message, private: None, hint: None, mistakes: Vec::new(), measure: None }
    }

    /// A failure of ours. The cause is private: it may hold a seed, a command or a piece of the answer.
    pub(crate) fn judge_error(cause: impl Into<Message>) -> Self {
        Self::rejected(Verdict::JudgeError, message!("the judge failed, which is not your fault")).with_private(cause)
    }

    pub(crate) fn with_private(self, private: impl Into<Message>) -> Self {
        Self { private: Some(private.into().styled(Style::Lines)), ..self }
    }

    /// Adds to the private part what the contestant's mistake seems to be.
    pub(crate) fn suggesting(self, mistake: impl Into<Message>) -> Self {
        let private = Message::clauses(self.private.clone().into_iter().chain([mistake.into()]));
        self.with_private(private)
    }

    /// Takes in another value that was reached on the same input, which lowers the share if it is a new best.
    pub(crate) fn measure_against(&mut self, other: &Points) {
        if let Some(measure) = &mut self.measure {
            measure.best = measure.objective.better(&measure.best, other).clone();
            self.share = measure.share();
            self.verdict = Verdict::of_share(&self.share);
        }
    }

    /// The message, after the value where there is one.
    pub(crate) fn public_message(&self) -> Message {
        let Some(measure) = &self.measure else { return self.message.clone() };
        Message::clauses([measure.describe(), self.message.clone()].into_iter().filter(|clause| !clause.is_empty()))
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Accepted, or in an optimisation task valid, however good its value is.
    pub(crate) fn solves(&self) -> bool {
        self.is_accepted() || self.measure.is_some()
    }

    /// The message with its private part. A rejection is cut to one short line; a judge
    /// error is whole, since it holds the command that reproduces it.
    pub(crate) fn full_message(&self) -> Message {
        if let (Some(cause), Verdict::JudgeError) = (&self.private, self.verdict) {
            return cause.clone();
        }
        let message = Some(self.public_message()).filter(|message| !message.is_empty());
        let mistake = self.mistakes.first().cloned();
        let mistake = mistake.map(|mistake| message!("this is what you would get if {mistake}", mistake));
        Message::clauses([message, self.private.clone(), mistake].into_iter().flatten()).styled(Style::OneLine)
    }

    /// [`Self::full_message`] in English.
    pub(crate) fn local_message(&self) -> String {
        self.full_message().to_string()
    }
}

/// What a known solution is declared to get on a subtask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expectation {
    /// Any verdict: it depends on the seed.
    Anything,
    Is(Verdict),
    /// No points, whichever way.
    Fails,
    /// Ended by itself or by a limit, other than that of time.
    Dies,
    /// Accepted with more than full points.
    AboveFull,
}

impl Expectation {
    pub(crate) const PASSES: Self = Self::Is(Verdict::Accepted);
    pub(crate) const TOO_SLOW: Self = Self::Is(Verdict::TimeLimit);

    /// `self` where `condition` holds, else no promise.
    pub(crate) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Anything }
    }

    /// Whether the judgement is as declared. A judge error never is.
    pub(crate) fn is_met_by(self, judgement: &Judgement) -> bool {
        judgement.verdict != Verdict::JudgeError
            && match self {
                Self::Anything => true,
                Self::Is(verdict) => judgement.verdict == verdict,
                Self::Fails => judgement.share.is_zero(),
                Self::Dies => {
                    matches!(judgement.verdict, Verdict::Crashed | Verdict::MemoryLimit | Verdict::OutputLimit)
                }
                Self::AboveFull => judgement.share > Points::whole(1),
            }
    }
}
