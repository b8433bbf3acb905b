//! A Kattis package's validators, which each input calls with arguments of its own.

use std::sync::{Arc, OnceLock};

use super::judge::JudgeProgram;
use super::validator::ValidatorProgram;
use crate::base::{Error, Judgement, Result};
use crate::parts::{CheckerPart, Data, Question, StockChecker, TextFormat, ValidatorPart, Validity, check_text};
use crate::system::sandbox;
use crate::task::package::{Package, TestCase};

pub(crate) struct PackageChecker {
    pub(crate) package: Arc<Package>,
    pub(crate) judges: Vec<JudgeProgram>,
}

pub(crate) struct PackageValidator {
    pub(crate) package: Arc<Package>,
    pub(crate) validators: Vec<ValidatorProgram>,
    /// Whether each of them could be built.
    pub(crate) are_built: OnceLock<Vec<bool>>,
}

fn case_of<'a>(package: &'a Package, input: &Data, subtask: u32) -> Result<&'a TestCase> {
    package.case(input.file.as_deref(), subtask).ok_or_else(|| Error::new("the package has no such input"))
}

impl CheckerPart for PackageChecker {
    fn check(&self, question: &Question) -> Result<Judgement> {
        let (case, format) = (case_of(&self.package, question.input, question.setting.test)?, TextFormat::default());
        if let Some(stock) = case.stock.clone() {
            return StockChecker { stock, format }.check(question);
        }
        check_text(question, format, |output| {
            let mut judgement = Judgement::accepted();
            for judge in &self.judges {
                if judgement.verdict.passes() {
                    judgement = judge.ask(question, output, Some(case))?;
                }
            }
            Ok(judgement)
        })
    }
}

impl PackageValidator {
    fn ask_all(&self, input: &Data, test: u32, may_remember: bool) -> Result<Validity> {
        // An old validator may not compile any more, and the package's inputs have passed it once.
        let is_built = |validator: &ValidatorProgram| {
            let title = &validator.program.title;
            let warn = |_: &Error| sandbox::warn(format!("{title} cannot be built, so it is not run").into());
            validator.program.prepare().inspect_err(warn).is_ok()
        };
        let are_built = self.are_built.get_or_init(|| self.validators.iter().map(is_built).collect());
        let calls = self.validators.iter().zip(&case_of(&self.package, input, test)?.input_args);
        for ((validator, args), _) in calls.zip(are_built).filter(|(_, is_built)| **is_built || !may_remember) {
            if let invalid @ Validity::Invalid(_) = validator.ask(input, args, may_remember)? {
                return Ok(invalid);
            }
        }
        Ok(Validity::Valid)
    }
}

impl ValidatorPart for PackageValidator {
    fn validate(&self, input: &Data, test: u32) -> Result<Validity> {
        self.ask_all(input, test, false)
    }

    fn validate_cached(&self, input: &Data, test: u32) -> Result<Validity> {
        self.ask_all(input, test, true)
    }
}
