//! Telling that a Python program needs only the standard library.
//!
//! Python then need not look for installed packages at each start, which is most of a small program's time.

/// Modules that programs for contests commonly use, and that import no others by name.
const STANDARD: &str = "__future__ argparse array bisect collections copy dataclasses decimal enum fractions functools \
                        hashlib heapq io itertools json math operator os pathlib queue random re resource statistics \
                        string struct sys threading time typing";
/// Names that only the full start defines, and ways to import what no line shows.
const NEEDING_FULL_START: [&str; 8] = ["exit", "quit", "help", "exec", "eval", "compile", "__import__", "__builtins__"];

/// Whether the source does without packages. `is_own` tells the name of one of the program's own modules.
pub(super) fn is_plain(source: &str, is_own: impl Fn(&str) -> bool) -> bool {
    let is_known = |module: &str| {
        let top = module.split(|c: char| c == '.' || c.is_whitespace()).next().unwrap_or_default();
        STANDARD.split(' ').any(|name| name == top) || is_own(top)
    };
    source.lines().all(|line| {
        let mut names = line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
        let imports = names.clone().filter(|name| *name == "import").count();
        let is_listed = match line.trim().split_once(' ') {
            _ if imports != 1 || line.ends_with('\\') => imports == 0,
            Some(("import", modules)) => modules.split(',').map(str::trim).all(is_known),
            Some(("from", rest)) => is_known(rest.trim()),
            _ => false,
        };
        is_listed && !names.any(|name| NEEDING_FULL_START.contains(&name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_doubt_keeps_the_full_start() {
        let is_plain = |source| is_plain(source, |name| name == "common");
        assert!(is_plain("import sys, os.path as p\r\nfrom common import f\nif re.compile(x): sys.exit(42)"));
        let doubtful = [
            "import sys, numpy",
            "    from networkx.x import y",
            "import sys; import numpy",
            "if x: import sys",
            "import sys, \\\n numpy",
            "if bad: exit(43)",
            "exec(text)",
            "import importlib",
        ];
        assert_eq!(doubtful.into_iter().find(|source| is_plain(source)), None);
    }
}
