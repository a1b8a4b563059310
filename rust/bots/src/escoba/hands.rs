//! Every hand that the rival may hold in a game for two, and how likely each is.
//!
//! The rival holds at most three cards, so the hands can be listed. Each is weighed by Bayes'
//! rule: we go back to each move that the rival made in this deal, give it that hand, and ask how
//! likely it was to make that move. A hand that could have made an escoba, and did not, gets
//! almost no weight.

use naipes_core::escoba::{Fifteens, Move, MoveKind, Phase, Public, Round};
use naipes_core::{CardSet, Cards, ViewRef};

use super::afterstates::gives_a_claim;
use super::{LARGEST_TABLE, greedy, suits};
use crate::odds::exp;
use crate::{Model, Scope, policy};

/// The ways in which a rival may pick a move: the share of its moves, and how many points worse
/// than the network's best a move must be for it to be played e times less often.
const STYLES: [(f32, f32); 2] = [(0.78, 0.015), (0.12, 0.25)];
/// The share of its moves that are `greedy`'s.
const GREEDY: f32 = 0.09;
/// Any move has at least this chance, whatever the hand.
const WHIM: f32 = 0.004;

/// The hands with their weights, which need not add up to 1. Hands that differ only in plain
/// suits are listed as one, and like hands stand together. `None` unless there are two players.
pub fn rival_hands(model: &Model, view: ViewRef<'_, Round>) -> Option<Vec<(Cards, f32)>> {
    let public = view.public;
    if public.rules.players != 2 {
        return None;
    }
    let (rival, unseen) = (1 - view.seat, public.unplayed() - view.hand);
    let (plain, size) = (suits::plain_cards(public), public.hand_sizes[rival].into());
    let (moves, mut hands) = (moves_of(public, rival), Vec::new());
    each_hand(unseen, unseen & plain, CardSet::EMPTY, size, &mut |hand| {
        let chances = moves.iter().map(|past| past.chance(model, hand));
        let weight = ways_to_hold(hand & plain, unseen & plain) * chances.product::<f32>();
        hands.push((Cards::distinct(hand), weight));
    });
    Some(hands)
}

/// Visits each way to add `size` cards of `from` to `hand`. Of the `plain` cards of a rank it
/// only ever adds the first ones.
fn each_hand(
    mut from: CardSet,
    plain: CardSet,
    hand: CardSet,
    size: usize,
    visit: &mut impl FnMut(CardSet),
) {
    if size == 0 {
        return visit(hand);
    }
    while let Some(card) = from.lowest() {
        from = from.without(card);
        each_hand(from, plain, hand.with(card), size - 1, visit);
        if plain.contains(card) {
            from -= plain & CardSet::rank(card.rank());
        }
    }
}

/// How many sets of cards of `pool` have the same ranks as `held`.
fn ways_to_hold(held: CardSet, mut pool: CardSet) -> f32 {
    let (mut ways, mut counted) = (1.0, CardSet::EMPTY);
    for card in held {
        let rank = CardSet::rank(card.rank());
        counted = counted.with(card);
        ways *= (pool & rank).len() as f32 / (counted & rank).len() as f32;
        pool = pool.without(card);
    }
    ways
}

/// A move of the rival's, and the position in which it was made.
struct PastMove {
    public: Public,
    played: Move,
    /// The cards of its hand at the time that it has played since, this one included.
    shown: CardSet,
}

impl PastMove {
    /// How likely the move was, if the rival now holds `hidden`.
    fn chance(&self, model: &Model, hidden: CardSet) -> f32 {
        let (public, hand) = (&self.public, self.shown | hidden);
        let view = ViewRef::<Round> { public, seat: public.turn.into(), hand };
        // The card may as well have been any of its twins in the hand, so they share the chance.
        let (card, plain) = (self.played.card(), suits::plain_cards(public));
        let twins = if plain.contains(card) {
            hand & plain & CardSet::rank(card.rank())
        } else {
            CardSet::of(card)
        };
        let is_played = |other: Move| {
            twins.contains(other.card()) && suits::shape(other) == suits::shape(self.played)
        };
        let mut leads = tinyvec::TinyVec::<[(bool, f32); 12]>::new();
        policy::each_rated(model, view, Scope::Sensible, |_, after, lead| {
            leads.push((is_played(after.candidate), lead));
        });
        let best = leads.iter().map(|&(_, lead)| lead).fold(f32::NEG_INFINITY, f32::max);
        let by_style = STYLES.map(|(share, vagueness)| {
            let (mut matching, mut all) = (0.0, 0.0);
            for &(matches, lead) in &leads {
                let appeal = exp((lead - best) / vagueness);
                matching += if matches { appeal } else { 0.0 };
                all += appeal;
            }
            share * matching / all
        });
        let is_greedy = is_played(greedy::choose(view, |_| true));
        (by_style.iter().sum::<f32>() + GREEDY * f32::from(is_greedy) + WHIM) / twins.len() as f32
    }
}

/// The cards that `rival` played in this deal, found by taking the history back move by move.
fn moves_of(now: &Public, rival: usize) -> Vec<PastMove> {
    let (mut moves, mut shown) = (Vec::new(), CardSet::EMPTY);
    let mut public = Public { phase: Phase::Play, missed: None, ..now.clone() };
    for (seat, played, table) in now.history_with_tables() {
        take_back(&mut public, seat, played, table);
        if usize::from(seat) == rival && played.kind() <= MoveKind::Capture {
            shown = shown.with(played.card());
            // A player who overlooks a capture is not weighing moves as the network does.
            let overlooks = gives_a_claim(&public, &Fifteens::new(table), played);
            if !overlooks && table.len() <= LARGEST_TABLE {
                moves.push(PastMove { public: public.clone(), played, shown });
            }
        }
    }
    moves
}

/// Undoes the last move of the history, which was made on `table`.
fn take_back(public: &mut Public, seat: u8, played: Move, table: CardSet) {
    let (card, captured) = (played.card(), played.captured());
    public.history.pop();
    public.turn = seat;
    if played.kind() <= MoveKind::Capture {
        public.hand_sizes[usize::from(seat)] += 1;
    }
    if !captured.is_empty() {
        let taker = usize::from(if played.kind() == MoveKind::Give { 1 - seat } else { seat });
        let cards = captured.with(card);
        public.piles.iter_mut().for_each(|pile| *pile -= cards);
        public.escobas[taker] = public.escobas[taker].saturating_sub(table.is_subset(cards).into());
        let earlier = public.history.iter().rfind(|(_, earlier)| !earlier.captured().is_empty());
        public.last_capturer = earlier.map(|&(seat, _)| seat);
    }
    public.table = table;
}
