//! The last deal between two players, in which each can work out the other's hand.

use naipes_core::escoba::{Fifteens, Move, Round};
use naipes_core::{CardList, GameRound, ViewRef};

use super::odds::final_chance;
use super::prospects::gives_a_claim;
use crate::policy::{self, Prior};
use crate::{Rated, Strategy};

/// On a bigger table, which play hardly ever leaves, there are too many captures to try them all.
const LARGEST_TABLE: usize = 12;

pub fn solve(
    view: ViewRef<'_, Round>,
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<Vec<Rated<Move>>> {
    let (public, seat) = (view.public, view.seat);
    let is_last_deal = public.rules.players == 2 && public.stock_size == 0;
    if !is_last_deal || public.table.len() > LARGEST_TABLE {
        return None;
    }
    let unseen: CardList = Round::unseen(view).iter().collect();
    if unseen.len() > Round::hidden_in_hand(public, 1 - seat) {
        return None;
    }
    let round = Round::determinize(view, &unseen, 0);
    // The model's order settles ties, in favour of the move that leaves most to a rival's slip.
    let priors = policy::priors(Round::model(public), view).into_iter();
    let rate = |Prior { candidate, .. }| {
        let mut next = round.clone();
        next.apply(candidate, &mut |_| ());
        keep_going().then(|| Rated { candidate, value: minimax(&next, seat, 0.0, 1.0), error: 0.0 })
    };
    let mut rated = priors.map(rate).collect::<Option<Vec<_>>>()?;
    let fifteens = Fifteens::new(public.table);
    let is_barred = |rated: &Rated<Move>| gives_a_claim(public, &fifteens, rated.candidate);
    rated.sort_by(|a, b| is_barred(a).cmp(&is_barred(b)).then(b.value.total_cmp(&a.value)));
    Some(Rated::ranked(rated))
}

/// The chance of `seat` with best play, within the window from `floor` to `ceiling`.
fn minimax(round: &Round, seat: usize, mut floor: f32, mut ceiling: f32) -> f32 {
    let Some(turn) = round.turn() else { return final_chance(round, seat) };
    let public = round.public();
    let fifteens = Fifteens::new(public.table);
    Round::each_move(round.view(turn), |candidate| {
        if floor < ceiling && !(turn == seat && gives_a_claim(public, &fifteens, candidate)) {
            let mut next = round.clone();
            next.apply(candidate, &mut |_| ());
            let chance = minimax(&next, seat, floor, ceiling);
            if turn == seat {
                floor = floor.max(chance);
            } else {
                ceiling = ceiling.min(chance);
            }
        }
    });
    if turn == seat { floor } else { ceiling }
}
