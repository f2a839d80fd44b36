// Proves that the prover can solve a sudoku.
// The puzzle is the public input. The solution comes from standard input, and stays secret.
#include <stdbool.h>
#include <stdio.h>
#include <zkm.h>

enum { SIDE = 9, CELLS = SIDE * SIDE, ALL_DIGITS = 0x3fe };

static bool is_digit(int symbol) { return symbol >= '1' && symbol <= '9'; }

// An oracle runs outside the proof, so reading and parsing here cost no cycles.
static void read_solution(void* unused) {
  for (int cell = 0; cell < CELLS; cell++) {
    int symbol;
    do {
      symbol = getchar();
    } while (symbol != EOF && !is_digit(symbol));
    zk_hint(symbol == EOF ? 0 : symbol - '0');
  }
}

static void check_clues(const unsigned grid[CELLS]) {
  size_t length;
  const unsigned char* puzzle = zk_public(&length);
  int cell = 0;
  for (size_t i = 0; i < length && cell < CELLS; i++) {
    if (is_digit(puzzle[i])) zk_assert(grid[cell] == puzzle[i] - '0');
    if (is_digit(puzzle[i]) || puzzle[i] == '.') cell++;
  }
  zk_assert(cell == CELLS);
}

// The digits in a rectangle of the grid, as a set of bits.
static unsigned digits_in(const unsigned* corner, int width, int height) {
  unsigned digits = 0;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) digits |= 1u << corner[y * SIDE + x];
  }
  return digits;
}

int main(void) {
  unsigned grid[CELLS];
  zk_oracle(read_solution, NULL);
  for (int cell = 0; cell < CELLS; cell++) {
    grid[cell] = zk_input();
    // A dishonest prover may answer anything, so the proof rests on the checks alone.
    zk_assert(grid[cell] >= 1 && grid[cell] <= SIDE);
  }

  check_clues(grid);
  for (int i = 0; i < SIDE; i++) {
    zk_assert(digits_in(&grid[i * SIDE], SIDE, 1) == ALL_DIGITS);
    zk_assert(digits_in(&grid[i], 1, SIDE) == ALL_DIGITS);
    zk_assert(digits_in(&grid[i / 3 * 3 * SIDE + i % 3 * 3], 3, 3) == ALL_DIGITS);
  }
  puts("The solution is right.");
  zk_qed();
}
