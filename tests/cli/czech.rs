//! The commands in Czech.

use crate::support::{Folder, Ran};

fn with_variable(folder: &Folder, value: &str, line: &str) -> Ran {
    Ran::of(folder.command(line.split(' ')).env("ODJUDGE_LANG", value), b"")
}

fn comet(output: &str) -> Folder {
    let folder = Folder::new();
    folder.write("01.in", "3 5 1\n2 4\n1 5\n5 7\n").write("01.out", output);
    folder
}

#[test]
fn the_flag_outranks_the_variable_and_english_is_the_default() {
    let (folder, check) = (comet("2\n"), "check comet 01.in 01.out");
    let czech = folder.run(&format!("--lang cs {check}")).exits(1).prints("špatně: řádek 1, sloupec 1: 2 není");
    let czech = czech.prints("správně má být 1; přesně tohle by vyšlo, kdyby se ").stdout;
    let english = folder.run(check).exits(1).prints("wrong: line 1, column 1").stdout;
    assert_eq!(with_variable(&folder, "cs_CZ.UTF-8", check).stdout, czech);
    assert_eq!(with_variable(&folder, "cs", &format!("{check} --lang en")).stdout, english);
    assert_eq!(with_variable(&folder, "", check).stdout, english);
    with_variable(&folder, "xx", check).exits(2).says("'xx' for ODJUDGE_LANG").says("cs (Česky)");
    assert_eq!(folder.run(&format!("{check} --json --lang xx")).exits(2).says("'xx' for --lang").stdout, "");
}

#[test]
fn json_keeps_its_fields_and_verdicts() {
    let folder = comet("sedm\n");
    let result = folder.run("check comet 01.in 01.out --json --lang cs").exits(1).prints("`sedm` není číslo").json();
    assert_eq!(result["verdict"], "malformed");
    let error = folder.run("check comet 01.in 02.out --json --lang cs").exits(2).says("chyba: ").json();
    assert_eq!(error["error"], "nelze přečíst 02.out: takový soubor ani složka neexistuje");
}

#[test]
fn init_still_takes_a_programming_language_from_the_flag() {
    let folder = Folder::new();
    folder.run("init one --language cpp").exits(0);
    folder.run("init other --lang cs").exits(0);
    assert!(folder.read("one/tasks.toml").contains(".cpp") && folder.read("other/tasks.toml").contains(".py"));
}

#[test]
fn each_built_in_task_has_its_texts_in_czech() {
    let folder = Folder::new();
    let tasks = |language| folder.run(&format!("tasks --json --lang {language}")).exits(0).json()["tasks"].clone();
    for (english, czech) in tasks("en").as_array().unwrap().iter().zip(tasks("cs").as_array().unwrap()) {
        assert_ne!(english["title"], czech["title"]);
        let show = format!("show {} --lang cs", czech["id"].as_str().unwrap());
        assert_eq!(folder.run(&show).exits(0).prints("## Výstup").prints("- Podúloha 1").stderr, "");
        assert_eq!(folder.run(&format!("{show} --solution")).exits(0).stderr, "");
    }
}

#[test]
fn swapped_files_and_invalid_inputs_are_explained() {
    let folder = comet("1\n");
    let swapped = folder.run("check comet 01.out 01.in --lang cs").exits(2);
    swapped.says("soubor končí tam, kde má být perioda; soubory jsou zřejmě prohozené");
    folder.run_with_input("solve comet --lang cs", b"").exits(2).says("standardní vstup: soubor je prázdný");
    folder.run("validate comet 01.out --lang cs").exits(1).prints("neplatný vstup: 01.out: řádek 1");
}

#[test]
fn a_score_and_a_pupils_page_have_their_warnings() {
    let folder = Folder::new();
    folder.write("class/Anna/comet/01.out", folder.run("input comet 1").stdout).write("class/Anna/comet/x.out", "1");
    let warning = "comet/x.out vypadá jako výstup, ale nepatří k žádné podúloze; pojmenuj ho";
    let score = folder.run("score class/Anna --task comet --lang cs").exits(0).says(warning);
    score
        .prints("tohle je zřejmě samotný vstup")
        .prints("soubor comet/02.out chybí")
        .prints("Celkem: 0 b. z možných 8");

    folder.run("grade class --task comet --html pages --lang cs").exits(0).prints("1 varování");
    let pages = || Vec::from_iter(std::fs::read_dir(folder.path("pages")).unwrap().map(|page| page.unwrap().path()));
    let anna = pages().into_iter().find(|page| !page.ends_with("index.html")).unwrap();
    assert!(folder.read(&anna).contains(warning) && folder.read(&anna).contains("nečitelný výstup"));
    std::fs::rename(folder.path("class/Anna"), folder.path("class/Boris")).unwrap();
    folder.run("grade class --task comet --html pages").exits(0);
    assert!(!pages().contains(&anna));
}

#[test]
fn a_failing_program_is_explained() {
    let folder = Folder::new();
    folder.write("deep.py", "def f():\n    f()\nf()\n").write("zero.py", "print(0)\n").write("bad.cpp", "int main( {");
    let crash = folder.run("run comet --subtask 1 --lang cs -- python3 deep.py").exits(1).prints("pád programu");
    crash.prints("program skončil s kódem 1; přetekl mu zásobník; pokud jeho rekurze").prints("posledních 8 řádků");
    let stress = folder.run("stress comet --lang cs -- python3 zero.py").exits(1);
    stress.prints("Na tomto vstupu program selže.").prints("Jeho výstup").prints("správně má být");
    folder.run("run comet --lang cs -- bad.cpp").exits(2).says("nelze přeložit bad.cpp: překladač skončil s kódem 1");
}

#[test]
fn a_drawing_has_the_words_of_its_page_and_its_scripts() {
    let folder = Folder::new();
    folder.write("in", "1 3 1\n>..\n").write("out", "X..\n");
    folder.run("view guards in out --out page.html --lang cs").exits(0).prints("celkem 2 chybná políčka");
    let page = folder.read("page.html");
    for text in ["<html lang=\"cs\">", "Dozorci v bludišti", ">Přehrát<", "sloupci 1 bludiště", "{count} dozorců"]
    {
        assert!(page.contains(text), "{text}");
    }
}
