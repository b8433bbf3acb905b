//! A sound task whose parts a test can swap: given some numbers, print each one doubled, a line each.

use std::borrow::Cow;
use std::sync::Arc;

use crate::base::{Error, Expectation, Judgement, Language, Points, Result, Seed, Verdict};
use crate::task::{Contest, Instance, Origin, Role, Sample, Solution, Task, TaskInfo, TestId, Waiver};

/// `None` is too slow.
pub(super) type Solve = fn(&[i64]) -> Option<String>;

#[derive(Clone)]
pub(super) struct Toy {
    /// Lends its four subtasks of two points.
    pub(super) frame: Arc<dyn Task>,
    /// From a subtask and a random number.
    pub(super) generate: fn(u32, u64) -> Result<String>,
    pub(super) sample: (&'static str, &'static str),
    pub(super) reference: Solve,
    pub(super) brute_force: Solve,
    pub(super) other: (Solve, Expectation),
    pub(super) most_points_of_other: Option<Points>,
    pub(super) judge: fn(&Case, &str) -> Judgement,
    pub(super) waives_trailing_text: bool,
}

pub(super) fn lines(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string() + "\n").collect()
}

pub(super) fn numbers<T: std::str::FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

pub(super) fn verdict(is_right: bool) -> Judgement {
    if is_right { Judgement::accepted() } else { Judgement::rejected(Verdict::Wrong, "no") }
}

impl Toy {
    pub(super) fn sound() -> Self {
        Self {
            frame: Contest::load(None).unwrap().find("comet").unwrap(),
            generate: |_, random| Ok(lines([random % 50 + 1, random / 50 % 50 + 51, random / 2500 % 50 + 101])),
            sample: ("1\n5\n", "2\n10\n"),
            reference: |input| Some(lines(input.iter().map(|number| 2 * number))),
            brute_force: |input| Some(lines(input.iter().map(|number| number + number))),
            other: (|input| Some(lines(input)), Expectation::Is(Verdict::Wrong)),
            most_points_of_other: None,
            judge: |case, output| verdict(output.split_whitespace().eq(case.answer.split_whitespace())),
            waives_trailing_text: false,
        }
    }

    fn case(&self, text: &[u8], test: Option<TestId>) -> Case {
        let text = String::from_utf8_lossy(text).into_owned();
        let input = numbers(&text).unwrap_or_default();
        Case { toy: self.clone(), answer: (self.reference)(&input).unwrap_or_default(), input, text, test }
    }
}

impl Task for Toy {
    fn info(&self) -> &TaskInfo {
        self.frame.info()
    }

    fn story(&self, _: Language) -> Result<Option<String>> {
        Ok(None)
    }

    fn describe_limits(&self, _: u32, _: Language) -> Option<String> {
        None
    }

    fn samples(&self) -> Result<Vec<Sample>> {
        Ok(vec![Sample { input: self.sample.0.into(), answer: Some(self.sample.1.into()) }])
    }

    fn tests(&self, subtask: u32) -> Result<Vec<TestId>> {
        Ok(vec![TestId::first_of(subtask)])
    }

    fn generate(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>> {
        let text = (self.generate)(test.subtask, seed.stream("toy", 1, test.subtask, 1).word())?;
        Ok(Box::new(self.case(text.as_bytes(), Some(test))))
    }

    fn open(&self, input: &[u8], origin: Origin) -> Result<Box<dyn Instance>> {
        Ok(Box::new(self.case(input, origin.test)))
    }

    fn validate(&self, input: &[u8], _: Option<u32>) -> Result<Result<(), String>> {
        let is_valid = self.case(input, None).input.iter().all(|&number| number <= 1000);
        Ok(is_valid.then_some(()).ok_or("a number is above 1000".to_owned()))
    }

    fn small(&self, seed: &Seed, attempt: u64) -> Result<Box<dyn Instance>> {
        let random = seed.numbered("small", attempt).stream("toy", 1, 0, 0).word();
        Ok(Box::new(self.case(lines([random % 9 + 1, attempt + 200]).as_bytes(), None)))
    }

    fn solutions(&self) -> Result<Vec<Solution>> {
        let declared = [
            ("reference", Role::Reference, Expectation::PASSES),
            ("brute", Role::BruteForce, Expectation::Anything),
            ("other", Role::Other, self.other.1),
        ];
        let solution = |(name, role, expected): (&str, _, _)| Solution {
            name: name.to_owned(),
            role,
            on_samples: Expectation::Anything,
            on_subtasks: vec![expected; self.info().subtasks.len()],
        };
        Ok(declared.map(solution).into())
    }

    fn declared_points(&self, index: usize) -> (Option<Points>, Option<Points>) {
        (None, self.most_points_of_other.clone().filter(|_| index == 2))
    }

    fn waives(&self, waiver: Waiver) -> bool {
        self.waives_trailing_text && matches!(waiver, Waiver::RejectsTrailingText)
    }
}

pub(super) struct Case {
    toy: Toy,
    text: String,
    pub(super) input: Vec<i64>,
    pub(super) answer: String,
    pub(super) test: Option<TestId>,
}

impl Instance for Case {
    fn input(&self) -> Result<Cow<'_, [u8]>> {
        Ok(self.text.as_bytes().into())
    }

    fn answer(&self) -> Result<Cow<'_, [u8]>> {
        (!self.answer.is_empty()).then(|| self.answer.as_bytes().into()).ok_or(Error::new("too slow"))
    }

    fn set_answer(&mut self, answer: &[u8]) -> Result<()> {
        self.answer = String::from_utf8_lossy(answer).into_owned();
        Ok(())
    }

    fn check(&self, output: &[u8]) -> Judgement {
        (self.toy.judge)(self, &String::from_utf8_lossy(output))
    }

    fn try_solution(&self, index: usize) -> Judgement {
        match [self.toy.reference, self.toy.brute_force, self.toy.other.0][index](&self.input) {
            Some(output) => self.check(output.as_bytes()),
            None => Judgement::rejected(Verdict::TimeLimit, ""),
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Box<dyn Instance>> + '_> {
        let single = self.input.iter().filter(|_| self.input.len() > 1);
        Box::new(single.map(|number| Box::new(self.toy.case(lines([number]).as_bytes(), None)) as _))
    }

    fn origin(&self) -> Origin {
        Origin { test: self.test, ..Origin::default() }
    }
}
