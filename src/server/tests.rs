//! The rules of time to the second, on a server in this process whose clock the test sets.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{Request, StatusCode};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::api;
use super::clock::Clock;
use super::http::Peer;
use super::options::Options;

use super::state::LiveState;
use super::store::{Action, Address, Edit, IfMissing, Store, token};
use crate::config::Contest;
use crate::system::file::MIB;

const TASKS: &str = r#"
[[series]]
id = "spring"
published = 2030-01-01T08:00:00Z
deadline = 2030-01-01T12:00:00Z
late_deadline = 2030-01-01T14:00:00Z

[[task]]
id = "comet"
series = "spring"
late_share = "1/3"
subtask = [{ points = 3, params = { people = 10, max_year = 100 } }]
"#;

struct TestServer {
    routes: Router,
    contest: Contest,
    time: Arc<Mutex<Timestamp>>,
    _folder: tempfile::TempDir,
}

fn at(time_of_day: &str) -> Timestamp {
    format!("2030-01-01T{time_of_day}Z").parse().unwrap()
}

impl TestServer {
    async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("tasks.toml"), TASKS).unwrap();
        let contest = || Contest::load(Some(folder.path())).unwrap();
        let address = Address::parse(&format!("sqlite://{}", folder.path().join("db").display())).unwrap();
        let store = Store::open(&address, IfMissing::Create).await.unwrap();
        let action = Action::Add { name: "Anna".to_owned(), token_hash: token::hash("token"), is_organizer: false };
        store.apply(&[Edit { action, description: "".into() }], None, Timestamp::UNIX_EPOCH).await.unwrap();
        let time = Arc::new(Mutex::new(Timestamp::UNIX_EPOCH));
        let shown = time.clone();
        let options = Options {
            tasks: None,
            reread: Arc::new(|| Contest::load(None)),
            trusted_proxies: Vec::new(),
            is_practice: false,
            max_upload_bytes: MIB,
            max_stored_bytes: MIB,
            requests_per_minute: 1000,
            client_timeout: Duration::from_secs(600),
            clock: Clock(Arc::new(move || *shown.lock().unwrap())),
            log: |message| panic!("{message}"),
        };
        let server = LiveState::start(contest(), store, options).await.unwrap();
        Self { routes: api::routes(&server), contest: contest(), time, _folder: folder }
    }

    /// A request whose head arrives at the time `first`, and its body at `last`.
    async fn post(&self, action: &str, [first, last]: [&str; 2], body: Vec<u8>) -> (StatusCode, Vec<u8>) {
        *self.time.lock().unwrap() = at(first);
        let (time, last) = (self.time.clone(), at(last));
        let body = futures_util::stream::once(async move {
            *time.lock().unwrap() = last;
            Ok::<_, std::io::Error>(body)
        });
        let request = Request::post(format!("/api/tasks/{action}?task=comet&subtask=1&generate=true"))
            .header("authorization", "Bearer token")
            .extension(Peer(Ipv4Addr::LOCALHOST.into()));
        let request = request.body(Body::from_stream(body)).unwrap();
        let (head, body) = TowerToHyperService::new(self.routes.clone()).call(request).await.unwrap().into_parts();
        (head.status, axum::body::to_bytes(body, usize::MAX).await.unwrap().into())
    }

    /// Takes an input at one time and sends its answer at others. Returns the points, or the refusal's code.
    async fn solve(&self, generated: &str, sent: [&str; 2]) -> Value {
        let (status, mut reply) = self.post("input", [generated; 2], Vec::new()).await;
        if status.is_success() {
            let answer = self.contest.find("comet").unwrap().solve(&reply).unwrap();
            (_, reply) = self.post("submit", sent, answer).await;
        }
        let reply: Value = serde_json::from_slice(&reply).unwrap();
        reply.get("errorCode").unwrap_or(&reply["points"]).clone()
    }
}

#[tokio::test]
async fn all_of_the_last_second_counts_and_the_last_byte_decides() {
    let server = TestServer::start().await;
    for (generated, sent, meant) in [
        ("07:59:59.999", ["08:00:00"; 2], json!("no-task")),
        ("08:00:00", ["09:00:00.999"; 2], json!(3)),
        ("08:00:00", ["08:30:00", "09:00:01"], json!("opendata-not-generated")),
        ("11:30:00", ["11:59:00", "12:00:00.999"], json!(3)),
        ("11:30:00", ["11:59:00", "12:00:01"], json!(1)),
        ("13:30:00", ["13:59:00", "14:00:00.999"], json!(1)),
        ("13:30:00", ["13:59:00", "14:00:01"], json!("not-submittable")),
        ("14:00:01", ["14:00:01"; 2], json!("not-submittable")),
    ] {
        assert_eq!(server.solve(generated, sent).await, meant, "{generated} {sent:?}");
    }
}
