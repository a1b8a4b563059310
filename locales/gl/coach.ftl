### Reasons and reviews.

form-only =
    { $fewer ->
        [1] só{" "}
       *[0] {""}
    }
form-takes =
    { $how ->
        [1] obriga a levar
        [2] dálle ao rival
       *[0] leva
    }
form-rival =
    { $rival ->
        [1] o seguinte xogador
       *[0] o rival
    }

reason-only = É a única xogada posible
reason-better = Mellor que { $other }
reason-worse = Peor que { $other }
reason-level = Case igual que { $other }
reason-own = { $verdict }: { $facts }.
reason-other = A outra xogada { $facts }.
reason-both = { $first }; ademais, { $last }
reason-share = {" "}{ form-only }o { $n } % das veces
reason-versus = { $fact } (a outra, { $n })
reason-versus_percent = { $fact } (a outra, o { $n } %)

fact-rated = gaña a partida{ $share }
fact-escoba =
    { $how ->
        [1] fai escoba, que aquí prexudica
       *[0] fai escoba
    }
fact-misses = deixa pasar un 15 que un rival pode reclamar
fact-must_be_given = deixa pasar un 15, e o rival escollerá a baza que hai que levar
fact-takes =
    { $n ->
        [one] { form-takes } { the-cards }, que vale un punto
       *[other] { form-takes } { the-cards }, que valen { $n } puntos
    }
fact-takes_sevens =
    { $n ->
        [one] { form-takes } { form-only }un sete
       *[other] { form-takes } { form-only }{ $n } setes
    }
fact-takes_oros =
    { $n ->
        [one] { form-takes } { form-only }un ouro
       *[other] { form-takes } { form-only }{ $n } ouros
    }
fact-takes_cards = { form-takes } { form-only }{ n-cards }
fact-takes_most_figures =
    { $n ->
        [one] { form-takes } { form-only }unha figura
       *[other] { form-takes } { form-only }{ $n } figuras
    }
fact-secures_sevens = asegura o punto dos setes
fact-secures_oros = asegura o punto dos ouros
fact-secures_cards = asegura o punto das cartas
fact-secures_most_figures = asegura o punto das figuras
fact-exposes =
    { $n ->
        [one] deixa { the-card } { form-only }ao alcance dunha carta por saír
       *[other] deixa { the-card } { form-only }ao alcance de { $n } cartas por saír
    }
fact-exposes_sevens =
    { $n ->
        [one] deixa un sete { form-only }ao alcance dunha carta por saír
       *[other] deixa un sete { form-only }ao alcance de { $n } cartas por saír
    }
fact-exposes_oros =
    { $n ->
        [one] deixa un ouro { form-only }ao alcance dunha carta por saír
       *[other] deixa un ouro { form-only }ao alcance de { $n } cartas por saír
    }
fact-offers =
    { $n ->
        [one] deixa un 15 posible para { form-only }unha carta por saír
       *[other] deixa un 15 posible para { form-only }{ $n } cartas por saír
    }
fact-offers_none = non lles deixa ningún 15 ás cartas por saír
fact-sets_up = garda { the-card }, que suma 15 { form-with-cards } da mesa
fact-open =
    { $rank-is ->
        [feminine]
            { $n ->
                [one] deixa a mesa en { $m }, a tiro de escoba cunha { $rank } ({ form-only }queda { $n } por saír)
               *[other] deixa a mesa en { $m }, a tiro de escoba cunha { $rank } ({ form-only }quedan { $n } por saír)
            }
       *[masculine]
            { $n ->
                [one] deixa a mesa en { $m }, a tiro de escoba cun { $rank } ({ form-only }queda { $n } por saír)
               *[other] deixa a mesa en { $m }, a tiro de escoba cun { $rank } ({ form-only }quedan { $n } por saír)
            }
    }
fact-open_known = déixalle unha escoba ao rival, que ten { the-card }
fact-dead =
    { $rank-is ->
        [feminine] deixa a mesa en { $m }, e non queda ningunha { $rank } por saír para facer escoba
       *[masculine] deixa a mesa en { $m }, e non queda ningún { $rank } por saír para facer escoba
    }
fact-safe = deixa a mesa en { $m }, sen escoba posible
fact-next_escoba = leva a unha escoba propia na volta seguinte{ $share }
fact-wins_seven_of_oros = acaba co sete de ouros{ $share }
fact-wins_sevens = acaba co punto dos setes{ $share }
fact-wins_oros = acaba co punto dos ouros{ $share }
fact-wins_cards = acaba co punto das cartas{ $share }
fact-wins_setenta = acaba coa setenta{ $share }
fact-wins_most_figures = acaba co punto das figuras{ $share }
fact-ends_known =
    { $count ->
        [one] remata a man { $n } a { $m } se ninguén falla, pois ao rival só lle pode quedar { the-cards }
       *[other] remata a man { $n } a { $m } se ninguén falla, pois ao rival só lle poden quedar { the-cards }
    }
fact-ends = remata a man { $n } a { $m }
fact-chinchon = fai chinchón e gaña a partida
fact-closes = pecha con { n-points }
fact-closes_bonus = pecha restando { n-points }
fact-plays_on = non pecha, e un rival adiántase{ $share }
fact-allows_chinchon = completa o chinchón, que gaña a partida
fact-allows_close = permite pechar xa, con { n-points }
fact-allows_bonus = permite pechar xa, restando { n-points }
fact-chinchon_out = queda a unha carta do chinchón: { the-any }
fact-chinchon_draw = conserva cinco cartas dun chinchón ao que lle faltan { the-cards }, aínda por saír
fact-closing_outs =
    { $n ->
        [one] deixa { form-only }unha carta por saír coa que pechar na próxima quenda
       *[other] deixa { form-only }{ $n } cartas por saír coas que pechar na próxima quenda
    }
fact-closing_cards = permite pechar na próxima quenda { form-only }se sae { the-any }
fact-bonus_outs =
    { $n ->
        [one] deixa { form-only }unha carta por saír coa que ligar as sete
       *[other] deixa { form-only }{ $n } cartas por saír coas que ligar as sete
    }
fact-bonus_cards = permite ligar as sete { form-only }se sae { the-any }
fact-loose = deixa { n-points } sen ligar
fact-over_limit = deixa { n-points } sen ligar, abondo para pasar de { $m }
fact-breaks = rompe o ligado { form-with-cards }
fact-throws_wild = regala un comodín
fact-throws_live =
    { $fewer ->
        [1] bota unha carta que só ligaría se sae { the-any }
       *[0] bota unha carta que aínda ligaría se sae { the-any }
    }
fact-throws_dead =
    { $count ->
        [one] bota unha carta que agardaba { the-any }, que xa saíu
       *[other] bota unha carta que agardaba { the-any }, que xa saíron
    }
fact-throws_lone = bota unha carta que non casa con ningunha outra solta
fact-feeds = bota unha carta que liga { form-with-cards }, que { form-rival } colleu do descarte
fact-feeds_pair = bota unha carta que casa { form-with-card }, que { form-rival } colleu do descarte
fact-declined = bota un número que { form-rival } xa botou ou deixou pasar ({ the-card })
fact-is_taken = bota unha carta que { form-rival } aproveita{ $share }
fact-takes_meld = liga { the-card } { form-with-cards }
fact-takes_wild = consegue un comodín
fact-takes_pair = colle { the-card }, que ligaría se sae { the-any }
fact-lowers = baixa os puntos sen ligar de { $m } a { $n }
fact-lowers_none = non baixa os puntos sen ligar
fact-takes_lone = colle { the-card }, que non liga con nada
fact-draw_outs =
    { $n ->
        [one] pode traer unha carta que ligue: serve { $n } das { $m } por saír
       *[other] pode traer unha carta que ligue: serven { $n } das { $m } por saír
    }
fact-draw_closes =
    { $n ->
        [one] pode traer unha carta para pechar: serve { $n } das { $m } por saír
       *[other] pode traer unha carta para pechar: serven { $n } das { $m } por saír
    }
fact-closes_first = leva a pechar antes ca ninguén{ $share }
fact-knocks_out = deixa fóra un rival nesta man{ $share }
