### What only the terminal says and understands, in Spanish.

## Words that a player may type, with commas between them. Case and accents do not matter.
## Those of every language are always understood, so within a group a word has one meaning.

# What --lang takes besides the code. Windows gives its language by its English name.
keywords-language = español, castellano, castelán, Spanish
# At any prompt. The first word of each is the one that the game shows.
keywords-command =
    .help = ayuda
    .rules = reglas
    .hint = pista, consejo
    .undo = deshacer, atrás, volver
    .score = puntos, marcador, tanteo
    .quit = salir, adiós
# The start of a move. At Escoba, "throw" just plays the card, and "lay" gives up its capture.
keywords-verb =
    .play = jugar, juego, juega
    .lay = dejar, dejo, deja, descartar, descarto, descarta
    .throw = tirar, tiro, tira, echar, echo, echa
    .draw = robar, robo, roba, mazo, baraja
    .take = coger, cojo, coge, tomar, tomo, toma, llevar, llevarse, llevo, levantar, levanto, levanta, alzar, alzo, recoger, recojo, reclamar, dar, descarte, pozo
    .close = cerrar, cierro, cierra, cortar, corto, corta, chinchón, conga
    .pass = paso, pasar, nada, ninguna, no
# "unknown" gives up on a question of a drill.
keywords-answer =
    .yes = sí, s, vale
    .no = no, n
    .unknown = no sé, no lo sé, ni idea
# Small words: those that may come before a verb, that join the cards of a sum, that join two names,
# and that may come before the number under a card ("la 2").
keywords-glue =
    .subject = yo, me
    .plus = con, más
    .and = y
    .card = la
# The bots' levels.
keywords-level =
    .easy = fácil
    .greedy = básico
    .hard = difícil
    .expert = experto
# In the menu, and after a game.
keywords-activity =
    .quick = rápida, rápido
    .resume = seguir, continuar
    .drill = practicar, practica, sumas
    .melds = ligar
    .review = repasar, repaso, revisar
    .again = otra, revancha
    .menu = menú
# In a replay.
keywords-jump =
    .round = mano, ronda
    .previous = anterior
    .slip = fallo, error
    .end = fin, final, todo
# The commands of the program. The first word of each is the one that --help shows.
keywords-program =
    .help = ayuda
    .play = jugar
    .watch = ver, mirar
    .resume = seguir, continuar, reanudar, retomar
    .replay = repetir, reproducir
    .review = repasar, repaso, revisar
    .drill = practicar, practica
    .rules = reglas
    .hint = pista, consejo
    .arena = arena
    .engine = motor
    .serve = servir

## Players who have no name

seat-you = Tú
seat-number = Jugador { $n }

## The first screen

menu-title = Naipes
menu-escoba = Escoba: suma 15 y llévate las cartas
menu-chinchon = Chinchón: liga escaleras y tríos
menu-drill = Practicar: encuentra el 15
menu-resume = Seguir la partida: { $game }
menu-saved = { $game }, mano { $n } ({ $scores })
menu-easy = { $level }: para aprender
menu-normal = { $level }: sabe jugar
menu-hard = { $level }: piensa cada jugada
menu-expert = { $level }: no perdona una
menu-people = Otras personas, en este mismo teclado
menu-quick = Partida rápida: una mano, unos dos minutos
menu-melds = Practicar: liga escaleras y tríos
menu-review = Repasar la última partida
menu-casual = Tranquilo: sabe jugar, pero se despista
menu-more = Más opciones: jugadores, equipos, variante, duración…
menu-record = { $game }, ganadas-perdidas: { $levels }
menu-casual-name = tranquilo
menu-next = Ya ganas al nivel { $beaten }: ¿una mano de { $game } contra el { $level }?

## The start of a game

welcome-players = En la mesa: { $names }
welcome-resumed = Sigue la partida: { $names }
welcome-bot = { $who } (bot, { $level })
welcome-escoba = Suma 15 con una carta tuya y las que quieras de la mesa.
welcome-desescoba = Sumar 15 obliga a llevarse las cartas, y aquí gana quien menos puntos hace.
welcome-chinchon = Liga tus cartas en escaleras y tríos, y cierra. Gana quien menos puntos hace.
welcome-commands = Puedes escribir: { $commands }.
welcome-review = Para repasar las jugadas: { $program } review
welcome-bots = { $names } (bots: nivel { $level })
welcome-skill = { $level } al { $n } %

## Questions

ask-default = { $question } (Intro = { $n })
ask-game = ¿A qué jugamos?
ask-level = ¿Contra quién?
ask-names = Nombres, separados por comas
ask-saved = ¿Cuál sigues?
ask-play = ¿Qué carta juegas? (1-{ $n })
ask-capture = ¿Qué te llevas?
ask-claim = ¿Qué te llevas?
ask-give = ¿Qué le das?
ask-find = ¿Qué te llevas? (Intro = nada)  15 = { $n } + …
ask-find-claim = ¿Con qué cartas? (Intro = paso)  15 = { $n } + …
ask-draw = ¿Robas del mazo [1] o tomas { the-card } [2]?
ask-discard = ¿Qué carta tiras? (1-8)
ask-discard-or-close = ¿Qué carta tiras? (1-8, o «cerrar»)
ask-close = ¿Cierras?
ask-handover = Le toca a { $who }. Pulsa Intro cuando nadie más mire
ask-next-round = Intro para la siguiente mano
ask-again = ¿Otra partida? (Intro = sí, o «repasar»)
ask-sequel = ¿Y ahora?
ask-quick = Una mano, ¿de qué juego?
ask-setup = ¿Jugamos, o cambias algo?
ask-to-menu = Intro para volver al menú
ask-go-on = Intro para seguir

## During a turn

turn-claim = ¡{ The-card } sumaba 15! Puedes llevarte la baza.
turn-give = ¡{ The-card } sumaba 15! Tú eliges qué baza se lleva.
turn-lay = Nada: dejar la carta en la mesa
turn-pass = Nada: paso
turn-unlisted =
    { $n ->
        [one] Hay { $n } baza más que no cabe: si quieres otra, escribe sus cartas.
       *[other] Hay { $n } bazas más que no caben: si quieres otra, escribe sus cartas.
    }
turn-close = Cerrar { $reward }
turn-play-on = No cerrar: tirar la carta y seguir jugando
turn-undone = Jugada deshecha.
turn-then-choose = jugar { $cards } y elegir entre { $n } jugadas
turn-then-find = jugar { $cards } y buscar el 15
turn-then-close = tirar { the-card } y decidir si cierras
turn-close-with = cerrar { $reward }, tirando { the-card }

## The board

board-target = { $game } a { $n }
board-total-out = { $total } (fuera)
board-table = Mesa:
board-empty = vacía
board-hand =
    { $who-is ->
        [you] Tus cartas:
       *[other] Cartas de { $who }:
    }
board-hand-points =
    { $who-is ->
        [you]
            { $n ->
                [one] Tus cartas: { $n } punto sin ligar
               *[other] Tus cartas: { $n } puntos sin ligar
            }
       *[other]
            { $n ->
                [one] Cartas de { $who }: { $n } punto sin ligar
               *[other] Cartas de { $who }: { $n } puntos sin ligar
            }
    }
board-stock = Mazo ({ $n })
board-stock-size = Mazo: { n-cards }
board-pile =
    { $who-is ->
        [you] Llevas { n-cards }
        [your-team] Tu equipo lleva { n-cards }
        [team] { $who } llevan { n-cards }
       *[other] { $who } lleva { n-cards }
    }
board-pile-escobas =
    { $n ->
        [one] { $pile } y { $n } escoba
       *[other] { $pile } y { $n } escobas
    }
board-sum = { $cards } = 15
board-sum-escoba = { $cards } = 15 ¡escoba!
board-no-sum = Ninguna carta suma 15: hay que dejar una.
board-more-sums =
    { $n ->
        [one] … y { $n } suma más
       *[other] … y { $n } sumas más
    }
board-discards = Descarte
board-top = Descarte: { $card }
board-no-discards = vacío
board-known =
    { $who-is ->
        [you] Has tomado: { $cards }
       *[other] { $who } ha tomado: { $cards }
    }
board-loose =
    { $n ->
        [one] suelta
       *[other] sueltas
    }
board-new = nueva
board-drew =
    { $who-is ->
        [you] Has robado { the-card }.
       *[other] { $who } ha robado { the-card }.
    }
board-took =
    { $who-is ->
        [you] Has tomado { the-card }.
       *[other] { $who } ha tomado { the-card }.
    }
board-may-close =
    { $who-is ->
        [you] ¡Puedes cerrar { $reward }, tirando { the-card }!
       *[other] ¡{ $who } puede cerrar { $reward }, tirando { the-card }!
    }
board-round = mano { $n }
board-round-of = mano { $n } de { $last }
board-holder = { $card }: { $who }
board-oros = Oros: { $sides }
board-sevens = Sietes: { $sides }
board-no-sum-last = No suma 15: se queda en la mesa.
board-half-made = a medio ligar
board-gone-escoba = Ya recogidas: { $cards }
board-gone-chinchon = Descartadas antes: { $cards }
board-worth = vale { $n }
board-larger-set = { $n } iguales
board-tiebreak = mano { $n }, de desempate

## Beside the library's own events

told-missed = Había un 15: { $whole }.
told-drawn = La partida terminó en empate: { $totals }.
told-play-on = Todavía no gana nadie: se juega otra mano.

## The count of a round

result-title = Recuento de la mano { $n }
result-round = Mano { $n }
result-this-round = Esta mano
result-total = Total
result-yes = sí
result-no = no
result-tied = { $category } (empate)
result-sixes =
    { $n ->
        [one] { $sevens } y { $n } seis
       *[other] { $sevens } y { $n } seises
    }
result-melds = Ligadas
result-loose = Sueltas
result-points = Puntos
result-laid-off = Colocadas
result-adds =
    { $who-is ->
        [you] colocas { $cards }
       *[other] { $who } coloca { $cards }
    }
result-grown =
    { $owner-is ->
        [you] En { $meld } (tuyas): { $added }.
       *[other] En { $meld } (de { $owner }): { $added }.
    }

## An entry that will not do

wrong-unknown = No entiendo «{ $word }». Escribe «ayuda» para ver qué puedes hacer.
wrong-too-long = Es demasiado largo: caben { $n } letras.
wrong-option = Escribe un número del { $first } al { $n }.
wrong-yes-or-no = Escribe «sí» o «no».
wrong-names = Escribe de 2 a { $n } nombres, con comas: Ana, Luis
wrong-name-twice = Hay un nombre repetido. Cada persona necesita el suyo.
wrong-name-too-long = Un nombre puede tener hasta { $n } letras.
wrong-card-number =
    { $n ->
        [one] Escribe el número entre corchetes (el 1) o la carta con su palo: { $example }
       *[other] Escribe el número entre corchetes (del 1 al { $n }) o la carta con su palo: { $example }
    }
wrong-rank-for-number = Para { the-card } escribe { $n }, el número que lleva entre corchetes.
wrong-which-suit = Tienes más de una. Di también el palo: { $example }
wrong-rank-not-in-hand = No tienes ninguna carta que sea «{ $word }».
wrong-on-table = { The-card } está en la mesa. Elige primero una de tus cartas.
wrong-value-not-on-table = En la mesa no hay ninguna carta que sea «{ $word }».
wrong-twice = { The-card } solo puede contarse una vez.
wrong-which-capture = Hay varias bazas así. Di también los palos, o el número de la lista.
wrong-must-play =
    { $n ->
        [one] Hay que jugar una carta: escribe su número (el 1).
       *[other] Hay que jugar una carta: escribe su número (del 1 al { $n }).
    }
wrong-draw-first = Primero escribe 1 para robar del mazo, o 2 para tomar { the-card }.
wrong-discard-now = Tienes ocho cartas: tira una, por su número (del 1 al 8) o por su nombre.
wrong-rank-for-value = { The-card } vale { $n }, no { $number }. En una suma se escribe lo que vale cada carta.

## A command that has nothing to do just now

idle-help = Responde a la pregunta y pulsa Intro. También puedes escribir «reglas» o «salir».
idle-rules = Las reglas están en: { $program } rules escoba, y { $program } rules chinchon
idle-hint = Ahora no hay ninguna jugada que pensar.
idle-undo = No hay nada que deshacer.
idle-score = No hay ninguna partida en marcha.
idle-review = Todavía no hay ninguna partida que repasar.

## The command "help"

help-escoba = Juega una carta por su número (2) o por su nombre (7o, sota de copas). Si suma 15 con cartas de la mesa, te las llevas; si no, se queda allí. También vale la suma entera: 7+5+3.
help-lay = Con «dejar 2» la dejas aunque sume 15.
help-claim = Un rival ha dejado una carta que sumaba 15, y puedes llevártela sin gastar ninguna de las tuyas. Escribe las cartas de la mesa que suman 15 con ella (5+3, o 5c 3b), o «paso».
help-give = Un rival ha dejado una carta que sumaba 15, y tiene que llevarse la baza que tú elijas. Escribe su número.
help-mental = Juega una carta por su número (2) o por su nombre (7o, sota de copas). Después escribe las cartas de la mesa que suman 15 con ella (5+3, o 5c 3b). También vale la suma entera: 7+5+3.
help-chinchon = Primero roba del mazo (1) o toma el descarte (2). Después tira una carta por su número (8) o por su nombre (7o, sota de copas). Cuando puedas cerrar, el juego te avisa: escribe «cerrar».
help-help = esta explicación
help-rules = cómo se juega y cómo se puntúa
help-hint = las mejores jugadas, y por qué
help-undo = vuelve a tu jugada anterior
help-score = el marcador, mano a mano
help-quit = guarda la partida para otro rato
help-redraw = Pulsa Intro sin escribir nada para ver otra vez la mesa.

## The command "hint"

hint-best = Lo mejor: { $move } ({ $chance } %)
hint-other = O bien: { $move } ({ $chance } %)
hint-worse = Peor: { $move } ({ $chance } %)
hint-chance = El porcentaje es la probabilidad de ganar la partida.

## Saving

save-kept = Partida guardada. Para seguir: { $program } resume
save-lost = La partida no se ha podido guardar.
save-failed = Aviso: se puede jugar, pero no guardar la partida ({ os-error }: { $path }).
save-damaged = Hay una partida guardada que no se puede abrir; se deja como está. { $why }
save-none = no hay ninguna partida a medias. Para empezar una: { $program }
save-none-played = todavía no hay ninguna partida guardada. Para jugar: { $program }
save-moved = La partida se guarda desde ahora en otro archivo: { $path }

## The replay

replay-ask = Jugada { $number } de { $n } (Intro, «atrás», «mano», «fin» o un número)
replay-help = Intro avanza una jugada y «atrás» retrocede. «mano» salta a la siguiente mano, «anterior» vuelve al principio de esta o a la de antes, y «mano 2» va a esa. «fallo» salta al siguiente fallo, «fin» al final, y un número del 1 al { $n }, a esa jugada. También: pista, puntos, reglas, salir.
replay-slip = ¡Ojo! La jugada { $number } fue un fallo.
replay-no-slip = De aquí en adelante no hay más fallos.
replay-no-round = Todavía no ha terminado ninguna mano, y la que se está jugando no se enseña.
replay-hidden = La partida está sin terminar: la mano en juego no se enseña.

## The review, and its puzzles

review-title = Repaso de la partida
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
                [one] { $who }: { $n } decisiones, { $slips } fallo claro.
               *[other] { $who }: { $n } decisiones, { $slips } fallos claros.
            }
    }
review-method = Cada jugada se juzga solo por lo que se veía en ese momento.
review-clean = No hay ninguna jugada que fuera claramente mejorable.
review-slip = Mano { $round }, jugada { $number } · { $who } · del { $best } % al { $played } %
review-played = Se jugó: { $move } ({ $chance } %).
review-better = Era mejor: { $move } ({ $chance } %).
review-chance-after = Tras la mano { $n }: { $chance } %.
review-axis = mano
review-chances =
    { $who-is ->
        [you] Tu probabilidad de ganar, jugada a jugada:
       *[other] La probabilidad de { $who } de ganar, jugada a jugada:
    }
review-highlight = La mejor jugada (mano { $round }, jugada { $number }): { $move }.
puzzle-next = Intro para repetir el fallo { $number } de { $n } («atrás» termina el repaso)
puzzle-task = Aquí se jugó: { $move }. Busca algo mejor, o pide «pista» para ver la solución.
puzzle-right = ¡Bien! Es mejor { $move } ({ $chance } %).
puzzle-same = Esa es la jugada de entonces. Prueba otra.
puzzle-wrong = Hay algo mejor que eso. Prueba otra vez.
puzzle-score = Has encontrado { $found } de { $n }.

## The drills

drill-about-escoba = Escribe las cartas de la mesa que suman 15 con la tuya: 5+3, o 5c 3b. Acertar a la primera da 2 puntos; a la segunda o con «pista», 1. También: paso, salir.
drill-about-chinchon = Escribe las cartas que ligarías para dejar sueltos los mínimos puntos: 1 4 6, o 3o 4o 5o. Acertar a la primera da 2 puntos; a la segunda o con «pista», 1. También: paso, salir.
drill-title = Pregunta { $number } de { $n } · nivel { $level }
drill-card = Tu carta:
drill-ask-escoba = 15 = { $n } + …
drill-ask-chinchon = ¿Qué cartas ligas?
drill-right = ¡Bien! { $solution }. Ganas { n-points }.
drill-answer = Una solución: { $solution }.
drill-melds =
    { $n ->
        [one] { $melds }, y queda { $n } punto sin ligar
       *[other] { $melds }, y quedan { $n } puntos sin ligar
    }
drill-not-melded =
    { $n ->
        [one] { $cards } no liga en ninguna escalera ni trío.
       *[other] { $cards } no ligan en ninguna escalera ni trío.
    }
drill-not-best =
    { $n ->
        [one] Así queda { $n } punto sin ligar, y se puede dejar menos.
       *[other] Así quedan { $n } puntos sin ligar, y se puede dejar menos.
    }
drill-clue-escoba =
    { $missing ->
        [one] Te falta { $missing }. Se puede con { n-cards }; fíjate en { the-card }.
       *[other] Te faltan { $missing }. Se puede con { n-cards }; fíjate en { the-card }.
    }
drill-clue-chinchon = Se pueden ligar { n-cards }; fíjate en { the-card }.
drill-score = Puntuación: { $n } de { $most }.
drill-perfect = ¡Todas a la primera!

## Setting a match up

setup-play = ¡A jugar!
setup-rivals = Rivales
setup-players = Mesa
setup-count = { $n } jugadores
setup-teams = Equipos
setup-no-teams = Sin equipos: cada cual juega para sí
setup-in-teams = { $n } equipos de { $size }: sentados alternos
setup-preset = Variante
setup-length = Duración
setup-mental = Sumas
setup-sums = A la vista: el juego te enseña los 15
setup-no-sums = De cabeza: los 15 los buscas tú
setup-pace = Ritmo

## The lengths of a match

length-round = Una mano: unos dos minutos
length-short = Corta, a { $n } puntos
length-whole = Entera, a { $n } puntos
length-long = Larga, a { $n } puntos

## The paces

pace-slow = Pausado: con tiempo para leer cada jugada
pace-usual = Ágil: una pausa breve en cada jugada
pace-none = Sin pausas

## After a game

sequel-again = Otra partida
sequel-review = Repasar la partida: dónde se ganó o se perdió
sequel-menu = Volver al menú
sequel-quit = Salir

## The line under a question

keys-enter = ► Intro: { $does }
keys-enter-or-more = ► Intro: { $does } (↓ otra jugada)
keys-not-the-rank = { $does }. Para { the-card }, escribe { $n }
keys-card = Elige con ← → o escribe su número, y pulsa Intro. También: pista, ayuda.
keys-pile = Elige con ← → o escribe 1 o 2, y pulsa Intro. También: pista, ayuda.
keys-gather = Escribe las cartas, o elígelas con ← → y la barra espaciadora.
keys-list = Elige con ↑ ↓ o con su número, y pulsa Intro.
keys-list-or-back = Elige con ↑ ↓ o con su número, y pulsa Intro. Esc vuelve atrás.
keys-replay = ← → jugadas · ↑ ↓ manos · «fallo» va al siguiente fallo · ayuda

## The command "rules"

rules-title = Reglas: { $game }
rules-presets = Variantes, para --rules NOMBRE
rules-options = Opciones en vigor, para --set CLAVE=VALOR
rules-option = { $setting }  ({ $choices })
rules-option-changed = { $setting }  ({ $choices }; lo habitual es { $default })

## --help

usage-label = uso:
usage-options = opciones
usage-arguments = argumentos
usage-overview = La escoba y el chinchón. Sin ninguna orden, abre un menú.
usage-commands = órdenes:
usage-more = Para ver las opciones de una orden: { $program } ORDEN --help
usage-play = juega una partida contra bots u otras personas
usage-watch = mira una partida entre bots
usage-resume = sigue una partida guardada
usage-replay = recorre una partida guardada, jugada a jugada
usage-review = busca las jugadas que más costaron
usage-drill = practica sumar 15 o ligar
usage-rules = explica las reglas, sus variantes y sus opciones
usage-hint = ordena las jugadas de una situación
usage-arena = enfrenta a bots y cuenta quién gana (en inglés)
usage-engine = responde peticiones JSON, una por línea (en inglés)
usage-serve = sirve la página para jugar, y responde peticiones HTTP
usage-example = Ejemplo: { $command }
usage-serving = Juega en { $url }/ o envía peticiones POST a { $url }/api (Ctrl-C lo para)
flags-rules = reglas (las lista «{ $program } rules JUEGO»)
flags-display = pantalla
flags-position = situación
flags-escoba = situación, en la escoba
flags-chinchon = situación, en el chinchón
flags-search = búsqueda
flag-help = muestra esta ayuda
flag-version = muestra la versión
flag-game = escoba o chinchon
flag-rules = una variante, o un archivo TOML con una variante y opciones
flag-set = cambia una opción, como target=21; se puede repetir
flag-players = cuántos juegan (si no se dice, 2)
flag-level = el nivel de los bots: { $levels } (si no se dice, { $default })
flag-skill = debilita a esos bots: con 0 juegan casi como easy; con 1, como su nivel
flag-seed = un número o texto que fija los repartos y las jugadas de los bots
flag-rounds = la partida dura N manos como mucho; con empate se juega otra
flag-seats = quién se sienta dónde: nombres, «bot» o niveles, como Ana,bot,Luis,expert
flag-levels = el nivel de cada asiento, en orden
flag-mental = en la escoba, los 15 los buscas tú
flag-lang = el idioma (si no se dice, el del sistema)
flag-ascii = escribe solo ASCII
flag-compact = cartas pequeñas, en una línea
flag-plain = solo palabras, para un lector de pantalla
flag-pace = la pausa en cada jugada de un bot (si no se dice, { $default })
flag-file = una partida guardada (si no se dice, la última)
flag-judge = el nivel del bot que juzga (si no se dice, { $default })
flag-seat = de quién, por su nombre o su número (si no se dice, de cada persona)
flag-slips = cuántos fallos (si no se dice, todos; hacia un archivo, { $default })
flag-drill = escoba, para sumar 15 (si no se dice), o chinchon, para ligar
flag-questions = cuántas preguntas (si no se dice, { $default })
flag-drill-seed = un número o texto que fija las preguntas
flag-hand = tus cartas: 7o 3c, o «sota de copas, comodín»
flag-scores = los puntos de la partida: los tuyos, y los demás en orden de juego
flag-round = el número de la mano, desde 1
flag-stock-size = cuántas cartas tiene el mazo
flag-table = las cartas de la mesa
flag-piles = las cartas que te has llevado; repítela para cada rival
flag-escobas = las escobas de esta mano: las tuyas, y las demás
flag-missed = la carta recién dejada que sumaba 15
flag-discards = los descartes, o los últimos; el de arriba va al final
flag-taken = con ocho cartas, el descarte que acabas de tomar
flag-known = los descartes que tiene el siguiente jugador; repítela para cada rival
flag-first-turn = es tu primer turno, y no puedes cerrar
flag-playouts = cuántas simulaciones puede hacer
flag-time-ms = cuánto tiempo puede pensar
flag-search-seed = su semilla (si no se dice, 0)
flag-top = cuántas jugadas lista como mucho (si no se dice, { $default })
flag-host = la dirección en que escucha (si no se dice, 127.0.0.1: solo este ordenador)
flag-port = el puerto; con 0, cualquiera libre (si no se dice, 8000)
flag-allow-origin = deja llamar al servidor a las páginas de este origen, como https://example.com; se puede repetir; * las deja todas
flag-workers = cuántas búsquedas hay a la vez (si no se dice, una por núcleo)
flag-queue = cuántas más pueden esperar; después responde 503 (si no se dice, 128)

## A flag or a file that will not do. Most of these follow its name and a colon.

bad-arguments = no entiendo «{ $given }». Para ver las opciones: { $program } --help
bad-required = hay que decir { $names }. Para ver cómo: { $program } --help
bad-no-value = le falta su valor
bad-value = ese valor no sirve
bad-range = «{ $given }» no sirve: escribe un número de { $low } a { $high }
bad-number = «{ $given }» no es un número entero; escribe uno por bando, como 12 7
bad-option-value = «{ $given }» no sirve. Puede ser: { $allowed }
bad-option-values = «{ $given }» no sirve. Son { $n } valores, y cada uno puede ser: { $allowed }
bad-setting = «{ $given }» no sirve: escribe CLAVE=VALOR, como players=3
bad-twice = «{ $given }» aparece dos veces
bad-name-too-long = «{ $given }» es demasiado largo: un nombre tiene hasta { $n } letras
bad-name-twice = «{ $given }» aparece dos veces; cada persona necesita su nombre
bad-seats = nombra a { $n } jugadores, y las reglas son para { $players }
bad-seat = «{ $given }» no jugó: escribe un número de 1 a { $n }, o uno de estos nombres: { $names }
bad-mental = es para la escoba, que tiene sumas
bad-other-game = es para { $game }; { $own } tiene { $flags }
bad-no-server = serve necesita el extra naipes-fast[server]; para añadirlo: { $command }
bad-origin = «{ $given }» no es un origen: escribe el protocolo y el servidor, sin ruta, como https://example.com, o *
bad-address = no se puede escuchar en «{ $given }», puerto { $port }: { os-error }. Mira --port y --host
bad-stream = ha fallado la entrada o la salida: { os-error }
bad-file = no se puede leer: { os-error }
bad-folder = no se puede leer la carpeta de las partidas guardadas: { os-error }
bad-size = es demasiado grande: el límite son { $n } KiB
bad-encoding = no es texto en UTF-8; guárdalo como UTF-8
bad-nesting = tiene demasiados corchetes o llaves, unos dentro de otros
bad-toml = la línea { $n }, «{ $given }», no es TOML. Escribe cada opción una sola vez, como nombre = 21, nombre = true o nombre = "palabra"
bad-empty = está vacío: escribe una línea como preset = "classic"
bad-section = un archivo de reglas no tiene secciones; quita el encabezado «{ $given }»
bad-game = son reglas de { $game }, no de { $own }
bad-newer-save = esta versión de naipes-fast lee partidas hasta el formato { $n }: actualízala
bad-missing = falta este dato
bad-field-count = tiene que ser un número desde 1, no «{ $given }»
bad-field-flag = tiene que ser true o false, no «{ $given }»
bad-field-seats = tiene que ser una lista de asientos, no «{ $given }»
bad-field-text = tiene que ser un texto o null, no «{ $given }»
bad-field-record = tiene que ser el registro de una partida, no «{ $given }»
bad-field-skill = tiene que ser un número de 0 a 1, no «{ $given }»
bad-name-of-kind =
    { $kind ->
        [command] «{ $given }» no es una orden
        [game] «{ $given }» no es un juego
        [level] «{ $given }» no es un nivel
        [language] «{ $given }» no es un idioma
        [preset] «{ $given }» no es una variante
        [option] «{ $given }» no es una opción
       *[field] «{ $given }» no es un dato de una partida guardada
    }
bad-name = { bad-name-of-kind }. Hay: { $known }
bad-name-near = { bad-name-of-kind }: ¿querías decir «{ $near }»? Hay: { $known }
# $reason is the system's own text, which is usually in English.
os-error =
    { $errno ->
        [ENOENT] no existe
        [EACCES] no hay permiso
        [EISDIR] es una carpeta
        [ENOTDIR] no es una carpeta
        [ENOSPC] el disco está lleno
        [EROFS] el disco es de solo lectura
        [EADDRINUSE] ya lo usa otro programa
       *[other] { $reason }
    }
