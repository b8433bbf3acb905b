//! Words that stand beside people's names and are no part of them. All are in lower case and without accents.

/// Of files and assignments, in English and Czech, and academic titles.
const COMMON_WORDS: &str = "all and assignment attempt by copy final fix fixed for from homework hw lab late main \
    master of out output outputs problem round series solution solutions submission task tasks test v version work \
    cviceni du finalni kolo kopie od odevzdani oprava pokus reseni serie ukol ukoly uloha ulohy verze vystup vystupy \
    bc dis ing mgr";
/// Junior and senior.
const SUFFIXES: &str = "jr sr junior senior ml st mladsi starsi i ii iii";

pub(super) fn is_common_word(word: &str) -> bool {
    COMMON_WORDS.split(' ').any(|common| common == word)
}

/// Whether a part of a name is a suffix, a single letter, or has a number, which is written in `<>`.
pub(super) fn tells_namesakes_apart(part: &str) -> bool {
    part.len() == 1 || part.contains('<') || SUFFIXES.split(' ').any(|suffix| suffix == part)
}
