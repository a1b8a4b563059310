//! A view of Chinchón built from whatever a caller knows.

use super::{Hand, MAX_TURNS, Phase, Public, Round, Rules, Solver};
use crate::position::{self, Placing, one_each, require, within};
use crate::{Card, CardList, CardSet, Cards, Deck, MAX_SEATS, Result, Standings, View};

/// Ends the refusals that an author meets when a rival holds eight cards.
const EIGHT_CARDS: &str =
    ". If a rival holds eight cards, give its seat as turn, and 'discard' as phase";

/// A description of what one seat sees. Whatever is `None` is worked out or assumed.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub hand: CardList,
    pub discards: CardList,
    pub seat: Option<i64>,
    pub scores: Option<Vec<i64>>,
    pub round: Option<i64>,
    pub out: Option<Vec<bool>>,
    pub reentries: Option<Vec<i64>>,
    pub stock_size: Option<i64>,
    pub hand_sizes: Option<Vec<i64>>,
    pub dealer: Option<i64>,
    pub turn: Option<i64>,
    pub phase: Option<String>,
    pub turns: Option<i64>,
    pub first_turn: Option<bool>,
    pub drawn: Option<Card>,
    pub taken: Option<Card>,
    pub known: Option<Vec<CardList>>,
    pub thrown: Option<Vec<CardList>>,
    pub passed: Option<Vec<CardList>>,
    pub reshuffles: Option<i64>,
    pub recycled: CardList,
}

impl Position {
    pub fn view(&self, rules: Rules) -> Result<View<Round>> {
        let solver = Solver::new(rules);
        let players = solver.rules.players;
        let seat = position::seat("seat", self.seat, players)?.unwrap_or(0);
        let mut public = Public::blank(solver, &self.standings(&rules)?);
        self.set_phase(&mut public, seat)?;
        let seat = usize::from(seat);
        let mut placing = Placing::new(solver.rules.deck());
        let hand = Hand { cards: placing.place("hand", &self.hand)?, drawn: self.drawn };
        public.discarded = placing.place("discards", &self.discards)?;
        public.discards = self.discards;
        self.check_sizes(&public, seat)?;
        self.set_known(&mut public, seat, hand.cards, &mut placing)?;
        self.set_stock(&mut public, seat, placing.left())?;
        public.thrown = remembered("thrown", &self.thrown, &solver)?;
        public.passed = remembered("passed", &self.passed, &solver)?;
        self.set_turns(&mut public)?;
        Ok(View { public, seat, hand })
    }

    fn is_over(&self) -> bool {
        self.phase.as_deref() == Some("over")
    }

    fn standings(&self, rules: &Rules) -> Result<Standings> {
        let rounds = position::rounds_before(self.round)?;
        let dealer = position::seat("dealer", self.dealer, rules.players)?;
        let mut standings = Standings {
            rounds,
            dealer: dealer.unwrap_or(position::usual_dealer(rounds, rules.players)),
            scores: position::scores(&self.scores, rules.players, -position::MAX_SCORE)?,
            ..Standings::default()
        };
        let out = one_each("out", &self.out, rules.players)?;
        let reentries = one_each("reentries", &self.reentries, rules.players)?;
        for seat in 0..usize::from(rules.players) {
            let is_past_limit = standings.scores[seat] > rules.limit && !self.is_over();
            standings.out[seat] = out.get(seat).copied().unwrap_or(is_past_limit);
            require(standings.out[seat] || !is_past_limit, "scores", || {
                format!("seat {seat} is over the limit of {}, so it is out", rules.limit)
            })?;
            let most = rules.reentries.into();
            let left = reentries.get(seat).copied().unwrap_or(most);
            standings.reentries[seat] =
                within("reentries", left, 0, most).map_err(|error| error.in_entry(seat))? as u8;
        }
        let seats_in = standings.out[..rules.players.into()].iter().filter(|&&out| !out).count();
        require(seats_in >= 2, if self.out.is_some() { "out" } else { "scores" }, || {
            format!("two players or more must be in, within the limit of {}", rules.limit)
        })?;
        Ok(standings)
    }

    fn set_phase(&self, public: &mut Public, seat: u8) -> Result<()> {
        if self.is_over() {
            public.phase = Phase::Over;
            return Ok(());
        }
        let turn = position::seat("turn", self.turn, public.rules().players)?.unwrap_or(seat);
        require(!public.out[usize::from(turn)], "turn", || {
            format!("seat {turn} is out, so it cannot be to move")
        })?;
        let holds_eight = if turn == seat {
            self.hand.len() == 8
        } else {
            let size = self.hand_sizes.as_ref().and_then(|sizes| sizes.get(usize::from(turn)));
            self.phase.as_deref() == Some("discard") || self.taken.is_some() || size == Some(&8)
        };
        public.turn = turn;
        public.phase = if holds_eight { Phase::Discard } else { Phase::Draw };
        Ok(())
    }

    fn check_sizes(&self, public: &Public, seat: usize) -> Result<()> {
        let held = self.hand.len();
        require(held == public.hand_size(seat), "hand", || {
            format!("{held} cards: a player holds 7, or 8 between drawing and discarding")
        })?;
        position::phase_agrees(self.phase.as_deref(), public.phase.name())?;
        let sizes = one_each("hand_sizes", &self.hand_sizes, public.rules().players)?;
        for (seat, &size) in sizes.iter().enumerate() {
            let right = public.hand_size(seat);
            require(size == right as i64, "hand_sizes", || {
                let advice = if size == 8 { EIGHT_CARDS } else { "" };
                format!("seat {seat} holds {right} cards at this point, not {size}{advice}")
            })?;
        }
        require(public.phase != Phase::Draw || !self.discards.is_empty(), "discards", || {
            let advice = if usize::from(public.turn) == seat { "" } else { EIGHT_CARDS };
            format!(
                "a turn starts with a card on the discard pile; give at least the top one{advice}"
            )
        })
    }

    fn set_known(
        &self,
        public: &mut Public,
        seat: usize,
        hand: Cards,
        placing: &mut Placing,
    ) -> Result<()> {
        let turn = usize::from(public.turn);
        let is_discarding = public.phase == Phase::Discard;
        if let Some(card) = self.drawn {
            let fits = is_discarding && turn == seat && hand.contains(card) && self.taken.is_none();
            require(fits, "drawn", || format!("{card} must be the one new card of eight held"))?;
        }
        if let Some(card) = self.taken {
            let fits = is_discarding && (turn != seat || hand.contains(card));
            require(fits, "taken", || format!("{card} must be one of the eight cards held"))?;
        }
        public.taken = self.taken;
        let given = one_each("known", &self.known, public.rules().players)?;
        for other in 0..usize::from(public.rules().players) {
            let mut cards = given.get(other).map_or(Vec::new(), |cards| cards.to_vec());
            cards.extend(self.taken.filter(|card| other == turn && !cards.contains(card)));
            require(cards.len() <= public.hand_size(other), "known", || {
                format!("seat {other} holds only {} cards{EIGHT_CARDS}", public.hand_size(other))
            })?;
            public.known[other] = if other == seat {
                let is_held = Deck::new(hand).take("known", &cards).is_ok();
                require(is_held, "known", || format!("not all of {cards:?} are in the hand"))?;
                cards.into_iter().collect()
            } else {
                placing.place("known", &cards)?
            };
        }
        Ok(())
    }

    fn set_stock(&self, public: &mut Public, seat: usize, unseen: Cards) -> Result<()> {
        let rules = *public.rules();
        let others = (0..usize::from(rules.players)).filter(|&other| other != seat);
        let hidden = |other: usize| public.hand_size(other) - public.known[other].len();
        let room = unseen.len() as i64 - others.map(hidden).sum::<usize>() as i64;
        let is_drawing = public.phase == Phase::Draw;
        let is_spent = is_drawing && self.stock_size.unwrap_or(room) == 0;
        let fewest = i64::from(is_drawing && !is_spent);
        require(room >= fewest, "discards", || {
            format!("the {} unseen cards cannot fill the other hands and the stock", unseen.len())
        })?;
        public.recycled = Deck::new(rules.deck()).take("recycled", &self.recycled)?;
        let recycled_left = (unseen - (unseen - public.recycled)).len() as i64;
        let most = if self.recycled.is_empty() { room } else { room.min(recycled_left) };
        require(most >= fewest, "recycled", || "all of them have been seen since".into())?;
        let stock_size = within("stock_size", self.stock_size.unwrap_or(most), fewest, most)?;
        public.stock_size = stock_size as u8;
        let at_least = i64::from(!self.recycled.is_empty());
        let reshuffles = self.reshuffles.unwrap_or(at_least);
        let reshuffles = within("reshuffles", reshuffles, at_least, rules.reshuffles.into())?;
        public.reshuffles = reshuffles as u8;
        if is_spent {
            // Some games reshuffle only when someone draws, which comes to the same.
            require(public.reshuffles < rules.reshuffles, "stock_size", || {
                "it is 0 with no reshuffle left, which ends the round".into()
            })?;
            public.recycle_discards();
            // Discards that were not given join the stock too, so it is not all remembered.
            if room > 0 {
                public.stock_size += room as u8;
                public.recycled = Cards::EMPTY;
            }
        }
        Ok(())
    }

    /// Sets the dealer and the count of turns. Each fixes the other, since the seat after the
    /// dealer leads and the turn goes round from there: with two players, seat 1 to move after no
    /// turns means that seat 0 dealt.
    fn set_turns(&self, public: &mut Public) -> Result<()> {
        let seats_in = i64::from(public.seats_in);
        let most = i64::from(MAX_TURNS) - i64::from(!self.is_over());
        let is_first_lap = self.first_turn == Some(true);
        let fewest = match is_first_lap {
            true => turns_shown(public).clamp(0, seats_in - 1),
            false => turns_shown(public).clamp(seats_in, most),
        };
        // How many seats play before the one to move, in each lap of the table.
        let is_waiting = |seat: &usize| *seat != usize::from(public.turn);
        let place = public.seats_after(public.dealer).take_while(is_waiting).count() as i64;
        let keeps_dealer = self.dealer.is_some() || self.round.is_some() && place >= fewest;
        let assumed = match is_first_lap {
            _ if self.is_over() => fewest,
            true if keeps_dealer => place,
            true => fewest,
            false => {
                let turns = fewest + (place - fewest).rem_euclid(seats_in);
                if turns > most { turns - seats_in } else { turns }
            }
        };
        let turns = within("turns", self.turns.unwrap_or(assumed), 0, most)?;
        public.turns = turns as u16;
        if self.dealer.is_none() && !self.is_over() {
            let steps = (-turns - 2).rem_euclid(seats_in) as usize;
            let dealer = public.seats_after(public.turn).nth(steps);
            public.dealer = dealer.map_or(public.dealer, |seat| seat as u8);
        }
        let agrees = self.first_turn.is_none_or(|first| first == public.is_first_turn());
        require(agrees || self.is_over(), "first_turn", || {
            format!("it does not fit {turns} turns among {seats_in} players")
        })
    }
}

/// The fewest finished turns that account for the cards drawn, taken and thrown.
fn turns_shown(public: &Public) -> i64 {
    let full_stock = public.rules().deck().len() as i64 - 7 * i64::from(public.seats_in) - 1;
    let draws = full_stock * i64::from(public.reshuffles + 1) - i64::from(public.stock_size);
    let takes: usize = public.known.iter().map(|cards| cards.len()).sum();
    let throws: usize = public.thrown.iter().map(|cards| cards.len()).sum();
    let unfinished = i64::from(public.phase == Phase::Discard);
    (draws + takes as i64 - unfinished).max(throws as i64)
}

/// Cards that were seen once and may be anywhere now, so that repeats are no fault.
fn remembered(
    field: &'static str,
    given: &Option<Vec<CardList>>,
    solver: &Solver,
) -> Result<[CardSet; MAX_SEATS]> {
    let mut sets = [CardSet::EMPTY; MAX_SEATS];
    for (set, cards) in sets.iter_mut().zip(one_each(field, given, solver.rules.players)?) {
        for &card in cards {
            *set |= Deck::new(solver.rules.deck()).take(field, &[card])?.kinds();
        }
    }
    Ok(sets)
}
