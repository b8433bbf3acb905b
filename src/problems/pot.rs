//! `pot`: splitting the stake of an interrupted game by each player's chance of winning it.

use super::cases;
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::reals::Reals;
use super::shrinking::{self, towards};
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_PLAYERS: usize = 1000;
pub(crate) const MAX_GOAL: i64 = 100_000;
pub(crate) const MAX_POT: i64 = 1_000_000_000;

pub(crate) struct Pot;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) goal: i64,
    pub(crate) pot: i64,
    pub(crate) scores: Vec<i64>,
}

impl Game {
    /// How many points each player lacks: at least 1.
    pub(crate) fn needs(&self) -> Vec<usize> {
        self.scores.iter().map(|score| (self.goal - score) as usize).collect()
    }

    pub(crate) fn read_amounts(&self, scanner: &mut Scanner) -> Result<Reals, ReadError> {
        Reals::read(scanner, self.scores.len(), |player| message!("the amount of player {player}", player))
    }

    fn shrink(&self) -> impl Iterator<Item = Self> {
        // Lowering the scores with the goal keeps what each player lacks, as far as it can.
        let goals = towards(1, self.goal).map(|goal| {
            let scores = self.scores.iter().map(|score| (score - (self.goal - goal)).max(0)).collect();
            Self { goal, scores, ..*self }
        });
        let scores = shrinking::list(&self.scores, |&score| towards(0, score)).map(|scores| Self { scores, ..*self });
        goals.chain(scores).chain(towards(1, self.pot).map(|pot| Self { pot, ..self.clone() }))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) players: usize,
    pub(crate) goal: i64,
    pub(crate) pot: i64,
}

impl Problem for Pot {
    const NAME: &'static str = "pot";
    const STATEMENT: Translated<&'static str> = markdown!("pot");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/pot");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "2\n3 5 60\n3 2 1\n2 3 100\n2 1\n",
        answer: "37.119341564 16.049382716 6.831275720\n75.000000000 25.000000000\n",
    }];

    type Input = Vec<Game>;
    type Answer = Vec<Reals>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let players = scanner.size(phrase!("the number of players"), 2..=MAX_PLAYERS)?;
            let goal = scanner.int(phrase!("the goal"), 1..=MAX_GOAL)?;
            let pot = scanner.int(phrase!("the pot"), 1..=MAX_POT)?;
            let scores =
                (1..=players).map(|player| scanner.int(phrase!("the score of player {player}", player), 0..=goal - 1));
            Ok(Game { goal, pot, scores: scores.collect::<Result<_, _>>()? })
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, |game, writer| {
            writer.int(game.scores.len()).int(game.goal).int(game.pot).end_line();
            writer.ints(game.scores.iter().copied()).end_line();
        });
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, Game::read_amounts)
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        answer.iter().for_each(|amounts| amounts.write(9, writer));
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(game, number)| {
            at_most(phrase!("the number of players in case {number}", number), game.scores.len(), limits.players)?;
            at_most(phrase!("the goal in case {number}", number), game.goal, limits.goal)?;
            at_most(phrase!("the pot in case {number}", number), game.pot, limits.pot)
        })
    }

    fn describe_limits(limits: &Limits) -> Message {
        let [cases, players, goal, pot] =
            [limits.cases as u64, limits.players as u64, limits.goal as u64, limits.pot as u64].map(pretty_number);
        format!("T ≤ {cases}, P ≤ {players}, G ≤ {goal}, M ≤ {pot}").into()
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, Game::shrink)
    }
}
