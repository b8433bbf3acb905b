//! What a contestant may be told of a verdict.

use crate::base::{Judgement, Verdict, message};

/// The judgement as it may be shown for a fixed input. It does not say where the output is wrong, since
/// the contestant gets the same input again and could find the answer piece by piece.
pub(crate) fn on_fixed_input(judgement: Judgement) -> Judgement {
    // A testlib checker calls an output unreadable only if all before that place was right.
    let has_compared = judgement.verdict == Verdict::Malformed && judgement.private.is_some();
    let verdict = if has_compared { Verdict::Wrong } else { judgement.verdict };
    let message = match verdict {
        _ if judgement.measure.is_some() => "".into(),
        Verdict::Accepted => "".into(),
        Verdict::Wrong | Verdict::Partial => message!("the place is not told, because this input never changes"),
        _ => return judgement,
    };
    Judgement { share: judgement.share, measure: judgement.measure, ..Judgement::rejected(verdict, message) }
}
