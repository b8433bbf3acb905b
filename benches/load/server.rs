//! The server under test, with its default limits, and a client of its API.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub struct Server {
    child: Child,
    url: String,
    _folder: tempfile::TempDir,
}

impl Server {
    /// Also returns the contestants' tokens.
    pub fn start(database: &str, contestants: usize) -> (Self, Vec<String>) {
        // Beside the build, since the system's temporary folder may be in memory and flush for free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let odjudge = |args: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_odjudge"));
            command.args(args).current_dir(&folder).env("ODJUDGE_DATABASE", database).stderr(Stdio::inherit());
            command
        };
        let names = (1..=contestants).map(|number| format!("contestant-{number}"));
        let added = odjudge(&["contestant", "add"]).args(names).output().unwrap();
        assert!(added.status.success(), "cannot add the contestants");
        let lines = String::from_utf8(added.stdout).unwrap();
        let tokens = lines.lines().map(|line| line.split_once(',').unwrap().1.to_owned()).collect();

        let child = odjudge(&["serve", "--json", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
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

    pub fn peak_memory_mib(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kib / 1024)
    }
}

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
