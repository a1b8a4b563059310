### The page's own words, in Brazilian Portuguese. Cards, moves and rules are worded in game.ftl.

## Starting

# The codes of other languages whose readers should get this one, with its own code first.
page-also-for = pt
page-too-old = Este navegador é antigo demais para o jogo. É preciso ter o Safari 16.4, o Chrome 108 ou o Firefox 121, ou um mais novo, com JavaScript e WebAssembly ativados.
page-not-loaded = Não foi possível carregar o jogo. Confira a conexão e carregue a página de novo.
page-unreachable = O servidor não responde.
page-bad-link = Este link não funciona. { $why }
page-bad-save = Não foi possível abrir a partida que você tinha salvado. { $why }
page-retry = Tentar de novo
page-ok = OK
page-done = Voltar

## The menu

page-game = Jogo
page-length = Duração
page-rounds =
    { $n ->
        [1] Uma rodada
       *[other] { $n } rodadas
    }
page-to = Até { $n } pontos
page-level = Nível
page-tally = Vitórias: { $won }. Derrotas: { $lost }.
page-mental = Contas de cabeça: você procura os 15
page-language = Idioma
page-pace = Ritmo
page-pace-slow = Lento
page-pace-normal = Normal
page-pace-fast = Rápido
page-learn = Aprender a jogar
page-deal = Dar as cartas

## Who plays

page-section-seating = Jogadores
page-how-many = Quantos
page-in-teams = { $n }, em { $teams } times
page-seat = Lugar { $n }
page-team-seat = Lugar { $n }, time { $team }
page-person = Uma pessoa
page-bot = O computador
page-name = Nome
page-you = Você
page-player = Jogador { $n }

## The rules, and the link

page-section-house-rules = Regras
page-preset = Começar por
page-house-rules = As da sua casa
page-reset = Desfazer minhas mudanças
# The three entries of Chinchón's option seven_run.
page-seven-run-0 = Sem coringa
page-seven-run-1 = Com um
page-seven-run-2 = Com dois
page-section-sharing = Jogar com as mesmas cartas
page-seed = Código das cartas
page-about-seed = Com o mesmo código saem as mesmas cartas. O link leva o código, as regras e o nível.
page-link = Link
page-copy = Copiar o link
page-copied = Link copiado

## Saved games

page-carry-on = Continuar jogando
page-more-unfinished =
    { $n ->
        [1] Há mais uma em “Minhas partidas”.
       *[other] Há mais { $n } em “Minhas partidas”.
    }
page-my-games = Minhas partidas
page-won-lost = Vitórias – derrotas
page-finished = Terminada
page-show-more = Ver mais
page-export = Baixar
page-open-file = Abrir um arquivo
page-bad-file = Não foi possível abrir { $file }. { $why }
page-damaged-file = A partida salva está com defeito em “{ $field }”.
page-newer-file = Ela foi salva por uma versão mais nova do programa.
page-large-file = É grande demais para ser uma partida.
page-delete = Apagar
page-ask-delete = Apagar esta partida para sempre?
page-keep = Manter
page-unreadable =
    { $n ->
        [1] Há uma partida salva que não dá para ler. Ela não foi apagada.
       *[other] Há { $n } partidas salvas que não dá para ler. Elas não foram apagadas.
    }
page-unsaved = Sem salvar: o navegador não tem espaço ou não permite.
page-played-elsewhere = Essa partida mudou em outra aba.

## The board

page-menu = Menu
page-rules = Regras
page-scores = Pontos
page-undo = Desfazer
page-hint = Dica
page-hint-reason = { $reason } ({ $chance }% de ganhar)
page-sort = Ordenar
page-round = Rodada { $n }
page-round-of = Rodada { $n } de { $last }
page-round-to = Rodada { $n }, até { $goal }
page-tie-break = Rodada { $n }: desempate
page-lowest = ganha quem soma menos
page-hand = Suas cartas
page-table = Mesa
page-stock = Monte
page-discards = Descarte
page-held = Cartas na mão
page-pile = Cartas ganhas
page-taken = Pegou do descarte
page-loose = Soltas
page-half-made = falta uma
page-face-down = Carta virada para baixo
# A screen reader says this after a sota, caballo or rey of Escoba.
page-worth = vale { $n }
# These two are printed on a card, and have room for six letters.
page-fresh = nova
page-can-close = bate
page-out = fora
page-waiting = { $who } está jogando…
page-hand-over = É a vez de { $who }
page-show-hand = Ver minhas cartas
page-thinking = Pensando…
# A sum of cards follows.
page-missed = Havia um 15:
page-cheer-escoba = Escopa!
page-cheer-closed = Bati!
page-cheer-chinchon = Chinchón!

## What to do next

page-prompt-play = Toque em uma carta ou arraste para a mesa.
page-prompt-again = Toque nela de novo para jogar.
page-prompt-capture = Toque nas cartas que quer pegar.
page-prompt-mental = Toque nas cartas que somam 15 com ela.
page-prompt-claim = Quer pegar essas cartas?
page-prompt-give = Escolha as cartas que o rival leva.
page-prompt-draw = Toque no monte ou no descarte.
page-prompt-discard = Arraste uma carta para o descarte ou toque nela duas vezes.
page-prompt-close = Quer bater?
# These three follow the sum of the cards that are picked so far.
page-prompt-own-card = Falta uma carta sua.
page-prompt-more = Continue até 15.
page-prompt-no-sum = Assim não dá 15. Toque em uma para soltar.

## The buttons for moves. Cards may follow.

page-move-lay = Deixar
page-move-capture = Pegar
page-move-claim = Pegar
page-move-give = Dar
page-move-pass = Passar
page-move-draw = Comprar
page-move-take = Pegar
page-move-discard = Descartar
page-move-close = Bater

## The count

page-this-round = Esta rodada
page-total = Total
page-laid-off = encaixadas
page-score-sheet = Rodada por rodada
page-round-column = Rodada
page-next = Continuar
page-again = Outra partida

## The review

page-review = Revisão
page-chance = Chance de ganhar
page-clean = Não houve nenhum erro claro.
page-partial = As últimas jogadas só foram vistas por alto.
page-step = Jogada { $n } de { $last }, rodada { $round }
page-move-number = Jogada
page-move-back = Jogada anterior
page-move-on = Próxima jogada
# A move follows each of these three.
page-played = Você escolheu
page-better = Era melhor
page-highlight = Sua melhor jogada
page-puzzles =
    { $n ->
        [1] Corrigir meu erro
       *[other] Corrigir { $n } erros
    }
# $move is a phrase such as "lay the 7 of oros".
page-puzzle = { $n } de { $last }. Aqui você escolheu { $move }. Procure uma jogada melhor.
page-puzzle-wrong = Há uma melhor. Tente de novo.
page-puzzle-right = Isso mesmo!
page-puzzle-solve = Ver a solução
page-puzzle-solution = A solução
page-puzzle-next = Próximo

## The lesson. Keep it short: all of it must be read and played in two minutes.

page-lesson-skip = Já sei jogar
page-lesson-play = Jogar uma partida
page-tip-fifteen = Some 15 com uma carta sua e outras da mesa para ficar com elas. Toque nas que brilham.
page-tip-figures = O valete vale 8, o cavalo 9 e o rei 10.
page-tip-lay = Se nada soma 15, deixe uma carta na mesa.
page-tip-escoba = Limpar a mesa é fazer escopa: um ponto!
page-tip-seven-of-oros = O 7 de ouros, o sete belo, vale um ponto.
page-tip-most = No fim, há um ponto por ter mais cartas, outro por mais ouros e outro por mais setes.
page-tip-leftovers = Últimas cartas. O que sobrar vai para quem fizer o último 15.
page-lesson-end-escoba = Ganha quem faz mais pontos. Você já sabe jogar!
page-tip-melds = Combine suas cartas: três ou mais do mesmo número, ou seguidas do mesmo naipe. Comece comprando do monte.
page-tip-discard = Agora descarte a que serve menos. As sublinhadas vão juntas: fique com elas.
page-tip-take = Se o descarte servir, pegue em vez de comprar.
page-tip-loose = As cartas soltas somam pontos, e pontos são ruins. Descarte as altas.
page-tip-close = Com tudo combinado, ou só uma solta menor que 5, você pode bater. Bata!
page-lesson-end-chinchon = Cada um soma suas cartas soltas, e ganha quem tem menos. Você já sabe jogar!
