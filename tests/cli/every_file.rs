//! Every file in a submission is judged, or is of a kind known not to be an output, or is named in a warning.
//!
//! The oracle knows nothing of how names are read. Each file holds a word of its own, which the checker quotes if
//! it gets the file, and each file's path is its own too.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::archives::{gzip, tar_of};
use crate::grade::pages;
use crate::small_contest::{contest, subtasks, zip_of};

#[rustfmt::skip]
const MAY_BE_OUTPUTS: &[&str] = &[
    "01.out", "02.out", "3.OUT", "01-2.out", "09.out", "01.out.txt", "comet-02.out", "planes1.out", "output1.txt",
    "out.txt", "výstup", "reseni.txt", "02.txt", "01.dat", "01 (1).out", "01.out.bak", "01.docx", ".01.out", "02.out.gz",
    "all.7z", "all.rar",
];
const NOT_OUTPUTS: &[&str] = &["sol.py", "main.cpp", "01.in", "input2.txt", "README.md", ".DS_Store", "popis.pdf"];
const FOLDERS: &[&str] = &["comet", "planes", "extra", "S-1", "ksp_s_1", "comet-old", "Version 2", "řešení", ".old"];

#[derive(Clone, Debug)]
enum Node {
    File(&'static str),
    Holder(&'static str, Holder, Vec<Node>),
}

#[derive(Clone, Copy, Debug)]
enum Holder {
    Folder,
    Zip,
    Tar,
    Tgz,
    CutZip,
}

fn holders() -> impl Strategy<Value = Holder> {
    use Holder::*;
    select(&[Folder, Folder, Folder, Folder, Zip, Zip, Tar, Tgz, CutZip][..])
}

fn trees() -> impl Strategy<Value = Vec<Node>> {
    let file = prop_oneof![2 => select(&MAY_BE_OUTPUTS[..3]), 3 => select(MAY_BE_OUTPUTS), 1 => select(NOT_OUTPUTS)];
    let node = file.prop_map(Node::File).prop_recursive(6, 40, 3, |node| {
        (select(FOLDERS), holders(), prop::collection::vec(node, 1..4))
            .prop_map(|(name, holder, nodes)| Node::Holder(name, holder, nodes))
    });
    prop::collection::vec(node, 0..6)
}

/// A file that may be an output.
struct Planted {
    path: String,
    word: String,
}

/// The files that `nodes` are stored as. Of two nodes with one name, the first is kept.
fn pack(nodes: &[Node], above: &str, planted: &mut Vec<Planted>) -> Vec<(String, Vec<u8>)> {
    let (mut files, mut names) = (Vec::new(), Vec::new());
    for node in nodes {
        let name = match node {
            Node::File(name) | Node::Holder(name, Holder::Folder, _) => name.to_string(),
            Node::Holder(name, Holder::Zip | Holder::CutZip, _) => format!("{name}.zip"),
            Node::Holder(name, Holder::Tar, _) => format!("{name}.tar"),
            Node::Holder(name, Holder::Tgz, _) => format!("{name}.tar.gz"),
        };
        if names.contains(&name) {
            continue;
        }
        names.push(name.clone());
        let Node::Holder(_, holder, nodes) = node else {
            let word = format!("w{}w", planted.len());
            files.push((name.clone(), word.clone().into_bytes()));
            if MAY_BE_OUTPUTS.contains(&&*name) {
                planted.push(Planted { path: format!("{above}{name}"), word });
            }
            continue;
        };
        let inner = pack(nodes, &format!("{above}{name}/"), planted);
        match holder {
            Holder::Folder => files.extend(inner.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes))),
            Holder::Zip => files.push((name, zip_of(inner))),
            Holder::Tar => files.push((name, tar_of(inner))),
            Holder::Tgz => files.push((name, gzip(&tar_of(inner)))),
            Holder::CutZip => files.push((name, zip_of(inner)[..20].to_vec())),
        }
    }
    files
}

/// Whether the warning has the path as its subject or in a list, and not as a piece of a longer path or in advice.
fn names(warning: &str, path: &str) -> bool {
    warning.match_indices(path).any(|(at, _)| {
        let (before, after) = (&warning[..at], &warning[at + path.len()..]);
        (before.is_empty() || [", ", " and ", "goes for ", "versions are "].iter().any(|end| before.ends_with(end)))
            && (after.is_empty()
                || after.starts_with([',', ';', ')'])
                || after.starts_with(' ') && !after.starts_with(" (1)"))
    })
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// `own_name` is the submission's. Naming an archive that was not opened names all in it.
fn check(score: &Value, own_name: &str, planted: &[Planted]) -> Result<(), TestCaseError> {
    let mut warnings = texts(&score["warnings"]);
    // This one names archives that were opened.
    warnings.retain(|warning| !warning.starts_with("outputs from"));
    for Planted { path, word } in planted {
        let is_judged = subtasks(score).any(|subtask| subtask["message"].as_str().unwrap().contains(word));
        let holders = path.match_indices('/').map(|(at, _)| &path[..at]).chain([own_name]);
        let archives = holders.filter(|holder| [".zip", ".tar", ".tar.gz"].iter().any(|end| holder.ends_with(end)));
        let is_named = archives.chain([&**path]).any(|path| warnings.iter().any(|warning| names(warning, path)));
        prop_assert!(is_judged || is_named, "{path} is lost; the warnings are {warnings:#?}");
    }
    for name in NOT_OUTPUTS {
        prop_assert!(warnings.iter().all(|warning| !warning.contains(name)), "{name} is in {warnings:#?}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default()
    })]

    #[test]
    fn no_file_is_passed_over_in_silence(
        class in prop::collection::vec((holders(), trees()), 1..9),
        loose in select(&MAY_BE_OUTPUTS[..17]),
        // `extra` is never scored: a subtask with two inputs quotes only one output.
        scope in select(&["--task first", "--task comet", "--task planes"][..]),
    ) {
        let folder = contest();
        folder.write(format!("class/{loose}"), "");
        let mut people = Vec::new();
        for ((holder, nodes), name) in class.into_iter().zip(["A", "B", "C", "D", "E", "F", "G", "H"]) {
            let mut planted = Vec::new();
            let files = pack(&[Node::Holder(name, holder, nodes)], "", &mut planted);
            let own_name = if matches!(holder, Holder::Folder) { name.to_owned() } else { files[0].0.clone() };
            if files.is_empty() {
                fs::create_dir(folder.path(format!("class/{name}"))).unwrap();
            }
            files.iter().for_each(|(path, bytes)| _ = folder.write(format!("class/{path}"), bytes));
            planted.iter_mut().for_each(|file| _ = file.path.drain(..=own_name.len()));
            people.push((name, own_name, planted));
        }

        let ran = folder.run(&format!("grade class {scope} --json --csv r.csv --html site")).exits(0);
        let (results, site) = (ran.json(), pages(&folder, "site"));
        let csv = folder.read("r.csv");
        let rows = Vec::from_iter(csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap));
        for report in [&results["notes"].to_string(), &csv, site.last().unwrap()] {
            prop_assert!(report.contains(&format!("{loose} is neither")), "{report}");
        }
        for (name, own_name, planted) in &people {
            let score = results["contestants"].as_array().unwrap().iter().find(|row| row["name"] == *name).unwrap();
            check(score, own_name, planted)?;
            let row = rows.iter().find(|row| &row[1] == *name).unwrap();
            let page = site.iter().find(|page| page.contains(&format!("<h1>{name}</h1>"))).unwrap();
            for warning in texts(&score["warnings"]) {
                prop_assert!(ran.stderr.contains(&format!("{name}: {warning}\n")), "{warning}");
                prop_assert!(row[row.len() - 1].contains(&warning.replace(';', ",")), "{warning}");
                prop_assert!(page.replace("&#39;", "'").contains(warning), "{warning}");
            }
        }

        let (_, own_name, planted) = &people[0];
        let ran = folder.run(&format!("score class/{own_name} {scope} --json"));
        match ran.code {
            Some(0) => check(&ran.json(), own_name, planted)?,
            _ => _ = ran.exits(2).says(&format!("{own_name} is damaged")),
        }
    }
}
