//! The server's pages on a phone with scripts turned off.

use super::driver::Browser;
use crate::server::answers;
use crate::server::contest::{Contest, Server};

pub fn sign_in(server: &Server, token: &str) -> Browser {
    let browser = Browser::start(false);
    browser.open(&server.url);
    browser.click("Sign in");
    browser.type_into("[name=token]", &format!("{token}\n"));
    browser.shows("Sign out");
    browser
}

#[test]
#[ignore = "needs chromedriver"]
fn a_contestant_submits_and_an_organizer_sees_it() {
    const NAME: &str = "<b>Anna</b>";
    let contest = Contest::plain();
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add(NAME));
    browser.click("The comet");
    browser.click("Generate an input");
    browser.shows("Time left");
    let input = browser.download("Download the input", "comet-01_1.in");

    browser.type_into("textarea", "seven");
    browser.click("Submit");
    browser.shows("`seven` is not a number");
    browser.click("Back to the task");
    browser.downloads.write("01.out", answers::comet(&input));
    browser.type_into("[name=file]", browser.downloads.path("01.out").to_str().unwrap());
    browser.click("Submit");
    browser.shows("3 / 3");
    browser.click("History");
    browser.shows("Unreadable");
    browser.click("Scoreboard");
    browser.shows("Total");
    browser.has("document.querySelector('tr.own').innerText", format!("1.\t{NAME}\t3\t3"));
    browser.click("Česky");
    browser.shows("Celkem");

    let organizer = sign_in(&server, &contest.add("--organizer teacher"));
    organizer.click("Organizers");
    organizer.shows(NAME);
}

#[test]
#[ignore = "needs chromedriver"]
fn every_built_in_statement_fits_a_phone() {
    let contest = Contest::built_in();
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add("Anna"));
    for task in contest.run("tasks --json").exits(0).json()["tasks"].as_array().unwrap() {
        browser.open(&format!("{}/tasks/{}", server.url, task["id"].as_str().unwrap()));
        browser.shows(task["title"].as_str().unwrap());
    }
}
