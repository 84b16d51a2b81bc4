//! The solver's tests, as one program so that they share their helpers.

mod adversary;
mod book;
mod budget;
mod checker;
mod cli;
mod copies;
mod critiques;
mod effort;
mod exhaustive;
mod leads;
mod numbers;
mod opponent;
mod optima;
mod puzzles;
mod reasons;
mod review;
mod support;
