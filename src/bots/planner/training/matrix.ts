/** A matrix of numbers, row by row. */
export class Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;

  constructor(rows: number, columns: number, values: Float64Array = new Float64Array(rows * columns)) {
    this.rows = rows;
    this.columns = columns;
    this.values = values;
  }

  static identity(size: number): Matrix {
    const matrix = new Matrix(size, size);
    for (let at = 0; at < size; at++) matrix.values[at * size + at] = 1;
    return matrix;
  }

  transposed(): Matrix {
    const { rows, columns, values } = this;
    const result = new Matrix(columns, rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        result.values[column * rows + row] = values[row * columns + column]!;
    }
    return result;
  }

  /** The dot product of each of these rows with each row of `other`: this times its transpose. */
  dotRows(other: Matrix): Matrix {
    const result = new Matrix(this.rows, other.rows);
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < other.rows; column++) {
        result.values[row * other.rows + column] = this.dot(row, other, column);
      }
    }
    return result;
  }

  /** Makes the rows orthonormal, in order, by the modified Gram-Schmidt process. */
  orthonormalize(): this {
    const { rows, columns, values } = this;
    for (let row = 0; row < rows; row++) {
      for (let earlier = 0; earlier < row; earlier++) {
        const overlap = this.dot(row, this, earlier);
        for (let at = 0; at < columns; at++)
          values[row * columns + at]! -= overlap * values[earlier * columns + at]!;
      }
      const length = Math.sqrt(this.dot(row, this, row));
      for (let at = 0; at < columns; at++) values[row * columns + at]! /= length;
    }
    return this;
  }

  private dot(row: number, other: Matrix, otherRow: number): number {
    const { columns, values } = this;
    const others = other.values;
    const start = row * columns;
    const otherStart = otherRow * columns;
    let sum = 0;
    for (let at = 0; at < columns; at++) sum += values[(start + at) | 0]! * others[(otherStart + at) | 0]!;
    return sum;
  }
}
