//! Mirrors 64 × 64 tiles of bits in their main diagonal, several side by side.

use fearless_simd::{prelude::*, u64x8};

/// How many tiles are mirrored at once.
pub const TILES: usize = 8;

/// `tiles[row][tile]` is one row of one tile.
pub type Tiles = [[u64; TILES]; 64];

/// Swaps the top-right and bottom-left quarters of each tile, then of each quarter, and so on.
///
/// ```text
/// a b | c d      a b | i j      a e i m
/// e f | g h      e f | m n      b f j n
/// ----+----  ->  ----+----  ->  c g k o
/// i j | k l      c d | k l      d h l p
/// m n | o p      g h | o p
/// ```
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, tiles: &mut Tiles) {
    swap_quarters::<S, 32>(simd, tiles);
    swap_quarters::<S, 16>(simd, tiles);
    swap_quarters::<S, 8>(simd, tiles);
    swap_quarters::<S, 4>(simd, tiles);
    swap_quarters::<S, 2>(simd, tiles);
    swap_quarters::<S, 1>(simd, tiles);
}

#[inline(always)]
fn swap_quarters<S: Simd, const HALF: usize>(simd: S, tiles: &mut Tiles) {
    // HALF ones, HALF zeros, and so on: 0x5555…, 0x3333…, 0x0f0f….
    let left = u64::MAX / ((1 << HALF) + 1);
    for block in tiles.chunks_exact_mut(2 * HALF) {
        let (tops, bottoms) = block.split_at_mut(HALF);
        for (top, bottom) in tops.iter_mut().zip(bottoms) {
            let (upper, lower) = (u64x8::load_array(simd, *top), u64x8::load_array(simd, *bottom));
            let change = ((upper >> HALF as u32) ^ lower) & left;
            (upper ^ (change << HALF as u32)).store_array(top);
            (lower ^ change).store_array(bottom);
        }
    }
}
