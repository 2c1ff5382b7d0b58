//! The nodes that readers of a program care about most, with their parts by name.

use std::ops::Range;

use super::is_among;
use super::kinds::{Kind, Role};
use super::tree::Node;

#[derive(Clone, Copy, PartialEq)]
pub struct Function<'a> {
    pub node: Node<'a>,
    /// Its own, or that of the variable that it is assigned to.
    pub name: Option<&'a str>,
    /// `None` for a lambda that is only an expression, and for an abstract method.
    pub body: Option<Node<'a>>,
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub node: Node<'a>,
    /// The last part of what is called: `max` in `Math.max(a, b)`.
    pub name: Option<Node<'a>>,
    /// What stands before the dot.
    pub receiver: Option<Node<'a>>,
}

#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub node: Node<'a>,
    pub target: Node<'a>,
    /// `=`, `+=` and so on.
    pub operator: Node<'a>,
    pub value: Node<'a>,
}

#[derive(Clone, Copy)]
pub struct If<'a> {
    pub node: Node<'a>,
    pub condition: Node<'a>,
    pub body: Node<'a>,
    /// The first further branch.
    pub otherwise: Option<Node<'a>>,
}

#[derive(Clone, Copy)]
pub struct Loop<'a> {
    pub node: Node<'a>,
    pub condition: Option<Node<'a>>,
    pub body: Node<'a>,
    /// Whether it is a `while` or a `do`, and no kind of `for`.
    pub is_while: bool,
}

/// One operator of a binary expression, with its two sides.
#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

/// A variable with the indexes and the members after it, such as `self.used[r + c]`.
pub struct Path<'a> {
    pub node: Node<'a>,
    /// The name under which its variable is shown: `used`, or `self.used`.
    pub variable: &'a str,
    /// The first name.
    pub root: Node<'a>,
    /// What stands between each pair of brackets.
    pub indexes: Vec<Range<usize>>,
}

impl<'a> Node<'a> {
    pub fn as_function(self) -> Option<Function<'a>> {
        if !self.is(Kind::Function) {
            return None;
        }
        let holder = self
            .parent()
            .filter(|parent| parent.is(Kind::Declarator) || parent.is(Kind::Assignment));
        let variable =
            holder.and_then(|holder| holder.child(Role::Name).or(holder.child(Role::Target)));
        let name = variable.or(self.child(Role::Name)).and_then(Node::last_name);
        let body = self.child(Role::Body).filter(|body| body.is(Kind::Block));
        Some(Function { node: self, name: name.map(Node::text), body })
    }

    /// The innermost function that holds it, other than itself.
    pub fn function(self) -> Option<Function<'a>> {
        self.ancestors().skip(1).find_map(Node::as_function)
    }

    pub fn as_call(self) -> Option<Call<'a>> {
        if !self.is(Kind::Call) {
            return None;
        }
        // Java has the receiver and the method's name in the call itself.
        let callee = self.child(Role::Callee).unwrap_or(self);
        let name = if callee == self { self.child(Role::Member) } else { callee.last_name() };
        let has_a_dot = callee == self || callee.is(Kind::Member);
        let receiver = if has_a_dot { callee.child(Role::Base) } else { None };
        Some(Call { node: self, name, receiver })
    }

    pub fn calls(self) -> impl Iterator<Item = Call<'a>> {
        self.descendants().filter_map(Node::as_call)
    }

    pub fn as_assignment(self) -> Option<Assignment<'a>> {
        if !self.is(Kind::Assignment) {
            return None;
        }
        Some(Assignment {
            node: self,
            target: self.child(Role::Target)?,
            operator: self.child(Role::Operator).or(self.token("= :="))?,
            value: self.child(Role::Value)?,
        })
    }

    pub fn as_if(self) -> Option<If<'a>> {
        if !self.is(Kind::If) {
            return None;
        }
        Some(If {
            node: self,
            condition: self.children_as(Role::Condition).last()?,
            body: self.child(Role::Body)?,
            otherwise: self.child(Role::Otherwise),
        })
    }

    pub fn as_loop(self) -> Option<Loop<'a>> {
        if !self.is(Kind::Loop) {
            return None;
        }
        Some(Loop {
            node: self,
            condition: self.child(Role::Condition).filter(|node| node.kind().is_an_expression()),
            body: self.child(Role::Body)?,
            is_while: self.token("while").is_some(),
        })
    }

    /// Empty unless it is a binary expression.
    pub fn operations(self) -> Vec<Operation<'a>> {
        let mut operations = Vec::new();
        let parts: Vec<Node> =
            if self.is(Kind::Binary) { self.children().collect() } else { Vec::new() };
        for three in parts.windows(3) {
            if three[1].role() == Role::Operator {
                operations.push(Operation { left: three[0], operator: three[1], right: three[2] });
            }
        }
        operations
    }

    /// The first operator of a binary expression or an assignment. It is empty for any other node.
    pub fn operator(self) -> &'a str {
        match self.kind() {
            Kind::Binary | Kind::Assignment => {
                self.child(Role::Operator).or(self.token("= :=")).map_or("", Node::text)
            }
            _ => "",
        }
    }

    /// The expression of a `return`, an action, a group or a unary operator.
    pub fn value(self) -> Option<Self> {
        self.child(Role::Value)
    }

    /// A name itself, or what stands after the last dot.
    pub fn last_name(self) -> Option<Self> {
        let mut node = self;
        while node.is(Kind::Member) {
            node = node.child(Role::Member)?;
        }
        node.is(Kind::Name).then_some(node)
    }

    pub fn as_path(self) -> Option<Path<'a>> {
        let (mut root, mut indexes) = (self, Vec::new());
        while root.is(Kind::Index) || root.is(Kind::Member) {
            if root.is(Kind::Index) {
                let inside: Vec<Node> = root.children_as(Role::Index).collect();
                indexes.insert(0, inside.first()?.bytes().start..inside.last()?.bytes().end);
            }
            root = root.child(Role::Base)?;
        }
        if !root.is(Kind::Name) {
            return None;
        }
        let is_a_field = root.is_among("self this") && root != self && root.is_in(Kind::Member);
        let variable = if is_a_field { root.parent()?.text() } else { root.text() };
        Some(Path { node: self, variable, root, indexes })
    }

    /// What a target assigns to: itself, or each item if it is a list of targets.
    pub fn targets(self) -> Vec<Self> {
        let (mut targets, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            match node.kind() {
                Kind::List | Kind::Group => {
                    let items: Vec<Self> = node.children_as(Role::Value).collect();
                    waiting.extend(items.into_iter().rev());
                }
                Kind::Declarator => waiting.extend(node.child(Role::Name)),
                _ => targets.push(node),
            }
        }
        targets
    }
}

impl<'a> Function<'a> {
    /// Their names.
    pub fn parameters(self) -> Vec<Node<'a>> {
        let names = self.node.children_as(Role::Parameter).flat_map(Node::targets);
        names.filter(|name| name.is(Kind::Name)).collect()
    }

    /// Whether one of `words` stands before its parameters, as `static` or `void` may.
    pub fn is_marked(self, words: &str) -> bool {
        let mut head = self.node.children().take_while(|child| child.text() != "(");
        head.any(|child| child.role() != Role::Body && child.mentions(words))
    }

    pub fn is_main(self) -> bool {
        self.name == Some("main")
    }

    pub fn is_a_constructor(self) -> bool {
        let class = self.node.parent().filter(|parent| parent.is(Kind::Class));
        let own_name = class.and_then(|class| class.child(Role::Name)).map(Node::text);
        class.is_some()
            && self.name.is_some_and(|name| {
                is_among(name, "__init__ constructor") || own_name == Some(name)
            })
    }

    /// The nodes of its body, without those of the functions inside that.
    pub fn own_nodes(self) -> impl Iterator<Item = Node<'a>> {
        self.node.descendants().filter(move |node| node.function() == Some(self))
    }
}

impl<'a> Call<'a> {
    pub fn arguments(self) -> Vec<Node<'a>> {
        self.node.children_as(Role::Argument).collect()
    }

    /// Whether the last part of what is called is one of `names`.
    pub fn is_to(self, names: &str) -> bool {
        self.name.is_some_and(|name| name.is_among(names))
    }

    /// Whether it is a statement, so that its result is dropped.
    pub fn stands_alone(self) -> bool {
        self.node.is_in(Kind::Action)
    }
}
