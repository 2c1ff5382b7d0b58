//! What a compiler or an interpreter needs of the user's files and environment.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The variables that a tool may need. A name that ends in `_` stands for all that start with it.
const VARIABLES: &str = "PATH HOME USER LOGNAME LANG TZ VIRTUAL_ENV CONDA_PREFIX JAVA_HOME \
                         CONDA_BUILD_SYSROOT GCC_EXEC_PREFIX PYTHONHOME PYTHONPLATLIBDIR \
                         PYTHONUSERBASE NODE_VERSION NIX_";

/// Those that list folders for it to read.
const SEARCH_PATHS: &str = "LD_LIBRARY_PATH LIBRARY_PATH COMPILER_PATH CPATH C_INCLUDE_PATH \
                            CPLUS_INCLUDE_PATH PYTHONPATH NODE_ICU_DATA";

/// What an installation keeps beside its `bin`. The folder above `bin` is never given whole: it may
/// be `~/.local`, or a project with a virtual environment at its top.
const PARTS: &str = "bin lib lib64 libexec include conf jre pyvenv.cfg ssl/openssl.cnf";

/// Linux follows no more links than this in one path.
const MOST_LINKS: usize = 40;

#[derive(Clone, Default)]
pub struct Toolchain {
    paths: Vec<PathBuf>,
    variables: BTreeMap<OsString, OsString>,
}

impl Toolchain {
    pub fn new() -> Self {
        let mut toolchain = Self::default();
        for (name, value) in env::vars_os() {
            if is_among(&name, VARIABLES) || is_among(&name, SEARCH_PATHS) {
                toolchain.variables.insert(name, value);
            }
        }
        toolchain
    }

    /// The installations of these programs, which are paths or names on the `PATH`.
    pub fn of(programs: &[impl AsRef<OsStr>]) -> Self {
        let mut toolchain = Self::new();
        toolchain.add_programs(programs);
        toolchain
    }

    pub fn add_programs(&mut self, programs: &[impl AsRef<OsStr>]) {
        for program in programs {
            // A wrapper such as ccache's passes the work on to the next of its name.
            for folder in self.folders_in("PATH") {
                self.add_program(folder.join(program.as_ref()));
            }
            self.add_program(program.as_ref().into());
        }
    }

    /// A program on the `PATH` may be a version manager's script, which could not work confined.
    /// `real_program` asks it for the one that it starts, and that one is then found first.
    pub fn locate(&mut self, real_program: impl FnOnce() -> Option<PathBuf>) {
        if !super::is_available() {
            return;
        }
        let Some(program) = real_program().filter(|path| path.is_file()) else { return };
        let mut folders = self.folders_in("PATH");
        folders.splice(..0, program.parent().map(Path::to_owned));
        if let Ok(path) = env::join_paths(folders) {
            self.variables.insert("PATH".into(), path);
        }
        self.add_program(program);
    }

    /// Adds the installation of a program, and of each file that it is a link to.
    fn add_program(&mut self, mut program: PathBuf) {
        if !program.is_absolute() || !program.is_file() {
            return;
        }
        self.add_path(&program);
        for _ in 0..MOST_LINKS {
            let Some(Ok(folder)) = program.parent().map(Path::canonicalize) else { return };
            if folder.ends_with("bin")
                && let Some(prefix) = folder.parent()
            {
                self.add_prefix(prefix);
            }
            let Ok(target) = fs::read_link(&program) else { return };
            program = folder.join(target);
        }
    }

    /// Adds the installation whose `bin` is in `prefix`.
    pub fn add_prefix(&mut self, prefix: &Path) {
        for part in PARTS.split(' ') {
            self.add_path(&prefix.join(part));
        }
        // Conda's GCC keeps its C library here.
        self.add_path(&prefix.join(format!("{}-conda-linux-gnu", env::consts::ARCH)));
    }

    pub fn add_path(&mut self, path: &Path) {
        if let Some(path) = fit_to_read(path)
            && !self.paths.contains(&path)
        {
            self.paths.push(path);
        }
    }

    /// Takes `NAME=VALUE` from an interpreter's environment, if what started it has set that.
    pub fn add_launchers_variable(&mut self, setting: &str) {
        let Some((name, value)) = setting.split_once('=') else { return };
        if env::var_os(name).is_none_or(|ours| ours.to_string_lossy() != value) {
            self.variables.insert(name.into(), value.into());
        }
    }

    pub fn variables(&self) -> &BTreeMap<OsString, OsString> {
        &self.variables
    }

    /// The files and folders that its processes may read.
    pub fn readable(&self) -> Vec<PathBuf> {
        let mut paths = self.paths.clone();
        for variable in SEARCH_PATHS.split_ascii_whitespace() {
            paths.extend(self.folders_in(variable).iter().filter_map(|folder| fit_to_read(folder)));
        }
        paths
    }

    fn folders_in(&self, variable: &str) -> Vec<PathBuf> {
        match self.variables.get(OsStr::new(variable)) {
            Some(list) => env::split_paths(list).collect(),
            None => Vec::new(),
        }
    }
}

fn is_among(name: &OsStr, list: &str) -> bool {
    let name = name.to_string_lossy();
    list.split_ascii_whitespace()
        .any(|listed| name == listed || (listed.ends_with('_') && name.starts_with(listed)))
}

/// A path with its links resolved, unless it is relative or missing, or holds the user's home or
/// every scratch folder.
fn fit_to_read(path: &Path) -> Option<PathBuf> {
    if !path.is_absolute() {
        return None;
    }
    let path = path.canonicalize().ok()?;
    for private in env::home_dir().into_iter().chain([env::temp_dir()]) {
        if private.canonicalize().is_ok_and(|private| private.starts_with(&path)) {
            return None;
        }
    }
    Some(path)
}
