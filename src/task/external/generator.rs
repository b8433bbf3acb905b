//! The generator protocols.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use super::program::{Argument, Call, Runnable};
use super::{cache, text};
use crate::base::text::quote;
use crate::base::{Context, Error, Result, Seed, file};
use crate::config::recipe::{GeneratorProtocol, Program, TextFormat};
use crate::process::TempFolder;
use crate::task::TaskInfo;

const MAX_REPEAT: u32 = 10_000;

pub(super) struct Generator {
    program: Runnable,
    protocol: GeneratorProtocol,
    format: TextFormat,
    max_bytes: u64,
    /// Under `cms-old`, one run makes them all.
    all_inputs: OnceLock<Result<BTreeMap<String, Vec<u8>>>>,
}

/// One input that the generator can make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Order {
    /// A test's number, or a name from the generator's list.
    pub(super) name: String,
    /// From 1, among the inputs of that name.
    pub(super) copy: u32,
    pub(super) is_seeded: bool,
}

impl Generator {
    pub(super) fn new(folder: &Path, program: &Program, protocol: GeneratorProtocol, format: TextFormat) -> Self {
        let max_bytes = program.limits.output_bytes;
        Self {
            program: Runnable::new("generator", folder, program),
            protocol,
            format,
            max_bytes,
            all_inputs: OnceLock::new(),
        }
    }

    /// The inputs that the generator names by itself, sorted by name.
    pub(super) fn list(&self) -> Result<Vec<Order>> {
        match self.protocol {
            GeneratorProtocol::OpendataV1 | GeneratorProtocol::Terry => Ok(Vec::new()),
            GeneratorProtocol::CmsOld => Ok(self
                .all_inputs()?
                .keys()
                .map(|name| Order { name: name.clone(), copy: 1, is_seeded: false })
                .collect()),
            GeneratorProtocol::PisekV1 => {
                let ask = || self.program.read(&Call::default(), |list| read_list(&list).map(|_| list));
                read_list(&cache::remembered(self.program.key("list")?, ask)?).map_err(Error::new)
            }
        }
    }

    /// Frozen. It goes by the name and not by the subtask, so that subtasks can share an input.
    pub(super) fn seed_for(&self, order: &Order, task: &TaskInfo, seed: &Seed) -> Option<u64> {
        let own = seed.numbered(&format!("generator {}", order.name), order.copy.into());
        let word = own.stream(&task.id, task.generator_version, 0, 0).word();
        // Generators read it into a signed integer, and terry's into one of 32 bits.
        let spare_bits = if self.protocol == GeneratorProtocol::Terry { 33 } else { 1 };
        order.is_seeded.then_some(word >> spare_bits)
    }

    /// The seed that `pisek test` gives this input.
    pub(super) fn pisek_seed_for(&self, order: &Order) -> Option<u64> {
        let width = if self.protocol == GeneratorProtocol::OpendataV1 { 2 } else { 0 };
        let text = format!("0 {} {:0>width$}", order.copy - 1, order.name);
        let hash = blake2b_simd::Params::new().hash_length(8).hash(text.as_bytes());
        order.is_seeded.then(|| hash.as_bytes().iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
    }

    pub(super) fn make(&self, order: &Order, seed: Option<u64>) -> Result<Vec<u8>> {
        let args = match self.protocol {
            GeneratorProtocol::CmsOld => return Ok(self.all_inputs()?.get(&order.name).cloned().unwrap_or_default()),
            GeneratorProtocol::Terry => vec![seed.unwrap_or_default().to_string(), "0".to_owned()],
            _ => std::iter::once(order.name.clone()).chain(seed.map(|seed| format!("{seed:016x}"))).collect(),
        };
        let call = Call { args: args.iter().map(Argument::text).collect(), ..Call::default() };
        self.program.read(&call, |input| self.clean(input, "an input"))
    }

    fn clean(&self, input: Vec<u8>, name: &str) -> Result<Vec<u8>, String> {
        text::into_clean(input, self.format).map_err(|cause| format!("wrote {name} that is not clean: {cause}"))
    }

    fn all_inputs(&self) -> Result<&BTreeMap<String, Vec<u8>>> {
        let generate = || {
            let folder = TempFolder::new()?;
            let call = |target: &Path| Call { args: vec![Argument::Text(target.into())], ..Call::default() };
            let finished = self.program.run(&call(folder.path()))?;
            let fault = |what: String| self.program.fault(&call(&std::env::temp_dir()), &finished, what);
            if finished.ending.verdict().is_some() {
                return Err(fault(finished.ending.to_string()));
            }
            let mut inputs = BTreeMap::new();
            for entry in std::fs::read_dir(folder.path()).context(|| &self.program.title)?.flatten() {
                let file_name = entry.file_name().display().to_string();
                if let Some(name) = file_name.strip_suffix(".in") {
                    let input = file::read(&entry.path(), self.max_bytes)?.to_vec();
                    inputs.insert(name.to_owned(), self.clean(input, &file_name).map_err(fault)?);
                }
            }
            Ok(inputs)
        };
        self.all_inputs.get_or_init(generate).as_ref().map_err(Error::clone)
    }
}

/// Lines of `NAME [repeat=N] [seeded=false]`.
fn read_list(list: &[u8]) -> Result<Vec<Order>, String> {
    let mut named = BTreeMap::new();
    for line in String::from_utf8_lossy(list).lines() {
        let breach = |cause: &str| format!("listed the input {}, but {cause}", quote(line.as_bytes()));
        let mut words = line.split_whitespace();
        let Some(name) = words.next() else { continue };
        let (mut repeat, mut is_seeded) = (1, true);
        for word in words {
            match word.split_once('=') {
                Some(("seeded", value @ ("true" | "false"))) => is_seeded = value == "true",
                Some(("repeat", value)) => repeat = value.parse().unwrap_or(0),
                _ => return Err(breach("only `repeat=N` and `seeded=false` may follow a name")),
            }
        }
        if !(1..=if is_seeded { MAX_REPEAT } else { 1 }).contains(&repeat) {
            return Err(breach(&format!("`repeat` goes from 1 to {MAX_REPEAT}, and needs a seed")));
        }
        if named.insert(name.to_owned(), (repeat, is_seeded)).is_some() {
            return Err(breach("it had listed that name already"));
        }
    }
    let copies = |(name, (repeat, is_seeded)): (String, (u32, bool))| {
        (1..=repeat).map(move |copy| Order { name: name.clone(), copy, is_seeded })
    };
    Ok(named.into_iter().flat_map(copies).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_each_copy_in_the_order_of_names() {
        let orders = read_list(b"small repeat=2\r\nedge seeded=false\n").unwrap();
        let read: Vec<_> = orders.iter().map(|order| (&*order.name, order.copy, order.is_seeded)).collect();
        assert_eq!(read, [("edge", 1, false), ("small", 1, true), ("small", 2, true)]);
        for bad in ["a\na", "a repeat=0", "a repeat=x", "a repeat=2 seeded=false", "a seeded=no", "3 5"] {
            assert!(read_list(bad.as_bytes()).is_err(), "{bad}");
        }
    }
}
