//! The solver's tests, as one program so that they share their helpers.

mod book;
mod cli;
mod effort;
mod exhaustive;
mod facts;
mod numbers;
mod opponent;
mod optima;
mod review;
mod support;
