//! Statements, and keeping solutions out of them.

use crate::support::Folder;

const TASK: &str = r#"
[[task]]
id = "twice"
statement = { en = "en.md", cs = "cs.md" }
subtask = [{ points = 1, files = "a.in" }]
"#;

fn with_stories(folder: &Folder, english: &str, czech: &str) {
    folder.write("tasks.toml", TASK).write("a.in", "1\n").write("a.ans", "2\n");
    folder.write("en.md", english).write("cs.md", czech);
}

#[test]
fn a_built_in_solution_is_printed_only_on_request() {
    let folder = Folder::new();
    for task in folder.run("tasks --json").exits(0).json()["tasks"].as_array().unwrap() {
        for language in ["en", "cs"] {
            let show = format!("show {} --lang {language} --json", task["id"].as_str().unwrap());
            let solution = folder.run(&format!("{show} --solution")).exits(0).json()["solution"].clone();
            let statement = folder.run(&show).exits(0).json()["statement"].clone();
            let longest = solution.as_str().unwrap().lines().max_by_key(|line| line.len()).unwrap();
            assert!(longest.len() > 50 && !statement.as_str().unwrap().contains(longest), "{show}");
        }
    }
}

#[test]
fn a_solution_inside_a_story_is_hidden_in_every_language() {
    let old = "Story.\n\n## Input\n\nN\n\n## Why the solution works\n\nSECRET\n\n## Notes\n\nSECRET\n";
    for (english, czech) in [
        (old, "Příběh.\n\n## Proč řešení funguje\n\nSECRET\n"),
        (old, "Příběh.\n\n## Vstup\n\nN\n\n## Jak na to\n\nSECRET\n\n## Poznámky\n\nSECRET\n"),
        ("Story.\r\n\r\n### Solution:\r\nSECRET", "Příběh.\n\n**R\u{30C}ES\u{30C}ENI\u{301}**\n---\nSECRET"),
        ("Story.\n```\n## Why the solution works\nSECRET", "Příběh.\n## Why the solution works\nSECRET"),
    ] {
        let folder = Folder::new();
        with_stories(&folder, english, czech);
        for (language, story) in [("en", "Story."), ("cs", "Příběh.")] {
            let shown = folder.run(&format!("show twice --lang {language}")).exits(0).prints(story).stdout;
            assert!(!shown.contains("SECRET"), "{shown}");
            folder.run(&format!("show twice --lang {language} --solution")).exits(0).prints("SECRET");
        }
    }
}

#[test]
fn other_headings_and_code_stay_in_the_story() {
    let folder = Folder::new();
    with_stories(&folder, "## Solution format\n\n```\n# solution\n```\n\nShown.\n", "## Řešení rovnic\n\nShown.\n");
    folder.run("show twice").exits(0).prints("Shown.");
    folder.run("show twice --lang cs").exits(0).prints("Shown.");
    folder.run("show twice --solution").exits(2).says("`editorial`");
}

#[test]
fn an_editorial_has_files_of_its_own() {
    let folder = Folder::new();
    with_stories(&folder, "Story.", "Příběh.");
    folder.write("tasks.toml", format!("{TASK}editorial = {{ en = 'how.md', cs = 'jak.md' }}"));
    folder.write("how.md", "Double it.").write("jak.md", "Zdvojnásob to.");
    folder.run("show twice --solution").exits(0).prints("Double it.");
    folder.run("show twice --solution --lang cs").exits(0).prints("Zdvojnásob to.");
    assert!(!folder.run("show twice").exits(0).stdout.contains("Double"));
}

#[test]
#[cfg(feature = "server")]
fn the_server_shows_no_solution_in_czech() {
    let contest = crate::server::contest::Contest::built_in();
    with_stories(&contest.folder, "Story.", "Příběh.\n\n## Proč řešení funguje\n\nSECRET\n");
    let server = contest.serve("");
    server.stranger().with("accept-language", "cs").get("/tasks/twice").is(200).has("Příběh.").lacks("SECRET");
}
