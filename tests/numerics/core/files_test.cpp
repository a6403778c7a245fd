#include "numerics/core/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <csignal>
#include <sys/resource.h>

namespace scalelaw::tests {

using numerics::read_text;
using numerics::write_file;

TEST_CASE("text is read without its byte-order mark, or refused with the cause", "[files]") {
    const ScratchFolder folder;
    CHECK(read_text(folder.write("marked", "\uFEFFtext"), 10) == "text");
    CHECK_THROWS_WITH(read_text(folder.write("long", "abcdef"), 5), mentions("limit of 5 bytes"));
    CHECK_THROWS_WITH(read_text(folder.write("wide", std::string("a\0b\0", 4)), 5), mentions("UTF-16"));
    CHECK_THROWS_WITH(read_text(folder.path(), 5), mentions("folder"));
    CHECK_THROWS_WITH(read_text(folder.path() / "absent", 5), mentions("No such file"));
}

TEST_CASE("a write that runs out of room leaves the old file and nothing else", "[files]") {
    const ScratchFolder folder;
    const std::string path = folder.write("report", "old");
    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit small{1000, original.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string message;
    try {
        write_file(path, std::string(100'000, 'x'));
    } catch (const std::exception& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &original);
    std::signal(SIGXFSZ, handler);
    CHECK_THAT(message, mentions("cannot write " + path));
    CHECK(read_text(path, 10) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("writing through a link replaces its target", "[files]") {
    const ScratchFolder folder;
    const std::string target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(read_text(target, 10) == "new");
    CHECK(std::filesystem::is_symlink(folder.path() / "link"));
}

} // namespace scalelaw::tests
