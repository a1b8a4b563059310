// A round of a little Escoba, in which a simple player meets the bot `hard`.
// In this folder of the archive, with .NET 8 or later:
//
//     dotnet run

using System.Runtime.InteropServices;
using System.Text.Json;

string[] suits = ["oros", "copas", "espadas", "bastos"], names = ["Rival", "Bot"];
var deck = new Stack<Card>(
    suits.SelectMany(suit => Enumerable.Range(1, 10).Select(value => new Card(suit, value)))
        .OrderBy(_ => Random.Shared.Next()));
var table = Deal(4);
List<Card>[] hands = [Deal(3), Deal(3)];
int[] won = [0, 0];
var lastToTake = 0;
var bot = new Bot(hands[1], table);

for (var turn = 0; turn < 36; turn++)
{
    var seat = turn % 2;
    var move = seat == 1 ? bot.Play() : RivalPlays(hands[0]);
    hands[seat].Remove(move.Card);
    table.RemoveAll(card => move.Captured.Contains(card));
    var taken = string.Concat(move.Captured.Select(card => $", takes {card}"));
    Console.WriteLine($"{names[seat]} plays {move.Card}{taken}");
    if (move.Captured.Count == 0)
    {
        table.Add(move.Card);
    }
    else
    {
        won[seat] += move.Captured.Count + 1;
        lastToTake = seat;
    }
    var isDealing = hands[1].Count == 0 && deck.Count > 0;
    if (isDealing) hands = [Deal(3), Deal(3)];
    bot.See(move, isDealing ? hands[1] : []);
}
won[lastToTake] += table.Count;
Console.WriteLine($"Cards won: Rival {won[0]}, Bot {won[1]}");

List<Card> Deal(int count) => [.. Enumerable.Range(0, count).Select(_ => deck.Pop())];

// Plays its first card, and takes one card of the table if the two make fifteen.
Move RivalPlays(List<Card> hand) =>
    new(hand[0], [.. table.Where(card => card.Value + hand[0].Value == 15).Take(1)]);

// The game's own cards run from 1 to 10.
record Card(string Suit, int Value)
{
    public override string ToString() => $"{Value} of {Suit}";
}

record Move(Card Card, List<Card> Captured);

// The glue begins.
class Bot(List<Card> hand, List<Card> table)
{
    [DllImport("naipes")] static extern IntPtr naipes_handle([MarshalAs(UnmanagedType.LPUTF8Str)] string request);
    [DllImport("naipes")] static extern void naipes_free(IntPtr reply);

    static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web);
    static readonly object Rules = new { missed_capture = "allowed", opening_escobas = 0 };
    object view = new { rules = Rules, seat = 1, turn = 0, hand = hand.ToArray(), table = table.ToArray() };

    public void See(Move move, List<Card> cards) =>
        view = Ask(new { op = "after", game = "escoba", view, moves = new[] { new { move, cards } } }).GetProperty("view");

    public Move Play() =>
        Ask(new { op = "choose", game = "escoba", view, level = "hard", cards_as = "value" }).Deserialize<Move>(Json);

    static JsonElement Ask(object request)
    {
        var pointer = naipes_handle(JsonSerializer.Serialize(request, Json));
        var reply = JsonSerializer.Deserialize<JsonElement>(Marshal.PtrToStringUTF8(pointer));
        naipes_free(pointer);
        return reply.TryGetProperty("error", out var error) ? throw new Exception(error.ToString()) : reply;
    }
}
// The glue ends.
