#pragma once

#include <stdexcept>

namespace scalelaw::numerics {

/// What the caller gave is invalid or past a stated limit. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A result could not be established to the accuracy asked for. The message says why.
class AccuracyError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace scalelaw::numerics
