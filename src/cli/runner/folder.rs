//! The folder of one run, so that no run sees the files of another.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

/// Of the files that a program writes, so many are read, each of at most so many bytes.
const MOST_FILES: usize = 8;
const LARGEST_FILE: u64 = 16 << 10;

pub struct RunFolder {
    /// Holds the three standard streams.
    pub root: TempDir,
    /// Where the program runs, inside `root`.
    pub place: PathBuf,
    /// The files that we put there.
    ours: Vec<PathBuf>,
}

impl RunFolder {
    /// A folder in `scratch`, with `input` in each of `files`, which are relative paths.
    pub fn new(scratch: &Path, input: &str, files: &[&Path]) -> io::Result<Self> {
        let root = tempfile::tempdir_in(scratch)?;
        fs::write(root.path().join("stdin"), input)?;
        // Deep enough that a path such as `../input.txt` stays inside.
        let parts = files.iter().flat_map(|file| file.components());
        let ups = parts.filter(|&part| part == Component::ParentDir).count();
        let place = root.path().join(PathBuf::from_iter(vec!["work"; ups + 1]));
        fs::create_dir_all(&place)?;
        let ours: Vec<PathBuf> = files.iter().map(|file| place.join(file)).collect();
        for file in &ours {
            fs::create_dir_all(file.parent().unwrap_or(&place))?;
            fs::write(file, input)?;
        }
        Ok(Self { root, place, ours })
    }

    pub fn add_copy(&mut self, file: &Path) -> io::Result<()> {
        let copy = self.place.join(file.file_name().unwrap_or_default());
        fs::copy(file, &copy)?;
        self.ours.push(copy);
        Ok(())
    }

    pub fn has_files(&self) -> bool {
        !self.ours.is_empty()
    }

    pub fn input(&self) -> io::Result<File> {
        File::open(self.root.path().join("stdin"))
    }

    /// The name and the text of each small text file that the program has written.
    pub fn written(&self) -> Vec<(String, String)> {
        let read = |entry: walkdir::DirEntry| {
            let metadata = entry.metadata().ok()?;
            let is_ours = self.ours.iter().any(|file| file == entry.path());
            if is_ours || !metadata.is_file() || metadata.len() > LARGEST_FILE {
                return None;
            }
            let name = entry.path().strip_prefix(&self.place).ok()?.to_string_lossy().into_owned();
            Some((name, fs::read_to_string(entry.path()).ok()?))
        };
        let entries = WalkDir::new(&self.place).sort_by_file_name().into_iter().flatten();
        entries.filter_map(read).take(MOST_FILES).collect()
    }
}

/// Whether a file at `path` would be inside a run's folder.
pub fn stays_inside(path: &Path) -> bool {
    let is_rooted = |part| matches!(part, Component::Prefix(_) | Component::RootDir);
    !path.components().any(is_rooted) && path.file_name().is_some()
}
