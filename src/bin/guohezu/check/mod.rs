//! One solution, from its file to its report.
