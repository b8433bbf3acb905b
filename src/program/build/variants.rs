//! Building a program many times, each time with another text of its main source.
//!
//! Variants are built quickly and in temporary folders, and nothing of them reaches the cache.

use std::ffi::OsString;
use std::path::Path;

use super::builder::Builder;
use crate::base::Result;
use crate::program::description::{Build, Program, SourceLanguage};
use crate::program::executable::{Executable, Words};
use crate::system::process::interrupt::put;
use crate::system::process::{self, TempFolder};
use crate::system::sandbox::Access;

const PYTHON_SYNTAX_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PRELUDE: &str = "prelude.h";

pub(crate) struct Variants {
    builder: Builder,
    program: Program,
    /// Whether a fast program matters more than a fast build.
    is_optimised: bool,
    /// The folder of a precompiled header.
    prelude: Option<TempFolder>,
}

/// One built variant. Its files are removed when it is dropped.
pub(crate) struct Variant {
    pub(crate) executable: Executable,
    _home: TempFolder,
}

impl Variants {
    /// Reads the files of the `program`, whose code is this `build`, and runs nothing.
    pub(crate) fn of(
        folder: &Path,
        program: &Program,
        build: &Build,
        access: &Access,
        is_optimised: bool,
    ) -> Result<Self> {
        Ok(Self {
            builder: Builder::new(folder, build, access)?,
            program: program.clone(),
            is_optimised,
            prelude: None,
        })
    }

    pub(crate) fn language(&self) -> SourceLanguage {
        self.builder.sources.language
    }

    /// The main source as it is.
    pub(crate) fn text(&self) -> &[u8] {
        self.builder.main_text()
    }

    /// Builds the program as it is, and prepares what makes the others cheaper.
    pub(crate) fn build_unchanged(&mut self) -> Result<Variant> {
        self.prelude = (self.language() == SourceLanguage::Cpp).then(|| self.precompile().ok()).flatten();
        if let Some((sandbox, prelude)) = self.builder.sandbox.as_mut().zip(self.prelude.as_ref()) {
            sandbox.tools.insert(prelude.path().to_owned());
        }
        self.build(self.text())
    }

    /// Fails if the text does not compile.
    pub(crate) fn build(&self, text: &[u8]) -> Result<Variant> {
        let (builder, temporary) = (&self.builder, TempFolder::new()?);
        let home = temporary.path();
        builder.compile(home, Some(text), |words| self.quickened(words))?;
        let mut words = builder.start(home, false)?;
        if self.language() == SourceLanguage::Python {
            // What is on the `PATH` may be a wrapper that takes longer to start than a run does.
            words[0] = process::interpreter_behind(Path::new(&words[0])).map_or(words[0].clone(), Into::into);
            let main = builder.copied(home, &builder.sources.main).into();
            let check = vec![words[0].clone(), "-S".into(), "-c".into(), PYTHON_SYNTAX_CHECK.into(), main];
            builder.run_compiler(home, check)?;
        }
        let sandbox = builder.sandbox_for(Some(home), &words);
        let executable = Executable::new(words, builder.mirror_of_copy(home), sandbox).configured(&self.program);
        Ok(Variant { executable, _home: temporary })
    }

    /// The compiler's usual command, with less optimisation, no warnings, and the precompiled header.
    fn quickened(&self, mut words: Words) -> Words {
        let options: &[&str] = match self.language() {
            SourceLanguage::Cpp if !self.is_optimised => &["-O0", "-w"],
            SourceLanguage::C | SourceLanguage::Cpp => &["-O1", "-w"],
            SourceLanguage::Rust if !self.is_optimised => &["-Copt-level=0", "-Cdebug-assertions=off", "-Awarnings"],
            SourceLanguage::Rust => &["-Copt-level=1", "-Awarnings"],
            SourceLanguage::Java => &["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"],
            _ => &[],
        };
        words.retain(|word| word != "-O");
        words.extend(options.iter().map(OsString::from));
        words.extend(self.prelude.iter().flat_map(|home| ["-include".into(), home.path().join(PRELUDE).into()]));
        words
    }

    /// Compiles the standard headers that the source starts with. They are most of a small program's build.
    fn precompile(&self) -> Result<TempFolder> {
        let text = String::from_utf8_lossy(self.text());
        let mut is_in_comment = false;
        let code = text.trim_start_matches('\u{FEFF}').lines().map(str::trim).filter(|line| {
            let is_comment = is_in_comment || line.starts_with("/*");
            is_in_comment = is_comment && !line.contains("*/");
            !(is_comment || line.is_empty() || line.starts_with("//") || line.starts_with("#pragma"))
        });
        let includes =
            code.take_while(|line| line.strip_prefix("#include").is_some_and(|name| name.trim().starts_with('<')));
        let home = TempFolder::new()?;
        let header = home.path().join(PRELUDE);
        put(&header, includes.flat_map(|line| [line, "\n"]).collect::<String>())?;
        let is_option = |word: &OsString| {
            ["-std", "-O", "-D", "-f", "-m", "-pthread"].iter().any(|it| word.to_string_lossy().starts_with(it))
        };
        let own = ["-xc++-header".into(), header.clone().into(), "-o".into(), header.with_extension("h.gch").into()];
        let for_header = |words: Words| {
            let compiler = [words[0].clone()].into_iter();
            compiler.chain(self.quickened(words).into_iter().filter(is_option)).chain(own.clone()).collect()
        };
        self.builder.compile(home.path(), None, for_header).map(|()| home)
    }
}
