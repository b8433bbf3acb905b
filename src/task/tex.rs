//! The little that we read of a statement in TeX.

/// The source without its comments, which no reader of the typeset statement sees.
pub(super) fn without_comments(source: &[u8]) -> Vec<u8> {
    let (mut kept, mut is_verbatim) = (Vec::new(), false);
    for line in source.split_inclusive(|&byte| byte == b'\n') {
        let has = |text: &[u8]| memchr::memmem::find(line, text).is_some();
        let is_comment = |&at: &usize| line[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0;
        match memchr::memchr_iter(b'%', line).find(is_comment).filter(|_| !is_verbatim && !has(b"\\verb")) {
            Some(at) if line[..at].trim_ascii().is_empty() => {}
            Some(at) => kept.extend([&line[..=at], b"\n"].concat()),
            None => kept.extend(line),
        }
        is_verbatim = (is_verbatim || has(b"\\begin{verbatim}")) && !has(b"\\end{verbatim}");
    }
    kept
}

/// The first argument in braces of each use of a `command`, such as `\problemname`.
pub(crate) fn arguments<'a>(source: &'a str, command: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(command).skip(1).filter_map(|rest| Some(rest.split_once('{')?.1.split_once('}')?.0.trim()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_go() {
        let source = "% greedy\n5\\% more % sort\na\\\\% b\n\\begin{verbatim}\n%.%\n\\end{verbatim}\n";
        let kept = "5\\% more %\na\\\\%\n\\begin{verbatim}\n%.%\n\\end{verbatim}\n";
        assert_eq!(super::without_comments(source.as_bytes()), kept.as_bytes());
    }
}
