//! What one contestant waits for while others send much, or nothing at all.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use crate::server::{Client, Server};
use crate::timings::Timings;

const LARGE_UPLOADS: usize = 10;
const IDLE_CONNECTIONS: usize = 1100;
const PAUSE: Duration = Duration::from_millis(50);

/// Prints its rows of the table. The server must have eleven contestants.
pub fn measure(server: &Server, clients: &[Client], token: &str) {
    let (small, others) = (&clients[0], &clients[1..=LARGE_UPLOADS]);
    small.post("generate?task=comet&subtask=1", "");
    // Malformed, so that the input stays open. It is judged and stored as any other.
    let upload_small = || drop(small.post("submit?task=comet&subtask=1", "x"));
    Timings::repeat(PAUSE, |done| done < 20, upload_small).print("A small upload on the idle server");
    let outputs = Vec::from_iter(others.iter().map(slow_stones_output));
    thread::scope(|scope| {
        let upload = |(client, output): (&Client, &String)| client.post("submit?task=stones&subtask=6", output);
        let uploads = Vec::from_iter(others.iter().zip(&outputs).map(|job| scope.spawn(move || upload(job))));
        let name = format!("A small upload behind ten of {} MiB", outputs[0].len() >> 20);
        Timings::repeat(PAUSE, |_| !uploads.iter().all(|upload| upload.is_finished()), upload_small).print(&name);
    });

    let idle = Vec::from_iter((0..IDLE_CONNECTIONS).map(|_| TcpStream::connect(server.address()).unwrap()));
    Timings::repeat(PAUSE, |done| done < 20, || server.client(token).discard("status?task=comet"))
        .print("`status` on a new connection beside 1,100 idle ones");
    drop(idle);

    let cookie = server.sign_in(token);
    for mib in [16, 127] {
        let body = vec![b'1'; mib << 20];
        let refuse = || refuse_form(server, &cookie, &body);
        Timings::repeat(PAUSE, |done| done < 5, refuse)
            .print(&format!("Refusing a form of {mib} MiB with no boundary"));
    }
}

/// As many moves as each case allows. They are random, so that they are slow to replay and large to store.
fn slow_stones_output(client: &Client) -> String {
    let input = client.post("input?task=stones&subtask=6&generate=true", "");
    let sizes = input.lines().filter_map(|line| line.split_once(' '));
    let mut text = String::new();
    for sides in sizes.map(|(rows, columns)| [rows, columns].map(|side| side.parse::<u32>().unwrap())) {
        let random_move = |index: usize| {
            let (letter, line) = (["R", "C"][index % 2], rand::random_range(1..=sides[index % 2]));
            format!("{letter} {line} {}\n", rand::random_range(1..500))
        };
        let cells = (sides[0] * sides[1]) as usize;
        text += &format!("{}\n{}", 20 * cells, String::from_iter((0..cells).map(random_move)).repeat(20));
    }
    text
}

/// Sends all of the body before it reads the refusal, as a browser may.
fn refuse_form(server: &Server, cookie: &str, body: &[u8]) {
    let mut socket = TcpStream::connect(server.address()).unwrap();
    let kind = "content-type: multipart/form-data; boundary=edge";
    let head = format!("host: load\r\ncookie: {cookie}\r\n{kind}\r\ncontent-length: {}", body.len());
    write!(socket, "POST /tasks/comet/1/submit HTTP/1.1\r\n{head}\r\n\r\n")
        .and_then(|()| socket.write_all(body))
        .unwrap();
    let mut status = [0; 12];
    socket.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 400");
}
