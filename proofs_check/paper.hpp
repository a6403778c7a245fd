#pragma once

#include "proofs_check/framework/printed.hpp"
#include "proofs_check/framework/verdict.hpp"

#include "proofs_check/framework/claim.hpp"
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace scalelaw::proofs_check {

enum class Revision { none, corrected, withdrawn };

/// What a paper records for one claim.
struct PaperEntry {
    Finding expected = Finding::holds;
    Printed printed;
    std::optional<Finding>
        also_accepted{}; ///< For a file of format 1: the finding that has replaced its own.
    Revision revision = Revision::none;
    std::optional<Claim> own{}; ///< A claim that the built-in paper does not have.
};

/// Entries by claim id.
using Paper = std::map<std::string, PaperEntry>;

/// The text and the content of proofs_check/paper.toml, which is built into the library.
std::string_view built_in_paper_text();
const Paper& built_in_paper();

/// Reads a revision of paper.toml, within the limits of read_toml_text. A file of format 2 names only what
/// differs from the built-in paper. One with no `format` is a whole copy of the first release's paper.toml,
/// and is migrated. InputError names the file, the entry and the cause.
Paper read_paper(const std::filesystem::path& path);

} // namespace scalelaw::proofs_check
