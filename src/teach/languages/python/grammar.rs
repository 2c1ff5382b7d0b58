//! Python's nodes as ours.

use super::Python;
use crate::teach::syntax::Reading::{Leaf, Node, Through, Tokens};
use crate::teach::syntax::{Grammar, Kind, Raw, Reading, Role, Scoping};

impl Grammar for Python {
    fn name(&self) -> &'static str {
        "py"
    }

    #[cfg(feature = "grammars")]
    fn tree_sitter(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn read(&self, node: Raw) -> Reading {
        match node.kind() {
            "block" if ["class_definition", "match_statement"].contains(&node.parent().kind()) => {
                Through
            }
            "block" => Node(Kind::Block),
            "class_definition" => Node(Kind::Class),
            "function_definition" | "lambda" => Node(Kind::Function),
            "if_statement" | "elif_clause" => Node(Kind::If),
            "for_statement" | "while_statement" => Node(Kind::Loop),
            "try_statement" | "with_statement" | "match_statement" => Node(Kind::Compound),
            "except_clause" => Node(Kind::Catch),
            "finally_clause" | "case_clause" => Node(Kind::Clause),
            "return_statement" => Node(Kind::Return),
            "break_statement" | "continue_statement" => Node(Kind::Jump),
            "pass_statement" => Node(Kind::Empty),
            "expression_statement" => Node(Kind::Action),
            "global_statement" | "nonlocal_statement" => Node(Kind::Outer),
            "import_statement" | "import_from_statement" | "future_import_statement" => {
                Node(Kind::Import)
            }
            "typed_parameter" | "default_parameter" | "typed_default_parameter" => {
                Node(Kind::Declarator)
            }

            "identifier" => Leaf(Kind::Name),
            "integer" | "float" => Leaf(Kind::Number),
            "string" | "concatenated_string" => Leaf(Kind::Text),
            "true" | "false" | "none" | "ellipsis" => Leaf(Kind::Constant),
            "binary_operator" | "boolean_operator" | "comparison_operator" => Node(Kind::Binary),
            "not_operator" | "unary_operator" => Node(Kind::Unary),
            "assignment" | "augmented_assignment" | "named_expression" => Node(Kind::Assignment),
            "call" => Node(Kind::Call),
            "subscript" => Node(Kind::Index),
            "attribute" => Node(Kind::Member),
            "parenthesized_expression" => Node(Kind::Group),
            "conditional_expression" => Node(Kind::Choice),
            "list" | "tuple" | "set" | "expression_list" | "pattern_list" | "tuple_pattern"
            | "list_pattern" => Node(Kind::List),
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => Node(Kind::Comprehension),
            "yield" => Node(Kind::Yield),

            "type" | "decorator" | "case_pattern" | "type_parameter" => Tokens(Kind::Type),
            "decorated_definition"
            | "else_clause"
            | "parameters"
            | "lambda_parameters"
            | "argument_list"
            | "list_splat_pattern"
            | "dictionary_splat_pattern"
            | "for_in_clause"
            | "if_clause"
            | "with_clause"
            | "with_item"
            | "as_pattern_target"
            | "dotted_name"
            | "aliased_import" => Through,
            kind if kind.ends_with("_statement") => Node(Kind::Simple),
            _ => Node(Kind::Other),
        }
    }

    fn role(&self, node: Raw) -> Option<Role> {
        let parent = node.parent();
        let is_second =
            || parent.children().nth(2).is_some_and(|child| child.bytes() == node.bytes());
        Some(match (parent.kind(), node.field()) {
            ("named_expression", "name") | ("as_pattern", "alias") => Role::Target,
            ("keyword_argument", "name") => Role::Member,
            ("typed_parameter", "") => Role::Name,
            ("if_clause", _) => Role::Condition,
            ("conditional_expression", _) if is_second() => Role::Condition,
            // The module, as against what is taken from it.
            ("import_from_statement", "module_name") | ("import_statement", "name") => Role::Base,
            ("aliased_import", "name") if parent.parent().kind() == "import_statement" => {
                Role::Base
            }
            _ => return None,
        })
    }

    fn scoping(&self) -> Scoping {
        Scoping::ByAssignment
    }

    fn is_typed(&self) -> bool {
        false
    }
}
