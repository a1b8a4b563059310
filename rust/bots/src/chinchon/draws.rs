//! The features of what the next card drawn could do for a hand of seven.
//!
//! A card that would complete or extend a meld is called an *out*.

use naipes_core::chinchon::{Loose, Public, Solver};
use naipes_core::{Card, CardSet, Cards};

use super::shapes;
use super::situation::Situation;
use crate::Features;

/// The natural cards that may be drawn, by what each would do.
#[derive(Default)]
pub struct Draws {
    /// Those that leave one card fewer loose, and more than one fewer.
    extending: CardSet,
    melding: CardSet,
    /// Those that allow a close with something loose, and with nothing.
    closing: CardSet,
    perfect: CardSet,
    /// The loose points saved, summed over every card that may be drawn.
    saved: u32,
    /// The outs that the hand would have next, summed over the draws that meld without closing.
    later_outs: usize,
}

/// What is loose once `card` is drawn and the dearest loose card is thrown.
#[inline]
fn after_drawing(solver: &Solver, kept: Cards, card: Card) -> Loose {
    let Loose { points, cards } = solver.loose(kept.with(card));
    match cards.kinds().highest() {
        Some(thrown) => Loose {
            points: points.saturating_sub(solver.card_cost(thrown)),
            cards: cards.without(thrown),
        },
        None => Loose { points, cards },
    }
}

/// The natural cards that may leave fewer of `kept` loose only thanks to its wild cards.
#[inline]
fn wild_outs(solver: &Solver, kept: Cards, loose: Cards) -> CardSet {
    let near = |cards: CardSet| {
        let [next, next_but_one] = shapes::neighbours(solver.rank_order, cards);
        next | next_but_one
    };
    let melded = kept.suited() - solver.wild_ace - loose.suited();
    let run_ends = near(melded & near(melded));
    // A meld of three needs its wild card; a longer one may be able to spare it.
    let has_spare = solver.wilds(loose) > 0 || !(kept.len() - loose.len()).is_multiple_of(3);
    if has_spare {
        run_ends | shapes::partners(solver.rank_order, loose.suited())
    } else {
        run_ends
    }
}

impl Draws {
    #[inline]
    pub fn new(
        public: &Public,
        situation: &Situation,
        kept: Cards,
        loose: Loose,
        mut outs: CardSet,
    ) -> Draws {
        let (solver, live) = (&public.solver, situation.live);
        let (naturals, wilds) = (live.suited() - solver.wild_ace, solver.wilds(kept));
        if wilds > 0 {
            outs |= wild_outs(solver, kept, loose.cards);
        }
        let mut draws = Draws::default();
        for card in outs & naturals {
            let (after, alone) = (after_drawing(solver, kept, card), CardSet::of(card));
            let gained = loose.cards.len().saturating_sub(after.cards.len());
            draws.saved += loose.points.saturating_sub(after.points) * live.count(card) as u32;
            match gained {
                0 => {}
                1 => draws.extending |= alone,
                _ => draws.melding |= alone,
            }
            if situation.may_close(after.points, after.cards.len(), wilds) {
                *(if after.cards.is_empty() { &mut draws.perfect } else { &mut draws.closing }) |=
                    alone;
            } else if gained > 0 {
                draws.later_outs += (shapes::outs(solver.rank_order, after.cards) & naturals).len();
            }
        }
        // Any other card can only replace the dearest loose one.
        let worst = loose.cards.kinds().highest().map_or(0, |card| solver.card_cost(card));
        let plain = naturals - outs;
        let cheaper = plain & CardSet::ranks(1, worst.clamp(2, 10) as u8 - 1);
        draws.saved += (worst * cheaper.len() as u32).saturating_sub(solver.natural_cost(cheaper));
        let spare = situation.close_points.saturating_sub(loose.points.saturating_sub(worst));
        if spare > 0 && situation.may_close(0, loose.cards.len(), wilds) {
            draws.closing |= plain & CardSet::ranks(1, spare.min(12) as u8);
        }
        draws
    }

    /// How many cards improve the hand, close, or meld everything.
    #[inline]
    pub fn describe(&self, situation: &Situation, features: &mut Features) {
        let (live, draws) = (situation.live, situation.live.len().max(4) as f32);
        features.amount(self.saved as f32 / draws / 4.0);
        for cards in [self.melding, self.extending, self.closing, self.perfect] {
            features.count(cards.len(), 5);
            features.amount(4.0 * live.count_within(cards) as f32 / draws);
        }
        for cards in self.improving_and_finishing() {
            features.amount((cards & situation.wanted).len() as f32 / 2.0);
        }
    }

    /// How likely those cards are to come: rivals keep low cards, and throw more of what they
    /// have thrown.
    #[inline]
    pub fn describe_sources(&self, situation: &Situation, features: &mut Features) {
        let draws = situation.live.len().max(4) as f32;
        for cards in self.improving_and_finishing() {
            for kind in [situation.unwanted[0], situation.unwanted[1], CardSet::ranks(1, 4)] {
                features.amount((cards & kind).len() as f32 / 3.0);
            }
        }
        features.amount(self.later_outs as f32 / draws);
    }

    #[inline]
    fn improving_and_finishing(&self) -> [CardSet; 2] {
        [self.melding | self.extending, self.closing | self.perfect]
    }
}

/// What drawing a wild card would do, weighed by how likely that is.
#[inline]
pub fn describe_wild_draw(
    public: &Public,
    situation: &Situation,
    kept: Cards,
    loose: Loose,
    features: &mut Features,
) {
    let (solver, live, first) = (&public.solver, situation.live, features.block(5));
    let Some(wild) = (live.kinds() & solver.rules.wild_cards()).highest() else { return };
    let chance = 10.0 * solver.wilds(live) as f32 / live.len().max(10) as f32;
    let after = after_drawing(solver, kept, wild);
    let case = match () {
        () if situation.may_close(after.points, after.cards.len(), solver.wilds(kept) + 1) => {
            2 + usize::from(after.cards.is_empty())
        }
        () => usize::from(after.cards.len() + 1 < loose.cards.len()),
    };
    features.set(first + case, chance.min(3.0));
    features.set(first + 4, (chance * after.points as f32 / 20.0).min(3.0));
}
