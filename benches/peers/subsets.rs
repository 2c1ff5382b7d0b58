//! The plain way to count: for each colour, a table over all subsets of its rising diagonals.
//!
//! Takes a square board without walls, up to about 28 a side, and prints the count of all sizes.

fn main() {
    let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let mut words = text.split_whitespace();
    let side: usize = words.next().unwrap().parse().unwrap();
    let mut falling = [vec![0usize; side], vec![0; side]];
    for (index, _) in words.enumerate().filter(|&(_, word)| word == "1") {
        let (row, column) = (index / side, index % side);
        falling[(row + column) % 2][(column + side - 1 - row) / 2] |= 1 << ((row + column) / 2);
    }
    let [light, dark] = falling.map(|diagonals| counts_by_size(&diagonals));
    println!("{}", light.iter().sum::<u128>() * dark.iter().sum::<u128>());
}

/// Each falling diagonal comes as the set of rising ones that it crosses on open squares.
fn counts_by_size(falling: &[usize]) -> Vec<u128> {
    let rising = falling.iter().map(|set| usize::BITS - set.leading_zeros()).max().unwrap();
    let mut ways = vec![0u64; 1 << rising];
    ways[0] = 1;
    for crossings in falling {
        for taken in (0..ways.len()).rev() {
            let mut newest = taken & crossings;
            while newest != 0 {
                ways[taken] += ways[taken ^ 1 << newest.trailing_zeros()];
                newest &= newest - 1;
            }
        }
    }
    let mut counts = vec![0; rising as usize + 1];
    for (taken, &ways) in ways.iter().enumerate() {
        counts[taken.count_ones() as usize] += u128::from(ways);
    }
    counts
}
