//! What `odjudge site` writes, and what it must not. `browser/site.rs` uses the page itself.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{Folder, Ran};

const SECRET: &str = "a-secret-of-the-contest";

/// A task for each way in which a site could give something away.
pub const CONTEST: &str = r#"
seed_file = "secret.seed"

[[series]]
id = "open"
title = { en = "Open <series>", cs = "Otevřená série" }
time_zone = "Europe/Prague"
deadline = 2040-04-04T08:00:00
late_deadline = 2040-04-11T08:00:00

[[series]]
id = "future"
title = "Unpublished series"
published = 2999-01-01T00:00:00Z

[[task]]
id = "double"
series = "open"
title = "Double </script> it"
late_share = "1/2"
statement = "double.md"
samples = "sample.in"
generator = { source = "generate.sh", args = "{subtask} {seed}" }
reference = "solve.sh"
checker = "tokens"
subtask = [
    { points = 1 },
    { points = 1 },
    { points = 1, files = "fixed.in" },
    { points = 1 },
]
solution = [{ source = "halve.sh", expect = ["wrong", "wrong", "wrong", "wrong"], mistake = { en = "you halved the number", cs = "se číslo půlilo" } }]

[[task]]
id = "judged"
series = "open"
generator = { source = "generate.sh", args = "1 {seed}" }
reference = "triple.sh"
judge = "judge.sh"
subtask = [{ points = 1 }]

[[task]]
id = "later"
series = "future"
title = "Unpublished task"
generator = { source = "generate.sh", args = "1 {seed}" }
reference = "solve.sh"
subtask = [{ points = 1 }]
"#;

pub fn contest() -> Folder {
    let folder = Folder::new();
    let story =
        "Print $2n$.\n\n![A scale](scale.svg)\n\n<!-- author's remark -->\n\n## Solution\n\nMultiply cleverly.\n";
    // Subtask 2 ignores its seed, and 4 makes the fixed input from some seeds.
    let generator = "case $1 in\n1) echo $2 | cksum | cut -d ' ' -f 1;;\n2) echo 222222221;;\n\
                     4) echo $((333333330 + $(echo $2 | cksum | cut -d ' ' -f 1) % 3));;\nesac # generator's source\n";
    folder.write("tasks.toml", CONTEST).write("secret.seed", SECRET).write("double.md", story);
    folder.write(
        "scale.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><rect width="60" height="20"/></svg>"#,
    );
    folder.write("sample.in", "21\n").write("sample.out", "42\n").write("fixed.in", "333333331\n");
    folder.write("generate.sh", generator).write("judge.sh", "exit 42 # judge's source\n");
    for (name, operation) in [("solve.sh", "* 2"), ("halve.sh", "/ 2"), ("triple.sh", "* 3")] {
        folder.write(name, format!("read n; echo $((n {operation})) # solution's source\n"));
    }
    folder
}

/// Runs `line` with a module that does nothing, which is enough where no page is opened.
fn with_module(folder: &Folder, line: &str) -> Ran {
    folder.write("empty.wasm", b"\0asm\x01\0\0\0");
    Ran::of(folder.command(shlex::split(line).unwrap()).env("ODJUDGE_WASM", "empty.wasm"), b"")
}

/// Every file of the site, unpacked.
pub fn files(folder: &Folder, site: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder.path(site)).into_iter().map(Result::unwrap);
    let unpack = |text: String| {
        let Some(packed) = text.strip_prefix("document.currentScript.packed = \"") else { return text };
        let (packed, mut bytes) = (BASE64_STANDARD.decode(packed.split('"').next().unwrap()).unwrap(), Vec::new());
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| unpack(folder.read(entry.path()))).collect()
}

#[test]
fn a_site_has_practice_inputs_and_gives_nothing_away() {
    let folder = contest();
    let ran = with_module(&folder, "site --out site").exits(0).prints("with 2 tasks");
    ran.says("later is left out").says("judged has a judge of its own").says("double 2 gets no practice input");
    let files = files(&folder, "site");
    let has = |text: &str| files.iter().any(|file| file.contains(text));
    let number = |line: &str| folder.run(line).exits(0).stdout.trim().parse::<u64>().unwrap();

    for seed in ["site-1", "site-2", "site-3"] {
        let [double, judged] = ["double", "judged"].map(|task| number(&format!("input {task} 1 --seed {seed}")));
        assert!([double, double * 2, double / 2, judged].iter().all(|shipped| has(&format!("{shipped}\n"))));
        assert!(!has(&(judged * 3).to_string()) && !has(&number(&format!("input later 1 --seed {seed}")).to_string()));
    }
    let of_subtask_4 = [0, 1, 2, 3].map(|seed| number(&format!("input double 4 --seed site-{seed}")));
    assert!(of_subtask_4[0] != 333333331 && of_subtask_4.contains(&333333331), "{of_subtask_4:?}");
    let secret_inputs = ["double", "judged"].map(|task| number(&format!("input {task} 1")));
    for input in secret_inputs.into_iter().chain([222222221, 333333331]) {
        assert!(!has(&input.to_string()) && !has(&(input * 2).to_string()), "{input}");
    }
    for private in [SECRET, "'s source", "solve.sh", "Multiply cleverly", "author's remark", "Unpublished", "future"] {
        assert!(!has(private), "{private}");
    }
    assert!(!has(&folder.path("").to_string_lossy()));
}

#[test]
fn no_seed_changes_a_site() {
    let folder = contest();
    let sorted = |line: &str, site| {
        with_module(&folder, line).exits(0);
        std::collections::BTreeSet::from_iter(files(&folder, site))
    };
    assert_eq!(sorted("site judged --out one", "one"), sorted("site judged --out two --seed other", "two"));
}

#[test]
fn an_older_site_is_replaced_whole_and_nothing_else_is() {
    let folder = contest();
    folder.write("site/CNAME", "kept");
    with_module(&folder, "site --out site").exits(0);
    let answer = folder.run("input double 1 --seed site-1").stdout;
    assert!(files(&folder, "site").contains(&answer));
    with_module(&folder, "site judged --out site").exits(0);
    assert!(!files(&folder, "site").iter().any(|file| *file == answer || file.contains("Double")));
    assert_eq!(folder.read("site/CNAME"), "kept");

    let before = folder.read("site/index.html");
    folder.write("solve.sh", "exit 1\n");
    with_module(&folder, "site --out site").exits(2).says("double");
    assert_eq!(folder.read("site/index.html"), before);

    folder.write("home/index.html", "mine");
    with_module(&folder, "site judged --out home").exits(2).says("is not from `odjudge site`");
    assert_eq!(folder.read("home/index.html"), "mine");
}

#[test]
fn a_site_needs_a_module_and_a_published_task() {
    let folder = contest();
    with_module(&folder, "site later --out site").exits(2).says("no task is published yet");
    let with = |module| Ran::of(folder.command(["site", "open", "--out", "site"]).env("ODJUDGE_WASM", module), b"");
    with("tasks.toml").exits(2).says("does not name a WebAssembly module");
    if option_env!("ODJUDGE_WASM").is_none_or(str::is_empty) {
        assert_eq!(with("").exits(2).says("run `.ci/wasm`").stderr.lines().count(), 1);
    }
    assert!(!folder.path("site").exists());
}

#[test]
fn a_series_is_shown_and_printed_with_its_deadlines() {
    let folder = contest();
    let shown = folder.run("show open").exits(0).prints("# Open <series>").prints("# Double").prints("# judged");
    let shown = shown.prints("Deadline: 2040-04-04 08:00:00\u{A0}CEST").prints("until 2040-04-11 08:00:00");
    assert!(!shown.stdout.contains("Multiply cleverly"));
    folder.run("show open --solution").exits(0).prints("Multiply cleverly").says("judged has no written solution");
    folder.run("show open --lang cs").exits(0).prints("# Otevřená série").prints("Termín");

    folder.run("show open --out leaflet.html").exits(0);
    let page = folder.read("leaflet.html");
    for part in ["Open &#60;series&#62;", "2040-04-04", "<math", "data:image/svg+xml", "<code>42\n</code>", "judged"] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(!page.contains("script>") && !page.contains("Multiply cleverly"));
    // An organizer prints a series before it is published.
    folder.run("show future --out future.html").exits(0);
    assert!(folder.read("future.html").contains("Unpublished task"));
}

#[test]
fn no_fixed_input_of_any_task_is_shipped_as_a_sample_or_for_practice() {
    let folder = contest();
    let practice_input = folder.run("input judged 1 --seed site-1").exits(0).stdout;
    let tasks = CONTEST.replace("\"sample.in\"", "['*.in', 'hidden/*']").replace("\"fixed.in\"", "'./fixed.in'");
    let later = "subtask = [{ points = 1, files = 'hidden/*.in' }]\n";
    folder.write("tasks.toml", tasks.strip_suffix("subtask = [{ points = 1 }]\n").unwrap().to_owned() + later);
    folder.write("copy.in", "333333331 \r\n\r\n").write("fixed.out", "666666662\n").write("copy-2.in", "444444441");
    folder.write("hidden/1.in", "444444441\n").write("hidden/1.out", "888888882\n");
    folder.write("hidden/2.in", &practice_input);
    with_module(&folder, "site open --out site").exits(0).says("double has samples that are also");
    let site = files(&folder, "site").concat();
    assert!(site.contains("<code>21\n</code>") && site.contains("<code>42\n</code>"));
    for secret in ["333333331", "666666662", "444444441", "888888882", practice_input.trim()] {
        assert!(!site.contains(secret), "{secret}");
    }
    assert!(!folder.run("show double").exits(0).prints("21").stdout.contains("333333331"));
}

#[test]
fn only_a_public_judge_in_python_goes_into_a_site_and_brings_pyodide() {
    let folder = contest();
    let with_judge = |source: &str| {
        let judge = format!("{{ source = '{source}', needs_answer = false, public = true }}");
        folder.write("tasks.toml", CONTEST.replace("\"judge.sh\"", &judge));
        with_module(&folder, "site judged --out site --pyodide package")
    };
    with_judge("judge.sh").exits(0).says("not in Python, so its outputs cannot be checked").prints("Open ");
    assert!(!files(&folder, "site").concat().contains("pyodide-"));

    folder.write("judge.py", "exit(42)").write("package/pyodide.mjs", "");
    with_judge("judge.py").exits(2).says("it has no pyodide.asm.mjs");
    for name in ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] {
        folder.write(format!("package/{name}"), "");
    }
    with_judge("judge.py").exits(0).prints("needs a web server");
    let (site, input) = (files(&folder, "site").concat(), folder.run("input judged 1 --seed site-1").stdout);
    assert!(site.contains(&BASE64_STANDARD.encode("exit(42)")) && site.contains(&input));
    assert!(!site.contains(&(input.trim().parse::<u64>().unwrap() * 3).to_string()));
}

#[test]
fn a_mistake_is_told_in_the_chosen_language() {
    let folder = contest();
    folder.write("in", "8\n").write("out", "4\n").run("check double in out").exits(1).prints("you halved the number");
    folder.run("check double in out --lang cs").exits(1).prints("se číslo půlilo");
}

#[test]
#[cfg(unix)]
fn the_guides_commands_write_a_site_and_a_leaflet() {
    let page = std::fs::read_to_string(crate::support::repository("docs/guides/site.md")).unwrap();
    let folder = Folder::new();
    folder.write("empty.wasm", b"\0asm\x01\0\0\0").run("init .").exits(0);
    folder.write("tasks.toml", format!("title = 'Our <club>'\n{}", folder.read("tasks.toml")));
    crate::guide::shell(&folder, &format!("export ODJUDGE_WASM=empty.wasm\n{}", crate::guide::blocks(&page, "sh")))
        .exits(0);
    assert!(folder.read("practice/index.html").contains("<title>Our &#60;club&#62;</title>"));
    assert!(folder.read("leaflet.html").contains("The best trade"));
}
