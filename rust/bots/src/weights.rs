//! The file in which a model is stored.
//!
//! It is little-endian, and holds in order: `MAGIC`; the format's version and the four numbers of
//! `SHAPE`, in 16 bits each; the `feature_hash`, in 64 bits; and each weight, as a signed 16-bit
//! count of `UNIT`.

use naipes_core::{GameRules, Match, Seed};

use crate::model::WEIGHTS;
use crate::network::{HIDDEN_1, HIDDEN_2};
use crate::odds::TABLE_CELLS;
use crate::{Features, HAND_BELIEFS, INPUTS, Lookahead, Rng, Scope};

const MAGIC: &[u8; 6] = b"NAIPES";
const VERSION: u16 = 1;
const SHAPE: [usize; 4] = [INPUTS, HIDDEN_1, HIDDEN_2, TABLE_CELLS];
const HEADER: usize = 24;
pub const UNIT: f32 = 1.0 / 8192.0;

/// A model as it is stored.
pub struct Weights {
    /// The `feature_hash` of the features that they were trained on.
    pub features: u64,
    pub values: Vec<i16>,
}

impl Weights {
    /// Refuses a file of another version or shape. It does not check `features`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, String> {
        let Some((header, body)) =
            bytes.split_at_checked(HEADER).filter(|_| bytes.starts_with(MAGIC))
        else {
            return Err("this is not a file of weights".into());
        };
        let number = |place: usize| u16::from_le_bytes([header[place], header[place + 1]]);
        let (version, shape) = (number(6), [8, 10, 12, 14].map(|place| usize::from(number(place))));
        if version != VERSION {
            return Err(format!("these weights are of version {version}, not {VERSION}"));
        } else if shape != SHAPE {
            return Err(format!("these weights have the shape {shape:?}, not {SHAPE:?}"));
        } else if body.len() != 2 * WEIGHTS {
            return Err(format!("the weights take {} bytes, not {}", body.len(), 2 * WEIGHTS));
        }
        let features = u64::from_le_bytes(std::array::from_fn(|byte| header[16 + byte]));
        let values = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        Ok(Weights { features, values })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(SHAPE.iter().flat_map(|&size| (size as u16).to_le_bytes()));
        bytes.extend(self.features.to_le_bytes());
        bytes.extend(self.values.iter().flat_map(|value| value.to_le_bytes()));
        bytes
    }
}

/// A hash of every feature in some fixed matches, so that changing one changes it.
pub fn feature_hash<G: Lookahead>() -> u64 {
    let (mut hash, mut features) = (Rng::new(0), Features::default());
    let mut add = |features: &Features| {
        for input in features.active() {
            hash.absorb((input.index() as u64) << 16 | u64::from(input.amount.cast_unsigned()));
        }
    };
    for preset in ["classic", "argentina"] {
        let rules = G::Rules::preset(preset).expect("both games have this preset");
        let mut game = Match::<G>::new(rules, Seed::new("features"));
        while let Some(seat) = game.turn() {
            let view = game.round().view(seat);
            features.restart(0);
            let situation = G::situation(view, &mut features);
            add(&features);
            G::each_afterstate(view, &situation, Scope::Every, |after| add(after.features));
            let hidden = G::hidden_from_others(view);
            for card in hidden.iter() {
                features.restart(0);
                G::card_features(view.public, seat, card, &mut features);
                features.finish(HAND_BELIEFS);
                G::hand_features(view.public, seat, hidden, &mut features);
                features.finish(INPUTS);
                add(&features);
            }
            game.apply(G::greedy(view), &mut |_| ());
        }
    }
    hash.word()
}
