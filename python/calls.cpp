#include "python/calls.hpp"

#include "cli/progress_bar.hpp"
#include "numerics/core/call.hpp"
#include "numerics/core/memory.hpp"
#include "numerics/parallel/parallel.hpp"

#include <csignal>
#include <nanobind/nanobind.h>
#include <optional>
#include <sstream>

namespace scalelaw::python {

namespace {
namespace nb = nanobind;

unsigned long main_thread = 0;

/// Hands each finished line of a progress bar to Python.
class ProgressLines : public std::stringbuf {
    int sync() override {
        const nb::gil_scoped_acquire gil;
        try {
            nb::module_::import_("scalelaw._display").attr("show_progress")(str().c_str());
        } catch (nb::python_error& error) {
            // A Ctrl-C that Python acted on in there must still reach the caller.
            error.matches(PyExc_KeyboardInterrupt) ? PyErr_SetInterrupt()
                                                   : error.discard_as_unraisable("the progress bar");
        }
        str("");
        return 0;
    }
};

/// Python only notes a signal, and acts on it when it next runs. Until the end of the scope, SIGINT also
/// raises a flag.
class InterruptWatch {
public:
    InterruptWatch() {
        raised = false;
        sigaction(SIGINT, nullptr, &previous);
        if (previous.sa_handler != SIG_IGN && previous.sa_handler != SIG_DFL && previous.sa_handler != note &&
            (previous.sa_flags & SA_SIGINFO) == 0) {
            struct sigaction ours = previous;
            pythons_handler = previous.sa_handler;
            ours.sa_handler = note;
            sigaction(SIGINT, &ours, nullptr);
        }
    }
    ~InterruptWatch() { sigaction(SIGINT, &previous, nullptr); }
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;

    static inline std::atomic<bool> raised = false;

private:
    static void note(int signal) {
        raised = true;
        pythons_handler(signal);
    }

    static inline void (*pythons_handler)(int) = nullptr;
    struct sigaction previous{};
};

} // namespace

void prepare_calls() {
    main_thread =
        nb::cast<unsigned long>(nb::module_::import_("threading").attr("main_thread")().attr("ident"));
    numerics::on_exhausted_memory([] { throw std::bad_alloc(); });
}

void run_released(const queries::Arguments& arguments, const std::function<void()>& work) try {
    std::optional<InterruptWatch> watch;
    if (PyThread_get_thread_ident() == main_thread) {
        watch.emplace();
    }
    ProgressLines lines;
    std::ostream progress(&lines);
    const nb::gil_scoped_release released;
    const numerics::Call call(cli::progress_bar(progress, std::chrono::milliseconds(300)),
                              watch ? &InterruptWatch::raised : nullptr);
    // Threads that all need the GIL would only wait for each other.
    if (arguments.profile || arguments.has("--threads")) {
        numerics::Call* const current = numerics::Call::current();
        numerics::with_threads(arguments.profile ? 1 : queries::useful_threads(arguments), [&] {
            const numerics::Call::Worker worker(current);
            work();
        });
    } else {
        work();
    }
} catch (const numerics::Cancelled&) {
    if (PyErr_CheckSignals() == 0) {
        PyErr_SetNone(PyExc_KeyboardInterrupt);
    }
    throw nb::python_error();
}

} // namespace scalelaw::python
