#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace scalelaw::numerics {

/// Told of each step of a long job, one call at a time, and last of all with done == total.
using ProgressObserver = std::function<void(std::string_view label, std::size_t done, std::size_t total)>;

/// Sets the observer of the whole process; by default there is none.
void observe_progress(ProgressObserver observer);

/// A long job of `total` steps. While one is alive, those made after it stay silent.
class Progress {
public:
    Progress(std::string label, std::size_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// May be called from any thread.
    void advance(std::size_t steps = 1);

private:
    std::string label_;
    std::size_t total_;
    std::size_t done_ = 0;
    bool outermost_;
};

} // namespace scalelaw::numerics
