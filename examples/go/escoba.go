// A round of a little Escoba, in which a simple player meets the bot `hard`.
// In this folder of the archive, with Go 1.21 or later:
//
//	go run escoba.go
package main

// #cgo CFLAGS: -I${SRCDIR}/../../include
// #cgo LDFLAGS: ${SRCDIR}/../../lib/libnaipes.a -lm -lpthread -ldl
// #include <naipes.h>
import "C"

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"unsafe"
)

// Card is the game's own, and runs from 1 to 10.
type Card struct {
	Suit  string `json:"suit"`
	Value int    `json:"value"`
}

type Move struct {
	Card     Card   `json:"card"`
	Captured []Card `json:"captured"`
}

// The glue begins.
type object = map[string]any
type Bot struct{ view any }

func NewBot(hand, table []Card) *Bot {
	rules := object{"missed_capture": "allowed", "opening_escobas": 0}
	return &Bot{object{"rules": rules, "seat": 1, "turn": 0, "hand": slices.Clone(hand), "table": slices.Clone(table)}}
}
func (bot *Bot) See(move Move, dealt []Card) {
	bot.view = ask[object](bot, object{"op": "after", "moves": []object{{"move": move, "cards": dealt}}})["view"]
}
func (bot *Bot) Play() Move {
	return ask[Move](bot, object{"op": "choose", "level": "hard", "cards_as": "value"})
}
func ask[Reply any](bot *Bot, request object) (reply Reply) {
	request["game"], request["view"] = "escoba", bot.view
	text, _ := json.Marshal(request)
	pointer := C.naipes_handle((*C.char)(unsafe.Pointer(&append(text, 0)[0])))
	defer C.naipes_free(pointer)
	text = []byte(C.GoString(pointer))
	var refusal struct{ Error any }
	if json.Unmarshal(text, &refusal) != nil || refusal.Error != nil || json.Unmarshal(text, &reply) != nil {
		panic(string(text))
	}
	return reply
}

// The glue ends.

// rivalPlays plays its first card, and takes one card of the table if the two make fifteen.
func rivalPlays(hand, table []Card) Move {
	for _, card := range table {
		if card.Value+hand[0].Value == 15 {
			return Move{hand[0], []Card{card}}
		}
	}
	return Move{Card: hand[0]}
}

func without(cards []Card, gone ...Card) []Card {
	return slices.DeleteFunc(cards, func(card Card) bool { return slices.Contains(gone, card) })
}

func main() {
	var deck []Card
	for _, place := range rand.Perm(40) {
		deck = append(deck, Card{[]string{"oros", "copas", "espadas", "bastos"}[place/10], place%10 + 1})
	}
	deal := func(count int) (dealt []Card) {
		dealt, deck = slices.Clone(deck[:count]), deck[count:]
		return dealt
	}
	table, hands := deal(4), [2][]Card{deal(3), deal(3)}
	won, lastToTake := [2]int{}, 0
	bot := NewBot(hands[1], table)

	for turn := 0; turn < 36; turn++ {
		seat := turn % 2
		var move Move
		if seat == 1 {
			move = bot.Play()
		} else {
			move = rivalPlays(hands[0], table)
		}
		hands[seat], table = without(hands[seat], move.Card), without(table, move.Captured...)
		fmt.Printf("%s plays %d of %s", []string{"Rival", "Bot"}[seat], move.Card.Value, move.Card.Suit)
		for _, card := range move.Captured {
			fmt.Printf(", takes %d of %s", card.Value, card.Suit)
		}
		fmt.Println()
		if len(move.Captured) == 0 {
			table = append(table, move.Card)
		} else {
			won[seat] += len(move.Captured) + 1
			lastToTake = seat
		}
		var dealt []Card
		if len(hands[1]) == 0 && len(deck) > 0 {
			hands = [2][]Card{deal(3), deal(3)}
			dealt = hands[1]
		}
		bot.See(move, dealt)
	}
	won[lastToTake] += len(table)
	fmt.Printf("Cards won: Rival %d, Bot %d\n", won[0], won[1])
}
