//! The kinds of file that a name alone tells: tools' own files, sources and documents.

const CLUTTER: &str = "__MACOSX node_modules __pycache__ .DS_Store .git .hg .svn .idea .vs .vscode .venv .gradle \
    .mypy_cache .pytest_cache .ruff_cache .ipynb_checkpoints .cache .github";
/// Sources, programs, inputs and tools' files, whatever the rest of the name says.
const NEVER_OUTPUTS: &str = "in c cc cpp cxx c++ h hh hpp py pyw pyc pyi ipynb rs go java kt kts scala cs fs vb js mjs \
    cjs ts jsx tsx css php rb pl lua hs ml pas pp dpr lpr lpi d nim zig swift dart jl r m asm s lisp scm rkt clj ex \
    erl sb3 sql sh bash bat cmd ps1 exe dll so dylib o obj a lib pdb ilk class jar whl wasm rlib rmeta hi ppu sln \
    csproj vcxproj filters user cbp depend layout iml gradle cmake mk lock toml cfg ini db swp seed identifier";
/// Not outputs, unless the name says so, as `01.docx` and `output.pdf` do.
const DOCUMENTS: &str = "pdf doc docx odt rtf pages xls xlsx ods ppt pptx md rst tex typ html htm xml json yaml yml \
    png jpg jpeg gif svg bmp heic webp";
const NOTES: &str = "readme license licence notes makefile dockerfile cmakelists requirements poznamky popis";
const BUILD_FOLDERS: &str = "target obj venv site-packages cmakefiles cmake-build-debug cmake-build-release";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Editors', archivers' and package managers' own files and folders, which are not even looked into.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with("._") || is_in(CLUTTER, name)
}

pub(crate) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".."
}

// The rest take lower case.

/// `sample` or `sample-2`, as the handout names them.
pub(super) fn is_sample(stem: &str) -> bool {
    stem == "sample" || stem.strip_prefix("sample-").is_some_and(|number| number.parse::<u32>().is_ok())
}

pub(super) fn is_never_output(extension: &str) -> bool {
    is_in(NEVER_OUTPUTS, extension)
}

pub(super) fn is_document(extension: &str) -> bool {
    is_in(DOCUMENTS, extension)
}

pub(super) fn is_note(stem: &str) -> bool {
    is_in(NOTES, stem)
}

/// Full of oddly named files, though a program that runs there may leave its output there too.
pub(super) fn is_build_folder(folder: &str) -> bool {
    is_in(BUILD_FOLDERS, folder)
}
