//! The practice site on a web server: judges and pictures in Python, and two sites on one host.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::json;

use super::driver::Browser;
use super::site::{self, write_site};
use crate::support::{Folder, repository};

const OTHER_TASKS: &str = r#"
[[task]]
id = "comet"
subtask = [{ points = 1, params = { people = 10, max_year = 100 } }]

[[task]]
id = "odd"
generator = { source = "tour/generate.py", args = "3 {seed}" }
judge = { source = "odd.py", protocol = "kattis", time_limit = 4, needs_answer = false, public = true }
subtask = [{ points = 4 }]
"#;
const ODD_JUDGE: &str = "import os, sys, words\nword = input()\nwhile word == 'loop': pass\n\
    message = open(sys.argv[3] + 'teammessage.txt', 'w')\nmessage.write(words.WHY)\n\
    open(sys.argv[3] + 'score.txt', 'w').write(str(int(word)))\nexit(42)";

/// The plainest web server for a folder. It gives its address, and the paths that were asked for.
fn serve(folder: &Folder) -> (String, Arc<Mutex<Vec<String>>>) {
    let (listener, root) = (TcpListener::bind("127.0.0.1:0").unwrap(), folder.path(""));
    let (address, asked) = (format!("http://{}", listener.local_addr().unwrap()), Arc::<Mutex<Vec<String>>>::default());
    let log = asked.clone();
    let answer = move |mut stream: std::net::TcpStream| {
        let head =
            Vec::from_iter(BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()));
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
        log.lock().unwrap().push(path.to_owned());
        let kind = [(".html", "text/html"), (".js", "text/javascript")].into_iter().find(|it| path.ends_with(it.0));
        let (kind, body) = (kind.map_or("application/octet-stream", |it| it.1), std::fs::read(root.join(&path[1..])));
        let (status, body) = body.map_or((404, Vec::new()), |body| (200, body));
        let head = format!("HTTP/1.0 {status} \r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len());
        let _ = stream.write_all(&[head.as_bytes(), &body].concat());
    };
    std::thread::spawn(move || {
        for (stream, answer) in listener.incoming().flatten().zip(std::iter::repeat(answer)) {
            std::thread::spawn(move || answer(stream));
        }
    });
    (address, asked)
}

/// On a site with a title, which follows the task's.
fn go_to(browser: &Browser, task: &str) {
    site::go_to(browser, task);
    browser.has("document.title.includes(' · ')", true);
}

fn judges_as_the_command_does(browser: &Browser) -> Folder {
    let folder = Folder::new();
    folder.run("init . --kind optimisation").exits(0);
    let tasks = format!("title = 'Our <round>'\n{}{OTHER_TASKS}", folder.read("tasks.toml"));
    folder.write("tasks.toml", tasks).write("odd.py", ODD_JUDGE).write("words.py", "WHY = 'jen část'");
    write_site(&folder, "site --out site");
    let (address, asked) = serve(&folder);
    browser.open(&format!("{address}/site/index.html"));
    browser.shows_text("Our <round>");
    go_to(browser, "comet");
    browser.shows_text(" B");
    assert!(!asked.lock().unwrap().concat().contains("pyodide"));

    let agrees = |task: &str, output: &str| {
        folder.write("in", folder.run(&format!("input {task} 1 --seed site-1")).stdout).write("out", output);
        let expected = folder.run(&format!("check {task} in out --subtask 1 --json")).json();
        browser.type_into("#output-file", folder.path("out").to_str().unwrap());
        let [verdict, message] = ["verdict", "message"].map(|field| expected[field].as_str().unwrap());
        browser.shows_text(&format!("{verdict} {message}"));
        verdict.to_owned()
    };
    go_to(browser, "tour");
    browser.shows_text("The postman's round");
    assert_eq!(agrees("tour", "1 2"), "wrong");
    assert_eq!(agrees("tour", &String::from_iter((1..=20).map(|house| format!("{house}\r\n")))), "partial");
    let picture = "decodeURIComponent(document.querySelector('img.picture')?.src).split('<circle').length - 1";
    browser.has(picture, 20);
    browser.has("document.querySelector('img.picture').naturalWidth > 0", true);

    go_to(browser, "odd");
    browser.has("document.querySelector('article h1').textContent", "odd");
    assert_eq!(agrees("odd", "3"), "partial");
    browser.type_into("#output", "x");
    browser.click("Check");
    browser.shows_text("judge-error the judge exited with code 1");
    browser.type_into("#output-file", folder.write("out", "loop").path("out").to_str().unwrap());
    browser.shows_text("did not finish in 8 s");
    folder
}

#[test]
#[ignore = "needs chromedriver, npm and .ci/wasm"]
fn a_public_judge_and_a_picture_run_in_chromium() {
    let browser = Browser::start(true);
    let folder = judges_as_the_command_does(&browser);
    browser.shows("not your fault");
    browser.open(&format!("file://{}#tour", folder.path("site/index.html").display()));
    browser.shows("only when the page comes from a web server");
}

#[test]
#[ignore = "needs geckodriver, npm and .ci/wasm"]
fn a_public_judge_and_a_picture_run_in_firefox() {
    judges_as_the_command_does(&Browser::firefox());
}

#[test]
#[ignore = "needs chromedriver and .ci/wasm"]
fn two_sites_on_one_host_keep_their_progress_apart() {
    let (folder, browser) = (Folder::new(), Browser::start(true));
    ["one", "two"].iter().for_each(|name| write_site(&folder, &format!("site comet --out {name}")));
    let (address, _) = serve(&folder);
    browser.open(&format!("{address}/two/index.html#comet"));
    let stored = std::fs::read_to_string(repository("tests/formats/site-progress-2.json")).unwrap();
    browser.evaluate(&format!("void Object.assign(localStorage, {stored})"));
    let input = folder.run("input comet 1 --seed site-1").stdout;
    folder.write("out", folder.run_with_input("solve comet -", input.as_bytes()).stdout);
    browser.type_into("#output-file", folder.path("out").to_str().unwrap());
    browser.shows("1 ✓");
    let solved = "[...document.querySelectorAll('label.solved')].map((label) => label.textContent)";
    for (site, own) in [("one", "2 ✓"), ("two", "1 ✓")] {
        browser.open(&format!("{address}/{site}/index.html#comet"));
        browser.has(solved, json!([own]));
    }
}
