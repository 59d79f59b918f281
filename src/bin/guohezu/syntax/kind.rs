//! What a node is, in one word for both languages. Only this file and `node.rs` know the grammars' own names.

macro_rules! kinds {
    ($($kind:ident: $($name:literal)|+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($kind,)*
            OtherStatement,
            Other,
        }

        impl Kind {
            #[cfg(test)]
            const NAMES: &[&str] = &[$($($name),+),*];

            pub(super) fn named(name: &str) -> Self {
                match name {
                    $($($name)|+ => Self::$kind,)*
                    _ if name.ends_with("_statement") => Self::OtherStatement,
                    _ => Self::Other,
                }
            }
        }
    };
}

kinds! {
    Name: "identifier",
    FieldName: "field_identifier",
    TypeName: "type_identifier",
    QualifiedName: "qualified_identifier",
    OperatorName: "operator_name",
    Number: "number_literal" | "integer",
    Float: "float",
    Text: "string_literal" | "char_literal" | "string" | "concatenated_string" | "raw_string_literal",
    True: "true",
    False: "false",
    None: "none",
    Braces: "initializer_list",
    List: "list",
    Tuple: "tuple" | "expression_list",
    Set: "set",
    Dictionary: "dictionary",
    Comprehension: "list_comprehension" | "set_comprehension" | "dictionary_comprehension" | "generator_expression",
    ComprehensionFor: "for_in_clause",
    ComprehensionIf: "if_clause",
    Pattern: "pattern_list" | "tuple_pattern" | "list_pattern",
    Brackets: "parenthesized_expression",
    ConditionBrackets: "condition_clause",
    Operation: "binary_expression" | "binary_operator" | "boolean_operator",
    Comparison: "comparison_operator",
    Assignment: "assignment_expression" | "assignment" | "augmented_assignment",
    Unary: "unary_expression" | "unary_operator",
    Not: "not_operator",
    Update: "update_expression",
    Pointer: "pointer_expression",
    Choice: "conditional_expression",
    Comma: "comma_expression",
    Subscript: "subscript_expression" | "subscript",
    Indices: "subscript_argument_list",
    Field: "field_expression",
    Attribute: "attribute",
    Call: "call_expression" | "call",
    Arguments: "argument_list",
    KeywordArgument: "keyword_argument",
    Cast: "cast_expression",
    Sizeof: "sizeof_expression",
    New: "new_expression",
    NewSize: "new_declarator",
    Lambda: "lambda_expression" | "lambda",
    Capture: "lambda_capture_specifier",
    Block: "compound_statement" | "block" | "module",
    ExpressionStatement: "expression_statement",
    If: "if_statement",
    Elif: "elif_clause",
    Else: "else_clause",
    For: "for_statement",
    ForRange: "for_range_loop",
    While: "while_statement",
    Do: "do_statement",
    Return: "return_statement",
    Break: "break_statement",
    Continue: "continue_statement",
    Goto: "goto_statement",
    Case: "case_statement",
    Label: "labeled_statement",
    Global: "global_statement" | "nonlocal_statement",
    Import: "import_statement" | "import_from_statement",
    FutureImport: "future_import_statement",
    Declaration: "declaration",
    MemberDeclaration: "field_declaration",
    Members: "field_declaration_list",
    Parameter: "parameter_declaration" | "optional_parameter_declaration" | "typed_parameter",
    Parameters: "parameter_list" | "parameters",
    Initialised: "init_declarator",
    ArrayDeclarator: "array_declarator",
    PointerDeclarator: "pointer_declarator",
    ReferenceDeclarator: "reference_declarator",
    FunctionDeclarator: "function_declarator",
    Function: "function_definition",
    Decorated: "decorated_definition",
    Decorator: "decorator",
    Struct: "struct_specifier" | "class_specifier",
    Enumerator: "enumerator",
    Typedef: "type_definition",
    Alias: "alias_declaration",
    Type: "type_descriptor",
    Annotation: "type",
    Qualifier: "type_qualifier",
    TemplateType: "template_type",
    TemplateArguments: "template_argument_list",
    TemplateParameters: "template_parameter_list",
    Namespace: "namespace_definition",
    NamespaceBody: "declaration_list",
    File: "translation_unit",
    Include: "preproc_include",
    Define: "preproc_def",
    DefineFunction: "preproc_function_def",
    MacroBody: "preproc_arg",
    IfDirective: "preproc_if" | "preproc_elif",
    This: "this",
    CompileTime: "alignof_expression" | "decltype" | "static_assert_declaration",
    Comment: "comment" | "line_continuation",
    Error: "ERROR",
}

/// So that `Node::is` takes one kind or several.
impl AsRef<[Kind]> for Kind {
    fn as_ref(&self) -> &[Kind] {
        std::slice::from_ref(self)
    }
}

#[test]
fn every_name_is_in_a_grammar() {
    let grammars = [tree_sitter_cpp::LANGUAGE, tree_sitter_python::LANGUAGE].map(tree_sitter::Language::from);
    for name in Kind::NAMES {
        assert!(grammars.iter().any(|grammar| grammar.id_for_node_kind(name, true) != 0), "{name}");
    }
}
