//! The built-in weights fit today's features, and a file that does not fit is refused.

use naipes_bots::model::WEIGHTS;
use naipes_bots::weights::{Weights, feature_hash};
use naipes_bots::{Features, INPUTS, Rng};
use naipes_core::{chinchon, escoba};

#[test]
fn every_built_in_model_was_trained_on_these_features() {
    let hashes = [feature_hash::<escoba::Round>(), feature_hash::<chinchon::Round>()];
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap();
    let checked = files.map(|file| {
        let file = file.unwrap();
        let (name, bytes) =
            (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap());
        let weights = Weights::from_bytes(&bytes).unwrap();
        assert_eq!(weights.features, hashes[usize::from(name.starts_with("chinchon"))], "{name}");
        assert!(weights.to_bytes() == bytes);
    });
    assert_eq!(checked.count(), 10);
}

#[test]
fn any_weights_come_back_from_their_file() {
    let mut rng = Rng::new(1);
    let mut values: Vec<i16> = (0..WEIGHTS).map(|_| rng.word() as i16 >> rng.below(16)).collect();
    values[..64].fill(i16::MIN);
    values[64..128].iter_mut().for_each(|value| *value = *value / 37 * 37);
    let bytes = Weights { features: 7, values: values.clone() }.to_bytes();
    assert!(Weights::from_bytes(&bytes).unwrap().values == values);
}

#[test]
fn a_file_of_another_kind_is_refused() {
    let good = include_bytes!("../models/escoba-duel.bin");
    let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).err().unwrap();
    for (place, cause) in [(0, "not a file of weights"), (6, "version"), (10, "shape")] {
        let mut bytes = good.to_vec();
        bytes[place] += 1;
        assert!(refusal(&bytes).contains(cause));
    }
    assert!(refusal(&good[..100]).contains("bytes"));
    assert!(refusal(&[]).contains("not a file"));
}

#[test]
#[should_panic(expected = "overflow")]
fn features_that_outgrow_their_inputs_are_an_error() {
    let mut features = Features::default();
    features.one_hot(0, INPUTS + 1);
    features.finish(INPUTS);
}

#[test]
#[should_panic(expected = "out of bounds")]
fn too_many_active_features_are_an_error() {
    let mut features = Features::default();
    (0..INPUTS).for_each(|_| features.flag(true));
}
