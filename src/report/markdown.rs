//! A statement as HTML in which the author's text can only be text, links, pictures and formulas.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use math_core::{LatexToMathML, MathDisplay};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd};

use crate::base::{Context, Language, Result};
use crate::system::file::{self, MIB};
use crate::task::{Task, statement};

const MAX_PICTURE_BYTES: u64 = 4 * MIB;

/// A task's whole statement.
pub(crate) fn statement(task: &Task, language: Language) -> Result<String> {
    let text = statement::markdown(task, language).context(|| format!("the statement of {}", task.info.id))?;
    Ok(to_html(&text, statement::story_file(task, language).as_deref()))
}

/// [`math_style`], if this HTML has a formula.
#[cfg(feature = "site")]
pub(crate) fn math_style_of(html: &str) -> String {
    if has_math(html) { math_style() } else { String::new() }
}

pub(crate) fn has_math(html: &str) -> bool {
    html.contains("<math")
}

/// The CSS that gives formulas their font, which few phones have. The page's policy must allow `font-src data:`.
pub(crate) fn math_style() -> String {
    let font = BASE64_STANDARD.encode(include_bytes!("../../templates/site/font/math.woff2"));
    format!(
        "@font-face {{ font-family: 'odjudge Math'; src: url(data:font/woff2;base64,{font}); }}\n\
         math {{ font-family: 'odjudge Math', 'Cambria Math', 'STIX Two Math', math; font-size: 1.1em; }}\n\
         math[display=block] {{ padding-block: 0.3em; overflow-y: hidden; }}"
    )
}

/// `source` is the text's file, if it has one.
fn to_html(markdown: &str, source: Option<&Path>) -> String {
    let converter = LatexToMathML::default();
    let formula = |latex: CowStr<'_>, display| match converter.convert_with_local_state(&latex, display) {
        Ok(converted) if is_only_math(&converted.mathml) => Event::InlineHtml(converted.mathml.into()),
        _ => Event::Code(latex.into_string().into()),
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    let events = Parser::new_ext(markdown, options).map(|event| match event {
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Html(html) | Event::InlineHtml(html) => Event::Text(html),
        Event::InlineMath(latex) => formula(latex, MathDisplay::Inline),
        Event::DisplayMath(latex) => formula(latex, MathDisplay::Block),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            Event::Start(Tag::Link { link_type, dest_url: harmless(dest_url, "mailto:"), title, id })
        }
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            let picture = source.and_then(|source| embedded(&source.parent()?.join(&*dest_url)));
            let dest_url = picture.map_or_else(|| harmless(dest_url, "data:image/"), Into::into);
            Event::Start(Tag::Image { link_type, dest_url, title, id })
        }
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// A picture as a data URL. It goes into the page itself, so that no address serves files from a task's folder.
fn embedded(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let kind = match &*extension {
        "png" | "jpeg" | "gif" | "webp" => &extension,
        "jpg" => "jpeg",
        "svg" => "svg+xml",
        _ => return None,
    };
    let bytes = file::read_file(path, MAX_PICTURE_BYTES).ok()?;
    Some(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&*bytes)))
}

/// Whether the result holds nothing but MathML. The converter copies some text unescaped,
/// such as an operator's name.
fn is_only_math(mathml: &str) -> bool {
    use quick_xml::events::Event::{Empty, End, Eof, GeneralRef, Start, Text};
    const ELEMENTS: &str = "math mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom menclose \
                            msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd";
    const ATTRIBUTES: &str = "display displaystyle scriptlevel mathvariant stretchy symmetric largeop movablelimits \
                              form lspace rspace minsize maxsize width height depth voffset accent accentunder \
                              linethickness columnspan notation style";
    let has = |list: &str, name: &str| list.split(' ').any(|known| known == name);
    let mut reader = quick_xml::Reader::from_str(mathml);
    loop {
        match reader.read_event() {
            Ok(Start(tag) | Empty(tag))
                if has(ELEMENTS, tag.name().as_ref())
                    && tag.attributes().all(|found| found.is_ok_and(|found| has(ATTRIBUTES, found.key.as_ref()))) => {}
            Ok(End(_) | Text(_) | GeneralRef(_)) => {}
            Ok(Eof) => return true,
            _ => return false,
        }
    }
}

/// Keeps web addresses, relative ones, and those that start with `also`.
fn harmless<'a>(url: CowStr<'a>, also: &str) -> CowStr<'a> {
    let has_scheme = url.split(['/', '?', '#']).next().is_some_and(|first| first.contains(':'));
    let lower = url.to_ascii_lowercase();
    if !has_scheme || ["https://", "http://", also].iter().any(|start| lower.starts_with(start)) {
        url
    } else {
        "".into()
    }
}

#[cfg(test)]
mod tests {
    fn to_html(markdown: &str) -> String {
        super::to_html(markdown, None)
    }

    #[test]
    fn html_stays_text() {
        let html = to_html("<script>a()</script>\n\nx <b onclick=a>y</b>");
        assert_eq!(html, "<p>&lt;script&gt;a()&lt;/script&gt;\n</p>\n<p>x &lt;b onclick=a&gt;y&lt;/b&gt;</p>\n");
    }

    #[test]
    fn only_harmless_addresses_are_linked() {
        for bad in ["javascript:a()", "JaVaScRiPt:a()", "java&#9;script:a()", "data:text/html,x"] {
            assert_eq!(to_html(&format!("[x]({bad})")), "<p><a href=\"\">x</a></p>\n", "{bad}");
        }
        for good in ["https://example.org/a:b", "other?a:b", "mailto:a@example.org"] {
            assert!(to_html(&format!("[x]({good})")).contains(good), "{good}");
        }
    }

    #[test]
    fn formulas_are_typeset_or_shown_as_written() {
        assert!(to_html("$10^9$").contains("<msup><mn>10</mn><mn>9</mn></msup>"));
        for usual in [r"$1 < a_i \le \frac{n}{2}$", r"$$\sum_{i=1}^n \left( \sqrt{x} \bmod \binom{n}{i} \right)$$"] {
            assert!(to_html(usual).contains("<math"), "{usual}");
        }
        assert_eq!(to_html(r"$\nosuch<b$"), "<p><code>\\nosuch&lt;b</code></p>\n");
        for sneaky in [r"$\text{<img src=x>}$", r"$\operatorname{<img}$", r"$$\tag{<img}x$$"] {
            assert!(!to_html(sneaky).contains("<img"), "{sneaky}");
        }
    }
}
