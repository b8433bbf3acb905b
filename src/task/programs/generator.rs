//! An organizer's generator.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::base::{Context, Error, Result, Seed};
use crate::parts::{Data, Generated, GeneratorPart, TextFormat, text};
use crate::program::{Argument, Invocation, Program, Runnable};
use crate::system::cache;
use crate::task::info::TaskInfo;
use crate::task::placeholders::ArgumentTemplate;
use crate::task::protocol::{GeneratorProtocol, InputName, Listing};
use crate::task::recipe::Recipe;

pub(crate) struct GeneratorProgram {
    program: Runnable,
    protocol: &'static GeneratorProtocol,
    format: TextFormat,
    template: Option<ArgumentTemplate>,
    task_id: String,
    original_seed: Option<fn(&GeneratorProtocol, &InputName) -> u64>,
    /// By name, where one run makes them all.
    all_inputs: OnceLock<Result<BTreeMap<String, Vec<u8>>>>,
}

/// One of a generator's inputs.
struct NamedInput {
    generator: Arc<GeneratorProgram>,
    input: InputName,
    subtask: u32,
    version: u32,
}

impl GeneratorProgram {
    pub(crate) fn new(
        info: &TaskInfo,
        recipe: &Recipe,
        program: &Program,
        protocol: &'static GeneratorProtocol,
    ) -> Self {
        Self {
            program: recipe.runnable("generator", program),
            protocol,
            format: recipe.formats.unwrap_or_default().input,
            template: recipe.template_of(info, program),
            task_id: info.id.clone(),
            original_seed: recipe.checks.original_seed,
            all_inputs: OnceLock::new(),
        }
    }

    /// The inputs that the generator names by itself, sorted by name.
    pub(crate) fn list(&self) -> Result<Vec<InputName>> {
        match self.protocol.listing {
            Listing::Numbered => Ok(Vec::new()),
            Listing::Folder => {
                let unseeded = |name: &String| InputName { name: name.clone(), copy: 1, is_seeded: false };
                Ok(self.all_inputs()?.keys().map(unseeded).collect())
            }
            Listing::Printed(read) => {
                let ask = || self.program.read(&Invocation::default(), |list| read(&list).map(|_| list));
                read(&cache::remembered(self.program.key("list")?, ask)?).map_err(Error::new)
            }
        }
    }

    /// False where its `args` leave the seed out.
    pub(crate) fn gets_seed(&self) -> bool {
        self.template.as_ref().is_none_or(ArgumentTemplate::has_seed)
    }

    pub(crate) fn part_for(self: &Arc<Self>, input: InputName, subtask: u32, version: u32) -> Box<dyn GeneratorPart> {
        Box::new(NamedInput { generator: self.clone(), input, subtask, version })
    }

    fn make(&self, input: &InputName, subtask: u32, seed: u64) -> Result<Generated> {
        let generator_seed = input.is_seeded.then_some(seed);
        let text = if matches!(self.protocol.listing, Listing::Folder) {
            self.all_inputs()?.get(&input.name).cloned().unwrap_or_default()
        } else {
            let args = match &self.template {
                Some(template) => template.fill(subtask, generator_seed),
                None => (self.protocol.arguments)(&input.name, generator_seed),
            };
            let args = args.iter().map(Argument::text).collect();
            let made = self.program.read(&Invocation::with(args), |text| self.clean(text, "an input"));
            made.map_err(|error| self.with_advice(error))?
        };
        Ok(Generated { input: Data::of_text(text), generator_seed })
    }

    /// A generator that has failed on its protocol's arguments may not expect any.
    fn with_advice(&self, error: Error) -> Error {
        let is_guess = self.template.is_none() && matches!(self.protocol.listing, Listing::Numbered);
        match error.to_string().split_once("\nto reproduce:").filter(|_| is_guess && self.program.prepare().is_ok()) {
            Some((fault, command)) => Error::new(format_args!(
                "{fault}\nit was given a seed as an argument; a generator that takes none needs `args = \"\"` in \
                 tasks.toml\nto reproduce:{command}"
            )),
            None => error,
        }
    }

    fn clean(&self, input: Vec<u8>, name: &str) -> Result<Vec<u8>, String> {
        text::into_clean(input, self.format).map_err(|cause| format!("wrote {name} that is not clean: {cause}"))
    }

    fn all_inputs(&self) -> Result<&BTreeMap<String, Vec<u8>>> {
        let generate = || {
            let call = Invocation::with(vec![Argument::OutputFolder]);
            let execution = self.program.execute(&call)?;
            let finished = &execution.finished;
            let fault = |what: String| self.program.fault(&call, finished, what);
            if finished.ending.verdict().is_some() {
                return Err(fault(finished.ending.to_string()));
            }
            let mut inputs = BTreeMap::new();
            for entry in std::fs::read_dir(execution.output_folder()).context(|| &self.program.title)?.flatten() {
                let file_name = entry.file_name().display().to_string();
                if let Some(name) = file_name.strip_suffix(".in") {
                    let input = execution.read(&entry.path(), self.program.description.limits.output);
                    let input = input
                        .map_err(|cause| fault(format!("wrote {file_name}, which cannot be read: {cause}")))?
                        .to_vec();
                    inputs.insert(name.to_owned(), self.clean(input, &file_name).map_err(fault)?);
                }
            }
            Ok(inputs)
        };
        self.all_inputs.get_or_init(generate).as_ref().map_err(Error::clone)
    }
}

impl GeneratorPart for NamedInput {
    /// The number that the program gets is frozen. It goes by the input's name and not by the
    /// subtask, so that subtasks can share an input.
    fn generate(&self, seed: &Seed) -> Result<Generated> {
        let Self { generator, input, subtask, version } = self;
        let own = seed.numbered(&format!("generator {}", input.name), input.copy.into());
        let word = own.stream(&generator.task_id, *version, 0, 0).word();
        generator.make(input, *subtask, word >> (u64::BITS - generator.protocol.seed_bits))
    }

    fn is_seeded(&self) -> bool {
        self.input.is_seeded
    }

    fn generate_original(&self) -> Option<Result<Generated>> {
        let Self { generator, input, subtask, .. } = self;
        Some(generator.make(input, *subtask, generator.original_seed?(generator.protocol, input)))
    }
}
