//! What the sweep must remember, diagonal by diagonal.
//!
//! The sweep takes one direction's diagonals in some order. Crossing diagonals that the rest of
//! the sweep will meet at the same turns form a *class*: it matters how many of them are taken,
//! not which.
//!
//! To find the classes, list the turns at which each crossing diagonal is met, last turn first, and
//! put the lists in a trie. Diagonals with the same turns still to come are then at the same node.
//! Each turn moves some classes up to their parents, and the root holds the *finished* diagonals.

use crate::diagonals::Side;

/// One turn of the sweep: the classes after it, and how they come from those before.
/// Classes keep their order from turn to turn.
pub struct Turn {
    /// For each class before, its class after, or `None` if it is finished.
    pub becomes: Vec<Option<usize>>,
    /// Where this turn's diagonal can put a bishop, in order of [`Choice::after`].
    pub choices: Vec<Choice>,
    /// The number of diagonals in each class after.
    pub sizes: Vec<usize>,
    pub finished: usize,
}

/// Some crossing diagonals that are alike: those of a class, and any that are new to the sweep.
pub struct Choice {
    pub before: Option<usize>,
    pub after: Option<usize>,
    pub size: usize,
}

/// The turns of one sweep.
pub struct Turns {
    /// The root, then the nodes of each turn, the last turn first.
    tree: Vec<TreeNode>,
    /// Where in `tree` the nodes of each turn to come start.
    starts: Vec<usize>,
    /// The present classes, as a node and a size, in order of `TreeNode::rank`.
    classes: Vec<(usize, usize)>,
    finished: usize,
}

#[derive(Clone, Copy, Default)]
struct TreeNode {
    parent: u32,
    /// The crossing diagonals whose path ends here: the sweep meets them first at this node.
    newcomers: u32,
    /// Its index in preorder, with children in order of their turns. In that order, a class is next
    /// to its parent by the time that the two merge.
    rank: u32,
}

const ROOT: usize = 0;

impl Turns {
    /// `node_of` is scratch space with a zero for each crossing diagonal, and is left that way.
    pub fn new(side: &Side, order: &[usize], node_of: &mut [u32]) -> Self {
        let mut tree = vec![TreeNode::default()];
        let mut newest_child = vec![ROOT];
        let mut starts = Vec::new();
        for &diagonal in order.iter().rev() {
            let start = tree.len();
            starts.push(start);
            for crossing in side.crossings(diagonal) {
                let parent = node_of[crossing];
                if newest_child[parent as usize] < start {
                    newest_child[parent as usize] = tree.len();
                    newest_child.push(ROOT);
                    tree.push(TreeNode { parent, ..TreeNode::default() });
                }
                node_of[crossing] = newest_child[parent as usize] as u32;
            }
        }
        for crossing in order.iter().flat_map(|&diagonal| side.crossings(diagonal)) {
            // A diagonal seen again adds to the root, whose count is never used.
            tree[std::mem::take(&mut node_of[crossing]) as usize].newcomers += 1;
        }
        rank(&mut tree);
        Self { tree, starts, classes: Vec::new(), finished: 0 }
    }

    /// Adds diagonals to the class at `node`, which is the last one or a new one, and returns it.
    fn join(&mut self, node: usize, size: usize) -> Option<usize> {
        if node == ROOT {
            self.finished += size;
            return None;
        }
        match self.classes.last_mut() {
            Some(last) if last.0 == node => last.1 += size,
            _ => self.classes.push((node, size)),
        }
        Some(self.classes.len() - 1)
    }
}

fn rank(tree: &mut [TreeNode]) {
    let mut below = vec![0; tree.len()];
    for node in (1..tree.len()).rev() {
        below[tree[node].parent as usize] += below[node] + 1;
    }
    // Children were made last turn first, so each takes the last ranks that its parent has left.
    for node in 1..tree.len() {
        let parent = tree[node].parent as usize;
        below[parent] -= below[node] + 1;
        tree[node].rank = tree[parent].rank + below[parent] + 1;
    }
}

impl Iterator for Turns {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let start = self.starts.pop()?;
        let mut nodes: Vec<usize> = self.classes.iter().map(|class| class.0).collect();
        nodes.retain(|&node| node < start);
        nodes.extend(start..self.tree.len());
        nodes.sort_by_key(|&node| self.tree[node].rank);

        let (mut becomes, mut choices) = (Vec::new(), Vec::new());
        let mut before = std::mem::take(&mut self.classes).into_iter().enumerate().peekable();
        for node in nodes {
            let class = before.next_if(|(_, class)| class.0 == node);
            let mut size = class.map_or(0, |(_, class)| class.1);
            let after = if node < start {
                self.join(node, size)
            } else {
                size += self.tree[node].newcomers as usize;
                let after = self.join(self.tree[node].parent as usize, size);
                choices.push(Choice { before: class.map(|(index, _)| index), after, size });
                after
            };
            becomes.extend(class.map(|_| after));
        }
        self.tree.truncate(start);
        let sizes = self.classes.iter().map(|class| class.1).collect();
        Some(Turn { becomes, choices, sizes, finished: self.finished })
    }
}
