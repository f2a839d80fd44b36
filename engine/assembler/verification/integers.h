#pragma once

#include <bit>
#include <map>
#include <optional>
#include <string>

#include "assembler/verification/state.h"

namespace zkm::verification {

// Restates a formula on bit-vectors as one on integers, where a product is a monomial and not a
// circuit. An operation that has no rule here may give any word, so each solution of the original
// is one of the translation: where Z3 finds none there, there is none.
class Integers {
 public:
  // How to write an unknown word. All are exact; the right one makes like monomials cancel.
  enum class Spelling : std::uint8_t { kUnsigned, kSigned, kHalves };

  void spell(const Term& unknown, Spelling spelling) {
    if (spelling == Spelling::kSigned) {
      remember(signed_values_, unknown, [&] { return fresh(-power(31), power(31)); });
      remember(residues_, unknown, [&] { return signed_value(unknown); });
      remember(values_, unknown,
               [&] { return residue(unknown) + ite(residue(unknown) < 0, power(32), number(0)); });
    } else if (spelling == Spelling::kHalves) {
      const Term high = fresh(number(0), power(16));
      const Term low = fresh(number(0), power(16));
      splits_.emplace(std::pair(key(unknown), 16), Split{high, low});
      remember(residues_, unknown, [&] { return high * power(16) + low; });
      remember(values_, unknown, [&] { return residue(unknown); });
    }
  }

  Term translate(const Term& formula) {
    const Term translation = condition(formula);
    return translation && mk_and(ranges_) && mk_and(definitions_);
  }

 private:
  using Memo = std::map<unsigned, Term>;
  struct Split {
    Term high;
    Term low;
  };

  static Term number(std::int64_t value) { return context->int_val(value); }
  static Term power(unsigned exponent) {
    return exponent < 64 ? context->int_val(std::uint64_t{1} << exponent)
                         : (power(32) * power(exponent - 32)).simplify();
  }
  static unsigned width(const Term& term) { return term.get_sort().bv_size(); }
  static Z3_decl_kind kind(const Term& term) { return term.decl().decl_kind(); }

  unsigned key(const Term& term) {
    kept_.push_back(term);  // Z3 reuses the numbers of terms that nobody holds.
    return term.id();
  }

  Term remember(Memo& memo, const Term& term, const auto& compute) {
    if (const auto found = memo.find(term.id()); found != memo.end()) return found->second;
    return memo.emplace(key(term), compute()).first->second;
  }

  Term fresh() { return context->int_const(("n" + std::to_string(fresh_count_++)).c_str()); }
  Term fresh(const Term& from, const Term& below) {
    const Term made = fresh();
    ranges_.push_back(from <= made && made < below);
    return made;
  }

  // A bit-vector without unknowns becomes a numeral; any other stays as it is.
  Term folded(const Term& term) {
    return remember(folded_, term, [&] {
      if (term.is_const()) return term;
      for (unsigned i = 0; i < term.num_args(); ++i) {
        if (!folded(term.arg(i)).is_numeral()) return term;
      }
      return term.simplify();
    });
  }
  std::optional<Word> constant(const Term& term) {
    const Term numeral = folded(term);
    return numeral.is_numeral() ? std::optional(numeral.get_numeral_uint()) : std::nullopt;
  }

  Term condition(const Term& term) {
    return remember(conditions_, term, [&] {
      const auto at = [&](unsigned i) { return term.arg(i); };
      // clang-format off
      switch (kind(term)) {
        case Z3_OP_TRUE:
        case Z3_OP_FALSE: return term;
        case Z3_OP_NOT:   return !condition(at(0));
        case Z3_OP_AND:   return condition(at(0)) && condition(at(1));
        case Z3_OP_OR:    return condition(at(0)) || condition(at(1));
        case Z3_OP_EQ:    return value(at(0)) == value(at(1));
        case Z3_OP_UGEQ:  return value(at(0)) >= value(at(1));
        case Z3_OP_SLT:   if (constant(at(1)) == 0) return top_bit(at(0)); [[fallthrough]];
        default:          throw std::logic_error("no rule for " + term.decl().name().str());
      }
      // clang-format on
    });
  }

  Term top_bit(const Term& term) {
    switch (kind(term)) {
      case Z3_OP_BXOR:
        return top_bit(term.arg(0)) != top_bit(term.arg(1));
      case Z3_OP_BOR:
        return top_bit(term.arg(0)) || top_bit(term.arg(1));
      case Z3_OP_ITE:
        return ite(condition(term.arg(0)), top_bit(term.arg(1)), top_bit(term.arg(2)));
      default:
        return value(term) >= power(width(term) - 1);
    }
  }

  // The bit-vector, read as unsigned.
  Term value(const Term& term) {
    return remember(values_, term, [&] {
      if (const auto known = constant(term)) return number(*known);
      switch (kind(term)) {
        case Z3_OP_ITE:
          return ite(condition(term.arg(0)), value(term.arg(1)), value(term.arg(2)));
        case Z3_OP_ZERO_EXT:
          return value(term.arg(0));
        case Z3_OP_EXTRACT:
          if (term.hi() + 1 < width(term.arg(0))) break;
          return split(term.arg(0), term.lo()).high;
        case Z3_OP_BLSHR:
          if (const auto bits = constant(term.arg(1)); bits && *bits < 32) {
            return split(term.arg(0), *bits).high;
          }
          break;
        case Z3_OP_BAND:
          for (const unsigned i : {0, 1}) {
            const auto mask = constant(term.arg(i));
            if (!mask) continue;
            const int ones = std::popcount(*mask);
            if (std::countr_one(*mask) == ones) return split(term.arg(1 - i), ones).low;
            if (std::countl_one(*mask) == ones) {
              return split(term.arg(1 - i), 32 - ones).high * power(32 - ones);
            }
          }
          break;
        case Z3_OP_BUDIV:
          return divide(value(term.arg(0)), value(term.arg(1))).high;
        case Z3_OP_BUREM:
          return divide(value(term.arg(0)), value(term.arg(1))).low;
        default:
          if (const auto whole = unwrapped(term)) return wrapped(*whole, width(term));
      }
      return fresh(number(0), power(width(term)));
    });
  }

  Term signed_value(const Term& term) {
    return remember(signed_values_, term, [&] {
      return value(term) - ite(top_bit(term), power(width(term)), number(0));
    });
  }

  // An integer that is congruent to the bit-vector, so that a chain of sums and products wraps
  // once.
  Term residue(const Term& term) {
    return remember(residues_, term, [&] {
      if (const auto known = constant(term); known && width(term) == 32)
        return number(static_cast<std::int32_t>(*known));
      if (term.is_ite()) {
        return ite(condition(term.arg(0)), residue(term.arg(1)), residue(term.arg(2)));
      }
      return unwrapped(term).or_else([&] { return std::optional(value(term)); }).value();
    });
  }

  std::optional<Term> unwrapped(const Term& term) {
    const auto at = [&](unsigned i) { return residue(term.arg(i)); };
    const auto signed_at = [&](unsigned i) { return signed_value(term.arg(i)); };
    // clang-format off
    switch (kind(term)) {
      case Z3_OP_BADD:     return at(0) + at(1);
      case Z3_OP_BSUB:     return at(0) - at(1);
      case Z3_OP_BNEG:     return number(0) - at(0);
      case Z3_OP_BMUL:     return multiply(term.arg(0), term.arg(1));
      case Z3_OP_SIGN_EXT: return signed_at(0);
      case Z3_OP_BSDIV:    return divide(signed_at(0), signed_at(1)).high;
      case Z3_OP_BSREM:    return divide(signed_at(0), signed_at(1)).low;
      default:             return std::nullopt;
    }
    // clang-format on
  }

  // Constant factors meet as words, where those that undo each other cancel.
  Term multiply(const Term& x, const Term& y) {
    if (kind(x) == Z3_OP_BMUL && constant(x.arg(1)) && constant(y)) {
      return multiply(x.arg(0), x.arg(1) * y);
    }
    return product(residue(x), residue(y));
  }

  // Whether Z3 sees at a glance, from the ranges of the unknowns alone, that no wrap is needed.
  bool fits(const Term& whole, unsigned bits) {
    z3::solver solver(*context, z3::solver::simple());
    solver.set("rlimit", 2000U);
    solver.add(mk_and(ranges_) && (whole < 0 || whole >= power(bits)));
    return solver.check() == z3::unsat;
  }

  Term wrapped(const Term& whole, unsigned bits) {
    if (fits(whole, bits)) return whole;
    const Term rest = fresh(number(0), power(bits));
    definitions_.push_back(whole == fresh() * power(bits) + rest);
    return rest;
  }

  Split split(const Term& term, unsigned low_bits) {
    if (low_bits == 0) return {value(term), number(0)};
    const std::pair place(key(term), low_bits);
    if (!splits_.contains(place)) {
      if (fits(value(term), low_bits)) return {number(0), value(term)};
      if (fits(value(term), low_bits + 1)) {
        const Term carries = value(term) >= power(low_bits);
        return {ite(carries, number(1), number(0)),
                ite(carries, value(term) - power(low_bits), value(term))};
      }
      const Split parts{fresh(number(0), power(width(term) - low_bits)),
                        fresh(number(0), power(low_bits))};
      definitions_.push_back(value(term) == parts.high * power(low_bits) + parts.low);
      splits_.emplace(place, parts);
    }
    return splits_.at(place);
  }

  // Rounds towards zero. Division by zero may give anything.
  Split divide(const Term& x, const Term& y) {
    const std::pair operands(key(x), key(y));
    if (!divisions_.contains(operands)) {
      const Split parts{fresh(-power(32), power(32)), fresh(-power(32), power(32))};
      const Term size = ite(x < 0, -parts.low, parts.low);
      definitions_.push_back(y == 0 || (x == product(parts.high, y) + parts.low && size >= 0 &&
                                        size < ite(y < 0, -y, y)));
      divisions_.emplace(operands, parts);
    }
    return divisions_.at(operands);
  }

  // Multiplies out, so that only unknowns are multiplied by one another.
  static Term product(const Term& x, const Term& y) {
    if (x.is_numeral() && y.is_numeral()) return (x * y).simplify();
    for (const auto& [one, other] : {std::pair(x, y), std::pair(y, x)}) {
      const auto times = [&](unsigned i) { return product(one.arg(i), other); };
      if (one.is_ite()) return ite(one.arg(0), times(1), times(2));
      if (kind(one) == Z3_OP_ADD) return times(0) + times(1);
      if (kind(one) == Z3_OP_SUB) return times(0) - times(1);
    }
    return x * y;
  }

  z3::expr_vector ranges_{*context};
  z3::expr_vector definitions_{*context};
  z3::expr_vector kept_{*context};
  unsigned fresh_count_ = 0;
  Memo folded_, conditions_, values_, signed_values_, residues_;
  std::map<std::pair<unsigned, unsigned>, Split> splits_, divisions_;
};

}  // namespace zkm::verification
