//! What can be said of a move of Escoba.
//!
//! Every figure that a fact gives is exact, and follows from the view. Short playouts only weigh
//! the facts, so that a threat the rival is unlikely to carry out counts for little.

mod ending;
mod haul;
mod stakes;
mod table;

use naipes_core::escoba::{Move, MoveKind, Phase, Public, Round};
use naipes_core::{CardList, CardSet, GameRound, ViewRef};

use self::ending::Ending;
use self::stakes::Stakes;
use self::table::Replies;
use crate::fact::Remark;
use crate::{Coached, Fact};

type View<'a> = ViewRef<'a, Round>;

pub struct Study<'a> {
    view: View<'a>,
    candidate: Move,
    /// The position once the move is made.
    after: Public,
    /// The cards that the move takes off the table, with the card played.
    haul: CardSet,
    stakes: Stakes,
    future: Future,
    /// 1, or -1 in desescoba, where points are to be avoided.
    sign: f32,
}

enum Future {
    Likely(Box<Replies>),
    /// In the last deal between two players, nothing is hidden.
    Known(Ending),
}

impl Coached for Round {
    type Study<'a> = Study<'a>;

    fn study<'a>(view: View<'a>, candidate: Move, worlds: &[Round]) -> Study<'a> {
        let stakes = Stakes::new(view);
        let future = match Ending::after(view, candidate, &worlds[0]) {
            Some(ending) => Future::Known(ending),
            None => Future::Likely(Box::new(Replies::after(view, candidate, worlds, &stakes))),
        };
        let haul = match candidate.kind() {
            MoveKind::Lay | MoveKind::Pass => CardSet::EMPTY,
            _ => candidate.captured().with(candidate.card()),
        };
        let sign = if view.public.rules.desescoba { -1.0 } else { 1.0 };
        Study { view, candidate, after: after(view, candidate), haul, stakes, future, sign }
    }

    fn remarks(study: &Study<'_>, other: &Study<'_>) -> Vec<Remark> {
        let mut remarks = haul::remarks(study, other);
        match (&study.future, &other.future) {
            (Future::Known(ending), Future::Known(others)) => {
                // The final score says which move is better, whatever each one takes now. Only an
                // escoba that agrees with it keeps its weight.
                let gain = study.sign * ending.gain_over(others) as f32;
                let agrees = |it: &Remark| it.topic == "escoba" && it.lead * gain > 0.0;
                remarks.iter_mut().filter(|it| !agrees(it)).for_each(|it| it.lead = 0.0);
                remarks.extend(ending.remarks(others, study.sign));
            }
            (Future::Likely(replies), Future::Likely(others)) => {
                remarks.extend(table::remarks((study, replies), (other, others)));
            }
            _ => unreachable!("both moves are from one position"),
        }
        remarks.extend(study.miss(other));
        remarks
    }

    fn is_oversight(view: View<'_>, candidate: Move) -> bool {
        let hands_over = || after(view, candidate).phase == Phase::Claim;
        candidate == Move::PASS || (candidate.kind() == MoveKind::Lay && hands_over())
    }
}

fn after(view: View<'_>, candidate: Move) -> Public {
    let unseen: CardList = Round::unseen(view).iter().collect();
    let mut round = Round::determinize(view, &unseen, 0);
    round.apply(candidate, &mut |_| ());
    round.public().clone()
}

impl Study<'_> {
    /// Laying a card that could have captured, or passing up a claim.
    fn miss(&self, other: &Study<'_>) -> Option<Remark> {
        let cost = |study: &Study<'_>| match (study.candidate.kind(), study.after.phase) {
            (MoveKind::Lay, Phase::Claim) => Some(("misses", 3.0)),
            (MoveKind::Lay, Phase::Give) => Some(("is-given", 0.5)),
            (MoveKind::Pass, _) => Some(("passes", 3.0)),
            _ => None,
        };
        let ((kind, own), others) = (cost(self)?, cost(other).map_or(0.0, |cost| cost.1));
        Some(Remark::new("miss", Fact::of(kind), -1.0, others - own))
    }
}
