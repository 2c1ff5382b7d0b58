//! The variables of a program, and where each can be named.

use std::ops::Range;

use super::kinds::{Kind, Role};
use super::nodes::Function;
use super::tree::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoping {
    /// A variable can be named from its declaration to the end of its block.
    FromDeclaration,
    /// The same inside functions. Those outside can be named before their declarations.
    GlobalsAnywhere,
    /// Assigning to a name makes it a variable of the whole function.
    ByAssignment,
}

#[derive(Clone)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// The name that declares it or, in Python, that is first assigned to.
    pub node: Node<'a>,
    /// The bytes in which it can be named.
    pub scope: Range<usize>,
    /// The function that it belongs to. `None` for a global or a field.
    pub function: Option<Function<'a>>,
    /// What it is declared in: a block, a loop, a function, a class or the program.
    pub owner: Node<'a>,
}

impl Variable<'_> {
    pub fn is_a_parameter(&self) -> bool {
        let mut holders = self.node.ancestors().take_while(|holder| *holder != self.owner);
        self.owner.is(Kind::Function) && holders.any(|holder| holder.role() == Role::Parameter)
    }
}

pub(super) fn find(root: Node) -> Vec<Variable> {
    let scoping = root.tree.grammar.scoping();
    let mut variables: Vec<Variable> = Vec::new();
    for node in root.descendants() {
        for name in names_bound_by(node, scoping) {
            let variable = match scoping {
                Scoping::ByAssignment => assigned(name, root),
                _ => Some(declared(name, scoping, root)),
            };
            let Some(variable) = variable else { continue };
            let is_known =
                |known: &Variable| known.name == variable.name && known.scope == variable.scope;
            if !variables.iter().any(is_known) {
                variables.push(variable);
            }
        }
    }
    variables
}

fn names_bound_by(node: Node, scoping: Scoping) -> Vec<Node> {
    let Some(parent) = node.parent() else { return Vec::new() };
    let binds = match node.role() {
        Role::Parameter => parent.is(Kind::Function) || parent.is(Kind::Catch),
        Role::Name => matches!(parent.kind(), Kind::Declaration | Kind::Loop | Kind::Compound),
        Role::Target => scoping == Scoping::ByAssignment,
        _ => node.is(Kind::Declarator) && parent.is(Kind::Declaration),
    };
    let mut names = if binds { node.targets() } else { Vec::new() };
    names.retain(|name| name.is(Kind::Name));
    names
}

fn declared<'a>(node: Node<'a>, scoping: Scoping, root: Node<'a>) -> Variable<'a> {
    use Kind::*;
    let holds_variables = |holder: &Node| {
        matches!(holder.kind(), Block | Case | Class | Function | Loop | If | Compound | Catch)
    };
    let owner = node.ancestors().find(holds_variables).unwrap_or(root);
    let is_hoisted = owner.is(Class) || (owner == root && scoping == Scoping::GlobalsAnywhere);
    let start = if is_hoisted { owner.bytes().start } else { node.bytes().start };
    let function = if owner.is(Class) { None } else { node.function() };
    Variable { name: node.text(), node, scope: start..owner.bytes().end, function, owner }
}

/// `None` for a field of a class, and for a variable of a function further out.
fn assigned<'a>(node: Node<'a>, root: Node<'a>) -> Option<Variable<'a>> {
    let holds_variables =
        |holder: &Node| matches!(holder.kind(), Kind::Function | Kind::Class | Kind::Comprehension);
    let mut owner = node.ancestors().find(holds_variables).unwrap_or(root);
    let mut function = node.function();
    if owner.is(Kind::Class) {
        return None;
    }
    let names_it = |outer: &Node| outer.function() == function && outer.mentions(node.text());
    if owner.is(Kind::Function)
        && let Some(outer) = owner.all(Kind::Outer).find(names_it)
    {
        // A function may be the first to give a global a value.
        outer.token("global")?;
        (owner, function) = (root, None);
    }
    Some(Variable { name: node.text(), node, scope: owner.bytes(), function, owner })
}
