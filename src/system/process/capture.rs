//! Keeping what a program prints, in bounded memory.

const STDERR_END_BYTES: usize = 32 << 10;

/// The start and the end of a stream.
pub(super) struct Capture {
    head: Vec<u8>,
    head_limit: usize,
    tail: Vec<u8>,
    tail_limit: usize,
    total: u64,
}

impl Capture {
    pub(super) fn for_stdout(limit: u64) -> Self {
        Self::new(usize::try_from(limit).unwrap_or(usize::MAX), 0)
    }

    /// Keeps both ends: a judge's message is at the start of stderr, and the cause of a crash at its end.
    pub(super) fn for_stderr() -> Self {
        Self::new(STDERR_END_BYTES, STDERR_END_BYTES)
    }

    fn new(head_limit: usize, tail_limit: usize) -> Self {
        Self { head: Vec::new(), head_limit, tail: Vec::new(), tail_limit, total: 0 }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(self.head_limit - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(rest);
        if self.tail.len() > 2 * self.tail_limit {
            self.trim_tail();
        }
    }

    fn trim_tail(&mut self) {
        self.tail.drain(..self.tail.len().saturating_sub(self.tail_limit));
    }

    pub(super) fn total(&self) -> u64 {
        self.total
    }

    pub(super) fn into_bytes(mut self) -> Vec<u8> {
        self.trim_tail();
        let left_out = self.total - (self.head.len() + self.tail.len()) as u64;
        if left_out > 0 && self.tail_limit > 0 {
            self.head.extend_from_slice(format!("\n[{left_out} bytes left out]\n").as_bytes());
        }
        self.head.append(&mut self.tail);
        self.head
    }
}
