// A round of a little Escoba, in which a simple player meets the bot `hard`. With Java 11 or later:
//
//     java -cp naipes-VERSION.jar Escoba.java

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import naipes.Naipes;

public class Escoba {
    /** The game's own cards run from 1 to 10. */
    static class Card {
        final String suit;
        final int value;

        Card(String suit, int value) {
            this.suit = suit;
            this.value = value;
        }
    }

    // The glue begins. A real game would write and read the JSON with a library, such as Gson.
    static String view;

    static String json(Card card) {
        return "{\"suit\":\"" + card.suit + "\",\"value\":" + card.value + "}";
    }
    static String json(List<Card> cards) {
        return cards.stream().map(card -> json(card)).collect(Collectors.joining(",", "[", "]"));
    }
    static String ask(String op, String fields) {
        String reply = Naipes.handle("{\"op\":\"" + op + "\",\"game\":\"escoba\",\"view\":" + view + "," + fields + "}");
        if (reply.startsWith("{\"error\"")) throw new IllegalStateException(reply);
        return reply;
    }
    static void botStarts(List<Card> hand, List<Card> table) {
        String rules = "{\"missed_capture\":\"allowed\",\"opening_escobas\":0}";
        view = "{\"rules\":" + rules + ",\"seat\":1,\"turn\":0,\"hand\":" + json(hand) + ",\"table\":" + json(table) + "}";
    }
    static void botSees(Card card, List<Card> taken, List<Card> dealt) {
        String move = "{\"card\":" + json(card) + ",\"captured\":" + json(taken) + "}";
        String reply = ask("after", "\"moves\":[{\"move\":" + move + ",\"cards\":" + json(dealt) + "}]");
        view = reply.substring(reply.indexOf("\"view\":") + "\"view\":".length(), reply.indexOf(",\"moves\":"));
    }
    static Card botPlays(List<Card> hand, List<Card> table, List<Card> taken) {
        String reply = ask("choose", "\"level\":\"hard\",\"cards_as\":\"value\"");
        table.stream().filter(card -> reply.contains(json(card))).forEach(taken::add);
        return hand.stream().filter(card -> reply.contains(json(card))).findFirst().orElseThrow();
    }
    // The glue ends.

    /** Plays its first card, and takes one card of the table if the two make fifteen. */
    static Card rivalPlays(List<Card> hand, List<Card> table, List<Card> taken) {
        Card card = hand.get(0);
        table.stream().filter(other -> card.value + other.value == 15).limit(1).forEach(taken::add);
        return card;
    }

    static List<Card> deal(List<Card> deck, int count) {
        List<Card> dealt = new ArrayList<>(deck.subList(0, count));
        deck.removeAll(dealt);
        return dealt;
    }

    public static void main(String[] arguments) {
        List<Card> deck = new ArrayList<>();
        for (String suit : List.of("oros", "copas", "espadas", "bastos")) {
            for (int value = 1; value <= 10; value++) deck.add(new Card(suit, value));
        }
        Collections.shuffle(deck);
        List<Card> table = deal(deck, 4);
        List<List<Card>> hands = List.of(deal(deck, 3), deal(deck, 3));
        int[] won = {0, 0};
        int lastToTake = 0;
        botStarts(hands.get(1), table);

        for (int turn = 0; turn < 36; turn++) {
            int seat = turn % 2;
            List<Card> hand = hands.get(seat), taken = new ArrayList<>(), dealt = List.of();
            Card card = seat == 1 ? botPlays(hand, table, taken) : rivalPlays(hand, table, taken);
            hand.remove(card);
            table.removeAll(taken);
            System.out.print((seat == 1 ? "Bot" : "Rival") + " plays " + card.value + " of " + card.suit);
            for (Card other : taken) System.out.print(", takes " + other.value + " of " + other.suit);
            System.out.println();
            if (taken.isEmpty()) {
                table.add(card);
            } else {
                won[seat] += taken.size() + 1;
                lastToTake = seat;
            }
            if (hands.get(1).isEmpty() && !deck.isEmpty()) {
                for (List<Card> empty : hands) empty.addAll(deal(deck, 3));
                dealt = hands.get(1);
            }
            botSees(card, taken, dealt);
        }
        won[lastToTake] += table.size();
        System.out.println("Cards won: Rival " + won[0] + ", Bot " + won[1]);
    }
}
