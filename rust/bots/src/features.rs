//! A position as a sparse vector: the few inputs of a model that are not zero.

/// How many inputs a model has.
pub const INPUTS: usize = 512;
/// The network's inputs for what one move changes start here; those for the situation are below.
pub const AFTERSTATE_INPUTS: usize = 160;
/// The belief inputs for a whole hand start here; those for one card are below.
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

/// Each call claims the next block of inputs, so a description must make the same calls in the
/// same order for every position. Changing one means training its models again.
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

    /// Ends a description, which must not have claimed input `end`. Another may go on from there.
    #[inline]
    pub fn finish(&mut self, end: usize) {
        assert!(self.next <= end, "the features overflow their inputs");
        self.next = end;
    }

    #[inline]
    pub fn active(&self) -> &[Input] {
        &self.active[..self.count]
    }

    /// Claims `size` inputs, and gives the first, for `set`.
    #[inline]
    pub fn block(&mut self, size: usize) -> usize {
        self.next += size;
        self.next - size
    }

    /// Zeros are left out, and an amount saturates just short of 8.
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

    /// One of `size` cases; the last stands for all that come after it too.
    #[inline]
    pub fn one_hot(&mut self, case: usize, size: usize) {
        let first = self.block(size);
        self.set(first + case.min(size - 1), 1.0);
    }

    /// Like `one_hot`, for a count that is mostly zero, which then costs nothing.
    #[inline]
    pub fn count(&mut self, count: usize, most: usize) {
        let first = self.block(most);
        self.set(first + count.clamp(1, most) - 1, f32::from(u8::from(count > 0)));
    }
}
