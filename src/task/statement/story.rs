//! The parts of a statement's file that contestants must not see: HTML comments and the solution.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::wording::{Form, announces_solution};

const BOLD: [(&str, &str); 4] = [("**", "**"), ("__", "__"), ("<b>", "</b>"), ("<strong>", "</strong>")];

/// A statement's file without its title and comments.
pub(super) struct Story {
    text: String,
    /// In the order of the text.
    sections: Vec<Section>,
}

/// What would be hidden with one heading: the rest of the file, or the `<details>` of a `<summary>`.
struct Section {
    range: Range<usize>,
    /// False for a line of text, bold or not, that stands in for a heading.
    has_heading: bool,
    is_solution: bool,
}

impl Story {
    pub(super) fn new(file: &str) -> Self {
        let file = without_comments(file);
        let below_title = file.trim_start().strip_prefix("# ").and_then(|title| Some(title.split_once('\n')?.1));
        let text = below_title.unwrap_or(&file).to_owned();
        // A file without a `# ` title may start with a title in another form.
        let title_at = below_title.is_none().then(|| text.len() - text.trim_start().len());
        let section = |(range, words, form): (Range<usize>, &str, Form)| {
            let is_title = title_at.is_some_and(|at| range.start <= at) && range.end == text.len();
            let is_solution = announces_solution(&visible_text(words), if is_title { Form::Plain } else { form });
            Section { range, has_heading: form == Form::Heading, is_solution }
        };
        let code = Code::in_text(&text);
        let found = markdown_headings(&text).chain(html_headings(&text, &code)).chain(labels(&text, &code));
        let mut sections = Vec::from_iter(found.map(section));
        // This heading counts even in code, where a forgotten fence may have put it.
        let in_code = text.find("\n## Why the solution works");
        sections.extend(in_code.map(|at| Section { range: at..text.len(), has_heading: false, is_solution: true }));
        sections.sort_by_key(|section| section.range.start);
        Self { text, sections }
    }

    pub(super) fn has_solution(&self) -> bool {
        self.sections.iter().any(|section| section.is_solution)
    }

    /// Hides the sections that are hidden in a translation with as many headings, however they are worded here.
    pub(super) fn hide_as_in(&mut self, translation: &Self) {
        let theirs = Vec::from_iter(translation.sections.iter().filter(|section| section.has_heading));
        let own = Vec::from_iter(self.sections.iter_mut().filter(|section| section.has_heading));
        if own.len() == theirs.len() {
            own.into_iter().zip(theirs).for_each(|(own, theirs)| own.is_solution |= theirs.is_solution);
        }
    }

    /// What contestants may read, and the solution.
    pub(super) fn split(&self) -> (String, String) {
        let (mut shown, mut solution, mut done) = (String::new(), String::new(), 0);
        for Section { range, .. } in self.sections.iter().filter(|section| section.is_solution) {
            if range.start >= done {
                shown += &self.text[done..range.start];
                solution += &self.text[range.clone()];
                done = range.end;
            }
        }
        (shown + &self.text[done..], solution)
    }
}

/// The text without its HTML comments, other than those in code.
pub(super) fn without_comments(text: &str) -> String {
    let (code, mut kept, mut done) = (Code::in_text(text), String::new(), 0);
    for (start, _) in text.match_indices("<!--") {
        let before = &text[..start];
        if start < done || code.around(start).is_some_and(|code| code.start >= done) || before.ends_with('\\') {
            continue;
        }
        let end = match text[start + 2..].find("-->") {
            Some(length) => start + length + 5,
            // As in Markdown, a comment that starts a line needs no end.
            None if before.rsplit('\n').next().is_some_and(|line| line.trim().is_empty()) => text.len(),
            None => continue,
        };
        kept += &text[done..start];
        done = end;
    }
    kept + &text[done..]
}

/// Where a text has code, in order. A fence that is never closed starts none.
struct Code(Vec<Range<usize>>);

impl Code {
    fn in_text(text: &str) -> Self {
        let is_closed = |block: &str| block.contains('\n') && block.ends_with(['`', '~']);
        let code = Parser::new(text).into_offset_iter().filter(|(event, range)| match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => is_closed(text[range.clone()].trim_end()),
            other => matches!(other, Event::Code(_) | Event::Start(Tag::CodeBlock(_))),
        });
        Self(code.map(|(_, range)| range).collect())
    }

    fn around(&self, at: usize) -> Option<&Range<usize>> {
        self.0.get(self.0.partition_point(|code| code.end <= at)).filter(|code| code.contains(&at))
    }
}

/// A section's range, and its heading as it is written.
type Found<'a> = (Range<usize>, &'a str, Form);

fn markdown_headings(text: &str) -> impl Iterator<Item = Found<'_>> {
    let events = Parser::new(text).into_offset_iter();
    let headings = events.filter(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })));
    headings.map(|(_, heading)| (heading.start..text.len(), &text[heading], Form::Heading))
}

/// `<h1>` to `<h6>`, and `<summary>`.
fn html_headings<'a>(text: &'a str, code: &Code) -> Vec<Found<'a>> {
    let (lower, mut found) = (text.to_ascii_lowercase(), Vec::<Found>::new());
    // For each `<details>` that is open, its start and the index of its summary.
    let mut details = Vec::<(usize, Option<usize>)>::new();
    for (at, _) in lower.match_indices('<').filter(|&(at, _)| code.around(at).is_none()) {
        let rest = &lower[at..];
        let name = rest[1..].split(|c: char| c == '>' || c.is_whitespace()).next().unwrap_or_default();
        let content = || &text[at..at + rest.find(&format!("</{name}")).or(rest.find('\n')).unwrap_or(rest.len())];
        match (name, details.last_mut()) {
            ("details", _) => details.push((at, None)),
            ("summary", Some((start, summary))) => {
                *summary = Some(found.len());
                found.push((*start..text.len(), content(), Form::Heading));
            }
            ("/details", _) => {
                if let Some((_, Some(summary))) = details.pop() {
                    found[summary].0.end = at + rest.find('>').map_or(rest.len(), |end| end + 1);
                }
            }
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "summary", _) => {
                found.push((at..text.len(), content(), Form::Heading));
            }
            _ => {}
        }
    }
    found
}

/// The lines that may stand in for a heading, such as `**Solution.** Sort them`, `Solution:` or `##Solution`.
fn labels<'a>(text: &'a str, code: &Code) -> Vec<Found<'a>> {
    let (mut found, mut start, mut starts_paragraph) = (Vec::new(), 0, true);
    for line in text.split_inclusive('\n') {
        let content = line.trim_start_matches(|c: char| !c.is_alphabetic() && !"#*_<|`".contains(c));
        let is_code = code.around(start + line.len() - content.len()).is_some();
        if !is_code && let Some((words, form)) = label(content.trim_start_matches("* "), starts_paragraph) {
            found.push((start..text.len(), words, form));
        }
        (start, starts_paragraph) = (start + line.len(), line.trim().is_empty());
    }
    found
}

fn label(line: &str, starts_paragraph: bool) -> Option<(&str, Form)> {
    let bold = BOLD.iter().find_map(|(open, close)| line.strip_prefix(open)?.split_once(close));
    // A line that starts in lower case may go on with the sentence above it.
    let is_capital = |words: &str| words.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    match (bold, line.chars().next()?) {
        (Some((words, after)), _) => {
            let goes_on = visible_text(after).trim_start().starts_with(|c: char| c.is_alphanumeric() || c == ',');
            let is_label = !goes_on || words.trim_end_matches(['*', '_']).ends_with([':', '.']);
            (is_label && (starts_paragraph || is_capital(words))).then_some((words, Form::Bold))
        }
        (_, '<') if line.to_ascii_lowercase().contains("<summary") => None,
        (_, '<') => label(line.split_once('>')?.1.trim_start(), starts_paragraph),
        (_, '#') => Some((line, Form::Bold)),
        (_, '|' | '`') => None,
        _ => is_capital(line).then_some((line, Form::Plain)),
    }
}

/// The words that a reader sees in a piece of Markdown or HTML.
fn visible_text(source: &str) -> String {
    let mut pieces = source.split('<');
    let before_tags = pieces.next().into_iter();
    let untagged = before_tags.chain(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)));
    let untagged = String::from_iter(untagged);
    String::from_iter(Parser::new(untagged.trim()).map(|event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => "".into(),
    }))
}
