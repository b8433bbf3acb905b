//! Running programs, in Czech.

use crate::base::catalogs::catalog::Entry;

pub(super) const ENTRIES: &[Entry] = &[
    // The sandbox
    (
        "the sandbox may be the cause: `readable` in tasks.toml grants a folder, and --no-sandbox turns it off",
        &["příčinou může být sandbox: složku zpřístupní `readable` v tasks.toml a sandbox vypne --no-sandbox"],
    ),
    (
        "this system has no sandbox, so programs can reach your files, the network and other processes",
        &["tento systém nemá sandbox, takže programy mají přístup k tvým souborům, k síti i k jiným procesům"],
    ),
    (
        "on this kernel the sandbox does not stop signals to other processes, nor emptying a readable file",
        &["s tímto jádrem sandbox nezabrání signálům jiným procesům ani vyprázdnění souboru, který smí program číst"],
    ),
    (
        "on this kernel the sandbox does not stop signals to other processes",
        &["s tímto jádrem sandbox nezabrání signálům jiným procesům"],
    ),
    ("{said}\n{advice}", &["{said}\n{advice}"]),
    // Running a program
    ("cannot build {name}", &["nelze přeložit {name}"]),
    ("give the command to run after `--`", &["za `--` zadej příkaz, který se má spustit"]),
    (
        "there is no such program; leave out the quotes around the command",
        &["takový program neexistuje; vynech uvozovky kolem příkazu"],
    ),
    ("there is no such program", &["takový program neexistuje"]),
    ("it is a folder", &["je to složka"]),
    ("name its interpreter too, as in `node solution.js`", &["uveď i interpret, například `node solution.js`"]),
    (
        "start it with Java, as in `java Main` or `java -jar solution.jar`",
        &["spusť ho přes Javu, například `java Main` nebo `java -jar solution.jar`"],
    ),
    ("compile it first, and run the result", &["nejdřív ho přelož a spusť výsledek"]),
    (
        "it is not executable; if it is a script, name its interpreter before it",
        &["není spustitelný; pokud je to skript, uveď před ním interpret"],
    ),
    ("cannot run {name}: {advice}", &["nelze spustit {name}: {advice}"]),
    ("start it with `java -Xss512m`", &["spusť ho příkazem `java -Xss512m`"]),
    ("start it with `node --stack-size=400000`", &["spusť ho příkazem `node --stack-size=400000`"]),
    ("call `sys.setrecursionlimit(10**6)` first", &["zavolej na začátku `sys.setrecursionlimit(10**6)`"]),
    ("call `debug.SetMaxStack` first", &["zavolej na začátku `debug.SetMaxStack`"]),
    ("run it in a thread with a larger `stack_size`", &["spusť ji ve vlákně s větším `stack_size`"]),
    ("set RUBY_THREAD_VM_STACK_SIZE=500000000", &["nastav RUBY_THREAD_VM_STACK_SIZE=500000000"]),
    ("run it in a `new Thread(Solve, 512 << 20)`", &["spusť ji v `new Thread(Solve, 512 << 20)`"]),
    (
        "turn it into a loop, and keep large arrays off the stack",
        &["přepiš ji na cyklus a velká pole nedávej na zásobník"],
    ),
    (
        "Java's heap is full; use less memory, or start it with a larger `java -Xmx`",
        &["Javě došla halda; šetři pamětí, nebo program spusť s větším `java -Xmx`"],
    ),
    (
        "Node's heap is full; use less memory, or raise `node --max-old-space-size`",
        &["v Node došla halda; šetři pamětí, nebo zvyš `node --max-old-space-size`"],
    ),
    (
        "the class with `main` must be named as its file is",
        &["třída s metodou `main` se musí jmenovat stejně jako její soubor"],
    ),
    ("the program {ending}", &["program {ending}"]),
    (
        "Java lets garbage pile up unless it is told of the limit, so start it with `java -Xmx{heap}m`",
        &["Java neuklízí paměť, dokud o limitu neví, proto program spusť příkazem `java -Xmx{heap}m`"],
    ),
    ("it had a stack overflow", &["přetekl mu zásobník"]),
    (
        "if its recursion does end and is only deep, {advice}",
        &["pokud jeho rekurze není nekonečná, jen hluboká, {advice}"],
    ),
    ("it says: {error}", &["hlásí: {error}"]),
    ("its stderr ends: {line}", &["jeho chybový výstup končí: {line}"]),
    (
        "the last {count} lines of stderr:\n  {lines}",
        &[
            "poslední {count} řádek chybového výstupu:\n  {lines}",
            "poslední {count} řádky chybového výstupu:\n  {lines}",
            "posledních {count} řádků chybového výstupu:\n  {lines}",
        ],
    ),
    (
        "if its answer is in {name}, add --output-file {name}",
        &["pokud je jeho odpověď v souboru {name}, přidej --output-file {name}"],
    ),
    ("if it reads a file, add --input-file NAME", &["pokud čte soubor, přidej --input-file NÁZEV"]),
    ("it seems not to read standard input; {flag}", &["program zřejmě nečte standardní vstup; {flag}"]),
    ("if its answer goes to {shown}", &["pokud zapisuje odpověď do souboru {shown}"]),
    ("if its input is {shown}", &["pokud čte vstup ze souboru {shown}"]),
    (
        "{condition}, open it by that name alone and use {flag}",
        &["{condition}, otevírej ho jen tímto názvem, bez cesty, a použij {flag}"],
    ),
    ("{condition}, use {flag}", &["{condition}, použij {flag}"]),
    ("{condition}, add {flag}", &["{condition}, přidej {flag}"]),
    (
        "the program gets {given} MiB of stack in place of {promised}, so deep recursion may crash; the \
             system's hard limit (`ulimit -Hs`) allows no more",
        &["program dostane {given} MiB zásobníku místo {promised}, takže hluboká rekurze může spadnout; víc \
             nedovoluje tvrdý limit systému (`ulimit -Hs`)"],
    ),
    ("the program did not write {name}", &["program nevytvořil soubor {name}"]),
    ("the program {ending} (--output-limit)", &["program {ending} (--output-limit)"]),
    (
        "`{tool}` is needed, and it is not installed or not on PATH",
        &["je potřeba `{tool}`, ale není nainstalovaný nebo není v PATH"],
    ),
    (
        "the compiler {ending}\n  {said}\nto reproduce: {command}",
        &["překladač {ending}\n  {said}\nzopakuješ to příkazem: {command}"],
    ),
    ("cannot run {name}", &["nelze spustit {name}"]),
    ("with --contestant {name}: {cause}", &["s --contestant {name}: {cause}"]),
    // How a program ended. It follows "program" or "překladač"
    ("{bytes} bytes", &["{bytes} B"]),
    ("exited with code {code}", &["skončil s kódem {code}"]),
    ("was killed by {cause}", &["byl násilně ukončen: {cause}"]),
    ("was still running after {time} s", &["ani po {time} s neskončil"]),
    (
        "left a process behind that still held its output open after {time} s",
        &["po sobě nechal proces, který i po {time} s držel jeho výstup otevřený"],
    ),
    ("used more than {time} s of CPU time", &["spotřeboval více než {time} s procesorového času"]),
    ("used more than {size} of memory", &["spotřeboval více než {size} paměti"]),
    ("wrote more than {size}", &["vypsal více než {size}"]),
    ("a bad index or pointer, or recursion without end", &["chybný index či ukazatel, nebo nekonečná rekurze"]),
    ("a bad index or pointer", &["chybný index či ukazatel"]),
    ("a division by zero", &["dělení nulou"]),
    ("a failed assertion, or an exception that nothing caught", &["nesplněný assert nebo nezachycená výjimka"]),
    ("often a function that lacks its `return`", &["často funkce, které chybí `return`"]),
    ("a failed run-time check", &["neúspěšná kontrola za běhu"]),
    ("often the system, when memory runs out", &["často zásah systému, když dojde paměť"]),
    ("signal {signal}", &["signál {signal}"]),
    ("exception {code}", &["výjimka {code}"]),
    ("a stack overflow: the recursion is too deep", &["přetečení zásobníku: rekurze je příliš hluboká"]),
    ("a DLL that it needs was not found", &["nenašla se knihovna DLL, kterou potřebuje"]),
    // The report of `stress`
    (
        "The program passed {count} different input.",
        &[
            "Program zvládl {count} vstup.",
            "Program zvládl {count} různé vstupy.",
            "Program zvládl {count} různých vstupů.",
        ],
    ),
    (
        "`odjudge run` tries the full-size ones, which also test its speed.",
        &["`odjudge run` vyzkouší vstupy plné velikosti, které prověří i jeho rychlost."],
    ),
    (
        "It passed {count} other first.",
        &[
            "Předtím zvládl {count} jiný vstup.",
            "Předtím zvládl {count} jiné vstupy.",
            "Předtím zvládl {count} jiných vstupů.",
        ],
    ),
    ("The program fails on this input.", &["Na tomto vstupu program selže."]),
    (
        "The failing one was shrunk from {before} to {after} bytes.",
        &["Tento se podařilo zmenšit z původních {before} B na {after} B."],
    ),
    ("Nothing more can be cut from the failing one.", &["Z tohoto už nejde nic ubrat."]),
    ("This is the smallest failing one that was met.", &["Ze vstupů, na kterých selhal, je tento nejmenší."]),
    (
        "With a validator in the task, odjudge could shrink it.",
        &["Kdyby úloha měla validátor, mohl by ho odjudge zmenšit."],
    ),
    (
        "It cannot be shrunk: judging it may need the generator's seed.",
        &["Zmenšit ho nejde: k jeho vyhodnocení může být potřeba seed generátoru."],
    ),
    (
        "With a reference solution in the task, odjudge could shrink it.",
        &["Kdyby úloha měla vzorové řešení, mohl by ho odjudge zmenšit."],
    ),
    (
        "Shrinking was interrupted at {after} of {before} bytes.",
        &["Zmenšování bylo přerušeno na {after} B z původních {before} B."],
    ),
    (
        "It does not always behave the same on one input: look for a variable that is never set.",
        &["Na stejném vstupu se nechová pokaždé stejně: hledej neinicializovanou proměnnou."],
    ),
    ("Its output", &["Jeho výstup"]),
    ("Expected", &["Správný výstup"]),
    ("(nothing)", &["(nic)"]),
    ("({count} more line)", &["({count} další řádek)", "({count} další řádky)", "({count} dalších řádků)"]),
    (
        "only the organizers can check this output: the handout has no answer and no judge for it",
        &["tento výstup umějí zkontrolovat jen organizátoři: v zadání k němu není odpověď ani vyhodnocovač"],
    ),
    (
        "{name} is from a newer odjudge; install that one",
        &["soubor {name} je z novější verze odjudge; nainstaluj si ji"],
    ),
    (
        "{name} is damaged; copy it from the handout again",
        &["soubor {name} je poškozený; zkopíruj si ho znovu ze zadání"],
    ),
    (
        "{name} is not the input that was handed out; copy it from the handout again",
        &["{name} není vstup, který byl zadán; zkopíruj si ho znovu ze zadání"],
    ),
    (
        "there is a handout in the folder {name}; go into your handout first",
        &["ve složce {name} je zadání; přejdi nejdřív do složky se svým zadáním"],
    ),
    ("there is no .in file in {folder}", &["ve složce {folder} není žádný soubor .in"]),
    (
        "it differs from the sample's output, but may be right too",
        &["liší se od ukázkového výstupu, ale může být také správně"],
    ),
    (
        "there is no output to pack: {name} and all others are missing; `odjudge run` saves them",
        &["není co zabalit: chybí {name} i všechny ostatní výstupy; uloží je `odjudge run`"],
    ),
    (
        "both {one} and {other} could be the output; keep one, as {name}",
        &["výstupem může být {one} i {other}; nech jen jeden, pod jménem {name}"],
    ),
    ("Outputs saved: {saved} of {all}.", &["Uložené výstupy: {saved} z {all}."]),
    (
        "Outputs that are not checked may still be wrong: only the organizers can judge them.",
        &["Nezkontrolované výstupy mohou být špatně: vyhodnotit je umějí jen organizátoři."],
    ),
    (
        "The program fails a sample, so it replaces no earlier output. With --subtask N it runs without samples.",
        &["Program neprošel ukázkou, a proto žádný dřívější výstup nepřepisuje. S --subtask N se ukázky nespouštějí."],
    ),
    (
        "A file that may be your own work is not replaced. Remove it to save the new output.",
        &["Soubor, který může být tvá vlastní práce, se nepřepisuje. Nový výstup se uloží, až ho smažeš."],
    ),
    ("not checked", &["nezkontrolováno"]),
    ("valid output", &["platný výstup"]),
    ("This run", &["Tento běh"]),
    ("Your best", &["Tvůj nejlepší"]),
    ("Saved", &["Uloženo"]),
    ("yes", &["ano"]),
    ("yes, a new best", &["ano, nový nejlepší"]),
    ("no", &["ne"]),
    ("no, the earlier one stays", &["ne, zůstává dřívější"]),
    ("--out takes the name of a zip, such as outputs.zip", &["za --out patří jméno zipu, například vystupy.zip"]),
    (
        "this folder is no handout; go to the folder that the organizers gave you",
        &["v této složce není zadání; přejdi do složky, kterou máš od organizátorů"],
    ),
    ("{task} is graded by hand, so it is not in the zip", &["úloha {task} se opravuje ručně, a proto v zipu není"]),
    ("Outputs packed into {name}: {count} of {all}.", &["Výstupy zabalené do {name}: {count} z {all}."]),
    ("Missing: {names}", &["Chybí: {names}"]),
    (
        "a handout has its own inputs, so no seed or contestant can be chosen here",
        &["zadání má své vlastní vstupy, takže tu nelze zvolit seed ani soutěžícího"],
    ),
    (
        "a handout does not know the others' values, so you may get fewer points",
        &["hodnoty ostatních zadání nezná, takže bodů může být méně"],
    ),
];
