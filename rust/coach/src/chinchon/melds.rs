//! What the solver says of a Chinchón hand's prospects.

use naipes_core::chinchon::{Closing, Public, Solver};
use naipes_core::{Card, CardSet, Cards, Suit};

/// How many cards of `hand` its best arrangement melds.
pub fn melded(solver: &Solver, hand: Cards) -> usize {
    hand.len() - solver.arrange(hand, &[]).loose.len()
}

/// The other cards of the meld that holds `card` in the best arrangement of `hand`.
pub fn meld_around(solver: &Solver, hand: Cards, card: Card) -> Option<Cards> {
    let arrangement = solver.arrange(hand, &[]);
    let meld = arrangement.melds.into_iter().find(|meld| meld.contains(card));
    meld.filter(|_| !arrangement.loose.contains(card)).map(|meld| meld.without(card))
}

/// The natural cards of the deck that would make a meld with `card` and one of `partners`.
pub fn outs(solver: &Solver, card: Card, partners: Cards) -> CardSet {
    let naturals = |cards: Cards| cards.kinds() - solver.rules.wild_cards();
    let mut outs = CardSet::EMPTY;
    for partner in naturals(partners) {
        let pair = Cards::EMPTY.with(card).with(partner);
        let others = naturals(solver.rules.deck() - pair).into_iter();
        outs |= others.filter(|&third| solver.is_meld(pair.with(third))).collect();
    }
    outs
}

/// Two of `cards` that make a meld with `card`.
pub fn pair_for(solver: &Solver, card: Card, cards: Cards) -> Option<Cards> {
    let pairs_with = |one| cards.without(one).iter().map(move |two| Cards::from_iter([one, two]));
    cards.iter().flat_map(pairs_with).find(|pair| solver.is_meld(pair.with(card)))
}

/// The best close of the seat to move, if it held `eight` cards.
pub fn best_close(public: &Public, eight: Cards) -> Option<Closing> {
    let mut best = None::<Closing>;
    public.each_close(&public.solver.discards(eight), |_, closing| {
        best = Some(best.map_or(closing, |best| best.min(closing)));
    });
    best
}

/// The two cards that `kept` lacks for a run of seven, if both are among `unseen`.
pub fn two_from_a_run_of_seven(solver: &Solver, kept: Cards, unseen: Cards) -> Option<CardSet> {
    Suit::ALL.into_iter().find_map(|suit| {
        let in_order: Vec<Card> =
            (solver.rules.deck().suited() & CardSet::suit(suit)).listed().collect();
        let mut gaps =
            in_order.windows(7).map(|run| CardSet::from_iter(run.to_vec()) - kept.suited());
        gaps.find(|gap| gap.len() == 2 && gap.is_subset(unseen.suited()))
    })
}
