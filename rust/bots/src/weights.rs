//! The file in which a model is stored.
//!
//! The header is little-endian: `MAGIC`; the format's version and the four numbers of `SHAPE`, in 16
//! bits each; and the `feature_hash`, in 64 bits.
//!
//! Each weight is a signed 16-bit count of `UNIT`. They follow in rows of 64, as a stream of bits. A
//! row starts with the greatest common divisor of its weights, which is 0 if they are all zero.
//! Otherwise there follow the row's Rice parameter, and each weight divided by the divisor, in Rice
//! code. So a row that was rounded coarsely takes only a few bits a weight.

use naipes_core::{GameRules, Match, Seed};

use crate::model::WEIGHTS;
use crate::network::{HIDDEN_1, HIDDEN_2};
use crate::odds::TABLE_CELLS;
use crate::{Features, HAND_BELIEFS, INPUTS, Lookahead, Model, Rng, Scope};

const MAGIC: &[u8; 6] = b"NAIPES";
const VERSION: u16 = 2;
const SHAPE: [usize; 4] = [INPUTS, HIDDEN_1, HIDDEN_2, TABLE_CELLS];
const HEADER: usize = 24;
/// How many weights share a divisor.
pub const ROW: usize = HIDDEN_1;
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
        }
        let features = u64::from_le_bytes(std::array::from_fn(|byte| header[16 + byte]));
        let values = read_rows(body).ok_or("these weights have too few bytes, or too many")?;
        Ok(Weights { features, values })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(SHAPE.iter().flat_map(|&size| (size as u16).to_le_bytes()));
        bytes.extend(self.features.to_le_bytes());
        let mut bits = Vec::new();
        self.values.chunks(ROW).for_each(|row| write_row(row, &mut bits));
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        bytes.extend(bits.chunks(8).map(byte));
        bytes
    }
}

/// The Rice code of a number is its lowest bits as they are, and then the rest in unary. The
/// parameter says how many count as lowest. The sign is moved to the lowest bit first.
fn write_row(row: &[i16], bits: &mut Vec<bool>) {
    let lowest = |number: i32, count: i32| (0..count).map(move |bit| number >> bit & 1 == 1);
    let divisor = row.iter().map(|&weight| weight.into()).fold(0, greatest_common_divisor);
    bits.extend(lowest(divisor, 16));
    if divisor == 0 {
        return;
    }
    let numbers = row.iter().map(|&weight| i32::from(weight) / divisor).map(|n| n << 1 ^ n >> 31);
    let length =
        |parameter: &i32| numbers.clone().map(|n| parameter + (n >> parameter)).sum::<i32>();
    let parameter = (0..16).min_by_key(length).unwrap_or(0);
    bits.extend(lowest(parameter, 4));
    for number in numbers {
        bits.extend(lowest(number, parameter));
        bits.extend((0..=number >> parameter).rev().map(|left| left > 0));
    }
}

fn read_rows(bytes: &[u8]) -> Option<Vec<i16>> {
    let mut place = 0;
    let mut read = |count: i32| {
        let mut number = 0;
        for bit in 0..count {
            number |= i32::from(bytes.get(place / 8)? >> (place % 8) & 1) << bit;
            place += 1;
        }
        Some(number)
    };
    let mut values = vec![0; WEIGHTS];
    for row in values.chunks_mut(ROW) {
        let divisor = read(16)?;
        if divisor == 0 {
            continue;
        }
        let parameter = read(4)?;
        for weight in row {
            let mut number = read(parameter)?;
            while read(1)? == 1 {
                number = number.checked_add(1 << parameter)?;
            }
            *weight = (number >> 1 ^ -(number & 1)).wrapping_mul(divisor) as i16;
        }
    }
    (place.div_ceil(8) == bytes.len()).then_some(values)
}

fn greatest_common_divisor(first: i32, second: i32) -> i32 {
    if second == 0 { first.abs() } else { greatest_common_divisor(second, first % second) }
}

/// A hash of every feature in some fixed matches, so that changing one changes it.
pub fn feature_hash<G: Lookahead>() -> u64 {
    let (mut hash, mut features) = (Rng::new(0), Features::default());
    let blank = Model::new(&vec![0; WEIGHTS]);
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
            let situation = G::situation(&blank, view, &mut features);
            add(&features);
            G::each_afterstate(view, &situation, Scope::Every, |after| add(after.features));
            G::each_clue(view, (seat + 1) % G::seats(view.public), |_, clue| add(clue));
            features.restart(HAND_BELIEFS);
            G::hand_features(view.public, seat, G::hidden_from_others(view), &mut features);
            features.finish(INPUTS);
            add(&features);
            game.apply(G::greedy(view), &mut |_| ());
        }
    }
    hash.word()
}
