//! The events of a match in sentences. They hold only what the whole table sees.

use naipes_core::chinchon::MAX_TURNS;
use naipes_core::{CaptureKind, Card, Event};

use crate::words::sum_of;
use crate::{Value, Words};

/// Who sits at the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seats<'a> {
    /// By seat; `None` is "you". A seat past the end is "Player 3".
    pub names: &'a [Option<String>],
    /// How many seats and how many sides there are, where teams play.
    pub teams: Option<(usize, usize)>,
}

/// What there is to tell of a finished round: the fields of its result that have these names.
/// Escoba has only `points` and `totals`.
#[derive(Clone, Debug, Default)]
pub struct RoundSummary {
    pub points: Vec<i32>,
    pub totals: Vec<i32>,
    pub ending: String,
    pub closer: Option<usize>,
    pub wins_match: bool,
    /// The first meld of `table`, which is the closer's.
    pub first_meld: Vec<Card>,
    /// The seats that played the round, or none if all did.
    pub order: Vec<usize>,
    pub reentered: Vec<usize>,
    pub went_out: Vec<usize>,
}

impl RoundSummary {
    /// Whether the closer showed one run of seven, rather than two melds or a set.
    fn is_chinchon(&self) -> bool {
        // A set has three ranks at most: its own, a joker's and a wild ace's.
        let has_rank = |rank: &u8| self.first_meld.iter().any(|card| card.rank() == *rank);
        self.first_meld.len() >= 7 && (1..=12).filter(has_rank).count() > 3
    }
}

/// What an event does not say by itself.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub is_last_deal: bool,
    /// The round that a `RoundEnded` is about.
    pub round: RoundSummary,
}

impl Words {
    pub fn event(&self, event: Event, seats: Seats<'_>, after: &Aftermath) -> String {
        let count = |key, n: u8| self.say(&format!("event-{key}"), &[("n", n.into())]);
        match event {
            Event::RoundStarted { number, dealer } => {
                let values = [("n", number.into()), ("who", self.who(dealer.into(), seats))];
                self.say("event-round_started", &values)
            }
            Event::RoundEnded => self.round_ended(&after.round, seats),
            Event::MatchEnded { winner } => {
                self.say("event-match_ended", &[("who", self.side(winner.into(), seats))])
            }
            Event::Dealt { cards_each } if after.is_last_deal => count("dealt_last", cards_each),
            Event::Dealt { cards_each } => count("dealt", cards_each),
            Event::Reshuffled { stock_size } => count("reshuffled", stock_size),
            Event::Laid { seat, card, missed } => {
                self.deed(if missed { "missed" } else { "laid" }, seat, Some(card), seats)
            }
            Event::Passed { seat } => self.deed("passed", seat, None, seats),
            Event::Drew { seat } => self.deed("drew", seat, None, seats) + ".",
            Event::Took { seat, card } => self.deed("took", seat, Some(card), seats) + ".",
            Event::Discarded { seat, card } => self.deed("discarded", seat, Some(card), seats),
            Event::Closed { seat, card } => self.deed("closed", seat, Some(card), seats),
            Event::Captured { seat, card, cards, escobas, how } => {
                let all: Vec<Card> = card.into_iter().chain(cards.listed()).collect();
                // A card that is claimed or given was on the table too.
                let is_played = usize::from(how == CaptureKind::Play);
                let values = [
                    ("who", self.who(seat.into(), seats)),
                    ("card", self.all_of(card)),
                    ("cards", self.all_of(all.iter().copied().skip(is_played))),
                    ("sum", sum_of(&all)),
                ];
                let id = match how {
                    CaptureKind::Play => "event-play",
                    CaptureKind::Claim => "event-claim",
                    CaptureKind::Give => "event-give",
                    CaptureKind::Opening => "event-opening",
                    CaptureKind::Leftovers => "event-leftovers",
                };
                let sentence = self.say(id, &values);
                if escobas == 0 { sentence } else { sentence + " " + &count("escobas", escobas) }
            }
        }
    }

    /// A turn of Chinchón in one sentence, if the two events make one.
    pub fn turn(&self, first: Event, second: Event, seats: Seats<'_>) -> Option<String> {
        let (seat, start) = match first {
            Event::Drew { seat } => (seat, self.deed("drew", seat, None, seats)),
            Event::Took { seat, card } => (seat, self.deed("took", seat, Some(card), seats)),
            _ => return None,
        };
        let (key, card) = match second {
            Event::Discarded { seat: same, card } if same == seat => ("then_discarded", card),
            Event::Closed { seat: same, card } if same == seat => ("then_closed", card),
            _ => return None,
        };
        let who = self.who(seat.into(), seats);
        let values = [("start", start.into()), ("who", who), ("card", self.card_value(card))];
        Some(self.say(&format!("event-{key}"), &values))
    }

    /// What a table of the points would not show: a bonus, a re-entry, who is out.
    pub fn notes(&self, round: &RoundSummary, seats: Seats<'_>) -> Vec<String> {
        let note = |key, seat, n: i64| {
            self.say(&format!("event-{key}"), &[("who", self.who(seat, seats)), ("n", n.into())])
        };
        let bonus = round.closer.and_then(|seat| round.points.get(seat)).filter(|&&n| n < 0);
        let ending = match (round.closer, &*round.ending) {
            (Some(seat), _) if round.wins_match => {
                Some(note(if round.is_chinchon() { "chinchon" } else { "all_melded" }, seat, 0))
            }
            (Some(seat), _) => bonus.map(|&points| note("bonus", seat, -i64::from(points))),
            (None, "stock") => Some(self.say("event-stock", &[])),
            (None, "turns") => Some(self.say("event-turns", &[("n", MAX_TURNS.into())])),
            (None, _) => None,
        };
        let of_total = |key, seat| Some(note(key, seat, (*round.totals.get(seat)?).into()));
        let reentered = round.reentered.iter().filter_map(|&seat| of_total("reentered", seat));
        let went_out = round.went_out.iter().filter_map(|&seat| of_total("went_out", seat));
        ending.into_iter().chain(reentered).chain(went_out).collect()
    }

    /// The notes, and then everyone's points.
    fn round_ended(&self, round: &RoundSummary, seats: Seats<'_>) -> String {
        let side_points = |(side, (&points, &total)): (usize, (&i32, &i32))| {
            let points = if points == 0 { "0".into() } else { format!("{points:+}") };
            let who = self.side(side, seats);
            let values = [("who", who), ("points", points.into()), ("n", total.into())];
            self.say("event-side_points", &values)
        };
        let all = round.points.iter().zip(&round.totals).enumerate();
        let played = all.filter(|(side, _)| round.order.is_empty() || round.order.contains(side));
        let sides: Vec<String> = played.map(side_points).collect();
        let mut sentences = self.notes(round, seats);
        sentences.push(self.say("event-points", &[("sides", sides.join(", ").into())]));
        sentences.join(" ")
    }

    fn deed(&self, key: &str, seat: u8, card: Option<Card>, seats: Seats<'_>) -> String {
        let values = [("who", self.who(seat.into(), seats)), ("card", self.all_of(card))];
        self.say(&format!("event-{key}"), &values)
    }

    fn who(&self, seat: usize, seats: Seats<'_>) -> Value {
        let numbered = || self.say("player-number", &[("n", (seat + 1).into())]);
        match seats.names.get(seat) {
            Some(None) => Value::YOU,
            Some(Some(name)) => name.as_str().into(),
            None => numbered().into(),
        }
    }

    /// A player, or the players of a team.
    fn side(&self, side: usize, seats: Seats<'_>) -> Value {
        let Some((players, sides)) = seats.teams.filter(|(players, sides)| sides < players) else {
            return self.who(side, seats);
        };
        let members: Vec<Value> =
            (side..players).step_by(sides.max(1)).map(|seat| self.who(seat, seats)).collect();
        let names: Vec<String> = members.iter().map(Value::to_string).collect();
        let kind = if members.contains(&Value::YOU) { "your-team" } else { "team" };
        Value::Text(names.join(" + "), kind.into())
    }
}
