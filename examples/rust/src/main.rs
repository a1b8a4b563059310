//! A round of a little Escoba, in which a simple player meets the bot `hard`. In this folder:
//!
//! ```sh
//! cargo run --release
//! ```

use std::hash::{BuildHasher, RandomState};

use naipes_bots::{Bot, Level};
use naipes_core::escoba::{MissedCapture, Move, MoveKind, Options, Position, Round, Rules};
use naipes_core::{Card, CardList, GameRules, Result, Suit, View};

const SUITS: [&str; 4] = ["oros", "copas", "espadas", "bastos"];

/// The game's own cards run from 1 to 10.
#[derive(Clone, Copy, PartialEq, Hash)]
struct Naipe {
    suit: usize,
    value: u8,
}

// The glue begins.
fn card(Naipe { suit, value }: &Naipe) -> Card {
    Card::new(if *value > 7 { value + 2 } else { *value }, Suit::ALL[*suit])
}

fn bot_starts(hand: &[Naipe], table: &[Naipe]) -> Result<View<Round>> {
    let missed_capture = MissedCapture::Allowed;
    let rules = Rules::new(Options { missed_capture, opening_escobas: 0, ..Options::default() })?;
    let (hand, table) = (hand.iter().map(card).collect(), table.iter().map(card).collect());
    Position { hand, table, seat: Some(1), turn: Some(0), ..Position::default() }.view(rules)
}

fn bot_sees(view: &mut View<Round>, played: Naipe, taken: &[Naipe], dealt: &[Naipe]) -> Result<()> {
    let kind = if taken.is_empty() { MoveKind::Lay } else { MoveKind::Capture };
    let played = Move::new(kind, card(&played), taken.iter().map(card).collect());
    *view = view.borrowed().after(played, &dealt.iter().map(card).collect::<CardList>(), None)?;
    Ok(())
}

fn bot_plays(view: &View<Round>, hand: &[Naipe], table: &[Naipe]) -> (Naipe, Vec<Naipe>) {
    let chosen = Bot::new(Level::Hard, 0).choose(view.borrowed(), &mut || true);
    let played = hand.iter().find(|naipe| card(naipe) == chosen.card()).expect("it is in the hand");
    let taken = table.iter().filter(|naipe| chosen.captured().contains(card(naipe)));
    (*played, taken.copied().collect())
}
// The glue ends.

/// Plays its first card, and takes one card of the table if the two make fifteen.
fn rival_plays(hand: &[Naipe], table: &[Naipe]) -> (Naipe, Vec<Naipe>) {
    let taken = table.iter().find(|naipe| naipe.value + hand[0].value == 15);
    (hand[0], taken.into_iter().copied().collect())
}

fn deal(deck: &mut Vec<Naipe>, count: usize) -> Vec<Naipe> {
    deck.split_off(deck.len() - count)
}

fn main() -> Result<()> {
    let suit_of = |suit| (1..=10).map(move |value| Naipe { suit, value });
    let mut deck: Vec<Naipe> = (0..SUITS.len()).flat_map(suit_of).collect();
    let shuffler = RandomState::new();
    deck.sort_by_key(|naipe| shuffler.hash_one(naipe));
    let mut table = deal(&mut deck, 4);
    let mut hands = [deal(&mut deck, 3), deal(&mut deck, 3)];
    let (mut won, mut last_to_take) = ([0, 0], 0);
    let mut view = bot_starts(&hands[1], &table)?;

    for seat in [0, 1].repeat(18) {
        let (played, taken) = match seat {
            0 => rival_plays(&hands[0], &table),
            _ => bot_plays(&view, &hands[1], &table),
        };
        hands[seat].retain(|naipe| *naipe != played);
        table.retain(|naipe| !taken.contains(naipe));
        print!("{} plays {} of {}", ["Rival", "Bot"][seat], played.value, SUITS[played.suit]);
        for naipe in &taken {
            print!(", takes {} of {}", naipe.value, SUITS[naipe.suit]);
        }
        println!();
        if taken.is_empty() {
            table.push(played);
        } else {
            won[seat] += taken.len() + 1;
            last_to_take = seat;
        }
        let is_dealing = hands[1].is_empty() && !deck.is_empty();
        if is_dealing {
            hands = [deal(&mut deck, 3), deal(&mut deck, 3)];
        }
        bot_sees(&mut view, played, &taken, if is_dealing { &hands[1] } else { &[] })?;
    }
    won[last_to_take] += table.len();
    println!("Cards won: Rival {}, Bot {}", won[0], won[1]);
    Ok(())
}
