//! `view`, as far as it can be seen without a browser.

use crate::support::Folder;

fn sample() -> Folder {
    let folder = Folder::new();
    folder.write("01.in", "3 8 3\nV>....#V\n#.....#.\n#.#.<##A\n");
    folder
}

#[test]
fn the_page_has_the_verdict_and_needs_no_other_file() {
    let folder = sample();
    folder.write("01.out", "X...X.#X\n#...X.#.\n#.#..##X\n");
    let result = folder.run("view guards 01.in 01.out --out page.html --json").exits(0).json();
    assert_eq!((&result["verdict"], &result["file"]), (&"wrong".into(), &"page.html".into()));
    let page = folder.read("page.html");
    assert!(page.contains("row 2, column 4") && page.contains("default-src 'none'"));
    assert!(!page.contains(" src=") && !page.contains(" href="));
}

#[test]
fn an_unreadable_output_is_quoted_as_text_beside_the_drawn_input() {
    let folder = sample();
    folder.write("stones.in", "1\n1 2\no.\n.o\n").write("01.out", "<img\n");
    folder.run("view stones stones.in 01.out --out page.html").exits(0).prints("malformed");
    let page = folder.read("page.html");
    assert!(page.contains("img</code> is not a number") && !page.contains("<img"));
}

#[test]
fn what_cannot_be_drawn_is_refused_and_nothing_is_overwritten() {
    let folder = sample();
    let input = folder.read("01.in");
    folder.run("view guards 01.in --out ./01.in").exits(2).says("would overwrite");
    assert_eq!(folder.read("01.in"), input);
    folder.run("view comet 01.in --out page.html").exits(2).says("comet has no drawing");
    folder.run("view stones 01.in --out page.html").exits(2).says("01.in: ");
    assert!(!folder.path("page.html").exists());
}

#[test]
fn an_organizers_picture_is_an_image_of_the_output_however_that_was_saved() {
    let folder = Folder::new();
    folder.copy_in("examples/tour", "").write("mine.out", "\u{FEFF}1 3\r\n2 4");
    folder.run("view tour sample.in mine.out --out round.svg").exits(0).prints("the value is 8");
    assert!(folder.read("round.svg").contains(r#"points="0,0 0,2 2,2 2,0""#));
    folder.run("view tour sample.in --out houses.svg").exits(0);
    assert!(folder.read("houses.svg").contains(r#"points="""#));

    folder.write("draw.py", "print('<svg><script>alert(1)</script></svg>')");
    folder.run("view tour sample.in mine.out --out round.html").exits(0);
    let page = folder.read("round.html");
    assert!(page.contains("src=\"data:image/svg+xml;base64,") && !page.contains("<script"), "{page}");
    folder.run("view tour sample.in --out round.svg").exits(0);
    assert!(folder.read("round.svg").starts_with("<svg xmlns="));
    folder.write("draw.py", "print('hello')").run("view tour sample.in --out round.svg").exits(2).says("`<svg>`");
}

#[test]
fn verify_tries_the_picture_with_an_output_and_with_none() {
    let folder = Folder::new();
    folder.copy_in("examples/tour", "").run("verify --seeds 2").exits(0).prints("picture");
    folder.write("draw.py", folder.read("draw.py").replace("print(", "assert tour\nprint("));
    folder.run("verify --seeds 2").exits(1).prints("with no output");
}

#[test]
fn a_sample_without_an_answer_shows_the_references_and_a_judge_that_needs_answers_is_not_public() {
    let folder = Folder::new();
    folder.copy_in("examples/tour", "").run("show tour").exits(0).prints("1 3 2 4");
    folder.write("tasks.toml", folder.read("tasks.toml").replace("needs_answer = false, ", ""));
    folder.run("show tour").exits(2).says("a judge that needs the answer cannot be public");
}
