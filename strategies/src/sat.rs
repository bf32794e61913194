//! Sudoku as a problem of satisfiability.

use std::cell::Cell as Counter;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use sudoku_engine::Grid;

use crate::candidates::Candidates;
use crate::constraint::Constraint;
use crate::{Answer, Attempt, Counts, Strategy};

/// Clause learning, by the `batsat` solver: a variable for each candidate, and "exactly one" for each constraint.
///
/// Its guesses are the solver's decisions, its nodes are those and the root, and its dead ends are conflicts. It jumps
/// back and restarts, so it has no count of backtracks and no depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sat;

impl Strategy for Sat {
    fn name(&self) -> String {
        "sat".into()
    }

    fn description(&self) -> String {
        "clause learning, by the batsat solver".into()
    }

    fn solve(&self, puzzle: &Grid, max_nodes: u64) -> Attempt {
        let Some(board) = Candidates::new(puzzle) else { return attempt(Answer::NoSolution, 0, 1) };
        let mut solver = Solver::new(SolverOpts::default(), Budget(Counter::new(max_nodes)));
        let (mut variables, mut members) = (Vec::new(), vec![Vec::new(); Constraint::COUNT]);
        for cell in board.blanks() {
            for digit in board.of(cell) {
                // Deciding that a digit stands in a cell settles far more than deciding that it does not.
                let literal = Lit::new(solver.new_var(lbool::TRUE, true), true);
                variables.push((cell, digit, literal));
                Constraint::satisfied_by(cell, digit).into_iter().for_each(|one| members[one.index()].push(literal));
            }
        }
        let mut pair = Vec::new();
        for constraint in Constraint::all().filter(|constraint| constraint.count(&board).is_some()) {
            let literals = &mut members[constraint.index()];
            for (index, &one) in literals.iter().enumerate() {
                for &other in &literals[..index] {
                    pair.clear();
                    pair.extend([!one, !other]);
                    solver.add_clause_reuse(&mut pair);
                }
            }
            solver.add_clause_reuse(literals);
        }

        let found = solver.solve_limited(&[]);
        let (decisions, conflicts) = (solver.num_decisions(), solver.num_conflicts());
        if found == lbool::TRUE {
            let mut grid = *puzzle;
            variables.retain(|&(.., literal)| solver.value_lit(literal) == lbool::TRUE);
            variables.into_iter().for_each(|(cell, digit, _)| grid.set(cell, digit));
            attempt(Answer::Solved(grid), decisions, conflicts)
        } else if found == lbool::FALSE {
            // The solver does not count a conflict that it meets before its search begins.
            attempt(Answer::NoSolution, decisions, conflicts.max(1))
        } else {
            // It can be stopped only after the decision that passes the budget.
            attempt(Answer::OutOfBudget, decisions.min(max_nodes.saturating_sub(1)), conflicts)
        }
    }

    fn default_max_nodes(&self) -> u64 {
        100_000
    }
}

fn attempt(answer: Answer, decisions: u64, conflicts: u64) -> Attempt {
    let counts = Counts {
        nodes: Some(decisions + 1),
        guesses: Some(decisions),
        dead_ends: Some(conflicts),
        ..Counts::default()
    };
    Attempt { answer, counts }
}

/// The nodes that are left. The solver asks whether to stop once at each.
struct Budget(Counter<u64>);

impl Callbacks for Budget {
    fn stop(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}
