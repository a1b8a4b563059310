//! The models that ship in the package, and which rules each serves.

use std::sync::LazyLock;

use naipes_core::{ViewRef, chinchon, escoba};

use crate::weights::Weights;
use crate::{Among, Budget, Evaluation, Lookahead, Model, Rated, Rng, decision};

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

/// Finds a model by its name, and reads `models/NAME.bin` when it is first used.
macro_rules! model {
    ($wanted:expr; $($name:literal),+) => {
        match $wanted {
            $($name => {
                static MODEL: LazyLock<Model> =
                    LazyLock::new(|| load(include_bytes!(concat!("../models/", $name, ".bin"))));
                &*MODEL
            })+
            other => unreachable!("no model is named {other}"),
        }
    };
}

fn load(bytes: &[u8]) -> Model {
    Model::new(&Weights::from_bytes(bytes).expect("tests/weights.rs checks these files").values)
}

macro_rules! strategy {
    ($Round:ty: $($name:literal),+) => {
        impl Strategy for $Round {
            fn model(public: &Self::Public) -> &'static Model {
                model!(Self::model_name(public); $($name),+)
            }

            #[inline(never)]
            fn choose(
                view: ViewRef<'_, Self>,
                among: &Among<Self::Move>,
                search: Option<(Budget, Rng)>,
                keep_going: &mut dyn FnMut() -> bool,
            ) -> Self::Move {
                decision::choose(Self::model(view.public), view, among, search, keep_going)
            }

            #[inline(never)]
            fn analyse(
                view: ViewRef<'_, Self>,
                among: &Among<Self::Move>,
                search: Option<(Budget, Rng)>,
                keep_going: &mut dyn FnMut() -> bool,
            ) -> Vec<Rated<Self::Move>> {
                decision::analyse(Self::model(view.public), view, among, search, keep_going)
            }
        }
    };
}

strategy!(escoba::Round: "escoba-duel", "escoba-setenta", "escoba-table", "desescoba");
strategy!(
    chinchon::Round: "chinchon-duel", "chinchon-duel-last", "chinchon-wild", "chinchon-table",
    "chinchon-last", "chinchon-outright"
);
