//! The practice site, opened from a disk, with the module that `.ci/wasm` has built.

use std::fs;

use serde_json::json;

use super::driver::Browser;
use crate::site::{contest, files};
use crate::support::{Folder, Ran, repository};

const SELECT_ALL: &str = "\u{E009}a\u{E000}";
const CONTROL_ENTER: &str = "\u{E009}\u{E007}\u{E000}";
const ARROW_RIGHT: &str = "\u{E014}";

pub fn write_site(folder: &Folder, line: &str) {
    let module = repository("target/wasm/odjudge.wasm");
    Ran::of(folder.command(line.split(' ')).env("ODJUDGE_WASM", module), b"").exits(0);
}

fn open_site(folder: &Folder, task: &str) -> Browser {
    write_site(folder, "site --out site");
    let browser = Browser::start(true);
    browser.open(&format!("file://{}#{task}", folder.path("site/index.html").display()));
    browser
}

/// Returns once the page's own handler has shown the task.
pub fn go_to(browser: &Browser, task: &str) {
    let go = format!("addEventListener('hashchange', () => done(), {{ once: true }}); location.hash = '{task}'");
    browser.evaluate(&format!("new Promise((done) => {{ {go} }})"));
    browser.has("location.hash", format!("#{task}"));
}

#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn a_pupil_gets_an_input_and_the_verdicts_of_the_command() {
    let folder = Folder::new();
    let browser = open_site(&folder, "");
    browser.click("Guards in a maze");
    browser.type_into("#subtask-1", ARROW_RIGHT);
    // The click that leaves the number's field also starts making the input.
    browser.type_into("#number", &format!("{SELECT_ALL}3"));
    assert_eq!(browser.download("Download", "guards-2-3.in"), folder.run("input guards 2 --seed site-3").stdout);
    browser.type_into("#number", &format!("{SELECT_ALL}1"));
    browser.click("Next input");
    let input = browser.download("Download", "guards-2-2.in");
    assert_eq!(input, folder.run("input guards 2 --seed site-2 --generator-version latest").exits(0).stdout);

    let answer = folder.write("in", &input).run("solve guards in").exits(0).stdout;
    folder.write("out", answer.replacen('X', ".", 1));
    let message =
        |language| folder.run(&format!("check guards in out --json --lang {language}")).json()["message"].clone();
    browser.type_into("#output-file", folder.path("out").to_str().unwrap());
    browser.shows(&message("en").as_str().unwrap().replace('`', ""));
    browser.within_frame(|| browser.shows_text("guard not in the output (1)"));
    browser.click("Česky");
    browser.shows(&message("cs").as_str().unwrap().replace('`', ""));
    browser.click("English");

    // The same file again, corrected, and as PowerShell saves it.
    let utf16 = format!("\u{FEFF}{}", answer.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    folder.write("out", utf16);
    browser.type_into("#output-file", folder.path("out").to_str().unwrap());
    browser.shows("accepted");

    browser.open("about:blank");
    browser.open_file(&folder.path("site/index.html"));
    browser.shows("1 of 6 solved");
    browser.click("Guards in a maze");
    browser.has("[practice.subtask.id, practice.input.number]", json!([2, 2]));
}

#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn an_input_of_ones_own_is_read_and_a_long_paste_stays_out_of_the_box() {
    let folder = Folder::new();
    let browser = open_site(&folder, "stones");
    browser.type_into("#subtask-own", " ");
    browser.type_into("#own-input", "1\n1 3\no..\n<b>");
    browser.type_into("#output", &format!("1\nR 1 1{CONTROL_ENTER}"));
    browser.shows("the input is not valid: case 1, line 4");
    browser.type_into("#own-input", &format!("{SELECT_ALL}1\n1 3\no..\n.o."));
    browser.click("Check");
    browser.shows("accepted");
    let widths = "[...document.querySelectorAll('.frame')].map((it) => it.offsetWidth > 270 && it.offsetHeight > 270)";
    browser.within_frame(|| browser.has(widths, json!([true, true])));

    let paste = "{ const clipboardData = new DataTransfer(); clipboardData.setData('text', '30000\\n' + 'R 1 1\\n'.repeat(30000));
                   document.getElementById('output').dispatchEvent(new ClipboardEvent('paste', { clipboardData })); }";
    browser.evaluate(&format!("(() => {paste})()"));
    browser.shows("Pasted text (180 kB)");
    browser.has("document.querySelector('#result .verdict').textContent == 'accepted'", false);
}

#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn an_organizers_task_is_checked_unless_it_has_a_judge() {
    let folder = contest();
    let browser = open_site(&folder, "double");
    browser.shows("Double </script> it");
    browser.has("document.querySelector('article img').naturalWidth", 60);
    let number: u64 = browser.download("Download", "double-1-1.in").trim().parse().unwrap();
    browser.type_into("#output", &format!("{}{CONTROL_ENTER}", number / 2));
    browser.shows(&format!("expected {}; this is what you would get if you halved the number", number * 2));
    browser.click("Česky");
    browser.shows("se číslo půlilo");
    browser.click("English");
    browser.has("[...document.fonts].map((font) => font.status)", json!(["loaded"]));
    browser.type_into("#output", &format!("{SELECT_ALL}{}{CONTROL_ENTER}", number * 2));
    browser.shows("1 ✓");
    browser.type_into("#subtask-3", " ");
    browser.shows("no practice input");

    browser.click("Tasks");
    browser.click("judged");
    browser.shows("cannot check outputs");
    assert_eq!(browser.download("Download", "judged-1-1.in"), folder.run("input judged 1 --seed site-1").stdout);
    browser.click("Tasks");
    browser.click("All statements, to print");
    browser.shows("Deadline: 2040-04-04");
}

#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn progress_of_format_1_is_read_and_an_input_that_has_changed_is_named() {
    let folder = Folder::new();
    let browser = open_site(&folder, "");
    let stored = fs::read_to_string(repository("tests/formats/site-progress-1.json")).unwrap();
    browser.evaluate(&format!("void Object.assign(localStorage, {stored})"));
    browser.open("about:blank");
    browser.open_file(&folder.path("site/index.html"));
    browser.click("Halleyova kometa");
    browser.shows("2 ✓");
    browser.shows("se od tvé poslední návštěvy změnil");
    browser.has("[practice.subtask.id, practice.input.number]", json!([2, 7]));
}

/// `usize` has 32 bits in WebAssembly.
#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn the_module_makes_every_committed_input_and_accepts_the_commands_answers() {
    let folder = Folder::new();
    let browser = open_site(&folder, "");
    let mut count = 0;
    for path in fs::read_dir(repository("tests/hashes")).unwrap().map(|entry| entry.unwrap().path()) {
        let version = path.file_stem().unwrap().to_str().unwrap().rsplit('-').next().unwrap().parse().unwrap_or(1);
        for line in fs::read_to_string(&path).unwrap().lines() {
            // Either `comet/01.in`, or the arguments of `odjudge input`.
            let (hash, name) = line.split_once("  ").unwrap();
            let words = shlex::split(&name.replace('/', " ").replace(".in", "")).unwrap();
            let option = |flag| words.iter().skip_while(|word| *word != flag).nth(1).map(String::as_str);
            let wanted = json!({
                "task": words[0],
                "subtask": words[1].parse::<u32>().unwrap(),
                "version": option("--generator-version").map_or(version, |number| number.parse::<u32>().unwrap()),
                "seed": option("--seed").unwrap_or("practice"),
                "contestant": option("--contestant"),
            });
            let generate = r#"({ task, subtask, version, seed, contestant }) => {
                const latest = tasks.find(({ id }) => id === task).subtasks[subtask - 1].generating;
                const generating = latest.replace(/"version":\d+/, `"version":${version}`);
                return ask({ generate: { generating, seed, contestant } }, []).then(({ hash }) => hash);
            }"#;
            assert_eq!(browser.evaluate(&format!("({generate})({wanted})")), hash, "{}: {name}", path.display());
            count += 1;
        }
    }
    assert!(count >= 196, "{count}");

    // Solvers and checkers, on each task's largest subtask.
    for task in browser.evaluate("tasks.map((task) => [task.id, task.subtasks.length])").as_array().unwrap() {
        let (id, last) = (task[0].as_str().unwrap(), &task[1]);
        folder.write("in", folder.run(&format!("input {id} {last} --seed site-1 --generator-version latest")).stdout);
        folder.write("out", folder.run(&format!("solve {id} in")).exits(0).stdout);
        go_to(&browser, id);
        browser.has("practice.task.id", id);
        browser.type_into(&format!("#subtask-{last}"), " ");
        browser.type_into("#output-file", folder.path("out").to_str().unwrap());
        browser.shows(&format!("{last} ✓"));
    }
}

#[test]
#[ignore = "needs .ci/wasm"]
fn the_built_in_site_is_small_and_its_module_has_no_text_of_a_task() {
    let folder = Folder::new();
    write_site(&folder, "site --out all");
    let entries = walkdir::WalkDir::new(folder.path("all")).into_iter().map(Result::unwrap);
    let bytes: u64 = entries.map(|entry| entry.metadata().unwrap().len()).sum();
    assert!(bytes <= 2_000_000, "{bytes} bytes, even before it is zipped");

    write_site(&folder, "site comet --out one");
    let files = files(&folder, "one");
    for entry in walkdir::WalkDir::new(repository("statements")).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file()
            && !entry.path().ends_with("statements/comet.en.md")
            && !entry.path().ends_with("statements/comet.cs.md")
        {
            let text = fs::read_to_string(entry.path()).unwrap();
            let longest = text.lines().max_by_key(|line| line.len()).unwrap();
            assert!(!files.iter().any(|file| file.contains(longest)), "{}", entry.path().display());
        }
    }
}
