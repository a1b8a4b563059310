//! Describing to the model where each move of Chinchón leads.

use naipes_core::chinchon::{Closing, Loose, Move, Phase, Public, Round};
use naipes_core::{Card, CardSet, Cards, Sight, Suit};
use tinyvec::ArrayVec;

use super::odds::UNIT;
use super::situation::Situation;
use super::{discard, hand, shapes};
use crate::{Features, Prospect};

/// The evident lead of a chinchón, which no other move can match.
const WINS: f32 = 1e4;

#[inline]
pub fn each_prospect(
    sight: Sight<'_, Round>,
    situation: &Situation,
    first: usize,
    every: bool,
    visit: impl FnMut(Prospect<'_, Move>),
) {
    let (public, hand) = (sight.public, sight.hand.cards);
    let features = Features::default();
    let mut describer = Describer { public, situation, first, every, features, visit };
    let Some(&top) = public.discards.last().filter(|_| public.phase == Phase::Draw) else {
        return describer.throws(hand, public.throwable(hand), public.taken, None);
    };
    let loose = public.solver.loose(hand);
    describer.describe(Move::Draw, hand, loose, Step::Draw, true);
    let is_useful = is_of_use(public, hand, loose, top);
    if is_useful || every {
        let throwable = Some(hand.kinds().without(top)).filter(|cards| !cards.is_empty());
        let throwable = throwable.unwrap_or(hand.kinds());
        describer.throws(hand.with(top), throwable, None, Some(is_useful));
    }
}

/// Whether a card on offer is wild, goes with a card held, or is low enough to close with.
#[inline]
fn is_of_use(public: &Public, hand: Cards, loose: Loose, top: Card) -> bool {
    let solver = &public.solver;
    let long_suit = (hand.suited() & CardSet::suit(top.suit())).len() >= 4;
    solver.wilds(hand.with(top)) > 0
        || long_suit
        || shapes::outs(solver.ladder, hand).contains(top)
        || shapes::partners(solver.ladder, loose.cards.suited()).contains(top)
        || solver.card_cost(top) <= u32::from(solver.rules.close_max_points).max(4)
}

/// What is done with the seven cards that a prospect describes.
#[derive(Clone, Copy)]
enum Step {
    Draw,
    Discard(Card),
    Close(Closing),
}

struct Describer<'a, V> {
    public: &'a Public,
    situation: &'a Situation,
    first: usize,
    every: bool,
    features: Features,
    visit: V,
}

impl<V: FnMut(Prospect<'_, Move>)> Describer<'_, V> {
    /// Visits each way to end a turn with `eight`; as sequels of `Take` if `take_is_useful` is set.
    #[inline]
    fn throws(
        &mut self,
        eight: Cards,
        throwable: CardSet,
        taken: Option<Card>,
        take_is_useful: Option<bool>,
    ) {
        let public = self.public;
        let mut options = ArrayVec::<[(Card, u32, Cards, Option<Closing>); 8]>::new();
        let discards = public.solver.discards(eight);
        for card in throwable {
            let loose = discards.after(card);
            let closing = public.closing(eight.without(card), loose);
            options.push((card, loose.points, loose.cards, closing));
        }
        let best_closing = options.iter().filter_map(|option| option.3).min();
        let others = options.iter().filter(|option| Some(option.0) != taken);
        let fewest_loose = others.map(|option| option.2.len()).min();
        let chased = Suit::ALL.map(CardSet::suit);
        let chased = chased.into_iter().find(|&suit| (eight.suited() & suit).len() >= 5);
        for &(card, points, cards, closing) in &options {
            let (kept, loose) = (eight.without(card), Loose { points, cards });
            let mut offer = |candidate, step, is_sensible: bool| {
                if is_sensible || (self.every && take_is_useful.is_none()) {
                    let candidate = take_is_useful.map_or(candidate, |_| Move::Take);
                    let is_sensible = is_sensible && take_is_useful != Some(false);
                    self.describe(candidate, kept, loose, step, is_sensible);
                }
            };
            // Breaking a meld makes sense only on the way to a run of seven.
            let keeps_melds = fewest_loose.is_none_or(|fewest| cards.len() <= fewest + 1);
            let chases = chased.is_some_and(|suit| !suit.contains(card));
            let throws_back = Some(card) == taken && fewest_loose.is_some();
            let may_wait = best_closing != Some(Closing::Wins);
            let is_sensible = (keeps_melds || chases) && !throws_back && may_wait;
            offer(Move::Discard(card), Step::Discard(card), is_sensible);
            if let Some(closing) = closing {
                offer(Move::Close(card), Step::Close(closing), Some(closing) == best_closing);
            }
        }
    }

    #[inline(never)]
    fn describe(
        &mut self,
        candidate: Move,
        kept: Cards,
        loose: Loose,
        step: Step,
        is_sensible: bool,
    ) {
        let (public, situation, features) = (self.public, self.situation, &mut self.features);
        features.restart(self.first);
        let kinds = features.block(3);
        let closes = features.block(12);
        let discards = features.block(discard::INPUTS);
        let mut evident_lead = 0.0;
        match step {
            Step::Draw => features.set(kinds, 1.0),
            Step::Discard(card) => {
                features.set(kinds + 1, 1.0);
                discard::describe(public, situation, card, discards, features);
            }
            Step::Close(closing) => {
                let points = closing.points();
                evident_lead = if closing == Closing::Wins { WINS } else { -points as f32 / UNIT };
                features.set(kinds + 2, 1.0);
                features.set(closes + points.clamp(0, 5) as usize, 1.0);
                if points > 0 {
                    // The others lay off on our melds, the more so the more ends are open.
                    let ends = shapes::outs(public.solver.ladder, kept - loose.cards);
                    features.set(closes + 6 + (ends & situation.next_may_hold).len().min(5), 1.0);
                }
            }
        }
        if !matches!(step, Step::Close(_)) {
            hand::describe(public, situation, kept, loose, features);
        }
        (self.visit)(Prospect { candidate, evident_lead, features, is_sensible });
    }
}
