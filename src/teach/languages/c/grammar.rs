//! The nodes of C and C++ as ours. `preprocessor.rs` says how macros come to be among them.

use super::{Family, preprocessor};
use crate::teach::syntax::Reading::{Leaf, Node, Through, Tokens};
use crate::teach::syntax::{Grammar, Kind, Raw, Reading, Role, Scoping};

impl Grammar for Family {
    fn name(&self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
        }
    }

    #[cfg(feature = "grammars")]
    fn tree_sitter(&self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        }
    }

    fn read(&self, node: Raw) -> Reading {
        let parent = node.parent().kind();
        match node.kind() {
            "compound_statement" if parent == "switch_statement" => Through,
            "compound_statement" | "namespace_definition" => Node(Kind::Block),
            "struct_specifier" | "class_specifier" | "union_specifier"
                if node.child("body").is_some() =>
            {
                Node(Kind::Class)
            }
            // Here C's grammar has taken a function's name for its type.
            "function_definition"
                if node.child("declarator").is_some_and(|head| head.text().starts_with('(')) =>
            {
                Tokens(Kind::Unreadable)
            }
            "function_definition" | "lambda_expression" => Node(Kind::Function),
            "if_statement" if is_a_loop_macro(node) => Node(Kind::Loop),
            "if_statement" => Node(Kind::If),
            "for_statement" | "for_range_loop" | "while_statement" | "do_statement" => {
                Node(Kind::Loop)
            }
            "try_statement" | "switch_statement" => Node(Kind::Compound),
            "case_statement" => Node(Kind::Case),
            "catch_clause" => Node(Kind::Catch),
            "labeled_statement" => Node(Kind::Labelled),
            "return_statement" => Node(Kind::Return),
            "break_statement" | "continue_statement" => Node(Kind::Jump),
            "expression_statement" if node.text() == ";" => Leaf(Kind::Empty),
            "expression_statement" if !node.text().ends_with(';') => Leaf(Kind::Simple),
            "expression_statement" => Node(Kind::Action),
            "declaration" if node.text().starts_with('#') => Node(Kind::Macro),
            "declaration" | "field_declaration" | "type_definition" => Node(Kind::Declaration),
            "preproc_include"
            | "preproc_def"
            | "preproc_function_def"
            | "preproc_call"
            | "using_declaration"
            | "alias_declaration" => Leaf(Kind::Import),
            "parameter_declaration" | "optional_parameter_declaration" => parameter(node),
            "structured_binding_declarator" | "initializer_list" => Node(Kind::List),
            kind if kind.ends_with("_declarator") => declarator(node),

            "type_identifier" if is_a_lone_argument(node.parent()) => Leaf(Kind::Name),
            "type_identifier" if node.field() == "name" && parent.ends_with("_specifier") => {
                Leaf(Kind::Name)
            }
            _ if parent.starts_with("preproc_")
                && ["name", "condition"].contains(&node.field()) =>
            {
                Tokens(Kind::Type)
            }
            "identifier" | "field_identifier" | "this" | "operator_name" | "destructor_name" => {
                Leaf(Kind::Name)
            }
            "number_literal" => Leaf(Kind::Number),
            "string_literal" | "raw_string_literal" | "char_literal" | "concatenated_string" => {
                Leaf(Kind::Text)
            }
            "true" | "false" | "null" | "nullptr" => Leaf(Kind::Constant),
            "binary_expression" => Node(Kind::Binary),
            "unary_expression" | "pointer_expression" => Node(Kind::Unary),
            "assignment_expression" => Node(Kind::Assignment),
            "update_expression" => Node(Kind::Update),
            "call_expression" => Node(Kind::Call),
            "new_expression" => Node(Kind::New),
            "subscript_expression" => Node(Kind::Index),
            _ if node.field() == "type" => Tokens(Kind::Type),
            "field_expression" | "qualified_identifier" => Node(Kind::Member),
            "parenthesized_expression"
                if node.field() == "condition"
                    && parent.ends_with("_statement")
                    && parent != "for_statement" =>
            {
                Through
            }
            "parenthesized_expression" => Node(Kind::Group),
            "conditional_expression" => Node(Kind::Choice),

            "statement_identifier" | "namespace_identifier" => Leaf(Kind::Token),
            "type_qualifier"
            | "type_descriptor"
            | "type_identifier"
            | "primitive_type"
            | "template_type"
            | "template_argument_list"
            | "template_parameter_list"
            | "trailing_return_type"
            | "base_class_clause" => Tokens(Kind::Type),
            "else_clause"
            | "condition_clause"
            | "init_statement"
            | "parameter_list"
            | "argument_list"
            | "subscript_argument_list"
            | "field_declaration_list"
            | "declaration_list"
            | "template_declaration"
            | "template_function"
            | "template_method"
            | "linkage_specification" => Through,
            kind if kind.starts_with("preproc_") => Through,
            kind if kind.ends_with("_specifier") => Tokens(Kind::Type),
            kind if kind.ends_with("_statement") => Node(Kind::Simple),
            _ => Node(Kind::Other),
        }
    }

    fn role(&self, node: Raw) -> Option<Role> {
        let parent = node.parent();
        Some(match (parent.kind(), node.field()) {
            ("if_statement", "condition") if is_a_loop_macro(parent) => Role::Value,
            ("init_declarator", "value") if node.kind() == "argument_list" => Role::Argument,
            ("function_declarator", "parameters") if is_a_variable(parent) => Role::Argument,
            ("qualified_identifier" | "template_method", "name") => Role::Member,
            ("template_function", "name") if parent.field() == "function" => Role::Callee,
            ("template_function", "name") => Role::Member,
            ("structured_binding_declarator", _) | ("type_definition", "declarator") => Role::Value,
            (kind, "alternative") if kind.starts_with("preproc_") => Role::Value,
            _ => return None,
        })
    }

    fn disguises(&self, source: &str) -> Vec<String> {
        preprocessor::disguises(source)
    }

    /// Only C++'s grammar knows a function with no type, as in `main() {…}`.
    fn stand_in(&self) -> Option<&'static dyn Grammar> {
        if *self == Self::C { Some(&Self::Cpp) } else { None }
    }

    fn scoping(&self) -> Scoping {
        Scoping::FromDeclaration
    }

    fn is_typed(&self) -> bool {
        true
    }
}

/// Such a macro is disguised as `if`, and its own text is not.
fn is_a_loop_macro(statement: Raw) -> bool {
    let mut words =
        statement.text().split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    words.next() != Some("if")
}

/// C wraps a name in a declarator for each `*`, `[]` and `()`. Only the outermost is a node of ours.
fn declarator(node: Raw) -> Reading {
    let parent = node.parent();
    if parent.kind() == "type_definition" {
        return Tokens(Kind::Type);
    }
    if !["declaration", "field_declaration"].contains(&parent.kind()) {
        return Through;
    }
    let mut inner = std::iter::successors(Some(node), |outer| {
        outer.children().find(|part| part.kind().ends_with("_declarator"))
    });
    let is_a_prototype =
        inner.any(|part| part.kind() == "function_declarator" && !is_a_variable(part));
    if is_a_prototype { Tokens(Kind::Type) } else { Node(Kind::Declarator) }
}

/// `vector<int> used(n);` has the form of a prototype, and tree-sitter takes it for one.
fn is_a_variable(function: Raw) -> bool {
    let declaration = function.parent();
    let Some(first) = function.child("parameters").and_then(|list| list.children().nth(1)) else {
        return false;
    };
    function.kind() == "function_declarator"
        && declaration.kind() == "declaration"
        && first.child("declarator").is_none()
        && first.child("type").is_some_and(|name| name.kind() == "type_identifier")
        && declaration.child("type").is_some_and(|name| name.text() != "void")
}

fn is_an_argument(parameter: Raw) -> bool {
    parameter.kind() == "parameter_declaration" && is_a_variable(parameter.parent().parent())
}

fn is_a_lone_argument(parameter: Raw) -> bool {
    is_an_argument(parameter) && parameter.children().count() == 1
}

fn parameter(node: Raw) -> Reading {
    if is_a_lone_argument(node) {
        Through
    } else if is_an_argument(node) {
        Tokens(Kind::Other)
    } else {
        Node(Kind::Declarator)
    }
}
