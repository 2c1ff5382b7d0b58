//! Every rule that makes an edit, with its cost and what it would say about the fault.
//!
//! A cost runs from 0 to about 9. The lower it is, the likelier the edit undoes the fault itself,
//! and does not merely cancel a fault on another line. Cheaper edits are tried first.

use super::edit::Fault;

macro_rules! rules {
    ($($name:ident: $cost:literal, $fault:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule {
            $($name,)*
        }

        impl Rule {
            pub fn cost(self) -> u8 {
                match self {
                    $(Self::$name => $cost,)*
                }
            }

            pub fn fault(self) -> Fault {
                match self {
                    $(Self::$name => Fault::$fault,)*
                }
            }
        }
    };
}

rules! {
    // Literals, in `values.rs`.
    NumberByOne:           1, Expression;  // 2 → 3
    NumberBelowZero:       3, Expression;  // 0 → -1
    NumberToZeroOrOne:     3, Expression;
    NumberByMore:          4, Expression;  // 10 → 8 or 20
    NumberToText:          3, Expression;  // 1 → '1'
    NumberToVariable:      6, Expression;
    TextToNumber:          1, Expression;  // '1' → 1
    TextToOtherDigit:      2, Expression;  // '1' → '0'
    TextToOtherNumber:     6, Expression;  // '1' → 0

    // Calls and indexes, there too.
    SwapArguments:         4, Expression;
    MaxToSum:              2, Expression;  // max(light, dark) → light + dark
    DropCall:              6, Expression;  // f(a) → a
    AbsToOffset:           1, Expression;  // abs(r - c) → r - c + n - 1
    SwapIndexes:           3, Expression;  // a[r][c] → a[c][r]

    // Adding to an expression, there too.
    Negate:                2, Expression;
    NegateCompound:        6, Expression;
    BoundByOne:            3, Expression;  // a bound, an argument or an index: n → n - 1
    ValueByOne:            5, Expression;
    DoubleBound:           5, Expression;  // n → 2 * n, or 2 * n - 1
    DoubleValue:           7, Expression;
    ChangeSign:            8, Expression;
    AddOffset:             3, Expression;  // a[r - c] → a[r - c + n - 1]

    // Operators, in `operators.rs`.
    Boundary:              1, Expression;  // < → <=
    NearOperator:          2, Expression;  // + → -
    OtherComparison:       3, Expression;
    NearAssignment:        3, Expression;  // = → +=
    OtherOperator:         4, Expression;
    CompareToAssign:       0, Expression;  // a statement a == b → a = b
    AssignToCompare:       2, Expression;
    DropUnary:             2, Expression;
    OtherUnary:            5, Expression;
    CountUp:               3, Expression;  // -- → ++
    CountDown:             4, Expression;
    DropNumber:            2, Expression;  // a - 1 → a
    DropOperand:           3, Expression;
    OtherKindOfSquare:     3, Expression;  // a[r] == 2 → a[r] != 1
    SwapOperands:          5, Expression;
    GroupLeft:             2, Expression;  // r + c % 2 → (r + c) % 2
    GroupRight:            5, Expression;  // 2 * n - 1 → 2 * (n - 1)
    SeparateRows:          1, Expression;  // [[0] * n] * n

    // Names, in `names.rs`.
    PairedVariable:        2, Expression;  // dx → dy
    NearVariable:          3, Expression;  // one that is used alike, in the same function
    OtherVariable:         4, Expression;
    UnlikeVariable:        8, Expression;
    ArgumentToZero:        3, Expression;
    VariableToZero:        5, Expression;
    VariableToOne:         6, Expression;
    UnknownToVariable:     1, Expression;
    FunctionToVariable:    4, Expression;
    ConfusedWord:          2, Expression;  // min → max
    Spelling:              0, Expression;  // an unknown name → a known one, one edit away
    StrayLetter:           3, Expression;  // the same for a known name
    BindUnknown:           1, Expression;  // a name that is read, and is bound under another
    OtherOuterName:        4, Expression;  // global a → global b
    UnknownFunction:       2, Expression;
    UnknownMember:         3, Expression;
    OtherFunction:         7, Expression;

    // Statements, in `statements.rs`.
    DeleteCutOff:          1, CutsOff;     // if (…) return;
    DeleteCallingCutOff:   6, CutsOff;     // the fault is then likelier in what its condition calls
    DeleteJump:            2, CutsOff;
    DeleteStatement:       3, Misplaced;
    DeleteLoop:            6, Misplaced;
    AlwaysTrue:            3, Condition;
    IfToWhile:             6, Condition;
    IfToElseIf:            5, Condition;
    WhileToIf:             4, Condition;
    DropElse:              2, Condition;
    DropReturn:            5, CutsOff;
    OtherJump:             2, Misplaced;   // break → continue
    KeepBest:              0, Expression;  // max(best, k) → best = max(best, k)
    ReturnResult:          5, Expression;
    MoveAcrossBlock:       3, Misplaced;
    MoveDown:              5, Misplaced;

    // New statements, in `additions.rs`.
    SkipCase:              1, MissingCase; // the recursive call again, with one change
    OtherCase:             2, MissingCase;
    UndoMark:              2, MissingUndo;
    CompleteUndo:          2, PartlyUndone;
    UndoOther:             4, MissingUndo;
    CopyRecord:            1, MissingStep; // best = max(best, k)
    CopyAssignment:        3, MissingStep;
    CopyOther:             4, MissingStep;
    UseOuterVariable:      2, Expression;  // global best

    // The start of a search, in `starts.rs`.
    GuardStart:            2, Unguarded;
    LoopOverStart:         2, MissingCase;
    SecondStart:           2, MissingCase;
    ResetBeforeStart:      2, MissingStep;
    SingleSteps:           0, Expression;

    // Marks, in `marks.rs`, and lengths, in `arrays.rs`.
    CountMarks:            2, Expression;
    MarkByDepth:           2, Expression;
    EnlargeArray:          0, ShortArray;
}

/// What is added to a rule's cost, by where it is applied.
pub mod surcharge {
    pub const AT_ALL_PLACES: u8 = 1;
    pub const IN_A_TARGET: u8 = 1;
    /// A macro's slip can be made up for at each of its uses, and a use's slip seldom in the macro.
    pub const IN_A_MACRO: u8 = 1;
    /// A compiler would have caught many such slips.
    pub const VARIABLE_IN_TYPED_CODE: u8 = 1;
    pub const IN_BOILERPLATE: u8 = 2;
    /// Turning off the split by colour would hide any slip in the handling of the colours.
    pub const IN_A_TEST_OF_COLOUR: u8 = 2;
    pub const ENDS_THE_SPLIT: u8 = 4;
    /// If the largest board does not crash, the index is likelier at fault than the length.
    pub const ARRAY_FITS_THE_LARGEST_BOARD: u8 = 4;

    // Where a copy of a statement goes. At the start of a function it costs nothing more.
    pub const BEFORE_A_JUMP_OR_SEARCH: u8 = 1;
    pub const AT_THE_START_OF_A_LOOP: u8 = 2;
    pub const AT_THE_END_OF_A_BLOCK: u8 = 3;
    pub const ANYWHERE_ELSE: u8 = 5;
}

/// What is taken off when an edit gives a formula that the program has elsewhere.
pub const KNOWN_FORMULA_DISCOUNT: u8 = 2;

/// A dearer change is not tried at several places at once.
pub const DEAREST_AT_ALL_PLACES: u8 = 4;
