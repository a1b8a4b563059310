//! Describing what no move of this turn changes: the unseen cards, the stakes, the totals, the rules.

use naipes_core::escoba::{MissedCapture, Round, Setenta, Ties, of_value};
use naipes_core::{CardSet, GameRound, Suit, ViewRef};

use super::setenta::Account;
use super::stakes::{self, Contests};
use super::threats::{self, Pool, chances_of_holding};
use crate::{Features, MatchOdds};

pub struct Situation {
    pub contests: Contests,
    /// The setenta, if there is one, with its lead and openness as the piles stand.
    pub setenta: Option<(Account, [f32; 2])>,
    /// What taking each card is worth, in points, by its index.
    pub worths: [f32; 64],
    /// The mean of that over the unseen cards of each value, from 1.
    pub unseen_worths: [f32; 12],
    /// What the next player's hand is drawn from: all that is unseen, and what its play suggests.
    pub possible: Pool,
    pub likely: Pool,
    /// The chance that the next player, a turn later, can sweep a table of each total.
    pub later_sweeps: [f32; 16],
    /// The chance, as the next player sees it, that the one after holds one of 0 to 4 cards.
    pub feared: [f32; 5],
    /// Whether we play again after one reply, with the rest of this hand.
    pub follows_up: bool,
    /// 1, or −1 where points are bad.
    pub sign: f32,
    pub escobas_lead: f32,
    /// What a rival's escoba costs us, which is less the more rivals there are.
    pub rival_share: f32,
    pub captured_last: bool,
}

#[inline]
pub fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (view.public, view.seat as u8);
    let (rules, side) = (&public.rules, public.rules.side_of(seat));
    let unseen = public.unplayed() - view.hand;
    let next = rules.seat_after(seat);
    let next_holds = usize::from(public.hand_sizes[usize::from(next)]);
    let dealt = if public.stock_size > 0 { rules.later_deal().into() } else { 0 };
    let or_dealt = |size: usize| if size > 0 { size } else { dealt };
    let likely = Some(unseen - threats::declined(public, next));
    let likely = likely.filter(|cards| next_holds > 0 && cards.len() >= next_holds);
    let likely = Pool::new(likely.unwrap_or(unseen), or_dealt(next_holds));
    let possible = Pool::new(unseen, or_dealt(next_holds));

    let contests = stakes::contests(public, side);
    let mut worths = stakes::worths(&contests, unseen | view.hand | public.table);
    let setenta = Account::new(public, side).map(|account| {
        let forecast = account.forecast();
        account.add_worths(&forecast, &mut worths);
        (account, [forecast.lead(), forecast.openness()])
    });
    let rival_share = 1.0 / f32::from(rules.sides() - 1);
    let ours = f32::from(public.escobas[side]);
    let theirs = public.escobas.iter().map(|&count| f32::from(count)).sum::<f32>() - ours;

    let later = if next_holds > 1 { &likely } else { &possible };
    let holds = chances_of_holding(later.cards.len(), or_dealt(next_holds.saturating_sub(1)));
    let mut later_sweeps = [0.0; 16];
    (0..10).for_each(|index| later_sweeps[14 - index] = holds[later.counts[index] as usize % 5]);
    let after_next = rules.seat_after(next);
    let kept = usize::from(public.hand_sizes[usize::from(after_next)]);
    let kept = kept.saturating_sub(usize::from(after_next == seat));
    let situation = Situation {
        contests,
        setenta,
        worths,
        unseen_worths: threats::mean_worths(&possible, &worths),
        possible,
        likely,
        later_sweeps,
        feared: chances_of_holding(unseen.len(), or_dealt(kept)),
        follows_up: after_next == seat && public.missed.is_none(),
        sign: if rules.desescoba { -1.0 } else { 1.0 },
        escobas_lead: ours - theirs * rival_share,
        rival_share,
        captured_last: public.last_capturer.is_some_and(|last| rules.side_of(last) == side),
    };
    describe(view, &situation, next_holds, shared);
    situation
}

#[inline]
fn describe(
    view: ViewRef<'_, Round>,
    situation: &Situation,
    next_holds: usize,
    shared: &mut Features,
) {
    let (public, seat, unseen) = (view.public, view.seat as u8, situation.possible.cards);
    let (rules, side) = (&public.rules, public.rules.side_of(seat));
    let in_hands = usize::from(public.hand_sizes.iter().sum::<u8>());
    shared.one_hot(usize::from(public.stock_size) + in_hands, 38);
    shared.one_hot(view.hand.len() * 2 + usize::from(next_holds < view.hand.len()), 10);
    shared.count(usize::from(rules.players - 2), 4);
    shared.flag(rules.sides() < rules.players);
    shared.flag(public.stock_size == 0);
    shared.flag(rules.missed_capture == MissedCapture::Allowed);
    shared.count(situation.contests.len() - 4 + 2 * usize::from(situation.setenta.is_some()), 4);
    let turns_to_dealer = (public.dealer + rules.players - seat) % rules.players;
    shared.one_hot(turns_to_dealer.into(), 6);
    for value in 1..=10 {
        shared.amount((unseen & of_value(value)).len() as f32 * 0.25);
    }
    shared.amount((unseen & CardSet::suit(Suit::Oros)).len() as f32 * 0.15);
    let race = Round::race(rules, &Round::standings(public));
    let nearest_rival = race.rivals(side).map(|rival| race.distances[rival]).fold(1e9, f32::min);
    for distance in [race.distances[side], nearest_rival] {
        shared.count((8.5 - distance) as usize, 7);
    }
    shared.amount(race.rough_chance(side) * 2.0 - 1.0);
    shared.amount(situation.escobas_lead * 0.3);
    shared.flag(rules.setenta == Setenta::Pile);
    shared.flag(rules.setenta == Setenta::Suits);
    shared.flag(situation.contests[2].points == 0.0);
    shared.flag(rules.ties == Ties::Each);
    shared.flag(rules.win_by > 1);
    shared.flag(rules.most_figures);
    shared.flag(rules.all_sevens);
    shared.amount((unseen - situation.likely.cards).len() as f32 / unseen.len().max(1) as f32);
    shared.amount(race.steepness * 2.0 - 0.8);
}
