use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::Random;
use crate::base::random::seeded_cases;

const ODD_TOKENS: [&[u8]; 20] = [
    b"+4",
    b"-0",
    b"-",
    b"--1",
    b"1-",
    b"4.0",
    b"/",
    b"1:",
    b"1\x002",
    b"1\x1A",
    b"1\x082",
    b"1\x0E2",
    b"1\xB02",
    b"1\xC2\xA02",
    b"9223372036854775807",
    b"9223372036854775808",
    b"-9223372036854775808",
    b"9999999999999999999",
    b"18446744073709551620",
    b"0000000000000000000000000000000000000007",
];
const RANGES: [RangeInclusive<i64>; 5] = [i64::MIN..=i64::MAX, 0..=i64::MAX, 1..=1_000_000_000, -99..=99, -9..=-1];

/// Numbers of up to `max_digits`; about one token in `odd_one_in` is negative or odd.
fn random_text(tokens: usize, max_digits: usize, odd_one_in: u64, random: &mut Random) -> Vec<u8> {
    let spacings: [&[u8]; 6] = [b" ", b" ", b"\n", b"\r\n", b" \t\x0B\x0C", &[b' '; 70]];
    let spacings = &spacings[..random.size(1..=spacings.len())];
    let mut text = Vec::new();
    for _ in 0..tokens {
        let is_odd = random.chance(1, odd_one_in);
        if is_odd && random.chance(1, 2) {
            text.extend(random.pick(&ODD_TOKENS));
        } else {
            text.extend(is_odd.then_some(b'-'));
            text.extend((0..random.size(1..=max_digits)).map(|_| b'0' + random.below(10) as u8));
        }
        text.extend(random.pick(spacings));
    }
    text.truncate(text.len() - random.index(2));
    text
}

fn state(scanner: &Scanner) -> (usize, usize) {
    (scanner.token_start, scanner.offset)
}

fn any_token() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![4 => "-?[0-9]{1,26}".prop_map(String::into_bytes), 1 => select(&ODD_TOKENS[..]).prop_map(Vec::from)]
}

fn any_space() -> impl Strategy<Value = Vec<u8>> {
    "( |\n|\r\n|\t|\x0B|\x0C| {70})".prop_map(String::into_bytes)
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn the_fast_integer_equals_the_plain_one_in_value_error_and_place(
        parts in vec((any_token(), any_space(), select(&RANGES[..])), 0..20),
    ) {
        let text: Vec<u8> = parts.iter().flat_map(|(token, space, _)| [&token[..], space].concat()).collect();
        let mut scanner = Scanner::new(&text);
        for range in parts.into_iter().map(|(.., range)| range).chain([0..=9]) {
            let mut plain = scanner.clone();
            prop_assert_eq!(scanner.int(phrase!("it"), range.clone()), plain.any_int(&phrase!("it"), range));
            prop_assert_eq!(state(&scanner), state(&plain));
        }
    }

    #[test]
    fn numbers_are_parsed_as_the_standard_library_does(
        token in "[-+]{0,2}[0-9]{0,38}([.,][0-9]{0,9})?(e-?[0-9]{1,3}|[x_č])?",
    ) {
        prop_assert_eq!(parse_int(token.as_bytes()), token.parse().ok());
        prop_assert_eq!(parse_real(token.as_bytes()), token.replace(',', ".").parse().ok());
    }

    #[test]
    fn any_spacing_gives_the_same_tokens(
        parts in vec(("[!-~čà€]{1,9}", "[ \t\r\n\u{A0}\u{2003}\u{202F}]{1,3}"), 0..9),
    ) {
        let text: String = parts.iter().flat_map(|(token, space)| [token.as_str(), space]).collect();
        let mut scanner = Scanner::new(text.as_bytes());
        for (token, _) in &parts {
            prop_assert_eq!(scanner.token(phrase!("it")), Ok(token.as_bytes()));
        }
        prop_assert!(scanner.at_end());
    }
}

#[test]
fn a_batch_equals_the_plain_integers_or_moves_nowhere() {
    let mut random = Random::for_test(1);
    let (mut filled, mut declined) = (0, 0);
    for _ in 0..600 {
        let (max_digits, odd_one_in) = (random.pick(&[1, 2, 9, 18, 19]), random.pick(&[30, 1000]));
        let text = random_text(1200, max_digits, odd_one_in, &mut random);
        let range = RANGES[random.index(RANGES.len())].clone();
        let mut scanner = Scanner::new(&text);
        while !scanner.clone().at_end() {
            let longest = random.pick(&[20, BATCH + 20]);
            let (mut values, mut plain) = (vec![0; random.size(0..=longest)], scanner.clone());
            if scanner.try_ints(&mut values, range.clone()) {
                let expected: Result<Vec<_>, _> =
                    values.iter().map(|_| plain.any_int(&phrase!("it"), range.clone())).collect();
                assert_eq!(Ok(values), expected);
                assert_eq!(state(&scanner), state(&plain));
                filled += 1;
            } else {
                assert_eq!(state(&scanner), state(&plain));
                // To any byte, as another reader's `advance` may.
                scanner.advance(random.size(1..=200).min(scanner.rest().len()));
                declined += 1;
            }
        }
    }
    assert!(filled > 1000 && declined > 1000, "{filled} {declined}");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_vector_path_takes_a_whole_batch_of_plain_numbers() {
    let text = random_text(2 * BATCH, 18, u64::MAX, &mut Random::for_test(2));
    let start = 32 + text[32..].iter().position(u8::is_ascii_whitespace).unwrap();
    let (count, _) = avx2::read(&text, start, &(0..=i64::MAX), &mut [0; BATCH]);
    assert_eq!(count, if is_x86_feature_detected!("avx2") { BATCH } else { 0 });
}

#[test]
fn reals_are_read_in_every_usual_spelling() {
    let mut scanner = Scanner::new(b"-0.0 .5 1e-3 37,119342 +4");
    assert_eq!([(); 5].map(|()| scanner.real(phrase!("it")).unwrap()), [0.0, 0.5, 0.001, 37.119342, 4.0]);
    for text in ["nan", "inf", "1e999"] {
        let error = Scanner::new(text.as_bytes()).real(phrase!("an amount")).unwrap_err().to_string();
        assert_eq!(error, format!("line 1, column 1: `{text}` is not a finite number; an amount is expected"));
    }
}
