//! What every seat knows in a round of Escoba, and the moves that it allows.

use tinyvec::ArrayVec;

use super::sum_counts::SumCounts;
use super::{Fifteens, MAX_PLAYERS, MissedCapture, Move, MoveKind, Rules, total, value};
use crate::{Card, CardSet, Error, Result, Standings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Play,
    Claim,
    Give,
    Over,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["play", "claim", "give", "over"][self as usize]
    }
}

/// A card on the table that could have captured, and the seat that laid it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Missed {
    pub card: Card,
    pub by: u8,
}

/// The moves, passes aside, of one deal: at most twenty cards, each with a claim after it.
pub type History = ArrayVec<[(u8, Move); 40]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Public {
    pub rules: Rules,
    /// The match totals by side.
    pub scores: [i32; MAX_PLAYERS],
    /// How many rounds of the match came before this one.
    pub rounds: u16,
    pub dealer: u8,
    pub turn: u8,
    pub phase: Phase,
    /// Set in the claim and give phases.
    pub missed: Option<Missed>,
    pub table: CardSet,
    pub piles: [CardSet; MAX_PLAYERS],
    pub escobas: [u8; MAX_PLAYERS],
    pub last_capturer: Option<u8>,
    pub hand_sizes: [u8; MAX_PLAYERS],
    pub stock_size: u8,
    /// Who played what since hands were last dealt.
    pub history: History,
}

impl Public {
    pub(super) fn blank(rules: Rules, standings: &Standings) -> Public {
        let Standings { rounds, dealer, .. } = *standings;
        Public {
            rules,
            scores: std::array::from_fn(|side| standings.scores[side]),
            rounds,
            dealer,
            turn: rules.seat_after(dealer),
            phase: Phase::Play,
            missed: None,
            table: CardSet::EMPTY,
            piles: [CardSet::EMPTY; MAX_PLAYERS],
            escobas: [0; MAX_PLAYERS],
            last_capturer: None,
            hand_sizes: [0; MAX_PLAYERS],
            stock_size: 0,
            history: History::new(),
        }
    }

    /// The cards that are neither on the table nor known to be in a pile.
    #[inline]
    pub fn unplayed(&self) -> CardSet {
        let piles = self.piles.iter();
        piles.fold(self.rules.deck() - self.table, |left, &pile| left - pile)
    }

    /// Each move of `history`, latest first, with its seat and the table that it was made on.
    pub fn history_with_tables(&self) -> impl Iterator<Item = (u8, Move, CardSet)> {
        let latest_first = self.history.iter().rev();
        latest_first.scan(self.table, |table, &(seat, played)| {
            *table = match played.kind() {
                MoveKind::Lay => table.without(played.card()),
                MoveKind::Capture => *table | played.captured(),
                _ => table.with(played.card()) | played.captured(),
            };
            Some((seat, played, *table))
        })
    }

    #[inline]
    pub(super) fn each_move(&self, hand: CardSet, mut visit: impl FnMut(Move)) {
        let (kind, cards, table) = match self.missed {
            None => (MoveKind::Capture, hand, self.table),
            Some(Missed { card, .. }) => {
                (self.answer(), CardSet::of(card), self.table.without(card))
            }
        };
        let fifteens = Fifteens::new(table);
        let must_capture = self.rules.missed_capture == MissedCapture::Forbidden;
        for card in cards {
            fifteens.each_capture(card, |captured| visit(Move::new(kind, card, captured)));
            if kind == MoveKind::Capture && !(must_capture && fifteens.can_capture(card)) {
                visit(Move::lay(card));
            }
        }
        if kind == MoveKind::Claim {
            visit(Move::PASS);
        }
    }

    /// `GameRound::pick_move`, by counting captures; `None` where they must be listed.
    #[inline(always)]
    pub(super) fn pick_move(
        &self,
        hand: CardSet,
        pick: impl FnOnce(usize) -> usize,
    ) -> Option<Move> {
        if let Some(Missed { card, .. }) = self.missed {
            let counts = SumCounts::new(self.table.without(card))?;
            let captures = counts.captures(card);
            let place = pick(captures + usize::from(self.phase == Phase::Claim));
            let answer = || Move::new(self.answer(), card, counts.capture(card, place));
            return Some(if place < captures { answer() } else { Move::PASS });
        }
        if self.rules.missed_capture == MissedCapture::Forbidden {
            return None;
        }
        let counts = SumCounts::new(self.table)?;
        let mut place = pick(hand.into_iter().map(|card| counts.captures(card) + 1).sum());
        for card in hand {
            let captures = counts.captures(card);
            if place < captures {
                return Some(Move::new(MoveKind::Capture, card, counts.capture(card, place)));
            } else if place == captures {
                return Some(Move::lay(card));
            }
            place -= captures + 1;
        }
        None
    }

    /// The kind of move that takes a missed capture off the table.
    fn answer(&self) -> MoveKind {
        match self.phase {
            Phase::Give => MoveKind::Give,
            _ => MoveKind::Claim,
        }
    }

    pub(super) fn check(&self, hand: CardSet, chosen: Move) -> Result<()> {
        let card = chosen.card();
        let refuse = |code, why: String| Error::illegal(code, format!("{chosen}: {why}"));
        match (self.missed, chosen.kind()) {
            (None, MoveKind::Lay | MoveKind::Capture) if !hand.contains(card) => {
                return Err(refuse("not_in_hand", format!("{card} is not in the hand")).about(card));
            }
            (None, MoveKind::Lay) => {
                let must_capture = self.rules.missed_capture == MissedCapture::Forbidden;
                if must_capture && Fifteens::new(self.table).can_capture(card) {
                    let why = "a card that can capture must";
                    return Err(refuse("must_capture", why.into()).about(card));
                }
                return Ok(());
            }
            (None, MoveKind::Capture) => {}
            (None, _) => {
                let why = "nobody has missed a capture; play a card from the hand";
                return Err(refuse("wrong_phase", why.into()).detailed("play", &[], [0, 0]));
            }
            (Some(_), MoveKind::Pass) if self.phase == Phase::Claim => return Ok(()),
            (Some(missed), kind) if kind == self.answer() && card == missed.card => {}
            (Some(Missed { card, .. }), _) => {
                let verb = self.answer().name();
                let or_pass = if self.phase == Phase::Claim { ", or pass" } else { "" };
                let why = format!("{card} missed a capture; answer {verb} {card}:CARDS{or_pass}");
                return Err(refuse("wrong_phase", why).detailed(verb, &[card], [0, 0]));
            }
        }
        if let Some(absent) = (chosen.captured() - self.table).lowest() {
            return Err(
                refuse("not_on_table", format!("{absent} is not on the table")).about(absent)
            );
        }
        let sum = value(card) + total(chosen.captured());
        if sum != 15 {
            let cards: Vec<Card> = [card].into_iter().chain(chosen.captured().listed()).collect();
            let terms: Vec<String> = cards.iter().map(|&card| value(card).to_string()).collect();
            let refusal = refuse("not_fifteen", format!("{} is {sum}, not 15", terms.join(" + ")));
            let has_figures = chosen.captured().with(card).overlaps(CardSet::FIGURES);
            let case = if has_figures { "figures" } else { "" };
            return Err(refusal.detailed(case, &cards, [sum as i32, 0]));
        }
        Ok(())
    }
}
