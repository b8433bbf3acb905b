//! A Markdown statement as the LaTeX that a Kattis package holds.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// Kattis's fonts lack many of these, and LaTeX would drop them without a word.
const SYMBOLS: [(char, &str); 26] = [
    ('≤', r"\le"),
    ('≥', r"\ge"),
    ('≠', r"\ne"),
    ('≈', r"\approx"),
    ('≡', r"\equiv"),
    ('×', r"\times"),
    ('·', r"\cdot"),
    ('−', "-"),
    ('±', r"\pm"),
    ('Σ', r"\Sigma"),
    ('∑', r"\sum"),
    ('∏', r"\prod"),
    ('√', r"\surd"),
    ('∞', r"\infty"),
    ('∈', r"\in"),
    ('⊕', r"\oplus"),
    ('→', r"\rightarrow"),
    ('←', r"\leftarrow"),
    ('↑', r"\uparrow"),
    ('↓', r"\downarrow"),
    ('⌊', r"\lfloor"),
    ('⌋', r"\rfloor"),
    ('⌈', r"\lceil"),
    ('⌉', r"\rceil"),
    ('<', "<"),
    ('>', ">"),
];
/// The raised or lowered characters, their plain forms, and LaTeX's sign for them.
const SCRIPTS: [(&str, &str, char); 2] =
    [("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱᵏᵐⁿ", "0123456789+-()ikmn", '^'), ("₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₕᵢⱼₖₘₙ", "0123456789+-()hijkmn", '_')];

pub(super) fn of(title: &str, markdown: &str) -> String {
    let title = title.replace(char::is_control, " ");
    let mut tex = format!("%% plainproblemname: {title}\n\\problemname{{{}}}\n\n", escape(&title));
    let (mut in_code_block, mut is_first_cell) = (false, false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH) {
        let piece = match event {
            // With a space, no text can close the block.
            Event::Text(text) if in_code_block => text.replace(r"\end{verbatim}", r"\end {verbatim}"),
            Event::Text(text) => escape(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", escape(&code)),
            Event::InlineMath(math) => format!("${math}$"),
            Event::DisplayMath(math) => format!("\\[{math}\\]"),
            Event::SoftBreak => "\n".into(),
            Event::HardBreak => "\\newline\n".into(),
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                is_first_cell = true;
                String::new()
            }
            Event::Start(Tag::TableCell) => if std::mem::take(&mut is_first_cell) { "{}" } else { " & " }.into(),
            Event::Start(tag) => {
                in_code_block = matches!(tag, Tag::CodeBlock(_));
                opening(&tag)
            }
            Event::End(tag) => {
                in_code_block = false;
                closing(tag).into()
            }
            _ => String::new(),
        };
        tex += &piece;
    }
    tex
}

fn opening(tag: &Tag) -> String {
    match tag {
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => r"\section*{",
        Tag::Heading { .. } => r"\subsection*{",
        Tag::Emphasis | Tag::Image { .. } => r"\emph{",
        Tag::Strong => r"\textbf{",
        Tag::List(None) => "\\begin{itemize}\n",
        Tag::List(Some(_)) => "\\begin{enumerate}\n",
        Tag::Item => r"\item{} ",
        Tag::BlockQuote(_) => "\\begin{quote}\n",
        Tag::CodeBlock(_) => "\\begin{verbatim}\n",
        Tag::Table(columns) => return format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len())),
        _ => "",
    }
    .to_owned()
}

fn closing(tag: TagEnd) -> &'static str {
    match tag {
        TagEnd::Paragraph => "\n\n",
        TagEnd::Heading(_) => "}\n\n",
        TagEnd::Emphasis | TagEnd::Image | TagEnd::Strong => "}",
        TagEnd::List(false) => "\\end{itemize}\n\n",
        TagEnd::List(true) => "\\end{enumerate}\n\n",
        TagEnd::Item => "\n",
        TagEnd::BlockQuote(_) => "\\end{quote}\n\n",
        TagEnd::CodeBlock => "\\end{verbatim}\n\n",
        TagEnd::TableHead => " \\\\ \\hline\n",
        TagEnd::TableRow => " \\\\\n",
        TagEnd::Table => "\\end{tabular}\n\n",
        _ => "",
    }
}

fn escape(text: &str) -> String {
    let mut tex = String::new();
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        if let Some((shifted, plain, sign)) = SCRIPTS.iter().find(|(shifted, ..)| shifted.contains(c)) {
            let run = [c].into_iter().chain(std::iter::from_fn(|| characters.next_if(|&next| shifted.contains(next))));
            let plain_form = |c| shifted.chars().zip(plain.chars()).find(|pair| pair.0 == c).map(|pair| pair.1);
            tex += &format!("\\({sign}{{{}}}\\)", String::from_iter(run.filter_map(plain_form)));
        } else if let Some((_, symbol)) = SYMBOLS.iter().find(|(known, _)| *known == c) {
            tex += &format!("\\({symbol}\\)");
        } else {
            match c {
                '#' | '$' | '%' | '&' | '_' | '{' | '}' => tex.extend(['\\', c]),
                '\\' => tex += r"\textbackslash{}",
                '^' => tex += r"\textasciicircum{}",
                '~' => tex += r"\textasciitilde{}",
                '\u{A0}' => tex.push('~'),
                _ => tex.push(c),
            }
        }
    }
    tex
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_maths_stays_readable() {
        assert_eq!(escape(r"\input{x} 5% #_"), r"\textbackslash{}input\{x\} 5\% \#\_");
        assert_eq!(escape("a₁ ≤ 10⁻¹⁸"), r"a\(_{1}\) \(\le\) 10\(^{-18}\)");
        assert!(of("A\n\\b", "").starts_with("%% plainproblemname: A \\b\n\\problemname{A \\textbackslash{}b}"));
    }

    #[test]
    fn blocks_become_environments() {
        let tex = of("T", "## In\n\n- [*a*] `#` $x^2$\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n    #.\\end{verbatim}\n");
        let expected = "\\section*{In}\n\n\\begin{itemize}\n\\item{} [\\emph{a}] \\texttt{\\#} $x^2$\n\\end{itemize}\n\n\
            \\begin{tabular}{ll}\n{}a & b \\\\ \\hline\n{}1 & 2 \\\\\n\\end{tabular}\n\n\
            \\begin{verbatim}\n#.\\end {verbatim}\n\\end{verbatim}\n\n";
        assert!(tex.ends_with(expected), "{tex}");
    }
}
