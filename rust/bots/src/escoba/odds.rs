//! A match of Escoba as a race to the target.

use naipes_core::escoba::{
    MAX_PLAYERS, Move, MoveKind, Public, Round, Rules, Setenta, Sevens, score, total,
};
use naipes_core::{GameRules, Outcome, Standings, ViewRef};

use crate::MatchOdds;
use crate::odds::{KNOTS, Race, rounds_to_go, winner_within};

/// The steepness with one round to go; it falls with the root of the rounds left.
const LAST_ROUND_STEEPNESS: f32 = 0.62;
const CLASSIC_POINTS: f32 = 6.0;
/// Points to go, under the classic scoring.
const DISTANCES: [f32; KNOTS] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 9.0, 12.0, 15.0, 21.0, 31.0];

/// About what all sides together score in a round.
#[inline]
fn points_a_round(rules: &Rules) -> f32 {
    let more = usize::from(rules.setenta != Setenta::Off)
        + usize::from(rules.most_figures)
        + rules.point_oros.cards().len();
    CLASSIC_POINTS + more as f32 - 1.0 - f32::from(u8::from(rules.sevens == Sevens::Off))
}

impl MatchOdds for Round {
    const UNIT: f32 = 1.0;

    #[inline]
    fn side_of(rules: &Rules, seat: usize) -> usize {
        rules.side_of(seat as u8)
    }

    #[inline]
    fn race(rules: &Rules, standings: &Standings) -> Race {
        let (sides, scores) = (rules.side_count(), &standings.scores[..rules.side_count()]);
        let highest = scores.iter().copied().max().unwrap_or(0);
        // While the lead is too small to win by, the finish moves on with the leader.
        let nearest_finish = highest + i32::from(rules.win_by);
        let scale = CLASSIC_POINTS / points_a_round(rules);
        // A set number of rounds is played like a race that would last as long. In the last round
        // the leader is one point from the finish, as at 14-14 in a match to 15.
        let points_to_go = match rounds_to_go(rules.rounds, standings.rounds) {
            1 => 0.0,
            rounds => (f32::from(rounds) - 0.6) * points_a_round(rules) / sides as f32,
        };
        let finish = rules.target.min(highest + points_to_go.round() as i32).max(nearest_finish);
        let distance = |total: i32| 1.0 + (finish - total - 1) as f32 * scale;
        let mean = scores.iter().map(|&total| distance(total)).sum::<f32>() / sides as f32;
        let to_go = (distance(highest) + mean) / 2.0;
        let rounds = (0.3 + to_go * sides as f32 / CLASSIC_POINTS).max(1.0);
        let steepness = LAST_ROUND_STEEPNESS * (sides as f32 / 2.0 / rounds).sqrt();
        Race {
            sides,
            out: standings.out,
            distances: standings.scores.map(distance),
            per_point: if rules.desescoba { steepness } else { -steepness },
            steepness: steepness * scale,
            haste: 1.0,
            leader: rules.side_of(rules.seat_after(standings.dealer)),
            grid: (sides - 2).min(2),
            knots: &DISTANCES,
        }
    }

    #[inline]
    fn lead(public: &Public, outcome: &Outcome, side: usize) -> f32 {
        let (ours, rivals) = (outcome.points[side], f32::from(public.rules.sides() - 1));
        let lead = ours as f32 - (outcome.points.iter().sum::<i32>() - ours) as f32 / rivals;
        if public.rules.desescoba { -lead } else { lead }
    }

    /// A side scores most if it takes every card left and sweeps with every card that it plays,
    /// and least if each of the others does.
    fn certain_winner(view: ViewRef<'_, Round>, candidate: Move) -> Option<usize> {
        let Public { rules, mut piles, mut escobas, mut hand_sizes, table, .. } = *view.public;
        let mut left = view.public.unplayed() | table;
        if view.public.missed.is_none() {
            hand_sizes[view.seat] -= 1;
        }
        if !candidate.captured().is_empty() {
            let offender = view.public.missed.filter(|_| candidate.kind() == MoveKind::Give);
            let taker = rules.side_of(offender.map_or(view.seat as u8, |missed| missed.by));
            let cards = candidate.captured().with(candidate.card());
            piles[taker] |= cards;
            escobas[taker] += u8::from(table.is_subset(cards));
            left -= cards;
        }
        // A card that could sweep the table, and is left on it, may yet be claimed or given.
        let is_missed = candidate == Move::PASS || total(table.with(candidate.card())) == 15;
        let claims = u8::from(is_missed && candidate.captured().is_empty());
        let mut plays = [claims; MAX_PLAYERS];
        for seat in 0..rules.players {
            let to_come = view.public.stock_size / rules.players;
            plays[rules.side_of(seat)] += hand_sizes[usize::from(seat)] + to_come;
        }
        let points = |side: usize, takes_the_rest: bool| {
            let (mut piles, mut escobas) = (piles, escobas);
            for taker in (0..rules.side_count()).filter(|&s| (s == side) == takes_the_rest) {
                piles[taker] |= left;
                escobas[taker] += plays[taker].min((total(left) / 15) as u8);
            }
            score(&rules, &piles[..rules.side_count()], &escobas)[side].total()
        };
        winner_within::<Round>(view.public, |side| {
            [points(side, rules.desescoba), points(side, !rules.desescoba)]
        })
    }
}
