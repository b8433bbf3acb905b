use super::*;
use crate::base::{Judgement, Random, Verdict, Writer};
use crate::problems::Problem;
use crate::problems::stones::moves::Axis;

fn replay_plainly(start: &BitBoard, moves: &[Move]) -> BitBoard {
    let columns = start.columns();
    let mut rows: Vec<_> = start.to_bytes().chunks(columns).map(<[u8]>::to_vec).collect();
    for step in moves {
        let line = step.line as usize;
        let shift = |length: usize| i128::from(step.amount).rem_euclid(length as i128) as usize;
        if step.axis == Axis::Row {
            rows[line].rotate_right(shift(columns));
        } else {
            let mut column: Vec<_> = rows.iter().map(|row| row[line]).collect();
            column.rotate_right(shift(rows.len()));
            rows.iter_mut().zip(column).for_each(|(row, cell)| row[line] = cell);
        }
    }
    BitBoard::from_fn(rows.len(), columns, |cell| rows[cell / columns][cell % columns] == 1)
}

fn random_move(board: &BitBoard, random: &mut Random) -> Move {
    let (axis, lines) = random.pick(&[(Axis::Row, board.rows()), (Axis::Column, board.columns())]);
    let amounts = [random.range(-200..=200), random.word() as i64, random.pick(&[0, i64::MIN, i64::MAX])];
    Move { axis, line: random.index(lines) as u32, amount: random.pick(&amounts) }
}

fn judge(input: &Vec<Case>, expected: &Vec<Plan>, output: &[u8]) -> Judgement {
    Stones::check(input, expected, &mut Scanner::new(output)).map_or_else(Judgement::from, |()| Judgement::accepted())
}

fn parse(input: &str, answer: &str) -> (Vec<Case>, Vec<Plan>) {
    let input = Stones::read_input(&mut Scanner::new(input.as_bytes())).unwrap();
    let answer = Stones::read_answer(&input, &mut Scanner::new(answer.as_bytes())).unwrap();
    (input, answer)
}

fn judge_sample(output: &str) -> Judgement {
    let (input, expected) = parse(Stones::SAMPLES[0].input, Stones::SAMPLES[0].answer);
    judge(&input, &expected, output.as_bytes())
}

#[test]
fn the_checker_and_each_layout_equal_a_plain_replay() {
    let mut random = Random::for_test(0);
    let sides = [1, 2, 3, 31, 32, 33, 63, 64, 65, 96, 127, 128, 150];
    let mut on_strips = 0;
    for (rows, columns) in sides.into_iter().flat_map(|rows| sides.map(|columns| (rows, columns))) {
        let start = BitBoard::from_fn(rows, columns, |_| random.chance(1, 2));
        let mut moves: Vec<_> = (0..random.size(1..=400)).map(|_| random_move(&start, &mut random)).collect();
        let target = replay_plainly(&start, &moves);

        let mut rings = Rings::new(&start);
        rings.apply(&moves);
        assert_eq!(rings.finish(), target, "{rows} × {columns}");
        if Strips::suits([rows, columns]) {
            for apply in [Strips::apply, Strips::apply_portably] {
                let mut strips = Strips::new(&start);
                apply(&mut strips, &moves);
                assert_eq!(strips.finish(), target, "{rows} × {columns}");
            }
            on_strips += 1;
        }

        let input = vec![Case { start, target }];
        let expected = vec![Some(moves.clone())];
        for _ in 0..2 {
            let is_right = replay_plainly(&input[0].start, &moves) == input[0].target;
            let output = Writer::text_of(|writer| Stones::write_answer(&vec![Some(moves.clone())], writer));
            assert_eq!(
                judge(&input, &expected, &output).verdict,
                if is_right { Verdict::Accepted } else { Verdict::Wrong }
            );
            moves.remove(random.index(moves.len()));
            moves.push(random_move(&input[0].start, &mut random));
        }
    }
    assert!(on_strips > 30);
}

#[test]
fn long_plans_whose_lines_are_turned_back_equal_a_plain_replay() {
    crate::base::parallel::enable(|| true);
    let mut random = Random::for_test(1);
    for (rows, columns, count) in
        [(3, 700, 2 * BATCH), (700, 2, 300), (9, 4, 1), (70, 66, BATCH + 1), (67, 2500, 300), (2500, 129, 300)]
    {
        let start = BitBoard::from_fn(rows, columns, |_| random.chance(1, 2));
        let mut case = Case { target: start.clone(), start };
        let (mut moves, mut to_undo) = (Vec::new(), Vec::<Move>::new());
        while moves.len() < count as usize {
            if to_undo.len() > random.index(12) {
                moves.push(to_undo.swap_remove(random.index(to_undo.len())).reversed(&case));
            } else {
                moves.push(random_move(&case.start, &mut random));
                to_undo.extend(moves.last());
            }
        }
        case.target = replay_plainly(&case.start, &moves);
        let mut text = Vec::new();
        for step in &moves {
            text.extend(format!("\n{} {} {}", step.axis.letter(), step.line + 1, step.amount).bytes());
        }
        let end = |text: &[u8]| replay_text(&case, count, &mut Scanner::new(text)).map_err(|error| error.to_string());
        assert!(end(&text) == Ok(case.target.clone()), "{rows} × {columns}");
        assert!(end(&[&text, &b"x"[..]].concat()).unwrap_err().contains(&format!("amount of move {count},")));
    }
}

#[test]
fn any_working_sequence_counts_however_it_is_spelled() {
    let longest = format!("1080\n{}R 1 2\n-1", "C 4 7\n".repeat(1079));
    for output in [
        "1\r\nr 1 2\r\n-1",
        "+1 R\t01\u{A0}-2 -1",
        "3\nR 1 -9223372036854775808\nc 4 0\nR 1 9223372036854775806\n-1\n",
        &longest,
    ] {
        assert_eq!(judge_sample(output), Judgement::accepted(), "{output:.40}");
    }
}

#[test]
fn an_unreadable_answer_is_named_with_its_case_move_and_range() {
    for (output, parts) in [
        ("1\nR 0 1\n-1\n", &["case 1, line 2, column 3", "the row of move 1", "from 1 to 1"][..]),
        ("0\n2\nR 1 1\nC 5 1\n", &["case 2, line 4, column 3", "the column of move 2", "from 1 to 4"]),
        ("999999999999\nR 1 2\n-1\n", &["case 1", "the number of moves", "to 1080"]),
        ("1081\n", &["to 1080"]),
        ("-2\n-1\n", &["from -1"]),
        ("2\nR 1 2\n-1\n", &["move 2 of 2 must begin with `R` or `C`, not `-1`"]),
        ("2\nR 1 2\n", &["ends after 1 of 2 moves"]),
        ("1\nR 1 9223372036854775808\n-1\n", &["too large for the amount of move 1"]),
        ("-1\n", &["ends after 1 of 2 answers"]),
    ] {
        let judgement = judge_sample(output);
        assert_eq!(judgement.verdict, Verdict::Malformed, "{output:?}");
        assert!(parts.iter().all(|part| judgement.message.to_string().contains(part)), "{}", judgement.message);
    }
}

#[test]
fn a_false_claim_is_wrong_and_only_the_private_part_tells_the_answer() {
    let gave_up = judge_sample("-1\n-1\n");
    assert_eq!(
        (gave_up.verdict, &*gave_up.message.to_string()),
        (Verdict::Wrong, "case 1, line 1, column 1: `-1` is not the right answer")
    );
    let tried = judge_sample("1\nR 1 2\n1\nR 1 1\n");
    let message =
        "case 2, line 3, column 1: after 1 move, row 1, column 1 of the board is empty, but has a stone in the target";
    assert_eq!(
        (tried.verdict, &*tried.message.to_string(), tried.private),
        (Verdict::Wrong, message, Some("expected -1".into()))
    );
}

#[test]
fn a_wrong_expected_answer_is_a_judge_error() {
    for (answer, output) in [("-1 -1", "1 R 1 2 -1"), ("-1 -1", "-1 -1"), ("1 R 1 2 0", "1 R 1 2 -1")] {
        let (input, expected) = parse(Stones::SAMPLES[0].input, answer);
        assert_eq!(judge(&input, &expected, output.as_bytes()).verdict, Verdict::JudgeError, "{answer} / {output}");
    }
}

#[test]
fn common_mistakes_are_explained() {
    for (input, output, advice) in [
        ("1 1 4 o... .o..", "1 R 1 3", Some("to the left")),
        ("1 1 4 o... .o..", "1 R 1 2", None),
        ("1 1 4 o... .o..", "-1", Some("every rotation")),
        ("1 1 4 oo.. o.o.", "0", Some("only its own rotations")),
        ("1 1 4 oo.. o...", "0", Some("number of stones")),
        ("1 2 2 o. .. .. .o", "-1", Some("equal numbers of stones are enough")),
        ("1 2 2 o. .. .. .o", "2 R 2 1 C 1 1", Some("from the target to the start")),
    ] {
        let (input, found) = parse(input, output);
        match (Stones::explain(&input, &Vec::new(), &found).map(|text| text.to_string()), advice) {
            (Some(text), Some(advice)) => assert!(text.contains(advice), "{text}"),
            (text, advice) => assert_eq!(text.as_deref(), advice),
        }
    }
}
