//! JavaScript's nodes as ours.

use super::JavaScript;
use crate::teach::syntax::Reading::{Leaf, Node, Through, Tokens};
use crate::teach::syntax::{Grammar, Kind, Raw, Reading, Role, Scoping};

impl Grammar for JavaScript {
    fn name(&self) -> &'static str {
        "js"
    }

    #[cfg(feature = "grammars")]
    fn tree_sitter(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
    }

    fn read(&self, node: Raw) -> Reading {
        match node.kind() {
            "statement_block" => Node(Kind::Block),
            "class_declaration" | "class" => Node(Kind::Class),
            "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "method_definition"
            | "generator_function"
            | "generator_function_declaration" => Node(Kind::Function),
            "if_statement" => Node(Kind::If),
            "for_statement" | "for_in_statement" | "while_statement" | "do_statement" => {
                Node(Kind::Loop)
            }
            "try_statement" | "switch_statement" | "with_statement" => Node(Kind::Compound),
            "switch_case" | "switch_default" => Node(Kind::Case),
            "catch_clause" => Node(Kind::Catch),
            "finally_clause" | "class_static_block" => Node(Kind::Clause),
            "labeled_statement" => Node(Kind::Labelled),
            "return_statement" => Node(Kind::Return),
            "break_statement" | "continue_statement" => Tokens(Kind::Jump),
            "empty_statement" => Leaf(Kind::Empty),
            "expression_statement" => Node(Kind::Action),
            "lexical_declaration" | "variable_declaration" => Node(Kind::Declaration),
            "import_statement" => Node(Kind::Import),
            "variable_declarator" | "assignment_pattern" | "object_assignment_pattern" => {
                Node(Kind::Declarator)
            }

            "identifier"
            | "this"
            | "property_identifier"
            | "private_property_identifier"
            | "shorthand_property_identifier"
            | "shorthand_property_identifier_pattern" => Leaf(Kind::Name),
            "number" => Leaf(Kind::Number),
            "string" | "template_string" | "regex" => Leaf(Kind::Text),
            "true" | "false" | "null" | "undefined" => Leaf(Kind::Constant),
            "binary_expression" => Node(Kind::Binary),
            "unary_expression" => Node(Kind::Unary),
            "assignment_expression" | "augmented_assignment_expression" => Node(Kind::Assignment),
            "update_expression" => Node(Kind::Update),
            "call_expression" => Node(Kind::Call),
            "new_expression" => Node(Kind::New),
            "subscript_expression" => Node(Kind::Index),
            "member_expression" => Node(Kind::Member),
            "parenthesized_expression"
                if node.parent().kind().ends_with("_statement") && !node.field().is_empty() =>
            {
                Through
            }
            "parenthesized_expression" => Node(Kind::Group),
            "ternary_expression" => Node(Kind::Choice),
            "array" | "array_pattern" | "object_pattern" => Node(Kind::List),
            "yield_expression" => Node(Kind::Yield),

            "statement_identifier" | "optional_chain" | "hash_bang_line" => Leaf(Kind::Token),
            "else_clause" | "formal_parameters" | "arguments" | "class_body" | "switch_body"
            | "rest_pattern" | "pair_pattern" | "export_statement" => Through,
            kind if kind.ends_with("_statement") => Node(Kind::Simple),
            _ => Node(Kind::Other),
        }
    }

    fn role(&self, node: Raw) -> Option<Role> {
        Some(match (node.parent().kind(), node.field()) {
            ("for_in_statement", "left") if node.parent().child("kind").is_some() => Role::Name,
            ("assignment_pattern" | "object_assignment_pattern", "left") => Role::Name,
            ("pair" | "pair_pattern", "key") => Role::Member,
            _ => return None,
        })
    }

    fn scoping(&self) -> Scoping {
        Scoping::GlobalsAnywhere
    }

    fn is_typed(&self) -> bool {
        false
    }
}
