### What only the terminal says and understands, in Galician.

## Words that a player may type, with commas between them. Case and accents do not matter.
## Those of every language are always understood, so within a group a word has one meaning.

# What --lang takes besides the code. Windows gives its language by its English name.
keywords-language = galego, gallego, Galician
# At any prompt. The first word of each is the one that the game shows.
keywords-command =
    .help = axuda
    .rules = regras
    .hint = pista, consello
    .undo = desfacer, atrás, volver
    .score = puntos, marcador
    .quit = saír, adeus
# The start of a move. At Escoba, "throw" just plays the card, and "lay" gives up its capture.
keywords-verb =
    .play = xogar, xogo, xoga
    .lay = deixar, deixo, deixa, descartar
    .throw = botar, boto, bota
    .draw = roubar, roubo, rouba, montón, baralla
    .take = coller, collo, colle, levar, levo, recoller, recollo, reclamar, dar, descarte
    .close = pechar, pecho, pecha
    .pass = paso, pasar, nada, ningunha, non
# "unknown" gives up on a question of a drill.
keywords-answer =
    .yes = si, s, vale
    .no = non, n
    .unknown = non sei, non o sei, nin idea
# Small words: those that may come before a verb, that join the cards of a sum, that join two names,
# and that may come before the number under a card ("la 2").
keywords-glue =
    .subject = eu
    .plus = con, co, coa, máis
    .and = e
    .card = carta
# The bots' levels.
keywords-level =
    .easy = doado, fácil
    .greedy = básico
    .hard = difícil
    .expert = experto
# In the menu, and after a game.
keywords-activity =
    .quick = rápida
    .resume = seguir, continuar
    .drill = practicar, sumas
    .melds = ligar
    .review = repasar, repaso
    .again = outra, revancha
    .menu = menú
# In a replay.
keywords-jump =
    .round = man
    .previous = anterior
    .slip = fallo, erro
    .end = fin, final, todo
# The commands of the program. The first word of each is the one that --help shows.
keywords-program =
    .help = axuda
    .play = xogar
    .watch = ver, mirar
    .resume = seguir, continuar, retomar
    .replay = repetir, reproducir
    .review = repasar, repaso, revisar
    .drill = practicar, practica
    .rules = regras
    .hint = pista, consello
    .arena = arena
    .engine = motor
    .serve = servir

## Players who have no name

seat-you = Ti
seat-number = Xogador { $n }

## The first screen

menu-title = Naipes
menu-escoba = Escoba: suma 15 e leva as cartas
menu-chinchon = Chinchón: liga escaleiras e tríos
menu-drill = Practicar: atopa o 15
menu-resume = Seguir a partida: { $game }
menu-saved = { $game }, man { $n } ({ $scores })
menu-easy = { $level }: para aprender
menu-normal = { $level }: sabe xogar
menu-hard = { $level }: pensa cada xogada
menu-expert = { $level }: non perdoa unha
menu-people = Outras persoas, neste mesmo teclado
menu-quick = Partida rápida: unha man, uns dous minutos
menu-melds = Practicar: liga escaleiras e tríos
menu-review = Repasar a última partida
menu-casual = Tranquilo: sabe xogar, pero despístase
menu-more = Máis opcións: xogadores, equipos, variante, duración…
menu-record = { $game }, gañadas-perdidas: { $levels }
menu-casual-name = tranquilo
menu-next = Xa lle gañas ao nivel { $beaten }: unha man de { $game } contra o { $level }?

## The start of a game

welcome-players = Na mesa: { $names }
welcome-resumed = Segue a partida: { $names }
welcome-bot = { $who } (bot, { $level })
welcome-escoba = Suma 15 cunha carta túa e as que queiras da mesa.
welcome-desescoba = Sumar 15 obriga a levar as cartas, e aquí gaña quen menos puntos fai.
welcome-chinchon = Liga as túas cartas en escaleiras e tríos, e pecha. Gaña quen menos puntos fai.
welcome-commands = Podes escribir: { $commands }.
welcome-review = Para repasar as xogadas: { $program } review
welcome-bots = { $names } (bots: nivel { $level })
welcome-skill = { $level } ao { $n } %

## Questions

ask-default = { $question } (Intro = { $n })
ask-game = A que xogamos?
ask-level = Contra quen?
ask-names = Nomes, separados por comas
ask-saved = Cal segues?
ask-play = Que carta xogas? (1-{ $n })
ask-capture = Que levas?
ask-claim = Que levas?
ask-give = Que lle dás?
ask-find = Que levas? (Intro = nada)  15 = { $n } + …
ask-find-claim = Con que cartas? (Intro = paso)  15 = { $n } + …
ask-draw = Roubas do montón [1] ou colles { the-card } [2]?
ask-discard = Que carta botas? (1-8)
ask-discard-or-close = Que carta botas? (1-8, ou «pechar»)
ask-close = Pechas?
ask-handover = É a quenda de { $who }. Preme Intro cando ninguén máis mire
ask-next-round = Intro para a seguinte man
ask-again = Outra partida? (Intro = si, ou «repasar»)
ask-sequel = E agora?
ask-quick = Unha man, de que xogo?
ask-setup = Xogamos, ou cambias algo?
ask-to-menu = Intro para volver ao menú
ask-go-on = Intro para seguir

## During a turn

turn-claim = { The-card } sumaba 15! Podes levar a baza.
turn-give = { The-card } sumaba 15! Ti escolles que baza leva.
turn-lay = Nada: deixar a carta na mesa
turn-pass = Nada: paso
turn-unlisted =
    { $n ->
        [one] Hai { $n } baza máis que non cabe: se queres outra, escribe as súas cartas.
       *[other] Hai { $n } bazas máis que non caben: se queres outra, escribe as súas cartas.
    }
turn-close = Pechar { $reward }
turn-play-on = Non pechar: botar a carta e seguir xogando
turn-undone = Xogada desfeita.
turn-then-choose = xogar { $cards } e escoller entre { $n } xogadas
turn-then-find = xogar { $cards } e buscar o 15
turn-then-close = botar { the-card } e decidir se pechas
turn-close-with = pechar { $reward }, botando { the-card }

## The board

board-target = { $game } a { $n }
board-total-out = { $total } (fóra)
board-table = Mesa:
board-empty = baleira
board-hand =
    { $who-is ->
        [you] As túas cartas:
       *[other] Cartas de { $who }:
    }
board-hand-points =
    { $who-is ->
        [you]
            { $n ->
                [one] As túas cartas: { $n } punto sen ligar
               *[other] As túas cartas: { $n } puntos sen ligar
            }
       *[other]
            { $n ->
                [one] Cartas de { $who }: { $n } punto sen ligar
               *[other] Cartas de { $who }: { $n } puntos sen ligar
            }
    }
board-stock = Montón ({ $n })
board-stock-size = Montón: { n-cards }
board-pile =
    { $who-is ->
        [you] Levas { n-cards }
        [your-team] O teu equipo leva { n-cards }
        [team] { $who } levan { n-cards }
       *[other] { $who } leva { n-cards }
    }
board-pile-escobas =
    { $n ->
        [one] { $pile } e { $n } escoba
       *[other] { $pile } e { $n } escobas
    }
board-sum = { $cards } = 15
board-sum-escoba = { $cards } = 15 escoba!
board-no-sum = Ningunha carta suma 15: hai que deixar unha.
board-more-sums =
    { $n ->
        [one] … e { $n } suma máis
       *[other] … e { $n } sumas máis
    }
board-discards = Descarte
board-top = Descarte: { $card }
board-no-discards = baleiro
board-known =
    { $who-is ->
        [you] Colliches: { $cards }
       *[other] { $who } colleu: { $cards }
    }
board-loose =
    { $n ->
        [one] solta
       *[other] soltas
    }
board-new = nova
board-drew =
    { $who-is ->
        [you] Roubaches { the-card }.
       *[other] { $who } roubou { the-card }.
    }
board-took =
    { $who-is ->
        [you] Colliches { the-card }.
       *[other] { $who } colleu { the-card }.
    }
board-may-close =
    { $who-is ->
        [you] Podes pechar { $reward }, botando { the-card }!
       *[other] { $who } pode pechar { $reward }, botando { the-card }!
    }
board-round = man { $n }
board-round-of = man { $n } de { $last }
board-holder = { $card }: { $who }
board-oros = Ouros: { $sides }
board-sevens = Setes: { $sides }
board-no-sum-last = Non suma 15: queda na mesa.
board-half-made = a medio ligar
board-gone-escoba = Xa recollidas: { $cards }
board-gone-chinchon = Descartadas antes: { $cards }
board-worth = vale { $n }
board-larger-set = { $n } iguais
board-tiebreak = man { $n }, de desempate

## Beside the library's own events

told-missed = Había un 15: { $whole }.
told-drawn = A partida rematou en empate: { $totals }.
told-play-on = Aínda non gaña ninguén: xógase outra man.

## The count of a round

result-title = Reconto da man { $n }
result-round = Man { $n }
result-this-round = Esta man
result-total = Total
result-yes = si
result-no = non
result-tied = { $category } (empate)
result-sixes =
    { $n ->
        [one] { $sevens } e { $n } seis
       *[other] { $sevens } e { $n } seises
    }
result-melds = Ligadas
result-loose = Soltas
result-points = Puntos
result-laid-off = Colocadas
result-adds =
    { $who-is ->
        [you] colocas { $cards }
       *[other] { $who } coloca { $cards }
    }
result-grown =
    { $owner-is ->
        [you] En { $meld } (túas): { $added }.
       *[other] En { $meld } (de { $owner }): { $added }.
    }

## An entry that will not do

wrong-unknown = Non entendo «{ $word }». Escribe «axuda» para ver que podes facer.
wrong-too-long = É longo de máis: caben { $n } letras.
wrong-option = Escribe un número do { $first } ao { $n }.
wrong-yes-or-no = Escribe «si» ou «non».
wrong-names = Escribe de 2 a { $n } nomes, con comas: Ana, Lois
wrong-name-twice = Hai un nome repetido. Cada persoa precisa o seu.
wrong-name-too-long = Un nome pode ter ata { $n } letras.
wrong-card-number =
    { $n ->
        [one] Escribe o número entre corchetes (o 1) ou a carta co seu pau: { $example }
       *[other] Escribe o número entre corchetes (do 1 ao { $n }) ou a carta co seu pau: { $example }
    }
wrong-rank-for-number = Para { the-card } escribe { $n }, o número que leva entre corchetes.
wrong-which-suit = Tes máis dunha. Di tamén o pau: { $example }
wrong-rank-not-in-hand = Non tes ningunha carta que sexa «{ $word }».
wrong-on-table = { The-card } está na mesa. Escolle primeiro unha das túas cartas.
wrong-value-not-on-table = Na mesa non hai ningunha carta que sexa «{ $word }».
wrong-twice = { The-card } só se pode contar unha vez.
wrong-which-capture = Hai varias bazas así. Di tamén os paus, ou o número da lista.
wrong-must-play =
    { $n ->
        [one] Hai que xogar unha carta: escribe o seu número (o 1).
       *[other] Hai que xogar unha carta: escribe o seu número (do 1 ao { $n }).
    }
wrong-draw-first = Primeiro escribe 1 para roubar do montón, ou 2 para coller { the-card }.
wrong-discard-now = Tes oito cartas: bota unha, polo número (do 1 ao 8) ou polo nome.
wrong-rank-for-value = { The-card } vale { $n }, non { $number }. Nunha suma escríbese o que vale cada carta.

## A command that has nothing to do just now

idle-help = Responde á pregunta e preme Intro. Tamén podes escribir «regras» ou «saír».
idle-rules = As regras están en: { $program } rules escoba, e { $program } rules chinchon
idle-hint = Agora non hai ningunha xogada que pensar.
idle-undo = Non hai nada que desfacer.
idle-score = Non hai ningunha partida en marcha.
idle-review = Aínda non hai ningunha partida que repasar.

## The command "help"

help-escoba = Xoga unha carta polo número (2) ou polo nome (7o, sota de copas). Se suma 15 con cartas da mesa, lévalas; se non, queda alí. Tamén vale a suma enteira: 7+5+3.
help-lay = Con «deixar 2» déixala aínda que sume 15.
help-claim = Un rival deixou unha carta que sumaba 15, e podes levala sen gastar ningunha das túas. Escribe as cartas da mesa que suman 15 con ela (5+3, ou 5c 3b), ou «paso».
help-give = Un rival deixou unha carta que sumaba 15, e ten que levar a baza que ti escollas. Escribe o seu número.
help-mental = Xoga unha carta polo número (2) ou polo nome (7o, sota de copas). Despois escribe as cartas da mesa que suman 15 con ela (5+3, ou 5c 3b). Tamén vale a suma enteira: 7+5+3.
help-chinchon = Primeiro rouba do montón (1) ou colle o descarte (2). Despois bota unha carta polo número (8) ou polo nome (7o, sota de copas). Cando poidas pechar, o xogo avísate: escribe «pechar».
help-help = esta explicación
help-rules = como se xoga e como se puntúa
help-hint = as mellores xogadas, e por que
help-undo = volve á túa xogada anterior
help-score = o marcador, man a man
help-quit = garda a partida para outro momento
help-redraw = Preme Intro sen escribir nada para ver outra vez a mesa.

## The command "hint"

hint-best = O mellor: { $move } ({ $chance } %)
hint-other = Ou ben: { $move } ({ $chance } %)
hint-worse = Peor: { $move } ({ $chance } %)
hint-chance = A porcentaxe é a probabilidade de gañar a partida.

## Saving

save-kept = Partida gardada. Para seguir: { $program } resume
save-lost = Non se puido gardar a partida.
save-failed = Aviso: pódese xogar, pero non gardar a partida ({ os-error }: { $path }).
save-damaged = Hai unha partida gardada que non se pode abrir; déixase como está. { $why }
save-none = non hai ningunha partida a medias. Para comezar unha: { $program }
save-none-played = aínda non hai ningunha partida gardada. Para xogar: { $program }
save-moved = A partida gárdase desde agora noutro ficheiro: { $path }

## The replay

replay-ask = Xogada { $number } de { $n } (Intro, «atrás», «man», «fin» ou un número)
replay-help = Intro avanza unha xogada e «atrás» retrocede. «man» salta á seguinte man, «anterior» volve ao comezo desta ou á de antes, e «man 2» vai a esa. «fallo» salta ao seguinte fallo, «fin» ao final, e un número do 1 ao { $n }, a esa xogada. Tamén: pista, puntos, regras, saír.
replay-slip = Ollo! A xogada { $number } foi un fallo.
replay-no-slip = De aquí en diante non hai máis fallos.
replay-no-round = Aínda non rematou ningunha man, e a que se está a xogar non se amosa.
replay-hidden = A partida está sen rematar: a man en xogo non se amosa.

## The review, and its puzzles

review-title = Repaso da partida
review-working = Repasando
review-summary =
    { $n ->
        [one]
            { $slips ->
                [one] { $who }: { $n } decisión, { $slips } fallo claro.
               *[other] { $who }: { $n } decisión, { $slips } fallos claros.
            }
       *[other]
            { $slips ->
                [one] { $who }: { $n } decisións, { $slips } fallo claro.
               *[other] { $who }: { $n } decisións, { $slips } fallos claros.
            }
    }
review-method = Cada xogada xúlgase só polo que se vía nese momento.
review-clean = Non hai ningunha xogada que fose claramente mellorable.
review-slip = Man { $round }, xogada { $number } · { $who } · do { $best } % ao { $played } %
review-played = Xogouse: { $move } ({ $chance } %).
review-better = Era mellor: { $move } ({ $chance } %).
review-chance-after = Tras a man { $n }: { $chance } %.
review-axis = man
review-chances =
    { $who-is ->
        [you] A túa probabilidade de gañar, xogada a xogada:
       *[other] A probabilidade de { $who } de gañar, xogada a xogada:
    }
review-highlight = A mellor xogada (man { $round }, xogada { $number }): { $move }.
puzzle-next = Intro para repetir o fallo { $number } de { $n } («atrás» remata o repaso)
puzzle-task = Aquí xogouse: { $move }. Busca algo mellor, ou pide «pista» para ver a solución.
puzzle-right = Ben! É mellor { $move } ({ $chance } %).
puzzle-same = Esa é a xogada de entón. Proba outra.
puzzle-wrong = Hai algo mellor ca iso. Proba outra vez.
puzzle-score = Atopaches { $found } de { $n }.

## The drills

drill-about-escoba = Escribe as cartas da mesa que suman 15 coa túa: 5+3, ou 5c 3b. Acertar á primeira dá 2 puntos; á segunda ou con «pista», 1. Tamén: paso, saír.
drill-about-chinchon = Escribe as cartas que ligarías para deixar soltos os mínimos puntos: 1 4 6, ou 3o 4o 5o. Acertar á primeira dá 2 puntos; á segunda ou con «pista», 1. Tamén: paso, saír.
drill-title = Pregunta { $number } de { $n } · nivel { $level }
drill-card = A túa carta:
drill-ask-escoba = 15 = { $n } + …
drill-ask-chinchon = Que cartas ligas?
drill-right = Ben! { $solution }. Gañas { n-points }.
drill-answer = Unha solución: { $solution }.
drill-melds =
    { $n ->
        [one] { $melds }, e queda { $n } punto sen ligar
       *[other] { $melds }, e quedan { $n } puntos sen ligar
    }
drill-not-melded =
    { $n ->
        [one] { $cards } non liga en ningunha escaleira nin trío.
       *[other] { $cards } non ligan en ningunha escaleira nin trío.
    }
drill-not-best =
    { $n ->
        [one] Así queda { $n } punto sen ligar, e pódese deixar menos.
       *[other] Así quedan { $n } puntos sen ligar, e pódese deixar menos.
    }
drill-clue-escoba =
    { $missing ->
        [one]
            { $card-is ->
                [feminine] Fáltache { $missing }. Pódese con { n-cards }; fíxate na { $card }.
               *[masculine] Fáltache { $missing }. Pódese con { n-cards }; fíxate no { $card }.
            }
       *[other]
            { $card-is ->
                [feminine] Fáltanche { $missing }. Pódese con { n-cards }; fíxate na { $card }.
               *[masculine] Fáltanche { $missing }. Pódese con { n-cards }; fíxate no { $card }.
            }
    }
drill-clue-chinchon =
    { $card-is ->
        [feminine] Pódense ligar { n-cards }; fíxate na { $card }.
       *[masculine] Pódense ligar { n-cards }; fíxate no { $card }.
    }
drill-score = Puntuación: { $n } de { $most }.
drill-perfect = Todas á primeira!

## Setting a match up

setup-play = A xogar!
setup-rivals = Rivais
setup-players = Mesa
setup-count = { $n } xogadores
setup-teams = Equipos
setup-no-teams = Sen equipos: cada quen xoga para si
setup-in-teams = { $n } equipos de { $size }: sentados alternos
setup-preset = Variante
setup-length = Duración
setup-mental = Sumas
setup-sums = Á vista: o xogo amósache os 15
setup-no-sums = De cabeza: os 15 búscalos ti
setup-pace = Ritmo

## The lengths of a match

length-round = Unha man: uns dous minutos
length-short = Curta, a { $n } puntos
length-whole = Enteira, a { $n } puntos
length-long = Longa, a { $n } puntos

## The paces

pace-slow = Pausado: con tempo para ler cada xogada
pace-usual = Áxil: unha pausa breve en cada xogada
pace-none = Sen pausas

## After a game

sequel-again = Outra partida
sequel-review = Repasar a partida: onde se gañou ou se perdeu
sequel-menu = Volver ao menú
sequel-quit = Saír

## The line under a question

keys-enter = ► Intro: { $does }
keys-enter-or-more = ► Intro: { $does } (↓ outra xogada)
keys-not-the-rank = { $does }. Para { the-card }, escribe { $n }
keys-card = Escolle con ← → ou escribe o seu número, e preme Intro. Tamén: pista, axuda.
keys-pile = Escolle con ← → ou escribe 1 ou 2, e preme Intro. Tamén: pista, axuda.
keys-gather = Escribe as cartas, ou escólleas con ← → e a barra espazadora.
keys-list = Escolle con ↑ ↓ ou co seu número, e preme Intro.
keys-list-or-back = Escolle con ↑ ↓ ou co seu número, e preme Intro. Esc volve atrás.
keys-replay = ← → xogadas · ↑ ↓ mans · «fallo» vai ao seguinte fallo · axuda

## The command "rules"

rules-title = Regras: { $game }
rules-presets = Variantes, para --rules NOME
rules-options = Opcións en vigor, para --set CLAVE=VALOR
rules-option = { $setting }  ({ $choices })
rules-option-changed = { $setting }  ({ $choices }; o habitual é { $default })

## --help

usage-label = uso:
usage-options = opcións
usage-arguments = argumentos
usage-overview = A escoba e o chinchón. Sen ningunha orde, abre un menú.
usage-commands = ordes:
usage-more = Para ver as opcións dunha orde: { $program } ORDE --help
usage-play = xoga unha partida contra bots ou outras persoas
usage-watch = mira unha partida entre bots
usage-resume = segue unha partida gardada
usage-replay = percorre unha partida gardada, xogada a xogada
usage-review = busca as xogadas que máis custaron
usage-drill = practica sumar 15 ou ligar
usage-rules = explica as regras, as súas variantes e as súas opcións
usage-hint = ordena as xogadas dunha situación
usage-arena = enfronta bots e conta quen gaña (en inglés)
usage-engine = responde peticións JSON, unha por liña (en inglés)
usage-serve = serve a páxina para xogar, e responde peticións HTTP
usage-example = Exemplo: { $command }
usage-serving = Xoga en { $url }/ ou envía peticións POST a { $url }/api (Ctrl-C párao)
flags-rules = regras (lístaas «{ $program } rules XOGO»)
flags-display = pantalla
flags-position = situación
flags-escoba = situación, na escoba
flags-chinchon = situación, no chinchón
flags-search = busca
flag-help = amosa esta axuda
flag-version = amosa a versión
flag-game = escoba ou chinchon
flag-rules = unha variante, ou un ficheiro TOML cunha variante e opcións
flag-set = cambia unha opción, como target=21; pódese repetir
flag-players = cantos xogan (se non se di, 2)
flag-level = o nivel dos bots: { $levels } (se non se di, { $default })
flag-skill = debilita eses bots: con 0 xogan case como easy; con 1, como o seu nivel
flag-seed = un número ou texto que fixa as reparticións e as xogadas dos bots
flag-rounds = a partida dura N mans como moito; con empate xógase outra
flag-seats = quen senta onde: nomes, «bot» ou niveis, como Ana,bot,Luis,expert
flag-levels = o nivel de cada asento, en orde
flag-mental = na escoba, os 15 búscalos ti
flag-lang = o idioma (se non se di, o do sistema)
flag-ascii = escribe só ASCII
flag-compact = cartas pequenas, nunha liña
flag-plain = só palabras, para un lector de pantalla
flag-pace = a pausa en cada xogada dun bot (se non se di, { $default })
flag-file = unha partida gardada (se non se di, a última)
flag-judge = o nivel do bot que xulga (se non se di, { $default })
flag-seat = de quen, polo seu nome ou número (se non se di, de cada persoa)
flag-slips = cantos fallos (se non se di, todos; cara a un ficheiro, { $default })
flag-drill = escoba, para sumar 15 (se non se di), ou chinchon, para ligar
flag-questions = cantas preguntas (se non se di, { $default })
flag-drill-seed = un número ou texto que fixa as preguntas
flag-hand = as túas cartas: 7o 3c, ou «sota de copas, comodín»
flag-scores = os puntos da partida: os teus, e os demais en orde de xogo
flag-round = o número da man, desde 1
flag-stock-size = cantas cartas ten o montón
flag-table = as cartas da mesa
flag-piles = as cartas que levaches; repítea para cada rival
flag-escobas = as escobas desta man: as túas, e as demais
flag-missed = a carta acabada de deixar que sumaba 15
flag-discards = os descartes, ou os últimos; o de arriba vai ao final
flag-taken = con oito cartas, o descarte que acabas de coller
flag-known = os descartes que ten o seguinte xogador; repítea para cada rival
flag-first-turn = é a túa primeira quenda, e non podes pechar
flag-playouts = cantas simulacións pode facer
flag-time-ms = canto tempo pode pensar
flag-search-seed = a súa semente (se non se di, 0)
flag-top = cantas xogadas lista como moito (se non se di, { $default })
flag-host = o enderezo en que escoita (se non se di, 127.0.0.1: só este ordenador)
flag-port = o porto; con 0, calquera libre (se non se di, 8000)
flag-allow-origin = deixa chamar o servidor ás páxinas desta orixe, como https://example.com; pódese repetir; * déixaas todas
flag-workers = cantas buscas hai á vez (se non se di, unha por núcleo)
flag-queue = cantas máis poden esperar; despois responde 503 (se non se di, 128)

## A flag or a file that will not do. Most of these follow its name and a colon.

bad-arguments = non entendo «{ $given }». Para ver as opcións: { $program } --help
bad-required = hai que dicir { $names }. Para ver como: { $program } --help
bad-no-value = fáltalle o seu valor
bad-value = ese valor non serve
bad-range = «{ $given }» non serve: escribe un número de { $low } a { $high }
bad-number = «{ $given }» non é un número enteiro; escribe un por bando, como 12 7
bad-option-value = «{ $given }» non serve. Pode ser: { $allowed }
bad-option-values = «{ $given }» non serve. Son { $n } valores, e cada un pode ser: { $allowed }
bad-setting = «{ $given }» non serve: escribe CLAVE=VALOR, como players=3
bad-twice = «{ $given }» aparece dúas veces
bad-name-too-long = «{ $given }» é demasiado longo: un nome ten ata { $n } letras
bad-name-twice = «{ $given }» aparece dúas veces; cada persoa precisa o seu nome
bad-seats = nomea { $n } xogadores, e as regras son para { $players }
bad-seat = «{ $given }» non xogou: escribe un número de 1 a { $n }, ou un destes nomes: { $names }
bad-mental = é para a escoba, que ten sumas
bad-other-game = é para { $game }; { $own } ten { $flags }
bad-no-server = serve precisa o extra naipes-fast[server]; para engadilo: { $command }
bad-origin = «{ $given }» non é unha orixe: escribe o protocolo e o servidor, sen ruta, como https://example.com, ou *
bad-address = non se pode escoitar en «{ $given }», porto { $port }: { os-error }. Mira --port e --host
bad-stream = fallou a entrada ou a saída: { os-error }
bad-file = non se pode ler: { os-error }
bad-folder = non se pode ler o cartafol das partidas gardadas: { os-error }
bad-size = é demasiado grande: o límite son { $n } KiB
bad-encoding = non é texto en UTF-8; gárdao como UTF-8
bad-nesting = ten demasiados corchetes ou chaves, uns dentro doutros
bad-toml = a liña { $n }, «{ $given }», non é TOML. Escribe cada opción unha soa vez, como nome = 21, nome = true ou nome = "palabra"
bad-empty = está baleiro: escribe unha liña como preset = "classic"
bad-section = un ficheiro de regras non ten seccións; quita o encabezamento «{ $given }»
bad-game = son regras de { $game }, non de { $own }
bad-newer-save = esta versión de naipes-fast le partidas ata o formato { $n }: actualízaa
bad-missing = falta este dato
bad-field-count = ten que ser un número desde 1, non «{ $given }»
bad-field-flag = ten que ser true ou false, non «{ $given }»
bad-field-seats = ten que ser unha lista de asentos, non «{ $given }»
bad-field-text = ten que ser un texto ou null, non «{ $given }»
bad-field-record = ten que ser o rexistro dunha partida, non «{ $given }»
bad-field-skill = ten que ser un número de 0 a 1, non «{ $given }»
bad-name-of-kind =
    { $kind ->
        [command] «{ $given }» non é unha orde
        [game] «{ $given }» non é un xogo
        [level] «{ $given }» non é un nivel
        [language] «{ $given }» non é un idioma
        [preset] «{ $given }» non é unha variante
        [option] «{ $given }» non é unha opción
       *[field] «{ $given }» non é un dato dunha partida gardada
    }
bad-name = { bad-name-of-kind }. Hai: { $known }
bad-name-near = { bad-name-of-kind }: querías dicir «{ $near }»? Hai: { $known }
# $reason is the system's own text, which is usually in English.
os-error =
    { $errno ->
        [ENOENT] non existe
        [EACCES] non hai permiso
        [EISDIR] é un cartafol
        [ENOTDIR] non é un cartafol
        [ENOSPC] o disco está cheo
        [EROFS] o disco é só de lectura
        [EADDRINUSE] xa o usa outro programa
       *[other] { $reason }
    }
