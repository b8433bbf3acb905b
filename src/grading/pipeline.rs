//! Grading a class: whose inputs and times are whose, the judging, and the points that are given by hand.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::class::{Class, Member, Ungraded};
use super::hand_points::{HandPoints, notes_on_ungraded};
use super::judging::{Entrant, Group, Inputs, Scored, Scoring};
use super::previous::{Change, Previous};
use super::rejections::Source;
use super::times::Times;
use crate::base::{Message, Result, Seed, fail};
use crate::people::{Download, People, Remarks};
use crate::scoring::{Standing, rank};
use crate::system::file;
use crate::task::Task;
use crate::test_set::Stored;

/// Where the class's inputs come from.
pub(crate) enum ClassInputs<'a> {
    Stored(&'a Stored),
    Seed { seed: Seed, is_personal: bool, is_practice: bool },
}

/// What the organizer knows beside the files that were handed in.
pub(crate) struct Grading<'a> {
    pub(crate) inputs: ClassInputs<'a>,
    pub(crate) times: Option<Times>,
    pub(crate) hand_points: Option<HandPoints>,
    pub(crate) previous: Option<Previous>,
}

pub(crate) struct Results {
    pub(crate) tasks: Vec<Arc<Task>>,
    pub(crate) standings: Vec<Standing>,
    pub(crate) ungraded: Vec<Ungraded>,
    /// About the class as a whole, the ungraded files included.
    pub(crate) remarks: Remarks,
    /// Since the previous results, if there are any.
    pub(crate) changes: Option<Vec<Change>>,
}

impl Grading<'_> {
    pub(crate) fn run(self, class: Class, scoring: &Scoring, mut remarks: Remarks) -> Result<Results> {
        let Class { people, mut members, ungraded } = class;
        let (mut on_names, mut on_times) = (Remarks::default(), BTreeSet::new());
        let mut times = self.times.map(|times| times.distribute(&people, &mut on_names)).unwrap_or_default();
        for ((name, member), times) in people.names.iter().zip(&mut members).zip(&mut times) {
            if member.has_handed_in {
                member.warnings.extend(times.stamp(
                    name,
                    member.submission.as_mut().ok(),
                    scoring.tasks,
                    &mut on_times,
                ));
            }
        }

        let entrants = people.names.iter().zip(&members).enumerate();
        let entrants = entrants.map(|(index, (name, member))| Entrant {
            name,
            submission: &member.submission,
            times: times.get(index),
        });
        let groups = self.inputs.groups(&people, entrants.collect(), &mut remarks)?;
        let Scored { mut scores, rejections, copies } = scoring.score(&groups)?;
        remarks.notes.extend(rejections.warning(self.inputs.source(), "--personal"));
        remarks.notes.extend(copies.into_iter().chain(on_times).map(Message::from).chain(on_names.notes));
        remarks.matches.extend(on_names.matches);
        for (Member { warnings, .. }, score) in members.iter().zip(&mut scores) {
            score.warnings.extend(warnings.iter().cloned());
        }

        self.hand_points.map_or(Ok(()), |points| points.apply(&people, &mut scores, &mut remarks))?;
        let handed_in = people.names.iter().zip(&scores).zip(&members).filter(|(_, member)| member.has_handed_in);
        remarks.notes.extend(notes_on_ungraded(handed_in.map(|(named, _)| named)).into_iter().map(Message::from));
        let standings = rank(people.names.iter().cloned().zip(scores).collect());
        let changes = self.previous.map(|previous| previous.changes(&people, &standings));
        Ok(Results { tasks: scoring.tasks.to_vec(), standings, ungraded, remarks, changes })
    }
}

impl<'a> ClassInputs<'a> {
    fn groups(&self, people: &People, entrants: Vec<Entrant<'a>>, remarks: &mut Remarks) -> Result<Vec<Group<'a>>> {
        let shared = |inputs, entrants| Ok(vec![Group { inputs, is_personal: false, entrants }]);
        let own: Vec<_> = match *self {
            Self::Stored(Stored::Shared(set)) if set.manifest.contestant.is_some() => {
                fail!("{} is one contestant's test set; give --tests the folder above it", file::name(&set.folder))
            }
            Self::Stored(Stored::Shared(set)) => return shared(Inputs::Set(set), entrants),
            Self::Seed { ref seed, is_personal: false, .. } => return shared(Inputs::Seed(seed.clone()), entrants),
            Self::Stored(stored) => {
                let sets = stored.of_each(people, remarks).into_iter();
                sets.map(|set| set.map_or_else(Inputs::Unavailable, Inputs::Set)).collect()
            }
            Self::Seed { ref seed, .. } => {
                let seed_of = |name| seed.for_contestant(Download::of_moodle(name).map_or(name, |it| it.person));
                people.names.iter().map(|name| Inputs::Seed(seed_of(name))).collect()
            }
        };
        let group = |(inputs, entrant)| Group { inputs, is_personal: true, entrants: vec![entrant] };
        Ok(own.into_iter().zip(entrants).map(group).collect())
    }

    fn source(&self) -> Source {
        match *self {
            Self::Stored(stored) => {
                Source { is_stored: true, is_personal: matches!(stored, Stored::Personal(_)), is_practice: false }
            }
            Self::Seed { is_personal, is_practice, .. } => Source { is_stored: false, is_personal, is_practice },
        }
    }
}
