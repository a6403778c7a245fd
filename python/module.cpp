#include "cli/program.hpp"
#include "figures/request.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/core/version.hpp"
#include "proofs_check/reports/json.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/request.hpp"
#include "python/calls.hpp"
#include "python/conversions.hpp"
#include "queries/families/family.hpp"
#include "queries/families/spectrum.hpp"
#include "queries/points/barcode.hpp"
#include "queries/points/shift_tests.hpp"
#include "queries/quantities.hpp"
#include "queries/theory/contrast.hpp"
#include "queries/theory/degree.hpp"
#include "queries/theory/resolve.hpp"
#include "queries/theory/shells.hpp"

#include <mutex>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace scalelaw::python {

namespace {
namespace nb = nanobind;
using queries::Arguments;
using queries::Json;

/// compute(arguments), without the GIL.
template <class Compute>
auto computed(const nb::dict& flags, const Compute& compute) {
    const Arguments arguments = arguments_of(flags);
    std::optional<decltype(compute(arguments))> result;
    run_released(arguments, [&] { result.emplace(compute(arguments)); });
    return std::move(result).value();
}

void define_query(nb::module_& module, const char* name, Json (*compute)(const Arguments&)) {
    module.def(name, [compute](const nb::dict& flags) { return object_of(computed(flags, compute)); });
}

void define_queries(nb::module_& module) {
    using namespace queries;
    define_query(module, "shells",
                 [](const Arguments& given) { return json_of(shells(ShellsRequest::from(given))); });
    define_query(module, "contrast",
                 [](const Arguments& given) { return json_of(contrast(ContrastRequest::from(given))); });
    define_query(module, "degree",
                 [](const Arguments& given) { return json_of(degree(DegreeRequest::each_from(given))); });
    define_query(module, "resolve",
                 [](const Arguments& given) { return json_of(resolve(ResolveRequest::from(given))); });
    define_query(module, "family",
                 [](const Arguments& given) { return json_of(family(FamilyRequest::from(given))); });
    define_query(module, "families",
                 [](const Arguments& given) { return json_of(families(RankingRequest::from(given))); });
    define_query(module, "spectrum",
                 [](const Arguments& given) { return json_of(spectrum(SpectrumRequest::from(given))); });
    define_query(module, "list", [](const Arguments& given) {
        return given.has("--quantities") ? list_quantities() : proofs_check::list_claims(given.list("ID"));
    });
    define_query(module, "figures", [](const Arguments& given) {
        const auto paths = figures::draw(figures::FiguresRequest::from(given));
        return Json{{"files", std::vector<std::string>(paths.begin(), paths.end())}};
    });
}

void define_claims(nb::module_& module) {
    using proofs_check::Verification;
    using proofs_check::VerifyRequest;
    nb::class_<Verification>(module, "Verification")
        .def("passed", &Verification::passed)
        .def("json", [](const Verification& self) { return object_of(proofs_check::json_of(self)); })
        .def("explanation", [](const Verification& self) { return text_of(explanation(self.results.at(0))); })
        .def("report", [](const Verification& self, const nb::dict& flags) {
            return text_of(computed(flags, [&](const Arguments& given) {
                return figures::report(self, given.required<figures::ReportFormat>());
            }));
        });
    module.def("verify", [](const nb::dict& flags) {
        return computed(flags, [](const Arguments& given) { return verify(VerifyRequest::from(given)); });
    });
    module.def("explain", [](const nb::dict& flags) {
        return computed(flags, [](const Arguments& given) { return explain(VerifyRequest::from(given)); });
    });
    module.def("paper_file", [] { return text_of(proofs_check::built_in_paper_text()); });
}

/// Several threads may feed one monitor.
struct SharedWatch {
    queries::Watch watch;
    std::unique_ptr<std::mutex> turn = std::make_unique<std::mutex>();
};

void define_points(nb::module_& module) {
    using namespace queries;
    using numerics::Table;
    // A table is made for one call, which takes its values.
    const nb::class_<Table> table(module, "Table");
    module.def("table", [](const Matrix& values, std::string name, std::vector<std::string> names) {
        return numerics::table_of(cloud_of(values), std::move(name), std::move(names));
    });
    module.def("read_table", [](const nb::dict& flags) {
        return computed(flags, [](const Arguments& given) { return read_table(given.text("FILE")); });
    });
    module.def("barcode_of_file", [](const nb::dict& flags) {
        return arrays_of(computed(
            flags, [](const Arguments& given) { return barcode(BarcodeRequest::from(given)).diagrams; }));
    });
    module.def("barcode", [](const nb::dict& flags, const Matrix& values) {
        return arrays_of(computed(flags, [&](const Arguments& given) {
            return barcode(BarcodeRequest::from(given, cloud_of(values))).diagrams;
        }));
    });
    module.def("compare", [](const nb::dict& flags, Table& reference, Table& sample) {
        return object_of(computed(flags, [&](const Arguments& given) {
            return json_of(compare(CompareRequest::from(given, std::move(reference), std::move(sample))));
        }));
    });
    module.def("watch", [](const nb::dict& flags, Table& reference) {
        return computed(flags, [&](const Arguments& given) {
            return SharedWatch{Watch(MonitorRequest::from(given, std::move(reference)))};
        });
    });
    nb::class_<SharedWatch>(module, "Watch")
        .def("window_rows", [](const SharedWatch& self) { return self.watch.monitor().window_rows(); })
        .def("waiting_rows", [](const SharedWatch& self) { return self.watch.waiting_rows(); })
        .def("update",
             [](SharedWatch& self, const nb::dict& flags, const Matrix& rows,
                const std::vector<std::string>& names) {
                 return object_of(computed(flags, [&](const Arguments& /*given*/) {
                     const std::scoped_lock lock(*self.turn);
                     Json windows = Json::array();
                     for (const WindowResult& window : self.watch.update(cloud_of(rows), names)) {
                         windows.push_back(self.watch.json_of(window));
                     }
                     return windows;
                 }));
             })
        .def("follow", [](SharedWatch& self, const nb::dict& flags) {
            return object_of(computed(flags, [&](const Arguments& given) {
                const std::scoped_lock lock(*self.turn);
                Json windows = Json::array();
                self.watch.follow(
                    given.text("FILE"),
                    [&](const WindowResult& window) {
                        windows.push_back(self.watch.json_of(window));
                        return true;
                    },
                    [](const std::string& /*cause*/) {});
                return windows;
            }));
        });
}

void translate(const std::exception_ptr& exception, void* /*unused*/) try {
    std::rethrow_exception(exception);
} catch (const numerics::InputError& error) {
    PyErr_SetObject(PyExc_ValueError, text_of(error.what()).ptr());
} catch (const numerics::AccuracyError& error) {
    PyErr_SetObject(PyExc_ArithmeticError, text_of(error.what()).ptr());
}

void define_module(nb::module_& module) {
    prepare_calls();
    nb::register_exception_translator(translate);
    module.attr("version") = numerics::version();
    module.def("main", [](const nb::dict& flags) {
        const Arguments given = arguments_of(flags);
        const nb::gil_scoped_release released;
        return cli::run_as_process(given.list("WORDS"));
    });
    define_queries(module);
    define_claims(module);
    define_points(module);
}

} // namespace

} // namespace scalelaw::python

// NOLINTNEXTLINE(*-identifier-naming, *-unnecessary-value-param): nanobind's macro declares it.
NB_MODULE(_core, module) {
    scalelaw::python::define_module(module);
}
