//! What a contestant may be told of a verdict.

use crate::base::{Judgement, Verdict};

/// The judgement as it may be shown for a fixed input. Such an input comes again, so whatever is said
/// of the answers to it would give them away, piece by piece.
pub(crate) fn on_fixed_input(judgement: Judgement) -> Judgement {
    let message = match judgement.verdict {
        Verdict::Accepted => "",
        Verdict::Wrong | Verdict::Partial => "the place is not told, because this input never changes",
        _ => return judgement,
    };
    Judgement { share: judgement.share, ..Judgement::rejected(judgement.verdict, message) }
}
