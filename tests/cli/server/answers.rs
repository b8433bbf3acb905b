//! A contestant's own solution, for the tests and the load benchmark.

/// To a comet input with small years.
pub fn comet(input: &str) -> String {
    let numbers = Vec::from_iter(input.split_whitespace().map(|number| number.parse::<i64>().unwrap()));
    let (period, first) = (numbers[1], numbers[2]);
    let next_visit = |year: i64| first + ((year - first).max(0) + period - 1) / period * period;
    format!("{}\n", numbers[3..].chunks(2).filter(|life| next_visit(life[0]) > life[1]).count())
}
