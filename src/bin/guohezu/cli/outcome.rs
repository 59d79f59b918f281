//! What a command found, which becomes the exit code.

use std::io;

use anyhow::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    FaultFound,
}

impl Outcome {
    pub fn fault_if(is_faulty: bool) -> Self {
        if is_faulty { Self::FaultFound } else { Self::Done }
    }

    /// The outcome once its report is written. A reader that closed the pipe does not change it.
    pub fn reported(self, written: Result<(), impl Into<Error>>) -> Result<Self> {
        match written.map_err(Into::into) {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(self),
        }
    }
}

fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
