//! The solver's tests, as one program so that they share their helpers.

mod adversary;
mod book;
mod budget;
mod checker;
mod cli;
mod copies;
mod effort;
mod exhaustive;
mod facts;
mod leads;
mod lessons;
mod numbers;
mod opponent;
mod optima;
mod puzzles;
mod reasons;
mod review;
mod support;
