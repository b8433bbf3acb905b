//! Where the system's and the user's compilers, interpreters and libraries are.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// Of `/proc` there is no more, since it shows every process's command line, and ours may have the seed in it.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /snap /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/sys/vm /sys/devices/system /sys/fs/cgroup \
    /etc/ssl/certs /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";
/// How the names of the languages' settings in `/etc` start.
const SETTINGS: &str = "ld.so ld-musl localtime locale.alias crypto-policies java python pypy perl php fpc mono clang";
const IN_HOME: &str = ".local/lib .local/share/uv/python .node_modules";
/// Each holds a path or a list of them.
const VARIABLES: &str = "JAVA_HOME PYENV_ROOT PYTHONHOME PYTHONPATH CLASSPATH NODE_PATH LD_LIBRARY_PATH LIBRARY_PATH \
    CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH NODE_EXTRA_CA_CERTS BASH_ENV";
/// Programs that are often links from `PATH` to an installation elsewhere.
const TOOLS: &str = "python3 python pypy3 node java javac g++ gcc clang++ rustc cargo fpc";
/// The files by which a version manager chooses a toolchain for a folder and all below it.
const VERSION_FILES: [&str; 4] = [".python-version", ".tool-versions", "rust-toolchain", "rust-toolchain.toml"];

/// The files and folders that every program may read, with links resolved.
pub(super) static ALL: LazyLock<BTreeSet<PathBuf>> = LazyLock::new(|| {
    let listed = |name: &str| Vec::from_iter(env::var_os(name).iter().flat_map(env::split_paths));
    let home = dirs::home_dir().unwrap_or_default();
    let chosen = |name: &str, default: &str| env::var_os(name).map_or_else(|| home.join(default), PathBuf::from);
    let is_setting = |entry: &fs::DirEntry| {
        SETTINGS.split(' ').any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    };

    let mut all = Vec::from_iter(SYSTEM.split_whitespace().map(PathBuf::from));
    all.extend(fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting).map(|entry| entry.path()));
    all.extend(IN_HOME.split(' ').map(|name| home.join(name)));
    all.extend(VARIABLES.split_whitespace().flat_map(listed));
    all.extend([&home, &env::temp_dir()].into_iter().flat_map(|folder| version_files(folder)));
    all.push(chosen("RUSTUP_HOME", ".rustup"));
    // Not the whole of Cargo's folder, which has the user's credentials.
    all.extend(["bin", "registry", "git", "config", "config.toml"].map(|it| chosen("CARGO_HOME", ".cargo").join(it)));
    let path = Vec::from_iter(listed("PATH").into_iter().filter(|folder| folder.is_absolute()));
    all.extend(path.iter().map(|folder| installation(folder).unwrap_or_else(|| folder.clone())));
    let tools = TOOLS.split(' ').filter_map(|name| path.iter().map(|it| it.join(name)).find(|tool| tool.is_file()));
    all.extend(tools.flat_map(|tool| of_program(&tool)));
    let found = all.into_iter().filter(|path| path.is_absolute()).filter_map(|path| path.canonicalize().ok());
    found.filter(|path| path.parent().is_some()).collect()
});

/// The program's file and its installation. In a virtual environment, the Python that it was made from too.
pub(super) fn of_program(program: &Path) -> Vec<PathBuf> {
    let Ok(real) = program.canonicalize() else { return Vec::new() };
    let mut found = Vec::from_iter([program, &real].into_iter().filter_map(|path| installation(path.parent()?)));
    let settings = found.first().and_then(|first| fs::read_to_string(first.join("pyvenv.cfg")).ok());
    let base = settings.iter().flat_map(|text| text.lines()).find_map(|line| line.strip_prefix("home = "));
    found.extend(base.and_then(|base| installation(Path::new(base))));
    found.into_iter().filter_map(|path| path.canonicalize().ok()).chain([real]).collect()
}

/// The installation that a folder of programs belongs to: `/opt/jdk` for `/opt/jdk/bin`, but nothing for `~/bin`.
fn installation(programs: &Path) -> Option<PathBuf> {
    let above = programs.parent()?;
    let has_libraries = || ["lib", "lib64", "libexec"].iter().any(|name| above.join(name).is_dir());
    let is_personal = dirs::home_dir().is_some_and(|home| home.join(".local").starts_with(above));
    let belongs = programs.ends_with("shims") || programs.ends_with("bin") && has_libraries();
    (belongs && !is_personal && above.parent().is_some()).then(|| above.to_owned())
}

/// The files that choose a toolchain's version for this folder, the nearest first.
pub(super) fn version_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_plain_file = |path: &PathBuf| path.symlink_metadata().is_ok_and(|file| file.is_file());
    folder.ancestors().flat_map(|above| VERSION_FILES.map(|name| above.join(name))).filter(is_plain_file)
}
