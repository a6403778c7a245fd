#include "figures/drawing/gnuplot.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <system_error>

namespace scalelaw::figures {
namespace {

struct StreamCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

using Stream = std::unique_ptr<std::FILE, StreamCloser>;

void require_system(bool succeeded, const char* action) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), fmt::format("cannot {} for gnuplot", action));
    }
}

/// The file has no name, so not even an interrupt leaves it behind.
Stream nameless_file(std::string_view content) {
    Stream file(std::tmpfile());
    require_system(file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fseek(file.get(), 0, SEEK_SET) == 0,
                   "write a temporary file");
    return file;
}

std::string rest_of(const Stream& stream) {
    std::string text;
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        text.append(block.data(), count);
    }
    return text;
}

pid_t start_gnuplot(const Stream& input, const Stream& output, const Stream& messages) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(messages.get()), STDERR_FILENO);
    // Given as a file, a script stops at its first error.
    std::array<std::string, 3> words{"gnuplot", "--default-settings", "/dev/stdin"};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::runtime_error(fmt::format("figures need gnuplot 5.4 or later on PATH (Debian's package is "
                                             "gnuplot-nox), and it cannot be run: {}",
                                             std::generic_category().message(error)));
    }
    return child;
}

} // namespace

std::string gnuplot_string(std::string_view text) {
    // Octal escapes are read after commands in backticks and macros have been substituted.
    constexpr std::string_view active = "\"'`@\\#;";
    std::string quoted = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool escape = byte < ' ' || active.contains(character);
        // Versions of gnuplot differ on how many digits an escape takes, so each one ends its string.
        quoted += escape ? fmt::format("\\{:03o}\".\"", byte) : std::string(1, character);
    }
    return quoted + '"';
}

std::string run_gnuplot(std::string_view script) {
    const Stream input = nameless_file(script);
    const Stream messages = nameless_file(" ");
    // The picture comes through a pipe, because gnuplot would not report that a full disk had cut it short.
    std::array<int, 2> ends{};
    require_system(pipe2(ends.data(), O_CLOEXEC) == 0, "open a pipe");
    const Stream reading(fdopen(ends[0], "rb"));
    Stream writing(fdopen(ends[1], "wb"));
    require_system(reading && writing, "open a pipe");

    const pid_t child = start_gnuplot(input, writing, messages);
    writing.reset();
    std::string output = rest_of(reading);
    int status = 0;
    require_system(waitpid(child, &status, 0) == child, "wait");
    if (status != 0) {
        require_system(std::fseek(messages.get(), 0, SEEK_SET) == 0, "read a temporary file");
        const std::string said = boost::trim_copy(rest_of(messages));
        throw std::runtime_error(
            WIFSIGNALED(status)
                ? fmt::format("gnuplot was ended by signal {}", WTERMSIG(status))
                : fmt::format("gnuplot failed with status {}: {}", WEXITSTATUS(status), said));
    }
    return output;
}

void require_gnuplot() {
    run_gnuplot("if (GPVAL_VERSION < 5.4) { exit error 'version 5.4 or later is needed' }\n");
}

} // namespace scalelaw::figures
