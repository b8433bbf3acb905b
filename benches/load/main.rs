//! The load benchmark: a real server on loopback with 500 contestants, printed as a Markdown table.
//!
//!     cargo bench --bench load -- [--seconds N] [--database URL] [--against FILE]
//!
//! A database that is named must be empty. Any error ends the run.

#[path = "../../tests/cli/server/answers.rs"]
mod answers;
mod hindrances;
mod scoreboard;
mod server;
mod timings;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use server::{Client, OURS, Server};
use timings::Timings;

const CONTESTANTS: usize = 500;
const LARGEST: [(&str, u32); 4] = [("comet", 4), ("planes", 6), ("guards", 6), ("stones", 6)];
const LARGE_DOWNLOADERS: usize = 32;
const STATUS_PAUSE: Duration = Duration::from_millis(5);

#[derive(Parser)]
struct Args {
    /// Of each phase
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=120))]
    seconds: u64,
    #[arg(long, default_value = "sqlite://odjudge.db")]
    database: String,
    /// An earlier odjudge. Only the first row is then measured, of both by turns, on SQLite
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Generate, download and submit, as three requests.
fn round(client: &Client, number: usize) {
    let subtask = format!("task=comet&subtask={}", 1 + number % 2);
    client.post(&format!("generate?{subtask}"), "");
    let input = client.post(&format!("input?{subtask}"), "");
    let reply = client.post(&format!("submit?{subtask}"), &answers::comet(&input));
    assert!(reply.contains("\"verdict\":\"accepted\""), "{reply}");
}

/// The contestants take turns, so that none meets the rate limit.
fn poll_status(server: &Server, tokens: &[String], is_over: impl Fn() -> bool) -> Timings {
    let (client, mut tokens) = (server.client(""), tokens.iter().cycle());
    Timings::repeat(
        STATUS_PAUSE,
        |_| !is_over(),
        || client.with_token(tokens.next().unwrap()).discard("status?task=comet"),
    )
}

fn compare(other: &Path, length: Duration) {
    let rate = |program: &Path| {
        let (server, tokens) = Server::start(program, "sqlite://odjudge.db", CONTESTANTS);
        Timings::of(&Vec::from_iter(tokens.iter().map(|token| server.client(token))), length, round).per_second()
    };
    let mut pairs = [(); 3].map(|()| (rate(OURS.as_ref()), rate(other)));
    pairs.sort_by(|one, next| (one.0 / one.1).total_cmp(&(next.0 / next.1)));
    let (ours, theirs) = pairs[1];
    println!("{ours:.0} rounds a second against {theirs:.0}: {:.2} ×", ours / theirs);
}

fn main() {
    let args = Args::parse();
    let length = Duration::from_secs(args.seconds);
    if let Some(other) = &args.against {
        return compare(&other.canonicalize().unwrap(), length);
    }
    let (server, tokens) = Server::start(OURS.as_ref(), &args.database, CONTESTANTS);
    let clients = Vec::from_iter(tokens.iter().map(|token| server.client(token)));

    println!("| Work | Count | Per second | Median, ms | 99th percentile, ms |\n|---|--:|--:|--:|--:|");
    Timings::of(&clients, length, round)
        .print("Generate + download + submit, comet 1 and 2, all 500 contestants at once");
    let (downloads, statuses) = thread::scope(|scope| {
        let downloads = scope.spawn(|| {
            Timings::of(&clients[..LARGE_DOWNLOADERS], length, |client, number| {
                let (task, subtask) = LARGEST[number % LARGEST.len()];
                client.discard(&format!("input?task={task}&subtask={subtask}&generate=true"));
            })
        });
        let statuses = poll_status(&server, &tokens, || downloads.is_finished());
        (downloads.join().unwrap(), statuses)
    });
    downloads.print("Generate + download the largest inputs, 32 contestants at once");
    statuses.print("`status` meanwhile");
    let began = Instant::now();
    poll_status(&server, &tokens, || began.elapsed() > length / 4).print("`status` on the idle server");
    hindrances::measure(&server, &clients, &tokens[0]);
    scoreboard::measure(round);

    let memory = server.peak_memory_mib().map_or("not known on this system".to_owned(), |mib| format!("{mib} MiB"));
    println!("\nNo request failed. The server's peak memory: {memory}.");
}
