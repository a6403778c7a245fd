#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

namespace scalelaw::numerics {

/// Calls body(0), ..., body(count - 1) on the available threads, each at the caller's working precision and
/// for its Call. Loops may nest. If bodies throw, the exception of the lowest index is rethrown, whatever the
/// thread count.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// The values function(0), ..., function(count - 1), computed by parallel_for.
template <class Function>
auto parallel_map(std::size_t count, const Function& function) {
    using Value = std::invoke_result_t<Function, std::size_t>;
    static_assert(!std::is_same_v<Value, bool>, "threads cannot share the words of a vector<bool>");
    std::vector<Value> values(count);
    parallel_for(count, [&](std::size_t index) { values[index] = function(index); });
    return values;
}

/// The number of threads that parallel_for would use here.
int thread_count();

/// Runs work() with that many threads for its parallel loops.
void with_threads(int threads, const std::function<void()>& work);

} // namespace scalelaw::numerics
