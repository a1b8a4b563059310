//! One table, which plays episode after episode, an action at a time.

mod saved;

pub use saved::Saved;

use naipes_core::{FinishedRound, GameRound, GameRules, MAX_SEATS, Match, Result, Seed, ViewRef};

use crate::{Decision, Encoding, Progress};

/// How long an episode lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Episode {
    Match,
    /// The first round of a match.
    Round,
}

/// Chooses a legal move for a seat that is not the caller's.
pub type Rival<'a, R> = &'a mut dyn FnMut(ViewRef<'_, R>) -> <R as GameRound>::Move;

/// What all the episodes of an environment share.
#[derive(Clone)]
pub struct Setup<R: Encoding> {
    pub rules: R::Rules,
    pub seed: String,
    pub episode: Episode,
    /// Whether the caller plays one side only, and a `Rival` the others.
    pub has_rivals: bool,
    /// How many tables there are. Of three, table 1 plays matches 1, 4, 7 and so on.
    pub tables: usize,
}

impl<R: Encoding> Setup<R> {
    /// Match 0 has the seed itself, so that it deals what that seed deals anywhere else.
    fn seed_of(&self, number: u64) -> Seed {
        match number {
            0 => Seed::new(&self.seed),
            _ => Seed::new(&format!("{}/{number}", self.seed)),
        }
    }
}

/// A set of seats, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    fn those(count: usize, is_member: impl Fn(usize) -> bool) -> Seats {
        Seats((0..count).map(|seat| u8::from(is_member(seat)) << seat).sum())
    }

    #[inline]
    pub fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..MAX_SEATS).filter(move |&seat| self.contains(seat))
    }
}

/// A match in play, with the caller's move in the making.
#[derive(Clone)]
pub struct Table<R: Encoding> {
    /// The move that the seat to move is making. Between episodes its mask allows nothing.
    decision: Decision,
    seat: u8,
    /// The caller's seats whose episode is not over.
    playing: Seats,
    /// Each seat's reward, which is set once, as its episode ends.
    rewards: [f32; MAX_SEATS],
    next_match: u64,
    /// When an episode is one round, the match deals on after it. This keeps the round to observe.
    finished: Option<Box<R>>,
    game: Match<R>,
    /// Every move of `game`, the rivals' too, so that the table can be saved.
    moves: Vec<R::Move>,
}

impl<R: Encoding> Table<R> {
    /// Table `index` of `setup`, waiting for its first `reset`.
    pub fn new(setup: &Setup<R>, index: usize) -> Table<R> {
        Table {
            decision: Decision::default(),
            seat: 0,
            playing: Seats::default(),
            rewards: [0.0; MAX_SEATS],
            next_match: index as u64,
            finished: None,
            game: Match::new(setup.rules, setup.seed_of(0)),
            moves: Vec::new(),
        }
    }

    /// Starts the next episode in which the caller gets to move.
    pub fn reset(&mut self, setup: &Setup<R>, rival: Rival<'_, R>) {
        self.playing = Seats::default();
        while self.is_over() {
            self.deal(setup, self.next_match);
            self.next_match = self.next_match.wrapping_add(setup.tables as u64);
            self.await_caller(setup, rival);
        }
    }

    /// Starts match `number`. Against rivals, its seed also picks the caller's side.
    fn deal(&mut self, setup: &Setup<R>, number: u64) {
        let (seats, sides) = (setup.rules.seats(), setup.rules.side_count());
        let seed = setup.seed_of(number);
        let side = (seed.word() % sides as u64) as usize;
        self.game = Match::new(setup.rules, seed);
        self.finished = None;
        self.moves.clear();
        self.playing = Seats::those(seats, |seat| !setup.has_rivals || seat % sides == side);
    }

    /// `action` as an index, if the mask allows it.
    #[inline]
    pub fn check(&self, action: i64) -> Result<usize> {
        self.decision.check::<R>(action)
    }

    /// Takes an action that `check` allows, then lets the rivals reply. Gives the caller's seats
    /// whose episode has just ended.
    #[inline]
    pub fn step(&mut self, setup: &Setup<R>, action: usize, rival: Rival<'_, R>) -> Seats {
        let before = self.playing;
        let view = self.game.round().view(self.seat());
        match R::act(view, self.decision.picked, action) {
            Progress::Pending(decision) => self.decision = decision,
            Progress::Move(legal) => {
                self.apply(setup, legal);
                self.await_caller(setup, rival);
            }
        }
        Seats(before.0 & !self.playing.0)
    }

    /// Ends the episode at once, and gives a reward that playing on could never fall below.
    pub fn forfeit(&mut self, setup: &Setup<R>) -> f32 {
        (self.playing, self.decision) = Default::default();
        match setup.episode {
            Episode::Round => -R::widest_gap(&setup.rules) as f32,
            Episode::Match => -1.0,
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.playing.is_empty()
    }

    /// The caller's seat to move; between episodes, the one that moved last.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat.into()
    }

    /// What `seat` was paid, once its episode is over.
    pub fn reward(&self, seat: usize) -> f32 {
        self.rewards[seat]
    }

    #[inline]
    pub fn view(&self, seat: usize) -> ViewRef<'_, R> {
        self.finished.as_deref().unwrap_or(self.game.round()).view(seat)
    }

    /// The picks and the mask of `seat`. They would give a hand away, so other seats get none.
    #[inline]
    pub fn decision(&self, seat: usize) -> Decision {
        if seat == self.seat() { self.decision } else { Decision::default() }
    }

    /// Lets the rivals play until it is the caller's turn or the episode is over.
    #[inline]
    fn await_caller(&mut self, setup: &Setup<R>, rival: Rival<'_, R>) {
        while let Some(seat) = self.game.turn().filter(|_| !self.is_over()) {
            let view = self.game.round().view(seat);
            if self.playing.contains(seat) {
                (self.seat, self.decision) = (seat as u8, Decision::new(view));
                return;
            }
            self.apply(setup, rival(view));
        }
        self.decision = Decision::default();
    }

    #[inline]
    fn apply(&mut self, setup: &Setup<R>, legal: R::Move) {
        self.moves.push(legal);
        if let Some(finished) = self.game.apply(legal, &mut |_| ()) {
            self.pay(setup, finished);
        }
    }

    /// Rewards each seat whose episode ends with this round. The sides' rewards add up to zero.
    #[cold]
    fn pay(&mut self, setup: &Setup<R>, finished: FinishedRound<R>) {
        let FinishedRound { round, outcome, after, .. } = finished;
        let sides = setup.rules.side_count();
        let others = (sides - 1) as f32;
        let gain = |side| R::gain(&setup.rules, &outcome, side);
        for seat in self.playing.iter() {
            let side = seat % sides;
            self.rewards[seat] = match (setup.episode, after.winner) {
                (Episode::Round, _) => {
                    (0..sides).map(|other| gain(side) - gain(other)).sum::<i32>() as f32 / others
                }
                (_, Some(winner)) if usize::from(winner) == side => 1.0,
                (_, None) if !after.out[seat] => continue,
                _ => -1.0 / others,
            };
            self.playing.0 &= !(1 << seat);
        }
        if setup.episode == Episode::Round {
            self.finished = Some(Box::new(round));
        }
    }
}
