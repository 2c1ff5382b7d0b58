//! How Java calls `logger.java`.

use super::Java;
use super::bundle::calls_a_constructor;
use crate::teach::languages::{Around, Logger};
use crate::teach::syntax::{Function, Kind, Node, Splice, Tree, Variable};

impl Logger for Java {
    fn source(&self) -> &'static str {
        include_str!("logger.java")
    }

    fn attach(&self, logger: &str, program: &str) -> String {
        format!("{program}\n{logger}")
    }

    /// The logger must start before the program takes hold of `System.out`.
    fn start(&self, tree: &Tree) -> Option<Splice> {
        let mut functions = tree.root().descendants().filter_map(Node::as_function);
        let class = functions.find(|function| function.is_main())?.node.parent()?;
        class.token("class")?;
        Some(Splice::insert(class.token("{")?.bytes().end, "static { new Bishops_(); }"))
    }

    fn read(&self, name: &str, _: usize) -> String {
        name.to_owned()
    }

    /// A local must surely have a value, and static code has no object's fields.
    fn may_read(&self, variable: &Variable, statement: Node) -> bool {
        if variable.is_a_parameter() {
            return true;
        }
        if !variable.owner.is(Kind::Class) {
            return variable.node.parent().and_then(Node::value).is_some();
        }
        let mut within = statement.ancestors().take_while(|&holder| holder != variable.owner);
        let declaration = variable.node.statement();
        declaration.is_some_and(is_static) || !within.any(is_static)
    }

    fn may_precede(&self, statement: Node) -> bool {
        !calls_a_constructor(statement)
    }

    fn follows_calls(&self, function: Function) -> bool {
        !function.is_main()
    }

    /// Java refuses a statement that cannot be reached, unless an `if` hides that.
    fn frame(&self, function: Function, start: &str, end: &str) -> Around {
        let returns_a_value =
            function.own_nodes().any(|node| node.is(Kind::Return) && node.value().is_some());
        let is_a_lambda = function.node.token("->").is_some();
        if function.is_marked("void") || (is_a_lambda && !returns_a_value) {
            return Around {
                before: format!("{start}; if (true) {{"),
                after: format!("}} {end};"),
            };
        }
        Around { before: format!("{start};"), after: String::new() }
    }
}

/// A record, an enum and an interface are static without the word.
fn is_static(member: Node) -> bool {
    let has_the_word = member.children().any(|part| part.is(Kind::Type) && part.mentions("static"));
    member.is_in(Kind::Class)
        && (has_the_word || member.token("static record enum interface").is_some())
}
