//! Points and comments that an organizer gives by hand, under `grade --points` and on the server.

use super::score::ByHand;
use crate::base::text::quote;
use crate::base::{Points, Result, fail};
use crate::task::TaskInfo;

/// What one person is given in one task.
#[derive(Clone)]
pub(crate) struct Award {
    /// The task's id.
    pub(crate) task: String,
    /// `None` is the task as a whole.
    pub(crate) subtask: Option<u32>,
    pub(crate) given: ByHand,
}

impl Award {
    /// Reads one as it was typed. Each of the three texts may be empty.
    pub(crate) fn read(task: &TaskInfo, subtask: &str, points: &str, comment: String) -> Result<Self> {
        let (subtask, most) = read_subtask(task, subtask)?;
        let points = (!points.is_empty()).then(|| read_points(points, &most)).transpose()?;
        Ok(Self { task: task.id.clone(), subtask, given: ByHand { points, comment } })
    }

    /// Whether both give points for the same thing.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let overlaps = self.subtask.zip(other.subtask).is_none_or(|(own, other)| own == other);
        self.task == other.task && overlaps && self.given.points.is_some() && other.given.points.is_some()
    }
}

#[cfg(feature = "server")]
impl Award {
    /// Like `guards` or `comet/02`.
    pub(crate) fn place(&self) -> String {
        self.subtask.map_or(self.task.clone(), |subtask| format!("{}/{subtask:02}", self.task))
    }

    /// One person's awards, with those for the same thing made into one.
    pub(crate) fn joined(awards: Vec<Self>) -> Vec<Self> {
        let mut joined = Vec::<Self>::new();
        for award in awards {
            match joined.iter_mut().find(|earlier| (&earlier.task, earlier.subtask) == (&award.task, award.subtask)) {
                Some(earlier) => earlier.given.add(&award.given),
                None => joined.push(award),
            }
        }
        joined
    }
}

/// The subtask that is meant, and the most points that it can give. A task's only subtask need not be named.
fn read_subtask(task: &TaskInfo, text: &str) -> Result<(Option<u32>, Points)> {
    let named = match (text, &task.all_subtasks[..]) {
        ("", [only]) => Some(only),
        ("", _) => return Ok((None, task.max_points())),
        (_, all) => all.iter().find(|subtask| Points::parse(text) == Some(Points::whole(subtask.id.into()))),
    };
    let Some(subtask) = named else {
        let ids = Vec::from_iter(task.all_subtasks.iter().map(|subtask| subtask.id.to_string())).join(", ");
        fail!(message!("{task} has no subtask {id}; it has {ids}", task = &task.id, id = quote(text.as_bytes()), ids));
    };
    Ok((Some(subtask.id), subtask.max_points.clone()))
}

fn read_points(text: &str, most: &Points) -> Result<Points> {
    let typed = quote(text.as_bytes());
    match Points::parse(text) {
        None => fail!(message!("{typed} is no number of points; write it like 3, 2.5 or 2,5", typed)),
        // `3/5` may be three points out of five.
        Some(_) if text.contains('/') => {
            fail!(message!("{typed} may be a fraction or points out of a maximum; write one number", typed))
        }
        Some(points) if points > *most => {
            fail!(message!("{points} points are more than the {most} that can be had there", points = &points, most))
        }
        Some(points) => Ok(points),
    }
}
