//! A declared name.

use std::ops::Range;

use super::shape;
use crate::syntax::{Kind, Node};

const INTEGER_WORDS: [&str; 10] =
    ["int", "long", "short", "signed", "unsigned", "size_t", "int32_t", "int64_t", "uint32_t", "uint64_t"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Global,
    Local,
    Parameter,
    Member,
    Function,
}

#[derive(Clone, Debug)]
pub struct Variable<'t> {
    /// The name where it is declared or, in Python, first bound.
    pub node: Node<'t>,
    pub storage: Storage,
    pub declaration: Node<'t>,
    /// Its own part of the declaration, such as `f[25][25] = {0}`.
    pub declarator: Node<'t>,
    pub scope: Range<usize>,
    /// With macros and typedefs expanded, and without `std::`. A function's is what it returns.
    pub type_name: String,
    /// One for each pair of square brackets.
    pub sizes: Vec<Option<Node<'t>>>,
    pub pointers: usize,
    pub value: Option<Node<'t>>,
    pub is_constant: bool,
    /// Whether its type is a struct of plain members, which nothing initialises.
    pub is_record: bool,
}

impl<'t> Variable<'t> {
    pub fn name(&self) -> &'t str {
        self.node.text()
    }

    /// Whether it, or each element of it, is a whole number.
    pub fn has_integer_type(&self) -> bool {
        !self.type_name.is_empty() && self.type_name.split(' ').all(|word| INTEGER_WORDS.contains(&word))
    }

    pub fn has_plain_type(&self) -> bool {
        self.has_integer_type()
            || ["bool", "char", "double", "float", "long double"].contains(&&*self.type_name)
    }

    /// How many `vector`s or `array`s nest in its type.
    pub fn containers(&self) -> usize {
        self.type_name.split('<').take_while(|name| ["vector", "array"].contains(&name.trim())).count()
    }

    /// Whether a call that is given it, or that takes it, works on the same memory.
    pub fn is_shared(&self) -> bool {
        self.sizes.len() + self.pointers + self.containers() > 0
            || self.declarator.is(Kind::ReferenceDeclarator)
    }

    fn is_std_array(&self) -> bool {
        self.containers() > 0
            && !["vector", "pair", "string"].iter().any(|name| self.type_name.contains(name))
    }

    pub fn starts_as_garbage(&self) -> bool {
        let is_in_block =
            self.declaration.is(Kind::Declaration) && self.declaration.parent().is_some_and(shape::is_block);
        let is_addressable = !self.declaration.text().starts_with("register")
            && self.declarator.kind() != Kind::FunctionDeclarator;
        let is_unset = self.storage == Storage::Local && self.value.is_none() && !self.is_static();
        is_unset
            && is_in_block
            && is_addressable
            && self.pointers == 0
            && (self.has_plain_type() || self.is_record || self.is_std_array())
    }

    pub fn is_static(&self) -> bool {
        self.declaration.text().starts_with("static")
    }
}
