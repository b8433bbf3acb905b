//! How terry calls its managers.

use serde_json::Value;

use crate::base::text::quote;
use crate::base::{Judgement, Message, Verdict, message, phrase};
use crate::judges::protocol::{JudgeProtocol, JudgeReply, or_absent, read_share, scored};
use crate::program::Invocation;
use crate::task::protocol::{GeneratorProtocol, Listing, ValidatorProtocol};

pub(crate) static GENERATOR: GeneratorProtocol = GeneratorProtocol {
    name: "terry",
    listing: Listing::Numbered,
    seed_bits: 31,
    arguments: |_, seed| vec![seed.unwrap_or_default().to_string(), "0".to_owned()],
};

pub(crate) static VALIDATOR: ValidatorProtocol =
    ValidatorProtocol { name: "terry", arguments: |_| vec!["0".to_owned()], names_a_group: false, valid_code: 0 };

pub(crate) static JUDGE: JudgeProtocol = JudgeProtocol {
    name: "terry",
    invoke: |files| Invocation::with(vec![or_absent(files.input), files.output]),
    reads_stdin: false,
    group_words: &[],
    read: read_json,
};

fn read_json(&JudgeReply { code, stdout, .. }: &JudgeReply) -> Result<Judgement, String> {
    if code != 0 {
        return Err(format!("exited with code {code}"));
    }
    let reply: Value =
        serde_json::from_slice(stdout).map_err(|_| format!("printed {}, which is not JSON", quote(stdout)))?;
    let share = match &reply["score"] {
        Value::Number(score) => read_share(&score.to_string())?,
        _ => return Err("printed JSON with no number `score`".to_owned()),
    };
    let cases = |part: &str| reply[part]["cases"].as_array().map_or(&[][..], Vec::as_slice);
    let (read, judged) = (cases("validation"), cases("feedback"));
    let Some(first_lost) = judged.iter().position(|case| case["correct"] != true) else { return Ok(scored(share, "")) };
    let number = first_lost + 1;
    let cause = match read.get(first_lost).map(|case| (case["status"].as_str(), case["message"].as_str())) {
        Some((Some("missing"), _)) => message!("case {number} is missing", number),
        Some((Some("invalid"), why)) => {
            let why = why.map_or_else(phrase!("no reason given"), |why| Message::from(why.trim_end()));
            message!("case {number} cannot be read: {why}", number, why)
        }
        _ => match judged[first_lost]["message"].as_str() {
            Some(why) => message!("case {number} is wrong: {why}", number, why = why.trim_end()),
            None => message!("case {number} is wrong", number),
        },
    };
    let right = judged.iter().filter(|case| case["correct"] == true).count();
    let message = message!("{right} of {count} cases right; {cause}", right, count = judged.len(), cause);
    let is_unreadable = share.is_zero() && !read.is_empty() && read.iter().all(|case| case["status"] != "parsed");
    Ok(if is_unreadable { Judgement::rejected(Verdict::Malformed, message) } else { Judgement::scored(share, message) })
}
