//! The respects in which moves of Chinchón differ. Worths are in tens of points.

mod melds;

use naipes_bots::Baselines;
use naipes_core::chinchon::{Closing, Move, Public, Round};
use naipes_core::{Card, CardSet, Cards, Event, GameRound, ViewRef};

use self::melds::{best_close, meld_around, melded, outs, pair_for, two_from_a_run_of_seven};
use super::{Aspect, Explained, Fact};

type View<'a> = ViewRef<'a, Round>;

/// A loose point costs only if a rival closes before its card is melded or thrown.
const LOOSE_POINT: f32 = 0.035;
/// One unseen card that would complete a meld; and one that would allow a close.
const OUT: f32 = 0.11;
const CLOSING_OUT: f32 = 0.12;
const MOST_NAMED: usize = 3;

/// In what share of the worlds something follows a move.
#[derive(Default)]
struct Playouts {
    is_taken: f32,
    closes_first: f32,
    rival_closes: f32,
    knocks_out: f32,
}

impl Playouts {
    fn of(view: View<'_>, candidate: Move, worlds: &[Round]) -> Playouts {
        let (mut shares, weight) = (Playouts::default(), 1.0 / worlds.len() as f32);
        for mut round in worlds.iter().cloned() {
            let mut closer = None;
            let mut observe = |event| {
                if let Event::Closed { seat, .. } = event {
                    closer = Some(usize::from(seat));
                }
            };
            round.apply(candidate, &mut observe);
            let reply = round.turn().map(|seat| Round::greedy(round.view(seat)));
            while let Some(seat) = round.turn() {
                round.apply(Round::greedy(round.view(seat)), &mut observe);
            }
            let mut out = Round::settle(round.public(), &round.outcome()).out;
            out[view.seat] = view.public.out[view.seat];
            shares.is_taken += weight * f32::from(reply == Some(Move::Take));
            shares.closes_first += weight * f32::from(closer == Some(view.seat));
            shares.rival_closes += weight * f32::from(closer.is_some_and(|seat| seat != view.seat));
            shares.knocks_out += weight * f32::from(out != view.public.out);
        }
        shares
    }
}

impl Explained for Round {
    fn study(view: View<'_>, candidate: Move, worlds: &[Round]) -> Vec<Aspect> {
        let playouts = Playouts::of(view, candidate, worlds);
        let mut aspects = match candidate {
            Move::Draw => draw(view),
            Move::Take => view.public.discards.last().map_or(Vec::new(), |&top| take(view, top)),
            Move::Discard(card) => discard(view, card, &playouts),
            Move::Close(card) => close(view, card),
        };
        if !matches!(candidate, Move::Close(_)) {
            let fact = Fact::share("closes_first", playouts.closes_first);
            aspects.push(Aspect::estimate("closes_first", 1.0, fact));
        }
        aspects.push(Aspect::estimate("out", 2.0, Fact::share("knocks_out", playouts.knocks_out)));
        aspects
    }
}

fn nothing(topic: &'static str) -> Aspect {
    Aspect::exact(topic, 0.0, None)
}

/// A close, with the kinds of fact for a chinchón, a bonus and a cost.
fn closing(closing: Option<Closing>, [wins, bonus, costs]: [&'static str; 3]) -> Aspect {
    let (worth, fact) = match closing {
        None => return nothing("close"),
        Some(Closing::Wins) => (20.0, Fact::of(wins)),
        Some(Closing::Scores(points)) => {
            let fact =
                Fact::count(if points < 0 { bonus } else { costs }, points.unsigned_abs().into());
            (3.0 - f32::from(points) / 10.0, fact)
        }
    };
    Aspect::exact("close", worth, Some(fact))
}

/// The unseen `cards` that would help, worth `each`: named if they are few, else counted.
fn helpers([named, counted]: [&'static str; 2], cards: Cards, each: f32) -> Aspect {
    let fact = match cards.kinds().len() {
        0 => None,
        1..=MOST_NAMED => Some(Fact::about(named, None, cards.kinds().into_iter().collect())),
        _ => Some(Fact::count(counted, cards.len())),
    };
    Aspect::exact(counted, each * cards.len() as f32, fact)
}

fn close(view: View<'_>, thrown: Card) -> Vec<Aspect> {
    let kept = view.hand.cards.without(thrown);
    let earned = view.public.closing(kept, view.public.solver.loose(kept));
    vec![
        closing(earned, ["chinchon", "closes_bonus", "closes"]),
        nothing("chinchon"),
        nothing("bonus_outs"),
    ]
}

fn discard(view: View<'_>, thrown: Card, playouts: &Playouts) -> Vec<Aspect> {
    let (public, kept, unseen) =
        (view.public, view.hand.cards.without(thrown), Round::unseen(view));
    let next_turn =
        Public { turns: public.turns + u16::from(public.seats_in), taken: None, ..public.clone() };
    let closes =
        unseen.iter().filter_map(|card| Some((card, best_close(&next_turn, kept.with(card))?)));
    let closes: Vec<(Card, Closing)> = closes.collect();
    let better_than = |points| -> Cards {
        let better = closes.iter().filter(|close| close.1 < Closing::Scores(points));
        better.map(|close| close.0).collect()
    };
    let form = usize::from(public.seats_in > 2);
    vec![
        Aspect::exact("close", 0.0, Some(Fact::share("plays_on", playouts.rival_closes))),
        chinchon_in_reach(view, kept, better_than(i8::MIN).kinds()),
        helpers(["bonus_cards", "bonus_outs"], better_than(0), CLOSING_OUT / 2.0),
        helpers(["closing_cards", "closing_outs"], better_than(i8::MAX), CLOSING_OUT),
        loose_points(view, kept),
        use_of_thrown(view, thrown),
        gift(view, thrown, playouts.is_taken, form),
        Aspect::estimate("gift", -1.0, Fact { form, ..Fact::share("is_taken", playouts.is_taken) }),
    ]
}

/// `winners` are the unseen cards that would complete a chinchón.
fn chinchon_in_reach(view: View<'_>, kept: Cards, winners: CardSet) -> Aspect {
    let solver = &view.public.solver;
    if !winners.is_empty() {
        let fact = Fact::about("chinchon_out", None, winners.into_iter().collect());
        return Aspect::exact("chinchon", 2.0 * winners.len() as f32, Some(fact));
    }
    match two_from_a_run_of_seven(solver, kept, Round::unseen(view)) {
        Some(gap) if solver.rules.seven_run[0] == Closing::Wins => Aspect::exact(
            "chinchon",
            0.3,
            Some(Fact::about("chinchon_draw", None, Cards::distinct(gap))),
        ),
        _ => nothing("chinchon"),
    }
}

fn loose_points(view: View<'_>, kept: Cards) -> Aspect {
    let (points, limit) = (view.public.solver.loose(kept).points, view.public.rules().limit);
    let (fact, worth) = (Fact::count("loose", points as usize), -LOOSE_POINT * points as f32);
    if view.public.scores[view.seat] + fact.n <= limit {
        return Aspect::exact("loose", worth, Some(fact));
    }
    Aspect::exact("loose", worth - 0.3, Some(Fact { kind: "over_limit", m: limit, ..fact }))
}

/// What the hand loses with `thrown`.
fn use_of_thrown(view: View<'_>, thrown: Card) -> Aspect {
    let (solver, hand, unseen) = (&view.public.solver, view.hand.cards, Round::unseen(view));
    let kept = hand.without(thrown);
    let loose = solver.arrange(kept, &[]).loose;
    let awaited = outs(solver, thrown, loose);
    let of_cards = |kind, cards| Some(Fact::about(kind, None, Cards::distinct(cards)));
    let (worth, fact) = match meld_around(solver, hand, thrown) {
        _ if solver.rules.wild_cards().contains(thrown) => (-1.5, Some(Fact::of("throws_wild"))),
        Some(meld) if melded(solver, kept) + 1 < melded(solver, hand) => {
            (-1.0, Some(Fact::about("breaks", None, meld)))
        }
        Some(_) => (0.0, None),
        None if awaited.overlaps(unseen.suited()) => {
            let worth = -OUT * unseen.count_within(awaited) as f32;
            (worth, of_cards("throws_live", awaited & unseen.suited()))
        }
        None if !awaited.is_empty() => (0.0, of_cards("throws_dead", awaited)),
        None => (0.0, (solver.wilds(loose) == 0).then(|| Fact::of("throws_lone"))),
    };
    Aspect::exact("use", worth, fact)
}

/// What the next player's moves say about its wanting `thrown`.
fn gift(view: View<'_>, thrown: Card, is_taken: f32, form: usize) -> Aspect {
    let (public, solver) = (view.public, &view.public.solver);
    let rival = usize::from(public.seat_after(view.seat as u8));
    let (known, wilds) = (public.known[rival], solver.rules.wild_cards());
    let is_partner = |&card: &Card| !outs(solver, thrown, Cards::EMPTY.with(card)).is_empty();
    let declined = (public.thrown[rival] | public.passed[rival]) - wilds;
    let (merit, fact) = if wilds.contains(thrown) {
        (0.0, None)
    } else if let Some(pair) = pair_for(solver, thrown, known) {
        (-0.4, Some(Fact::about("feeds", None, pair)))
    } else if let Some(card) = known.listed().find(is_partner) {
        (-0.05, Some(Fact::about("feeds_pair", Some(card), Cards::EMPTY)))
    } else if let Some(card) = declined.listed().find(|card| card.rank() == thrown.rank()) {
        (0.01, Some(Fact::about("declined", Some(card), Cards::EMPTY)))
    } else {
        (0.0, None)
    };
    Aspect::weighed("gift", merit - is_taken, merit, fact.map(|fact| Fact { form, ..fact }))
}

const ALLOWS: [&str; 3] = ["allows_chinchon", "allows_bonus", "allows_close"];

fn draw(view: View<'_>) -> Vec<Aspect> {
    let (public, solver, hand) = (view.public, &view.public.solver, view.hand.cards);
    let (unseen, now) = (Round::unseen(view), melded(solver, hand));
    let share_of_unseen = |topic, stake: f32, helps: &dyn Fn(Cards) -> bool| {
        let (n, m) = (unseen.iter().filter(|&card| helps(hand.with(card))).count(), unseen.len());
        let fact = Fact { n: n as i32, m: m as i32, ..Fact::of(topic) };
        Aspect::exact(topic, stake * n as f32 / m.max(1) as f32, (n > 0).then_some(fact))
    };
    // A hand that could close as it stands does so after either move.
    let as_it_stands = closing(public.closing(hand, solver.loose(hand)), ALLOWS);
    let closes = |eight| as_it_stands.fact.is_none() && best_close(public, eight).is_some();
    vec![
        Aspect { fact: None, ..as_it_stands },
        nothing("gain"),
        nothing("lower"),
        share_of_unseen("draw_outs", 1.0, &|eight| melded(solver, eight) > now),
        share_of_unseen("draw_closes", 3.0, &closes),
    ]
}

fn take(view: View<'_>, top: Card) -> Vec<Aspect> {
    let (solver, hand, unseen) = (&view.public.solver, view.hand.cards, Round::unseen(view));
    let (taken, eight) = (Public { taken: Some(top), ..view.public.clone() }, hand.with(top));
    let awaited = outs(solver, top, solver.arrange(hand, &[]).loose) & unseen.suited();
    let about = |kind, cards| Some(Fact::about(kind, Some(top), cards));
    let (worth, gain) = match meld_around(solver, eight, top) {
        _ if solver.rules.wild_cards().contains(top) => (1.5, Some(Fact::of("takes_wild"))),
        Some(meld) if melded(solver, eight) > melded(solver, hand) => {
            (1.0, about("takes_meld", meld))
        }
        _ if solver.meldable(eight).contains(top) => (0.0, None),
        _ if awaited.is_empty() => (-0.3, about("takes_lone", Cards::EMPTY)),
        _ => (
            OUT * unseen.count_within(awaited) as f32,
            about("takes_pair", Cards::distinct(awaited)),
        ),
    };
    let now = solver.loose(hand).points as i32;
    let then = solver
        .discards(eight)
        .best(taken.throwable(eight))
        .map_or(now, |best| best.1.points as i32);
    let (saved, lowers) = match now - then {
        saved @ 1.. => {
            (LOOSE_POINT * saved as f32, Some(Fact { n: then, m: now, ..Fact::of("lowers") }))
        }
        // A pair is then all that taking has to show for giving up the draw.
        _ if gain.is_some_and(|fact| fact.kind == "takes_pair") => {
            (-0.2, Some(Fact::of("lowers_none")))
        }
        _ => (0.0, None),
    };
    vec![
        closing(best_close(&taken, eight), ALLOWS),
        Aspect::exact("gain", worth, gain),
        Aspect::exact("lower", saved, lowers),
        nothing("draw_outs"),
        nothing("draw_closes"),
    ]
}
