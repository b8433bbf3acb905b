//! A package's statements, and what stays hidden beside them.

use super::{NEW, package};
use crate::support::Folder;

/// All that is written under a folder, as text.
fn all_in(folder: &Folder, top: &str) -> String {
    let files =
        walkdir::WalkDir::new(folder.path(top)).into_iter().flatten().filter_map(|it| std::fs::read(it.path()).ok());
    files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
}

#[test]
fn a_statement_in_html_keeps_its_formulas_and_pictures_and_loses_its_scripts() {
    let folder = package("", &["1"]);
    folder.write("twice/problem.yaml", "name: Twice: Part 1");
    let page = "<script>steal()</script><h1>Twice</h1><p onclick='steal()'>Print $$$2 \\cdot N$$$. <img src='img/a.png'>\
                <h3>Solving this problem</h3><pre>21\n</pre><!-- SPOILER -->";
    folder.write("twice/problem_statement/problem.html", page).write("twice/problem_statement/img/a.png", "png");
    folder.write("twice/problem_statement/analysis.html", "SPOILER").write("twice/analysis.pdf", "SPOILER");
    let shown = folder.run("show twice --tasks twice").exits(0).prints("# Twice: Part 1").prints(r"$2 \cdot N$");
    assert!(!shown.prints("Solving this problem").stdout.contains("## Sample"));
    folder.write("twice/statement.pdf", "%PDF story").run("generate --tasks twice").exits(0);
    let handout = all_in(&folder, "twice/handout");
    assert!(handout.contains("%PDF story") && !handout.contains("SPOILER") && !handout.contains("steal"));
    assert_eq!(handout.contains("<math") && handout.contains("data:image/png"), cfg!(feature = "site"));
}

#[test]
fn a_statement_in_markdown_has_its_constants_and_its_language() {
    let folder = package("", &["1"]);
    folder.write(
        "twice/problem.yaml",
        format!("{NEW}name: {{en: Twice, cs: Dvakrát}}\nconstants: {{n: {{value: 9, tex: 3^2}}}}"),
    );
    folder.write("twice/statement/problem.en.md", "At most {{n}}. {{nextsample}}");
    folder.write("twice/statement/problem.cs.md", "Nejvýš ${{n.tex}}$.").write("twice/data/sample/1.out", "042\n");
    folder.write("twice/solution/solution.en.md", "SPOILER");
    folder.run("show twice --tasks twice").exits(0).prints("# Twice\n\nAt most 9.\n").prints("    042");
    folder.run("show twice --tasks twice --lang cs").exits(0).prints("# Dvakrát\n\nNejvýš $3^2$.");
    folder.run("show twice --tasks twice --solution").exits(2);
    folder
        .write("tasks.toml", "[[task]]\nfolder = 'twice'\nstatement = 'own.md'")
        .write("own.md", "Mine\n## Solution\nx");
    folder.run("show twice").exits(0).prints("Mine\n\n## Sample");
}

#[test]
fn tex_pdf_and_attachments_are_offered_as_they_are() {
    let folder = package("", &["1"]);
    folder.write("twice/problem.yaml", "").write("twice/attachments/tool.txt", "TOOL");
    folder.write("twice/problem_statement/problem.sv.tex", "\\problemname{Dubbel}\n% SPOILER\nSkriv $2N$.");
    folder.write("twice/problem_statement/solution.tex", "SPOILER");
    folder.run("show twice --tasks twice").exits(0).prints("# Dubbel").prints("Skriv $2N$.");
    folder.run("generate --tasks twice").exits(0);
    assert!(folder.read("twice/handout/twice/statement.sv.tex").ends_with("Skriv $2N$."));
    assert_eq!(folder.read("twice/handout/twice/attachment-tool.txt"), "TOOL");
    assert!(!all_in(&folder, "twice/handout").contains("SPOILER"));
    folder.write("twice/handout/twice/01.out", "2");
    assert_eq!(
        folder.run("score twice/handout --tasks twice --json").exits(0).json()["warnings"],
        serde_json::json!([])
    );

    folder.write("twice/problem_statement/problem.en.pdf", "%PDF");
    folder.run("show twice --tasks twice").exits(0).prints("in the file statement.en.pdf").says("problem.en.pdf");
}
