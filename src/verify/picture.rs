//! The organizer's picture, which a contestant asks for before solving an input and after.

use super::findings::{Check, Findings};
use crate::parts::Instance;
use crate::task::Task;

pub(super) fn check(task: &Task, instance: &Instance, place: &str, findings: &mut Findings) {
    if !task.has_picture() {
        return;
    }
    findings.record(Check::Picture, format_args!("{place} with no output"), task.picture(instance, b""));
    // A reference that fails is another check's finding.
    if let Ok(answer) = instance.answer() {
        findings.record(Check::Picture, place, task.picture(instance, &answer));
    }
}
