//! Landlock's rules: which files a confined process may open. Any other gives `EACCES`.

use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

/// Where systems and their package managers keep programs, libraries and settings. Runtimes learn
/// of the machine and of themselves from `/proc` and `/sys`.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /proc /sys /snap /nix/store \
                      /gnu/store /home/linuxbrew/.linuxbrew /dev/zero /dev/random /dev/urandom";

/// Before this version, which came with Linux 6.2, Landlock lets a process empty any file.
const OLDEST: ABI = ABI::V3;

/// The version that keeps signals inside, from Linux 6.12.
const NEWEST: ABI = ABI::V6;

pub fn ruleset(readable: &[PathBuf], writable: &Path) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(NEWEST);
    // No links, pipes or devices: the judge itself reads and empties files in that folder, and
    // must not be led elsewhere or made to wait.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.split_ascii_whitespace(), read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([writable, Path::new("/dev/null")], read | write))
}
