//! The kinds of node that every language's tree is made of, and what a node is to its parent.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Program,
    /// The body of an `if` or a loop is always one, with braces or without.
    Block,
    Class,
    /// A method or a lambda too.
    Function,

    If,
    Loop,
    /// Any other statement that holds statements, such as `try` or `switch`.
    Compound,
    /// A `case`, with its statements.
    Case,
    Catch,
    /// Any other part of a compound statement, such as `finally`.
    Clause,
    /// A statement with a label before it.
    Labelled,
    Return,
    /// `break` or `continue`.
    Jump,
    /// An expression that stands as a statement.
    Action,
    /// Any other simple statement, such as `throw` or `goto`.
    Simple,
    /// `pass`, or a lone `;`.
    Empty,
    Declaration,
    /// Python's `global` and `nonlocal`.
    Outer,
    /// Also a package's name, and a line for the preprocessor.
    Import,
    /// A `#define` whose body is an expression.
    Macro,

    /// One variable of a declaration, or a parameter: its name, its lengths and its first value.
    Declarator,
    Name,
    Number,
    /// A string, a character or a regular expression.
    Text,
    /// `true`, `null` and the like.
    Constant,
    /// Python may have several operators in one, as in `0 <= r < n`.
    Binary,
    Unary,
    Assignment,
    /// `++` or `--`.
    Update,
    Call,
    New,
    Index,
    Member,
    /// In round brackets.
    Group,
    /// `a ? b : c`.
    Choice,
    /// A list, a tuple or a set, also as what is assigned to.
    List,
    Comprehension,
    Yield,
    /// Any other expression.
    Other,

    /// A type, a modifier or an annotation. It holds only tokens.
    Type,
    /// A keyword or a symbol.
    Token,
    /// What the grammar could not read.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What is declared.
    Name,
    Parameter,
    /// That of a new array.
    Length,
    Condition,
    Body,
    /// The block after `else`, or the `if` of an `else if`.
    Otherwise,
    /// What is assigned to.
    Target,
    Operator,
    Callee,
    Argument,
    /// What stands before an index or a dot.
    Base,
    Index,
    /// What stands after a dot, or the name of a named argument.
    Member,
    Value,
}

impl Kind {
    /// Whether its children are statements that run one after another.
    pub fn is_a_sequence(self) -> bool {
        matches!(self, Self::Program | Self::Block | Self::Class | Self::Case | Self::Labelled)
    }

    pub fn is_a_statement(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Block
                | Class
                | Function
                | If
                | Loop
                | Compound
                | Labelled
                | Return
                | Jump
                | Action
                | Simple
                | Empty
                | Declaration
                | Outer
                | Import
                | Macro
        )
    }

    pub fn is_an_expression(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Name | Number
                | Text
                | Constant
                | Binary
                | Unary
                | Assignment
                | Update
                | Call
                | New
                | Index
                | Member
                | Group
                | Choice
                | List
                | Comprehension
                | Yield
                | Other
        )
    }

    pub fn is_a_literal(self) -> bool {
        matches!(self, Self::Number | Self::Text | Self::Constant)
    }
}
