//! How the round ends after a move of the last deal between two players. Each of them can work
//! out the other's hand by then, so the ending is exact if nobody errs.

use naipes_bots::{Bot, Level};
use naipes_core::escoba::{CATEGORIES, Move, MoveKind, Round, Score};
use naipes_core::{Card, GameRound};

use super::View;
use crate::Fact;
use crate::fact::Remark;

/// The bots do not solve the last deal on a larger table.
const LARGEST_TABLE: usize = 12;

/// Each pair has the player first, and then the rival.
pub struct Ending {
    scores: [Score; 2],
    /// The first card with which each makes an escoba after the move.
    sweepers: [Option<Card>; 2],
    /// Whether the player makes the last capture, and so takes what is left on the table.
    captures_last: bool,
}

impl Ending {
    /// `None` if some card is still hidden. If none is, any `world` is the true one.
    pub fn after(view: View<'_>, candidate: Move, world: &Round) -> Option<Ending> {
        let (public, seat) = (view.public, view.seat);
        let is_known = public.rules.players == 2
            && Round::unseen(view).len() == Round::hidden_in_hand(public, 1 - seat)
            && public.table.len() <= LARGEST_TABLE;
        let mut round = is_known.then(|| world.clone())?;
        let mut sweepers = [None; 2];
        round.apply(candidate, &mut |_| ());
        while let Some(turn) = round.turn() {
            let chosen = Bot::new(Level::Hard, 0).choose(round.view(turn), &mut || true);
            if chosen.kind() == MoveKind::Capture && chosen.captured() == round.public().table {
                sweepers[usize::from(turn != seat)].get_or_insert(chosen.card());
            }
            round.apply(chosen, &mut |_| ());
        }
        let captures_last = round.public().last_capturer == Some(seat as u8);
        Some(Ending {
            scores: [seat, 1 - seat].map(|side| round.scores()[side]),
            sweepers,
            captures_last,
        })
    }

    /// How much further ahead of the rival the player ends than in the `other` ending.
    pub fn gain_over(&self, other: &Ending) -> i32 {
        let margin = |ending: &Ending| ending.scores[0].total() - ending.scores[1].total();
        margin(self) - margin(other)
    }

    /// `sign` is 1, or -1 in desescoba.
    pub fn remarks(&self, other: &Ending, sign: f32) -> Vec<Remark> {
        let [own, rival] = self.scores.map(|score| score.total());
        let gain = self.gain_over(other);
        let lead = sign * gain.signum() as f32;
        let tone = if lead < 0.0 { -0.08 } else { 0.08 };
        let score = Fact::of("ends").n(own).m(rival);
        let mut remarks = vec![Remark::new("ending", score, tone, 0.65 * lead)];
        if gain == 0 {
            return remarks;
        }
        // Only the differences that point the same way as the final score explain it.
        let mut add =
            |topic, fact, size: f32| remarks.push(Remark::new(topic, fact, tone, size * lead));
        for (index, category) in CATEGORIES.iter().enumerate() {
            let [now, otherwise] =
                [self, other].map(|it| it.scores.map(|score| i32::from(score.points[index])));
            let change = now[0] - now[1] - (otherwise[0] - otherwise[1]);
            let fact = match category.name {
                _ if change.signum() != gain.signum() => None,
                "escobas" => self.escobas(other, gain > 0),
                "point_oros" => None,
                name => {
                    let kind = match now {
                        [1, 0] => "point-won",
                        [0, 1] => "point-lost",
                        _ if gain > 0 => "point-saved",
                        _ => "point-tied",
                    };
                    Some(Fact::of(kind).case(name))
                }
            };
            fact.into_iter()
                .for_each(|fact| add(category.name, fact, 0.9 + 0.1 * change.abs() as f32));
        }
        if self.captures_last != other.captures_last && self.captures_last == (gain > 0) {
            add(
                "last",
                Fact::of(if gain > 0 { "captures-last" } else { "rival-captures-last" }),
                0.7,
            );
        }
        remarks
    }

    /// The later escoba that the player makes or prevents, or else concedes or misses.
    fn escobas(&self, other: &Ending, scores_more: bool) -> Option<Fact> {
        match (scores_more, self.sweepers, other.sweepers) {
            (true, [Some(card), _], [None, _]) => Some(Fact::of("will-sweep").card(card)),
            (true, [_, None], [_, Some(card)]) => Some(Fact::of("rival-cannot-sweep").card(card)),
            (false, [_, Some(card)], [_, None]) => Some(Fact::of("rival-will-sweep").card(card)),
            (false, [None, _], [Some(card), _]) => Some(Fact::of("will-not-sweep").card(card)),
            _ => None,
        }
    }
}
