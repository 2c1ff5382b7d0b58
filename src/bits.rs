//! Runs of bits in `u64` words, lowest bit first.

/// A word with its lowest `count` bits set; all 64 if `count` is larger.
#[inline(always)]
pub fn low(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { !0 }
}

/// The bit at `index`. Bits past the end are clear.
#[inline(always)]
pub fn get(words: &[u64], index: usize) -> bool {
    words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
}

/// The 64 bits from `index` on. Bits past the end are clear.
#[inline(always)]
pub fn word_at(words: &[u64], index: usize) -> u64 {
    let word = |at: usize| u128::from(words.get(at).copied().unwrap_or(0));
    ((word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64)) as u64
}

#[inline(always)]
pub fn set(words: &mut [u64], index: usize) {
    words[index / 64] |= 1 << (index % 64);
}

#[inline(always)]
pub fn clear(words: &mut [u64], index: usize) {
    words[index / 64] &= !(1 << (index % 64));
}

/// Writes 64 bits from `index` on. Earlier bits are kept, but later ones may be overwritten.
#[inline(always)]
pub fn append(words: &mut [u64], index: usize, word: u64) {
    let (at, shift) = (index / 64, index % 64);
    let wide = u128::from(word) << shift;
    words[at] = words[at] & low(shift) | wide as u64;
    if let Some(next) = words.get_mut(at + 1) {
        *next = (wide >> 64) as u64;
    }
}

/// Keeps the first `count` bits and clears the rest of the last word.
pub fn truncate(words: &mut Vec<u64>, count: usize) {
    words.resize(count.div_ceil(64), 0);
    if let Some(last) = words.get_mut(count / 64) {
        *last &= low(count % 64);
    }
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The positions of a word's set bits, highest first.
#[inline(always)]
pub fn ones_down(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = word.checked_ilog2()?;
        word ^= 1 << position;
        Some(position as usize)
    })
}

#[inline(always)]
pub fn count(words: &[u64]) -> usize {
    let mut total = 0;
    for word in words {
        total += word.count_ones() as usize;
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_are_written_and_found_across_the_edge_of_a_word() {
        let mut words = vec![!0, 0];
        append(&mut words, 62, 0b1_1101);
        set(&mut words, 70);
        clear(&mut words, 65);
        assert_eq!(words, [!0 >> 1, 0b100_0101]);
        assert!(ones(words[1]).eq([0, 2, 6]) && ones_down(words[1]).eq([6, 2, 0]));
        assert_eq!([62, 66, 128].map(|index| word_at(&words, index)), [0b1_0001_0101, 0b1_0001, 0]);
        truncate(&mut words, 67);
        assert_eq!((count(&words), get(&words, 66), get(&words, 200)), (65, true, false));
    }
}
