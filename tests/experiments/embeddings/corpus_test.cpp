#include "experiments/embeddings/corpus.hpp"
#include "queries/files/corpus_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <fmt/format.h>

#include <set>

namespace scalelaw::tests {

TEST_CASE("a corpus draws equal shares of its four largest classes", "[detectors]") {
    // The first column is the class, and the second the row. The last class is too small to be used.
    std::string rows;
    std::string labels;
    for (int row = 0; row < 410; ++row) {
        const int label = row < 400 ? row % 4 : 4;
        rows += fmt::format("{} {} 0 0 0 0 0 0 0 0\n", label, row);
        labels += fmt::format("topic {}\r\n", label);
    }
    const ScratchFolder folder;
    const std::string embeddings = folder.write("news.txt", rows);
    const std::string header = GENERATE("", "\xEF\xBB\xBFlabel\r\n\r\n");
    experiments::Corpus corpus =
        queries::read_corpus(embeddings, folder.write("labels.txt", header + labels));
    CHECK(corpus.name() == "news");

    numerics::RandomStream random(numerics::Seed(1));
    const numerics::Cloud first = corpus.withdraw_window(random);
    const numerics::Cloud second = corpus.draw_window(random);
    for (int label = 0; label < 4; ++label) {
        CHECK((second.col(0).array() == label).count() == 50);
    }
    std::set<double> seen(first.col(1).begin(), first.col(1).end());
    seen.insert(second.col(1).begin(), second.col(1).end());
    CHECK(seen.size() == 400);

    CHECK_THROWS_WITH(queries::read_corpus(embeddings, folder.write("few.txt", "a\nb\n")),
                      mentions("few.txt: 2 labels for 410 rows"));
    CHECK_THROWS_WITH(queries::read_corpus(embeddings, embeddings), mentions("has 1 rows, but each"));
}

} // namespace scalelaw::tests
