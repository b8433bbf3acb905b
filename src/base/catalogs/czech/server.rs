//! The server, in Czech.

use crate::base::catalogs::catalog::Entry;

pub(super) const ENTRIES: &[Entry] = &[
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
    ("It came after the deadline, so it earns no points.", &["Výstup přišel po termínu, takže nezíská žádné body."]),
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
    ("This task is graded by hand. It is not handed in here.", &["Tato úloha se hodnotí ručně. Zde se neodevzdává."]),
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
    ("Results as a spreadsheet", &["Výsledky jako sešit"]),
    ("Files:", &["Soubory:"]),
    (
        "{name} is the last organizer; make somebody else one first",
        &["{name} je poslední organizátor; nejdřív udělej organizátorem někoho dalšího"],
    ),
    ("{name} is an organizer now.", &["{name} je teď organizátor."]),
    ("{name} is no longer an organizer.", &["{name} už není organizátor."]),
    ("A person was erased.", &["Jeden člověk byl vymazán."]),
    (
        "{doubt} This card takes the output for `{input}`. Nothing was judged, and it cost you nothing.",
        &["{doubt} Sem patří výstup pro `{input}`. Nic se nevyhodnotilo a nic tě to nestálo."],
    ),
    ("You have said that this output is for `{input}`.", &["Podle tvé volby je tento výstup pro `{input}`."]),
    ("The file is named after the input `{input}`.", &["Soubor se jmenuje podle vstupu `{input}`."]),
    ("You have not downloaded this input yet.", &["Tento vstup ještě nemáš stažený."]),
    ("The same output was accepted for `{input}`.", &["Stejný výstup už byl přijat pro `{input}`."]),
    (
        "this seems to be {kind}; save the sheet as CSV, .xlsx or .ods",
        &["tohle je nejspíš {kind}; ulož tabulku jako CSV, .xlsx nebo .ods"],
    ),
    ("a quote is opened and never closed", &["uvozovky začínají a nikde nekončí"]),
    (
        "No name was found. Paste the names, or choose a table that has them.",
        &["Nenašlo se žádné jméno. Vlož jména, nebo vyber tabulku, která je obsahuje."],
    ),
    ("Add at most {most} people at a time.", &["Najednou jde přidat nejvýše {most} lidí."]),
    ("Give points, a comment, or both.", &["Zadej body, komentář, nebo obojí."]),
    (
        "This subtask earns points only once you have passed subtask {id}.",
        &["Body za tuto podúlohu dostaneš, až vyřešíš podúlohu {id}."],
    ),
    (
        "The tasks on the disk do not work, so the earlier ones stay in force.",
        &["Úlohy na disku nefungují, a tak dál platí ty předchozí."],
    ),
    (
        "Open a submission to see the cause. Then mend the task and rejudge.",
        &["Příčinu uvidíš po otevření odevzdání. Pak úlohu oprav a nech ji přehodnotit."],
    ),
    ("A backup", &["Záloha"]),
    (
        "The person is erased. Backups and files that you have saved still hold their data.",
        &["Vymazáno. V zálohách a v souborech, které máš uložené, údaje zůstávají."],
    ),
    ("Or choose a table: CSV, .xlsx or .ods", &["Nebo vyber tabulku: CSV, .xlsx či .ods"]),
    ("Show a preview", &["Zobrazit náhled"]),
    (
        "Nothing is stored yet. The scoreboard will show these names, so check them and correct any here.",
        &["Zatím se nic neuložilo. Tato jména budou ve výsledcích, tak je zkontroluj a případně tady oprav."],
    ),
    ("Rows left out, since they hold no name:", &["Vynechané řádky, ve kterých není jméno:"]),
    (
        "is there already. Is this somebody else? Tick the row only if so.",
        &["už tu je. Jde o někoho jiného? Jen pak řádek zaškrtni."],
    ),
    (
        "These slips are no longer valid, or you have signed out since you made them.",
        &["Tyto lístky už neplatí, nebo vznikly před posledním odhlášením."],
    ),
    (
        "Print this page (Ctrl+P), and cut it into slips. It can be shown again only until you sign out.",
        &["Stránku vytiskni (Ctrl+P) a rozstříhej na lístky. Znovu ji zobrazíš, jen dokud se neodhlásíš."],
    ),
    ("2 days, 3 hours", &["2 dny, 3 hodiny"]),
    ("Role", &["Role v soutěži"]),
    (
        "An organizer sees all submissions and unpublished tasks, and is in no results.",
        &["Organizátor vidí všechna odevzdání i nezveřejněné úlohy a není ve výsledcích."],
    ),
    ("Make a contestant", &["Změnit na řešitele"]),
    ("Make an organizer", &["Změnit na organizátora"]),
    ("Erase this person", &["Vymazat tohoto člověka"]),
    (
        "Their uploads, points, comments, former names and lines in the log will be gone for good.",
        &["Výstupy, body, komentáře, dřívější jména i záznamy o změnách navždy zmizí."],
    ),
    ("Erase for good", &["Navždy vymazat"]),
    (
        "You have an input already, so it was kept and no new one was made.",
        &["Jeden vstup už máš, takže ti zůstal a nový se nevytvořil."],
    ),
    ("Run your program on the new file:", &["Spusť svůj program na novém souboru:"]),
    ("This one no longer counts:", &["Tento už neplatí:"]),
    (
        "You have several inputs open. Which one did your program read?",
        &["Máš otevřených více vstupů. Který z nich tvůj program četl?"],
    ),
    ("An output for this input will no longer be taken.", &["Výstup k tomuto vstupu už nepůjde odevzdat."]),
    ("Yes, throw it away", &["Ano, zahodit"]),
    ("Your output, so that you do not lose it", &["Tvůj výstup, ať o něj nepřijdeš"]),
    ("It is for this input: submit it", &["Patří k tomuto vstupu: odevzdat"]),
    (
        "A guest cannot come back. If you sign out, or sign in with a token, you lose your points and your submissions.",
        &["Host se nemůže vrátit. Když se odhlásíš nebo se přihlásíš tokenem, přijdeš o body i o svá odevzdání."],
    ),
    ("Stay", &["Zůstat"]),
    ("Sign out and lose them", &["Odhlásit se a přijít o ně"]),
    ("Your row", &["Tvůj řádek"]),
    ("A picture of the output", &["Obrázek výstupu"]),
    (
        "The stored uploads are judged by the task as it is on the disk now.",
        &["Uložené výstupy vyhodnotí úloha tak, jak je teď na disku."],
    ),
    (
        "This is the right output for your previous input `{input}`.",
        &["Tohle je správný výstup pro tvůj předchozí vstup `{input}`."],
    ),
];
