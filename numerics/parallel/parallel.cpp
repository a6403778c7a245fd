#include "numerics/parallel/parallel.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/precision.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <tbb/info.h>
#include <thread>
#include <utility>

namespace scalelaw::numerics {
namespace {

#ifdef SCALELAW_THREAD_SANITIZER

/// The sanitizer cannot see how oneTBB's library orders its tasks, so under it the workers are plain threads.
void run_workers(std::size_t workers, const std::function<void()>& work) {
    std::vector<std::jthread> threads(workers);
    std::ranges::generate(threads, [&] { return std::jthread(work); });
}

#else

thread_local bool inside_parallel_loop = false;

/// Calls `work` once for each of that many workers. `work` must not throw.
void run_workers(std::size_t workers, const std::function<void()>& work) {
    const auto worker = [&](std::size_t /*index*/) {
        const bool was_inside = std::exchange(inside_parallel_loop, true);
        work();
        inside_parallel_loop = was_inside;
    };
    const auto loop = [&] { tbb::parallel_for(std::size_t{0}, workers, worker, tbb::simple_partitioner{}); };
    // A thread that waits for a nested loop may hold a lock, so it must not take up unrelated work.
    // One that waits for the outermost loop helps with whatever is left.
    if (inside_parallel_loop) {
        tbb::this_task_arena::isolate(loop);
    } else {
        loop();
    }
}

#endif

} // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (count <= 1 || thread_count() == 1) {
        for (std::size_t index = 0; index < count; ++index) {
            stop_if_cancelled();
            body(index);
        }
        return;
    }
    const int digits = working_digits();
    Call* const call = Call::current();
    std::mutex failure_mutex;
    std::exception_ptr failure;
    std::atomic<std::size_t> failed_index = count;
    // Indices are handed out in order, so a caller can put its longest jobs first.
    std::atomic<std::size_t> next = 0;
    run_workers(std::min(count, static_cast<std::size_t>(thread_count())), [&] {
        const WorkingPrecision precision(digits);
        const Call::Worker worker(call);
        for (std::size_t index = next++; index < failed_index; index = next++) {
            try {
                stop_if_cancelled();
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
    // The limit is the whole process's, so it is only ever raised: other calls may be running.
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    std::max(threads, tbb::info::default_concurrency()));
    tbb::task_arena(threads).execute(work);
}

} // namespace scalelaw::numerics
