//! A statement in HTML as Markdown, which has no place for a script.

use base64::prelude::{BASE64_STANDARD, Engine};
use htmd::element_handler::{HandlerResult, Handlers};
use htmd::node::Node;
use htmd::options::{BrStyle, NestingDepthLimit, Options};
use htmd::{Element, HtmlToMarkdown};

use crate::base::{Context, Result};

/// With the title, which a statement gets anyway.
const LEFT_OUT: [&str; 11] =
    ["head", "title", "h1", "script", "style", "noscript", "template", "iframe", "object", "button", "form"];
/// MathJax's marks around a formula, as they are escaped in Markdown, and ours.
const FORMULAS: [(&str, &str, &str); 4] =
    [(r"\$\$\$\$", r"\$\$\$\$", "$$"), (r"\$\$\$", r"\$\$\$", "$"), (r"\\(", r"\\)", "$"), (r"\\\[", r"\\\]", "$$")];
/// Letters, and their raised or lowered forms.
const RAISED: (&str, &str) = ("0123456789+-−=()in", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁱⁿ");
const LOWERED: (&str, &str) = ("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ");

pub(super) fn to_markdown(html: &str) -> Result<String> {
    let options = Options {
        bare_pre_as_code_block: true,
        br_style: BrStyle::TwoSpaces,
        nesting_depth_limit: NestingDepthLimit::Error(200),
        ..Options::default()
    };
    let converter = (HtmlToMarkdown::builder().options(options).skip_tags(LEFT_OUT.into()))
        .add_handler(vec!["sub", "sup"], |_: &dyn Handlers, it: &Element| Some(script(it.node).into()))
        .add_handler(vec!["div"], without_buttons)
        .add_handler(vec!["a"], link)
        .add_handler(vec!["code"], code)
        .add_handler(vec!["svg"], drawing)
        .add_handler(vec!["table"], table)
        .build();
    Ok(FORMULAS.into_iter().fold(converter.convert(html).context(|| "its HTML cannot be read")?, with_formulas))
}

fn with_formulas(text: String, (open, close, ours): (&str, &str, &str)) -> String {
    let (mut done, mut rest) = (String::new(), text.as_str());
    while let Some((before, (formula, after))) =
        rest.split_once(open).and_then(|(before, tail)| Some((before, tail.split_once(close)?)))
    {
        done += before;
        push_formula(&mut done, &unescaped(formula), ours);
        rest = after;
    }
    done + rest
}

fn push_formula(text: &mut String, formula: &str, mark: &str) {
    let formula = Vec::from_iter(formula.split_whitespace()).join(" ");
    // Two formulas side by side would read as one of the other kind.
    text.extend(text.ends_with('$').then_some(' '));
    text.extend([mark, &formula, mark].into_iter().filter(|_| !formula.is_empty()));
}

fn unescaped(markdown: &str) -> String {
    let (mut text, mut letters) = (String::new(), markdown.chars().peekable());
    while let Some(letter) = letters.next() {
        text.push(letters.next_if(|next| letter == '\\' && next.is_ascii_punctuation()).unwrap_or(letter));
    }
    text
}

/// All text in it, with a line end for each `<br>` and no other.
fn text_of(node: &Node) -> String {
    match node.tag_name() {
        Some("br") => "\n".to_owned(),
        Some("sub" | "sup") => small(node).unwrap_or_else(|| format!("{}{}", sign(node), inner_text(node))),
        Some(_) => inner_text(node),
        None => node.text().map_or(String::new(), |text| text.replace('\n', " ")),
    }
}

fn inner_text(node: &Node) -> String {
    node.children().iter().map(|child| text_of(&child)).collect()
}

fn sign(script: &Node) -> char {
    if script.tag_name() == Some("sup") { '^' } else { '_' }
}

/// A subscript or a superscript in Unicode's letters, if it has them all.
fn small(script: &Node) -> Option<String> {
    let (plain, small) = if sign(script) == '^' { RAISED } else { LOWERED };
    inner_text(script)
        .trim()
        .chars()
        .map(|letter| small.chars().nth(plain.chars().position(|it| it == letter)?))
        .collect()
}

fn script(node: &Node) -> String {
    let text = inner_text(node).replace(['\\', '{', '}', '$', '%', '#', '&', '^', '_', '\n'], "");
    small(node).unwrap_or_else(|| format!("${{}}{}{{\\text{{{}}}}}$", sign(node), text.trim()))
}

/// The Code Jam archive has buttons beside each sample, which need its scripts.
fn without_buttons(handlers: &dyn Handlers, element: &Element) -> Option<HandlerResult> {
    let is_button = element.node.attr("class").is_some_and(|classes| classes.contains("-button"));
    if is_button { None } else { handlers.fallback(element) }
}

/// A link to a file beside the statement would lead nowhere.
fn link(handlers: &dyn Handlers, element: &Element) -> Option<HandlerResult> {
    let is_web = element.node.attr("href").is_some_and(|it| it.starts_with("https://") || it.starts_with("http://"));
    if is_web { handlers.fallback(element) } else { Some(handlers.walk_children(element.node, element.context)) }
}

/// Markdown has neither formulas nor line breaks inside a span of code.
fn code(handlers: &dyn Handlers, element: &Element) -> Option<HandlerResult> {
    let text = inner_text(element.node);
    if element.context.literal || text.contains('`') {
        return handlers.fallback(element);
    }
    if text.trim().contains('\n') {
        let lines = Vec::from_iter(text.trim().lines().map(|line| line.trim_matches(' '))).join("\n");
        return Some(format!("\n\n```\n{}\n```\n\n", lines.replace("$$$", "")).into());
    }
    let mut markdown = String::new();
    for (index, piece) in text.split("$$$").enumerate() {
        match piece {
            _ if index % 2 == 1 => push_formula(&mut markdown, piece, "$"),
            _ if piece.trim().is_empty() => markdown += piece,
            _ => markdown += &format!("`{}`", piece.replace('\n', " ")),
        }
    }
    Some(markdown.into())
}

/// As an image, in which no script runs.
fn drawing(_: &dyn Handlers, element: &Element) -> Option<HandlerResult> {
    let mut svg = element.node.html().replace("&nbsp;", "&#160;");
    if element.node.attr("xmlns").is_none() {
        svg = svg.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1);
    }
    Some(format!("![](data:image/svg+xml;base64,{})", BASE64_STANDARD.encode(svg)).into())
}

/// Markdown wants a header, so a table without one gets an empty one.
fn table(handlers: &dyn Handlers, element: &Element) -> Option<HandlerResult> {
    if element.node.find(|inner| matches!(inner.tag_name(), Some("th" | "pre"))).is_some() {
        return handlers.fallback(element);
    }
    let cell = |cell: Node| {
        let content = handlers.walk_children_content(&cell, element.context);
        Vec::from_iter(content.split_whitespace()).join(" ").replace('|', "\\|")
    };
    let mut rows = Vec::new();
    for section in element.node.children().iter() {
        for row in section.children().iter().filter(|row| row.tag_name() == Some("tr")) {
            rows.push(Vec::from_iter(row.children().iter().filter(|it| it.tag_name() == Some("td")).map(cell)));
        }
    }
    let columns = rows.iter().map(Vec::len).max()?;
    let rows = String::from_iter(rows.iter().map(|row| format!("| {} |\n", row.join(" | "))));
    Some(format!("\n\n{}|\n{}|\n{rows}\n", "| ".repeat(columns), "|-".repeat(columns)).into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_a_statement_says_is_kept() {
        for (html, markdown) in [
            ("<head><script>a('$$$')</script></head><h1>T</h1><p onclick=a>x<script>b</script></p>", "x"),
            (r"<p>$$$1 \le a_i &lt; 2^{[n]}$$$ costs $5</p>", r"$1 \le a_i < 2^{[n]}$ costs \$5"),
            (r"$$$$\sum x$$$$ and \( y \)", r"$$\sum x$$ and $y$"),
            ("<code>Case #$$$x$$$: $$$y$$$</code>", "`Case #`$x$`: `$y$"),
            ("10<sup>9</sup> <b>A<sub>i+1</sub></b> 2<sup><b>N</b></sup>", r"10⁹ **Aᵢ₊₁** 2${}^{\text{N}}$"),
            ("<pre>$$$ 1\n*</pre>", "```\n$$$ 1\n*\n```"),
            ("<code>..#<br>\n#..</code>", "```\n..#\n#..\n```"),
            ("<a href=analysis.html>see</a> <img src=img/a.png alt=A>", "see ![A](img/a.png)"),
            ("<table><tr><td>1<td>2</table>", "| | |\n|-|-|\n| 1 | 2 |"),
        ] {
            assert_eq!(super::to_markdown(html).unwrap(), markdown);
        }
    }
}
