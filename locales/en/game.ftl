### The games in English: cards, moves, events, refusals and rules.
### docs/words.md explains the values that a message is given.

## The language

language-name = English
decimal-mark = .

## Grammar that the other messages refer to

# $rank is the number printed on the card, or "joker".
card-gender = masculine
the-card = the { $card }
The-card = The { $card }
# In a list of cards, all but the first come with their articles.
the-cards = the { $cards }
the-any = the { $any }
n-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
n-cards =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Names

card-name = { $rank } of { $suit }
card-joker = joker
player-number = Player { $n }
suit-o = oros
suit-c = copas
suit-e = espadas
suit-b = bastos

rank-1 = ace
rank-10 = sota
rank-11 = caballo
rank-12 = rey

game-escoba = Escoba
game-desescoba = Desescoba
game-chinchon = Chinchón

meld-run = run
meld-set = set

bot-1 = Fox
bot-2 = Owl
bot-3 = Lynx
bot-4 = Wolf
bot-5 = Hedgehog
bot-6 = Otter
bot-7 = Badger
bot-8 = Hare

level-random = random
level-easy = easy
level-greedy = greedy
level-normal = normal
level-hard = hard
level-expert = expert

category-escobas = Escobas
category-seven_of_oros = 7 of oros
category-point_oros = Scoring oros
category-sevens = Most sevens
category-oros = Most oros
category-cards = Most cards
category-setenta = Setenta
category-most_figures = Most figures
category-all_oros = All the oros
category-all_sevens = All the sevens
category-under_ten = Nobody else has 10 cards

## Moves, as something to do

move-lay = lay { the-card }
move-capture = take { the-cards } with { the-card }
move-claim = claim { the-cards }
move-give = give { the-cards }
move-pass = pass
move-draw = draw from the stock
move-take = take the discard
move-discard = discard { the-card }
move-close = close, throwing { the-card }

## What a close earns. It follows the verb "close".

closing-wins = and win the match
closing-costs = for { n-points }
closing-bonus = for { n-points } off

## Events

event-round_started =
    { $who-is ->
        [you] Round { $n }. You deal.
       *[other] Round { $n }. { $who } deals.
    }
event-dealt = Everyone is dealt { n-cards }.
event-dealt_last = The last deal: { n-cards } each.
event-laid =
    { $who-is ->
        [you] You lay { the-card } on the table.
       *[other] { $who } lays { the-card } on the table.
    }
event-missed =
    { $who-is ->
        [you] You lay { the-card } on the table, though it made 15.
       *[other] { $who } lays { the-card } on the table, though it made 15.
    }
event-play =
    { $who-is ->
        [you] You take { the-cards } with { the-card } ({ $sum } = 15).
       *[other] { $who } takes { the-cards } with { the-card } ({ $sum } = 15).
    }
event-claim =
    { $who-is ->
        [you] You claim the missed capture: { the-cards } ({ $sum } = 15).
       *[other] { $who } claims the missed capture: { the-cards } ({ $sum } = 15).
    }
event-give =
    { $who-is ->
        [you] You must take { the-cards } ({ $sum } = 15).
       *[other] { $who } must take { the-cards } ({ $sum } = 15).
    }
event-opening =
    { $who-is ->
        [you] On the deal, you take { the-cards }.
       *[other] On the deal, { $who } takes { the-cards }.
    }
event-leftovers =
    { $who-is ->
        [you] You captured last, and take what is left: { the-cards }.
       *[other] { $who } captured last, and takes what is left: { the-cards }.
    }
event-escobas =
    { $n ->
        [one] ¡Escoba!
       *[other] ¡{ $n } escobas!
    }
event-passed =
    { $who-is ->
        [you] You pass.
       *[other] { $who } passes.
    }
event-drew =
    { $who-is ->
        [you] You draw from the stock
       *[other] { $who } draws from the stock
    }
event-took =
    { $who-is ->
        [you] You take { the-card }
       *[other] { $who } takes { the-card }
    }
event-discarded =
    { $who-is ->
        [you] You discard { the-card }.
       *[other] { $who } discards { the-card }.
    }
event-closed =
    { $who-is ->
        [you] You close, throwing { the-card }!
       *[other] { $who } closes, throwing { the-card }!
    }
event-then_discarded =
    { $who-is ->
        [you] { $start } and discard { the-card }.
       *[other] { $start } and discards { the-card }.
    }
event-then_closed =
    { $who-is ->
        [you] { $start }, throw { the-card } and close!
       *[other] { $start }, throws { the-card } and closes!
    }
event-reshuffled = The stock has run out: the discards are shuffled ({ n-cards }).
event-stock = The stock has run out for the last time: the round ends with no close.
event-turns = { $n } turns have gone by: the round ends with no close.
event-chinchon =
    { $who-is ->
        [you] ¡Chinchón! You have a run of seven cards.
       *[other] ¡Chinchón! { $who } has a run of seven cards.
    }
event-all_melded =
    { $who-is ->
        [you] You have melded all seven cards, which wins!
       *[other] { $who } has melded all seven cards, which wins!
    }
event-bonus =
    { $who-is ->
        [you] You melded all seven cards: { n-points } off.
       *[other] { $who } melded all seven cards: { n-points } off.
    }
event-reentered =
    { $who-is ->
        [you] You go over the limit, and come back with { n-points }.
       *[other] { $who } goes over the limit, and comes back with { n-points }.
    }
event-went_out =
    { $who-is ->
        [you] You go over the limit, with { n-points }, and are out.
       *[other] { $who } goes over the limit, with { n-points }, and is out.
    }
event-side_points =
    { $who-is ->
        [you] you { $points } (total { $n })
        [your-team] your team { $points } (total { $n })
       *[other] { $who } { $points } (total { $n })
    }
event-points = Points for the round: { $sides }.
event-match_ended =
    { $who-is ->
        [you] You win the match!
        [your-team] Your team wins the match!
        [team] { $who } win the match!
       *[other] { $who } wins the match!
    }

## Why a move or some rules were refused, by the error's code and then its case

refusal-not_in_hand = You don't have { the-card }.
refusal-not_on_table = { The-card } is not on the table.
refusal-not_fifteen = { $sum } is { $n }, not 15.
refusal-not_fifteen-figures = { $sum } is { $n }, not 15. The sota adds 8, the caballo 9 and the rey 10.
refusal-must_capture = { The-card } makes 15, and under these rules it must capture.
refusal-wrong_phase-play = There is no missed 15 to claim: play one of your cards.
refusal-wrong_phase-claim = { The-card } made 15: first claim that capture, or pass.
refusal-wrong_phase-give = { The-card } made 15: first choose the capture that its player must take.
refusal-wrong_phase-draw = First draw from the stock, or take the discard.
refusal-wrong_phase-discard = You have eight cards already: now discard one.
refusal-just_taken = You have just taken { the-card }: under these rules you must throw another card.
refusal-wild_card = { The-card } can't be thrown: under these rules wild cards stay in the hand.
refusal-over_limit = You can't close: those points would take you over { $n }.
refusal-cannot_close =
    { $n ->
        [one]
            { $m ->
                [one] You can't close like that: only one card may stay loose, worth { $m } point at most.
               *[other] You can't close like that: only one card may stay loose, worth { $m } points at most.
            }
       *[other]
            { $m ->
                [one] You can't close like that: only { $n } cards may stay loose, worth { $m } point at most in all.
               *[other] You can't close like that: only { $n } cards may stay loose, worth { $m } points at most in all.
            }
    }
refusal-cannot_close-all = You can't close like that: all seven cards must be melded.
refusal-card_not_in_deck = Under these rules { the-card } is not in the deck.
refusal-duplicate_card = { The-card } is there more often than the deck has it.
refusal-incomplete_deck = The deck lacks { the-card }.
refusal-conflicting_options-teams-players = Two teams need four or six players, and three teams need six.
refusal-conflicting_options-desescoba-missed_capture = In desescoba a 15 cannot stay on the table: nobody would ever take anything.
refusal-conflicting_options-packs-players = One pack serves five players at most.
refusal-conflicting_options-jokers-packs = A pack has two jokers: for more, you need two packs.
refusal-conflicting_options-figure_points-deck = Figures cost 8, 9 and 10 only with 40 cards, where there are no eights or nines.

## Errors that come with no details, by code. $field is empty, or a colon and a field's name.

error-not_in_hand = You don't have that card.
error-not_on_table = That card is not on the table.
error-not_fifteen = Those cards do not make 15.
error-must_capture = That card makes 15, and under these rules it must capture.
error-wrong_phase = It is not the time for that move.
error-just_taken = Under these rules the card just taken can't be thrown.
error-wild_card = Under these rules a wild card can't be thrown.
error-first_turn = Nobody may close on their first turn.
error-over_limit = You can't close: those points would take you over the limit.
error-cannot_close = You can't close with those cards.
error-too_many_wilds = You can't close like that: you may keep only one wild card.
error-match_over = The match is over.
error-not_your_turn = It is not your turn.
error-nothing_to_undo = There is no move to undo.
error-unreadable_move = I don't understand that move.
error-illegal_move = The saved match has an impossible move.
error-unknown_card = I don't know that card. Write it like '7o' or 'sota of copas'.
error-card_not_in_deck = Under these rules that card is not in the deck.
error-duplicate_card = A card is there twice.
error-incomplete_deck = The deck lacks some cards.
error-impossible_position = No match could reach that position.
error-unknown_game = I don't know that game: there are Escoba and Chinchón.
error-unknown_level = I don't know that level.
error-unknown_preset = I don't know that variant.
error-unknown_option = I don't know that option of the rules.
error-unknown_language = That language is not known.
error-unknown_operation = I don't know that operation.
error-duplicate_option = An option is there twice.
error-conflicting_options = Those options can't go together.
error-wrong_game = That belongs to the other game.
error-invalid_json = The text is not valid JSON, or is cut short.
error-missing_field = A field is missing{ $field }.
error-unknown_field = A field is not known{ $field }.
error-duplicate_field = A field is there twice{ $field }.
error-conflicting_fields = Some fields can't go together{ $field }.
error-wrong_type = A value has the wrong type{ $field }.
error-invalid_value = That value will not do{ $field }.
error-too_large = That is too large{ $field }.
error-newer_format = The match was saved by a newer version of the program.
error-record_mismatch = The saved match is damaged: its points do not follow from its moves.
error-busy = The server is busy. Try again in a moment.
error-internal_error = The program has failed; it is not your fault.
error-other = That could not be done: { $message }

## Presets: a title, and a line about each

escoba-preset-classic = Classic
escoba-preset-setenta = With setenta
escoba-preset-completa = Complete
escoba-preset-desescoba = Desescoba
escoba-preset-argentina = Argentine
escoba-preset-fournier = Fournier

escoba-about-classic = To 15 points: escobas, the 7 of oros, sevens, oros and cards.
escoba-about-setenta = The classic game, with one more point for the setenta.
escoba-about-completa = Setenta, figures, and bonuses for all the oros or sevens.
escoba-about-desescoba = The reverse: the fewest points win.
escoba-about-argentina = Setenta in place of sevens, and a 15 must be taken.
escoba-about-fournier = To 21 points, with bonuses for all the oros or sevens.

chinchon-preset-classic = Classic
chinchon-preset-comodines = With jokers
chinchon-preset-as-de-oros = Ace of oros
chinchon-preset-argentina = Argentine
chinchon-preset-fournier = Fournier
chinchon-preset-conga = Conga

chinchon-about-classic = 40 cards, none wild; close with 4 points or less.
chinchon-about-comodines = 48 cards and two jokers.
chinchon-about-as-de-oros = The ace of oros is wild.
chinchon-about-argentina = 48 cards and two jokers; close with 5 points or less.
chinchon-about-fournier = Figures cost 8, 9 and 10, and a chinchón only takes 10 off.
chinchon-about-conga = 48 cards and two jokers, which cost 50 points if loose.

## Options: a line about each, a short title, and a title for each value that is no number

option-is-true = Yes
option-is-false = No

escoba-option-players = How many play. With five, the 2 of bastos is left out.
    .title = Players
escoba-option-teams = 2 teams (four or six players) or 3 (six), seated in turn.
    .title = Teams
    .is-none = No teams
escoba-option-target = The points that end the match.
    .title = Points to finish
escoba-option-win_by = The lead that the winner needs.
    .title = Lead needed to win
escoba-option-missed_capture = When a card that made 15 is laid: a rival may take it, it is not legal, or it stays.
    .title = When a 15 is missed
    .is-claim = A rival may claim it
    .is-forbidden = It must be taken
    .is-allowed = It stays on the table
escoba-option-desescoba = The fewest points win, and the next rival chooses the capture that was missed.
    .title = Desescoba: the fewest points win
escoba-option-opening_escobas = How many escobas the first four table cards can give the dealer.
    .title = Escobas on the deal
escoba-option-opening_thirty = A total of 30 is two escobas only if it makes two fifteens, or always.
    .title = When the table is dealt 30
    .is-split = Two escobas if it is two fifteens
    .is-any = Always two escobas
escoba-option-point_oros = The oros that are each worth a point.
    .title = Oros that score
    .is-7 = The seven
    .is-7-12 = The seven and the rey
    .is-1-7-12 = The ace, the seven and the rey
    .is-1-7-10-12 = The ace, the seven, the sota and the rey
escoba-option-sevens = A point for most sevens; with ties going to sixes, and on to other ranks; or none.
    .title = The point for sevens
    .is-most = For whoever has most
    .is-sixes = Sixes break a tie
    .is-cascade = Sixes, aces, fives… break a tie
    .is-off = Not counted
escoba-option-ties = Who scores a tie: nobody or everyone tied.
    .title = Who scores a tie
    .is-nobody = Nobody
    .is-each = Everyone tied
escoba-option-setenta = A point for the setenta: the sum of every card or of the best of each suit.
    .title = Setenta
    .is-off = Not counted
    .is-pile = With every card
    .is-suits = With the best of each suit
escoba-option-setenta_scale = What cards count in the setenta: the ace 5.5, the ace 1, or the scale of primiera.
    .title = Values in the setenta
    .is-ace-high = The ace counts 5.5
    .is-ace-low = The ace counts 1
    .is-primiera = A seven counts 21, a six 18…
escoba-option-setenta_needs_seven = A side with no seven is out of the setenta.
    .title = The setenta needs a seven
escoba-option-most_figures = A point for most sotas, caballos and reyes.
    .title = A point for most figures
escoba-option-all_oros = A point for all ten oros.
    .title = A point for all the oros
escoba-option-all_sevens = A point for all four sevens.
    .title = A point for all the sevens
escoba-option-under_ten = A point for the only side with ten cards or more.
    .title = A point if nobody else has ten cards
escoba-option-rounds = How many rounds the match lasts at most; a tie plays another.
    .title = Rounds
    .is-none = A whole match

chinchon-option-players = How many play.
    .title = Players
chinchon-option-deck = The cards in a pack: 48 has eights and nines.
    .title = Cards in a pack
chinchon-option-packs = How many packs; one serves up to five. Left unsaid, one up to four players, else two.
    .title = Packs
    .is-none = By the number of players
chinchon-option-jokers = How many jokers in all, up to two a pack.
    .title = Jokers
chinchon-option-wild_ace = The ace of oros melds as a wild card or as itself; loose, it costs as a wild card.
    .title = The ace of oros is wild
chinchon-option-figure_points = What a loose sota, caballo and rey cost: 10 each; 10, 11 and 12; or 8, 9 and 10 (40 cards only).
    .title = Sota, caballo and rey cost
    .is-ten = 10 each
    .is-rank = 10, 11 and 12
    .is-8-9-10 = 8, 9 and 10
chinchon-option-wild_points = What a loose wild card costs.
    .title = Points of a loose wild card
chinchon-option-wilds_per_meld = How many wild cards a meld may have.
    .title = Wild cards in a meld
    .is-none = No limit
chinchon-option-max_set = How many cards a set may have.
    .title = Most cards in a set
    .is-none = No limit
chinchon-option-close_max_loose = How many loose cards a closer may keep.
    .title = Loose cards in a close
chinchon-option-close_max_points = What those loose cards may be worth in all.
    .title = Loose points in a close
chinchon-option-close_max_wilds = How many wild cards a closer may keep.
    .title = Wild cards in a close
    .is-none = No limit
chinchon-option-close_first_turn = Whether one may close on one's first turn.
    .title = Closing on the first turn
chinchon-option-close_over_limit = Whether one may close with points that go over the limit.
    .title = Closing over the limit
chinchon-option-seven_run = The score of a run of seven with no wild card, one and two.
    .title = A run of seven with 0, 1 and 2 wild cards
    .is-win = Wins the match
chinchon-option-all_melded = The score of seven cards melded in any other way.
    .title = All seven melded
    .is-win = Wins the match
chinchon-option-lay_off = When cards may be laid off: if the closer had one loose, always or never.
    .title = Laying off after a close
    .is-loose = If the closer had a loose card
    .is-always = Always
    .is-never = Never
chinchon-option-rediscard = Whether the card just taken, or its twin, may be thrown.
    .title = Throwing the card just taken
chinchon-option-discard_wild = Whether a wild card may be thrown when another card could be.
    .title = Throwing a wild card
chinchon-option-reshuffles = How often in a round the discards are shuffled into a new stock.
    .title = Reshuffles
chinchon-option-limit = Whoever goes over these points is out.
    .title = Limit of points
chinchon-option-reentries = How often each player may come back, while two others are within the limit.
    .title = Re-entries
chinchon-option-rounds = How many rounds the match lasts at most; a tie plays another.
    .title = Rounds
    .is-none = A whole match

## The rules page. Each message GAME-rules-NAME is a paragraph under heading-NAME, left out if empty.
## It is given every option: null is "none", and a word that starts with a digit has "is-" before it.

heading-cards = Cards
heading-deal = Deal
heading-turn = Turn
heading-melds = Melds
heading-closing = Closing
heading-points = Points
heading-setenta = Setenta
heading-match = Match

missed-claim = If you miss a 15, a rival may claim it.
missed-give = If you lay a card that makes 15, the next rival chooses the cards that you must take.
missed-forbidden = A card that makes 15 must capture.
missed-allowed = You may lay a card that makes 15, and it just stays.

escoba-rules-cards =
    Forty cards in four suits: oros (coins), copas (cups), espadas (swords) and bastos (clubs). Each adds its number, but the sota adds 8, the caballo 9 and the rey 10. There are { $players } players.
    { $teams ->
        [none] {""}
       *[other] They play in { $teams } teams, seated in turn; a team shares its cards and points.
    }
escoba-rules-deal =
    { $players ->
        [5] The 2 of bastos is left out. Three cards each and four to the table; then four more each.
       *[other] Three cards each and four to the table; when the hands are empty, three more each.
    }
    { $opening_escobas ->
        [0] The four on the table stay there, whatever they total.
        [1] If the four on the table total 15, the dealer takes them with an escoba.
       *[other]
            { $opening_thirty ->
                [any] If the four on the table total 15, or 30, the dealer takes them with one escoba, or two.
               *[split] If the four on the table make one 15, or two, the dealer takes them with one escoba, or two.
            }
    }
escoba-rules-turn =
    Play one card. If it makes 15 with one or more table cards, take them all; if not, it stays on the table. Emptying the table is an escoba.
    { $missed_capture ->
        [forbidden] { missed-forbidden }
        [allowed] { missed-allowed }
       *[claim]
            { $desescoba ->
                [true] { missed-give }
               *[false] { missed-claim }
            }
    }
    At the end, whoever captured last takes what is left.
escoba-rules-points =
    One for each escoba, one for most oros and one for most cards.
    { $point_oros ->
        [is-7-12] One each for the 7 and the rey of oros.
        [is-1-7-12] One each for the ace, the 7 and the rey of oros.
        [is-1-7-10-12] One each for the ace, the 7, the sota and the rey of oros.
       *[is-7] One for the 7 of oros.
    }
    { $sevens ->
        [sixes] One for most sevens; a tie goes to most sixes.
        [cascade] One for most sevens; a tie goes to most sixes, then aces, fives, fours, threes and twos.
        [off] None for most sevens.
       *[most] One for most sevens.
    }
    { $most_figures ->
        [true] One for most figures (sotas, caballos and reyes).
       *[false] {""}
    }
    { $all_oros ->
        [true] One more for all ten oros.
       *[false] {""}
    }
    { $all_sevens ->
        [true] One more for all four sevens.
       *[false] {""}
    }
    { $under_ten ->
        [true] One more for being the only one with ten cards or more.
       *[false] {""}
    }
    { $ties ->
        [each] In a tie, everyone tied scores.
       *[nobody] Nobody scores a tie.
    }
escoba-rules-setenta =
    { $setenta ->
        [off] {""}
       *[other]
            { $setenta ->
                [suits] One point for the best sum of one card of each suit; you need all four suits.
               *[pile] One point for the best sum of all the cards taken.
            }
            { $setenta_scale ->
                [ace-low] The ace to the 7 count as printed, and figures 0.
                [primiera] A 7 counts 21, a 6 18, an ace 16, a 5 15, a 4 14, a 3 13, a 2 12 and a figure 10.
               *[ace-high] The 2 to the 7 count as printed, the ace 5.5 and figures 0.
            }
            { $setenta_needs_seven ->
                [true] You need a seven to take part.
               *[false] {""}
            }
    }
escoba-rules-match =
    { $desescoba ->
        [true]
            { $target ->
                [one] This is desescoba: after the round in which somebody reaches { $target } point, the lowest total wins.
               *[other] This is desescoba: after the round in which somebody reaches { $target } points, the lowest total wins.
            }
       *[false]
            { $target ->
                [one] After the round in which somebody reaches { $target } point, the highest total wins.
               *[other] After the round in which somebody reaches { $target } points, the highest total wins.
            }
    }
    { $rounds ->
        [none] {""}
        [one] Only one round is played, even if nobody gets there.
       *[other] If nobody gets there sooner, the match ends after { $rounds } rounds.
    }
    { $win_by ->
        [1] If it is shared, play goes on.
       *[other] It must lead by { $win_by } points, or play goes on.
    }

## Chinchón also gives $pack_count, $wilds (how many cards are wild) and $run_wilds (how many of them
## a closing run of seven may hold).

chinchon-rules-cards =
    { $pack_count ->
        [one] { $players } players get seven cards each, from one pack of { $deck }: oros (coins), copas (cups), espadas (swords) and bastos (clubs).
       *[other] { $players } players get seven cards each, from { $pack_count } packs of { $deck }: oros (coins), copas (cups), espadas (swords) and bastos (clubs).
    }
    { $jokers ->
        [0] {""}
        [one] There is one joker.
       *[other] There are { $jokers } jokers.
    }
    { $wild_ace ->
        [true] The ace of oros is wild, or itself, whichever serves.
       *[false] {""}
    }
chinchon-rules-turn =
    Draw from the stock or take the top discard; then discard one card.
    { $rediscard ->
        [false] It may not be the one just taken.
       *[true] {""}
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $discard_wild ->
                [false] No wild card is discarded, unless no other card may be.
               *[true] {""}
            }
    }
chinchon-rules-melds =
    Three or more cards of one number are a set; three or more in a row, of one suit, are a run.
    { $deck ->
        [40] The sota (10) follows the 7.
       *[other] {""}
    }
    { $max_set ->
        [none] {""}
       *[other] A set has { $max_set } cards at most.
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $wilds_per_meld ->
                [none] A wild card stands for any other, but a meld needs two that are not wild.
               *[other] A wild card stands for any other, but a meld may have only one.
            }
    }
chinchon-rules-closing =
    { $close_max_loose ->
        [0] You may close as you discard, if all seven cards are melded.
       *[other]
            { $close_max_points ->
                [0] You may close as you discard, if you have no loose points.
               *[other]
                    { $close_max_loose ->
                        [one] You may close as you discard, if at most one card is loose, worth { form-close_max_points } or less.
                       *[other] You may close as you discard, if at most { $close_max_loose } cards are loose, worth { form-close_max_points } or less in all.
                    }
            }
    }
    { $wilds ->
        [0] {""}
       *[other]
            { $close_max_wilds ->
                [none] {""}
               *[other] Nobody closes with more than one wild card in hand.
            }
    }
    { $close_first_turn ->
        [true] You may close even on your first turn.
       *[false] Nobody closes on their first turn.
    }
    { $close_over_limit ->
        [true] You may close although the points take you over the limit.
       *[false] Nobody closes with points that take them over the limit.
    }
    Melding all seven { form-all_melded }. A run of seven is a chinchón, and { form-seven_run_0 }.
    { $run_wilds ->
        [0] {""}
        [1] With one wild card it { form-seven_run_1 }.
       *[other] With one wild card it { form-seven_run_1 }. With two it { form-seven_run_2 }.
    }
chinchon-rules-points =
    { $lay_off ->
        [always] After a close everyone shows their melds, and lays cards off on those shown.
        [never] After a close everyone shows their melds; nobody lays cards off.
       *[loose] After a close everyone shows their melds and, unless the closer melded all seven, lays cards off on those shown.
    }
    { $figure_points ->
        [rank] Each loose card costs its number: the sota 10, the caballo 11, the rey 12.
        [is-8-9-10] Each loose card costs its number, but the sota 8, the caballo 9 and the rey 10.
       *[ten] Each loose card costs its number, and a figure 10.
    }
    { $wilds ->
        [0] {""}
       *[other] A loose wild card costs { $wild_points }.
    }
    { $reshuffles ->
        [0] When the stock runs out, the round ends.
        [one] When the stock runs out the discards are shuffled, just once; after that the round ends.
       *[other] When the stock runs out the discards are shuffled, up to { $reshuffles } times; after that the round ends.
    }
chinchon-rules-match =
    { $limit ->
        [one] Whoever goes over { $limit } point is out. The last one in wins.
       *[other] Whoever goes over { $limit } points is out. The last one in wins.
    }
    { $reentries ->
        [0] {""}
        [one] While two others are in, a player comes back, once, with the highest total still in.
       *[other] While two others are in, a player comes back, up to { $reentries } times, with the highest total still in.
    }
    { $rounds ->
        [none] {""}
        [one] But only one round is played: the fewest points win, and a tie plays another.
       *[other] After { $rounds } rounds the lowest total wins, and a tie plays another.
    }
form-all_melded =
    { $all_melded ->
        [win] wins the match
        [0] scores nothing
        [one] takes { ABS($all_melded) } point off
       *[other] takes { ABS($all_melded) } points off
    }
form-seven_run_0 =
    { $seven_run_0 ->
        [win] wins the match
        [0] scores nothing
        [one] takes { ABS($seven_run_0) } point off
       *[other] takes { ABS($seven_run_0) } points off
    }
form-seven_run_1 =
    { $seven_run_1 ->
        [win] wins the match
        [0] scores nothing
        [one] takes { ABS($seven_run_1) } point off
       *[other] takes { ABS($seven_run_1) } points off
    }
form-seven_run_2 =
    { $seven_run_2 ->
        [win] wins the match
        [0] scores nothing
        [one] takes { ABS($seven_run_2) } point off
       *[other] takes { ABS($seven_run_2) } points off
    }
form-close_max_points =
    { $close_max_points ->
        [one] { $close_max_points } point
       *[other] { $close_max_points } points
    }
