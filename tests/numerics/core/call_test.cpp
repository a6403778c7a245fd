#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"
#include "proofs_check/request.hpp"
#include "tests/support/catch.hpp"

#include <thread>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("each call sees its own progress, on whichever thread it is made", "[threads]") {
    std::array<std::vector<std::string>, 2> seen;
    const auto work = [&](std::size_t which) {
        const Call call(
            [&](std::string_view label, std::size_t, std::size_t) { seen.at(which).emplace_back(label); });
        Progress progress(std::to_string(which), 50);
        parallel_for(50, [&](std::size_t) {
            Progress("inner", 1).advance();
            progress.advance();
        });
    };
    std::thread other(work, 1);
    work(0);
    other.join();
    CHECK(seen[0] == std::vector<std::string>(51, "0"));
    CHECK(seen[1] == std::vector<std::string>(51, "1"));
}

TEST_CASE("a cancelled call stops, and the next one runs", "[threads]") {
    std::atomic<bool> cancelled = false;
    std::size_t finished = 0;
    const proofs_check::VerifyRequest request{.ids = {"radial.second-order", "annulus.*", "tradeoff.*"}};
    {
        const Call call(
            [&](std::string_view, std::size_t done, std::size_t total) {
                finished = done < total ? done : finished;
                cancelled = true;
            },
            &cancelled);
        CHECK_THROWS_AS(verify(request), Cancelled);
    }
    CHECK(finished < 5);
    CHECK(proofs_check::verify({.ids = {"annulus.root"}}).results.at(0).status == proofs_check::Status::pass);
}

} // namespace scalelaw::tests
