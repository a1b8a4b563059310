### The page's own words, in Spanish. Cards, moves and rules are worded in game.ftl.

## Starting

# The codes of other languages whose readers should get this one, with its own code first.
page-also-for = es ca eu
page-too-old = Este navegador es demasiado antiguo para el juego. Hace falta Safari 16.4, Chrome 108 o Firefox 121, o uno más nuevo, con JavaScript y WebAssembly activados.
page-not-loaded = No se ha podido cargar el juego. Comprueba la conexión y vuelve a cargar la página.
page-unreachable = El servidor no responde.
page-bad-link = Este enlace no sirve. { $why }
page-bad-save = No se ha podido abrir la partida que tenías guardada. { $why }
page-retry = Reintentar
page-ok = Vale
page-done = Volver

## The menu

page-game = Juego
page-length = Duración
page-rounds =
    { $n ->
        [one] Una mano
       *[other] { $n } manos
    }
page-to = A { $n } puntos
page-level = Nivel
page-tally = Ganadas: { $won }. Perdidas: { $lost }.
page-mental = Sumas de cabeza: los 15 los buscas tú
page-language = Idioma
page-pace = Ritmo
page-pace-slow = Lento
page-pace-normal = Normal
page-pace-fast = Rápido
page-learn = Aprender a jugar
page-deal = Repartir

## Who plays

page-section-seating = Jugadores
page-how-many = Cuántos
page-in-teams = { $n }, en { $teams } equipos
page-seat = Sitio { $n }
page-team-seat = Sitio { $n }, equipo { $team }
page-person = Una persona
page-bot = La máquina
page-name = Nombre
page-you = Tú
page-player = Jugador { $n }

## The rules, and the link

page-section-house-rules = Reglas
page-preset = Partir de
page-house-rules = Las de tu casa
page-reset = Deshacer mis cambios
# The three entries of Chinchón's option seven_run.
page-seven-run-0 = Sin comodín
page-seven-run-1 = Con uno
page-seven-run-2 = Con dos
page-section-sharing = Jugar el mismo reparto
page-seed = Clave del reparto
page-about-seed = Con la misma clave salen las mismas cartas. El enlace lleva la clave, las reglas y el nivel.
page-link = Enlace
page-copy = Copiar el enlace
page-copied = Enlace copiado

## Saved games

page-carry-on = Seguir jugando
page-more-unfinished =
    { $n ->
        [one] Hay otra en «Mis partidas».
       *[other] Hay { $n } más en «Mis partidas».
    }
page-my-games = Mis partidas
page-won-lost = Ganadas – perdidas
page-finished = Terminada
page-show-more = Ver más
page-export = Descargar
page-open-file = Abrir un archivo
page-bad-file = No se puede abrir { $file }. { $why }
page-damaged-file = La partida guardada está dañada: falla «{ $field }».
page-newer-file = La guardó una versión más nueva del programa.
page-large-file = Es demasiado grande para ser una partida.
page-delete = Borrar
page-ask-delete = ¿Borrar esta partida para siempre?
page-keep = Conservarla
page-unreadable =
    { $n ->
        [one] Hay una partida guardada que no se puede leer. No se ha borrado.
       *[other] Hay { $n } partidas guardadas que no se pueden leer. No se han borrado.
    }
page-unsaved = Sin guardar: el navegador no tiene sitio o no lo permite.
page-played-elsewhere = Esa partida ha cambiado en otra pestaña.

## The board

page-menu = Menú
page-rules = Reglas
page-scores = Puntos
page-undo = Deshacer
page-hint = Pista
page-hint-reason = { $reason } ({ $chance } % de ganar)
page-sort = Ordenar
page-round = Mano { $n }
page-round-of = Mano { $n } de { $last }
page-round-to = Mano { $n }, a { $goal }
page-tie-break = Mano { $n }: desempate
page-lowest = gana quien menos suma
page-hand = Tus cartas
page-table = Mesa
page-stock = Mazo
page-discards = Descartes
page-held = Cartas en la mano
page-pile = Cartas recogidas
page-taken = Tomadas del descarte
page-loose = Sin ligar
page-half-made = a medio ligar
page-face-down = Carta boca abajo
# A screen reader says this after a sota, caballo or rey of Escoba.
page-worth = vale { $n }
# These two are printed on a card, and have room for six letters.
page-fresh = nueva
page-can-close = cierra
page-out = fuera
page-waiting = Juega { $who }…
page-hand-over = Le toca a { $who }
page-show-hand = Ver mis cartas
page-thinking = Pensando…
# A sum of cards follows.
page-missed = Había un 15:
page-cheer-escoba = ¡Escoba!
page-cheer-closed = ¡Cierro!
page-cheer-chinchon = ¡Chinchón!

## What to do next

page-prompt-play = Toca una carta o arrástrala a la mesa.
page-prompt-again = Tócala otra vez para jugarla.
page-prompt-capture = Toca las cartas que te llevas.
page-prompt-mental = Toca las cartas que suman 15 con ella.
page-prompt-claim = ¿Te llevas esa baza?
page-prompt-give = Elige qué baza le das.
page-prompt-draw = Toca el mazo o el descarte.
page-prompt-discard = Arrastra una carta al descarte o tócala dos veces.
page-prompt-close = ¿Cierras?
# These three follow the sum of the cards that are picked so far.
page-prompt-own-card = Falta una carta tuya.
page-prompt-more = Sigue hasta 15.
page-prompt-no-sum = Así no sale 15. Toca una para soltarla.

## The buttons for moves. Cards may follow.

page-move-lay = Dejar
page-move-capture = Llevarse
page-move-claim = Llevarse
page-move-give = Dar
page-move-pass = Pasar
page-move-draw = Robar
page-move-take = Tomar
page-move-discard = Tirar
page-move-close = Cerrar

## The count

page-this-round = Esta mano
page-total = Total
page-laid-off = colocadas
page-score-sheet = Mano a mano
page-round-column = Mano
page-next = Seguir
page-again = Otra partida

## The review

page-review = Repaso
page-chance = Probabilidad de ganar
page-clean = No hubo ningún fallo claro.
page-partial = Las últimas jugadas solo se han mirado por encima.
page-step = Jugada { $n } de { $last }, mano { $round }
page-move-number = Jugada
page-move-back = Jugada anterior
page-move-on = Jugada siguiente
# A move follows each of these three.
page-played = Jugaste
page-better = Era mejor
page-highlight = Tu mejor jugada
page-puzzles =
    { $n ->
        [one] Corregir mi fallo
       *[other] Corregir { $n } fallos
    }
# $move is a phrase such as "lay the 7 of oros".
page-puzzle = { $n } de { $last }. Aquí elegiste { $move }. Busca una jugada mejor.
page-puzzle-wrong = Hay una mejor. Prueba otra vez.
page-puzzle-right = ¡Eso es!
page-puzzle-solve = Ver la solución
page-puzzle-solution = La solución
page-puzzle-next = Siguiente

## The lesson. Keep it short: all of it must be read and played in two minutes.

page-lesson-skip = Ya sé jugar
page-lesson-play = Jugar una partida
page-tip-fifteen = Suma 15 con una carta tuya y otras de la mesa, y te las llevas. Toca las que brillan.
page-tip-figures = La sota vale 8, el caballo 9 y el rey 10.
page-tip-lay = Si nada suma 15, deja una carta en la mesa.
page-tip-escoba = Vaciar la mesa es hacer escoba: ¡un punto!
page-tip-seven-of-oros = El 7 de oros vale un punto él solo.
page-tip-most = Al final hay un punto por tener más cartas, otro por más oros y otro por más sietes.
page-tip-leftovers = Últimas cartas. Lo que sobre es para quien haga el último 15.
page-lesson-end-escoba = Gana quien hace más puntos. ¡Ya sabes jugar!
page-tip-melds = Liga tus cartas: tres o más del mismo número, o seguidas del mismo palo. Empieza robando del mazo.
page-tip-discard = Ahora tira la que menos te sirva. Las subrayadas van juntas: guárdalas.
page-tip-take = Si el descarte te sirve, tómalo en vez de robar.
page-tip-loose = Las cartas sin ligar suman puntos, y los puntos son malos. Tira las altas.
page-tip-close = Con todo ligado, o con una sola suelta menor que 5, puedes cerrar. ¡Cierra!
page-lesson-end-chinchon = Cada uno suma sus cartas sueltas, y gana quien menos tiene. ¡Ya sabes jugar!
