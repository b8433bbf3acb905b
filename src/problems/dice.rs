//! `dice`: is every die beaten by another one?

use std::fmt::{self, Display};

use super::cases;
use super::games::{spaced, write_lines};
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{self, cuts, towards, without};
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_DICE: usize = 5000;
/// The most faces of a die. Its square fits in 32 bits.
pub(crate) const MAX_FACES: usize = 20_000;
pub(crate) const MAX_VALUE: i64 = 1_000_000_000;

pub(crate) struct Dice;

/// A die's faces, in any order. The dice of one case have equally many.
pub(crate) type Die = Vec<u32>;

/// In how many pairs of faces `die` is the higher. Both are sorted. Frozen: the generator calls it.
pub(crate) fn pairs_won(die: &[u32], rival: &[u32]) -> usize {
    let mut lower = 0;
    let count_lower = |face| {
        lower += rival[lower..].iter().take_while(|&rival_face| rival_face < face).count();
        lower
    };
    die.iter().map(count_lower).sum()
}

/// Who wins a case, with the proof. Dice are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Winner {
    /// For each die, one that beats it.
    Maker(Vec<usize>),
    /// A die that none beats.
    Chooser(usize),
}

impl Winner {
    pub(crate) fn read(dice: usize, scanner: &mut Scanner) -> Result<Self, ReadError> {
        if scanner.word(&["MAKER", "CHOOSER"])? == 1 {
            return Ok(Self::Chooser(scanner.size(phrase!("the chosen die"), 1..=dice)? - 1));
        }
        let replies =
            (1..=dice).map(|die| Ok(scanner.size(phrase!("the die that beats die {die}", die), 1..=dice)? - 1));
        replies.collect::<Result<_, _>>().map(Self::Maker)
    }
}

impl Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maker(replies) => write!(f, "MAKER {}", spaced(replies.iter().map(|die| die + 1))),
            Self::Chooser(die) => write!(f, "CHOOSER {}", die + 1),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) dice: usize,
    pub(crate) faces: usize,
    pub(crate) value: u32,
}

impl Problem for Dice {
    const NAME: &'static str = "dice";
    const STATEMENT: Translated<&'static str> = markdown!("dice");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/dice");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "2\n3 6\n1 4 4 4 4 4\n2 2 2 5 5 5\n3 3 3 3 3 6\n2 3\n9 1 1\n2 3 2\n",
        answer: "MAKER 2 3 1\nCHOOSER 2\n",
    }];

    type Input = Vec<Vec<Die>>;
    type Answer = Vec<Winner>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let dice = scanner.size(phrase!("the number of dice"), 1..=MAX_DICE)?;
            let faces = scanner.size(phrase!("the number of faces"), 1..=MAX_FACES)?;
            scanner.check_room(dice * faces, 2, phrase!("the dice have {dice} × {faces} faces", dice, faces))?;
            let mut read_face =
                |die: usize| Ok(scanner.int(phrase!("a face of die {die}", die), 1..=MAX_VALUE)? as u32);
            (1..=dice).map(|die| (0..faces).map(|_| read_face(die)).collect()).collect()
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, |dice, writer| {
            writer.int(dice.len()).int(dice[0].len()).end_line();
            dice.iter().for_each(|die| writer.ints(die.iter().copied()).end_line());
        });
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |dice, scanner| Winner::read(dice.len(), scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(dice, number)| {
            at_most(phrase!("the number of dice in case {number}", number), dice.len(), limits.dice)?;
            at_most(phrase!("the number of faces in case {number}", number), dice[0].len(), limits.faces)?;
            let face = dice.iter().flatten().copied().max().unwrap_or(0);
            at_most(phrase!("a face in case {number}", number), face, limits.value)
        })
    }

    fn describe_limits(limits: &Limits) -> Message {
        let [cases, dice, faces, value] =
            [limits.cases as u64, limits.dice as u64, limits.faces as u64, limits.value.into()].map(pretty_number);
        message!("T ≤ {cases}, n ≤ {dice}, f ≤ {faces}, faces ≤ {value}", cases, dice, faces, value)
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, |dice| {
            let fewer_dice = cuts(dice.len()).map(|cut| without(dice, cut));
            let fewer_faces = cuts(dice[0].len()).map(|cut| dice.iter().map(|die| without(die, cut.clone())).collect());
            let lower_face = |&face: &u32| towards(1, face.into()).map(|face| face as u32);
            fewer_dice.chain(fewer_faces).chain(shrinking::each(dice, move |die| shrinking::each(die, lower_face)))
        })
    }
}
