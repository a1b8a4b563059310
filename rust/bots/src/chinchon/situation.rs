//! The features of a Chinchón position that are the same for every move: the stock, what the rivals
//! have taken and thrown, the totals and the rules.

use naipes_core::chinchon::{Closing, FigurePoints, LayOff, Public, Round};
use naipes_core::{CardSet, Cards, GameRound, Suit, ViewRef};

use super::holdings::Holdings;
use super::{odds, shapes};
use crate::{Beliefs, Features, MatchOdds};

/// Steps in how far a seat is ahead of its best rival as the last round begins.
const LEADS: [i32; 12] = [-40, -28, -18, -10, -4, 0, 1, 5, 11, 19, 29, 41];

pub struct Situation {
    /// How many points this seat can take and stay in.
    pub room: i32,
    /// The same for the rival with the best total.
    pub most_room: i32,
    /// A close for fewer points than this wins the match, whatever the others hold.
    pub winning_points: i32,
    /// The most loose points, loose cards and wild cards that it may close with.
    pub close_points: u32,
    close_cards: usize,
    close_wilds: usize,
    /// The cards that may yet be drawn.
    pub live: Cards,
    /// Unseen cards that go with what rivals took, so that they may well hold them.
    pub wanted: CardSet,
    /// What a rival could lay off on, or meld with, the cards that it is known to hold.
    pub rival_outs: CardSet,
    /// What the next seat may hold, by all that we have seen.
    pub next_may_hold: CardSet,
    pub next_known: Cards,
    pub next_holdings: Holdings,
    /// What the next seat has thrown or passed.
    pub next_spurned: CardSet,
    /// The cards of the ranks that rivals have thrown or passed, and the neighbours of those.
    pub unwanted: [CardSet; 2],
}

impl Situation {
    /// Whether a hand like this could close on a later turn.
    #[inline]
    pub fn may_close(&self, points: u32, loose: usize, wilds: usize) -> bool {
        points <= self.close_points && loose <= self.close_cards && wilds <= self.close_wilds
    }
}

#[inline]
pub fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (view.public, view.seat);
    let (rules, rank_order) = (public.rules(), public.solver.rank_order);
    let next = usize::from(public.seat_after(seat as u8));
    let unseen = Round::unseen(view);
    let live = unseen - Round::out_of_stock(public, unseen);
    let (mut known, mut most_known, mut least_room) = (CardSet::EMPTY, 0, i32::MAX);
    let (mut spurned, mut most_room) = (CardSet::EMPTY, i32::MIN);
    let room = |seat: usize| rules.limit - public.scores[seat];
    for rival in public.seats_after(seat as u8).filter(|&rival| rival != seat) {
        known |= public.known[rival].suited();
        spurned |= public.thrown[rival] | public.passed[rival];
        most_known = most_known.max(public.known[rival].len());
        least_room = least_room.min(room(rival));
        most_room = most_room.max(room(rival));
    }
    let race = Round::race(rules, &Round::standings(public));
    let next_known = public.known[next];
    let cost = |cards: CardSet| public.solver.natural_cost(cards) as f32;
    let mean_cost = |cards: CardSet| cost(cards) / cards.len().max(1) as f32;

    shared.one_hot(usize::from(public.turns / u16::from(public.seats_in)), 20);
    shared.one_hot(usize::from(public.stock_size) / 2, 16);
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
    shared.amount(race.rough_chance(seat) * 2.0 - 1.0);
    shared.count(public.solver.wilds(unseen), 3);
    shared.flag(rules.eights_and_nines());
    shared.flag(rules.two_packs());
    shared.flag(rules.close_max_loose > 1);
    shared.amount((f32::from(rules.close_max_points) - 4.0) / 8.0);
    shared.amount(if odds::melding_all_wins(rules) {
        0.0
    } else {
        (rules.all_melded.points() as f32 + 10.0) / 25.0
    });
    shared.flag(rules.seven_run[0] != Closing::Wins);
    shared.flag(rules.lay_off == LayOff::Never);
    describe_more_rules(public, shared);
    // A rival who throws a low card has no high one left loose.
    let last = public.taken.or(public.discards.last().copied()).filter(|_| public.turns > 0);
    let cost_of = |card| public.solver.card_cost(card).min(11) as usize;
    shared.count(last.map_or(0, cost_of), 11);
    let cheapest = (public.thrown[next] - public.solver.wild_ace).lowest();
    shared.count(cheapest.map_or(0, cost_of), 11);
    shared.count(public.solver.wilds(next_known), 2);
    shared.amount(next_known.count_within(CardSet::ranks(1, 4)) as f32 / 2.0);
    shared.amount((room(seat) as f32 / 60.0).min(3.0));
    shared.amount((least_room as f32 / 60.0).min(3.0));
    // In the last round, all that matters is to end ahead of the best rival.
    let ahead_by = odds::is_last_round(public).then(|| room(seat) - most_room);
    let step = |lead: i32| LEADS.iter().filter(|&&step| lead >= step).count() + 1;
    shared.count(ahead_by.map_or(0, step), LEADS.len() + 1);
    shared.amount(ahead_by.map_or(0.0, |lead| lead.clamp(-60, 60) as f32 / 20.0));
    shared.flag(odds::melding_all_wins(rules));
    let close_room = if rules.close_over_limit { i32::MAX } else { room(seat).max(0) };
    let next_spurned = public.thrown[next] | public.passed[next];
    Situation {
        room: room(seat),
        most_room,
        winning_points: ahead_by.unwrap_or(i32::MIN),
        close_points: i32::from(rules.close_max_points).min(close_room) as u32,
        close_cards: rules.close_max_loose.into(),
        close_wilds: rules.close_max_wilds.map_or(usize::MAX, usize::from),
        live,
        wanted: shapes::partners(rank_order, known) & live.suited(),
        rival_outs: shapes::partners(rank_order, known),
        next_may_hold: (unseen.suited() - next_spurned) | next_known.suited(),
        next_known,
        next_holdings: Holdings::new(public, next, unseen),
        next_spurned,
        unwanted: [
            spurned.ranks_held(1),
            shapes::neighbours(rank_order, spurned & CardSet::SUITED)[0],
        ],
    }
}

#[inline]
fn describe_more_rules(public: &Public, shared: &mut Features) {
    let rules = public.rules();
    shared.flag(rules.figure_points == FigurePoints::Rank);
    shared.flag(rules.figure_points == FigurePoints::EightNineTen);
    shared.flag(rules.close_first_turn && public.is_first_turn());
    shared.flag(rules.close_over_limit);
    shared.flag(rules.lay_off == LayOff::Always);
    // The options for wild cards are idle without any, and must then change nothing.
    let first = shared.block(6);
    if rules.jokers > 0 || rules.wild_ace {
        let one_wild_run = match rules.seven_run[1] {
            Closing::Wins => 3.0,
            Closing::Scores(points) => f32::from(points) / -40.0 - 0.25,
        };
        let flags = [
            rules.wild_ace,
            rules.wilds_per_meld.is_some(),
            rules.close_max_wilds.is_some(),
            !rules.discard_wild,
        ];
        let amounts = [one_wild_run, (f32::from(rules.wild_points) - 25.0) / 25.0];
        for (place, amount) in flags.map(f32::from).into_iter().chain(amounts).enumerate() {
            shared.set(first + place, amount);
        }
    }
}
