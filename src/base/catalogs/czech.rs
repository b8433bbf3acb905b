//! The Czech messages.
//!
//! They address a pupil as "ty", in forms that have no gender. A noun phrase that is an argument is in the
//! nominative, so the sentence around it must need neither another case nor its gender.

use super::catalog::Catalog;

pub(crate) const CATALOG: Catalog = Catalog {
    // Slovak pupils read Czech better than English, and `cz` is a common slip.
    codes: &["cs", "sk", "cz"],
    name: "Česky",
    plural_form: |count| match count {
        1 => 0,
        2..=4 => 1,
        _ => 2,
    },
    entries: &[
        // Verdicts
        ("accepted", &["správně"]),
        ("partial", &["částečně správně"]),
        ("wrong", &["špatně"]),
        ("malformed", &["nečitelný výstup"]),
        ("missing", &["chybí"]),
        ("time-limit", &["překročen čas"]),
        ("memory-limit", &["překročena paměť"]),
        ("output-limit", &["moc dlouhý výstup"]),
        ("crashed", &["pád programu"]),
        ("judge-error", &["chyba vyhodnocení"]),
        ("the judge failed, which is not your fault", &["vyhodnocení selhalo, což není tvoje chyba"]),
        ("this is what you would get if {mistake}", &["přesně tohle by vyšlo, kdyby {mistake}"]),
        // Numbers and places
        ("case {case}, line {line}, column {column}", &["případ {case}, řádek {line}, sloupec {column}"]),
        ("line {line}, column {column}", &["řádek {line}, sloupec {column}"]),
        ("{whole}.{decimals}", &["{whole},{decimals}"]),
        ("{one} or {other}", &["{one} nebo {other}"]),
        // Kinds of file
        ("a compiled program", &["přeložený program"]),
        ("an RTF document", &["dokument RTF"]),
        ("a PDF document", &["dokument PDF"]),
        ("a Word or Excel document", &["dokument Wordu nebo Excelu"]),
        ("a Word or Excel document, or a zip archive", &["dokument Wordu či Excelu nebo archiv zip"]),
        ("a gzip archive", &["archiv gzip"]),
        ("a RAR archive", &["archiv RAR"]),
        ("a 7-Zip archive", &["archiv 7-Zip"]),
        ("a picture", &["obrázek"]),
        ("a program's error message", &["chybové hlášení programu"]),
        ("a web page", &["webová stránka"]),
        ("a program's source code", &["zdrojový kód programu"]),
        // Reading a file
        ("there is no such file or folder", &["takový soubor ani složka neexistuje"]),
        ("access is denied", &["přístup byl odepřen"]),
        (
            "the file is UTF-16 but ends in half a character, the byte {byte}",
            &["soubor je v kódování UTF-16, ale končí polovinou znaku, bajtem {byte}"],
        ),
        ("{unit} is not a character of UTF-16", &["{unit} není znak kódování UTF-16"]),
        ("the input", &["vstup"]),
        ("the answer", &["odpověď"]),
        ("the file ends where {what} is expected", &["soubor končí tam, kde má být {what}"]),
        ("{what} is {count}", &["{what} je {count}"]),
        (
            "{claim}, but the file ends {left} byte later",
            &[
                "{claim}, ale do konce souboru zbývá jen {left} bajt",
                "{claim}, ale do konce souboru zbývají jen {left} bajty",
                "{claim}, ale do konce souboru zbývá jen {left} bajtů",
            ],
        ),
        ("{token} is not a finite number; {what} is expected", &["{token} není konečné číslo; má tu být {what}"]),
        ("{token} is not a number; {what} is expected", &["{token} není číslo; má tu být {what}"]),
        ("`{one}` or `{other}`", &["`{one}` nebo `{other}`"]),
        ("{choice} is expected, not {token}", &["má tu být {choice}, ne {token}"]),
        ("extra {extra} after the end of {whole}", &["{whole} už má končit, ale následuje ještě {extra}"]),
        ("the file is empty", &["soubor je prázdný"]),
        (
            "the control byte {byte} does not belong in a text file",
            &["řídicí bajt {byte} do textového souboru nepatří"],
        ),
        ("an integer is expected for {what}, not {token}", &["{what} má být celé číslo, ne {token}"]),
        (
            "{token} is too small for {what}, which must be at least {least}",
            &["{token} je příliš málo: {what} musí být alespoň {least}"],
        ),
        (
            "{token} is too large for {what}, which must be at most {most}",
            &["{token} je příliš mnoho: {what} může být nejvýše {most}"],
        ),
        (
            "{token} is too small for {what}, which must be from {least} to {most}",
            &["{token} je příliš málo: {what} musí být od {least} do {most}"],
        ),
        (
            "{token} is too large for {what}, which must be from {least} to {most}",
            &["{token} je příliš mnoho: {what} musí být od {least} do {most}"],
        ),
        ("this seems to be {kind}, not {whole} ({error})", &["tohle je zřejmě {kind}, ne {whole} ({error})"]),
        (
            "this seems to be the input itself, not the answer to it ({cause})",
            &["tohle je zřejmě samotný vstup, ne odpověď na něj ({cause})"],
        ),
        ("more than {steps} steps", &["více než {steps} kroků"]),
        ("this is the input itself, not the answer to it", &["tohle je samotný vstup, ne odpověď na něj"]),
        ("this seems to be {kind}", &["tohle je zřejmě {kind}"]),
        ("this seems to be {kind} ({error})", &["tohle je zřejmě {kind} ({error})"]),
        ("its last line has no line end", &["poslední řádek není ukončený"]),
        ("it has Windows line ends", &["soubor má konce řádků z Windows"]),
        (
            "it is UTF-16, or has a byte-order or end-of-file mark",
            &["soubor je v UTF-16 nebo obsahuje značku BOM či značku konce souboru"],
        ),
        ("the task asks for strict text, and {cause}", &["úloha vyžaduje přesný formát textu, ale {cause}"]),
        (
            "the byte {byte} is not UTF-8; save the file in that encoding",
            &["bajt {byte} není platné UTF-8; ulož soubor v tomto kódování"],
        ),
        ("the byte {byte} is a control character", &["bajt {byte} je řídicí znak"]),
        (
            "the byte {byte} is not ASCII, and this task takes no accents or special spaces",
            &["bajt {byte} nepatří do ASCII a tato úloha nepřijímá diakritiku ani zvláštní mezery"],
        ),
        ("the number of cases", &["počet případů"]),
        (
            "the file ends after {done} of {count} answer",
            &[
                "soubor má obsahovat {count} odpověď, ale obsahuje jen {done}",
                "soubor má obsahovat {count} odpovědi, ale obsahuje jen {done}",
                "soubor má obsahovat {count} odpovědí, ale obsahuje jen {done}",
            ],
        ),
        (
            "{what} is {value}, but the subtask allows at most {most}",
            &["{what} je {value}, ale podúloha povoluje nejvýše {most}"],
        ),
        // Boards. Their names are in the genitive
        ("the board", &["bludiště"]),
        ("the start board", &["počáteční desky"]),
        ("the target board", &["cílové desky"]),
        ("the number of rows", &["počet řádků"]),
        ("the number of columns", &["počet sloupců"]),
        ("the board is {rows} × {columns}", &["mřížka má rozměry {rows} × {columns}"]),
        (
            "a board of {rows} × {columns} has more than {most} cells",
            &["mřížka {rows} × {columns} má více než {most} políček"],
        ),
        (
            "the file ends after {row} of {rows} row of {board}",
            &[
                "soubor má obsahovat {rows} řádek {board}, ale obsahuje jen {row}",
                "soubor má obsahovat {rows} řádky {board}, ale obsahuje jen {row}",
                "soubor má obsahovat {rows} řádků {board}, ale obsahuje jen {row}",
            ],
        ),
        ("a row", &["řádek"]),
        ("row {row} of {board}", &["{row}. řádek {board}"]),
        ("{cell} in {row}: {advice}", &["{row} obsahuje {cell}: {advice}"]),
        (
            "{row} has {cells} cell, not {columns}",
            &[
                "{row} má {cells} políčko místo {columns}",
                "{row} má {cells} políčka místo {columns}",
                "{row} má {cells} políček místo {columns}",
            ],
        ),
        ("{cause}; put no spaces between cells", &["{cause}; mezi políčka nepiš mezery"]),
        // Any checker
        ("for example {answer}", &["například {answer}"]),
        ("case {number}: {cause}", &["případ {number}: {cause}"]),
        ("{found} is not the right answer", &["{found} není správná odpověď"]),
        ("expected {expected}", &["správně má být {expected}"]),
        ("{found} is not right here", &["{found} sem nepatří"]),
        ("the output ends too early", &["výstup končí moc brzy"]),
        ("nothing more", &["konec výstupu"]),
        ("the line ends too early", &["řádek končí moc brzy"]),
        ("the end of the output", &["konec výstupu"]),
        ("the end of the line", &["konec řádku"]),
        ("SECOND is not the right answer", &["SECOND není správná odpověď"]),
        ("the move in the expected answer does not win", &["tah ve vzorové odpovědi nevyhrává"]),
        (
            "the output has a winning move, but the expected answer is SECOND",
            &["výstup obsahuje vyhrávající tah, ale vzorová odpověď je SECOND"],
        ),
        ("the judge gave no reason", &["vyhodnocovač neuvedl důvod"]),
        // Task comet. A mistake follows "kdyby"
        ("the number of people", &["počet lidí"]),
        ("the period", &["perioda"]),
        (
            "the earliest year is {earliest}, but the subtask allows no negative year",
            &["nejnižší rok je {earliest}, ale podúloha záporné roky nepovoluje"],
        ),
        ("the latest year", &["nejvyšší rok"]),
        ("N ≤ {people}, years from 0 to {max_year}", &["N ≤ {people}, roky od 0 do {max_year}"]),
        ("the comet's first year", &["rok prvního příletu komety"]),
        (
            "the file ends after {count} life span of {people}",
            &["soubor končí moc brzy: počet lidí v něm je {count}, ale má být {people}"],
        ),
        ("the year of birth of person {person}", &["rok narození {person}. člověka"]),
        ("the year of death of person {person}", &["rok úmrtí {person}. člověka"]),
        (
            "person {person} dies in {died}, before being born in {born}",
            &["{person}. člověk umírá v roce {died}, tedy dřív, než se v roce {born} narodí"],
        ),
        ("a comet in the year of birth did not count", &["se kometa v roce narození nepočítala"]),
        ("a comet in the year of death did not count", &["se kometa v roce úmrtí nepočítala"]),
        ("the comet also came before its first year", &["kometa přilétala i před svým prvním rokem"]),
        (
            "nobody who lived for less than a period saw the comet",
            &["kometu neviděl nikdo, kdo žil kratší dobu než jednu periodu"],
        ),
        ("the years overflowed 32-bit integers", &["roky přetekly 32bitová celá čísla"]),
        (
            "the years were rounded to floating-point numbers",
            &["se roky zaokrouhlily na čísla s plovoucí desetinnou čárkou"],
        ),
        (
            "you counted the people who could see the comet, not those who could not",
            &["se počítali lidé, kteří kometu vidět mohli, a ne ti, kteří nemohli"],
        ),
        // Task planes
        ("the sum of N", &["součet všech N"]),
        ("N of case {case}", &["N v případu {case}"]),
        ("the number of planes", &["počet letadel"]),
        ("distance {number} of {count}", &["{number}. vzdálenost z celkem {count}"]),
        ("range {number} of {count}", &["{number}. dolet z celkem {count}"]),
        ("the number of ways", &["počet způsobů"]),
        (
            "{ways} is not reduced modulo 10⁹ + 7; the number of ways must be from 0 to {most}",
            &["{ways} není zbytek po dělení 10⁹ + 7; počet způsobů musí být od 0 do {most}"],
        ),
        ("the number of ways modulo 10⁹ + 7", &["počet způsobů modulo 10⁹ + 7"]),
        (
            "a plane whose range equals the distance could not fly there",
            &["letadlo nedoletělo do vzdálenosti, která se přesně rovná jeho doletu"],
        ),
        ("the result were not reduced modulo 10⁹ + 7", &["se z výsledku nevzal zbytek po dělení 10⁹ + 7"]),
        ("one plane could serve several destinations", &["jedno letadlo mohlo letět do několika destinací"]),
        // Task guards
        (
            "a cell is `#`, `.`, or a guard: `<`, `>`, `A` or `V`",
            &["políčko je `#`, `.` nebo dozorce: `<`, `>`, `A` či `V`"],
        ),
        (
            "guards are marked `X` in the output, whichever way they face",
            &["dozorci se ve výstupu značí `X`, ať jsou otočení kamkoli"],
        ),
        (
            "the output is the board alone, made of `#`, `.` and `X`",
            &["výstupem je jen samotné bludiště ze znaků `#`, `.` a `X`"],
        ),
        ("a cell is `#`, `.` or `X`", &["políčko je `#`, `.` nebo `X`"]),
        ("the number of turns", &["počet tahů"]),
        ("the guards took K + 1 turns", &["dozorci udělali K + 1 tahů"]),
        ("the guards took K − 1 turns", &["dozorci udělali K − 1 tahů"]),
        ("guards turned left", &["se dozorci otáčeli doleva"]),
        (
            "a guard turned and stepped forward in the same turn",
            &["se dozorce v jednom tahu otočil a hned i udělal krok"],
        ),
        ("the expected answer has other walls than the input", &["vzorová odpověď má jiné zdi než vstup"]),
        (
            "`{symbol}` in row {row}, column {column} of the board is not right",
            &["`{symbol}` v řádku {row} a sloupci {column} bludiště nesouhlasí"],
        ),
        (
            "`{symbol}` in row {row}, column {column} of the board changes the walls",
            &["`{symbol}` v řádku {row} a sloupci {column} bludiště mění zdi"],
        ),
        (
            "{count} wrong cell in all; rows {top} to {bottom}, columns {left} to {right}",
            &[
                "celkem {count} chybné políčko; řádky {top} až {bottom}, sloupce {left} až {right}",
                "celkem {count} chybná políčka; řádky {top} až {bottom}, sloupce {left} až {right}",
                "celkem {count} chybných políček; řádky {top} až {bottom}, sloupce {left} až {right}",
            ],
        ),
        ("yours", &["tvoje"]),
        ("expected", &["správně"]),
        (
            "{summary}:\n{indent}  {yours}  {right}  wrong{text}",
            &["{summary}:\n{indent}  {yours}  {right}  chyby{text}"],
        ),
        // Task stones
        (
            "the file ends after {done} of {count} move",
            &[
                "soubor má obsahovat {count} tah, ale obsahuje jen {done}",
                "soubor má obsahovat {count} tahy, ale obsahuje jen {done}",
                "soubor má obsahovat {count} tahů, ale obsahuje jen {done}",
            ],
        ),
        ("a move", &["tah"]),
        (
            "move {number} of {count} must begin with `R` or `C`, not {other}",
            &["{number}. tah z celkem {count} musí začínat `R` nebo `C`, ne {other}"],
        ),
        ("the row of move {number}", &["číslo řádku v tahu {number}"]),
        ("the column of move {number}", &["číslo sloupce v tahu {number}"]),
        ("the amount of move {number}", &["posun v tahu {number}"]),
        ("a cell is `o` for a stone, or `.`", &["políčko je `o` (kamínek) nebo `.`"]),
        (
            "the board of case {number} is {rows} × {columns}, but the subtask allows at most {shapes}",
            &["deska v případu {number} má rozměry {rows} × {columns}, ale podúloha povoluje nejvýše {shapes}"],
        ),
        ("T = {cases}, boards up to {shapes}", &["T = {cases}, desky nejvýše {shapes}"]),
        (
            "equal numbers of stones were enough even on a single row or column",
            &["stejný počet kamínků stačil i na desce s jediným řádkem nebo sloupcem"],
        ),
        ("rows rotated to the left and columns up", &["se řádky posouvaly doleva a sloupce nahoru"]),
        (
            "a single line reaches every rotation of itself",
            &["z jediného řádku nebo sloupce lze získat každé jeho cyklické posunutí"],
        ),
        (
            "with at least two rows and two columns, equal numbers of stones are enough",
            &["má-li deska aspoň dva řádky a dva sloupce, stačí stejný počet kamínků"],
        ),
        (
            "no move changes the number of stones, and these two boards differ in it",
            &["žádný tah nemění počet kamínků a tyto dvě desky se v něm liší"],
        ),
        (
            "a single line reaches only its own rotations, even with equal numbers of stones",
            &["z jediného řádku nebo sloupce lze získat jen jeho cyklická posunutí; stejný počet kamínků nestačí"],
        ),
        (
            "these moves would work if rows rotated to the left and columns up; they go right and down",
            &["tyto tahy by fungovaly, kdyby se řádky posouvaly doleva a sloupce nahoru; posouvají se ale \
                 doprava a dolů"],
        ),
        ("these moves lead from the target to the start", &["tyto tahy vedou z cílové desky k počáteční"]),
        ("`-1` is not the right answer", &["`-1` není správná odpověď"]),
        ("moves that reach the target", &["posloupnost tahů, která vede k cíli"]),
        (
            "the expected answer is -1, but the target can be reached",
            &["vzorová odpověď je -1, ale cíle dosáhnout lze"],
        ),
        (
            "the expected answer has moves, but no moves reach the target",
            &["vzorová odpověď obsahuje tahy, ale žádné tahy k cíli nevedou"],
        ),
        (
            "the output reaches the target, but the expected answer is -1",
            &["výstup vede k cíli, ale vzorová odpověď je -1"],
        ),
        (
            "row {row}, column {column} of the board has a stone, but is empty in the target",
            &["v řádku {row} a sloupci {column} desky leží kamínek, ale v cíli tam být nemá"],
        ),
        (
            "row {row}, column {column} of the board is empty, but has a stone in the target",
            &["v řádku {row} a sloupci {column} desky chybí kamínek, který tam v cíli má být"],
        ),
        (
            "after {moves} move, {difference}",
            &["po {moves} tahu {difference}", "po {moves} tazích {difference}", "po {moves} tazích {difference}"],
        ),
        ("the number of moves", &["počet tahů"]),
        // Task tokens
        ("the number of colours", &["počet barev"]),
        (
            "every count is 0, but a game starts with at least one token",
            &["všechny počty jsou 0, ale hra začíná aspoň s jedním žetonem"],
        ),
        ("the number of colours in all cases", &["počet barev ve všech případech"]),
        ("the number of colours in case {number}", &["počet barev v případu {number}"]),
        ("a count in case {number}", &["počet žetonů jedné barvy v případu {number}"]),
        ("{sizes}, counts ≤ {value}", &["{sizes}, počty ≤ {value}"]),
        ("the count of colour {colour}", &["počet žetonů barvy {colour}"]),
        (
            "an integer from 0 to 10¹⁹ is expected for the count of colour {colour}, not {token}",
            &["počet žetonů barvy {colour} má být celé číslo od 0 do 10¹⁹, ne {token}"],
        ),
        ("the number of tokens taken", &["počet odebraných žetonů"]),
        ("a colour", &["číslo barvy"]),
        (
            "only the parity of the total number of tokens mattered",
            &["záleželo jen na tom, zda je celkový počet žetonů sudý"],
        ),
        (
            "the winning move took a token of every colour that is left",
            &["vyhrávající tah bral po žetonu od každé zbývající barvy"],
        ),
        (
            "the counts were kept as floating-point numbers",
            &["se počty ukládaly jako čísla s plovoucí desetinnou čárkou"],
        ),
        ("the move takes colour {colour} twice", &["tah bere barvu {colour} dvakrát"]),
        (
            "the move takes colour {colour}, which has no token",
            &["tah bere barvu {colour}, od které tu žádný žeton není"],
        ),
        ("after this move the second player can force a win", &["po tomto tahu si druhý hráč dokáže vynutit výhru"]),
        // Task pot
        ("the amount of player {player}", &["částka hráče {player}"]),
        ("the number of players", &["počet hráčů"]),
        ("the goal", &["cílový počet bodů"]),
        ("the pot", &["výše banku"]),
        ("the score of player {player}", &["skóre hráče {player}"]),
        ("the number of players in case {number}", &["počet hráčů v případu {number}"]),
        ("the goal in case {number}", &["cílový počet bodů v případu {number}"]),
        ("the pot in case {number}", &["výše banku v případu {number}"]),
        ("the pot were split in the ratio of the scores", &["se bank dělil v poměru získaných bodů"]),
        (
            "a share were inversely proportional to the points that a player lacks",
            &["byl podíl nepřímo úměrný počtu bodů, které hráči chybějí"],
        ),
        ("the pot went to whoever leads", &["celý bank dostal ten, kdo vede"]),
        (
            "the amount {amount} of player {player} is off by more than 10⁻⁶",
            &["částka {amount} hráče {player} se od správné liší o více než 10⁻⁶"],
        ),
        // Task pointing
        ("the game's value", &["hodnota hry"]),
        ("the employee's probability of pile {pile}", &["pravděpodobnost, že zaměstnanec ukáže na hromádku {pile}"]),
        ("the boss's probability of pile {pile}", &["pravděpodobnost, že šéf ukáže na hromádku {pile}"]),
        ("the number of piles", &["počet hromádek"]),
        ("the value of pile {pile}", &["hodnota hromádky {pile}"]),
        ("the number of piles in all cases", &["počet hromádek ve všech případech"]),
        ("the number of piles in case {number}", &["počet hromádek v případu {number}"]),
        ("a pile's value in case {number}", &["hodnota hromádky v případu {number}"]),
        ("{sizes}, values ≤ {value}", &["{sizes}, hodnoty ≤ {value}"]),
        ("the players pointed at every pile, however small", &["hráči ukazovali na každou hromádku, i na sebemenší"]),
        ("the players pointed only at the two largest piles", &["hráči ukazovali jen na dvě největší hromádky"]),
        (
            "the boss's probabilities came before the employee's",
            &["se pravděpodobnosti šéfa vypisovaly před pravděpodobnostmi zaměstnance"],
        ),
        (
            "the employee's probability {chance} of pile {pile} is not from 0 to 1",
            &["zaměstnancova pravděpodobnost {chance} u hromádky {pile} není mezi 0 a 1"],
        ),
        (
            "the employee's probabilities add up to {sum}, not to 1",
            &["součet zaměstnancových pravděpodobností je {sum}, ne 1"],
        ),
        (
            "the boss's probability {chance} of pile {pile} is not from 0 to 1",
            &["šéfova pravděpodobnost {chance} u hromádky {pile} není mezi 0 a 1"],
        ),
        ("the boss's probabilities add up to {sum}, not to 1", &["součet šéfových pravděpodobností je {sum}, ne 1"]),
        (
            "the output proves a value from {least} to {most}, but {value} is expected",
            &["výstup dokazuje, že hodnota je od {least} do {most}, ale vzorová odpověď je {value}"],
        ),
        ("the value {value} is off by more than 10⁻⁶ relative", &["hodnota {value} má relativní chybu větší než 10⁻⁶"]),
        (
            "the employee's mix misses the value: if the boss points at pile {pile}, it earns only {gain}",
            &["zaměstnancova strategie hodnotu hry nezaručí: ukáže-li šéf na hromádku {pile}, vynese jen {gain}"],
        ),
        (
            "the boss's mix misses the value: by pointing at pile {pile}, the employee earns {gain}",
            &["šéfova strategie hodnotu hry nezaručí: ukáže-li zaměstnanec na hromádku {pile}, vydělá {gain}"],
        ),
        // Task chocolate
        ("the number of pieces", &["počet kusů"]),
        ("the number of pieces in case {number}", &["počet kusů v případu {number}"]),
        ("a side in case {number}", &["délka strany v případu {number}"]),
        ("T ≤ {cases}, n ≤ {pieces}, sides ≤ {side}", &["T ≤ {cases}, n ≤ {pieces}, strany ≤ {side}"]),
        ("the number of rows of piece {number}", &["počet řádků kusu {number}"]),
        ("the number of columns of piece {number}", &["počet sloupců kusu {number}"]),
        (
            "piece {number} is 1 × 1, so the game would be over",
            &["kus {number} má rozměry 1 × 1, takže hra by už skončila"],
        ),
        ("the piece to break", &["číslo lámaného kusu"]),
        (
            "piece {number} has one row, so it cannot break after a row",
            &["kus {number} má jediný řádek, takže ho nelze rozlomit mezi řádky"],
        ),
        ("the row after which piece {number} breaks", &["číslo řádku (místo zlomu kusu {number})"]),
        (
            "piece {number} has one column, so it cannot break after a column",
            &["kus {number} má jediný sloupec, takže ho nelze rozlomit mezi sloupci"],
        ),
        ("the column after which piece {number} breaks", &["číslo sloupce (místo zlomu kusu {number})"]),
        ("play went on until every piece was 1 × 1", &["se hrálo, dokud nejsou všechny kusy 1 × 1"]),
        (
            "any two pieces that the first player wins alone cancelled out",
            &["se navzájem vyrušily každé dva kusy, na kterých samotných vyhrává první hráč"],
        ),
        (
            "this break of piece {number} makes a 1 × 1 piece, and so loses",
            &["tímto rozlomením kusu {number} vznikne kus 1 × 1, takže tah prohrává"],
        ),
        (
            "after piece {number} breaks into {one} and {other}, the second player can force a win",
            &["po rozlomení kusu {number} na {one} a {other} si druhý hráč dokáže vynutit výhru"],
        ),
        // Task dice
        ("the chosen die", &["číslo vybrané kostky"]),
        ("the die that beats die {die}", &["číslo kostky porážející kostku {die}"]),
        ("the number of dice", &["počet kostek"]),
        ("the number of faces", &["počet stěn"]),
        ("the dice have {dice} × {faces} faces", &["kostky mají {dice} × {faces} stěn"]),
        ("a face of die {die}", &["číslo na stěně kostky {die}"]),
        ("the number of dice in case {number}", &["počet kostek v případu {number}"]),
        ("the number of faces in case {number}", &["počet stěn v případu {number}"]),
        ("a face in case {number}", &["číslo na stěně v případu {number}"]),
        (
            "T ≤ {cases}, n ≤ {dice}, f ≤ {faces}, faces ≤ {value}",
            &["T ≤ {cases}, n ≤ {dice}, f ≤ {faces}, čísla na stěnách ≤ {value}"],
        ),
        ("the die with the largest sum of faces were the best", &["byla nejlepší kostka s největším součtem stěn"]),
        (
            "a die that wins as many pairs as it loses counted as the better one",
            &["se za lepší počítala i kostka, která vyhraje stejně dvojic stěn, jako prohraje"],
        ),
        (
            "the output proves that the other player wins than expected",
            &["výstup dokazuje, že vyhrává jiný hráč než ve vzorové odpovědi"],
        ),
        (
            "die {reply} does not beat die {die}: of the face pairs it wins {won} and loses {lost}",
            &["kostka {reply} neporáží kostku {die}: z dvojic stěn jich vyhraje {won} a prohraje {lost}"],
        ),
        ("another die beats die {die}", &["kostku {die} poráží jiná kostka"]),
        (
            "a die that none beats, but against this one die {rival} wins {won} face pairs and loses {lost}",
            &["kostka, kterou žádná neporáží, ale proti této kostka {rival} z dvojic stěn vyhraje {won} a \
                 prohraje {lost}"],
        ),
        // Task cube
        ("the dimension", &["dimenze"]),
        (
            "a {dimension}-cube is too large to search; the dimension can be at most {most}",
            &["krychle dimenze {dimension} je na prohledání příliš velká; dimenze může být nejvýše {most}"],
        ),
        ("the evader's vertex", &["vrchol uprchlíka"]),
        ("the pursuer's vertex", &["vrchol pronásledovatele"]),
        (
            "both pieces stand on vertex {evader}, so the game would be over",
            &["obě figurky stojí na vrcholu {evader}, takže hra by už skončila"],
        ),
        ("the number of removed vertices", &["počet odebraných vrcholů"]),
        (
            "a {dimension}-cube with {remaining} vertices left is too large to search; at most {most} can be left",
            &["krychle dimenze {dimension} s {remaining} zbylými vrcholy je na prohledání příliš velká; zbýt \
                 jich smí nejvýše {most}"],
        ),
        ("a removed vertex", &["odebraný vrchol"]),
        (
            "vertex {vertex} is removed, but a piece stands on it",
            &["vrchol {vertex} je odebraný, ale stojí na něm figurka"],
        ),
        ("vertex {vertex} is removed twice", &["vrchol {vertex} je odebraný dvakrát"]),
        ("the dimension in case {number}", &["dimenze v případu {number}"]),
        (
            "T ≤ {cases}, n ≤ {dimension}; for n = {dimension}, at most {most} vertices left",
            &["T ≤ {cases}, n ≤ {dimension}; pro n = {dimension} zbývá nejvýše {most} vrcholů"],
        ),
        (
            "the pursuer won whenever a path joins the pieces at the start",
            &["pronásledovatel vyhrál vždy, když na začátku vede mezi figurkami cesta"],
        ),
        (
            "the parity of the distance between the pieces decided the game",
            &["o hře rozhodovalo, zda je vzdálenost figurek sudá"],
        ),
        // Task wolves
        ("the number of wolves", &["počet vlků"]),
        (
            "a game of {count} wolves is too large to search; there can be at most {most}",
            &["hra s {count} vlky je na prohledání příliš velká; vlci mohou být nejvýše {most}"],
        ),
        ("row {row} of the board", &["{row}. řádek šachovnice"]),
        (
            "this piece stands on a light square; the bottom left square is dark",
            &["tato figurka stojí na světlém poli; levé dolní pole je tmavé"],
        ),
        (
            "a row holds only `.`, `W` and `S`, but this is {cells}",
            &["řádek smí obsahovat jen `.`, `W` a `S`, ale tento je {cells}"],
        ),
        (
            "a row must have {side} squares, unlike {cells}",
            &[
                "řádek musí mít {side} pole, což {cells} nemá",
                "řádek musí mít {side} pole, což {cells} nemá",
                "řádek musí mít {side} polí, což {cells} nemá",
            ],
        ),
        (
            "the board must hold {count} letter `W` and one `S`, but it holds {wolves} and {sheep}",
            &["na šachovnici má být {count}× `W` a 1× `S`, ale je tam {wolves}× `W` a {sheep}× `S`"],
        ),
        ("the number of wolves in case {number}", &["počet vlků v případu {number}"]),
        ("the wolves always moved first", &["vlci vždy táhli první"]),
        ("a sheep with no wolf below it had already won", &["ovce vyhrála, jakmile pod ní není žádný vlk"]),
        // Task sprouts
        ("the number of crosses", &["počet křížků"]),
        ("the number of ends of cross {cross}", &["počet konců křížku {cross}"]),
        ("the number of crosses in all cases", &["počet křížků ve všech případech"]),
        ("the number of crosses in case {number}", &["počet křížků v případu {number}"]),
        ("a number of free ends in case {number}", &["počet volných konců v případu {number}"]),
        ("{sizes}, free ends of a cross ≤ {value}", &["{sizes}, počet volných konců křížku ≤ {value}"]),
        ("every cross had four free ends", &["měl každý křížek čtyři volné konce"]),
        ("all free ends belonged to one cross", &["všechny volné konce patřily jednomu křížku"]),
        ("the moves were counted in a 32-bit integer", &["se tahy počítaly ve 32bitovém celém čísle"]),
        ("{moves} is not the right number of moves", &["{moves} není správný počet tahů"]),
        (
            "the number of moves is right, but the winner is not {winner}",
            &["počet tahů je správný, ale vítězem není {winner}"],
        ),
        // Task polynomial
        ("root {number}", &["{number}. kořen"]),
        ("root {number} of the first tuple", &["{number}. kořen první n-tice"]),
        ("root {number} of the second tuple", &["{number}. kořen druhé n-tice"]),
        ("the number of roots in case {number}", &["počet kořenů v případu {number}"]),
        ("the bound in case {number}", &["mez v případu {number}"]),
        ("the number of roots", &["počet kořenů"]),
        ("the bound", &["mez"]),
        ("the index of the hidden coefficient", &["index skrytého koeficientu"]),
        (
            "no {degree} integer roots from -{bound} to {bound} give these coefficients",
            &["pro n = {degree} žádná n-tice celých kořenů od -{bound} do {bound} tyto koeficienty nedává"],
        ),
        ("the coefficient a_{power}", &["koeficient a_{power}"]),
        (
            "{token} is too large for the coefficient a_{power}",
            &["{token} je na koeficient a_{power} příliš velké číslo"],
        ),
        (
            "an integer is expected for the coefficient a_{power}, not {token}",
            &["koeficient a_{power} má být celé číslo, ne {token}"],
        ),
        ("the search stopped at the first tuple that fits", &["hledání skončilo u první vyhovující n-tice"]),
        ("no root could be picked twice", &["se žádný kořen nesměl opakovat"]),
        ("no root could be B itself", &["kořenem nemohlo být samotné B"]),
        (
            "the output has a tuple that fits, and is not the expected unique one",
            &["výstup obsahuje vyhovující n-tici, která se liší od jediné ve vzorové odpovědi"],
        ),
        ("these roots fit, but they are not the only ones", &["tyto kořeny vyhovují, ale nejsou jediné"]),
        (
            "the expected answer has no two different tuples that fit",
            &["vzorová odpověď neobsahuje dvě různé vyhovující n-tice"],
        ),
        ("the tuple", &["n-tice"]),
        ("the two tuples are the same", &["obě n-tice jsou stejné"]),
        ("the first tuple", &["první n-tice"]),
        ("the second tuple", &["druhá n-tice"]),
        (
            "{tuple} is not sorted: {larger} comes before {smaller}",
            &["{tuple} není seřazená: {larger} je před {smaller}"],
        ),
        (
            "{tuple} does not fit: it gives a_{power} = {theirs}, not {shown}",
            &["{tuple} nevyhovuje: dává a_{power} = {theirs}, ne {shown}"],
        ),
        // Statements
        ("Sample", &["Ukázka"]),
        ("Input", &["Vstup"]),
        ("Output", &["Výstup"]),
        ("Subtasks", &["Podúlohy"]),
        ("1 point", &["1 b."]),
        ("{points} points", &["{points} b."]),
        ("Subtask", &["Podúloha"]),
        // The page of `view`
        (
            "a board of {rows} × {columns} is too large to draw; the limit is {most} cells",
            &["mřížka {rows} × {columns} je na nakreslení příliš velká; limit je {most} políček"],
        ),
        ("row {row}, column {column}", &["řádek {row}, sloupec {column}"]),
        ("guard not in the output", &["dozorce, který ve výstupu chybí"]),
        ("X with no guard", &["X bez dozorce"]),
        ("wall added or lost", &["přidaná nebo ztracená zeď"]),
        ("guard", &["dozorce"]),
        ("wall", &["zeď"]),
        ("{count} guard", &["{count} dozorce", "{count} dozorci", "{count} dozorců"]),
        ("{rows} × {columns} cells", &["{rows} × {columns} políček"]),
        (
            "{count} wrong cell after the last turn",
            &[
                "{count} chybné políčko po posledním tahu",
                "{count} chybná políčka po posledním tahu",
                "{count} chybných políček po posledním tahu",
            ],
        ),
        ("turn", &["tah"]),
        (
            "This page draws the boards with JavaScript, which is turned off.",
            &["Tato stránka kreslí pomocí JavaScriptu, který je vypnutý."],
        ),
        ("Case", &["Případ"]),
        ("One step back", &["O krok zpět"]),
        ("Play", &["Přehrát"]),
        ("One step forward", &["O krok vpřed"]),
        ("Time", &["Čas"]),
        ("of", &["z"]),
        ("Speed", &["Rychlost"]),
        ("4 a second", &["4 za sekundu"]),
        ("30 a second", &["30 za sekundu"]),
        ("1,000 a second", &["1 000 za sekundu"]),
        ("30,000 a second", &["30 000 za sekundu"]),
        ("Next wrong cell", &["Další chybné políčko"]),
        ("Zoom out", &["Oddálit"]),
        ("Zoom in", &["Přiblížit"]),
        ("Whole board", &["Zobrazit vše"]),
        ("This step as text", &["Tento krok jako text"]),
        (
            "The output cannot be read past row {row}; the rest is not compared.",
            &["Za řádkem {row} se výstup nedá přečíst; zbytek se neporovnává."],
        ),
        ("The output cannot be read past these moves.", &["Za těmito tahy se výstup nedá přečíst."]),
        ("The output cannot be read this far.", &["Až sem se výstup nedá přečíst."]),
        ("The output says -1, but the target can be reached.", &["Výstup říká -1, ale cíle dosáhnout lze."]),
        ("The output misses the target.", &["Výstup k cíli nevede."]),
        (
            "The output gives moves, but no moves reach the target.",
            &["Výstup obsahuje tahy, ale žádné tahy k cíli nevedou."],
        ),
        ("The output reaches the target.", &["Výstup vede k cíli."]),
        ("The reference reaches the target.", &["Vzorové řešení vede k cíli."]),
        (
            "The output says -1, and indeed no moves reach the target.",
            &["Výstup říká -1 a k cíli opravdu žádné tahy nevedou."],
        ),
        (
            "The reference says -1, and indeed no moves reach the target.",
            &["Vzorové řešení říká -1 a k cíli opravdu žádné tahy nevedou."],
        ),
        ("stone", &["kamínek"]),
        ("stone that the target lacks", &["kamínek, který v cíli není"]),
        ("stone still missing", &["kamínek, který ještě chybí"]),
        ("Target", &["Cíl"]),
        ("move", &["tah"]),
        ("After move {number}, {move}", &["Po {number}. tahu, {move}"]),
        ("Start", &["Začátek"]),
        ("{count} cell wrong", &["{count} chybné políčko", "{count} chybná políčka", "{count} chybných políček"]),
        ("equals the target", &["shoduje se s cílem"]),
        ("Pause", &["Pozastavit"]),
        // The practice site and the leaflet
        ("Deadline: {time}.", &["Termín: {time}."]),
        ("Late outputs are taken until {time}.", &["Pozdní výstupy přijímáme do {time}."]),
        (
            "Late outputs are taken until {time}, for {percent} % of the points.",
            &["Pozdní výstupy přijímáme do {time}, a to za {percent} % bodů."],
        ),
        ("Practice", &["Procvičování"]),
        ("Skip to practice", &["Přeskočit na procvičování"]),
        (
            "Checking outputs needs JavaScript, which is turned off. The statements do not:",
            &["Kontrola výstupů potřebuje JavaScript, a ten je vypnutý. Zadání se obejdou bez něj:"],
        ),
        (
            "Choose a task, get an input, and check your output. It all happens in this browser: nothing is sent anywhere, and no points are given.",
            &[
                "Vyber si úlohu, stáhni si vstup a nech si zkontrolovat výstup. Všechno se děje v tomto prohlížeči: nic se nikam neposílá a body se neudělují.",
            ],
        ),
        ("{solved} of {all} solved", &["vyřešeno {solved} / {all}"]),
        ("All statements, to print", &["Všechna zadání k vytištění"]),
        ("My own input", &["Vlastní vstup"]),
        ("Your input", &["Tvůj vstup"]),
        ("Your output", &["Tvůj výstup"]),
        ("The input's number", &["Číslo vstupu"]),
        ("Download", &["Stáhnout"]),
        ("Copy", &["Zkopírovat"]),
        ("Copied", &["Zkopírováno"]),
        ("Next input", &["Další vstup"]),
        ("Check", &["Zkontrolovat"]),
        ("Draw the board", &["Nakreslit"]),
        ("Choose a file", &["Vybrat soubor"]),
        ("Paste or type it here, or drop its file", &["Vlož ho sem, napiš, nebo přetáhni soubor"]),
        ("Pasted text", &["Vložený text"]),
        ("Working…", &["Pracuji…"]),
        ("Stop", &["Zastavit"]),
        ("Give your input first.", &["Nejdřív zadej svůj vstup."]),
        ("Give your output first.", &["Nejdřív zadej svůj výstup."]),
        ("the input is not valid", &["vstup není platný"]),
        ("The judge failed, which is not your fault.", &["Vyhodnocení selhalo. Není to tvoje chyba."]),
        (
            "This input has changed since your last visit. Download it again.",
            &["Tento vstup se od tvé poslední návštěvy změnil. Stáhni si ho znovu."],
        ),
        (
            "This subtask has no practice input: its inputs are the same in the contest.",
            &["Tato podúloha nemá cvičný vstup: její vstupy jsou stejné i v soutěži."],
        ),
        (
            "This page cannot check outputs to this task: its judge is the organizers' own program, which does not run in a browser.",
            &[
                "Výstupy této úlohy tady zkontrolovat nejde: hodnotí je vlastní program organizátorů, a ten v prohlížeči neběží.",
            ],
        ),
        ("The file is too large: the limit is {limit}.", &["Soubor je příliš velký: limit je {limit}."]),
        (
            "The file cannot be read, or has changed. Choose it again.",
            &["Soubor nejde přečíst, nebo se mezitím změnil. Vyber ho znovu."],
        ),
        (
            "The file {address} cannot be loaded. If this site came as an archive, unpack all of it first.",
            &["Soubor {address} nejde načíst. Pokud máš tyto stránky v archivu, nejdřív ho celý rozbal."],
        ),
        (
            "The page failed, which is not your fault. The browser may be too old, or out of memory. ({cause})",
            &["Stránka selhala. Není to tvoje chyba: prohlížeč je možná příliš starý, nebo mu došla paměť. ({cause})"],
        ),
        // The server's pages
        ("input {part} of {count}", &["vstup {part} z {count}"]),
        ("generate the next", &["vygeneruj si další"]),
        (
            "the subtask has changed since this input was made, which is not your fault; generate a new one",
            &["podúloha se od vygenerování tohoto vstupu změnila, což není tvoje chyba; vygeneruj si nový"],
        ),
        ("Tasks", &["Úlohy"]),
        ("Scoreboard", &["Pořadí"]),
        ("History", &["Historie"]),
        ("Organizers", &["Organizátoři"]),
        ("Sign out", &["Odhlásit se"]),
        ("Sign in", &["Přihlásit se"]),
        ("This is a practice site: deadlines do not apply.", &["Toto je cvičiště: termíny tu neplatí."]),
        ("Not published yet: only organizers see this.", &["Zatím nezveřejněno: vidí to jen organizátoři."]),
        ("Deadline", &["Termín"]),
        ("Your extension is included.", &["Tvoje prodloužení je započítané."]),
        ("Submitting is closed.", &["Odevzdávání skončilo."]),
        (
            "Pick a task, download an input made just for you, solve it in any way you like, and send the output.",
            &["Vyber si úlohu, stáhni si vstup vyrobený jen pro tebe, vyřeš ho, jak umíš, a pošli výstup."],
        ),
        ("Task", &["Úloha"]),
        ("Points", &["Body"]),
        ("No task is published yet.", &["Zatím není zveřejněná žádná úloha."]),
        ("That did not work", &["To se nepovedlo"]),
        ("Back to the task", &["Zpět na úlohu"]),
        ("To the tasks", &["Na seznam úloh"]),
        ("Submission", &["Odevzdání"]),
        ("Verdict", &["Výsledek"]),
        ("subtask", &["podúloha"]),
        ("late", &["pozdě"]),
        ("There are no contestants yet.", &["Zatím tu nejsou žádní řešitelé."]),
        ("Contestant", &["Řešitel"]),
        ("Total", &["Celkem"]),
        (
            "This token is not valid. Check that you copied all of it.",
            &["Tento token neplatí. Zkontroluj, že je zkopírovaný celý."],
        ),
        ("Your token", &["Tvůj token"]),
        (
            "The organizers give you the token. Keep it to yourself, like a password.",
            &["Token dostaneš od organizátorů. Nikomu ho neukazuj, je jako heslo."],
        ),
        (
            "The judge failed, which is not your fault. The output is kept, and it did not use up your input.",
            &["Vyhodnocení selhalo; není to tvoje chyba. Výstup je uložený a vstup se jím nespotřeboval."],
        ),
        (
            "This did not use up your input. Mend the file and send it again.",
            &["Vstup se tím nespotřeboval. Oprav soubor a pošli ho znovu."],
        ),
        ("To try again, generate a new input.", &["Pro další pokus si vygeneruj nový vstup."]),
        ("The input", &["Vstup"]),
        ("The output sent", &["Odeslaný výstup"]),
        ("Your submissions", &["Tvoje odevzdání"]),
        ("All submissions", &["Všechna odevzdání"]),
        ("Judge errors", &["Chyby vyhodnocení"]),
        ("Results as CSV", &["Výsledky v CSV"]),
        ("any", &["libovolná"]),
        ("Show", &["Zobrazit"]),
        ("The generator failed:", &["Generátor selhal:"]),
        ("last at", &["naposledy"]),
        ("There are no such submissions.", &["Žádná taková odevzdání nejsou."]),
        ("Older", &["Starší"]),
        ("Skip to submitting", &["Přeskočit na odevzdávání"]),
        ("Submitting", &["Odevzdávání"]),
        ("Sign in to get an input", &["Přihlas se a získej vstup"]),
        (
            "Solve them one after another; the subtask scores the worst.",
            &["Vyřeš je postupně všechny; podúloha se boduje podle nejhoršího."],
        ),
        ("Download the input", &["Stáhnout vstup"]),
        ("Time left:", &["Zbývá času:"]),
        ("until", &["do"]),
        ("This input does not expire.", &["Platnost tohoto vstupu není omezená."]),
        ("Choose the file with your output", &["Vyber soubor se svým výstupem"]),
        ("or paste it here", &["nebo ho vlož sem"]),
        ("Submit", &["Odevzdat"]),
        ("Throw this input away and generate another", &["Zahodit tento vstup a vygenerovat jiný"]),
        ("Generate an input", &["Vygenerovat vstup"]),
        ("Your latest submissions", &["Tvoje poslední odevzdání"]),
        ("All of them", &["Zobrazit všechna"]),
        ("Accepted", &["Správně"]),
        ("Partly right", &["Částečně správně"]),
        ("Wrong", &["Špatně"]),
        ("Unreadable", &["Nečitelný výstup"]),
        ("Judge error", &["Chyba vyhodnocení"]),
        ("%Y-%m-%d %H:%M:%S", &["%-d.\u{A0}%-m.\u{A0}%Y %-H:%M:%S"]),
        // The server's help and next steps
        (
            "not final, since the judge failed on an output that could raise the points",
            &["výsledek není konečný, protože selhalo vyhodnocení výstupu, který by mohl body zvýšit"],
        ),
        (
            "Subtask {subtask} of `{task}` has changed since inputs were handed out. The open ones are void, \
                 and their owners are told so. Points stay, but the old uploads cannot be judged again.",
            &["Podúloha {subtask} úlohy `{task}` se od vydání vstupů změnila. Nezodpovězené vstupy neplatí a \
                 jejich majitelé se to dozvědí. Body zůstávají, ale staré výstupy už nelze vyhodnotit znovu."],
        ),
        (
            "The number of inputs in subtask {subtask} of `{task}` has changed from {old} to {new}. Its \
                 points go by the new number, also for those who had solved it.",
            &["Počet vstupů podúlohy {subtask} úlohy `{task}` se změnil z {old} na {new}. Body se řídí novým \
                 počtem, a to i u těch, kdo ji už měli vyřešenou."],
        ),
        (
            "The task `{task}` is not in tasks.toml, so its submissions ({count}) earn no points. If you have \
                 renamed it, put its `id` back, and change its `title` or `code` instead.",
            &["Úloha `{task}` není v tasks.toml, takže její odevzdání ({count}) nezískají žádné body. Pokud jde \
                 o přejmenování, vrať jí původní `id` a změň místo něj `title` nebo `code`."],
        ),
        (
            "Subtask {subtask} of `{task}` is not in tasks.toml, so its submissions ({count}) earn no points. \
                 To take a subtask out, keep it and give it `void`.",
            &["Podúloha {subtask} úlohy `{task}` není v tasks.toml, takže její odevzdání ({count}) nezískají \
                 žádné body. Chceš-li podúlohu vyřadit, nech ji tam a dej jí `void`."],
        ),
        (
            "This is the right output for your earlier input `{earlier}`, so it has cost you nothing. Your \
                 input is now `{current}`: solve that one, and send its output.",
            &["Tohle je správný výstup k tvému dřívějšímu vstupu `{earlier}`, takže tě nic nestál. Teď máš \
                 vstup `{current}`: vyřeš ten a pošli jeho výstup."],
        ),
        (
            "After several wrong outputs on this subtask you have to wait. Try again in {wait}.",
            &["Po několika špatných výstupech u této podúlohy musíš počkat. Zkus to znovu za {wait}."],
        ),
        (
            "You have no attempts left for this subtask. Your best result counts.",
            &["U této podúlohy ti už nezbývá žádný pokus. Počítá se tvůj nejlepší výsledek."],
        ),
        (
            "There is no room for another guest just now. Try again later, or sign in.",
            &["Pro dalšího hosta teď není místo. Zkus to později nebo se přihlas."],
        ),
        (
            "You have used all the room kept for one guest. Sign out, and start again as a new one.",
            &["Místo určené pro jednoho hosta je zaplněné. Odhlas se a začni znovu jako nový host."],
        ),
        (
            "The output is too large for a guest. Sign in to send it.",
            &["Výstup je na hosta příliš velký. Chceš-li ho poslat, přihlas se."],
        ),
        (
            "The organizers have changed how many inputs this subtask has, and its points go by the new number.",
            &["Organizátoři změnili počet vstupů této podúlohy a body se řídí novým počtem."],
        ),
        (
            "After several wrong outputs you have to wait, and submitting closes before the wait ends.",
            &["Po několika špatných výstupech musíš počkat a odevzdávání skončí dřív než čekání."],
        ),
        (
            "After several wrong outputs you have to wait. You can generate the next input in {wait}, at {time}.",
            &["Po několika špatných výstupech musíš počkat. Další vstup si můžeš vygenerovat za {wait}, tedy {time}."],
        ),
        (
            "After several wrong outputs you have to wait. You can submit again in {wait}, at {time}.",
            &["Po několika špatných výstupech musíš počkat. Znovu můžeš odevzdat za {wait}, tedy {time}."],
        ),
        (
            "After several wrong outputs you have to wait until {time}. That is after the deadline for full points.",
            &["Po několika špatných výstupech musíš počkat do {time}. To už je po termínu pro plný počet bodů."],
        ),
        (
            "Full points end sooner: in {left}, at {time}. After that an output earns none.",
            &["Plný počet bodů skončí dřív: za {left}, tedy {time}. Potom už výstup žádné body nezíská."],
        ),
        (
            "Full points end sooner: in {left}, at {time}. After that an output earns {percent} % of them.",
            &["Plný počet bodů skončí dřív: za {left}, tedy {time}. Potom výstup získá {percent} % bodů."],
        ),
        (
            "Late outputs are taken until {time}; a task's page says what they earn.",
            &["Pozdní výstupy se přijímají do {time}; kolik získají, najdeš na stránce úlohy."],
        ),
        (
            "The deadline has passed. An output is still judged, but earns no points.",
            &["Termín už uplynul. Výstup se ještě vyhodnotí, ale žádné body nezíská."],
        ),
        (
            "The deadline has passed. An output now earns {percent} % of the points.",
            &["Termín už uplynul. Výstup teď získá {percent} % bodů."],
        ),
        (
            "You have not chosen a file or pasted an output, so nothing was judged.",
            &["Není vybraný soubor ani vložený výstup, takže se nic nevyhodnotilo."],
        ),
        (
            "It came after the deadline, so it earns no points.",
            &["Výstup přišel po termínu, takže nezíská žádné body."],
        ),
        (
            "It came after the deadline, so it earns {percent} % of the points.",
            &["Výstup přišel po termínu, takže získá {percent} % bodů."],
        ),
        ("Tasks solved: {solved} of {count}", &["Vyřešené úlohy: {solved} z {count}"]),
        (
            "After {count} wrong output on a subtask you have to wait, longer each time.",
            &[
                "Po {count} špatném výstupu u jedné podúlohy musíš čekat, pokaždé déle.",
                "Po {count} špatných výstupech u jedné podúlohy musíš čekat, pokaždé déle.",
                "Po {count} špatných výstupech u jedné podúlohy musíš čekat, pokaždé déle.",
            ],
        ),
        ("The number of attempts is limited.", &["Počet pokusů je omezený."]),
        ("Try as many inputs as you like.", &["Vstupů můžeš zkusit, kolik chceš."]),
        ("Not counted", &["Nezapočítáno"]),
        ("Void input", &["Neplatný vstup"]),
        ("Guest", &["Host"]),
        ("{solved} of {count} inputs solved", &["Vyřešené vstupy: {solved} z {count}"]),
        ("Help", &["Nápověda"]),
        ("As a guest you are not on the scoreboard.", &["Jako host nejsi v pořadí."]),
        ("The organizers have set these points by hand.", &["Tyto body určili organizátoři ručně."]),
        ("Attempts left:", &["Zbývá pokusů:"]),
        (
            "Read a task, write a program, and try it on the sample files.",
            &["Přečti si úlohu, napiš program a vyzkoušej ho na ukázkových souborech."],
        ),
        (
            "Generate an input for a subtask, and download it. It is made just for you; the page says how \
                 long it is valid.",
            &["Vygeneruj si vstup k podúloze a stáhni si ho. Je vyrobený jen pro tebe; na stránce uvidíš, jak \
                 dlouho platí."],
        ),
        (
            "Run your program on it, on your own computer and in any language.",
            &["Spusť na něm svůj program, na vlastním počítači a v libovolném jazyce."],
        ),
        (
            "Submit the output, not the program. Your best result in each subtask counts.",
            &["Odevzdej výstup, ne program. V každé podúloze se počítá tvůj nejlepší výsledek."],
        ),
        (
            "A program that reads the standard input is run like this, on Linux, macOS or in the Windows \
                 command prompt:",
            &["Program, který čte standardní vstup, spustíš v Linuxu, v macOS nebo v příkazovém řádku Windows takto:"],
        ),
        ("In PowerShell:", &["V PowerShellu:"]),
        ("Verdicts", &["Výsledky vyhodnocení"]),
        (
            "The output is right. A subtask with several inputs needs all of them solved.",
            &["Výstup je správný. Má-li podúloha více vstupů, je potřeba vyřešit všechny."],
        ),
        (
            "The input is used up. Mend your program, and generate a new one.",
            &["Vstup se spotřeboval. Oprav svůj program a vygeneruj si nový."],
        ),
        ("The verdict's page shows what was expected.", &["Na stránce s výsledkem uvidíš, co mělo vyjít."]),
        (
            "After several such outputs you may have to wait, so guessing does not pay.",
            &["Po několika takových výstupech možná budeš muset počkat, takže hádat se nevyplácí."],
        ),
        (
            "The output does not have the form that the task asks for. That costs nothing: mend it and send it again.",
            &["Výstup nemá tvar, který úloha požaduje. Nic tě to nestojí: oprav ho a pošli znovu."],
        ),
        (
            "The fault is ours, and costs you nothing. Your output is kept, so that the organizers can judge \
                 it again.",
            &["Chyba je na naší straně a nic tě nestojí. Tvůj výstup je uložený, takže ho organizátoři mohou \
                 vyhodnotit znovu."],
        ),
        ("From a script", &["Ze skriptu"]),
        (
            "With a token, you can also use the KSP API and its client:",
            &["S tokenem můžeš používat i API KSP a jeho klienta:"],
        ),
        (
            "If you lose your token, ask the organizers for a new one. Your points stay.",
            &["Když token ztratíš, požádej organizátory o nový. Body ti zůstanou."],
        ),
        ("You need no token: try it as a guest.", &["Token nepotřebuješ: zkus to jako host."]),
        ("Your points:", &["Tvoje body:"]),
        ("Not final", &["Není konečné"]),
        (
            "The organizers have renamed or removed a task or subtask that you submitted to, so it earns no \
                 points. Tell them if that seems a mistake.",
            &["Organizátoři přejmenovali nebo odebrali úlohu či podúlohu, ke které máš odevzdání, takže za ni \
                 nejsou body. Pokud to vypadá jako omyl, dej jim vědět."],
        ),
        ("Solved", &["Vyřešeno"]),
        (
            "The judge failed on an output of yours that could raise these points. The organizers can judge it again.",
            &["Selhalo vyhodnocení tvého výstupu, který by mohl tyto body zvýšit. Organizátoři ho mohou \
                 vyhodnotit znovu."],
        ),
        ("No token? Pick a task, and try it as a guest.", &["Nemáš token? Vyber si úlohu a zkus ji jako host."]),
        (
            "The organizers have renamed or taken out this task or subtask, so this output does not count.",
            &["Organizátoři tuto úlohu nebo podúlohu přejmenovali či vyřadili, takže se tento výstup nepočítá."],
        ),
        ("The subtask scores the worst of its inputs.", &["Podúloha se boduje podle nejhoršího vstupu."]),
        (
            "You can send the output again. If the judge keeps failing, tell the organizers.",
            &["Výstup můžeš poslat znovu. Pokud bude vyhodnocení selhávat dál, dej vědět organizátorům."],
        ),
        ("You have solved this subtask.", &["Tuto podúlohu máš vyřešenou."]),
        ("Go on to the next subtask", &["Pokračuj další podúlohou"]),
        ("Pick another task", &["Vyber si jinou úlohu"]),
        ("A newer input waits for your output.", &["Na tvůj výstup čeká novější vstup."]),
        ("Go on with the subtask's next input.", &["Pokračuj dalším vstupem této podúlohy."]),
        ("A closer look", &["Podrobnější pohled"]),
        ("A right output", &["Správný výstup"]),
        ("The board on a page of its own", &["Nákres na samostatné stránce"]),
        ("The board", &["Nákres"]),
        ("Sample files:", &["Ukázkové soubory:"]),
        (
            "This task is graded by hand. It is not handed in here.",
            &["Tato úloha se hodnotí ručně. Zde se neodevzdává."],
        ),
        ("From the organizers", &["Od organizátorů"]),
        (
            "Each input can be answered once, and your best result counts.",
            &["Na každý vstup lze odpovědět jednou a počítá se tvůj nejlepší výsledek."],
        ),
        ("Generate an input as a guest", &["Vygenerovat vstup jako host"]),
        (
            "If you have a token, sign in first: a guest's points stay with the guest.",
            &["Máš-li token, nejdřív se přihlas: body hosta se ti nepřenesou."],
        ),
        // The server's refusals
        (
            "Either choose a file or paste the output, but not both. Your input is still valid.",
            &["Buď vyber soubor, nebo vlož výstup, ale ne obojí. Tvůj vstup stále platí."],
        ),
        ("There is no task {name}. Did you mean `{meant}`?", &["Úloha {name} neexistuje. Nemá to být `{meant}`?"]),
        ("There is no task {name}.", &["Úloha {name} neexistuje."]),
        ("{cause} Generate a new input.", &["{cause} Vygeneruj si nový vstup."]),
        ("Too many requests. Try again in {seconds} s.", &["Příliš mnoho požadavků. Zkus to znovu za {seconds} s."]),
        (
            "The server failed, which is not your fault. Try again, or tell the organizers.",
            &["Server selhal; není to tvoje chyba. Zkus to znovu nebo dej vědět organizátorům."],
        ),
        (
            "The parameter `{name}` is missing or has an impossible value.",
            &["Parametr `{name}` chybí nebo má nepovolenou hodnotu."],
        ),
        ("The task has no subtask {name}; it has {ids}.", &["Úloha nemá podúlohu {name}; má {ids}."]),
        ("The task closed at {since}.", &["Odevzdávání úlohy skončilo {since}."]),
        ("The upload is larger than the limit of {limit}.", &["Odeslaná data jsou větší než limit {limit}."]),
        (
            "Your uploads fill the {limit} MiB kept for one contestant. Ask the organizers for more.",
            &["Tvoje výstupy zaplnily {limit} MiB určených pro jednoho řešitele. Požádej organizátory o víc."],
        ),
        ("There is nothing at this address.", &["Na této adrese nic není."]),
        ("This address takes another HTTP method.", &["Tato adresa chce jinou metodu HTTP."]),
        (
            "The token is missing or not valid. Your organizer can give you a new one.",
            &["Token chybí nebo neplatí. Nový ti dá organizátor."],
        ),
        ("Sign in first.", &["Nejdřív se přihlas."]),
        ("This page is for organizers.", &["Tato stránka je jen pro organizátory."]),
        (
            "The form is out of date or came from another site. Allow cookies, reload the page and try again.",
            &["Formulář je zastaralý nebo přišel z jiného webu. Povol cookies, načti stránku znovu a zkus to \
                 ještě jednou."],
        ),
        ("The only set is `cviciste`.", &["Jediná sada je `cviciste`."]),
        ("You have no input for this subtask.", &["K této podúloze nemáš žádný vstup."]),
        ("An output for this input has been judged already.", &["Výstup k tomuto vstupu už je vyhodnocený."]),
        ("The time for this input has run out.", &["Čas na tento vstup vypršel."]),
        (
            "The organizers have changed this subtask since your input was made, which is not your fault.",
            &["Organizátoři od vygenerování tvého vstupu podúlohu změnili; není to tvoje chyba."],
        ),
        (
            "You have generated a newer input since. Reload the task's page and use that one.",
            &["Mezitím máš novější vstup. Načti stránku úlohy znovu a použij ten."],
        ),
        (
            "The request was arriving too slowly. Nothing was judged; try again.",
            &["Požadavek přicházel příliš pomalu. Nic se nevyhodnotilo; zkus to znovu."],
        ),
        (
            "The upload did not arrive whole. Nothing was judged; try again.",
            &["Data nedorazila celá. Nic se nevyhodnotilo; zkus to znovu."],
        ),
        (
            "judge-error: The judge failed, which is not your fault. Your output is kept, and your input is \
                 still valid.",
            &["judge-error: Vyhodnocení selhalo; není to tvoje chyba. Výstup je uložený a vstup stále platí."],
        ),
        (
            "You have too much under way at once. Let some requests finish.",
            &["Máš rozpracováno příliš mnoho požadavků najednou. Počkej, až některé skončí."],
        ),
        ("The server is busy. Try again shortly.", &["Server je přetížený. Zkus to za chvíli."]),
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
        (
            "{id} has no input {test}; that subtask has {names}",
            &["úloha {id} nemá vstup {test}; tato podúloha má {names}"],
        ),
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
            &[
                "skoro všechny výstupy jsou špatně ({counts}); pokud odpovídají na jiné vstupy, {inputs}; anebo {people}",
            ],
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
        (
            "the zip is damaged: the file's size is not the stated one",
            &["zip je poškozený: soubor nemá uvedenou velikost"],
        ),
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
        (
            "{name} is neither a folder nor a zip, and is not graded",
            &["{name} není složka ani zip, a proto se nehodnotí"],
        ),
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
        (
            "the points were set by hand, in place of {points}",
            &["body byly přiděleny ručně místo původních {points} b."],
        ),
        ("set by hand: {places}", &["ručně upraveno: {places}"]),
        ("right lines: {right} of {all}", &["správné řádky: {right} z {all}"]),
        ("the value is {value}, and the best is {best}", &["hodnota je {value} a nejlepší je {best}"]),
        ("the worst input is {input}", &["nejhůř dopadl vstup {input}"]),
        ("nothing was handed in", &["nic nebylo odevzdáno"]),
        ("the version {name} counts", &["počítá se verze {name}"]),
        ("or choose with --resubmissions latest or best", &["nebo vyber pomocí --resubmissions latest či best"]),
        (
            "nothing tells which is later, but the times file's column `file` can",
            &["není poznat, který je novější; může to určit sloupec `file` v souboru s časy"],
        ),
        (
            "the times file has no time for the version {name}, so it counts as on time",
            &["v souboru s časy není čas pro verzi {name}, takže se počítá jako odevzdaná včas"],
        ),
        (
            "the files of several accounts ({ids}) are graded as one person's; are they namesakes?",
            &["soubory z několika účtů ({ids}) se hodnotí jako práce jednoho člověka; nejde o jmenovce?"],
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
            "{name} fits several people ({people}), and is not graded; an `alias` settles it",
            &["{name} odpovídá více lidem ({people}), a proto se nehodnotí; rozhodne sloupec `alias`"],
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
        // Other judges' verdicts
        ("case {number} is missing", &["případ {number} chybí"]),
        ("no reason given", &["důvod neuveden"]),
        ("case {number} cannot be read: {why}", &["případ {number} nelze přečíst: {why}"]),
        ("case {number} is wrong: {why}", &["případ {number} je špatně: {why}"]),
        ("case {number} is wrong", &["případ {number} je špatně"]),
        ("{right} of {count} cases right; {cause}", &["správných případů: {right} z celkem {count}; {cause}"]),
        ("ok", &["v pořádku"]),
        ("wrong answer", &["špatná odpověď"]),
        ("wrong output format", &["špatný formát výstupu"]),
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
        // The organizers' pages and their log
        (
            "`{place}` is not in tasks.toml, so the points given there by hand do not count.",
            &["`{place}` není v tasks.toml, takže body, které tam byly uděleny ručně, se nepočítají."],
        ),
        ("Everybody can see the scoreboard, without signing in.", &["Pořadí vidí všichni, i bez přihlášení."]),
        ("Only contestants and organizers can see the scoreboard.", &["Pořadí vidí jen řešitelé a organizátoři."]),
        ("Only organizers can see the scoreboard.", &["Pořadí vidí jen organizátoři."]),
        (
            "{name} cannot be a name; give 1 to {most} characters, and no control characters",
            &["{name} nemůže být jméno; zadej 1 až {most} znaků, a žádné řídicí"],
        ),
        ("{name} is given twice, so nobody was added", &["Jméno {name} je zadané dvakrát, takže nikdo nebyl přidán"]),
        ("Added the organizer {name}.", &["Mezi organizátory přibývá {name}."]),
        ("Added the contestant {name}.", &["Mezi řešitele přibývá {name}."]),
        ("{name} has a new token.", &["{name} má nový token."]),
        ("{name} exists already; make the two names differ", &["Jméno {name} už někdo má; zvol jiné"]),
        ("Renamed {old} to {name}.", &["{old} se teď jmenuje {name}."]),
        ("{name} is hidden from the results.", &["{name} se ve výsledcích nezobrazuje."]),
        ("{name} is back in the results.", &["{name} je zpět ve výsledcích."]),
        ("{name} has no extension in {series}.", &["{name} nemá v sérii {series} žádné prodloužení."]),
        ("{name} has an extension of {by} in {series}.", &["{name} má v sérii {series} prodloužení o {by}."]),
        (
            "{name} has points by hand for {place}; a task gets them as a whole or by subtask, so take those \
                 back first",
            &["{name} už má ručně udělené body za {place}; úloha se boduje buď celá, nebo po podúlohách, takže \
                 je nejdřív odeber"],
        ),
        ("{name} has {points} points by hand for {place}.", &["{name} má za {place} ručně uděleno {points} b."]),
        ("{name} has nothing by hand for {place}.", &["{name} nemá za {place} nic uděleno ručně."]),
        ("{name} has only a comment for {place}.", &["{name} má u {place} jen komentář."]),
        (
            "{count} submission to {task} has a new judgement.",
            &[
                "{count} odevzdání úlohy {task} má nové vyhodnocení.",
                "{count} odevzdání úlohy {task} mají nové vyhodnocení.",
                "{count} odevzdání úlohy {task} má nové vyhodnocení.",
            ],
        ),
        (
            "give a length of time with its unit, such as 2d, 3h or 90m",
            &["zadej dobu i s jednotkou, třeba 2d (dny), 3h (hodiny) nebo 90m (minuty)"],
        ),
        (
            "an earlier output for this input has been judged, and only that one counts",
            &["k tomuto vstupu je vyhodnocený dřívější výstup a počítá se jen ten"],
        ),
        ("everybody", &["všichni"]),
        ("contestants", &["řešitelé"]),
        ("only organizers", &["jen organizátoři"]),
        (
            "Not final: in {task}, the judge failed on uploads that could raise the points of {count} contestant.",
            &[
                "Body nejsou konečné: v úloze {task} selhalo vyhodnocení výstupů, které mohou přidat body {count} \
                 řešiteli.",
                "Body nejsou konečné: v úloze {task} selhalo vyhodnocení výstupů, které mohou přidat body {count} \
                 řešitelům.",
                "Body nejsou konečné: v úloze {task} selhalo vyhodnocení výstupů, které mohou přidat body {count} \
                 řešitelům.",
            ],
        ),
        (
            "There is no new name. To give somebody a new token, open their page.",
            &["Žádné jméno není nové. Nový token někomu dáš na jeho stránce."],
        ),
        (
            "{count} name was there already.",
            &["{count} jméno už tu bylo.", "{count} jména už tu byla.", "{count} jmen už tu bylo."],
        ),
        (
            "Uploads: {count}. Changes: {changes}. Judge errors: {failures}.",
            &["Výstupů: {count}. Změn: {changes}. Chyb vyhodnocení: {failures}."],
        ),
        (
            "Nothing was stored, because the changes differ from the preview. These are the new ones.",
            &["Nic se neuložilo, protože změny se liší od náhledu. Tady jsou ty nové."],
        ),
        ("Sign in at", &["Přihlas se na"]),
        ("Keep it to yourself, like a password.", &["Nikomu ho neukazuj, je jako heslo."]),
        ("Tokens", &["Tokeny"]),
        ("Overview", &["Přehled"]),
        ("People", &["Lidé"]),
        ("Rejudge", &["Nové vyhodnocení"]),
        ("Log of changes", &["Záznam změn"]),
        ("Show them", &["Zobrazit je"]),
        ("Judge them again", &["Vyhodnotit je znovu"]),
        ("All uploads as a zip", &["Všechny výstupy v zipu"]),
        ("Who can see the scoreboard", &["Kdo vidí pořadí"]),
        ("Save", &["Uložit"]),
        ("Part of a name", &["Část jména"]),
        ("Several people have such a name:", &["Takové jméno má více lidí:"]),
        (
            "Open a submission to see the cause. Then mend the task, restart the server and rejudge.",
            &["Příčinu uvidíš po otevření odevzdání. Pak oprav úlohu, restartuj server a spusť nové vyhodnocení."],
        ),
        ("the command line", &["příkazová řádka"]),
        ("No change is logged.", &["Není zaznamenaná žádná změna."]),
        ("Previous page", &["Předchozí strana"]),
        ("Next page", &["Další strana"]),
        ("Add people", &["Přidat lidi"]),
        (
            "Their names, one a line. You can paste them from a spreadsheet.",
            &["Jejich jména, každé na jednom řádku. Můžeš je vložit z tabulky."],
        ),
        ("They are organizers", &["Jsou to organizátoři"]),
        ("Add and show their tokens", &["Přidat a zobrazit jejich tokeny"]),
        ("Find", &["Hledat"]),
        ("Nobody has such a name.", &["Takové jméno nikdo nemá."]),
        ("Name", &["Jméno"]),
        ("extension", &["prodloužení"]),
        ("New slips for all contestants", &["Nové lístky pro všechny řešitele"]),
        (
            "Every contestant's token will stop working, and all of them will be signed out.",
            &["Tokeny všech řešitelů přestanou platit a všichni budou odhlášeni."],
        ),
        ("Make new tokens for all", &["Vytvořit všem nové tokeny"]),
        ("organizer", &["organizátor"]),
        ("hidden from the results", &["mimo výsledky"]),
        (
            "These tokens are shown only this once. Print the page now (Ctrl+P), and cut it into slips.",
            &["Tyto tokeny se už znovu nezobrazí. Stránku teď vytiskni (Ctrl+P) a rozstříhej na lístky."],
        ),
        ("not graded yet", &["zatím neopraveno"]),
        ("Points by hand", &["Ručně udělené body"]),
        ("Take back", &["Odebrat"]),
        ("the whole task", &["celá úloha"]),
        ("A comment for the contestant", &["Komentář pro řešitele"]),
        ("Give the points", &["Udělit body"]),
        (
            "They replace the judged points, and lateness does not lower them.",
            &["Nahradí body z vyhodnocení a zpoždění je nesníží."],
        ),
        ("Changes", &["Změny"]),
        ("Extension", &["Prodloužení"]),
        ("every series", &["všechny série"]),
        ("Extend", &["Prodloužit"]),
        ("It replaces an earlier extension, and 0 takes that back.", &["Nahradí dřívější prodloužení; 0 ho zruší."]),
        ("Rename", &["Přejmenovat"]),
        ("Put back in the results", &["Vrátit do výsledků"]),
        ("Hide from the results", &["Skrýt z výsledků"]),
        (
            "A hidden contestant can still submit, but is on neither the scoreboard nor the CSV.",
            &["Skrytý řešitel může dál odevzdávat, ale není v pořadí ani v CSV."],
        ),
        (
            "The old token will stop working, and its owner will be signed out.",
            &["Starý token přestane platit a jeho majitel bude odhlášen."],
        ),
        ("Make a new token", &["Vytvořit nový token"]),
        ("Latest submissions", &["Poslední odevzdání"]),
        ("The changes are stored.", &["Změny jsou uložené."]),
        (
            "The stored uploads are judged by the task as it is on the disk now. For new uploads to be judged \
                 by it too, restart the server.",
            &["Uložené výstupy se vyhodnotí podle úlohy tak, jak je teď na disku. Aby se podle ní hodnotily i \
                 nové výstupy, restartuj server."],
        ),
        ("Show what would change", &["Ukázat, co by se změnilo"]),
        ("Preview", &["Náhled"]),
        ("Store the changes", &["Uložit změny"]),
        ("The judge failed, so it keeps its verdict.", &["Vyhodnocení selhalo, takže výsledek zůstává."]),
        (
            "Only the first ones are listed. This command lists all:",
            &["Vypsány jsou jen první. Všechny vypíše tento příkaz:"],
        ),
        ("All series", &["Všechny série"]),
        (
            "Not final: the judge failed on some uploads, so the marked points may still rise.",
            &["Body nejsou konečné: vyhodnocení některých výstupů selhalo, takže označené body mohou ještě vzrůst."],
        ),
    ],
};
