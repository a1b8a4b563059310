//! The chance of winning the match, given the totals so far and the lead expected in this round.
//!
//! Between two sides, the log-odds of winning are about the gap in their totals times a factor,
//! which grows as the end nears: three points ahead is worth little at 3-0 and a lot at 14-11. A
//! small trained table corrects that estimate. With more sides, the odds against each rival are
//! added up.

use naipes_core::{GameRules, MAX_SEATS, Outcome, Standings};

use crate::{MatchOdds, Model};

/// The table holds three square grids, for different kinds of match, each this many points wide.
pub const KNOTS: usize = 12;
pub const TABLE_CELLS: usize = 3 * KNOTS * KNOTS;

/// A close fit to e to the `power`. Unlike `f32::exp`, it is the same on every platform.
#[inline]
pub fn exp(power: f32) -> f32 {
    let small = power.clamp(-30.0, 30.0) / 64.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(root, |value, _| value * value)
}

/// How the match stands for one side as a round begins.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// The rivals' combined chance divided by this side's.
    pub against: f32,
    /// How fast the log-odds move with each unit of lead.
    pub steepness: f32,
}

impl Odds {
    /// The odds of `seat` as the round of `public` began.
    #[inline]
    pub fn of<G: MatchOdds>(model: &Model, public: &G::Public, seat: usize) -> Odds {
        let rules = G::rules(public);
        G::race(rules, &G::standings(public)).odds(&model.odds_table, G::side_of(rules, seat))
    }

    /// The chance of winning the match after gaining `lead` on every rival.
    #[inline]
    pub fn chance(self, lead: f32) -> f32 {
        1.0 / (1.0 + self.against * exp(-lead * self.steepness))
    }

    /// About how much chance a unit of lead is worth, at `chance`.
    #[inline]
    pub fn slope(self, chance: f32) -> f32 {
        self.steepness * chance * (1.0 - chance)
    }
}

/// An unfinished match seen as a race, in which each side is some distance from the end.
pub struct Race {
    pub sides: usize,
    pub out: [bool; MAX_SEATS],
    /// How far each side is from the end of the match, in points.
    pub distances: [f32; MAX_SEATS],
    /// The log-odds that one more point of distance is worth, before the table's correction.
    pub per_point: f32,
    pub steepness: f32,
    /// Multiplies the table's correction, which is solved for matches with no set end.
    pub haste: f32,
    /// The side that plays first in the coming round.
    pub leader: usize,
    /// Which of the table's three grids serves, and the distances at its points.
    pub grid: usize,
    pub knots: &'static [f32; KNOTS],
}

impl Race {
    #[inline]
    pub fn rivals(&self, side: usize) -> impl Iterator<Item = usize> {
        (0..self.sides).filter(move |&rival| rival != side && !self.out[rival])
    }

    /// The chance of `side` without the table, which is quicker.
    #[inline]
    pub fn rough_chance(&self, side: usize) -> f32 {
        1.0 / (1.0 + self.rivals(side).map(|rival| exp(-self.gap(side, rival))).sum::<f32>())
    }

    #[inline]
    pub fn odds(&self, table: &[f32], side: usize) -> Odds {
        let against = self.rivals(side).map(|rival| exp(-self.log_odds(table, side, rival)));
        // A match is never so safe or so lost that the round stops mattering.
        Odds { against: against.sum::<f32>().clamp(1e-3, 1e3), steepness: self.steepness }
    }

    /// The log-odds that `side` does better than `rival`.
    #[inline]
    pub fn log_odds(&self, table: &[f32], side: usize, rival: usize) -> f32 {
        let cells = self.cells(side, rival).into_iter();
        self.gap(side, rival)
            + self.haste * cells.map(|(cell, share)| share * table[cell]).sum::<f32>()
    }

    /// The four cells of the table nearest to the distances of two sides, each with its weight in
    /// the correction. The side that plays sooner picks the row, and the other the column.
    #[inline]
    pub fn cells(&self, side: usize, rival: usize) -> [(usize, f32); 4] {
        let is_sooner = (side < self.leader, side) < (rival < self.leader, rival);
        let (first, second, sign) =
            if is_sooner { (side, rival, 1.0) } else { (rival, side, -1.0) };
        let ((row, down), (column, across)) = (self.locate(first), self.locate(second));
        let cell = (self.grid * KNOTS + row) * KNOTS + column;
        [
            (cell, sign * (1.0 - down) * (1.0 - across)),
            (cell + 1, sign * (1.0 - down) * across),
            (cell + KNOTS, sign * down * (1.0 - across)),
            (cell + KNOTS + 1, sign * down * across),
        ]
    }

    #[inline]
    fn gap(&self, side: usize, rival: usize) -> f32 {
        self.per_point * (self.distances[side] - self.distances[rival])
    }

    /// The grid point just below the distance of `side`, and the share of the way to the next.
    #[inline]
    fn locate(&self, side: usize) -> (usize, f32) {
        let (knots, distance) = (self.knots, self.distances[side]);
        let below = knots[1..KNOTS - 1].iter().filter(|&&knot| knot <= distance).count();
        (below, ((distance - knots[below]) / (knots[below + 1] - knots[below])).clamp(0.0, 1.0))
    }
}

/// How many rounds a match of `rounds` has still to go, the one about to be played included.
#[inline]
pub fn rounds_to_go(rounds: Option<u16>, finished: u16) -> u16 {
    rounds.map_or(u16::MAX, |rounds| rounds.saturating_sub(finished).max(1))
}

/// The side that wins the match in this round even at its worst, if there is one. `bounds` gives
/// the points that a side scores if all goes badly for it, and if all goes well.
pub fn winner_within<G: MatchOdds>(
    public: &G::Public,
    bounds: impl Fn(usize) -> [i32; 2],
) -> Option<usize> {
    let sides = 0..G::rules(public).side_count();
    let mut all = [[0; 2]; MAX_SEATS];
    sides.clone().for_each(|side| all[side] = bounds(side));
    sides.into_iter().find(|&side| {
        let points = std::array::from_fn(|other| all[other][usize::from(other != side)]);
        G::settle(public, &Outcome { points, outright_winner: None }).winner == Some(side as u8)
    })
}

/// The chance of `side` between two rounds.
#[inline]
pub fn equity<G: MatchOdds>(
    table: &[f32],
    rules: &G::Rules,
    standings: &Standings,
    side: usize,
) -> f32 {
    match standings.winner {
        Some(winner) => f32::from(u8::from(usize::from(winner) == side)),
        None if standings.out[side] => 0.0,
        None => G::race(rules, standings).odds(table, side).chance(0.0),
    }
}

/// What a position is worth to a side. Values are compared by `chance` first, and then by `lead`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Value {
    /// The chance of winning the match.
    pub chance: f32,
    /// The lead at the end of this round.
    pub lead: f32,
}

impl Value {
    /// What a finished round is worth to the side of `seat`.
    pub fn of_result<G: MatchOdds>(model: &Model, round: &G, seat: usize) -> Value {
        let (public, outcome) = (round.public(), round.outcome());
        let (rules, standings) = (G::rules(public), G::settle(public, &outcome));
        let side = G::side_of(rules, seat);
        let chance = equity::<G>(&model.odds_table, rules, &standings, side);
        Value { chance, lead: G::lead(public, &outcome, side) }
    }
}
