//! Diagnosis of solutions that are closures: no process is started.
