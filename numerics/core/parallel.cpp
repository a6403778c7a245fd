#include "numerics/core/parallel.hpp"

#include "numerics/numbers/precision.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <utility>

namespace scalelaw::numerics {
namespace {

thread_local bool inside_parallel_loop = false;

/// Calls `work` once for each of that many workers. `work` must not throw.
void run_workers(std::size_t workers, const std::function<void()>& work) {
    // oneTBB orders the start and the end of its tasks itself, but ThreadSanitizer sees only these counters.
    static std::atomic<std::size_t> loops_started = 0;
    std::atomic<std::size_t> workers_finished = 0;
    const auto worker = [&](std::size_t /*index*/) {
        static_cast<void>(loops_started.load());
        const bool was_inside = std::exchange(inside_parallel_loop, true);
        work();
        inside_parallel_loop = was_inside;
        workers_finished.fetch_add(1, std::memory_order_release);
    };
    const auto loop = [&] {
        loops_started.fetch_add(1, std::memory_order_release);
        tbb::parallel_for(std::size_t{0}, workers, worker, tbb::simple_partitioner{});
    };
    // A thread that waits for a nested loop may hold a lock, so it must not take up unrelated work.
    // One that waits for the outermost loop helps with whatever is left.
    if (inside_parallel_loop) {
        tbb::this_task_arena::isolate(loop);
    } else {
        loop();
    }
    static_cast<void>(workers_finished.load());
}

} // namespace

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
    run_workers(std::min(count, static_cast<std::size_t>(thread_count())), [&] {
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
    });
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
