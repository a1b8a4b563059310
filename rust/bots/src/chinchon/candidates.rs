//! Rules of thumb that weed out pointless moves, such as breaking a meld, before the network rates
//! any.

use naipes_core::chinchon::{Closing, Loose, Public};
use naipes_core::{Card, CardSet, Cards, Suit};
use tinyvec::ArrayVec;

use super::shapes;

/// Whether a card on offer may be worth taking.
#[inline]
pub fn is_of_use(public: &Public, hand: Cards, top: Card) -> bool {
    let (solver, rank_order) = (&public.solver, public.solver.rank_order);
    let fits = solver.wilds(Cards::EMPTY.with(top)) > 0
        || (hand.suited() & CardSet::suit(top.suit())).len() >= 4
        || shapes::outs(rank_order, hand).contains(top);
    fits || {
        let loose = solver.loose(hand).cards;
        let is_low = solver.card_cost(top) <= u32::from(solver.rules.close_max_points).max(4);
        let has_partner = shapes::partners(rank_order, loose.suited()).contains(top);
        let melds_wild = solver.wilds(hand) > 0 && solver.meldable(hand.with(top)).contains(top);
        melds_wild || is_low || has_partner
    }
}

/// One card that may end a turn.
#[derive(Clone, Copy, Default)]
pub struct Throw {
    pub card: Card,
    points: u32,
    loose: Cards,
    pub closing: Option<Closing>,
    pub is_worth_discarding: bool,
    pub is_worth_closing: bool,
}

impl Throw {
    /// What the seven cards kept leave loose.
    pub fn loose(&self) -> Loose {
        Loose { points: self.points, cards: self.loose }
    }
}

/// Each of `throwable`, from `eight` cards among which is the discard just `taken`, if any.
#[inline]
pub fn throws(
    public: &Public,
    eight: Cards,
    throwable: CardSet,
    taken: Option<Card>,
) -> ArrayVec<[Throw; 8]> {
    let discards = public.solver.discards(eight);
    let mut throws = ArrayVec::<[Throw; 8]>::new();
    for card in throwable {
        let loose = discards.after(card);
        let closing = public.closing(eight.without(card), loose);
        throws.push(Throw {
            card,
            points: loose.points,
            loose: loose.cards,
            closing,
            ..Throw::default()
        });
    }
    let best_closing = throws.iter().filter_map(|throw| throw.closing).min();
    // A wild card is worth keeping, unless the rules forbid a close with so many.
    let spares_wilds =
        public.rules().close_max_wilds.is_some_and(|most| public.solver.wilds(eight) > most.into());
    let naturals = throwable - public.rules().wild_cards();
    let has_natural = naturals.into_iter().any(|card| Some(card) != taken);
    let spare = if has_natural && !spares_wilds { naturals } else { throwable };
    let others =
        throws.iter().filter(|throw| Some(throw.card) != taken && spare.contains(throw.card));
    let fewest_loose = others.map(|throw| throw.loose.len()).min();
    let chased = long_suit(eight, 5);
    for throw in &mut throws {
        // Breaking a meld makes sense only on the way to a run of seven.
        let keeps_melds = fewest_loose.is_none_or(|fewest| throw.loose.len() <= fewest + 1);
        let chases = chased.is_some_and(|suit| !suit.contains(throw.card));
        let throws_back = Some(throw.card) == taken && fewest_loose.is_some();
        let may_wait = best_closing != Some(Closing::Wins);
        throw.is_worth_discarding =
            (keeps_melds || chases) && !throws_back && may_wait && spare.contains(throw.card);
        throw.is_worth_closing = throw.closing.is_some() && throw.closing == best_closing;
    }
    throws
}

#[inline]
fn long_suit(cards: Cards, length: usize) -> Option<CardSet> {
    Suit::ALL.map(CardSet::suit).into_iter().find(|&suit| (cards.suited() & suit).len() >= length)
}
