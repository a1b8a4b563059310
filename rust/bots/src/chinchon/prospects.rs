//! Describing to the model where each move of Chinchón leads.

use naipes_core::chinchon::{Closing, Ladder, LayOff, Loose, Move, Phase, Public, Round};
use naipes_core::{Card, CardSet, Cards, Game, Sight};
use tinyvec::ArrayVec;

use super::odds::{self, UNIT};
use super::{hand, shapes};
use crate::{Features, Prospect};

/// The evident lead of a chinchón, which no other move can match.
const WINS: f32 = 1e4;

pub struct Situation {
    /// The cards that may yet be drawn.
    pub live: Cards,
    /// Unseen cards that go with what rivals took, so that they may well hold them.
    pub wanted: CardSet,
    /// What a rival could lay off on, or meld with, the cards that it is known to hold.
    pub rival_outs: CardSet,
    /// What the next seat may hold, by all that we have seen.
    next_may_hold: CardSet,
    next_known: Cards,
    next_spurned: CardSet,
}

#[inline]
pub fn situation(sight: Sight<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (sight.public, sight.seat);
    let (rules, ladder) = (public.rules(), public.solver.ladder);
    let next = usize::from(public.seat_after(seat as u8));
    let unseen = Round::unseen(sight);
    let live = unseen - super::out_of_stock(public, unseen);
    let (mut known, mut most_known, mut least_room) = (CardSet::EMPTY, 0, i32::MAX);
    let room = |seat: usize| rules.limit - public.standing.scores[seat];
    for rival in public.seats_after(seat as u8).filter(|&rival| rival != seat) {
        known |= public.known[rival].suited();
        most_known = most_known.max(public.known[rival].len());
        least_room = least_room.min(room(rival));
    }
    let next_known = public.known[next];
    let cost = |cards: CardSet| public.solver.natural_cost(cards) as f32;
    let mean_cost = |cards: CardSet| cost(cards) / cards.len().max(1) as f32;

    shared.case(usize::from(public.turns / u16::from(public.seats_in)), 20);
    shared.case(usize::from(public.stock_size) / 2, 16);
    shared.count(public.reshuffles.into(), 2);
    shared.flag(public.reshuffles == rules.reshuffles);
    shared.flag(seat == usize::from(public.dealer));
    shared.count(usize::from(public.seats_in) - 2, 5);
    shared.count(most_known, 4);
    shared.count(known.len(), 8);
    shared.amount(public.solver.cost(next_known) as f32 / 20.0);
    shared.amount(mean_cost(public.thrown[next]) / 5.0);
    shared.amount(mean_cost(live.suited()) / 5.0);
    shared.amount(public.known[seat].len() as f32 / 2.0);
    let suits = naipes_core::Suit::ALL.map(|suit| next_known.count_within(CardSet::suit(suit)));
    shared.count(suits.into_iter().max().unwrap_or(0).saturating_sub(1), 3);
    for room in [room(seat), least_room] {
        let steps = [3, 7, 12, 18, 26, 40, 60].iter().filter(|&&step| room <= step).count();
        shared.count(steps, 7);
    }
    shared.amount(odds::odds(public, &public.standing, seat).chance(0.0) * 2.0 - 1.0);
    shared.count(public.solver.wilds(unseen), 3);
    shared.flag(rules.eights_and_nines);
    shared.flag(rules.two_packs);
    shared.flag(rules.close_max_loose > 1);
    shared.amount((f32::from(rules.close_max_points) - 4.0) / 8.0);
    shared.amount((f32::from(rules.all_melded) + 10.0) / 25.0);
    shared.flag(rules.seven_run[0] != Closing::Wins);
    shared.flag(rules.lay_off == LayOff::Never);
    let next_spurned = public.thrown[next] | public.passed[next];
    Situation {
        live,
        wanted: shapes::partners(ladder, known) & live.suited(),
        rival_outs: shapes::partners(ladder, known),
        next_may_hold: (unseen.suited() - next_spurned) | next_known.suited(),
        next_known,
        next_spurned,
    }
}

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
        let chased = naipes_core::Suit::ALL.map(CardSet::suit);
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
        let discards = features.block(DISCARD_INPUTS);
        let mut evident_lead = 0.0;
        match step {
            Step::Draw => features.set(kinds, 1.0),
            Step::Discard(card) => {
                features.set(kinds + 1, 1.0);
                describe_discard(public, situation, card, discards, features);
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

const DISCARD_INPUTS: usize = 46;

/// What the next seat may make of `card`.
#[inline]
fn describe_discard(
    public: &Public,
    situation: &Situation,
    card: Card,
    first: usize,
    features: &mut Features,
) {
    let Situation { next_may_hold, next_known, next_spurned, .. } = *situation;
    let (solver, ladder, alone) = (&public.solver, public.solver.ladder, CardSet::of(card));
    if solver.wilds(Cards::EMPTY.with(card)) > 0 {
        return features.set(first, 1.0);
    }
    features.set(first + solver.card_cost(card).min(10) as usize, 1.0);
    let rank = CardSet::rank(card.rank());
    let [next, next_but_one] = shapes::neighbours(ladder, alone);
    let known = next_known.suited();
    let set_mates = ((rank - alone) & next_may_hold).len();
    let set_case =
        if known.overlaps(rank) { 1 } else { 2 * usize::from(next_spurned.overlaps(rank)) };
    features.set(first + 11 + 4 * set_case + set_mates, 1.0);
    let run_case = match () {
        () if shapes::run_outs(ladder, known).contains(card) => 4,
        () if known.overlaps(next) => 3,
        () if known.overlaps(next_but_one) => 2,
        () => usize::from(next_spurned.overlaps(next)),
    };
    features.set(first + 23 + 4 * run_case + runs_through(ladder, alone, next_may_hold), 1.0);
    let in_suit = (known & CardSet::suit(card.suit())).len();
    features.set(first + 43 + in_suit.clamp(1, 3) - 1, f32::from(u8::from(in_suit > 0)));
}

/// How many runs of three `alone` makes with two of `others`.
#[inline]
fn runs_through(ladder: Ladder, alone: CardSet, others: CardSet) -> usize {
    let (rung, rungs) = (ladder.close(alone), ladder.close(others | alone));
    let starts = rungs & rungs >> 4 & rungs >> 8;
    (starts & (rung | rung >> 4 | rung >> 8)).count_ones() as usize
}
