//! The validator protocols.

use std::path::Path;

use super::cache;
use super::program::{Argument, Call, Runnable};
use crate::base::{Error, Result};
use crate::config::recipe::{Program, ValidatorProtocol};
use crate::process::Ending;

/// A failed `assert` is how most validators in C and C++ refuse an input.
const ABORT_SIGNAL: i32 = 6;

pub(super) struct Validator {
    program: Runnable,
    protocol: ValidatorProtocol,
}

impl Validator {
    pub(super) fn new(folder: &Path, program: &Program, protocol: ValidatorProtocol) -> Self {
        Self { program: Runnable::new("validator", folder, program), protocol }
    }

    /// The inner error is the finding.
    pub(super) fn validate(&self, input: &[u8], test: u32) -> Result<Result<(), String>> {
        let (argument, valid) = match self.protocol {
            ValidatorProtocol::Simple42 => (test, 42),
            ValidatorProtocol::Simple0 => (test, 0),
            ValidatorProtocol::Terry => (0, 0),
        };
        let call = Call { args: vec![Argument::text(argument)], ..Call::on_input(input) };
        let finished = self.program.run(&call)?;
        let fault = |what: String| self.program.fault(&call, &finished, what);
        match finished.ending {
            Ending::Exited(code) if code == valid => Ok(Ok(())),
            Ending::Exited(code @ (0 | 42)) => Ok(Err(fault(format!(
                "exited with code {code}, and only {valid} says that an input is valid"
            ))
            .to_string())),
            Ending::Exited(_) | Ending::Killed(ABORT_SIGNAL) => {
                Ok(Err(fault("refuses the input".to_owned()).to_string()))
            }
            ending => Err(fault(ending.to_string())),
        }
    }

    /// As [`Self::validate`], but an input that has passed once is not run again.
    pub(super) fn validate_once(&self, input: &[u8], test: u32) -> Result<Result<(), String>> {
        let key = self.program.key(&format!("valid {:?} {test}", self.protocol))?.map(|key| key.with(input));
        let mut finding = None;
        let passed = cache::remembered(key, || {
            finding = self.validate(input, test)?.err();
            finding.as_ref().map_or(Ok(Vec::new()), |finding| Err(Error::new(finding)))
        });
        finding.map_or_else(|| passed.map(|_| Ok(())), |finding| Ok(Err(finding)))
    }
}
