### The coach in Galician: hints, their reasons, and the review.
### locales/en/coach.ftl says what each message is given.

## Putting a reason together

reason-alone = { $first }.
reason-near = { $first }. É case tan boa coma a mellor xogada.
reason-also = { $first }. { $second }.
reason-but = { $first }, pero { $second }.
reason-instead = { $first }. Se { $other }, { $second }.

if-lay = deixas { the-card }
if-capture = levas { the-cards }
if-capture-with = fas baza { form-with-card }
if-claim = reclamas { the-cards }
if-give = dás { the-cards }
if-pass = pasas
if-draw = roubas do montón
if-take = colles o descarte
if-discard = botas { the-card }
if-close = pechas { form-with-card }

## One line for moves that come to the same thing

advice-or = { $move } (vale igual { the-any })

## Phrases that several facts share

coach-a-rank =
    { $rank-is ->
        [feminine] unha { $rank }
       *[masculine] un { $rank }
    }
coach-left =
    { $n ->
        [one] (queda { $n })
       *[other] (quedan { $n })
    }
coach-hidden = { $n } das { $m } cartas ocultas
coach-sevens =
    { $n ->
        [one] un sete
       *[other] { $n } setes
    }
coach-oros =
    { $m ->
        [one] un ouro
       *[other] { $m } ouros
    }
coach-haul =
    { $n ->
        [0] { coach-oros }
       *[other]
            { $m ->
                [0] { coach-sevens }
               *[other] { coach-sevens } e { coach-oros }
            }
    }
coach-you-get =
    { $case ->
        [gives] dáslle ao rival
        [suffers] tes que levar
       *[wins] gañas
    }
form-you-do-not-get =
    { $case ->
        [gives] non lle dás ao rival
        [suffers] non tes que levar
       *[wins] non gañas
    }
coach-point =
    { $case ->
        [seven_of_oros] o punto do sete de ouros
        [sevens] o punto dos setes
        [oros] o punto dos ouros
        [setenta] o punto da setenta
        [most_figures] o punto das figuras
        [all_oros] o punto por ter todos os ouros
        [all_sevens] o punto por ter todos os setes
        [under_ten] o punto por chegar a dez cartas
       *[cards] o punto das cartas
    }
coach-goal =
    { $case ->
        [chinchon] facer chinchón
        [win] gañar a partida
        [bonus] ligar as sete
        [close] pechar
       *[meld] ligar
    }
coach-earning =
    { $case ->
        [chinchon] con chinchón
        [win] e gañar a partida
        [bonus] restando { n-points }
       *[costs] con { n-points }
    }
coach-rival =
    { $case ->
        [next] o seguinte xogador
       *[rival] o rival
    }

## Facts of either game

fact-only = é a única xogada posible
fact-near = é case igual de bo
fact-chance = gañas { $n } de cada 100 partidas
fact-lower-chance = gañas menos veces: { $n } de cada 100, e non { $m }

## The fault of the other move in few words, when it mirrors the merit just told

fact-then-number =
    { $n ->
        [0] non queda ningunha
        [one] é só 1
       *[other] son { $n }
    }
fact-then-not =
    { $n ->
        [one] esa carta xa non che serve
       *[other] esas cartas xa non che serven
    }
fact-then-left = deixas pasar esa carta
fact-then-forgone = perdes esa ocasión
fact-then-overtaken = un rival pode pechar antes ca ti

## Escoba: what the move takes

fact-escoba = fas escoba, que vale un punto
    .suffers = fas escoba e cargas co seu punto
    .gives = dáslle ao rival unha escoba e o seu punto
fact-no-escoba = perdes unha escoba
    .suffers = evitas facer escoba
    .gives = o rival líbrase dunha escoba
fact-prize =
    { coach-you-get } { the-cards }, que { $n ->
        [one] vale un punto
       *[other] valen { $n } puntos
    }
fact-no-prize = perdes a ocasión de gañar xa { the-card }
    .suffers = evitas cargar agora { form-with-card }
    .gives = o rival líbrase de cargar { form-with-card }
fact-secures = con esta baza xa é teu { coach-point }
fact-secures-too = tamén { coach-point }
fact-haul = { coach-you-get } { coach-haul }
fact-cards = { coach-you-get } { n-cards }
fact-figures =
    { coach-you-get } { $n ->
        [one] unha figura
       *[other] { $n } figuras
    }
fact-fewer-sevens =
    { $n ->
        [0] { form-you-do-not-get } ningún sete
       *[other] { coach-you-get } só { coach-sevens }, e non { $m }
    }
fact-fewer-oros =
    { $n ->
        [0] { form-you-do-not-get } ningún ouro
        [one] { coach-you-get } só un ouro, e non { $m }
       *[other] { coach-you-get } só { $n } ouros, e non { $m }
    }
fact-fewer-figures =
    { $n ->
        [0] { form-you-do-not-get } ningunha figura
        [one] { coach-you-get } só unha figura, e non { $m }
       *[other] { coach-you-get } só { $n } figuras, e non { $m }
    }
fact-fewer-cards =
    { $n ->
        [0] { form-you-do-not-get } ningunha carta
       *[other] { coach-you-get } só { n-cards }, e non { $m }
    }
fact-setenta = gañas mellores cartas para a setenta
fact-less-setenta = sumas menos para a setenta
fact-lays-good = soltas { the-card } sen gañar nada a cambio
    .suffers = soltas unha carta perigosa, { the-card }
fact-keeps-good = gardas { the-card } para facer baza máis tarde
    .suffers = quedas cunha carta perigosa, { the-card }
fact-lays-plain = soltas unha carta que non é ouro nin sete
fact-misses = deixas escapar un 15, e un rival pode levalo
fact-is-given = deixas pasar un 15, e o rival escolle con que baza cargas
fact-passes = deixas pasar unha baza que che sae de balde

## Escoba: the table that the move leaves

fact-too-high = a mesa suma { $n }, demasiado para que o rival faga escoba
fact-too-low = a mesa suma { $n }, moi pouco para que o rival faga escoba
fact-sweepers-gone = para facer escoba fai falta { $ranks }, e o rival non pode ter esa carta
fact-sweeper-unlikely = polo que xogou, o rival non parece ter { $ranks } para facer escoba
fact-few-sweepers = o rival só fai escoba se ten { $ranks } { coach-left }
fact-open = o rival fai escoba se ten { $ranks } { coach-left }
    .suffers = o rival pode ter que facer escoba se ten { $ranks } { coach-left }
fact-exposes = o rival pode levar { the-card } se ten { $ranks } { coach-left }
    .suffers = o rival pode ter que levar { the-card } se ten { $ranks } { coach-left }
fact-exposes-widely = hai { n-cards } coas que o rival leva { the-card }
    .suffers = o rival pode ter que levar { the-card } se xoga unha de { n-cards }
fact-guards = o rival só leva { the-card } se ten { $ranks } { coach-left }
fact-guards-widely = hai menos cartas coas que o rival leva { the-card }: { $n }
fact-shields = o rival non pode levar { the-card }
fact-offers-none = o rival non pode sumar 15, teña o que teña
    .suffers = o rival líbrase de facer baza, teña o que teña
fact-offers-few = o rival só suma 15 se ten { $ranks } { coach-left }
fact-offers-fewer = o rival suma 15 con menos cartas: { $n } das { $m } ocultas
fact-offers = o rival suma 15 se ten { $ranks } { coach-left }
    .suffers = o rival pode ter que facer baza se ten { $ranks } { coach-left }
fact-offers-widely = o rival suma 15 con { coach-hidden }
    .suffers = o rival pode ter que facer baza con { coach-hidden }
fact-sets-up = gardas { the-card }, que despois pode levar { the-cards }
    .suffers = despois podes ter que levar { the-cards }
fact-no-set-up = non che queda ningunha carta que sume 15 coa mesa
fact-sets-up-several = gardas { the-card }, que suma 15 con { $n } cartas da mesa
    .suffers = quedas { form-with-card }, que suma 15 con { $n } cartas da mesa
fact-next-escoba = gardas { the-card }, que pode darche unha escoba na túa próxima quenda
    .suffers = { the-card } pode obrigarte a facer escoba na túa próxima quenda
fact-no-next-escoba = é máis difícil que fagas escoba na túa próxima quenda

## Escoba: the last deal between two players, played without a mistake

fact-ends = acabas a man con { n-points } e o rival con { $m }, se ninguén falla
fact-point-won = { coach-point } será para ti
fact-point-lost = { coach-point } será para o rival
fact-point-saved = { coach-point } acabará en empate
fact-point-tied = { coach-point } quedará só en empate
fact-will-sweep = despois farás escoba { form-with-card }
fact-will-not-sweep = despois xa non farás escoba { form-with-card }
fact-rival-will-sweep = o rival fará escoba { form-with-card }
fact-rival-cannot-sweep = o rival non poderá facer escoba { form-with-card }
fact-captures-last = farás a última baza e levarás o que sobre
fact-rival-captures-last = o rival fará a última baza e levará o que sobre

## Chinchón: drawing or taking

fact-can-close = { form-with-card } xa podes pechar { coach-earning }
fact-leaves-close = deixas pasar { the-card }, que che deixa pechar { coach-earning }
fact-takes-wild = consegues un comodín, que vale por calquera carta
fact-leaves-wild = deixas pasar un comodín
fact-melds = ligas { the-card } { form-with-cards }
fact-extends = engades { the-card } ao que xa tes ligado
fact-leaves-meld = deixas pasar { the-card }, que liga coas túas cartas
fact-pairs = { the-card } liga se sae { the-any } { coach-left }
fact-pairs-widely = { the-card } fai parella na túa man, e quedan { n-cards } coas que ligala
fact-leaves-pair = deixas pasar { the-card }, que te deixa a unha carta de ligar
fact-only-pairs = { the-card } só liga se sae { the-any } { coach-left }
fact-only-pairs-widely = { the-card } aínda non liga: fáltalle outra carta (serven { $n })
fact-conflicts = { the-card } só liga se desfás o que tes ligado
fact-useless = { the-card } non liga coas túas cartas
fact-lowers = baixas de { $m } a { n-points } sen ligar
fact-leaves-low = deixas pasar { the-card }, que che quita { n-points }
fact-may-draw = podes roubar { the-any } e { coach-goal } { coach-left }
fact-may-draw-widely = podes roubar unha das { $n } cartas que che serven para { coach-goal }
fact-forgoes = perdes a ocasión de roubar { the-any } e { coach-goal } { coach-left }
fact-forgoes-widely = quedas sen roubar, e hai { $n } cartas que che serven para { coach-goal }
fact-draws-unseen = o rival non ve a carta que roubas
fact-few-draws = só che liga { the-any } { coach-left }
fact-few-draws-widely =
    { $n ->
        [0] non hai ningunha carta coa que ligues agora
       *[other] só hai { n-cards } coas que ligas agora
    }

## Chinchón: discarding or closing

fact-closes = pechas e só apuntas { n-points }
    .bonus = pechas con todo ligado e restas { n-points }
    .chinchon = pechas con chinchón e gañas a partida
    .win = pechas e gañas a partida
fact-plays-on = perdes a ocasión de pechar xa { coach-earning }
fact-better-close = perdes a ocasión de pechar { coach-earning }
fact-may-be-beaten = un rival pode acabar con menos puntos ca ti
fact-waits = podes { coach-goal } se sae { the-any } { coach-left }
fact-waits-widely = quedan { $n } cartas que che serven para { coach-goal }
fact-loses-outs = xa non che serve { the-any } para { coach-goal } { coach-left }
fact-fewer-outs =
    { $n ->
        [0] perdes as { $m } cartas que che servían para { coach-goal }
       *[other] tes menos cartas coas que { coach-goal }: { $n }, e non { $m }
    }
fact-chinchon-draw = para o chinchón só che faltan { the-cards }
fact-loses-chinchon-draw = rompes un chinchón ao que só lle faltan dúas cartas
fact-throws-wild = regalas un comodín
fact-breaks = rompes o que tiñas ligado
fact-shortens = botas unha carta que tiñas ligada
fact-throws-lone = soltas unha carta de { n-points } que non che axuda a ligar
fact-throws-dead =
    botas unha carta que agardaba { the-any }, que xa { $n ->
        [one] saíu
       *[other] saíron
    }
fact-sheds = botas unha carta solta de { n-points }
fact-less-loose = quedas con menos puntos sen ligar: { $n }
fact-more-loose = quedas con { n-points } sen ligar, e non { $m }
fact-over-limit = con { n-points } sen ligar podes pasarte de { $m }
fact-within-limit = baixas a { n-points } sen ligar, e así non te pasas de { $m }
fact-feeds = { coach-rival } pode ligala { form-with-cards }, que colleu do descarte
fact-may-feed = { coach-rival } pode querer esa carta: colleu { the-card }
fact-declined = { coach-rival } non parece buscar ese número: non quixo { the-card }
fact-riskier = é máis fácil que { coach-rival } aproveite esa carta

## The review

review-luck =
    O resultado debeuse nun { $luck } % ás cartas ({ $luck-way ->
        [against] en contra
       *[for] a favor
    }) e nun { $skill } % ás xogadas ({ $skill-way ->
        [against] en contra
       *[for] a favor
    }).
review-luck-alone =
    Os fallos non contaron: decidiron as cartas, que viñeron { $luck-way ->
        [against] en contra
       *[for] a favor
    }.
