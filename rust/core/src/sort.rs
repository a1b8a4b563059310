//! A sort that takes little room.

use std::cmp::Ordering;

const LONGEST_FOR_INSERTION: usize = 64;

/// Sorts a list, keeping equal items in their order.
///
/// Use it in place of the slice's own sorts. Each use of those adds a copy of the whole algorithm,
/// about 7 KB, to the WebAssembly module. Here every use shares one copy.
///
/// ```
/// for length in [3, 100] {
///     let mut numbers: Vec<u32> = (0..length).collect();
///     naipes_core::sort_by(&mut numbers, |a, b| (b % 2).cmp(&(a % 2)));
///     let (odd, even) = ((1..length).step_by(2), (0..length).step_by(2));
///     assert!(numbers.into_iter().eq(odd.chain(even)));
/// }
/// ```
pub fn sort_by<T: Clone>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    if items.len() > LONGEST_FOR_INSERTION {
        let unsorted = items.to_vec();
        let order = sorted_places(items.len(), &mut |a, b| compare(&unsorted[a], &unsorted[b]));
        items.iter_mut().zip(order).for_each(|(item, place)| item.clone_from(&unsorted[place]));
        return;
    }
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && compare(&items[place - 1], &items[place]).is_gt() {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

/// The part that is not generic, and so is compiled once.
#[inline(never)]
fn sorted_places(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..length).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}
