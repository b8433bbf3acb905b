//! How a Kattis package scores a group of inputs, where a subtask of ours would take the worst.

use crate::base::{Points, Verdict};

#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) combine: Combine,
    pub(crate) passing: Passing,
    /// Whether the members after the first rejected one are left out.
    pub(crate) stops_at_rejection: bool,
    /// At least one.
    pub(crate) members: Vec<Member>,
}

#[derive(Clone)]
pub(crate) enum Member {
    Input { points: Points, when_rejected: Points },
    Group(Group),
}

/// How the members' points make the group's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Combine {
    Sum,
    Average,
    Min,
    Max,
}

/// How many members must pass for the group to pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Passing {
    All,
    Any,
    Always,
}

pub(crate) struct GroupScore {
    pub(crate) is_passed: bool,
    pub(crate) points: Points,
}

impl Group {
    /// `inputs` has the verdict and the share of each input, in the order of the members.
    pub(crate) fn score(&self, inputs: &mut dyn Iterator<Item = (Verdict, Points)>) -> GroupScore {
        let mut scores = Vec::from_iter(self.members.iter().map(|member| member.score(inputs)));
        if let Some(last) = scores.iter().position(|score| self.stops_at_rejection && !score.is_passed) {
            scores.truncate(last + 1);
        }
        let points = scores.iter().map(|score| &score.points);
        let points = match self.combine {
            Combine::Sum => Some(points.sum()),
            Combine::Average => points.sum::<Points>().share_of(&Points::whole(scores.len() as i64)),
            Combine::Min => points.min().cloned(),
            Combine::Max => points.max().cloned(),
        };
        let is_passed = self.passing.is_met_by(scores.iter().map(|score| score.is_passed));
        GroupScore { is_passed, points: points.unwrap_or_default() }
    }

    /// What right outputs earn.
    pub(crate) fn full_points(&self) -> Points {
        self.score(&mut std::iter::repeat((Verdict::Accepted, Points::whole(1)))).points
    }

    pub(crate) fn input_count(&self) -> usize {
        self.members.iter().map(|member| if let Member::Group(group) = member { group.input_count() } else { 1 }).sum()
    }
}

impl Member {
    fn score(&self, inputs: &mut dyn Iterator<Item = (Verdict, Points)>) -> GroupScore {
        match self {
            Self::Group(group) => group.score(inputs),
            Self::Input { points, when_rejected } => match inputs.next() {
                Some((verdict, share)) if verdict.passes() => GroupScore { is_passed: true, points: points * &share },
                None | Some((Verdict::Missing, _)) => GroupScore { is_passed: false, points: Points::zero() },
                Some(_) => GroupScore { is_passed: false, points: when_rejected.clone() },
            },
        }
    }
}

impl Passing {
    pub(crate) fn is_met_by(self, mut members: impl Iterator<Item = bool>) -> bool {
        match self {
            Self::All => members.all(|passes| passes),
            Self::Any => members.any(|passes| passes),
            Self::Always => true,
        }
    }
}
