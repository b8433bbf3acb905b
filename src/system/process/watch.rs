//! Holding a running program to its limits: the part that all platforms share.

use std::path::Path;
use std::time::{Duration, Instant};

use super::ending::Ending;
use super::job::Job;
use crate::base::Usage;

const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// The clock and the usage so far of one running program.
pub(super) struct Watch<'a> {
    job: &'a Job,
    started: Instant,
    /// When the next sample is due, counted from the start.
    next_sample: Duration,
    usage: Usage,
}

impl<'a> Watch<'a> {
    pub(super) fn start(job: &'a Job) -> Self {
        let mut watch = Self { job, started: Instant::now(), next_sample: Duration::ZERO, usage: Usage::default() };
        watch.plan_sample();
        watch
    }

    /// Sets the next sample's time. The pause is a small share of the time so far, which bounds what
    /// a sampled peak can miss.
    fn plan_sample(&mut self) {
        let elapsed = self.started.elapsed();
        let minds_memory = self.job.limits.memory.is_some() && !self.job.limits.is_memory_loose;
        let pause = if minds_memory { (elapsed / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE) } else { LONGEST_PAUSE };
        self.next_sample = (elapsed + pause).min(self.job.limits.wall);
    }

    pub(super) fn time_to_sample(&self) -> Duration {
        self.next_sample.saturating_sub(self.started.elapsed())
    }

    /// Takes a sample if one is due, and says why the program must be stopped, if it must.
    /// A sample is a lower bound of the CPU time and memory so far; its wall time is not read.
    pub(super) fn check(&mut self, has_exited: bool, sample: impl FnOnce() -> Usage) -> Option<Ending> {
        if !self.time_to_sample().is_zero() {
            return None;
        }
        let wall = self.job.limits.wall;
        let is_late = self.started.elapsed() >= wall;
        self.record(sample());
        self.plan_sample();
        let late = if has_exited { Ending::OutputHeldOpen(wall) } else { Ending::WallLimit(wall) };
        self.breach().or(is_late.then_some(late))
    }

    pub(super) fn check_output(&self, stdout_bytes: u64, stderr_bytes: u64) -> Option<Ending> {
        let limits = self.job.limits;
        let streams = [(stdout_bytes, limits.output), (stderr_bytes, limits.output.max(limits.log.unwrap_or(0)))];
        streams.into_iter().find(|(bytes, limit)| bytes > limit).map(|(_, limit)| Ending::OutputLimit(limit))
    }

    pub(super) fn stop_clock(&mut self) {
        self.usage.wall = self.started.elapsed();
    }

    /// The final ending and usage. A limit that was passed between two samples counts as well, and
    /// outranks how the program ended.
    pub(super) fn finish(mut self, stopped: Option<Ending>, own_ending: Ending, last: Usage) -> (Ending, Usage) {
        self.record(last);
        (stopped.or_else(|| self.breach()).unwrap_or(own_ending), self.usage)
    }

    fn record(&mut self, sample: Usage) {
        self.usage.cpu = self.usage.cpu.max(sample.cpu);
        self.usage.peak_memory_bytes = self.usage.peak_memory_bytes.max(sample.peak_memory_bytes);
    }

    fn breach(&self) -> Option<Ending> {
        let limits = &self.job.limits;
        let memory = limits.memory.filter(|&limit| self.usage.peak_memory_bytes > Some(limit));
        let cpu = limits.cpu.filter(|&limit| self.usage.cpu > limit);
        let folder = || limits.scratch.filter(|&limit| self.job.scratch.as_deref().map(bytes_in) > Some(limit));
        memory.map(Ending::MemoryLimit).or(cpu.map(Ending::CpuLimit)).or_else(|| folder().map(Ending::OutputLimit))
    }
}

/// The size of all the files under a folder.
pub(crate) fn bytes_in(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| file.metadata().ok()).fold(0, |total, file| total.saturating_add(file.len()))
}
