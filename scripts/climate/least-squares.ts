// Levenberg-Marquardt for a model with no derivatives of its own, with each unknown pulled towards 0.

export interface Problem {
  errorsAt: (position: number[]) => number[];
  /** What a unit of distance from 0 costs, beside the squared errors. */
  pull: number;
}

export interface Estimate {
  position: number[];
  errors: Float32Array;
  loss: number;
}

const DAMPINGS = [3, 30, 300, 3000];
/** Gauss-Newton steps fall short where the errors level off, so a longer one is tried too. */
const STRIDES = [1, 1.8];
const STEPS_A_JACOBIAN = 3;

function dot(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

/** Solves (matrix + diagonal·I)·x = vector by elimination. It reads the lower triangle of a symmetric matrix. */
function solveSymmetric(lower: number[][], diagonal: number, vector: number[]): number[] {
  const entry = (row: number, column: number): number =>
    row === column ? lower[row][row] + diagonal : lower[Math.max(row, column)][Math.min(row, column)];
  const rows = vector.map((value, row) => [...vector.map((_, column) => entry(row, column)), value]);
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      const factor = row === pivotRow ? 0 : row[pivot] / pivotRow[pivot];
      for (let column = pivot; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return rows.map((row, pivot) => row[vector.length] / row[pivot]);
}

export function estimateAt({ errorsAt, pull }: Problem, position: number[]): Estimate {
  const errors = Float32Array.from(errorsAt(position));
  return { position, errors, loss: position.reduce((loss, offset) => loss + pull * offset * offset, dot(errors, errors)) };
}

/** Takes one Jacobian by nudging each unknown, and steps with it for as long as that pays. */
export function improve(problem: Problem, start: Estimate, nudge: number): Estimate {
  const slopes = start.position.map((offset, unknown) => {
    const nudged = problem.errorsAt(start.position.with(unknown, offset + nudge));
    return start.errors.map((error, at) => (nudged[at] - error) / nudge);
  });
  const curvature = slopes.map((slope, row) => slopes.slice(0, row + 1).map((other) => dot(slope, other)));
  let best = start;
  for (let step = 0; step < STEPS_A_JACOBIAN; step++) {
    const from = best;
    const gradient = slopes.map((slope, unknown) => dot(slope, from.errors) + problem.pull * from.position[unknown]);
    for (const damping of DAMPINGS) {
      const move = solveSymmetric(curvature, problem.pull + damping, gradient);
      for (const stride of STRIDES) {
        const moved = from.position.map((offset, unknown) => offset - stride * move[unknown]);
        const trial = estimateAt(problem, moved);
        if (trial.loss < best.loss) best = trial;
      }
    }
    if (best === from) break;
  }
  return best;
}
