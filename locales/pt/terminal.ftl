### What only the terminal says and understands, in Brazilian Portuguese.

## Words that a player may type, with commas between them. Case and accents do not matter.
## Those of every language are always understood, so within a group a word has one meaning.

# What --lang takes besides the code. Windows gives its language by its English name.
keywords-language = português, brasileiro, Portuguese
# At any prompt. The first word of each is the one that the game shows.
keywords-command =
    .help = ajuda
    .rules = regras
    .hint = dica
    .undo = desfazer, voltar
    .score = pontos, placar
    .quit = sair, tchau
# The start of a move. At Escoba, "throw" just plays the card, and "lay" gives up its capture.
keywords-verb =
    .play = jogar, jogo, joga, jogue
    .lay = deixar, deixo, deixa, deixe, descartar, descarto, descarta
    .throw = largar, largo, larga
    .draw = comprar, compro, compra, compre, monte, baralho
    .take = pegar, pego, pega, pegue, levar, levo, dar, descarte, lixo
    .close = bater, bato, bate, bati, fechar, fecho, fecha
    .pass = passo, passar, nada, nenhuma, não
# "unknown" gives up on a question of a drill.
keywords-answer =
    .yes = sim, s
    .no = não, n
    .unknown = não sei, sei lá
# Small words: those that may come before a verb, that join the cards of a sum, that join two names,
# and that may come before the number under a card ("carta 2").
keywords-glue =
    .subject = eu
    .plus = com, mais
    .and = e
    .card = carta
# The bots' levels.
keywords-level =
    .easy = fácil
    .greedy = básico
    .hard = difícil
    .expert = mestre
# In the menu, and after a game.
keywords-activity =
    .quick = rápida, rápido
    .resume = continuar
    .drill = treinar, treino, praticar, somas
    .melds = combinar
    .review = revisar, revisão, rever
    .again = outra, revanche
    .menu = menu
# In a replay.
keywords-jump =
    .round = rodada, mão
    .previous = anterior
    .slip = erro
    .end = fim, final, tudo
# The commands of the program. The first word of each is the one that --help shows.
keywords-program =
    .help = ajuda
    .play = jogar
    .watch = assistir, ver
    .resume = continuar, retomar
    .replay = repetir, reproduzir
    .review = revisar, revisão
    .drill = treinar, treino, praticar
    .rules = regras
    .hint = dica
    .arena = arena
    .engine = motor
    .serve = servir

## Players who have no name

seat-you = Você
seat-number = Jogador { $n }

## The first screen

menu-title = Naipes
menu-escoba = Escopa: some 15 e pegue as cartas
menu-chinchon = Chinchón: forme sequências e trincas
menu-drill = Treinar: ache o 15
menu-resume = Continuar a partida: { $game }
menu-saved = { $game }, rodada { $n } ({ $scores })
menu-easy = { $level }: para aprender
menu-normal = { $level }: sabe jogar
menu-hard = { $level }: pensa em cada jogada
menu-expert = { $level }: não perdoa nada
menu-people = Outras pessoas, neste mesmo teclado
menu-quick = Partida rápida: uma rodada, uns dois minutos
menu-melds = Treinar: forme sequências e trincas
menu-review = Revisar a última partida
menu-casual = Tranquilo: sabe jogar, mas se distrai
menu-more = Mais opções: jogadores, times, variante, duração…
menu-record = { $game }, vitórias-derrotas: { $levels }
menu-casual-name = tranquilo
menu-next = Você já ganha do nível { $beaten }: que tal uma rodada de { $game } contra o { $level }?

## The start of a game

welcome-players = Na mesa: { $names }
welcome-resumed = A partida continua: { $names }
welcome-bot = { $who } (robô, { $level })
welcome-escoba = Some 15 com uma carta sua e quantas quiser da mesa.
welcome-desescoba = Quem soma 15 tem que pegar as cartas, e aqui ganha quem faz menos pontos.
welcome-chinchon = Combine suas cartas em sequências e trincas, e bata. Ganha quem faz menos pontos.
welcome-commands = Você pode digitar: { $commands }.
welcome-review = Para revisar as jogadas: { $program } review
welcome-bots = { $names } (robôs: nível { $level })
welcome-skill = { $level } a { $n }%

## Questions

ask-default = { $question } (Enter = { $n })
ask-game = O que vamos jogar?
ask-level = Contra quem?
ask-names = Nomes, separados por vírgulas
ask-saved = Qual você quer continuar?
ask-play = Que carta você joga? (1-{ $n })
ask-capture = O que você pega?
ask-claim = O que você pega?
ask-give = O que você dá ao rival?
ask-find = O que você pega? (Enter = nada)  15 = { $n } + …
ask-find-claim = Com quais cartas? (Enter = passo)  15 = { $n } + …
ask-draw = Compra do monte [1] ou pega { the-card } [2]?
ask-discard = Que carta você descarta? (1-8)
ask-discard-or-close = Que carta você descarta? (1-8, ou “bater”)
ask-close = Quer bater?
ask-handover = É a vez de { $who }. Aperte Enter quando ninguém mais estiver olhando
ask-next-round = Enter para a próxima rodada
ask-again = Outra partida? (Enter = sim, ou “revisar”)
ask-sequel = E agora?
ask-quick = Uma rodada de qual jogo?
ask-setup = Vamos jogar, ou quer mudar algo?
ask-to-menu = Enter para voltar ao menu
ask-go-on = Enter para continuar

## During a turn

turn-claim = { The-card } somava 15! Você pode pegar as cartas.
turn-give = { The-card } somava 15! Você escolhe as cartas que o rival leva.
turn-lay = Nada: deixar a carta na mesa
turn-pass = Nada: passo
turn-unlisted =
    { $n ->
        [1] Há mais { $n } soma que não cabe aqui: se quiser outra, digite as cartas.
       *[other] Há mais { $n } somas que não cabem aqui: se quiser outra, digite as cartas.
    }
turn-close = Bater { $reward }
turn-play-on = Não bater: descartar a carta e continuar jogando
turn-undone = Jogada desfeita.
turn-then-choose = jogar { $cards } e escolher entre { $n } jogadas
turn-then-find = jogar { $cards } e procurar o 15
turn-then-close = descartar { the-card } e decidir se bate
turn-close-with = bater { $reward }, descartando { the-card }

## The board

board-target = { $game } até { $n }
board-total-out = { $total } (fora)
board-table = Mesa:
board-empty = vazia
board-hand =
    { $who-is ->
        [you] Suas cartas:
       *[other] Cartas de { $who }:
    }
board-hand-points = { board-hand } { form-loose-points }
board-stock = Monte ({ $n })
board-stock-size = Monte: { n-cards }
board-pile =
    { $who-is ->
        [you] Você juntou { n-cards }
        [your-team] Seu time juntou { n-cards }
        [team] { $who } juntaram { n-cards }
       *[other] { $who } juntou { n-cards }
    }
board-pile-escobas =
    { $n ->
        [1] { $pile } e { $n } escopa
       *[other] { $pile } e { $n } escopas
    }
board-sum = { $cards } = 15
board-sum-escoba = { $cards } = 15 escopa!
board-no-sum = Nenhuma carta soma 15: é preciso deixar uma.
board-more-sums =
    { $n ->
        [1] … e mais { $n } soma
       *[other] … e mais { $n } somas
    }
board-discards = Descarte
board-top = Descarte: { $card }
board-no-discards = vazio
board-known = { form-Who } pegou: { $cards }
board-loose =
    { $n ->
        [1] solta
       *[other] soltas
    }
board-new = nova
board-drew = { form-Who } comprou { the-card }.
board-took = { form-Who } pegou { the-card }.
board-may-close = { form-Who } pode bater { $reward }, descartando { the-card }!
board-round = rodada { $n }
board-round-of = rodada { $n } de { $last }
board-holder = { $card }: { $who }
board-oros = Ouros: { $sides }
board-sevens = Setes: { $sides }
board-no-sum-last = Não soma 15: fica na mesa.
board-half-made = falta uma
board-gone-escoba = Já saíram: { $cards }
board-gone-chinchon = Descartadas antes: { $cards }
board-worth = vale { $n }
board-larger-set = { $n } iguais
board-tiebreak = rodada { $n }, de desempate

## Beside the library's own events

told-missed = Havia um 15: { $whole }.
told-drawn = A partida terminou empatada: { $totals }.
told-play-on = Ninguém ganhou ainda: vamos para outra rodada.

## The count of a round

result-title = Contagem da rodada { $n }
result-round = Rodada { $n }
result-this-round = Esta rodada
result-total = Total
result-yes = sim
result-no = não
result-tied = { $category } (empate)
result-sixes = { $sevens } e { $n } seis
result-melds = Combinadas
result-loose = Soltas
result-points = Pontos
result-laid-off = Encaixadas
result-adds = { form-who } encaixa { $cards }
result-grown =
    { $owner-is ->
        [you] Em { $meld } (suas): { $added }.
       *[other] Em { $meld } (de { $owner }): { $added }.
    }

## An entry that will not do

wrong-unknown = Não entendi “{ $word }”. Digite “ajuda” para ver o que você pode fazer.
wrong-too-long = Ficou comprido demais: cabem { $n } letras.
wrong-option = Digite um número de { $first } a { $n }.
wrong-yes-or-no = Digite “sim” ou “não”.
wrong-names = Digite de 2 a { $n } nomes, com vírgulas: Ana, João
wrong-name-twice = Há um nome repetido. Cada pessoa precisa ter o seu.
wrong-name-too-long = Um nome pode ter até { $n } letras.
wrong-card-number =
    { $n ->
        [1] Digite o número entre colchetes (o 1) ou a carta com o naipe: { $example }
       *[other] Digite o número entre colchetes (de 1 a { $n }) ou a carta com o naipe: { $example }
    }
wrong-rank-for-number = Para { the-card }, digite { $n }, o número que está entre colchetes.
wrong-which-suit = Você tem mais de uma. Diga também o naipe: { $example }
wrong-rank-not-in-hand = Nenhuma das suas cartas é “{ $word }”.
wrong-on-table = { The-card } está na mesa. Escolha primeiro uma das suas cartas.
wrong-value-not-on-table = Nenhuma carta da mesa é “{ $word }”.
wrong-twice = { The-card } só pode ser contado uma vez.
wrong-which-capture = Há mais de uma soma assim. Diga também os naipes, ou o número da lista.
wrong-must-play =
    { $n ->
        [1] É preciso jogar uma carta: digite o número dela (o 1).
       *[other] É preciso jogar uma carta: digite o número dela (de 1 a { $n }).
    }
wrong-draw-first = Primeiro digite 1 para comprar do monte, ou 2 para pegar { the-card }.
wrong-discard-now = Você tem oito cartas: descarte uma, pelo número (de 1 a 8) ou pelo nome.
wrong-rank-for-value = { The-card } vale { $n }, e não { $number }. Na soma, digite quanto vale cada carta.

## A command that has nothing to do just now

idle-help = Responda à pergunta e aperte Enter. Você também pode digitar “regras” ou “sair”.
idle-rules = As regras estão em: { $program } rules escoba, e { $program } rules chinchon
idle-hint = Agora não há nenhuma jogada para pensar.
idle-undo = Não há nada para desfazer.
idle-score = Não há nenhuma partida em andamento.
idle-review = Ainda não há nenhuma partida para revisar.

## The command "help"

help-escoba = Jogue uma carta pelo número (2) ou pelo nome (7o, valete de copas). Se ela somar 15 com cartas da mesa, você pega essas cartas; se não, ela fica lá. Também vale a soma inteira: 7+5+3.
help-lay = Com “deixar 2”, a carta fica na mesa mesmo que some 15.
help-claim = Um rival deixou uma carta que somava 15, e você pode pegar sem gastar nenhuma das suas. Digite as cartas da mesa que somam 15 com ela (5+3, ou 5c 3p), ou “passo”.
help-give = Um rival deixou uma carta que somava 15, e tem que levar a soma que você escolher. Digite o número dela.
help-mental = Jogue uma carta pelo número (2) ou pelo nome (7o, valete de copas). Depois digite as cartas da mesa que somam 15 com ela (5+3, ou 5c 3p). Também vale a soma inteira: 7+5+3.
help-chinchon = Primeiro compre do monte (1) ou pegue o descarte (2). Depois descarte uma carta pelo número (8) ou pelo nome (7o, valete de copas). Quando der para bater, o jogo avisa: digite “bater”.
help-help = esta explicação
help-rules = como se joga e como se contam os pontos
help-hint = as melhores jogadas, e por quê
help-undo = volta para a sua jogada anterior
help-score = o placar, rodada por rodada
help-quit = salva a partida para outra hora
help-redraw = Aperte Enter sem digitar nada para ver a mesa de novo.

## The command "hint"

hint-best = O melhor: { $move } ({ $chance }%)
hint-other = Ou então: { $move } ({ $chance }%)
hint-worse = Pior: { $move } ({ $chance }%)
hint-chance = A porcentagem é a chance de ganhar a partida.

## Saving

save-kept = Partida salva. Para continuar: { $program } resume
save-lost = Não foi possível salvar a partida.
save-failed = Aviso: dá para jogar, mas não para salvar a partida ({ os-error }: { $path }).
save-damaged = Há uma partida salva que não abre; ela fica como está. { $why }
save-none = não há nenhuma partida pela metade. Para começar uma: { $program }
save-none-played = ainda não há nenhuma partida salva. Para jogar: { $program }
save-moved = A partir de agora, a partida é salva em outro arquivo: { $path }

## The replay

replay-ask = Jogada { $number } de { $n } (Enter, “voltar”, “rodada”, “fim” ou um número)
replay-help = Enter avança uma jogada e “voltar” recua uma. “rodada” pula para a próxima rodada, “anterior” volta ao começo desta ou da que veio antes, e “rodada 2” vai para essa. “erro” pula para o próximo erro, “fim” para o final, e um número de 1 a { $n }, para essa jogada. Também: dica, pontos, regras, sair.
replay-slip = Atenção! A jogada { $number } foi um erro.
replay-no-slip = Daqui em diante não há mais erros.
replay-no-round = Nenhuma rodada terminou ainda, e a que está em andamento não é mostrada.
replay-hidden = A partida não terminou: a rodada em andamento não é mostrada.

## The review, and its puzzles

review-title = Revisão da partida
review-working = Revisando
review-summary =
    { $who }: { $n ->
        [1] { $n } decisão
       *[other] { $n } decisões
    }, { $slips ->
        [1] { $slips } erro claro
       *[other] { $slips } erros claros
    }.
review-method = Cada jogada é julgada só pelo que dava para ver na hora.
review-clean = Em nenhuma jogada havia outra claramente melhor.
review-slip = Rodada { $round }, jogada { $number } · { $who } · de { $best }% para { $played }%
review-played = A jogada foi: { $move } ({ $chance }%).
review-better = Era melhor: { $move } ({ $chance }%).
review-chance-after = Depois da rodada { $n }: { $chance }%.
# The chart has room for five letters.
review-axis = rod.
review-chances =
    { $who-is ->
        [you] Sua chance de ganhar, jogada por jogada:
       *[other] A chance de { $who } ganhar, jogada por jogada:
    }
review-highlight = A melhor jogada (rodada { $round }, jogada { $number }): { $move }.
puzzle-next = Enter para corrigir o erro { $number } de { $n } (“voltar” termina a revisão)
puzzle-task = Aqui a jogada foi: { $move }. Procure algo melhor, ou peça “dica” para ver a solução.
puzzle-right = Muito bem! É melhor { $move } ({ $chance }%).
puzzle-same = Essa é a mesma jogada de antes. Tente outra.
puzzle-wrong = Há algo melhor que isso. Tente de novo.
puzzle-score = Você achou { $found } de { $n }.

## The drills

drill-about-escoba = Digite as cartas da mesa que somam 15 com a sua: 5+3, ou 5c 3p. Acertar de primeira vale 2 pontos; na segunda vez ou com “dica”, 1. Também: passo, sair.
drill-about-chinchon = Digite as cartas que você combinaria para sobrar o mínimo de pontos: 1 4 6, ou 3o 4o 5o. Acertar de primeira vale 2 pontos; na segunda vez ou com “dica”, 1. Também: passo, sair.
drill-title = Pergunta { $number } de { $n } · nível { $level }
drill-card = Sua carta:
drill-ask-escoba = 15 = { $n } + …
drill-ask-chinchon = Quais cartas você combina?
drill-right = Muito bem! { $solution }. Você ganha { n-points }.
drill-answer = Uma solução: { $solution }.
drill-melds = { $melds }, e você fica com { form-loose-points }
drill-not-melded =
    { $n ->
        [1] { $cards } não entra em nenhuma sequência nem trinca.
       *[other] { $cards } não entram em nenhuma sequência nem trinca.
    }
drill-not-best = Assim você fica com { form-loose-points }, e dá para ficar com menos.
drill-clue-escoba =
    { $missing ->
        [1] Falta { $missing }. Dá para fazer com { n-cards }; repare no { $card }.
       *[other] Faltam { $missing }. Dá para fazer com { n-cards }; repare no { $card }.
    }
drill-clue-chinchon = Dá para combinar { n-cards }; repare no { $card }.
drill-score = Pontuação: { $n } de { $most }.
drill-perfect = Todas de primeira!

## Setting a match up

setup-play = Vamos jogar!
setup-rivals = Rivais
setup-players = Mesa
setup-count = { $n } jogadores
setup-teams = Times
setup-no-teams = Sem times: cada um por si
setup-in-teams = { $n } times de { $size }: em lugares alternados
setup-preset = Variante
setup-length = Duração
setup-mental = Somas
setup-sums = À vista: o jogo mostra os 15
setup-no-sums = De cabeça: você procura os 15
setup-pace = Ritmo

## The lengths of a match

length-round = Uma rodada: uns dois minutos
length-short = Curta, até { $n } pontos
length-whole = Inteira, até { $n } pontos
length-long = Longa, até { $n } pontos

## The paces

pace-slow = Devagar: com tempo para ler cada jogada
pace-usual = Ágil: uma pausa curta a cada jogada
pace-none = Sem pausas

## After a game

sequel-again = Outra partida
sequel-review = Revisar a partida: onde ela foi ganha ou perdida
sequel-menu = Voltar ao menu
sequel-quit = Sair

## The line under a question

keys-enter = ► Enter: { $does }
keys-enter-or-more = ► Enter: { $does } (↓ outra jogada)
keys-not-the-rank = { $does }. Para { the-card }, digite { $n }
keys-card = Escolha com ← → ou digite o número, e aperte Enter. Também: dica, ajuda.
keys-pile = Escolha com ← → ou digite 1 ou 2, e aperte Enter. Também: dica, ajuda.
keys-gather = Digite as cartas, ou escolha com ← → e a barra de espaço.
keys-list = Escolha com ↑ ↓ ou pelo número, e aperte Enter.
keys-list-or-back = Escolha com ↑ ↓ ou pelo número, e aperte Enter. Esc volta.
keys-replay = ← → jogadas · ↑ ↓ rodadas · “erro” vai ao próximo erro · ajuda

## The command "rules"

rules-title = Regras: { $game }
rules-presets = Variantes, para --rules NOME
rules-options = Opções em vigor, para --set CHAVE=VALOR
rules-option = { $setting }  ({ $choices })
rules-option-changed = { $setting }  ({ $choices }; o normal é { $default })

## --help

usage-label = uso:
usage-options = opções
usage-arguments = argumentos
usage-overview = A escopa e o chinchón. Sem nenhum comando, abre um menu.
usage-commands = comandos:
usage-more = Para ver as opções de um comando: { $program } COMANDO --help
usage-play = joga uma partida contra robôs ou outras pessoas
usage-watch = mostra uma partida entre robôs
usage-resume = continua uma partida salva
usage-replay = percorre uma partida salva, jogada por jogada
usage-review = procura as jogadas que custaram mais caro
usage-drill = treina somar 15 ou combinar cartas
usage-rules = explica as regras, as variantes e as opções
usage-hint = ordena as jogadas de uma situação
usage-arena = põe robôs frente a frente e conta quem ganha (em inglês)
usage-engine = responde a pedidos JSON, um por linha (em inglês)
usage-serve = serve a página do jogo, e responde a pedidos HTTP
usage-example = Exemplo: { $command }
usage-serving = Jogue em { $url }/ ou envie pedidos POST para { $url }/api (Ctrl-C encerra)
flags-rules = regras (veja a lista com “{ $program } rules JOGO”)
flags-display = tela
flags-position = situação
flags-escoba = situação, na escopa
flags-chinchon = situação, no chinchón
flags-search = busca
flag-help = mostra esta ajuda
flag-version = mostra a versão
flag-game = escoba (a escopa) ou chinchon
flag-rules = uma variante, ou um arquivo TOML com uma variante e opções
flag-set = muda uma opção, como target=21; pode ser repetido
flag-players = quantos jogam (padrão: 2)
flag-level = o nível dos robôs: { $levels } (padrão: { $default })
flag-skill = enfraquece esses robôs: com 0 jogam quase como easy; com 1, como o seu nível
flag-seed = um número ou texto que fixa as cartas dadas e as jogadas dos robôs
flag-rounds = a partida dura no máximo N rodadas; se der empate, joga-se outra
flag-seats = quem senta onde: nomes, “bot” ou níveis, como Ana,bot,Pedro,expert
flag-levels = o nível de cada lugar, em ordem
flag-mental = na escopa, é você quem procura os 15
flag-lang = o idioma (padrão: o do sistema)
flag-ascii = escreve só ASCII
flag-compact = cartas pequenas, em uma linha
flag-plain = só palavras, para um leitor de tela
flag-pace = a pausa a cada jogada de um robô (padrão: { $default })
flag-file = uma partida salva (padrão: a última)
flag-judge = o nível do robô que julga (padrão: { $default })
flag-seat = de quem, pelo nome ou pelo número (padrão: de cada pessoa)
flag-slips = quantos erros (padrão: todos; para um arquivo, { $default })
flag-drill = escoba, para somar 15 (o padrão), ou chinchon, para combinar
flag-questions = quantas perguntas (padrão: { $default })
flag-drill-seed = um número ou texto que fixa as perguntas
flag-hand = suas cartas: 7o 3c, ou “valete de copas, coringa”
flag-scores = os pontos da partida: os seus, e os dos outros na ordem do jogo
flag-round = o número da rodada, a partir de 1
flag-stock-size = quantas cartas há no monte
flag-table = as cartas da mesa
flag-piles = as cartas que você pegou; repita para cada rival
flag-escobas = as escopas desta rodada: as suas, e as dos outros
flag-missed = a carta que acabou de ser deixada e somava 15
flag-discards = as cartas do descarte, ou as últimas; a de cima vai no fim
flag-taken = com oito cartas, a que você acabou de pegar do descarte
flag-known = as cartas do descarte que o próximo jogador tem; repita para cada rival
flag-first-turn = é a sua primeira vez de jogar, e você não pode bater
flag-playouts = quantas simulações pode fazer
flag-time-ms = quanto tempo pode pensar
flag-search-seed = a semente da busca (padrão: 0)
flag-top = quantas jogadas lista, no máximo (padrão: { $default })
flag-host = o endereço em que escuta (padrão: 127.0.0.1, só este computador)
flag-port = a porta; com 0, qualquer uma livre (padrão: 8000)
flag-allow-origin = deixa as páginas desta origem, como https://example.com, chamarem o servidor; pode ser repetido; * libera todas
flag-workers = quantas buscas rodam ao mesmo tempo (padrão: uma por núcleo)
flag-queue = quantas outras podem esperar; depois responde 503 (padrão: 128)

## A flag or a file that will not do. Most of these follow its name and a colon.

bad-arguments = não entendi “{ $given }”. Para ver as opções: { $program } --help
bad-required = falta informar { $names }. Para ver como: { $program } --help
bad-no-value = falta o valor
bad-value = esse valor não serve
bad-range = “{ $given }” não serve: digite um número de { $low } a { $high }
bad-number = “{ $given }” não é um número inteiro; digite um para cada lado, como 12 7
bad-option-value = “{ $given }” não serve. Pode ser: { $allowed }
bad-option-values = “{ $given }” não serve. São { $n } valores, e cada um pode ser: { $allowed }
bad-setting = “{ $given }” não serve: digite CHAVE=VALOR, como players=3
bad-twice = “{ $given }” aparece duas vezes
bad-name-too-long = “{ $given }” é comprido demais: um nome tem até { $n } letras
bad-name-twice = “{ $given }” aparece duas vezes; cada pessoa precisa ter o seu nome
bad-seats = tem { $n } jogadores, e as regras são para { $players }
bad-seat = “{ $given }” não jogou: digite um número de 1 a { $n }, ou um destes nomes: { $names }
bad-mental = é para a escopa, que tem somas
bad-other-game = é para { $game }; { $own } tem { $flags }
bad-no-server = serve precisa do extra naipes-fast[server]; para instalar: { $command }
bad-origin = “{ $given }” não é uma origem: digite o protocolo e o servidor, sem caminho, como https://example.com, ou *
bad-address = não foi possível escutar em “{ $given }”, porta { $port }: { os-error }. Veja --port e --host
bad-stream = a entrada ou a saída falhou: { os-error }
bad-file = não foi possível ler: { os-error }
bad-folder = não foi possível ler a pasta das partidas salvas: { os-error }
bad-size = é grande demais: o limite é de { $n } KiB
bad-encoding = não é texto em UTF-8; salve como UTF-8
bad-nesting = tem colchetes ou chaves demais, uns dentro dos outros
bad-toml = a linha { $n }, “{ $given }”, não é TOML. Escreva cada opção uma vez só, como nome = 21, nome = true ou nome = "palavra"
bad-empty = está vazio: escreva uma linha como preset = "classic"
bad-section = um arquivo de regras não tem seções; tire o título “{ $given }”
bad-game = são regras de { $game }, e não de { $own }
bad-newer-save = esta versão do naipes-fast lê partidas até o formato { $n }: atualize o programa
bad-missing = falta este dado
bad-field-count = tem que ser um número a partir de 1, e não “{ $given }”
bad-field-flag = tem que ser true ou false, e não “{ $given }”
bad-field-seats = tem que ser uma lista de lugares, e não “{ $given }”
bad-field-text = tem que ser um texto ou null, e não “{ $given }”
bad-field-record = tem que ser o registro de uma partida, e não “{ $given }”
bad-field-skill = tem que ser um número de 0 a 1, e não “{ $given }”
bad-name-of-kind =
    { $kind ->
        [command] “{ $given }” não é um comando
        [game] “{ $given }” não é um jogo
        [level] “{ $given }” não é um nível
        [language] “{ $given }” não é um idioma
        [preset] “{ $given }” não é uma variante
        [option] “{ $given }” não é uma opção
       *[field] “{ $given }” não é um dado de uma partida salva
    }
bad-name = { bad-name-of-kind }. Pode ser: { $known }
bad-name-near = { bad-name-of-kind }: você quis dizer “{ $near }”? Pode ser: { $known }
# $reason is the system's own text, which is usually in English.
os-error =
    { $errno ->
        [ENOENT] não existe
        [EACCES] não há permissão
        [EISDIR] é uma pasta
        [ENOTDIR] não é uma pasta
        [ENOSPC] o disco está cheio
        [EROFS] o disco é só de leitura
        [EADDRINUSE] outro programa já está usando
       *[other] { $reason }
    }
