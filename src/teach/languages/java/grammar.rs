//! Java's nodes as ours.

use super::Java;
use crate::teach::syntax::Reading::{Leaf, Node, Through, Tokens};
use crate::teach::syntax::{Grammar, Kind, Raw, Reading, Role, Scoping};

impl Grammar for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    #[cfg(feature = "grammars")]
    fn tree_sitter(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn read(&self, node: Raw) -> Reading {
        let parent = node.parent().kind();
        match node.kind() {
            "block" | "constructor_body" => Node(Kind::Block),
            "class_declaration"
            | "interface_declaration"
            | "enum_declaration"
            | "record_declaration" => Node(Kind::Class),
            "class_body" if !parent.ends_with("_declaration") => Node(Kind::Class),
            "method_declaration"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "lambda_expression" => Node(Kind::Function),
            "if_statement" => Node(Kind::If),
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
                Node(Kind::Loop)
            }
            "try_statement"
            | "try_with_resources_statement"
            | "switch_expression"
            | "synchronized_statement"
            | "static_initializer" => Node(Kind::Compound),
            "switch_block_statement_group" => Node(Kind::Case),
            "catch_clause" => Node(Kind::Catch),
            "finally_clause" | "switch_rule" => Node(Kind::Clause),
            "labeled_statement" => Node(Kind::Labelled),
            "return_statement" => Node(Kind::Return),
            "break_statement" | "continue_statement" => Tokens(Kind::Jump),
            "expression_statement" => Node(Kind::Action),
            "explicit_constructor_invocation" => Node(Kind::Simple),
            "local_variable_declaration"
            | "field_declaration"
            | "constant_declaration"
            | "resource" => Node(Kind::Declaration),
            "import_declaration" | "package_declaration" => Tokens(Kind::Import),
            "variable_declarator" if parent == "spread_parameter" => Through,
            "variable_declarator" | "formal_parameter" | "spread_parameter" => {
                Node(Kind::Declarator)
            }

            "identifier" if parent == "labeled_statement" => Leaf(Kind::Token),
            "identifier" | "this" => Leaf(Kind::Name),
            "string_literal" | "character_literal" => Leaf(Kind::Text),
            "true" | "false" | "null_literal" => Leaf(Kind::Constant),
            "binary_expression" => Node(Kind::Binary),
            "unary_expression" => Node(Kind::Unary),
            "assignment_expression" => Node(Kind::Assignment),
            "update_expression" => Node(Kind::Update),
            "method_invocation" => Node(Kind::Call),
            "object_creation_expression" | "array_creation_expression" => Node(Kind::New),
            "array_access" => Node(Kind::Index),
            "field_access" => Node(Kind::Member),
            "parenthesized_expression"
                if node.field() == "condition"
                    && parent != "ternary_expression"
                    && parent != "for_statement" =>
            {
                Through
            }
            "parenthesized_expression" => Node(Kind::Group),
            "ternary_expression" => Node(Kind::Choice),
            "array_initializer" => Node(Kind::List),

            "modifiers"
            | "dimensions"
            | "type_arguments"
            | "type_parameters"
            | "throws"
            | "superclass"
            | "super_interfaces"
            | "catch_formal_parameter"
            | "type_identifier"
            | "scoped_type_identifier"
            | "annotation_type_declaration" => Tokens(Kind::Type),
            "class_body"
            | "interface_body"
            | "enum_body"
            | "enum_body_declarations"
            | "formal_parameters"
            | "inferred_parameters"
            | "argument_list"
            | "switch_block"
            | "dimensions_expr"
            | "resource_specification" => Through,
            kind if kind.ends_with("_type") => Tokens(Kind::Type),
            kind if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
                Leaf(Kind::Number)
            }
            kind if kind.ends_with("_statement") => Node(Kind::Simple),
            _ => Node(Kind::Other),
        }
    }

    fn role(&self, node: Raw) -> Option<Role> {
        Some(match (node.parent().kind(), node.field()) {
            ("method_invocation", "object") => Role::Base,
            ("method_invocation", "name") => Role::Member,
            ("array_creation_expression", "dimensions") => Role::Length,
            ("update_expression", _) => Role::Target,
            _ => return None,
        })
    }

    fn scoping(&self) -> Scoping {
        Scoping::GlobalsAnywhere
    }

    fn is_typed(&self) -> bool {
        true
    }
}
