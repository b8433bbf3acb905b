//! What odjudge says to a contestant, as a value that is rendered in a language at the edge.
//!
//! A template is a whole English sentence, and also the key to its translations. A message that is
//! an argument of another is a whole noun phrase or a whole clause, never a fragment.

#[cfg(feature = "server")]
mod stored;

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

use super::language::{Language, Translated};
use super::text::{escape, excerpt, quote, shorten};

pub(crate) const MAX_MESSAGE_CHARS: usize = 300;

#[cfg(test)]
thread_local! {
    /// How many messages and places this thread has built. Tests compare work by it, with no clock.
    pub(crate) static COSTLY_CALLS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Builds a [`Message`] from a template and its arguments: `name = value`, or a variable's `name`.
/// With `"singular" | "plural"`, the first argument is the number that chooses the form.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($template:literal $(| $plural:literal)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // The compiler checks that the template has just these arguments.
        let _ = format_args!(concat!($template $(, $plural)?) $(, $name = "")*);
        let arguments = vec![$((stringify!($name).into(), $crate::base::message::message!(@value $name $($value)?).into())),*];
        $crate::base::message::Message::from_template(&[$template $(, $plural)?], arguments)
    }};
}

/// A closure that builds a [`message!`], which so costs nothing until it is needed.
macro_rules! phrase {
    ($($message:tt)*) => { || $crate::base::message::message!($($message)*) };
}
pub(crate) use {message, phrase};

/// A [`phrase!`] without arguments, which can be a constant.
pub(crate) type Phrase = fn() -> Message;

/// A text that can be told in any language. `Display` gives the English, by which messages compare.
/// Boxed, so that a reader's `Result` fits in registers.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Message(Box<Kind>);

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
enum Kind {
    /// The same in every language: a formula, an organizer's words, a stored row.
    Verbatim(String),
    /// An organizer's words in several languages.
    Translated(Translated<String>),
    /// The English singular and plural.
    Template([Cow<'static, str>; 2], Arguments),
    Styled(Style, Message),
    /// An English text that no template of ours gives, and a message that says the same for other languages.
    Paraphrased(String, Message),
}

/// A template's arguments by name.
type Arguments = Vec<(Cow<'static, str>, Argument)>;

/// What is done to a message's text once it is rendered.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) enum Style {
    /// Control characters are escaped, and it is cut to [`MAX_MESSAGE_CHARS`].
    OneLine,
    /// Control characters are escaped, except the line ends.
    Lines,
    /// Spaces fill it up to this width.
    Padded(usize),
}

/// What a template's `{name}` stands for.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) enum Argument {
    Number(i128),
    /// The start of some bytes from a user's file, which are shown escaped and in backticks.
    Quoted(Vec<u8>),
    Message(Message),
}

impl Message {
    /// What [`message!`] calls.
    #[cold]
    pub(crate) fn from_template(forms: &'static [&'static str], arguments: Arguments) -> Self {
        #[cfg(test)]
        COSTLY_CALLS.with(|count| count.update(|count| count + 1));
        Self(Box::new(Kind::Template([forms[0].into(), forms[forms.len() - 1].into()], arguments)))
    }

    /// The clauses with semicolons between them.
    pub(crate) fn clauses(clauses: impl IntoIterator<Item = Self>) -> Self {
        clauses.into_iter().reduce(|first, second| message!("{first}; {second}", first, second)).unwrap_or("".into())
    }

    /// The items with commas between them.
    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        items.into_iter().reduce(|first, second| message!("{first}, {second}", first, second)).unwrap_or("".into())
    }

    /// A number as Rust writes it, with the language's decimal mark.
    pub(crate) fn decimal(number: impl Display) -> Self {
        let number = number.to_string();
        match number.split_once('.') {
            Some((whole, decimals)) => message!("{whole}.{decimals}", whole, decimals),
            None => number.into(),
        }
    }

    /// This message for other languages, and `english` word for word in English.
    pub(crate) fn in_english(self, english: impl Display) -> Self {
        Self(Box::new(Kind::Paraphrased(english.to_string(), self)))
    }

    pub(crate) fn styled(self, style: Style) -> Self {
        Self(Box::new(Kind::Styled(style, self)))
    }

    /// Without the spacing around a verbatim text. A template has none.
    pub(crate) fn trimmed(self) -> Self {
        if let Kind::Verbatim(text) = &*self.0 { text.trim().into() } else { self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.to_string().is_empty()
    }

    /// The text in `language`. If any part lacks a translation, all of it is in English.
    pub(crate) fn render(&self, language: Language) -> String {
        self.text(language).or_else(|| self.text(Language::English)).unwrap_or_default()
    }

    /// `None` if the language's catalog lacks a template.
    fn text(&self, language: Language) -> Option<String> {
        let ([singular, plural], arguments) = match &*self.0 {
            Kind::Verbatim(text) => return Some(text.clone()),
            Kind::Translated(text) => return Some(text.get(language).clone()),
            Kind::Styled(style, inner) => return Some(style.apply(&inner.text(language)?)),
            Kind::Paraphrased(english, _) if language == Language::English => return Some(english.clone()),
            Kind::Paraphrased(_, inner) => return inner.text(language),
            Kind::Template(english, arguments) => (english, arguments),
        };
        let count = if let [(_, Argument::Number(count)), ..] = arguments[..] { count.unsigned_abs() } else { 1 };
        let mut rest = match language {
            Language::English if count == 1 => singular,
            Language::English => plural,
            _ => language.translate(singular, count)?,
        };
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let name;
            (name, rest) = after.split_once('}')?;
            let _ = match &arguments.iter().find(|(known, _)| *known == name)?.1 {
                Argument::Number(number) => write!(text, "{before}{number}"),
                Argument::Quoted(bytes) => write!(text, "{before}{}", quote(bytes)),
                Argument::Message(inner) => write!(text, "{before}{}", inner.text(language)?),
            };
        }
        Some(text + rest)
    }
}

impl Style {
    fn apply(self, text: &str) -> String {
        match self {
            Self::OneLine => shorten(&escape(text), MAX_MESSAGE_CHARS),
            Self::Lines => Vec::from_iter(text.lines().map(escape)).join("\n"),
            Self::Padded(width) => format!("{text:width$}"),
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.render(Language::English))
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.render(Language::English) == other.render(Language::English)
    }
}

macro_rules! convert {
    ($($source:ty),* => $target:ty: |$value:ident| $conversion:expr) => {
        $(impl From<$source> for $target {
            fn from($value: $source) -> Self {
                $conversion
            }
        })*
    };
}
convert!(String, &String, &str, char, fmt::Arguments<'_>, std::path::Display<'_> => Message: |text| {
    Self(Box::new(Kind::Verbatim(text.to_string())))
});
convert!(Translated<String> => Message: |text| Self(Box::new(Kind::Translated(text))));
convert!(&Message => Message: |message| message.clone());
convert!(u32, u64, usize, i32, i64 => Argument: |number| Self::Number(number as i128));
convert!(&[u8] => Argument: |bytes| Self::Quoted(excerpt(bytes).to_vec()));

impl<T: Into<Message>> From<T> for Argument {
    fn from(message: T) -> Self {
        Self::Message(message.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_is_no_template_and_is_made_harmless_when_rendered() {
        let message = message!("{token} and {note}", token = &b"{note}\x1B"[..], note = "{token}\n".repeat(100));
        let line = message.styled(Style::OneLine).to_string();
        assert!(line.starts_with("`{note}\\x1B` and {token}\\n{token}") && line.ends_with('…'), "{line}");
        assert_eq!(line.chars().count(), MAX_MESSAGE_CHARS);
    }

    #[test]
    fn each_language_chooses_its_own_plural_form() {
        let guards = |count: u32| message!("{count} guard" | "{count} guards", count);
        assert_eq!([0, 1, 2].map(|count| guards(count).to_string()), ["0 guards", "1 guard", "2 guards"]);
        let told = [0, 1, 4, 5, 22].map(|count| guards(count).render(Language::Czech));
        assert_eq!(told, ["0 dozorců", "1 dozorce", "4 dozorci", "5 dozorců", "22 dozorců"]);
    }

    #[test]
    fn a_message_is_translated_whole_or_not_at_all() {
        let either = |other: Message| message!("{one} or {other}", one = 1, other);
        assert_eq!(either(Message::from("2")).render(Language::Czech), "1 nebo 2");
        assert_eq!(either(message!("an untranslated one")).render(Language::Czech), "1 or an untranslated one");
        assert_eq!(message!("just {inner}", inner = either("2".into())).render(Language::Czech), "just 1 or 2");
        assert_eq!(
            message!("({inner})", inner = either(Message::decimal(2.5))).render(Language::Czech),
            "(1 nebo 2,5)"
        );
    }
}
