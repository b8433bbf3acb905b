//! A sound task whose parts a test can swap: given some numbers, print each one doubled, a line each.

use std::sync::Arc;

use crate::base::{Expectation, Judgement, Points, Random, Result, Seed, Verdict};
use crate::config::Contest;
use crate::parts::{
    CheckerPart, Data, FormatPart, Generated, GeneratorPart, Judging, Parsed, Question, Role, Run, Setting, Solution,
    SolverPart, TestId, ValidatorPart, Validity,
};
use crate::task::recipe::{Checks, Recipe, SubtaskRecipe};
use crate::task::{Plan, Planned, Task};

/// `None` is too slow.
pub(super) type Solve = fn(&[i64]) -> Option<String>;

#[derive(Clone)]
pub(super) struct Toy {
    /// From a subtask and a random number.
    pub(super) generate: fn(u32, u64) -> Result<String>,
    pub(super) sample: (&'static str, &'static str),
    pub(super) reference: Solve,
    pub(super) brute_force: Solve,
    pub(super) other: (Solve, Expectation),
    pub(super) most_points_of_other: Option<Points>,
    pub(super) judge: fn(&ToyInput, &str) -> Judgement,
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

    /// The task, and the folder that holds its sample.
    pub(super) fn assemble(&self) -> (Task, tempfile::TempDir) {
        // It lends its four subtasks of two points.
        let info = Arc::into_inner(Contest::load(None).unwrap().tasks.remove(0)).unwrap().info;
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("sample.in"), self.sample.0).unwrap();
        std::fs::write(folder.path().join("sample.ans"), self.sample.1).unwrap();
        let recipe = Recipe {
            folder: folder.path().to_owned(),
            samples: vec!["sample.in".into()],
            subtasks: info.subtasks.iter().map(|_| SubtaskRecipe::default()).collect(),
            checks: Checks { allows_trailing_text: self.waives_trailing_text, ..Checks::default() },
            ..Recipe::default()
        };
        let solution = |name, role, solve: Solve, expected| {
            Solution::new(name, role, Arc::new(solve) as Arc<dyn SolverPart>, vec![expected; info.subtasks.len()])
        };
        let other = solution("other", Role::Other, self.other.0, self.other.1);
        let solutions = vec![
            solution("reference", Role::Reference, self.reference, Expectation::PASSES),
            solution("brute", Role::BruteForce, self.brute_force, Expectation::Anything),
            Solution { on_samples: Expectation::Anything, most_points: self.most_points_of_other.clone(), ..other },
        ];
        let toy = Arc::new(self.clone());
        let judging = Judging {
            task_id: "toy".into(),
            checker: toy.clone(),
            solutions,
            mistakes: Vec::new(),
            answer_format: None,
            last_accepted: 0.into(),
        };
        let subtasks = info.subtasks.iter().map(|it| vec![Planned::Generated(Box::new((self.clone(), it.id)) as _)]);
        let plan = Ok(Plan { subtasks: subtasks.collect(), ..Plan::default() }).into();
        let validator = Some(Box::new(self.clone()) as _);
        (
            Task {
                picture: None,
                validated: Default::default(),
                info,
                recipe,
                format: Some(toy),
                plan,
                validator,
                judging: Arc::new(judging),
            },
            folder,
        )
    }
}

/// What the toy's judge sees.
pub(super) struct ToyInput {
    pub(super) input: Vec<i64>,
    pub(super) answer: String,
    pub(super) test: Option<TestId>,
}

fn numbers_of(input: &Data) -> Vec<i64> {
    numbers(&String::from_utf8_lossy(input.text())).unwrap_or_default()
}

/// The toy with a subtask's id.
impl GeneratorPart for (Toy, u32) {
    fn generate(&self, seed: &Seed) -> Result<Generated> {
        let text = (self.0.generate)(self.1, seed.stream("toy", 1, self.1, 1).word())?;
        Ok(Generated { input: Data::of_text(text.into()), generator_seed: None })
    }
}

impl ValidatorPart for Toy {
    fn validate(&self, input: &Data, _: u32) -> Result<Validity> {
        let is_valid = numbers_of(input).iter().all(|&number| number <= 1000);
        Ok(if is_valid { Validity::Valid } else { Validity::Invalid("a number is above 1000".into()) })
    }
}

impl FormatPart for Toy {
    fn parse_input(&self, _: &[u8]) -> Parsed {
        Ok(None)
    }

    fn small(&self, attempt: u64, random: &mut Random) -> Data {
        Data::of_text(lines([random.word() % 9 + 1, attempt + 200]).into())
    }

    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a> {
        let several = Some(numbers_of(input)).filter(|numbers| numbers.len() > 1);
        Box::new(several.into_iter().flatten().map(|number| Data::of_text(lines([number]).into())))
    }
}

impl SolverPart for Solve {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        let too_slow = Run::Failed(Judgement::rejected(Verdict::TimeLimit, "too slow"));
        Ok(self(&numbers_of(input)).map_or(too_slow, |output| Run::Answered(Data::of_text(output.into()))))
    }
}

impl CheckerPart for Toy {
    fn check(&self, question: &Question) -> Result<Judgement> {
        let answer = String::from_utf8_lossy(question.expected()?.text()).into_owned();
        let case =
            ToyInput { input: numbers_of(question.input), answer, test: Some(TestId::first_of(question.setting.test)) };
        Ok((self.judge)(&case, &String::from_utf8_lossy(question.output)))
    }
}
