### The games in Brazilian Portuguese: cards, moves, events, refusals and rules.
### docs/words.md explains the values that a message is given.
###
### Fluent counts 0 as [one] in Portuguese, but people say "0 pontos". So these files choose by [1].

## The language

language-name = Português
decimal-mark = ,

## Grammar that the other messages refer to

# Every card is masculine, so a message can write a contraction itself: "do { $card }".
card-gender = masculine
the-card = o { $card }
The-card = O { $card }
# In a list of cards, all but the first come with their articles.
the-cards = o { $cards }
the-any = o { $any }
n-points =
    { $n ->
        [1] { $n } ponto
       *[other] { $n } pontos
    }
n-cards =
    { $n ->
        [1] { $n } carta
       *[other] { $n } cartas
    }
# The subject of a sentence. "Você" takes the same form of the verb as a name does.
form-Who =
    { $who-is ->
        [you] Você
       *[other] { $who }
    }
form-who =
    { $who-is ->
        [you] você
       *[other] { $who }
    }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }

## Names

card-name = { $rank } de { $suit }
card-joker = coringa
player-number = Jogador { $n }
suit-o = ouros
suit-c = copas
suit-e = espadas
suit-b = paus

rank-1 = ás
rank-10 = valete
rank-11 = cavalo
rank-12 = rei

game-escoba = Escopa
game-desescoba = Desescopa
game-chinchon = Chinchón

meld-run = sequência
meld-set = trinca

bot-1 = Raposa
bot-2 = Coruja
bot-3 = Onça
bot-4 = Lobo
bot-5 = Tatu
bot-6 = Lontra
bot-7 = Quati
bot-8 = Tucano

level-random = ao acaso
level-easy = fácil
level-greedy = básico
level-normal = normal
level-hard = difícil
level-expert = mestre

category-escobas = Escopas
category-seven_of_oros = Sete belo
category-point_oros = Ouros que pontuam
category-sevens = Mais setes
category-oros = Mais ouros
category-cards = Mais cartas
category-setenta = Primeira
category-most_figures = Mais figuras
category-all_oros = Todos os ouros
category-all_sevens = Todos os setes
category-under_ten = Único com 10 cartas

## Moves, as something to do

move-lay = deixar { the-card }
move-capture = pegar { the-cards } com { the-card }
move-claim = ficar com { the-cards }
move-give = dar { the-cards }
move-pass = passar
move-draw = comprar do monte
move-take = pegar o descarte
move-discard = descartar { the-card }
move-close = bater descartando { the-card }

## What a close earns. It follows the verb "close".

closing-wins = e ganhar a partida
closing-costs = com { n-points }
closing-bonus = descontando { n-points }

## Events

event-round_started = Rodada { $n }. { form-Who } dá as cartas.
event-dealt = Cada um recebe { n-cards }.
event-dealt_last = Últimas cartas: cada um recebe { n-cards }.
event-laid = { form-Who } deixa { the-card } na mesa.
event-missed = { form-Who } deixa { the-card } na mesa, mas dava para somar 15.
event-play = { form-Who } pega { the-cards } com { the-card } ({ $sum } = 15).
event-claim = { form-Who } vê o 15 que escapou e pega { the-cards } ({ $sum } = 15).
event-give = { form-Who } tem que pegar { the-cards } ({ $sum } = 15).
event-opening = Ao dar as cartas, { form-who } pega { the-cards }.
event-leftovers = { form-Who } fez o último 15 e leva o que sobrou: { the-cards }.
event-escobas =
    { $n ->
        [1] Escopa!
       *[other] { $n } escopas!
    }
event-passed = { form-Who } passa.
event-drew = { form-Who } compra do monte
event-took = { form-Who } pega { the-card }
event-discarded = { form-Who } descarta { the-card }.
event-closed = { form-Who } bate, descartando { the-card }!
event-then_discarded = { $start } e descarta { the-card }.
event-then_closed = { $start }, descarta { the-card } e bate!
event-reshuffled = O monte acabou: o descarte é embaralhado ({ n-cards }).
event-stock = O monte acabou pela última vez: a rodada termina sem ninguém bater.
event-turns = Já se passaram { $n } turnos: a rodada termina sem ninguém bater.
event-chinchon = Chinchón! { form-Who } fez uma sequência de sete cartas.
event-all_melded = { form-Who } combinou as sete cartas, e com isso ganha!
event-bonus = { form-Who } combinou as sete cartas e desconta { n-points }.
event-reentered = { form-Who } estoura e volta ao jogo com { n-points }.
event-went_out = { form-Who } estoura, com { n-points }, e sai do jogo.
event-side_points =
    { $who-is ->
        [you] você { $points } (total { $n })
        [your-team] seu time { $points } (total { $n })
       *[other] { $who } { $points } (total { $n })
    }
event-points = Pontos da rodada: { $sides }.
event-match_ended =
    { $who-is ->
        [you] Você ganhou a partida!
        [your-team] Seu time ganhou a partida!
        [team] { $who } ganharam a partida!
       *[other] { $who } ganhou a partida!
    }

## Why a move or some rules were refused, by the error's code and then its case

refusal-not_in_hand = Você não tem { the-card }.
refusal-not_on_table = { The-card } não está na mesa.
refusal-not_fifteen = { $sum } dá { $n }, e não 15.
refusal-not_fifteen-figures = { $sum } dá { $n }, e não 15. O valete vale 8, o cavalo 9 e o rei 10.
refusal-must_capture = { The-card } soma 15, e com estas regras é obrigatório pegar as cartas.
refusal-wrong_phase-play = Ninguém deixou escapar um 15: jogue uma das suas cartas.
refusal-wrong_phase-claim = { The-card } somava 15: antes de continuar, pegue essas cartas ou passe.
refusal-wrong_phase-give = { The-card } somava 15: antes de continuar, escolha as cartas que o rival tem que pegar.
refusal-wrong_phase-draw = Primeiro compre do monte ou pegue o descarte.
refusal-wrong_phase-discard = Você já tem oito cartas: agora descarte uma.
refusal-just_taken = Você acabou de pegar { the-card }: com estas regras é preciso descartar outra carta.
refusal-wild_card = Não dá para descartar { the-card }: com estas regras os coringas ficam na mão.
refusal-over_limit = Você não pode bater: com esses pontos passaria de { $n }.
refusal-cannot_close =
    { $n ->
        [1] Assim não dá para bater: só pode sobrar uma carta solta, de no máximo { form-m-points }.
       *[other] Assim não dá para bater: só podem sobrar { $n } cartas soltas, somando no máximo { form-m-points }.
    }
form-m-points =
    { $m ->
        [1] { $m } ponto
       *[other] { $m } pontos
    }
refusal-cannot_close-all = Assim não dá para bater: é preciso combinar as sete cartas.
refusal-card_not_in_deck = Com estas regras { the-card } não está no baralho.
refusal-duplicate_card = { The-card } aparece mais vezes do que existe no baralho.
refusal-incomplete_deck = Falta { the-card } no baralho.
refusal-conflicting_options-teams-players = Para 2 times é preciso ter quatro ou seis jogadores, e para 3 times, seis.
refusal-conflicting_options-desescoba-missed_capture = Na desescopa um 15 não pode ficar na mesa: ninguém nunca pegaria nada.
refusal-conflicting_options-packs-players = Um baralho só dá para cinco jogadores, no máximo.
refusal-conflicting_options-jokers-packs = Cada baralho tem dois coringas: para ter mais, use dois baralhos.
refusal-conflicting_options-figure_points-deck = As figuras só valem 8, 9 e 10 no baralho de 40, que não tem oitos nem noves.

## Errors that come with no details, by code. $field is empty, or a colon and a field's name.

error-not_in_hand = Você não tem essa carta.
error-not_on_table = Essa carta não está na mesa.
error-not_fifteen = Essas cartas não somam 15.
error-must_capture = Essa carta soma 15, e com estas regras é obrigatório pegar as cartas.
error-wrong_phase = Agora não é hora dessa jogada.
error-just_taken = Com estas regras você não pode descartar a carta que acabou de pegar.
error-wild_card = Com estas regras não se pode descartar um coringa.
error-first_turn = Não se pode bater na primeira volta.
error-over_limit = Você não pode bater: com esses pontos passaria do limite.
error-cannot_close = Com essas cartas não dá para bater.
error-too_many_wilds = Assim não dá para bater: você só pode ficar com um coringa.
error-match_over = A partida já terminou.
error-not_your_turn = Agora não é a sua vez.
error-nothing_to_undo = Não há nenhuma jogada para desfazer.
error-unreadable_move = Não entendi essa jogada.
error-illegal_move = A partida salva tem uma jogada impossível.
error-unknown_card = Não conheço essa carta. Escreva assim: “7o” ou “valete de copas”.
error-card_not_in_deck = Com estas regras essa carta não está no baralho.
error-duplicate_card = Há uma carta repetida.
error-incomplete_deck = Faltam cartas no baralho.
error-impossible_position = Essa situação não pode acontecer em uma partida.
error-unknown_game = Não conheço esse jogo: escreva escoba ou chinchon.
error-unknown_level = Não conheço esse nível.
error-unknown_preset = Não conheço essa variante.
error-unknown_option = Não conheço essa opção das regras.
error-unknown_language = Não conheço esse idioma.
error-unknown_operation = Não conheço essa operação.
error-duplicate_option = Há uma opção repetida.
error-conflicting_options = Essas opções não podem ser usadas juntas.
error-wrong_game = Isso é do outro jogo.
error-invalid_json = O texto não é um JSON válido, ou está cortado.
error-missing_field = Falta um dado{ $field }.
error-unknown_field = Há um dado a mais{ $field }.
error-duplicate_field = Há um dado repetido{ $field }.
error-conflicting_fields = Há dados que não podem ser usados juntos{ $field }.
error-wrong_type = Um dado não é do tipo esperado{ $field }.
error-invalid_value = Esse valor não serve{ $field }.
error-too_large = É grande demais{ $field }.
error-newer_format = A partida foi salva por uma versão mais nova do programa.
error-record_mismatch = A partida salva está com defeito: os pontos não conferem com as jogadas.
error-busy = O servidor está ocupado. Tente de novo daqui a pouco.
error-internal_error = O programa falhou; a culpa não é sua.
error-other = Não deu certo: { $message }

## Presets: a title, and a line about each

escoba-preset-classic = Clássica
escoba-preset-setenta = Com primeira
escoba-preset-completa = Completa
escoba-preset-desescoba = Desescopa
escoba-preset-argentina = Argentina
escoba-preset-fournier = Fournier

escoba-about-classic = Até 15 pontos: escopas, sete belo, setes, ouros e cartas.
escoba-about-setenta = A clássica, com mais um ponto pela primeira (a setenta).
escoba-about-completa = Com primeira, figuras e prêmios por todos os ouros ou setes.
escoba-about-desescoba = Ao contrário: ganha quem faz menos pontos.
escoba-about-argentina = Primeira em vez de setes, e é obrigatório pegar o 15.
escoba-about-fournier = Até 21 pontos, com prêmios por todos os ouros ou setes.

chinchon-preset-classic = Clássico
chinchon-preset-comodines = Com coringas
chinchon-preset-as-de-oros = Ás de ouros
chinchon-preset-argentina = Argentino
chinchon-preset-fournier = Fournier
chinchon-preset-conga = Conga

chinchon-about-classic = 40 cartas, sem coringas; dá para bater com até 4 pontos.
chinchon-about-comodines = 48 cartas e dois coringas.
chinchon-about-as-de-oros = O ás de ouros serve de coringa.
chinchon-about-argentina = 48 cartas e dois coringas; dá para bater com até 5 pontos.
chinchon-about-fournier = As figuras valem 8, 9 e 10, e o chinchón só desconta 10.
chinchon-about-conga = 48 cartas e dois coringas, que soltos custam 50 pontos.

## Options: a line about each, a short title, and a title for each value that is no number

option-is-true = Sim
option-is-false = Não

escoba-option-players = Quantos jogam. Com cinco, o 2 de paus sai do baralho.
    .title = Jogadores
escoba-option-teams = 2 times (quatro ou seis jogadores) ou 3 (seis), em lugares alternados.
    .title = Times
    .is-none = Sem times
escoba-option-target = Os pontos que terminam a partida.
    .title = Pontos para terminar
escoba-option-win_by = Quantos pontos de vantagem é preciso ter para ganhar.
    .title = Vantagem para ganhar
escoba-option-missed_capture = Se alguém deixa uma carta que somava 15: um rival pode pegar, é proibido ou ela fica na mesa.
    .title = Se um 15 escapa
    .is-claim = Um rival pode pegar
    .is-forbidden = É obrigatório pegar
    .is-allowed = Fica na mesa
escoba-option-desescoba = Ganha quem faz menos pontos, e quem deixa passar um 15 leva as cartas que o próximo rival escolher.
    .title = Desescopa: ganha quem faz menos
escoba-option-opening_escobas = Quantas escopas as quatro primeiras cartas da mesa podem render a quem dá as cartas.
    .title = Escopas ao dar as cartas
escoba-option-opening_thirty = Se somam 30, são duas escopas só quando formam dois quinzes, ou sempre.
    .title = Se a mesa começa somando 30
    .is-split = Duas escopas se forem dois quinzes
    .is-any = Sempre duas escopas
escoba-option-point_oros = As cartas de ouros que valem um ponto cada uma.
    .title = Ouros que pontuam
    .is-7 = O sete belo
    .is-7-12 = O sete e o rei
    .is-1-7-12 = O ás, o sete e o rei
    .is-1-7-10-12 = O ás, o sete, o valete e o rei
escoba-option-sevens = Um ponto por ter mais setes; desempatando pelos seis, e depois pelas outras cartas; ou nenhum.
    .title = Ponto dos setes
    .is-most = Para quem tem mais
    .is-sixes = Os seis desempatam
    .is-cascade = Desempatam seis, ases, cincos…
    .is-off = Não conta
escoba-option-ties = Quem marca o ponto em um empate: ninguém ou todos os empatados.
    .title = No empate, quem marca
    .is-nobody = Ninguém
    .is-each = Todos os empatados
escoba-option-setenta = Um ponto pela primeira: somando todas as cartas ou a melhor de cada naipe.
    .title = Primeira (setenta)
    .is-off = Não conta
    .is-pile = Com todas as cartas
    .is-suits = Com a melhor de cada naipe
escoba-option-setenta_scale = Quanto cada carta conta na primeira: o ás 5,5, o ás 1 ou a escala italiana.
    .title = Valores da primeira
    .is-ace-high = O ás conta 5,5
    .is-ace-low = O ás conta 1
    .is-primiera = O sete conta 21, o seis 18…
escoba-option-setenta_needs_seven = Quem não tem um sete não disputa a primeira.
    .title = A primeira exige um sete
escoba-option-most_figures = Um ponto por ter mais valetes, cavalos e reis.
    .title = Ponto por mais figuras
escoba-option-all_oros = Um ponto pelas dez cartas de ouros.
    .title = Ponto por todos os ouros
escoba-option-all_sevens = Um ponto pelos quatro setes.
    .title = Ponto por todos os setes
escoba-option-under_ten = Um ponto para o único que chega a dez cartas.
    .title = Ponto se ninguém mais tem dez cartas
escoba-option-rounds = Quantas rodadas a partida dura, no máximo; se der empate, joga-se outra.
    .title = Rodadas
    .is-none = Partida inteira

chinchon-option-players = Quantos jogam.
    .title = Jogadores
chinchon-option-deck = As cartas do baralho: o de 48 tem oitos e noves.
    .title = Cartas do baralho
chinchon-option-packs = Quantos baralhos; um dá para até cinco pessoas. O normal é um até quatro jogadores, e dois se forem mais.
    .title = Baralhos
    .is-none = Conforme os jogadores
chinchon-option-jokers = Quantos coringas ao todo, até dois por baralho.
    .title = Coringas
chinchon-option-wild_ace = O ás de ouros combina como coringa ou como ás; solto, conta como coringa.
    .title = O ás de ouros é coringa
chinchon-option-figure_points = Quanto contam, soltos, o valete, o cavalo e o rei: 10 cada um; 10, 11 e 12; ou 8, 9 e 10 (só com 40 cartas).
    .title = Valete, cavalo e rei contam
    .is-ten = 10 cada um
    .is-rank = 10, 11 e 12
    .is-8-9-10 = 8, 9 e 10
chinchon-option-wild_points = Quanto conta um coringa solto.
    .title = Pontos de um coringa solto
chinchon-option-wilds_per_meld = Quantos coringas cabem em uma trinca ou sequência.
    .title = Coringas por trinca ou sequência
    .is-none = Sem limite
chinchon-option-max_set = Quantas cartas do mesmo número podem ficar juntas.
    .title = Máximo de cartas iguais
    .is-none = Sem limite
chinchon-option-close_max_loose = Com quantas cartas soltas se pode bater.
    .title = Cartas soltas ao bater
chinchon-option-close_max_points = Quanto essas cartas soltas podem somar.
    .title = Pontos soltos ao bater
chinchon-option-close_max_wilds = Com quantos coringas na mão se pode bater.
    .title = Coringas ao bater
    .is-none = Sem limite
chinchon-option-close_first_turn = Se vale bater na primeira volta.
    .title = Bater na primeira volta
chinchon-option-close_over_limit = Se vale bater com pontos que fazem passar do limite.
    .title = Bater passando do limite
chinchon-option-seven_run = O que ganha quem bate com uma sequência de sete sem coringas, com um e com dois.
    .title = Sequência de sete com 0, 1 e 2 coringas
    .is-win = Ganha a partida
chinchon-option-all_melded = O que ganha quem bate com as sete cartas combinadas de qualquer outro jeito.
    .title = Combinar as sete
    .is-win = Ganha a partida
chinchon-option-lay_off = Quando vale encaixar cartas: se quem bateu tinha alguma solta, sempre ou nunca.
    .title = Encaixar cartas depois da batida
    .is-loose = Se quem bateu tinha alguma solta
    .is-always = Sempre
    .is-never = Nunca
chinchon-option-rediscard = Se vale descartar a carta que se acabou de pegar, ou outra igual.
    .title = Descartar a carta que pegou
chinchon-option-discard_wild = Se vale descartar um coringa tendo outra carta para descartar.
    .title = Descartar um coringa
chinchon-option-reshuffles = Quantas vezes por rodada o descarte é embaralhado para formar outro monte.
    .title = Vezes que se refaz o monte
chinchon-option-limit = Quem passa destes pontos estoura e sai do jogo.
    .title = Limite de pontos
chinchon-option-reentries = Quantas vezes cada um pode voltar ao jogo, se outros dois ainda não estouraram.
    .title = Voltas ao jogo
chinchon-option-rounds = Quantas rodadas a partida dura, no máximo; se der empate, joga-se outra.
    .title = Rodadas
    .is-none = Partida inteira

## The rules page. Each message GAME-rules-NAME is a paragraph under heading-NAME, left out if empty.
## It is given every option: null is "none", and a word that starts with a digit has "is-" before it.

heading-cards = Cartas
heading-deal = Dar as cartas
heading-turn = Na sua vez
heading-melds = Combinar
heading-closing = Bater
heading-points = Pontos
heading-setenta = Primeira
heading-match = Partida

missed-claim = Se você deixar escapar um 15, um rival pode pegar.
missed-give = Se você deixar uma carta que soma 15, o próximo rival escolhe as cartas que você leva.
missed-forbidden = Se a carta soma 15, é obrigatório pegar.
missed-allowed = Vale deixar uma carta que soma 15, e ela fica na mesa.

escoba-rules-cards =
    Baralho espanhol de quarenta cartas: ouros, copas, espadas e paus. Cada carta vale o seu número, mas o valete vale 8, o cavalo 9 e o rei 10. São { $players } jogadores.
    { $teams ->
        [none] {""}
       *[other] Eles formam { $teams } times, em lugares alternados; cada time junta as suas cartas e os seus pontos.
    }
escoba-rules-deal =
    { $players ->
        [5] O 2 de paus sai do baralho. Três cartas para cada um e quatro na mesa; depois, mais quatro para cada um.
       *[other] Três cartas para cada um e quatro na mesa; quando as da mão acabam, mais três.
    }
    { $opening_escobas ->
        [0] As quatro da mesa ficam lá, seja qual for a soma.
        [1] Se as quatro da mesa somam 15, quem deu as cartas fica com elas e faz escopa.
       *[other]
            { $opening_thirty ->
                [any] Se as quatro da mesa somam 15, ou 30, quem deu as cartas fica com elas e faz uma escopa, ou duas.
               *[split] Se as quatro da mesa formam um 15, ou dois, quem deu as cartas fica com elas e faz uma escopa, ou duas.
            }
    }
escoba-rules-turn =
    Jogue uma carta. Se ela soma 15 com uma ou mais cartas da mesa, você pega essas cartas e a sua; se não, ela fica na mesa. Limpar a mesa é fazer escopa.
    { $missed_capture ->
        [forbidden] { missed-forbidden }
        [allowed] { missed-allowed }
       *[claim]
            { $desescoba ->
                [true] { missed-give }
               *[false] { missed-claim }
            }
    }
    No fim, o que sobra vai para quem fez o último 15.
escoba-rules-points =
    Um por escopa, um por ter mais cartas de ouros e um por ter mais cartas.
    { $point_oros ->
        [is-7-12] Um pelo sete belo, que é o 7 de ouros, e outro pelo rei de ouros.
        [is-1-7-12] Um por cada uma destas cartas de ouros: o ás, o sete belo e o rei.
        [is-1-7-10-12] Um por cada uma destas cartas de ouros: o ás, o sete belo, o valete e o rei.
       *[is-7] Um pelo sete belo, que é o 7 de ouros.
    }
    { $sevens ->
        [sixes] Um por ter mais setes; se der empate, os seis decidem.
        [cascade] Um por ter mais setes; se der empate, decidem os seis, e depois ases, cincos, quatros, três e dois.
        [off] Ter mais setes não vale ponto.
       *[most] Um por ter mais setes.
    }
    { $most_figures ->
        [true] Um por ter mais figuras (valetes, cavalos e reis).
       *[false] {""}
    }
    { $all_oros ->
        [true] Outro pelas dez cartas de ouros.
       *[false] {""}
    }
    { $all_sevens ->
        [true] Outro pelos quatro setes.
       *[false] {""}
    }
    { $under_ten ->
        [true] Outro por ser o único que chega a dez cartas.
       *[false] {""}
    }
    { $ties ->
        [each] No empate, todos os empatados marcam o ponto.
       *[nobody] No empate, ninguém marca o ponto.
    }
escoba-rules-setenta =
    { $setenta ->
        [off] {""}
       *[other]
            { $setenta ->
                [suits] Um ponto para a maior soma de uma carta de cada naipe; é preciso ter os quatro naipes.
               *[pile] Um ponto para a maior soma de todas as cartas ganhas.
            }
            { $setenta_scale ->
                [ace-low] Do ás ao 7, cada carta conta o seu número; as figuras, 0.
                [primiera] O 7 conta 21; o 6, 18; o ás, 16; o 5, 15; o 4, 14; o 3, 13; o 2, 12; as figuras, 10.
               *[ace-high] Do 2 ao 7, cada carta conta o seu número; o ás, 5,5; as figuras, 0.
            }
            { $setenta_needs_seven ->
                [true] É preciso ter um sete.
               *[false] {""}
            }
    }
escoba-rules-match =
    { $desescoba ->
        [true] É a desescopa: no fim da rodada em que alguém chega a { form-target }, ganha quem tiver menos.
       *[false] No fim da rodada em que alguém chega a { form-target }, ganha quem tiver mais.
    }
    { $rounds ->
        [none] {""}
        [1] Joga-se uma rodada só, mesmo que ninguém chegue lá.
       *[other] Se ninguém chegar antes, a partida termina depois de { $rounds } rodadas.
    }
    { $win_by ->
        [1] Se der empate, o jogo continua.
       *[other] É preciso ter { $win_by } pontos de vantagem; se não, o jogo continua.
    }
form-target =
    { $target ->
        [1] { $target } ponto
       *[other] { $target } pontos
    }

## Chinchón also gives $pack_count, $wilds (how many cards are wild) and $run_wilds (how many of them
## a closing run of seven may hold).

chinchon-rules-cards =
    { $pack_count ->
        [1] São { $players } jogadores, com sete cartas cada um e um baralho espanhol de { $deck }: ouros, copas, espadas e paus.
       *[other] São { $players } jogadores, com sete cartas cada um e { $pack_count } baralhos espanhóis de { $deck }: ouros, copas, espadas e paus.
    }
    { $jokers ->
        [0] {""}
        [1] Há um coringa.
       *[other] Há { $jokers } coringas.
    }
    { $wild_ace ->
        [true] O ás de ouros serve de coringa ou de ás, como for melhor.
       *[false] {""}
    }
chinchon-rules-turn =
    Compre do monte ou pegue a carta de cima do descarte; depois descarte uma carta.
    { $rediscard ->
        [false] Não pode ser a que você acabou de pegar.
       *[true] {""}
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $discard_wild ->
                [false] Só vale descartar um coringa se não houver outra carta para descartar.
               *[true] {""}
            }
    }
chinchon-rules-melds =
    Três cartas do mesmo número são uma trinca, que pode receber mais; três ou mais seguidas do mesmo naipe são uma sequência.
    { $deck ->
        [40] Depois do 7 vem o valete (10).
       *[other] {""}
    }
    { $max_set ->
        [none] {""}
       *[other] Vale juntar no máximo { $max_set } cartas do mesmo número.
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $wilds_per_meld ->
                [none] Um coringa substitui qualquer carta, mas cada trinca ou sequência precisa de duas que não sejam coringas.
               *[other] Um coringa substitui qualquer carta, mas só cabe um em cada trinca ou sequência.
            }
    }
chinchon-rules-closing =
    { $close_max_loose ->
        [0] Ao descartar, você pode bater se tiver as sete cartas combinadas.
       *[other]
            { $close_max_points ->
                [0] Ao descartar, você pode bater se não sobrar nenhum ponto solto.
               *[other]
                    { $close_max_loose ->
                        [1] Ao descartar, você pode bater se sobrar no máximo uma carta solta, de até { form-close_max_points }.
                       *[other] Ao descartar, você pode bater se sobrarem no máximo { $close_max_loose } cartas soltas, somando até { form-close_max_points }.
                    }
            }
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $close_max_wilds ->
                [none] {""}
               *[other] Não vale bater com mais de um coringa na mão.
            }
    }
    { $close_first_turn ->
        [true] Vale bater desde a primeira volta.
       *[false] Não vale bater na primeira volta.
    }
    { $close_over_limit ->
        [true] Vale bater mesmo que esses pontos façam você passar do limite.
       *[false] Não vale bater se esses pontos fizerem você passar do limite.
    }
    Combinar as sete { form-all_melded }. Uma sequência de sete é chinchón, e { form-seven_run_0 }.
    { $run_wilds ->
        [0] {""}
        [1] Com um coringa, { form-seven_run_1 }.
       *[other] Com um coringa, { form-seven_run_1 }. Com dois, { form-seven_run_2 }.
    }
chinchon-rules-points =
    { $lay_off ->
        [always] Depois da batida, todos mostram o que combinaram e encaixam cartas nos jogos da mesa.
        [never] Depois da batida, todos mostram o que combinaram; ninguém encaixa cartas.
       *[loose] Depois da batida, todos mostram o que combinaram e encaixam cartas nos jogos da mesa, a não ser que quem bateu tenha combinado as sete.
    }
    { $figure_points ->
        [rank] Cada carta solta conta o seu número: o valete 10, o cavalo 11 e o rei 12.
        [is-8-9-10] Cada carta solta conta o seu número, mas o valete conta 8, o cavalo 9 e o rei 10.
       *[ten] Cada carta solta conta o seu número, e as figuras, 10.
    }
    { $wilds ->
        [0] {""}
       *[other] Um coringa solto conta { $wild_points }.
    }
    { $reshuffles ->
        [0] Se o monte acabar, a rodada termina.
        [1] Se o monte acabar, o descarte é embaralhado, uma vez só; depois a rodada termina.
       *[other] Se o monte acabar, o descarte é embaralhado, até { $reshuffles } vezes; depois a rodada termina.
    }
chinchon-rules-match =
    { $limit ->
        [1] Quem passa de { $limit } ponto estoura e sai do jogo. Ganha o último que ficar.
       *[other] Quem passa de { $limit } pontos estoura e sai do jogo. Ganha o último que ficar.
    }
    { $reentries ->
        [0] {""}
        [1] Enquanto restarem outros dois, cada um volta ao jogo uma vez, com os pontos de quem tiver mais.
       *[other] Enquanto restarem outros dois, cada um volta ao jogo até { $reentries } vezes, com os pontos de quem tiver mais.
    }
    { $rounds ->
        [none] {""}
        [1] Mas joga-se uma rodada só: ganha quem fizer menos pontos, e se der empate joga-se outra.
       *[other] Depois de { $rounds } rodadas ganha quem tiver menos pontos, e se der empate joga-se outra.
    }
form-all_melded =
    { $all_melded ->
        [win] ganha a partida
        [0] não soma nem desconta
        [-1] desconta { ABS($all_melded) } ponto
       *[other] desconta { ABS($all_melded) } pontos
    }
form-seven_run_0 =
    { $seven_run_0 ->
        [win] ganha a partida
        [0] não soma nem desconta
        [-1] desconta { ABS($seven_run_0) } ponto
       *[other] desconta { ABS($seven_run_0) } pontos
    }
form-seven_run_1 =
    { $seven_run_1 ->
        [win] ganha a partida
        [0] não soma nem desconta
        [-1] desconta { ABS($seven_run_1) } ponto
       *[other] desconta { ABS($seven_run_1) } pontos
    }
form-seven_run_2 =
    { $seven_run_2 ->
        [win] ganha a partida
        [0] não soma nem desconta
        [-1] desconta { ABS($seven_run_2) } ponto
       *[other] desconta { ABS($seven_run_2) } pontos
    }
form-close_max_points =
    { $close_max_points ->
        [1] { $close_max_points } ponto
       *[other] { $close_max_points } pontos
    }
