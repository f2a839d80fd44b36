// What the program and its oracle agree on.
#pragma once

#define WEIGHT_COUNT 32

// (weights, target) -> a word with one bit for each weight that is chosen
#define ORACLE_FIND_SUBSET 256
