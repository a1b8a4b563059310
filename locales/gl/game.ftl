### The games in Galician: cards, moves, events, refusals and rules.
### docs/words.md explains the values that a message is given.

## The language

language-name = Galego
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
        [feminine] a { $card }
       *[masculine] o { $card }
    }
The-card =
    { $card-is ->
        [feminine] A { $card }
       *[masculine] O { $card }
    }
# In a list of cards, all but the first come with their articles.
the-cards =
    { $cards-is ->
        [feminine] a { $cards }
       *[masculine] o { $cards }
    }
the-any =
    { $any-is ->
        [feminine] a { $any }
       *[masculine] o { $any }
    }
form-with-card =
    { $card-is ->
        [feminine] coa { $card }
       *[masculine] co { $card }
    }
form-with-cards =
    { $cards-is ->
        [feminine] coa { $cards }
       *[masculine] co { $cards }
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
list-and = { $first } e { $last }
list-or = { $first } ou { $last }

## Names

card-name = { $rank } de { $suit }
card-joker = comodín
player-number = Xogador { $n }
suit-o = ouros
suit-c = copas
suit-e = espadas
suit-b = bastos

rank-1 = ás
rank-10 = sota
rank-11 = cabalo
rank-12 = rei

game-escoba = Escoba
game-desescoba = Desescoba
game-chinchon = Chinchón

meld-run = escaleira
meld-set = trío

bot-1 = Raposo
bot-2 = Moucho
bot-3 = Lince
bot-4 = Lobo
bot-5 = Ourizo
bot-6 = Lontra
bot-7 = Teixugo
bot-8 = Lebre

level-random = ao chou
level-easy = fácil
level-greedy = básico
level-normal = normal
level-hard = difícil
level-expert = experto

category-escobas = Escobas
category-seven_of_oros = Sete de ouros
category-point_oros = Ouros que puntúan
category-sevens = Máis setes
category-oros = Máis ouros
category-cards = Máis cartas
category-setenta = Setenta
category-most_figures = Máis figuras
category-all_oros = Todos os ouros
category-all_sevens = Todos os setes
category-under_ten = Ninguén máis con 10 cartas

## Moves, as something to do

move-lay = deixar { the-card }
move-capture = levar { the-cards } { form-with-card }
move-claim = reclamar { the-cards }
move-give = dar { the-cards }
move-pass = pasar
move-draw = roubar do montón
move-take = coller o descarte
move-discard = botar { the-card }
move-close = pechar botando { the-card }

## What a close earns. It follows the verb "close".

closing-wins = e gañar a partida
closing-costs = con { n-points }
closing-bonus = restando { n-points }

## Events

event-round_started =
    { $who-is ->
        [you] Man { $n }. Repartes ti.
       *[other] Man { $n }. Reparte { $who }.
    }
event-dealt = Repártense { n-cards } a cada un.
event-dealt_last = Derradeira repartición: { n-cards } a cada un.
event-laid =
    { $who-is ->
        [you] Deixas { the-card } na mesa.
       *[other] { $who } deixa { the-card } na mesa.
    }
event-missed =
    { $who-is ->
        [you] Deixas { the-card } na mesa, aínda que sumaba 15.
       *[other] { $who } deixa { the-card } na mesa, aínda que sumaba 15.
    }
event-play =
    { $who-is ->
        [you] Levas { the-cards } { form-with-card } ({ $sum } = 15).
       *[other] { $who } leva { the-cards } { form-with-card } ({ $sum } = 15).
    }
event-claim =
    { $who-is ->
        [you] Ves o 15 que escapou e levas { the-cards } ({ $sum } = 15).
       *[other] { $who } ve o 15 que escapou e leva { the-cards } ({ $sum } = 15).
    }
event-give =
    { $who-is ->
        [you] Tes que levar { the-cards } ({ $sum } = 15).
       *[other] { $who } ten que levar { the-cards } ({ $sum } = 15).
    }
event-opening =
    { $who-is ->
        [you] Ao repartir, levas { the-cards }.
       *[other] Ao repartir, { $who } leva { the-cards }.
    }
event-leftovers =
    { $who-is ->
        [you] Fixeches a derradeira baza e levas o que queda: { the-cards }.
       *[other] { $who } fixo a derradeira baza e leva o que queda: { the-cards }.
    }
event-escobas =
    { $n ->
        [one] Escoba!
       *[other] { $n } escobas!
    }
event-passed =
    { $who-is ->
        [you] Pasas.
       *[other] { $who } pasa.
    }
event-drew =
    { $who-is ->
        [you] Roubas do montón
       *[other] { $who } rouba do montón
    }
event-took =
    { $who-is ->
        [you] Colles { the-card }
       *[other] { $who } colle { the-card }
    }
event-discarded =
    { $who-is ->
        [you] Botas { the-card }.
       *[other] { $who } bota { the-card }.
    }
event-closed =
    { $who-is ->
        [you] Pechas, botando { the-card }!
       *[other] { $who } pecha, botando { the-card }!
    }
event-then_discarded =
    { $who-is ->
        [you] { $start } e botas { the-card }.
       *[other] { $start } e bota { the-card }.
    }
event-then_closed =
    { $who-is ->
        [you] { $start }, botas { the-card } e pechas!
       *[other] { $start }, bota { the-card } e pecha!
    }
event-reshuffled = Acaba o montón: barállanse os descartes ({ n-cards }).
event-stock = O montón acabou por derradeira vez: a man remata sen que ninguén peche.
event-turns = Pasaron { $n } quendas: a man remata sen que ninguén peche.
event-chinchon =
    { $who-is ->
        [you] Chinchón! Fixeches unha escaleira de sete cartas.
       *[other] Chinchón! { $who } fixo unha escaleira de sete cartas.
    }
event-all_melded =
    { $who-is ->
        [you] Ligaches as sete cartas, e con iso gañas!
       *[other] { $who } ligou as sete cartas, e con iso gaña!
    }
event-bonus =
    { $who-is ->
        [you] Ligaches as sete cartas e restas { n-points }.
       *[other] { $who } ligou as sete cartas e resta { n-points }.
    }
event-reentered =
    { $who-is ->
        [you] Pasas do límite e reengánchaste con { n-points }.
       *[other] { $who } pasa do límite e reengánchase con { n-points }.
    }
event-went_out =
    { $who-is ->
        [you] Pasas do límite, con { n-points }, e quedas fóra.
       *[other] { $who } pasa do límite, con { n-points }, e queda fóra.
    }
event-side_points =
    { $who-is ->
        [you] ti { $points } (total { $n })
        [your-team] o teu equipo { $points } (total { $n })
       *[other] { $who } { $points } (total { $n })
    }
event-points = Puntos da man: { $sides }.
event-match_ended =
    { $who-is ->
        [you] Gañaches a partida!
        [your-team] O teu equipo gaña a partida!
        [team] { $who } gañan a partida!
       *[other] { $who } gaña a partida!
    }

## Why a move or some rules were refused, by the error's code and then its case

refusal-not_in_hand = Non tes { the-card }.
refusal-not_on_table = { The-card } non está na mesa.
refusal-not_fifteen = { $sum } son { $n }, non 15.
refusal-not_fifteen-figures = { $sum } son { $n }, non 15. A sota vale 8, o cabalo 9 e o rei 10.
refusal-must_capture = { The-card } suma 15, e con estas regras hai que levar a baza.
refusal-wrong_phase-play = Non hai ningún 15 que reclamar: xoga unha das túas cartas.
refusal-wrong_phase-claim = { The-card } sumaba 15: antes de seguir, reclama esa baza ou pasa.
refusal-wrong_phase-give =
    { $card-is ->
        [feminine] { The-card } sumaba 15: antes de seguir, escolle que baza leva quen a deixou.
       *[masculine] { The-card } sumaba 15: antes de seguir, escolle que baza leva quen o deixou.
    }
refusal-wrong_phase-draw = Primeiro rouba do montón ou colle o descarte.
refusal-wrong_phase-discard = Xa tes oito cartas: agora bota unha.
refusal-just_taken = Acabas de coller { the-card }: con estas regras hai que botar outra carta.
refusal-wild_card = { The-card } non se pode botar: con estas regras os comodíns quedan na man.
refusal-over_limit = Non podes pechar: con eses puntos pasarías de { $n }.
refusal-cannot_close =
    { $n ->
        [one]
            { $m ->
                [one] Así non podes pechar: só pode quedar unha carta solta, de { $m } punto como moito.
               *[other] Así non podes pechar: só pode quedar unha carta solta, de { $m } puntos como moito.
            }
       *[other]
            { $m ->
                [one] Así non podes pechar: só poden quedar { $n } cartas soltas, que sumen { $m } punto como moito.
               *[other] Así non podes pechar: só poden quedar { $n } cartas soltas, que sumen { $m } puntos como moito.
            }
    }
refusal-cannot_close-all = Así non podes pechar: hai que ligar as sete cartas.
refusal-card_not_in_deck = Con estas regras { the-card } non está na baralla.
refusal-duplicate_card = { The-card } aparece máis veces das que está na baralla.
refusal-incomplete_deck = Á baralla fáltalle { the-card }.
refusal-conflicting_options-teams-players = Para 2 equipos fan falta catro ou seis xogadores, e para 3, seis.
refusal-conflicting_options-desescoba-missed_capture = Na desescoba un 15 non pode quedar na mesa: ninguén levaría nunca nada.
refusal-conflicting_options-packs-players = Unha soa baralla serve para cinco xogadores como moito.
refusal-conflicting_options-jokers-packs = Cada baralla trae dous comodíns: para ter máis fan falta dúas barallas.
refusal-conflicting_options-figure_points-deck = As figuras só suman 8, 9 e 10 coa baralla de 40, que non ten oitos nin noves.

## Errors that come with no details, by code. $field is empty, or a colon and a field's name.

error-not_in_hand = Non tes esa carta.
error-not_on_table = Esa carta non está na mesa.
error-not_fifteen = Esas cartas non suman 15.
error-must_capture = Esa carta suma 15, e con estas regras hai que levar a baza.
error-wrong_phase = Esa xogada non toca agora.
error-just_taken = Con estas regras non se pode botar a carta acabada de coller.
error-wild_card = Con estas regras non se pode botar un comodín.
error-first_turn = Na primeira volta non se pode pechar.
error-over_limit = Non podes pechar: con eses puntos pasarías do límite.
error-cannot_close = Con esas cartas non podes pechar.
error-too_many_wilds = Así non podes pechar: só podes quedar cun comodín.
error-match_over = A partida xa rematou.
error-not_your_turn = Agora non che toca.
error-nothing_to_undo = Non hai ningunha xogada que desfacer.
error-unreadable_move = Non entendo esa xogada.
error-illegal_move = A partida gardada ten unha xogada imposible.
error-unknown_card = Non coñezo esa carta. Escríbea como «7o» ou «sota de copas».
error-card_not_in_deck = Con estas regras esa carta non está na baralla.
error-duplicate_card = Hai unha carta repetida.
error-incomplete_deck = Á baralla fáltanlle cartas.
error-impossible_position = Esa situación non se pode dar nunha partida.
error-unknown_game = Non coñezo ese xogo: hai escoba e chinchón.
error-unknown_level = Non coñezo ese nivel.
error-unknown_preset = Non coñezo esa variante.
error-unknown_option = Non coñezo esa opción das regras.
error-unknown_language = Non coñezo ese idioma.
error-unknown_operation = Non coñezo esa operación.
error-duplicate_option = Hai unha opción repetida.
error-conflicting_options = Esas opcións non poden ir xuntas.
error-wrong_game = Iso é do outro xogo.
error-invalid_json = O texto non é JSON válido, ou está cortado.
error-missing_field = Falta un dato{ $field }.
error-unknown_field = Sobra un dato{ $field }.
error-duplicate_field = Hai un dato repetido{ $field }.
error-conflicting_fields = Hai datos que non poden ir xuntos{ $field }.
error-wrong_type = Un dato non é do tipo esperado{ $field }.
error-invalid_value = Ese valor non serve{ $field }.
error-too_large = É grande de máis{ $field }.
error-newer_format = A partida gardouse cunha versión máis nova do programa.
error-record_mismatch = A partida gardada está danada: os puntos non cadran coas xogadas.
error-busy = O servidor está ocupado. Proba outra vez nun momento.
error-internal_error = Fallou o programa; non é culpa túa.
error-other = Non se puido facer: { $message }

## Presets: a title, and a line about each

escoba-preset-classic = Clásica
escoba-preset-setenta = Con setenta
escoba-preset-completa = Completa
escoba-preset-desescoba = Desescoba
escoba-preset-argentina = Arxentina
escoba-preset-fournier = Fournier

escoba-about-classic = A 15 puntos: escobas, sete de ouros, setes, ouros e cartas.
escoba-about-setenta = A clásica, cun punto máis pola setenta.
escoba-about-completa = Con setenta, figuras e premios por todos os ouros ou setes.
escoba-about-desescoba = Ao revés: gaña quen menos puntos fai.
escoba-about-argentina = Setenta no canto de setes, e é obrigatorio levar o 15.
escoba-about-fournier = A 21 puntos, con premios por todos os ouros ou setes.

chinchon-preset-classic = Clásico
chinchon-preset-comodines = Con comodíns
chinchon-preset-as-de-oros = Ás de ouros
chinchon-preset-argentina = Arxentino
chinchon-preset-fournier = Fournier
chinchon-preset-conga = Conga

chinchon-about-classic = 40 cartas, sen comodíns; péchase con 4 puntos ou menos.
chinchon-about-comodines = 48 cartas e dous comodíns.
chinchon-about-as-de-oros = O ás de ouros fai de comodín.
chinchon-about-argentina = 48 cartas e dous comodíns; péchase con 5 puntos ou menos.
chinchon-about-fournier = As figuras valen 8, 9 e 10, e o chinchón só resta 10.
chinchon-about-conga = 48 cartas e dous comodíns, que soltos custan 50 puntos.

## Options: a line about each, a short title, and a title for each value that is no number

option-is-true = Si
option-is-false = Non

escoba-option-players = Cantos xogan. Con cinco quítase o 2 de bastos.
    .title = Xogadores
escoba-option-teams = 2 equipos (catro ou seis xogadores) ou 3 (seis), sentados alternos.
    .title = Equipos
    .is-none = Sen equipos
escoba-option-target = Os puntos que rematan a partida.
    .title = Puntos para rematar
escoba-option-win_by = Cantos puntos de vantaxe fan falta para gañar.
    .title = Vantaxe para gañar
escoba-option-missed_capture = Se se deixa unha carta que sumaba 15: un rival pode levala, está prohibido ou queda na mesa.
    .title = Se escapa un 15
    .is-claim = Un rival pode levalo
    .is-forbidden = É obrigatorio levalo
    .is-allowed = Queda na mesa
escoba-option-desescoba = Gaña quen menos puntos fai, e o seguinte rival escolle a baza que se deixou pasar.
    .title = Desescoba: gaña quen menos fai
escoba-option-opening_escobas = Cantas escobas lle poden dar a quen reparte as catro primeiras cartas da mesa.
    .title = Escobas ao repartir
escoba-option-opening_thirty = Se suman 30, son dúas escobas só se forman dous quinces, ou sempre.
    .title = Se a mesa suma 30 ao repartir
    .is-split = Dúas escobas se son dous quinces
    .is-any = Sempre dúas escobas
escoba-option-point_oros = Os ouros que valen un punto cada un.
    .title = Ouros que puntúan
    .is-7 = O sete
    .is-7-12 = O sete e o rei
    .is-1-7-12 = O ás, o sete e o rei
    .is-1-7-10-12 = O ás, o sete, a sota e o rei
escoba-option-sevens = Un punto por máis setes; desempatando cos seises, e logo coas demais; ou ningún.
    .title = Punto dos setes
    .is-most = Para quen ten máis
    .is-sixes = Desempatan os seises
    .is-cascade = Desempatan seises, ases, cincos…
    .is-off = Non se conta
escoba-option-ties = Quen puntúa nun empate: ninguén ou cada empatado.
    .title = Nun empate puntúa
    .is-nobody = Ninguén
    .is-each = Cada empatado
escoba-option-setenta = Un punto pola setenta: sumando todas as cartas ou a mellor de cada pau.
    .title = Setenta
    .is-off = Non se conta
    .is-pile = Con todas as cartas
    .is-suits = Coa mellor de cada pau
escoba-option-setenta_scale = Que conta cada carta na setenta: o ás 5,5, o ás 1 ou a escala da primiera.
    .title = Valores da setenta
    .is-ace-high = O ás conta 5,5
    .is-ace-low = O ás conta 1
    .is-primiera = O sete conta 21, o seis 18…
escoba-option-setenta_needs_seven = Sen un sete non se entra na setenta.
    .title = A setenta esixe un sete
escoba-option-most_figures = Un punto por máis sotas, cabalos e reis.
    .title = Punto por máis figuras
escoba-option-all_oros = Un punto polos dez ouros.
    .title = Punto por todos os ouros
escoba-option-all_sevens = Un punto polos catro setes.
    .title = Punto por todos os setes
escoba-option-under_ten = Un punto para o único que chega a dez cartas.
    .title = Punto se ninguén máis ten dez cartas
escoba-option-rounds = Cantas mans dura a partida como moito; con empate xógase outra.
    .title = Mans
    .is-none = Partida enteira

chinchon-option-players = Cantos xogan.
    .title = Xogadores
chinchon-option-deck = As cartas da baralla: a de 48 ten oitos e noves.
    .title = Cartas da baralla
chinchon-option-packs = Cantas barallas; unha serve ata para cinco. Se non se di, unha ata catro xogadores e dúas se son máis.
    .title = Barallas
    .is-none = Segundo os xogadores
chinchon-option-jokers = Cantos comodíns en total, ata dous por baralla.
    .title = Comodíns
chinchon-option-wild_ace = O ás de ouros liga como comodín ou como ás; solto, suma como comodín.
    .title = O ás de ouros é comodín
chinchon-option-figure_points = Que suman soltos a sota, o cabalo e o rei: 10 cada un; 10, 11 e 12; ou 8, 9 e 10 (só con 40 cartas).
    .title = Sota, cabalo e rei suman
    .is-ten = 10 cada un
    .is-rank = 10, 11 e 12
    .is-8-9-10 = 8, 9 e 10
chinchon-option-wild_points = Que suma un comodín solto.
    .title = Puntos dun comodín solto
chinchon-option-wilds_per_meld = Cantos comodíns caben nun trío ou nunha escaleira.
    .title = Comodíns por trío ou escaleira
    .is-none = Sen límite
chinchon-option-max_set = Cantas cartas do mesmo número se poden ligar xuntas.
    .title = Máximo de cartas iguais
    .is-none = Sen límite
chinchon-option-close_max_loose = Con cantas cartas soltas se pode pechar.
    .title = Cartas soltas ao pechar
chinchon-option-close_max_points = Canto poden sumar esas cartas soltas.
    .title = Puntos soltos ao pechar
chinchon-option-close_max_wilds = Con cantos comodíns na man se pode pechar.
    .title = Comodíns ao pechar
    .is-none = Sen límite
chinchon-option-close_first_turn = Se se pode pechar na primeira volta.
    .title = Pechar na primeira volta
chinchon-option-close_over_limit = Se se pode pechar con puntos que fan pasar do límite.
    .title = Pechar pasando do límite
chinchon-option-seven_run = Que dá pechar cunha escaleira de sete sen comodíns, cun e con dous.
    .title = Escaleira de sete con 0, 1 e 2 comodíns
    .is-win = Gaña a partida
chinchon-option-all_melded = Que dá pechar coas sete ligadas de calquera outra forma.
    .title = Ligar as sete
    .is-win = Gaña a partida
chinchon-option-lay_off = Cando se poden colocar cartas: se quen pechou tiña algunha solta, sempre ou nunca.
    .title = Colocar cartas tras o peche
    .is-loose = Se quen pechou tiña algunha solta
    .is-always = Sempre
    .is-never = Nunca
chinchon-option-rediscard = Se se pode botar a carta acabada de coller, ou a súa xemelga.
    .title = Botar a carta acabada de coller
chinchon-option-discard_wild = Se se pode botar un comodín habendo outra carta que botar.
    .title = Botar un comodín
chinchon-option-reshuffles = Cantas veces por man se barallan os descartes para formar outro montón.
    .title = Veces que se volve barallar
chinchon-option-limit = Quen pasa destes puntos queda fóra.
    .title = Límite de puntos
chinchon-option-reentries = Cantas veces se pode reenganchar cada un, se quedan outros dous sen pasar do límite.
    .title = Reenganches
chinchon-option-rounds = Cantas mans dura a partida como moito; con empate xógase outra.
    .title = Mans
    .is-none = Partida enteira

## The rules page. Each message GAME-rules-NAME is a paragraph under heading-NAME, left out if empty.
## It is given every option: null is "none", and a word that starts with a digit has "is-" before it.

heading-cards = Cartas
heading-deal = Repartición
heading-turn = Quenda
heading-melds = Ligar
heading-closing = Pechar
heading-points = Puntos
heading-setenta = Setenta
heading-match = Partida

missed-claim = Se che escapa un 15, un rival pode levalo.
missed-give = Se deixas unha carta que suma 15, o seguinte rival escolle a baza que levas.
missed-forbidden = Se a carta suma 15, é obrigatorio levar a baza.
missed-allowed = Pódese deixar unha carta que suma 15, e alí queda.

escoba-rules-cards =
    Baralla de corenta: ouros, copas, espadas e bastos. Cada carta vale o seu número, pero a sota vale 8, o cabalo 9 e o rei 10. Xogan { $players }.
    { $teams ->
        [none] {""}
       *[other] Forman { $teams } equipos, sentados alternos; cada equipo xunta as súas cartas e os seus puntos.
    }
escoba-rules-deal =
    { $players ->
        [5] Quítase o 2 de bastos. Tres cartas a cada un e catro á mesa; despois, outras catro a cada un.
       *[other] Tres cartas a cada un e catro á mesa; cando acaban, outras tres.
    }
    { $opening_escobas ->
        [0] As catro da mesa quedan alí, sumen o que sumen.
        [1] Se as catro da mesa suman 15, quen reparte lévaas con escoba.
       *[other]
            { $opening_thirty ->
                [any] Se as catro da mesa suman 15, ou 30, quen reparte lévaas cunha escoba, ou dúas.
               *[split] Se as catro da mesa fan un 15, ou dous, quen reparte lévaas cunha escoba, ou dúas.
            }
    }
escoba-rules-turn =
    Xoga unha carta. Se suma 15 cunha ou varias da mesa, lévalas todas; se non, queda na mesa. Deixar a mesa baleira é facer escoba.
    { $missed_capture ->
        [forbidden] { missed-forbidden }
        [allowed] { missed-allowed }
       *[claim]
            { $desescoba ->
                [true] { missed-give }
               *[false] { missed-claim }
            }
    }
    Ao final, o que sobra é para quen fixo a derradeira baza.
escoba-rules-points =
    Un por cada escoba, un por ter máis ouros e un por ter máis cartas.
    { $point_oros ->
        [is-7-12] Un polo sete de ouros e outro polo rei de ouros.
        [is-1-7-12] Un por cada un destes ouros: o ás, o sete e o rei.
        [is-1-7-10-12] Un por cada un destes ouros: o ás, o sete, a sota e o rei.
       *[is-7] Un polo sete de ouros.
    }
    { $sevens ->
        [sixes] Un por ter máis setes; se hai empate, deciden os seises.
        [cascade] Un por ter máis setes; se hai empate, deciden os seises, e logo ases, cincos, catros, treses e douses.
        [off] Ter máis setes non puntúa.
       *[most] Un por ter máis setes.
    }
    { $most_figures ->
        [true] Un por ter máis figuras (sotas, cabalos e reis).
       *[false] {""}
    }
    { $all_oros ->
        [true] Outro polos dez ouros.
       *[false] {""}
    }
    { $all_sevens ->
        [true] Outro polos catro setes.
       *[false] {""}
    }
    { $under_ten ->
        [true] Outro por ser o único que chega a dez cartas.
       *[false] {""}
    }
    { $ties ->
        [each] Se hai empate, puntúan todos os empatados.
       *[nobody] Se hai empate, o punto non é para ninguén.
    }
escoba-rules-setenta =
    { $setenta ->
        [off] {""}
       *[other]
            { $setenta ->
                [suits] Un punto para a mellor suma dunha carta de cada pau; fan falta os catro paus.
               *[pile] Un punto para a mellor suma de todas as cartas gañadas.
            }
            { $setenta_scale ->
                [ace-low] Do ás ao 7 contan o seu número; as figuras, 0.
                [primiera] O 7 conta 21; o 6, 18; o ás, 16; o 5, 15; o 4, 14; o 3, 13; o 2, 12; as figuras, 10.
               *[ace-high] Do 2 ao 7 contan o seu número; o ás, 5,5; as figuras, 0.
            }
            { $setenta_needs_seven ->
                [true] Fai falta ter un sete.
               *[false] {""}
            }
    }
escoba-rules-match =
    { $desescoba ->
        [true]
            { $target ->
                [one] É a desescoba: tras a man en que alguén chega a { $target } punto, gaña quen menos teña.
               *[other] É a desescoba: tras a man en que alguén chega a { $target } puntos, gaña quen menos teña.
            }
       *[false]
            { $target ->
                [one] Tras a man en que alguén chega a { $target } punto, gaña quen máis teña.
               *[other] Tras a man en que alguén chega a { $target } puntos, gaña quen máis teña.
            }
    }
    { $rounds ->
        [none] {""}
        [one] Xógase unha soa man, aínda que ninguén chegue.
       *[other] Se ninguén chega antes, a partida remata tras { $rounds } mans.
    }
    { $win_by ->
        [1] Se hai empate, séguese xogando.
       *[other] Fan falta { $win_by } puntos de vantaxe; se non, séguese xogando.
    }

## Chinchón also gives $pack_count, $wilds (how many cards are wild) and $run_wilds (how many of them
## a closing run of seven may hold).

chinchon-rules-cards =
    { $pack_count ->
        [one] Xogan { $players }, con sete cartas cada un e unha baralla de { $deck }: ouros, copas, espadas e bastos.
       *[other] Xogan { $players }, con sete cartas cada un e { $pack_count } barallas de { $deck }: ouros, copas, espadas e bastos.
    }
    { $jokers ->
        [0] {""}
        [one] Hai un comodín.
       *[other] Hai { $jokers } comodíns.
    }
    { $wild_ace ->
        [true] O ás de ouros fai de comodín ou de ás, segundo conveña.
       *[false] {""}
    }
chinchon-rules-turn =
    Rouba do montón ou colle o último descarte; despois bota unha carta.
    { $rediscard ->
        [false] Non pode ser a que acabas de coller.
       *[true] {""}
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $discard_wild ->
                [false] Non se bota un comodín, agás que non haxa outra carta que botar.
               *[true] {""}
            }
    }
chinchon-rules-melds =
    Tres cartas do mesmo número son un trío, ao que se lle poden engadir máis; tres ou máis seguidas do mesmo pau son unha escaleira.
    { $deck ->
        [40] Tras o 7 vai a sota (10).
       *[other] {""}
    }
    { $max_set ->
        [none] {""}
       *[other] Do mesmo número líganse { $max_set } cartas como moito.
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $wilds_per_meld ->
                [none] Un comodín substitúe calquera carta, pero cada trío ou escaleira precisa dúas que non o sexan.
               *[other] Un comodín substitúe calquera carta, pero só cabe un en cada trío ou escaleira.
            }
    }
chinchon-rules-closing =
    { $close_max_loose ->
        [0] Podes pechar ao botar, se tes ligadas as sete cartas.
       *[other]
            { $close_max_points ->
                [0] Podes pechar ao botar, se non che queda ningún punto sen ligar.
               *[other]
                    { $close_max_loose ->
                        [one] Podes pechar ao botar, se che queda como moito unha carta solta, de { form-close_max_points } ou menos.
                       *[other] Podes pechar ao botar, se che quedan como moito { $close_max_loose } cartas soltas, que sumen { form-close_max_points } ou menos.
                    }
            }
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $close_max_wilds ->
                [none] {""}
               *[other] Non se pecha con máis dun comodín na man.
            }
    }
    { $close_first_turn ->
        [true] Pódese pechar desde a primeira volta.
       *[false] Non se pecha na primeira volta.
    }
    { $close_over_limit ->
        [true] Pódese pechar aínda que con eses puntos pases do límite.
       *[false] Non se pecha se con eses puntos pasas do límite.
    }
    Ligar as sete { form-all_melded }. Unha escaleira de sete é chinchón, e { form-seven_run_0 }.
    { $run_wilds ->
        [0] {""}
        [1] Cun comodín, { form-seven_run_1 }.
       *[other] Cun comodín, { form-seven_run_1 }. Con dous, { form-seven_run_2 }.
    }
chinchon-rules-points =
    { $lay_off ->
        [always] Tras o peche todos amosan o ligado e colocan cartas nas xogadas da mesa.
        [never] Tras o peche todos amosan o ligado; ninguén coloca cartas.
       *[loose] Tras o peche todos amosan o ligado e, agás que quen pechou ligase as sete, colocan cartas nas xogadas da mesa.
    }
    { $figure_points ->
        [rank] Cada carta solta suma o seu número: a sota 10, o cabalo 11 e o rei 12.
        [is-8-9-10] Cada carta solta suma o seu número, pero a sota 8, o cabalo 9 e o rei 10.
       *[ten] Cada carta solta suma o seu número, e as figuras, 10.
    }
    { $wilds ->
        [0] {""}
       *[other] Un comodín solto suma { $wild_points }.
    }
    { $reshuffles ->
        [0] Se acaba o montón, remata a man.
        [one] Se acaba o montón, barállanse os descartes, unha soa vez; despois remata a man.
       *[other] Se acaba o montón, barállanse os descartes, ata { $reshuffles } veces; despois remata a man.
    }
chinchon-rules-match =
    { $limit ->
        [one] Quen pasa de { $limit } punto queda fóra. Gaña o derradeiro que queda.
       *[other] Quen pasa de { $limit } puntos queda fóra. Gaña o derradeiro que queda.
    }
    { $reentries ->
        [0] {""}
        [one] Mentres queden outros dous, cadaquén reengánchase unha vez, cos puntos do que máis teña.
       *[other] Mentres queden outros dous, cadaquén reengánchase ata { $reentries } veces, cos puntos do que máis teña.
    }
    { $rounds ->
        [none] {""}
        [one] Pero xógase unha soa man: gaña quen menos puntos fai, e se hai empate xógase outra.
       *[other] Tras { $rounds } mans gaña quen menos puntos teña, e se hai empate xógase outra.
    }
form-all_melded =
    { $all_melded ->
        [win] gaña a partida
        [0] non suma nin resta
        [one] resta { ABS($all_melded) } punto
       *[other] resta { ABS($all_melded) } puntos
    }
form-seven_run_0 =
    { $seven_run_0 ->
        [win] gaña a partida
        [0] non suma nin resta
        [one] resta { ABS($seven_run_0) } punto
       *[other] resta { ABS($seven_run_0) } puntos
    }
form-seven_run_1 =
    { $seven_run_1 ->
        [win] gaña a partida
        [0] non suma nin resta
        [one] resta { ABS($seven_run_1) } punto
       *[other] resta { ABS($seven_run_1) } puntos
    }
form-seven_run_2 =
    { $seven_run_2 ->
        [win] gaña a partida
        [0] non suma nin resta
        [one] resta { ABS($seven_run_2) } punto
       *[other] resta { ABS($seven_run_2) } puntos
    }
form-close_max_points =
    { $close_max_points ->
        [one] { $close_max_points } punto
       *[other] { $close_max_points } puntos
    }
