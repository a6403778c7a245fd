#include "numerics/core/progress.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace scalelaw::numerics {
namespace {

std::mutex progress_mutex;
ProgressObserver progress_observer;
std::atomic<bool> job_in_progress = false;

} // namespace

void observe_progress(ProgressObserver observer) {
    const std::scoped_lock lock(progress_mutex);
    progress_observer = std::move(observer);
}

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), outermost_(!job_in_progress.exchange(true)) {}

Progress::~Progress() {
    if (outermost_) {
        advance(total_);
        job_in_progress = false;
    }
}

void Progress::advance(std::size_t steps) {
    if (!outermost_) {
        return;
    }
    const std::scoped_lock lock(progress_mutex);
    done_ = std::min(total_, done_ + steps);
    if (progress_observer) {
        progress_observer(label_, done_, total_);
    }
}

} // namespace scalelaw::numerics
