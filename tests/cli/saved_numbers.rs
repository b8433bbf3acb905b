//! Answers made of numbers, as people save them.

use crate::support::Folder;

const PLANES: &str = "2\n4\n3 1 5 2\n6 4 1 5\n2\n5 1\n4 4\n";
const COMET: &str = "3 5 1\n2 4\n1 5\n5 7\n";

/// The verdict and the message.
fn check(task: &str, input: &str, output: &[u8]) -> (String, String) {
    let ran = Folder::new().write("in", input).run_with_input(&format!("check {task} in - --json"), output);
    let [verdict, message] = ["verdict", "message"].map(|field| ran.json()[field].as_str().unwrap().to_owned());
    ran.exits(i32::from(verdict != "accepted"));
    (verdict, message)
}

#[test]
fn no_editor_costs_points() {
    for output in [
        &b"\xEF\xBB\xBF4\n0\n"[..],
        b"\xFF\xFE4\0\r\0\n\x000\0\r\0\n\0",
        b"4\r\n0\r\n",
        b"4\n0",
        b"\n 4 \t\n\n0\n\n",
        b"4 0",
        b"4\xC2\xA00",
        b"4\xA00",
        b"4\n0\n\x1A",
        b"+4\n00\n",
        b"04\n-0\n",
    ] {
        assert_eq!(check("planes", PLANES, output).0, "accepted", "{}", output.escape_ascii());
    }
}

#[test]
fn an_unreadable_answer_is_malformed_with_its_cause() {
    let million_digits = "4".repeat(1_000_000);
    for (output, cause) in [
        (&b""[..], "the file is empty"),
        (b"-", "`-` is not a number"),
        (b"4", "ends after 1 of 2 answers"),
        (b"4\n0\ndone", "line 3, column 1: extra `done`"),
        (b"Result: 4", "line 1, column 1: `Result:` is not a number"),
        (b"4.0\n0", "an integer is expected"),
        (b"4e0\n0", "an integer is expected"),
        (b"0x4\n0", "an integer is expected"),
        (b"1000000011\n0", "not reduced modulo 10⁹ + 7"),
        (b"4\n-1000000007", "not reduced modulo 10⁹ + 7"),
        (b"18446744073709551620\n0", "too large"),
        (b"4\x1A0", "line 1, column 2: the control byte 0x1A"),
        (b"4\n0\x000", "line 2, column 2: the control byte 0x00"),
        (b"\xFF\xFE4\0\n\x000", "half a character"),
        (b"4\0\r\0\n\x000\0\r\0\n\0", "UTF-16 with no byte-order mark"),
        (million_digits.as_bytes(), "4444…` is too large"),
        (b"nan\n0", "`nan`"),
        (PLANES.as_bytes(), "the input itself"),
        (b"{\\rtf1\\ansi 4\\par 0}", "an RTF document"),
        (b"5\nx", "case 2, line 2, column 1"),
    ] {
        let (verdict, message) = check("planes", PLANES, output);
        assert_eq!(verdict, "malformed", "{message}");
        assert!(message.contains(cause) && message.chars().count() <= 300, "no {cause:?} in {message:?}");
    }
}

#[test]
fn a_wrong_number_is_shown_with_its_place_and_the_right_one() {
    let wrong = |message: &str| ("wrong".to_owned(), message.to_owned());
    let second_case = "case 2, line 2, column 1: 1 is not the right answer; expected 0";
    assert_eq!(check("planes", PLANES, b"4\n1\n"), wrong(second_case));
    assert_eq!(check("comet", COMET, b"7\n"), wrong("line 1, column 1: 7 is not the right answer; expected 1"));
    assert_eq!(check("comet", COMET, b"+01\r\n").0, "accepted");
    assert_eq!(check("comet", COMET, b"1 1").0, "malformed");
}

#[test]
fn an_input_saved_on_windows_is_solved() {
    let utf16 = "\u{FEFF}3 5 1\r\n2 4\r\n1 5\r\n5 7\r\n\x1A".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(Folder::new().run_with_input("solve comet", &Vec::from_iter(utf16)).exits(0).stdout, "1\n");
}
