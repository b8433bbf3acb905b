//! A verdict's message as the server stores it: its English, and beside that its parts, in JSON.
//!
//! A part is a text, a number, or `[template, [name, part], …]`. A template is only a key to the catalogs, so
//! once it has been reworded, the row falls back to its English.

use serde_json::{Number, Value, json};

use super::{Argument, Kind, MAX_MESSAGE_CHARS, Message, Style};
use crate::base::Translated;
use crate::base::text::{quote, shorten};

impl Message {
    /// Empty for a text that is the same in every language.
    pub(crate) fn stored_parts(&self) -> String {
        Some(self.to_part()).filter(Value::is_array).map(|parts| parts.to_string()).unwrap_or_default()
    }

    /// The message of a row. Parts that cannot be read leave it in English.
    pub(crate) fn from_stored(english: String, parts: &str) -> Self {
        match serde_json::from_str(parts).ok().as_ref().and_then(Self::from_part) {
            Some(message) => message.styled(Style::OneLine).in_english(english),
            None => english.into(),
        }
    }

    /// Styles are left out, since a verdict's message is always one line.
    fn to_part(&self) -> Value {
        let ([template, _], arguments) = match &*self.0 {
            Kind::Verbatim(text) | Kind::Translated(Translated { english: text, .. }) => {
                return json!(shorten(text, MAX_MESSAGE_CHARS + 1));
            }
            Kind::Styled(_, inner) | Kind::Paraphrased(_, inner) => return inner.to_part(),
            Kind::Template(english, arguments) => (english, arguments),
        };
        let arguments = arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => json!([name, Number::from_i128(*number)]),
            Argument::Quoted(bytes) => json!([name, quote(bytes)]),
            Argument::Message(inner) => json!([name, inner.to_part()]),
        });
        std::iter::once(json!(template)).chain(arguments).collect()
    }

    fn from_part(part: &Value) -> Option<Self> {
        if let Some(text) = part.as_str() {
            return Some(text.into());
        }
        let (template, arguments) = part.as_array()?.split_first()?;
        let argument = |pair: &Value| {
            let value = match pair[1].as_number() {
                Some(number) => Argument::Number(number.as_i128()?),
                None => Argument::Message(Self::from_part(&pair[1])?),
            };
            Some((pair[0].as_str()?.to_owned().into(), value))
        };
        let forms = [template.as_str()?; 2].map(|form| form.to_owned().into());
        Some(Self(Box::new(Kind::Template(forms, arguments.iter().map(argument).collect::<Option<_>>()?))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Language, message};

    fn told(message: &Message) -> Vec<String> {
        Language::ALL.map(|language| message.render(language)).into()
    }

    #[test]
    fn a_stored_message_reads_as_before_in_every_language() {
        let guards = message!("{count} guard" | "{count} guards", count = 3);
        let rest = [message!("{token} {most}", token = &b"\0\xFF{x}"[..], most = u64::MAX), "\n".repeat(9999).into()];
        let message = Message::clauses([guards].into_iter().chain(rest)).styled(Style::OneLine);
        let parts = message.stored_parts();
        assert_eq!(told(&Message::from_stored(message.to_string(), &parts)), told(&message));
        assert!(parts.len() < 1000 && !parts.contains('\0'), "{parts}");
    }

    #[test]
    fn parts_of_another_version_leave_the_stored_english() {
        let renamed = r#"["{count} guard",["number",3]]"#;
        for parts in ["", "{", "[]", "7", r#"["{a}; {b}",["a",["wrong"]],["b",["a reworded one"]]]"#, renamed] {
            let message = Message::from_stored("as it was".to_owned(), parts);
            assert!(told(&message).iter().all(|text| text == "as it was"), "{parts}");
        }
    }
}
