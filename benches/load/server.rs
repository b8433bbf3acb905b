//! The server under test, with its default limits, and a client of its API.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub const OURS: &str = env!("CARGO_BIN_EXE_odjudge");

pub struct Server {
    child: Child,
    url: String,
    _folder: tempfile::TempDir,
}

impl Server {
    /// Also returns the contestants' tokens.
    pub fn start(program: &Path, database: &str, contestants: usize) -> (Self, Vec<String>) {
        // Beside the build, since the system's temporary folder may be in memory and flush for free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let odjudge = |args: &[&str]| {
            let mut command = Command::new(program);
            command.args(args).current_dir(&folder).env("ODJUDGE_DATABASE", database).stderr(Stdio::inherit());
            command
        };
        let names = (1..=contestants).map(|number| format!("contestant-{number}"));
        let added = odjudge(&["contestant", "add"]).args(names).output().unwrap();
        assert!(added.status.success(), "cannot add the contestants");
        let lines = String::from_utf8(added.stdout).unwrap();
        let tokens = lines.lines().map(|line| line.split_once(',').unwrap().1.to_owned()).collect();

        if program == OURS {
            assert!(odjudge(&["admin", "scoreboard", "everybody"]).output().unwrap().status.success());
        }

        limit_open_files(1024);
        let child = odjudge(&["serve", "--json", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
        limit_open_files(4096);
        let mut server = Self { child, url: String::new(), _folder: folder };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let started: serde_json::Value = serde_json::from_str(&line).unwrap();
        server.url = started["url"].as_str().expect("the server starts").to_owned();
        (server, tokens)
    }

    /// With a connection of its own.
    pub fn client(&self, token: &str) -> Client {
        let config = ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(120)));
        Client { agent: config.build().new_agent(), url: self.url.clone(), token: token.to_owned() }
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://").trim_end_matches('/')
    }

    /// Returns the session's cookie.
    pub fn sign_in(&self, token: &str) -> String {
        let agent = ureq::Agent::config_builder().proxy(None).max_redirects(0).build().new_agent();
        let cookie = |reply: &ureq::http::Response<ureq::Body>| {
            reply.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
        };
        let address = format!("{}/sign-in", self.url);
        let mut form = agent.get(&address).call().unwrap();
        let page = form.body_mut().read_to_string().unwrap();
        let key = page.split_once("name=\"key\" value=\"").unwrap().1.split('"').next().unwrap();
        cookie(&agent.post(&address).header("cookie", cookie(&form)).send(format!("key={key}&token={token}")).unwrap())
    }

    pub fn peak_memory_mib(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kib / 1024)
    }
}

/// Sets the soft limit, which a server inherits.
#[cfg(unix)]
fn limit_open_files(count: u64) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    setrlimit(Resource::Nofile, Rlimit { current: Some(count), ..getrlimit(Resource::Nofile) }).unwrap();
}

#[cfg(not(unix))]
fn limit_open_files(_: u64) {}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Panics on any status but 200.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    token: String,
}

impl Client {
    /// On the same connection.
    pub fn with_token(&self, token: &str) -> Self {
        Self { token: token.to_owned(), ..self.clone() }
    }

    pub fn post(&self, call: &str, body: &str) -> String {
        let request = self.agent.post(format!("{}/api/tasks/{call}", self.url));
        let response = request.header("authorization", format!("Bearer {}", self.token)).send(body).unwrap();
        let mut text = String::new();
        response.into_body().into_reader().read_to_string(&mut text).unwrap();
        text
    }

    /// A GET whose reply is read to its end and dropped.
    pub fn discard(&self, call: &str) {
        let request = self.agent.get(format!("{}/api/tasks/{call}", self.url));
        let response = request.header("authorization", format!("Bearer {}", self.token)).call().unwrap();
        io::copy(&mut BufReader::with_capacity(1 << 16, response.into_body().into_reader()), &mut io::sink()).unwrap();
    }
}
