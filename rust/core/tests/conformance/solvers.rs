//! Chinchón's solvers against the naive one.

use naipes_core::chinchon::{Closing, Rules, Solver};
use naipes_core::{Card, Cards};

use crate::chinchon_rounds::random_rules;
use crate::dice::Dice;
use crate::naive;

/// Gives what the hand earns by closing, if it has seven cards.
fn check_hand(solver: &Solver, cards: &[Card]) -> Option<Closing> {
    let (rules, hand) = (&solver.rules, cards.iter().copied().collect::<Cards>());
    let (expected, loose) = (naive::Hand::new(rules, cards), solver.loose(hand));
    assert_eq!(loose.points, expected.deadwood(), "{hand:?} under {rules:?}");
    assert_eq!(loose.points, solver.cost(loose.cards), "{hand:?} under {rules:?}");
    assert_eq!(solver.is_meld(hand), naive::is_meld(rules, cards), "{hand:?} under {rules:?}");
    let arranged = solver.arrange(hand, &[]);
    assert_eq!((arranged.points, arranged.loose.len()), expected.best(), "{hand:?} {rules:?}");
    if cards.len() != 7 {
        return None;
    }
    let closing = expected.closing();
    assert_eq!(solver.closing(hand, loose), closing, "{hand:?} under {rules:?}");
    let shown = solver.closing_arrangement(hand).map(|(closing, _)| closing);
    assert_eq!(shown, closing, "{hand:?} under {rules:?}");
    closing
}

/// The shortcuts that rate every throw from one solution of the whole hand.
fn check_throws(solver: &Solver, cards: &[Card]) {
    let (rules, hand) = (&solver.rules, cards.iter().copied().collect::<Cards>());
    let discards = solver.discards(hand);
    let leaves = |card: Card| {
        let kept: Vec<Card> = hand.without(card).listed().collect();
        let expected = naive::Hand::new(rules, &kept);
        let (points, loose) = (expected.deadwood(), discards.after(card));
        assert_eq!(loose.points, points, "{card} from {hand:?} under {rules:?}");
        assert!(discards.at_least(card) <= points && discards.may_leave(points), "{hand:?}");
        let closing = solver.closing(hand.without(card), loose);
        assert_eq!(closing, expected.closing(), "{card} from {hand:?} under {rules:?}");
        points
    };
    let fewest = hand.kinds().into_iter().map(leaves).min();
    let best = discards.best(hand.kinds()).map(|(card, _)| leaves(card));
    assert_eq!(best, fewest, "{hand:?} under {rules:?}");
}

#[test]
fn crowded_hands_agree_with_the_naive_solver() {
    let mut closings = 0;
    for number in 0..60_000 {
        let mut dice = Dice::new(number);
        let rules = if dice.one_in(4) { Rules::default() } else { random_rules(&mut dice) };
        let (order, any_size) = (dice.crowded(rules.deck()), dice.below(9));
        let size = dice.pick(&[7, 7, 8, any_size]);
        let solver = Solver::new(rules);
        closings += usize::from(check_hand(&solver, &order[..size]).is_some());
        if size == 8 {
            check_throws(&solver, &order[..size]);
        }
    }
    assert!(closings > 5_000, "only {closings} hands could close");
}

fn each_hand(deck: &[Card], hand: &mut Vec<Card>, visit: &mut impl FnMut(&[Card])) {
    if hand.len() == 7 {
        return visit(hand);
    }
    for (index, &card) in deck.iter().enumerate() {
        hand.push(card);
        each_hand(&deck[index + 1..], hand, visit);
        hand.pop();
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_seven_card_hand_agrees_with_the_naive_solver() {
    let solver = Solver::new(Rules::default());
    let deck: Vec<Card> = solver.rules.deck().listed().collect();
    let (mut hands, mut closings, mut chinchones) = (0, 0, 0);
    each_hand(&deck, &mut Vec::new(), &mut |hand| {
        let closing = check_hand(&solver, hand);
        hands += 1;
        closings += usize::from(closing.is_some());
        chinchones += usize::from(closing == Some(Closing::Wins));
    });
    println!("{hands} hands agree; {closings} may close");
    // A suit of ten has four runs of seven.
    assert_eq!((hands, chinchones), (18_643_560, 16));
}
