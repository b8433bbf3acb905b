//! Adding people on the page, from a list as a teacher has it.

use super::client::{Client, Reply};
use super::contest::Contest;
use super::organizers::{send, slips, started};

/// Each row of a preview: whether it is ticked, and its name.
fn rows(preview: &Reply) -> Vec<(bool, &str)> {
    let rows = preview.body.split("class=\"person\"").skip(1).map(|row| row.split_once("value=\"").unwrap());
    rows.map(|(tick, rest)| (tick.contains(" checked>"), rest.split('"').next().unwrap())).collect()
}

fn confirm(browser: &Client, rows: &[(bool, &str)]) -> Reply {
    let mut fields = vec![("rows".to_owned(), rows.len().to_string()), ("once".to_owned(), "1".to_owned())];
    for (number, (is_ticked, name)) in rows.iter().enumerate() {
        fields.push((format!("name-{number}"), name.to_string()));
        fields.extend(is_ticked.then(|| (format!("add-{number}"), "on".to_owned())));
    }
    send(browser, "/admin/add", &Vec::from_iter(fields.iter().map(|(name, value)| (&**name, &**value))))
}

/// Pastes the list, and confirms its preview as it is.
pub fn add(browser: &Client, list: &str) -> Reply {
    confirm(browser, &rows(&send(browser, "/admin/people", &[("names", list)]).is(200)))
}

#[test]
fn only_the_name_is_taken_from_a_row() {
    let contest = Contest::plain();
    let (_server, _, olga) = started(&contest);
    for (pasted, meant) in [
        ("Třída\tPříjmení\tJméno\tE-mail\r\n3.A\tČerná\tEva\teva@example.org\r\n\t\t\r\n", "Eva Černá"),
        ("contestant;class\nJan Novák;3.A", "Jan Novák"),
        ("\u{FEFF}Jméno a příjmení\nOla Malá\u{200B}", "Ola Malá"),
        ("\"Novák, Petr\"\n", "Novák, Petr"),
        ("1\t3.A\tEva\tČerná\t1. 2. 2008\tBrno\teva@example.org", "Eva Černá"),
        ("Eva Černá\tBrno\t080201/1234\nJan Novák\tPraha\t080302/1234", "Eva Černá|Jan Novák"),
        ("eva@example.org;Černá, Eva;2008-02-01", "Černá, Eva"),
        ("Eva,Černá,eva@example.org,2/1/2008", "Eva Černá"),
        ("3. května 2008\tEva\tČerná", "Eva Černá"),
        ("1. Eva Černá <eva@example.org>\n2. Jan Novák 3. května 2008\njan@example.org", "Eva Černá|Jan Novák"),
        ("Eva Černá 1.2.2008\nTeam 7\np100", "Eva Černá|Team 7|p100"),
    ] {
        let preview = send(&olga, "/admin/people", &[("names", pasted)]).is(200);
        assert_eq!(Vec::from_iter(rows(&preview).iter().map(|row| row.1)).join("|"), meant, "{pasted}");
    }
    for (pasted, cause) in
        [("contestant;class\nA;B;C", "line 2"), ("a@example.org", "No name"), ("\"A\nB", "never closed")]
    {
        send(&olga, "/admin/people", &[("names", pasted)]).is(400).has(cause).has("</textarea>");
    }
    assert_eq!(contest.sql("SELECT name FROM people ORDER BY id"), ["Anna", "Olga"]);
}

#[test]
fn a_table_can_be_uploaded() {
    let contest = Contest::plain();
    let (_server, _, olga) = started(&contest);
    let key = olga.get("/").form_key();
    let upload =
        |file: &[u8]| olga.upload_as("3A", "/admin/people", &[("key", key.as_bytes()), ("names", b""), ("file", file)]);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row(0, 0, ["Eva", "Šťastná", "eva@example.org"]).unwrap();
    let legacy = encoding_rs::WINDOWS_1250.encode("Jméno;Příjmení;Narozen\r\nEva;Šťastná;1.2.2008\r\n").0.into_owned();
    let utf16 = "\u{FEFF}Eva\tŠťastná\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [workbook.save_to_buffer().unwrap(), legacy, utf16] {
        assert_eq!(rows(&upload(&file).is(200)), [(true, "Eva Šťastná")]);
    }
    upload(b"%PDF-1.7\n").is(400).has("a PDF document");
}

#[test]
fn a_namesake_is_asked_about() {
    let contest = Contest::plain();
    let (_server, _, olga) = started(&contest);
    let preview =
        || send(&olga, "/admin/people", &[("names", "Anna\nJan Novák\nJan Novák")]).has("Is this somebody else?");
    assert_eq!(rows(&preview()), [(false, "Anna (2)"), (true, "Jan Novák"), (true, "Jan Novák (2)")]);
    let refused = confirm(&olga, &[(true, "Anna"), (true, "Jan")]).is(400).has("make the two names differ");
    assert_eq!(rows(&refused), [(true, "Anna"), (true, "Jan")]);

    let chosen = [(true, "Anna B."), (true, "Jan Novák"), (true, "Jan Novák (2)")];
    let [first, again] = [(); 2].map(|()| slips(&olga.follow(confirm(&olga, &chosen)).body));
    assert!(first.len() == 3 && first == again);
    assert!(rows(&preview()).iter().all(|(is_ticked, _)| !is_ticked));
}
