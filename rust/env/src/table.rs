//! One table, which plays episode after episode, an action at a time.

use naipes_core::{FinishedRound, GameRound, GameRules, MAX_SEATS, Match, Result, Seed, ViewRef};

use crate::{Decision, Encoding, Progress};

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
    /// How many tables share the matches out.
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

#[derive(Clone)]
pub struct Table<R: Encoding> {
    /// Of the seat to move; it allows nothing between episodes.
    decision: Decision,
    seat: u8,
    /// The caller's seats whose episode is not over.
    playing: Seats,
    /// By seat, paid once, as its episode ends.
    rewards: [f32; MAX_SEATS],
    next_match: u64,
    /// The round that was the episode, once the match has dealt past it.
    finished: Option<Box<R>>,
    game: Match<R>,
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
        }
    }

    /// Starts the next episode in which the caller gets to move.
    pub fn reset(&mut self, setup: &Setup<R>, rival: Rival<'_, R>) {
        let (seats, sides) = (setup.rules.seats(), setup.rules.side_count());
        self.playing = Seats::default();
        while self.is_over() {
            let seed = setup.seed_of(self.next_match);
            let side = (seed.word() % sides as u64) as usize;
            self.next_match += setup.tables as u64;
            self.game = Match::new(setup.rules, seed);
            self.finished = None;
            self.playing = Seats::those(seats, |seat| !setup.has_rivals || seat % sides == side);
            self.await_caller(setup, rival);
        }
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

    /// Ends the episode at once, and gives a reward that playing on would hardly ever fall below.
    pub fn forfeit(&mut self, setup: &Setup<R>) -> f32 {
        (self.playing, self.decision) = Default::default();
        if setup.episode == Episode::Round { -100.0 } else { -1.0 }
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

    /// Only the seat to move sees its picks and its mask, which give its hand away.
    #[inline]
    pub fn decision(&self, seat: usize) -> Decision {
        if seat == self.seat() { self.decision } else { Decision::default() }
    }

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
        if let Some(finished) = self.game.apply(legal, &mut |_| ()) {
            self.pay(setup, finished);
        }
    }

    /// The rewards of an episode's sides add up to zero.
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
