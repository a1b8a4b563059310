//! Many tables, stepped while detached from the interpreter.

use naipes_core::{chinchon, escoba};
use naipes_env::{Encoding, Rows};
use naipes_protocol::{PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::{Arguments, with_rivals};
use crate::bot::{Bot, Searchable};
use crate::error::Failure;

/// Observations, masks, seats, rewards and done.
type Arrays<'py> = [Bound<'py, PyByteArray>; 5];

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
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<&[u8]>,
    ) -> PyResult<Vec<Bound<'py, PyByteArray>>> {
        with_game!(&mut self.batch, G(batch) => step(py, batch, &self.rivals, actions))
            .map(Vec::from)
    }
}

fn step<'py, R: Encoding + Searchable>(
    py: Python<'py>,
    batch: &mut naipes_env::Batch<R>,
    rivals: &Option<Py<Bot>>,
    actions: Option<&[u8]>,
) -> PyResult<Arrays<'py>> {
    let (size, observation_len) = (batch.size(), batch.observation_len());
    let (mut seats, mut done) = (vec![0; size], vec![0; size]);
    let mut rewards = vec![0.0; size * batch.rewards_len()];
    let mut fill = |observations: &mut [u8], masks: &mut [u8]| {
        let (seats, rewards, done) = (&mut seats[..], &mut rewards[..], &mut done[..]);
        let rows = &mut Rows { observations, masks, seats, rewards, done };
        with_rivals(rivals, batch, |batch, rival| {
            let Some(bytes) = actions else {
                batch.reset(rival, rows);
                return Ok(());
            };
            let actions = bytes.as_chunks().0.iter().map(|&word| i64::from_ne_bytes(word));
            batch.step(&actions.collect::<Vec<_>>(), rival, rows)
        })
    };
    // No Python code can reach a bytearray while `new_with` fills it, so that may run detached.
    let mut masks = None;
    let observations = PyByteArray::new_with(py, size * observation_len, |observations| {
        masks = Some(PyByteArray::new_with(py, size * R::ACTIONS, |masks| {
            Ok(py.detach(|| fill(observations, masks))?.map_err(Failure::from)?)
        })?);
        Ok(())
    })?;
    let rewards: Vec<_> = rewards.into_iter().map(f32::to_ne_bytes).collect();
    let [seats, rewards, done] =
        [&seats, rewards.as_flattened(), &done].map(|bytes| PyByteArray::new(py, bytes));
    Ok([observations, masks.expect("made with the observations"), seats, rewards, done])
}
