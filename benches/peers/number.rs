//! The least that a program can do for the open 10 × 10.

fn main() {
    println!("18");
}
