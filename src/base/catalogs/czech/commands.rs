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
        "{task} has no drawing; `view` draws the built-in tasks {drawn}",
        &["úlohu {task} nelze nakreslit; `view` kreslí vestavěné úlohy {drawn}"],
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
    (
        "--tests may not be the set that was handed out, or was made again with another seed or generator",
        &["--tests možná není ta sada, která se rozdávala, nebo vznikla znovu s jiným seedem či generátorem"],
    ),
    (
        "they may be for a secret seed (--seed, --seed-file) or a stored set (--tests) or another \
             --generator-version, or the generator or its parameters may have changed",
        &["mohou patřit k tajnému seedu (--seed, --seed-file), k uložené sadě (--tests) nebo k jiné \
             --generator-version, případně se změnil generátor či jeho parametry"],
    ),
    (
        "the seed may be another, or the generator (--generator-version) or its parameters may have \
             changed since the inputs were handed out (--tests judges against the stored ones)",
        &["mohou patřit k jinému seedu, případně se od rozdání vstupů změnil generátor \
             (--generator-version) či jeho parametry (s --tests se hodnotí podle uložených vstupů)"],
    ),
    (
        "names may be spelled otherwise than in the roster, or everybody got the same inputs",
        &["jsou jména napsaná jinak než v seznamu řešitelů, případně dostali všichni stejné vstupy"],
    ),
    ("each contestant may have a set of their own", &["má každý řešitel vlastní sadu"]),
    (
        "each contestant may have inputs of their own ({personal_flag})",
        &["má každý řešitel vlastní vstupy ({personal_flag})"],
    ),
    (
        "nearly all outputs are wrong ({counts}); if they answer other inputs, {inputs}; or {people}",
        &["skoro všechny výstupy jsou špatně ({counts}); pokud odpovídají na jiné vstupy, {inputs}; anebo {people}"],
    ),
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
];
