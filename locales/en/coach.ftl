### The coach in English: hints, their reasons, and the review.
###
### A reason speaks to the player, in words that a ten-year-old knows. Two facts together should
### fit in 160 characters. Each fact starts in lower case and has no full stop, since it may come
### first or second.
###
### A fact may show $card, $cards (joined by "and"), $any (the same, joined by "or"), $ranks ("a 3
### or a sota"), and the numbers $n and $m. $case picks a form, by a selector or by an attribute
### of that name. In Escoba it is "wins", "suffers" in desescoba, or "gives" when the player
### chooses a rival's capture there.

## Putting a reason together. $first comes with a capital letter.

reason-alone = { $first }.
reason-near = { $first }. It is about as good as the best move.
# Two merits, or two faults. Here $second has a capital letter too.
reason-also = { $first }. { $second }.
reason-but = { $first }, but { $second }.
# $other is one of the messages below, and $second is what is wrong with that move.
reason-instead = { $first }. If { $other }, { $second }.

if-lay = you lay { the-card }
if-capture = you take { the-cards }
if-capture-with = you capture with { the-card }
if-claim = you claim { the-cards }
if-give = you give { the-cards }
if-pass = you pass
if-draw = you draw from the stock
if-take = you take the discard
if-discard = you discard { the-card }
if-close = you close with { the-card }

## One line for moves that come to the same thing. $any can stand in for a card that $move takes.

advice-or = { $move } ({ the-any } does as well)

## Phrases that several facts share

coach-a-rank =
    { $rank ->
        [ace] an { $rank }
       *[other] a { $rank }
    }
coach-left = ({ $n } left)
coach-hidden = { $n } of the { $m } cards you have not seen
coach-sevens =
    { $n ->
        [one] a seven
       *[other] { $n } sevens
    }
coach-oros =
    { $m ->
        [one] an oro
       *[other] { $m } oros
    }
coach-haul =
    { $n ->
        [0] { coach-oros }
       *[other]
            { $m ->
                [0] { coach-sevens }
               *[other] { coach-sevens } and { coach-oros }
            }
    }
coach-you-get =
    { $case ->
        [gives] you give the rival
        [suffers] you are stuck with
       *[wins] you win
    }
coach-point =
    { $case ->
        [seven_of_oros] the point for the seven of oros
        [sevens] the point for sevens
        [oros] the point for oros
        [setenta] the point for the setenta
        [most_figures] the point for figures
        [all_oros] the point for all the oros
        [all_sevens] the point for all the sevens
        [under_ten] the point for reaching ten cards
       *[cards] the point for cards
    }
coach-goal =
    { $case ->
        [chinchon] make a chinchón
        [win] win the match
        [bonus] meld all seven
        [close] close
       *[meld] meld
    }
coach-earning =
    { $case ->
        [chinchon] with a chinchón
        [win] and win the match
        [bonus] for { n-points } off
       *[costs] for { n-points }
    }
coach-rival =
    { $case ->
        [next] the next player
       *[rival] the rival
    }

## Facts of either game

fact-only = it is the only move
fact-near = that is about as good
fact-chance = you win { $n } matches in 100
fact-lower-chance = you win less often: { $n } times in 100, not { $m }

## The fault of the other move in few words, when it mirrors the merit just told

# After a count of cards or of points: "5 cards would let you close. If you ..., it is 2."
fact-then-number =
    { $n ->
        [0] there are none
       *[other] it is { $n }
    }
# After fact-waits.
fact-then-not =
    { $n ->
        [one] that card no longer helps
       *[other] those cards no longer help
    }
fact-then-left = you pass up that card
fact-then-forgone = you miss that chance
fact-then-overtaken = a rival may close before you

## Escoba: what the move takes. In a "fewer" fact, $m is what the other move takes.

fact-escoba = you make an escoba, worth a point
    .suffers = you make an escoba and are stuck with its point
    .gives = you give the rival an escoba and its point
fact-no-escoba = you miss an escoba
    .suffers = you avoid an escoba
    .gives = the rival is spared an escoba
fact-prize =
    { coach-you-get } { the-cards }, worth { $n ->
        [one] a point
       *[other] { $n } points
    }
fact-no-prize = you miss the chance to win { the-card } now
    .suffers = you avoid taking { the-card } now
    .gives = the rival is spared { the-card }
fact-secures = this capture makes { coach-point } yours
# After fact-secures.
fact-secures-too = so is { coach-point }
fact-haul = { coach-you-get } { coach-haul }
fact-cards = { coach-you-get } { n-cards }
fact-figures =
    { coach-you-get } { $n ->
        [one] a figure
       *[other] { $n } figures
    }
fact-fewer-sevens =
    { $n ->
        [0] { coach-you-get } no seven
       *[other] { coach-you-get } only { coach-sevens }, not { $m }
    }
fact-fewer-oros =
    { $n ->
        [0] { coach-you-get } no oro
        [one] { coach-you-get } only an oro, not { $m }
       *[other] { coach-you-get } only { $n } oros, not { $m }
    }
fact-fewer-figures =
    { $n ->
        [0] { coach-you-get } no figure
        [one] { coach-you-get } only a figure, not { $m }
       *[other] { coach-you-get } only { $n } figures, not { $m }
    }
fact-fewer-cards =
    { $n ->
        [0] { coach-you-get } no card
       *[other] { coach-you-get } only { n-cards }, not { $m }
    }
fact-setenta = you win better cards for the setenta
fact-less-setenta = you add less to your setenta
fact-lays-good = you let go of { the-card } for nothing
    .suffers = you get rid of a dangerous card, { the-card }
fact-keeps-good = you save { the-card } for a later capture
    .suffers = you keep a dangerous card, { the-card }
fact-lays-plain = you lay a card that is neither an oro nor a seven
fact-misses = you miss a 15, and a rival may claim it
fact-is-given = you pass up a 15, and the rival picks the cards you are stuck with
fact-passes = you pass up a free capture

## Escoba: the table that the move leaves. $n counts the unseen cards that the rival would need.

fact-too-high = the table adds up to { $n }, too much for the rival to make an escoba
fact-too-low = the table adds up to { $n }, too little for the rival to make an escoba
fact-sweepers-gone = an escoba needs { $ranks }, and the rival cannot have one
fact-sweeper-unlikely = the rival has played like someone without { $ranks } to make an escoba
fact-few-sweepers = the rival makes an escoba only with { $ranks } { coach-left }
fact-open = the rival makes an escoba with { $ranks } { coach-left }
    .suffers = the rival may have to make an escoba with { $ranks } { coach-left }
fact-exposes = the rival can take { the-card } with { $ranks } { coach-left }
    .suffers = the rival may have to take { the-card } with { $ranks } { coach-left }
fact-exposes-widely = { n-cards } would let the rival take { the-card }
    .suffers = { n-cards } would make the rival take { the-card }
fact-guards = the rival can take { the-card } only with { $ranks } { coach-left }
fact-guards-widely = fewer cards would let the rival take { the-card }: { $n }
fact-shields = the rival cannot take { the-card }
fact-offers-none = the rival cannot make 15 with any card
    .suffers = the rival is safe from making 15 with any card
fact-offers-few = the rival makes 15 only with { $ranks } { coach-left }
fact-offers-fewer = the rival makes 15 with fewer cards: { $n } of the { $m } you have not seen
fact-offers = the rival makes 15 with { $ranks } { coach-left }
    .suffers = the rival may have to make 15 with { $ranks } { coach-left }
fact-offers-widely = the rival makes 15 with { coach-hidden }
    .suffers = the rival may have to make 15 with { coach-hidden }
fact-sets-up = you keep { the-card }, which may take { the-cards } next
    .suffers = you may have to take { the-cards } next
fact-no-set-up = you keep no card that makes 15 with the table
fact-sets-up-several = you keep { the-card }, which makes 15 with { $n } cards on the table
    .suffers = you are left with { the-card }, which makes 15 with { $n } cards on the table
fact-next-escoba = you keep { the-card }, which may make an escoba on your next turn
    .suffers = { the-card } may force you into an escoba on your next turn
fact-no-next-escoba = you are less likely to make an escoba on your next turn

## Escoba: the last deal between two players, played without a mistake

fact-ends = with best play you end the round with { n-points } and the rival with { $m }
fact-point-won = { coach-point } will be yours
fact-point-lost = { coach-point } will be the rival's
fact-point-saved = you will tie with the rival on { coach-point }
fact-point-tied = you will only tie with the rival on { coach-point }
fact-will-sweep = you will make an escoba with { the-card } later
fact-will-not-sweep = you will no longer make an escoba with { the-card }
fact-rival-will-sweep = the rival will make an escoba with { the-card }
fact-rival-cannot-sweep = the rival will not get an escoba with { the-card }
fact-captures-last = you will capture last and take what is left
fact-rival-captures-last = the rival will capture last and take what is left

## Chinchón: drawing or taking. $card is the top discard.

fact-can-close = with { the-card } you can close now { coach-earning }
fact-leaves-close = you pass up { the-card }, which lets you close { coach-earning }
fact-takes-wild = you get a wild card, which stands for any other
fact-leaves-wild = you pass up a wild card
fact-melds = you meld { the-card } with { the-cards }
fact-extends = you add { the-card } to what you have melded
fact-leaves-meld = you pass up { the-card }, which melds with your cards
fact-pairs = { the-card } will meld if { the-any } comes { coach-left }
fact-pairs-widely = { the-card } gives you half a meld, which { n-cards } would complete
fact-leaves-pair = you pass up { the-card }, which leaves you one card from a meld
fact-only-pairs = { the-card } will meld only if { the-any } comes { coach-left }
fact-only-pairs-widely = { the-card } does not meld yet: it needs another card ({ $n } would do)
fact-conflicts = { the-card } melds only if you break what you have melded
fact-useless = { the-card } does not meld with your cards
fact-lowers = you go down from { $m } loose to { n-points }
fact-leaves-low = you pass up { the-card }, which saves you { n-points }
fact-may-draw = you may draw { the-any } and { coach-goal } { coach-left }
fact-may-draw-widely = you may draw one of the { $n } cards that let you { coach-goal }
fact-forgoes = you miss the chance to draw { the-any } and { coach-goal } { coach-left }
fact-forgoes-widely = you miss the chance to draw one of the { $n } cards that let you { coach-goal }
fact-draws-unseen = the rival does not see the card that you draw
fact-few-draws = you meld now only with { the-any } { coach-left }
fact-few-draws-widely =
    { $n ->
        [0] there is no card that lets you meld now
       *[other] there are only { n-cards } that let you meld now
    }

## Chinchón: discarding or closing

fact-closes = you close for { n-points }
    .bonus = you close with everything melded, for { n-points } off
    .chinchon = you close with a chinchón, which wins the match
    .win = you close and win the match
fact-plays-on = you miss the chance to close now { coach-earning }
fact-better-close = you miss the chance to close { coach-earning }
fact-may-be-beaten = a rival may end with fewer points than you
fact-waits = you can { coach-goal } if { the-any } comes { coach-left }
fact-waits-widely = there are { $n } cards left that let you { coach-goal }
fact-loses-outs = you can no longer { coach-goal } with { the-any } { coach-left }
fact-fewer-outs =
    { $n ->
        [0] you lose all { $m } cards that let you { coach-goal }
       *[other] fewer cards let you { coach-goal }: { $n }, not { $m }
    }
fact-chinchon-draw = for a chinchón you lack only { the-cards }
fact-loses-chinchon-draw = you break up a chinchón that lacks only two cards
fact-throws-wild = you give away a wild card
fact-breaks = you break a meld
fact-shortens = you throw a card that was melded
fact-throws-lone = you get rid of a card worth { n-points } that helps no meld
fact-throws-dead = you throw a card that was waiting for { the-any }, already seen
fact-sheds = you get rid of a loose card worth { n-points }
fact-less-loose = you keep fewer loose points: { $n }
fact-more-loose = you keep { n-points } loose, not { $m }
fact-over-limit = with { n-points } loose you may go over { $m }
fact-within-limit = you go down to { n-points } loose, so you cannot go over { $m }
fact-feeds = { coach-rival } took { the-cards } from the discards, and can meld it
fact-may-feed = { coach-rival } may want that card, having taken { the-card }
fact-declined = { coach-rival } let { the-card } go, so does not seem to want that number
fact-riskier = { coach-rival } is more likely to use that card

## The review. $luck and $skill are shares of the result, which add up to 100.

review-luck =
    The result was { $luck }% down to the cards (which { $luck-way ->
        [against] hurt
       *[for] helped
    }) and { $skill }% to the play (which { $skill-way ->
        [against] hurt
       *[for] helped
    }).
review-luck-alone =
    Slips played no part: the cards decided, and they { $luck-way ->
        [against] hurt
       *[for] helped
    }.
