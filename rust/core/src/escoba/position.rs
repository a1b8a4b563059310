//! A view of Escoba built from whatever a caller knows.

use super::{
    Fifteens, MAX_PLAYERS, Missed, MissedCapture, Move, MoveKind, Phase, Public, Round, Rules,
    total, value,
};
use crate::position::{self, Placing, one_each, require, within};
use crate::{Card, CardList, CardSet, Error, Result, Standings, View};

/// A description of what one seat sees. Whatever is `None` is worked out or assumed.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub hand: CardList,
    pub table: CardList,
    pub seat: Option<i64>,
    pub scores: Option<Vec<i64>>,
    pub round: Option<i64>,
    pub piles: Option<Vec<CardList>>,
    pub escobas: Option<Vec<i64>>,
    pub stock_size: Option<i64>,
    pub hand_sizes: Option<Vec<i64>>,
    pub dealer: Option<i64>,
    pub turn: Option<i64>,
    pub phase: Option<String>,
    pub last_capturer: Option<i64>,
    pub missed: Option<Card>,
    pub missed_by: Option<i64>,
    pub history: Vec<(i64, Move)>,
}

/// One way in which the deal may stand.
#[derive(Clone, Copy)]
#[repr(align(16))] // A stage is then copied in one piece, which is quicker.
struct Stage {
    dealer: u8,
    stock_size: u8,
    hand_sizes: [u8; MAX_PLAYERS],
    /// How many cards have been played since hands were last dealt.
    played: u8,
    /// How many cards are in the hands and the stock.
    in_play: u8,
}

impl Position {
    pub fn view(&self, rules: Rules) -> Result<View<Round>> {
        let seat_in = |field, value| position::seat(field, value, rules.players);
        let seat = seat_in("seat", self.seat)?.unwrap_or(0);
        let scores = position::scores(&self.scores, rules.sides(), 0)?;
        let rounds = position::rounds_before(self.round)?;
        let dealer = position::usual_dealer(rounds, rules.players);
        let standings = Standings { scores, rounds, dealer, ..Standings::default() };
        let mut public = Public::blank(rules, &standings);
        public.turn = seat_in("turn", self.turn)?.unwrap_or(seat);
        public.last_capturer = seat_in("last_capturer", self.last_capturer)?;
        let escobas = one_each("escobas", &self.escobas, rules.sides())?;
        for (side, &given) in escobas.iter().enumerate() {
            public.escobas[side] =
                within("escobas", given, 0, 20).map_err(|error| error.in_entry(side))? as u8;
        }
        let hand = self.place_cards(&mut public)?;
        if self.phase.as_deref() == Some("over") {
            (public.phase, public.turn) = (Phase::Over, 0);
            public.dealer = seat_in("dealer", self.dealer)?.unwrap_or(public.dealer);
            require(hand.is_empty(), "hand", || "it is empty once the round is over".into())?;
        } else {
            self.set_missed(&mut public)?;
            self.set_history(&mut public, hand)?;
            let stage = self.likeliest_stage(&public, seat, hand)?;
            public.dealer = stage.dealer;
            public.stock_size = stage.stock_size;
            public.hand_sizes = stage.hand_sizes;
            public.last_capturer = public.last_capturer.or_else(|| sole_capturer(&public));
        }
        position::phase_agrees(self.phase.as_deref(), public.phase.name())?;
        let seat = usize::from(seat);
        Ok(View { public, seat, hand })
    }

    fn place_cards(&self, public: &mut Public) -> Result<CardSet> {
        let mut placing = Placing::new(crate::Cards::distinct(public.rules.deck()));
        let hand = placing.place("hand", &self.hand)?.suited();
        public.table = placing.place("table", &self.table)?.suited();
        if let Some(card) = self.missed.filter(|&card| !public.table.contains(card)) {
            public.table |= placing.place("missed", &[card])?.suited();
        }
        let piles = one_each("piles", &self.piles, public.rules.sides())?;
        for (pile, cards) in public.piles.iter_mut().zip(piles) {
            *pile = placing.place("piles", cards)?.suited();
        }
        Ok(hand)
    }

    fn set_missed(&self, public: &mut Public) -> Result<()> {
        let rules = public.rules;
        let by = position::seat("missed_by", self.missed_by, rules.players)?;
        let Some(card) = self.missed else {
            return require(by.is_none(), "missed", || "name the card that was laid".into());
        };
        require(rules.missed_capture == MissedCapture::Claim, "missed", || {
            "under these rules nobody answers a missed capture".into()
        })?;
        let could_capture = Fifteens::new(public.table.without(card)).can_capture(card);
        require(could_capture, "missed", || format!("{card} had no capture on this table"))?;
        let laid = self.history.iter().rfind(|(_, played)| *played == Move::lay(card));
        let by = by.or(position::seat("history", laid.map(|&(seat, _)| seat), rules.players)?);
        let by = by.unwrap_or((public.turn + rules.players - 1) % rules.players);
        let may_answer = if rules.desescoba {
            rules.seat_after(by) == public.turn
        } else {
            rules.side_of(by) != rules.side_of(public.turn)
        };
        require(may_answer, "missed_by", || {
            format!("seat {} is not the opponent who answers seat {by}", public.turn)
        })?;
        public.missed = Some(Missed { card, by });
        public.phase = if rules.desescoba { Phase::Give } else { Phase::Claim };
        Ok(())
    }

    /// Every dealer and stock that fit the size of the hand and whose turn it is.
    fn stages(public: &Public, seat: u8, held: u8) -> Vec<Stage> {
        let rules = &public.rules;
        let (players, later) = (rules.players, rules.later_deal());
        let next = public.missed.map_or(public.turn, |missed| rules.seat_after(missed.by));
        let mut stages = Vec::with_capacity(12);
        for dealer in (0..players).rev() {
            // Seats play in this order: those after the dealer, and then the rest.
            let place = |seat: u8| (seat <= dealer, seat);
            let has_played = |seat: u8| u8::from(place(seat) < place(next));
            let most = held + has_played(seat);
            let mut hand_sizes = [0; MAX_PLAYERS];
            for other in 0..players {
                hand_sizes[usize::from(other)] = most.saturating_sub(has_played(other));
            }
            let fewest = public.missed.map_or(1, |missed| u8::from(missed.by != dealer));
            let in_hands = hand_sizes.iter().fold(0, |sum: u8, &size| sum.saturating_add(size));
            // The first deal is of three cards each. The later ones are too, but with five players.
            let mut deal = Some((3, rules.full_stock()));
            while let Some((dealt, stock_size)) = deal {
                let offender_played = |missed: Missed| hand_sizes[usize::from(missed.by)] < dealt;
                if (fewest..=dealt).contains(&most) && public.missed.is_none_or(offender_played) {
                    let (played, in_play) = (dealt * players - in_hands, stock_size + in_hands);
                    stages.push(Stage { dealer, stock_size, hand_sizes, played, in_play });
                }
                deal = stock_size.checked_sub(later * players).map(|left| (later, left));
            }
        }
        stages
    }

    /// Of the stages that fit all that was given, the one that leaves fewest cards unexplained.
    fn likeliest_stage(&self, public: &Public, seat: u8, hand: CardSet) -> Result<Stage> {
        let (players, held) = (public.rules.players, hand.len());
        let mut stages = Position::stages(public, seat, held as u8);
        require(!stages.is_empty(), "hand", || {
            let most = public.rules.later_deal();
            format!("{held} cards cannot be right at this point: a player holds 1 to {most}")
        })?;
        let mut narrow = |field, fits: &dyn Fn(&Stage) -> bool, show: &dyn Fn(&Stage) -> String| {
            require(stages.iter().any(fits), field, || {
                let mut possible: Vec<String> = stages.iter().map(show).collect();
                crate::sort_by(&mut possible, |a, b| (a.len(), a).cmp(&(b.len(), b)));
                possible.dedup();
                format!("it does not fit the other fields, which allow {}", possible.join(" or "))
            })
            .map(|()| stages.retain(fits))
        };
        if let Some(dealer) = position::seat("dealer", self.dealer, players)? {
            narrow("dealer", &|stage| stage.dealer == dealer, &|stage| stage.dealer.to_string())?;
        }
        let sizes = one_each("hand_sizes", &self.hand_sizes, players)?;
        if !sizes.is_empty() {
            narrow(
                "hand_sizes",
                &|stage| sizes.iter().zip(stage.hand_sizes).all(|(&a, b)| a == i64::from(b)),
                &|stage| format!("{:?}", &stage.hand_sizes[..usize::from(players)]),
            )?;
        }
        if let Some(size) = self.stock_size {
            let fits = |stage: &Stage| size == i64::from(stage.stock_size);
            narrow("stock_size", &fits, &|stage| stage.stock_size.to_string())?;
        }
        let is_from_hand = |played: Move| played.kind() <= MoveKind::Capture;
        let played = public.history.iter().filter(|(_, played)| is_from_hand(*played)).count();
        let answers = public.history.len() - played + usize::from(public.missed.is_some());
        narrow("history", &|stage| played.max(answers) <= stage.played.into(), &|stage| {
            format!("{} cards played since hands were dealt", stage.played)
        })?;
        let unplayed = public.unplayed().len();
        let unexplained = |stage: &Stage| unplayed.checked_sub(stage.in_play.into());
        let fitting = stages.iter().filter_map(|stage| Some((unexplained(stage)?, *stage)));
        let field = match (self.stock_size, &self.piles) {
            (Some(1..), _) => "stock_size",
            (_, Some(_)) => "piles",
            _ => "table",
        };
        require(fitting.clone().next().is_some(), field, || {
            let unseen = unplayed - held;
            format!("the {unseen} unseen cards cannot fill the other hands and the stock")
        })?;
        // A stray card is one that must be in a pile, though `piles` does not list it. Every capture
        // takes two cards or more, so each escoba needs two, and a single stray card is unlikely.
        let in_piles: usize = public.piles.iter().map(|pile| pile.len()).sum();
        let escobas: usize = public.escobas.iter().map(|&count| usize::from(count)).sum();
        let late_enough = fitting.filter(|(stray, _)| in_piles + stray >= 2 * escobas);
        // Each entry is a doubt about a stage, the gravest first.
        let best = late_enough.min_by_key(|&(stray, stage)| {
            let lacks_a_capture = public.last_capturer.is_some() && in_piles + stray < 2;
            let piles_are_partial = self.piles.is_some() && stray > 0;
            let deals_out_of_turn = self.round.is_some() && stage.dealer != public.dealer;
            let doubts = [lacks_a_capture, stray == 1, piles_are_partial, deals_out_of_turn];
            (u32::from_be_bytes(doubts.map(u8::from)), stray)
        });
        best.map(|(_, stage)| stage).ok_or_else(|| {
            let why = format!("too few cards can have been captured for {escobas} in all");
            Error::position("escobas", why)
        })
    }

    /// Checks that the moves can be undone, one by one, from the table as it stands.
    fn set_history(&self, public: &mut Public, hand: CardSet) -> Result<()> {
        for &(seat, played) in self.history.iter().filter(|(_, played)| *played != Move::PASS) {
            let seat = within("history", seat, 0, i64::from(public.rules.players) - 1)?;
            let fits = public.history.try_push((seat as u8, played)).is_none();
            require(fits, "history", || "give only the moves since hands were dealt".into())?;
        }
        let mut table = public.table;
        for (_, played, table_before) in public.history_with_tables() {
            let cards = played.captured().with(played.card());
            let fits = if played.kind() == MoveKind::Lay {
                table.contains(played.card())
            } else {
                value(played.card()) + total(played.captured()) == 15
                    && cards.is_subset(public.rules.deck() - table - hand)
            };
            require(fits, "history", || format!("{played} does not lead to this table and hand"))?;
            table = table_before;
        }
        self.note_captures(public);
        Ok(())
    }

    /// Fills in the piles, the escobas and the last capturer from the captures in the history.
    fn note_captures(&self, public: &mut Public) {
        let latest_first: Vec<_> = public.history_with_tables().collect();
        for (seat, played, table) in latest_first {
            let taker = match played.kind() {
                MoveKind::Lay | MoveKind::Pass => continue,
                MoveKind::Give => (seat + public.rules.players - 1) % public.rules.players,
                MoveKind::Capture | MoveKind::Claim => seat,
            };
            let (cards, side) =
                (played.captured().with(played.card()), public.rules.side_of(taker));
            public.piles[side] |= cards & public.unplayed();
            public.escobas[side] += u8::from(self.escobas.is_none() && table.is_subset(cards));
            public.last_capturer.get_or_insert(taker);
        }
    }
}

/// The seat that must have captured last, because every captured card is in its own pile.
fn sole_capturer(public: &Public) -> Option<u8> {
    let in_play = public.stock_size + public.hand_sizes.iter().sum::<u8>();
    let is_known = public.rules.teams.is_none() && public.unplayed().len() == usize::from(in_play);
    let mut capturers = (0..).zip(public.piles).filter(|(_, pile)| !pile.is_empty());
    let (seat, _) = capturers.next()?;
    (is_known && capturers.next().is_none()).then_some(seat)
}
