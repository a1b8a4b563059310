/* A round of a little Escoba, in which a simple player meets the bot `hard`.
 * In this folder of the archive:
 *
 *     cc escoba.c -I../../include ../../lib/libnaipes.a -lm -lpthread -ldl -o escoba && ./escoba
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <naipes.h>

/* The game's own cards run from 1 to 10. */
typedef struct { const char *suit; int value; } Card;
typedef struct { Card at[40]; int count; } Pile;

static void add(Pile *pile, Card card) { pile->at[pile->count++] = card; }

/* The glue begins. A real game would write and read the JSON with a library, such as cJSON. */
static char view[8192], request[16384], lists[3][2048];

static char *json(char *text, const Card *cards, int count) { /* A list with no brackets. */
    for (int i = 0, end = *text = 0; i < count; i++)
        end += sprintf(text + end, "%s{\"suit\":\"%s\",\"value\":%d}", i ? "," : "", cards[i].suit, cards[i].value);
    return text;
}
static void bot_starts(const Pile *hand, const Pile *table) {
    sprintf(view, "{\"rules\":{\"missed_capture\":\"allowed\",\"opening_escobas\":0},\"seat\":1,\"turn\":0,"
        "\"hand\":[%s],\"table\":[%s]}", json(lists[0], hand->at, 3), json(lists[1], table->at, 4));
}
static void bot_sees(Card card, const Pile *taken, const Pile *dealt) {
    sprintf(request, "{\"op\":\"after\",\"game\":\"escoba\",\"view\":%s,\"moves\":[{\"move\":{\"card\":%s,\"captured\":[%s]},\"cards\":[%s]}]}",
        view, json(lists[0], &card, 1), json(lists[1], taken->at, taken->count), json(lists[2], dealt->at, dealt->count));
    char *reply = naipes_handle(request), *start = strstr(reply, "\"view\":{"), *end;
    if (!start) fprintf(stderr, "%s\n", reply), exit(1);
    end = (start += strlen("\"view\":")) + 1;
    for (int depth = 1; depth; end++) depth += (*end == '{') - (*end == '}');
    sprintf(view, "%.*s", (int)(end - start), start);
    naipes_free(reply);
}
static void bot_plays(const Pile *hand, const Pile *table, Card *card, Pile *taken) {
    sprintf(request, "{\"op\":\"choose\",\"game\":\"escoba\",\"level\":\"hard\",\"cards_as\":\"value\",\"view\":%s}", view);
    char *reply = naipes_handle(request); /* It names the card to play, and those to take. */
    for (int i = 0; i < hand->count; i++) if (strstr(reply, json(lists[0], hand->at + i, 1))) *card = hand->at[i];
    for (int i = 0; i < table->count; i++) if (strstr(reply, json(lists[0], table->at + i, 1))) add(taken, table->at[i]);
    naipes_free(reply);
}
/* The glue ends. */

/* Plays its first card, and takes one card of the table if the two make fifteen. */
static void rival_plays(const Pile *hand, const Pile *table, Card *card, Pile *taken) {
    *card = hand->at[0];
    for (int i = 0; i < table->count && !taken->count; i++)
        if (card->value + table->at[i].value == 15) add(taken, table->at[i]);
}

static void take_out(Pile *pile, Card card) {
    for (int i = 0; i < pile->count; i++) {
        if (pile->at[i].suit == card.suit && pile->at[i].value == card.value) {
            pile->at[i] = pile->at[--pile->count];
            return;
        }
    }
    fputs("that card is not there\n", stderr);
    exit(1);
}

static Pile deal(Pile *deck, int count) {
    Pile dealt = {0};
    while (dealt.count < count) {
        Card card = deck->at[rand() % deck->count];
        take_out(deck, card);
        add(&dealt, card);
    }
    return dealt;
}

int main(void) {
    const char *suits[] = {"oros", "copas", "espadas", "bastos"}, *names[] = {"Rival", "Bot"};
    Pile deck = {0}, hands[2];
    int won[2] = {0, 0}, last_to_take = 0;
    srand((unsigned)time(NULL));
    for (int i = 0; i < 40; i++) add(&deck, (Card){suits[i / 10], i % 10 + 1});
    Pile table = deal(&deck, 4);
    for (int seat = 0; seat < 2; seat++) hands[seat] = deal(&deck, 3);
    bot_starts(&hands[1], &table);

    for (int turn = 0; turn < 36; turn++) {
        int seat = turn % 2;
        Card card = {0};
        Pile taken = {0}, dealt = {0};
        (seat ? bot_plays : rival_plays)(&hands[seat], &table, &card, &taken);
        take_out(&hands[seat], card);
        printf("%s plays %d of %s", names[seat], card.value, card.suit);
        for (int i = 0; i < taken.count; i++) {
            take_out(&table, taken.at[i]);
            printf(", takes %d of %s", taken.at[i].value, taken.at[i].suit);
        }
        puts("");
        if (taken.count) {
            won[seat] += taken.count + 1;
            last_to_take = seat;
        } else {
            add(&table, card);
        }
        if (!hands[1].count && deck.count) {
            hands[0] = deal(&deck, 3);
            hands[1] = dealt = deal(&deck, 3);
        }
        bot_sees(card, &taken, &dealt);
    }
    won[last_to_take] += table.count;
    printf("Cards won: Rival %d, Bot %d\n", won[0], won[1]);
    return 0;
}
