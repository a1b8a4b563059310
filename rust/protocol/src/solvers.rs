//! The solvers, for cards that a caller names: each checks them against the deck first.

use naipes_core::chinchon::{MAX_HAND, Solver};
use naipes_core::escoba::{self, Fifteens, MAX_PLAYERS, Move, MoveKind};
use naipes_core::{Card, CardList, CardSet, Cards, Deck, Error, GameRules, Result};

use crate::output::{Arrangement, CardText, Closing, Group, Score};

pub fn value(card: Card) -> Result<u32> {
    Deck::new(Cards::distinct(CardSet::FORTY)).take("card", &[card])?;
    Ok(escoba::value(card))
}

/// Each capture that `card` has, as a move, in the order in which moves are listed.
#[inline]
pub fn captures(rules: &escoba::Rules, card: Card, table: &[Card]) -> Result<Vec<Move>> {
    let mut deck = Deck::new(rules.cards());
    deck.take("card", &[card])?;
    let fifteens = Fifteens::new(deck.take("table", table)?.suited());
    let mut found = Vec::new();
    fifteens.each_capture(card, |cards| found.push(Move::new(MoveKind::Capture, card, cards)));
    naipes_core::sort_by(&mut found, Ord::cmp);
    Ok(found)
}

pub fn score(
    rules: &escoba::Rules,
    piles: &[CardList],
    escobas: Option<&[i64]>,
) -> Result<Vec<Score>> {
    let sides = piles.len();
    if !(2..=MAX_PLAYERS).contains(&sides) {
        let message = format!("give one pile for each of 2 to {MAX_PLAYERS} sides, not {sides}");
        return Err(Error::position("piles", message));
    }
    let mut deck = Deck::new(rules.cards());
    let piles = piles.iter().map(|cards| deck.take("piles", cards).map(Cards::suited));
    let piles = piles.collect::<Result<Vec<_>>>()?;
    let counts = escobas.unwrap_or(&[0; MAX_PLAYERS][..sides]);
    if counts.len() != sides || counts.iter().any(|count| !(0..=20).contains(count)) {
        let message = format!("give a count from 0 to 20 for each of the {sides} piles");
        return Err(Error::position("escobas", message));
    }
    let counts: Vec<u8> = counts.iter().map(|&count| count as u8).collect();
    Ok(escoba::score(rules, &piles, &counts).into_iter().map(Score).collect())
}

#[inline]
fn take_hand(deck: &mut Deck, hand: &[Card]) -> Result<Cards> {
    let cards = deck.take("hand", hand)?;
    if hand.len() > MAX_HAND {
        let message = format!("a hand has at most {MAX_HAND} cards, not {}", hand.len());
        return Err(Error::position("hand", message));
    }
    Ok(cards)
}

#[inline]
pub fn deadwood(solver: &Solver, hand: &[Card]) -> Result<u32> {
    Ok(solver.loose(take_hand(&mut Deck::new(solver.rules.deck()), hand)?).points)
}

pub fn arrange(solver: &Solver, hand: &[Card], table: &[CardList]) -> Result<Arrangement> {
    let mut deck = Deck::new(solver.rules.deck());
    let hand = take_hand(&mut deck, hand)?;
    let melds = table.iter().enumerate().map(|(index, cards)| match deck.take("table", cards)? {
        meld if solver.is_meld(meld) => Ok(meld),
        other => {
            let message = format!("{other:?} is no meld: give sets or runs of three cards or more");
            Err(Error::position("table", message).in_entry(index))
        }
    });
    Ok(Arrangement::of(&solver.arrange(hand, &melds.collect::<Result<Vec<_>>>()?)))
}

/// Sorts a hand, or one whole meld, which lay-offs may have made longer than a hand.
pub fn sort(solver: &Solver, hand: &[Card]) -> Result<Vec<Group>> {
    let cards = match Deck::new(solver.rules.deck()).take("hand", hand)? {
        meld if solver.is_meld(meld) => meld,
        _ => take_hand(&mut Deck::new(solver.rules.deck()), hand)?,
    };
    let groups = solver.sort(cards).into_iter().map(|group| Group {
        kind: group.kind.name(),
        cards: group.cards.into_iter().map(CardText).collect(),
    });
    Ok(groups.collect())
}

pub fn closing(solver: &Solver, hand: &[Card]) -> Result<Option<Closing>> {
    let kept = Deck::new(solver.rules.deck()).take("hand", hand)?;
    if kept.len() != 7 {
        let message = format!("give the seven cards that are kept, not {}", kept.len());
        return Err(Error::position("hand", message));
    }
    Ok(solver.closing_arrangement(kept).map(|(closing, shown)| Closing::of(closing, &shown)))
}
