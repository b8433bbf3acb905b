//! The scoreboard of 5,000 contestants with 200,000 submissions, on a server and a SQLite database of its own.

use std::thread;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::server::{Client, OURS, Server};
use crate::timings::Timings;

const CONTESTANTS: usize = 5000;
const SUBMISSIONS: usize = 200_000;
/// The last contestants have no points until they are watched getting some.
const WATCHED: usize = 20;
const PAUSE: Duration = Duration::from_millis(20);
const TASKS: &str = "comet planes guards stones tokens pot pointing chocolate dice cube wolves sprouts polynomial";

/// Prints its rows of the table. `solve` gets a client some points.
pub fn measure(solve: fn(&Client, usize)) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let database = format!("sqlite://{}", folder.path().join("odjudge.db").display());
    let (server, tokens) = Server::start(OURS.as_ref(), &database, CONTESTANTS);
    let (server, tokens) = (&server, &tokens);
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let page = |query: &str| {
        let reply = agent.get(format!("http://{}/scoreboard?{query}", server.address())).call();
        reply.unwrap().body_mut().read_to_string().unwrap()
    };
    let wait_for_points = |number: usize| {
        while page(&format!("name=contestant-{number}")).contains("<strong>0</strong>") {
            thread::sleep(PAUSE);
        }
    };
    fill(&database);
    Timings::repeat(Duration::ZERO, |count| count < 1, || wait_for_points(CONTESTANTS - WATCHED))
        .print("Scoreboard: reading 200,000 submissions of 5,000 contestants, as at a start");

    let (pages, ages) = thread::scope(|scope| {
        let mut watched = CONTESTANTS - WATCHED + 1..;
        let ages = scope.spawn(move || {
            let solve_and_wait = || {
                let number = watched.next().unwrap();
                solve(&server.client(&tokens[number - 1]), 0);
                wait_for_points(number);
            };
            Timings::repeat(PAUSE, |done| done < WATCHED, solve_and_wait)
        });
        let (client, mut others) = (server.client(""), tokens[..CONTESTANTS - WATCHED].iter().cycle());
        let mut queries = ["", "page=13", "name=ant-49"].into_iter().cycle();
        let goes_on = |_| !ages.is_finished();
        let pages = thread::scope(|scope| {
            scope.spawn(|| Timings::repeat(PAUSE, goes_on, || solve(&client.with_token(others.next().unwrap()), 0)));
            Timings::repeat(PAUSE, goes_on, || drop(page(queries.next().unwrap())))
        });
        (pages, ages.join().unwrap())
    });
    pages.print("Scoreboard: a page or a search, while others submit");
    ages.print("Scoreboard: from asking for an input until its points are shown");
}

/// Stores the submissions as another server would have, spread over the contestants, the tasks and two subtasks.
fn fill(database: &str) {
    let tasks = Vec::from_iter(TASKS.split(' ').enumerate().map(|(index, id)| format!("WHEN {index} THEN '{id}'")));
    let (people, task, count) = (CONTESTANTS - WATCHED, tasks.join(" "), tasks.len());
    let sql = format!(
        "BEGIN IMMEDIATE;
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {SUBMISSIONS})
         INSERT INTO attempts (id, person, task, subtask, part, nonce, input_hash, created_at, is_used)
         SELECT n, 1 + n % {people}, CASE n % {count} {task} END, 1 + n / 7 % 2, 1, n, '', n, 1 FROM numbers;
         INSERT INTO submissions (attempt, received_at, size, verdict, share, message)
         SELECT id, id, 1, iif(id % 11 < 6, 'accepted', 'wrong'), iif(id % 11 < 6, '1', '0'), '' FROM attempts;
         UPDATE people SET revision = revision + 1;
         COMMIT"
    );
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(database).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
}
