//! Loading one task, for a command that needs no other.

use std::path::Path;

use super::contest::Contest;
use super::source::Source;
use crate::base::Result;

impl Contest {
    /// As [`Self::load`], but of the built-in `tasks.toml` it may read only the task with this id. The others would
    /// take half of a small job's time, and are known to have no mistakes to report.
    pub(crate) fn load_for(path: Option<&Path>, id: &str) -> Result<Self> {
        let source = Source::find(path)?;
        let only = source.folder.is_none().then(|| without_other_tasks(source.text(), id)).flatten();
        Self::read(only.map_or(source, |text| Source::of_text(&Source::built_in().name, text)))
    }
}

/// `None` if no task has the id. An empty line must end each task.
fn without_other_tasks(text: &str, id: &str) -> Option<String> {
    let wanted = format!("[[task]]\nid = \"{id}\"\n");
    let kept = text.split("\n\n").filter(|block| !block.starts_with("[[task]]") || block.starts_with(&wanted));
    Some(Vec::from_iter(kept).join("\n\n")).filter(|text| text.contains(&wanted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;
    use crate::task::{Task, TestId};

    #[test]
    fn a_task_read_alone_is_the_same() {
        let source = Source::built_in();
        let text = source.text().replace('\r', "");
        let facts = |task: &Task| {
            let input = task.generate(TestId::first_of(1), &Seed::new("any")).unwrap().input().into_owned();
            (input, Vec::from_iter(task.info.subtasks.iter().map(|subtask| subtask.max_points.clone())))
        };
        for task in Contest::read(source).unwrap().tasks {
            let alone = Contest::read(Source::of_text("one", without_other_tasks(&text, &task.info.id).unwrap()));
            assert_eq!(Vec::from_iter(alone.unwrap().tasks.iter().map(|task| facts(task))), [facts(&task)]);
        }
        assert_eq!(without_other_tasks(&text, "34-Z4"), None);
    }
}
