//! The steps of `grade` and `score`, from the top: read the download and match people, give each file its time,
//! judge, make sure that the inputs were the right ones, share within teams, add the points by hand, and rank.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::class::{Class, HandIn, Known, Reader, Ungraded};
use super::hand_points::{HandPoints, notes_on_ungraded};
use super::judging::{Entrant, Group, Hints, Memory, Verdicts};
use super::scope::Scope;
use super::sharing::scores_of_people;
use super::source::{Alternatives, Source};
use super::submission::{Limits, Resubmissions};
use super::times::{OwnTimes, Times};
use crate::base::{Message, Result, Translated, fail, message};
use crate::people::{People, Remarks};
use crate::scoring::{Standing, rank};
use crate::system::file;
use crate::task::Task;

/// All that the organizer knows beside the files that were handed in.
pub(crate) struct Grading<'a> {
    pub(crate) scope: Scope<'a>,
    pub(crate) source: Source<'a>,
    /// `None` if the outputs are judged against the source whatever else they fit.
    pub(crate) alternatives: Option<Alternatives<'a>>,
    pub(crate) times: Option<Times>,
    pub(crate) hand_points: Option<HandPoints>,
    pub(crate) resubmissions: Resubmissions,
    pub(crate) limits: Limits,
    pub(crate) hints: Hints,
}

pub(crate) struct Results {
    /// The contest's own.
    pub(crate) title: Option<Translated<String>>,
    pub(crate) people: People,
    pub(crate) tasks: Vec<Arc<Task>>,
    pub(crate) standings: Vec<Standing>,
    pub(crate) ungraded: Vec<Ungraded>,
    /// By name, the number that the download from Moodle has for a person.
    pub(crate) moodle_ids: BTreeMap<String, String>,
    /// The ids of the series that have a deadline, where there is no times file.
    pub(crate) untimed_series: Vec<String>,
    /// About the class as a whole, the ungraded files included.
    pub(crate) remarks: Remarks,
}

/// Gets the number of all steps, each time that one is done.
type Progress<'a> = &'a (dyn Fn(usize) + Sync);

impl Grading<'_> {
    /// Grades the class in `download`. The organizer's `own_paths`, which are canonical, may lie in it.
    pub(crate) fn class(
        self,
        download: &Path,
        roster: Option<People>,
        own_paths: Vec<PathBuf>,
        progress: Progress,
    ) -> Result<Results> {
        let known = match (roster, &self.source) {
            (_, Source::Set(set)) if self.source.is_personal() => {
                fail!("{} is one contestant's test set; give --tests the folder above it", file::name(&set.folder))
            }
            (Some(people), _) => Known::Roster(people),
            (None, Source::Sets(stored)) => Known::Owners(stored.owners()),
            (None, _) => Known::Nobody,
        };
        let (layout, mut remarks) = (self.scope.layout(self.resubmissions), Remarks::default());
        let unrelated = Vec::from_iter(own_paths.iter().cloned().chain(download.canonicalize()));
        let class = Reader { known, own_paths, layout: &layout, limits: self.limits }.open(download, &mut remarks)?;
        let mut results = self.grade(class, remarks, Some(&unrelated), progress)?;
        results.remarks.notes.extend(results.untimed_series.iter().map(|series| {
            message!(
                "not final: the series {series} has a deadline, and without --times everybody counts as on time",
                series
            )
        }));
        Ok(results)
    }

    /// Scores one contestant, as a class of one.
    pub(crate) fn one(mut self, submission: &Path, contestant: Option<&str>, progress: Progress) -> Result<Results> {
        let class = Class::of_one(submission, contestant, self.scope.layout(self.resubmissions), self.limits)?;
        if let Source::Sets(stored) = self.source {
            let by_folder = stored.of(Some(&class.people.names[0])).ok();
            self.source = Source::Set(by_folder.map_or_else(|| stored.of(contestant), Ok)?);
        }
        self.grade(class, Remarks::default(), None, progress)
    }

    /// A class comes with the paths of its download and of the organizer's tables, and its verdicts are remembered.
    fn grade(
        self,
        class: Class,
        mut remarks: Remarks,
        paths: Option<&[PathBuf]>,
        progress: Progress,
    ) -> Result<Results> {
        let is_class = paths.is_some();
        let Class { people, mut hand_ins, ungraded } = class;
        let with_hand_points = Vec::from_iter(self.hand_points.iter().flat_map(HandPoints::tasks));
        let tasks = self.scope.tasks(hand_ins.iter().flat_map(|hand_in| &hand_in.submission), &with_hand_points)?;

        let with_deadline = tasks.iter().map(|task| &task.info.series).filter(|series| series.deadline.is_some());
        let untimed_series =
            BTreeSet::from_iter(with_deadline.filter(|_| self.times.is_none()).map(|it| it.id.clone()));
        let mut on_times = Remarks::default();
        let times = self.times.map(|times| times.distribute(&people, &mut on_times));
        let of_hand_ins =
            |times: Vec<_>| Vec::from_iter(hand_ins.iter().map(|it| OwnTimes::of(&it.owners, &people, &times)));
        let mut times = times.map(of_hand_ins).unwrap_or_default();
        // One contestant's times file has the rest of the class in it too.
        on_times.notes.retain(|_| is_class);
        on_times.notes.extend(stamp(&mut hand_ins, &mut times, &tasks));

        let groups = groups(&self.source, &people, &hand_ins, &times, &mut remarks);
        let memory = paths.map_or_else(Memory::default, |paths| Memory::open(self.scope.contest, &tasks, paths));
        let verdicts = Verdicts::judge(&tasks, &groups, self.hints, &memory, progress)?;
        self.alternatives
            .iter()
            .try_for_each(|others| check_inputs(&verdicts, &self.source, others, &people, is_class))?;
        let rejections = verdicts.rejections(&self.source);
        remarks.notes.extend(rejections.clone().filter(|_| is_class));
        remarks.notes.extend(verdicts.stale_tasks().into_iter().map(|task| {
            message!("the programs of {task} no longer give the stored answers, so their new ones were used", task)
        }));
        remarks.notes.extend(verdicts.copies().into_iter().map(Message::from).chain(on_times.notes));
        remarks.matches.extend(on_times.matches);
        memory.save();

        let judged = groups.iter().flat_map(|group| &group.entrants).map(|entrant| entrant.hand_in);
        let mut scored = Vec::from_iter(judged.zip(verdicts.into_scores()));
        scored
            .iter_mut()
            .for_each(|(hand_in, score)| score.warnings.extend(hand_ins[*hand_in].warnings.iter().cloned()));
        let mut scores = scores_of_people(&people, &hand_ins, &scored);
        scores[0].warnings.extend(rejections.filter(|_| !is_class));
        self.hand_points.map_or(Ok(()), |points| points.apply(&people, &mut scores, &mut remarks))?;
        let handed_in = people.names.iter().zip(&scores).zip(&hand_ins).filter(|(_, it)| is_class && it.has_handed_in);
        remarks.notes.extend(notes_on_ungraded(handed_in.map(|(named, _)| named)).into_iter().map(Message::from));

        let standings = rank(people.names.iter().cloned().zip(scores).collect());
        let moodle_ids = hand_ins.iter().filter_map(|it| Some((it.name.clone(), it.moodle_id.clone()?))).collect();
        Ok(Results {
            title: self.scope.contest.title.clone(),
            moodle_ids,
            people,
            tasks,
            standings,
            ungraded,
            untimed_series: untimed_series.into_iter().collect(),
            remarks,
        })
    }
}

/// Gives each file the time at which it was handed in. Returns notes on how the times were read.
fn stamp(hand_ins: &mut [HandIn], times: &mut [OwnTimes], tasks: &[Arc<Task>]) -> Vec<Message> {
    let mut notes = BTreeSet::new();
    for (hand_in, times) in hand_ins.iter_mut().zip(times).filter(|(it, _)| it.has_handed_in) {
        hand_in.warnings.extend(times.stamp(&hand_in.name, hand_in.submission.as_mut().ok(), tasks, &mut notes));
        let is_closed = |id: &str, time| {
            let task = tasks.iter().find(|task| task.info.id == id);
            task.and_then(|task| times.late_share(&task.info, time)).is_some_and(|share| share.is_zero())
        };
        hand_in.submission.iter_mut().for_each(|submission| submission.mark_after_close(is_closed));
    }
    notes.into_iter().map(Message::from).collect()
}

/// The hand-ins, by who shares inputs with whom.
fn groups<'a>(
    source: &Source<'a>,
    people: &People,
    hand_ins: &'a [HandIn],
    times: &'a [OwnTimes],
    remarks: &mut Remarks,
) -> Vec<Group<'a>> {
    let (mut inputs, is_personal) = (source.inputs(people, remarks), source.is_personal());
    let mut entrants = Vec::new();
    for (hand_in, HandIn { name, owners, submission, .. }) in hand_ins.iter().enumerate() {
        let (is_joint, times) = (owners.len() > 1, times.get(hand_in));
        let entrant = |&person: &usize| Entrant {
            person,
            captain: people.captain(person),
            hand_in,
            is_joint,
            name,
            submission,
            times,
        };
        entrants.extend(owners.iter().take(if is_personal { owners.len() } else { 1 }).map(entrant));
    }
    if !is_personal {
        return vec![Group { inputs: inputs.remove(0), is_personal, entrants }];
    }
    entrants
        .into_iter()
        .map(|it| Group { inputs: inputs[it.person].clone(), is_personal, entrants: vec![it] })
        .collect()
}

/// Fails if the outputs as a whole fit other inputs than the `used` ones.
fn check_inputs(
    verdicts: &Verdicts,
    used: &Source,
    others: &Alternatives,
    people: &People,
    is_class: bool,
) -> Result<()> {
    let suspects = verdicts.suspects();
    let stored = if suspects.is_empty() { Vec::new() } else { others.stored().collect() };
    for suspect in &suspects {
        let stored = stored.iter().map(|(stored, flags)| (Source::of(stored), flags.clone()));
        let seeded = others.seeded(suspect.task).into_iter().map(|(seeded, flags)| (Source::Seed(seeded), flags));
        // The name of a lone submission need not be a person's.
        let seeded = seeded.filter(|(other, _)| is_class || used.is_personal() || !other.is_personal());
        for (other, flags) in stored.chain(seeded).filter(|(other, _)| !other.is_same(used)) {
            if suspect.fits(&other.inputs(people, &mut Remarks::default()), verdicts.memory) {
                let (task, inputs) = (&suspect.task.info.id, other.describe());
                let cure = match used {
                    _ if !flags.is_empty() => message!("choose those with {flags}", flags),
                    Source::Seed(_) => message!("leave out {flag}", flag = others.personal_flag),
                    _ => message!("store those with `odjudge generate --out DIR`, and choose them with --tests DIR"),
                };
                fail!(message!(
                    "nothing was scored, because the outputs for {task} answer other inputs ({inputs}); {cure}. To go on all the same, add --keep-inputs",
                    task,
                    inputs,
                    cure
                ));
            }
        }
    }
    Ok(())
}
