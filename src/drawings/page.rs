//! One self-contained HTML page that draws an input, and an output if there is one.

use askama::Template;
use serde_json::Value;

use super::drawing::Drawing;
use crate::base::{Context, Judgement, Language, Result};

/// What the page says above the drawing.
pub(crate) struct Heading<'a> {
    pub(crate) title: &'a str,
    pub(crate) files: &'a str,
    pub(crate) judgement: Option<&'a Judgement>,
    /// The language of the whole page.
    pub(crate) language: Language,
}

#[derive(Template)]
#[template(path = "view/page.html")]
struct Page<'a> {
    heading: &'a Heading<'a>,
    language: Language,
    style: &'static str,
    data: String,
    script: String,
}

pub(crate) fn render(drawing: &Drawing, heading: &Heading, input: &[u8], output: Option<&[u8]>) -> Result<String> {
    let shared = [include_str!("../../templates/view/board.js"), include_str!("../../templates/view/timeline.js")];
    let (script, language) = ([&shared, drawing.scripts].concat().join("\n"), heading.language);
    let mut data = (drawing.data)(input, output)?;
    data["words"] = language.words_of(&script);
    let page = Page {
        heading,
        language,
        style: include_str!("../../templates/view/page.css"),
        data: script_data(&data),
        script,
    };
    page.render().context(|| "cannot draw the page")
}

/// JSON for a `<script>` element. It has no `<`, so that nothing in it can ever end that element.
pub(crate) fn script_data(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}
