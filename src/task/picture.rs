//! An organizer's program that draws an input and an output.

use super::assembly::Task;
use crate::base::{Result, decode};
use crate::parts::{Instance, picture};

impl Task {
    pub(crate) fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// The SVG for a contestant's raw output, which is empty if there is none; `None` if the task has no picture.
    /// It may hold the contestant's text and a script, so show it only as an image.
    pub(crate) fn picture(&self, instance: &Instance, output: &[u8]) -> Result<Option<Vec<u8>>> {
        let Some(program) = &self.picture else { return Ok(None) };
        let (input, output) = (instance.data.text(), picture::readable(output));
        let mut invocation = picture::invocation(input, &output);
        if let Some(template) = self.recipe.template_of(&self.info, &program.description) {
            invocation.args = template.fill_with_files(instance.setting.test, None, [input, &output, b""]);
        }
        let text = |stdout: &[u8]| decode::to_string(stdout).map_err(|cause| format!("printed no text: {cause}"));
        program.read(&invocation, |stdout| picture::svg(&text(&stdout)?)).map(Some)
    }
}
