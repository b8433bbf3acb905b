//! The commands, in Czech.

use crate::base::catalogs::catalog::Entry;

pub(super) const ENTRIES: &[Entry] = &[
    // The commands
    (
        "out of memory; try fewer --jobs, smaller files, or a machine with more memory",
        &["došla paměť; zkus menší --jobs, menší soubory nebo počítač s větší pamětí"],
    ),
    ("only one of the files can be standard input", &["standardním vstupem může být jen jeden ze souborů"]),
    (
        "using the public practice seed, because the secret {name} is missing",
        &["používá se veřejný cvičný seed, protože tajný soubor {name} chybí"],
    ),
    (
        "using the public practice seed; give your own with --seed, --seed-file or ODJUDGE_SEED",
        &["používá se veřejný cvičný seed; vlastní zadáš pomocí --seed, --seed-file nebo ODJUDGE_SEED"],
    ),
    ("`{name}` has a test set but handed nothing in", &["`{name}` má testovací sadu, ale nemá nic odevzdáno"]),
    ("judge error: {cause}", &["chyba vyhodnocení: {cause}"]),
    ("the inputs were those of the public practice seed", &["použily se vstupy z veřejného cvičného seedu"]),
    ("Note", &["Poznámka"]),
    ("{id} has no input {test}; that subtask has {names}", &["úloha {id} nemá vstup {test}; tato podúloha má {names}"]),
    ("note", &["poznámka"]),
    ("warning", &["varování"]),
    ("error", &["chyba"]),
    ("The inputs were those of the public practice seed.", &["Použily se vstupy z veřejného cvičného seedu."]),
    ("running", &["spouštění"]),
    (
        "the program has full points, but sample {id}, which carries none, is `{verdict}`",
        &["program má plný počet bodů, ale nebodovaná ukázka {id} má výsledek „{verdict}“"],
    ),
    ("cannot read {name}", &["nelze přečíst {name}"]),
    ("scoring", &["bodování"]),
    (
        "{task} has no written solution; the key `editorial` of tasks.toml names one",
        &["úloha {task} nemá sepsané řešení; zadává se klíčem `editorial` v tasks.toml"],
    ),
    ("the task's solution exists in one language only", &["řešení úlohy existuje jen v jednom jazyce"]),
    ("the task's statement exists in one language only", &["zadání úlohy existuje jen v jednom jazyce"]),
    ("trying", &["zkoušení"]),
    (
        "shrinking a failure: {bytes} byte (Ctrl-C takes it as it is)",
        &["zmenšuje se vstup, na kterém program selhal: {bytes} B (Ctrl-C ho vezme tak, jak je)"],
    ),
    ("the input is saved in {name}", &["vstup je uložený v souboru {name}"]),
    ("Series", &["Série"]),
    ("Deadline {deadline}; late outputs until {late}", &["Termín {deadline}; pozdní odevzdání do {late}"]),
    ("Deadline {deadline}", &["Termín {deadline}"]),
    ("Late share", &["Podíl po termínu"]),
    ("Code", &["Kód"]),
    ("Title", &["Název"]),
    ("valid", &["platný vstup"]),
    ("invalid", &["neplatný vstup"]),
    ("--out takes the name of a file, such as view.html", &["za --out patří název souboru, například view.html"]),
    (
        "the page would overwrite {name}; give --out another name, such as view.html",
        &["stránka by přepsala {name}; zadej za --out jiný název, například view.html"],
    ),
    ("{one} and {other}", &["{one} a {other}"]),
    (
        "{task} has no drawing; `view` draws a task with a `picture`, and the built-in tasks {drawn}",
        &["úlohu {task} nelze nakreslit; `view` kreslí úlohy s klíčem `picture` a vestavěné úlohy {drawn}"],
    ),
    ("Wrote {name}; open it in a browser.", &["Stránka je v souboru {name}; otevři ji v prohlížeči."]),
    (
        "`{series}` is a series; name one of its tasks: {ids}",
        &["`{series}` je série; vyber jednu z jejích úloh: {ids}"],
    ),
    ("there is no task `{name}`; did you mean `{meant}`?", &["úloha `{name}` neexistuje; nemá to být `{meant}`?"]),
    ("there is no task `{name}`; the tasks are {ids}", &["úloha `{name}` neexistuje; na výběr jsou {ids}"]),
    ("{task} has no subtask {id}; it has {ids}", &["úloha {task} nemá podúlohu {id}; má {ids}"]),
    ("it is a folder, not a file", &["je to složka, ne soubor"]),
    (
        "it is larger than the limit of {most} MiB (--max-file-size)",
        &["soubor je větší než limit {most} MiB (--max-file-size)"],
    ),
    ("standard input", &["standardní vstup"]),
    ("cannot write {name}", &["nelze zapsat {name}"]),
    // Mixed-up files and inputs
    ("the test set cannot be used", &["testovací sadu nelze použít"]),
    ("{name} no longer matches the manifest", &["{name} už neodpovídá manifestu"]),
    (
        "{cause} (its line ends or encoding were changed, as git may do on Windows)",
        &["{cause} (změnily se jeho konce řádků nebo kódování, což může na Windows udělat git)"],
    ),
    (
        "the test set is damaged: {cause}; restore it or generate again",
        &["testovací sada je poškozená: {cause}; obnov ji, nebo ji vygeneruj znovu"],
    ),
    ("there is no test set in {folder}: it is not a folder", &["v {folder} není testovací sada: není to složka"]),
    (
        "there is no test set in {folder}: it has no manifest.toml; `odjudge generate` writes one",
        &["v {folder} není testovací sada: chybí tam manifest.toml, který vytváří `odjudge generate`"],
    ),
    (
        "each contestant has a test set of their own; say whose with --contestant",
        &["každý řešitel má vlastní testovací sadu; zadej jméno pomocí --contestant"],
    ),
    ("are the output and --answer swapped?", &["nejsou výstup a --answer prohozené?"]),
    ("the expected output {name}", &["vzorový výstup {name}"]),
    (
        "--answer names the input itself, and takes the expected output",
        &["za --answer je samotný vstup, ale patří tam vzorový výstup"],
    ),
    (
        "but {output} is right, so are it and --answer {answer} swapped?",
        &["{output} je ale správně; není prohozený s --answer {answer}?"],
    ),
    (
        "the files seem to be swapped: {name} reads as an input, and the input comes first",
        &["soubory jsou zřejmě prohozené: {name} vypadá jako vstup, a ten se zadává první"],
    ),
    ("{part} of {whole}", &["{part} z celkem {whole}"]),
    ("{count} for {input}", &["{count} u {input}"]),
    ("{id} is not among the tasks being scored", &["{id} nepatří mezi hodnocené úlohy"]),
    ("{id} has no input {test}", &["úloha {id} nemá vstup {test}"]),
    (
        "this is the answer to subtask {id}; are the files mixed up?",
        &["tohle je odpověď na podúlohu {id}; nejsou soubory prohozené?"],
    ),
    (
        "this is the answer to {input}; are the files mixed up?",
        &["tohle je odpověď na {input}; nejsou soubory prohozené?"],
    ),
    (
        "the contest's secret {name} is missing; restore it from your copy, or give the seed with --seed-file",
        &["chybí tajný seed soutěže {name}; obnov ho ze své kopie, nebo ho zadej pomocí --seed-file"],
    ),
    ("choose those with {flags}", &["vybereš je pomocí {flags}"]),
    ("judging against the test set in {tests}", &["hodnotí se podle testovací sady ve složce {tests}"]),
    ("leave out {flag}", &["vynech {flag}"]),
    (
        "nearly all outputs are wrong ({counts}); if they answer other inputs, {cause}",
        &["skoro všechny výstupy jsou špatně ({counts}); pokud patří k jiným vstupům, {cause}"],
    ),
    (
        "nothing was scored, because the outputs for {task} answer other inputs ({inputs}); {cure}. To go on all the same, add --keep-inputs",
        &[
            "nic se nehodnotilo, protože výstupy úlohy {task} patří k jiným vstupům ({inputs}); {cure}. Chceš-li přesto pokračovat, přidej --keep-inputs",
        ],
    ),
    ("personal ones", &["osobní vstupy"]),
    ("shared ones", &["společné vstupy"]),
    (
        "store those with `odjudge generate --out DIR`, and choose them with --tests DIR",
        &["ulož je příkazem `odjudge generate --out DIR` a vyber je pomocí --tests DIR"],
    ),
    (
        "the seed may be another, or the generator may have changed since the inputs were handed out",
        &["seed může být jiný nebo se od rozdání vstupů změnil generátor"],
    ),
    (
        "the test set may not be the one that was handed out (--tests)",
        &["testovací sada možná není ta, která se rozdala (--tests)"],
    ),
    (
        "they may be for a secret seed (--seed, --seed-file) or a stored set (--tests)",
        &["možná patří k tajnému seedu (--seed, --seed-file) nebo k uložené sadě (--tests)"],
    ),
    ("{kind} from the public practice seed", &["{kind} z veřejného cvičného seedu"]),
    ("{kind} in {folder}", &["{kind} ve složce {folder}"]),
    ("{kind}, of generator version {version}", &["{kind}, verze generátoru {version}"]),
    (
        "{missing}; or choose the stored set with --tests {tests}",
        &["{missing}; případně vyber uloženou sadu pomocí --tests {tests}"],
    ),
    (
        "{name} is read by this command, so it is not replaced; choose another name",
        &["soubor {name} tento příkaz čte, a proto ho nepřepíše; zvol jiný název"],
    ),
    (
        "{name} was not written by odjudge, or was edited since, so it is not replaced; remove it or choose another name",
        &[
            "soubor {name} nevytvořil odjudge nebo ho někdo upravil, a proto se nepřepíše; smaž ho, nebo zvol jiný název",
        ],
    ),
];
