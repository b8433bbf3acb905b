//! An organizer's validator.

use crate::base::{Error, Result};
use crate::parts::{Data, ValidatorPart, Validity};
use crate::program::{Invocation, Runnable};
use crate::system::cache;
use crate::system::process::Ending;
use crate::task::placeholders::ArgumentTemplate;
use crate::task::protocol::ValidatorProtocol;

pub(crate) struct ValidatorProgram {
    pub(crate) program: Runnable,
    pub(crate) protocol: &'static ValidatorProtocol,
    pub(crate) template: Option<ArgumentTemplate>,
}

impl ValidatorProgram {
    fn arguments(&self, test: u32) -> Vec<String> {
        let own = self.template.iter().flat_map(|template| template.fill(test, None));
        let stays = self.template.is_none() || self.protocol.names_a_group;
        own.chain((self.protocol.arguments)(test).into_iter().filter(|_| stays)).collect()
    }

    /// With `may_remember`, an input that has passed before is not looked at again.
    pub(super) fn ask(&self, input: &Data, args: &[String], may_remember: bool) -> Result<Validity> {
        if !may_remember {
            return self.run(input, args);
        }
        let key = self.program.key(&format!("valid {}", self.protocol.name))?;
        let mut validity = Ok(Validity::Valid);
        // Only a pass is stored, as an empty result.
        let _ = cache::remembered(key.map(|key| key.with_all(args).with(input.text())), || {
            validity = self.run(input, args);
            matches!(validity, Ok(Validity::Valid)).then(Vec::new).ok_or(Error::new(""))
        });
        validity
    }

    fn run(&self, input: &Data, args: &[String]) -> Result<Validity> {
        let invocation = Invocation::on_input(args, input.text()).throwaway(input.throwaway_limit);
        let finished = self.program.run(&invocation)?;
        let valid = self.protocol.valid_code;
        let refusal = match finished.ending {
            Ending::Exited(code) if code == valid => return Ok(Validity::Valid),
            Ending::Exited(code @ (0 | 42)) => {
                format!("exited with code {code}, and only {valid} says that an input is valid")
            }
            // Most validators in C and C++ refuse an input with `assert`.
            Ending::Exited(_) | Ending::ABORTED => "refuses the input".to_owned(),
            ending => return Err(self.program.fault(&invocation, &finished, ending)),
        };
        Ok(Validity::Invalid(self.program.report(&invocation, &finished, refusal, "").into()))
    }
}

impl ValidatorPart for ValidatorProgram {
    fn validate(&self, input: &Data, test: u32) -> Result<Validity> {
        self.ask(input, &self.arguments(test), false)
    }

    fn validate_cached(&self, input: &Data, test: u32) -> Result<Validity> {
        self.ask(input, &self.arguments(test), true)
    }
}
