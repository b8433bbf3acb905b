//! How a picture program is called, and what it must print.

use std::borrow::Cow;

use super::invocation::{Argument, Invocation};
use super::text::{self, TextFormat};

const MAX_MIB: usize = 16;

/// The output as a judge would get it. One that is no text is drawn like none.
pub(crate) fn readable(output: &[u8]) -> Cow<'_, [u8]> {
    text::clean(output, TextFormat::Unicode).unwrap_or_default()
}

/// The files come as two arguments, and also as a judge gets them, so that the two programs can share code.
pub(crate) fn invocation<'a>(input: &'a [u8], output: &'a [u8]) -> Invocation<'a> {
    Invocation {
        env: vec![("TEST_INPUT", Argument::File("input", input))],
        stdin: Some(Argument::File("output", output)),
        ..Invocation::with(vec![Argument::File("input", input), Argument::File("output", output)])
    }
}

/// What the program printed, as an image that a browser shows. The error completes a sentence about the program.
pub(crate) fn svg(printed: &str) -> Result<Vec<u8>, String> {
    if printed.len() > MAX_MIB << 20 {
        return Err(format!("printed more than {MAX_MIB} MiB"));
    }
    let text = printed.trim_start_matches('\u{FEFF}').trim();
    let Some((head, rest)) = text.split_once("<svg").filter(|_| text.starts_with('<') && text.ends_with('>')) else {
        return Err("must print one `<svg>` element, and nothing else".to_owned());
    };
    // Without its namespace an image stays blank.
    let has_namespace =
        rest.split('>').next().is_some_and(|tag| tag.split_whitespace().collect::<String>().contains("xmlns="));
    let namespace = if has_namespace { "" } else { r#" xmlns="http://www.w3.org/2000/svg""# };
    Ok(format!("{head}<svg{namespace}{rest}\n").into_bytes())
}
