### The page's own words, in Galician. Cards, moves and rules are worded in game.ftl.

## Starting

# The codes of other languages whose readers should get this one, with its own code first.
page-also-for = gl
page-too-old = Este navegador é demasiado antigo para o xogo. Fai falta Safari 16.4, Chrome 108 ou Firefox 121, ou un máis novo, con JavaScript e WebAssembly activados.
page-not-loaded = Non se puido cargar o xogo. Comproba a conexión e volve cargar a páxina.
page-unreachable = O servidor non responde.
page-bad-link = Esta ligazón non serve. { $why }
page-bad-save = Non se puido abrir a partida que tiñas gardada. { $why }
page-retry = Tentar de novo
page-ok = Vale
page-done = Volver

## The menu

page-game = Xogo
page-length = Duración
page-rounds =
    { $n ->
        [one] Unha man
       *[other] { $n } mans
    }
page-to = A { $n } puntos
page-level = Nivel
page-tally = Gañadas: { $won }. Perdidas: { $lost }.
page-mental = Sumas de cabeza: os 15 búscalos ti
page-language = Idioma
page-pace = Ritmo
page-pace-slow = Lento
page-pace-normal = Normal
page-pace-fast = Rápido
page-learn = Aprender a xogar
page-deal = Repartir

## Who plays

page-section-seating = Xogadores
page-how-many = Cantos
page-in-teams = { $n }, en { $teams } equipos
page-seat = Sitio { $n }
page-team-seat = Sitio { $n }, equipo { $team }
page-person = Unha persoa
page-bot = A máquina
page-name = Nome
page-you = Ti
page-player = Xogador { $n }

## The rules, and the link

page-section-house-rules = Regras
page-preset = Partir de
page-house-rules = As da túa casa
page-reset = Desfacer os meus cambios
# The three entries of Chinchón's option seven_run.
page-seven-run-0 = Sen comodín
page-seven-run-1 = Con un
page-seven-run-2 = Con dous
page-section-sharing = Xogar o mesmo reparto
page-seed = Clave do reparto
page-about-seed = Coa mesma clave saen as mesmas cartas. A ligazón leva a clave, as regras e o nivel.
page-link = Ligazón
page-copy = Copiar a ligazón
page-copied = Ligazón copiada

## Saved games

page-carry-on = Seguir xogando
page-more-unfinished =
    { $n ->
        [one] Hai outra en «As miñas partidas».
       *[other] Hai { $n } máis en «As miñas partidas».
    }
page-my-games = As miñas partidas
page-won-lost = Gañadas – perdidas
page-finished = Rematada
page-show-more = Ver máis
page-export = Descargar
page-open-file = Abrir un ficheiro
page-bad-file = Non se pode abrir { $file }. { $why }
page-damaged-file = A partida gardada está danada: falla «{ $field }».
page-newer-file = Gardouna unha versión máis nova do programa.
page-large-file = É demasiado grande para ser unha partida.
page-delete = Borrar
page-ask-delete = Borrar esta partida para sempre?
page-keep = Conservala
page-unreadable =
    { $n ->
        [one] Hai unha partida gardada que non se pode ler. Non se borrou.
       *[other] Hai { $n } partidas gardadas que non se poden ler. Non se borraron.
    }
page-unsaved = Sen gardar: o navegador non ten sitio ou non o permite.
page-played-elsewhere = Esa partida cambiou noutra lapela.

## The board

page-menu = Menú
page-rules = Regras
page-scores = Puntos
page-undo = Desfacer
page-hint = Pista
page-hint-reason = { $reason } ({ $chance } % de gañar)
page-sort = Ordenar
page-round = Man { $n }
page-round-of = Man { $n } de { $last }
page-round-to = Man { $n }, a { $goal }
page-tie-break = Man { $n }: desempate
page-lowest = gaña quen menos suma
page-hand = As túas cartas
page-table = Mesa
page-stock = Montón
page-discards = Descartes
page-held = Cartas na man
page-pile = Cartas recollidas
page-taken = Collidas do descarte
page-loose = Sen ligar
page-half-made = a medio ligar
page-face-down = Carta boca abaixo
# A screen reader says this after a sota, caballo or rey of Escoba.
page-worth = vale { $n }
# These two are printed on a card, and have room for six letters.
page-fresh = nova
page-can-close = pecha
page-out = fóra
page-waiting = Xoga { $who }…
page-hand-over = Tócalle a { $who }
page-show-hand = Ver as miñas cartas
page-thinking = Pensando…
# A sum of cards follows.
page-missed = Había un 15:
page-cheer-escoba = Escoba!
page-cheer-closed = Pecho!
page-cheer-chinchon = Chinchón!

## What to do next

page-prompt-play = Toca unha carta ou arrástraa á mesa.
page-prompt-again = Tócaa outra vez para xogala.
page-prompt-capture = Toca as cartas que levas.
page-prompt-mental = Toca as cartas que suman 15 con ela.
page-prompt-claim = Levas esa baza?
page-prompt-give = Escolle que baza lle dás.
page-prompt-draw = Toca o montón ou o descarte.
page-prompt-discard = Arrastra unha carta ao descarte ou tócaa dúas veces.
page-prompt-close = Pechas?
# These three follow the sum of the cards that are picked so far.
page-prompt-own-card = Falta unha carta túa.
page-prompt-more = Segue ata 15.
page-prompt-no-sum = Así non sae 15. Toca unha para soltala.

## The buttons for moves. Cards may follow.

page-move-lay = Deixar
page-move-capture = Levar
page-move-claim = Levar
page-move-give = Dar
page-move-pass = Pasar
page-move-draw = Roubar
page-move-take = Coller
page-move-discard = Botar
page-move-close = Pechar

## The count

page-this-round = Esta man
page-total = Total
page-laid-off = colocadas
page-score-sheet = Man a man
page-round-column = Man
page-next = Seguir
page-again = Outra partida

## The review

page-review = Repaso
page-chance = Probabilidade de gañar
page-clean = Non houbo ningún fallo claro.
page-partial = As derradeiras xogadas só se miraron por riba.
page-step = Xogada { $n } de { $last }, man { $round }
page-move-number = Xogada
page-move-back = Xogada anterior
page-move-on = Xogada seguinte
# A move follows each of these three.
page-played = Xogaches
page-better = Era mellor
page-highlight = A túa mellor xogada
page-puzzles =
    { $n ->
        [one] Corrixir o meu fallo
       *[other] Corrixir { $n } fallos
    }
# $move is a phrase such as "lay the 7 of oros".
page-puzzle = { $n } de { $last }. Aquí escolliches { $move }. Busca unha xogada mellor.
page-puzzle-wrong = Hai unha mellor. Proba outra vez.
page-puzzle-right = Iso é!
page-puzzle-solve = Ver a solución
page-puzzle-solution = A solución
page-puzzle-next = Seguinte

## The lesson. Keep it short: all of it must be read and played in two minutes.

page-lesson-skip = Xa sei xogar
page-lesson-play = Xogar unha partida
page-tip-fifteen = Suma 15 cunha carta túa e outras da mesa, e lévalas. Toca as que brillan.
page-tip-figures = A sota vale 8, o cabalo 9 e o rei 10.
page-tip-lay = Se nada suma 15, deixa unha carta na mesa.
page-tip-escoba = Baleirar a mesa é facer escoba: un punto!
page-tip-seven-of-oros = O 7 de ouros vale un punto el só.
page-tip-most = Ao final hai un punto por ter máis cartas, outro por máis ouros e outro por máis setes.
page-tip-leftovers = Derradeiras cartas. O que sobre é para quen faga o último 15.
page-lesson-end-escoba = Gaña quen fai máis puntos. Xa sabes xogar!
page-tip-melds = Liga as túas cartas: tres ou máis do mesmo número, ou seguidas do mesmo pau. Comeza roubando do montón.
page-tip-discard = Agora bota a que menos che sirva. As subliñadas van xuntas: gárdaas.
page-tip-take = Se o descarte che serve, cólleo en vez de roubar.
page-tip-loose = As cartas sen ligar suman puntos, e os puntos son malos. Bota as altas.
page-tip-close = Con todo ligado, ou cunha soa solta menor ca 5, podes pechar. Pecha!
page-lesson-end-chinchon = Cada un suma as súas cartas soltas, e gaña quen menos ten. Xa sabes xogar!
