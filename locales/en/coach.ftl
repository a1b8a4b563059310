### Reasons and reviews.

form-only =
    { $fewer ->
        [1] only{" "}
       *[0] {""}
    }
form-takes =
    { $how ->
        [1] is stuck with
        [2] gives the rival
       *[0] takes
    }
form-rival =
    { $rival ->
        [1] the next player
       *[0] the rival
    }
form-n-unseen =
    { $n ->
        [one] { $n } unseen card
       *[other] { $n } unseen cards
    }

reason-only = It is the only move
reason-better = Better than { $other }
reason-worse = Worse than { $other }
reason-level = About as good as { $other }
reason-own = { $verdict }: it { $facts }.
reason-other = The other move { $facts }.
reason-both = { $first }; it also { $last }
reason-share = {" "}{ form-only }{ $n }% of the time
reason-versus = { $fact } (the other, { $n })
reason-versus_percent = { $fact } (the other, { $n }%)

fact-rated = wins the match{ $share }
fact-escoba =
    { $how ->
        [1] makes an escoba, which hurts here
       *[0] makes an escoba
    }
fact-misses = passes up a 15 that a rival may claim
fact-must_be_given = passes up a 15, so the rival chooses the capture to be taken
fact-takes =
    { $n ->
        [one] { form-takes } { the-cards }, worth a point
       *[other] { form-takes } { the-cards }, worth { $n } points
    }
fact-takes_sevens =
    { $n ->
        [one] { form-takes } { form-only }{ $n } seven
       *[other] { form-takes } { form-only }{ $n } sevens
    }
fact-takes_oros =
    { $n ->
        [one] { form-takes } { form-only }{ $n } oro
       *[other] { form-takes } { form-only }{ $n } oros
    }
fact-takes_cards = { form-takes } { form-only }{ n-cards }
fact-takes_most_figures =
    { $n ->
        [one] { form-takes } { form-only }{ $n } figure
       *[other] { form-takes } { form-only }{ $n } figures
    }
fact-secures_sevens = secures the point for sevens
fact-secures_oros = secures the point for oros
fact-secures_cards = secures the point for cards
fact-secures_most_figures = secures the point for figures
fact-exposes = leaves { the-card } within reach of { form-only }{ form-n-unseen }
fact-exposes_sevens = leaves a seven within reach of { form-only }{ form-n-unseen }
fact-exposes_oros = leaves an oro within reach of { form-only }{ form-n-unseen }
fact-offers = leaves a 15 for { form-only }{ form-n-unseen }
fact-offers_none = leaves no 15 for any unseen card
fact-sets_up = keeps { the-card }, which makes 15 with { the-cards } on the table
fact-open = leaves the table at { $m }, an escoba for any { $rank } ({ form-only }{ $n } unseen)
fact-open_known = leaves an escoba to the rival, who holds { the-card }
fact-dead = leaves the table at { $m }, with no { $rank } unseen to make an escoba
fact-safe = leaves the table at { $m }, with no escoba possible
fact-next_escoba = leads to an escoba of its own on the next turn{ $share }
fact-wins_seven_of_oros = ends with the seven of oros{ $share }
fact-wins_sevens = ends with the point for sevens{ $share }
fact-wins_oros = ends with the point for oros{ $share }
fact-wins_cards = ends with the point for cards{ $share }
fact-wins_setenta = ends with the setenta{ $share }
fact-wins_most_figures = ends with the point for figures{ $share }
fact-ends_known = ends the round { $n } to { $m } with best play, as the rival can only hold { the-cards }
fact-ends = ends the round { $n } to { $m }
fact-chinchon = makes a chinchón and wins the match
fact-closes = closes for { n-points }
fact-closes_bonus = closes for { n-points } off
fact-plays_on = plays on, and a rival closes first{ $share }
fact-allows_chinchon = completes a chinchón, which wins the match
fact-allows_close = allows a close now, for { n-points }
fact-allows_bonus = allows a close now, for { n-points } off
fact-chinchon_out = stays one card from a chinchón: { the-any }
fact-chinchon_draw = keeps five cards of a chinchón that lacks { the-cards }, both unseen
fact-closing_outs = leaves { form-only }{ form-n-unseen } to close with next turn
fact-closing_cards = allows a close next turn { form-only }if { the-any } comes
fact-bonus_outs = leaves { form-only }{ form-n-unseen } to meld all seven with
fact-bonus_cards = allows all seven to meld { form-only }if { the-any } comes
fact-loose =
    { $n ->
        [one] leaves { $n } loose point
       *[other] leaves { $n } loose points
    }
fact-over_limit =
    { $n ->
        [one] leaves { $n } loose point, enough to go over { $m }
       *[other] leaves { $n } loose points, enough to go over { $m }
    }
fact-breaks = breaks the meld with { the-cards }
fact-throws_wild = gives away a wild card
fact-throws_live =
    { $fewer ->
        [1] throws a card that would only meld if { the-any } came
       *[0] throws a card that would still meld if { the-any } came
    }
fact-throws_dead = throws a card that was waiting for { the-any }, already seen
fact-throws_lone = throws a card that goes with no other loose card
fact-feeds = throws a card that melds with { the-cards }, which { form-rival } took from the discards
fact-feeds_pair = throws a card that goes with { the-card }, which { form-rival } took from the discards
fact-declined = throws a rank that { form-rival } has thrown or passed up ({ the-card })
fact-is_taken = throws a card that { form-rival } can use{ $share }
fact-takes_meld = melds { the-card } with { the-cards }
fact-takes_wild = gains a wild card
fact-takes_pair = takes { the-card }, which would meld if { the-any } came
fact-lowers = lowers the loose points from { $m } to { $n }
fact-lowers_none = lowers no loose points
fact-takes_lone = takes { the-card }, which melds with nothing
fact-draw_outs = may bring a card that melds: { $n } of the { $m } unseen would
fact-draw_closes = may bring a card to close with: { $n } of the { $m } unseen would
fact-closes_first = leads to closing first{ $share }
fact-knocks_out = puts a rival out this round{ $share }
