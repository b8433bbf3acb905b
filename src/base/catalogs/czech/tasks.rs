//! The built-in tasks, in Czech.

use crate::base::catalogs::catalog::Entry;

pub(super) const ENTRIES: &[Entry] = &[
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
    ("a guard turned and stepped forward in the same turn", &["se dozorce v jednom tahu otočil a hned i udělal krok"]),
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
    ("{summary}:\n{indent}  {yours}  {right}  wrong{text}", &["{summary}:\n{indent}  {yours}  {right}  chyby{text}"]),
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
    ("T ≤ {cases}, boards up to {shapes}", &["T ≤ {cases}, desky nejvýše {shapes}"]),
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
    ("the expected answer is -1, but the target can be reached", &["vzorová odpověď je -1, ale cíle dosáhnout lze"]),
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
    ("the counts were kept as floating-point numbers", &["se počty ukládaly jako čísla s plovoucí desetinnou čárkou"]),
    ("the move takes colour {colour} twice", &["tah bere barvu {colour} dvakrát"]),
    ("the move takes colour {colour}, which has no token", &["tah bere barvu {colour}, od které tu žádný žeton není"]),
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
    ("the coefficient a{power}", &["koeficient a{power}"]),
    ("{token} is too large for the coefficient a{power}", &["{token} je na koeficient a{power} příliš velké číslo"]),
    (
        "an integer is expected for the coefficient a{power}, not {token}",
        &["koeficient a{power} má být celé číslo, ne {token}"],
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
    ("{tuple} is not sorted: {larger} comes before {smaller}", &["{tuple} není seřazená: {larger} je před {smaller}"]),
    (
        "{tuple} does not fit: it gives a{power} = {theirs}, not {shown}",
        &["{tuple} nevyhovuje: dává a{power} = {theirs}, ne {shown}"],
    ),
];
