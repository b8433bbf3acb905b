//! The promises of the series `games`, over many seeds and at the edges of the allowed sizes.

use super::code::Complete;
use crate::base::{Judgement, Params, Random, Scanner, Writer};
use crate::checkers::games_testing::{parse, text_of};
use crate::problems::{chocolate, cube, dice, pointing, polynomial, pot, sprouts, tokens, wolves};
use crate::solvers::Budget;

const SEEDS: u64 = 12;

fn read_limits<P: Complete>(table: toml::Value) -> Result<P::Limits, String> {
    let params = Params::new(table.try_into().unwrap(), P::PARAMS);
    params.and_then(|params| P::read_limits(&params)).map_err(|error| error.problem)
}

fn limits_from<P: Complete>(params: &str) -> Result<P::Limits, String> {
    read_limits::<P>(toml::from_str(&params.replace(", ", "\n")).unwrap())
}

fn default_limits<P: Complete>() -> [P::Limits; 3] {
    let config: toml::Table = toml::from_str(include_str!("../../tasks.toml")).unwrap();
    let task = config["task"].as_array().unwrap().iter().find(|task| task["id"].as_str() == Some(P::NAME)).unwrap();
    [0, 1, 2].map(|index| read_limits::<P>(task["subtask"][index]["params"].clone()).unwrap())
}

fn answer_text<P: Complete>(answer: &P::Answer) -> String {
    String::from_utf8(Writer::text_of(|writer| P::write_answer(answer, writer))).unwrap()
}

fn judge<P: Complete>(input: &P::Input, expected: &P::Answer, found: &P::Answer) -> Judgement {
    let output = answer_text::<P>(found);
    P::check(input, expected, &mut Scanner::new(output.as_bytes())).map_or_else(Into::into, |()| Judgement::accepted())
}

/// Returns the input and its answer.
fn assert_sound<P: Complete>(version: u32, words: &[&str], limits: &P::Limits, seed: u64) -> (P::Input, P::Answer) {
    let input = P::generate(version, limits, &mut Random::for_test(seed)).unwrap();
    assert!(parse::<P>(&text_of::<P>(&input)) == input, "seed {seed}");
    assert_eq!(P::check_limits(limits, &input), Ok(()), "seed {seed}");

    let expected = P::solve(&input).unwrap();
    assert!(judge::<P>(&input, &expected, &expected).is_accepted(), "seed {seed}");
    let text = answer_text::<P>(&expected);
    let cases = text.lines().count();
    for word in words {
        assert!(cases >= 30 && 4 * text.matches(word).count() >= cases, "seed {seed} has too few of {word}");
    }
    for wrong in P::KNOWN_WRONG {
        let judgement = judge::<P>(&input, &expected, &(wrong.solve)(&input, &mut Budget::full()).unwrap());
        assert!((wrong.expect)(limits).is_met_by(&judgement), "seed {seed}, {}: {judgement:?}", wrong.name);
    }
    (input, expected)
}

/// Each of `smallest`'s numbers is the least allowed. `lopsided` has sizes that no default has.
fn assert_promises<P: Complete>(words: &[&str], smallest: &str, lopsided: &[&str]) {
    for version in 1..=P::LATEST_VERSION {
        let [by_hand, by_brute_force, largest] = default_limits::<P>();
        assert_sound::<P>(version, words, &largest, 0);
        for limits in [&by_hand, &by_brute_force] {
            let (input, expected) = assert_sound::<P>(version, words, limits, SEEDS);
            let searched =
                P::brute_force(&input, &mut Budget::full()).expect("the brute force solves subtasks 1 and 2");
            assert!(judge::<P>(&input, &expected, &searched).is_accepted());
        }

        let custom = lopsided.iter().chain([&smallest]).map(|params| limits_from::<P>(params).unwrap());
        for limits in custom.chain([by_hand, by_brute_force]) {
            for seed in 0..SEEDS {
                assert_sound::<P>(version, words, &limits, seed);
            }
        }
    }
    for param in smallest.split(", ") {
        let (key, least) = param.split_once(" = ").unwrap();
        let too_small = smallest.replace(param, &format!("{key} = {}", least.parse::<i64>().unwrap() - 1));
        assert_eq!(limits_from::<P>(&too_small).err(), Some(format!("impossible value of `{key}`")));
    }
}

#[test]
fn tokens_keeps_its_promises() {
    let lopsided =
        ["cases = 31, total = 186, value = 9007199254740993", "cases = 30, length = 3, value = 9007199254740992"];
    assert_promises::<tokens::Tokens>(&["FIRST", "SECOND"], "cases = 30, length = 3, value = 2", &lopsided);
}

#[test]
fn pot_keeps_its_promises() {
    let lopsided = ["cases = 5, players = 2, goal = 100000, pot = 1", "cases = 5, players = 100, goal = 3, pot = 1e9"];
    assert_promises::<pot::Pot>(&[], "cases = 5, players = 2, goal = 3, pot = 1", &lopsided);
}

#[test]
fn pointing_keeps_its_promises() {
    let lopsided = ["cases = 5, total = 30, value = 10000", "cases = 5, length = 500, value = 3"];
    assert_promises::<pointing::Pointing>(&[], "cases = 5, length = 3, value = 3", &lopsided);
}

#[test]
fn chocolate_keeps_its_promises() {
    let lopsided = ["cases = 33, pieces = 2, side = 200", "cases = 30, pieces = 300, side = 3"];
    assert_promises::<chocolate::Chocolate>(&["FIRST", "SECOND"], "cases = 30, pieces = 2, side = 3", &lopsided);
}

#[test]
fn dice_keeps_its_promises() {
    let lopsided = ["cases = 30, dice = 3, faces = 101, value = 10", "cases = 30, dice = 100, faces = 4, value = 1e9"];
    let smallest = "cases = 30, dice = 3, faces = 3, value = 10";
    assert_promises::<dice::Dice>(&["MAKER", "CHOOSER"], smallest, &lopsided);
}

#[test]
fn cube_keeps_its_promises() {
    assert_promises::<cube::Cube>(&["PURSUER", "EVADER"], "cases = 30, dimension = 3", &[]);
}

#[test]
fn wolves_keeps_its_promises() {
    assert_promises::<wolves::Wolves>(&["WOLVES", "SHEEP"], "cases = 30, wolves = 2", &[]);
}

#[test]
fn sprouts_keeps_its_promises() {
    let lopsided = ["cases = 30, length = 3, value = 715827883", "cases = 30, total = 180, value = 4"];
    assert_promises::<sprouts::Sprouts>(&["FIRST", "SECOND"], "cases = 30, length = 3, value = 4", &lopsided);
}

#[test]
fn polynomial_keeps_its_promises() {
    let lopsided = ["cases = 30, degree = 20, bound = 1", "cases = 30, degree = 2, bound = 200"];
    assert_promises::<polynomial::Polynomial>(&["UNIQUE", "AMBIGUOUS"], "cases = 30, degree = 2, bound = 1", &lopsided);
}

#[test]
fn a_total_length_is_met_exactly() {
    for version in [1, 2] {
        let (input, _) = assert_sound::<tokens::Tokens>(version, &[], &default_limits::<tokens::Tokens>()[2], 1);
        assert_eq!(input.iter().map(Vec::len).sum::<usize>(), 100_000);
    }
}

#[test]
fn sizes_that_would_fill_the_memory_are_refused() {
    let refusal = limits_from::<dice::Dice>("cases = 30, dice = 5000, faces = 20000, value = 10").unwrap_err();
    assert!(refusal.contains("more than 50000000 numbers"));
    let refusal = limits_from::<tokens::Tokens>("cases = 30, length = 5, total = 500, value = 10").unwrap_err();
    assert!(refusal.contains("both `length` and `total`"));
}
