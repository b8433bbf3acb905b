//! Headless Chromium or Firefox, driven through the few WebDriver calls that the tests need.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::Folder;

/// Only a page that never gets there takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const PHONE_WIDTH: u32 = 360;

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
    pub downloads: Folder,
}

impl Browser {
    /// With a phone's screen, on which whatever fits also fits a larger one.
    pub fn start(runs_scripts: bool) -> Self {
        let browser = Self::with_driver("chromedriver", "successfully on port ");
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync";
        let options = json!({
            "args": Vec::from_iter(flags.split(' ').chain(is_root().then_some("--no-sandbox"))),
            "mobileEmulation": { "deviceMetrics": { "width": PHONE_WIDTH, "height": 740, "touch": false } },
            "prefs": {
                "download.default_directory": browser.downloads.path(""),
                "intl.accept_languages": "en",
                "profile.default_content_setting_values.javascript": if runs_scripts { 1 } else { 2 },
            },
        });
        let wishes = json!({
            "goog:chromeOptions": options,
            "goog:loggingPrefs": { "browser": "SEVERE" },
            "timeouts": { "implicit": PATIENCE.as_secs() * 1000 },
        });
        browser.with_session(&wishes)
    }

    /// It has neither a phone's screen nor a log, so [`Self::shows`] is not for it.
    #[cfg(feature = "site")]
    pub fn firefox() -> Self {
        let wishes = json!({
            "moz:firefoxOptions": { "args": ["-headless"], "prefs": { "intl.accept_languages": "en" } },
            "timeouts": { "implicit": PATIENCE.as_secs() * 1000 },
        });
        Self::with_driver("geckodriver", "Listening on 127.0.0.1:").with_session(&wishes)
    }

    fn with_driver(program: &str, before_port: &str) -> Self {
        let mut command = Command::new(program);
        let mut driver = command.arg("--port=0").stdout(Stdio::piped()).spawn().expect("the driver is on PATH");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| Some(line.split_once(before_port)?.1.replace('.', ""))).unwrap();
        std::thread::spawn(move || lines.count());
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        Self { driver, agent, session: format!("http://127.0.0.1:{port}/session"), downloads: Folder::new() }
    }

    fn with_session(mut self, wishes: &Value) -> Self {
        let started = self.call("", &json!({ "capabilities": { "alwaysMatch": wishes } }));
        self.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        self
    }

    pub fn open(&self, url: &str) {
        self.call("/url", &json!({ "url": url }));
    }

    pub fn open_file(&self, path: &Path) {
        self.open(&format!("file://{}", path.display()));
    }

    /// A link or button, by its label. If it leads to another page, this waits for that page.
    pub fn click(&self, label: &str) {
        self.act_on(("xpath", &labelled(label)), "click", &json!({}), Some("a, form button:not([type=button])"));
    }

    /// For a file field, the text is a path. A line end sends a form, and then this waits for the next page.
    pub fn type_into(&self, selector: &str, text: &str) {
        let leaving = text.ends_with('\n').then_some("form input");
        self.act_on(("css selector", selector), "value", &json!({ "text": text }), leaving);
    }

    /// Clicks, and waits for a file that is not empty: Chromium reserves its name with an empty one.
    #[cfg(any(feature = "server", feature = "site"))]
    #[track_caller]
    pub fn download(&self, label: &str, name: &str) -> String {
        self.act_on(("xpath", &labelled(label)), "click", &json!({}), None);
        assert!(eventually(|| self.downloads.path(name).metadata().is_ok_and(|file| file.len() > 0)), "no {name}");
        self.downloads.read(name)
    }

    /// At once. To compare a value, use [`Self::has`].
    pub fn evaluate(&self, expression: &str) -> Value {
        self.call("/execute/sync", &script(expression))
    }

    /// Waits until the expression has this value. Until then it may fail.
    #[track_caller]
    pub fn has(&self, expression: &str, expected: impl Into<Value>) {
        let (value, expected) = (|| self.try_call("/execute/sync", &script(expression)), Ok(expected.into()));
        assert!(eventually(|| value() == expected), "{expression} is {:?}, not {expected:?}", value());
    }

    /// Waits for the text, and checks that the page fits the screen and has met no error.
    #[track_caller]
    pub fn shows(&self, text: &str) {
        self.shows_text(text);
        self.has("document.documentElement.scrollWidth", PHONE_WIDTH);
        assert_eq!(self.call("/se/log", &json!({ "type": "browser" })), json!([]));
    }

    /// Waits for the text, anywhere but in a script.
    #[track_caller]
    pub fn shows_text(&self, text: &str) {
        let all = "[...document.querySelectorAll('body > :not(script)')].map((part) => part.textContent).join('')";
        let script = script(&format!("document.readyState == 'complete' && {all}"));
        // Between two pages there is none, or a half-loaded one, or the script fails.
        let page = || Some(self.try_call("/execute/sync", &script).ok()?.as_str()?.replace('\u{A0}', " "));
        assert!(eventually(|| page().is_some_and(|page| page.contains(text))), "no {text:?} in:\n{:?}", page());
    }

    /// Waits for the page's one frame, and runs `look` inside it.
    #[cfg(feature = "site")]
    pub fn within_frame(&self, look: impl FnOnce()) {
        self.call(
            "/frame",
            &json!({ "id": self.call("/element", &json!({ "using": "tag name", "value": "iframe" })) }),
        );
        look();
        self.call("/frame/parent", &json!({}));
    }

    /// Waits for the element, and looks for it again if the page has replaced it before the action.
    /// If it matches `leaving`, waits for the next page too, since the driver may return while the old one is there.
    fn act_on(&self, (using, value): (&str, &str), action: &str, body: &Value, leaving: Option<&str>) {
        // A new document has no such mark. Within one, the page's own handler of the address runs before ours.
        let mark = "window.isLeaving = arguments[0].matches(arguments[1]);
                    addEventListener('hashchange', () => (window.isLeaving = false), { once: true })";
        let act = || {
            let found = self.call("/element", &json!({ "using": using, "value": value }));
            let element = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
            if let Some(leaving) = leaving {
                self.try_call("/execute/sync", &json!({ "script": mark, "args": [found, leaving] }))?;
            }
            self.try_call(&format!("/element/{element}/{action}"), body)
        };
        let has_acted = || match act() {
            Err(error) if error["error"] == "stale element reference" => false,
            done => done.map(|_| true).unwrap_or_else(|error| panic!("{action} on {value}: {}", error["message"])),
        };
        assert!(eventually(has_acted), "{value} is replaced again and again");
        self.has("!window.isLeaving && document.readyState", "complete");
    }

    fn call(&self, path: &str, body: &Value) -> Value {
        self.try_call(path, body).unwrap_or_else(|error| panic!("{path} {body}: {}", error["message"]))
    }

    fn try_call(&self, path: &str, body: &Value) -> Result<Value, Value> {
        let request = self.agent.post(format!("{}{path}", self.session)).content_type("application/json");
        let mut response = request.send(body.to_string()).unwrap();
        let mut reply: Value = serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap();
        if response.status() == 200 { Ok(reply["value"].take()) } else { Err(reply["value"].take()) }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

fn labelled(label: &str) -> String {
    format!("(//a|//button)[normalize-space()='{label}']")
}

fn script(expression: &str) -> Value {
    json!({ "script": format!("return {expression}"), "args": [] })
}

pub fn eventually(holds: impl Fn() -> bool) -> bool {
    let end = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > end {
            return false;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    true
}

/// Chromium refuses to start as root with its sandbox on.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}
