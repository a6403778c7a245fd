#include "numerics/core/call.hpp"

#include <algorithm>
#include <utility>

namespace scalelaw::numerics {
namespace {

thread_local Call* current_call = nullptr;

} // namespace

Call::Call(ProgressObserver observer, const std::atomic<bool>* cancelled)
    : observer_(std::move(observer)), cancelled_(cancelled) {}

Call* Call::current() {
    return current_call;
}

Call::Worker::Worker(Call* call) : previous_(std::exchange(current_call, call)) {}

Call::Worker::~Worker() {
    current_call = previous_;
}

void stop_if_cancelled() {
    if (current_call != nullptr && current_call->cancelled_ != nullptr && *current_call->cancelled_) {
        throw Cancelled();
    }
}

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), call_(current_call) {
    if (call_ != nullptr && (!call_->observer_ || call_->has_job_.exchange(true))) {
        call_ = nullptr;
    }
}

Progress::~Progress() {
    if (call_ != nullptr) {
        report(total_);
        call_->has_job_ = false;
    }
}

void Progress::advance(std::size_t steps) {
    stop_if_cancelled();
    if (call_ != nullptr) {
        report(steps);
    }
}

void Progress::report(std::size_t steps) {
    const std::scoped_lock lock(call_->reporting_);
    done_ = std::min(total_, done_ + steps);
    call_->observer_(label_, done_, total_);
}

} // namespace scalelaw::numerics
