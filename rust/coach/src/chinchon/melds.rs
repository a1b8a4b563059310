//! What the solver says of a Chinchón hand's prospects.

use naipes_core::chinchon::{Closing, Public, Solver};
use naipes_core::{Card, CardSet, Cards, Suit};

/// The unseen cards that would help a hand of seven on its next turn.
#[derive(Clone, Copy, Default)]
pub struct Outs {
    /// With one of these, more cards are melded.
    pub meld: Cards,
    /// With one of these, the hand can close.
    pub close: Cards,
    /// With one of these, it can close for a bonus.
    pub bonus: Cards,
    /// With one of these, it can close and win the match.
    pub win: Cards,
}

impl Outs {
    /// `public` is the position on the turn in which the card would come.
    pub fn of(public: &Public, seven: Cards, unseen: Cards) -> Outs {
        let (mut outs, now) = (Outs::default(), melded(&public.solver, seven));
        for card in unseen.iter() {
            let close = best_close(public, seven.with(card));
            let helps = [
                (&mut outs.meld, melded(&public.solver, seven.with(card)) > now),
                (&mut outs.close, close.is_some()),
                (&mut outs.bonus, close.is_some_and(|close| close < Closing::Scores(0))),
                (&mut outs.win, close == Some(Closing::Wins)),
            ];
            for (cards, _) in helps.into_iter().filter(|help| help.1) {
                *cards = cards.with(card);
            }
        }
        outs
    }
}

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
pub fn thirds(solver: &Solver, card: Card, partners: Cards) -> CardSet {
    let naturals = |cards: Cards| cards.kinds() - solver.rules.wild_cards();
    let mut thirds = CardSet::EMPTY;
    for partner in naturals(partners) {
        let pair = Cards::EMPTY.with(card).with(partner);
        let others = naturals(solver.rules.deck() - pair).into_iter();
        thirds |= others.filter(|&third| solver.is_meld(pair.with(third))).collect();
    }
    thirds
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

/// The two cards that `kept` lacks for a chinchón, if both are among `unseen`.
pub fn two_from_a_chinchon(solver: &Solver, kept: Cards, unseen: Cards) -> Option<CardSet> {
    let gap = Suit::ALL.into_iter().find_map(|suit| {
        let in_order: Vec<Card> =
            (solver.rules.deck().suited() & CardSet::suit(suit)).listed().collect();
        let mut gaps =
            in_order.windows(7).map(|run| CardSet::from_iter(run.to_vec()) - kept.suited());
        gaps.find(|gap| gap.len() == 2 && gap.is_subset(unseen.suited()))
    });
    gap.filter(|_| solver.rules.seven_run[0] == Closing::Wins)
}
