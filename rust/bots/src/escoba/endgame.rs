//! Solving the end of a round exactly.
//!
//! Once the stock is empty and only one other player has cards, that hand must be the cards not yet
//! seen. With two players this is so for the whole last deal. Then every line of play can be tried.

use naipes_core::escoba::{Fifteens, Move, Round};
use naipes_core::{CardList, GameRound, ViewRef};

use super::afterstates::gives_a_claim;
use super::{LARGEST_TABLE, greedy, suits};
use crate::decision::ranked;
use crate::dominance::relations;
use crate::odds::Value;
use crate::{Among, MatchOdds, Model, Rated};

const WORST: Value = Value { chance: -1.0, lead: 0.0 };
const BEST: Value = Value { chance: 2.0, lead: 0.0 };

/// Moves that tie on the match are ranked by the round's points, and then by what they take now.
#[inline]
pub fn solve(
    model: &Model,
    view: ViewRef<'_, Round>,
    among: &Among<Move>,
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<Vec<Rated<Move>>> {
    let (public, seat) = (view.public, view.seat);
    if public.stock_size > 0 || public.table.len() > LARGEST_TABLE {
        return None;
    }
    let unseen: CardList = Round::unseen(view).iter().collect();
    let others = (0..Round::seats(public)).filter(|&other| other != seat);
    if others.map(|other| Round::hidden_in_hand(public, other)).all(|held| held < unseen.len()) {
        return None;
    }
    let (round, fifteens) = (Round::determinize(view, &unseen, 0), Fifteens::new(public.table));
    let solver = Solver { model, seat, rivals_may_miss: true };
    let (mut moves, mut allowed) = (Vec::new(), view.legal_moves());
    allowed.retain(|&legal| among.allows(legal));
    let mut is_needed = vec![true; allowed.len()];
    for relation in relations(view, allowed.iter().copied()) {
        is_needed[relation.worse] = false;
    }
    for (candidate, is_needed) in allowed.into_iter().zip(is_needed) {
        let mut next = round.clone();
        next.apply(candidate, &mut |_| ());
        let value = keep_going().then(|| solver.value(&next, WORST, BEST))?;
        let is_sensible = !gives_a_claim(public, &fifteens, candidate) && candidate != Move::PASS;
        moves.push((
            ((is_needed, is_sensible), value, greedy::appeal(public, candidate)),
            candidate,
        ));
    }
    naipes_core::sort_by(&mut moves, |(a, _), (b, _)| {
        b.partial_cmp(a).unwrap_or(std::cmp::Ordering::Equal)
    });
    let rated = moves.into_iter().map(|((_, Value { chance, .. }, _), candidate)| Rated {
        candidate,
        value: chance,
        error: 0.0,
    });
    Some(ranked(view, rated.collect()))
}

/// The value of the last deal of a game for two, for playouts. Nobody misses a capture in it.
pub fn solved_value(model: &Model, round: &Round, seat: usize) -> Value {
    Solver { model, seat, rivals_may_miss: false }.value(round, WORST, BEST)
}

/// An alpha-beta search on behalf of `seat`, which never misses a capture itself.
struct Solver<'a> {
    model: &'a Model,
    seat: usize,
    rivals_may_miss: bool,
}

impl Solver<'_> {
    /// The value with best play, within the window from `floor` to `ceiling`.
    fn value(&self, round: &Round, mut floor: Value, mut ceiling: Value) -> Value {
        let Some(turn) = round.turn() else {
            return Value::of_result(self.model, round, self.seat);
        };
        let (public, view) = (round.public(), round.view(turn));
        let (fifteens, plain) = (Fifteens::new(public.table), suits::plain_cards(public));
        let is_ours = Round::are_partners(public, self.seat, turn);
        let may_miss = self.rivals_may_miss && !is_ours;
        Round::each_move(view, |candidate| {
            if floor < ceiling
                && (may_miss || !gives_a_claim(public, &fifteens, candidate))
                && !suits::is_needless(public, view.hand, plain, candidate)
            {
                let mut next = round.clone();
                next.apply(candidate, &mut |_| ());
                let value = self.value(&next, floor, ceiling);
                if is_ours && value > floor {
                    floor = value;
                } else if !is_ours && value < ceiling {
                    ceiling = value;
                }
            }
        });
        if is_ours { floor } else { ceiling }
    }
}
