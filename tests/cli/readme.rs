//! The README and the manual tell the truth.

use std::fs;

use crate::support::{Folder, repository};

#[test]
fn the_shipped_submission_scores_as_the_readme_shows() {
    let folder = Folder::new();
    let report = folder.copy_in("examples", "examples").run("score examples/submission").exits(0).stdout;
    let readme = fs::read_to_string(repository("README.md")).unwrap();
    let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    // The README breaks long lines, as a terminal does, and leaves rows out.
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    assert!(shown.contains("Total: 26 of 44 points"));
    for piece in shown.split('…') {
        assert!(words(&report).contains(&words(piece)), "no {piece:?} in:\n{report}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let pages = walkdir::WalkDir::new(repository("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = pages.filter(|path| path.extension().is_some_and(|end| end == "md"));
    for page in pages.chain(["README.md", "CHANGELOG.md"].map(repository)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let content = fs::read(target).unwrap_or_else(|error| panic!("{link} in {}: {error}", page.display()));
            let as_anchor = |heading: &str| heading.to_lowercase().replace(' ', "-").replace(['`', '\''], "");
            let content = String::from_utf8_lossy(&content);
            let mut headings = content.lines().filter_map(|line| line.strip_prefix("##")?.split_once(' '));
            let is_found = anchor.is_empty() || headings.any(|(_, heading)| as_anchor(heading) == anchor);
            assert!(is_found, "{link} in {}", page.display());
        }
    }
}
