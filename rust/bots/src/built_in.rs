//! The models that ship in the package, and which rules each serves.

use std::sync::LazyLock;

use naipes_core::escoba::Setenta;
use naipes_core::{ViewRef, chinchon, escoba};

use crate::weights::Weights;
use crate::{Among, Budget, Lookahead, Model, Rated, Rng, decision};

/// A game that `Bot` plays.
pub trait Strategy: Lookahead {
    /// The model that was trained for rules like these.
    fn model(public: &Self::Public) -> &'static Model;

    /// `decision::choose` by that model. It is not generic, so the search is compiled once, here.
    fn choose(
        view: ViewRef<'_, Self>,
        among: &Among<Self::Move>,
        search: Option<(Budget, Rng)>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Self::Move;

    /// The same for `decision::analyse`.
    fn analyse(
        view: ViewRef<'_, Self>,
        among: &Among<Self::Move>,
        search: Option<(Budget, Rng)>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<Self::Move>>;
}

/// The model in `models/NAME.bin`, read when it is first used.
macro_rules! model {
    ($name:literal) => {{
        static MODEL: LazyLock<Model> =
            LazyLock::new(|| load(include_bytes!(concat!("../models/", $name, ".bin"))));
        &*MODEL
    }};
}

fn load(bytes: &[u8]) -> Model {
    Model::new(&Weights::from_bytes(bytes).expect("tests/weights.rs checks these files").values)
}

fn escoba_model(public: &escoba::Public) -> &'static Model {
    match (public.rules.players, public.rules.setenta) {
        _ if public.rules.desescoba => model!("desescoba"),
        (2, Setenta::Off) => model!("escoba-duel"),
        (2, _) => model!("escoba-setenta"),
        _ => model!("escoba-table"),
    }
}

fn chinchon_model(public: &chinchon::Public) -> &'static Model {
    let rules = public.rules();
    match public.seats_in {
        2 if rules.jokers == 0 && !rules.wild_ace && !rules.two_packs() => model!("chinchon-duel"),
        2 => model!("chinchon-wild"),
        _ => model!("chinchon-table"),
    }
}

macro_rules! strategy {
    ($Round:ty, $model:ident) => {
        impl Strategy for $Round {
            fn model(public: &Self::Public) -> &'static Model {
                $model(public)
            }

            #[inline(never)]
            fn choose(
                view: ViewRef<'_, Self>,
                among: &Among<Self::Move>,
                search: Option<(Budget, Rng)>,
                keep_going: &mut dyn FnMut() -> bool,
            ) -> Self::Move {
                decision::choose($model(view.public), view, among, search, keep_going)
            }

            #[inline(never)]
            fn analyse(
                view: ViewRef<'_, Self>,
                among: &Among<Self::Move>,
                search: Option<(Budget, Rng)>,
                keep_going: &mut dyn FnMut() -> bool,
            ) -> Vec<Rated<Self::Move>> {
                decision::analyse($model(view.public), view, among, search, keep_going)
            }
        }
    };
}

strategy!(escoba::Round, escoba_model);
strategy!(chinchon::Round, chinchon_model);
