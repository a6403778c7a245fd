#include "figures/drawing/gnuplot.hpp"
#include "numerics/core/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <pugixml.hpp>

#include <cstdlib>

namespace scalelaw::tests {
namespace {

std::string drawn_text(const std::filesystem::path& path) {
    return numerics::read_text(path, 1U << 24U);
}

/// Whether a well-formed SVG file shows exactly this text.
bool svg_shows(const std::filesystem::path& path, const std::string& text) {
    pugi::xml_document svg;
    REQUIRE(svg.load_file(path.c_str()));
    return !svg.find_node([&](pugi::xml_node node) {
                   return node.value() == text && node.parent().name() != std::string("title");
               })
                .empty();
}

bool refusal_has(const std::vector<std::string>& words, const std::string& part) {
    const std::string message = refusal(words);
    UNSCOPED_INFO(message);
    return message.contains(part);
}

class SearchPath {
public:
    explicit SearchPath(const std::filesystem::path& only) { setenv("PATH", only.c_str(), 1); }
    ~SearchPath() { setenv("PATH", previous_.c_str(), 1); }

private:
    std::string previous_ = std::getenv("PATH");
};

} // namespace

TEST_CASE("one figure is written in each type, with a script that redraws it", "[figures]") {
    const ScratchFolder scratch;
    const auto folder = scratch.path() / "new 'folder' \"with\" `echo marks`";
    const auto files =
        run_json({"figures", "contrast", "--type", "svg,pdf,png", "--output", folder})["files"];
    CHECK(files.size() == 5);
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 5);
    for (const auto& [type, magic] : {std::pair{"pdf", "%PDF"}, std::pair{"png", "\x89PNG"}}) {
        std::string start(4, ' ');
        numerics::open_input(folder / (std::string("contrast.") + type)).read(start.data(), 4);
        CHECK(start == magic);
    }
    const std::string picture = drawn_text(folder / "contrast.svg");
    std::filesystem::remove(folder / "contrast.svg");
    figures::run_gnuplot("cd " + figures::gnuplot_string(folder.string()) + "\nload 'contrast.gp'\n");
    CHECK(drawn_text(folder / "contrast.svg") == picture);
}

TEST_CASE("a family's name stays text in both of its figures", "[figures]") {
    const ScratchFolder scratch;
    const std::string name = GENERATE("a\"<b>,&x_1^{2}", "`echo 1` @width \\' %s");
    run_json({"figures", "scale-law", "fourier-decay", "--formula", "(1-u^2)^8", "--name", name, "--output",
              scratch.path()});
    CHECK(svg_shows(scratch.path() / "scale-law.svg", name));
    CHECK(svg_shows(scratch.path() / "fourier-decay.svg", name));
}

TEST_CASE("a missing or failing gnuplot leaves existing files whole", "[figures]") {
    const ScratchFolder scratch;
    const std::string old = scratch.write("contrast.csv", "old");
    const SearchPath path(scratch.path());
    CHECK(refusal_has({"figures", "contrast", "--output", scratch.path()}, "gnuplot-nox"));
    CHECK(refusal_has({"verify", "law.annulus", "--format", "html", "--output", old}, "gnuplot-nox"));

    // It passes the check of its version, and breaks half way through a picture.
    const std::string broken =
        scratch.write("gnuplot", "#!/bin/sh\nread -r line\ncase $line in if*) exit 0;; esac\n"
                                 "echo '<svg'\necho 'out of ink' >&2\nexit 1\n");
    std::filesystem::permissions(broken, std::filesystem::perms::owner_all);
    CHECK(refusal_has({"figures", "contrast", "--output", scratch.path()}, "out of ink"));
    CHECK(drawn_text(old) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 2);
}

TEST_CASE("bad requests for figures name their cause", "[figures]") {
    const ScratchFolder scratch;
    const std::string file = scratch.write("file", "old");
    const auto refused = [&](std::vector<std::string> words, const std::string& cause) {
        words.insert(words.begin(), {"figures", "--output", scratch.path()});
        return refusal_has(words, cause);
    };
    CHECK(refusal_has({"figures", "--output", file}, "cannot write to the folder"));
    CHECK(refused({"scale_law"}, "scale-law"));
    CHECK(refused({"--type", "gif"}, "--type"));
    CHECK(refused({"bandwidth"}, "--embeddings"));
    CHECK(refused({"contrast", "--formula", "1-u^2"}, "fourier-decay, scale-law"));
    CHECK(refused({"fourier-decay", "--formula", "1/u"}, "pole"));
    CHECK(refused({"scale-law", "--formula", "1"}, "no degree detects"));
    CHECK(drawn_text(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("embeddings get their two figures", "[figures]") {
    const auto embeddings = public_data("bbc_minilm_1735x384.npy");
    if (!embeddings) {
        return;
    }
    const ScratchFolder scratch;
    run_json({"figures", "detectors", "bandwidth", "--embeddings", *embeddings, "--labels",
              public_data("bbc_labels.txt").value(), "--output", scratch.path()});
    CHECK(svg_shows(scratch.path() / "bandwidth.svg", "bbc_minilm_1735x384"));
    CHECK(svg_shows(scratch.path() / "detectors.svg", "bbc_minilm_1735x384 (d = 384)"));
}

} // namespace scalelaw::tests
