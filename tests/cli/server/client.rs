//! A small client for the API and the pages.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use super::answers;

/// Only a hung server takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Client {
    pub fn new(url: &str, header: (&'static str, String)) -> Self {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        // No connection is kept, since the server may close an idle one just as it is used.
        let agent = config.max_idle_connections(0).timeout_global(Some(PATIENCE)).build().new_agent();
        Self { agent, url: url.to_owned(), headers: vec![header] }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub fn try_send(&self, method: &str, path: &str, body: Option<&[u8]>) -> Result<Reply, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = match body {
            Some(body) => self.agent.run(request.body(body)?),
            None => self.agent.run(request.body(())?),
        };
        let (head, body) = response?.into_parts();
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes)?;
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&bytes).into(),
            bytes,
        })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.try_send("GET", path, None).unwrap()
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send("POST", path, Some(body.as_ref())).unwrap()
    }

    /// Of the task `S-1`, as are the next three.
    pub fn status(&self) -> Value {
        self.get("/api/tasks/status?task=S-1").is(200).json()
    }

    pub fn new_input(&self, subtask: u32) -> String {
        self.post(&format!("/api/tasks/input?task=S-1&subtask={subtask}&generate=true"), "").is(200).body
    }

    pub fn submit(&self, subtask: u32, output: impl AsRef<[u8]>) -> Reply {
        self.post(&format!("/api/tasks/submit?task=S-1&subtask={subtask}"), output)
    }

    pub fn solve(&self, subtask: u32) -> Value {
        self.submit(subtask, answers::comet(&self.new_input(subtask))).is(200).json()
    }

    /// Answers a new input wrongly.
    pub fn fail(&self, subtask: u32) -> Value {
        self.submit(subtask, wrong_comet(&self.new_input(subtask))).is(200).has("\"wrong: ").json()
    }

    /// Sends `fields` as a browser does. The one named `file` is a file.
    pub fn upload(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        self.upload_as("01.out", path, &Vec::from_iter(fields.iter().map(|(name, value)| (*name, value.as_bytes()))))
    }

    pub fn upload_as(&self, file_name: &str, path: &str, fields: &[(&str, &[u8])]) -> Reply {
        let part = |(name, value): &(&str, &[u8])| {
            let file = if *name == "file" { format!("; filename=\"{file_name}\"") } else { String::new() };
            [
                format!("--edge\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n").as_bytes(),
                value,
                b"\r\n",
            ]
            .concat()
        };
        let body = Vec::from_iter(fields.iter().flat_map(part).chain(*b"--edge--\r\n"));
        self.with("content-type", "multipart/form-data; boundary=edge").post(path, body)
    }

    /// The page that a form has led to.
    #[track_caller]
    pub fn follow(&self, reply: Reply) -> Reply {
        self.get(reply.is(303).header("location").split('#').next().unwrap()).is(200)
    }

    pub fn connect(&self) -> TcpStream {
        let socket = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }

    /// Its headers, as lines of a request.
    pub fn head(&self) -> String {
        self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect::<String>() + "host: test\r\n"
    }

    /// Returns once the server has accepted the head and waits for the body, which is left to the caller.
    pub fn start_submitting(&self, subtask: u32, framing: &str) -> TcpStream {
        let (mut socket, headers) = (self.connect(), self.head());
        let head = format!(
            "POST /api/tasks/submit?task=S-1&subtask={subtask} HTTP/1.1\r\n{headers}\
             {framing}\r\nexpect: 100-continue\r\nconnection: close\r\n\r\n"
        );
        socket.write_all(head.as_bytes()).unwrap();
        let mut go_on = [0; 25];
        socket.read_exact(&mut go_on).unwrap();
        assert_eq!(String::from_utf8_lossy(&go_on), "HTTP/1.1 100 Continue\r\n\r\n");
        socket
    }
}

/// An answer that is off by one.
pub fn wrong_comet(input: &str) -> String {
    answers::comet(input).trim().parse::<u32>().unwrap().checked_sub(1).unwrap_or(1).to_string()
}

/// Sends the rest of a request, and reads until the server closes.
pub fn finish(mut socket: TcpStream, rest: impl AsRef<[u8]>) -> Reply {
    socket.write_all(rest.as_ref()).unwrap();
    let mut text = String::new();
    socket.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), headers: HeaderMap::new(), body: body.to_owned(), bytes: body.into() }
}

impl Reply {
    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.body);
        self
    }

    #[track_caller]
    pub fn has(self, text: &str) -> Self {
        assert!(self.body.contains(text), "no {text:?} in:\n{}", self.body);
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.body.contains(text), "{text:?} in:\n{}", self.body);
        self
    }

    #[track_caller]
    pub fn refuses(self, status: u16, code: &str) -> Self {
        assert_eq!(self.json()["errorCode"], code, "{}", self.body);
        self.is(status)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:?}")).to_str().unwrap()
    }

    pub fn cookie(&self) -> String {
        self.header("set-cookie").split(';').next().unwrap().to_owned()
    }

    pub fn form_key(&self) -> String {
        self.attribute_after("name=\"key\" value=\"")
    }

    #[track_caller]
    pub fn attribute_after(&self, start: &str) -> String {
        let (_, rest) = self.body.split_once(start).unwrap_or_else(|| panic!("no {start:?} in:\n{}", self.body));
        rest.split('"').next().unwrap().to_owned()
    }
}
