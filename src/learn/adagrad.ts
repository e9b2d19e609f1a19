/** Gradient steps that shrink for each weight as it is updated, which suits sparse features. */
export class AdaGrad {
  readonly #weights: Float32Array | number[];
  readonly #squares: Float32Array;
  readonly #rate: number;

  /** `damping` holds back the first steps of a rare feature. */
  constructor(weights: Float32Array | number[], rate: number, damping = 1) {
    this.#weights = weights;
    this.#squares = new Float32Array(weights.length).fill(damping);
    this.#rate = rate;
  }

  step(index: number, gradient: number): void {
    this.#squares[index] += gradient * gradient;
    this.#weights[index] -= (this.#rate * gradient) / Math.sqrt(this.#squares[index]);
  }
}
