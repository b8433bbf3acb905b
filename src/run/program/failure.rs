//! The judgement of a program that crashed or met a limit, with the cause and what to do about it.

use super::code::Clues;
use crate::base::text::{escape, shorten};
use crate::base::{Judgement, Message, Phrase, Verdict, message, phrase};
use crate::system::file::MIB;
use crate::system::process::{Ending, Finished};

const SHOWN_STDERR_LINES: usize = 8;
/// The longest quotation from stderr that leaves a message room for advice.
const QUOTED_CHARS: usize = 140;

/// What each language prints when its stack overflows, and the way to a deeper one.
const STACK_OVERFLOWS: [(&str, Phrase); 11] = [
    ("java.lang.StackOverflowError", phrase!("start it with `java -Xss512m`")),
    ("Maximum call stack size exceeded", phrase!("start it with `node --stack-size=400000`")),
    ("RecursionError", phrase!("call `sys.setrecursionlimit(10**6)` first")),
    ("StackOverflowException", DOTNET_STACK),
    ("Stack overflow.", DOTNET_STACK),
    ("goroutine stack exceeds", phrase!("call `debug.SetMaxStack` first")),
    ("has overflowed its stack", phrase!("run it in a thread with a larger `stack_size`")),
    ("stack level too deep", phrase!("set RUBY_THREAD_VM_STACK_SIZE=500000000")),
    ("Runtime error 202 at", ANY_STACK),
    ("stack overflow", ANY_STACK),
    ("stack-overflow", ANY_STACK),
];
const DOTNET_STACK: Phrase = phrase!("run it in a `new Thread(Solve, 512 << 20)`");
const ANY_STACK: Phrase = phrase!("turn it into a loop, and keep large arrays off the stack");

/// Other failures of a language's runtime, and what to do.
const OTHER_FAILURES: [(&str, Phrase); 3] = [
    (
        "java.lang.OutOfMemoryError",
        phrase!("Java's heap is full; use less memory, or start it with a larger `java -Xmx`"),
    ),
    (
        "JavaScript heap out of memory",
        phrase!("Node's heap is full; use less memory, or raise `node --max-old-space-size`"),
    ),
    ("Could not find or load main class", phrase!("the class with `main` must be named as its file is")),
];

/// The judgement of a run whose ending has the `verdict`.
pub(super) fn judge<'a>(verdict: Verdict, finished: &Finished, clues: impl FnOnce() -> &'a Clues) -> Judgement {
    let plain = Judgement::rejected(verdict, message!("the program {ending}", ending = finished.ending.describe()));
    match finished.ending {
        Ending::MemoryLimit(limit) if clues().starts_jvm => {
            // The rest is for the JVM's own code and tables.
            let heap = (limit / MIB * 3 / 4).saturating_sub(32).max(8);
            plain.suggesting(message!(
                "Java lets garbage pile up unless it is told of the limit, so start it with `java -Xmx{heap}m`",
                heap
            ))
        }
        _ if verdict == Verdict::Crashed => crash(finished, plain),
        _ => plain,
    }
}

fn crash(finished: &Finished, plain: Judgement) -> Judgement {
    let (said, tail) = (error_text(finished), finished.stderr_tail(SHOWN_STDERR_LINES));
    let lines: Vec<_> = tail.lines().collect();
    let advice = |table: &[(&str, Phrase)]| table.iter().find(|(sign, _)| said.contains(sign)).map(|row| row.1());
    let crashed = |cause| Judgement::rejected(Verdict::Crashed, Message::clauses([plain.message.clone(), cause]));
    let mut judgement = match (advice(&STACK_OVERFLOWS), exception_in(&said), lines.last()) {
        (Some(advice), ..) => crashed(message!("it had a stack overflow"))
            .suggesting(message!("if its recursion does end and is only deep, {advice}", advice)),
        (_, Some(exception), _) => {
            crashed(message!("it says: {error}", error = shorten(&escape(&exception), QUOTED_CHARS)))
        }
        (.., Some(last)) => crashed(message!("its stderr ends: {line}", line = last.trim())),
        _ => plain,
    };
    if let Some(advice) = advice(&OTHER_FAILURES) {
        judgement = judgement.suggesting(advice);
    }
    let excerpt =
        phrase!("the last {count} lines of stderr:\n  {lines}", count = lines.len(), lines = lines.join("\n  "));
    judgement.hint = (lines.len() > 1).then(excerpt);
    judgement
}

/// The program's stderr, and the end of its stdout, where Pascal and PHP report their errors.
pub(super) fn error_text(finished: &Finished) -> String {
    let stdout_end = &finished.stdout[finished.stdout.len().saturating_sub(1024)..];
    format!("{}\n{}", String::from_utf8_lossy(&finished.stderr), String::from_utf8_lossy(stdout_end))
}

/// The line that names the error, in the languages that print a backtrace or a note after it.
fn exception_in(said: &str) -> Option<String> {
    let lines: Vec<_> = said.lines().collect();
    let is_node = lines.iter().any(|line| line.starts_with("Node.js v"));
    lines.iter().enumerate().find_map(|(index, line)| {
        let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        if let Some((_, exception)) =
            line.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "))
        {
            Some(exception.to_owned())
        } else if let Some((_, place)) = line.strip_prefix("thread '").and_then(|rest| rest.split_once(" panicked at "))
        {
            Some(format!("{} ({})", lines.get(index + 1)?, place.trim_end_matches(':').rsplit(['/', '\\']).next()?))
        } else {
            let is_error = is_node && line.split(' ').next().is_some_and(|word| word.ends_with("Error:"));
            (is_error || starts(&["panic: ", "Unhandled exception. ", "Runtime error "])).then(|| (*line).to_owned())
        }
    })
}
