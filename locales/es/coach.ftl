### The coach in Spanish: hints, their reasons, and the review.
### locales/en/coach.ftl says what each message is given.

## Putting a reason together

reason-alone = { $first }.
reason-near = { $first }. Es casi tan buena como la mejor jugada.
reason-also = { $first }. { $second }.
reason-but = { $first }, pero { $second }.
reason-instead = { $first }. Si { $other }, { $second }.

if-lay = dejas { the-card }
if-capture = te llevas { the-cards }
if-capture-with = haces baza con { the-card }
if-claim = reclamas { the-cards }
if-give = das { the-cards }
if-pass = pasas
if-draw = robas del mazo
if-take = tomas el descarte
if-discard = tiras { the-card }
if-close = cierras con { the-card }

## One line for moves that come to the same thing

advice-or = { $move } (vale igual { the-any })

## Phrases that several facts share

coach-a-rank =
    { $rank-is ->
        [feminine] una { $rank }
       *[masculine] un { $rank }
    }
coach-left =
    { $n ->
        [one] (queda { $n })
       *[other] (quedan { $n })
    }
coach-hidden = { $n } de las { $m } cartas ocultas
coach-sevens =
    { $n ->
        [one] un siete
       *[other] { $n } sietes
    }
coach-oros =
    { $m ->
        [one] un oro
       *[other] { $m } oros
    }
coach-haul =
    { $n ->
        [0] { coach-oros }
       *[other]
            { $m ->
                [0] { coach-sevens }
               *[other] { coach-sevens } y { coach-oros }
            }
    }
coach-you-get =
    { $case ->
        [gives] le das al rival
        [suffers] cargas con
       *[wins] ganas
    }
coach-point =
    { $case ->
        [seven_of_oros] el punto del siete de oros
        [sevens] el punto de los sietes
        [oros] el punto de los oros
        [setenta] el punto de la setenta
        [most_figures] el punto de las figuras
        [all_oros] el punto por tener todos los oros
        [all_sevens] el punto por tener todos los sietes
        [under_ten] el punto por llegar a diez cartas
       *[cards] el punto de las cartas
    }
coach-goal =
    { $case ->
        [chinchon] hacer chinchón
        [win] ganar la partida
        [bonus] ligar las siete
        [close] cerrar
       *[meld] ligar
    }
coach-earning =
    { $case ->
        [chinchon] con chinchón
        [win] y ganar la partida
        [bonus] restando { n-points }
       *[costs] con { n-points }
    }
coach-rival =
    { $case ->
        [next] el siguiente jugador
       *[rival] el rival
    }

## Facts of either game

fact-only = es la única jugada posible
fact-near = es casi igual de bueno
fact-chance = ganas { $n } de cada 100 partidas
fact-lower-chance = ganas menos veces: { $n } de cada 100, y no { $m }

## The fault of the other move in few words, when it mirrors the merit just told

fact-then-number =
    { $n ->
        [0] no queda ninguna
        [one] es solo 1
       *[other] son { $n }
    }
fact-then-not =
    { $n ->
        [one] esa carta ya no te sirve
       *[other] esas cartas ya no te sirven
    }
fact-then-left = dejas pasar esa carta
fact-then-forgone = pierdes esa ocasión
fact-then-overtaken = un rival puede cerrar antes que tú

## Escoba: what the move takes

fact-escoba = haces escoba, que vale un punto
    .suffers = haces escoba y cargas con su punto
    .gives = le das al rival una escoba y su punto
fact-no-escoba = se te escapa una escoba
    .suffers = evitas hacer escoba
    .gives = el rival se libra de una escoba
fact-prize =
    { coach-you-get } { the-cards }, que { $n ->
        [one] vale un punto
       *[other] valen { $n } puntos
    }
fact-no-prize = pierdes la ocasión de ganar ya { the-card }
    .suffers = te libras de cargar ahora con { the-card }
    .gives = el rival se libra de cargar con { the-card }
fact-secures = con esta baza ya es tuyo { coach-point }
fact-secures-too = también { coach-point }
fact-haul = { coach-you-get } { coach-haul }
fact-cards = { coach-you-get } { n-cards }
fact-figures =
    { coach-you-get } { $n ->
        [one] una figura
       *[other] { $n } figuras
    }
fact-fewer-sevens =
    { $n ->
        [0] no { coach-you-get } ningún siete
       *[other] { coach-you-get } solo { coach-sevens }, y no { $m }
    }
fact-fewer-oros =
    { $n ->
        [0] no { coach-you-get } ningún oro
        [one] { coach-you-get } solo un oro, y no { $m }
       *[other] { coach-you-get } solo { $n } oros, y no { $m }
    }
fact-fewer-figures =
    { $n ->
        [0] no { coach-you-get } ninguna figura
        [one] { coach-you-get } solo una figura, y no { $m }
       *[other] { coach-you-get } solo { $n } figuras, y no { $m }
    }
fact-fewer-cards =
    { $n ->
        [0] no { coach-you-get } ninguna carta
       *[other] { coach-you-get } solo { n-cards }, y no { $m }
    }
fact-setenta = ganas mejores cartas para la setenta
fact-less-setenta = sumas menos para la setenta
fact-lays-good = sueltas { the-card } sin ganar nada a cambio
    .suffers = te deshaces de una carta peligrosa, { the-card }
fact-keeps-good = guardas { the-card } para hacer baza más tarde
    .suffers = te quedas con una carta peligrosa, { the-card }
fact-lays-plain = sueltas una carta que no es oro ni siete
fact-misses = se te escapa un 15, y un rival puede llevárselo
fact-is-given = dejas pasar un 15, y el rival elige con qué baza cargas
fact-passes = dejas pasar una baza que te sale gratis

## Escoba: the table that the move leaves

fact-too-high = la mesa suma { $n }, demasiado para que el rival haga escoba
fact-too-low = la mesa suma { $n }, muy poco para que el rival haga escoba
fact-sweepers-gone = para hacer escoba hace falta { $ranks }, y el rival no puede tener esa carta
fact-sweeper-unlikely = por lo que ha jugado, el rival no parece tener { $ranks } para hacer escoba
fact-few-sweepers = el rival solo hace escoba si tiene { $ranks } { coach-left }
fact-open = el rival hace escoba si tiene { $ranks } { coach-left }
    .suffers = al rival le puede tocar hacer escoba con { $ranks } { coach-left }
fact-exposes = el rival puede llevarse { the-card } con { $ranks } { coach-left }
    .suffers = al rival le puede tocar cargar con { the-card } si tiene { $ranks } { coach-left }
fact-exposes-widely = hay { n-cards } con las que el rival se lleva { the-card }
    .suffers = al rival le puede tocar cargar con { the-card } si juega una de { n-cards }
fact-guards = el rival solo se lleva { the-card } si tiene { $ranks } { coach-left }
fact-guards-widely = hay menos cartas con las que el rival se lleva { the-card }: { $n }
fact-shields = el rival no puede llevarse { the-card }
fact-offers-none = el rival no puede sumar 15, tenga lo que tenga
    .suffers = el rival se libra de hacer baza, tenga lo que tenga
fact-offers-few = el rival solo suma 15 si tiene { $ranks } { coach-left }
fact-offers-fewer = el rival suma 15 con menos cartas: { $n } de las { $m } ocultas
fact-offers = el rival suma 15 si tiene { $ranks } { coach-left }
    .suffers = al rival le puede tocar hacer baza si tiene { $ranks } { coach-left }
fact-offers-widely = el rival suma 15 con { coach-hidden }
    .suffers = al rival le puede tocar hacer baza con { coach-hidden }
fact-sets-up = guardas { the-card }, que luego puede llevarse { the-cards }
    .suffers = luego te puede tocar cargar con { the-cards }
fact-no-set-up = no te queda ninguna carta que sume 15 con la mesa
fact-sets-up-several = guardas { the-card }, que suma 15 con { $n } cartas de la mesa
    .suffers = te quedas con { the-card }, que suma 15 con { $n } cartas de la mesa
fact-next-escoba = guardas { the-card }, que puede darte una escoba en tu próximo turno
    .suffers = { the-card } puede obligarte a hacer escoba en tu próximo turno
fact-no-next-escoba = es más difícil que hagas escoba en tu próximo turno

## Escoba: the last deal between two players, played without a mistake

fact-ends = acabas la mano con { n-points } y el rival con { $m }, si nadie falla
fact-point-won = { coach-point } será para ti
fact-point-lost = { coach-point } será para el rival
fact-point-saved = empatarás con el rival en { coach-point }
fact-point-tied = solo empatarás con el rival en { coach-point }
fact-will-sweep = después harás escoba con { the-card }
fact-will-not-sweep = después ya no harás escoba con { the-card }
fact-rival-will-sweep = el rival hará escoba con { the-card }
fact-rival-cannot-sweep = el rival no podrá hacer escoba con { the-card }
fact-captures-last = harás la última baza y te llevarás lo que sobre
fact-rival-captures-last = el rival hará la última baza y se llevará lo que sobre

## Chinchón: drawing or taking

fact-can-close = con { the-card } ya puedes cerrar { coach-earning }
fact-leaves-close = dejas pasar { the-card }, que te deja cerrar { coach-earning }
fact-takes-wild = consigues un comodín, que vale por cualquier carta
fact-leaves-wild = dejas pasar un comodín
fact-melds = ligas { the-card } con { the-cards }
fact-extends = añades { the-card } a lo que ya tienes ligado
fact-leaves-meld = dejas pasar { the-card }, que liga con tus cartas
fact-pairs = { the-card } liga si sale { the-any } { coach-left }
fact-pairs-widely = { the-card } hace pareja en tu mano, y quedan { n-cards } con las que ligarla
fact-leaves-pair = dejas pasar { the-card }, que te deja a una carta de ligar
fact-only-pairs = { the-card } solo liga si sale { the-any } { coach-left }
fact-only-pairs-widely = { the-card } aún no liga: le falta otra carta (sirven { $n })
fact-conflicts = { the-card } solo liga si deshaces lo que tienes ligado
fact-useless = { the-card } no liga con tus cartas
fact-lowers = bajas de { $m } a { n-points } sin ligar
fact-leaves-low = dejas pasar { the-card }, que te quita { n-points }
fact-may-draw = puedes robar { the-any } y { coach-goal } { coach-left }
fact-may-draw-widely = puedes robar una de las { $n } cartas que te sirven para { coach-goal }
fact-forgoes = pierdes la ocasión de robar { the-any } y { coach-goal } { coach-left }
fact-forgoes-widely = te quedas sin robar, y hay { $n } cartas que te sirven para { coach-goal }
fact-draws-unseen = el rival no ve la carta que robas
fact-few-draws = solo ligas con { the-any } { coach-left }
fact-few-draws-widely =
    { $n ->
        [0] no hay ninguna carta con la que ligues ahora
       *[other] solo hay { n-cards } con las que ligas ahora
    }

## Chinchón: discarding or closing

fact-closes = cierras y solo te apuntas { n-points }
    .bonus = cierras con todo ligado y restas { n-points }
    .chinchon = cierras con chinchón y ganas la partida
    .win = cierras y ganas la partida
fact-plays-on = pierdes la ocasión de cerrar ya { coach-earning }
fact-better-close = pierdes la ocasión de cerrar { coach-earning }
fact-may-be-beaten = un rival puede acabar con menos puntos que tú
fact-waits = puedes { coach-goal } si sale { the-any } { coach-left }
fact-waits-widely = quedan { $n } cartas que te sirven para { coach-goal }
fact-loses-outs = ya no te sirve { the-any } para { coach-goal } { coach-left }
fact-fewer-outs =
    { $n ->
        [0] pierdes las { $m } cartas que te servían para { coach-goal }
       *[other] te sirven menos cartas para { coach-goal }: { $n }, y no { $m }
    }
fact-chinchon-draw = para el chinchón solo te faltan { the-cards }
fact-loses-chinchon-draw = rompes un chinchón al que solo le faltan dos cartas
fact-throws-wild = regalas un comodín
fact-breaks = rompes lo que tenías ligado
fact-shortens = tiras una carta que tenías ligada
fact-throws-lone = te quitas una carta de { n-points } que no te ayuda a ligar
fact-throws-dead =
    tiras una carta que esperaba { the-any }, que ya { $n ->
        [one] ha salido
       *[other] han salido
    }
fact-sheds = te quitas una carta suelta de { n-points }
fact-less-loose = te quedas con menos puntos sin ligar: { $n }
fact-more-loose = te quedas con { n-points } sin ligar, y no { $m }
fact-over-limit = con { n-points } sin ligar puedes pasarte de { $m }
fact-within-limit = bajas a { n-points } sin ligar, y así no te pasas de { $m }
fact-feeds = { coach-rival } la liga con { the-cards }, que tomó del descarte
fact-may-feed = { coach-rival } puede querer esa carta: tomó { the-card }
fact-declined = { coach-rival } no parece buscar ese número: no quiso { the-card }
fact-riskier = es más fácil que { coach-rival } aproveche esa carta

## The review

review-luck =
    El resultado se debió en un { $luck } % a las cartas ({ $luck-way ->
        [against] en contra
       *[for] a favor
    }) y en un { $skill } % a las jugadas ({ $skill-way ->
        [against] en contra
       *[for] a favor
    }).
review-luck-alone =
    Los fallos no contaron: decidieron las cartas, que vinieron { $luck-way ->
        [against] en contra
       *[for] a favor
    }.
