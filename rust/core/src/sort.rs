//! A sort that takes little room.

use std::cmp::Ordering;

/// Sorts a list of up to about fifty items, keeping equal ones in their order.
///
/// Each use of the standard library's sorts adds about 5 KB to the WebAssembly module. This is the
/// insertion sort that they use for short lists, without the rest.
///
/// ```
/// let mut ranks = [7, 12, 1];
/// naipes_core::sort_short(&mut ranks, |a, b| b.cmp(a));
/// assert_eq!(ranks, [12, 7, 1]);
/// ```
pub fn sort_short<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    for unsorted in 1..items.len() {
        let mut place = unsorted;
        while place > 0 && compare(&items[place - 1], &items[place]).is_gt() {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}
