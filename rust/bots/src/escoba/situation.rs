//! The features of an Escoba position that are the same for every move: the unseen cards, how each
//! point stands, the totals and the rules.

use naipes_core::escoba::{MissedCapture, Round, Setenta, Ties};
use naipes_core::{CardSet, GameRound, Suit, ViewRef};

use super::beliefs;
use super::pool::{Pool, chances_of_holding};
use super::setenta::Account;
use super::stakes::{self, Contests, Worths};
use crate::{Features, MatchOdds, Model};

pub struct Situation {
    pub contests: Contests,
    /// The setenta, if there is one, with its lead and openness as the piles stand.
    pub setenta: Option<(Account, [f32; 2])>,
    pub worths: Worths,
    pub unseen: CardSet,
    /// What the next player's hand is drawn from: all that is unseen, and what its play suggests.
    pub possible: Pool,
    pub likely: Pool,
    /// The chance that the next player, a turn later, can sweep a table of each total.
    pub later_sweeps: [f32; 16],
    /// How many cards the player after the next will hold, and the chance, as the next player sees
    /// it, that they include one of 0 to 4 cards.
    pub feared_cards: usize,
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

/// What the cards are worth to the seat of `view`, and `Situation::setenta`, which goes into that.
#[inline(never)]
pub fn worths(
    view: ViewRef<'_, Round>,
    contests: &Contests,
) -> (Worths, Option<(Account, [f32; 2])>) {
    let (public, mut worths) = (view.public, stakes::worths(contests));
    let setenta = Account::new(public, public.rules.side_of(view.seat as u8)).map(|account| {
        let forecast = account.forecast();
        account.add_worths(&forecast, &mut worths);
        (account, [forecast.lead(), forecast.openness()])
    });
    (Worths::new(worths, public.unplayed() - view.hand), setenta)
}

#[inline]
pub fn situation(model: &Model, view: ViewRef<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (view.public, view.seat as u8);
    let (rules, side) = (&public.rules, public.rules.side_of(seat));
    let unseen = public.unplayed() - view.hand;
    let next = rules.seat_after(seat);
    let next_holds = usize::from(public.hand_sizes[usize::from(next)]);
    let dealt = if public.stock_size > 0 { rules.later_deal().into() } else { 0 };
    let or_dealt = |size: usize| if size > 0 { size } else { dealt };
    let possible = Pool::new(unseen, or_dealt(next_holds));

    let contests = stakes::contests(public, side);
    let (worths, setenta) = worths(view, &contests);
    let rival_share = 1.0 / f32::from(rules.sides() - 1);
    let ours = f32::from(public.escobas[side]);
    let theirs = public.escobas.iter().map(|&count| f32::from(count)).sum::<f32>() - ours;

    let likely = match next_holds {
        0 => possible,
        _ => possible.weighted(&beliefs::likelihoods(model, public, next, &worths)),
    };
    let later = if next_holds > 1 { &likely } else { &possible };
    let later = later.for_hand_of(or_dealt(next_holds.saturating_sub(1)));
    let later_sweeps = std::array::from_fn(|total| later.holds(later.sweepers(total as u32)));
    let after_next = rules.seat_after(next);
    let kept = usize::from(public.hand_sizes[usize::from(after_next)]);
    let kept = kept.saturating_sub(usize::from(after_next == seat));
    let situation = Situation {
        contests,
        setenta,
        worths,
        unseen,
        possible,
        likely,
        later_sweeps,
        feared_cards: or_dealt(kept),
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
    let (public, seat, unseen) = (view.public, view.seat as u8, situation.unseen);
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
    let Situation { possible, likely, .. } = situation;
    possible.counts[..10].iter().for_each(|count| shared.amount(count * 0.25));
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
    shared.amount((possible.size - likely.size) / possible.size.max(1.0));
    shared.amount(race.steepness * 2.0 - 0.8);
    for index in 0..10 {
        shared.amount(
            2.0 * (likely.holds(likely.counts[index]) - possible.holds(possible.counts[index])),
        );
    }
}
