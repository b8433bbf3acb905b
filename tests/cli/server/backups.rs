//! Backups, restoring them, and a database that cannot be written.

use std::sync::atomic::{AtomicBool, Ordering};

use super::answers;
use super::contest::{Contest, query};
use super::organizers::{logged, started};

#[test]
fn a_backup_of_a_busy_server_is_restored_whole() {
    let contest = Contest::plain();
    let (server, token, olga) = started(&contest);
    let (anna, boris) = (server.client(&token), server.client(&contest.add("Boris")));
    anna.solve(1);
    let input = anna.new_input(3);
    let noise = String::from_iter((0..120_000).map(|_| format!("{:x}\n", rand::random::<u64>())));
    anna.submit(3, &noise).has("malformed");
    contest.run("admin points Anna comet 1 --subtask 2 --comment Dobré").exits(0);

    boris.new_input(1);
    let is_done = AtomicBool::new(false);
    let saved = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                boris.submit(1, "x");
            }
        });
        let saved = contest.run("admin backup copy.db");
        is_done.store(true, Ordering::Relaxed);
        saved
    });
    saved.exits(0);
    let copy = contest.folder.path("copy.db");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
    contest.run("admin backup tasks.toml").exits(2).says("exists already");
    contest.run("admin restore copy.db").exits(2).says("has people in it");

    let restored = Contest::plain();
    restored.folder.write("copy.db", std::fs::read(&copy).unwrap()).write("empty.db", "");
    for other in ["tasks.toml", "empty.db"] {
        restored.run(&format!("admin restore {other}")).exits(2).says("is no backup");
    }
    restored.run("admin restore copy.db").exits(0);
    assert_eq!((restored.points_of_first(), logged(&restored)), (4.into(), logged(&contest)));
    let again = restored.serve("");
    again.client(&token).submit(3, answers::comet(&input)).has("accepted");
    assert!(olga.at(&again.url).get("/submissions/2/output").body == noise);
    restored.add("Cyril");

    contest.folder.write("page.db", olga.get("/admin/backup.db").is(200).bytes);
    let in_backup = |sql| query(&format!("sqlite://{}", contest.folder.path("page.db").display()), sql);
    assert_eq!(in_backup("SELECT comment FROM awards"), ["Dobré"]);
    let copied = include_str!("../../../src/server/store/backup.rs");
    for table in in_backup("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'migrations'") {
        assert!(copied.contains(&format!("\"{table}\"")), "a restore would lose {table}");
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_database_is_refused_and_spoils_no_later_start() {
    use std::os::unix::fs::PermissionsExt;
    let contest = Contest::plain();
    let run = |line: &str| contest.run(&format!("contestant {line} --database sqlite://own.db"));
    let set_mode =
        |name, mode| std::fs::set_permissions(contest.folder.path(name), PermissionsExt::from_mode(mode)).unwrap();
    run("add Anna").exits(0);
    set_mode("own.db", 0o400);
    run("list").exits(2).says("read-only");
    assert!(!contest.folder.path("own.db-shm").exists());

    set_mode("own.db", 0o600);
    contest.folder.write("own.db-shm", "");
    set_mode("own.db-shm", 0o400);
    run("add Boris").exits(0);
}
