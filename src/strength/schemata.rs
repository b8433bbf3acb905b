//! Many mutants of a C or C++ source in one program, which is told the one to be. Compiling is most of their cost.
//!
//! A block with mutants becomes `{ if (mutant == 1) { … } else if (mutant == 2) { … } else { … } }`, with a changed
//! copy of it for each. A mutation outside every block, such as of a global constant, is not for here.

use std::ops::Range;

use super::lexer::{Kind, Token, tokens};
use super::mutation::Mutation;
use crate::program::SourceLanguage;

/// Holds the mutant's number. Without it the program is the unchanged source.
pub(super) const VARIABLE: &str = "ODJUDGE_MUTANT";

/// It declares no name of the standard library, and so fits before any source.
const PROLOGUE: &str = r#"
extern const char *odjudge_getenv(const char *) __asm__(ODJUDGE_SYMBOL(__USER_LABEL_PREFIX__) "getenv");
static int odjudge_mutant;
__attribute__((constructor(101))) static void odjudge_choose(void) {
    const char *digit = odjudge_getenv("ODJUDGE_MUTANT");
    while (digit && *digit) odjudge_mutant = 10 * odjudge_mutant + *digit++ - '0';
}
"#;
const SYMBOL: &str = "#define ODJUDGE_TEXT(x) #x\n#define ODJUDGE_SYMBOL(x) ODJUDGE_TEXT(x)";

/// A source, and where its blocks of statements are.
pub(super) struct Schema<'a> {
    source: &'a [u8],
    /// With their braces, in the order in which they begin.
    blocks: Vec<Range<usize>>,
}

/// A numbered mutation, and the index of the innermost block around it.
type Member<'a> = (usize, &'a Mutation, usize);

impl<'a> Schema<'a> {
    /// `None` for another language.
    pub(super) fn of(source: &'a [u8], language: SourceLanguage) -> Option<Self> {
        matches!(language, SourceLanguage::C | SourceLanguage::Cpp).then_some(())?;
        let mut code = tokens(source, language);
        code.retain(|token| !is_in_directive(source, token.span.start));
        let (mut blocks, mut open) = (Vec::new(), Vec::new());
        for (index, token) in code.iter().enumerate().filter(|(_, token)| token.kind == Kind::Punctuation) {
            if token.text == "{" {
                open.push(begins_block(&code[..index]).then_some(token.span.start));
            } else if token.text == "}" {
                blocks.extend(open.pop()?.map(|start| start..token.span.end));
            }
        }
        blocks.sort_by_key(|block| block.start);
        Some(Self { source, blocks })
    }

    pub(super) fn can_hold(&self, mutation: &Mutation) -> bool {
        self.block_of(mutation).is_some()
    }

    fn block_of(&self, mutation: &Mutation) -> Option<usize> {
        let span = mutation.span().filter(|span| !is_in_directive(self.source, span.start))?;
        self.blocks.iter().rposition(|block| block.start < span.start && span.end < block.end)
    }

    /// The program with these mutations, whose numbers start at 1. A compiler's message calls the copy for one by
    /// its [`file_name`].
    pub(super) fn text(&self, numbered: &[(usize, &Mutation)]) -> Vec<u8> {
        let members =
            Vec::from_iter(numbered.iter().filter_map(|&(number, it)| Some((number, it, self.block_of(it)?))));
        let mut text = [SYMBOL, PROLOGUE].concat().into_bytes();
        let start = if self.source.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        self.write(start..self.source.len(), 0, &members, &mut text);
        text
    }

    /// Writes a stretch of the source, in which no block before the `first` lies.
    fn write(&self, stretch: Range<usize>, first: usize, members: &[Member], text: &mut Vec<u8>) {
        let mut done = stretch.start;
        for (index, block) in self.blocks.iter().enumerate().skip(first) {
            let mut own = members.iter().filter(|member| member.2 == index).peekable();
            if block.start < done || block.end > stretch.end || own.peek().is_none() {
                continue;
            }
            text.extend([&self.source[done..block.start], b"{"].concat());
            for (number, mutation, _) in own {
                let changed = mutation.apply(self.source);
                let end = block.end + changed.len() - self.source.len();
                let head = format!("\n#line 1 \"{}\"\nif (odjudge_mutant == {number}) ", file_name(*number));
                text.extend([head.as_bytes(), &changed[block.start..end], b"\n#line 1 \"source\"\nelse "].concat());
            }
            self.write(block.clone(), index + 1, members, text);
            text.push(b'}');
            done = block.end;
        }
        text.extend(&self.source[done..stretch.end]);
    }
}

pub(super) fn file_name(number: usize) -> String {
    format!("mutant-{number}-copy")
}

fn is_in_directive(source: &[u8], at: usize) -> bool {
    let mut lines = source[..at].rsplit(|&byte| byte == b'\n');
    let own = lines.next().unwrap_or_default();
    let first = lines.take_while(|line| line.trim_ascii_end().ends_with(b"\\")).last().unwrap_or(own);
    first.trim_ascii_start().starts_with(b"#") || source[at] == b'#'
}

/// Whether a `{` after these tokens surely begins statements that may be there twice, as those of a `switch` may not.
fn begins_block(before: &[Token]) -> bool {
    let mut words =
        before.iter().rev().map(|token| token.text).skip_while(|word| ["const", "mutable", "noexcept"].contains(word));
    match words.next() {
        Some("else" | "do" | "try") => true,
        Some(")") => {
            let mut depth = 1;
            words.find(|word| {
                depth += i32::from(*word == ")") - i32::from(*word == "(");
                depth == 0
            });
            // In C, `= (struct point) {` begins a value.
            words.next().is_some_and(|word| !["switch", "=", "return", ",", "(", "&"].contains(&word))
        }
        // A lambda or a function with its type after an arrow.
        _ => before
            .iter()
            .rev()
            .take(4)
            .collect::<Vec<_>>()
            .windows(2)
            .any(|pair| [pair[1].text, pair[0].text] == [")", "->"]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strength::mutation::mutations;

    /// The schema of all mutations that it can hold, without the prologue and the lines' names.
    fn schema(source: &str) -> String {
        let schema = Schema::of(source.as_bytes(), SourceLanguage::Cpp).unwrap();
        let all = mutations(source.as_bytes(), SourceLanguage::Cpp);
        let text = String::from_utf8(schema.text(&Vec::from_iter((1..).zip(&all)))).unwrap();
        let lines = text[SYMBOL.len() + PROLOGUE.len()..].lines().filter(|line| !line.starts_with("#line"));
        String::from_iter(lines).replace("odjudge_mutant == ", "")
    }

    #[test]
    fn a_mutant_gets_a_copy_of_its_innermost_block() {
        assert_eq!(
            schema("f() { a <= b; do { c > d; } }"),
            "f() {if (1) { a < b; do { c > d; } }else { a <= b; do {if (2) { c >= d; }else { c > d; }} }}"
        );
    }

    #[test]
    fn values_types_cases_and_macros_are_no_blocks() {
        let source = "#define F(x) { x > y; }\nint a[] = {0}; struct S { int b = 0; };";
        assert_eq!(schema(source), source.replace('\n', ""));
        assert_eq!(schema("f() { switch (a) { case b: c > d; } }").matches("f() {if (1) { switch").count(), 1);
    }
}
