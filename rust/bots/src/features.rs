//! A position as the few model inputs that are not zero.

/// How many inputs a model has.
pub const INPUTS: usize = 512;
const MOST_ACTIVE: usize = 64;

/// Each call claims the next block of inputs, so a description must make the same calls in the
/// same order for every position. Changing one means training its models again.
#[derive(Clone)]
pub struct Features {
    active: [(u32, f32); MOST_ACTIVE],
    count: usize,
    next: usize,
}

impl Default for Features {
    #[inline]
    fn default() -> Features {
        Features { active: [(0, 0.0); MOST_ACTIVE], count: 0, next: 0 }
    }
}

impl Features {
    /// Empties the list, and goes on from input `first`.
    #[inline]
    pub fn restart(&mut self, first: usize) {
        debug_assert!(self.next <= INPUTS);
        (self.count, self.next) = (0, first);
    }

    /// Leaves the inputs up to `first` unclaimed.
    #[inline]
    pub fn skip_to(&mut self, first: usize) {
        debug_assert!(self.next <= first);
        self.next = first;
    }

    /// The first input that nothing has claimed.
    #[inline]
    pub fn end(&self) -> usize {
        self.next
    }

    #[inline]
    pub fn active(&self) -> &[(u32, f32)] {
        &self.active[..self.count]
    }

    /// Claims `size` inputs, and gives the first, for `set`.
    #[inline]
    pub fn block(&mut self, size: usize) -> usize {
        self.next += size;
        self.next - size
    }

    /// Zeros are left out, and so is whatever a freak position adds past the list's end.
    #[inline]
    pub fn set(&mut self, input: usize, amount: f32) {
        self.active[self.count % MOST_ACTIVE] = (input as u32, amount);
        self.count += usize::from(amount != 0.0 && self.count < MOST_ACTIVE - 1);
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
    pub fn case(&mut self, case: usize, size: usize) {
        let first = self.block(size);
        self.set(first + case.min(size - 1), 1.0);
    }

    /// Like `case`, for a count that is mostly zero, which then costs nothing.
    #[inline]
    pub fn count(&mut self, count: usize, most: usize) {
        let first = self.block(most);
        self.set(first + count.clamp(1, most) - 1, f32::from(u8::from(count > 0)));
    }
}
