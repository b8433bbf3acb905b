//! What could mislead a pupil on contest day, as a phone shows it. A refusal is an error in the browser's
//! log, so from there on a test uses `shows_text`.

use super::driver::Browser;
use super::server::sign_in;
use crate::server::answers;

use crate::server::contest::{Contest, deadlines, tasks};

/// From a page that offers one, takes the input that is the `number`th of the database, and returns it.
fn take_input(browser: &Browser, button: &str, stem: &str, number: u32) -> String {
    let name = format!("{stem}_{number}.in");
    browser.click(button);
    browser.shows_text(&name);
    browser.download("Download the input", &name)
}

fn submit(browser: &Browser, output: &str) {
    browser.type_into("textarea", output.trim());
    browser.click("Submit");
}

fn back_to_the_task(browser: &Browser) {
    browser.click("Back to the task");
    browser.shows_text("Files:");
}

#[test]
#[ignore = "needs chromedriver"]
fn signing_in_leads_back_to_an_input_that_ends_at_the_close_and_a_double_click_gets_its_verdict() {
    let (dates, [_, close]) = deadlines([1200, 1800]);
    let contest = Contest::with(&tasks(&dates, ""));
    let (server, token, browser) = (contest.serve(""), contest.add("Anna"), Browser::start(false));
    browser.open(&format!("{}/tasks/comet", server.url));
    browser.click("Sign in to get an input");
    browser.type_into("[name=token]", &format!("{token}\n"));
    browser.shows("Your points: 0 / 9");
    let answer = answers::comet(&take_input(&browser, "Generate an input", "comet-01", 1));
    browser.shows(&close.in_tz("Europe/Prague").unwrap().strftime("(until %F %T").to_string());
    browser.shows("Full points end sooner");

    // The first click, whose reply the browser drops.
    server.client(&token).submit(1, answer.trim()).is(200);
    submit(&browser, &answer);
    browser.shows("You have solved this subtask");
    browser.click("Česky");
    browser.shows("Tuto podúlohu máš vyřešenou");
    assert_eq!(contest.verdicts(), ["accepted"]);
}

#[test]
#[ignore = "needs chromedriver"]
fn three_wrong_outputs_bring_a_wait() {
    let contest = Contest::with(&tasks("", "first_wait = '1 hour'"));
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add("Anna"));
    browser.click("The comet");
    let mut right = Vec::new();
    for (number, step) in (1..).zip(["To try again", "To try again", "You can generate the next input in"]) {
        let input = take_input(&browser, "Generate an input", "comet-01", number);
        // An output that is right for no input so far cannot be taken for a mix-up.
        right.push(answers::comet(&input));
        submit(&browser, &(0..).map(|count| format!("{count}\n")).find(|output| !right.contains(output)).unwrap());
        browser.shows(step);
    }
    back_to_the_task(&browser);
    browser.shows("You can generate the next input in");
    browser.click("Generate an input");
    browser.shows_text("you have to wait. Try again in");
    contest.pass_time(3600);
    back_to_the_task(&browser);
    take_input(&browser, "Generate an input", "comet-01", 4);
}

#[test]
#[ignore = "needs chromedriver"]
fn one_of_three_inputs_is_counted_and_a_changed_subtask_says_so() {
    let with = |people| {
        format!(
            "[[task]]\nid = 'comet'\nsubtask = [{{ points = 0.5, inputs = 3, params = {{ people = {people}, max_year = 99 }} }}]"
        )
    };
    let contest = Contest::with(&with(10));
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add("Anna"));
    browser.click("comet");
    submit(&browser, &answers::comet(&take_input(&browser, "Generate an input", "comet-01", 1)));
    browser.shows("Go on with the subtask's next input");
    take_input(&browser, "Generate an input", "comet-01-2", 2);
    browser.click("History");
    browser.shows("Your submissions");
    browser.has("document.querySelector('td.number').innerText", "0\u{A0}/\u{A0}0.5");
    browser.shows("1 of 3 inputs solved");

    contest.folder.write("tasks.toml", with(11));
    let changed = contest.serve("");
    browser.open(&format!("{}/tasks/comet", changed.url));
    browser.shows("The organizers have changed this subtask");
    take_input(&browser, "Generate an input", "comet-01-2", 3);
    contest.logs("has changed");
    let organizer = sign_in(&changed, &contest.add("--organizer Olga"));
    organizer.click("Organizers");
    organizer.shows("Subtask 1 of `comet` has changed");
}

#[cfg(unix)]
#[test]
#[ignore = "needs chromedriver"]
fn a_crashed_judge_and_a_thrown_away_input_cost_nothing() {
    let contest = crate::server::judge_errors::with_fragile_judge();
    let server = contest.serve("");
    let browser = sign_in(&server, &contest.add("Anna"));
    browser.click("echo");
    submit(&browser, &format!("!{}", take_input(&browser, "Generate an input", "echo-01", 1)));
    browser.shows("You can send the output again");
    browser.click("Back to the task");
    submit(&browser, "other");
    browser.shows("line 1 differs");
    browser.shows("Not final");

    let thrown = take_input(&browser, "Generate an input", "echo-01", 2);
    browser.type_into("summary", "\n");
    let current = take_input(&browser, "Yes, throw it away", "echo-01", 3);
    submit(&browser, &thrown);
    browser.shows_text("the right output for your earlier input `echo-01_2.in`");
    browser.click("Back to the task");
    browser.click("Submit");
    browser.shows_text("You have not chosen a file");
    browser.click("Back to the task");
    submit(&browser, &current);
    browser.shows_text("You have solved this subtask");
    assert_eq!(contest.verdicts(), ["judge-error", "wrong", "accepted"]);
}

#[cfg(feature = "site")]
#[test]
#[ignore = "needs chromedriver"]
fn a_guest_sees_the_board_of_a_wrong_output() {
    let contest = Contest::built_in();
    let (server, browser) = (contest.serve(""), Browser::start(true));
    browser.open(&format!("{}/help", server.url));
    browser.shows("Submit the output, not the program");
    browser.open(&format!("{}/tasks/guards", server.url));
    browser.shows("sample-1.in");
    let input = take_input(&browser, "Generate an input as a guest", "guards-01", 1);
    let right = contest.folder.run_with_input("solve guards", input.as_bytes()).exits(0).stdout;
    browser.downloads.write("01.out", right.replacen('X', ".", 1));
    browser.type_into("[name=file]", browser.downloads.path("01.out").to_str().unwrap());
    browser.click("Submit");
    browser.shows("expected `X`");
    let has_board = "document.querySelector('canvas') !== null && !document.getElementById('next-wrong').hidden";
    browser.within_frame(|| browser.has(has_board, true));
    browser.shows("not on the scoreboard");
}

#[test]
#[ignore = "needs chromedriver"]
fn time_counts_down_the_own_row_comes_into_view_and_the_wrong_card_costs_nothing() {
    let contest = Contest::plain();
    contest.add(&Vec::from_iter((10..60).map(|number| format!("Pupil{number}"))).join(" "));
    let (server, token, browser) = (contest.serve(""), contest.add("Zita"), Browser::start(true));
    browser.open(&format!("{}/sign-in?next=/scoreboard", server.url));
    browser.type_into("[name=token]", &format!("{token}\n"));
    browser.shows("Pupil59");
    let is_seen = "(({ top, bottom }) => top > 0 && bottom <= innerHeight + 1)(document.querySelector('.own').getBoundingClientRect())";
    browser.has(is_seen, true);

    for subtask in [1, 3] {
        server.client(&token).new_input(subtask);
    }
    browser.open(&format!("{}/tasks/comet", server.url));
    let left = || browser.evaluate("document.querySelector('.card p > strong').textContent");
    let first = left();
    assert!(super::driver::eventually(|| left() != first) && left().as_str().unwrap().starts_with("59 min"));
    browser.type_into("[name=meant]", "comet-03");
    submit(&browser, "7");
    browser.shows_text("You have said that this output is for `comet-03_2.in`");
    assert!(browser.evaluate("document.querySelector('textarea').value") == "7" && contest.verdicts().is_empty());
    browser.click("It is for this input: submit it");
    browser.shows_text("The output sent");
}
