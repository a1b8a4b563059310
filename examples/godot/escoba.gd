# A round of a little Escoba, in which a simple player meets the bot `hard`.
# In this folder of the archive, with Godot 3:
#
#     godot --no-window --script escoba.gd
extends SceneTree

var deck = []  # The game's own cards run from 1 to 10.
var table = []

# The glue begins. The engine starts so quickly that it is run once for each request.
var engine = ProjectSettings.globalize_path("res://../../bin/naipes-engine")
var view

func ask(request):
	request.game = "escoba"
	request.view = view
	var file = File.new()
	file.open("user://request.json", File.WRITE)
	file.store_line(to_json(request))
	file.close()
	var output = []
	OS.execute(engine, [ProjectSettings.globalize_path("user://request.json")], true, output)
	var reply = parse_json(output[0])
	if reply.has("error"):
		push_error(reply.error.message)
	return reply

func bot_starts(hand):
	var rules = {"missed_capture": "allowed", "opening_escobas": 0}
	view = {"rules": rules, "seat": 1, "turn": 0, "hand": hand.duplicate(), "table": table.duplicate()}

func bot_sees(move, dealt):
	view = ask({"op": "after", "moves": [{"move": move, "cards": dealt}]}).view

func bot_plays():
	var reply = ask({"op": "choose", "level": "hard", "cards_as": "value"})
	return {"card": reply.card, "captured": reply.captured}
# The glue ends.


# Plays its first card, and takes one card of the table if the two make fifteen.
func rival_plays(hand):
	for card in table:
		if card.value + hand[0].value == 15:
			return {"card": hand[0], "captured": [card]}
	return {"card": hand[0], "captured": []}


func deal(count):
	var dealt = []
	while dealt.size() < count:
		dealt.append(deck.pop_back())
	return dealt


func take_out(cards, gone):
	for card in cards:
		if card.suit == gone.suit and card.value == gone.value:
			cards.erase(card)
			return


func _init():
	for suit in ["oros", "copas", "espadas", "bastos"]:
		for value in range(1, 11):
			deck.append({"suit": suit, "value": value})
	randomize()
	deck.shuffle()
	table = deal(4)
	var hands = [deal(3), deal(3)]
	var won = [0, 0]
	var last_to_take = 0
	bot_starts(hands[1])

	for turn in range(36):
		var seat = turn % 2
		var move = bot_plays() if seat == 1 else rival_plays(hands[0])
		take_out(hands[seat], move.card)
		var line = "%s plays %d of %s" % [["Rival", "Bot"][seat], move.card.value, move.card.suit]
		for card in move.captured:
			take_out(table, card)
			line += ", takes %d of %s" % [card.value, card.suit]
		print(line)
		if move.captured.empty():
			table.append(move.card)
		else:
			won[seat] += move.captured.size() + 1
			last_to_take = seat
		var is_dealing = hands[1].empty() and not deck.empty()
		if is_dealing:
			hands = [deal(3), deal(3)]
		bot_sees(move, hands[1] if is_dealing else [])
	won[last_to_take] += table.size()
	print("Cards won: Rival %d, Bot %d" % won)
	quit()
