//! A folder with tasks, a database of its own, and servers on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use jiff::Timestamp;
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::client::Client;
use crate::support::{Folder, Ran};

/// The comet task, with `series` and `task` added to their blocks.
pub fn tasks(series: &str, task: &str) -> String {
    format!(
        r#"
[[series]]
id = "spring"
time_zone = "Europe/Prague"
{series}

[[task]]
id = "comet"
series = "spring"
code = "S-1"
title = {{ en = "The comet", cs = "Kometa" }}
late_share = "1/3"
{task}
subtask = [
    {{ points = 3, params = {{ people = 10, max_year = 100 }} }},
    {{ points = 2, params = {{ people = 50_000, max_year = 1e9 }} }},
    {{ points = 4, inputs = 2, params = {{ people = 10, max_year = 100 }} }},
]
"#
    )
}

/// Deadlines so many seconds from now, for [`tasks`], and each of them.
pub fn deadlines(seconds: [i64; 2]) -> (String, [Timestamp; 2]) {
    let times = seconds.map(|seconds| Timestamp::from_second(Timestamp::now().as_second() + seconds).unwrap());
    (format!("deadline = {}\nlate_deadline = {}", times[0], times[1]), times)
}

pub struct Contest {
    pub folder: Folder,
    database: String,
    schema: Option<String>,
}

impl Contest {
    /// With no `tasks.toml`.
    pub fn built_in() -> Self {
        let folder = Folder::new();
        let Ok(url) = std::env::var("ODJUDGE_TEST_POSTGRES") else {
            return Self {
                database: format!("sqlite://{}", folder.path("odjudge.db").display()),
                folder,
                schema: None,
            };
        };
        let schema = format!("odjudge_test_{:x}", rand::random::<u64>());
        let database = format!("{url}{}options=-csearch_path%3D{schema}", if url.contains('?') { '&' } else { '?' });
        let contest = Self { folder, database, schema: Some(schema.clone()) };
        contest.sql(&format!("CREATE SCHEMA {schema}"));
        contest
    }

    pub fn with(tasks: &str) -> Self {
        let contest = Self::built_in();
        contest.folder.write("tasks.toml", tasks);
        contest
    }

    pub fn plain() -> Self {
        Self::with(&tasks("", ""))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.folder.command(shlex::split(line).unwrap());
        command.env("ODJUDGE_DATABASE", &self.database);
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), b"")
    }

    /// Returns the token.
    pub fn add(&self, arguments: &str) -> String {
        let added = self.run(&format!("contestant add --json {arguments}")).exits(0).json();
        added["contestants"][0]["token"].as_str().unwrap().to_owned()
    }

    /// Lets strangers see the scoreboard. The database must exist.
    pub fn publish_scoreboard(&self) {
        self.run("admin scoreboard everybody").exits(0);
    }

    pub fn serve(&self, flags: &str) -> Server {
        self.start(self.command(&format!("serve --json --listen 127.0.0.1:0 {flags}")))
    }

    /// From a shell that has run `setting` first.
    #[cfg(unix)]
    pub fn serve_under(&self, setting: &str, flags: &str) -> Server {
        let (odjudge, mut shell) = (self.command(""), Command::new("sh"));
        let script = format!("{setting} && exec \"$0\" serve --json --listen 127.0.0.1:0 {flags}");
        shell.args(["-c", &script]).arg(odjudge.get_program()).current_dir(self.folder.path(""));
        shell.envs(odjudge.get_envs().filter_map(|(name, value)| Some((name, value?))));
        self.start(shell)
    }

    fn start(&self, mut command: Command) -> Server {
        let log = std::fs::File::options().create(true).append(true).open(self.folder.path("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let started: Value = serde_json::from_str(&line).unwrap_or_default();
        let url = started["url"].as_str().unwrap_or_default().to_owned();
        let server = Server { child, url, is_practice: started["practice"] == true };
        assert!(!server.url.is_empty(), "{}", self.log());
        server
    }

    pub fn log(&self) -> String {
        self.folder.read("log")
    }

    /// Waits until a server has logged the text.
    #[track_caller]
    pub fn logs(&self, text: &str) {
        crate::support::wait_until(text, || self.log().contains(text));
    }

    /// The first column of each row, which must be text.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        query(&self.database, sql)
    }

    pub fn is_on_postgres(&self) -> bool {
        self.schema.is_some()
    }

    /// Makes every submission so much older.
    pub fn pass_time(&self, seconds: i64) {
        self.sql(&format!("UPDATE submissions SET received_at = received_at - {}", seconds * 1_000_000));
    }

    /// Of all stored submissions, the oldest first.
    pub fn verdicts(&self) -> Vec<String> {
        self.sql("SELECT verdict FROM submissions ORDER BY id")
    }

    pub fn points_of_first(&self) -> Value {
        self.run("results --json").exits(0).json()["contestants"][0]["points"].clone()
    }
}

/// [`Contest::sql`] on any database.
pub fn query(database: &str, sql: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(database).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    })
}

impl Drop for Contest {
    fn drop(&mut self) {
        if let (Some(schema), false) = (&self.schema, std::thread::panicking()) {
            self.sql(&format!("DROP SCHEMA {schema} CASCADE"));
        }
    }
}

/// Dropping it is `kill -9`.
pub struct Server {
    pub child: Child,
    pub url: String,
    pub is_practice: bool,
}

impl Server {
    pub fn client(&self, token: &str) -> Client {
        Client::new(&self.url, ("authorization", format!("Bearer {token}")))
    }

    pub fn stranger(&self) -> Client {
        Client::new(&self.url, ("accept", "*/*".to_owned()))
    }

    /// A browser in which the token's owner has signed in.
    pub fn browser(&self, token: &str) -> Client {
        let form = self.stranger().get("/sign-in").is(200);
        let visitor = Client::new(&self.url, ("cookie", form.cookie()));
        let signed_in = visitor.post("/sign-in", format!("key={}&token={token}", form.form_key())).is(303);
        Client::new(&self.url, ("cookie", signed_in.cookie()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
