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

/// What `show` prints of a statement that has `part` between its story and the word `BELOW`.
fn shown_with(folder: &Folder, part: &str) -> String {
    let story = format!("# Twice\n\nStory.\n\n{part}\n\nBELOW\n");
    with_stories(folder, &story, &story);
    folder.run("show twice").exits(0).prints("Story.").stdout
}

#[test]
fn a_solution_is_hidden_under_any_ordinary_heading() {
    let folder = Folder::new();
    let headings = "Official solution|4) Autorské řešení|Reference solution|3. Solution|Solution (do not publish)|Reseni|\
        Editorial|Rozbor|Rozbor úlohy|Sample solution|Model Solutions|Author's solution|IV. SOLUTION|[Solution]|\
        Solution sketch|Solution for small input|Greedy solution in O(n log n)|Task 3: solution|Hints and solution|\
        Solution – not to be submitted|Solution no. 2|Test set 1 solution|How to solve it|Intended approach|Analysis|\
        Why the solution works|Popis řešení|Řešení hrubou silou|Bodování a řešení|Řešení pro velký vstup|Jak na to?|Proč to funguje i pro velká N|\
        Proč je řešení správné|Vzorové riešenie|Riesenie ulohy|Vzorák|*Solution*|`Solution`|💡 Spoiler|\
        &#344;e&scaron;en&iacute;|[Solution](#output)|Řešení / Solution";
    let forms = "# @|###### @ ##|##@|@\n===|@\n---|> ## @|**@**|__@:__|***@***|**@.** BELOW|**@**: BELOW|3. **@**|\
        Text.\n**@**|<h2>@</h2>|<H3 id=\"input\">\n<em>@</em>\n</H3>|<p><strong>@</strong></p>|<b>@</b><br>|\
        <details><summary>@</summary>|<details>\n<summary><b>@</b></summary>|```\nleft open\n## @";
    let in_forms =
        forms.split('|').flat_map(|form| ["Solution sketch", "Vzorové řešení"].map(|it| form.replace('@', it)));
    let plain = ["Solution:", "Řešení: BELOW", "*Official solution*", "3. Solution"].map(str::to_owned);
    let parts = headings.split('|').map(|heading| format!("## {heading}")).chain(in_forms).chain(plain);
    let leaks = Vec::from_iter(parts.filter(|part| shown_with(&folder, part).contains("BELOW")));
    assert_eq!(leaks, [""; 0]);
}

#[test]
fn a_statements_own_sections_stay_shown() {
    let folder = Folder::new();
    let parts = "## Scoring your solution|## Odevzdání řešení|## Solution format|## Submitting a solution|\
        ## How solutions are scored|## Hodnocení řešení|## Formát riešenia|## Jak odevzdat řešení|## Number of solutions|\
        ## If there is no solution|## Solution to the sample|## Rozbor ukázky|## Resolution|## Saline solution|\
        ## Scoring against the reference solution|## Vzorový výstup|## Algorithm|## Explanation|## Hint|## Jak na odevzdání|\
        **A solution always exists.**|**Řešení, které překročí čas, nedostane žádné body.**|**Řešení** je řada tahů.|\
        It is called a\n**solution**. Find one.|One possible solution:|*Figure 2: An optimal solution*|\
        Solutions, however, differ.|~~~\n# Solution\n**Solution**\n<h2>Solution</h2>\n~~~|    # Solution|\
        Write `<h2>Solution</h2>`.|<h2>Your solution</h2>|<details><summary>Solution format</summary>";
    let lost = Vec::from_iter(parts.split('|').filter(|part| !shown_with(&folder, part).contains("BELOW")));
    assert_eq!(lost, [""; 0]);
    for title in ["# The final solution", "Soap solution\n===", "<h1>Editorial board</h1>"] {
        with_stories(&folder, &format!("{title}\n\nStory."), "Příběh.");
        folder.run("show twice").exits(0).prints("Story.");
    }
}

#[test]
fn comments_and_a_folded_solution_are_cut_out_of_the_story() {
    let folder = Folder::new();
    for part in [
        "<!-- SECRET -->",
        "Text <!-- SECRET\n\n## Solution\n\n`SECRET` --> text <!--SECRET-->",
        "<div>\n<!-- SECRET\n\n```\nSECRET\n```\n-->\n</div>",
        "<details>\n<summary>Řešení</summary>\n\n## Proof\n\n<details><summary>More</summary>SECRET</details>SECRET\n</details>",
    ] {
        let shown = shown_with(&folder, part);
        assert!(shown.contains("BELOW") && !shown.contains("SECRET"), "{shown}");
    }
    assert!(!shown_with(&folder, "<!-- never closed").contains("BELOW"));
    assert!(shown_with(&folder, "`<!-- a -->`\n\n```\n<!-- b -->\n```").contains("`<!-- a -->`\n\n```\n<!-- b -->"));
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

#[test]
#[cfg(feature = "server")]
fn the_server_shows_no_fixed_input_as_a_sample() {
    let contest = crate::server::contest::Contest::built_in();
    with_stories(&contest.folder, "Story.", "Příběh.");
    let other = "samples = '*.in'\n[[task]]\nid = 'other'\nsubtask = [{ points = 1, files = 'b.in' }]\n";
    contest.folder.write("tasks.toml", format!("{TASK}{other}")).write("a.in", "1234\n");
    contest.folder.write("b.in", "5678\n").write("b.ans", "1\n").write("c.in", "9012\n");
    let server = contest.serve("");
    server.stranger().get("/tasks/twice").has("9012").lacks("1234").lacks("5678");
    server.stranger().get("/tasks/twice/samples/sample-1.in").has("9012");
    server.stranger().get("/tasks/twice/samples/sample-2.in").is(404);
}
