#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

// Progress and cancellation belong to one call into the library, and follow it onto the threads that work for
// it. Calls on different threads do not see each other.

namespace scalelaw::numerics {

/// Told of each step of a long job, one report at a time, and last of all with done == total.
using ProgressObserver = std::function<void(std::string_view label, std::size_t done, std::size_t total)>;

/// Ends a call whose flag has been raised.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Until the end of the scope, work started on this thread reports to `observer`, and throws Cancelled soon
/// after `cancelled` is set, from any thread or from a signal handler.
class Call {
public:
    explicit Call(ProgressObserver observer, const std::atomic<bool>* cancelled = nullptr);

    /// The call that this thread works for, or null.
    static Call* current();

    /// Lends this thread to a call until the end of the scope.
    class Worker {
    public:
        explicit Worker(Call* call);
        ~Worker();
        Worker(const Worker&) = delete;
        Worker& operator=(const Worker&) = delete;

    private:
        Call* previous_;
    };

private:
    friend class Progress;
    friend void stop_if_cancelled();

    ProgressObserver observer_;
    const std::atomic<bool>* cancelled_;
    std::mutex reporting_;
    std::atomic<bool> has_job_ = false;
    Worker caller_{this};
};

/// For a loop that may run long without a parallel_for or a Progress, which both check.
void stop_if_cancelled();

/// A long job of `total` steps. While one is alive, later ones of the same call stay silent.
class Progress {
public:
    Progress(std::string label, std::size_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// May be called from any thread of the call.
    void advance(std::size_t steps = 1);

private:
    void report(std::size_t steps);

    std::string label_;
    std::size_t total_;
    std::size_t done_ = 0;
    Call* call_; ///< Null if this job is silent.
};

} // namespace scalelaw::numerics
