//! A row of the table.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use crate::server::Client;

/// How long each piece of work took, and all of them together.
pub struct Timings {
    sorted: Vec<Duration>,
    elapsed: Duration,
}

impl Timings {
    /// Every client repeats `work`, with no pause, until the time is up.
    pub fn of(clients: &[Client], length: Duration, work: impl Fn(&Client, usize) + Sync) -> Self {
        let start = Barrier::new(clients.len() + 1);
        let repeat = |index: usize| {
            start.wait();
            let (end, mut timings) = (Instant::now() + length, Vec::new());
            while Instant::now() < end {
                let began = Instant::now();
                work(&clients[index], index + timings.len());
                timings.push(began.elapsed());
            }
            timings
        };
        thread::scope(|scope| {
            let threads = Vec::from_iter((0..clients.len()).map(|index| scope.spawn(move || repeat(index))));
            let began = Instant::now();
            start.wait();
            Self::new(threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect(), began)
        })
    }

    /// Repeats `work`, after a pause each time, while `goes_on` with the number done.
    pub fn repeat(pause: Duration, goes_on: impl Fn(usize) -> bool, mut work: impl FnMut()) -> Self {
        let began = Instant::now();
        let timed = |_| {
            thread::sleep(pause);
            let asked = Instant::now();
            work();
            asked.elapsed()
        };
        Self::new((0..).take_while(|&done| done == 0 || goes_on(done)).map(timed).collect(), began)
    }

    fn new(mut sorted: Vec<Duration>, began: Instant) -> Self {
        sorted.sort_unstable();
        Self { sorted, elapsed: began.elapsed() }
    }

    pub fn per_second(&self) -> f64 {
        self.sorted.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn print(&self, name: &str) {
        let count = self.sorted.len();
        let percentile = |percent: usize| self.sorted[(count * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
        let rate = self.per_second();
        println!("| {name} | {count} | {rate:.0} | {:.1} | {:.1} |", percentile(50), percentile(99));
    }
}
