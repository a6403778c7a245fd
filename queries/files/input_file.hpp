#pragma once

#include "numerics/core/files.hpp"

#include <iostream>
#include <string>

namespace scalelaw::queries {

/// A file to read, or standard input for "-".
class InputFile {
public:
    explicit InputFile(const std::string& path)
        : name_(path == "-" ? "standard input" : path),
          file_(path == "-" ? std::ifstream() : numerics::open_input(path)) {}

    std::istream& stream() { return file_.is_open() ? file_ : std::cin; }

    /// For messages.
    const std::string& name() const { return name_; }

private:
    std::string name_;
    std::ifstream file_;
};

} // namespace scalelaw::queries
