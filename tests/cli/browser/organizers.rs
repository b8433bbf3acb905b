//! A teacher runs a contest from a phone with scripts turned off.

use serde_json::json;

use super::driver::{Browser, eventually};
use super::server::sign_in;
use crate::server::contest::Contest;
use crate::server::judge_errors::{mend, with_fragile_judge};
use crate::server::organizers::{ESSAY, slips};

#[test]
#[ignore = "needs chromedriver"]
fn a_teacher_adds_a_pupil_mends_a_judge_and_grades_an_essay() {
    let contest = with_fragile_judge();
    let tasks = contest.folder.read("tasks.toml").replace("[[task]]", "[[series]]\nid = 's'\n[[task]]\nseries = 's'");
    contest.folder.write("tasks.toml", tasks + ESSAY);
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add("--organizer teacher"));
    let go = |link, text| {
        browser.click(link);
        browser.shows(text);
    };
    go("Organizers", "Who can see the scoreboard");
    go("People", "Add people");
    browser.downloads.write("class.csv", "Eva;Černá;eva@example.org;1. 2. 2008\n");
    browser.type_into("[name=file]", browser.downloads.path("class.csv").to_str().unwrap());
    go("Show a preview", "Nothing is stored yet");
    go("Add and show their tokens", "cut it into slips");
    go("Česky", "rozstříhej");
    go("English", "Eva Černá");
    let eva = server.client(&slips(browser.evaluate("document.body.innerHTML").as_str().unwrap())[0].1);
    eva.submit(1, format!("!{}", eva.new_input(1))).is(500);
    eva.submit(1, "!half").is(500);
    eva.submit(1, "no").is(200);

    go("Scoreboard", "Not final: the judge failed");
    go("Organizers", "Not final: in echo");
    mend(&contest);
    go("Judge them again", "as it is on the disk");
    go("Show what would change", "only that one counts");
    go("Store the changes", "The changes are stored.");
    go("People", "Add people");
    go("Eva Černá", "4 / 16");
    browser.type_into("select[name=task]", "An essay");
    browser.type_into("[name=points]", "7,5");
    go("Give the points", "11.5 / 16");
    go("Scoreboard", "All series");
    browser.has("document.querySelector('tbody tr').innerText", "1.\tEva Černá\t11.5\t4\t4\t7.5\t7.5");

    go("Eva Černá", "Points by hand");
    browser.type_into("[name=comment]", "Well argued");
    browser.click("Save");
    browser.shows("has 7.5 points by hand");
    assert!(eventually(|| contest.sql("SELECT points || comment FROM awards") == ["15/2Well argued"]));
    browser.open(&format!("{}/admin/people/2", server.url));
    browser.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)");
    browser.type_into("details [name=sure]", " ");
    go("Erase for good", "The person is erased");
}

/// Scrolls the table to its far corner, and checks that its head and its last name are still on top.
fn keeps_head_and_names(browser: &Browser) {
    let script = "(() => {
        const table = document.querySelector('table'), box = table.parentNode;
        box.scrollIntoView();
        box.scrollTo(1e6, 1e6);
        const isSeen = (cell) => {
            const { x, y, width, height } = cell.getBoundingClientRect();
            return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        };
        const cells = [[...table.rows[0].cells].pop(), [...table.rows].pop().cells[1]];
        return [box.scrollLeft > 0, box.scrollTop > 0, ...cells.map(isSeen)];
    })()";
    browser.has(script, json!([true, true, true, true]));
}

#[test]
#[ignore = "needs chromedriver"]
fn both_scoreboards_keep_their_head_and_names_in_view() {
    let (contest, browser) = (Contest::built_in(), Browser::start(false));
    let names = Vec::from_iter((10..50).map(|number| format!("Pupil{number}")));
    contest.add(&names.join(" "));
    contest.publish_scoreboard();
    let server = contest.serve("");
    browser.open(&format!("{}/scoreboard", server.url));
    browser.shows("Pupil49");
    keeps_head_and_names(&browser);
    browser.type_into("[name=name]", "nobody\n");
    browser.shows("Nobody has such a name.");

    contest
        .folder
        .write("class/Pupil10/comet/01.out", "seven")
        .write("class.csv", format!("contestant\n{}", names.join("\n")));
    contest.run("grade class --roster class.csv --html site").exits(0);
    browser.open_file(&contest.folder.path("site/index.html"));
    browser.shows("Pupil49");
    keeps_head_and_names(&browser);
    browser.evaluate("document.querySelector('table').parentNode.scrollTo(0, 0)");
    browser.click("Pupil10");
    browser.shows("seven is not a number");
    browser.has("document.querySelector('table').scrollWidth <= document.body.clientWidth", true);
}
