### What only the terminal says and understands, in English.

## Words that a player may type, with commas between them. Case and accents do not matter.
## Those of every language are always understood, so within a group a word has one meaning.

# What --lang takes besides the code. Windows gives its language by its English name.
keywords-language = English, inglés
# At any prompt. The first word of each is the one that the game shows.
keywords-command =
    .help = help, ?, h
    .rules = rules
    .hint = hint
    .undo = undo, back, u
    .score = score, scores
    .quit = quit, exit, q
# The start of a move. At Escoba, "throw" just plays the card, and "lay" gives up its capture.
keywords-verb =
    .play = play
    .lay = lay, discard
    .throw = throw
    .draw = draw, stock
    .take = take, claim, give
    .close = close
    .pass = pass, none, nothing, no
# "unknown" gives up on a question of a drill.
keywords-answer =
    .yes = yes, y, ok
    .no = no, n
    .unknown = I don't know
# Small words: those that may come before a verb, that join the cards of a sum, that join two names,
# and that may come before the number under a card ("la 2").
keywords-glue =
    .subject = I
    .plus = with, plus
    .and = and
    .card = card
# The bots' levels.
keywords-level =
    .easy = easy
    .greedy = greedy, basic
    .hard = hard
    .expert = expert
# In the menu, and after a game.
keywords-activity =
    .quick = quick
    .resume = resume, continue
    .drill = drill, practise, practice
    .melds = melds
    .review = review
    .again = again, another
    .menu = menu
# In a replay.
keywords-jump =
    .round = round
    .previous = previous, prev
    .slip = slip
    .end = end, all
# The commands of the program. The first word of each is the one that --help shows.
keywords-program =
    .help = help
    .play = play
    .watch = watch
    .resume = resume
    .replay = replay
    .review = review
    .drill = drill
    .rules = rules
    .hint = hint
    .arena = arena
    .engine = engine
    .serve = serve

## Players who have no name

seat-you = You
seat-number = Player { $n }

## The first screen

menu-title = Naipes
menu-escoba = Escoba: make 15 and take the cards
menu-chinchon = Chinchón: meld runs and sets
menu-drill = Practise: find the 15
menu-resume = Resume: { $game }
menu-saved = { $game }, round { $n } ({ $scores })
menu-easy = { $level }: for learning
menu-normal = { $level }: knows the game
menu-hard = { $level }: thinks every move through
menu-expert = { $level }: lets nothing slip
menu-people = Other people, at this keyboard
menu-quick = Quick game: one round, about two minutes
menu-melds = Practise: find the melds
menu-review = Review the last match
menu-casual = Casual: knows the game, but overlooks things
menu-more = More choices: players, teams, variant, length…
menu-record = { $game }, won-lost: { $levels }
menu-casual-name = casual
menu-next = You are beating { $beaten }: a round of { $game } against { $level }?

## The start of a game

welcome-players = At the table: { $names }
welcome-resumed = The match goes on: { $names }
welcome-bot = { $who } (bot, { $level })
welcome-escoba = Make 15 with one of your cards and any from the table.
welcome-desescoba = Making 15 takes the cards, and here the fewest points win.
welcome-chinchon = Meld your cards into runs and sets, then close. The fewest points win.
welcome-commands = You can type: { $commands }.
welcome-review = To go over the moves: { $program } review
welcome-bots = { $names } (bots: { $level })
welcome-skill = { $level } at { $n }%

## Questions

ask-default = { $question } (Enter = { $n })
ask-game = What shall we play?
ask-level = Against whom?
ask-names = Names, with commas between
ask-saved = Which one?
ask-play = Which card do you play? (1-{ $n })
ask-capture = What do you take?
ask-claim = What do you take?
ask-give = What do you give?
ask-find = What do you take? (Enter = nothing)  15 = { $n } + …
ask-find-claim = With which cards? (Enter = pass)  15 = { $n } + …
ask-draw = Draw from the stock [1], or take { the-card } [2]?
ask-discard = Which card do you discard? (1-8)
ask-discard-or-close = Which card do you discard? (1-8, or 'close')
ask-close = Do you close?
ask-handover = { $who } is next. Press Enter when nobody else is looking
ask-next-round = Enter for the next round
ask-again = Another match? (Enter = yes, or 'review')
ask-sequel = What next?
ask-quick = One round of which game?
ask-setup = Play, or change something?
ask-to-menu = Enter for the menu
ask-go-on = Enter to go on

## During a turn

turn-claim = { The-card } made 15! You may claim the capture.
turn-give = { The-card } made 15! You choose the capture that it must take.
turn-lay = Nothing: leave it on the table
turn-pass = Nothing: pass
turn-unlisted =
    { $n ->
        [one] There is { $n } more capture: for one that is not listed, type its cards.
       *[other] There are { $n } more captures: for one that is not listed, type its cards.
    }
turn-close = Close { $reward }
turn-play-on = Discard it and play on
turn-undone = Move undone.
turn-then-choose = play { $cards }, and choose among { $n } moves
turn-then-find = play { $cards }, and look for the 15
turn-then-close = throw { the-card }, and decide whether to close
turn-close-with = close { $reward }, throwing { the-card }

## The board

board-target = { $game } to { $n }
board-total-out = { $total } (out)
board-table = Table:
board-empty = empty
board-hand =
    { $who-is ->
        [you] Your cards:
       *[other] { $who }'s cards:
    }
board-hand-points =
    { $who-is ->
        [you]
            { $n ->
                [one] Your cards: { $n } loose point
               *[other] Your cards: { $n } loose points
            }
       *[other]
            { $n ->
                [one] { $who }'s cards: { $n } loose point
               *[other] { $who }'s cards: { $n } loose points
            }
    }
board-stock = Stock ({ $n })
board-stock-size = Stock: { n-cards }
board-pile =
    { $who-is ->
        [you] You have taken { n-cards }
        [your-team] Your team has taken { n-cards }
        [team] { $who } have taken { n-cards }
       *[other] { $who } has taken { n-cards }
    }
board-pile-escobas =
    { $n ->
        [one] { $pile }, { $n } escoba
       *[other] { $pile }, { $n } escobas
    }
board-sum = { $cards } = 15
board-sum-escoba = { $cards } = 15 ¡escoba!
board-no-sum = No card makes 15: lay one on the table.
board-more-sums =
    { $n ->
        [one] … and { $n } more sum
       *[other] … and { $n } more sums
    }
board-discards = Discard
board-top = Discard: { $card }
board-no-discards = none
board-known = { $who } took: { $cards }
board-loose =
    { $n ->
       *[other] loose
    }
board-new = new
board-drew =
    { $who-is ->
        [you] You drew { the-card }.
       *[other] { $who } drew { the-card }.
    }
board-took =
    { $who-is ->
        [you] You took { the-card }.
       *[other] { $who } took { the-card }.
    }
board-may-close =
    { $who-is ->
        [you] You may close { $reward }, throwing { the-card }!
       *[other] { $who } may close { $reward }, throwing { the-card }!
    }
board-round = round { $n }
board-round-of = round { $n } of { $last }
board-holder = { $card }: { $who }
board-oros = Oros: { $sides }
board-sevens = Sevens: { $sides }
board-no-sum-last = It makes no 15, and stays on the table.
board-half-made = half-made
board-gone-escoba = Already taken: { $cards }
board-gone-chinchon = Earlier discards: { $cards }
board-worth = adds { $n }
board-larger-set = set of { $n }
board-tiebreak = round { $n }, to break the tie

## Beside the library's own events

told-missed = There was a 15: { $whole }.
told-drawn = The match ended in a tie: { $totals }.
told-play-on = Nobody has won yet, so another round is played.

## The count of a round

result-title = The count of round { $n }
result-round = Round { $n }
result-this-round = This round
result-total = Total
result-yes = yes
result-no = no
result-tied = { $category } (tied)
result-sixes =
    { $n ->
        [one] { $sevens } and { $n } six
       *[other] { $sevens } and { $n } sixes
    }
result-melds = Melds
result-loose = Loose
result-points = Points
result-laid-off = Laid off
result-adds =
    { $who-is ->
        [you] you lay off { $cards }
       *[other] { $who } lays off { $cards }
    }
result-grown =
    { $owner-is ->
        [you] On your { $meld }: { $added }.
       *[other] On { $owner }'s { $meld }: { $added }.
    }

## An entry that will not do

wrong-unknown = I don't understand '{ $word }'. Type 'help' to see what you can do.
wrong-too-long = That is too long: the limit is { $n } letters.
wrong-option = Type a number from { $first } to { $n }.
wrong-yes-or-no = Type 'yes' or 'no'.
wrong-names = Type 2 to { $n } names, with commas: Ana, Luis
wrong-name-twice = A name is there twice. Each person needs their own.
wrong-name-too-long = A name can have up to { $n } letters.
wrong-card-number =
    { $n ->
        [one] Type the number in brackets (1), or the card with its suit: { $example }
       *[other] Type the number in brackets (1 to { $n }), or the card with its suit: { $example }
    }
wrong-rank-for-number = For { the-card } type { $n }, its number in brackets.
wrong-which-suit = You have more than one. Give the suit too: { $example }
wrong-rank-not-in-hand = You have no '{ $word }'.
wrong-on-table = { The-card } is on the table. First pick one of your own cards.
wrong-value-not-on-table = There is no '{ $word }' on the table.
wrong-twice = { The-card } can be counted only once.
wrong-which-capture = Several captures fit. Give the suits too, or the number in the list.
wrong-must-play =
    { $n ->
        [one] You must play a card: type its number (1).
       *[other] You must play a card: type its number (1 to { $n }).
    }
wrong-draw-first = First type 1 to draw from the stock, or 2 to take { the-card }.
wrong-discard-now = You have eight cards: discard one, by its number (1 to 8) or its name.
wrong-rank-for-value = { The-card } is worth { $n }, not { $number }. In a sum, write what each card is worth.

## A command that has nothing to do just now

idle-help = Answer the question and press Enter. You can also type 'rules' or 'quit'.
idle-rules = For the rules: { $program } rules escoba, and { $program } rules chinchon
idle-hint = There is no move to think about just now.
idle-undo = There is nothing to undo.
idle-score = No match is being played.
idle-review = No match has been played yet.

## The command "help"

help-escoba = Play a card by its number (2) or its name (7o, sota de copas, king of cups). If it makes 15 with cards on the table, you take them; if not, it stays there. You can also type the whole sum: 7+5+3.
help-lay = With 'lay 2' you lay it even if it makes 15.
help-claim = A rival has laid a card that made 15, and you may take it without spending one of yours. Type the table cards that make 15 with it (5+3, or 5c 3b), or 'pass'.
help-give = A rival has laid a card that made 15, and must take the capture that you choose. Type its number.
help-mental = Play a card by its number (2) or its name (7o, sota de copas, king of cups). Then type the table cards that make 15 with it (5+3, or 5c 3b). You can also type the whole sum: 7+5+3.
help-chinchon = First draw from the stock (1) or take the discard (2). Then discard a card by its number (8) or its name (7o, sota de copas, king of cups). The game says when you may close: type 'close'.
help-help = this explanation
help-rules = how to play, and how to score
help-hint = the best moves, and why
help-undo = go back to your last move
help-score = the score, round by round
help-quit = save the match for later
help-redraw = Press Enter alone to see the table again.

## The command "hint"

hint-best = Best: { $move } ({ $chance }%)
hint-other = Or: { $move } ({ $chance }%)
hint-worse = Worse: { $move } ({ $chance }%)
hint-chance = The percentage is the chance of winning the match.

## Saving

save-kept = The match is saved. To carry on: { $program } resume
save-lost = The match could not be saved.
save-failed = Warning: you can play, but the match cannot be saved ({ os-error }: { $path }).
save-damaged = A saved match cannot be opened, and is left as it is. { $why }
save-none = there is no unfinished match. To start one: { $program }
save-none-played = no match has been saved yet. To play one: { $program }
save-moved = From here on the match is saved in another file: { $path }

## The replay

replay-ask = Move { $number } of { $n } (Enter, 'back', 'round', 'end' or a number)
replay-help = Enter goes on one move, and 'back' goes back one. 'round' skips to the next round, 'previous' goes to the start of this one or the one before, and 'round 2' to that one. 'slip' skips to the next slip, 'end' to the end, and a number from 1 to { $n } to that move. Also: hint, score, rules, quit.
replay-slip = Move { $number } was a slip.
replay-no-slip = There is no slip after this move.
replay-no-round = No round has ended yet, and the one in play is not shown.
replay-hidden = The match is unfinished, so the round in play is not shown.

## The review, and its puzzles

review-title = Review of the match
review-working = Reviewing
review-summary =
    { $n ->
        [one]
            { $slips ->
                [one] { $who }: { $n } choice, { $slips } clear slip.
               *[other] { $who }: { $n } choice, { $slips } clear slips.
            }
       *[other]
            { $slips ->
                [one] { $who }: { $n } choices, { $slips } clear slip.
               *[other] { $who }: { $n } choices, { $slips } clear slips.
            }
    }
review-method = Each move is judged only on what could be seen at the time.
review-clean = No move could clearly have been better.
review-slip = Round { $round }, move { $number } · { $who } · from { $best }% to { $played }%
review-played = Played: { $move } ({ $chance }%).
review-better = Better: { $move } ({ $chance }%).
review-chance-after = After round { $n }: { $chance }%.
review-axis = round
review-chances =
    { $who-is ->
        [you] Your chance of winning, move by move:
       *[other] { $who }'s chance of winning, move by move:
    }
review-highlight = The best move (round { $round }, move { $number }): { $move }.
puzzle-next = Enter to try slip { $number } of { $n } again ('back' ends the review)
puzzle-task = The move here was to { $move }. Find a better one, or type 'hint' for the answer.
puzzle-right = Yes! It is better to { $move } ({ $chance }%).
puzzle-same = That is the move that was played. Try another.
puzzle-wrong = There is something better than that. Try again.
puzzle-score = You found { $found } of { $n }.

## The drills

drill-about-escoba = Type the table cards that make 15 with yours: 5+3, or 5c 3b. Right first time earns 2 points; second time or after a 'hint', 1. Also: pass, quit.
drill-about-chinchon = Type the cards that you would meld to leave the fewest loose points: 1 4 6, or 3o 4o 5o. Right first time earns 2 points; second time or after a 'hint', 1. Also: pass, quit.
drill-title = Question { $number } of { $n } · level { $level }
drill-card = Your card:
drill-ask-escoba = 15 = { $n } + …
drill-ask-chinchon = Which cards do you meld?
drill-right = Right! { $solution }. You earn { n-points }.
drill-answer = One answer: { $solution }.
drill-melds =
    { $n ->
        [one] { $melds }, leaving { $n } loose point
       *[other] { $melds }, leaving { $n } loose points
    }
drill-not-melded =
    { $n ->
        [one] { $cards } is in no run or set.
       *[other] { $cards } are in no run or set.
    }
drill-not-best =
    { $n ->
        [one] That leaves { $n } loose point, and fewer can be left.
       *[other] That leaves { $n } loose points, and fewer can be left.
    }
drill-clue-escoba = You need { $missing } more. It can be done with { n-cards }; look at { the-card }.
drill-clue-chinchon = { n-cards } can be melded; look at { the-card }.
drill-score = Score: { $n } out of { $most }.
drill-perfect = All right first time!

## Setting a match up

setup-play = Play!
setup-rivals = Rivals
setup-players = Table
setup-count = { $n } players
setup-teams = Teams
setup-no-teams = None: everyone plays alone
setup-in-teams = { $n } teams of { $size }: seated in turn
setup-preset = Variant
setup-length = Length
setup-mental = Sums
setup-sums = Shown: the game lists the 15s
setup-no-sums = In your head: you find the 15s
setup-pace = Pace

## The lengths of a match

length-round = One round: about two minutes
length-short = Short, to { $n } points
length-whole = Whole, to { $n } points
length-long = Long, to { $n } points

## The paces

pace-slow = Slow: with time to read each move
pace-usual = Brisk: a short pause at each move
pace-none = No pauses

## After a game

sequel-again = Another match
sequel-review = Review the match: where it was won or lost
sequel-menu = Back to the menu
sequel-quit = Quit

## The line under a question

keys-enter = ► Enter: { $does }
keys-enter-or-more = ► Enter: { $does } (↓ another move)
keys-not-the-rank = { $does }. For { the-card }, type { $n }
keys-card = Pick with ← → or type its number, then Enter. Also: hint, help.
keys-pile = Pick with ← → or type 1 or 2, then Enter. Also: hint, help.
keys-gather = Type the cards, or pick them with ← → and the space bar.
keys-list = Pick with ↑ ↓ or by number, then Enter.
keys-list-or-back = Pick with ↑ ↓ or by number, then Enter. Esc goes back.
keys-replay = ← → moves · ↑ ↓ rounds · 'slip' goes to the next slip · help

## The command "rules"

rules-title = The rules of { $game }
rules-presets = Presets, for --rules NAME
rules-options = Options in force, for --set KEY=VALUE
rules-option = { $setting }  ({ $choices })
rules-option-changed = { $setting }  ({ $choices }; changed from { $default })

## --help

usage-label = usage:
usage-options = options
usage-arguments = arguments
usage-overview = Escoba and Chinchón. With no command, a menu.
usage-commands = commands:
usage-more = To list the options of a command: { $program } COMMAND --help
usage-play = play a match against bots or other people
usage-watch = watch bots play a match
usage-resume = carry on with a saved match
usage-replay = step through a saved match or a record
usage-review = find the moves that cost most in a match
usage-drill = practise finding fifteens or melds
usage-rules = explain the rules, and list presets and options
usage-hint = rank the moves of a position
usage-arena = play bots against each other, and report win rates
usage-engine = answer JSON requests, one a line, on standard input
usage-serve = serve the page to play on, and answer requests over HTTP
usage-example = Example: { $command }
usage-serving = Play at { $url }/ or POST requests to { $url }/api (Ctrl-C stops)
flags-rules = rules ('{ $program } rules GAME' lists them)
flags-display = display
flags-position = position
flags-escoba = position, at Escoba
flags-chinchon = position, at Chinchón
flags-search = search
flag-help = show this help
flag-version = show the version
flag-game = escoba or chinchon
flag-rules = a preset, or a TOML file of a preset and options
flag-set = change one option, such as target=21; may be repeated
flag-players = how many play (default: 2)
flag-level = the bots' level: { $levels } (default: { $default })
flag-skill = weakens those bots: 0 plays about as easy does, 1 as the level itself
flag-seed = a number or text that fixes the deals and the bots' moves
flag-rounds = the match lasts N rounds at most; a tie plays another
flag-seats = who sits where: people's names, 'bot', or levels, as in Ana,bot,Luis,expert
flag-levels = the level of each seat, in order
flag-mental = Escoba: find the captures yourself, or lose them
flag-lang = the language (default: the system's)
flag-ascii = write nothing but ASCII
flag-compact = small cards, on one line
flag-plain = words only, for a screen reader
flag-pace = the pause at each move of a bot (default: { $default })
flag-file = a save or a match record (default: the latest)
flag-judge = the level of the bot that judges (default: { $default })
flag-seat = whose moves, by name or from 1 (default: every person's)
flag-slips = how many slips (default: all, or { $default } into a pipe)
flag-drill = escoba, for fifteens (the default), or chinchon, for melds
flag-questions = how many positions (default: { $default })
flag-drill-seed = a number or text that fixes the positions
flag-hand = your cards: 7o 3c, or 'sota de copas, joker'
flag-scores = the match totals: yours, then the others' in playing order
flag-round = the number of the round, from 1
flag-stock-size = how many cards the stock has
flag-table = the cards on the table
flag-piles = cards that you have captured; repeat it for each other side
flag-escobas = this round's escobas: yours, then the others'
flag-missed = the card just laid that could have captured
flag-discards = the discard pile, or its top few; the top card goes last
flag-taken = with eight cards in hand, the discard that you have just taken
flag-known = discards that the next player holds; repeat it for each other
flag-first-turn = it is your first turn, so you may not close
flag-playouts = how many playouts it may spend
flag-time-ms = how long it may search
flag-search-seed = its seed (default: 0)
flag-top = the most moves to list (default: { $default })
flag-host = the address to listen on (default: 127.0.0.1, this computer only)
flag-port = the port; 0 takes any free one (default: 8000)
flag-allow-origin = let pages from this origin, such as https://example.com, call the server; may be repeated; * allows all
flag-workers = how many searches run at once (default: one for each core)
flag-queue = how many more may wait; beyond that the answer is 503 (default: 128)

## A flag or a file that will not do. Most of these follow its name and a colon.

bad-arguments = '{ $given }' is not understood. To list the options: { $program } --help
bad-required = { $names } must be given. To see how: { $program } --help
bad-no-value = it needs a value
bad-value = that value will not do
bad-range = '{ $given }' will not do: give { $low } to { $high }
bad-number = '{ $given }' is not a whole number; write one for each side, like 12 7
bad-option-value = '{ $given }' will not do. It takes { $allowed }
bad-option-values = '{ $given }' will not do. It takes { $n } values, each { $allowed }
bad-setting = '{ $given }' will not do: write KEY=VALUE, such as players=3
bad-twice = '{ $given }' is given twice
bad-name-too-long = '{ $given }' is too long: a name has up to { $n } characters
bad-name-twice = '{ $given }' is there twice; give each person a name of their own
bad-seats = it names { $n } players, and the rules are for { $players }
bad-seat = '{ $given }' did not play: give 1 to { $n }, or one of { $names }
bad-mental = it is for Escoba, where there are sums
bad-other-game = it is for { $game }; { $own } has { $flags }
bad-no-server = serve needs the extra naipes-fast[server]; to add it, run: { $command }
bad-origin = '{ $given }' is no origin: give a scheme and a host with no path, such as https://example.com, or *
bad-address = cannot listen on '{ $given }', port { $port }: { os-error }. See --port and --host
bad-stream = input or output failed: { os-error }
bad-file = cannot be read: { os-error }
bad-folder = the folder of saved games cannot be read: { os-error }
bad-size = is too large: the limit is { $n } KiB
bad-encoding = is not UTF-8 text; save it as UTF-8
bad-nesting = it is nested too deeply
bad-toml = line { $n }, '{ $given }', is not TOML. Write each option once, as name = 21, name = true or name = "word"
bad-empty = it is empty: write a line such as preset = "classic"
bad-section = a rules file has no sections; remove the heading '{ $given }'
bad-game = these are rules of { $game }, not of { $own }
bad-newer-save = this version of naipes-fast reads saves up to format { $n }: upgrade it
bad-missing = it is missing
bad-field-count = expected a number from 1, not '{ $given }'
bad-field-flag = expected true or false, not '{ $given }'
bad-field-seats = expected a list of seats, not '{ $given }'
bad-field-text = expected text or null, not '{ $given }'
bad-field-record = expected a match record, not '{ $given }'
bad-field-skill = expected 0 to 1, not '{ $given }'
bad-name-of-kind =
    { $kind ->
        [command] '{ $given }' is not a known command
        [game] '{ $given }' is not a known game
        [level] '{ $given }' is not a known level
        [language] '{ $given }' is not a known language
        [preset] '{ $given }' is not a known preset
        [option] '{ $given }' is not a known option
       *[field] '{ $given }' is not a known field
    }
bad-name = { bad-name-of-kind }. Give one of: { $known }
bad-name-near = { bad-name-of-kind }: did you mean '{ $near }'? Give one of: { $known }
# $reason is the system's own text, which is usually in English.
os-error =
    { $errno ->
        [ENOENT] no such file or folder
        [EACCES] permission denied
        [EISDIR] it is a folder
        [ENOTDIR] it is not a folder
        [ENOSPC] the disk is full
        [EROFS] the disk is read-only
        [EADDRINUSE] another program is using it
       *[other] { $reason }
    }
