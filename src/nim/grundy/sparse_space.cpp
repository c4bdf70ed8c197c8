#include "nim/grundy/sparse_space.hpp"

#include <algorithm>
#include <array>

#include "base/crew.hpp"

namespace nimwalk::nim {
namespace {

// Receives the rare parts, and where the table would hold the value of the whole.
void mark_rare_splits(std::span<const Rarity::RarePile> parts, const Nimber* whole,
                      ReachedValues& reached) {
    // A load may have to wait for the address of each store before it, so loads go in batches.
    constexpr std::size_t batch = 8;
    for (; parts.size() >= batch; parts = parts.subspan(batch)) {
        std::array<unsigned, batch> found{};
#pragma GCC unroll 8
        for (std::size_t index = 0; index < batch; ++index) {
            found[index] = parts[index].value ^ *(whole - parts[index].size);
        }
#pragma GCC unroll 8
        for (const unsigned value : found) {
            reached.add(value);
        }
    }
    for (const Rarity::RarePile part : parts) {
        reached.add(part.value ^ *(whole - part.size));
    }
}

std::size_t runs_between(std::size_t begin, std::size_t end) {
    return (end - begin + probe_width - 1) / probe_width;
}

}  // namespace

Count SparseSpace::extend(ValueTable& values, std::size_t size, unsigned threads) {
    constexpr std::size_t least_pile_to_guess = 4096;
    constexpr std::size_t least_quiet_run = 2 * probe_width;
    if (values.size() >= next_study_) {
        study(values);
    }
    // Guess no further ahead than the last rare pile is behind, so that little is ever wasted.
    const std::size_t quiet_run = values.size() - last_rare_pile();
    if (values.size() < least_pile_to_guess || quiet_run < least_quiet_run) {
        return append_exact(values);
    }
    constexpr std::size_t most_steps = 400'000'000;
    const std::size_t steps_per_pile = (rarity_->piles().size() + 1) * code_.digits.size();
    const std::size_t ahead = std::min(quiet_run, most_steps / steps_per_pile + 1);
    return append_guessed(values, std::min(size, values.size() + ahead), threads);
}

void SparseSpace::study(const ValueTable& values) {
    rarity_.emplace(values);
    witnesses_.reset();
    ranks_.clear();
    next_study_ = values.size() + values.size() / 2 + 1;
}

Count SparseSpace::append_exact(ValueTable& values) {
    const std::size_t pile = values.size();
    const Count work = mark_splits_below(values.data(), pile, guess(values.data(), pile));
    values.push_back(reached_.least_missing());
    rarity_->note(pile, values.back());
    constexpr Count cost_of_a_pile = 32;
    return work + rarity_->piles().size() * code_.digits.size() + cost_of_a_pile;
}

Count SparseSpace::append_guessed(ValueTable& values, std::size_t size, unsigned threads) {
    if (!witnesses_) {
        witnesses_.emplace(code_, values, *rarity_);
    }
    rank(values);
    const Guesses guesses(code_, values, *rarity_);
    const std::size_t first = values.size();
    values.resize(size);
    Witnesses::Proof proof;
    try {
        ranks_.resize(size);
        proof = guess_and_prove(guesses, values, first, threads);
    } catch (...) {  // A caller may ask again, so nothing unproved may stay.
        values.resize(first);
        ranks_.resize(first);
        throw;
    }

    values.resize(proof.first_wrong.value_or(size));
    ranks_.resize(values.size());
    for (std::size_t pile = first; pile < values.size(); ++pile) {
        rarity_->note(pile, values[pile]);
    }
    const Count work = proof.work + (values.size() - first) *
                                        (rarity_->piles().size() + rarity_->rare_values().size());
    return values.size() < size ? work + append_exact(values) : work;
}

// Each round guesses one block, while the block before is proved and the next gets its head start.
Witnesses::Proof SparseSpace::guess_and_prove(const Guesses& guesses, ValueTable& values,
                                              std::size_t first, unsigned threads) {
    constexpr std::size_t block = Guesses::block;
    constexpr unsigned most_useful_threads = 3;
    Crew crew(values.size() - first > block ? std::min(threads, most_useful_threads) : 1);
    Nimber* const table = values.data();
    bool all_ranked = guesses.applies();
    std::vector<Guesses::HeadStart> head_starts;
    Witnesses::Proof all;
    // The three blocks, in order, lie between these piles.
    std::array<std::size_t, 4> edges{first, first, first, first};
    while (edges[0] < values.size() && !all.first_wrong) {
        edges[3] = std::min(values.size(), edges[2] + block);
        std::vector<Crew::Task> tasks{[&] {
            std::size_t pile =
                all_ranked ? guesses.fill(table, ranks_.data(), edges[1], edges[2], head_starts)
                           : edges[1];
            for (; pile < edges[2]; ++pile) {
                all_ranked = false;
                table[pile] = guess(table, pile);
                ranks_[pile] = rarity_->rank_of(table[pile]);
            }
        }};
        std::vector<Witnesses::Proof> proofs(runs_between(edges[0], edges[1]));
        for (std::size_t run = 0; run < proofs.size(); ++run) {
            tasks.emplace_back([&, run] {
                const std::size_t begin = edges[0] + run * probe_width;
                proofs[run] = witnesses_->prove(table, ranks_.data(), begin,
                                                std::min(begin + probe_width, edges[1]));
            });
        }
        std::vector<Guesses::HeadStart> next(all_ranked ? runs_between(edges[2], edges[3]) : 0);
        for (std::size_t run = 0; run < next.size(); ++run) {
            tasks.emplace_back([&, run] {
                next[run] = guesses.look_ahead(ranks_.data(), edges[2] + run * probe_width);
            });
        }
        crew.run(tasks);
        for (const Witnesses::Proof& proof : proofs) {
            all = {all.first_wrong ? all.first_wrong : proof.first_wrong, all.work + proof.work};
        }
        head_starts = std::move(next);
        edges = {edges[1], edges[2], edges[3]};
    }
    return all;
}

void SparseSpace::rank(const ValueTable& values) {
    while (ranks_.size() < values.size()) {
        ranks_.push_back(rarity_->rank_of(values[ranks_.size()]));
    }
}

// Returns the least common value that the pile cannot reach, and leaves what it saw in reached_.
Nimber SparseSpace::guess(const Nimber* values, std::size_t pile) {
    reached_.clear();
    const std::vector<Rarity::RarePile>& rare = rarity_->piles();
    for (std::size_t take = 0; take < code_.digits.size(); ++take) {
        if (code_.largest_split(pile, take) == 0) {
            continue;
        }
        const std::size_t rest = pile - take;
        std::size_t count = rare.size();
        while (count > 0 && rare[count - 1].size >= rest) {
            --count;
        }
        mark_rare_splits({rare.data(), count}, values + rest, reached_);
    }
    if (code_.unequal_parts) {  // The loop above does not skip the split into equal parts.
        reached_.remove(0);
    }
    mark_plain_moves(values, pile);
    for (const Nimber value : rarity_->common_values()) {
        if (!reached_.has(value)) {
            return value;
        }
    }
    throw ValueTooLarge();
}

void SparseSpace::mark_plain_moves(const Nimber* values, std::size_t pile) {
    for (std::size_t take = 0; take < code_.digits.size(); ++take) {
        if (code_.may_take(pile, take)) {
            reached_.add(values[pile - take]);
        }
    }
}

// Marks splits until every value below the guess is reached, or none is left. Returns how many.
Count SparseSpace::mark_splits_below(const Nimber* values, std::size_t pile, Nimber guessed) {
    constexpr std::size_t stride = 64;
    unsigned least_missing = 0;
    Count work = 0;
    for (std::size_t first = 1; first <= pile / 2; first += stride) {
        while (least_missing < guessed && reached_.has(least_missing)) {
            ++least_missing;
        }
        if (least_missing == guessed) {
            break;
        }
        for (std::size_t take = 0; take < code_.digits.size(); ++take) {
            const auto end = static_cast<std::size_t>(
                std::min<Count>(first + stride, code_.largest_split(pile, take) + 1));
            for (std::size_t split = first; split < end; ++split) {
                reached_.add(values[split] ^ values[pile - take - split]);
            }
            work += end > first ? stride : 1;
        }
    }
    return work;
}

std::size_t SparseSpace::last_rare_pile() const {
    return rarity_->piles().empty() ? 0 : rarity_->piles().back().size;
}

}  // namespace nimwalk::nim
