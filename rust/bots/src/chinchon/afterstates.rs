//! The features of the position that each move of Chinchón leaves.

use naipes_core::chinchon::{Closing, Loose, Move, Phase, Public, Round};
use naipes_core::{Card, Cards, ViewRef};

use super::situation::Situation;
use super::{candidates, discard, hand, shapes};
use crate::{AFTERSTATE_INPUTS, Afterstate, Features, INPUTS, MatchOdds, Scope};

/// The baseline of a close that wins the match, which no other move can match.
const WINS: f32 = 1e4;

#[inline]
pub fn each_afterstate(
    view: ViewRef<'_, Round>,
    situation: &Situation,
    scope: Scope,
    visit: impl FnMut(Afterstate<'_, Move>),
) {
    let (public, hand) = (view.public, view.hand.cards);
    let features = Features::default();
    let mut describer = Describer { public, situation, scope, features, visit };
    match public.discards.last().filter(|_| public.phase == Phase::Draw) {
        Some(&top) => describer.draw_or_take(hand, top),
        None => describer.discard_or_close(hand),
    }
}

/// What is done with the seven cards that an afterstate describes.
#[derive(Clone, Copy)]
enum Step {
    Draw,
    Discard(Card),
    Close(Closing),
}

struct Describer<'a, V> {
    public: &'a Public,
    situation: &'a Situation,
    scope: Scope,
    features: Features,
    visit: V,
}

impl<V: FnMut(Afterstate<'_, Move>)> Describer<'_, V> {
    #[inline]
    fn draw_or_take(&mut self, hand: Cards, top: Card) {
        self.describe(Move::Draw, hand, self.public.solver.loose(hand), Step::Draw, true);
        let is_useful = candidates::is_of_use(self.public, hand, top);
        if !is_useful && self.scope != Scope::Every {
            return;
        }
        let eight = hand.with(top);
        let throwable = self.public.throwable_after(eight, Some(top));
        let others = Some(throwable.without(top)).filter(|others| !others.is_empty());
        let throws = candidates::throws(self.public, eight, others.unwrap_or(throwable), None);
        for throw in throws {
            let kept = eight.without(throw.card);
            if throw.is_worth_discarding {
                self.describe(
                    Move::Take,
                    kept,
                    throw.loose(),
                    Step::Discard(throw.card),
                    is_useful,
                );
            }
            if let Some(closing) = throw.closing.filter(|_| throw.is_worth_closing) {
                self.describe(Move::Take, kept, throw.loose(), Step::Close(closing), is_useful);
            }
        }
    }

    #[inline]
    fn discard_or_close(&mut self, eight: Cards) {
        let (public, every) = (self.public, self.scope == Scope::Every);
        let throws = candidates::throws(public, eight, public.throwable(eight), public.taken);
        for throw in throws {
            let (card, kept, loose) = (throw.card, eight.without(throw.card), throw.loose());
            if throw.is_worth_discarding || every {
                self.describe(
                    Move::Discard(card),
                    kept,
                    loose,
                    Step::Discard(card),
                    throw.is_worth_discarding,
                );
            }
            if let Some(closing) = throw.closing.filter(|_| throw.is_worth_closing || every) {
                self.describe(
                    Move::Close(card),
                    kept,
                    loose,
                    Step::Close(closing),
                    throw.is_worth_closing,
                );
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
        features.restart(AFTERSTATE_INPUTS);
        let kinds = features.block(3);
        let closes = features.block(12);
        let discards = features.block(discard::INPUTS);
        let dangers = features.block(discard::MORE_INPUTS);
        let mut baseline = 0.0;
        match step {
            Step::Draw => features.set(kinds, 1.0),
            Step::Discard(card) => {
                features.set(kinds + 1, 1.0);
                discard::describe(public, situation, card, discards, features);
                discard::describe_danger(public, situation, card, dangers, features);
            }
            Step::Close(closing) => {
                let points = closing.points();
                let wins = closing == Closing::Wins || points < situation.winning_points;
                baseline = if wins { WINS } else { 0.0 } - points as f32 / Round::UNIT;
                if points > situation.room {
                    // It goes out, and wins only if every rival goes out with a higher total.
                    baseline -= (situation.most_room - situation.room + points).max(0) as f32 / 2.0;
                }
                features.set(kinds + 2, 1.0);
                features.set(closes + points.clamp(0, 5) as usize, 1.0);
                if points > 0 {
                    // The others lay off on our melds, the more so the more ends are open.
                    let ends = shapes::outs(public.solver.rank_order, kept - loose.cards);
                    features.set(closes + 6 + (ends & situation.next_may_hold).len().min(5), 1.0);
                }
            }
        }
        if !matches!(step, Step::Close(_)) {
            hand::describe(public, situation, kept, loose, features);
        }
        if let Step::Discard(card) = step {
            discard::describe_chances(public, situation, card, features);
        }
        features.finish(INPUTS);
        (self.visit)(Afterstate { candidate, baseline, features, is_sensible });
    }
}
