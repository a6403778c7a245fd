#include "queries/arguments/arguments.hpp"

#include "numerics/parallel/parallel.hpp"

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

namespace scalelaw::queries {

const std::vector<std::string>& Arguments::list(const std::string& name) const {
    static const std::vector<std::string> none;
    const auto found = values_.find(name);
    return found == values_.end() ? none : found->second;
}

const std::string& Arguments::text(const std::string& name) const {
    if (!has(name)) {
        throw numerics::InputError(fmt::format("{} is required", name));
    }
    return list(name).back();
}

std::vector<std::string> Arguments::items(const std::string& name) const {
    std::vector<std::string> all;
    for (const std::string& value : list(name)) {
        std::vector<std::string> parts;
        boost::split(parts, value, [](char letter) { return letter == ','; });
        all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
}

int useful_threads(const Arguments& arguments) {
    // Far more threads than processors gain nothing, and oneTBB aborts if it cannot start one.
    return std::min(*arguments.required<Whole<"--threads", 1, 1024>>(),
                    4 * std::max(2, numerics::thread_count()));
}

std::vector<std::string> Arguments::short_list(const std::string& name) const {
    constexpr std::size_t longest_list = 100;
    std::vector<std::string> all = items(name);
    if (all.size() > longest_list) {
        throw numerics::InputError(fmt::format("{} takes at most {} values", name, longest_list));
    }
    return all;
}

} // namespace scalelaw::queries
