//! Keeps one seat's view up to date from move to move, for a program that has no `Match`.
//!
//! No rule is written here. We make up the hidden cards to get a whole round, let the referee play
//! the move in it, and then take the made-up cards out of the new view again.

use crate::position::{one_each, within};
use crate::{
    Card, CardList, CardSet, Cards, Deck, Error, ErrorKind, Event, GameRound, GameRules, Outcome,
    Result, Shuffler, Standings, View, ViewRef,
};

/// Above what any round can be worth to one side, either way.
const MAX_POINTS: i64 = 1000;

/// What a game must tell `ViewRef::after`.
pub trait Follow: GameRound {
    /// How many cards a round's first deal gives each seat.
    const DEALT: usize;
    /// How many cards that deal turns face up, and what they are called.
    const FACE_UP: (usize, &str);
    const HAS_NEGATIVE_POINTS: bool;

    /// The card that `played` brings out of the hidden part of the hand of the seat to move.
    fn reveals(public: &Self::Public, played: Self::Move) -> Option<Card>;

    /// The safest cards to make up for a rival's hand: holding them makes none of its moves illegal.
    fn harmless(_public: &Self::Public) -> CardSet {
        CardSet::EMPTY
    }

    /// Whether other hidden cards in the rival's hand could have avoided this refusal.
    fn hangs_on_hidden_cards(_refusal: &Error) -> bool {
        false
    }

    /// Takes out of `public` what `determinize` made up in turning `known` into `made_up`.
    fn forget(public: &mut Self::Public, known: &Self::Public, made_up: &Self::Public);

    /// The hand of the seat of `before` once its move or a deal has brought it `cards`.
    fn receive(before: ViewRef<'_, Self>, cards: &[Card]) -> Result<Self::Hand>;

    /// Refuses a view that the moves cannot have led to.
    fn check_possible(_view: ViewRef<'_, Self>, _played: Self::Move) -> Result<()> {
        Ok(())
    }

    /// The outcome of this finished round, or why the seat of `known` cannot work it out.
    fn known_outcome(&self, known: ViewRef<'_, Self>)
    -> std::result::Result<Outcome, &'static str>;

    /// Who won the match at once in this finished round, going by its `points`.
    fn outright_winner(&self, _seat: usize, _points: &[i32], _is_redealt: bool) -> Option<usize> {
        None
    }
}

impl<G: Follow> ViewRef<'_, G> {
    /// This seat's view once the seat to move has `played`.
    ///
    /// `cards` are those that the move brings this seat: the one that it draws, or its new hand,
    /// followed in a new round by the cards turned face up. `points` are those of a round that the
    /// move ends, by side. Going on to the next round needs them, unless this seat can count them.
    ///
    /// With neither cards nor points, the last move of a round gives the finished round's view.
    /// Its totals include that round only if this seat can count it.
    ///
    /// ```
    /// use naipes_core::chinchon::{Move, Position, Rules};
    /// use naipes_core::notation::cards;
    ///
    /// let (hand, discards) = (cards("1o 2o 3o 7c 7e 11b 12b")?, cards("5c")?);
    /// let view = Position { hand, discards, ..Position::default() }.view(Rules::default())?;
    /// let next = view.borrowed().after(Move::Draw, &cards("7b")?, None)?;
    /// assert_eq!(next.borrowed().hand.cards.len(), 8);
    /// # Ok::<(), naipes_core::Error>(())
    /// ```
    pub fn after(self, played: G::Move, cards: &[Card], points: Option<&[i64]>) -> Result<View<G>> {
        let mut round = self.round_allowing(played)?;
        let (made_up, mut brought) = (round.public().clone(), 0);
        round.apply(played, &mut |event| match event {
            Event::Dealt { cards_each } => brought = usize::from(cards_each),
            Event::Drew { seat } if usize::from(seat) == self.seat => brought = 1,
            _ => {}
        });
        let known_part = |round: &G| {
            let mut view = round.view(self.seat).to_view();
            G::forget(&mut view.public, self.public, &made_up);
            view
        };
        let mut view = known_part(&round);
        if round.turn().is_none() {
            G::check_possible(view.borrowed(), played)?;
            let stops_here = cards.is_empty() && points.is_none();
            if stops_here && round.known_outcome(view.borrowed()).is_err() {
                return Ok(view);
            }
            let outcome = outcome(&round, view.borrowed(), points, !cards.is_empty())?;
            let standings = G::settle(round.public(), &outcome);
            if standings.winner.is_none() && !stops_here {
                return self.next_round(played, &standings, cards);
            }
            expect(cards, 0, || format!("{played} ends the match, so no cards are dealt"))?;
            round.set_scores(&standings);
            return Ok(known_part(&round));
        }
        if points.is_some() {
            return Err(Error::position("points", format!("{played} does not end the round")));
        }
        expect(cards, brought, || match brought {
            0 => format!("{played} brings this seat no card"),
            1 => format!("{played} needs the card that this seat drew"),
            _ => {
                format!("{played} is followed by a deal, and needs this seat's {brought} new cards")
            }
        })?;
        if brought > 0 {
            self.check_unseen(played, cards)?;
            view.hand = G::receive(self, cards)?;
        }
        G::check_possible(view.borrowed(), played)?;
        Ok(view)
    }

    /// A round that this could be a view of, in which `played` is legal.
    fn round_allowing(self, played: G::Move) -> Result<G> {
        let Some(mover) = G::turn_of(self.public) else {
            let message = format!("{played} comes too late: play is over in this view");
            return Err(Error::illegal("match_over", message));
        };
        let is_rival = mover != self.seat;
        let hidden = if is_rival { G::hidden_in_hand(self.public, mover) } else { 0 };
        let revealed = G::reveals(self.public, played).filter(|_| is_rival);
        let (unseen, harmless) = (G::unseen(self), G::harmless(self.public));
        let mut order: CardList = unseen.iter().collect();
        let lateness = |&card: &Card| (Some(card) != revealed, !harmless.contains(card));
        crate::sort_by(&mut order, |a, b| lateness(a).cmp(&lateness(b)));
        // The hands are filled by seat: this brings the first cards to the mover's.
        let earlier = (0..mover).filter(|&seat| seat != self.seat);
        order.rotate_right(earlier.map(|seat| G::hidden_in_hand(self.public, seat)).sum());
        let round = G::determinize(self, &order, 0);
        let has_secrets = hidden > usize::from(revealed.is_some());
        match (G::check(round.view(mover), played), revealed) {
            (Err(refusal), Some(card)) if refusal.code == "not_in_hand" => {
                let why = if unseen.contains(card) {
                    "all its cards are known"
                } else if G::rules(self.public).cards().contains(card) {
                    SEEN
                } else {
                    "the deck has no such card"
                };
                let mut refusal = refusal;
                refusal.message = format!("{played}: seat {mover} cannot hold {card}, since {why}");
                Err(refusal)
            }
            (Err(refusal), _) if !(has_secrets && G::hangs_on_hidden_cards(&refusal)) => {
                Err(refusal)
            }
            _ => Ok(round),
        }
    }

    /// Refuses new cards that cannot have come from the stock.
    fn check_unseen(self, played: G::Move, cards: &[Card]) -> Result<()> {
        let given = Deck::new(G::rules(self.public).cards()).take("cards", cards)?;
        let revealed = G::reveals(self.public, played).filter(|_| !self.is_to_move());
        match (given - (G::unseen(self) - revealed.into_iter().collect::<Cards>())).listed().next()
        {
            Some(card) => Err(Error::position("cards", format!("{card} is not new: {SEEN}"))),
            None => Ok(()),
        }
    }

    fn next_round(self, played: G::Move, standings: &Standings, cards: &[Card]) -> Result<View<G>> {
        let rules = G::rules(self.public);
        let (held, (face_up, name)) =
            (if standings.out[self.seat] { 0 } else { G::DEALT }, G::FACE_UP);
        expect(cards, held + face_up, || match held {
            0 => format!("{played} ends the round with this seat out, and needs {name}"),
            _ => format!(
                "{played} ends the round, and needs this seat's {held} new cards, then {name}"
            ),
        })?;
        let mut deck = Deck::new(rules.cards());
        deck.take("cards", cards)?;
        let (mut own, mut others) = (cards.iter().copied(), deck.left().iter());
        let seats = (0..G::DEALT).flat_map(|_| standings.seats_in(rules.seats()));
        let deal = |seat| if seat == self.seat { own.next() } else { others.next() };
        let mut order: CardList = seats.filter_map(deal).collect();
        order.extend(own.chain(others));
        let round = G::deal(rules, standings, &order, Shuffler::salted(0), &mut |_| ());
        Ok(round.view(self.seat).to_view())
    }
}

const SEEN: &str = "this seat knows that card to be elsewhere";

/// Refuses any number of `cards` but `wanted`.
fn expect(cards: &[Card], wanted: usize, why: impl FnOnce() -> String) -> Result<()> {
    match cards.len() {
        given if given == wanted => Ok(()),
        0 => Err(missing("cards", why())),
        given => Err(Error::position("cards", format!("{}: give {wanted}, not {given}", why()))),
    }
}

fn missing(field: &'static str, why: String) -> Error {
    Error::new(ErrorKind::Position, "missing_field", why).at(field)
}

/// Points that are given stand, since at a real table people do their own counting.
fn outcome<G: Follow>(
    round: &G,
    known: ViewRef<'_, G>,
    points: Option<&[i64]>,
    is_redealt: bool,
) -> Result<Outcome> {
    let Some(points) = points else {
        let why = |why| format!("the round is over, and {why}: give its points, by side");
        return round.known_outcome(known).map_err(|reason| missing("points", why(reason)));
    };
    let (mut outcome, out) = (Outcome::default(), G::standings(known.public).out);
    let points = Some(points.to_vec());
    let points = one_each("points", &points, G::rules(known.public).side_count() as u8)?;
    for (side, &given) in points.iter().enumerate() {
        let most = if out[side] { 0 } else { MAX_POINTS };
        let least = if G::HAS_NEGATIVE_POINTS { -most } else { 0 };
        outcome.points[side] =
            within("points", given, least, most).map_err(|error| error.in_entry(side))? as i32;
    }
    outcome.outright_winner = round.outright_winner(known.seat, &outcome.points, is_redealt);
    Ok(outcome)
}
