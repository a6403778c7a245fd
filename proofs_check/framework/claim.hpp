#pragma once

#include "proofs_check/framework/checks.hpp"
#include "proofs_check/framework/settings.hpp"

#include <functional>
#include <stdexcept>
#include <string>

namespace scalelaw::proofs_check {

/// One statement of the paper. Its texts are in our own words, in plain Unicode mathematics.
struct Claim {
    std::string id;
    std::string section;
    std::string statement;    ///< What the paper says. Its printed numbers belong in paper.toml instead.
    std::string method;       ///< How it is checked, over what range, and what was inferred.
    std::string correction{}; ///< What is true instead, for any finding but `holds`.
    std::function<void(const Checks&, const Printed&, const Settings&)> run;
    std::vector<std::string> corrected_numbers{}; ///< The printed numbers that the correction changes.
};

/// Thrown by a claim that needs data which the user has not given. The message is the reason.
class MissingData : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace scalelaw::proofs_check
