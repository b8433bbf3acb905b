//! Just enough of Python, C, C++, Rust and Java to tell code from comments, strings and declarations.

use std::ops::Range;

use crate::program::SourceLanguage::{self, C, Cpp, Java, Python, Rust};

pub(super) const LANGUAGES: [SourceLanguage; 5] = [Python, C, Cpp, Rust, Java];

/// The longest first.
const OPERATORS: &str =
    "<<= >>= **= //= ..= >>> <=> << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> => :: := ** // ..";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A string, a character or a lifetime.
    Literal,
    Punctuation,
}

pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    /// Empty if it is not UTF-8.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
    /// Whether it is one of the angle brackets of a template or a generic type, or between them.
    pub(super) is_generic: bool,
}

/// The tokens outside comments, imports, attributes and every directive but `#define`.
pub(super) fn tokens(source: &[u8], language: SourceLanguage) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = if source.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
    let mut starts_line = true;
    while at < source.len() {
        let rest = &source[at..];
        if rest[0].is_ascii_whitespace() {
            starts_line |= rest[0] == b'\n';
            at += 1;
        } else if let Some(length) = ignored(rest, language, starts_line) {
            at += length;
        } else {
            let (kind, length) = token(rest, language);
            let text = str::from_utf8(&rest[..length]).unwrap_or_default();
            tokens.push(Token { kind, text, span: at..at + length, is_generic: false });
            (at, starts_line) = (at + length, false);
        }
    }
    if matches!(language, Cpp | Rust | Java) {
        for start in 1..tokens.len() {
            let follows_name = tokens[start - 1].kind == Kind::Word || ["::", "."].contains(&tokens[start - 1].text);
            if tokens[start].text == "<" && follows_name && !tokens[start].is_generic {
                let length = generic_length(&tokens[start..]).unwrap_or(0);
                tokens[start..start + length].iter_mut().for_each(|token| token.is_generic = true);
            }
        }
    }
    tokens
}

/// The length of the comment or the declaration that starts here.
fn ignored(rest: &[u8], language: SourceLanguage, starts_line: bool) -> Option<usize> {
    let starts = |starts: &[&str]| starts.iter().any(|start| rest.starts_with(start.as_bytes()));
    let is_whole_line = match language {
        Python => starts(&["#"]) || starts_line && starts(&["import ", "from ", "if __name__"]),
        _ if starts(&["//"]) => true,
        _ if starts(&["/*"]) => return Some(block_comment(rest, language == Rust)),
        Rust if starts(&["#[", "#!["]) => return Some(through(rest, 0, b"]")),
        Rust => starts_line && starts(&["use "]),
        Java => starts_line && starts(&["import ", "package "]),
        _ => starts_line && starts(&["#"]) && !rest[1..].trim_ascii_start().starts_with(b"define"),
    };
    is_whole_line.then(|| memchr::memchr(b'\n', rest).unwrap_or(rest.len()))
}

fn block_comment(rest: &[u8], nests: bool) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < rest.len() {
        (depth, at) = match &rest[at..] {
            [b'*', b'/', ..] => (depth - 1, at + 2),
            [b'/', b'*', ..] if nests => (depth + 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

/// The position after the first `end` at or after `from`.
fn through(rest: &[u8], from: usize, end: &[u8]) -> usize {
    memchr::memmem::find(&rest[from..], end).map_or(rest.len(), |at| from + at + end.len())
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii()
}

fn token(rest: &[u8], language: SourceLanguage) -> (Kind, usize) {
    let word = |from: usize| from + rest[from..].iter().take_while(|byte| is_letter(byte)).count();
    match rest[0] {
        b'0'..=b'9' => (Kind::Number, number(rest, language)),
        b'\'' if language == Rust && word(1) > 1 && rest.get(word(1)) != Some(&b'\'') => (Kind::Literal, word(1)),
        b'"' | b'\'' => (Kind::Literal, string(rest)),
        _ if word(0) > 0 => {
            raw_string(rest, word(0), language).map_or((Kind::Word, word(0)), |end| (Kind::Literal, end))
        }
        _ => {
            let operator = OPERATORS.split(' ').find(|operator| rest.starts_with(operator.as_bytes()));
            (Kind::Punctuation, operator.map_or(1, str::len))
        }
    }
}

fn number(rest: &[u8], language: SourceLanguage) -> usize {
    let goes_on = |at: &usize| {
        let next = rest.get(at + 1).copied().unwrap_or(b' ');
        match rest[*at] {
            // Rust has `0..n` and `1.max(n)`.
            b'.' => language != Rust || next.is_ascii_digit(),
            b'\'' => language == Cpp && next.is_ascii_alphanumeric(),
            b'+' | b'-' => rest[at - 1].eq_ignore_ascii_case(&b'e') && !rest.starts_with(b"0x") && rest[at - 2] <= b'9',
            byte => is_letter(&byte),
        }
    };
    1 + (1..rest.len()).take_while(goes_on).count()
}

fn string(rest: &[u8]) -> usize {
    let quote = &rest[..if rest.starts_with(&[rest[0]; 3]) { 3 } else { 1 }];
    let mut at = quote.len();
    while at < rest.len() && !rest[at..].starts_with(quote) {
        at += if rest[at] == b'\\' { 2 } else { 1 };
    }
    (at + quote.len()).min(rest.len())
}

/// The length of `R"x(…)x"` or `r#"…"#`, whose first word is `prefix` bytes long.
fn raw_string(rest: &[u8], prefix: usize, language: SourceLanguage) -> Option<usize> {
    let after = &rest[prefix..];
    match (language, &rest[..prefix]) {
        (Cpp, b"R" | b"u8R" | b"LR") if after.starts_with(b"\"") => {
            let delimiter = &after[1..memchr::memchr(b'(', after)?];
            Some(through(rest, prefix, &[b")", delimiter, b"\""].concat()))
        }
        (Rust, b"r" | b"br") => {
            let hashes = &after[..after.iter().take_while(|&&byte| byte == b'#').count()];
            let is_string = after.get(hashes.len()) == Some(&b'"');
            is_string.then(|| through(rest, prefix + hashes.len() + 1, &[b"\"", hashes].concat()))
        }
        _ => None,
    }
}

/// How many tokens there are from a `<` to its `>`, if all between them could be types.
fn generic_length(tokens: &[Token]) -> Option<usize> {
    const LONGEST: usize = 80;
    let (mut angles, mut brackets) = (0, 0);
    for (index, token) in tokens.iter().enumerate().take(LONGEST) {
        match token.text {
            "<" => angles += 1,
            ">" | ">>" | ">>>" => angles -= token.text.len() as i32,
            "(" | "[" => brackets += 1,
            ")" | "]" if brackets > 0 => brackets -= 1,
            ";" if brackets > 0 => {}
            "::" | "," | "*" | "&" | "?" | "." | ":" | "=" | "+" | "->" => {}
            _ if token.kind == Kind::Punctuation => return None,
            "and" | "or" => return None,
            _ => {}
        }
        if angles <= 0 {
            return (brackets == 0).then_some(index + 1);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tokens that may be changed.
    fn code(source: &str, language: SourceLanguage) -> String {
        let tokens = tokens(source.as_bytes(), language);
        let open = tokens.iter().filter(|token| !token.is_generic && token.kind != Kind::Literal);
        Vec::from_iter(open.map(|token| token.text)).join(" ")
    }

    #[test]
    fn comments_strings_imports_and_generics_are_left_out() {
        let python = "\u{FEFF}from a import *\r\nx = '''1 < '2'\n''' + \"\\\" < 3\" # 4 < 5\ny //= 1e-9";
        assert_eq!(code(python, Python), "x = + y //= 1e-9");
        let cpp =
            "#include <a>\n#define N 1'000\nmap<int, array<int, 2>> m; /* 1 */ f(a<b && c>d, R\"x()\" < )x\", '<');";
        assert_eq!(code(cpp, Cpp), "# define N 1'000 map m ; f ( a < b && c > d , , ) ;");
        let rust = "use a::*;\n#[x(1)] fn f<'a>(v: Vec<[u8; 2]>) { /* /* 1 */ 2 */ g::<i64>(0..n, 'é', r#\"\" < \"#) }";
        assert_eq!(code(rust, Rust), "fn f ( v : Vec ) { g :: ( 0 .. n , , ) }");
        let java = "import a.*;\nList<List<? extends T>> l = new X<>(); for (i=0;i<n;i++) b = i>2;";
        assert_eq!(code(java, Java), "List l = new X ( ) ; for ( i = 0 ; i < n ; i ++ ) b = i > 2 ;");
    }

    #[test]
    fn a_source_that_is_cut_anywhere_is_still_read() {
        let source = "a<b<'c /* R\"x( r#\" 1e+ 0x1e-2 '''é\\\" #[ \"\\".as_bytes();
        for (language, start) in LANGUAGES.into_iter().flat_map(|it| (0..source.len()).map(move |at| (it, at))) {
            for end in start..=source.len() {
                assert!(tokens(&source[start..end], language).iter().all(|token| token.span.end <= end - start));
            }
        }
    }
}
