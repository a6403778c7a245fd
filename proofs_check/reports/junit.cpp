#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"
#include "queries/output/json.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <sstream>

namespace scalelaw::proofs_check {

std::string junit_report(const Verification& verification) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = "scalelaw";
    suite.append_attribute("tests") = verification.results.size();
    suite.append_attribute("failures") = count_status(verification, Status::fail);
    suite.append_attribute("errors") = count_status(verification, Status::error);
    suite.append_attribute("skipped") = count_status(verification, Status::skipped);
    for (const ClaimResult& result : verification.results) {
        const std::string id = queries::well_formed(result.claim.id);
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("name") = id.c_str();
        test.append_attribute("classname") = id.substr(0, id.find('.')).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (result.status != Status::pass) {
            const std::string element(result.status == Status::fail ? "failure" : name_of(result.status));
            test.append_child(element.c_str()).append_attribute("message") =
                queries::well_formed(result.reason).c_str();
        }
        test.append_child("system-out").text() = queries::well_formed(explanation(result)).c_str();
    }
    std::ostringstream xml;
    document.save(xml, "  ");
    return xml.str();
}

} // namespace scalelaw::proofs_check
