//! What goes back to the students and the course site. Each takes its marks from
//! `Row::handed_mark`, so none can hand back a mark that waits for the teacher.

pub mod feedback;
pub mod gradebook;
pub mod upload;

pub struct Output {
    pub file: Vec<u8>,
    /// What the teacher must know about it.
    pub notes: Vec<String>,
}
