//! A match of Chinchón as a race to stay within the limit.

use naipes_core::chinchon::{Closing, Move, Public, Round, Rules};
use naipes_core::{GameRound, GameRules, Outcome, Standings, ViewRef};

use crate::MatchOdds;
use crate::odds::{KNOTS, Race, rounds_to_go, winner_within};

/// Totals wander like a random walk, so a lead counts for less the more room there is left.
const SPREAD: f32 = 3.3;
const LEAST_ROOM: f32 = 20.0;
/// A re-entry is worth about this much of the limit.
const REENTRY: f32 = 0.3;
/// The log-odds that a point is worth in the last round of a match with a set number of rounds.
/// In earlier rounds it falls about as the root of the rounds to go.
const LAST_ROUND_PER_POINT: f32 = 0.0695;
/// Where melding all seven cards wins, few matches are decided by the totals. A point then counts
/// for this share of its usual worth, and the hand for as much as in a last round.
const OUTRIGHT_SHARE: f32 = 0.25;
/// Points of room below the limit.
const ROOMS: [f32; KNOTS] =
    [0.0, 4.0, 9.0, 16.0, 25.0, 36.0, 50.0, 67.0, 87.0, 110.0, 150.0, 230.0];

#[inline]
pub fn is_last_round(public: &Public) -> bool {
    rounds_to_go(public.rules().rounds, public.rounds) == 1
}

#[inline]
pub fn melding_all_wins(rules: &Rules) -> bool {
    rules.all_melded == Closing::Wins
}

impl MatchOdds for Round {
    const UNIT: f32 = 10.0;

    #[inline]
    fn side_of(_: &Rules, seat: usize) -> usize {
        seat
    }

    #[inline]
    fn race(rules: &Rules, standings: &Standings) -> Race {
        let (seats, limit) = (standings.seats_in(rules.seats()), rules.limit as f32);
        let count = seats.clone().count();
        let reentry = if count > 2 { REENTRY * limit } else { 0.0 };
        let distances: [f32; _] = std::array::from_fn(|seat| {
            limit - standings.scores[seat] as f32 + reentry * f32::from(standings.reentries[seat])
        });
        let mean_room = seats.clone().map(|seat| distances[seat]).sum::<f32>() / count as f32;
        let by_room = 1.0 / (SPREAD * (2.0 * mean_room.max(0.0) + LEAST_ROOM).sqrt());
        let rounds = rounds_to_go(rules.rounds, standings.rounds);
        let by_rounds = LAST_ROUND_PER_POINT / (1.0 + 0.55 * f32::from(rounds - 1)).sqrt();
        let (per_point, steepness, haste) = if melding_all_wins(rules) && rounds > 1 {
            (OUTRIGHT_SHARE * by_room, Round::UNIT * LAST_ROUND_PER_POINT, 1.0)
        } else {
            let per_point = by_room.max(by_rounds);
            (per_point, Round::UNIT * per_point, per_point / by_room)
        };
        Race {
            sides: rules.seats(),
            out: standings.out,
            distances,
            per_point,
            steepness,
            haste,
            leader: seats.clone().next().unwrap_or(0),
            // A chinchón that wins the match gives whoever trails a chance that no total removes.
            grid: if count > 2 { 2 } else { usize::from(rules.seven_run[0] != Closing::Wins) },
            knots: &ROOMS,
        }
    }

    #[inline]
    fn lead(public: &Public, outcome: &Outcome, seat: usize) -> f32 {
        let (ours, rivals) = (outcome.points[seat], f32::from(public.seats_in - 1));
        ((outcome.points.iter().sum::<i32>() - ours) as f32 / rivals - ours as f32) / Round::UNIT
    }

    /// Nothing is certain while somebody could still close with a hand that wins outright.
    fn certain_winner(view: ViewRef<'_, Round>, candidate: Move) -> Option<usize> {
        let (public, rules, solver) = (view.public, view.public.rules(), &view.public.solver);
        let closing = match candidate {
            Move::Close(card) => {
                let kept = view.hand.cards.without(card);
                solver.closing(kept, solver.loose(kept))
            }
            _ => None,
        };
        let runs = 1 + solver.wilds(rules.deck()).min(2);
        let best = rules.seven_run[..runs].iter().fold(rules.all_melded, |a, &b| a.min(b));
        let fewest = match (closing, best) {
            (Some(Closing::Wins), _) => return Some(view.seat),
            (Some(_), _) => 0,
            (None, Closing::Wins) => return None,
            (None, best) => best.points(),
        };
        winner_within::<Round>(public, |seat| match closing {
            _ if public.out[seat] => [0; 2],
            Some(closing) if seat == view.seat => [closing.points(); 2],
            _ => {
                let held = Round::unseen(view) + public.known[seat];
                let cards = if closing.is_some() { held } else { rules.deck() };
                let mut costs: Vec<_> = cards.iter().map(|card| solver.card_cost(card)).collect();
                naipes_core::sort_by(&mut costs, Ord::cmp);
                [costs.iter().rev().take(7).sum::<u32>() as i32, fewest]
            }
        })
    }
}
