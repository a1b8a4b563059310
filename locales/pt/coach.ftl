### The coach in Brazilian Portuguese: hints, their reasons, and the review.
### locales/en/coach.ftl says what each message is given.

## Putting a reason together

reason-alone = { $first }.
reason-near = { $first }. É quase tão boa quanto a melhor jogada.
reason-also = { $first }. { $second }.
reason-but = { $first }, mas { $second }.
reason-instead = { $first }. Se { $other }, { $second }.

if-lay = deixar { the-card }
if-capture = pegar { the-cards }
if-capture-with = fizer 15 com { the-card }
if-claim = ficar com { the-cards }
if-give = der { the-cards }
if-pass = passar
if-draw = comprar do monte
if-take = pegar o descarte
if-discard = descartar { the-card }
if-close = bater com { the-card }

## One line for moves that come to the same thing

advice-or = { $move } (dá no mesmo com { the-any })

## Phrases that several facts share

coach-a-rank = um { $rank }
coach-left =
    { $n ->
        [1] (resta { $n })
       *[other] (restam { $n })
    }
coach-hidden = { $n } das { $m } cartas ocultas
coach-sevens =
    { $n ->
        [1] um sete
       *[other] { $n } setes
    }
coach-oros =
    { $m ->
        [1] uma carta de ouros
       *[other] { $m } cartas de ouros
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
# The verb alone, so that "não" can come between it and "você".
coach-you-get =
    { $case ->
        [gives] dá ao rival
        [suffers] fica com
       *[wins] ganha
    }
coach-point =
    { $case ->
        [seven_of_oros] o ponto do sete belo
        [sevens] o ponto dos setes
        [oros] o ponto dos ouros
        [setenta] o ponto da primeira
        [most_figures] o ponto das figuras
        [all_oros] o ponto por ter todos os ouros
        [all_sevens] o ponto por ter todos os setes
        [under_ten] o ponto por chegar a dez cartas
       *[cards] o ponto das cartas
    }
coach-goal =
    { $case ->
        [chinchon] fazer chinchón
        [win] ganhar a partida
        [bonus] combinar as sete
        [close] bater
       *[meld] combinar
    }
coach-earning =
    { $case ->
        [chinchon] com chinchón
        [win] e ganhar a partida
        [bonus] descontando { n-points }
       *[costs] com { n-points }
    }
coach-rival =
    { $case ->
        [next] o próximo jogador
       *[rival] o rival
    }

## Facts of either game

fact-only = é a única jogada possível
fact-near = dá quase no mesmo
fact-chance = você ganha { $n } de cada 100 partidas
fact-lower-chance = você ganha menos vezes: { $n } de cada 100, e não { $m }

## The fault of the other move in few words, when it mirrors the merit just told

fact-then-number =
    { $n ->
        [0] não resta nenhuma
        [1] é só 1
       *[other] são { $n }
    }
fact-then-not =
    { $n ->
        [1] essa carta não serve mais
       *[other] essas cartas não servem mais
    }
fact-then-left = você deixa passar essa carta
fact-then-forgone = você perde essa chance
fact-then-overtaken = um rival pode bater antes de você

## Escoba: what the move takes

fact-escoba = você faz escopa, que vale um ponto
    .suffers = você faz escopa e fica com o ponto dela
    .gives = você dá ao rival uma escopa e o ponto dela
fact-no-escoba = você perde uma escopa
    .suffers = você evita fazer escopa
    .gives = o rival se livra de uma escopa
fact-prize =
    você { coach-you-get } { the-cards }, que { $n ->
        [1] vale um ponto
       *[other] valem { $n } pontos
    }
fact-no-prize = você perde a chance de ganhar já { the-card }
    .suffers = você escapa de ficar agora com { the-card }
    .gives = o rival escapa de ficar com { the-card }
fact-secures = com estas cartas você garante { coach-point }
fact-secures-too = também { coach-point }
fact-haul = você { coach-you-get } { coach-haul }
fact-cards = você { coach-you-get } { n-cards }
fact-figures =
    você { coach-you-get } { $n ->
        [1] uma figura
       *[other] { $n } figuras
    }
fact-fewer-sevens =
    { $n ->
        [0] você não { coach-you-get } nenhum sete
       *[other] você só { coach-you-get } { coach-sevens }, e não { $m }
    }
fact-fewer-oros =
    { $n ->
        [0] você não { coach-you-get } nenhuma carta de ouros
        [1] você só { coach-you-get } uma carta de ouros, e não { $m }
       *[other] você só { coach-you-get } { $n } cartas de ouros, e não { $m }
    }
fact-fewer-figures =
    { $n ->
        [0] você não { coach-you-get } nenhuma figura
        [1] você só { coach-you-get } uma figura, e não { $m }
       *[other] você só { coach-you-get } { $n } figuras, e não { $m }
    }
fact-fewer-cards =
    { $n ->
        [0] você não { coach-you-get } nenhuma carta
       *[other] você só { coach-you-get } { n-cards }, e não { $m }
    }
fact-setenta = você ganha cartas melhores para a primeira
fact-less-setenta = você soma menos para a primeira
fact-lays-good = você larga { the-card } sem ganhar nada em troca
    .suffers = você se livra de uma carta perigosa, { the-card }
fact-keeps-good = você guarda { the-card } para fazer 15 mais tarde
    .suffers = você fica com uma carta perigosa, { the-card }
fact-lays-plain = você larga uma carta que não é de ouros nem é sete
fact-misses = você deixa escapar um 15, e um rival pode pegar
fact-is-given = você deixa passar um 15, e o rival escolhe o que você leva
fact-passes = você deixa passar cartas que viriam de graça

## Escoba: the table that the move leaves

fact-too-high = a mesa soma { $n }, alto demais para o rival fazer escopa
fact-too-low = a mesa soma { $n }, baixo demais para o rival fazer escopa
fact-sweepers-gone = para fazer escopa é preciso { $ranks }, e o rival não pode ter essa carta
fact-sweeper-unlikely = pelo que jogou, o rival não parece ter { $ranks } para fazer escopa
fact-few-sweepers = o rival só faz escopa se tiver { $ranks } { coach-left }
fact-open = o rival faz escopa se tiver { $ranks } { coach-left }
    .suffers = o rival pode ter que fazer escopa com { $ranks } { coach-left }
fact-exposes = o rival pode pegar { the-card } com { $ranks } { coach-left }
    .suffers = o rival pode ter que levar { the-card } se tiver { $ranks } { coach-left }
fact-exposes-widely = há { n-cards } com que o rival pega { the-card }
    .suffers = o rival pode ter que levar { the-card } se jogar uma de { n-cards }
fact-guards = o rival só pega { the-card } se tiver { $ranks } { coach-left }
fact-guards-widely = há menos cartas com que o rival pega { the-card }: { $n }
fact-shields = o rival não tem como pegar { the-card }
fact-offers-none = o rival não soma 15 com carta nenhuma
    .suffers = o rival escapa de fazer 15, com qualquer carta
fact-offers-few = o rival só soma 15 se tiver { $ranks } { coach-left }
fact-offers-fewer = o rival soma 15 com menos cartas: { $n } das { $m } ocultas
fact-offers = o rival soma 15 se tiver { $ranks } { coach-left }
    .suffers = o rival pode ter que fazer 15 se tiver { $ranks } { coach-left }
fact-offers-widely = o rival soma 15 com { coach-hidden }
    .suffers = o rival pode ter que fazer 15 com { coach-hidden }
fact-sets-up = você guarda { the-card }, que depois pode pegar { the-cards }
    .suffers = depois você pode ter que levar { the-cards }
fact-no-set-up = você fica sem carta que some 15 com a mesa
fact-sets-up-several = você guarda { the-card }, que soma 15 com { $n } cartas da mesa
    .suffers = você fica com { the-card }, que soma 15 com { $n } cartas da mesa
fact-next-escoba = você guarda { the-card }, que pode render uma escopa na próxima vez
    .suffers = { the-card } pode obrigar você a fazer escopa na próxima vez
fact-no-next-escoba = fica mais difícil você fazer escopa na próxima vez

## Escoba: the last deal between two players, played without a mistake

fact-ends = você termina a rodada com { n-points } e o rival com { $m }, se ninguém errar
fact-point-won = { coach-point } vai ser seu
fact-point-lost = { coach-point } vai ser do rival
# The "n" joins the article of the point: "no ponto dos setes".
fact-point-saved = você vai empatar com o rival n{ coach-point }
fact-point-tied = você só vai empatar com o rival n{ coach-point }
fact-will-sweep = depois você vai fazer escopa com { the-card }
fact-will-not-sweep = depois você não faz mais escopa com { the-card }
fact-rival-will-sweep = o rival vai fazer escopa com { the-card }
fact-rival-cannot-sweep = o rival não vai poder fazer escopa com { the-card }
fact-captures-last = você vai fazer o último 15 e levar o que sobrar
fact-rival-captures-last = o rival vai fazer o último 15 e levar o que sobrar

## Chinchón: drawing or taking

fact-can-close = com { the-card } você já pode bater { coach-earning }
fact-leaves-close = você deixa passar { the-card }, que permite bater { coach-earning }
fact-takes-wild = você ganha um coringa, que vale por qualquer carta
fact-leaves-wild = você deixa passar um coringa
fact-melds = você combina { the-card } com { the-cards }
fact-extends = você junta { the-card } ao que já combinou
fact-leaves-meld = você deixa passar { the-card }, que combina com as suas cartas
fact-pairs = { the-card } combina se vier { the-any } { coach-left }
fact-pairs-widely = { the-card } faz par na sua mão, e restam { n-cards } para completar o jogo
fact-leaves-pair = você deixa passar { the-card }, que fica a uma carta de combinar
fact-only-pairs = { the-card } só combina se vier { the-any } { coach-left }
fact-only-pairs-widely = { the-card } ainda não combina: falta outra carta (servem { $n })
fact-conflicts = { the-card } só combina se você desmanchar um jogo pronto
fact-useless = { the-card } não combina com as suas cartas
fact-lowers = você baixa de { $m } para { form-loose-points }
fact-leaves-low = você deixa passar { the-card }, que tira { n-points } da sua mão
fact-may-draw = você pode comprar { the-any } e { coach-goal } { coach-left }
fact-may-draw-widely = você pode comprar uma das { $n } cartas que servem para { coach-goal }
fact-forgoes = você perde a chance de comprar { the-any } e { coach-goal } { coach-left }
fact-forgoes-widely = você fica sem comprar, e há { $n } cartas que servem para { coach-goal }
fact-draws-unseen = o rival não vê a carta que você compra
fact-few-draws = você só combina com { the-any } { coach-left }
fact-few-draws-widely =
    { $n ->
        [0] nenhuma carta combina com as suas agora
       *[other] só há { n-cards } para combinar agora
    }
form-loose-points =
    { $n ->
        [1] { $n } ponto solto
       *[other] { $n } pontos soltos
    }

## Chinchón: discarding or closing

fact-closes = você bate e só marca { n-points }
    .bonus = você bate com tudo combinado e desconta { n-points }
    .chinchon = você bate com chinchón e ganha a partida
    .win = você bate e ganha a partida
fact-plays-on = você perde a chance de bater já { coach-earning }
fact-better-close = você perde a chance de bater { coach-earning }
fact-may-be-beaten = um rival pode terminar com menos pontos que você
fact-waits = você pode { coach-goal } se vier { the-any } { coach-left }
fact-waits-widely = restam { $n } cartas que servem para { coach-goal }
fact-loses-outs = você deixa de contar com { the-any } para { coach-goal } { coach-left }
fact-fewer-outs =
    { $n ->
        [0] você perde as { $m } cartas que serviam para { coach-goal }
       *[other] menos cartas servem para { coach-goal }: { $n }, e não { $m }
    }
fact-chinchon-draw = para o chinchón só faltam { the-cards }
fact-loses-chinchon-draw = você desmancha um chinchón em que só faltam duas cartas
fact-throws-wild = você dá um coringa de presente
fact-breaks = você desmancha um jogo pronto
fact-shortens = você descarta uma carta que estava combinada
fact-throws-lone = você se livra de uma carta de { n-points } que não ajuda a combinar
fact-throws-dead =
    você descarta uma carta que esperava { the-any }, que já { $n ->
        [1] saiu
       *[other] saíram
    }
fact-sheds = você se livra de uma carta solta de { n-points }
fact-less-loose = você fica com menos pontos soltos: { $n }
fact-more-loose = você fica com { form-loose-points }, e não { $m }
fact-over-limit = com { form-loose-points } você pode passar de { $m }
fact-within-limit = você baixa para { form-loose-points }, e assim não passa de { $m }
fact-feeds = { coach-rival } combina essa carta com { the-cards }, que pegou do descarte
fact-may-feed = { coach-rival } pode querer essa carta: ele pegou { the-card }
fact-declined = { coach-rival } não parece procurar esse número: não quis { the-card }
fact-riskier = é mais fácil { coach-rival } aproveitar essa carta

## The review

review-luck =
    O resultado veio { $luck }% das cartas ({ $luck-way ->
        [against] contra
       *[for] a favor
    }) e { $skill }% das jogadas ({ $skill-way ->
        [against] contra
       *[for] a favor
    }).
review-luck-alone =
    Os erros não pesaram: quem decidiu foram as cartas, que { $luck-way ->
        [against] não ajudaram
       *[for] ajudaram
    }.
