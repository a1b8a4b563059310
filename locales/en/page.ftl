### The page's own words, in English. Cards, moves and rules are worded in game.ftl.

## Starting

# The codes of other languages whose readers should get this one, with its own code first.
page-also-for = en
page-too-old = This browser is too old for the game. It needs Safari 16.4, Chrome 108 or Firefox 121, or a newer one, with JavaScript and WebAssembly switched on.
page-not-loaded = The game could not be loaded. Check your connection, and reload the page.
page-unreachable = The server does not answer.
page-bad-link = This link does not work. { $why }
page-bad-save = The game that you had saved could not be opened. { $why }
page-retry = Try again
page-ok = OK
page-done = Back

## The menu

page-game = Game
page-length = Length
page-rounds =
    { $n ->
        [one] One round
       *[other] { $n } rounds
    }
page-to = To { $n } points
page-level = Level
page-tally = Won: { $won }. Lost: { $lost }.
page-mental = Mental sums: you find the fifteens
page-language = Language
page-pace = Speed
page-pace-slow = Slow
page-pace-normal = Normal
page-pace-fast = Fast
page-learn = Learn to play
page-deal = Deal

## Who plays

page-section-seating = Players
page-how-many = How many
page-in-teams = { $n }, in { $teams } teams
page-seat = Seat { $n }
page-team-seat = Seat { $n }, team { $team }
page-person = A person
page-bot = The computer
page-name = Name
page-you = You
page-player = Player { $n }

## The rules, and the link

page-section-house-rules = Rules
page-preset = Start from
page-house-rules = House rules
page-reset = Undo my changes
# The three entries of Chinchón's option seven_run.
page-seven-run-0 = No wild card
page-seven-run-1 = With one
page-seven-run-2 = With two
page-section-sharing = Share a deal
page-seed = Name of the deal
page-about-seed = The same name always deals the same cards. The link carries the name, the rules and the level.
page-link = Link
page-copy = Copy the link
page-copied = Link copied

## Saved games

page-carry-on = Carry on
page-more-unfinished =
    { $n ->
        [one] There is one more in “My games”.
       *[other] There are { $n } more in “My games”.
    }
page-my-games = My games
page-won-lost = Won – lost
page-finished = Finished
page-show-more = Show more
page-export = Download
page-open-file = Open a file
page-bad-file = { $file } cannot be opened. { $why }
page-damaged-file = The save is damaged: “{ $field }” is wrong.
page-newer-file = It was saved by a newer version of the program.
page-large-file = It is too large to be a game.
page-delete = Delete
page-ask-delete = Delete this game for good?
page-keep = Keep it
page-unreadable =
    { $n ->
        [one] One saved game cannot be read. It has not been deleted.
       *[other] { $n } saved games cannot be read. They have not been deleted.
    }
page-unsaved = Not saved: the browser has no room, or does not allow it.
page-played-elsewhere = That game has changed in another tab.

## The board

page-menu = Menu
page-rules = Rules
page-scores = Score
page-undo = Undo
page-hint = Hint
page-hint-reason = { $reason } ({ $chance }% to win)
page-sort = Sort
page-round = Round { $n }
page-round-of = Round { $n } of { $last }
page-round-to = Round { $n }, to { $goal }
page-tie-break = Round { $n }: tie-break
page-lowest = lowest wins
page-hand = Your hand
page-table = Table
page-stock = Stock
page-discards = Discards
page-held = Cards in hand
page-pile = Cards won
page-taken = Taken from the discards
page-loose = Loose
page-half-made = half-made meld
page-face-down = Face-down card
# A screen reader says this after a sota, caballo or rey of Escoba.
page-worth = worth { $n }
# These two are printed on a card, and have room for six letters.
page-fresh = new
page-can-close = close
page-out = out
page-waiting = { $who } is playing…
page-hand-over = Pass it to { $who }
page-show-hand = Show my cards
page-thinking = Thinking…
# A sum of cards follows.
page-missed = There was a fifteen:
page-cheer-escoba = ¡Escoba!
page-cheer-closed = Closed!
page-cheer-chinchon = ¡Chinchón!

## What to do next

page-prompt-play = Tap a card, or drag it to the table.
page-prompt-again = Tap it again to play it.
page-prompt-capture = Tap the cards that it takes.
page-prompt-mental = Tap the cards that make 15 with it.
page-prompt-claim = Do you claim it?
page-prompt-give = Choose the capture to give.
page-prompt-draw = Tap the stock or the discard.
page-prompt-discard = Drag a card to the discards, or tap it twice.
page-prompt-close = Do you close?
# These three follow the sum of the cards that are picked so far.
page-prompt-own-card = Add a card of yours.
page-prompt-more = Go on to 15.
page-prompt-no-sum = That will not make 15. Tap one to drop it.

## The buttons for moves. Cards may follow.

page-move-lay = Lay
page-move-capture = Take
page-move-claim = Claim
page-move-give = Give
page-move-pass = Pass
page-move-draw = Draw
page-move-take = Take
page-move-discard = Discard
page-move-close = Close

## The count

page-this-round = This round
page-total = Total
page-laid-off = laid off
page-score-sheet = Score sheet
page-round-column = Round
page-next = Continue
page-again = Play again

## The review

page-review = Review
page-chance = Chance of winning
page-clean = No move was clearly a mistake.
page-partial = The later moves had only a quick look.
page-step = Move { $n } of { $last }, round { $round }
page-move-number = Move
page-move-back = Previous move
page-move-on = Next move
# A move follows each of these three.
page-played = You played
page-better = Better
page-highlight = Your best move
page-puzzles =
    { $n ->
        [one] Retry my mistake
       *[other] Retry { $n } mistakes
    }
# $move is a phrase such as "lay the 7 of oros".
page-puzzle = { $n } of { $last }. Here you chose to { $move }. Find a better move.
page-puzzle-wrong = There is a better one. Try again.
page-puzzle-right = That is it!
page-puzzle-solve = Show me
page-puzzle-solution = The answer
page-puzzle-next = Next

## The lesson. Keep it short: all of it must be read and played in two minutes.

page-lesson-skip = Skip the lesson
page-lesson-play = Play a game
page-tip-fifteen = Make 15 with one card of yours and any from the table, and you win them. Tap the ones that glow.
page-tip-figures = The sota is worth 8, the caballo 9 and the rey 10.
page-tip-lay = When nothing makes 15, lay a card on the table.
page-tip-escoba = Clearing the table is an escoba: one point!
page-tip-seven-of-oros = The 7 of oros (the coins) is a point by itself.
page-tip-most = At the end there is a point each for most cards, most oros and most sevens.
page-tip-leftovers = Last cards. What is left over goes to whoever makes the last 15.
page-lesson-end-escoba = Most points wins. Now you know how to play!
page-tip-melds = Make melds: three or more cards of one number, or in a row in one suit. First, draw from the stock.
page-tip-discard = Now discard the one that you need least. Underlined cards go together: keep them.
page-tip-take = If the discard helps you, take it instead of drawing.
page-tip-loose = Loose cards cost points, and points are bad. Get rid of the high ones.
page-tip-close = With everything melded, or just one loose card under 5, you can close. Close!
page-lesson-end-chinchon = Everyone adds up their loose cards, and the fewest points win. Now you know how to play!
