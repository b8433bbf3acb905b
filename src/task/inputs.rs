//! Making, opening, validating and shrinking a task's inputs, whatever its parts are.

use super::assembly::Task;
use super::plan::{Plan, Planned};
use crate::base::{Context, Error, Message, Points, Result, Seed};
use crate::parts::{Data, Generated, Instance, Origin, Parsed, SAMPLES, Setting, TestId, ValidatorPart, Validity};

/// How many seeds an input gets, in a task whose validator may refuse some.
const MAX_DRAWS: u64 = 100;

/// One of the two methods of a validator.
type Validate = fn(&(dyn ValidatorPart + 'static), &Data, u32) -> Result<Validity>;

impl Task {
    pub(crate) fn plan(&self) -> Result<&Plan> {
        let make = || Plan::new(&self.info, &self.recipe).context(|| &self.info.id);
        self.plan.get_or_init(make).as_ref().map_err(Error::clone)
    }

    /// A subtask's inputs: at least one. The subtask scores the worst of them.
    pub(crate) fn tests(&self, subtask: u32) -> Result<Vec<TestId>> {
        let count = self.plan()?.subtasks[self.info.position(subtask)?].len() as u32;
        Ok((1..=count).map(|part| TestId { subtask, part }).collect())
    }

    /// False for a fixed input, which is the same for every seed.
    pub(crate) fn is_seeded(&self, test: TestId) -> Result<bool> {
        Ok(matches!(self.planned(test)?, Planned::Generated(generator) if generator.is_seeded()))
    }

    /// Whether the input is one of the task's files, which no generator makes.
    pub(crate) fn is_file(&self, test: TestId) -> bool {
        matches!(self.planned(test), Ok(Planned::File(_)))
    }

    /// Fails for an optimisation task that has nothing to measure an output on a personal input against.
    pub(crate) fn require_reference_value(&self) -> Result<()> {
        if self.info.objective.is_some() && !self.judging.has_answers() {
            let id = &self.info.id;
            return Err(Error::new(format_args!(
                "{id} needs a `reference`, whose value is the best on a personal input"
            )));
        }
        Ok(())
    }

    /// Whether anything checks the inputs of this subtask, or the samples for `None`.
    pub(crate) fn has_validator(&self, subtask: Option<u32>) -> bool {
        self.format.is_some() || self.validator_of(subtask.unwrap_or(SAMPLES)).is_some()
    }

    /// The input, validated, so that no contestant loses points on one that breaks the statement's promises.
    pub(crate) fn generate(&self, test: TestId, seed: &Seed) -> Result<Instance> {
        self.generate_in(self.version(None), test, seed)
    }

    /// As [`Self::generate`], with the `version` of a built-in generator that a set or an attempt has recorded.
    pub(crate) fn generate_in(&self, version: u32, test: TestId, seed: &Seed) -> Result<Instance> {
        let instance = self.draw(version, test, seed)?;
        // The built-in generators keep their limits by construction.
        if self.recipe.formats.is_some() {
            let validity = self.validate_data(&instance.data, Some(test.subtask), ValidatorPart::validate_cached)?;
            validity.require().context(|| self.invalid(test))?;
        }
        Ok(instance)
    }

    /// The input, for a caller that validates it by itself.
    pub(crate) fn generate_unvalidated(&self, test: TestId, seed: &Seed) -> Result<Instance> {
        self.draw(self.version(None), test, seed)
    }

    fn draw(&self, version: u32, test: TestId, seed: &Seed) -> Result<Instance> {
        match self.planned(test)? {
            Planned::Generated(generator) => {
                let mut made = generator.generate_in(version, seed)?;
                for draw in (1..MAX_DRAWS).take_while(|_| self.recipe.conventions.redraws_invalid_inputs) {
                    if self.ask_validator(&made.input, test.subtask, ValidatorPart::validate_cached)? == Validity::Valid
                    {
                        break;
                    }
                    made = generator.generate_in(version, &seed.numbered("redraw", draw))?;
                }
                self.adopt(test, made)
            }
            Planned::File(path) => {
                let mut input = Data::of_text(self.fixed_input(path)?);
                input.file = Some(path.clone());
                let mut instance = self.adopt(test, Generated { input, generator_seed: None })?;
                if let Some(answer) = self.fixed_answer(path)? {
                    instance.set_answer(&answer).context(|| format!("the answer beside {}", path.display()))?;
                }
                Ok(instance)
            }
        }
    }

    /// The input for which another judge's task declares its solutions' verdicts, where that judge
    /// tries one fixed seed. `None` where the declarations are for every seed.
    pub(crate) fn generate_original(&self, test: TestId) -> Option<Result<Instance>> {
        self.recipe.checks.original_seed?;
        match self.planned(test).ok()? {
            Planned::Generated(generator) => {
                Some(generator.generate_original()?.and_then(|made| self.adopt(test, made)))
            }
            Planned::File(_) => Some(self.generate_unvalidated(test, &Seed::new("a fixed input needs none"))),
        }
    }

    /// Fails on an invalid input; the caller adds the file's name.
    pub(crate) fn open(&self, input: &[u8], origin: Origin) -> Result<Instance> {
        let mut input = self.read(input).map_err(Error::from)?;
        let fixed = self.recognise_at(&input, origin);
        input.file = fixed.map(|(_, path)| path.to_owned());
        let subtask = origin.subtask.or(fixed.map(|(test, _)| test));
        let (test, validity) = self.admit(&input, subtask, ValidatorPart::validate_cached)?;
        validity.require()?;
        // A sample's answer is left to the reference, so that `solve` and `verify` really try it.
        let has_own_answer =
            |test| test != SAMPLES || self.judging.solutions.is_empty() || self.recipe.package.is_some();
        let fixed = fixed.filter(|(test, _)| origin.generator_seed.is_none() && has_own_answer(*test));
        let answer = fixed.map(|(_, path)| self.fixed_answer(path)).transpose()?.flatten();
        let mut instance = self.instance(input, test, origin);
        answer.map_or(Ok(()), |answer| instance.set_answer(&answer))?;
        Ok(instance)
    }

    /// Checks the limits of `subtask`, or else those of any.
    pub(crate) fn validate(&self, input: &[u8], subtask: Option<u32>) -> Result<Validity> {
        subtask.map(|subtask| self.info.subtask(subtask)).transpose()?;
        match self.read(input) {
            Ok(mut input) => {
                input.file = self.recognise(&input, subtask).map(|(_, path)| path.to_owned());
                self.validate_data(&input, subtask, ValidatorPart::validate)
            }
            Err(cause) => Ok(Validity::Invalid(cause)),
        }
    }

    /// The reference answer, for a caller that needs nothing else.
    pub(crate) fn solve(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(self.solve_unprinted(input)?.text_once().into_owned())
    }

    /// [`Self::solve`], for a caller that streams the answer.
    pub(crate) fn solve_unprinted(&self, input: &[u8]) -> Result<Data> {
        let built_in = self.judging.reference().filter(|_| self.recipe.formats.is_none());
        let at_once = built_in.and_then(|reference| reference.solver.read_and_solve(input));
        at_once.unwrap_or_else(|| self.open(input, Origin::default())?.into_answer())
    }

    /// The `attempt`th small input of this seed, for `stress` and `verify`.
    ///
    /// Only a built-in format makes tiny ones. Otherwise every other attempt is from the first
    /// subtask, which is the smallest as a rule, and the rest go round all inputs.
    pub(crate) fn small(&self, seed: &Seed, attempt: u64) -> Result<Instance> {
        let seed = seed.numbered("small", attempt);
        if let Some(format) = &self.format
            && let Some(instance) = self.if_valid(format.small(attempt, &mut seed.stream(&self.info.id, 0, 0, 0)))?
        {
            return Ok(instance);
        }
        let subtasks = self.info.subtasks.iter().map(|subtask| self.tests(subtask.id)).collect::<Result<Vec<_>>>()?;
        let tests = if attempt.is_multiple_of(2) { subtasks[0].clone() } else { subtasks.concat() };
        self.generate(tests[(attempt / 2 % tests.len() as u64) as usize], &seed)
    }

    /// Smaller valid inputs, the boldest cuts first.
    pub(crate) fn shrink<'a>(&'a self, instance: &'a Instance) -> impl Iterator<Item = Instance> {
        let smaller = self.format.iter().flat_map(|format| format.shrink(&instance.data));
        smaller.filter_map(|input| self.if_valid(input).ok()?)
    }

    /// The organizer's validator, unless it is switched off for this test.
    fn validator_of(&self, test: u32) -> Option<&(dyn ValidatorPart + 'static)> {
        self.validator.as_deref().filter(|_| !self.recipe.checks.not_validated.contains(&test))
    }

    fn planned(&self, test: TestId) -> Result<&Planned> {
        let inputs = &self.plan()?.subtasks[self.info.position(test.subtask)?];
        let found = (test.part as usize).checked_sub(1).and_then(|index| inputs.get(index));
        found.ok_or_else(|| Error::new(format_args!("{} has no input {test}", self.info.id)))
    }

    fn read(&self, input: &[u8]) -> Result<Data, Message> {
        Data::read(input, self.recipe.formats.map(|formats| formats.input), |text| self.parse(text))
    }

    fn parse(&self, input: &[u8]) -> Parsed {
        self.format.as_ref().map_or(Ok(None), |format| format.parse_input(input))
    }

    fn adopt(&self, test: TestId, Generated { input, generator_seed }: Generated) -> Result<Instance> {
        let input = input.parsed_by(|text| self.parse(text)).context(|| self.invalid(test))?;
        Ok(self.instance(input, test.subtask, Origin::of_test(test, generator_seed)))
    }

    /// A made-up input, if the organizer's validator takes it in some subtask.
    fn if_valid(&self, input: Data) -> Result<Option<Instance>> {
        let (test, validity) = self.find_test(&input, ValidatorPart::validate)?;
        Ok((validity == Validity::Valid).then(|| self.instance(input, test, Origin::default())))
    }

    fn instance(&self, input: Data, test: u32, origin: Origin) -> Instance {
        if self.recipe.formats.is_some() {
            // Printed once, for the programs and for the caller alike.
            input.text();
        }
        let max_points = self.info.subtask(test).map_or(Points::zero(), |subtask| subtask.max_points.clone());
        let first_test = origin.part.filter(|_| self.recipe.conventions.judges_under_first_test);
        let first_test = first_test.and_then(|part| self.plan().ok()?.first_tests.get(&TestId { subtask: test, part }));
        let test = first_test.copied().unwrap_or(test);
        Instance::new(&self.judging, input, Setting { test, generator_seed: origin.generator_seed, max_points }, origin)
    }

    /// How an error about an invalid input begins.
    fn invalid(&self, test: TestId) -> String {
        match self.planned(test) {
            Ok(Planned::File(path)) => format!("{} is not a valid input of subtask {}", path.display(), test.subtask),
            _ => format!("the generator of {} made an invalid input {test}", self.info.id),
        }
    }

    /// The subtask's built-in limits, and then the organizer's validator.
    fn validate_data(&self, input: &Data, subtask: Option<u32>, validate: Validate) -> Result<Validity> {
        let position = subtask.map(|subtask| self.info.position(subtask)).transpose()?;
        let limits = position.and_then(|position| self.recipe.subtasks[position].limits.as_ref());
        match limits.map_or(Ok(Validity::Valid), |limits| limits.validate(input))? {
            Validity::Valid => Ok(self.admit(input, subtask, validate)?.1),
            invalid => Ok(invalid),
        }
    }

    /// The test that the input belongs to, and what the organizer's validator says of it there.
    fn admit(&self, input: &Data, subtask: Option<u32>, validate: Validate) -> Result<(u32, Validity)> {
        let known = subtask.or_else(|| Some(self.recognise(input, None)?.0));
        match known.filter(|&test| test != SAMPLES || !self.recipe.needs_subtask_for_samples()) {
            Some(test) => Ok((test, self.ask_validator(input, test, validate)?)),
            None => self.find_test(input, validate),
        }
    }

    /// The test for an input of unknown origin: the last subtask whose validator takes it, which has
    /// the widest limits as a rule. If none does, the last subtask with its finding.
    fn find_test(&self, input: &Data, validate: Validate) -> Result<(u32, Validity)> {
        let mut refusal = None;
        for test in self.info.subtasks.iter().rev().map(|subtask| subtask.id) {
            match self.ask_validator(input, test, validate)? {
                Validity::Valid => return Ok((test, Validity::Valid)),
                invalid => refusal = refusal.or(Some((test, invalid))),
            }
        }
        refusal.ok_or_else(|| Error::new("the task has no subtask"))
    }

    fn ask_validator(&self, input: &Data, test: u32, validate: Validate) -> Result<Validity> {
        self.validator_of(test).map_or(Ok(Validity::Valid), |validator| validate(validator, input, test))
    }
}
