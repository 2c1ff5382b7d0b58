//! The system calls that reach past Landlock. A seccomp filter makes each fail with `EPERM`.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::sync::LazyLock;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Role;

const NEVER_ALLOWED: &[c_long] = &[
    // The network and the services of this machine. A ring makes calls that no filter sees.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the process group that the judge measures and stops.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Taking disk space that no file's length shows.
    libc::SYS_fallocate,
    // The user's keys, and shared objects that outlive a process.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
];

/// These change a file's permissions, owner, times or attributes, which Landlock does not guard.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
];

// Newer calls, which `libc` does not name. They have one number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

#[cfg(target_arch = "x86_64")]
const OLDER_METADATA: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA: &[c_long] = &[];

/// On x86-64, a kernel may take each call under a second number, with this bit set.
const X32: c_long = 0x4000_0000;

pub fn filter(role: Role) -> &'static BpfProgram {
    static COMPILER: LazyLock<BpfProgram> = LazyLock::new(|| compile(&[NEVER_ALLOWED]));
    static PROGRAM: LazyLock<BpfProgram> =
        LazyLock::new(|| compile(&[NEVER_ALLOWED, METADATA, OLDER_METADATA]));
    match role {
        Role::Compiler => &COMPILER,
        Role::Program => &PROGRAM,
    }
}

fn compile(refused: &[&[c_long]]) -> BpfProgram {
    try_compile(&refused.concat()).expect("the rules are fixed, and the tests compile them")
}

fn try_compile(refused: &[c_long]) -> Result<BpfProgram, BackendError> {
    // A call with no rules is refused whatever its arguments.
    let mut rules = BTreeMap::new();
    for &call in refused {
        rules.insert(call, Vec::new());
    }
    // Runtimes talk to their children through pairs of sockets. But one for datagrams, which a
    // raw one is too, can also send to any service.
    let datagrams = vec![sockets_of_type(libc::SOCK_DGRAM)?, sockets_of_type(libc::SOCK_RAW)?];
    rules.insert(libc::SYS_socketpair, datagrams);
    if cfg!(target_arch = "x86_64") {
        for (call, conditions) in rules.clone() {
            rules.insert(call | X32, conditions);
        }
    }
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, ARCH.try_into()?)?.try_into()
}

fn sockets_of_type(kind: libc::c_int) -> Result<SeccompRule, BackendError> {
    /// The other bits of that argument are flags.
    const TYPE_BITS: u64 = 0xf;
    let is_equal = SeccompCmpOp::MaskedEq(TYPE_BITS);
    SeccompRule::new(vec![SeccompCondition::new(
        1,
        SeccompCmpArgLen::Dword,
        is_equal,
        kind as u64,
    )?])
}
