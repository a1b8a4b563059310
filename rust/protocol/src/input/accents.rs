//! An accented letter may be typed as one character, or as a letter followed by an accent.
//!
//! The crate `unicode_normalization` has iterators for both jobs here. Any use of them brings in its
//! tables of ligatures and the like, which are 35 KB of the WebAssembly module when gzipped. So
//! this file uses only the crate's functions for single characters.

use unicode_normalization::char::{
    canonical_combining_class as class, compose, decompose_canonical,
};

/// The letter without its accent, or `None` for an accent by itself.
pub fn unaccented(letter: char) -> Option<char> {
    let mut plain = None;
    decompose_canonical(letter, |part| {
        if class(part) == 0 && part != '´' {
            // A Korean syllable comes apart into several letters, and stays as it is.
            plain = Some(if plain.is_none() { part } else { letter });
        }
    });
    plain
}

/// `text` in Unicode's normal form NFC, where each letter is joined with its accents.
pub fn composed(text: &str) -> String {
    let mut parts = Vec::new();
    text.chars().for_each(|letter| decompose_canonical(letter, |part| parts.push(part)));
    for accents in parts.split_mut(|&part| class(part) == 0) {
        naipes_core::sort_by(accents, |&a, &b| class(a).cmp(&class(b)));
    }
    let (mut joined, mut last_letter) = (Vec::<char>::new(), None);
    for part in parts {
        // An accent of the same class that stayed apart keeps this one from the letter too.
        let reaches = |&place: &usize| joined[place + 1..].iter().all(|&c| class(c) < class(part));
        match last_letter.filter(reaches).and_then(|at| Some((at, compose(joined[at], part)?))) {
            Some((place, whole)) => joined[place] = whole,
            None => {
                if class(part) == 0 {
                    last_letter = Some(joined.len());
                }
                joined.push(part);
            }
        }
    }
    joined.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    /// A seed is hashed in this form, so any difference would deal other cards.
    #[test]
    fn composed_is_the_crates_nfc() {
        let check = |text: String| assert_eq!(composed(&text), text.nfc().collect::<String>());
        for letter in char::MIN..='\u{2ffff}' {
            check(letter.into());
            check([letter, '\u{301}', '\u{323}'].into_iter().collect());
        }
        let tricky: Vec<char> =
            "aeñệ\u{301}\u{302}\u{323}\u{327}\u{344}\u{5b0}\u{f73}\u{9c7}\u{9be}\u{1100}\u{1161}\u{11a8}"
                .chars()
                .collect();
        for number in 0..tricky.len().pow(4) {
            check((0..4).map(|at| tricky[number / tricky.len().pow(at) % tricky.len()]).collect());
        }
    }
}
