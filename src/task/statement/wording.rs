//! Whether a heading's words announce the solution, in English, Czech or Slovak.
//!
//! A heading with the word "solution" does, unless another word shows that it is about the contestant's own work or
//! belongs to the story. Doubt hides a section: the author notices a missing section, but not a leak.
//!
//! The lists are in lower case and without accents. `*` stands for any ending.

use crate::base::spelling::plain;

const SOLUTION: &str = "solution solutions editorial editorials spoiler spoilers writeup walkthrough \
    reseni resenim riesenie riesenia rieseni rieseniu riesenim rozbor rozbory vzorak vzoraky";
/// Words that make a solution the organizers' own, as in `Official solution`.
const OFFICIAL: &str = "official reference model intended author authors jury oficial* autorsk* vzorov* referencn*";
/// These mean the solution only after an [`OFFICIAL`] word, as in `Intended approach`.
const METHOD: &str = "approach algorithm answer idea implementation program code postup algoritmus implementac* kod";
const WHY: &str = "why proc preco";
/// Words that add nothing to a heading.
const FILLER: &str = "a the s of to it this is does problem task je se sa ulohy ulohu problemu";
/// Other whole headings that mean the solution, without their [`FILLER`] words.
const PHRASES: &str =
    "analysis,analyza,tutorial,approach,solving,write up,answer key,proof correctness,dukaz spravnosti";
/// The same, but any words may follow.
const OPENINGS: &str = "how solve,how solved,why works,why work,jak na,jak resit,jak vyresit,jak resi,proc funguje,\
    ako na,ako riesit,ako vyriesit,preco funguje";

/// Words of a statement's own sections, such as `Scoring your solution` or `Formát řešení`.
const STATEMENT: &str = "your own tve tveho tvych tvoje tvojho vase vaseho vasich vasho sve sveho svoje svojho \
    submi* upload* send sending handing deliver* odevzd* odovzd* odesl* odesil* odosl* odosiel* nahra* posil* poslat \
    scoring scored grading graded evaluat* judged judging assess* hodnoc* hodnot* bodovan* boduj* vyhodno* \
    testing tested checking checked checker verif* validat* validity kontrol* overen* overov* testovan* \
    running compiling spust* spoust* format* tvar podoba zapis* file files soubor* subor* \
    requirement* limit limits constraint* rules pozadav* poziadav* omezeni obmedzen* pravidl* \
    input output vstup vstupu vystup vystupu exist* neexist* unique* jednoznac* \
    template skeleton sablon* kostra deadline termin quality kvalit* concentration";
/// The same, but only before the word "solution": `Number of solutions`, `Saline solution`.
const STATEMENT_BEFORE: &str = "we you what if when co pokud kdyz ak ked no number counting multiple several many \
    pocet poctu vice viac zadne ziadne valid invalid feasible late pozdni prijiman* platn* neplatn* pripustn* \
    hand cost cena body check run write writing print printing saline salt sugar acid* aqueous chemical";
/// The same, but only after it: `Solution to the sample`, `Řešení rovnic`.
const STATEMENT_AFTER: &str = "sample samples count score size length ukazk* rovnic* nerovnic* soustav* sustav* remiz* \
    shod* sporu sporov koliz* konflikt* potizi";
/// What follows these words only says which solution it is, as in `Solution for small input`.
const PREPOSITIONS: &str =
    "for with without using by in on via from not pro pre s se so bez v ve vo na za pomoci pomocou";
/// Words that make a bold line a sentence, such as `A solution always exists`.
const SENTENCE: &str = "is are must may can will should has have get gets receive* always any all find \
    je jsou su neni musi muze moze ma nemusi bude dostan* ziska* vzdy libovoln* lubovoln* vypis* najd*";
/// A longer bold line that ends with a full stop is a sentence too.
const MAX_BOLD_WORDS: usize = 6;

/// How a text is set off. The less it looks like a heading, the clearer its words must be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Heading,
    Bold,
    /// A line of ordinary text, or the statement's title. Only words like `Official solution` count.
    Plain,
}

pub(super) fn announces_solution(text: &str, form: Form) -> bool {
    let text = plain(text).replace(" - ", "–");
    let lead = text.split([':', '(', '[', '–', '—']).map(words).find(|words| !words.is_empty()).unwrap_or_default();
    let is_long = lead.len() > MAX_BOLD_WORDS && text.trim_end().ends_with(['.', '!']);
    let is_sentence = (is_long || has_any(SENTENCE, &lead)) && !lead.first().is_some_and(|word| has(WHY, word));
    let mut clauses = text.split(|c| ":;,.()[]|/&–—".contains(c)).map(words);
    is_only_solution(&lead)
        || (form == Form::Heading || form == Form::Bold && !is_sentence)
            && clauses.any(|words| is_only_solution(&words) || has_opening(&words) || mentions_solution(&words))
}

/// Whether the words say "the solution" and nothing else.
fn is_only_solution(words: &[&str]) -> bool {
    let rest = essential(words);
    PHRASES.split(',').any(|phrase| phrase == rest.join(" "))
        || matches!(rest[..], [word] if has(SOLUTION, word) || has(METHOD, word) && has_any(OFFICIAL, words))
}

fn has_opening(words: &[&str]) -> bool {
    let start = essential(words).get(..2).map(|start| start.join(" ")).unwrap_or_default();
    OPENINGS.split(',').any(|opening| opening == start) && (has(WHY, words[0]) || !has_any(STATEMENT, words))
}

fn essential<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|word| !has(FILLER, word) && !has(OFFICIAL, word)).collect()
}

fn mentions_solution(words: &[&str]) -> bool {
    (0..words.len()).filter(|&at| has(SOLUTION, words[at])).any(|at| {
        // The Czech and Slovak "and" is spelt like the English article.
        let and = if words[at].starts_with(['r', 'v']) { "a" } else { "and" };
        let before = words[..at].rsplit(|word| *word == and).next().unwrap_or_default();
        let after = words[at + 1..].split(|word| *word == and || has(PREPOSITIONS, word)).next().unwrap_or_default();
        let is_certain = has_any(OFFICIAL, before) || has_any(WHY, before);
        let is_own_section = |words, side| has_any(STATEMENT, words) || has_any(side, words);
        !is_own_section(before, STATEMENT_BEFORE) && (is_certain || !is_own_section(after, STATEMENT_AFTER))
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.strip_suffix('*').map_or(known == word, |stem| word.starts_with(stem)))
}

fn has_any(list: &str, words: &[&str]) -> bool {
    words.iter().any(|word| has(list, word))
}
