//! The small changes that turn a right program into a mutant: slips that a contestant might make.

use std::ops::Range;

use super::lexer::{Kind, Token, tokens};
use crate::program::SourceLanguage::{self, C, Cpp, Java, Python, Rust};

/// Words after which an operator has no left operand.
const NO_OPERANDS: &str =
    "return else in and or not if elif while case lambda yield auto const int long char double void mut";

/// One change of a source.
pub(super) struct Mutation {
    /// The replacements, in source order. There is one, unless a type is narrowed everywhere.
    replacements: Vec<(Range<usize>, String)>,
}

/// A mutation as the report shows it.
#[derive(Clone)]
pub(crate) struct Change {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// Such as "`<` to `<=`".
    pub(crate) summary: String,
    /// The line in the original, and in the mutant.
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Mutation {
    pub(super) fn apply(&self, source: &[u8]) -> Vec<u8> {
        let mut mutant = source.to_vec();
        for (span, text) in self.replacements.iter().rev() {
            mutant.splice(span.clone(), text.bytes());
        }
        mutant
    }

    /// What it replaces, if that is in one place.
    pub(super) fn span(&self) -> Option<Range<usize>> {
        matches!(self.replacements[..], [_]).then(|| self.replacements[0].0.clone())
    }

    /// Whether it swaps an operator for its opposite, which nearly any input shows.
    pub(super) fn is_blatant(&self, source: &[u8]) -> bool {
        let old = &source[self.replacements[0].0.clone()];
        "+ - * / // += -= *= == != << >> ! not".split(' ').any(|operator| operator.as_bytes() == old)
    }

    pub(super) fn describe(&self, source: &[u8]) -> Change {
        let (span, new) = &self.replacements[0];
        let start = memchr::memrchr(b'\n', &source[..span.start]).map_or(0, |at| at + 1);
        let line_in = |text: &[u8]| String::from_utf8_lossy(&text[start..]).lines().next().unwrap_or("").trim().into();
        let old = Vec::from_iter(String::from_utf8_lossy(&source[span.clone()]).split_whitespace().map(String::from));
        let (old, new) = (old.join(" "), new.trim());
        Change {
            line: 1 + memchr::memchr_iter(b'\n', &source[..start]).count(),
            column: 1 + String::from_utf8_lossy(&source[start..span.start]).chars().count(),
            summary: match self.replacements.len() {
                1 if new.is_empty() => format!("`{old}` dropped"),
                1 => format!("`{old}` to `{new}`"),
                _ => format!("`{old}` to `{new}` everywhere"),
            },
            before: line_in(source),
            after: line_in(&self.apply(source)),
        }
    }
}

/// Every mutation of the source, from its top down.
pub(super) fn mutations(source: &[u8], language: SourceLanguage) -> Vec<Mutation> {
    let tokens = tokens(source, language);
    let (mut all, mut narrowed) = (Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let site = Site { before: &tokens[..index], rest: &tokens[index..], language };
        let narrowing = site.narrower_type();
        narrowed.extend(narrowing.clone().filter(|_| !["ll", "ull"].contains(&token.text)));
        if !token.is_generic {
            let swaps = site.swaps().into_iter().map(|text| (token.span.clone(), text));
            // Rust converts no integer by itself, so one changed type seldom compiles.
            let changes = swaps.chain(site.dropped_part()).chain(narrowing.filter(|_| language != Rust));
            all.extend(changes.map(|change| Mutation { replacements: vec![change] }));
        }
    }
    if narrowed.len() > usize::from(language != Rust) {
        all.insert(0, Mutation { replacements: narrowed });
    }
    all
}

/// The whole numbers that a source mentions. Inputs with those values take its rare branches.
pub(super) fn constants(source: &[u8], language: SourceLanguage) -> Vec<i128> {
    let tokens = tokens(source, language);
    let numbers = tokens.iter().filter(|token| token.kind == Kind::Number);
    numbers.filter_map(|token| Some(integer(token.text)?.0)).collect()
}

/// A token with its surroundings.
struct Site<'a> {
    before: &'a [Token<'a>],
    /// The token itself and those after it.
    rest: &'a [Token<'a>],
    language: SourceLanguage,
}

impl Site<'_> {
    fn previous(&self) -> &str {
        self.before.last().map_or("", |token| token.text)
    }

    fn next(&self, distance: usize) -> &str {
        self.rest.get(distance).map_or("", |token| token.text)
    }

    fn has_left_operand(&self) -> bool {
        self.before.last().is_some_and(|token| match token.kind {
            Kind::Punctuation => [")", "]"].contains(&token.text),
            _ => !NO_OPERANDS.split(' ').any(|word| word == token.text),
        })
    }

    /// What could stand in the token's place.
    fn swaps(&self) -> Vec<String> {
        let (token, is_python) = (&self.rest[0], self.language == Python);
        let is_call = self.next(1) == "(";
        let others: &[&str] = match token.text {
            _ if self.previous() == "operator" => &[],
            "0" if self.previous() == "return" && self.next(2) == "}" && self.rest.len() == 3 => &[],
            _ if token.kind == Kind::Number => return other_numbers(token.text),
            "<" => &["<="],
            "<=" => &["<"],
            ">" => &[">="],
            ">=" => &[">"],
            "==" => &["!="],
            "!=" => &["=="],
            "+=" => &["-=", "="],
            "-=" | "*=" => &["+="],
            "|=" | "&=" | "^=" => &["="],
            "and" => &["or"],
            "or" => &["and"],
            "not" => &[""],
            "!" if self.language != Rust || !self.has_left_operand() => &[""],
            "true" => &["false"],
            "false" => &["true"],
            "True" => &["False"],
            "False" => &["True"],
            "break" => &["continue"],
            "continue" => &["break"],
            "while" if self.previous() != "}" || self.language == Rust => &["if"],
            "min" if is_call => &["max"],
            "max" if is_call => &["min"],
            "any" if is_call => &["all"],
            "all" if is_call && self.language != Cpp => &["any"],
            "lower_bound" => &["upper_bound"],
            "upper_bound" => &["lower_bound"],
            "bisect_left" if self.previous() == "." => &["bisect_right"],
            "bisect_right" if self.previous() == "." => &["bisect_left"],
            "sorted" | "set" if is_call && is_python && self.next(2) != ")" => &["list"],
            "abs" | "llabs" | "fabs" if is_call && ![".", "::"].contains(&self.previous()) => &[""],
            "double" if self.language != Python && self.previous() != "long" => &["float"],
            "..=" => &[".."],
            "-" if !self.has_left_operand() => &[""],
            _ if !self.has_left_operand() => &[],
            ".." if self.next(1) != "]" => &["..="],
            "&&" => &["||"],
            "||" => &["&&"],
            "+" => &["-"],
            "-" => &["+"],
            "*" => &["+"],
            "/" if is_python => &["//"],
            "/" | "//" => &["*"],
            "^" | "&" => &["|"],
            "|" if self.language != Rust => &["^"],
            // Elsewhere in C++ these are mostly the operators of streams.
            "<<" if self.language != Cpp || self.previous().starts_with('1') => &[">>"],
            ">>" if self.language != Cpp => &["<<"],
            _ => &[],
        };
        others.iter().map(|&text| text.to_owned()).collect()
    }

    /// A branch that is never taken, or a remainder that is not computed.
    fn dropped_part(&self) -> Option<(Range<usize>, String)> {
        let span = |tokens: &[Token]| Some(tokens.first()?.span.start..tokens.last()?.span.end);
        let (condition, never) = match (self.next(0), self.language) {
            ("%", _)
                if self.rest.get(1)?.kind != Kind::Punctuation && !["(", "[", ".", "**"].contains(&self.next(2)) =>
            {
                return Some((span(&self.rest[..2])?, String::new()));
            }
            ("%=", _) => return Some((self.rest[0].span.clone(), "+= 0 *".into())),
            ("if" | "elif", Python) => {
                let condition = up_to(&self.rest[1..], &[":", "else", "for", "if"]);
                // In a comprehension the `if` is a filter, and dropping it lets all through.
                (condition, if [":", "else"].contains(&self.next(condition.len() + 1)) { "False" } else { "True" })
            }
            ("if", Rust) if self.next(1) != "let" => (up_to(&self.rest[1..], &["{", "=>"]), "false"),
            ("if", C | Cpp | Java) if self.next(1) == "(" => {
                (up_to(&self.rest[2..], &[]), if self.language == C { "0" } else { "false" })
            }
            _ => return None,
        };
        // The space keeps `if(x):` from becoming one word.
        let space = if condition.first()?.span.start == self.rest[0].span.end { " " } else { "" };
        let end = if self.next(condition.len() + 1) == "else" && condition.last()?.text == ")" { " " } else { "" };
        Some((span(condition)?, format!("{space}{never}{end}")))
    }

    /// A 32-bit integer type in place of the wider one that starts here.
    fn narrower_type(&self) -> Option<(Range<usize>, String)> {
        let mut length = 1;
        let narrow = match (self.language, self.next(0)) {
            (C | Cpp, "long") if self.previous() != "long" && self.next(1) != "double" => {
                length += self.rest[1..].iter().take_while(|token| ["long", "int"].contains(&token.text)).count();
                "int"
            }
            // The name that a `typedef` or a `using` declares stays.
            (C | Cpp, "ll" | "ull") if ["long", "int", "int64_t", "using", "define"].contains(&self.previous()) => {
                return None;
            }
            (C | Cpp, "ll" | "int64_t") | (Java, "long") => "int",
            (C | Cpp, "ull" | "uint64_t") => "unsigned",
            (C | Cpp, "__int128" | "__int128_t") => "long long",
            (Java, "Long") => "Integer",
            (Java, "nextLong") => "nextInt",
            (Java, "parseLong") => "parseInt",
            (Rust, "i64") => "i32",
            (Rust, "u64") => "u32",
            (Rust, "i128") => "i64",
            (Rust, "u128") => "u64",
            _ => return None,
        };
        Some((self.rest[0].span.start..self.rest[length - 1].span.end, narrow.to_owned()))
    }
}

/// The tokens before the first of `ends` outside brackets, or before a bracket that was opened earlier closes.
fn up_to<'a>(tokens: &'a [Token<'a>], ends: &[&str]) -> &'a [Token<'a>] {
    let mut depth = 0;
    let is_end = |token: &Token| {
        let is_named = depth == 0 && ends.contains(&token.text);
        depth += i32::from(["(", "[", "{"].contains(&token.text)) - i32::from([")", "]", "}"].contains(&token.text));
        is_named || depth < 0
    };
    &tokens[..tokens.iter().position(is_end).unwrap_or(0)]
}

/// A decimal integer's value, and its suffix such as `LL`.
fn integer(text: &str) -> Option<(i128, &str)> {
    let (digits, suffix) = text.split_at(text.find(|c: char| !"0123456789_'".contains(c)).unwrap_or(text.len()));
    let is_plain = suffix.is_empty() || suffix.starts_with(['l', 'L', 'u', 'U', 'i']);
    let value: u64 = digits.replace(['_', '\''], "").parse().ok().filter(|_| is_plain)?;
    Some((value.into(), suffix))
}

/// Off by one; for a large number also too small, as an array or an "infinity" may be.
fn other_numbers(text: &str) -> Vec<String> {
    if let Some((value, suffix)) = integer(text) {
        let others = match value {
            0 => vec![1],
            1..1000 => vec![value + 1, value - 1],
            1000..10_000_000_000 => vec![value + 1, value / 10],
            _ => vec![value - 1, 1_000_000_000],
        };
        return others.iter().map(|other| format!("{other}{suffix}")).collect();
    }
    match text.split_once(['e', 'E']).and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        _ if text.starts_with("0x") => Vec::new(),
        Some((digits, exponent @ 1..=9)) => vec![format!("{digits}e{}", exponent - 1)],
        Some((digits, exponent)) => vec![format!("{digits}e{}", exponent / 2)],
        None => Vec::from_iter(text.parse::<f64>().ok().map(|value| format!("{:?}", value + 1.0))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mutants(source: &str, language: SourceLanguage) -> Vec<String> {
        let apply = |mutation: &Mutation| String::from_utf8(mutation.apply(source.as_bytes())).unwrap();
        mutations(source.as_bytes(), language).iter().map(apply).collect()
    }

    #[test]
    fn each_mutant_has_one_slip() {
        assert_eq!(
            mutants("if(a < b): f(*c) # a < b", Python),
            ["if False: f(*c) # a < b", "if(a <= b): f(*c) # a < b"]
        );
        assert_eq!(mutants("[x for x in a if f(x)]", Python), ["[x for x in a if True]"]);
        assert_eq!(mutants("x = y % m", Python), ["x = y "]);
        assert_eq!(
            mutants("if (f(x)) cout << 5LL;", Cpp),
            ["if (false) cout << 5LL;", "if (f(x)) cout << 6LL;", "if (f(x)) cout << 4LL;"]
        );
        assert_eq!(mutants("if x { println!(\"1\") }", Rust), ["if false { println!(\"1\") }"]);
        assert_eq!(mutants("double x = 1e18;", C), ["float x = 1e18;", "double x = 1e9;"]);
    }

    #[test]
    fn a_wide_type_is_narrowed_in_one_place_and_everywhere() {
        assert_eq!(
            mutants("long long int s; set<long long> v;", Cpp),
            ["int s; set<int> v;", "int s; set<long long> v;"]
        );
        assert_eq!(
            mutants("typedef long long ll; ll s;", Cpp),
            ["typedef int ll; ll s;", "typedef long long ll; int s;"]
        );
        assert_eq!(mutants("let s: i64 = f::<i64>();", Rust), ["let s: i32 = f::<i32>();"]);
        assert_eq!(mutants("long s = in.nextLong();", Java)[0], "int s = in.nextInt();");
    }

    #[test]
    fn a_bound_that_is_off_by_one_is_not_blatant() {
        let source = b"x = a + b < c;";
        let subtle = mutations(source, Cpp).into_iter().filter(|mutation| !mutation.is_blatant(source));
        assert_eq!(Vec::from_iter(subtle.map(|mutation| mutation.apply(source))), [b"x = a + b <= c;"]);
    }

    #[test]
    fn a_change_names_its_line() {
        let source = b"# caf\xE9\r\n  x = a >= b\r\n";
        let change = mutations(source, Python)[0].describe(source);
        assert_eq!((change.line, change.column), (2, 9));
        assert_eq!([change.summary, change.before, change.after], ["`>=` to `>`", "x = a >= b", "x = a > b"]);
    }
}
