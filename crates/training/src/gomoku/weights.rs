//! The engine's weights are read from a file that `tune` wrote.

use crate::error::Error;
use gomoku_engine::weights::Weights;
use std::path::Path;

/// With no path, this gives the shipped weights.
pub fn read_weights(path: Option<&Path>) -> Result<Weights, Error> {
    let Some(path) = path else { return Ok(Weights::shipped()) };
    let bytes = std::fs::read(path).map_err(|cause| Error::Read(path.into(), cause))?;
    Weights::from_bytes(&bytes).ok_or_else(|| Error::NotWeights(path.into()))
}
