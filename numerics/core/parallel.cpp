#include "numerics/core/parallel.hpp"

#include "numerics/numbers/precision.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <mutex>

namespace scalelaw::numerics {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (count <= 1 || thread_count() == 1) {
        for (std::size_t index = 0; index < count; ++index) {
            body(index);
        }
        return;
    }
    const int digits = working_digits();
    std::mutex failure_mutex;
    std::exception_ptr failure;
    std::atomic<std::size_t> failed_index = count;
    // Indices are handed out in order, so a caller can put its longest jobs first.
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](std::size_t /*worker*/) {
        const WorkingPrecision precision(digits);
        for (std::size_t index = next++; index < failed_index; index = next++) {
            try {
                body(index);
            } catch (...) {
                const std::scoped_lock lock(failure_mutex);
                if (index < failed_index) {
                    failed_index = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    const auto workers = std::min(count, static_cast<std::size_t>(thread_count()));
    // Isolation keeps a waiting thread from taking up unrelated work while its caller holds a lock.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(std::size_t{0}, workers, drain, tbb::simple_partitioner{}); });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

int thread_count() {
    return tbb::this_task_arena::max_concurrency();
}

void with_threads(int threads, const std::function<void()>& work) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute(work);
}

} // namespace scalelaw::numerics
