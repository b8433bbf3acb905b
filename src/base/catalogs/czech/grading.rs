//! Submissions, scores and results, in Czech.

use crate::base::catalogs::catalog::Entry;

pub(super) const ENTRIES: &[Entry] = &[
    // Submissions. A reason follows a file's name
    (
        "is a link in an archive, and is not followed; pack the file itself",
        &["je odkaz uvnitř archivu, a proto se nečte; zabal přímo soubor"],
    ),
    ("a zip", &["zip"]),
    ("a tar archive", &["archiv tar"]),
    (
        "is damaged or not {kind} ({cause}); pack the files again as a zip",
        &["je poškozený, nebo to není {kind} ({cause}); zabal soubory znovu do zipu"],
    ),
    (
        "seems to be {kind}, not a zip or a tar archive; unpack it, or pack the files as a zip",
        &["je zřejmě {kind}, ne archiv zip ani tar; rozbal ho, nebo soubory zabal do zipu"],
    ),
    (
        "is not a zip or a tar archive; unpack it, or pack the files as a zip",
        &["není archiv zip ani tar; rozbal ho, nebo soubory zabal do zipu"],
    ),
    ("the zip is damaged: the file's size is not the stated one", &["zip je poškozený: soubor nemá uvedenou velikost"]),
    (
        "the zip holds two different files of this name; keep one",
        &["zip obsahuje dva různé soubory s tímto názvem; nech jen jeden"],
    ),
    ("the zip has a password; make one without", &["zip je chráněný heslem; vytvoř ho bez hesla"]),
    ("cannot be read at {name}: {cause}", &["nelze přečíst v místě {name}: {cause}"]),
    ("cannot be read: {cause}", &["nelze přečíst: {cause}"]),
    (
        "is a link that leaves the submission or leads nowhere, and is not followed",
        &["je odkaz, který vede mimo odevzdané soubory nebo nikam, a proto se nečte"],
    ),
    (
        "is one more link to a folder that is read already, and is not followed",
        &["je další odkaz na už přečtenou složku, a proto se nečte"],
    ),
    ("is not a regular file, and is not read", &["není obyčejný soubor, a proto se nečte"]),
    ("if it is one, name it {name}", &["pokud to výstup je, pojmenuj ho {name}"]),
    ("name it by its subtask, like {task}/01.out", &["pojmenuj ho podle podúlohy, například {task}/01.out"]),
    ("it must be plain text; {advice}", &["musí to být prostý text; {advice}"]),
    (
        "name it by its task and subtask, like TASK/01.out",
        &["pojmenuj ho podle úlohy a podúlohy, ve tvaru ÚLOHA/01.out"],
    ),
    ("should its folder be named `{meant}`?", &["nemá se jeho složka jmenovat `{meant}`?"]),
    (
        "put it in a folder named after its task, or name one task with --task",
        &["dej ho do složky pojmenované po úloze, nebo zadej jednu úlohu pomocí --task"],
    ),
    (
        "reaches the limit of {most} entries (--max-zip-entries)",
        &["dosahuje limitu {most} položek (--max-zip-entries)"],
    ),
    (
        "unpacks to more than the limit of {most} MiB (--max-zip-size)",
        &["po rozbalení přesahuje limit {most} MiB (--max-zip-size)"],
    ),
    (
        "{passed}, which a submission's archives share",
        &["{passed}, který platí pro všechny odevzdané archivy dohromady"],
    ),
    (
        "has folders {depth} levels deep, which is the limit (--max-depth)",
        &["má složky vnořené do hloubky {depth}, což je limit (--max-depth)"],
    ),
    ("{name} {reason} (the same goes for {others})", &["{name} {reason} (totéž platí pro {others})"]),
    ("{cause} (the versions are {names})", &["{cause} (jeho verze jsou {names})"]),
    (
        "two different files are for this subtask, {first} and {second}; keep one",
        &["k této podúloze patří dva různé soubory, {first} a {second}; nech jen jeden"],
    ),
    ("is passed over for a later version", &["se nehodnotí, protože přednost má novější verze"]),
    ("is passed over for {other}", &["se nehodnotí, protože přednost má {other}"]),
    ("there is no file {name}", &["soubor {name} chybí"]),
    ("is not judged: {why}", &["se nehodnotí: {why}"]),
    (
        "is taken for a test set's answer and is not judged; an output's name ends with .out",
        &["se považuje za vzorovou odpověď z testovací sady a nehodnotí se; název výstupu končí na .out"],
    ),
    (
        "no output was found; outputs are named like TASK/01.out",
        &["nenašel se žádný výstup; výstupy se pojmenovávají ve tvaru ÚLOHA/01.out"],
    ),
    ("outputs are named like TASK/01.out", &["výstupy se pojmenovávají ve tvaru ÚLOHA/01.out"]),
    (
        "does not say which subtask it answers; {advice}, or judge it with `odjudge check TASK INPUT OUTPUT`",
        &["nemá v názvu, ke které podúloze patří; {advice}, nebo ho vyhodnoť příkazem `odjudge check ÚLOHA \
             VSTUP VÝSTUP`"],
    ),
    (
        "is hidden, and is not judged; take the dot from the start of the name",
        &["je skrytý, a proto se nehodnotí; odstraň tečku ze začátku názvu"],
    ),
    (
        "is not opened: it lies inside {most} archives, which is the limit; unpack it",
        &["se neotevírá: leží uvnitř {most} archivů, což je limit; rozbal ho"],
    ),
    (
        "is not judged: its name is in an old code page, not UTF-8; name it without accents, like TASK/01.out",
        &["se nehodnotí: jeho název je ve starém kódování, ne v UTF-8; pojmenuj ho bez diakritiky, ve tvaru \
             ÚLOHA/01.out"],
    ),
    (
        "looks like an output but fits no subtask; {advice}",
        &["vypadá jako výstup, ale nepatří k žádné podúloze; {advice}"],
    ),
    ("may be an output but is not judged; {advice}", &["může být výstup, ale nehodnotí se; {advice}"]),
    // A class's results
    ("{name} is hidden, and is not graded", &["{name} má skrytý název, a proto se nehodnotí"]),
    ("{name} is neither a folder nor a zip, and is not graded", &["{name} není složka ani zip, a proto se nehodnotí"]),
    (
        "the name is not in UTF-8, so it matches no roster or times file; rename it",
        &["jméno není v UTF-8, takže ho nelze najít v seznamu řešitelů ani v souboru s časy; je potřeba ho změnit"],
    ),
    (
        "{folders} folders whose names differ only in spacing or in how accents are stored are graded as \
             one person; if they are different people's, rename one",
        &["složky, jejichž názvy se liší jen mezerami nebo uložením diakritiky (celkem {folders}), se \
             hodnotí jako jeden řešitel; patří-li různým lidem, je potřeba jednu přejmenovat"],
    ),
    (
        "outputs from {count} places, such as {first} and {second}, are graded as one person's; if this \
             is the whole class, unpack it and grade the folder that holds the contestants",
        &[
            "výstupy ze {count} míst, například {first} a {second}, se hodnotí jako práce jednoho řešitele; \
             je-li to celá třída, je potřeba ji rozbalit a hodnotit složku s řešiteli",
            "výstupy ze {count} míst, například {first} a {second}, se hodnotí jako práce jednoho řešitele; \
             je-li to celá třída, je potřeba ji rozbalit a hodnotit složku s řešiteli",
            "výstupy z {count} míst, například {first} a {second}, se hodnotí jako práce jednoho řešitele; \
             je-li to celá třída, je potřeba ji rozbalit a hodnotit složku s řešiteli",
        ],
    ),
    (
        "not in the times file, so counted as on time (is it `{meant}` there?)",
        &["chybí v souboru s časy, takže se odevzdání počítá jako včasné (není tam jako `{meant}`?)"],
    ),
    (
        "not in the times file, so counted as on time",
        &["chybí v souboru s časy, takže se odevzdání počítá jako včasné"],
    ),
    (
        "the times file has no time for {task}, so it counts as on time",
        &["v souboru s časy není čas pro úlohu {task}, takže se počítá jako odevzdaná včas"],
    ),
    (
        "the times file has several times for {task}; the latest counts",
        &["v souboru s časy je pro úlohu {task} více časů; platí nejpozdější"],
    ),
    ("{points} of {most} points", &["{points} b. z možných {most}"]),
    ("Rank {rank}, with", &["{rank}. místo,"]),
    ("All results", &["Všechny výsledky"]),
    ("results", &["výsledky"]),
    (
        "The judge failed on some subtasks, so the total is not final.",
        &["U některých podúloh selhalo vyhodnocení, takže součet není konečný."],
    ),
    ("Warnings", &["Varování"]),
    ("Results", &["Výsledky"]),
    ("not final", &["není konečné"]),
    ("Not graded", &["Nehodnoceno"]),
    // Scores
    ("this is graded by hand, and has no points yet", &["hodnotí se ručně a body zatím nejsou přidělené"]),
    ("the subtask is void, and everybody gets its points", &["podúloha je zrušená a body za ni dostanou všichni"]),
    ("the subtask is void, and is worth no points", &["podúloha je zrušená a body za ni nejsou"]),
    ("Series {series}: {points} of {most} points", &["Série {series}: {points} z {most} bodů"]),
    ("Value (best)", &["Hodnota (nejlepší)"]),
    ("void", &["zrušeno"]),
    ("graded by hand", &["hodnoceno ručně"]),
    (
        "{task} is graded by hand, so it has no inputs or outputs",
        &["úloha {task} se hodnotí ručně, takže nemá vstupy ani výstupy"],
    ),
    (
        "every subtask of {task} is void, so it has no inputs or outputs",
        &["všechny podúlohy úlohy {task} jsou zrušené, takže nemá vstupy ani výstupy"],
    ),
    (
        "subtask {id} of {task} is void, so it has no input",
        &["podúloha {id} úlohy {task} je zrušená, takže nemá vstup"],
    ),
    ("the points are given for the task as a whole", &["body jsou přidělené za úlohu jako celek"]),
    ("the points were set by hand, in place of {points}", &["body byly přiděleny ručně místo původních {points} b."]),
    ("set by hand: {places}", &["ručně upraveno: {places}"]),
    ("right lines: {right} of {all}", &["správné řádky: {right} z {all}"]),
    ("the value is {value}, and the best is {best}", &["hodnota je {value} a nejlepší je {best}"]),
    ("the worst input is {input}", &["nejhůř dopadl vstup {input}"]),
    ("nothing was handed in", &["nic nebylo odevzdáno"]),
    ("the version {name} counts", &["počítá se verze {name}"]),
    (
        "nothing tells which is later, but the times file's column `file` can",
        &["není poznat, který je novější; může to určit sloupec `file` v souboru s časy"],
    ),
    (
        "the times file has no time for the version {name}, so it counts as on time",
        &["v souboru s časy není čas pro verzi {name}, takže se počítá jako odevzdaná včas"],
    ),
    (
        "{name} fits nobody in the roster, and is not graded",
        &["{name} neodpovídá nikomu ze seznamu, a proto se nehodnotí"],
    ),
    (
        "{name} fits nobody in the roster, and is not graded; is it `{meant}`?",
        &["{name} neodpovídá nikomu ze seznamu, a proto se nehodnotí; nemá to být `{meant}`?"],
    ),
    (
        "{name} holds drafts that were not handed in, and is not graded",
        &["{name} obsahuje rozpracované soubory, které nikdo neodevzdal, a proto se nehodnotí"],
    ),
    (
        "{name} is nobody's, so the work in it goes to those whose names it has",
        &["{name} nikomu nepatří, takže řešení uvnitř dostanou ti, jejichž jména nesou"],
    ),
    ("{percent} % of the points", &["{percent} % bodů"]),
    ("Memory", &["Paměť"]),
    ("Why", &["Důvod"]),
    ("Total: {points} of {most} points", &["Celkem: {points} b. z možných {most}"]),
    (
        "The judge failed on some subtasks. That is not your fault, and the total is not final.",
        &["U některých podúloh selhalo vyhodnocení. Není to tvoje chyba a součet není konečný."],
    ),
    ("Rank", &["Pořadí"]),
    ("not final: the judge failed", &["není konečné: vyhodnocení selhalo"]),
    ("{count} warning", &["{count} varování"]),
    (
        "the place is not told, because this input never changes",
        &["místo chyby se neuvádí, protože tento vstup se nikdy nemění"],
    ),
    ("handed in too late for points", &["odevzdáno příliš pozdě na to, aby za to byly body"]),
    ("handed in late, so it earns {share} of the points", &["odevzdáno pozdě, takže se počítá {share} bodů"]),
    // Points by hand
    (
        "{typed} is no number of points; write it like 3, 2.5 or 2,5",
        &["{typed} není počet bodů; napiš ho jako 3, 2.5 nebo 2,5"],
    ),
    (
        "{typed} may be a fraction or points out of a maximum; write one number",
        &["{typed} může být zlomek i počet bodů z maxima; napiš jedno číslo"],
    ),
    (
        "{points} points are more than the {most} that can be had there",
        &["{points} b. je víc než {most} b., které tam lze získat"],
    ),
    (
        "It is not clear which files count, so the total is not final.",
        &["Není jasné, které soubory platí, takže součet není konečný."],
    ),
    (
        "Not final: hand-in times were not checked against the deadline of {series}.",
        &["Výsledky nejsou konečné: časy odevzdání se neporovnaly s termínem série {series}."],
    ),
    (
        "is passed over, since it came after the last deadline",
        &["se nehodnotí, protože přišel až po posledním termínu"],
    ),
    (
        "no input of this task was handed out to this contestant",
        &["tomuto soutěžícímu nebyl vydán žádný vstup této úlohy"],
    ),
    (
        "not final: the series {series} has a deadline, and without --times everybody counts as on time",
        &["výsledky nejsou konečné: série {series} má termín a bez --times se vše počítá jako odevzdané včas"],
    ),
    (
        "some work that may be theirs is not graded, since its name is unclear",
        &["práce, která možná patří tomuto soutěžícímu, se nehodnotí, protože její název není jednoznačný"],
    ),
    (
        "the programs of {task} no longer give the stored answers, so their new ones were used",
        &["programy úlohy {task} už nedávají uložené odpovědi, a proto se použily nové"],
    ),
    (
        "{name} fits several people ({people}), and is not graded; give its owner the alias `{alias}`",
        &["{name} odpovídá více lidem ({people}) a nehodnotí se; dej jeho autorovi alias `{alias}`"],
    ),
    (
        "{name} has a longer name than {person}, and is not graded; if it is theirs, give them the alias `{alias}`",
        &["{name} má delší jméno než {person} a nehodnotí se; pokud jde o téhož člověka, dej mu alias `{alias}`"],
    ),
    (
        "{name} is larger than {most} MiB, which is far more than this input needs (--max-output-size)",
        &["{name} má přes {most} MiB, což je mnohem víc, než tento vstup potřebuje (--max-output-size)"],
    ),
    (
        "{name} is of one of several accounts named like {person}, and is not graded; give its owner the alias `{alias}`",
        &["{name} patří jednomu z několika účtů se jménem {person} a nehodnotí se; dej jeho autorovi alias `{alias}`"],
    ),
];
