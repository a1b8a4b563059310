//! A random move is any legal move, each as likely as the next.

use naipes_bots::{Rng, random_move};
use naipes_core::escoba::{Position, Rules};
use naipes_core::notation::cards;

#[test]
fn every_move_comes_up_as_often_however_many_there_are() {
    for (table, at_least) in [("5e 3b", 4), ("1o 1c 2e 2b 3e 3b 4o 4c 5e 6b", 50)] {
        let (hand, table) = (cards("7o 3c 12b").unwrap(), cards(table).unwrap());
        let view = Position { hand, table, ..Position::default() }.view(Rules::default()).unwrap();
        let legal = view.borrowed().legal_moves();
        assert!(legal.len() >= at_least);
        let (mut rng, mut counts) = (Rng::new(1), vec![0; legal.len()]);
        for _ in 0..1000 * legal.len() {
            counts[legal.binary_search(&random_move(view.borrowed(), &mut rng)).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (850..1150).contains(count)), "{counts:?}");
    }
}
