//! Small edits after which a solution passes.
