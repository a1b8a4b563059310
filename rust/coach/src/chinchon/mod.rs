//! What can be said of a move of Chinchón. Weights are in tens of points.
//!
//! Every figure that a fact gives is exact, and follows from the view. The sampled worlds only say
//! how likely the next player is to take a discard.

mod draw;
mod melds;
mod throw;

use naipes_core::chinchon::{Closing, Move, Round};
use naipes_core::{Cards, ViewRef};

use self::throw::Throw;
use crate::fact::Remark;
use crate::{Coached, Fact};

type View<'a> = ViewRef<'a, Round>;

/// What a loose point costs. It is paid only if a rival closes while the card is still loose.
const LOOSE_POINT: f32 = 0.03;
/// What one unseen card is worth if it would meld.
const OUT: f32 = 0.09;
/// The cards to wait for are named if there are no more than this, and counted otherwise.
const MOST_NAMED: usize = 2;

pub enum Study<'a> {
    Draw(View<'a>),
    Take(View<'a>),
    /// A discard or a close.
    Throw(Throw<'a>),
}

impl Coached for Round {
    type Study<'a> = Study<'a>;

    fn study<'a>(view: View<'a>, candidate: Move, worlds: &[Round]) -> Study<'a> {
        match candidate {
            Move::Draw => Study::Draw(view),
            Move::Take => Study::Take(view),
            Move::Discard(card) => Study::Throw(Throw::discard(view, card, worlds)),
            Move::Close(card) => Study::Throw(Throw::close(view, card)),
        }
    }

    fn remarks(study: &Study<'_>, other: &Study<'_>) -> Vec<Remark> {
        let (view, mut remarks) = match (study, other) {
            (Study::Draw(view), _) => (view, draw::Pick::new(*view).on_drawing()),
            (Study::Take(view), _) => (view, draw::Pick::new(*view).on_taking()),
            (Study::Throw(throw), Study::Throw(other)) => (&throw.view, throw.remarks(other)),
            _ => unreachable!("both moves are from one position"),
        };
        // Under most rules, the only close that wins the match is a chinchón.
        if view.public.rules().all_melded != Closing::Wins {
            let wins = remarks.iter_mut().filter(|remark| remark.fact.case == "win");
            wins.for_each(|remark| remark.fact.case = "chinchon");
        }
        remarks
    }

    fn look_alike(view: View<'_>, a: Move, b: Move) -> bool {
        match (a, b) {
            (Move::Discard(a), Move::Discard(b)) => throw::discards_look_alike(view, a, b),
            (Move::Close(a), Move::Close(b)) => {
                Throw::close(view, a).closing == Throw::close(view, b).closing
            }
            _ => false,
        }
    }
}

/// What a close is worth, and the fact of the given `kind` that says what it earns.
fn close_earns(kind: &'static str, closing: Closing) -> (f32, Fact) {
    match closing {
        Closing::Wins => (20.0, Fact::of(kind).case("win")),
        Closing::Scores(points) => {
            let case = if points < 0 { "bonus" } else { "costs" };
            (2.0 - f32::from(points) / 10.0, Fact::of(kind).case(case).n(points.unsigned_abs()))
        }
    }
}

/// A fact about the unseen `cards`, if they are few enough to name.
fn naming(kind: &'static str, cards: Cards) -> Option<Fact> {
    (1..=MOST_NAMED).contains(&cards.kinds().len()).then(|| Fact::of(kind).cards(cards))
}
