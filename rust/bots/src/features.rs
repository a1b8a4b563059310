//! Describing a position to a model, as a list of numbers called features.
//!
//! A model has 512 inputs, and in any one position most of them are zero. Only the others are
//! listed.

/// How many inputs a model has.
pub const INPUTS: usize = 512;
/// The network's inputs below this describe the position, and the rest describe one move in it.
pub const AFTERSTATE_INPUTS: usize = 160;
/// In Chinchón, the belief inputs below this describe one card, and the rest a whole hand.
pub const HAND_BELIEFS: usize = 160;
const MOST_ACTIVE: usize = 96;

#[derive(Clone, Copy, Default)]
pub struct Input {
    index: u16,
    /// In fixed point, where `ONE` is 1.
    pub amount: i16,
}

impl Input {
    pub const ONE: f32 = 4096.0;

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.index) % INPUTS
    }
}

/// The description of one position, written by a series of calls.
///
/// Each call takes the next free inputs: `flag` takes one, and `one_hot(2, 5)` takes five and sets
/// the third. So every position must be described by the same calls in the same order, and a
/// change to them means training the models again.
///
/// A description that outgrows its inputs, or `MOST_ACTIVE`, is a bug and panics.
#[derive(Clone)]
pub struct Features {
    active: [Input; MOST_ACTIVE],
    count: usize,
    next: usize,
}

impl Default for Features {
    #[inline]
    fn default() -> Features {
        Features { active: [Input::default(); MOST_ACTIVE], count: 0, next: 0 }
    }
}

impl Features {
    /// Empties the list, and goes on from input `first`.
    #[inline]
    pub fn restart(&mut self, first: usize) {
        (self.count, self.next) = (0, first);
    }

    /// How far the description has come, so that `rewind` can go back there.
    #[inline]
    pub fn mark(&self) -> (usize, usize) {
        (self.count, self.next)
    }

    #[inline]
    pub fn rewind(&mut self, mark: (usize, usize)) {
        (self.count, self.next) = mark;
    }

    /// Checks that the description stayed below input `end`. The next one starts there.
    #[inline]
    pub fn finish(&mut self, end: usize) {
        assert!(self.next <= end, "the features overflow their inputs");
        self.next = end;
    }

    #[inline]
    pub fn active(&self) -> &[Input] {
        &self.active[..self.count]
    }

    /// Takes the next `size` inputs, and returns the number of the first, to use with `set`.
    #[inline]
    pub fn block(&mut self, size: usize) -> usize {
        self.next += size;
        self.next - size
    }

    /// Sets one input. A zero is not listed, and an amount is kept between -8 and 8.
    #[inline]
    pub fn set(&mut self, input: usize, amount: f32) {
        debug_assert!(input < self.next && amount.is_finite());
        // Adding 1.5 × 2¹¹ rounds to a whole count of 2⁻¹², which the low bits then hold.
        let amount = (amount.clamp(-7.99, 7.99) + 3072.0).to_bits() as i16;
        self.active[self.count] = Input { index: input as u16, amount };
        self.count += usize::from(amount != 0);
    }

    #[inline]
    pub fn amount(&mut self, amount: f32) {
        let input = self.block(1);
        self.set(input, amount);
    }

    #[inline]
    pub fn flag(&mut self, holds: bool) {
        self.amount(f32::from(u8::from(holds)));
    }

    /// Takes `size` inputs and sets the one for `case`, or the last one if `case` is too large.
    #[inline]
    pub fn one_hot(&mut self, case: usize, size: usize) {
        let first = self.block(size);
        self.set(first + case.min(size - 1), 1.0);
    }

    /// Like `one_hot`, but a count of zero sets nothing, which saves time if it is the usual case.
    #[inline]
    pub fn count(&mut self, count: usize, most: usize) {
        let first = self.block(most);
        self.set(first + count.clamp(1, most) - 1, f32::from(u8::from(count > 0)));
    }
}
