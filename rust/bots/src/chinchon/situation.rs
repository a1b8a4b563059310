//! Describing what no move of this turn changes: the stock, the rivals, the totals, the rules.

use naipes_core::chinchon::{Closing, LayOff, Round};
use naipes_core::{CardSet, Cards, GameRound, Suit, ViewRef};

use super::{odds, shapes};
use crate::Features;

pub struct Situation {
    /// How many points this seat can take and stay in.
    pub room: i32,
    /// The cards that may yet be drawn.
    pub live: Cards,
    /// Unseen cards that go with what rivals took, so that they may well hold them.
    pub wanted: CardSet,
    /// What a rival could lay off on, or meld with, the cards that it is known to hold.
    pub rival_outs: CardSet,
    /// What the next seat may hold, by all that we have seen.
    pub next_may_hold: CardSet,
    pub next_known: Cards,
    /// What the next seat has thrown or passed.
    pub next_spurned: CardSet,
}

#[inline]
pub fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (view.public, view.seat);
    let (rules, rank_order) = (public.rules(), public.solver.rank_order);
    let next = usize::from(public.seat_after(seat as u8));
    let unseen = Round::unseen(view);
    let live = unseen - super::out_of_stock(public, unseen);
    let (mut known, mut most_known, mut least_room) = (CardSet::EMPTY, 0, i32::MAX);
    let room = |seat: usize| rules.limit - public.scores[seat];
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
    let suits = Suit::ALL.map(|suit| next_known.count_within(CardSet::suit(suit)));
    shared.count(suits.into_iter().max().unwrap_or(0).saturating_sub(1), 3);
    for room in [room(seat), least_room] {
        let steps = [3, 7, 12, 18, 26, 40, 60].iter().filter(|&&step| room <= step).count();
        shared.count(steps, 7);
    }
    shared.amount(odds::odds(public, &Round::standings(public), seat).chance(0.0) * 2.0 - 1.0);
    shared.count(public.solver.wilds(unseen), 3);
    shared.flag(rules.eights_and_nines());
    shared.flag(rules.two_packs());
    shared.flag(rules.close_max_loose > 1);
    shared.amount((f32::from(rules.close_max_points) - 4.0) / 8.0);
    shared.amount((f32::from(rules.all_melded) + 10.0) / 25.0);
    shared.flag(rules.seven_run[0] != Closing::Wins);
    shared.flag(rules.lay_off == LayOff::Never);
    let next_spurned = public.thrown[next] | public.passed[next];
    Situation {
        room: room(seat),
        live,
        wanted: shapes::partners(rank_order, known) & live.suited(),
        rival_outs: shapes::partners(rank_order, known),
        next_may_hold: (unseen.suited() - next_spurned) | next_known.suited(),
        next_known,
        next_spurned,
    }
}
