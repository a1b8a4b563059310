//! Many tables, stepped while detached from the interpreter.

use naipes_core::{chinchon, escoba};
use naipes_env::{Encoding, Rows};
use naipes_protocol::{PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::array::Array;
use super::{Arguments, SavedTuple, as_tuple, from_tuple, with_rivals};
use crate::bot::{Bot, Searchable};
use crate::error::{Failure, Fallible};

/// Observations, masks, seats, rewards and done.
type Arrays<'py> = (Array, Array, Bytes<'py>, Bytes<'py>, Bytes<'py>);
type Bytes<'py> = Bound<'py, PyByteArray>;

#[pyclass(module = "naipes_fast._native")]
pub struct Batch {
    batch: PerGame<naipes_env::Batch<escoba::Round>, naipes_env::Batch<chinchon::Round>>,
    rivals: Option<Py<Bot>>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(arguments: Arguments, size: usize) -> Batch {
        let batch = with_game!(arguments.setup(size), G(setup) => G(naipes_env::Batch::new(setup)));
        Batch { batch, rivals: arguments.3 }
    }

    /// `actions` are 64-bit integers in the machine's order; with none, every table is reset.
    #[pyo3(signature = (actions, /))]
    fn step<'py>(&mut self, py: Python<'py>, actions: Option<&[u8]>) -> PyResult<Arrays<'py>> {
        let (observations, masks, small) = py.detach(
            || with_game!(&mut self.batch, G(batch) => step(batch, &self.rivals, actions)),
        )?;
        let [seats, rewards, done] = small.map(|bytes| PyByteArray::new(py, &bytes));
        Ok((observations, masks, seats, rewards, done))
    }

    fn save(&self) -> Vec<SavedTuple> {
        with_game!(&self.batch, G(batch) => batch.save()).into_iter().map(as_tuple).collect()
    }

    #[pyo3(signature = (saved, /))]
    fn restore(&mut self, saved: Vec<SavedTuple>) -> Fallible<()> {
        let saved: Vec<_> = saved.into_iter().map(from_tuple).collect();
        Ok(with_game!(&mut self.batch, G(batch) => batch.restore(&saved))?)
    }
}

/// Gives the observations, the masks, and the bytes of the seats, the rewards and done.
fn step<R: Encoding + Searchable>(
    batch: &mut naipes_env::Batch<R>,
    rivals: &Option<Py<Bot>>,
    actions: Option<&[u8]>,
) -> PyResult<(Array, Array, [Vec<u8>; 3])> {
    let size = batch.size();
    let mut observations = vec![0; size * batch.observation_len()];
    let mut masks = vec![0; size * R::ACTIONS];
    let (mut seats, mut done) = (vec![0; size], vec![0; size]);
    let mut rewards = vec![0.0; size * batch.rewards_len()];
    let rows = &mut Rows {
        observations: &mut observations,
        masks: &mut masks,
        seats: &mut seats,
        rewards: &mut rewards,
        done: &mut done,
    };
    let stepped = with_rivals(rivals, batch, |batch, rival| {
        let Some(bytes) = actions else {
            batch.reset(rival, rows);
            return Ok(());
        };
        let actions = bytes.as_chunks().0.iter().map(|&word| i64::from_ne_bytes(word));
        batch.step(&actions.collect::<Vec<_>>(), rival, rows)
    });
    stepped?.map_err(Failure::from)?;
    let rewards: Vec<_> = rewards.into_iter().map(f32::to_ne_bytes).collect();
    Ok((
        Array::new(observations, size, Array::INT8),
        Array::new(masks, size, Array::BOOL),
        [seats, rewards.into_flattened(), done],
    ))
}
