//! From a contest's secret to the random stream of one input. Frozen, like the stream itself.

use super::random::Random;
use super::text::normalize_name;

/// The key that inputs are made from. It has no `Debug` or `Display`, so that it cannot slip into a message.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Seed([u8; 32]);

impl Seed {
    pub(crate) fn new(text: &str) -> Self {
        Self(blake3::derive_key("odjudge seed 1", text.as_bytes()))
    }

    pub(crate) fn for_contestant(&self, name: &str) -> Self {
        self.derive(&[b"contestant", normalize_name(name).as_bytes()])
    }

    /// A seed of its own for each `purpose` and `number`, such as a server's attempts.
    pub(crate) fn numbered(&self, purpose: &str, number: u64) -> Self {
        self.derive(&[b"numbered", purpose.as_bytes(), &number.to_le_bytes()])
    }

    /// A few digits that tell this seed from another, and nothing of its inputs.
    pub(crate) fn checksum(&self) -> String {
        blake3::Hash::from(self.derive(&[b"checksum"]).0).to_hex()[..8].to_owned()
    }

    pub(crate) fn stream(&self, task: &str, generator_version: u32, subtask: u32, part: u32) -> Random {
        let numbers = [generator_version, subtask, part].map(u32::to_le_bytes);
        Random::from_key(self.derive(&[b"input", task.as_bytes(), numbers.as_flattened()]).0)
    }

    fn derive(&self, fields: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new_keyed(&self.0);
        for field in fields {
            hasher.update(&(field.len() as u64).to_le_bytes()).update(field);
        }
        Self(*hasher.finalize().as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_seeds_never_change() {
        let seed = Seed::new("practice");
        let first_word = |seed: Seed| seed.stream("comet", 1, 2, 3).word();
        let derived = [
            seed.for_contestant("Alice"),
            seed.for_contestant(" C\u{30C}ervena\u{301}  Karkulka"),
            seed.numbered("attempt", 0),
            seed.numbered("attempt", u64::MAX),
            seed.numbered("generator easy", 7),
            seed,
        ];
        assert_eq!(
            derived.map(first_word),
            [
                9270399762136074217,
                14571955407585004396,
                13174653761823610723,
                12172278703193328825,
                13651042430714384520,
                11242038308374511556
            ]
        );
    }
}
