//! Tasks that change while the server runs.

use super::answers;
use super::contest::{Contest, tasks};
use super::organizers::started;

#[test]
fn a_changed_tasks_toml_takes_over_and_a_broken_one_does_not() {
    let contest = Contest::plain();
    let (server, token, olga) = started(&contest);
    let anna = server.client(&token);
    anna.solve(1);
    let input = anna.new_input(3);
    olga.get("/tasks/comet").has("The comet");
    contest
        .folder
        .write("tasks.toml", tasks("", "").replace("points = 3", "points = 30").replace("The comet", "Halley"));
    olga.get("/admin").lacks("do not work");
    olga.get("/tasks/comet").has("Halley").lacks("The comet");
    olga.get("/scoreboard").has("<strong>30</strong>");

    contest.folder.write("tasks.toml", "[[task");
    anna.submit(3, answers::comet(&input)).has("accepted");
    contest.logs("the old ones stay");
    olga.get("/admin").has("the earlier ones stay in force").has("tasks.toml");
    std::fs::remove_file(contest.folder.path("tasks.toml")).unwrap();
    olga.get("/admin").has("tasks.toml is gone");
    assert_eq!(anna.status()["points"], 30);

    contest.folder.write("tasks.toml", tasks("", ""));
    crate::support::wait_until("the first points", || anna.status()["points"] == 3);
    olga.get("/admin").lacks("do not work");
}

#[cfg(unix)]
#[test]
fn a_mended_judge_takes_over_and_a_broken_one_does_not() {
    let contest = super::judge_errors::with_fragile_judge();
    let (server, token, olga) = started(&contest);
    let anna = server.client(&token);
    let solve = || anna.submit(1, format!("!{}", anna.new_input(1)));
    solve().is(500);
    super::judge_errors::mend(&contest);
    contest.run("rejudge echo --apply").exits(0);
    olga.get("/admin").lacks("Not final");
    solve().is(200).has("\"accepted");

    contest.folder.write("tasks.toml", contest.folder.read("tasks.toml").replace("solve.sh", "false.sh"));
    olga.get("/admin").has("the earlier ones stay in force");
    contest.folder.write("false.sh", "#!/bin/sh\ncat\n");
    olga.get("/admin").lacks("do not work");

    contest.folder.write("judge.sh", "#!/bin/sh\nif\n");
    olga.get("/admin").has("the earlier ones stay in force").has("judge.sh");
    solve().is(200).has("\"accepted");
}
