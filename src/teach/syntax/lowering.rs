//! From tree-sitter's tree, which has hundreds of kinds of node in each language, to ours.

use super::concrete::{Concrete, Nature, Raw};
use super::kinds::{Kind, Role};
use super::tree::Data;
use super::variables::Scoping;

/// What a language says about its syntax.
pub trait Grammar: Sync {
    /// The usual ending of the language's files.
    fn name(&self) -> &'static str;

    #[cfg(feature = "grammars")]
    fn tree_sitter(&self) -> tree_sitter::Language;

    /// What a node that is no keyword, symbol or comment becomes.
    fn read(&self, node: Raw) -> Reading;

    /// A node's role, if the name of its field does not give that.
    fn role(&self, _node: Raw) -> Option<Role> {
        None
    }

    /// Texts of the same length to try first, where the source itself would mislead tree-sitter.
    fn disguises(&self, _source: &str) -> Vec<String> {
        Vec::new()
    }

    /// Another grammar to try, where this one cannot read a source.
    fn stand_in(&self) -> Option<&'static dyn Grammar> {
        None
    }

    fn scoping(&self) -> Scoping;

    /// Whether a compiler checks its names and types. All of its code then stands in functions.
    fn is_typed(&self) -> bool;
}

#[derive(Clone, Copy)]
pub enum Reading {
    /// A node, with its children.
    Node(Kind),
    /// A node without them.
    Leaf(Kind),
    /// A node with all that it holds as mere tokens.
    Tokens(Kind),
    /// No node: its children take its place and its role.
    Through,
}

/// Where the children of a concrete node go.
#[derive(Clone, Copy)]
struct Place {
    parent: usize,
    /// That of a node that was read through.
    role: Option<Role>,
    holds_only_tokens: bool,
}

pub(super) fn lower(concrete: &Concrete, source: &str, grammar: &dyn Grammar) -> Vec<Data> {
    let mut nodes = vec![Data::new(Kind::Program, Role::Value, 0, 0..0)];
    let top = Place { parent: 0, role: None, holds_only_tokens: false };
    let mut places = vec![top; concrete.nodes.len()];
    // If the whole is unreadable, the root says so.
    let mut next = usize::from(!Raw { tree: concrete, source, place: 0 }.is(Nature::Error));
    while next < concrete.nodes.len() {
        let raw = Raw { tree: concrete, source, place: next };
        let place = places[raw.parent().place];
        let is_blank = raw.text().trim().is_empty() && !raw.is(Nature::Error);
        if raw.is(Nature::Comment) || is_blank {
            next = raw.end();
            continue;
        }
        let role = role(raw, place, nodes[place.parent].kind, grammar);
        let (kind, holds) = match reading(raw, place, role, grammar) {
            Reading::Through => {
                places[next] = Place { role: Some(role), ..place };
                next += 1;
                continue;
            }
            Reading::Node(kind) => (kind, Some(false)),
            Reading::Tokens(kind) => (kind, Some(true)),
            Reading::Leaf(kind) => (kind, None),
        };
        let bytes = raw.bytes().start..raw.bytes().start + raw.text().trim_end().len();
        let mut node = Data::new(kind, role, place.parent, bytes.clone());
        if kind == Kind::Token && role != Role::Operator {
            node.role = Role::Value;
        }
        if needs_a_block(&node, nodes[place.parent].kind) {
            nodes.push(Data::new(Kind::Block, role, place.parent, bytes.clone()));
            node = Data::new(kind, Role::Value, nodes.len() - 1, bytes);
        }
        nodes.push(node);
        next = match holds {
            Some(holds_only_tokens) => {
                places[next] = Place { parent: nodes.len() - 1, role: None, holds_only_tokens };
                next + 1
            }
            None => raw.end(),
        };
    }
    finish(&mut nodes);
    nodes
}

fn reading(raw: Raw, place: Place, role: Role, grammar: &dyn Grammar) -> Reading {
    let has_children = raw.children().next().is_some();
    if raw.is(Nature::Error) {
        Reading::Tokens(Kind::Unreadable)
    } else if place.holds_only_tokens && has_children {
        Reading::Through
    } else if raw.text() == ";" && matches!(role, Role::Body | Role::Otherwise) {
        Reading::Leaf(Kind::Empty)
    } else if place.holds_only_tokens || raw.is(Nature::Token) {
        Reading::Leaf(Kind::Token)
    } else {
        grammar.read(raw)
    }
}

/// The grammars mostly agree on the names of their fields.
fn role(raw: Raw, place: Place, parent: Kind, grammar: &dyn Grammar) -> Role {
    if place.role == Some(Role::Otherwise) {
        return Role::Otherwise;
    }
    let by_field = || {
        Some(match (raw.field(), parent) {
            ("name" | "declarator", _) => Role::Name,
            ("parameters" | "parameter", _) => Role::Parameter,
            ("size" | "length", _) => Role::Length,
            ("condition", _) => Role::Condition,
            ("consequence" | "alternative", Kind::Choice) => Role::Value,
            ("body", Kind::Comprehension) => Role::Value,
            ("body" | "consequence", _) => Role::Body,
            ("alternative", Kind::If | Kind::Loop) => Role::Otherwise,
            ("left", Kind::Assignment | Kind::Loop | Kind::Comprehension) => Role::Target,
            ("argument", Kind::Update) => Role::Target,
            ("operator" | "operators", _) => Role::Operator,
            ("function" | "constructor", _) => Role::Callee,
            ("arguments", _) => Role::Argument,
            ("object" | "array" | "argument" | "value", Kind::Index | Kind::Member) => Role::Base,
            ("index" | "indices" | "subscript", _) => Role::Index,
            ("attribute" | "field" | "property", _) => Role::Member,
            _ => return None,
        })
    };
    grammar.role(raw).or_else(by_field).or(place.role).unwrap_or(Role::Value)
}

fn needs_a_block(node: &Data, parent: Kind) -> bool {
    let is_a_body = match node.role {
        Role::Body => true,
        Role::Otherwise => node.kind != Kind::If,
        _ => false,
    };
    is_a_body
        && matches!(parent, Kind::If | Kind::Loop)
        && node.kind.is_a_statement()
        && node.kind != Kind::Block
}

/// Gives each node its end, and the bytes from its first child to its last, so that no comment
/// hangs on it.
fn finish(nodes: &mut [Data]) {
    for at in (0..nodes.len()).rev() {
        nodes[at].end = nodes[at].end.max(at + 1);
        if at == 0 {
            break;
        }
        let (bytes, end, parent) = (nodes[at].bytes.clone(), nodes[at].end, nodes[at].parent);
        let parent = &mut nodes[parent];
        if parent.end == 0 {
            parent.end = end;
            parent.bytes.end = bytes.end;
        }
        parent.bytes.start = bytes.start;
    }
}
