### Reasons and reviews.

form-only =
    { $fewer ->
        [1] solo{" "}
       *[0] {""}
    }
form-takes =
    { $how ->
        [1] carga con
        [2] da al rival
       *[0] se lleva
    }
form-rival =
    { $rival ->
        [1] el siguiente jugador
       *[0] el rival
    }

reason-only = Es la única jugada posible
reason-better = Mejor que { $other }
reason-worse = Peor que { $other }
reason-level = Casi igual que { $other }
reason-own = { $verdict }: { $facts }.
reason-other = La otra jugada { $facts }.
reason-both = { $first }; además, { $last }
reason-share = {" "}{ form-only }el { $n } % de las veces
reason-versus = { $fact } (la otra, { $n })
reason-versus_percent = { $fact } (la otra, el { $n } %)

fact-rated = gana la partida{ $share }
fact-escoba =
    { $how ->
        [1] hace escoba, que aquí perjudica
       *[0] hace escoba
    }
fact-misses = deja pasar un 15 que un rival puede reclamar
fact-must_be_given = deja pasar un 15, y el rival elegirá qué baza cargarle
fact-takes =
    { $n ->
        [one] { form-takes } { the-cards }, que vale un punto
       *[other] { form-takes } { the-cards }, que valen { $n } puntos
    }
fact-takes_sevens =
    { $n ->
        [one] { form-takes } { form-only }un siete
       *[other] { form-takes } { form-only }{ $n } sietes
    }
fact-takes_oros =
    { $n ->
        [one] { form-takes } { form-only }un oro
       *[other] { form-takes } { form-only }{ $n } oros
    }
fact-takes_cards = { form-takes } { form-only }{ n-cards }
fact-takes_most_figures =
    { $n ->
        [one] { form-takes } { form-only }una figura
       *[other] { form-takes } { form-only }{ $n } figuras
    }
fact-secures_sevens = asegura el punto de los sietes
fact-secures_oros = asegura el punto de los oros
fact-secures_cards = asegura el punto de las cartas
fact-secures_most_figures = asegura el punto de las figuras
fact-exposes =
    { $n ->
        [one] deja { the-card } al alcance de { form-only }una carta por salir
       *[other] deja { the-card } al alcance de { form-only }{ $n } cartas por salir
    }
fact-exposes_sevens =
    { $n ->
        [one] deja un siete al alcance de { form-only }una carta por salir
       *[other] deja un siete al alcance de { form-only }{ $n } cartas por salir
    }
fact-exposes_oros =
    { $n ->
        [one] deja un oro al alcance de { form-only }una carta por salir
       *[other] deja un oro al alcance de { form-only }{ $n } cartas por salir
    }
fact-offers =
    { $n ->
        [one] deja un 15 posible para { form-only }una carta por salir
       *[other] deja un 15 posible para { form-only }{ $n } cartas por salir
    }
fact-offers_none = no deja ningún 15 a las cartas por salir
fact-sets_up = guarda { the-card }, que suma 15 con { the-cards } de la mesa
fact-open =
    { $rank-is ->
        [feminine]
            { $n ->
                [one] deja la mesa en { $m }, a tiro de escoba con una { $rank } ({ form-only }queda { $n } por salir)
               *[other] deja la mesa en { $m }, a tiro de escoba con una { $rank } ({ form-only }quedan { $n } por salir)
            }
       *[masculine]
            { $n ->
                [one] deja la mesa en { $m }, a tiro de escoba con un { $rank } ({ form-only }queda { $n } por salir)
               *[other] deja la mesa en { $m }, a tiro de escoba con un { $rank } ({ form-only }quedan { $n } por salir)
            }
    }
fact-open_known = deja una escoba al rival, que tiene { the-card }
fact-dead =
    { $rank-is ->
        [feminine] deja la mesa en { $m }, y no queda ninguna { $rank } por salir para hacer escoba
       *[masculine] deja la mesa en { $m }, y no queda ningún { $rank } por salir para hacer escoba
    }
fact-safe = deja la mesa en { $m }, sin escoba posible
fact-next_escoba = lleva a una escoba propia en la vuelta siguiente{ $share }
fact-wins_seven_of_oros = acaba con el siete de oros{ $share }
fact-wins_sevens = acaba con el punto de los sietes{ $share }
fact-wins_oros = acaba con el punto de los oros{ $share }
fact-wins_cards = acaba con el punto de las cartas{ $share }
fact-wins_setenta = acaba con la setenta{ $share }
fact-wins_most_figures = acaba con el punto de las figuras{ $share }
fact-ends_known =
    { $count ->
        [one] termina la mano { $n } a { $m } si nadie falla, pues al rival solo le puede quedar { the-cards }
       *[other] termina la mano { $n } a { $m } si nadie falla, pues al rival solo le pueden quedar { the-cards }
    }
fact-ends = termina la mano { $n } a { $m }
fact-chinchon = hace chinchón y gana la partida
fact-closes = cierra con { n-points }
fact-closes_bonus = cierra restando { n-points }
fact-plays_on = no cierra, y un rival se adelanta{ $share }
fact-allows_chinchon = completa el chinchón, que gana la partida
fact-allows_close = permite cerrar ya, con { n-points }
fact-allows_bonus = permite cerrar ya, restando { n-points }
fact-chinchon_out = queda a una carta del chinchón: { the-any }
fact-chinchon_draw = conserva cinco cartas de un chinchón al que le faltan { the-cards }, aún por salir
fact-closing_outs =
    { $n ->
        [one] deja { form-only }una carta por salir con la que cerrar en el próximo turno
       *[other] deja { form-only }{ $n } cartas por salir con las que cerrar en el próximo turno
    }
fact-closing_cards = permite cerrar en el próximo turno { form-only }si sale { the-any }
fact-bonus_outs =
    { $n ->
        [one] deja { form-only }una carta por salir con la que ligar las siete
       *[other] deja { form-only }{ $n } cartas por salir con las que ligar las siete
    }
fact-bonus_cards = permite ligar las siete { form-only }si sale { the-any }
fact-loose = deja { n-points } sin ligar
fact-over_limit = deja { n-points } sin ligar, bastantes para pasarse de { $m }
fact-breaks = rompe lo ligado con { the-cards }
fact-throws_wild = regala un comodín
fact-throws_live =
    { $fewer ->
        [1] tira una carta que solo ligaría si sale { the-any }
       *[0] tira una carta que aún ligaría si sale { the-any }
    }
fact-throws_dead =
    { $count ->
        [one] tira una carta que esperaba { the-any }, que ya ha salido
       *[other] tira una carta que esperaba { the-any }, que ya han salido
    }
fact-throws_lone = tira una carta que no casa con ninguna otra suelta
fact-feeds = tira una carta que liga con { the-cards }, que { form-rival } tomó del descarte
fact-feeds_pair = tira una carta que casa con { the-card }, que { form-rival } tomó del descarte
fact-declined = tira un número que { form-rival } ya ha tirado o dejado pasar ({ the-card })
fact-is_taken = tira una carta que { form-rival } aprovecha{ $share }
fact-takes_meld = liga { the-card } con { the-cards }
fact-takes_wild = consigue un comodín
fact-takes_pair = toma { the-card }, que ligaría si sale { the-any }
fact-lowers = baja los puntos sin ligar de { $m } a { $n }
fact-lowers_none = no baja los puntos sin ligar
fact-takes_lone = toma { the-card }, que no liga con nada
fact-draw_outs =
    { $n ->
        [one] puede traer una carta que ligue: sirve { $n } de las { $m } por salir
       *[other] puede traer una carta que ligue: sirven { $n } de las { $m } por salir
    }
fact-draw_closes =
    { $n ->
        [one] puede traer una carta para cerrar: sirve { $n } de las { $m } por salir
       *[other] puede traer una carta para cerrar: sirven { $n } de las { $m } por salir
    }
fact-closes_first = lleva a cerrar antes que nadie{ $share }
fact-knocks_out = deja fuera a un rival en esta mano{ $share }
