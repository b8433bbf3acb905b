//! The pages of `view` and `grade`. Those of `view` walk and replay in the browser, so they are
//! compared with the command.

use super::driver::{Browser, eventually};
use crate::support::Folder;

const SELECT_ALL: &str = "\u{E009}a\u{E000}";

fn go_to_step(browser: &Browser, step: &str) {
    browser.type_into("#step", &format!("{SELECT_ALL}{step}\n"));
}

#[test]
#[ignore = "needs chromedriver"]
fn guards_stand_where_the_reference_puts_them_at_any_turn() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    let input = folder.run("input guards 4 --generator-version 1").exits(0).stdout;
    let with_turns = |turns| format!("50 50 {turns}\n{}", input.split_once('\n').unwrap().1);
    let board_after = |turns| folder.run_with_input("solve guards -", with_turns(turns).as_bytes()).exits(0).stdout;
    folder.write("in", with_turns("1000000000000000000"));
    folder.run("view guards in --out page.html").exits(0);
    browser.open_file(&folder.path("page.html"));
    for turns in ["0", "1", "37", "400", "1000000000", "999999999999999999"] {
        go_to_step(&browser, turns);
        browser.shows(&board_after(turns));
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn the_one_wrong_cell_of_the_largest_board_is_a_click_away() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    folder.write("in", folder.run("input guards 6").exits(0).stdout);
    let mut answer = folder.run("solve guards in").exits(0).stdout;
    let cell = answer.rfind('X').unwrap();
    answer.replace_range(cell..=cell, ".");
    folder.write("out", answer).run("view guards in out --out page.html").exits(0).prints("wrong");
    browser.open_file(&folder.path("page.html"));
    browser.shows("guard not in the output (1)");
    browser.click("Next wrong cell");
    let pointed = format!("row {}, column {}", cell / 2001 + 1, cell % 2001 + 1);
    browser.has("document.getElementById('pointed').textContent", pointed);
}

#[test]
#[ignore = "needs chromedriver"]
fn scattered_wrong_cells_show_from_afar_in_an_output_that_breaks_off() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    let (empty, marked) = (".".repeat(2000) + "\n", (".".repeat(39) + "X").repeat(50) + "\n");
    folder.write("in", format!("2000 2000 1\n{}", empty.repeat(2000)));
    folder.write("out", &(marked + &empty.repeat(39)).repeat(50)[..2001 * 1990 + 7]);
    folder.run("view guards in out --out page.html").exits(0).prints("malformed");
    browser.open_file(&folder.path("page.html"));
    browser.shows("X with no guard (2,500)");
    browser.shows("cannot be read past row 1990");
    let red = "(({ width, height }) => pane.pen.getImageData(0, 0, width, height))(pane.canvas)
               .data.filter((value, at, all) => at % 4 == 0 && value == ALARM[0] && all[at + 1] == ALARM[1]).length";
    assert!(eventually(|| browser.evaluate(red).as_u64() >= Some(2500)), "{}", browser.evaluate(red));
}

#[test]
#[ignore = "needs chromedriver"]
fn stones_show_the_moves_before_a_mistake_and_no_wrong_cells_for_a_right_minus_one() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    folder.write("in", "2\n1 4\noo..\no.o.\n1 4\noo..\n..oo\n").write("out", "-1\n2\nR 1 1\nR 1 x\n");
    folder.run("view stones in out --out page.html").exits(0).prints("malformed");
    browser.open_file(&folder.path("page.html"));
    browser.shows("After move 1, R 1 1: 2 cells wrong");
    let buttons = "[...document.querySelectorAll('button')].map((button) => [button.offsetLeft, button.offsetTop])";
    let places = browser.evaluate(buttons);
    browser.click("Next wrong cell");
    browser.shows("row 1, column 2");
    browser.has(buttons, places.clone());

    browser.type_into("#case", "Case 1");
    browser.shows("and indeed no moves reach the target");
    browser.has("[now.caption.textContent, now.marks.length]", serde_json::json!(["Start", 0]));
    browser.has(buttons, places);
}

#[test]
#[ignore = "needs chromedriver"]
fn stones_are_replayed_forwards_and_backwards() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    folder.write("in", "1\n2 3\noo.\n...\n.o.\no..\n").write("out", "2\nR 1 -2\nC 3 9223372036854775807\n");
    folder.run("view stones in out --out page.html").exits(0);
    browser.open_file(&folder.path("page.html"));
    browser.shows("2 cells wrong");
    browser.shows(".o.\n..o\n");
    browser.click("−1");
    browser.shows(".oo\n...\n");
    folder.run("view stones in out --out czech.html --lang cs").exits(0);
    browser.open_file(&folder.path("czech.html"));
    browser.shows("2 chybná políčka");
    browser.shows("Výstup k cíli nevede.");

    folder.write("in", folder.run("input stones 6").exits(0).stdout);
    let answer = folder.run("solve stones in").exits(0).stdout;
    let counts = answer.lines().filter_map(|line| line.parse::<i64>().ok());
    let (case, moves) = counts.enumerate().max_by_key(|&(_, moves)| moves).unwrap();
    folder.run("view stones in --out page.html").exits(0);
    browser.open_file(&folder.path("page.html"));
    browser.type_into("#case", &format!("Case {}", case + 1));
    browser.shows("cells wrong");
    go_to_step(&browser, &moves.to_string());
    browser.shows(": equals the target");
}

#[test]
#[ignore = "needs chromedriver"]
fn the_scoreboard_leads_to_each_contestants_reasons() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    folder.write("class/A&lt;B/comet/01.out", "<i>seven");
    folder.run("grade class --html site").exits(0);
    browser.open_file(&folder.path("site/index.html"));
    browser.shows("A&lt;B");
    browser.click("A&lt;B");
    browser.shows("<i>seven is not a number");
}
