//! What organizers do, from the pages and with the commands.

use serde_json::json;

use super::client::{Client, Reply};
use super::contest::{Contest, Server, tasks};
use crate::grade::ranking;

/// A written task in a series of its own.
pub const ESSAY: &str = r#"
[[series]]
id = "autumn"
title = "Autumn"

[[task]]
id = "essay"
series = "autumn"
title = "An essay"
manual = true
subtask = [{ points = 4 }, { points = 6 }]
"#;

/// Sends a form of the organizers' pages, with its key.
pub fn send(browser: &Client, path: &str, fields: &[(&str, &str)]) -> Reply {
    let key = browser.get("/").form_key();
    browser.post(path, format!("key={key}&{}", serde_urlencoded::to_string(fields).unwrap()))
}

/// The names and tokens on a page of slips.
pub fn slips(page: &str) -> Vec<(String, String)> {
    let between = |text: &str, start, end| text.split_once(start).unwrap().1.split_once(end).unwrap().0.to_owned();
    let token = |slip| between(slip, "class=\"token\">", "</div>").replace("<span>", "").replace("</span>", "");
    page.split("class=\"slip\"").skip(1).map(|slip| (between(slip, "<strong>", "<"), token(slip))).collect()
}

/// A server with Anna as person 1, her token, and the organizer Olga's browser.
pub fn started(contest: &Contest) -> (Server, String, Client) {
    let (server, anna) = (contest.serve(""), contest.add("Anna"));
    let olga = server.browser(&contest.add("--organizer Olga"));
    (server, anna, olga)
}

pub fn logged(contest: &Contest) -> Vec<String> {
    let log = contest.run("admin log --json").exits(0).json();
    let line = |it: &serde_json::Value| {
        format!("{}: {}", it["author"].as_str().unwrap_or("command"), it["message"].as_str().unwrap())
    };
    log["changes"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn only_an_organizers_own_forms_change_anything() {
    let contest = Contest::plain();
    let (server, token, olga) = started(&contest);
    let anna = server.browser(&token);
    for path in ["people", "people/1", "rejudge", "log", "uploads.zip", "backup.db", "slips"] {
        server.stranger().get(&format!("/admin/{path}")).is(401).lacks("Olga");
        anna.get(&format!("/admin/{path}")).is(403).lacks("Olga");
    }
    let fields = "names=Boris&action=hide&sure=on&audience=organizers&task=comet";
    let [own_key, annas_key] = [&olga, &anna].map(|browser| browser.get("/").form_key());
    for path in ["people", "add", "people/1", "rejudge", "tokens", "scoreboard"] {
        for (browser, key) in
            [(&anna, &annas_key), (&olga, &annas_key), (&olga.with("sec-fetch-site", "cross-site"), &own_key)]
        {
            browser.post(&format!("/admin/{path}"), format!("key={key}&{fields}")).is(403);
        }
    }
    assert_eq!(logged(&contest), ["command: Added the contestant Anna.", "command: Added the organizer Olga."]);
    olga.get("/admin/people/99").is(404);
}

#[test]
fn people_are_added_found_renamed_and_reset_in_the_browser() {
    let contest = Contest::plain();
    let (server, old_token, olga) = started(&contest);
    let added = slips(
        &olga.follow(super::class_lists::add(&olga, "Eva\tČerná\r\n\r\nAnna\r\nJan Černý\r\n")).has(&server.url).body,
    );
    assert_eq!(Vec::from_iter(added.iter().map(|(name, _)| name)), ["Eva Černá", "Jan Černý"]);
    server.client(&added[0].1).solve(1);
    server.browser(&format!("{}+{}", &added[0].1[..4], &added[0].1[4..])).get("/").has("Eva Černá");
    olga.get("/admin/people?name=CERNA+ev").has("Eva Černá").lacks("Jan Černý").lacks("Anna");
    olga.get("/admin?contestant=cerna").has("Accepted");
    olga.get("/admin?contestant=cern").has("Several people").has("Jan Černý").lacks("Accepted");
    contest.run("contestant list --search cerny").exits(0).prints("Jan Černý");

    send(&olga, "/admin/people/3", &[("action", "rename"), ("name", "Anna")]).is(400).has("exists already");
    send(&olga, "/admin/people/3", &[("action", "rename"), ("name", "<i>Eva")]).is(303);
    assert_eq!(server.client(&added[0].1).status()["points"], 3);
    for path in ["/scoreboard", "/admin/people", "/admin/people/3?saved=1", "/admin/log"] {
        olga.get(path).is(200).has("&#60;i&#62;Eva").lacks("<i>");
    }

    send(&olga, "/admin/people/1", &[("action", "reset")]).is(400);
    server.client(&old_token).status();
    let reset = slips(&olga.follow(send(&olga, "/admin/people/1", &[("action", "reset"), ("sure", "on")])).body);
    server.client(&old_token).get("/api/tasks/status?task=S-1").is(401);
    server.client(&reset[0].1).status();
    assert_eq!(slips(&olga.follow(send(&olga, "/admin/tokens", &[("sure", "on")])).lacks("<i>").body).len(), 3);
    server.client(&reset[0].1).get("/api/tasks/status?task=S-1").is(401);
    assert_eq!(logged(&contest)[4..6], ["Olga: Renamed Eva Černá to <i>Eva.", "Olga: Anna has a new token."]);
    olga.get("/admin/log?lang=cs").has("Anna má nový token.").lacks(&reset[0].1);
}

#[test]
fn a_command_writes_slips_and_a_failed_one_adds_nobody() {
    let contest = Contest::plain();
    contest.folder.write("file", "");
    contest.run("contestant add Anna --slips file/slips.html").exits(2).says("nothing was changed");
    let token = contest.add("Anna --slips slips.html --url 'http://a<b'");
    let page = contest.folder.read("slips.html");
    assert!(slips(&page) == [("Anna".to_owned(), token)] && page.contains("http://a&#60;b"), "{page}");
}

#[test]
fn hiding_and_extending_reach_the_scoreboards_of_all_servers() {
    let contest = Contest::with(&tasks("deadline = 2020-01-01T00:00:00Z", ""));
    let (server, token, olga) = started(&contest);
    let (anna, other) = (server.client(&token), contest.serve(""));
    contest.publish_scoreboard();
    send(&olga, "/admin/people/1", &[("action", "extend"), ("by", "5")]).is(400).has("with its unit");
    send(&olga, "/admin/people/1", &[("action", "extend"), ("by", "99999d")]).is(303);
    other.stranger().get("/scoreboard").has("<strong>0</strong>");
    anna.solve(1);
    other.stranger().get("/scoreboard").has("<strong>3</strong>");
    contest.run("contestant extend Anna --by 0").exits(0);
    other.stranger().get("/scoreboard").has("<strong>0</strong>");

    send(&olga, "/admin/people/1", &[("action", "hide")]).is(303);
    other.stranger().get("/scoreboard").lacks("Anna");
    olga.get("/admin/results.csv").lacks("Anna");
    contest.run("results").exits(0).says("left out 1 hidden contestant");
    contest.run("contestant rename Anna Anička").exits(0).prints("hidden");
    contest.run("contestant unhide Anička").exits(0);
    other.stranger().get("/scoreboard").has("Anička");
    assert_eq!(
        logged(&contest)[3..5],
        ["Olga: Anna has an extension of 99999d in spring.", "command: Anna has no extension in spring."]
    );
}

#[test]
fn points_by_hand_count_everywhere_and_can_be_taken_back() {
    let contest = Contest::with(&(tasks("", "") + ESSAY));
    let (server, token, olga) = started(&contest);
    server.client(&token).solve(1);
    let give = |task, subtask, points, comment| {
        let fields =
            [("action", "award"), ("task", task), ("subtask", subtask), ("points", points), ("comment", comment)];
        send(&olga, "/admin/people/1", &fields)
    };
    give("essay", "1", "5", "Keep me").is(400).has("more than the 4").has("Keep me");
    give("essay", "3", "1", "").is(400).has("no subtask");
    give("essay", "1", "2,5", "Good\r\n<i>start").is(303);
    give("essay", "", "9", "").is(400).has("take those back first");
    contest.run("admin points Anna comet 1 --subtask 1").exits(0).prints("1 points by hand for comet/01");
    olga.get("/scoreboard").has("<strong>3.5</strong>");
    server.browser(&token).get("/tasks/essay").has("Good\n&#60;i&#62;start");
    contest.run("results --csv -").exits(0).prints(",by_hand,").prints("1,Anna,3.5,19,1,2.5,0,,comet/01,1,2.5");
    contest.run("contestant show Anna").exits(0).prints("set by hand, in place of 3");

    give("comet", "1", "", "").is(400).has("Give points, a comment, or both");
    send(&olga, "/admin/people/1", &[("action", "take-back"), ("task", "comet"), ("subtask", "1")]).is(303);
    assert_eq!(contest.points_of_first(), json!(5.5));
    contest.folder.write("points.csv", "contestant;task;points;subtask\nanna;essay;4;1\nNobody;essay;1;\n");
    contest.run("admin points --file points.csv").exits(2).says("Nobody").says("no points were given");
    contest.folder.write("points.csv", "contestant;task;points;subtask\nanna;essay;4;1\nAnna;essay;6;2\n");
    contest.run("admin points --file points.csv").exits(0);
    olga.get("/scoreboard").has("<strong>13</strong>");

    contest.folder.write("tasks.toml", tasks("", "") + &ESSAY.replace("\"essay\"", "\"story\""));
    olga.at(&contest.serve("").url).get("/admin").has("`essay/02` is not in tasks.toml");
    contest.run("results").exits(0).says("to essay are left out");
}

#[test]
fn the_scoreboard_is_shown_only_to_its_audience() {
    let contest = Contest::plain();
    let (server, token, olga) = started(&contest);
    contest.add("Boris");
    let readers = [server.stranger(), server.browser(&token), olga.clone()];
    let sees = || readers.each_ref().map(|reader| reader.get("/scoreboard?name=bor").body.contains("Boris"));
    assert_eq!(sees(), [false, true, true]);
    send(&olga, "/admin/scoreboard", &[("audience", "everybody")]).is(303);
    assert_eq!(sees(), [true; 3]);
    send(&olga, "/admin/scoreboard", &[("audience", "contestants")]).is(303);
    assert_eq!(sees(), [false, true, true]);
    contest.run("admin scoreboard organizers").exits(0).prints("Only organizers");
    assert_eq!(sees(), [false, false, true]);
    readers[1].get("/scoreboard").is(403).has("Only organizers can see the scoreboard.");
    assert_eq!(contest.run("admin scoreboard --json").exits(0).json(), json!({ "audience": "organizers" }));
}

#[test]
fn the_scoreboard_splits_by_series_and_into_pages() {
    let contest = Contest::with(&(tasks("", "") + ESSAY));
    let names = Vec::from_iter((100..350).map(|number| format!("p{number}"))).join(" ");
    let zita = contest.add(&format!("Žita {names}"));
    let (server, anna, _) = started(&contest);
    contest.publish_scoreboard();
    server.client(&anna).solve(1);
    server
        .stranger()
        .get("/scoreboard")
        .has("p298")
        .lacks("p299")
        .lacks("Žita")
        .lacks("An essay")
        .has("href=\"?page=2\"");
    server.stranger().get("/scoreboard?page=99").has("201–252 / 252").has("Žita").lacks("Anna");
    server.browser(&zita).get("/scoreboard").has("class=\"own\"");

    contest.run("admin points Žita essay 2").exits(0);
    let row = |query: &str| {
        let page = server.stranger().get(&format!("/scoreboard?name=zit&{query}")).is(200).body;
        let cells =
            page.split_once("<tbody>").unwrap().1.split('<').filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
        Vec::from_iter(cells.filter(|text| !text.is_empty())).join(" ")
    };
    assert_eq!(["", "series=autumn", "series=spring"].map(row), ["2. Žita 2 0 0 2 2", "1. Žita 2 2", "2. Žita 0 0"]);
}

#[test]
#[cfg(unix)]
fn grade_reads_the_archive_of_uploads() {
    let contest = super::external::contest();
    let server = contest.serve("");
    for (name, outputs) in [("'Eva Černá'", &["other", "same"][..]), ("../eva/cerna", &["other"]), ("=NUL", &["same"])]
    {
        let client = server.client(&contest.add(name));
        for output in outputs {
            client.new_input(2);
            client.submit(2, output).is(200);
        }
    }
    contest.run("admin uploads all.zip").exits(0).prints("4 uploads");
    contest.run("admin uploads all.zip").exits(2).says("cannot write all.zip");
    let saved = std::fs::read(contest.folder.path("all.zip")).unwrap();
    let sent = server.browser(&contest.add("--organizer Olga")).get("/admin/uploads.zip").is(200);
    assert_eq!(sent.body, String::from_utf8_lossy(&saved));

    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(saved)).unwrap();
    let mut read = |name: &str| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert_eq!(read("Eva Černá/Version 1/echo/02.out"), "other");
    contest.folder.write("times.csv", read("submissions.csv"));
    let graded = contest.run("grade all.zip --times times.csv --resubmissions latest --json").exits(0).json();
    assert_eq!(ranking(&graded), json!([[1, "Eva Černá", 2], [1, "NUL_", 2], [3, "eva cerna #2", 0]]));
}

#[test]
fn correcting_points_keeps_the_comment_and_the_other_way_round() {
    let contest = Contest::with(&(tasks("", "") + ESSAY));
    let (_server, _, olga) = started(&contest);
    let stored = || contest.sql("SELECT points || ' ' || comment FROM awards");
    let form = |fields: &[(&str, &str)]| send(&olga, "/admin/people/1", &[&[("task", "essay")], fields].concat());
    olga.follow(form(&[("action", "award"), ("points", "5"), ("comment", "Good")])).has("value=\"essay\" selected");
    form(&[("action", "award"), ("points", "6")]).is(303);
    assert_eq!(stored(), ["6 Good"]);
    contest.run("admin points Anna essay --comment Fine").exits(0);
    assert_eq!(stored(), ["6 Fine"]);
    contest.run("admin points Anna essay 7").exits(0);
    contest.folder.write("points.csv", "contestant,task,points\nAnna,essay,8\n");
    contest.run("admin points --file points.csv").exits(0);
    assert_eq!(stored(), ["8 Fine"]);

    let stale = [("action", "correct"), ("shown-points", "5"), ("shown-comment", "Good")];
    form(&[&stale[..], &[("points", "50"), ("comment", "Typed")]].concat()).is(400).has("value=\"50\"").has(">Typed<");
    form(&[&stale[..], &[("points", "5"), ("comment", "Better")]].concat()).is(303);
    assert_eq!(stored(), ["8 Better"]);
    contest.run("admin points Anna essay --comment ''").exits(0);
    assert_eq!(stored(), ["8 "]);
}

#[test]
fn a_form_that_is_sent_again_changes_nothing_and_keeps_the_slips_valid() {
    let contest = Contest::plain();
    let (server, _, olga) = started(&contest);
    let reset = |once| send(&olga, "/admin/tokens", &[("sure", "on"), ("once", once)]);
    let both = std::thread::scope(|scope| [(); 2].map(|()| scope.spawn(|| reset("a"))).map(|it| it.join().unwrap()));
    let czech = olga.get(&format!("{}&lang=cs", both[0].header("location")));
    let [first, second] = both.map(|reply| slips(&olga.follow(reply).body));
    assert!(first == second && first == slips(&czech.body));
    server.client(&first[0].1).status();

    let newer = reset("b");
    server.browser(&contest.add("--organizer Petr")).get(newer.header("location")).lacks("class=\"slip\"");
    let newer = slips(&olga.follow(newer).body);
    olga.follow(reset("a")).has("no longer valid");
    server.client(&newer[0].1).status();
    assert_eq!(logged(&contest).iter().filter(|line| line.contains("new token")).count(), 2);

    let own = olga.follow(send(&olga, "/admin/people/2", &[("action", "reset"), ("sure", "on")]));
    server.browser(&slips(&own.body)[0].1).get("/admin").is(200);
}

#[test]
fn the_last_organizer_stays_one() {
    let contest = Contest::plain();
    let (server, token, olga) = started(&contest);
    for command in ["demote Olga", "erase Olga --yes"] {
        contest.run(&format!("contestant {command}")).exits(2).says("Olga is the last organizer");
    }
    send(&olga, "/admin/people/2", &[("action", "demote")]).is(400).has("last organizer");
    send(&olga, "/admin/people/1", &[("action", "promote")]).is(303);
    contest.run("contestant demote Anna Olga").exits(2).says("last organizer");
    server.browser(&token).get("/admin").is(200);
    olga.follow(send(&olga, "/admin/people/2", &[("action", "demote")]));
    olga.get("/admin").is(403);
    olga.get("/scoreboard").has("class=\"own\"").lacks("Anna");
}

#[test]
fn an_extension_shows_its_date_and_a_close_is_told_like_other_times() {
    let contest = Contest::with(&tasks("deadline = 2020-03-28T18:00:00", ""));
    let (server, token, olga) = started(&contest);
    let date = "2020-03-30 18:00:00\u{A0}CEST";
    olga.follow(send(&olga, "/admin/people/1", &[("action", "extend"), ("by", "2 dny")])).has(date);
    contest.run("contestant extend Anna --by '2 dny'").exits(0).prints("2020-03-30 18:00:00");
    send(&server.browser(&token), "/tasks/comet/1/generate", &[]).is(403).has(&format!("closed at {date}"));
}
