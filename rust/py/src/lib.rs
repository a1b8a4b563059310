//! The Python module `naipes_fast._native`. It only converts between Python and the Rust crates.
//!
//! Values come in through `data.rs` and go out through `objects.rs`. The public classes, such as
//! `Match`, are Python wrappers around those here, and their docstrings hold the examples.

mod after;
mod arena;
mod bot;
mod card;
mod coach;
mod data;
mod engine;
mod env;
mod error;
mod events;
mod game_match;
mod host;
mod input;
mod moves;
mod objects;
mod protocol;
mod round;
mod rules;
mod solvers;
mod view;
mod words;

use pyo3::prelude::*;

#[pymodule(gil_used = false)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    engine::check_processor()?;
    let py = module.py();
    error::classes(py)?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module
        .add("LEVELS", pyo3::types::PyTuple::new(py, naipes_bots::Level::ALL.map(|l| l.name()))?)?;
    module.add_class::<card::PyCard>()?;
    module.add("EscobaMove", py.get_type::<moves::EscobaMove>())?;
    module.add("ChinchonMove", py.get_type::<moves::ChinchonMove>())?;
    protocol::register(module)?;
    module.add_function(wrap_pyfunction!(engine::answer_lines, module)?)?;
    module.add_class::<rules::Rules>()?;
    module.add_function(wrap_pyfunction!(rules::allowed_values, module)?)?;
    module.add_function(wrap_pyfunction!(rules::read_option, module)?)?;
    module.add_function(wrap_pyfunction!(rules::read_options, module)?)?;
    module.add_class::<view::View>()?;
    module.add_class::<game_match::Match>()?;
    module.add("MAX_ROUNDS", naipes_core::MAX_ROUNDS)?;
    module.add_function(wrap_pyfunction!(arena::play_matches, module)?)?;
    module.add_function(wrap_pyfunction!(arena::usable_cores, module)?)?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<round::Sampler>()?;
    module.add_class::<round::Round>()?;
    env::register(module)?;
    module.add_class::<words::Words>()?;
    coach::register(module)?;
    module.add_function(wrap_pyfunction!(after::after, module)?)?;
    module.add_function(wrap_pyfunction!(card::cards, module)?)?;
    module.add_function(wrap_pyfunction!(card::mentions, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::value, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::captures, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::score, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::deadwood, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::arrange, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::sort, module)?)?;
    module.add_function(wrap_pyfunction!(solvers::closing, module)?)
}
