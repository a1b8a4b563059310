### The games in Spanish: cards, moves, events, refusals and rules.
### docs/words.md explains the values that a message is given.

## The language

language-name = Español
decimal-mark = ,

## Grammar that the other messages refer to

# $rank is the number printed on the card, or "joker".
card-gender =
    { $rank ->
        [10] feminine
       *[other] masculine
    }
the-card =
    { $card-is ->
        [feminine] la { $card }
       *[masculine] el { $card }
    }
The-card =
    { $card-is ->
        [feminine] La { $card }
       *[masculine] El { $card }
    }
# In a list of cards, all but the first come with their articles.
the-cards =
    { $cards-is ->
        [feminine] la { $cards }
       *[masculine] el { $cards }
    }
the-any =
    { $any-is ->
        [feminine] la { $any }
       *[masculine] el { $any }
    }
n-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
n-cards =
    { $n ->
        [one] { $n } carta
       *[other] { $n } cartas
    }
list-and = { $first } y { $last }
list-or = { $first } o { $last }

## Names

card-name = { $rank } de { $suit }
card-joker = comodín
player-number = Jugador { $n }
suit-o = oros
suit-c = copas
suit-e = espadas
suit-b = bastos

rank-1 = as
rank-10 = sota
rank-11 = caballo
rank-12 = rey

game-escoba = Escoba
game-desescoba = Desescoba
game-chinchon = Chinchón

meld-run = escalera
meld-set = trío

bot-1 = Zorro
bot-2 = Búho
bot-3 = Lince
bot-4 = Lobo
bot-5 = Erizo
bot-6 = Nutria
bot-7 = Tejón
bot-8 = Liebre

level-random = al azar
level-easy = fácil
level-greedy = básico
level-normal = normal
level-hard = difícil
level-expert = experto

category-escobas = Escobas
category-seven_of_oros = Siete de oros
category-point_oros = Oros que puntúan
category-sevens = Más sietes
category-oros = Más oros
category-cards = Más cartas
category-setenta = Setenta
category-most_figures = Más figuras
category-all_oros = Todos los oros
category-all_sevens = Todos los sietes
category-under_ten = Nadie más con 10 cartas

## Moves, as something to do

move-lay = dejar { the-card }
move-capture = llevarse { the-cards } con { the-card }
move-claim = reclamar { the-cards }
move-give = dar { the-cards }
move-pass = pasar
move-draw = robar del mazo
move-take = tomar el descarte
move-discard = tirar { the-card }
move-close = cerrar tirando { the-card }

## What a close earns. It follows the verb "close".

closing-wins = y ganar la partida
closing-costs = con { n-points }
closing-bonus = restando { n-points }

## Events

event-round_started =
    { $who-is ->
        [you] Mano { $n }. Repartes tú.
       *[other] Mano { $n }. Reparte { $who }.
    }
event-dealt = Se reparten { n-cards } a cada uno.
event-dealt_last = Último reparto: { n-cards } a cada uno.
event-laid =
    { $who-is ->
        [you] Dejas { the-card } en la mesa.
       *[other] { $who } deja { the-card } en la mesa.
    }
event-missed =
    { $who-is ->
        [you] Dejas { the-card } en la mesa, aunque sumaba 15.
       *[other] { $who } deja { the-card } en la mesa, aunque sumaba 15.
    }
event-play =
    { $who-is ->
        [you] Te llevas { the-cards } con { the-card } ({ $sum } = 15).
       *[other] { $who } se lleva { the-cards } con { the-card } ({ $sum } = 15).
    }
event-claim =
    { $who-is ->
        [you] Ves el 15 que se escapó y te llevas { the-cards } ({ $sum } = 15).
       *[other] { $who } ve el 15 que se escapó y se lleva { the-cards } ({ $sum } = 15).
    }
event-give =
    { $who-is ->
        [you] Tienes que llevarte { the-cards } ({ $sum } = 15).
       *[other] { $who } tiene que llevarse { the-cards } ({ $sum } = 15).
    }
event-opening =
    { $who-is ->
        [you] Al repartir, te llevas { the-cards }.
       *[other] Al repartir, { $who } se lleva { the-cards }.
    }
event-leftovers =
    { $who-is ->
        [you] Hiciste la última baza y te llevas lo que queda: { the-cards }.
       *[other] { $who } hizo la última baza y se lleva lo que queda: { the-cards }.
    }
event-escobas =
    { $n ->
        [one] ¡Escoba!
       *[other] ¡{ $n } escobas!
    }
event-passed =
    { $who-is ->
        [you] Pasas.
       *[other] { $who } pasa.
    }
event-drew =
    { $who-is ->
        [you] Robas del mazo
       *[other] { $who } roba del mazo
    }
event-took =
    { $who-is ->
        [you] Tomas { the-card }
       *[other] { $who } toma { the-card }
    }
event-discarded =
    { $who-is ->
        [you] Tiras { the-card }.
       *[other] { $who } tira { the-card }.
    }
event-closed =
    { $who-is ->
        [you] ¡Cierras, tirando { the-card }!
       *[other] ¡{ $who } cierra, tirando { the-card }!
    }
event-then_discarded =
    { $who-is ->
        [you] { $start } y tiras { the-card }.
       *[other] { $start } y tira { the-card }.
    }
event-then_closed =
    { $who-is ->
        [you] { $start }, tiras { the-card } y ¡cierras!
       *[other] { $start }, tira { the-card } y ¡cierra!
    }
event-reshuffled = Se acaba el mazo: se barajan los descartes ({ n-cards }).
event-stock = El mazo se ha acabado por última vez: la mano termina sin que nadie cierre.
event-turns = Han pasado { $n } turnos: la mano termina sin que nadie cierre.
event-chinchon =
    { $who-is ->
        [you] ¡Chinchón! Has hecho una escalera de siete cartas.
       *[other] ¡Chinchón! { $who } ha hecho una escalera de siete cartas.
    }
event-all_melded =
    { $who-is ->
        [you] ¡Has ligado las siete cartas, y con eso ganas!
       *[other] ¡{ $who } ha ligado las siete cartas, y con eso gana!
    }
event-bonus =
    { $who-is ->
        [you] Has ligado las siete cartas y restas { n-points }.
       *[other] { $who } ha ligado las siete cartas y resta { n-points }.
    }
event-reentered =
    { $who-is ->
        [you] Te pasas y te reenganchas con { n-points }.
       *[other] { $who } se pasa y se reengancha con { n-points }.
    }
event-went_out =
    { $who-is ->
        [you] Te pasas, con { n-points }, y quedas fuera.
       *[other] { $who } se pasa, con { n-points }, y queda fuera.
    }
event-side_points =
    { $who-is ->
        [you] tú { $points } (total { $n })
        [your-team] tu equipo { $points } (total { $n })
       *[other] { $who } { $points } (total { $n })
    }
event-points = Puntos de la mano: { $sides }.
event-match_ended =
    { $who-is ->
        [you] ¡Has ganado la partida!
        [your-team] ¡Tu equipo gana la partida!
        [team] ¡{ $who } ganan la partida!
       *[other] ¡{ $who } gana la partida!
    }

## Why a move or some rules were refused, by the error's code and then its case

refusal-not_in_hand = No tienes { the-card }.
refusal-not_on_table = { The-card } no está en la mesa.
refusal-not_fifteen = { $sum } son { $n }, no 15.
refusal-not_fifteen-figures = { $sum } son { $n }, no 15. La sota vale 8, el caballo 9 y el rey 10.
refusal-must_capture = { The-card } suma 15, y con estas reglas hay que llevarse la baza.
refusal-wrong_phase-play = No hay ningún 15 que reclamar: juega una de tus cartas.
refusal-wrong_phase-claim = { The-card } sumaba 15: antes de seguir, reclama esa baza o pasa.
refusal-wrong_phase-give =
    { $card-is ->
        [feminine] { The-card } sumaba 15: antes de seguir, elige qué baza se lleva quien la dejó.
       *[masculine] { The-card } sumaba 15: antes de seguir, elige qué baza se lleva quien lo dejó.
    }
refusal-wrong_phase-draw = Primero roba del mazo o toma el descarte.
refusal-wrong_phase-discard = Ya tienes ocho cartas: ahora tira una.
refusal-just_taken = Acabas de tomar { the-card }: con estas reglas hay que tirar otra carta.
refusal-wild_card = { The-card } no se puede tirar: con estas reglas los comodines se quedan en la mano.
refusal-over_limit = No puedes cerrar: con esos puntos te pasarías de { $n }.
refusal-cannot_close =
    { $n ->
        [one]
            { $m ->
                [one] Así no puedes cerrar: solo puede quedar una carta suelta, de { $m } punto como mucho.
               *[other] Así no puedes cerrar: solo puede quedar una carta suelta, de { $m } puntos como mucho.
            }
       *[other]
            { $m ->
                [one] Así no puedes cerrar: solo pueden quedar { $n } cartas sueltas, que sumen { $m } punto como mucho.
               *[other] Así no puedes cerrar: solo pueden quedar { $n } cartas sueltas, que sumen { $m } puntos como mucho.
            }
    }
refusal-cannot_close-all = Así no puedes cerrar: hay que ligar las siete cartas.
refusal-card_not_in_deck = Con estas reglas { the-card } no está en la baraja.
refusal-duplicate_card = { The-card } aparece más veces de las que está en la baraja.
refusal-incomplete_deck = A la baraja le falta { the-card }.
refusal-conflicting_options-teams-players = Para 2 equipos hacen falta cuatro o seis jugadores, y para 3, seis.
refusal-conflicting_options-desescoba-missed_capture = En la desescoba un 15 no puede quedarse en la mesa: nadie se llevaría nunca nada.
refusal-conflicting_options-packs-players = Una sola baraja sirve para cinco jugadores como mucho.
refusal-conflicting_options-jokers-packs = Cada baraja trae dos comodines: para tener más hacen falta dos barajas.
refusal-conflicting_options-figure_points-deck = Las figuras solo suman 8, 9 y 10 con la baraja de 40, que no tiene ochos ni nueves.

## Errors that come with no details, by code. $field is empty, or a colon and a field's name.

error-not_in_hand = No tienes esa carta.
error-not_on_table = Esa carta no está en la mesa.
error-not_fifteen = Esas cartas no suman 15.
error-must_capture = Esa carta suma 15, y con estas reglas hay que llevarse la baza.
error-wrong_phase = Esa jugada no toca ahora.
error-just_taken = Con estas reglas no se puede tirar la carta recién tomada.
error-wild_card = Con estas reglas no se puede tirar un comodín.
error-first_turn = En la primera vuelta no se puede cerrar.
error-over_limit = No puedes cerrar: con esos puntos te pasarías del límite.
error-cannot_close = Con esas cartas no puedes cerrar.
error-too_many_wilds = Así no puedes cerrar: solo puedes quedarte con un comodín.
error-match_over = La partida ya ha terminado.
error-not_your_turn = Ahora no te toca.
error-nothing_to_undo = No hay ninguna jugada que deshacer.
error-unreadable_move = No entiendo esa jugada.
error-illegal_move = La partida guardada tiene una jugada imposible.
error-unknown_card = No conozco esa carta. Escríbela como «7o» o «sota de copas».
error-card_not_in_deck = Con estas reglas esa carta no está en la baraja.
error-duplicate_card = Hay una carta repetida.
error-incomplete_deck = A la baraja le faltan cartas.
error-impossible_position = Esa situación no puede darse en una partida.
error-unknown_game = No conozco ese juego: hay escoba y chinchón.
error-unknown_level = No conozco ese nivel.
error-unknown_preset = No conozco esa variante.
error-unknown_option = No conozco esa opción de las reglas.
error-unknown_language = No conozco ese idioma.
error-unknown_operation = No conozco esa operación.
error-duplicate_option = Hay una opción repetida.
error-conflicting_options = Esas opciones no pueden ir juntas.
error-wrong_game = Eso es del otro juego.
error-invalid_json = El texto no es JSON válido, o está cortado.
error-missing_field = Falta un dato{ $field }.
error-unknown_field = Sobra un dato{ $field }.
error-duplicate_field = Hay un dato repetido{ $field }.
error-conflicting_fields = Hay datos que no pueden ir juntos{ $field }.
error-wrong_type = Un dato no es del tipo esperado{ $field }.
error-invalid_value = Ese valor no sirve{ $field }.
error-too_large = Es demasiado grande{ $field }.
error-newer_format = La partida se guardó con una versión más nueva del programa.
error-record_mismatch = La partida guardada está dañada: los puntos no cuadran con las jugadas.
error-busy = El servidor está ocupado. Prueba otra vez en un momento.
error-internal_error = Ha fallado el programa; no es culpa tuya.
error-other = No se ha podido hacer: { $message }

## Presets: a title, and a line about each

escoba-preset-classic = Clásica
escoba-preset-setenta = Con setenta
escoba-preset-completa = Completa
escoba-preset-desescoba = Desescoba
escoba-preset-argentina = Argentina
escoba-preset-fournier = Fournier

escoba-about-classic = A 15 puntos: escobas, siete de oros, sietes, oros y cartas.
escoba-about-setenta = La clásica, con un punto más por la setenta.
escoba-about-completa = Con setenta, figuras y premios por todos los oros o sietes.
escoba-about-desescoba = Al revés: gana quien menos puntos hace.
escoba-about-argentina = Setenta en vez de sietes, y es obligatorio llevarse el 15.
escoba-about-fournier = A 21 puntos, con premios por todos los oros o sietes.

chinchon-preset-classic = Clásico
chinchon-preset-comodines = Con comodines
chinchon-preset-as-de-oros = As de oros
chinchon-preset-argentina = Argentino
chinchon-preset-fournier = Fournier
chinchon-preset-conga = Conga

chinchon-about-classic = 40 cartas, sin comodines; se cierra con 4 puntos o menos.
chinchon-about-comodines = 48 cartas y dos comodines.
chinchon-about-as-de-oros = El as de oros hace de comodín.
chinchon-about-argentina = 48 cartas y dos comodines; se cierra con 5 puntos o menos.
chinchon-about-fournier = Las figuras valen 8, 9 y 10, y el chinchón solo resta 10.
chinchon-about-conga = 48 cartas y dos comodines, que sueltos cuestan 50 puntos.

## Options: a line about each, a short title, and a title for each value that is no number

option-is-true = Sí
option-is-false = No

escoba-option-players = Cuántos juegan. Con cinco se quita el 2 de bastos.
    .title = Jugadores
escoba-option-teams = 2 equipos (cuatro o seis jugadores) o 3 (seis), sentados alternos.
    .title = Equipos
    .is-none = Sin equipos
escoba-option-target = Los puntos que terminan la partida.
    .title = Puntos para terminar
escoba-option-win_by = Cuántos puntos de ventaja hacen falta para ganar.
    .title = Ventaja para ganar
escoba-option-missed_capture = Si se deja una carta que sumaba 15: un rival puede llevársela, está prohibido o se queda en la mesa.
    .title = Si se escapa un 15
    .is-claim = Un rival puede llevárselo
    .is-forbidden = Es obligatorio llevárselo
    .is-allowed = Se queda en la mesa
escoba-option-desescoba = Gana quien menos puntos hace, y el siguiente rival elige la baza que se dejó pasar.
    .title = Desescoba: gana quien menos hace
escoba-option-opening_escobas = Cuántas escobas pueden dar a quien reparte las cuatro primeras cartas de la mesa.
    .title = Escobas al repartir
escoba-option-opening_thirty = Si suman 30, son dos escobas solo si forman dos quinces, o siempre.
    .title = Si la mesa suma 30 al repartir
    .is-split = Dos escobas si son dos quinces
    .is-any = Siempre dos escobas
escoba-option-point_oros = Los oros que valen un punto cada uno.
    .title = Oros que puntúan
    .is-7 = El siete
    .is-7-12 = El siete y el rey
    .is-1-7-12 = El as, el siete y el rey
    .is-1-7-10-12 = El as, el siete, la sota y el rey
escoba-option-sevens = Un punto por más sietes; desempatando con los seises, y luego con las demás; o ninguno.
    .title = Punto de los sietes
    .is-most = Para quien tiene más
    .is-sixes = Desempatan los seises
    .is-cascade = Desempatan seises, ases, cincos…
    .is-off = No se cuenta
escoba-option-ties = Quién puntúa en un empate: nadie o cada empatado.
    .title = En un empate puntúa
    .is-nobody = Nadie
    .is-each = Cada empatado
escoba-option-setenta = Un punto por la setenta: sumando todas las cartas o la mejor de cada palo.
    .title = Setenta
    .is-off = No se cuenta
    .is-pile = Con todas las cartas
    .is-suits = Con la mejor de cada palo
escoba-option-setenta_scale = Qué cuenta cada carta en la setenta: el as 5,5, el as 1 o la escala de la primiera.
    .title = Valores de la setenta
    .is-ace-high = El as cuenta 5,5
    .is-ace-low = El as cuenta 1
    .is-primiera = El siete cuenta 21, el seis 18…
escoba-option-setenta_needs_seven = Sin un siete no se entra en la setenta.
    .title = La setenta exige un siete
escoba-option-most_figures = Un punto por más sotas, caballos y reyes.
    .title = Punto por más figuras
escoba-option-all_oros = Un punto por los diez oros.
    .title = Punto por todos los oros
escoba-option-all_sevens = Un punto por los cuatro sietes.
    .title = Punto por todos los sietes
escoba-option-under_ten = Un punto para el único que llega a diez cartas.
    .title = Punto si nadie más tiene diez cartas
escoba-option-rounds = Cuántas manos dura la partida como mucho; con empate se juega otra.
    .title = Manos
    .is-none = Partida entera

chinchon-option-players = Cuántos juegan.
    .title = Jugadores
chinchon-option-deck = Las cartas de la baraja: la de 48 tiene ochos y nueves.
    .title = Cartas de la baraja
chinchon-option-packs = Cuántas barajas; una sirve hasta para cinco. Si no se dice, una hasta cuatro jugadores y dos si son más.
    .title = Barajas
    .is-none = Según los jugadores
chinchon-option-jokers = Cuántos comodines en total, hasta dos por baraja.
    .title = Comodines
chinchon-option-wild_ace = El as de oros liga como comodín o como as; suelto, suma como comodín.
    .title = El as de oros es comodín
chinchon-option-figure_points = Qué suman sueltos la sota, el caballo y el rey: 10 cada uno; 10, 11 y 12; u 8, 9 y 10 (solo con 40 cartas).
    .title = Sota, caballo y rey suman
    .is-ten = 10 cada uno
    .is-rank = 10, 11 y 12
    .is-8-9-10 = 8, 9 y 10
chinchon-option-wild_points = Qué suma un comodín suelto.
    .title = Puntos de un comodín suelto
chinchon-option-wilds_per_meld = Cuántos comodines caben en un trío o una escalera.
    .title = Comodines por trío o escalera
    .is-none = Sin límite
chinchon-option-max_set = Cuántas cartas del mismo número se pueden ligar juntas.
    .title = Máximo de cartas iguales
    .is-none = Sin límite
chinchon-option-close_max_loose = Con cuántas cartas sueltas se puede cerrar.
    .title = Cartas sueltas al cerrar
chinchon-option-close_max_points = Cuánto pueden sumar esas cartas sueltas.
    .title = Puntos sueltos al cerrar
chinchon-option-close_max_wilds = Con cuántos comodines en la mano se puede cerrar.
    .title = Comodines al cerrar
    .is-none = Sin límite
chinchon-option-close_first_turn = Si se puede cerrar en la primera vuelta.
    .title = Cerrar en la primera vuelta
chinchon-option-close_over_limit = Si se puede cerrar con puntos que hacen pasarse del límite.
    .title = Cerrar pasándose del límite
chinchon-option-seven_run = Qué da cerrar con una escalera de siete sin comodines, con uno y con dos.
    .title = Escalera de siete con 0, 1 y 2 comodines
    .is-win = Gana la partida
chinchon-option-all_melded = Qué da cerrar con las siete ligadas de cualquier otra forma.
    .title = Ligar las siete
    .is-win = Gana la partida
chinchon-option-lay_off = Cuándo se pueden colocar cartas: si quien cerró tenía alguna suelta, siempre o nunca.
    .title = Colocar cartas tras el cierre
    .is-loose = Si quien cerró tenía alguna suelta
    .is-always = Siempre
    .is-never = Nunca
chinchon-option-rediscard = Si se puede tirar la carta recién tomada, o su gemela.
    .title = Tirar la carta recién tomada
chinchon-option-discard_wild = Si se puede tirar un comodín habiendo otra carta que tirar.
    .title = Tirar un comodín
chinchon-option-reshuffles = Cuántas veces por mano se barajan los descartes para formar otro mazo.
    .title = Veces que se rebaraja
chinchon-option-limit = Quien pasa de estos puntos queda fuera.
    .title = Límite de puntos
chinchon-option-reentries = Cuántas veces puede reengancharse cada uno, si quedan otros dos sin pasarse.
    .title = Reenganches
chinchon-option-rounds = Cuántas manos dura la partida como mucho; con empate se juega otra.
    .title = Manos
    .is-none = Partida entera

## The rules page. Each message GAME-rules-NAME is a paragraph under heading-NAME, left out if empty.
## It is given every option: null is "none", and a word that starts with a digit has "is-" before it.

heading-cards = Cartas
heading-deal = Reparto
heading-turn = Turno
heading-melds = Ligar
heading-closing = Cerrar
heading-points = Puntos
heading-setenta = Setenta
heading-match = Partida

missed-claim = Si se te escapa un 15, un rival puede llevárselo.
missed-give = Si dejas una carta que suma 15, el siguiente rival elige la baza que te llevas.
missed-forbidden = Si la carta suma 15, es obligatorio llevarse la baza.
missed-allowed = Se puede dejar una carta que suma 15, y allí se queda.

escoba-rules-cards =
    Baraja de cuarenta: oros, copas, espadas y bastos. Cada carta vale su número, pero la sota vale 8, el caballo 9 y el rey 10. Juegan { $players }.
    { $teams ->
        [none] {""}
       *[other] Forman { $teams } equipos, sentados alternos; cada equipo junta sus cartas y sus puntos.
    }
escoba-rules-deal =
    { $players ->
        [5] Se quita el 2 de bastos. Tres cartas a cada uno y cuatro a la mesa; después, otras cuatro a cada uno.
       *[other] Tres cartas a cada uno y cuatro a la mesa; cuando se acaban, otras tres.
    }
    { $opening_escobas ->
        [0] Las cuatro de la mesa se quedan allí, sumen lo que sumen.
        [1] Si las cuatro de la mesa suman 15, quien reparte se las lleva con escoba.
       *[other]
            { $opening_thirty ->
                [any] Si las cuatro de la mesa suman 15, o 30, quien reparte se las lleva con una escoba, o dos.
               *[split] Si las cuatro de la mesa hacen un 15, o dos, quien reparte se las lleva con una escoba, o dos.
            }
    }
escoba-rules-turn =
    Juega una carta. Si suma 15 con una o varias de la mesa, te las llevas todas; si no, se queda en la mesa. Dejar la mesa vacía es hacer escoba.
    { $missed_capture ->
        [forbidden] { missed-forbidden }
        [allowed] { missed-allowed }
       *[claim]
            { $desescoba ->
                [true] { missed-give }
               *[false] { missed-claim }
            }
    }
    Al final, lo que sobra es para quien hizo la última baza.
escoba-rules-points =
    Uno por cada escoba, uno por tener más oros y uno por tener más cartas.
    { $point_oros ->
        [is-7-12] Uno por el siete de oros y otro por el rey de oros.
        [is-1-7-12] Uno por cada uno de estos oros: el as, el siete y el rey.
        [is-1-7-10-12] Uno por cada uno de estos oros: el as, el siete, la sota y el rey.
       *[is-7] Uno por el siete de oros.
    }
    { $sevens ->
        [sixes] Uno por tener más sietes; si hay empate, deciden los seises.
        [cascade] Uno por tener más sietes; si hay empate, deciden los seises, y luego ases, cincos, cuatros, treses y doses.
        [off] Tener más sietes no puntúa.
       *[most] Uno por tener más sietes.
    }
    { $most_figures ->
        [true] Uno por tener más figuras (sotas, caballos y reyes).
       *[false] {""}
    }
    { $all_oros ->
        [true] Otro por los diez oros.
       *[false] {""}
    }
    { $all_sevens ->
        [true] Otro por los cuatro sietes.
       *[false] {""}
    }
    { $under_ten ->
        [true] Otro por ser el único que llega a diez cartas.
       *[false] {""}
    }
    { $ties ->
        [each] Si hay empate, puntúan todos los empatados.
       *[nobody] Si hay empate, el punto no es para nadie.
    }
escoba-rules-setenta =
    { $setenta ->
        [off] {""}
       *[other]
            { $setenta ->
                [suits] Un punto para la mejor suma de una carta de cada palo; hacen falta los cuatro palos.
               *[pile] Un punto para la mejor suma de todas las cartas ganadas.
            }
            { $setenta_scale ->
                [ace-low] Del as al 7 cuentan su número; las figuras, 0.
                [primiera] El 7 cuenta 21; el 6, 18; el as, 16; el 5, 15; el 4, 14; el 3, 13; el 2, 12; las figuras, 10.
               *[ace-high] Del 2 al 7 cuentan su número; el as, 5,5; las figuras, 0.
            }
            { $setenta_needs_seven ->
                [true] Hace falta tener un siete.
               *[false] {""}
            }
    }
escoba-rules-match =
    { $desescoba ->
        [true]
            { $target ->
                [one] Es la desescoba: tras la mano en que alguien llega a { $target } punto, gana quien menos tenga.
               *[other] Es la desescoba: tras la mano en que alguien llega a { $target } puntos, gana quien menos tenga.
            }
       *[false]
            { $target ->
                [one] Tras la mano en que alguien llega a { $target } punto, gana quien más tenga.
               *[other] Tras la mano en que alguien llega a { $target } puntos, gana quien más tenga.
            }
    }
    { $rounds ->
        [none] {""}
        [one] Se juega una sola mano, aunque nadie llegue.
       *[other] Si nadie llega antes, la partida termina tras { $rounds } manos.
    }
    { $win_by ->
        [1] Si hay empate, se sigue jugando.
       *[other] Hacen falta { $win_by } puntos de ventaja; si no, se sigue jugando.
    }

## Chinchón also gives $pack_count, $wilds (how many cards are wild) and $run_wilds (how many of them
## a closing run of seven may hold).

chinchon-rules-cards =
    { $pack_count ->
        [one] Juegan { $players }, con siete cartas cada uno y una baraja de { $deck }: oros, copas, espadas y bastos.
       *[other] Juegan { $players }, con siete cartas cada uno y { $pack_count } barajas de { $deck }: oros, copas, espadas y bastos.
    }
    { $jokers ->
        [0] {""}
        [one] Hay un comodín.
       *[other] Hay { $jokers } comodines.
    }
    { $wild_ace ->
        [true] El as de oros hace de comodín o de as, según convenga.
       *[false] {""}
    }
chinchon-rules-turn =
    Roba del mazo o toma el último descarte; después tira una carta.
    { $rediscard ->
        [false] No puede ser la que acabas de tomar.
       *[true] {""}
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $discard_wild ->
                [false] No se tira un comodín, salvo que no haya otra carta que tirar.
               *[true] {""}
            }
    }
chinchon-rules-melds =
    Tres cartas del mismo número son un trío, al que se pueden añadir más; tres o más seguidas del mismo palo son una escalera.
    { $deck ->
        [40] Tras el 7 va la sota (10).
       *[other] {""}
    }
    { $max_set ->
        [none] {""}
       *[other] Del mismo número se ligan { $max_set } cartas como mucho.
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $wilds_per_meld ->
                [none] Un comodín sustituye a cualquier carta, pero cada trío o escalera necesita dos que no lo sean.
               *[other] Un comodín sustituye a cualquier carta, pero solo cabe uno en cada trío o escalera.
            }
    }
chinchon-rules-closing =
    { $close_max_loose ->
        [0] Puedes cerrar al tirar, si tienes ligadas las siete cartas.
       *[other]
            { $close_max_points ->
                [0] Puedes cerrar al tirar, si no te queda ningún punto sin ligar.
               *[other]
                    { $close_max_loose ->
                        [one] Puedes cerrar al tirar, si te queda como mucho una carta suelta, de { form-close_max_points } o menos.
                       *[other] Puedes cerrar al tirar, si te quedan como mucho { $close_max_loose } cartas sueltas, que sumen { form-close_max_points } o menos.
                    }
            }
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $close_max_wilds ->
                [none] {""}
               *[other] No se cierra con más de un comodín en la mano.
            }
    }
    { $close_first_turn ->
        [true] Se puede cerrar desde la primera vuelta.
       *[false] No se cierra en la primera vuelta.
    }
    { $close_over_limit ->
        [true] Se puede cerrar aunque con esos puntos te pases del límite.
       *[false] No se cierra si con esos puntos te pasas del límite.
    }
    Ligar las siete { form-all_melded }. Una escalera de siete es chinchón, y { form-seven_run_0 }.
    { $run_wilds ->
        [0] {""}
        [1] Con un comodín, { form-seven_run_1 }.
       *[other] Con un comodín, { form-seven_run_1 }. Con dos, { form-seven_run_2 }.
    }
chinchon-rules-points =
    { $lay_off ->
        [always] Tras el cierre todos enseñan lo ligado y colocan cartas en las jugadas de la mesa.
        [never] Tras el cierre todos enseñan lo ligado; nadie coloca cartas.
       *[loose] Tras el cierre todos enseñan lo ligado y, salvo que quien cerró ligara las siete, colocan cartas en las jugadas de la mesa.
    }
    { $figure_points ->
        [rank] Cada carta suelta suma su número: la sota 10, el caballo 11 y el rey 12.
        [is-8-9-10] Cada carta suelta suma su número, pero la sota 8, el caballo 9 y el rey 10.
       *[ten] Cada carta suelta suma su número, y las figuras, 10.
    }
    { $wilds ->
        [0] {""}
       *[other] Un comodín suelto suma { $wild_points }.
    }
    { $reshuffles ->
        [0] Si se acaba el mazo, termina la mano.
        [one] Si se acaba el mazo, se barajan los descartes, una sola vez; después termina la mano.
       *[other] Si se acaba el mazo, se barajan los descartes, hasta { $reshuffles } veces; después termina la mano.
    }
chinchon-rules-match =
    { $limit ->
        [one] Quien pasa de { $limit } punto queda fuera. Gana el último que queda.
       *[other] Quien pasa de { $limit } puntos queda fuera. Gana el último que queda.
    }
    { $reentries ->
        [0] {""}
        [one] Mientras queden otros dos, cada cual se reengancha una vez, con los puntos del que más tenga.
       *[other] Mientras queden otros dos, cada cual se reengancha hasta { $reentries } veces, con los puntos del que más tenga.
    }
    { $rounds ->
        [none] {""}
        [one] Pero se juega una sola mano: gana quien menos puntos hace, y si hay empate se juega otra.
       *[other] Tras { $rounds } manos gana quien menos puntos tenga, y si hay empate se juega otra.
    }
form-all_melded =
    { $all_melded ->
        [win] gana la partida
        [0] no suma ni resta
        [one] resta { ABS($all_melded) } punto
       *[other] resta { ABS($all_melded) } puntos
    }
form-seven_run_0 =
    { $seven_run_0 ->
        [win] gana la partida
        [0] no suma ni resta
        [one] resta { ABS($seven_run_0) } punto
       *[other] resta { ABS($seven_run_0) } puntos
    }
form-seven_run_1 =
    { $seven_run_1 ->
        [win] gana la partida
        [0] no suma ni resta
        [one] resta { ABS($seven_run_1) } punto
       *[other] resta { ABS($seven_run_1) } puntos
    }
form-seven_run_2 =
    { $seven_run_2 ->
        [win] gana la partida
        [0] no suma ni resta
        [one] resta { ABS($seven_run_2) } punto
       *[other] resta { ABS($seven_run_2) } puntos
    }
form-close_max_points =
    { $close_max_points ->
        [one] { $close_max_points } punto
       *[other] { $close_max_points } puntos
    }
