use super::*;

fn says(tokens: &Tokens, expected: &str, output: &str) -> String {
    let judgement = Stock::Tokens(tokens.clone()).check(expected.as_bytes(), output.as_bytes());
    format!("{} {}", judgement.verdict, judgement.local_message()).trim_end().to_owned()
}

#[test]
fn line_breaks_spelling_and_case_count_by_default() {
    for (output, said) in [
        (" 7\t yes \n8\n\n\n", "accepted"),
        ("7 yes\n8", "accepted"),
        ("07 yes\n8\n", "wrong line 1, column 1: `07` is not right here; expected `7`"),
        ("7 YES\n8\n", "wrong line 1, column 3: `YES` is not right here; expected `yes`"),
        ("7 yes 8\n", "wrong line 1, column 7: `8` is not right here; expected the end of the line"),
        ("7\nyes\n8\n", "wrong line 1, column 2: the line ends too early; expected `yes`"),
        ("7 yes\n", "wrong line 1, column 6: the output ends too early; expected `8`"),
        ("7 yes\n8\n\n9\n", "wrong line 4, column 1: `9` is not right here; expected the end of the output"),
    ] {
        assert_eq!(says(&Tokens::default(), "7 yes\n8\n", output), said);
    }
    let lax = Tokens { ignore_newlines: true, ignore_case: true, ..Tokens::default() };
    assert_eq!(says(&lax, "7 yes\n8\n", "\n7\nYES 8"), "accepted");
}

#[test]
fn a_real_is_right_within_either_error() {
    let tolerance = Tolerance { absolute: 0.01, relative: 0.001, decimal_comma: true };
    let reals = Tokens { tolerance: Some(tolerance), ..Tokens::default() };
    for (expected, output, is_right) in [
        ("0", "-0.009", true),
        ("0", "0.011", false),
        ("1000", "1.0009e3", true),
        ("1000", "1001.1", false),
        ("0.5", "0,5", true),
        ("1,2", "1.2", false),
        ("1", "nan", false),
        ("1", "inf", false),
        ("inf", "1", false),
        ("area 1", "area 1.001", true),
    ] {
        assert_eq!(says(&reals, expected, output) == "accepted", is_right, "{output} for {expected}");
    }
}

#[test]
fn the_public_message_keeps_the_answer_back() {
    let judgement = Stock::Tokens(Tokens::default()).check(b"12345\n", b"6\n");
    assert_eq!(judgement.message.to_string(), "line 1, column 1: `6` is not right here");
}

#[test]
fn each_order_frees_only_what_it_names() {
    use Order::*;
    for (output, accepted_by) in [
        ("a  b \n\nc d\na b", &[Fixed, Lines, Words, LinesWords, Tokens][..]),
        (" a b\nc d\na b\n", &[Lines, Words, LinesWords, Tokens]),
        ("c d\na b\na b\n", &[Lines, LinesWords, Tokens]),
        ("b a\nd c\na b\n", &[Words, LinesWords, Tokens]),
        ("d c\nb a\na b\n", &[LinesWords, Tokens]),
        ("a c a\nb d b\n", &[Tokens]),
        ("a b\nc d\nc d\n", &[]),
        ("a b\nc d\n", &[]),
        ("a b\nc d\na b\na b\n", &[]),
        ("A b\nc d\na b\n", &[]),
    ] {
        for order in [Fixed, Lines, Words, LinesWords, Tokens] {
            let shuffle = Stock::Shuffle(Shuffle { order, ignore_case: false });
            let judgement = shuffle.check(b"a b\nc d\na b\n", output.as_bytes());
            assert_eq!(judgement.is_accepted(), accepted_by.contains(&order), "{order:?} on {output:?}");
        }
    }
}

#[test]
fn the_line_without_a_partner_is_named() {
    let shuffle = Stock::Shuffle(Shuffle { order: Order::Lines, ignore_case: true });
    let judgement = shuffle.check(b"a 1\nb 2\n", b"B 2\na 3\n");
    assert_eq!(judgement.local_message(), "line 2, column 1: `a 3` is not right here; expected `a 1`");
}
