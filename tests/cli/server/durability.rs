//! Races, several servers, crashes, and tasks that change under stored inputs.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Barrier, mpsc};
use std::thread;

use serde_json::json;

use super::answers;
use super::contest::{Contest, tasks};

#[test]
fn servers_started_together_share_inputs_and_sessions() {
    let contest = Contest::plain();
    let servers = thread::scope(|scope| [(); 3].map(|()| scope.spawn(|| contest.serve(""))).map(|s| s.join().unwrap()));
    let token = contest.add("Anna");
    let [first, second, third] = servers.each_ref().map(|server| server.client(&token));
    let input = first.new_input(2);
    assert!(second.get("/api/tasks/input?task=S-1&subtask=2").is(200).body == input);
    third.submit(2, answers::comet(&input)).is(200).has("\"accepted\"");
    assert_eq!(first.status()["points"], 2);
    servers[0].browser(&token).at(&servers[1].url).get("/submissions").is(200).has("Accepted");
}

#[test]
fn twenty_simultaneous_submissions_award_once() {
    let contest = Contest::plain();
    let (servers, token) = ([contest.serve(""), contest.serve("")], contest.add("Anna"));
    let (answer, start) = (answers::comet(&servers[0].client(&token).new_input(2)), Barrier::new(20));
    let statuses = thread::scope(|scope| {
        let submit = |index: usize| {
            let (anna, answer, start) = (servers[index % 2].client(&token), &answer, &start);
            scope.spawn(move || {
                start.wait();
                anna.submit(2, answer).status
            })
        };
        std::array::from_fn::<_, 20, _>(submit).map(|thread| thread.join().unwrap())
    });
    assert_eq!(statuses, [200; 20]);
    assert_eq!((contest.verdicts(), contest.points_of_first()), (vec!["accepted".to_owned()], json!(2)));
}

#[test]
fn acknowledged_submissions_outlive_a_kill_under_load() {
    let contest = Contest::plain();
    let added = contest.run("contestant add A B C D E F G H").exits(0).stdout;
    let server = contest.serve("");
    let clients = Vec::from_iter(added.lines().map(|line| server.client(&line[2..])));
    let (acknowledged, (progress, rounds)) = ([const { AtomicUsize::new(0) }; 8], mpsc::channel());
    thread::scope(|scope| {
        for (client, count) in clients.iter().zip(&acknowledged) {
            let post = |call: &str, body: &str| {
                client.try_send("POST", &format!("/api/tasks/{call}task=S-1&subtask=1"), Some(body.as_bytes()))
            };
            let progress = progress.clone();
            scope.spawn(move || {
                while let Ok(reply) =
                    post("input?generate=true&", "").and_then(|input| post("submit?", &answers::comet(&input.body)))
                {
                    reply.has("\"accepted\"");
                    count.fetch_add(1, Ordering::Relaxed);
                    progress.send(()).unwrap();
                }
            });
        }
        drop(progress);
        assert_eq!(rounds.iter().take(100).count(), 100);
        drop(server);
    });
    let _restarted = contest.serve("");
    let owners = contest
        .sql("SELECT p.name FROM submissions s JOIN attempts a ON a.id = s.attempt JOIN people p ON p.id = a.person");
    for (name, count) in "ABCDEFGH".chars().zip(acknowledged.map(AtomicUsize::into_inner)) {
        let stored = owners.iter().filter(|owner| owner.starts_with(name)).count();
        assert!((count..=count + 1).contains(&stored), "{name}: {stored} stored, {count} acknowledged");
    }
    contest.run("rejudge comet").exits(0).prints("nothing changes");
}

#[test]
fn points_that_cannot_be_stored_are_not_reported_and_cost_no_input() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let answer = answers::comet(&anna.new_input(1));
    contest.sql("ALTER TABLE uploads RENAME TO away");
    anna.submit(1, &answer).refuses(500, "internal-error").lacks("uploads");
    assert!(contest.log().contains("uploads") && contest.verdicts().is_empty());
    contest.sql("ALTER TABLE away RENAME TO uploads");
    anna.submit(1, &answer).is(200).has("\"accepted\"");
}

#[test]
fn nobody_is_judged_against_an_input_that_has_changed() {
    let contest = Contest::plain();
    let token = contest.add("Anna");
    let server = contest.serve("");
    server.client(&token).solve(1);
    let answer = answers::comet(&server.client(&token).new_input(1));
    drop(server);

    let changed = tasks("", "").replace("points = 3, params = { people = 10", "points = 5, params = { people = 11");
    contest.folder.write("tasks.toml", changed);
    let server = contest.serve("");
    let anna = server.client(&token);
    anna.get("/api/tasks/input?task=S-1&subtask=1").refuses(409, "opendata-not-generated").has("have changed");
    anna.submit(1, answer).refuses(409, "opendata-not-generated").has("have changed");
    assert_eq!(anna.status()["points"], 5);
    contest.run("rejudge comet --apply").exits(2).says("can no longer be made");
    assert_eq!(contest.verdicts(), ["accepted", "judge-error"]);

    contest.folder.write("tasks.toml", tasks("", ""));
    contest.run("rejudge comet --apply").exits(0).prints("judge-error -> accepted");
    crate::support::wait_until("the first points", || anna.status()["points"] == 3);
}

#[cfg(unix)]
#[test]
fn a_request_under_way_is_finished_before_the_server_stops() {
    use rustix::process::{Pid, Signal, kill_process};

    let contest = Contest::plain();
    let mut server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let answer = answers::comet(&anna.new_input(1));
    let upload = anna.start_submitting(1, &format!("content-length: {}", answer.len()));
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    let address = server.url.trim_start_matches("http://");
    crate::support::wait_until("the server stops listening", || std::net::TcpStream::connect(address).is_err());
    super::client::finish(upload, answer).is(200).has("\"accepted\"");
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
