//! Rules of thumb that weed out pointless moves, such as breaking a meld, before the network rates
//! any.

use naipes_core::chinchon::{Closing, Loose, Public};
use naipes_core::{Card, CardSet, Cards, Suit};
use tinyvec::ArrayVec;

use super::shapes;
use crate::Scope;

/// Whether a card on offer may be worth taking.
#[inline]
pub fn is_of_use(public: &Public, hand: Cards, top: Card, scope: Scope) -> bool {
    let (solver, rank_order) = (&public.solver, public.solver.rank_order);
    let fits = solver.wilds(Cards::EMPTY.with(top)) > 0
        || (hand.suited() & CardSet::suit(top.suit())).len() >= 4
        || shapes::outs(rank_order, hand).contains(top);
    fits || {
        let loose = solver.loose(hand).cards;
        let is_low = solver.card_cost(top) <= u32::from(solver.rules.close_max_points).max(4);
        let has_partner = shapes::partners(rank_order, loose.suited()).contains(top);
        let melds_wild = solver.wilds(hand) > 0 && solver.meldable(hand.with(top)).contains(top);
        melds_wild
            || match scope {
                Scope::Likely => {
                    is_low && (has_partner || loose.len() <= 2 || solver.rules.close_max_loose > 1)
                }
                _ => is_low || has_partner,
            }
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

/// The `count` discards that a rule of thumb likes best: those that leave few loose points, and
/// many `live` cards that would meld them.
#[inline]
pub fn likeliest(
    public: &Public,
    eight: Cards,
    live: CardSet,
    throws: &[Throw],
    count: usize,
) -> CardSet {
    let (rank_order, chased, begun) =
        (public.solver.rank_order, long_suit(eight, 5), long_suit(eight, 4));
    let appeal = |throw: &Throw| {
        let outs = (shapes::outs(rank_order, throw.loose) & live).len() as i32;
        let keeps =
            |suit: Option<CardSet>| i32::from(suit.is_some_and(|suit| !suit.contains(throw.card)));
        3 * outs + 2 * keeps(begun) + 12 * keeps(chased) - throw.points as i32
    };
    let worthy = throws.iter().filter(|throw| throw.is_worth_discarding);
    let appeals: ArrayVec<[(i32, Card); 8]> =
        worthy.map(|throw| (appeal(throw), throw.card)).collect();
    (0..count).fold(CardSet::EMPTY, |picked, _| {
        let others = appeals.iter().filter(|&&(_, card)| !picked.contains(card));
        others.max_by_key(|(appeal, _)| appeal).map_or(picked, |&(_, card)| picked.with(card))
    })
}

#[inline]
fn long_suit(cards: Cards, length: usize) -> Option<CardSet> {
    Suit::ALL.map(CardSet::suit).into_iter().find(|&suit| (cards.suited() & suit).len() >= length)
}
