//! How C and C++ call `logger.h`.

use super::Family;
use crate::teach::languages::{Logger, WIDTH};
use crate::teach::syntax::{Function, Kind, Node, Variable};

impl Logger for Family {
    fn prefix(&self) -> &'static str {
        "bishops_"
    }

    fn source(&self) -> &'static str {
        include_str!("logger.h")
    }

    fn attach(&self, logger: &str, program: &str) -> String {
        let has_cout = *self == Self::Cpp && program.contains("cout");
        format!("{}{logger}\n{program}", if has_cout { "#define BISHOPS_COUT\n" } else { "" })
    }

    fn read(&self, name: &str, dimensions: usize) -> String {
        array(name, dimensions, WIDTH)
    }

    /// A static method has no object's fields. A global that nothing uses may have a name that
    /// clashes with the library's, such as `size`.
    fn may_read(&self, variable: &Variable, statement: Node) -> bool {
        let root = statement.tree.root();
        if variable.owner == root {
            return root.all(Kind::Name).any(|name| {
                name.text() == variable.name
                    && name != variable.node
                    && name.leaf_before().is_none_or(|before| before.text() != "::")
            });
        }
        let is_static =
            |node: Node| node.children().any(|part| part.is(Kind::Type) && part.text() == "static");
        let mut within = statement.ancestors().take_while(|&holder| holder != variable.owner);
        !variable.owner.is(Kind::Class)
            || variable.node.statement().is_some_and(is_static)
            || !within.any(|holder| {
                holder.is(Kind::Class) || (holder.is(Kind::Function) && is_static(holder))
            })
    }

    fn may_probe(&self, function: Function) -> bool {
        !function.is_marked("constexpr consteval")
    }

    /// `note` can hand on neither a list in braces nor a reference.
    fn follows_calls(&self, function: Function) -> bool {
        let returns_a_list = |node: Node| {
            node.is(Kind::Return) && node.value().is_some_and(|value| value.is(Kind::List))
        };
        !function.is_main()
            && function.node.token("& &&").is_none()
            && !function.own_nodes().any(returns_a_list)
    }
}

/// C cannot hand an array to a function with its lengths, so the loops are written out.
fn array(name: &str, dimensions: usize, width: usize) -> String {
    if dimensions == 0 {
        return format!("bishops_value({name}, {width})");
    }
    let index = format!("bishops_{dimensions}");
    let item = array(&format!("{name}[{index}]"), dimensions - 1, width / 5);
    format!("bishops_each({name}, {index}, {width}, {item})")
}
