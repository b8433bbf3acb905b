//! Imports point one way: between the layers of `src/lib.rs`, and between any files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::repository;

type Module = Vec<String>;

/// Each file's text before its tests, without comments.
fn sources() -> BTreeMap<Module, String> {
    let files = ["src", "generators", "checkers"].into_iter().flat_map(|top| walkdir::WalkDir::new(repository(top)));
    let files =
        files.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension().is_some_and(|end| end == "rs"));
    let read = |path: std::path::PathBuf| {
        let inside = path.strip_prefix(repository("")).unwrap().with_extension("");
        let names = inside.iter().map(|name| name.to_string_lossy().into_owned());
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
        (names.filter(|name| !["src", "mod", "lib"].contains(&name.as_str())).collect(), code)
    };
    let is_for_tests = |name: &String| name.ends_with("tests") || name.ends_with("testing") || name == "toy";
    files.map(read).filter(|(module, _): &(Module, _)| !module.iter().any(is_for_tests)).collect()
}

/// The paths of `a::{b, c::{d, e}}`.
fn expand(tree: &str) -> Vec<String> {
    let Some((head, list)) = tree.split_once('{') else { return vec![tree.trim().to_owned()] };
    let mut depth = 0;
    let items = list.trim_end().strip_suffix('}').unwrap().split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    items.flat_map(expand).filter(|item| !item.is_empty()).map(|item| format!("{}{item}", head.trim())).collect()
}

/// The files that each file imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let imports_of = |module: &Module, code: &str| {
        let uses =
            code.split(';').filter_map(|item| Some(item.rsplit_once("\nuse ").or(item.rsplit_once(") use "))?.1));
        let resolve = |path: String| {
            let mut target = module.clone();
            for name in path.split("::") {
                match name {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    "self" => {}
                    _ => target.push(name.split(' ').next().unwrap().to_owned()),
                }
            }
            while !sources.contains_key(&target) {
                target.pop();
            }
            target
        };
        uses.flat_map(expand).map(resolve).filter(|target| target != module).collect()
    };
    sources.iter().map(|(module, code)| (module.clone(), imports_of(module, &format!("\n{code}")))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.values().flatten().count() > 1000);
    // Files that import nothing that is left go, round by round, until only circles and their users stay.
    loop {
        let names = BTreeSet::from_iter(left.keys().cloned());
        left.retain(|_, targets| !targets.is_disjoint(&names));
        if left.len() == names.len() {
            break assert_eq!(names, BTreeSet::new());
        }
    }
}

#[test]
fn each_layer_imports_only_from_those_above_it() {
    let root = fs::read_to_string(repository("src/lib.rs")).unwrap();
    let layers = Vec::from_iter(root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')));
    let depth = |module: &Module| layers.iter().position(|layer| module.first().is_some_and(|name| name == layer));
    let is_one_of_three = |module: &Module| ["generators", "checkers", "solvers"].contains(&module[0].as_str());
    for (module, targets) in imports().iter().filter(|(module, _)| depth(module).is_some()) {
        for target in targets.iter().filter(|target| target.first() != module.first()) {
            assert!(depth(target) < depth(module), "{module:?} imports {target:?}");
            assert!(!(is_one_of_three(module) && is_one_of_three(target)), "{module:?} imports {target:?}");
        }
    }
}
